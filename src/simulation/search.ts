/** Finds the faces of one attempt, for `explain` and for replaying a failure. */
import type { Roller } from "../dice/dice.js";
import { Solver, TooLarge } from "../dice/exact.js";
import { streamOf } from "../dice/generator.js";
import { SampledDice } from "../dice/sampled.js";
import { type FaceSource, narrate } from "../dice/scripted.js";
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
    const { result, faces } = narrate(attempt, nextFace);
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

interface Found {
  readonly faces: readonly number[];
  readonly thrown: unknown;
}

/** An attempt on which the rule throws, if one can be found. Its faces are tried, so the replay is sure to work. */
export function findFailure(attempt: Roller<Attempt>): Found | undefined {
  const tallier = new Tallier();
  const anyFace = randomFaces(1);
  const tryFrom = (opening: readonly number[]): Found | undefined => {
    const faces: number[] = [];
    const nextFace: FaceSource = (sides, name) => {
      const face = opening[faces.length] ?? anyFace(sides, name);
      faces.push(face);
      return face;
    };
    try {
      tallier.add(narrate(attempt, nextFace).result, 1);
      return undefined;
    } catch (thrown) {
      return { faces, thrown };
    }
  };
  const tryMany = (tries: number): Found | undefined => {
    let found: Found | undefined;
    for (let tried = 0; tried < tries && !found; tried++) found = tryFrom([]);
    return found;
  };
  const trySolving = (): Found | undefined => {
    const solver = new Solver();
    try {
      solver.walk(attempt, (result) => tallier.add(result, 1));
      return undefined;
    } catch (thrown) {
      return thrown instanceof TooLarge ? tryMany(50 * TRIES) : tryFrom(solver.faces());
    }
  };
  return tryMany(TRIES) ?? trySolving();
}
