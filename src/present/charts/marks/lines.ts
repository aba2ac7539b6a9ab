/** A line for each `name` along the number `at`, with a pale area from `low` to `high`. */
import { sumSimple } from "simple-statistics";
import { areEvenlySpaced } from "../../../analysis/turning-points.js";
import { groupBy } from "../../../collections.js";
import { type Marks, type View, valuesOf } from "../chart.js";
import { textWidth, wrapText } from "../text.js";
import { FONT_SIZE, PAPER } from "../theme.js";
import { type Bar, PALE } from "./bars.js";
import {
  along,
  bandOf,
  inPanels,
  isForPhone,
  numberAxis,
  OWN_COLOUR,
  panelWidth,
  type Scale,
  where,
  withOwnAxes,
} from "./guides.js";

export interface Dot extends Bar {
  readonly at: number;
  readonly value: number | null;
}

export const LINES_KEY = "The figures on the right are where the lines end.";

const LINE_HEIGHT = 14;
const NAME_WIDTH = 100;
/** Marks a row that `misses` a claim's bar. */
const RING = { type: "point", fill: PAPER, size: 26, strokeWidth: 1.5, opacity: 1 };

/** Each line has its last figure and its name at its end, and so needs no legend. */
export function lines(rows: readonly Dot[], scale: Scale, axisTitle: string): Marks {
  return { rows, view: (width) => viewOf(rows, scale, axisTitle, width) };
}

function viewOf(rows: readonly Dot[], scale: Scale, axisTitle: string, width: number): View {
  const panels = [...groupBy(rows, ({ panel }) => panel).values()];
  const abreast = isForPhone(width) || [1, 3].includes(panels.length) ? 1 : 2;
  const nameWidth = abreast === 1 && !isForPhone(width) ? 2 * NAME_WIDTH : NAME_WIDTH;
  const wrapped = (name: string): string[] => wrapText(name, nameWidth, FONT_SIZE).slice(0, 2);
  const sizeOf = (name: string): number => (wrapped(name).length + 1.4) * LINE_HEIGHT;
  const height = Math.max(panels.length > abreast ? 140 : 210, sumSimple(valuesOf(rows, "name").map(sizeOf)));
  const ends = panels.flatMap((own) => endsOf(own, scale, height, sizeOf));
  const texts = ends.flatMap(({ row }) => [row.label, ...wrapped(row.name)]);
  const room = Math.max(...texts.map((text) => textWidth(text, FONT_SIZE))) + 24;
  const plot = Math.floor(panelWidth(width, abreast) - room);

  const gapped = [...new Set(rows.flatMap(({ value, name }) => (value === null ? name : [])))];
  // The marks for a gap stand under the plot, where they cannot be read as a figure.
  const offset = gapped.length > 0 ? 8 + 10 * gapped.length : 0;
  const dy = { expr: "11 + 10 * indexof(gapped, datum.name)" };
  const [x, y] = [
    { field: "at", ...numberAxis(valuesOf(rows, "at"), plot, { offset }) },
    along(scale, height),
  ];
  const own = { x, color: OWN_COLOUR, detail: { field: "name" } };
  const isEven = areEvenlySpaced(valuesOf(rows, "at"));
  const invalid = "break-paths-show-domains";
  const { shade, bounds } = bandOf(scale, "y", y);

  const end = "indexof(endRows, datum.order)";
  const beside = (mark: object, encoding?: object): object =>
    where(`${end} >= 0`, { x: "width", y: { expr: `endTops[${end}]` }, ...mark }, encoding);
  const text = { type: "text", align: "left", fontSize: FONT_SIZE, lineHeight: LINE_HEIGHT, dx: 18 };
  const layer = [
    ...shade,
    ...bounds,
    {
      mark: { type: "area", opacity: PALE / 2, invalid },
      encoding: { ...own, y: { ...y("low"), stack: null }, y2: { field: "high" } },
    },
    // Where two areas overlap, only their edges tell them apart.
    { mark: { type: "line", strokeWidth: 0.7, invalid }, encoding: { ...own, y: y("high") } },
    { mark: { type: "line", strokeWidth: 2.2, invalid }, encoding: { ...own, y: y("value") } },
    // A figure between two gaps has no line to stand on, and a long step of the sweep would pass for many figures.
    where(
      isEven ? "indexof(gapped, datum.name) >= 0" : "true",
      { type: "circle", size: isEven ? 14 : 40, opacity: 1 },
      { ...own, y: y("value") },
    ),
    ...(rows.some(({ misses }) => misses) ? [where("datum.misses", RING, { ...own, y: y("value") })] : []),
    where("!isValid(datum.value)", { type: "text", text: "×", fontSize: 13, y: "height", dy }, own),
    beside({ type: "square", size: 60, opacity: 1, xOffset: 10 }, { color: OWN_COLOUR }),
    beside({ ...text, fontWeight: "bold" }, { text: { field: "label" } }),
    beside({ ...text, dy: LINE_HEIGHT, text: { expr: `endNames[${end}]` } }),
  ];
  const params = {
    axisTitle,
    gapped,
    endRows: ends.map(({ row }) => rows.indexOf(row)),
    endTops: ends.map(({ top }) => top),
    endNames: ends.map(({ row }) => wrapped(row.name)),
  };
  return withOwnAxes(inPanels(rows, { params, width: plot, height, layer }, plot + room, abreast));
}

/** The last row of each line. Its label stands level with it, unless it must make way for another. */
function endsOf(
  rows: readonly Dot[],
  { domain: [least, most] }: Scale,
  height: number,
  sizeOf: (name: string) => number,
): { row: Dot; top: number }[] {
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
    return { row: end, top: Math.round(top) };
  });
}
