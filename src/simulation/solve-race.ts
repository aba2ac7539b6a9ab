/**
 * In many duels neither fighter's blows depend on what the other has done. Each one's blows are then solved alone, and
 * the duel is a race between the two. That takes the sum of their hit points in states, and not the product: a
 * bestiary takes a fifth of the time.
 */
import { addTo } from "../dice/histogram.js";
import type { Combatant } from "../scene/combatant.js";
import type { Fight } from "../scene/fight.js";
import { addFightEnd, emptyFightTally, type FightEnd, type FightTally } from "../scene/fight-tally.js";
import { Fighting } from "../scene/fighting.js";
import type { TablesByPass } from "../scene/pass-tables.js";
import type { Plan } from "../scene/plan.js";
import { winWithNoFight } from "../scene/scene.js";
import { firstSlotOf, firstState, OwnSlot, type SceneState } from "../scene/state.js";
import type { Pass, Request } from "../scene/turn.js";
import { FightChain } from "./fight-chain.js";
import { Front } from "./front.js";
import { forEachOpening, NEGLIGIBLE, playRound } from "./solve-fight.js";
import { StateTable } from "./state-table.js";

const [HERO, FOE] = [0, 1];

/** The slot of a fighter's hit points that a request reads or changes. */
const SLOTS: Partial<Record<Request["kind"], OwnSlot>> = {
  left: OwnSlot.left,
  hurt: OwnSlot.left,
  heal: OwnSlot.left,
  drop: OwnSlot.left,
  full: OwnSlot.full,
};

/** Openings that differ only in the foe's hit points, with the state that each fighter's blows start from. */
interface OpeningGroup {
  readonly hero: Front;
  readonly foe: Front;
  readonly isHeroFirst: boolean;
}

/** Nothing, unless it is such a duel. */
export function solveRace(
  fight: Fight,
  plan: Plan,
  withoutOpenFight = false,
): { fight: FightTally; openFight?: FightTally } | undefined {
  const { bySide, eachRound } = fight.initiative;
  if (fight.characters > 2 || bySide || eachRound) return undefined;
  try {
    const race = new Race(fight);
    return { openFight: withoutOpenFight ? undefined : race.solve(), fight: race.solve(plan) };
  } catch {
    // If the fault is the turn's own, it is met again when the fight is played whole.
    return undefined;
  }
}

class Race {
  /** Its own, so that they hold only what these two have done. */
  private readonly tables: TablesByPass = new WeakMap();
  /** The fight in which only the hero strikes, and that in which only the foe does. */
  private readonly chains: readonly [FightChain, FightChain];

  constructor(private readonly fight: Fight) {
    const alone = (striker: number): FightChain => {
      const fighters = fight.fighters.map((one, number) =>
        number === striker ? one : { ...one, passes: 0 },
      );
      return new FightChain({ ...fight, fighters }, undefined, this.tables);
    };
    this.chains = [alone(HERO), alone(FOE)];
  }

  solve(plan?: Plan): FightTally {
    const { fight } = this;
    const tally = emptyFightTally();
    const endAtOnce = (end: FightEnd, chance: number): void => {
      addFightEnd(tally, end, chance);
      addTo(tally.rounds, 0, chance);
    };
    const fighting = new Fighting(fight);
    const kinds = new StateTable(
      [...firstState(fight).keys()].filter((slot) => !this.hitPointsOf(FOE).includes(slot)),
    );
    const groups: OpeningGroup[] = [];
    const quiet = forEachOpening(fighting, plan, true, (chance) => {
      if (fighting.isOver) return endAtOnce(fighting.end(), chance);
      const state = fighting.save();
      const kind = kinds.numberOf(state);
      if (!groups[kind]) {
        groups[kind] = {
          hero: new Front(),
          foe: new Front(),
          isHeroFirst: state[firstSlotOf(fight, 0) + OwnSlot.order] === HERO,
        };
        groups[kind].foe.add(this.startOf(FOE, state), 1);
      }
      groups[kind].hero.add(this.startOf(HERO, state), chance);
    });
    if (quiet > 0) endAtOnce(winWithNoFight(fight), quiet);
    for (const group of groups) this.run(group, tally);
    return tally;
  }

  /** The striker's own hit points are made alike, so that states merge. */
  private startOf(striker: number, state: SceneState): number {
    const chain = this.chains[striker] as FightChain;
    chain.fighting.load(state);
    Object.assign(chain.fighting.everybody[striker] as Combatant, { left: 1, full: 1 });
    return chain.targetNow();
  }

  private run({ hero, foe, isHeroFirst }: OpeningGroup, tally: FightTally): void {
    const [herosChain, foesChain] = this.chains;
    // By the endings of the foe's chain, which tell what has become of the hero.
    const [won, notWon]: [number[], number[]] = [[], []];
    const end = (all: number[], ending: number, round: number, chance: number): void => {
      if (chance === 0) return;
      all[ending] = (all[ending] ?? 0) + chance;
      addTo(tally.rounds, round, chance);
    };
    const stop = (all: number[], round: number, chance: number): void => {
      for (const state of foe.states)
        end(all, foesChain.endingAt(state), round, chance * foe.chanceOf(state));
    };
    for (
      let round = 1;
      round <= this.fight.rounds && hero.total() * foe.total() >= NEGLIGIBLE.fight / 100;
      round++
    ) {
      let [stands, falls] = [hero.total(), 0];
      playRound(herosChain, hero, (_, chance) => {
        falls += chance;
      });
      if (isHeroFirst) {
        stop(won, round, falls);
        stands = hero.total();
      }
      playRound(foesChain, foe, (ending, chance) => end(notWon, ending, round, stands * chance));
      if (!isHeroFirst) stop(won, round, falls);
      if (round === this.fight.rounds) stop(notWon, round, hero.total());
      if (round === 1) this.checkApart();
    }
    this.checkApart();
    for (const [ending, fightEnd] of foesChain.endings.values.entries()) {
      if (won[ending]) addFightEnd(tally, { ...fightEnd, outcome: "won" }, won[ending]);
      if (notWon[ending]) addFightEnd(tally, fightEnd, notWon[ending]);
    }
  }

  private checkApart(): void {
    for (const [one, other] of [
      [HERO, FOE],
      [FOE, HERO],
    ] as const) {
      const changed = [...this.hitPointsOf(other), ...this.slotsUsedBy(one, ({ kind }) => kind === "set")];
      if (this.slotsUsedBy(other, () => true).some((slot) => changed.includes(slot)))
        throw new Error("it is no race");
    }
  }

  private slotsUsedBy(striker: number, counts: (request: Request) => boolean): number[] {
    const pass = this.fight.fighters[striker]?.against[1 - striker] as Pass;
    const requests = [...(this.tables.get(pass)?.values() ?? [])].flatMap((tables) => tables.requestsMet());
    return requests.filter(counts).flatMap(({ kind, who, state }) => {
      const slot = kind === "state" || kind === "set" ? OwnSlot.states + state : SLOTS[kind];
      return slot === undefined
        ? []
        : firstSlotOf(this.fight, who === "attacker" ? striker : 1 - striker) + slot;
    });
  }

  private hitPointsOf(fighter: number): number[] {
    return [OwnSlot.left, OwnSlot.full].map((slot) => firstSlotOf(this.fight, fighter) + slot);
  }
}
