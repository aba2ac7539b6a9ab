/** The functions that every rule has. */
import type { Value } from "../../schema/fields.js";
import { refuse } from "../mistakes.js";
import { areSame, endOfDice, FUNCTIONS } from "../operations.js";
import { type Node, nodeOf } from "../program.js";
import { bracketed, decimalComma } from "../syntax/hints.js";
import type { Call, Expression } from "../syntax/tree.js";
import type { Context } from "./context.js";
import { expectUnrolled } from "./misreadings.js";
import { checkPool, countFaces, notAPool, readPool } from "./pools.js";
import { NUMBER, sortWords, wrongSort } from "./sorts.js";
import { checkCount, checkNumber, checkValue, operation, UNKNOWN } from "./values.js";

/** Each with what it takes, and what it gives. */
export const BUILT_IN = {
  roll: ["dice", "The total of the dice that a field or an option holds."],
  highest: ["dice", "The most that such dice can come to. highest(pool, 2) is a pool's two highest dice."],
  lowest: ["dice", "The least that such dice can come to. lowest(pool, 2) is a pool's two lowest dice."],
  roundUp: ["number", "The next whole number up."],
  roundDown: ["number", "The next whole number down, towards minus infinity."],
  min: ["a, b, …", "The lowest of its values, or of a pool's dice."],
  max: ["a, b, …", "The highest of its values, or of a pool's dice."],
  abs: ["number", "The number without its minus."],
  remainder: ["a, b", "What is left of a ÷ b."],
  count: ["pool", "How many dice a pool has, or items a list. count(pool >= 5) counts only such faces."],
  sum: ["pool", "The total of a pool's dice."],
  mostAlike: ["pool", "The size of a pool's largest set of equal faces."],
  rank: ["word", "Where a field's or an option's word stands among its choices, counted from 1."],
} as const;
export type BuiltIn = keyof typeof BUILT_IN;

/** `roll(20)` is surely meant as a die, though roll takes any other number as it is. */
const DIE_SIZES = ["4", "6", "8", "10", "12", "20", "100"];

const describeRemainder = (a: string, b: string): string => `what is left of ${a} ÷ ${b}`;

export function callBuiltIn(call: Call, name: BuiltIn, context: Context): Node {
  const [first, second, third] = call.args as [Expression, Expression?, Expression?];
  if (name === "min" || name === "max") return bound(call, name, context);
  if ((name === "highest" || name === "lowest") && second && !third)
    return readPool(
      name,
      checkPool(`With two values, ${name}`, first, context),
      checkNumber(second, context),
    );
  if (second && (name === "sum" || name === "roundUp" || name === "roundDown"))
    refuseHabit(call, name, context);
  checkCount(call, BUILT_IN[name][0].split(", "), context);

  if (name === "sum" || name === "mostAlike") return readPool(name, checkPool(name, first, context));
  if (name === "abs" || name === "roundUp" || name === "roundDown" || name === "remainder") {
    const operands = call.args.map((argument) => checkNumber(argument, context));
    const describe = name === "remainder" ? describeRemainder : undefined;
    return nodeOf({ kind: "operation", operation: name, apply: FUNCTIONS[name], describe }, NUMBER, operands);
  }
  const faces = name === "count" && countFaces(first, context);
  if (faces) return faces;
  const of = checkValue(first, context);
  if (of.sort.is === "unknown") return UNKNOWN;
  if (name === "count") return count(first, of);
  return name === "rank" ? rank(of) : ofDice(name, first.written, of, context);
}

/** A spreadsheet's functions of these names take more values. */
function refuseHabit(call: Call, name: BuiltIn, context: Context): never {
  const values = call.args.map(({ written }) => written);
  const [first = "", second] = values;
  if (second !== "0") refuseDecimalComma(call);
  for (const argument of call.args) checkValue(argument, context);
  if (name === "sum")
    refuse("sum takes one pool.", `To add values, write (${values.map(bracketed).join(" + ")}).`);
  const cause = `${call.name} always rounds to a whole number.`;
  if (second === "0") refuse(cause, `Leave out the number of digits: ${name}(${first}).`);
  refuse(cause, `To round to a multiple of STEP, write (${name}(${bracketed(first)} / STEP) * STEP).`);
}

function bound(call: Call, name: "min" | "max", context: Context): Node {
  const [first, second, third] = call.args;
  if (!first) refuse(`${name} needs two values or more, or a pool.`, `Write ${name}(a, b).`);
  if (!second) return readPool(name, checkPool(`With one value, ${name}`, first, context));
  const numbers = call.args.map((argument) => checkNumber(argument, context));
  if (third) refuseDecimalComma(call);
  return numbers.reduce((soFar, next) => operation(name, FUNCTIONS[name], NUMBER, [soFar, next]));
}

/** `max(1, d6 * 1,5)` has three values, where two may be meant. `max(1,2,3)` is clear enough. */
function refuseDecimalComma({ args, written }: Call): void {
  for (const [place, { written: after }] of args.slice(1).entries()) {
    const before = (args[place] as Expression).written;
    const [, factor, whole] = /(?:^|([*/×÷])|[^\p{L}\d. ]) *(\d+)$/u.exec(before) ?? [];
    const digits = /^\d+(?![\w.])/.exec(after)?.[0];
    if (whole && digits && written.includes(`${before},${after}`) && (factor || written.includes(", ")))
      decimalComma(whole, digits);
  }
}

function count(argument: Expression, of: Node): Node {
  if (of.sort.is === "pool") return readPool("count", of);
  if (of.sort.is !== "list" && of.sort.is !== "rolls") notAPool("Besides a list, count", argument, of.sort);
  return operation("count", ({ length }: readonly Value[]) => length, NUMBER, [of]);
}

function rank(of: Node): Node {
  const { sort } = of;
  if (sort.is !== "words" || of.kind !== "input")
    refuse("rank takes a field or an option that holds a word.", "For anything else, write a table.");
  const placeOf = (word: string): number => sort.words.findIndex((one) => areSame(one, word)) + 1;
  return operation("rank", placeOf, NUMBER, [of]);
}

function ofDice(name: "roll" | "highest" | "lowest", written: string, of: Node, context: Context): Node {
  const { sort } = of;
  if (sort.is === "pool" && name !== "roll")
    refuse(
      `${name} needs to know how many dice of the pool to keep.`,
      `Write ${name}(${written}, COUNT). For the ${name} face, write ${name === "highest" ? "max" : "min"}(${written}).`,
    );
  if (sort.is === "pool")
    refuse(`${written} is a pool, and is rolled already.`, `For its total, write sum(${written}).`);
  if (sort.is === "rolls") wrongSort(written, sort);
  if (sort.is !== "dice" && sort.is !== "number")
    refuse(
      `${name} takes dice, and ${written} is ${sortWords(sort)}.`,
      "Give it a field or an option that holds dice.",
    );
  // `roll(2d6)` does just what it says.
  if (name !== "roll" || of.rolls === 0) expectUnrolled(of, written, name, context);
  if (name === "roll" && DIE_SIZES.includes(written))
    refuse(`roll(${written}) rolls nothing: it is always ${written}.`, `For a die, write d${written}.`);
  if (name === "roll") return sort.is === "number" ? of : nodeOf({ kind: "roll" }, NUMBER, [of], of.label);
  const label = `${of.label ?? "the dice"} at its ${name}`;
  return operation(name, (dice: string | number) => endOfDice(name, dice), NUMBER, [of], label);
}
