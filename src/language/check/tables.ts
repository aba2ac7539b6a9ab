/** A table → a routine that finds the row, and gives its value. */
import { quoted } from "../../words.js";
import { fitsRow } from "../operations.js";
import { type Instruction, type KnownSort, nodeOf, type Routine, UNKNOWN_SORT } from "../program.js";
import type { RowKey, Table } from "../syntax/tree.js";
import { spacedOut } from "../syntax/words.js";
import type { Context } from "./context.js";
import { routineOf } from "./routines.js";
import { checkComparable, givenWith } from "./sorts.js";
import { checkValue, constant } from "./values.js";

const NEVER = "This row is never reached";

export function checkTable(table: Table, context: Context, keySort: KnownSort = UNKNOWN_SORT): Routine {
  const { name, label = spacedOut(name) } = table;
  const rows = table.rows.map(({ keys }, place) => ({ keys, to: place + 1 }));
  const sought = nodeOf({ kind: "name", slot: context.names.slots++ }, keySort);
  const instructions: Instruction[] = [
    { kind: "look up", table: name, rows, value: sought, line: table.line },
  ];
  context.rule.noteWordsHeld(keySort);
  let gives: KnownSort | undefined;
  const earlier: RowKey[] = [];
  for (const [place, { line, keys, value }] of table.rows.entries()) {
    const row = context.at(line);
    context.rule.countWork(earlier.length / 100);
    if (place > 0 && !rows[place - 1]?.keys)
      row.note(`${NEVER}: the else above it takes all that is left.`, "Make else the last row.");
    else if (keys?.every((one) => earlier.some((other) => covers(other, one))))
      row.note(
        `${NEVER}: the first row that fits counts, and one above it fits already.`,
        "Change it, or take it out.",
      );
    earlier.push(...(keys ?? []));
    for (const key of keys ?? []) row.noting(() => checkKey(name, key, keySort, row));
    const node = checkValue(value, row);
    gives = givenWith(gives, node.sort, row);
    instructions.push({ kind: "give", value: node, line });
  }
  return routineOf(context, label, instructions, {
    gives: gives ?? UNKNOWN_SORT,
    parameters: [""],
    isTable: true,
  });
}

function covers(wide: RowKey, narrow: RowKey): boolean {
  if (typeof narrow !== "object") return fitsRow(narrow, wide);
  return typeof wide === "object" && fitsRow(narrow.from, wide) && fitsRow(narrow.to, wide);
}

function checkKey(table: string, key: RowKey, keySort: KnownSort, context: Context): void {
  const [first, written] =
    typeof key === "object" ? [key.from, `${key.from} to ${key.to}`] : [key, String(key)];
  // Another line may look up another field, so a word is only a mistake if none of them can hold it.
  const isField = keySort.is === "words" && !keySort.wordsFrom;
  checkComparable(
    [`What is looked up in ${table}`, isField ? { ...keySort, wordsFrom: "text" } : keySort],
    [typeof key === "string" ? quoted(key) : written, constant(first).sort],
    isField ? context : undefined,
  );
}
