/** Which of a table's columns is for which field, by its heading and its cells. */
import { distance } from "fastest-levenshtein";
import { nearestName } from "../../names.js";
import {
  choicesOf,
  type Field,
  type Fields,
  fieldAt,
  isSpare,
  pathsOf,
  type Value,
} from "../../schema/fields.js";
import { suits, tryValue } from "../../schema/kinds.js";
import type { Place } from "../../schema/place.js";
import { listed, plainName, quoted } from "../../words.js";
import { isComment, keysMeantBy, type Layout } from "./headings.js";
import type { Table } from "./member.js";

/** Dashes also rule off a Markdown table's headings. */
export const isBlank = (cell: Value = ""): boolean =>
  typeof cell === "string" && /^(:?[-–—]*:?|n\/?a)$/i.test(cell);

/** Each column's index, by its field's path or by the game's name for it. An empty heading is passed over. */
export function columnsOf(table: Table, layout: Layout, headingAt: (column: number) => Place) {
  const { headings, rows } = table;
  const cellsIn = (column: number): Value[] =>
    [...new Set(rows.map((row) => row[column]))].filter((cell) => !isBlank(cell));
  const columns = new Map<string, number>();
  const unknown = new Map<number, string>();
  for (const [column, heading] of headings.entries()) {
    const meant = heading ? keysMeantBy(heading, layout, headings) : [];
    if (heading && meant.length === 0 && !isComment(heading)) unknown.set(column, heading);
    const keys = meant.filter((key) => !holdsSomethingElse(key, cellsIn(column), layout.fields));
    const [key] = keys;
    if (key === undefined) continue;
    const [field, twin, place] = [fieldAt(layout.fields, key), columns.get(key), headingAt(column)];
    const asRead = (raw: Value): string =>
      JSON.stringify(field && !isBlank(raw) ? tryValue(field, raw).value : raw);
    if (keys.length > 1) {
      if (cellsIn(column).some((cell) => field && suits(field, cell)))
        place.complain(`${quoted(heading)} could be several fields.`, `Head it ${listed(keys, "or")}.`);
    } else if (twin === undefined) columns.set(key, column);
    else if (rows.some((row) => asRead(row[twin]) !== asRead(row[column])))
      place.complain(`${quoted(headings[twin] ?? "")} is for ${key} too, and the two differ.`, "Keep one.");
  }
  for (const [column, heading] of unknown) {
    const slip = slipFor(heading, cellsIn(column), layout);
    if (!slip || columns.has(slip.key)) continue;
    headingAt(column).complain(`${quoted(heading)} is no field.`, `Did you mean ${slip.name}?`);
    // Or the slip would also be a field left out of every row.
    columns.set(slip.key, column);
  }
  return columns;
}

/** Whether a column that is headed like this field holds something else, as `Type` holds "humanoid". */
function holdsSomethingElse(path: string, cells: readonly Value[], fields: Fields): boolean {
  const field = fieldAt(fields, path);
  if (!field || cells.length === 0) return false;
  if (isSpare(fields, path)) return !cells.every((cell) => suits(field, cell));
  if (field.kind !== "choice" || field.common) return false;
  const choices = choicesOf(field).map(String);
  if (cells.some((cell) => suits(field, cell) || nearestName(String(cell), choices))) return false;
  const part = fields[path.split(".")[0] as string];
  const isMeasured = cells.every((cell) => /\d/.test(String(cell))) && !/\d/.test(choices.join());
  return isMeasured || (part?.kind === "group" && part.carried === true);
}

/** The heading that this one is a slip for, and its key. Short words are too much alike: `Con` and `Cha`. */
function slipFor(heading: string, cells: readonly Value[], { fields, bestiary }: Layout) {
  const typed = plainName(heading);
  const lettersOf = (name: string): string => [...name].sort().join();
  const isNear = (name: string): boolean =>
    name.length > 5 &&
    name[0] === typed[0] &&
    distance(name, typed) <= (name.length > 8 || lettersOf(name) === lettersOf(typed) ? 2 : 1);
  const ofFields = pathsOf(fields).flatMap(([key, field]) =>
    isSpare(fields, key)
      ? []
      : [field.label, key, ...(field.alsoCalled ?? [])].map((name) => ({ key, name, field })),
  );
  const ofGame = (bestiary?.columns ?? []).flatMap((names) => names.map((name) => ({ key: names[0], name })));
  const known: { key: string; name: string; field?: Field }[] = [
    { key: "preset", name: "preset" },
    ...ofFields,
    ...ofGame,
  ];
  return known.find(
    ({ name, field }) => isNear(plainName(name)) && (!field || cells.some((cell) => suits(field, cell))),
  );
}

/** As a spreadsheet letters its columns: A, B, … Z, AA. */
export function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
