import { type Listing, list as listAll } from "../api/list.js";
import { ruleText } from "../api/rule-text.js";
import type { Settings } from "../api/settings.js";
import { InputError } from "../faults.js";
import { requireName } from "../names.js";
import { aside, type Block, code, heading, list, table } from "../present/pages/blocks.js";
import { gameBlocks, presetGroupsOf, presetText, ruleBlocks } from "../present/pages/reference.js";
import { plainText } from "../present/render/terminal.js";
import { printable } from "../present/words/format.js";
import { plainName } from "../words.js";
import { print } from "./output.js";
import { show } from "./show.js";

export async function listCommand(
  name: string | undefined,
  flags: Settings & { text?: true },
): Promise<void> {
  if (flags.text && name === undefined) {
    const remedy = 'Write "sneakbench list NAME --text".';
    throw new InputError({ cause: "--text needs the name of a rule or a game.", remedy });
  }
  if (name === undefined) await show(overview(await listAll(flags)));
  else if (flags.text) await print(printable(await ruleText(name, flags)));
  else await show(pagesOn(name, await listAll(flags)).flatMap(unfolded));
}

function overview({ systems, scenarios }: Listing): Block[] {
  return [
    ...systems.flatMap(({ game, rules }) => [
      heading(2, `${game.name}: ${game.title}`),
      ...list(rules.map(({ name, kind, summary }) => `${name} (${kind} rule). ${summary}`)),
      ...presetGroupsOf(game).map(([path, { presets = {} }]) =>
        aside(`Presets for ${path}: ${Object.keys(presets).join(", ")}.`),
      ),
    ]),
    heading(2, "Bundled scenarios"),
    table({
      head: ["Name", "Title"],
      rows: scenarios.map((scenario) => [scenario.name, scenario.title]),
      wordColumns: 2,
    }),
    aside(
      "\"sneakbench list NAME\" shows a system's fields and options, or one rule, preset or scenario. With --text, it prints a rule's text, or a game's fight.",
    ),
  ];
}

type Page = [name: string, blocks: Block[]];

/** Everything that goes by this name. Several games have a `backstab`, and a `dagger`. */
function pagesOn(typed: string, { systems, scenarios }: Listing): Block[] {
  const pages: Page[] = [
    ...systems.flatMap(({ game, rules }): Page[] => [
      [game.name, gameBlocks(game, rules)],
      ...rules.map((rule): Page => [rule.name, ruleBlocks(rule)]),
      ...rules.map((rule): Page => [`${game.name}/${rule.name}`, ruleBlocks(rule)]),
      ...presetGroupsOf(game).flatMap(([path, { presets = {} }]) =>
        Object.entries(presets).map(
          ([name, values]): Page => [
            name,
            [heading(2, `${name} (system: ${game.name})`), code(`${path}: ${presetText(values)}`)],
          ],
        ),
      ),
    ]),
    // Nothing but its text, so that it can be saved as a file to change.
    ...scenarios.map(({ name, text }): Page => [name, [code(text.trimEnd())]]),
  ];
  const wanted = requireName(
    typed,
    [...new Set(pages.map(([name]) => name))].filter((name) => typed.includes("/") || !name.includes("/")),
    "system, rule, preset or scenario",
  );
  return pages.flatMap(([name, blocks]) => (plainName(name) === plainName(wanted) ? blocks : []));
}

/** A reference table is too wide for a terminal, so each row becomes an item: its name, its meaning, the rest. */
function unfolded(block: Block): Block[] {
  if (block.kind !== "table") return [block];
  const { head, rows } = block.table;
  const items = rows.map((row) => {
    const cells = row.map(plainText);
    const facts = cells.slice(1, -1).flatMap((cell, index) => (cell ? `${head[index + 1]}: ${cell}.` : []));
    return [`${cells[0]}:`, cells.at(-1)?.replace(/[^.?]$/, "$&."), ...facts].join(" ");
  });
  return list(items);
}
