/** Two sweeps as a heat map for each rule, and as a map of the difference between rules. */

import { difference, isBeyondChance } from "../../analysis/difference.js";
import { isSampled } from "../../analysis/interval.js";
import { type FigureName, figureIn } from "../../analysis/named-figure.js";
import type { Result, Study } from "../../analysis/results.js";
import { labelOf, nameWords } from "../words/describe.js";
import { signedAmount, signedPoints } from "../words/format.js";
import { ruleWords } from "../words/names.js";
import type { Chart } from "./chart.js";
import { roomOnTiles, type Side, type Tile } from "./marks/tiles.js";
import { areNumbers, axesIn, figureSlug, mapChart, rowOf, shortText, sweepWords, tileOf } from "./sweeps.js";

/** A larger map is drawn at every second value, or every third, and so on. */
const MOST_VALUES = 45;

export function heatMap(study: Study, figure: FigureName): Chart {
  const { rows, sides, cut } = gridOf(study, (result) => rowOf(study, result, figure));
  return mapChart(study, figure, rows, sides, {
    ...sweepWords(study, figure),
    name: `map-${figureSlug(figure)}`,
    key: cut,
  });
}

/** Each of the other rules, less the first. Nothing, where no two have a figure at one point. */
export function differenceMap(study: Study, figure: FigureName): Chart[] {
  const { scenario, results } = study;
  const base = results[0]?.rule ?? "";
  const others = results.filter(({ rule }) => rule !== base);
  if (others.length === 0) return [];
  const bases = new Map(
    results.filter(({ rule }) => rule === base).map((one) => [one.at, figureIn(one, figure)]),
  );
  const changeAt = (result: Result): Tile => {
    const [own, other] = [figureIn(result, figure), bases.get(result.at)];
    if (!own || !other) return tileOf(undefined, figure);
    const change = difference(own, other);
    const { p } = change;
    if (isSampled(change) && !isBeyondChance(change))
      return { value: 0, cell: "?", label: "too close to call" };
    return figure.mean
      ? { value: p, cell: `${p >= 0.05 ? "+" : ""}${shortText(p)}`, label: signedAmount(p) }
      : { value: 100 * p, cell: signedPoints(p, 0), label: signedPoints(p) };
  };
  const { rows, sides, cut } = gridOf({ scenario, results: others }, (result) => ({
    ...rowOf(study, result, figure),
    ...changeAt(result),
  }));
  if (rows.every(({ value }) => value === null)) return [];
  const reach = Math.max(1, ...rows.map(({ value }) => Math.abs(value ?? 0)));
  const { title, columns } = sweepWords(study, figure);
  const shows = `Each rule's figure, less that of ${ruleWords(scenario, base)}${figure.mean ? "" : ", in percentage points"}`;
  const content = {
    name: `difference-${figureSlug(figure)}`,
    title: `${title}: the difference from ${ruleWords(scenario, base)}`,
    key: [
      `${shows}.`,
      rows.some(({ cell }) => cell === "?") && "A ? is too close for this sample to call.",
      cut,
    ],
    shows,
    columns: { ...columns, label: "Difference" },
  };
  return [mapChart(study, figure, rows, sides, content, { kind: "change", domain: [-reach, reach] })];
}

/** The results' tiles in order, with a panel for each rule. */
function gridOf(study: Study, tileFor: (result: Result) => Tile & { name: string }) {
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
      const tile = tileFor(result);
      return { ...tile, panel: tile.name, long: long.nameOf(result), short: short.nameOf(result) };
    });
  // Numbers run across, if every tile then has room for its figure. Names run down, and so does a phone's long side.
  const sides = (width: number): [Side, Side] => {
    const needed = Math.min(1, roomOnTiles(rows, [short, long], width));
    return long.isNumeric && roomOnTiles(rows, [long, short], width) >= needed
      ? [long, short]
      : [short, long];
  };
  return { rows, sides, cut: rows.length < results.length && "To fit, not every swept value is drawn." };
}
