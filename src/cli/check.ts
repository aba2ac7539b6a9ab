import { DEFAULT_BASELINE } from "../api/baseline-file.js";
import { check } from "../api/check.js";
import { toMarkdown } from "../report/markdown.js";
import { patchNotes, updateNotes } from "../report/patch-notes.js";
import { toTerminal } from "../report/terminal.js";
import { parseNumber, parsePercentage } from "../scenario/numbers.js";
import { print, tell } from "./output.js";
import { type Flags, settingsFrom } from "./settings.js";

interface CheckFlags extends Flags {
  readonly baseline?: string;
  readonly update?: true;
  readonly tolerance?: string;
  readonly markdown?: true;
  readonly out?: string;
}

export default async function checkCommand(sources: string[], flags: CheckFlags): Promise<void> {
  const { baseline = DEFAULT_BASELINE, update, markdown, out, tolerance: typed = "0" } = flags;
  const tolerance = parseNumber(typed) ?? parsePercentage(typed) ?? Number.NaN;
  const outcome = await check(sources, { ...settingsFrom(flags), baseline, update, tolerance, out });
  const blocks = update ? updateNotes(outcome, baseline) : patchNotes(outcome);
  await print(markdown ? toMarkdown(blocks) : toTerminal(blocks));
  if (out !== undefined) tell(`The notes are in ${out}, with their charts.`);
  if (!update && !outcome.passed) process.exitCode = 1;
}
