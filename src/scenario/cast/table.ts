/** A table → names with their fields, and notes on what was worked out or passed over. */
import { groupBy, mapValues } from "../../collections.js";
import { matchName } from "../../names.js";
import type { Derived } from "../../scene/bestiary.js";
import { type Field, type Fields, isValues, pathsOf, type Value, type Values } from "../../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../../schema/kinds/attacks.js";
import { suits, unprinted } from "../../schema/kinds.js";
import type { Place } from "../../schema/place.js";
import { listed, quoted } from "../../words.js";
import { columnsOf, isBlank } from "./columns.js";
import { type Layout, NAME_HEADINGS } from "./headings.js";
import type { BadCell, Found, Member, Table } from "./member.js";
import { badCellWords, inWords, lackWords, workedOutWords } from "./table-words.js";

interface Row {
  readonly number: number;
  readonly name: string;
  readonly cells: readonly Value[];
}

interface ReadRow extends Required<Pick<Member, "name" | "raw" | "place" | "badCells">> {
  readonly number: number;
  readonly derived: readonly Derived[];
}

const TOTAL = /^((grand |sub-?)?totals?|sum|average|summe|gesamt|durchschnitt):?$/i;
/** A table of this many rows is taken for a published list, which a few odd monsters should not hold up. */
const LONG = 50;

const firstCellOf = ({ cells }: Row): string => String(cells.find(Boolean));

