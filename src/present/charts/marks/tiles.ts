/** A heat map: a tile for each row, shaded by its `value`, with its figure on it. */
import { type Estimate, isSampled } from "../../../analysis/interval.js";
import { type Row, type View, valuesOf } from "../chart.js";
import { textWidth, wrapText } from "../text.js";
import { NO_FIGURE, ON_DARK, ON_LIGHT, PAPER } from "../theme.js";
import { inOrder, inPanels, labelColumn, panelWidth, type Scale, where, withOwnAxes } from "./guides.js";

export interface Tile extends Row {
  readonly value: number | null;
  /** The figure in short, with no percent sign. */
  readonly cell: string;
}

/** A field of the rows that runs along one side. */
export interface Side {
  readonly field: string;
  readonly title?: string;
}

const HEADING_SIZE = 11;
const CELL_SIZE = 10;
const WIDEST_TILE = 110;
/** A tile has room for "100%" in larger type. */
const ROOMY_TILE = 42;
/** The part of the scale from which figures are white. Two that both read "70%" then look alike. */
const DARK_FROM = 0.695;

/** Whole percent, with room for a tile: it is "0" or "100" only where that is exact. */
export function cellText(rate: Estimate): string {
  const size = 100 * rate.p;
  if (size === 0 || size === 100) return `${isSampled(rate) ? "≈" : ""}${size}`;
  // A small sample cannot show that a rate is within a point of either.
  if (rate.high - rate.low > 0.01 && (size < 1 || size > 99)) return `≈${Math.round(size)}`;
  return size < 1 ? "<1" : size > 99 ? ">99" : String(Math.round(size));
}

const namesOn = (rows: readonly Tile[], { field }: Side): string[] => valuesOf(rows, field).map(String);

/** The width of a tile, over that which its figure needs. */
export function roomOnTiles(
  rows: readonly Tile[],
  [across, down]: readonly [Side, Side],
  width: number,
): number {
  const { room } = labelColumn(namesOn(rows, down), 0.3 * width);
  const widest = Math.max(...valuesOf(rows, "cell").map((cell) => textWidth(cell, CELL_SIZE) + 3));
  return Math.floor((width - room - (down.title ? 24 : 4)) / namesOn(rows, across).length) / widest;
}

/** `shades` are spread evenly over the scale. Unless it is of changes, the last is dark. */
export function tiles(
  rows: readonly Tile[],
  [across, down]: readonly [Side, Side],
  { kind, domain: [least, most] }: Scale,
  shades: readonly string[],
  width: number,
): View {
  const { room, height, axis, params } = labelColumn(namesOn(rows, down), 0.3 * width);
  const headings = namesOn(rows, across);
  const words = headings.flatMap((heading) => wrapText(heading, 1, HEADING_SIZE));
  const longestWord = Math.max(...words.map((word) => textWidth(word, HEADING_SIZE) + 4));
  const stepWith = (abreast: number): number =>
    Math.floor(panelWidth(width, abreast, room + (down.title ? 24 : 4)) / headings.length);
  const { length: panels } = valuesOf(rows, "panel");
  const abreast =
    [3, 2].find((count) => panels % count === 0 && stepWith(count) >= Math.max(ROOMY_TILE, longestWord)) ?? 1;
  const step = Math.min(Math.max(WIDEST_TILE, longestWord), stepWith(abreast));

  const wrapped = headings.map((heading) => wrapText(heading, step - 4, HEADING_SIZE));
  const tallest = Math.max(...wrapped.map(({ length }) => length));
  const areNumbers = headings.every((heading) => /^[−\d.]+$/.test(heading));
  const labels =
    areNumbers || (step >= longestWord && tallest <= 4)
      ? {
          labelExpr: "headingLines[indexof(headings, datum.value)] || ''",
          ...{ labelAngle: 0, labelBaseline: "bottom", labelOverlap: areNumbers, labelSeparation: 3 },
          ...{ labelLineHeight: 12, labelPadding: 12 * tallest - 8 },
        }
      : { labelAngle: -90, labelAlign: "left", labelBaseline: "middle", labelLimit: 150 };
  const titleOf = ({ title }: Side, place: number): object | null =>
    title ? { expr: `sides[${place}]` } : null;
  const top = { orient: "top", ticks: false, domain: false, labelFontSize: HEADING_SIZE, ...labels };

  // All figures or none: a map of only its short ones would mislead. With none, it needs a legend.
  const hasFigures = roomOnTiles(rows, [across, down], width) >= 1;
  const legend = hasFigures ? null : { gradientThickness: 10, ...(kind === "share" && { format: "%" }) };
  const stop = (share: number): number => least + share * (most - least);
  const domain = shades.map((_, place) => stop(place / (shades.length - 1)));
  const scale = { domain, range: shades, interpolate: "lab" };
  const tile = { type: "rect", stroke: PAPER, strokeWidth: step < ROOMY_TILE ? 0.5 : 2 };
  const unit = kind === "share" && step >= ROOMY_TILE ? "%" : "";
  const figure = {
    type: "text",
    text: { expr: `datum.cell + (isValid(datum.value) ? '${unit}' : '')` },
    fontSize: step < ROOMY_TILE ? CELL_SIZE : 12,
    color:
      kind === "change"
        ? ON_LIGHT
        : { expr: `datum.value >= ${stop(DARK_FROM)} ? '${ON_DARK}' : '${ON_LIGHT}'` },
  };
  const color = { field: "value", type: "quantitative", scale, legend, title: null };
  // Blank lines above a short heading stand it on the tiles.
  const headingLines = wrapped.map((own) => [...Array(tallest - own.length).fill("\u200b"), ...own]);
  const panel = {
    params: { ...params, sides: [across.title, down.title], headings, headingLines },
    width: { step },
    height: { step: Math.max(namesOn(rows, down).length > 12 ? 19 : 26, height) },
    encoding: {
      x: { ...inOrder(across.field), axis: { ...top, title: titleOf(across, 0) } },
      y: { ...inOrder(down.field), axis: { ...axis, title: titleOf(down, 1) } },
    },
    layer: [
      where("!isValid(datum.value)", { ...tile, color: NO_FIGURE }),
      where("isValid(datum.value)", tile, { color }),
      where(String(hasFigures), figure),
    ],
  };
  return withOwnAxes(inPanels(rows, panel, step * headings.length, abreast));
}
