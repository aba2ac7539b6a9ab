/** Who can take down whom: the grids, or a summary of them where there are too many targets to read. */
import { type Estimate, isSampled } from "../../analysis/interval.js";
import {
  extremesOf,
  type Grid,
  hasTooManyMatchups,
  type Line,
  type Matchups,
  type Opponent,
  reachOf,
} from "../../analysis/matchups.js";
import type { Scenario } from "../../scenario/types.js";
import { hasCamp } from "../../scene/camp.js";
import { capitalised, grouped } from "../../words.js";
import { amount, rateWithMargin } from "../words/format.js";
import { withUnplayed } from "../words/left-out.js";
import { outOfReachWords, ratingText, reachWords, sideWords } from "../words/matchups.js";
import { ruleLabel, ruleWords } from "../words/names.js";
import { roughRates } from "../words/rounding.js";
import { asides, type Block, blocksOf, type Column, heading, type Table, table, tableOf } from "./blocks.js";

const EXTREMES = 5;
/** With more, they go down the side of a grid, or share one column of a summary. */
const MOST_ATTACKERS_ACROSS = 8;

const cellText = (rate: Estimate | undefined): string => (rate ? rateWithMargin(rate) : "n/a");

function targetText(scenario: Scenario, { at }: Opponent): string {
  return withUnplayed(sideWords(scenario, "target", at), scenario, at.target);
}

export function matchupBlocks(scenario: Scenario, matchups: Matchups): Block[] {
  if (hasTooManyMatchups(scenario))
    return [...reachBlocks(scenario, matchups), ...extremesBlocks(scenario, matchups, 3)];
  const { grids } = matchups;
  const attackers = matchups.attackers.map((at) => sideWords(scenario, "attacker", at));
  const targets = matchups.targets.map((target) => targetText(scenario, target));
  const rules = grids.map(({ rule }) => ruleLabel(scenario, rule));
  const rateAt = (rule: number, target: number, attacker: number) =>
    grids[rule]?.lines[target]?.rates[attacker];
  const lead = scenario.cases.some(({ subject }) => hasCamp(subject))
    ? "The chance of getting through the whole camp quietly."
    : "The chance that one attempt ends in a takedown.";
  // With one attacker or one target, the rules go side by side.
  if (attackers.length === 1)
    return blocksOf(
      lead,
      grid("Target", targets, rules, (row, rule) => rateAt(rule, row, 0)),
    );
  if (targets.length === 1)
    return blocksOf(
      lead,
      grid("Attacker", attackers, rules, (row, rule) => rateAt(rule, 0, row)),
    );
  const each = grids.map(({ rule }, place) => [
    heading(3, `With ${ruleWords(scenario, rule)}`),
    attackers.length <= Math.max(MOST_ATTACKERS_ACROSS, targets.length)
      ? grid("Target", targets, attackers, (row, column) => rateAt(place, row, column))
      : grid("Attacker", attackers, targets, (row, column) => rateAt(place, column, row)),
  ]);
  return blocksOf(lead, each);
}

function grid(
  corner: string,
  down: readonly string[],
  across: readonly string[],
  rateAt: (row: number, column: number) => Estimate | undefined,
): Block {
  const rows = down.map((name, row) => [name, ...across.map((_, column) => cellText(rateAt(row, column)))]);
  return table({ head: [corner, ...across], rows, wordColumns: 1 });
}

export function reachBlocks(scenario: Scenario, matchups: Matchups): Block[] {
  const sentences = matchups.grids.map((one) => reachWords(scenario, matchups, one));
  return blocksOf(sentences, table(reachTable(scenario, matchups)));
}

/** How many of the targets each attacker takes down how often. */
export function reachTable(scenario: Scenario, { attackers, grids }: Matchups): Table {
  const reaches = grids.flatMap((one) =>
    attackers.map((at, place) => ({ rule: one.rule, at, ...reachOf(one, place) })),
  );
  const rates = grids.flatMap(({ lines }) => lines.flatMap((line) => line.rates));
  return tableOf(
    reaches,
    [
      ["Rule", ({ rule }) => ruleLabel(scenario, rule)],
      attackers.length > 1 && ["Attacker", ({ at }) => sideWords(scenario, "attacker", at)],
    ],
    [
      ["Fall at least half the time", ({ atLeastHalf }) => grouped(atLeastHalf)],
      ["Less often", ({ lessOften }) => grouped(lessOften)],
      [rates.some((rate) => rate && isSampled(rate)) ? "Never seen" : "Never", ({ never }) => grouped(never)],
      rates.includes(undefined) && ["n/a", ({ noRate }) => grouped(noRate)],
    ],
  );
}

/** Each rule's easiest and hardest targets, under a heading of this level. */
export function extremesBlocks(scenario: Scenario, matchups: Matchups, level: 3 | 4): Block[] {
  const { attackers, targets, grids } = matchups;
  const rating = targets.find((target) => target.rating)?.rating?.label;
  const unit = targets.some((target) => target.hitPoints !== undefined) && scenario.game.hitPoints?.label;
  const chances: Column<Line>[] =
    attackers.length > MOST_ATTACKERS_ACROSS
      ? [["Takedown", ({ rates }) => roughRates(rates.flatMap((rate) => rate ?? []))]]
      : attackers.map((at, place) => [
          attackers.length > 1 ? sideWords(scenario, "attacker", at) : "Takedown",
          ({ rates }) => cellText(rates[place]),
        ]);
  const blocksFor = (one: Grid): Block[] => {
    const { easiest, hardest, outOfReach } = extremesOf(one, EXTREMES);
    const lower = outOfReach.length > 0 ? "Hardest, of those within reach" : "Hardest";
    const ends = tableOf(
      [...easiest, ...hardest],
      [["Target", ({ target }) => targetText(scenario, target)]],
      [
        rating && [
          capitalised(rating),
          ({ target }) => (target.rating ? ratingText(target.rating.value) : ""),
        ],
        unit && [`Average ${unit}`, ({ target }) => (target.hitPoints ? amount(target.hitPoints) : "")],
        ...chances,
      ],
      (line) => (easiest.includes(line) ? "Easiest" : lower),
    );
    return blocksOf(
      heading(level, `With ${ruleWords(scenario, one.rule)}`),
      easiest.length > 0 && table(ends),
      outOfReachWords(scenario, matchups, outOfReach),
    );
  };
  const ranked = attackers.length > 1 && "Easiest and hardest go by the average of the attackers' chances.";
  return blocksOf(grids.map(blocksFor), asides(ranked));
}
