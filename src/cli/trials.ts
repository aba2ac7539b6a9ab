/** The commands that try changes, and print what they find. */
import { auditEach, auditOutput } from "../api/audit.js";
import type { Settings } from "../api/settings.js";
import { type TuneSettings, tune } from "../api/tune.js";
import { type WeighSettings, weighEach } from "../api/weigh.js";
import { auditBlocks } from "../present/pages/audit.js";
import { tuningBlocks, tuningOutput } from "../present/pages/tune.js";
import { weighBlocks } from "../present/pages/weigh.js";
import { jsonLines } from "../present/render/json.js";
import { weighOutput } from "../present/render/weigh-json.js";
import { print } from "./output.js";
import { show } from "./show.js";

type Json = { readonly json?: true };

export async function auditCommand(sources: string[], settings: Settings & Json): Promise<void> {
  const all = await auditEach(sources, settings);
  await (settings.json ? print(jsonLines(auditOutput(all))) : show(auditBlocks(all)));
}

export async function weighCommand(sources: string[], settings: WeighSettings & Json): Promise<void> {
  const all = await weighEach(sources, settings);
  await (settings.json ? print(jsonLines(weighOutput(all))) : show(weighBlocks(all)));
}

export async function tuneCommand(source: string | undefined, settings: TuneSettings & Json): Promise<void> {
  const tuning = await tune(source ?? [], settings);
  await (settings.json ? print(jsonLines(tuningOutput(tuning))) : show(tuningBlocks(tuning)));
  if (tuning.nearest) process.exitCode = 1;
}
