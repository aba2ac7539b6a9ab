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

/** Nothing where its fight was solved. */
export function fightTrialsOf({ fight, trials }: WithFights): number | undefined {
  return fight.trials ?? trials;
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

/** A result with its open fight in the place of its own, to judge or draw like a rule's. Only `fight` is changed. */
export function asOpenFight(result: WithFights, name: string = OPEN_FIGHT): WithFights {
  return { ...result, rule: name, fight: { ...result.fight.open, open: result.fight.open } };
}

/** The results of a curve, and after them its open fight: several, where rules differ in it at any point. */
export function withOpenFights(results: readonly Result[]): Result[] {
  const byRule = [...groupBy(results.filter(hasFights), ({ rule }) => rule)];
  const alike = [
    ...groupBy(byRule, ([, own]) => JSON.stringify(own.map(({ fight }) => fight.open))).values(),
  ];
  const open = alike.flatMap((group) => {
    const rules = group.map(([rule]) => rule);
    return group[0]?.[1].map((result) => asOpenFight(result, openFightName(alike.length, rules))) ?? [];
  });
  return [...results, ...open];
}

function openFightName(kinds: number, rules: readonly string[]): string {
  return kinds > 1 ? `${OPEN_FIGHT}, as for ${listed(rules)}` : OPEN_FIGHT;
}

/**
 * Point by point, each open fight and then the rules that it goes with. There is more than one where rules differ in
 * what holds in the fight too, such as the weapon.
 */
export function contendersIn(results: readonly Result[]): WithFights[] {
  return [...groupBy(results.filter(hasFights), ({ at }) => at).values()].flatMap((here) => {
    const alike = [...groupBy(here, ({ fight }) => JSON.stringify(fight.open)).values()];
    return alike.flatMap((own) => {
      const rules = own.map(({ rule }) => rule);
      return [asOpenFight(own[0] as WithFights, openFightName(alike.length, rules)), ...own];
    });
  });
}
