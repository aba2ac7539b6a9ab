/** Who can take down whom: a cast as a heat map, and a bestiary as dots by the targets' hit points and ratings. */

import {
  isAtLeastHalf,
  largestThatFalls,
  type Matchups,
  type Opponent,
  reachOf,
} from "../../analysis/matchups.js";
import type { Study } from "../../analysis/results.js";
import type { FigureKey } from "../../scene/figures.js";
import { capitalised, grouped } from "../../words.js";
import { amount, gridRateText } from "../words/format.js";
import { ratingText, sideWords } from "../words/matchups.js";
import { ruleLabel, ruleWords } from "../words/names.js";
import { captioned, figureTitle } from "./caption.js";
import { type Chart, firstOf, valuesOf } from "./chart.js";
import { colourOf } from "./looks.js";
import { scatter, type Ticks } from "./marks/scatter.js";
import { figureSlug, MOST_LINES, mapChart, tileOf } from "./sweeps.js";

const MOST_PANELS = 8;

export function matchupMap(study: Study, { attackers, targets, grids, figure }: Matchups): Chart {
  const { scenario } = study;
  // Names read best down the side, so the longer list goes there, unless a party fits across.
  const attackersDown = targets.length === 1 || attackers.length > Math.max(6, targets.length);
  const [down, other] = attackersDown ? (["attacker", "target"] as const) : (["target", "attacker"] as const);
  const hasPanels = Math.min(attackers.length, targets.length) > 1;
  const every = grids.flatMap((grid) => {
    const rule = ruleLabel(scenario, grid.rule);
    return grid.lines.flatMap(({ target, rates }) =>
      attackers.map((at, place) => ({
        rule,
        panel: hasPanels ? rule : "",
        attacker: sideWords(scenario, "attacker", at),
        target: sideWords(scenario, "target", target.at),
        ...tileOf(rates[place], figure),
      })),
    );
  });
  const { rows, cut } = firstOf(every, down, MOST_LINES, `${down}s`);
  return mapChart(study, figure, rows, () => [{ field: hasPanels ? other : "rule" }, { field: down }], {
    name: "who-takes-down-whom",
    title: figureTitle(study, figure),
    key: [hasPanels && `The ${other}s are across the top.`, cut],
    shows: `A heat map of ${valuesOf(rows, "attacker").join(", ")} against ${valuesOf(rows, "target").join(", ")}`,
    columns: { rule: "Rule", attacker: "Attacker", target: "Target" },
  });
}

/** What the targets are laid out by. */
interface Size extends Ticks {
  readonly name: string;
  of(target: Opponent): number | undefined;
}

export function targetDots(study: Study, matchups: Matchups): Chart[] {
  const { targets, figure } = matchups;
  if (!figure.rate) return [];
  const sizes = [...byHitPoints(targets, study.scenario.game.hitPoints?.label), ...byRating(targets)];
  return sizes.map((size) => dotsBy(size, study, matchups));
}

const distinct = (values: readonly number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** On a scale of ratios, since a rat and a dragon must both find room. */
function byHitPoints(targets: readonly Opponent[], unit?: string): Size[] {
  const [lowest = 0, ...higher] = distinct(targets.flatMap(({ hitPoints }) => hitPoints ?? []));
  if (unit === undefined || higher.length === 0) return [];
  const round = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const ticks = round
    .slice(round.findLastIndex((tick) => tick <= lowest))
    .filter((_, index, all) => (all[index - 1] ?? 0) < (higher.at(-1) as number));
  const label = `average ${unit}`;
  return [
    { name: "hit-points", label, ticks, of: ({ hitPoints }) => hitPoints, text: amount, place: Math.log },
  ];
}

/** In even steps, whatever the ratings' sizes. */
function byRating(targets: readonly Opponent[]): Size[] {
  const label = targets.find(({ rating }) => rating)?.rating?.label.toLowerCase();
  const ticks = distinct(targets.flatMap(({ rating }) => rating?.value ?? []));
  if (label === undefined || ticks.length < 2) return [];
  const place = (value: number): number => ticks.indexOf(value);
  return [{ name: "rating", label, ticks, of: ({ rating }) => rating?.value, text: ratingText, place }];
}

function dotsBy(size: Size, study: Study, matchups: Matchups): Chart {
  const { scenario } = study;
  const { figure, attackers, targets, grids } = matchups;
  const every = attackers.flatMap((at, attacker) =>
    grids.flatMap((grid) => {
      const who = attackers.length > 1 ? `${sideWords(scenario, "attacker", at)}, ` : "";
      const panel = `${who}${(who ? ruleWords : ruleLabel)(scenario, grid.rule)}`;
      const count = `${grouped(reachOf(grid, attacker).atLeastHalf)} of ${grouped(targets.length)}`;
      const largest = largestThatFalls(grid, attacker, size.of);
      return grid.lines.flatMap((line) => {
        const [rate, value] = [line.rates[attacker], size.of(line.target)];
        if (!rate || value === undefined) return [];
        return {
          ...{ panel, count, name: sideWords(scenario, "target", line.target.at), isNamed: line === largest },
          ...{ at: size.place(value), size: size.text(value) },
          ...{ value: rate.p, label: gridRateText(rate), isHigh: isAtLeastHalf(rate) },
        };
      });
    }),
  );
  const { rows, cut } = firstOf(every, "panel", MOST_PANELS, "panels");
  return captioned(study, figure, {
    name: `${figureSlug(figure)}-by-${size.name}`,
    title: `${figureTitle(study, figure)}, by its ${size.label}`,
    key: [
      "Each dot is a target. The coloured ones are at 50% or more: each panel counts them, and the largest is named.",
      every.length < attackers.length * grids.length * targets.length &&
        `There is no dot where a rule does not apply, or for a target with no ${size.label}.`,
      cut,
    ],
    shows: `At 50% or more: ${[...new Set(rows.map(({ panel, count }) => `${panel}, ${count}`))].join("; ")}`,
    rows,
    columns: { panel: "Panel", name: "Target", size: capitalised(size.label) },
    view: (width) => scatter(rows, size, colourOf(figure.rate as FigureKey), width),
  });
}
