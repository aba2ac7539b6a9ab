/**
 * In many duels neither fighter's blows depend on what the other has done. Each one's blows are then solved alone, and
 * the duel is a race between the two. That takes the sum of their hit points in states, and not the product: a
 * bestiary takes a fifth of the time.
 */
import { addTo, type Histogram } from "../dice/histogram.js";
import { Distribution } from "../dice/solve/distribution.js";
import type { Combatant } from "../scene/combatant.js";
import type { Fight } from "../scene/fight.js";
import { type FightEnd, FightEnds, type FightTally } from "../scene/fight-tally.js";
import { Fighting } from "../scene/fighting.js";
import type { Plan } from "../scene/plan.js";
import { winWithNoFight } from "../scene/scene.js";
import { firstSlotOf, firstState, OwnSlot, orderSlotAt, type SceneState } from "../scene/state.js";
import type { Request } from "../scene/turn.js";
import { FightChain, NEGLIGIBLE } from "./fight-chain.js";
import { forEachOpening } from "./openings.js";
import { StateTable } from "./state-table.js";

const [HERO, FOE] = [0, 1];
const OF_HIT_POINTS: readonly Request["kind"][] = ["left", "full", "hurt", "heal", "drop"];

/** Openings that differ only in the foe's hit points, with the state that each fighter's blows start from. */
interface OpeningGroup {
  readonly hero: Distribution;
  readonly foe: Distribution;
  readonly isHeroFirst: boolean;
}

type OnEnd = (end: FightEnd, round: number, chance: number) => void;

export function mayBeARace({ characters, initiative }: Fight): boolean {
  return characters === 2 && !initiative.bySide && !initiative.eachRound;
}

export class Race {
  /** The fight in which only the hero strikes, and that in which only the foe does. */
  private readonly chains: readonly [FightChain, FightChain];
  /** The slots of the states that each has read or set so far, and those that each has set. */
  private readonly used = [new Set<number>(), new Set<number>()] as const;
  private readonly changed = [new Set<number>(), new Set<number>()] as const;

  constructor(private readonly fight: Fight) {
    const alone = (striker: 0 | 1): FightChain => {
      const fighters = fight.fighters.map((one, number) =>
        number === striker ? one : { ...one, passes: 0 },
      );
      const chain = new FightChain({ ...fight, fighters });
      chain.fighting.onRequest = (request) => this.checkApart(striker, request);
      return chain;
    };
    this.chains = [alone(0), alone(1)];
  }

  get size(): number {
    return this.chains[0].size + this.chains[1].size;
  }

  /** With no plan, it is the open fight. Throws as soon as it proves to be no race. */
  solve(plan: Plan | undefined): FightTally {
    const { fight } = this;
    const ends = new FightEnds();
    const [weights, rounds]: [Histogram, Histogram] = [new Map(), new Map()];
    const onEnd: OnEnd = (end, round, chance) => {
      if (chance === 0) return;
      addTo(weights, ends.indexOf(end), chance);
      addTo(rounds, round, chance);
    };
    const fighting = new Fighting(fight);
    const foesHitPoints = [OwnSlot.left, OwnSlot.full].map((slot) => firstSlotOf(fight, FOE) + slot);
    const kinds = new StateTable(
      [...firstState(fight).keys()].filter((slot) => !foesHitPoints.includes(slot)),
    );
    const groups: OpeningGroup[] = [];
    const quiet = forEachOpening(fighting, plan, true, (chance) => {
      if (fighting.isOver) return onEnd(fighting.end(), 0, chance);
      const state = fighting.save();
      const kind = kinds.numberOf(state);
      if (!groups[kind]) {
        const isHeroFirst = state[orderSlotAt(fight, 0)] === HERO;
        groups[kind] = { hero: new Distribution(), foe: new Distribution(), isHeroFirst };
        groups[kind].foe.add(this.startOf(FOE, state), 1);
      }
      groups[kind].hero.add(this.startOf(HERO, state), chance);
    });
    onEnd(winWithNoFight(fight), 0, quiet);
    for (const chain of this.chains) chain.work = 0;
    for (const group of groups) this.run(group, onEnd);
    return ends.tallyOf(weights, rounds);
  }

  /** The striker's own hit points are made alike, so that states merge. */
  private startOf(striker: number, state: SceneState): number {
    const chain = this.chains[striker] as FightChain;
    chain.fighting.load(state);
    Object.assign(chain.fighting.everybody[striker] as Combatant, { left: 1, full: 1 });
    return chain.targetNow();
  }

  private run({ hero, foe, isHeroFirst }: OpeningGroup, onEnd: OnEnd): void {
    const [herosChain, foesChain] = this.chains;
    // The foe's chain tells what has become of the hero.
    const endOf = (ending: number) => foesChain.endings.values[ending] as FightEnd;
    const stop = (outcome: FightEnd["outcome"], round: number, chance: number): void => {
      for (const state of foe.states)
        onEnd({ ...endOf(foesChain.endingAt(state)), outcome }, round, chance * foe.chanceOf(state));
    };
    const { rounds } = this.fight;
    for (let round = 1; round <= rounds && hero.total() * foe.total() >= NEGLIGIBLE.fight / 100; round++) {
      let [stands, falls] = [hero.total(), 0];
      herosChain.playRound(hero, (_, chance) => {
        falls += chance;
      });
      if (isHeroFirst) {
        stop("won", round, falls);
        stands = hero.total();
      }
      foesChain.playRound(foe, (ending, chance) => onEnd(endOf(ending), round, stands * chance));
      if (!isHeroFirst) stop("won", round, falls);
      if (round === rounds) stop("unfinished", round, hero.total());
    }
  }

  /** Neither may touch its own hit points, nor a state that the other sets. */
  private checkApart(striker: 0 | 1, { kind, who, state }: Request): void {
    if (who === "attacker" && OF_HIT_POINTS.includes(kind)) throw new Error("it is no race");
    if (kind !== "state" && kind !== "set") return;
    const other = striker === 0 ? 1 : 0;
    const slot = firstSlotOf(this.fight, who === "attacker" ? striker : other) + state;
    this.used[striker].add(slot);
    if (kind === "set") this.changed[striker].add(slot);
    if ((kind === "set" ? this.used : this.changed)[other].has(slot)) throw new Error("it is no race");
  }
}
