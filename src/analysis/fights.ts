/** Each rule's fight, set beside the open fight. */
import { groupBy } from "../collections.js";
import {
  FIGHT_MEANS,
  FIGHT_RATES,
  type FightMean,
  type FightRate,
  OPEN_FIGHT,
} from "../scene/fight-tally.js";
import { listed } from "../words.js";
import type { FightFigures, Fights } from "./figures.js";
import type { Applicable, Result } from "./results.js";

export type WithFights = Applicable & { readonly fight: Fights };

export function hasFights(result: Result): result is WithFights {
  return result.applicable && result.fight !== undefined && "rates" in result.fight;
}

/** The names of the rates that each of these fights has, in the order of the table. */
export function fightRatesIn(...fights: readonly FightFigures[]): FightRate[] {
  return FIGHT_RATES.filter((rate) => fights.every(({ rates }) => rate in rates));
}

/** The same for their means. */
export function fightMeansIn(...fights: readonly FightFigures[]): FightMean[] {
  return FIGHT_MEANS.filter((mean) => fights.every((fight) => mean in fight));
}

/** Why a result that applies has no fight, though the scenario asks for one. */
export function whyNoFight(result: Result): string | undefined {
  return result.applicable && result.fight && "reason" in result.fight ? result.fight.reason : undefined;
}

/** A result with its open fight in the place of its own, to judge or draw like a rule's. Both are from one sample. */
export function asOpenFight(result: WithFights, name: string = OPEN_FIGHT): WithFights {
  const { open, method, trials, seed } = result.fight;
  return { ...result, rule: name, fight: { ...open, open, ...(method && { method, trials, seed }) } };
}

/**
 * Each open fight among these results, with the rules that it goes with. There is more than one where rules differ in
 * what holds in the fight too, such as the weapon.
 */
function byOpenFight(results: readonly Result[]): Record<"open" | "rules", WithFights[]>[] {
  const byRule = groupBy(results.filter(hasFights), ({ rule }) => rule);
  const kinds = groupBy(byRule, ([, own]) => JSON.stringify(own.map(({ fight }) => fight.open)));
  return [...kinds.values()].map((alike) => {
    const name = kinds.size > 1 ? `${OPEN_FIGHT}, as for ${listed(alike.map(([rule]) => rule))}` : OPEN_FIGHT;
    const open = alike[0]?.[1].map((result) => asOpenFight(result, name)) ?? [];
    return { open, rules: alike.flatMap(([, own]) => own) };
  });
}

/** The results of a curve, and after them its open fights. */
export function withOpenFights(results: readonly Result[]): Result[] {
  return [...results, ...byOpenFight(results).flatMap(({ open }) => open)];
}

/** Point by point, each open fight and then the rules that it goes with. */
export function contendersIn(results: readonly Result[]): WithFights[] {
  const points = [...groupBy(results, ({ at }) => at).values()];
  return points.flatMap(byOpenFight).flatMap(({ open, rules }) => [...open, ...rules]);
}
