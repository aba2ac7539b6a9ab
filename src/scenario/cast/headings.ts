/** The fields that a table's heading may mean. */
import { matchName } from "../../names.js";
import type { Bestiary } from "../../scene/bestiary.js";
import { type Fields, fieldAt, pathsOf } from "../../schema/fields.js";
import { matchKey, matchPath } from "../../schema/keys.js";
import { suits } from "../../schema/kinds.js";
import { plainName } from "../../words.js";

/** What a table's columns may be for. */
export interface Layout {
  readonly fields: Fields;
  readonly bestiary?: Bestiary;
}

/** Of several in one table, the first has the names. */
export const NAME_HEADINGS = [
  "name",
  ...["monster", "creature", "character", "NPC"].flatMap((noun) => [`${noun} name`, noun]),
  ...["Gegner", "Kreatur", "NSC"],
];

const PLAIN_NAME_HEADINGS = new Set(NAME_HEADINGS.map(plainName));

export const isNameHeading = (heading: string): boolean =>
  heading.length < 30 && PLAIN_NAME_HEADINGS.has(plainName(heading));

export function isComment(heading: string): boolean {
  return heading.startsWith("#") || matchName(heading, ["notes"]) !== undefined;
}

export function isKnownHeading(heading: string, layout: Layout): boolean {
  return isNameHeading(heading) || keysMeantBy(heading, layout).length > 0;
}

export function fitsUnder(heading: string, cell: string, { fields }: Layout): boolean {
  const [path = ""] = pathsMeantBy(heading, fields);
  const field = fieldAt(fields, path);
  return field ? suits(field, cell) : path === "preset" && !cell.includes(" ");
}

/** Fields' paths, or the first heading of one of the game's own columns, which only an abbreviation gives way to. */
export function keysMeantBy(
  typed: string,
  { fields, bestiary }: Layout,
  beside?: readonly string[],
): string[] {
  // As in `A.C.` or `HP:`.
  const heading = /[.:]$/.test(typed) ? typed.replace(/[.:]/g, "") : typed;
  const paths = pathsMeantBy(heading, fields, beside);
  const [own] = bestiary?.columns.find((names) => matchName(heading, names)) ?? [];
  const isProper = paths.some((path) => !matchName(heading, fieldAt(fields, path)?.alsoCalled ?? []));
  return own && !isProper ? [own] : paths;
}

/** The heading to give a field's column: its label, where that leaves no doubt. */
export function headingFor(path: string, fields: Fields): string {
  const label = fieldAt(fields, path)?.label ?? path;
  return !path.includes(".") && pathsMeantBy(label, fields).join() === path ? label : path;
}

/**
 * The paths that a heading may mean: `weapon.damage` for `weapon.damage`, `Weapon damage` or just `Damage`.
 * The fields that the part uses come first, so an attacker's `Damage` is its weapon's, unless that has a column `beside`.
 */
function pathsMeantBy(heading: string, fields: Fields, beside: readonly string[] = []): string[] {
  const [likely, plain] = [pathsAmong(heading, likeliest(fields)), pathsAmong(heading, fields)];
  if (likely.length === 0 || plain.length > 1) return likely.length > 0 ? likely : plain;
  const isTaken =
    likely[0] !== plain[0] && beside.some((other) => pathsAmong(other, fields).join() === likely.join());
  return isTaken ? plain : likely;
}

function likeliest(fields: Fields): Fields {
  const used = Object.entries(fields).filter(([, { spare }]) => !spare);
  const displaced = used.flatMap(([, field]) => (field.kind === "group" && field.displaces) || []);
  return Object.fromEntries(used.filter(([key]) => !displaced.includes(key)));
}

function pathsAmong(heading: string, fields: Fields): string[] {
  const plain = matchName(heading, ["preset"]) ?? matchKey(heading, fields);
  if (plain !== undefined) return [plain];
  const spellings = [...heading.matchAll(/ /g)].map(({ index }) =>
    heading.split("").with(index, ".").join(""),
  );
  const [whole] = [heading, ...spellings].flatMap((spelling) => matchPath(spelling, fields)?.join(".") ?? []);
  if (whole !== undefined) return [whole];
  // A monster's `Size` is not that of a weapon which it has only for the other part's sake.
  return pathsOf(fields).flatMap(([path, field]) => {
    const key = field.kind === "group" && !field.spare ? matchKey(heading, field.fields) : undefined;
    return key === undefined ? [] : [`${path}.${key}`];
  });
}
