import { RATES, type Rate } from "../rules/rates.js";
import type { Figures } from "./figures.js";

/** The figures that the cross-check and the regression gate compare. */
export const GUARDED = [...RATES, "meanDamage"] as const;
export type Guarded = Rate | "meanDamage";

/** How often a whole run of comparisons may fail by chance alone. */
export const FALSE_ALARM_RATE = 1e-4;

/** What it takes to say how far a sample's figures may lie from the truth. */
export interface SampleSize {
  readonly trials: number;
  readonly damageDeviation: number;
  readonly highestDamage: number;
}

export function guardedFigure({ rates, damage }: Figures, name: Guarded): number {
  return name === "meanDamage" ? damage.mean : rates[name].p;
}

export function sampleSizeOf({ trials, damage }: Figures): SampleSize | undefined {
  if (trials === undefined) return undefined;
  return { trials, damageDeviation: damage.deviation, highestDamage: damage.distribution.at(-1)?.[0] ?? 0 };
}

/**
 * How far a sampled figure may be from the truth, by the empirical Bernstein bound (Maurer and Pontil, 2009).
 * It needs no normal approximation, so it holds for rare events. The false-alarm rate is shared out
 * over all the comparisons, after Bonferroni.
 */
export function chanceMargin(name: Guarded, value: number, sample: SampleSize, comparisons: number): number {
  const surprise = Math.log((4 * comparisons) / FALSE_ALARM_RATE);
  const [variance, range] =
    name === "meanDamage"
      ? [sample.damageDeviation ** 2, Math.max(1, sample.highestDamage)]
      : [value * (1 - value), 1];
  const freedom = sample.trials - 1;
  if (freedom === 0) return Number.POSITIVE_INFINITY;
  return Math.sqrt((2 * variance * surprise) / freedom) + (7 * range * surprise) / (3 * freedom);
}
