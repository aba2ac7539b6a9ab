/** A fight as a Markov chain. A transition is one pass, and is solved when it is first needed. */
import type { Dice } from "../dice/dice.js";
import { addTo, type Histogram } from "../dice/histogram.js";
import { Distribution } from "../dice/solve/distribution.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import { WORK } from "../dice/solve/solution.js";
import type { Fight } from "../scene/fight.js";
import { FightEnds, type FightTally } from "../scene/fight-tally.js";
import type { TablesByPass } from "../scene/fighters-tables.js";
import { Fighting } from "../scene/fighting.js";
import type { Plan } from "../scene/plan.js";
import { winWithNoFight } from "../scene/scene.js";
import { FightSlot, firstSlotOf, firstState, OwnSlot, type SceneState } from "../scene/state.js";
import { listed } from "../words.js";
import { forEachOpening } from "./openings.js";
import { StateTable } from "./state-table.js";

/** With their transitions, so many take about 100 MB. */
const MOST_STATES = 250_000;
/** A state with fewer values than this is not worth naming. */
const MANY_VALUES = 8;

/** Cases whose fighters agree on all that a pass reads solve it once, and not at each point of a sweep. */
export const sharedTables: TablesByPass = new WeakMap();

/** A fight is followed until this much chance is left in it. A state with far less is dropped on the way. */
export const NEGLIGIBLE = { fight: 1e-15, state: 1e-19 };

/** A target of 0 or more is a state's number, and `~target` is an ending's. */
export class FightChain {
  readonly fighting: Fighting;
  readonly endings = new FightEnds();
  readonly isBetweenRounds: boolean[] = [];
  /** Every state's transitions, one state's after another's. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  /** Where each state's transitions start, or −1 until they are solved, and where they end. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** Spent on the case that is being solved. */
  work = 0;
  private readonly solver = new Solver();
  private readonly endingsAt: number[] = [];
  private readonly states: StateTable;
  private readonly from: SceneState;
  /** The targets of the state that is being solved. */
  private readonly row = new Distribution();
  /** The targets before a pass, and those after it. */
  private readonly withinARound = [new Distribution(), new Distribution()] as const;

  constructor(
    fight: Fight,
    private readonly mostStates = MOST_STATES,
  ) {
    this.fighting = new Fighting(fight, sharedTables);
    this.states = new StateTable(slotsThatMatter(fight));
    this.from = firstState(fight);
  }

  get size(): number {
    return this.starts.length;
  }

  /** With no plan, it is the open fight. */
  solve(plan: Plan | undefined): FightTally {
    const { fighting } = this;
    const { fight } = fighting;
    const front = new Distribution();
    // In the order in which this fight reaches them, so that no sum depends on what the chain has met before.
    const [endings, rounds]: [Histogram, Histogram] = [new Map(), new Map()];
    let ended = 0;
    this.work = 0;
    const end = (ending: number, chance: number): void => {
      addTo(endings, ending, chance);
      ended += chance;
    };

    const quiet = forEachOpening(fighting, plan, false, (chance) => {
      const target = this.targetNow();
      if (target < 0) end(~target, chance);
      else front.add(target, chance);
    });
    if (quiet > 0) end(this.endings.indexOf(winWithNoFight(fight)), quiet);
    if (ended > 0) rounds.set(0, ended);
    for (let round = 1; round <= fight.rounds && front.total() >= NEGLIGIBLE.fight; round++) {
      ended = 0;
      this.playRound(front, end);
      if (round === fight.rounds)
        for (const state of front.states) end(this.endingAt(state), front.chanceOf(state));
      if (ended > 0) rounds.set(round, ended);
    }
    return this.endings.tallyOf(endings, rounds);
  }

  /** Moves the states between two rounds on by one round, but for the fights that end in it. */
  playRound(front: Distribution, end: (ending: number, chance: number) => void): void {
    let [now, later] = this.withinARound;
    front.moveTo(now);
    for (let isFirst = true; now.states.length > 0; isFirst = false) {
      for (const state of now.states) {
        const chance = now.chanceOf(state);
        if (state < 0) end(~state, chance);
        else if (!isFirst && this.isBetweenRounds[state]) front.add(state, chance);
        else if (chance >= NEGLIGIBLE.state) this.spread(state, now, later);
      }
      now.moveTo();
      [now, later] = [later, now];
    }
    if (this.work > WORK.budget) throw this.tooLarge("it goes on for too long");
  }

  /** Moves a state's chance along its transitions. */
  private spread(state: number, now: Distribution, later: Distribution): void {
    if ((this.starts[state] as number) < 0) this.solveFrom(state);
    const { targets, chances } = this;
    const chance = now.chanceOf(state);
    const last = this.ends[state] as number;
    let way = this.starts[state] as number;
    this.work += WORK.move * (last - way + 2);
    for (; way < last; way++) later.add(targets[way] as number, chance * (chances[way] as number));
  }

  /** The target that stands for the state that `fighting` is in. */
  targetNow(): number {
    const { fighting, states } = this;
    if (fighting.isOver) return ~this.endings.indexOf(fighting.end());
    const number = states.numberOf(fighting.save());
    if (number < this.starts.length) return number;
    if (number >= this.mostStates) throw this.tooLarge("it has too many states");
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
    const { targets, chances, row } = this;
    row.moveTo();
    this.states.load(number, this.from);
    this.solver.walk(this.playPass, (_, chance) =>
      this.fighting.forEachWound((share) => row.add(this.targetNow(), chance * share)),
    );
    this.starts[number] = targets.length;
    for (const target of row.states) {
      targets.push(target);
      chances.push(row.chanceOf(target));
    }
    this.ends[number] = targets.length;
  }

  /** It names whatever the turn keeps count of, besides hit points. */
  private tooLarge(reason: string): TooLarge {
    const { fight } = this.fighting;
    const hasMany = (slot: number): boolean => this.states.countValues(slot) >= MANY_VALUES;
    const counters = fight.states.filter((_, place) =>
      fight.fighters.some((_, number) => hasMany(firstSlotOf(fight, number) + OwnSlot.states + place)),
    );
    const names = [...counters.map(({ name }) => name), ...(hasMany(FightSlot.round) ? ["round"] : [])];
    if (names.length === 0) return new TooLarge(reason);
    const remedy =
      counters.length > 0 ? "Cap a state with min(…)" : "Count the rounds in a state, capped with min(…)";
    const words = `Besides hit points, there are many values of ${listed(names)}. ${remedy}`;
    return new TooLarge(reason, { states: this.size, words });
  }

  private readonly playPass = (dice: Dice): void => {
    const { fighting } = this;
    fighting.load(this.from);
    if (fighting.isBetweenRounds) fighting.beginRound(dice);
    if (!fighting.isBetweenRounds) fighting.playPass(dice);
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
