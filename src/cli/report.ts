import { report } from "../api/report.js";
import { paragraph } from "../report/blocks.js";
import { toTerminal } from "../report/terminal.js";
import { print } from "./output.js";
import { type Flags, settingsFrom } from "./settings.js";

export default async function reportCommand(
  sources: string[],
  flags: Flags & { out?: string },
): Promise<void> {
  const { page, publication } = await report(sources, { ...settingsFrom(flags), out: flags.out });
  await print(
    toTerminal([...publication.opening, paragraph(`The report is written. Open ${page} in a browser.`)]),
  );
}
