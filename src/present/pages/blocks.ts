/** What a page or a command's output is made of. Text here is always plain: each renderer escapes it. */
import type { Verdict } from "../../analysis/judge.js";
import { groupBy } from "../../collections.js";
import type { Chart } from "../charts/chart.js";
import { allOf, phrases, type Some } from "../words/lists.js";

export type Inline =
  | string
  | { readonly strong: string }
  | { readonly code: string }
  | { readonly link: string; readonly to: string; readonly inMarkdown?: string }
  | { readonly verdict: Verdict };
export type Text = string | readonly Inline[];

export interface Table {
  readonly head: readonly string[];
  /** A row of one cell is a heading for the rows under it. */
  readonly rows: readonly (readonly Text[])[];
  /** How many columns on the left hold words. The rest hold figures, and are set to the right. */
  readonly wordColumns: number;
}

/** A list that a web page sets in its own way. */
type ListRole = "verdicts" | "claims";

type Level = 1 | 2 | 3 | 4;

export type Block =
  | { readonly kind: "heading"; readonly level: Level; readonly text: string; readonly id?: string }
  | { readonly kind: "paragraph"; readonly text: Text; readonly aside?: boolean }
  | { readonly kind: "list"; readonly items: readonly Text[]; readonly role?: ListRole }
  | { readonly kind: "table"; readonly table: Table }
  | { readonly kind: "code"; readonly text: string }
  | { readonly kind: "chart"; readonly chart: Chart }
  | { readonly kind: "details"; readonly summary: string; readonly blocks: readonly Block[] }
  /** For what Markdown has no use for, such as a link to the playground. */
  | { readonly kind: "web only"; readonly blocks: readonly Block[] };

export const heading = (level: Level, text: string, id?: string): Block => ({
  kind: "heading",
  level,
  text,
  id,
});
export const paragraph = (...text: Inline[]): Block => ({ kind: "paragraph", text });
/** Small print: a caveat, or how to read a figure. */
export const aside = (...text: Inline[]): Block => ({ kind: "paragraph", text, aside: true });
export const asides = (...notes: Some<string>[]): Block[] => phrases(notes).map((note) => aside(note));
export const code = (text: string): Block => ({ kind: "code", text });
export const details = (summary: string, blocks: readonly Block[]): Block => ({
  kind: "details",
  summary,
  blocks,
});
export const webOnly = (...blocks: Block[]): Block => ({ kind: "web only", blocks });
export const figure = (chart: Chart): Block => ({ kind: "chart", chart });
export const table = (content: Table): Block => ({ kind: "table", table: content });

/** Those that there are. A string is a paragraph. */
export function blocksOf(...content: Some<Block | string>[]): Block[] {
  return allOf<Block | string>(content).map((part) => (typeof part === "string" ? paragraph(part) : part));
}

/** No block at all for no items. */
export function list(all: readonly (Text | false | undefined)[], role?: ListRole): Block[] {
  const items = all.filter((item): item is Text => Boolean(item));
  return items.length > 0 ? [{ kind: "list", items, role }] : [];
}

/** No heading over nothing. */
export function titled(level: Level, title: string, ...content: Some<Block | string>[]): Block[] {
  const blocks = blocksOf(content);
  return blocks.length > 0 ? [heading(level, title), ...blocks] : [];
}

/** No block at all for nothing to fold. */
export function folded(summary: string, ...content: Some<Block | string>[]): Block[] {
  const blocks = blocksOf(content);
  return blocks.length > 0 ? [details(summary, blocks)] : [];
}

export type Column<T> = readonly [head: string, cell: (item: T) => Text];
type Columns<T> = readonly (Column<T> | false | undefined | "")[];

/** A row for each item, with the columns of words and then those of figures. `titleOf` sets rows under headings. */
export function tableOf<T>(
  items: readonly T[],
  words: Columns<T>,
  figures: Columns<T> = [],
  titleOf: (item: T) => string = () => "",
): Table {
  const columns = [...words, ...figures].filter((column) => typeof column === "object");
  const rows = [...groupBy(items, titleOf)].flatMap(([title, own]) => [
    ...(title ? [[title]] : []),
    ...own.map((item) => columns.map(([, cell]) => cell(item))),
  ]);
  return { head: columns.map(([head]) => head), rows, wordColumns: words.filter(Boolean).length };
}

export function inlinesOf(text: Text): readonly Inline[] {
  return typeof text === "string" ? [text] : text;
}

export function chartsIn(blocks: readonly Block[]): Chart[] {
  return blocks.flatMap((block) =>
    block.kind === "chart" ? [block.chart] : "blocks" in block ? chartsIn(block.blocks) : [],
  );
}
