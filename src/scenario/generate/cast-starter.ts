/** A table of targets to fill in, and a scenario that sets a party against it. */
import Papa from "papaparse";
import type { Game, Rule } from "../../scene/rule.js";
import { type GroupField, isSpare, pathsOf, type Value, type Values, valueAt } from "../../schema/fields.js";
import { exampleOf } from "../../schema/kinds.js";
import { capitalised, spaced } from "../../words.js";
import { headingFor } from "../cast/headings.js";
import { presetValues } from "../overrides/presets.js";
import { inOneLine, starterOf, usualValues } from "./starter.js";

const EXAMPLE_ROWS = 3;
/** What a spreadsheet would run. A number with a sign is none. */
const FORMULA = /^[=@\t\r]|^[+-](?![\d.]+$)/;
/** Without this mark, Excel does not take a file for UTF-8. */
const BOM = "\ufeff";

/** A column for each field, and a few of the game's presets as rows to write over. */
export function starterTable({ fields: { target } }: Game): string {
  const columns = pathsOf(target.fields).filter(
    ([path, field]) => field.kind !== "group" && !isSpare(target.fields, path),
  );
  const rows = examplesOf(target).map(([name, values]) => [
    name,
    // A fight's figure may follow from a weapon, which has no column.
    ...columns.map(([path, { forFight, workOut }]) =>
      cellOf(valueAt(values, path.split(".")) ?? (forFight ? workOut?.(values) : undefined)),
    ),
    "An example: write over it.",
  ]);
  const headings = ["Name", ...columns.map(([path]) => headingFor(path, target.fields)), "Notes"];
  return `${BOM}${Papa.unparse([headings, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

function examplesOf(group: GroupField): [name: string, values: Values][] {
  const presets = Object.keys(group.presets ?? {}).slice(0, EXAMPLE_ROWS);
  if (presets.length === 0) return [["Guard", exampleOf(group) as Values]];
  return presets.map((preset) => [capitalised(spaced(preset)), presetValues(group, preset)]);
}

/** Numbers are parted by spaces, since a spreadsheet makes a date of 12/12/12. */
function cellOf(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return String(value ?? "");
  return value.join(value.every((item) => typeof item === "number") ? " " : "/");
}

export function castStarterText(game: Game, rules: readonly Rule[], schema: string, table: string): string {
  const { attacker } = game.fields;
  const presets = Object.keys(attacker.presets ?? {}).slice(0, 2);
  const party = presets.length > 0 ? presets.map((preset) => ({ preset })) : [usualValues(attacker)];
  const text = `# Your party. Beside a preset, write what differs. "sneakbench list ${game.name}" shows the fields.
attackers:
${party.map((member, index) => `  ${["Mira", "Old Tom"][index]}: ${inOneLine(member)}`).join("\n")}

# A row for each target. An empty cell leaves its field out, and a column that you do not need can go.
targets: ${inOneLine(table)}

rules: ${inOneLine(rules.map(({ name }) => name))}`;
  return starterOf("Who can take down whom", game, schema, [[text]]);
}
