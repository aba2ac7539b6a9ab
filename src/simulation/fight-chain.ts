/** A fight as a Markov chain. A transition is one pass, and is solved when it is first needed. */
import type { Dice } from "../dice/dice.js";
import { Distinct } from "../dice/distinct.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import type { Fight } from "../scene/fight.js";
import type { FightEnd } from "../scene/fight-tally.js";
import { Fighting } from "../scene/fighting.js";
import type { TablesByPass } from "../scene/pass-tables.js";
import { FightSlot, firstSlotOf, firstState, OwnSlot, type SceneState } from "../scene/state.js";
import { StateTable } from "./state-table.js";

/** With their transitions, so many take about 100 MB. */
const MOST_STATES = 250_000;

/** Cases whose fighters agree on all that a pass reads solve it once, and not at each point of a sweep. */
export const sharedTables: TablesByPass = new WeakMap();

/** A target of 0 or more is a state's number, and `~target` is an ending's. */
export class FightChain {
  readonly fighting: Fighting;
  /** Spent on following it, since that was last begun. */
  work = 0;
  readonly endings = new Distinct<FightEnd>();
  readonly isBetweenRounds: boolean[] = [];
  /** Every state's transitions, one state's after another's. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  /** Where each state's transitions start, or −1 until they are solved, and where they end. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  private readonly solver = new Solver();
  private readonly endingsAt: number[] = [];
  private readonly states: StateTable;
  private readonly from: SceneState;

  constructor(
    fight: Fight,
    private readonly mostStates = MOST_STATES,
    tables = sharedTables,
  ) {
    this.fighting = new Fighting(fight, tables);
    this.states = new StateTable(slotsThatMatter(fight));
    this.from = firstState(fight);
  }

  /** The target that stands for the state that `fighting` is in. */
  targetNow(): number {
    const { fighting, states } = this;
    if (fighting.isOver) return ~this.endings.indexOf(fighting.end());
    const number = states.numberOf(fighting.save());
    if (number < this.starts.length) return number;
    if (number >= this.mostStates) throw new TooLarge("it has too many states");
    this.starts.push(-1);
    this.ends.push(-1);
    this.isBetweenRounds.push(fighting.isBetweenRounds);
    return number;
  }

  /** How the fight ends if it is stopped in this state. */
  endingAt(number: number): number {
    if (this.endingsAt[number] === undefined) {
      this.states.load(number, this.from);
      this.fighting.load(this.from);
      this.endingsAt[number] = this.endings.indexOf(this.fighting.end());
    }
    return this.endingsAt[number];
  }

  solveFrom(number: number): void {
    const { targets, chances } = this;
    const start = targets.length;
    this.states.load(number, this.from);
    this.solver.walk(this.playPass, (target, chance) => {
      const known = targets.indexOf(target, start);
      if (known >= 0) (chances[known] as number) += chance;
      else {
        targets.push(target);
        chances.push(chance);
      }
    });
    this.starts[number] = start;
    this.ends[number] = targets.length;
  }

  private readonly playPass = (dice: Dice): number => {
    const { fighting } = this;
    fighting.load(this.from);
    if (fighting.isBetweenRounds) fighting.beginRound(dice);
    if (!fighting.isBetweenRounds) fighting.playPass(dice);
    return this.targetNow();
  };
}

/** Those on which the rest of the fight, or its figures, can depend. */
function slotsThatMatter(fight: Fight): number[] {
  const { fighters, partySize, states, initiative, firstOfTheOthers } = fight;
  const reads = new Set([...fight.reads, ...initiative.reads.map(({ kind }) => kind)]);
  const ofTheFight = [
    ...[FightSlot.turn, FightSlot.pass, FightSlot.answered, FightSlot.sidesTied, FightSlot.arrivesIn],
    ...(reads.has("round") ? [FightSlot.round] : []),
  ];
  const ofEach = fighters.flatMap((_, number) =>
    [
      ...[OwnSlot.left, OwnSlot.down, OwnSlot.order, ...states.map((_, place) => OwnSlot.states + place)],
      ...(number < partySize || reads.has("full") ? [OwnSlot.full] : []),
      ...(reads.has("acted") ? [OwnSlot.acted] : []),
      ...(number >= partySize && number < firstOfTheOthers ? [OwnSlot.helpless, OwnSlot.rival] : []),
      ...(number >= partySize && initiative.bySide ? [OwnSlot.owedATurn] : []),
    ].map((slot) => firstSlotOf(fight, number) + slot),
  );
  return [...ofTheFight, ...ofEach];
}
