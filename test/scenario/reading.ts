/** What the reader's tests share: small scenarios to add lines to, and the two things that reading can give. */
import { InputError } from "../../src/faults.js";
import { scenarioOf } from "../support.js";

/** Four lines each, so that a line added to one is line 5. */
export const DARK_EYE = "system: dark-eye\nattacker: novice\ntarget: sentry\nrules: [backstab]\n";
export const OLD_SCHOOL = "system: old-school\nattacker: thief\ntarget: ogre\nrules: [sneak-attack]\n";
export const RUNEQUEST = "system: runequest\nattacker: adventurer\ntarget: sentry\ntitle: RuneQuest\n";

export function subjectsOf(source, settings = {}) {
  return scenarioOf(source, settings).cases.map(({ subject }) => subject);
}

/** The inputs and options of each case, by path. */
export function valuesAt(path, source, settings = {}) {
  return subjectsOf(source, settings).map(({ inputs, options }) =>
    path.split(".").reduce((branch, key) => branch?.[key], { ...inputs, with: options }),
  );
}

/** The lines of the message that the job is refused with. */
export function refusalOf(job): string[] {
  try {
    job();
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown.message.split("\n");
    throw thrown;
  }
  throw new Error("The input was accepted.");
}

export function errorsIn(source, settings = {}): string[] {
  return refusalOf(() => scenarioOf(source, settings));
}
