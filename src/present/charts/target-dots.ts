/** A bestiary as dot plots: each target's rate, by its hit points and by its rating. */

import {
  isAtLeastHalf,
  largestThatFalls,
  type Matchups,
  type Opponent,
  reachOf,
} from "../../analysis/matchups.js";
import { isRate, isSameFigure, type RateName, TAKEDOWN } from "../../analysis/named-figure.js";
import type { Study } from "../../analysis/results.js";
import { capitalised, grouped } from "../../words.js";
import { caveatsOf } from "../words/describe.js";
import { amount, gridRateText } from "../words/format.js";
import { ratingText, sideWords } from "../words/matchups.js";
import { methodWords } from "../words/method.js";
import { ruleLabel, ruleWords } from "../words/names.js";
import { rateWords } from "../words/verdicts.js";
import { type Chart, inOrder, isForPhone, type Row, rateChannel } from "./chart.js";
import { textWidth } from "./text.js";
import { FAINT, INK, NEUTRAL, PAPER, RATE_COLOURS } from "./theme.js";

const MOST_PANELS = 8;
const AXIS_ROOM = 46;
const PANEL_GAP = 16;

/** What the targets are laid out by. */
interface Measure {
  readonly name: string;
  readonly label: string;
  of(target: Opponent): number | undefined;
  text(value: number): string;
  /** Where a value stands along the axis, and the values that get a tick. */
  place(value: number): number;
  readonly ticks: readonly number[];
}

export function targetDots(study: Study, matchups: Matchups): Chart[] {
  const { targets, figure } = matchups;
  if (!isRate(figure)) return [];
  const measures = [byHitPoints(targets, study.scenario.game.hitPoints?.label), byRating(targets)];
  return measures.flatMap((measure) => (measure ? [chartOf(study, { ...matchups, figure }, measure)] : []));
}

