import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../simulation/simulator.js";
import { grouped } from "../words.js";

/** Draws progress on standard error. The library is loaded here, since a pipe never needs it. */
export function progressBar(): (progress: Progress) => void {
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
