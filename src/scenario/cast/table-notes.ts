/** What a user is told of a table: what was worked out, and all that was not read. */
import { groupBy } from "../../collections.js";
import { matchName } from "../../names.js";
import type { Derived } from "../../scene/bestiary.js";
import { type Fields, fieldAt, isSpare } from "../../schema/fields.js";
import { asTyped } from "../../schema/written.js";
import { counted, listed } from "../../words.js";
import { isBlank, letterOf } from "./columns.js";
import type { BadCell, Member, Table } from "./member.js";

export interface Row extends Omit<Required<Member>, "rating" | "notPlayed"> {
  readonly number: number;
  /** What it works out from other cells. */
  readonly derived: readonly Derived[];
}

interface ReadTable extends Table {
  readonly nameColumn: number;
  readonly columns: ReadonlyMap<string, number>;
  readonly members: readonly Row[];
  readonly leftOut: readonly Row[];
  readonly namesakes: readonly (readonly Row[])[];
  /** Totals, and rows with nothing in any column that is read. */
  readonly skipped: readonly Pick<Row, "name" | "number">[];
}

export function notesOnTable(table: ReadTable, file: string, fields: Fields): string[] {
  const note = (lead: string, items: readonly string[]) =>
    items.length > 0 ? [`In ${file}, ${lead}: ${inWords(items)}.`] : [];
  const cellWords = ({ path, raw }: BadCell): string =>
    `${labelOf(path, fields)} ${raw === "" || typeof raw === "object" ? "not known" : asTyped(raw)}`;
  const skipped = table.skipped.map(
    ({ name, number }) => `row ${number}${name && ` (${name.slice(0, 60)})`}`,
  );
  const leftOut = table.leftOut.map(
    (row) => `${row.name} (row ${row.number}: ${row.badCells.map(cellWords).join(", ")})`,
  );
  const clashes = table.namesakes.map(
    (rows) => `${rows[0]?.name} (rows ${listed(rows.map((row) => row.number))})`,
  );
  return [
    ...note("these figures were worked out", workedOut(table, fields)),
    ...note("these columns were passed over, so nothing in them counts", unusedColumns(table, fields)),
    ...note("these rows are totals or have no figures, and were passed over", skipped),
    ...note("these are left out, for a figure that could not be read", leftOut),
    ...note("these names come more than once, so the later ones have their row added", clashes),
    ...note("these cells could not be read, and no rule here needs them", unreadCells(table, fields)),
  ];
}

/** Names may have commas of their own. */
export function inWords(names: readonly string[]): string {
  return names.some((name) => /,| and /.test(name)) ? names.join("; ") : listed(names);
}

/** "Perception attributes" for `perception.attributes`. */
function labelOf(path: string, fields: Fields): string {
  const [outer = "", inner] = path.split(".");
  return `${fields[outer]?.label}${inner ? ` ${fieldAt(fields, path)?.label.toLowerCase()}` : ""}`;
}

function workedOut({ members, headings, columns }: ReadTable, fields: Fields): string[] {
  const told = members
    .flatMap(({ derived }) => derived)
    .filter(({ path, value, from, how }) => value !== undefined && (how || from.join() !== path));
  const figures = [...groupBy(told, ({ path }) => path)].flatMap(([path, alike]) => {
    const keys = new Set(alike.flatMap(({ from }) => from));
    const sources = [...keys].flatMap((key) => headings[columns.get(key) ?? -1] ?? []).sort();
    return isSpare(fields, path) ? [] : { path, how: alike[0]?.how ?? `from ${listed(sources)}` };
  });
  const byMethod = [...groupBy(figures, ({ how }) => how)];
  return byMethod.map(([how, alike]) => `${listed(alike.map(({ path }) => labelOf(path, fields)))} ${how}`);
}

function unusedColumns(
  { headings, rows, nameColumn, columns, members }: ReadTable,
  fields: Fields,
): string[] {
  const sources = new Set(members.flatMap(({ derived }) => derived.flatMap(({ from }) => from)));
  const used = [...columns].filter(([key]) => key === "preset" || fieldAt(fields, key) || sources.has(key));
  return headings.flatMap((heading, column) => {
    const isRead = column === nameColumn || used.some(([, own]) => own === column);
    if (isRead || matchName(heading, ["notes"]) || rows.every((cells) => isBlank(cells[column]))) return [];
    return heading.slice(0, 60) || `column ${letterOf(column)}`;
  });
}

function unreadCells({ members }: ReadTable, fields: Fields): string[] {
  const cells = members.flatMap(({ name, badCells }) => badCells.map(({ path }) => ({ name, path })));
  return [...groupBy(cells, ({ path }) => path)].map(([path, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${counted(others.length, "other")}` : "";
    return `${labelOf(path, fields)} of ${first?.name}${more}`;
  });
}
