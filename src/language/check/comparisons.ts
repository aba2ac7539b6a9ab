/** `a < b`, `a = b` and `a in [b, c]`. */
import { refuse } from "../mistakes.js";
import { areSame, COMPARISONS } from "../operations.js";
import type { Node } from "../program.js";
import type { Comparison, Expression, ExpressionOf } from "../syntax/tree.js";
import type { Context } from "./context.js";
import { countOfDice, refuseVerdictCompared } from "./misreadings.js";
import { checkComparable, FLAG, sortWords, wordsOf } from "./sorts.js";
import { checkAveraged, checkNumber, checkValue, operation } from "./values.js";

const areDifferent: typeof areSame = (a, b) => !areSame(a, b);

export function checkComparison(
  left: Expression,
  sign: Comparison,
  right: Expression,
  context: Context,
): Node {
  const isOrder = sign !== "=" && sign !== "!=";
  if (isOrder && (isWord(left) || isWord(right)))
    refuseOrderOfWords(isWord(right) ? left : right, sign, context);
  const check = isOrder ? checkNumber : checkAveraged;
  const one = check(left, context);
  // Without its quotes, two-handed would be two mistakes and a subtraction.
  if (
    right.kind === "binary" &&
    one.sort.is === "words" &&
    one.sort.words.some((word) => areSame(word, right.written))
  )
    refuse("A word needs quotes.", `Write "${right.written}".`);
  const other = check(right, context);
  checkComparable([left.written, one.sort], [right.written, other.sort], context);
  refuseVerdictCompared([left, one], [right, other]);
  const holds = isOrder ? COMPARISONS[sign] : sign === "=" ? areSame : areDifferent;
  return operation(sign, holds, FLAG, [one, other]);
}

function isWord(side: Expression): boolean {
  return side.kind === "constant" && typeof side.value === "string" && /\p{L}/u.test(side.value);
}

function refuseOrderOfWords(compared: Expression, sign: Comparison, context: Context): never {
  const [{ sort, kind }, { written }] = [checkValue(compared, context), compared];
  const cause = `Words cannot be compared with ${sign}.`;
  if (sort.is !== "words") refuse(cause, `${written} is ${sortWords(sort)}, so leave out the word.`);
  const ranking =
    kind === "input" ? ` Or compare rank(${written}) with a place in that order, counted from 1.` : "";
  refuse(
    cause,
    `List every word that counts, as in ${written} in […]. It can be ${wordsOf(sort)}.${ranking}`,
  );
}

/** `x = 1 or 2`. */
export function refuseBareAlternatives(expression: Expression, context: Context): void {
  const items: string[] = [];
  let first = expression;
  for (; first.kind === "binary" && first.operator === "or"; first = first.left) {
    if (first.right.kind !== "constant" || typeof first.right.value === "boolean") return;
    items.unshift(first.right.written);
  }
  if (first.kind !== "binary" || (first.operator !== "=" && first.operator !== "!=")) return;
  checkValue(first, context);
  refuse(
    `${items[0]} stands alone after "or", where a condition is needed.`,
    `Write ${first.left.written} ${first.operator === "=" ? "in" : "not in"} [${[first.right.written, ...items].join(", ")}].`,
  );
}

export function checkAmong({ value, items }: ExpressionOf<"in">, context: Context): Node {
  const sought = checkAveraged(value, context);
  if (items.length === 0) refuse("This list is empty.", "Put values in it, with commas between them.");
  const listed = items.map((one) => {
    const node = checkValue(one, context);
    if (node.kind === "dice" && !node.modifiers.pooling && countOfDice(node) > 1)
      refuse(
        `After "in", ${one.written} could be each of its dice, or their total.`,
        `For any of the dice, write count([${items.map(({ written }) => written).join(", ")}] = ${value.written}) > 0. For the total, write sum([${one.written}]) in its place.`,
      );
    refuseVerdictCompared([value, sought], [one, node]);
    context.noting(() => checkComparable([value.written, sought.sort], [one.written, node.sort], context));
    return node;
  });
  const isAmong = (first: string, ...others: string[]): boolean => others.some((one) => areSame(first, one));
  return operation("in", isAmong, FLAG, [sought, ...listed]);
}
