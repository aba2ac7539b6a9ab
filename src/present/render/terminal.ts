/** Blocks as plain text for a terminal. */
import { type Block, inlinesOf, type Text } from "../pages/blocks.js";
import { printable } from "../words/format.js";
import { VERDICT_WORDS } from "../words/verdict-names.js";
import { widthOf, wrapped } from "./cells.js";
import { tableLines } from "./terminal-table.js";

/** In a pipe. Longer lines of prose are hard to read, so only tables use more of a wide terminal. */
const USUAL_WIDTH = 100;

export function toTerminal(blocks: readonly Block[], width = USUAL_WIDTH): string {
  return [...terminalPieces(blocks, width)].join("");
}

/** Line by line, so that a large table is never copied as a whole. */
export function* terminalPieces(blocks: readonly Block[], width = USUAL_WIDTH): Generator<string> {
  for (const [index, lines] of blocks.flatMap((block) => render(block, width)).entries()) {
    if (index > 0) yield "\n";
    for (const line of lines) yield `${printable(line)}\n`;
  }
}

export function plainText(text: Text): string {
  const words = inlinesOf(text).map((inline) => {
    if (typeof inline === "string") return inline;
    if ("verdict" in inline) return `[${VERDICT_WORDS[inline.verdict]}]`;
    return "strong" in inline ? inline.strong : "code" in inline ? inline.code : inline.link;
  });
  return words.join("").replace(/\s*\n\s*|\t/g, " ");
}

/** The lines of each passage. */
function render(block: Block, width: number): string[][] {
  const prose = (text: Text, indent = 0): string[] =>
    wrapped(plainText(text), Math.min(width, USUAL_WIDTH) - indent);
  switch (block.kind) {
    case "heading": {
      const lines = prose(block.text);
      const rule = (block.level === 1 ? "=" : "-").repeat(Math.min(width, Math.max(...lines.map(widthOf))));
      return [block.level > 2 ? lines : [...lines, rule]];
    }
    case "paragraph":
      return [prose(block.text)];
    case "list":
      return [block.items.map((item) => `- ${prose(item, 2).join("\n  ")}`)];
    case "table": {
      const [head = [], ...rows] = [block.table.head, ...block.table.rows].map((row) => row.map(plainText));
      return [tableLines({ ...block.table, head, rows }, width)];
    }
    case "code":
      return [[block.text]];
    case "details":
      return block.blocks.flatMap((inner) => render(inner, width));
    default:
      return [];
  }
}
