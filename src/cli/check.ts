import { type CheckSettings, check, patchNotesOf } from "../api/check.js";
import { patchNotes } from "../present/pages/patch-notes.js";
import { parseNumber } from "../schema/numbers.js";
import { print, tell } from "./output.js";
import { show } from "./show.js";

type CheckFlags = Omit<CheckSettings, "tolerance"> & {
  readonly tolerance?: string;
  readonly markdown?: true;
};

export async function checkCommand(sources: string[], flags: CheckFlags): Promise<void> {
  // It is in percentage points, with or without the sign.
  const tolerance = parseNumber((flags.tolerance ?? "0").replace(/\s*%$/, "")) ?? Number.NaN;
  const outcome = await check(sources, { ...flags, tolerance });
  await (flags.markdown ? print(patchNotesOf(outcome)) : show(patchNotes(outcome)));
  if (flags.out !== undefined) tell(`The notes are in ${flags.out}, with their charts.`);
  if (!flags.update && !outcome.passed) process.exitCode = 1;
}
