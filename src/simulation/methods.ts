/** The two ways from an attempt to its tally. */
import type { Roller } from "../dice/dice.js";
import { Solver } from "../dice/exact.js";
import type { SampledDice } from "../dice/sampled.js";
import type { Attempt } from "../rules/attempt.js";
import { Tallier, type Tally } from "./tally.js";

export interface Solved {
  readonly tally: Tally;
  readonly meanDice: number;
}

/** Throws `TooLarge` where there is no exact answer. */
export function solve(attempt: Roller<Attempt>, solver = new Solver()): Solved {
  const tallier = new Tallier();
  // A branch can be too unlikely for a double to hold, but it is still possible.
  const { meanDice } = solver.walk(attempt, (result, chance) =>
    tallier.add(result, chance || Number.MIN_VALUE),
  );
  return { tally: tallier.finish(), meanDice };
}

/** Plays the attempt `count` times. This is the loop that millions of attempts go through. */
export function sample(
  attempt: Roller<Attempt>,
  dice: SampledDice,
  count: number,
  tallier = new Tallier(),
): Tallier {
  for (let played = 0; played < count; played++) {
    dice.begin();
    tallier.add(attempt(dice), 1);
  }
  return tallier;
}
