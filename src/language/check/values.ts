/** An expression → a node whose sort is known. */
import { matchName, suggestName } from "../../names.js";
import { oneOf, type Sort } from "../../scene/procedure.js";
import type { Value, Values } from "../../schema/fields.js";
import { counted } from "../../words.js";
import { refuse } from "../mistakes.js";
import { ARITHMETIC, averageOfDice, itemOf, shown, shownPool } from "../operations.js";
import { type KnownSort, type Node, nodeOf, type Operation, UNKNOWN_SORT } from "../program.js";
import { refuseDashedRange } from "../syntax/range-hints.js";
import type { Call, Expression, ExpressionOf, Literal } from "../syntax/tree.js";
import { spacedOut } from "../syntax/words.js";
import { checkCall } from "./calls.js";
import { checkAmong, checkComparison, refuseBareAlternatives } from "./comparisons.js";
import type { Context } from "./context.js";
import { isRolled, refuseSecondRoll, refuseVerdictInSum } from "./misreadings.js";
import { refuseUnknownOwner } from "./name-hints.js";
import { readName, readPath } from "./names.js";
import { notAPool, poolOfItems, readPool } from "./pools.js";
import { FLAG, hasNoParts, isAmount, joined, NUMBER, sortWords, wrongSort } from "./sorts.js";

export const UNKNOWN: Node = nodeOf({ kind: "constant", value: 0 }, UNKNOWN_SORT);

type Apply = (...values: never[]) => Value | object;

export function operation(name: Operation, apply: Apply, sort: KnownSort, of: Node[], label?: string): Node {
  return nodeOf({ kind: "operation", operation: name, apply }, sort, of, label);
}

export function constant(value: Literal): Node {
  if (typeof value === "string")
    return nodeOf({ kind: "constant", value }, { ...oneOf([value]), wordsFrom: "text" });
  return nodeOf({ kind: "constant", value }, typeof value === "number" ? NUMBER : FLAG);
}

export function negation(condition: Node): Node {
  return operation("not", (flag: boolean) => !flag, FLAG, [condition]);
}

/** A mistake is noted, and the rest of the line is still checked. */
export function checkValue(expression: Expression, context: Context): Node {
  context.rule.countWork();
  return context.noting(() => nodeFor(expression, context)) ?? UNKNOWN;
}

/** A value that is not about to be rolled. Dice that stand for their average are that number. */
export function checkAveraged(expression: Expression, context: Context): Node {
  const node = checkValue(expression, context);
  const isAveraged = node.sort.is === "dice" && node.sort.averaged;
  return isAveraged ? operation("average", averageOfDice, NUMBER, [node], node.label) : node;
}

export function checkNumber(expression: Expression, context: Context): Node {
  const node = checkAveraged(expression, context);
  if (isAmount(node.sort)) return node;
  return context.noting(() => wrongSort(expression.written, node.sort)) ?? UNKNOWN;
}

export function checkCondition(expression: Expression, context: Context): Node {
  const node = checkAveraged(expression, context);
  if (node.sort.is === "flag" || node.sort.is === "unknown") return node;
  return context.noting(() => wrongSort(expression.written, node.sort, "flag")) ?? UNKNOWN;
}

export function checkCount({ name, args }: Call, parameters: readonly string[], context: Context): void {
  if (args.length === parameters.length) return;
  for (const argument of args) checkValue(argument, context);
  const takes = parameters.length === 0 ? "nothing" : counted(parameters.length, "value");
  refuse(
    `${name} takes ${takes}, and here has ${args.length || "none"}.`,
    `Write ${name}(${parameters.join(", ")}).`,
  );
}

function nodeFor(expression: Expression, context: Context): Node {
  switch (expression.kind) {
    case "constant":
      return constant(expression.value);
    case "name":
      return readName(expression, context);
    case "part":
      return readPath(expression, context) ?? partOf(expression, context);
    case "item":
      return item(expression, context);
    case "dice": {
      const numbers = expression.numbers.map((number) => checkNumber(number, context));
      return nodeOf({ kind: "dice", modifiers: expression.modifiers }, NUMBER, numbers);
    }
    case "pool":
      return poolOfItems(expression.items, context);
    case "text":
      return text(expression.items, context);
    case "parts":
      return partsOf(expression, context);
    case "call":
      return checkCall(expression, context, "value");
    case "not":
      return negation(checkCondition(expression.of, context));
    case "negative": {
      const of = checkNumber(expression.of, context);
      if (of.kind === "constant" && !of.label) return constant(0 - Number(of.value));
      return operation("negative", (amount: number) => 0 - amount, NUMBER, [of]);
    }
    case "binary":
      return binary(expression, context);
    case "in":
      return checkAmong(expression, context);
    case "choose":
      return choose(expression, context);
    case "labelled":
      return { ...checkValue(expression.of, context), label: expression.label };
  }
}

