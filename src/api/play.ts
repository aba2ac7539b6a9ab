import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../faults.js";
import { playgroundOf } from "../files/playground-page.js";
import { checkPublishable, type Destination, publish } from "../files/publish.js";
import { headOf } from "../scenario/text/disk.js";
import { orByDefault, type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

export interface PlaySettings extends Pick<Settings, "set" | "sweep" | "rules" | "patience" | "onNote"> {
  /** The page to write: `playground.html` by default. */
  readonly out?: string;
}

/** Writes the playground, and gives its path. */
export async function play(sources: Sources = [], settings: PlaySettings = {}): Promise<string> {
  const { out = "playground.html", patience, onNote } = settings;
  if (!/\.html?$/i.test(out)) {
    const remedy = "End its name in .html, so that a browser opens it.";
    throw new InputError({ source: `--out ${out}`, cause: "The playground is one web page.", remedy });
  }
  const destination: Destination = { folder: dirname(out), writer: "play", onNote };
  const path = basename(out);
  checkPublishable(destination, [path]);
  if (existsSync(out) && !headOf(out)?.includes("<title>sneakbench playground</title>")) {
    const cause = "This page is not a playground, and play will not write over it.";
    throw new InputError({ source: out, cause, remedy: "Choose another --out." });
  }
  return withSession(orByDefault(sources, "bundled"), settings, async ({ scenarios, ruleFiles }) => {
    publish(destination, [{ path, content: playgroundOf(scenarios, ruleFiles, { patience }).html }]);
    return out;
  });
}
