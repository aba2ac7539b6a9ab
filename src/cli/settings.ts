/** The command line's flags → the library's settings, which have the same names. */
import { createRequire } from "node:module";
import { COUNTS, type Settings } from "../api/settings.js";
import { mapValues } from "../collections.js";
import { parseCount } from "../schema/numbers.js";
import { grouped, quoted } from "../words.js";
import { tell } from "./output.js";

export function settingsFrom(flags: Readonly<Record<string, unknown>>): Settings {
  // A count that cannot be read stays text, and the library refuses it with the rest.
  const read: Settings = mapValues(flags, (typed, name) =>
    name in COUNTS ? (parseCount(typed) ?? quoted(String(typed))) : typed,
  );
  return {
    ...read,
    onNote: (note) => tell(`Note: ${note}`),
    onProgress: process.stderr.isTTY ? progressBar() : undefined,
  };
}

/** Draws progress on standard error. The library is loaded here, since a pipe never needs it. */
function progressBar(): Settings["onProgress"] {
  const { SingleBar: Bar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)(
    "cli-progress",
  );
  // Line wrapping stays on, so that an interrupted run leaves the terminal as it found it.
  const look = { format: "{bar} {percentage}% of {what}", clearOnComplete: true, linewrap: true };
  const bar = new Bar(look, Presets.shades_classic);
  return ({ done, total, unit }) => {
    if (done >= total) return bar.stop();
    const what = `${grouped(total)} ${unit}`;
    if (!bar.isActive) bar.start(total, done, { what });
    bar.setTotal(total);
    bar.update(done, { what });
  };
}
