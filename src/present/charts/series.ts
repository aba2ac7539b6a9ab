/** A rate or a mean over a sweep, as the rows that the curves, the dots and the heat maps all draw. */

import { extent } from "simple-statistics";
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, isOfTheFight } from "../../analysis/named-figure.js";
import type { Result } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Point, Scenario } from "../../scenario/types.js";
import { pointWords } from "../words/describe.js";
import { amount, rateSpan, rateText, spanText } from "../words/format.js";
import { ruleLabel } from "../words/names.js";
import { type Chart, inOrder, legendColumns, type Row, rateChannel } from "./chart.js";
import { OPEN_FIGHT_COLOUR, OPEN_FIGHT_SHAPE, RULE_COLOURS, RULE_SHAPES } from "./theme.js";

/** What a chart of a sweep is asked to show. */
export interface Series {
  readonly scenario: Scenario;
  readonly results: readonly Result[];
  readonly figure: FigureName;
  /** For a claim: the rule that it is about, where it fails, and any band that the rate should lie in. */
  readonly lead?: string;
  readonly fails?: (result: Result) => boolean;
  readonly band?: readonly [number, number];
  /** As many as it takes for a rate to agree with the verdict. */
  readonly decimals?: number;
}

export function rowOf({ scenario, figure, lead, fails, decimals }: Series, result: Result): Row {
  const rate = figureIn(result, figure);
  return {
    rule: ruleLabel(scenario, result.rule),
    ruleOrder: scenario.entries.findIndex(({ name }) => name === result.rule),
    point: pointWords(scenario, result.at),
    rate: rate?.p ?? null,
    low: rate?.low ?? null,
    high: rate?.high ?? null,
    label: rate ? figureText(figure, rate, decimals) : "n/a",
    lead: lead === undefined || result.rule === lead,
    fails: fails?.(result) ?? false,
  };
}

function figureText({ mean }: FigureName, figure: Estimate, decimals = 1): string {
  return mean ? amount(figure.p, decimals + 1) : rateText(figure, decimals);
}

export function seriesColumns({ figure }: Series): Chart["columns"] {
  return { point: "Case", rule: "Rule", label: figure.mean ? "Mean" : "Rate" };
}

/** From 0 to 100% for a rate. A mean's scale takes in 0, every figure, and the ends of its band. */
export function domainOf({ results, figure, band }: Series): [number, number] {
  if (!figure.mean) return [0, 1];
  const values = [...results.flatMap((result) => figureIn(result, figure)?.p ?? []), ...(band ?? [])].filter(
    Number.isFinite,
  );
  const [least, most] = extent([0, ...values]);
  const withRoom = (end: number): number => Number((1.1 * end).toPrecision(2));
  return [withRoom(least), least === most ? 1 : withRoom(most)];
}

/** The channel that carries the figure. */
export function channelOf(series: Series): (field: string) => object {
  if (!series.figure.mean) return (field) => rateChannel(field);
  const scale = { domain: domainOf(series), nice: false, clamp: true };
  return (field) => ({ field, type: "quantitative", scale, axis: { tickCount: 4 }, title: null });
}

/** Numbers each distinct value in the order met, for a channel to sort by. */
export function orderOfAppearance(): (value: unknown) => number {
  const places = new Map<unknown, number>();
  return (value) => {
    if (!places.has(value)) places.set(value, places.size);
    return places.get(value) as number;
  };
}

export function only(at: Point, paths: readonly string[]): Point {
  return Object.fromEntries(Object.entries(at).filter(([path]) => paths.includes(path)));
}

/** Colour and shape by rule. A rule keeps both in every chart of its scenario. */
export function ruleChannels(rows: readonly Row[], width: number): { color: object; shape: object } {
  const rules = [...new Map(rows.map(({ ruleOrder, rule }) => [Number(ruleOrder), String(rule)]))].sort(
    ([a], [b]) => a - b,
  );
  const legend = {
    columns: legendColumns(
      rules.map(([, name]) => name),
      width,
    ),
    symbolOpacity: 1,
    symbolSize: 90,
  };
  // The open fight is no entry of the scenario, and has the place -1.
  const channel = (range: readonly string[], ofOpenFight: string): object => ({
    ...inOrder("rule"),
    scale: { range: rules.map(([order]) => range[order % range.length] ?? ofOpenFight) },
    legend,
  });
  return { color: channel(RULE_COLOURS, OPEN_FIGHT_COLOUR), shape: channel(RULE_SHAPES, OPEN_FIGHT_SHAPE) };
}

export function seriesInWords({ scenario, results, figure, decimals }: Series): string {
  const spans = [...groupBy(results, ({ rule }) => rule)].map(([rule, own]) => {
    const figures = own.flatMap((result) => figureIn(result, figure) ?? []);
    const span = figure.mean
      ? spanText(
          figures.map(({ p }) => p),
          amount,
        )
      : rateSpan(figures, decimals);
    return `${ruleLabel(scenario, rule)}: ${span || "does not apply"}`;
  });
  return `${spans.join("; ")}.`;
}

/** Why some points have no rate. */
export function gapWords({ results, figure }: Series): string {
  const gaps = results.filter((result) => !figureIn(result, figure));
  const lack = isOfTheFight(figure)
    ? "there is no fight"
    : figure.mean
      ? "it never comes up"
      : "no approach succeeds";
  const reasons = new Set(gaps.map(({ applicable }) => (applicable ? lack : "a rule does not apply")));
  return [...reasons].join(", or ");
}
