/** Values, from the loosest operator to the tightest. */
import { plainName } from "../../words.js";
import { Mistake, refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { DIE, DIE_AFTER_A_COUNT, readDice } from "./dice.js";
import { afterValue, decimalComma, expectEnd, expectSign, unexpected } from "./hints.js";
import { listing, rangeTest, refuseDashedRange, rolledOnce } from "./range-hints.js";
import { spreadsheetIf, spreadsheetJoin } from "./spreadsheet.js";
import {
  COMPARISON_SIGNS,
  ENDING_WORDS,
  type Expression,
  type ExpressionShape,
  type Literal,
  type Operator,
} from "./tree.js";
import { isReserved, NAME } from "./words.js";

type Reader<T = Expression> = (cursor: Cursor) => T;

const CHOOSING = "if CONDITION then VALUE else VALUE";

function made(cursor: Cursor, start: number, shape: ExpressionShape): Expression {
  return { ...shape, written: cursor.since(start) };
}

export function constantOf(value: Literal, written = String(value)): Expression {
  return { kind: "constant", value, written };
}

export function readValue(cursor: Cursor): Expression {
  const start = cursor.skipSpaces();
  if (!cursor.takeWord("if")) return readCondition(cursor);
  cursor.countValue();
  const after = (word: string): Expression =>
    cursor.takeWord(word) ? readValue(cursor) : afterValue(cursor, `"${word}"`, `Write: ${CHOOSING}.`);
  const condition = readCondition(cursor);
  return made(cursor, start, { kind: "choose", condition, ifYes: after("then"), ifNo: after("else") });
}

/** Operands with the same kind of operator between them, taken from left to right. */
function chain(readOperand: Reader, takeOperator: Reader<Operator | undefined>): Reader {
  return (cursor) => {
    const start = cursor.skipSpaces();
    let left = readOperand(cursor);
    for (let operator = takeOperator(cursor); operator; operator = takeOperator(cursor))
      left = made(cursor, start, { kind: "binary", operator, left, right: readOperand(cursor) });
    return left;
  };
}

const readProduct = chain(readSigned, (cursor) => cursor.takeSign("*", "/"));
const readSum = chain(readProduct, (cursor) => cursor.takeSign("+", "-"));
const readAll = chain(readNegation, (cursor) => cursor.takeWord("and"));
export const readCondition = chain(readAll, (cursor) => cursor.takeWord("or"));

function readNegation(cursor: Cursor): Expression {
  const start = cursor.skipSpaces();
  if (!cursor.takeWord("not")) return readComparison(cursor);
  cursor.countValue();
  return made(cursor, start, { kind: "not", of: readNegation(cursor) });
}

function readComparison(cursor: Cursor): Expression {
  const start = cursor.skipSpaces();
  const left = readSum(cursor);
  const negated = cursor.take(/not +(?=in\b)/iy);
  if (cursor.takeWord("in")) {
    const remedy = `Put its values in square brackets. For a face of a pool, write count(POOL = ${left.written}) > 0.`;
    const items = cursor.takeSign("[") ? readList(cursor, "]") : unexpected(cursor, "a list", remedy);
    for (const item of items) refuseDashedRange(item.written, listing);
    const among = made(cursor, start, { kind: "in", value: left, items });
    return negated ? made(cursor, start, { kind: "not", of: among }) : among;
  }
  const operator = cursor.takeSign(...COMPARISON_SIGNS);
  if (!operator) return left;
  const right = readSum(cursor);
  if (operator === "=" || operator === "!=")
    refuseDashedRange(right.written, (...ends) =>
      rangeTest(left.written, ends, operator === "!=", cursor.plain),
    );
  const second = cursor.takeSign(...COMPARISON_SIGNS);
  if (!second) return made(cursor, start, { kind: "binary", operator, left, right });
  const [name, naming] = rolledOnce(right.written, cursor.plain);
  const both = `${left.written} ${operator} ${name} and ${name} ${second} ${readSum(cursor).written}`;
  refuse("Two comparisons cannot share a value.", `Write (${both})${naming}.`);
}

function readSigned(cursor: Cursor): Expression {
  const start = cursor.skipSpaces();
  cursor.countValue();
  if (cursor.takeSign("+")) return readSigned(cursor);
  if (cursor.takeSign("-")) return made(cursor, start, { kind: "negative", of: readSigned(cursor) });

  for (let of = readAtom(cursor); ; ) {
    if (cursor.take(/\.(?!\d)/y)) {
      const name = cursor.take(NAME);
      if (!name)
        refuse(`Nothing follows the dot after ${of.written}.`, "Take the dot out, or name a part after it.");
      of = made(cursor, start, { kind: "part", of, name });
    } else if (cursor.takeSign("[")) {
      const index = cursor.inside(() => readValue(cursor));
      expectSign(cursor, "]");
      of = made(cursor, start, { kind: "item", of, index });
    } else if (cursor.takeWord("as")) {
      const label = cursor.takeQuoted() ?? unexpected(cursor, "a label", 'Put it in quotes: d20 as "Save".');
      return made(cursor, start, { kind: "labelled", of, label });
    } else return of;
  }
}

function readAtom(cursor: Cursor): Expression {
  const start = cursor.skipSpaces();
  const number = cursor.takeNumber();
  if (number !== undefined || cursor.peek(/\(/y)) {
    const value = number === undefined ? readBracket(cursor) : constantOf(number, cursor.since(start));
    return cursor.peek(DIE_AFTER_A_COUNT) ? readDice(cursor, start, value) : value;
  }
  if (cursor.takeSign("[")) return made(cursor, start, { kind: "pool", items: readList(cursor, "]") });
  const word = cursor.takeWord("yes", "no", "forever");
  const value = word
    ? { yes: true, no: false, forever: Number.POSITIVE_INFINITY }[word]
    : cursor.takeQuoted();
  if (value !== undefined) return constantOf(value, cursor.since(start));

  const name = cursor.peek(NAME)?.[0] ?? refuseAsValue(cursor);
  let asDice: Mistake | undefined;
  try {
    if (cursor.peek(DIE)) return readDice(cursor, start);
  } catch (thrown) {
    // A name may start like a die, as d20roll does.
    if (!(thrown instanceof Mistake) || !/^[dw]\d+\D/i.test(name)) throw thrown;
    [asDice, cursor.at] = [thrown, start];
  }
  if (isReserved(name)) refuseReserved(cursor, name);
  cursor.take(NAME);
  if (asDice && cursor.peek(/[<>]=?\d/y)) throw asDice;
  if (!cursor.takeSign("(")) return made(cursor, start, { kind: "name", name, asDice });
  const call = made(cursor, start, { kind: "call", name, args: readList(cursor, ")") });
  if (!cursor.peek(DIE_AFTER_A_COUNT)) return call;
  refuse("The count of dice needs brackets of its own.", `Write (${call.written})${cursor.take(/\S+/y)}.`);
}

function refuseAsValue(cursor: Cursor): never {
  const least = /(?<![\d.])([\d.]+)\+$/.exec(cursor.before)?.[1];
  const orMore = least && `For "${least} or more", write >= ${least}, with no + after it.`;
  unexpected(cursor, "a value", orMore ?? "Give a number, dice or a name.");
}

function refuseReserved(cursor: Cursor, name: string): never {
  const word = plainName(name);
  const after = cursor.rest.slice(name.length).trim();
  if (word === "if" && after.startsWith("(") && !/\bthen\b/i.test(after)) spreadsheetIf(after, false);
  if (word === "if") refuse('An "if" inside a sum needs brackets.', `Write: (${CHOOSING}).`);
  if (word === "not")
    refuse('A "not" inside a sum or a comparison needs brackets.', "Write: (not CONDITION).");
  if ((word === "and" || word === "or") && after.startsWith("(")) spreadsheetJoin(word, after);
  if (ENDING_WORDS.some((ending) => ending === word))
    refuse(
      `${name} ends the attempt, so it cannot stand inside a value.`,
      `Put it on a line of its own, or straight after "if CONDITION:".`,
    );
  refuse(
    `"${name}" stands where a value should come, and is a word of the language.`,
    `Give a number, dice or a name. An option that is called ${word} is written with.${word}.`,
  );
}

export function readBracket(cursor: Cursor): Expression {
  const [start, before] = [cursor.skipSpaces(), cursor.before];
  cursor.takeSign("(");
  const value = cursor.inside(() => readValue(cursor));
  if (/\bif$/i.test(before) && cursor.peek(/[,;]/y))
    spreadsheetIf(cursor.plain.slice(start), /^if$/i.test(before));
  expectSign(cursor, ")");
  return made(cursor, start, value);
}

/** The values up to a closing bracket. The opening one has been taken. */
export function readList(cursor: Cursor, closing: ")" | "]"): Expression[] {
  const readItem = (): Expression => {
    const item = readValue(cursor);
    // Nobody multiplies by 0 or 1.
    const [, whole, digits] = cursor.peek(/(?<=[*/] *([01]) *),(\d+)(?![\w.])/y) ?? [];
    return whole && digits ? decimalComma(whole, digits) : item;
  };
  if (cursor.takeSign(closing)) return [];
  const items = cursor.inside(() => cursor.list(readItem));
  expectSign(cursor, closing, `a "${closing}" or a comma`);
  return items;
}

/** A value that is all that is left of its line. */
export function readLastValue(cursor: Cursor): Expression {
  const value = readValue(cursor);
  expectEnd(cursor);
  return value;
}

/** Splits a text at each `{VALUE}`. */
export function templateOf(text: string, cursor: Cursor): Expression {
  const items = text.split(/\{([^{}]*)\}/).map((piece, place) => {
    if (place % 2 === 1) return readLastValue(cursor.over(piece));
    if (!/[{}]/.test(piece)) return constantOf(piece);
    return refuse("This text has a { or a } without the other.", "Put a value between both, as in {damage}.");
  });
  return { kind: "text", items, written: text };
}

/** The text in quotes that is all that follows a word such as `title`. */
export function readText(cursor: Cursor, word: string): string {
  cursor.takeSign(":");
  const text =
    cursor.takeQuoted() ?? unexpected(cursor, "a text in quotes", `Write: ${word} "${cursor.rest || "…"}"`);
  expectEnd(cursor);
  return text;
}
