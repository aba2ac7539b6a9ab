/** What stands under `attackers`, `targets` or `weapons` → names with their fields, yet to be checked. */
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { isValues, type Value } from "../../schema/fields.js";
import { complainingAt, type Place } from "../../schema/place.js";
import { asTyped, isEmpty, readItems, readText, type Written } from "../../schema/written.js";
import { grouped } from "../../words.js";
import type { OpenSideFile, SideFile } from "../text/document.js";
import { keysAsWritten, type PlainData, plainDataOf } from "../text/plain-data.js";
import { tablesInGrid } from "./grid.js";
import { isKnownHeading, type Layout } from "./headings.js";
import { jsonIn, namedListIn, tableOfList } from "./json-list.js";
import type { Found, Member, Table } from "./member.js";
import { membersOfTable } from "./table.js";

interface Reader extends Layout {
  /** As in `targets`. */
  readonly key: string;
  readonly open: OpenSideFile;
}

export const MOST_CAST_BYTES = 10_000_000;
const MOST_NAMES = 5000;
const MOST_TOKENS = 250_000;
const NAMES_WITH_FIELDS = "Write each name, a colon, and its fields under it.";

/** Undefined where some of it could not be read at all. */
export function findMembers(written: Written, reader: Reader): Found | undefined {
  const found = readItems(written).map((item) => complainingAt(item.place, () => foundIn(item, reader)));
  return found.every((one) => one !== undefined) ? together(found) : undefined;
}

function together(found: readonly Found[]): Found {
  return { members: found.flatMap(({ members }) => members), notes: found.flatMap(({ notes }) => notes) };
}

function foundIn({ raw, place }: Written, reader: Reader): Found {
  if (isValues(raw)) return { members: membersOfData({ raw, place }), notes: [] };
  const name = typeof raw === "string" ? raw.trim() : "";
  if (/\.(ya?ml|json|[ct]sv)$/i.test(name))
    return foundInFile(reader.open(name, MOST_CAST_BYTES), reader, place);
  const remedy = /\.(xlsx?|ods|numbers)$/i.test(name)
    ? "Save the sheet as CSV (UTF-8), and name that file."
    : "Give names with their fields, or a file that ends in .yaml, .yml, .json, .csv or .tsv.";
  throw new InputError({ cause: `${reader.key} cannot be ${asTyped(raw)}.`, remedy });
}

function checkCount(count: number, source: string): void {
  const cause = `The file is past the limit of ${grouped(MOST_NAMES)} names.`;
  if (count > MOST_NAMES) throw new InputError({ source, cause, remedy: "Split it into several files." });
}

function foundInFile({ file, text }: SideFile, layout: Layout, namedAt: Place): Found {
  const ofTables = (tables: readonly Table[]): Found => {
    checkCount(tables.flatMap(({ rows }) => rows).filter((row) => row.some(Boolean)).length, file);
    return together(tables.map((table) => membersOfTable(table, file, layout, namedAt)));
  };
  if (/\.[ct]sv$/i.test(file)) return ofTables(tablesInGrid({ file, text }, layout));

  const asYaml = (): PlainData => {
    const read = plainDataOf(text, file, MOST_TOKENS);
    if (read.losses.length > 0) throw new InputError(...read.losses);
    return read;
  };
  // YAML takes the stray commas of JSON that was typed.
  const json = jsonIn(text) ?? (/\.json$/i.test(file) ? asYaml().data : undefined);
  const list = namedListIn(json);
  if (list) {
    checkCount(list.length, file);
    const found = ofTables([tableOfList(list, file)]);
    const isNested = ({ badCells = [] }: Member): boolean =>
      badCells.some(({ field, raw }) => field.common && typeof raw === "object");
    if (!found.members.every(isNested)) return found;
  }
  if (list || (json !== undefined && ![json].flat().every((item) => holdsMembers(item, layout))))
    throw new InputError({
      source: file,
      cause: "This JSON is not in a shape that can be read as a cast.",
      remedy: 'Give a list in which each item has a "name", and one plain value for each of its figures.',
    });

  const { data, locate } = asYaml();
  const members = readItems({ raw: data, place: namedAt.inFile(file, locate) }).flatMap(membersOfData);
  checkCount(members.length, file);
  return { members, notes: [] };
}

/** Names that each have a preset or some fields. */
function holdsMembers(item: unknown, layout: Layout): boolean {
  const isMember = ([name, value]: [string, Value]): boolean =>
    isValues(value)
      ? !matchName("name", Object.keys(value))
      : typeof value === "string" && !isKnownHeading(name, layout);
  return isValues(item) && Object.entries(item).every(isMember);
}

/** Names with their fields or, as an item of a list, one set of fields with a `name` among them. */
function membersOfData({ raw, place }: Written): Member[] {
  if (isEmpty(raw)) return [];
  if (!isValues(raw)) return place.complain(`A cast cannot hold ${asTyped(raw)}.`, NAMES_WITH_FIELDS) ?? [];
  const keys = keysAsWritten(raw);
  const nameKey = keys.length > 1 ? matchName("name", keys) : undefined;
  if (nameKey !== undefined && !isValues(raw[nameKey])) {
    const { [nameKey]: name, ...values } = raw;
    return [{ name: readText({ raw: name, place }, "A name") ?? "", raw: values, place }];
  }
  return keys.map((name) => ({ name: name.trim(), raw: raw[name], place: place.child(name) }));
}