const distinct = (values: readonly number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** On a scale of ratios, since a rat and a dragon must both find room. */
function byHitPoints(targets: readonly Opponent[], label?: string): Measure | undefined {
  const values = distinct(targets.flatMap(({ hitPoints }) => hitPoints ?? []));
  if (label === undefined || values.length < 2) return undefined;
  const [lowest, highest] = [values[0], values.at(-1)] as [number, number];
  const round = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const ticks = round
    .slice(round.findLastIndex((tick) => tick <= lowest))
    .filter((_, index, all) => (all[index - 1] ?? 0) < highest);
  return {
    name: "hit-points",
    label: `average ${label}`,
    of: ({ hitPoints }) => hitPoints,
    text: amount,
    place: Math.log,
    ticks,
  };
}

/** In even steps, whatever the ratings' sizes. */
function byRating(targets: readonly Opponent[]): Measure | undefined {
  const label = targets.find(({ rating }) => rating)?.rating?.label.toLowerCase();
  const ticks = distinct(targets.flatMap(({ rating }) => rating?.value ?? []));
  if (label === undefined || ticks.length < 2) return undefined;
  return {
    name: "rating",
    label,
    of: ({ rating }) => rating?.value,
    text: ratingText,
    place: (value) => ticks.indexOf(value),
    ticks,
  };
}

function chartOf(
  { scenario, results }: Study,
  matchups: Matchups & { figure: RateName },
  measure: Measure,
): Chart {
  const { figure, attackers, targets, grids } = matchups;
  const isTakedown = isSameFigure(figure, TAKEDOWN);
  const pairs = attackers.flatMap((at, attacker) => grids.map((grid) => ({ at, attacker, grid })));
  const panels = pairs.slice(0, MOST_PANELS);
  const rows = panels.flatMap(({ at, attacker, grid }, panelOrder) => {
    const who = attackers.length > 1 ? `${sideWords(scenario, "attacker", at)}, ` : "";
    const panel = `${who}${(who ? ruleWords : ruleLabel)(scenario, grid.rule)}`;
    const count = `${grouped(reachOf(grid, attacker).atLeastHalf)} of ${grouped(targets.length)}`;
    const largest = largestThatFalls(grid, attacker, measure.of);
    return grid.lines.flatMap((line): Row[] => {
      const [rate, value] = [line.rates[attacker], measure.of(line.target)];
      if (!rate || value === undefined) return [];
      const target = sideWords(scenario, "target", line.target.at);
      const dot = {
        x: measure.place(value),
        rate: rate.p,
        isHigh: isAtLeastHalf(rate),
        named: line === largest,
      };
      return [
        { panel, panelOrder, count, target, size: measure.text(value), label: gridRateText(rate), ...dot },
      ];
    });
  });
  const notes = [
    `Each dot is a target. The coloured ones ${isTakedown ? "fall at least half the time" : "are at 50% or more"}: each panel counts them, and the largest is named.`,
    ...(rows.length < panels.length * targets.length
      ? [`There is no dot where a rule does not apply, or for a target with no ${measure.label}.`]
      : []),
    ...(panels.length < pairs.length
      ? [`Only the first ${MOST_PANELS} of ${pairs.length} panels are drawn.`]
      : []),
  ];
  const title = `The ${rateWords(figure)}, by the target's ${measure.label}`;
  return {
    name: `${figure.rate}${figure.givenUnnoticed ? "-unnoticed" : ""}-by-${measure.name}`,
    title,
    subtitle: [notes.join(" "), `${scenario.title} · ${methodWords(results)}`, ...caveatsOf(scenario)].join(
      "\n",
    ),
    alt: `${title}. At 50% or more: ${[...new Set(rows.map(({ panel, count }) => `${panel}, ${count}`))].join("; ")}.`,
    rows,
    columns: {
      panel: "Panel",
      target: "Target",
      size: capitalised(measure.label),
      label: capitalised(rateWords(figure)),
    },
    view: (width) =>
      viewOf(measure, RATE_COLOURS[figure.rate], !isForPhone(width) && panels.length > 2 ? 2 : 1, width),
  };
}

function viewOf(
  { label, place, text, ticks }: Measure,
  colour: string,
  columns: number,
  width: number,
): ReturnType<Chart["view"]> {
  const plot = Math.floor((width - AXIS_ROOM - PANEL_GAP * (columns - 1)) / columns) - 8;
  const [from, to] = [place(ticks[0] as number), place(ticks.at(-1) as number)];
  const widest = Math.max(...ticks.map((tick) => textWidth(text(tick), 11))) + 3;
  const shown = ticks.filter((_, index) => index % Math.ceil((ticks.length * widest) / plot) === 0);
  const x = {
    field: "x",
    type: "quantitative",
    scale: { domain: [from, to], nice: false, padding: 8, zero: false },
    axis: {
      values: shown.map(place),
      labelExpr: "tickTexts[indexof(tickPlaces, datum.value)]",
      labelOverlap: false,
      labelFlush: false,
      grid: false,
      title: { expr: "xTitle" },
    },
  };
  const encoding = { x, y: rateChannel("rate") };
  const onTheLeft = `datum.x > ${from + 0.6 * (to - from)}`;
  const name = {
    type: "text",
    fontWeight: "bold",
    align: { expr: `${onTheLeft} ? 'right' : 'left'` },
    dx: { expr: `${onTheLeft} ? -8 : 8` },
    limit: plot * 0.42,
  };
  const named = (mark: object, more = {}): object => ({
    transform: [{ filter: "datum.named" }],
    mark,
    encoding: { ...encoding, ...more },
  });
  return {
    params: [
      { name: "tickPlaces", value: shown.map(place) },
      { name: "tickTexts", value: shown.map((tick) => text(tick)) },
      { name: "xTitle", value: capitalised(label) },
    ],
    facet: { ...inOrder("panel"), header: { labelLimit: plot, labelPadding: 8 } },
    columns,
    spacing: PANEL_GAP,
    resolve: { axis: { x: "independent" } },
    spec: {
      width: plot,
      height: columns > 1 || isForPhone(width) ? 150 : 200,
      layer: [
        {
          transform: [{ aggregate: [{ op: "count", as: "dots" }] }],
          mark: { type: "rule", color: FAINT, strokeDash: [4, 3] },
          encoding: { y: { datum: 0.5, type: "quantitative" } },
        },
        {
          transform: [{ aggregate: [{ op: "count", as: "dots" }], groupby: ["count"] }],
          mark: {
            type: "text",
            align: "right",
            x: "width",
            y: 22,
            fontSize: 13,
            fontWeight: "bold",
            color: colour,
          },
          encoding: { text: { field: "count" } },
        },
        {
          mark: {
            type: "circle",
            size: 34,
            opacity: 0.6,
            color: { expr: `datum.isHigh ? '${colour}' : '${NEUTRAL}'` },
          },
          encoding,
        },
        named({ type: "point", size: 60, color: INK, strokeWidth: 1.5, opacity: 1 }),
        named({ ...name, stroke: PAPER, strokeWidth: 3, strokeJoin: "round" }, { text: { field: "target" } }),
        named(name, { text: { field: "target" } }),
      ],
    },
  };
}
