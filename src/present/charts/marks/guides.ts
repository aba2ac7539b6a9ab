/** What all marks share: scales, axes, legends and panels. */
import { extent } from "simple-statistics";
import type { FigureName } from "../../../analysis/named-figure.js";
import { type Row, type View, valuesOf } from "../chart.js";
import { textWidth, wrapText } from "../text.js";
import { BAND, FAINT, FONT_SIZE } from "../theme.js";

export const AXIS_ROOM = 44;
const PANEL_GAP = 18;
export const OWN_COLOUR = { field: "colour", type: "nominal", scale: null };
export const DASHED = { type: "rule", color: FAINT, strokeDash: [4, 3], strokeWidth: 1.2 };

export const isForPhone = (width: number): boolean => width < 500;

/** How a figure is laid along an axis. `min` and `max` are the bounds that a claim sets on it. */
export interface Scale {
  readonly kind: "share" | "mean" | "change";
  readonly domain: readonly [number, number];
  readonly min?: number;
  readonly max?: number;
}

export const SHARES: Scale = { kind: "share", domain: [0, 1] };

/** From 0 to 100% for a share. Any other scale takes in 0, the bounds, and every row's `low` and `high`. */
export function scaleOf(
  of: FigureName | "change",
  rows: readonly Row[],
  { min, max }: Pick<Scale, "min" | "max"> = {},
): Scale {
  const kind = of === "change" ? of : of.mean ? "mean" : "share";
  if (kind === "share") return { ...SHARES, min, max };
  const values = [0, min ?? 0, max ?? 0, ...rows.flatMap(({ low, high }) => [Number(low), Number(high)])];
  const [least, most] = extent(values.filter(Number.isFinite));
  const withRoom = (end: number): number => Number((1.06 * end).toPrecision(2));
  return { kind, domain: [withRoom(least), least === most ? 1 : withRoom(most)], min, max };
}

/** A channel for a field that holds the figure, on an axis of this length. */
export function along({ kind, domain }: Scale, length: number, grid = true): (field: string) => object {
  const axis = {
    share: { format: "%", values: length < 140 ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1] },
    mean: { tickCount: length / 50 },
    change: { tickCount: length / 40, labelExpr: "datum.value === 0 ? '0' : format(datum.value, '+~r')" },
  }[kind];
  const scale = { domain, nice: false };
  return (field) => ({ field, type: "quantitative", title: null, scale, axis: { ...axis, grid } });
}

/** A channel for a swept number. Its title is the parameter `axisTitle`. */
export function numberAxis(values: readonly number[], length: number, more: object = {}): object {
  return {
    type: "quantitative",
    scale: { domain: extent([...values]), nice: false, zero: false, padding: 6 },
    axis: {
      title: { expr: "axisTitle" },
      grid: false,
      tickCount: length / 45,
      labelSeparation: 6,
      ...(values.every(Number.isInteger) && { tickMinStep: 1, format: "d" }),
      ...more,
    },
  };
}

/** A channel for text, in the order of the rows. Listing the text to sort by would put it into the spec. */
export function inOrder(field: string): object {
  return { field, type: "nominal", sort: { field: "order", op: "min" }, title: null };
}

/** A layer of only the rows for which an expression is true. */
export function where(filter: string, mark: object, encoding: object = {}): object {
  return { transform: [{ filter }], mark, encoding };
}

/** The band that a claim asks for: its shading, and a dashed line at each bound. */
export function bandOf(
  { domain, min, max }: Scale,
  axis: "x" | "y",
  channel: (field: string) => object,
): { shade: object[]; bounds: object[] } {
  const ends = [min, max].filter((end) => end !== undefined);
  const shade = {
    data: { values: [{ from: min ?? domain[0], to: max ?? domain[1] }] },
    mark: { type: "rect", color: BAND },
    encoding: { [axis]: channel("from"), [`${axis}2`]: { field: "to" } },
  };
  return {
    shade: ends.length > 0 ? [shade] : [],
    bounds: ends.map((end) => ({
      data: { values: [{ end }] },
      mark: DASHED,
      encoding: { [axis]: channel("end") },
    })),
  };
}

/** An axis that wraps its labels to fit in `most` pixels, and raises them by `lift`. `height` is that of the tallest. */
export function labelColumn(labels: readonly string[], most: number, lift = 0) {
  const wrapped = labels.map((label) => wrapText(label, most, FONT_SIZE).slice(0, 6));
  // An axis may add a last tick that has no value.
  const lines = "(labelLines[indexof(labelKeys, datum.value)] || '')";
  return {
    room: Math.min(most, Math.max(0, ...wrapped.flat().map((line) => textWidth(line, FONT_SIZE)))) + 10,
    height: 13 * Math.max(1, ...wrapped.map(({ length }) => length)) + 6,
    params: { labelKeys: labels, labelLines: wrapped },
    axis: {
      labelExpr: lines,
      labelOffset: { expr: `-6.5 * (length(${lines}) - 1) - ${lift}` },
      labelLineHeight: 13,
      labelLimit: most + 4,
      labelPadding: 8,
      ticks: false,
      domain: false,
      grid: false,
    },
  };
}

/** The view once for each `panel` of the rows, so many abreast. Where no row names a panel, it stands alone. */
export function inPanels(rows: readonly Row[], { params, ...spec }: View, width: number, abreast = 1): View {
  if (!valuesOf(rows, "panel").some(Boolean)) return { params, ...spec };
  const facet = { ...inOrder("panel"), header: { labelLimit: width } };
  return { params, facet, columns: abreast, spacing: { row: 12, column: PANEL_GAP }, spec };
}

/** Panels share one axis across, which may be a screen away. This gives each its own. */
export function withOwnAxes(view: View): View {
  return "facet" in view ? { ...view, resolve: { axis: { x: "independent" } } } : view;
}

/** The width of each panel, where some stand abreast and have an axis on their left. */
export function panelWidth(width: number, abreast: number, axisRoom = AXIS_ROOM): number {
  return Math.floor((width - axisRoom - PANEL_GAP * (abreast - 1)) / abreast);
}
