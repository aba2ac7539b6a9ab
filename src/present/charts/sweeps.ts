/** Every case of a sweep: as curves along a number, or as tiles. */
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, figuresIn, isOfTheFight } from "../../analysis/named-figure.js";
import { axesOf } from "../../analysis/points.js";
import type { Result, Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Shown } from "../../scenario/types.js";
import { capitalised, listed } from "../../words.js";
import { labelOf, pointWords } from "../words/describe.js";
import { amount, gridRateText } from "../words/format.js";
import { distinct } from "../words/lists.js";
import { amountWords } from "../words/rounding.js";
import { type Content, captioned, figureKeyOf, figureTitle } from "./caption.js";
import { type Chart, firstOf, valuesOf } from "./chart.js";
import { lookOf, shadesOf } from "./looks.js";
import type { Bar } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { LINES_KEY, lines } from "./marks/lines.js";
import { cellText, type Side, type Tile, tiles } from "./marks/tiles.js";
import { CHANGE_SHADES } from "./theme.js";

const MOST_PANELS = 24;
export const MOST_LINES = 60;
const LEAST_FOR_A_CURVE = 4;
export const RULES_ACROSS = [{ field: "name" }, { field: "rest" }] as const;

export function figureSlug({ rate, mean, givenUnnoticed }: FigureName): string {
  return `${rate ?? `mean-${mean?.name}`}${givenUnnoticed ? "-unnoticed" : ""}`;
}

/** Each swept path with its values, the longest first. */
export function axesIn({ results }: Study): [path: string, values: Shown[]][] {
  return Object.entries(axesOf(results.map(({ at }) => at))).sort(([, a], [, b]) => b.length - a.length);
}

/** The paths that have several values, in the scenario's order. */
function variedIn({ results }: Study): string[] {
  const axes = Object.entries(axesOf(results.map(({ at }) => at)));
  return axes.flatMap(([path, { length }]) => (length > 1 ? path : []));
}

export const areNumbers = (values: readonly Shown[]): boolean =>
  values.every((value) => typeof value === "number");

/** What every chart of a sweep says of itself. */
export function sweepWords(study: Study, figure: FigureName): Pick<Content, "title" | "shows" | "columns"> {
  const { scenario, results } = study;
  const by = listed(variedIn(study).map((path) => labelOf(scenario, path)));
  const spans = [...groupBy(results, ({ rule }) => rule)].map(
    ([rule, own]) =>
      `${lookOf(scenario, rule).name}: ${amountWords(figure, figuresIn(own, figure)) || "does not apply"}`,
  );
  return {
    title: `${figureTitle(study, figure)}${by && `, by ${by}`}`,
    shows: spans.join("; "),
    columns: { point: "Case", name: "Rule" },
  };
}

/** An amount, with room for a tile. */
export function shortText(value: number): string {
  return value !== 0 && Math.abs(value) < 0.05 ? "≈0" : amount(value, Math.abs(value) < 10 ? 1 : 0);
}

export function tileOf(
  found: Estimate | undefined,
  { mean }: FigureName,
): Tile & Pick<Bar, "low" | "high" | "label"> {
  if (!found) return { value: null, low: null, high: null, cell: "n/a", label: "n/a" };
  const { p, low, high } = found;
  const [cell, label] = mean ? [shortText(p), amount(p)] : [cellText(found), gridRateText(found)];
  return { value: p, low, high, cell, label };
}

export function rowOf({ scenario }: Study, result: Result, figure: FigureName) {
  const point = capitalised(pointWords(scenario, result.at));
  return { ...lookOf(scenario, result.rule), ...tileOf(figureIn(result, figure), figure), point };
}

/** Why some results lack the figure: "Grey tiles are where a rule does not apply." Nothing, if none does. */
function gapNote(marks: string, results: readonly Result[], figure: FigureName): string | false {
  const lack = figure.mean ? "it never comes up" : "no approach succeeds";
  const reasons = results
    .filter((result) => !figureIn(result, figure))
    .map(({ applicable }) =>
      !applicable ? "a rule does not apply" : isOfTheFight(figure) ? "there is no fight" : lack,
    );
  return reasons.length > 0 && `${marks} where ${distinct(reasons).join(", or ")}.`;
}

/** A tile for each row, under a caption that says how to read them. `sides` run across and down, at a width. */
export function mapChart(
  study: Study,
  figure: FigureName,
  rows: readonly Tile[],
  sides: (width: number) => readonly [Side, Side],
  { key, ...content }: Omit<Content, "rows" | "view">,
  scale = scaleOf(figure, rows),
): Chart {
  const shades = scale.kind === "change" ? CHANGE_SHADES : shadesOf(figureKeyOf(figure));
  return captioned(study, figure, {
    ...content,
    key: [key, scale.kind === "share" && "In percent.", gapNote("Grey tiles are", study.results, figure)],
    rows,
    view: (width) => tiles(rows, sides(width), scale, shades, width),
  });
}

/**
 * A row for each result, as far as there is room. They run along a swept number if one is worth a curve: `across`, or
 * else the longest. With no curve, a row has the `rest` of its case's name, which its panel does not give.
 */
export function laidOut(study: Study, figure: FigureName, across?: string) {
  const { scenario, results } = study;
  const numeric = axesIn(study).filter(([, all]) => areNumbers(all) && all.length >= LEAST_FOR_A_CURVE);
  const [along] = numeric.find(([path]) => path === across) ?? numeric[0] ?? [];
  const varied = variedIn(study).filter((path) => path !== along);
  // Three sweeps make too long a name for a case, so the first of them gives the panels.
  const inPanels = along ? varied : varied.slice(0, varied.length > 2 ? 1 : 0);
  const wordsAt = ({ at }: Result, paths: readonly string[]): string =>
    capitalised(pointWords(scenario, Object.fromEntries(paths.map((path) => [path, at[path] ?? ""]))));
  const all = results.map((result, place) => ({
    ...rowOf(study, result, figure),
    place,
    panel: wordsAt(result, inPanels),
    at: along ? Number(result.at[along]) : Number.NaN,
    rest: wordsAt(result, varied.slice(inPanels.length)),
  }));
  const filled = new Set(all.flatMap(({ panel, value }) => (value === null ? [] : panel)));
  const shown = along && filled.size > 0 ? all.filter(({ panel }) => filled.has(panel)) : all;
  const first = firstOf(shown, "rest", MOST_LINES, "cases");
  // A panel of named cases is as tall as their list, so fewer of them fit.
  const most = Math.floor((2 * MOST_LINES) / valuesOf(first.rows, "rest").length);
  const { rows, cut } = firstOf(first.rows, "panel", Math.min(most, MOST_PANELS), "panels");
  const empty = shown.length < all.length && "A panel with no figure is left out.";
  const gaps = gapNote(
    "× marks",
    rows.map(({ place }) => results[place] as Result),
    figure,
  );
  return { rows, cut: [empty, first.cut, cut], gaps, axisTitle: along && labelOf(scenario, along) };
}

/** Curves, or else a tile for each rule in each case. */
export function sweepChart(study: Study, figure: FigureName): Chart {
  const { rows, cut, gaps, axisTitle } = laidOut(study, figure);
  const words = { name: `sweep-${figureSlug(figure)}`, ...sweepWords(study, figure) };
  if (!axisTitle) return mapChart(study, figure, rows, () => RULES_ACROSS, { ...words, key: cut });
  return captioned(study, figure, {
    ...words,
    key: [LINES_KEY, gaps, cut],
    ...lines(rows, scaleOf(figure, rows), axisTitle),
  });
}
