/** A table → names with their fields. */
import { groupBy, mapValues } from "../../collections.js";
import { matchName } from "../../names.js";
import type { Derived } from "../../scene/bestiary.js";
import { type Field, isValues, pathsOf, type Value, type Values, withValueAt } from "../../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../../schema/kinds/attacks.js";
import { suits, unprinted } from "../../schema/kinds.js";
import type { Place } from "../../schema/place.js";
import { quoted } from "../../words.js";
import { columnsOf, isBlank, letterOf } from "./columns.js";
import { type Layout, NAME_HEADINGS } from "./headings.js";
import { type BadCell, type Found, IN_THE_FIGHT, type Table } from "./member.js";
import { notesOnTable, type Row } from "./table-notes.js";

type ByPath<T> = ReadonlyMap<string, T>;

const TOTAL = /^((grand |sub-?)?totals?|sum|average|summe|gesamt|durchschnitt):?$/i;
const STRAY_CELL = "Give the column a heading or, if a separator has split a cell, put that cell in quotes.";
/** A table of this many rows is taken for a published list, which a few odd monsters should not hold up. */
const LONG = 50;
const LONGEST_TRAIT = 200;

/** `namedAt` is where the scenario names the file. */
export function membersOfTable(table: Table, file: string, layout: Layout, namedAt: Place): Found {
  const { headings, headingRow } = table;
  const placeOf = (line: number | undefined, columnOf: (path: string) => number): Place =>
    namedAt.inFile(file, (trail) => ({ line, column: columnWords(table, columnOf(trail.join("."))) }));
  const [nameHeading = ""] = NAME_HEADINGS.flatMap((name) => matchName(name, headings) ?? []);
  const nameColumn = headings.indexOf(nameHeading);

  const filled = table.rows.flatMap((cells, index) => {
    const [number, first] = [(headingRow ?? 0) + index + 1, String(cells.find(Boolean))];
    const name = String(cells[nameColumn] ?? "").replace(/\s+/g, " ");
    const stray = first.startsWith("#") ? -1 : cells.findIndex((cell, at) => cell && at >= headings.length);
    if (stray < 0) return cells.every(isBlank) ? [] : { number, name, first, cells };
    const cause = `${quoted(String(cells[stray]))} stands under no heading.`;
    return placeOf(number, () => stray).complain(cause, STRAY_CELL) ?? [];
  });
  const entries = filled.filter(({ name, first }) => !TOTAL.test(name || first));
  const figures = { headings: headings.with(nameColumn, ""), rows: entries.map(({ cells }) => cells) };
  const columns = columnsOf(figures, layout, (column) => placeOf(headingRow, () => column));

  const fields = new Map(pathsOf(layout.fields));
  const given = entries.map((row) => [row, cellsOf(row.cells, columns, fields)] as const);
  const characters = new Map(given.filter(([, cells]) => Object.keys(cells).length > 0));
  const workOut = layout.bestiary?.readerFor([...characters.values()]);
  const paths = new Set(columns.keys());
  const rows = [...characters].map(([{ number, name }, cells]): Row => {
    const derived = [...impliedBy(cells, fields), ...(workOut?.(cells) ?? [])];
    const worked = new Map(derived.filter(({ value }) => value !== undefined).map((one) => [one.path, one]));
    for (const path of worked.keys()) paths.add(path);
    const place = placeOf(number, (path) => columnAt(path, columns, worked) ?? nameColumn);
    const all = { ...cells, ...mapValues(Object.fromEntries(worked), ({ value }) => value) };
    const { raw, badCells } = writtenBy(all, fields, place);
    return { name, number, place, derived, columns: paths, badCells, raw: withNotPlayed(raw, derived) };
  });

  const leftOut = rowsLeftOut(rows, headingRow === undefined || rows.length >= LONG);
  const kept = rows.filter((row) => !leftOut.includes(row));
  const byName = groupBy(rows.length >= LONG ? kept : [], ({ name }) => name.toLowerCase());
  const namesakes = [...byName.values()].filter(({ length }) => length > 1);
  const renamed = new Set(namesakes.flatMap((alike) => alike.slice(1)));
  const members = kept.map((row) =>
    renamed.has(row) ? { ...row, name: `${row.name} (row ${row.number})` } : row,
  );
  const skipped = filled.filter((row) => !characters.has(row) && !/^(#|```)/.test(row.first));
  const read = { ...figures, nameColumn, columns, members, leftOut, namesakes, skipped };
  return { members, notes: notesOnTable(read, file, layout.fields) };
}

function columnWords({ headings, headingRow }: Table, column: number): string {
  const heading = headings[column]?.slice(0, 60) ?? "";
  return headingRow === undefined ? heading : letterOf(column) + (heading && ` (${heading})`);
}

/** A dash is an empty cell, unless its field has a meaning for it. */
function cellsOf(cells: readonly Value[], columns: ByPath<number>, fields: ByPath<Field>): Values {
  const isGiven = (cell: Value, field?: Field) => !isBlank(cell) || (field && suits(field, cell));
  const pairs = [...columns].map(([key, column]) => [key, cells[column]] as const);
  return Object.fromEntries(pairs.filter(([key, cell]) => isGiven(cell, fields.get(key))));
}

/** A book may print a monster's hit dice, and leave its hit points to follow from them. */
function impliedBy(cells: Values, fields: ByPath<Field>): Derived[] {
  return [...fields].flatMap(([key, field]) =>
    Object.entries(unprinted(field, cells[key]).implies ?? {}).flatMap(([path, value]) =>
      cells[path] === undefined ? [{ path, value, from: [key] }] : [],
    ),
  );
}

/** The column of a path, or the one that it was worked out from, or else that of the nearest part around it. */
function columnAt(path: string, columns: ByPath<number>, worked: ByPath<Derived>): number | undefined {
  const wider = path.slice(0, Math.max(0, path.lastIndexOf(".")));
  return (
    columns.get(worked.get(path)?.from[0] ?? path) ?? (wider ? columnAt(wider, columns, worked) : undefined)
  );
}

/** Cells by path → the mapping that a scenario would write, and the cells that it cannot have. */
function writtenBy(cells: Values, fields: ByPath<Field>, row: Place): { raw: Values; badCells: BadCell[] } {
  const badCells: BadCell[] = [];
  let raw: Values = cells.preset === undefined ? {} : { preset: cells.preset };
  for (const [path, field] of fields) {
    const [cell, keys] = [cells[path], path.split(".")];
    if (cell === undefined) continue;
    const hasInnerCells = Object.keys(cells).some((other) => other.startsWith(`${path}.`));
    if (suits(field, cell)) raw = withValueAt(raw, keys, hasInnerCells ? asMapping(cell, field) : cell);
    else if (field.kind === "attacks") raw = withValueAt(raw, keys, UNKNOWN_ATTACKS);
    else badCells.push({ path, field, raw: cell, place: row.child(path) });
  }
  return { raw, badCells };
}

/** They stand beside its fields, and so go wherever those are written: into a page, a link or an export. */
function withNotPlayed(raw: Values, derived: readonly Derived[]): Values {
  const notPlayed = derived.flatMap(({ unread = [], unreadInAFight = [] }) => [
    ...unread.map((trait) => trait.slice(0, LONGEST_TRAIT)),
    ...unreadInAFight.map((trait) => trait.slice(0, LONGEST_TRAIT) + IN_THE_FIGHT),
  ]);
  return notPlayed.length > 0 ? { ...raw, notPlayed } : raw;
}

/** A part that has a column of its own, beside those of its fields: `weapon` and `weapon.damage`. */
function asMapping(cell: Value, field: Field): Values {
  const given = unprinted(field, cell).raw as Value;
  if (isValues(given)) return given;
  return field.kind === "group" && field.oneForAll ? mapValues(field.fields, () => given) : { preset: cell };
}

/**
 * The rows that lack a figure which every attempt needs. In a short sheet a bad cell is a slip to mend, and is an
 * error. So it is where a whole column is at fault.
 */
function rowsLeftOut(rows: readonly Row[], isPublished: boolean): Row[] {
  const isNeeded = ({ field, raw }: BadCell) =>
    field.common && !field.forFight && (isPublished || raw === "");
  const lacking = rows.filter(({ badCells }) => badCells.some(isNeeded));
  return lacking.length < rows.length ? lacking : [];
}
