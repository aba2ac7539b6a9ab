/** The items of the notes on a table. */
import { groupBy } from "../../collections.js";
import type { Derived } from "../../scene/bestiary.js";
import { type Fields, isSpare } from "../../schema/fields.js";
import { asTyped } from "../../schema/written.js";
import { counted, listed } from "../../words.js";
import { fieldAt } from "./headings.js";
import type { BadCell, Member } from "./member.js";

/** Names may have commas of their own. */
export function inWords(names: readonly string[]): string {
  return names.some((name) => /,| and /.test(name)) ? names.join("; ") : listed(names);
}

/** "Perception attributes" for `perception.attributes`. */
function labelOf(path: string, fields: Fields): string {
  const [outer = "", inner] = path.split(".");
  return [fields[outer]?.label, inner && fieldAt(path, fields)?.label.toLowerCase()]
    .filter(Boolean)
    .join(" ");
}

export function workedOutWords(
  derived: readonly Derived[],
  fields: Fields,
  headingOf: (key: string) => string | undefined,
): string[] {
  const told = derived.filter(
    ({ path, value, from, how }) =>
      value !== undefined && (how || from.join() !== path) && !isSpare(fields, path),
  );
  const figures = [...groupBy(told, ({ path }) => path)].map(([path, alike]) => {
    const headings = new Set(alike.flatMap(({ from }) => from.flatMap((key) => headingOf(key) ?? [])));
    return { label: labelOf(path, fields), how: alike[0]?.how ?? `from ${listed([...headings].sort())}` };
  });
  return [...groupBy(figures, ({ how }) => how)].map(
    ([how, alike]) => `${listed(alike.map(({ label }) => label))} ${how}`,
  );
}

export function lackWords(cells: readonly BadCell[], fields: Fields): string {
  const isUnknown = (raw: unknown): boolean => raw === "" || typeof raw === "object";
  return cells
    .map(({ path, raw }) => `${labelOf(path, fields)} ${isUnknown(raw) ? "not known" : asTyped(raw)}`)
    .join(", ");
}

export function badCellWords(members: readonly Member[], fields: Fields): string[] {
  const cells = members.flatMap(({ name, badCells = [] }) => badCells.map(({ path }) => ({ name, path })));
  return [...groupBy(cells, ({ path }) => path)].map(([path, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${counted(others.length, "other")}` : "";
    return `${labelOf(path, fields)} of ${first?.name}${more}`;
  });
}
