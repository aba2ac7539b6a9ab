/** What a chart is, and the look that they all share. Users' text goes into data and parameters only. */
import { sumSimple } from "simple-statistics";
import type { TopLevelSpec } from "vega-lite";
import { printable } from "../words/format.js";
import { BOLD, textWidth, wrapText } from "./text.js";
import { CONFIG, FONT_SIZE } from "./theme.js";

export type Row = Readonly<Record<string, string | number | boolean | null>>;

/** The part of a Vega-Lite specification that draws the rows. Vega-Lite checks it when it is compiled. */
export type View = Readonly<Record<string, unknown>> & { readonly params?: readonly object[] };

export interface Chart {
  /** Tells it from its scenario's other charts, and ends its file name. */
  readonly name: string;
  readonly title: string;
  /** How to read it, and on a line of its own, what it is of. */
  readonly subtitle: string;
  /** What it shows, for someone who cannot see it. */
  readonly alt: string;
  readonly rows: readonly Row[];
  /** The fields of the rows that a reader would want in a table, each with its heading. */
  readonly columns: Readonly<Record<string, string>>;
  /** `width` is that of the whole picture, labels included. */
  view(width: number): View;
}

export const WIDE = 700;
export const NARROW = 350;
const PADDING = 10;

export const isForPhone = (width: number): boolean => width < 500;

export function specOf({ title, subtitle, alt, rows, view }: Chart, width: number = WIDE): TopLevelSpec {
  const inner = width - 2 * PADDING;
  const { params = [], ...drawing } = view(inner);
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: alt,
    params: [
      { name: "heading", value: wrapText(title, inner, CONFIG.title.fontSize * BOLD) },
      { name: "subheading", value: subheadingOf(subtitle, width) },
      ...params,
    ],
    title: { text: { expr: "heading" }, subtitle: { expr: "subheading" } },
    padding: PADDING,
    data: { values: rows },
    ...drawing,
    config: CONFIG,
  };
  return JSON.parse(
    JSON.stringify(spec, (_, value) => (typeof value === "string" ? harmless(value) : value)),
  );
}

/** A subtitle's lines, as the parameter `subheading` holds them. */
export function subheadingOf(subtitle: string, width: number = WIDE): string[] {
  return subtitle
    .split("\n")
    .filter(Boolean)
    .flatMap((line) => wrapText(line, width - 2 * PADDING, CONFIG.title.subtitleFontSize))
    .map(printable);
}

/** Vega keeps values as the keys of plain objects, and loses one named `constructor`. A space does not show. */
function harmless(text: string): string {
  return text in Object.prototype ? `${text} ` : printable(text);
}

/** A channel for text, in the order of a numeric field. Listing the text to sort by would put it into the spec. */
export function inOrder(field: string, order = `${field}Order`): object {
  return { field, type: "nominal", sort: { field: order, op: "min" }, title: null };
}

/** The room that a column of labels needs, and an axis that wraps them to fit it. */
export function labelColumn(
  labels: readonly string[],
  width: number,
  share = 0.4,
): {
  room: number;
  axis: { labelOffset: { expr: string }; [key: string]: unknown };
  params: object[];
  lines: number;
} {
  const most = width * share;
  const wrapped = [...new Set(labels)].map(
    (label) => [label, wrapText(label, most, FONT_SIZE).slice(0, 6)] as const,
  );
  const room = wrapped
    .flatMap(([, lines]) => lines)
    .reduce((widest, line) => Math.max(widest, textWidth(line, FONT_SIZE)), 0);
  // An axis may add a last tick that has no value.
  const lines = "(labelLines[indexof(labelKeys, datum.value)] || '')";
  return {
    room: Math.min(most, room) + 10,
    lines: wrapped.reduce((longest, [, { length }]) => Math.max(longest, length), 1),
    params: [
      { name: "labelKeys", value: wrapped.map(([label]) => label) },
      { name: "labelLines", value: wrapped.map(([, text]) => text) },
    ],
    axis: {
      labelExpr: lines,
      labelOffset: { expr: `-6.5 * (length(${lines}) - 1)` },
      labelLineHeight: 13,
      labelLimit: most + 4,
      labelPadding: 8,
      ticks: false,
      domain: false,
      grid: false,
    },
  };
}

/** A quantitative channel for a rate, from 0 to 100%. */
export function rateChannel(field: string, axis: object | null = {}): object {
  const ticks = axis && { format: "%", values: [0, 0.25, 0.5, 0.75, 1], ...axis };
  return { field, type: "quantitative", scale: { domain: [0, 1] }, axis: ticks, title: null };
}

/** How many legend entries fit side by side. */
export function legendColumns(labels: readonly string[], width: number): number {
  const widths = labels.map((label) => textWidth(label, FONT_SIZE) + 32);
  if (sumSimple(widths) <= width) return labels.length;
  return Math.max(1, Math.floor(width / Math.max(...widths)));
}

/** An axis or legend label for a change: "+20", "−20", and plain "0". */
export function signedLabel(factor: number): string {
  return `datum.value === 0 ? '0' : format(${factor} * datum.value, '+~r')`;
}

const AXIS_ROOM = 44;
export const PANEL_GAP = 22;

/** The width of each plot, where some stand side by side and share the axis on their left. */
export function plotWidth(width: number, across: number): number {
  return Math.floor((width - AXIS_ROOM - PANEL_GAP * (across - 1)) / across) - 8;
}
