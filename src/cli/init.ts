import { type InitSettings, init, tableBeside } from "../api/init.js";
import { commandLine } from "../command-line.js";
import { printable } from "../present/words/format.js";
import { print } from "./output.js";

export async function initCommand(system: string | undefined, flags: InitSettings): Promise<void> {
  const file = await init(system, flags);
  const next = commandLine(["run", file, ...(flags.rules ?? []).flatMap((rules) => ["--rules", rules])]);
  const steps = flags.cast
    ? `${file} and ${tableBeside(file)}. Name your party in the first, fill in the second in a spreadsheet, and run them`
    : `${file}. Open it in any text editor${flags.rule === undefined ? "" : ", change the rule at its end"}, and run it`;
  await print(printable(`Wrote ${steps} with:\n\n  ${next.replaceAll("\n", "\n  ")}\n`));
}
