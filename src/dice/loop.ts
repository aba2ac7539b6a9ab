/** A loop is a state and a round. It is the one way to roll again: a reroll, an exploding die, a rule's text. */
import type { Dice, Roller } from "./dice.js";
import { Step } from "./step.js";

export class Done<Result> {
  constructor(readonly result: Result) {}
}

/** Ends a loop with this result. */
export function done<Result>(result: Result): Done<Result> {
  return new Done(result);
}

/** One pass of a loop. It gives the next state, which may be the same one, or `done(result)`. */
export type Round<State, Result> = (dice: Dice, state: State) => State | Done<Result>;

export interface Loop<State, Result> {
  round(dice: Dice, state: State): State | Done<Result>;
  /** It is sure to end after a bounded number of passes, so the solver follows even its least likely branches. */
  readonly finite?: boolean;
  /** The error for a run that is in this state and does not end. */
  endless?(state: State): Error;
  /** What to change, where the solver gave up after reaching these states, while working on the `last`. */
  whyTooLarge?(states: readonly State[], last: State): string;
  /**
   * Caches transitions between cases whose loops differ in only some rounds. A sweep of the approach then solves the
   * blow once, which makes a grid up to four times as fast.
   */
  readonly sharing?: {
    readonly family: string;
    /** The cache key: two loops of the family give the same object only if their rounds from this state are equal. Nothing, for a round that is not to be shared. */
    versionAt(state: State): object | undefined;
    /** Nothing, for a round that has no such halves. */
    splitAt?(dice: Dice, state: State): SplitRound<State> | undefined;
  };
}

/**
 * A round in two halves: one rolls a number, and the other is the round from the state that holds it. Where a number
 * leads is cached apart from its chance, which halves a sweep of weapons under a rule that strikes again and again.
 */
export interface SplitRound<State> {
  roll(): number;
  stateWith(number: number | undefined): State;
}

/** Past this many passes, a loop is taken to be endless. */
export const MOST_PASSES = 200_000;

/** Plays a loop once, pass by pass. */
export function playLoop<State, Result>(dice: Dice, loop: Loop<State, Result>, start: State): Result {
  let state = start;
  for (let passes = 1; passes <= MOST_PASSES; passes++) {
    const next = loop.round(dice, state);
    if (next instanceof Done) return next.result;
    state = next;
  }
  throw loop.endless?.(state) ?? new Error("its repeatUntil went on and on without giving done(…)");
}

/** A loop from one state, as a step that gives its result. `body` may be a faster equivalent, with the same rolls and result. */
export class LoopStep<State, Result> extends Step<Result> {
  constructor(
    readonly loop: Loop<State, Result>,
    readonly start: State,
    body: Roller<Result> = (dice) => playLoop(dice, loop, start),
  ) {
    super(body, undefined, false);
  }
}

/**
 * The step that plays `round` from `state` until it gives `done(result)`. States and results are plain data.
 * The solver solves each state's round once and merges equal states, so keep in one only what is still needed.
 *
 *     // A d6 that explodes on a 5 or a 6.
 *     const total = dice.roll(repeatUntil(0, (dice, soFar) => {
 *       const face = dice.die(6, "Damage");
 *       return face >= 5 ? soFar + face : done(soFar + face);
 *     }));
 */
export function repeatUntil<State, Result>(
  state: State,
  round: (dice: Dice, state: State) => NoInfer<State> | Done<Result>,
): Step<Result> {
  return new LoopStep<State, Result>({ round }, state);
}
