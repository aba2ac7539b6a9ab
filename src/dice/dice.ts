import type { Step } from "./step.js";
import type { Sum } from "./sum.js";

/**
 * All the chance that a rule may use. A rule is a plain function of these, so the same code is sampled,
 * solved or explained, according to the dice that it is handed.
 */
export interface Dice {
  /** Rolls one die. The label names it in `explain`. */
  die(sides: number, label: string): number;
  roll<T>(step: Step<T>): T;
  /** Starts a sum whose terms are kept only if `explain` is listening. */
  sum(name: string, start: number): Sum;
  /** The value of a sum. `explain` prints its arithmetic. */
  show(sum: Sum): number;
  /** A remark for `explain`. Call it as `dice.tell?.(…)`, so that other dice never build the text. */
  readonly tell?: (remark: string) => void;
}

/** Anything that is decided by dice: an attempt, or the body of a step. */
export type Roller<T> = (dice: Dice) => T;

export const MOST_SIDES = 1000;

/** Past this many dice, one attempt is taken to be endless. */
export const MOST_DICE_AN_ATTEMPT = 1_000_000;

export function endlessAttempt(): Error {
  return new Error("it rolled a million dice in one attempt without finishing");
}

export function unrepeatable(culprit = "something besides the dice"): Error {
  return new Error(`it does not behave the same on the same dice, because it depends on ${culprit}`);
}

export function checkSides(sides: number): void {
  if (!Number.isInteger(sides) || sides < 1 || sides > MOST_SIDES) {
    throw new Error(`it asked for a die with ${sides} sides, where 1 to ${MOST_SIDES} are possible`);
  }
}
