import { study } from "../api/run.js";
import { jsonLines, runOutputOf } from "../report/json.js";
import { runBlocks } from "../report/run-text.js";
import { toTerminal } from "../report/terminal.js";
import { print } from "./output.js";
import { type Flags, settingsFrom } from "./settings.js";

export default async function runCommand(
  sources: string[],
  flags: Flags & { json?: true; csv?: true },
): Promise<void> {
  const studies = await study(sources, settingsFrom(flags));
  if (flags.json) return print(jsonLines(runOutputOf(studies)));
  if (!flags.csv) return print(toTerminal(studies.flatMap(runBlocks)));
  const { toCsv } = await import("../report/csv.js");
  return print(toCsv(runOutputOf(studies).results));
}
