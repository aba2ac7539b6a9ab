/** The usual shapes of a procedure. */
import { cachedByValue } from "../dice/distinct.js";
import { Step } from "../dice/step.js";
import { aFlag, type ProcedureCall, withParts } from "../scene/procedure.js";
import type { NotApplicable } from "../scene/rule.js";

type Given = ReturnType<ProcedureCall>;

export function rolling(step: Step<Given>): ProcedureCall {
  return (dice) => dice.roll(step);
}

/** The step is made once for equal arguments. */
export function rollingFor<Args extends unknown[]>(stepFor: (...args: Args) => Step<Given>): ProcedureCall {
  const stepOf = cachedByValue((args: Args) => stepFor(...args));
  return (dice, ...args: unknown[]) => dice.roll(stepOf(args as Args));
}

/** The same for one argument, and faster. */
export function rollingAt(stepAt: (value: number) => Step<Given>): ProcedureCall {
  const stepOf = cachedByValue(stepAt);
  return (dice, value: number) => dice.roll(stepOf(value));
}

/** The rest of a `sneakUp` whose one part is `unnoticed`. */
export function sneaking<Setup, Options>(
  stepFor: (setup: Setup, options: Options) => Step<boolean> | NotApplicable,
  label?: string,
) {
  const prepare = (setup: Setup, options: Options): ProcedureCall | NotApplicable => {
    const step = stepFor(setup, options);
    return step instanceof Step ? (dice) => ({ unnoticed: dice.roll(step) }) : step;
  };
  return { gives: withParts({ unnoticed: aFlag(label) }), approaches: true, prepare };
}