function text(items: readonly Expression[], context: Context): Node {
  const pieces = items
    .map((piece) => checkValue(piece, context))
    .map((node) => (node.sort.is === "pool" ? operation("text", shownPool, oneOf([]), [node]) : node));
  return operation("text", (...values: Value[]) => values.map(shown).join(""), oneOf([]), pieces);
}

function partsOf({ parts }: ExpressionOf<"parts">, context: Context): Node {
  const names = parts.map(([name]) => name);
  const nodes = parts.map(([name, value]) => ({ ...checkValue(value, context), label: spacedOut(name) }));
  const taken = names.find(
    (name, place) => matchName(name, names.slice(0, place)) || name in Object.prototype,
  );
  if (taken) context.note(`The name ${taken} is taken.`, "Give this part another.");
  if (nodes.some(({ sort }) => sort.is === "unknown")) return UNKNOWN;
  const gather = <T>(...values: T[]) => Object.fromEntries(names.map((name, at) => [name, values[at] as T]));
  const sorts = gather(...nodes.map(({ sort, label }) => ({ ...sort, label }) as Sort));
  return operation("parts", gather, { is: "parts", parts: sorts }, nodes);
}

function partOf({ of, name }: ExpressionOf<"part">, context: Context): Node {
  if (of.kind === "name") refuseUnknownOwner(of.name, name, context);
  const whole = checkValue(of, context);
  const { sort } = whole;
  if (sort.is === "unknown") return UNKNOWN;
  if (sort.is !== "parts") hasNoParts(of.written, sort, name);
  const names = Object.keys(sort.parts);
  const key =
    matchName(name, names) ?? refuse(`${of.written} has no part ${name}.`, suggestName(name, names));
  if (of.kind === "call" && whole.rolls > 0) refuseSecondRoll(of.written, key, context);
  const part = { ...(sort.parts[key] as Sort), ...(sort.givenBy && { givenBy: sort.givenBy }) };
  return operation("part", (values: Values) => values[key], part, [whole], part.label ?? spacedOut(key));
}

function item({ of, index }: ExpressionOf<"item">, context: Context): Node {
  const [list, place] = [checkValue(of, context), checkNumber(index, context)];
  const [{ sort }, { written }] = [list, of];
  if (sort.is === "unknown") return UNKNOWN;
  if (sort.is === "rolls") return operation("item", itemOf, { is: "dice" }, [list, place], list.label);
  if (sort.is === "number" && isRolled(list, context)) notAPool("A square bracket", of, sort);
  if (sort.is !== "list" && sort.is !== "pool")
    refuse(`${written} is ${sortWords(sort)}, and not a list.`, "Take out the square brackets.");

  const fixed = place !== UNKNOWN && place.kind === "constant" ? Number(place.value) : 1;
  const [isCount, cause] = [
    Number.isInteger(fixed) && fixed >= 1,
    `${written} has no item ${index.written}.`,
  ];
  if (sort.is === "pool") {
    if (!isCount) refuse(cause, `Its highest die is ${written}[1], and its lowest is min(${written}).`);
    return readPool("item", list, place);
  }
  if (!isCount || fixed > sort.count) refuse(cause, `Its items are counted from 1 to ${sort.count}.`);
  return operation("item", itemOf, NUMBER, [list, place], list.label);
}

function binary(expression: ExpressionOf<"binary">, context: Context): Node {
  const { operator, left, right } = expression;
  if (operator === "and" || operator === "or") {
    refuseBareAlternatives(expression, context);
    return nodeOf({ kind: operator }, FLAG, [checkCondition(left, context), checkCondition(right, context)]);
  }
  if (operator !== "+" && operator !== "-" && operator !== "*" && operator !== "/")
    return checkComparison(left, operator, right, context);
  const operands = [checkNumber(left, context), checkNumber(right, context)];
  if (operator === "-") refuseDashedRange(expression.written);
  const node = operation(operator, ARITHMETIC[operator], NUMBER, operands);
  refuseVerdictInSum([expression, node]);
  return node;
}

function choose({ condition, ifYes, ifNo }: ExpressionOf<"choose">, context: Context): Node {
  const test = checkCondition(condition, context);
  const [one, other] = [checkValue(ifYes, context), checkValue(ifNo, context)];
  const sort = joined(one.sort, other.sort);
  if (sort) return nodeOf({ kind: "choose" }, sort, [test, one, other]);
  const cause = `${ifYes.written} is ${sortWords(one.sort)}, but ${ifNo.written} is ${sortWords(other.sort)}.`;
  refuse(cause, "Make both the same sort of value.");
}
