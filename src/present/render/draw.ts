import { Piscina } from "piscina";
import { messageOf, RunError } from "../../faults.js";
import { packagePath } from "../../package-path.js";
import type { Progress } from "../../simulation/simulator.js";
import { counted } from "../../words.js";
import { type Chart, NARROW, specOf } from "../charts/chart.js";
import type { Pictures } from "./draw-worker.js";

const MOST_LETTERS_NAMED = 12;

export type Gallery = ReadonlyMap<Chart, Pictures>;

/**
 * In one thread of its own, whose heap can be bounded. A second would load Vega and warm it up again, which takes
 * 50 MB and saves about a second.
 */
export async function drawAll(
  charts: readonly Chart[],
  { onProgress, onNote }: { onProgress?(progress: Progress): void; onNote?(note: string): void },
): Promise<Gallery> {
  const pool = new Piscina({
    filename: packagePath("dist/present/render/draw-worker.js"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: Number.POSITIVE_INFINITY,
    // A picture's pixels are freed on the event loop, which a thread that waits with Atomics never reaches.
    atomics: "disabled",
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 },
  });
  // A thread's death also rejects its task, which is where it is reported.
  pool.on("error", () => {});
  const distinct = [...new Set(charts)];
  let done = 0;
  const draw = async (chart: Chart): Promise<[Chart, Pictures]> => {
    const pictures = await pool.run([specOf(chart), specOf(chart, NARROW)]).catch((thrown) => {
      throw new RunError(`The chart ${chart.name} could not be drawn: ${messageOf(thrown)}.`);
    });
    onProgress?.({ done: ++done, total: distinct.length, unit: "charts" });
    return [chart, pictures];
  };
  const gallery = new Map(await Promise.all(distinct.map(draw)).finally(() => pool.destroy()));
  const withBoxes = [...gallery.values()].filter(({ missingLetters }) => missingLetters.length > 0);
  if (withBoxes.length > 0) onNote?.(fontNote(withBoxes));
  return gallery;
}

function fontNote(withBoxes: readonly Pictures[]): string {
  const letters = [...new Set(withBoxes.flatMap(({ missingLetters }) => missingLetters))];
  const named =
    letters.slice(0, MOST_LETTERS_NAMED).join(" ") + (letters.length > MOST_LETTERS_NAMED ? " …" : "");
  return `No font on this computer has ${named}, so boxes stand in their place in ${counted(withBoxes.length, "PNG chart")}. Install a font that has them, such as one of the Noto fonts, or use the SVG files.`;
}
