/** Every case of a sweep: as curves along a number, or as a heat map. */
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, isOfTheFight } from "../../analysis/named-figure.js";
import { axesOf, without } from "../../analysis/points.js";
import type { Result, Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Shown } from "../../scenario/types.js";
import { capitalised, listed } from "../../words.js";
import { labelOf, nameWords, pointWords } from "../words/describe.js";
import { amount, gridRateText } from "../words/format.js";
import { distinct } from "../words/lists.js";
import { amountWords } from "../words/rounding.js";
import { type Content, captioned, figureKeyOf, figureTitle } from "./caption.js";
import { type Chart, firstOf } from "./chart.js";
import { lookOf, shadesOf } from "./looks.js";
import type { Bar } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { LINES_KEY, lines } from "./marks/lines.js";
import { cellText, roomOnTiles, type Side, type Tile, tiles } from "./marks/tiles.js";

const MOST_PANELS = 24;
export const MOST_LINES = 60;
/** A larger map is drawn at every second value, or every third, and so on. */
const MOST_VALUES = 45;
const LEAST_FOR_A_CURVE = 4;

export function figureSlug({ rate, mean, givenUnnoticed }: FigureName): string {
  return `${rate ?? `mean-${mean?.name}`}${givenUnnoticed ? "-unnoticed" : ""}`;
}

/** Each swept path with its values, the longest first. */
function axesIn({ results }: Study): [path: string, values: Shown[]][] {
  return Object.entries(axesOf(results.map(({ at }) => at))).sort(([, a], [, b]) => b.length - a.length);
}

const areNumbers = (values: readonly Shown[]): boolean => values.every((value) => typeof value === "number");

/** What every chart of a sweep says of itself. */
function wordsFor(
  { scenario, results }: Study,
  figure: FigureName,
): Pick<Content, "title" | "shows" | "columns"> {
  const varied = Object.entries(axesOf(results.map(({ at }) => at))).filter(([, { length }]) => length > 1);
  const by = listed(varied.map(([path]) => labelOf(scenario, path)));
  const spans = [...groupBy(results, ({ rule }) => rule)].map(([rule, own]) => {
    const found = own.flatMap((result) => figureIn(result, figure) ?? []);
    return `${lookOf(scenario, rule).name}: ${amountWords(figure, found) || "does not apply"}`;
  });
  return {
    title: `${figureTitle({ scenario, results }, figure)}${by && `, by ${by}`}`,
    shows: spans.join("; "),
    columns: { point: "Case", name: "Rule", label: figure.mean ? "On average" : "How often" },
  };
}

export function tileOf(
  found: Estimate | undefined,
  { mean }: FigureName,
): Tile & Pick<Bar, "low" | "high" | "label"> {
  if (!found) return { value: null, low: null, high: null, cell: "n/a", label: "n/a" };
  const { p, low, high } = found;
  const short = p !== 0 && Math.abs(p) < 0.05 ? "≈0" : amount(p, Math.abs(p) < 10 ? 1 : 0);
  return {
    value: p,
    low,
    high,
    cell: mean ? short : cellText(found),
    label: mean ? amount(p) : gridRateText(found),
  };
}

function rowOf({ scenario }: Study, result: Result, figure: FigureName) {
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
): Chart {
  const [scale, shades] = [scaleOf(figure, rows), shadesOf(figureKeyOf(figure))];
  return captioned(study, figure, {
    ...content,
    key: [!figure.mean && "In percent.", gapNote("Grey tiles are", study.results, figure), key],
    rows,
    view: (width) => tiles(rows, sides(width), scale, shades, width),
  });
}

/** Curves along the longest swept number, if there is one worth a curve; else a tile for each rule in each case. */
export function sweepChart(study: Study, figure: FigureName): Chart {
  const { scenario, results } = study;
  const words = { name: `sweep-${figureSlug(figure)}`, ...wordsFor(study, figure) };
  const [along] = axesIn(study).find(([, all]) => areNumbers(all) && all.length >= LEAST_FOR_A_CURVE) ?? [];
  if (along === undefined) {
    const all = results.map((result) => rowOf(study, result, figure));
    const { rows, cut } = firstOf(all, "point", MOST_LINES, "cases");
    return mapChart(study, figure, rows, () => [{ field: "name" }, { field: "point" }], {
      ...words,
      key: cut,
    });
  }
  const all = results.map((result) => ({ result, panel: pointWords(scenario, without(result.at, along)) }));
  const { rows: drawn, cut } = firstOf(all, "panel", MOST_PANELS, "panels");
  const rows = drawn.map(({ result, panel }) => ({
    ...rowOf(study, result, figure),
    panel,
    at: Number(result.at[along]),
  }));
  return captioned(study, figure, {
    ...words,
    key: [LINES_KEY, gapNote("× marks", results, figure), cut],
    ...lines(rows, scaleOf(figure, rows), labelOf(scenario, along)),
  });
}

/** Two sweeps, with a panel for each rule. */
export function heatMap(study: Study, figure: FigureName): Chart {
  const { scenario, results } = study;
  const axes = axesIn(study).map(([path, all], place) => {
    const isNumeric = areNumbers(all);
    const sorted = isNumeric ? all.toSorted((a, b) => Number(a) - Number(b)) : all;
    const values = sorted.filter((_, index) => index % Math.ceil(all.length / MOST_VALUES) === 0);
    const placeOf = ({ at }: Result): number => values.indexOf(at[path] ?? "");
    const nameOf = ({ at }: Result): string => nameWords(scenario, path, at[path] ?? "");
    return { field: place ? "short" : "long", title: labelOf(scenario, path), isNumeric, placeOf, nameOf };
  });
  const [long, short] = axes as [(typeof axes)[number], (typeof axes)[number]];
  const rows = results
    .filter((result) => axes.every(({ placeOf }) => placeOf(result) >= 0))
    .sort((a, b) => long.placeOf(a) - long.placeOf(b) || short.placeOf(a) - short.placeOf(b))
    .map((result) => {
      const row = rowOf(study, result, figure);
      return { ...row, panel: row.name, long: long.nameOf(result), short: short.nameOf(result) };
    });
  // Numbers run across, if every tile then has room for its figure. Names run down, and so does a phone's long side.
  const sides = (width: number): [Side, Side] => {
    const needed = Math.min(1, roomOnTiles(rows, [short, long], width));
    return long.isNumeric && roomOnTiles(rows, [long, short], width) >= needed
      ? [long, short]
      : [short, long];
  };
  return mapChart(study, figure, rows, sides, {
    name: `map-${figureSlug(figure)}`,
    ...wordsFor(study, figure),
    key: rows.length < results.length && "To fit, not every swept value is drawn.",
  });
}
