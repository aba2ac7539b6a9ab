/** Values that could be worked out, but would not be what their author meant. */
import { cached } from "../../collections.js";
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Node } from "../program.js";
import type { Expression } from "../syntax/tree.js";
import type { Context } from "./context.js";

type Checked = readonly [Expression, Node];

/** Whether it is a number that came up. Dice are rolled where they stand. */
export function isRolled(node: Node, context: Context): boolean {
  const isAnyRolled = (nodes: readonly Node[]): boolean => nodes.some((one) => isRolled(one, context));
  if (node.kind === "name") return context.names.rolled.has(node.slot);
  if (node.kind === "choose") return isAnyRolled(node.operands.slice(1));
  return node.sort.is !== "dice" && (node.rolls > 0 || isAnyRolled(node.operands));
}

/** `taker` needs dice that are yet to be rolled. If they are a define's parameter, so does that define. */
export function expectUnrolled(node: Node, written: string, taker: string, context: Context): void {
  if (isRolled(node, context)) {
    const dice = node.kind === "dice" ? written : "DICE";
    const end = { highest: "max", lowest: "min" }[taker];
    const keeping = end ? ` For the ${taker} die, write ${end}([${dice}]).` : "";
    refuse(
      `${written} is rolled before ${taker} sees it, and is then only the number that came up.`,
      `Give ${taker} a field or an option that holds the dice, as tweak blade = ${dice} does.${keeping}`,
    );
  }
  const define = context.rule.calling.at(-1);
  if (define && node.kind === "name")
    cached(context.rule.slotsOfDice, define, () => new Set()).add(node.slot);
}

/** A cell has one value, so `attack().hits` and `attack().critical` look like one attack. They would be two. */
export function refuseSecondRoll(call: string, part: string, { names, line }: Context): void {
  const earlier = cached(names.partsOfRolls, plainName(call), () => ({ part, line }));
  if (earlier.part === part) return;
  refuse(
    `${call} would roll again here, so its ${part} would not go with its ${earlier.part} on line ${earlier.line}.`,
    `Roll it once, above that line, with result = ${call}. Then read result.${earlier.part} and result.${part}.`,
  );
}

/** 0, 1, or more for several. */
export function countOfDice(node: Node): number {
  const [first] = node.operands;
  if (node.kind === "dice") return first?.kind === "constant" ? Number(first.value) : 2;
  if (node.kind === "choose") return Math.max(...node.operands.slice(1).map(countOfDice));
  const isArithmetic = node.kind === "operation" && node.operation !== "pool";
  if (isArithmetic) return node.operands.reduce((total, operand) => total + countOfDice(operand), 0);
  return node.kind === "roll" ? 2 : 0;
}

/** A procedure's yes or no counts as 1 or 0, but may be taken for a bonus, or for the total of its roll. */
function refuseVerdict([{ written }, { sort }]: Checked, misuse: string): void {
  if (sort.is !== "flag" || !sort.givenBy) return;
  refuse(
    `${written} is the yes or no that ${sort.givenBy} gives, but here it is ${misuse}.`,
    `To act on it, test it by itself: "if ${written}:" or "if not ${written}:". Only if it is to count as 1 or 0, write (if ${written} then 1 else 0).`,
  );
}

function termsOf([expression, node]: Checked): Checked[] {
  const [left, right] = node.operands;
  const isSum = expression.kind === "binary" && (expression.operator === "+" || expression.operator === "-");
  if (!isSum || !left || !right) return [[expression, node]];
  return [...termsOf([expression.left, left]), ...termsOf([expression.right, right])];
}

export function refuseVerdictInSum(sum: Checked): void {
  const terms = termsOf(sum);
  if (!terms.some(([, node]) => node.sort.is === "number" && countOfDice(node) > 0)) return;
  for (const term of terms) refuseVerdict(term, "added to dice");
}

export function refuseVerdictCompared(one: Checked, other: Checked): void {
  const [verdict, [{ written }, number]] = one[1].sort.is === "flag" ? [one, other] : [other, one];
  const isZeroOrOne = number.kind === "constant" && (number.value === 0 || number.value === 1);
  if (number.sort.is === "number" && !isZeroOrOne) refuseVerdict(verdict, `compared with ${written}`);
}
