import { commandLine } from "../command-line.js";
import { InputError, RunError } from "../faults.js";
import { flagsFor } from "../scenario/cases.js";
import type { Case } from "../scenario/types.js";
import type { Failure } from "./task.js";

/** An attempt with more dice than this cannot be typed. */
const MOST_FACES_SHOWN = 200;

/** A rule failed as it was played. The playground words it anew from these parts. */
export class RuleFailure extends RunError {
  constructor(
    message: string,
    readonly rule: string,
    readonly reason: string,
    /** As `file:line`, or a file alone. */
    readonly where?: string,
  ) {
    super(message);
  }
}

/** A rule's failure as the user reads it, with the command that replays it where its dice are known. */
export function errorFor(
  { message, where, faces, seed, missing }: Failure,
  failed: Case,
  ruleFiles: readonly string[],
): Error {
  const { scenario, rule } = failed;
  if (missing) {
    return new InputError({
      source: scenario.file,
      cause: `${missing} is left out, but ${rule} needs it.`,
      remedy: "Add it.",
    });
  }
  const lines = [`${where ? `${where}: ` : ""}The rule ${rule} failed in ${scenario.file}: ${message}.`];
  const canBeTyped = faces !== undefined && faces.length <= MOST_FACES_SHOWN;
  if (canBeTyped || seed !== undefined) {
    const replay = commandLine([
      ...["explain", scenario.file, "--rule", rule],
      ...ruleFiles.flatMap((file) => ["--rules", file]),
      ...flagsFor(failed),
      ...(canBeTyped ? ["--dice", faces.join(" ")] : ["--seed", seed as number]),
    ]);
    lines.push(`Replay that attempt:${replay.includes("\n") ? "\n" : " "}${replay}`);
  }
  return new RuleFailure(lines.join("\n"), rule, message, where);
}
