/** What a chart is, and its Vega-Lite specification. Users' text goes into data and parameters only. */
import type { TopLevelSpec } from "vega-lite";
import { printable } from "../words/format.js";
import { BOLD, wrapText } from "./text.js";
import { CONFIG, FONT_SIZE, SMALL_PRINT } from "./theme.js";

/** Names and panels are drawn in the order in which the rows first have them. */
export type Row = Readonly<Record<string, string | number | boolean | null>>;

/** The part of a Vega-Lite specification that draws the rows, with its parameters by name. */
export type View = Readonly<Record<string, unknown>> & { readonly params?: object };

export interface Chart {
  /** Tells it from its scenario's other charts, and ends its file name. */
  readonly name: string;
  readonly title: string;
  /** The game, who, against whom, and under which conditions. */
  readonly subtitle: string;
  /** Paragraphs under the marks: how to read them, how the figures were got, and the caveats. */
  readonly notes: readonly string[];
  /** What it shows, for someone who cannot see it. */
  readonly alt: string;
  readonly rows: readonly Row[];
  /** The fields of the rows that a reader would want in a table, each with its heading. */
  readonly columns: Readonly<Record<string, string>>;
  /** `width` is that of the whole picture, labels included. */
  view(width: number): View;
}

/** What a mark gives a chart. */
export type Marks = Pick<Chart, "rows" | "view">;

export const WIDE = 700;
export const NARROW = 350;
const PADDING = 10;

export function specOf(chart: Chart, width: number = WIDE): TopLevelSpec {
  const inner = width - 2 * PADDING;
  const { params, ...drawing } = chart.view(inner);
  const values = {
    heading: wrapText(chart.title, inner, CONFIG.title.fontSize * BOLD),
    subheading: wrapText(chart.subtitle, inner, FONT_SIZE),
    notes: chart.notes.flatMap((note) => wrapText(note, inner, SMALL_PRINT.fontSize)),
    ...params,
  };
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: chart.alt,
    params: Object.entries(values).map(([name, value]) => ({ name, value })),
    title: { text: { expr: "heading" }, subtitle: { expr: "subheading" } },
    padding: PADDING,
    data: { values: chart.rows.map((row, order) => ({ ...row, order })) },
    // A view has one title, so the notes are that of an inner view.
    vconcat: [{ ...drawing, title: { text: { expr: "notes" }, ...SMALL_PRINT } }],
    config: CONFIG,
  };
  return JSON.parse(
    JSON.stringify(spec, (_, value) => (typeof value === "string" ? safeForVega(value) : value)),
  );
}

/** Vega keeps values as the keys of plain objects, and loses one named `constructor`. A space does not show. */
function safeForVega(text: string): string {
  return text in Object.prototype ? `${text} ` : printable(text);
}

export function valuesOf<R, Field extends keyof R>(rows: readonly R[], field: Field): R[Field][] {
  return [...new Set(rows.map((row) => row[field]))];
}

/** The rows with the first few values of a field, and a note if there were more. */
export function firstOf<R>(
  rows: readonly R[],
  field: keyof R,
  most: number,
  plural: string,
): { rows: R[]; cut?: string } {
  const all = valuesOf(rows, field);
  const kept = new Set(all.slice(0, most));
  return {
    rows: rows.filter((row) => kept.has(row[field])),
    cut: all.length > most ? `Only the first ${most} of ${all.length} ${plural} are drawn.` : undefined,
  };
}
