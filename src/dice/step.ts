import type { Dice, Roller } from "./dice.js";
import type { DrawTable } from "./sample/draw-table.js";
import { shared } from "./shared.js";
import { effort, withoutEffort } from "./solve/effort.js";
import type { Calculation, Culprit, Solution } from "./solve/solution.js";
import { Unique } from "./unique.js";

let definitions = 0;

/** A sub-roll with few results. It is solved once, and that answer serves every case that rolls it. */
export class Step<T> extends Unique {
  solution: Solution<T> | undefined = undefined;
  /** A lower bound on the work of solving it. With it, each case of a sweep gives up on a step that is too large at once. */
  leastWork = 0;
  /** What made it so, if that is known. */
  culprit: Culprit | undefined = undefined;
  /** Its table among those that were last asked for it, which saves a look-up at each roll. */
  lastDrawn: { readonly among: Unique; readonly table: DrawTable<T> | undefined } | undefined = undefined;

  constructor(
    readonly body: Roller<T>,
    readonly label: string | undefined,
    readonly drawable: boolean,
  ) {
    super();
  }

  /** Otherwise `step >= 7` would be false, and say nothing. */
  [Symbol.toPrimitive](): never {
    throw new Error("it uses a step as a number. Roll it first, with dice.roll(step)");
  }
}

/** A step that is solved by a formula, since its body has too many branches to follow. */
export class CalculatedStep<T> extends Step<T> {
  constructor(
    body: Roller<T>,
    readonly calculate: Calculation<T>,
  ) {
    super(body, undefined, true);
  }
}

/** A roller whose results are just those of its step. The solver then uses the step's solution as it is. */
export type StepRoller<T> = Roller<T> & { readonly step?: Step<T> };

export interface StepSettings<Arguments extends unknown[]> {
  /** Its heading in `explain`. A step without one stays out of the story, though its dice are told. */
  readonly label?: string | ((...args: Arguments) => string);
  /** False for a step that spans most of an attempt: the sampler then always runs its body. */
  readonly drawable?: boolean;
}

/**
 * Defines a step. Its body may depend on its arguments alone, which are plain data, sums or other steps;
 * equal arguments give the same step.
 *
 *     const save = defineStep((dice, needed: number) => dice.die(20, "Save") >= needed);
 *     const saved = dice.roll(save(12));
 */
export function defineStep<Arguments extends unknown[], T>(
  body: (dice: Dice, ...args: Arguments) => T,
  { label, drawable = true }: NoInfer<StepSettings<Arguments>> = {},
): (...args: Arguments) => Step<T> {
  const definition = ++definitions;
  return (...args) =>
    shared(definition + keyOf(args), () => {
      freeze(args);
      const heading = typeof label === "function" ? label(...args) : label;
      return new Step((dice) => body(dice, ...args), heading, drawable);
    });
}

/** Caches a step that is built from others, so that a rule may ask for it at every roll. A hit and a miss cost the same. */
export function keptStep<T>(key: string, make: () => Step<T>): Step<T> {
  effort.spent += 40;
  return shared(key, () => withoutEffort(make));
}

/** A cache key, equal for equal values. */
export function keyOf(value: unknown): string {
  effort.spent += 12;
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value === "function" || value instanceof Map || value instanceof Set) throw notPlainData();
  if (typeof value !== "object" || value === null) return `${value}`;
  if (value instanceof Unique) return `#${value.id}`;

  let key = Array.isArray(value) ? "[" : "{";
  for (const name in value) key += `${name}:${keyOf((value as Record<string, unknown>)[name])},`;
  return `${key}}`;
}

export function notPlainData(): Error {
  return new Error("a step takes and gives plain data only: no function, Map or Set");
}

/** What a step takes and gives is shared, so a rule that changed it would spoil other attempts. */
export function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || value instanceof Unique) return value;
  if (Array.isArray(value)) value.forEach(freeze);
  else for (const name in value) freeze(value[name]);
  return Object.freeze(value);
}
