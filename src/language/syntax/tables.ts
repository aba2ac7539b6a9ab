/** A `table`, wherever it stands. */
import { plainName, withPlainDashes } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { numberField, type Range, takeLiteral, takeRange } from "./defaults.js";
import { readNameToCall } from "./defines.js";
import { readLastValue } from "./expressions.js";
import { unexpected } from "./hints.js";
import { refuseLinesUnder } from "./statements.js";
import type { Declared, Row, RowKey, Table } from "./tree.js";
import { joinedUp, labelFor } from "./words.js";

const NO_END = 999_999;
const ROW = "A row has what it fits, a colon and its value, as in 1 to 4: 2. Words go in quotes.";
const WITH_TO = 'A row gives its range with "to".';

/** In a table "of tweaks", each word's value becomes an option, and goes into its block's `options`. */
export function readTable(cursor: Cursor, options?: Declared[]): Table {
  const name = readNameToCall(cursor, "table bonus");
  let lines = cursor.under;
  const heading = cursor.noting(() => {
    const ofTweaks = cursor.take(/of +tweaks\b/iy);
    if (ofTweaks && !options) refuse("A table of tweaks belongs to a rule or a game.", "Move it into one.");
    const range = ofTweaks ? takeRange(cursor) : undefined;
    if (!cursor.takeSign(":")) unexpected(cursor, "a colon", `Write: table ${name}:`);
    const isInline = lines.length === 0 && cursor.rest.includes(":");
    const label = isInline ? undefined : cursor.takeQuoted();
    if (isInline) lines = [cursor.over()];
    else if (!cursor.isAtEnd || lines.length === 0) refuse("A table's rows are indented under it.", ROW);
    return { ofTweaks, range, label };
  });
  const rows = lines.flatMap((line) => line.noting(() => readRow(line)) ?? []);
  const table: Table = { kind: "table", name, line: cursor.line, label: heading?.label, rows };
  if (!heading?.ofTweaks) return table;

  const tweaks = rows.flatMap(
    (row) => cursor.mistakes.on(row.line, () => tweaksIn(row, table, heading.range)) ?? [],
  );
  options?.push(...tweaks.map(([, option]) => option));
  const rowFor = ([word, { name, line }]: Tweak): Row => ({
    line,
    keys: [word],
    value: { kind: "name", name, written: name },
  });
  return { ...table, rows: tweaks.map(rowFor) };
}

function readRow(cursor: Cursor): Row {
  const keys = cursor.takeWord("else") ? undefined : cursor.list(() => readKey(cursor));
  if (!cursor.takeSign(":")) unexpected(cursor, "a colon", ROW);
  const value = readLastValue(cursor);
  refuseLinesUnder(cursor.under);
  return { line: cursor.line, keys, value };
}

function readKey(cursor: Cursor): RowKey {
  const from = takeLiteral(cursor) ?? refuseAsKey(cursor);
  if (typeof from !== "number") return from;
  const dashed = cursor.peek(/- *(\d+(?:\.\d+)?)|\+/y);
  if (dashed)
    refuse(WITH_TO, `Write ${from} to ${dashed[1] ?? `${NO_END}, or use else for all that is left`}.`);
  if (!cursor.takeWord("to")) return from;
  const to = cursor.takeSignedNumber() ?? unexpected(cursor, "a number", ROW);
  return to < from ? refuse("This range runs backwards.", `Write ${to} to ${from}.`) : { from, to };
}

function refuseAsKey(cursor: Cursor): never {
  const bare = cursor.peek(/\p{L}[^:,=]*/uy)?.[0].trim() ?? "";
  if (/^(otherwise|default)$/i.test(bare))
    refuse(`A row cannot start with "${bare}".`, "For all that is left, write else.");
  if (bare) refuse("A word needs quotes.", `Write "${bare}".`);
  const sign = cursor.takeSign("<", "<=", ">", ">=");
  const end = sign && cursor.takeSignedNumber();
  if (!sign || end === undefined) unexpected(cursor, "the start of a row", ROW);
  const [below, above] = [Math.floor(end), Math.ceil(end)];
  const last = { "<": above - 1, "<=": below, ">": below + 1, ">=": above }[sign];
  refuse(
    WITH_TO,
    `For whole numbers, write ${sign[0] === "<" ? `${-NO_END} to ${last}` : `${last} to ${NO_END}`}.`,
  );
}

type Tweak = readonly [word: string, option: Declared];

function tweaksIn({ line, keys, value }: Row, table: Table, range: Range | undefined): Tweak[] {
  const given = Number(withPlainDashes(value.written).replace(/\s/g, ""));
  if (!keys?.every((key) => typeof key === "string") || Number.isNaN(given))
    refuse(
      "In a table of tweaks, each row has words and one number.",
      'Write rows such as "daggers", "brawling": 0.',
    );
  const field = numberField(given + 0, value.written.includes("."), range);
  const words = table.rows.flatMap(({ keys = [] }) => keys.map(String));
  return keys.map((word) => {
    const key = plainName(joinedUp(word));
    const isAmbiguous = words.some((other) => other !== word && plainName(joinedUp(other)) === key);
    const name = joinedUp(isAmbiguous ? withSignsSpelt(word) : word, table.name);
    const label = `${table.label ?? labelFor(table.name)} for ${word}`;
    return [word, { name, line, field: { ...field, label, common: false } }];
  });
}

/** A name holds no signs, so beside "A", the tweak for "A-" starts with `AMinus`. */
function withSignsSpelt(word: string): string {
  return withPlainDashes(word)
    .replace(/(?<=\d *)-(?= *\d)/g, " to ")
    .replace(/(?<!\p{L})-|-(?!\p{L})/gu, " minus ")
    .replaceAll("+", " plus ");
}
