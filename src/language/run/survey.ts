/**
 * Constant propagation: before a case is played, finds the lines that it can reach, and makes their fields and procedures ready.
 * So a field that is left out, or dice for which the rule has no meaning, is found at once, and only where it matters.
 */
import type { Dice } from "../../dice/dice.js";
import { MentalSum } from "../../dice/sum.js";
import { MissingField } from "../../scene/rule.js";
import type { Value } from "../../schema/fields.js";
import { NoMeaning } from "../operations.js";
import { alwaysEnds, type Node, type Routine } from "../program.js";
import type { TextCase } from "./case.js";
import { asTaken } from "./evaluate.js";
import { successorsOf } from "./liveness.js";
import { machineOf } from "./machine.js";

/** A value that the dice decide. */
const VARIES = Symbol("varies");
type Folded = Value | typeof VARIES;

const noRoll = (): never => {
  throw new Error("it rolled where no dice may be rolled");
};
export const NO_DICE: Dice = {
  die: noRoll,
  roll: noRoll,
  sum: (_, start) => new MentalSum(start),
  show: ({ value }) => value,
};

export function survey(routine: Routine, textCase: TextCase, surveyed = new Set<Routine>()): void {
  if (surveyed.has(routine)) return;
  surveyed.add(routine);
  const { instructions } = routine;
  const slots = new Map<number, Folded>(routine.parameters.map((_, slot) => [slot, VARIES]));
  for (const one of instructions)
    if (one.kind === "set" && one.loopLine !== undefined) slots.set(one.slot, VARIES);

  const fold = (node: Node): Folded => {
    const [first, second, third] = node.operands as [Node, Node, Node];
    switch (node.kind) {
      case "constant":
        return node.value;
      case "name":
        return slots.get(node.slot) ?? VARIES;
      case "input":
        return textCase.input(node.input);
      case "and":
      case "or": {
        const [left, decides] = [fold(first), node.kind === "or"];
        if (left === decides) return left;
        const right = fold(second);
        return left !== VARIES || right === decides ? right : VARIES;
      }
      case "choose": {
        const condition = fold(first);
        if (condition !== VARIES) return fold(condition ? second : third);
        fold(second);
        fold(third);
        return VARIES;
      }
      default:
        return fromOperands(node, node.operands.map(fold), textCase, surveyed);
    }
  };

  // Only a loop leads backwards, to a line that has been reached already.
  const reached = [true];
  for (const [place, instruction] of instructions.entries()) {
    if (!reached[place]) continue;
    const value = instruction.value ? fold(instruction.value) : VARIES;
    if (instruction.kind === "set")
      slots.set(instruction.slot, (slots.get(instruction.slot) ?? value) === value ? value : VARIES);
    if (["do", "enter"].includes(instruction.kind) && instruction.value && alwaysEnds(instruction.value))
      continue;
    const isDecided = instruction.kind === "test" && value !== VARIES;
    for (const next of isDecided
      ? [value ? place + 1 : instruction.otherwise]
      : successorsOf(instruction, place))
      reached[next] = true;
  }
}

function fromOperands(
  node: Node,
  operands: readonly Folded[],
  textCase: TextCase,
  surveyed: Set<Routine>,
): Folded {
  const pauses = node.kind === "call" && node.routine.pauses;
  const isFixed = node.rolls === 0 && !node.mayEnd && !pauses && !operands.includes(VARIES);
  const values = operands as Value[];
  if (node.kind === "procedure") textCase.procedure(node.use);
  if (node.kind === "call" && !isFixed) survey(node.routine, textCase, surveyed);
  if (!isFixed) return VARIES;
  try {
    if (node.kind === "call") return machineOf(node.routine).runStraight(values, NO_DICE, textCase).value;
    if (node.kind === "operation") return node.apply(...(values as never[])) as Value;
    if (node.kind !== "procedure") return VARIES;
    const sorts = Object.values(node.use.procedure.takes ?? {});
    return textCase.procedure(node.use)(
      NO_DICE,
      ...(sorts.map((sort, place) => asTaken(values[place], sort)) as never[]),
    ) as Value;
  } catch (thrown) {
    if (thrown instanceof MissingField || thrown instanceof NoMeaning) throw thrown;
    // The dice may never lead here. If they do, the fault is reported then, with those dice.
    if (node.kind === "call") survey(node.routine, textCase, surveyed);
    return VARIES;
  }
}
