/** Who can take down whom, in words. */
import {
  type Extremes,
  type Grid,
  type Matchups,
  type Opponent,
  REAL_CHANCE,
  type Reach,
  reachOf,
} from "../../analysis/matchups.js";
import type { Point, Scenario } from "../../scenario/types.js";
import { capitalised, counted, grouped } from "../../words.js";
import { pointWords } from "./describe.js";
import { amount, plainPercent } from "./format.js";
import { ruleWords } from "./names.js";

export const MATCHUPS_TITLE = "Who can take down whom";

/** "Mira", or "Mira, Level 3". A side that is not swept goes by its preset, if it has one. */
export function sideWords(scenario: Scenario, side: "attacker" | "target", at: Point): string {
  const presets = new Set(scenario.cases.slice(0, scenario.entries.length).map((one) => one.presets[side]));
  const [preset] = presets;
  const isMember = presets.size === 1 && scenario.cast[side]?.some(({ name }) => name === preset);
  const words = [side in at || !isMember ? "" : preset, pointWords(scenario, at)];
  return words.filter(Boolean).join(", ") || `the ${side}`;
}

/** "With Assassinate, Mira takes down 120 of the 334 targets at least half the time." */
export function reachWords(scenario: Scenario, { attackers, targets }: Matchups, grid: Grid): string {
  const ranked = attackers
    .map((at, place) => ({ who: sideWords(scenario, "attacker", at), ...reachOf(grid, place) }))
    .filter(({ noRate }) => noRate < targets.length)
    .sort((a, b) => b.atLeastHalf - a.atLeastHalf);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  const rule = ruleWords(scenario, grid.rule);
  if (!best || !worst) return `${capitalised(rule)} applies to none of them.`;
  const count = ({ atLeastHalf }: Reach): string =>
    atLeastHalf === 0 ? "none" : atLeastHalf === targets.length ? "all" : grouped(atLeastHalf);
  const all = counted(targets.length, "target");
  const last = capitalised(
    `${ranked.length > 2 ? "at the other end, " : ""}${worst.who} manages ${count(worst)}.`,
  );
  if (best.atLeastHalf > worst.atLeastHalf)
    return `With ${rule}, ${best.who} takes down ${count(best)} of the ${all} at least half the time. ${last}`;
  const everyone = ranked.length < attackers.length ? "each attacker who can use it" : "each attacker";
  const who = ranked.length > 1 ? everyone : best.who;
  const gaps =
    attackers.length === 1 && best.noRate > 0 ? ` It does not apply to ${grouped(best.noRate)} of them.` : "";
  return `With ${rule}, ${who} takes down ${count(best)} of the ${all} at least half the time.${gaps}`;
}

/** "120 targets fall less than 1% of the time. They run from Wererat (33 hit points) to Tarrasque (676.5)." */
export function outOfReachWords(
  scenario: Scenario,
  { attackers }: Matchups,
  { outOfReach }: Extremes,
): string[] {
  const [first, last] = [outOfReach[0]?.target, outOfReach.at(-1)?.target];
  if (!first || !last) return [];
  const name = ({ at }: Opponent): string => sideWords(scenario, "target", at);
  const seldom = `less than ${plainPercent(REAL_CHANCE)} of the time${attackers.length > 1 ? ", whoever attacks" : ""}`;
  if (first === last) return [`${name(first)} falls ${seldom}.`];
  const unit = scenario.game.hitPoints?.label;
  const which =
    first.hitPoints === undefined || last.hitPoints === undefined
      ? `Among them are ${name(first)} and ${name(last)}.`
      : `They run from ${name(first)} (${amount(first.hitPoints)} ${unit}) to ${name(last)} (${amount(last.hitPoints)}).`;
  return [`${counted(outOfReach.length, "target")} fall ${seldom}. ${which}`];
}

/** A rating as games print it: "1/4" for 0.25. */
export function ratingText(value: number): string {
  return value > 0 && value < 1 && Number.isInteger(1 / value) ? `1/${1 / value}` : String(value);
}
