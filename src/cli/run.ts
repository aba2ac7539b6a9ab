import { run, study } from "../api/run.js";
import type { Settings } from "../api/settings.js";
import { jsonLines } from "../present/render/json.js";
import { print } from "./output.js";

export async function runCommand(
  sources: string[],
  settings: Settings & { json?: true; csv?: true },
): Promise<void> {
  if (settings.json) return print(jsonLines(await run(sources, settings)));
  if (settings.csv) {
    const { csvPieces } = await import("../present/render/csv.js");
    return print(csvPieces((await run(sources, settings)).results));
  }
  const studies = await study(sources, settings);
  const [{ runBlocks }, { show }] = await Promise.all([
    import("../present/pages/run.js"),
    import("./show.js"),
  ]);
  return show(studies.flatMap(runBlocks));
}
