/** What stands beside the text: the rule that it was copied from, and the reference. One page is open at a time. */
import type { ComponentChildren } from "preact";
import { type Block, heading, inlinesOf, list } from "../../../present/pages/blocks.js";
import { procedureBlocks } from "../../../present/pages/procedures.js";
import { fieldBlocks } from "../../../present/pages/reference.js";
import { baseOf, type Game, type Rule } from "../../../scene/rule.js";
import { blocksView } from "../blocks.js";
import { ReadOnlyCode } from "./code-box.js";

/** The build makes this from the section "Reference" of docs/rules.md. It holds no user's text. */
declare const LANGUAGE_REFERENCE: string;

export function sidePane(game: Game, original?: Rule): ComponentChildren {
  const blocks = [...procedureBlocks(baseOf(game)), heading(3, "Fields"), ...fieldBlocks(game)];
  const pages = {
    ...(original?.text && { "The original": <ReadOnlyCode text={original.text.lines} /> }),
    "How to write": <div dangerouslySetInnerHTML={{ __html: LANGUAGE_REFERENCE }} />,
    "This game": blocksView(blocks.flatMap(inLines)),
  };
  return Object.entries(pages).map(([title, page], place) => (
    <details key={title} name="beside" open={place === 0}>
      <summary>{title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do. */}
      <section class="reference" aria-label={title} tabIndex={0}>
        {page}
      </section>
    </details>
  ));
}

/** There is no room for columns, so a field's row is a line. */
function inLines(block: Block): Block[] {
  if (block.kind !== "table") return [block];
  const lines = block.table.rows.map(([path = "", values = "", , meaning = ""]) =>
    [path, " (", values, "): ", meaning].flatMap(inlinesOf),
  );
  return list(lines);
}
