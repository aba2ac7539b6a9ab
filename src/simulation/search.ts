/** Finds the faces of one attempt, for `explain` and for replaying a failure. */
import type { Roller } from "../dice/dice.js";
import { Solver, TooLarge } from "../dice/exact.js";
import { streamOf } from "../dice/generator.js";
import { SampledDice } from "../dice/sampled.js";
import { type FaceSource, narrate, type Story } from "../dice/scripted.js";
import type { Attempt } from "../rules/attempt.js";
import { Tallier } from "./tally.js";

/** Random tries come first, since they find a typical attempt; the solver then finds a rare one. */
const TRIES = 2000;

export function randomFaces(seed: number): FaceSource {
  const dice = new SampledDice(streamOf(seed, "one attempt", 0));
  return (sides) => {
    dice.begin();
    return dice.die(sides);
  };
}

/** The faces of an attempt that is wanted. "never" is the solver's word; "not found" is only ours. */
export function findFaces(
  attempt: Roller<Attempt>,
  wanted: (result: Attempt) => boolean,
  seed: number,
): readonly number[] | "never" | "not found" {
  const nextFace = randomFaces(seed);
  for (let tried = 0; tried < TRIES; tried++) {
    const { result, faces }: Story<Attempt> = narrate(attempt, nextFace);
    if (wanted(result)) return faces;
  }
  const solver = new Solver();
  let likeliest: { chance: number; faces: number[] } | undefined;
  try {
    solver.walk(attempt, (result, chance) => {
      if (wanted(result) && chance > (likeliest?.chance ?? -1)) likeliest = { chance, faces: solver.faces() };
    });
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown;
    return likeliest?.faces ?? "not found";
  }
  return likeliest?.faces ?? "never";
}

/** The faces of an attempt on which the rule throws, if one can be found. */
export function findFailure(attempt: Roller<Attempt>): readonly number[] | undefined {
  const tallier = new Tallier();
  const solver = new Solver();
  try {
    solver.walk(attempt, (result) => tallier.add(result, 1));
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) return solver.faces();
  }
  const nextFace = randomFaces(1);
  for (let tried = 0; tried < 50 * TRIES; tried++) {
    const faces: number[] = [];
    try {
      const recorded: FaceSource = (sides, name) => faces[faces.push(nextFace(sides, name)) - 1] as number;
      tallier.add(narrate(attempt, recorded).result, 1);
    } catch {
      return faces;
    }
  }
  return undefined;
}
