/** The commands that write web pages. */
import { type PlaySettings, play } from "../api/play.js";
import { type ReportSettings, report } from "../api/report.js";
import { printable } from "../present/words/format.js";
import { print } from "./output.js";

export async function reportCommand(sources: string[], settings: ReportSettings): Promise<void> {
  const { page, fullPage, opening } = await report(sources, settings);
  const more = fullPage ? `That is a post to publish. ${fullPage} has every chart and figure.\n` : "";
  await print(opening + printable(`The report is written. Open ${page} in a browser.\n${more}`));
}

export async function playCommand(sources: string[], settings: PlaySettings): Promise<void> {
  await print(printable(`The playground is written. Open ${await play(sources, settings)} in a browser.\n`));
}
