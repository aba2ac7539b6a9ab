/** Dice in a rule: `2d6`, `4d6kh3`, and with numbers that are worked out, `(level)d6` and `6d(sides)kh(kept)`. */
import { readModifiers, sidesFor } from "../../dice/notation/modifiers.js";
import { parseDice } from "../../dice/notation/notation.js";
import { InputError } from "../../faults.js";
import { Mistake, refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { constantOf, readBracket } from "./expressions.js";
import type { Expression } from "./tree.js";

/** Without a count, `dF` is a name. */
export const DIE = /[dw] ?(\d+(?:\.\d+)?|%|(?=\())/iy;
export const DIE_AFTER_A_COUNT = new RegExp(`${DIE.source}|d(f)`, "iy");

/** The cursor is at the `d`, and `start` is where the count began. */
export function readDice(cursor: Cursor, start: number, count = constantOf(1)): Expression {
  const [, digits, size = digits] = cursor.peek(DIE_AFTER_A_COUNT) ?? [];
  cursor.take(DIE_AFTER_A_COUNT);
  const numbers = [count, size ? constantOf(sidesFor(size)) : readBracket(cursor)];
  const die = cursor.since(start);
  const { modifiers, end, awaitsNumber } = asMistake(() =>
    readModifiers(cursor.plain, { start, at: cursor.at, inRule: true }),
  );
  cursor.at = end;
  refuseDigitDice(die);
  if (awaitsNumber) numbers.push(readBracket(cursor));
  // Written out in full, they must be what a scenario would take. But no dice at all come to 0.
  if (size && /^\d*$/.test(count.written) && count.written !== "0")
    asMistake(() => parseDice(awaitsNumber ? die : cursor.since(start)));
  return { kind: "dice", numbers, modifiers, written: cursor.since(start) };
}

/** Rulebooks mean by a d66 two d6, read as tens and units. */
export function refuseDigitDice(dice: string): void {
  const [, die, size] = /([dw] ?(666?))(?!\d)/i.exec(dice) ?? [];
  if (!size) return;
  refuse(
    `${die} could be d6s that are read as digits, or one die of ${size} sides.`,
    `For the digits, write (${size === "666" ? "100 * d6 + " : ""}10 * d6 + d6) once for each ${die}. For one die, write d(${size}).`,
  );
}

export function asMistake<T>(read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    const problem = thrown instanceof InputError ? thrown.problems[0] : undefined;
    throw problem ? new Mistake(problem.cause, problem.remedy) : thrown;
  }
}
