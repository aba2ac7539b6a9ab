/** Checks the sampler's figures against the solver's. */
import { RunError } from "../faults.js";
import type { Figures } from "./figures.js";
import { chanceMargin, GUARDED, guardedFigure, type SampleSize, sampleSizeOf } from "./margin.js";
import { type Applicable, type Bench, resultsOf, type Study, wasSampled } from "./results.js";

export interface CrossCheck {
  /** Figures that were compared, all of which agreed. */
  readonly compared: number;
  /** The largest gap between a sampled rate and its exact value. */
  readonly largestGap: number;
  /** Sampled cases that are too large to solve, and so stand unchecked. */
  readonly unchecked: number;
}

/** One check for each study. A disagreement beyond chance is a failure, and throws. */
export async function crossCheck(
  studies: readonly Study[],
  { simulate, plan }: Bench,
): Promise<CrossCheck[]> {
  const comparisons = GUARDED.length * studies.flatMap(({ results }) => results.filter(wasSampled)).length;
  // A case that falls back to sampling is of no use here, so it gets a single attempt.
  const solving: Bench = { simulate, plan: { ...plan, method: "solve", trials: 1 } };

  const checks: CrossCheck[] = [];
  for (const { scenario, results } of studies) {
    const sampled = results.filter(wasSampled);
    const solved = await resultsOf(
      scenario,
      scenario.cases.filter((_, place) => wasSampled(results[place])),
      solving,
    );
    const gaps = sampled.flatMap((result, place) => {
      const exact = solved[place];
      return exact?.applicable && exact.method === "exact" ? [largestGap(result, exact, comparisons)] : [];
    });
    checks.push({
      compared: gaps.length * GUARDED.length,
      largestGap: gaps.reduce((a, b) => Math.max(a, b), 0),
      unchecked: sampled.length - gaps.length,
    });
  }
  return checks;
}

function largestGap(sampled: Applicable, exact: Figures, comparisons: number): number {
  const size = sampleSizeOf(sampled) as SampleSize;
  const highestDamage = Math.max(size.highestDamage, exact.damage.distribution.at(-1)?.[0] ?? 0);
  let largest = 0;
  for (const name of GUARDED) {
    const [seen, truth] = [guardedFigure(sampled, name), guardedFigure(exact, name)];
    const margin = truth === 0 ? 0 : chanceMargin(name, seen, { ...size, highestDamage }, comparisons);
    if (Math.abs(seen - truth) > margin) {
      throw new RunError(
        `The sampler and the solver disagree beyond chance on ${sampled.rule} in "${sampled.scenario}": ${name} is ${seen} sampled, but ${truth} solved. No report was written. Check that the rule depends on its dice alone; if it is one of ours, please report this.`,
      );
    }
    if (name !== "meanDamage") largest = Math.max(largest, Math.abs(seen - truth));
  }
  return largest;
}
