/** Who can take down whom, in words. */

import type { Estimate } from "../../analysis/interval.js";
import {
  type Grid,
  type Line,
  type Matchups,
  type Opponent,
  REAL_CHANCE,
  reachOf,
  widestGap,
} from "../../analysis/matchups.js";
import { groupBy } from "../../collections.js";
import type { Point, Scenario } from "../../scenario/types.js";
import { capitalised, counted, grouped, listed } from "../../words.js";
import { pointWords } from "./describe.js";
import { amount, plainPercent } from "./format.js";
import { unplayedCaveats } from "./left-out.js";
import { phrases, prose } from "./lists.js";
import { ruleWords } from "./names.js";
import { roughRates } from "./rounding.js";
import { scopeWords } from "./scope.js";

export const MATCHUPS_TITLE = "Who can take down whom";
const MOST_NAMED = 4;
const MOST_RANKS = 3;

/** "Mira", or "Mira, Level 3". A side that is not swept goes by its preset, if it has one. */
export function sideWords(scenario: Scenario, side: "attacker" | "target", at: Point): string {
  const presets = new Set(scenario.cases.slice(0, scenario.entries.length).map((one) => one.presets[side]));
  const [preset] = presets;
  const isMember = presets.size === 1 && scenario.cast[side]?.some(({ name }) => name === preset);
  return phrases(isMember && !(side in at) && preset, pointWords(scenario, at)).join(", ") || `the ${side}`;
}

/** "…With Assassinate, Mira takes down 120 of the 334 targets at least half the time, and Old Tom 80." */
export function reachWords(scenario: Scenario, matchups: Matchups, grid: Grid): string {
  const { attackers, targets, figure } = matchups;
  const rule = ruleWords(scenario, grid.rule);
  const able = attackers
    .map((at, place) => ({ who: sideWords(scenario, "attacker", at), ...reachOf(grid, place) }))
    .filter(({ noRate }) => noRate < targets.length)
    .sort((a, b) => b.atLeastHalf - a.atLeastHalf);
  // Attackers with one count are named together, since that count does not rank them.
  const ranks = [...groupBy(able, ({ atLeastHalf }) => atLeastHalf)];
  if (ranks.length === 0) return `${capitalised(rule)} applies to none of them.`;
  const told = ranks.length > MOST_RANKS ? ranks.toSpliced(1, ranks.length - 2) : ranks;
  const clauses = told.map(([number, alike], place) => {
    const names =
      alike.length > MOST_NAMED ? counted(alike.length, "attacker") : listed(alike.map(({ who }) => who));
    const who = (verb: string): string => (alike.length > 1 ? `${names} each ${verb}` : `${names} ${verb}s`);
    const count = number === 0 ? "none" : number === targets.length ? "all" : grouped(number);
    if (place > 0) return `${who("manage")} ${count}`;
    return `${who("take")} down ${count} of the ${counted(targets.length, "target")} at least half the time`;
  });
  const cases = scenario.cases.filter((one) => one.rule === grid.rule);
  const scope = scopeWords(scenario, cases, figure);
  const isNamed = scenario.unplayed.every(({ trait }) => scope.includes(trait));
  const gaps = grid.lines.flatMap(({ rates }) => rates.filter((rate) => !rate)).length;
  return prose(
    `${scope}.`,
    `With ${rule}, ${clauses.join("; ")}${told === ranks ? "" : "; and the rest lie between"}.`,
    gaps > 0 && `It does not apply in ${grouped(gaps)} of the ${counted(cases.length, "pairing")}.`,
    gapWords(scenario, matchups, grid),
    !isNamed && unplayedCaveats(scenario),
  );
}

/** "The attackers differ most against Ogre: 34% for Level 9, and 0% for Level 1." */
function gapWords(scenario: Scenario, { attackers }: Matchups, grid: Grid): string {
  const gap = widestGap(grid);
  if (!gap) return "";
  const { target, rates } = gap.line;
  const endAt = (place: number): string =>
    `${roughRates([rates[place] as Estimate])} for ${sideWords(scenario, "attacker", attackers[place] as Point)}`;
  return `The attackers differ most against ${sideWords(scenario, "target", target.at)}: ${endAt(gap.best)}, and ${endAt(gap.worst)}.`;
}

/** "120 targets fall less than 1% of the time. They run from Wererat (33 hit points) to Tarrasque (676.5)." */
export function outOfReachWords(
  scenario: Scenario,
  { attackers }: Matchups,
  outOfReach: readonly Line[],
): string {
  const [first, last] = [outOfReach[0]?.target, outOfReach.at(-1)?.target];
  if (!first || !last) return "";
  const name = ({ at }: Opponent): string => sideWords(scenario, "target", at);
  const seldom = `less than ${plainPercent(REAL_CHANCE)} of the time${attackers.length > 1 ? ", whoever attacks" : ""}`;
  if (first === last) return `${name(first)} falls ${seldom}.`;
  const unit = scenario.game.hitPoints?.label;
  const which =
    first.hitPoints === undefined || last.hitPoints === undefined
      ? `Among them are ${name(first)} and ${name(last)}.`
      : `They run from ${name(first)} (${amount(first.hitPoints)} ${unit}) to ${name(last)} (${amount(last.hitPoints)}).`;
  return `${counted(outOfReach.length, "target")} fall ${seldom}. ${which}`;
}

/** A rating as games print it: "1/4" for 0.25. */
export function ratingText(value: number): string {
  return value > 0 && value < 1 && Number.isInteger(1 / value) ? `1/${1 / value}` : String(value);
}
