/** The command line's flags → the library's settings. */
import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import { type CountSetting, countProblem, type Settings } from "../api/session.js";
import { InputError } from "../faults.js";
import { parseCount } from "../scenario/numbers.js";
import type { Progress } from "../simulation/simulator.js";
import { grouped, quoted } from "../words.js";
import { tell } from "./output.js";

export type Flags = Partial<Record<CountSetting, string>> &
  Pick<Settings, "exact" | "set" | "sweep" | "rules">;

export function settingsFrom(flags: Flags): Settings {
  const count = (name: CountSetting): number | undefined => {
    const typed = flags[name];
    const value = typed === undefined ? undefined : parseCount(typed);
    if (typed !== undefined && value === undefined) throw new InputError(countProblem(name, quoted(typed)));
    return value;
  };
  const { exact, set, sweep, rules } = flags;
  return {
    ...{ exact, set, sweep, rules },
    ...{
      trials: count("trials"),
      seed: count("seed"),
      workers: count("workers"),
      patience: count("patience"),
    },
    onNote: (note) => tell(`Note: ${note}`),
    onProgress: process.stderr.isTTY ? progressBar() : undefined,
  };
}

function progressBar(): (progress: Progress) => void {
  const { SingleBar: Bar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)(
    "cli-progress",
  );
  let bar: SingleBar | undefined;
  return ({ done, total, unit }) => {
    const what = `${grouped(total)} ${unit}`;
    if (!bar && done < total) {
      // Line wrapping stays on, so that an interrupted run leaves the terminal as it found it.
      bar = new Bar(
        { format: "{bar} {percentage}% of {what}", clearOnComplete: true, linewrap: true },
        Presets.shades_classic,
      );
      bar.start(total, done, { what });
    }
    bar?.update(done, { what });
    if (done < total) return;
    bar?.stop();
    bar = undefined;
  };
}
