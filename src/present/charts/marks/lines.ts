/** A line for each `name` along the number `at`, with a pale area from `low` to `high`. */
import { sumSimple } from "simple-statistics";
import { groupBy } from "../../../collections.js";
import { type Marks, type View, valuesOf } from "../chart.js";
import { textWidth, wrapText } from "../text.js";
import { FONT_SIZE } from "../theme.js";
import { type Bar, PALE } from "./bars.js";
import {
  along,
  bandOf,
  inPanels,
  isForPhone,
  legendColumns,
  numberAxis,
  OWN_COLOUR,
  PANEL_GAP,
  panelWidth,
  type Scale,
  where,
} from "./guides.js";

export interface Dot extends Bar {
  readonly shape: string;
  readonly at: number;
  readonly value: number | null;
}

const LINE_HEIGHT = 14;
const NAME_WIDTH = 100;

function lineLayers(scale: Scale, x: object, y: (field: string) => object, color: object): object[] {
  const own = { x, color, detail: { field: "name" } };
  const invalid = "break-paths-show-domains";
  const { shade, bounds } = bandOf(scale, "y", y);
  return [
    ...shade,
    ...bounds,
    {
      mark: { type: "area", opacity: PALE / 2, invalid },
      encoding: { ...own, y: { ...y("low"), stack: null }, y2: { field: "high" } },
    },
    // Where two areas overlap, only their edges tell them apart.
    { mark: { type: "line", strokeWidth: 0.7, invalid }, encoding: { ...own, y: y("high") } },
    { mark: { type: "line", strokeWidth: 2.2, invalid }, encoding: { ...own, y: y("value") } },
  ];
}

/** With points and a legend, in any number of panels. */
export function curves(rows: readonly Dot[], scale: Scale, axisTitle: string): Marks {
  return { rows, view: (width) => withLegend(rows, scale, axisTitle, width) };
}

function withLegend(rows: readonly Dot[], scale: Scale, axisTitle: string, width: number): View {
  const [{ length: panels }, names, numbers] = [
    valuesOf(rows, "panel"),
    valuesOf(rows, "name"),
    valuesOf(rows, "at"),
  ];
  const abreast = isForPhone(width) ? 1 : Math.min(panels, panels % 3 !== 0 && panels % 2 === 0 ? 2 : 3);
  const [plot, height] = [panelWidth(width, abreast) - 8, panels === 1 ? 240 : 160];
  // The legend also holds a name that has no point at all.
  const [color = {}, shape] = (["colour", "shape"] as const).map((look) => ({
    field: "name",
    type: "nominal",
    title: null,
    scale: {
      domain: { expr: "names" },
      range: names.map((own) => rows.find(({ name }) => name === own)?.[look]),
    },
    legend: { columns: legendColumns(names, width), symbolOpacity: 1, symbolSize: 90 },
  }));
  const gapped = [...new Set(rows.flatMap(({ value, name }) => (value === null ? name : [])))];
  // The marks for a gap stand under the plot, where they cannot be read as a figure.
  const offset = gapped.length > 0 ? 8 + 10 * gapped.length : 0;
  const dy = { expr: "11 + 10 * indexof(gapped, datum.name)" };
  const [x, y] = [{ field: "at", ...numberAxis(numbers, plot, { offset }) }, along(scale, height)];
  const point = {
    type: "point",
    filled: true,
    opacity: 1,
    size: Math.min(70, (plot / numbers.length) ** 2 / 4),
  };
  const layer = [
    ...lineLayers(scale, x, y, color),
    where("isValid(datum.value)", point, { x, y: y("value"), color, shape }),
    where("!isValid(datum.value)", { type: "text", text: "×", fontSize: 13, y: "height", dy }, { x, color }),
  ];
  const params = { names, axisTitle, gapped };
  return inPanels(rows, { params, width: plot, height, layer }, plot + PANEL_GAP, abreast);
}

/** With each line's last figure and its name at its end, in a few panels. */
export function labelledLines(rows: readonly Dot[], scale: Scale, axisTitle: string): Marks {
  return { rows, view: (width) => withLabels(rows, scale, axisTitle, width) };
}

function withLabels(rows: readonly Dot[], scale: Scale, axisTitle: string, width: number): View {
  const panels = [...groupBy(rows, ({ panel }) => panel).values()];
  const abreast = isForPhone(width) || panels.length > 2 ? 1 : panels.length;
  const nameWidth = abreast === 1 && !isForPhone(width) ? 2 * NAME_WIDTH : NAME_WIDTH;
  const wrapped = (name: string): string[] => wrapText(name, nameWidth, FONT_SIZE).slice(0, 2);
  const sizeOf = (name: string): number => (wrapped(name).length + 1.4) * LINE_HEIGHT;
  const height = Math.max(panels.length > abreast ? 140 : 210, sumSimple(valuesOf(rows, "name").map(sizeOf)));
  const ends = panels.flatMap((own) => endsOf(own, scale, height, sizeOf));
  const texts = ends.flatMap(({ end }) => [end.label, ...wrapped(end.name)]);
  const room = Math.max(...texts.map((text) => textWidth(text, FONT_SIZE))) + 24;
  const plot = Math.floor(panelWidth(width, abreast) - room);

  const own = "indexof(endRows, datum.order)";
  const beside = (mark: object, encoding?: object): object =>
    where(`${own} >= 0`, { x: "width", y: { expr: `endTops[${own}]` }, ...mark }, encoding);
  const text = { type: "text", align: "left", fontSize: FONT_SIZE, lineHeight: LINE_HEIGHT, dx: 18 };
  const x = { field: "at", ...numberAxis(valuesOf(rows, "at"), plot) };
  const layer = [
    ...lineLayers(scale, x, along(scale, height), OWN_COLOUR),
    beside({ type: "square", size: 60, opacity: 1, xOffset: 10 }, { color: OWN_COLOUR }),
    beside({ ...text, fontWeight: "bold" }, { text: { field: "label" } }),
    beside({ ...text, dy: LINE_HEIGHT, text: { expr: `endNames[${own}]` } }),
  ];
  const params = {
    axisTitle,
    endRows: ends.map(({ end }) => rows.indexOf(end)),
    endTops: ends.map(({ top }) => top),
    endNames: ends.map(({ end }) => wrapped(end.name)),
  };
  return inPanels(rows, { params, width: plot, height, layer }, plot + room, abreast);
}

/** The last row of each line. Its label stands level with it, unless it must make way for another. */
function endsOf(
  rows: readonly Dot[],
  { domain: [least, most] }: Scale,
  height: number,
  sizeOf: (name: string) => number,
): { end: Dot; top: number }[] {
  const ends = [...groupBy(rows, ({ name }) => name).values()]
    .map((line) => line.reduce((a, b) => (b.at > a.at ? b : a)))
    .sort((a, b) => (b.value ?? least) - (a.value ?? least));
  let free = 0;
  let below = sumSimple(ends.map(({ name }) => sizeOf(name)));
  return ends.map((end) => {
    const level = (height * (most - (end.value ?? least))) / (most - least);
    const top = Math.min(Math.max(level, free), height + 1.5 * LINE_HEIGHT - below);
    free = top + sizeOf(end.name);
    below -= sizeOf(end.name);
    return { end, top: Math.round(top) };
  });
}
