/** The values in the headings of a fight → routines: the initiative, and the number of passes in a turn. */
import { MOST_PASSES_A_TURN } from "../limits.js";
import { cleared, countOf } from "../operations.js";
import { type Instruction, nodeOf, type Routine } from "../program.js";
import type { Expression } from "../syntax/tree.js";
import { amountOf } from "./actions.js";
import type { Context } from "./context.js";
import { withDiceNamed } from "./dice-names.js";
import { routineOf } from "./routines.js";
import { NUMBER } from "./sorts.js";
import { checkNumber, constant, operation } from "./values.js";

/** The routine gives a list of numbers. */
export function checkInitiative(values: readonly Expression[], context: Context): Routine {
  const { line } = context;
  context.names.slots = values.length;
  const sets = values.map((value, slot): Instruction => {
    const label = slot === 0 ? "initiative" : "for a tie";
    return { kind: "set", slot, label, line, value: withDiceNamed(checkNumber(value, context)) };
  });
  const names = values.map((_, slot) => nodeOf({ kind: "name", slot }, NUMBER));
  const list = operation("list", (...all: number[]) => all.map(cleared), NUMBER, names);
  return routineOf(context, "initiative", [...sets, { kind: "give", value: list, line }]);
}

/** Call this before the turn's other lines are checked, so that what it has read is all its own. */
export function checkPasses(passes: Expression | undefined, context: Context): Routine {
  const { rule, line } = context;
  const value = passes ? checkNumber(passes, context) : constant(1);
  const readsTheTarget = [...rule.inputs.keys()].some((path) => path.startsWith("target."));
  if (value.rolls > 0 || rule.variables.size > 0 || readsTheTarget)
    context.note(
      "The number of passes rolls no dice, and reads only the attacker's fields.",
      "Give the most that there can be, and stop sooner with a line such as: if pass > 1 and d6 < 4: wait()",
    );
  const count = amountOf(value, (given) => countOf(given, "passes in a turn", 0, MOST_PASSES_A_TURN));
  return routineOf(context, "passes", [{ kind: "give", value: count, line }]);
}