/** `namedAt` is where the scenario names the file. */
export function membersOfTable(table: Table, file: string, layout: Layout, namedAt: Place): Found {
  const { headings, headingRow } = table;
  const { fields, bestiary } = layout;
  const placeOf = (line: number | undefined, columnOf: (path: string) => number): Place =>
    namedAt.inFile(file, (trail) => ({ line, column: columnWords(table, columnOf(trail.join("."))) }));

  const [nameHeading = ""] = NAME_HEADINGS.flatMap((name) => matchName(name, headings) ?? []);
  const nameColumn = headings.indexOf(nameHeading);
  const filled = filledRows(table, nameColumn, (line, column) => placeOf(line, () => column));
  const entries = filled.filter((row) => !TOTAL.test(row.name || firstCellOf(row)));
  const figures = { headings: headings.with(nameColumn, ""), rows: entries.map(({ cells }) => cells) };
  const columns = columnsOf(figures, layout, (column) => placeOf(headingRow, () => column));

  const byPath = new Map(pathsOf(fields));
  const given = entries.map((row): [Row, Values] => [row, cellsOf(row, columns, byPath)]);
  const characters = new Map(given.filter(([, cells]) => Object.keys(cells).length > 0));
  const workOut = bestiary?.readerFor([...characters.values()]);
  const rows = [...characters].map(([{ number, name }, cells]): ReadRow => {
    const derived = [...impliedBy(cells, byPath), ...(workOut?.(cells) ?? [])];
    const place = placeOf(number, (path) => columnAt(path, columns, derived) ?? nameColumn);
    return { name, number, place, derived, ...valuesOf(cells, derived, fields, place) };
  });
  const leftOut = rowsLeftOut(rows, headingRow === undefined || rows.length >= LONG);
  const kept = rows.filter((row) => !leftOut.includes(row));
  const byName = groupBy(rows.length >= LONG ? kept : [], ({ name }) => name.toLowerCase());
  const namesakes = [...byName.values()].filter(({ length }) => length > 1);
  const renamed = new Set(namesakes.flatMap((alike) => alike.slice(1)));

  const derived = rows.flatMap((row) => row.derived);
  const paths = new Set([
    ...columns.keys(),
    ...derived.flatMap(({ path, value }) => (value === undefined ? [] : path)),
  ]);
  const members = kept.map(
    (row): Member => ({
      name: renamed.has(row) ? `${row.name} (row ${row.number})` : row.name,
      raw: row.raw,
      place: row.place,
      badCells: row.badCells,
      columns: paths,
      unread: row.derived.flatMap(({ unread = [] }) => unread),
      unreadInAFight: row.derived.flatMap(({ unreadInAFight = [] }) => unreadInAFight),
    }),
  );

  const used = new Set(["preset", ...byPath.keys(), ...derived.flatMap(({ from }) => from)]);
  const read = [nameColumn, ...[...used].map((key) => columns.get(key))];
  const isUnused = (column: number): boolean =>
    !read.includes(column) &&
    !matchName(headings[column] ?? "", ["notes"]) &&
    entries.some(({ cells }) => !isBlank(cells[column]));
  const lists = {
    "these figures were worked out": workedOutWords(
      derived,
      fields,
      (key) => headings[columns.get(key) ?? -1],
    ),
    "these columns were passed over, so nothing in them counts": [...headings.keys()]
      .filter(isUnused)
      .map((column) => headings[column]?.slice(0, 60) || `column ${letterOf(column)}`),
    "these rows are totals or have no figures, and were passed over": filled
      .filter((row) => !characters.has(row) && !/^(#|```)/.test(firstCellOf(row)))
      .map(({ name, number }) => `row ${number}${name && ` (${name.slice(0, 60)})`}`),
    "these are left out, for a figure that could not be read": leftOut.map(
      ({ name, number, badCells }) => `${name} (row ${number}: ${lackWords(badCells, fields)})`,
    ),
    "these names come more than once, so the later ones have their row added": namesakes.map(
      (alike) => `${alike[0]?.name} (rows ${listed(alike.map(({ number }) => number))})`,
    ),
    "these cells could not be read, and no rule here needs them": badCellWords(members, fields),
  };
  const notes = Object.entries(lists).flatMap(([lead, items]) =>
    items.length > 0 ? `In ${file}, ${lead}: ${inWords(items)}.` : [],
  );
  return { members, notes };
}

function filledRows(
  { headings, headingRow = 0, rows }: Table,
  nameColumn: number,
  cellAt: (line: number, column: number) => Place,
): Row[] {
  return rows.flatMap((cells, index) => {
    const row = {
      number: headingRow + index + 1,
      cells,
      name: String(cells[nameColumn] ?? "").replace(/\s+/g, " "),
    };
    const stray = cells.findIndex((cell, column) => cell && column >= headings.length);
    if (stray < 0 || firstCellOf(row).startsWith("#")) return cells.every(isBlank) ? [] : row;
    const remedy =
      "Give the column a heading or, if a separator has split a cell in two, put that cell in quotes.";
    return (
      cellAt(row.number, stray).complain(
        `${quoted(String(cells[stray]))} stands under no heading.`,
        remedy,
      ) ?? []
    );
  });
}

/** A dash is an empty cell, unless its field has a meaning for it. */
function cellsOf(
  { cells }: Row,
  columns: ReadonlyMap<string, number>,
  byPath: ReadonlyMap<string, Field>,
): Values {
  const isGiven = (field: Field | undefined, cell: Value): boolean =>
    !isBlank(cell) || (field !== undefined && suits(field, cell));
  const pairs = [...columns].map(([key, column]) => [key, cells[column]] as const);
  return Object.fromEntries(pairs.filter(([key, cell]) => isGiven(byPath.get(key), cell)));
}

/** A book may print a monster's hit dice, and leave its hit points to follow from them. */
function impliedBy(cells: Values, byPath: ReadonlyMap<string, Field>): Derived[] {
  return [...byPath].flatMap(([key, field]) =>
    Object.entries(unprinted(field, cells[key]).implies ?? {}).flatMap(([path, value]) =>
      cells[path] === undefined ? [{ path, value, from: [key] }] : [],
    ),
  );
}

/** The column of a path, or the one that it was worked out from, or else that of the nearest part around it. */
function columnAt(
  path: string,
  columns: ReadonlyMap<string, number>,
  derived: readonly Derived[],
): number | undefined {
  const [source = path] = derived.findLast((one) => one.path === path && one.value !== undefined)?.from ?? [];
  const wider = path.slice(0, Math.max(0, path.lastIndexOf(".")));
  return columns.get(source) ?? (wider ? columnAt(wider, columns, derived) : undefined);
}

/** Cells by path → the mapping that a scenario would write, and the cells that it cannot have. */
function valuesOf(
  cells: Values,
  derived: readonly Derived[],
  fields: Fields,
  row: Place,
): Pick<ReadRow, "raw" | "badCells"> {
  const badCells: BadCell[] = [];
  let raw: Values = cells.preset === undefined ? {} : { preset: cells.preset };
  for (const [path, field] of pathsOf(fields)) {
    const cell =
      derived.findLast((one) => one.path === path && one.value !== undefined)?.value ?? cells[path];
    if (cell === undefined) continue;
    if (suits(field, cell)) raw = withCell(raw, path.split("."), cell, fields);
    else if (field.kind === "attacks") raw = withCell(raw, path.split("."), UNKNOWN_ATTACKS, fields);
    else badCells.push({ path, field, raw: cell, place: row.child(path) });
  }
  return { raw, badCells };
}

function withCell(
  part: Values,
  [key = "", ...inner]: readonly string[],
  cell: Value,
  fields: Fields,
): Values {
  const field = fields[key];
  if (inner.length === 0 || field?.kind !== "group") return { ...part, [key]: cell };
  return { ...part, [key]: withCell(asMapping(part[key], field), inner, cell, field.fields) };
}

/** A part that has a column of its own, beside those of its fields: `weapon` and `weapon.damage`. */
function asMapping(cell: Value, field: Field & { kind: "group" }): Values {
  const given = unprinted(field, cell).raw as Value;
  if (given === undefined || isValues(given)) return given ?? {};
  if (!field.oneForAll) return { preset: cell };
  return mapValues(field.fields, () => given);
}

/**
 * The rows that lack a figure which every attempt needs. In a short sheet a bad cell is a slip to mend, and is an
 * error. So it is where a whole column is at fault.
 */
function rowsLeftOut(rows: readonly ReadRow[], isPublished: boolean): ReadRow[] {
  const isNeeded = ({ field, raw }: BadCell): boolean =>
    field.common === true && !field.forFight && (isPublished || raw === "");
  const lacking = rows.filter(({ badCells }) => badCells.some(isNeeded));
  return lacking.length < rows.length ? lacking : [];
}

function columnWords({ headings, headingRow }: Table, column: number): string {
  const heading = headings[column]?.slice(0, 60) ?? "";
  return headingRow === undefined ? heading : letterOf(column) + (heading && ` (${heading})`);
}

/** As a spreadsheet letters its columns: A, B, … Z, AA. */
function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
