import { type Roller, unrepeatable } from "../dice/dice.js";
import { narrate, playFaces } from "../dice/scripted.js";
import { keyOf } from "../dice/step.js";
import { InputError } from "../faults.js";
import type { Attempt } from "../rules/attempt.js";
import { randomFaces } from "./search.js";

/**
 * Refuses a rule that does not behave the same on the same dice, such as one that keeps a count or reads
 * the clock. `twin` is the same case, prepared a second time.
 */
export function vet(attempt: Roller<Attempt>, twin: Roller<Attempt>, tries: number): void {
  const nextFace = randomFaces(tries);
  for (let tried = 0; tried < tries; tried++) {
    const { result, faces } = narrate(attempt, nextFace);
    try {
      if ([attempt, twin].some((again) => keyOf(playFaces(again, faces).result) !== keyOf(result)))
        throw unrepeatable();
    } catch (thrown) {
      // The same faces were too few or too many this time.
      throw thrown instanceof InputError ? unrepeatable() : thrown;
    }
  }
}
