import type { Estimate } from "./interval.js";

export const NO_CHANGE: Estimate = { p: 0, low: 0, high: 0 };

/**
 * One rate less another, with Newcombe's interval, which combines the two rates' own. Each case has its own
 * random stream, so they are independent.
 *
 *     difference({ p: 0.5, low: 0.47, high: 0.53 }, { p: 0.2, low: 0.16, high: 0.24 }) // 0.3, from 0.25 to 0.35
 */
export function difference(rate: Estimate, base: Estimate): Estimate {
  const p = rate.p - base.p;
  const low = p - Math.hypot(rate.p - rate.low, base.high - base.p);
  const high = p + Math.hypot(rate.high - rate.p, base.p - base.low);
  return { p: withoutNoise(p), low: withoutNoise(low), high: withoutNoise(high) };
}

/** Sweeps and rankings make many comparisons, so a sampled change must be well over its margin: about five standard errors. */
export function isBeyondChance({ p, low, high }: Estimate): boolean {
  return Math.abs(p) > 1.25 * (high - low);
}

export function clearlyDiffer(one: Estimate, other: Estimate): boolean {
  return isBeyondChance(difference(one, other));
}

/** The mean of independent estimates, whose margins add in quadrature. */
export function meanEstimate(all: readonly Estimate[]): Estimate {
  const total = (of: (one: Estimate) => number): number => all.reduce((sum, one) => sum + of(one), 0);
  const mean = total(({ p }) => p) / all.length;
  const margin = (side: "low" | "high"): number =>
    Math.sqrt(total((one) => (one[side] - one.p) ** 2)) / all.length;
  return { p: mean, low: mean - margin("low"), high: mean + margin("high") };
}

/** Rates are good to 12 places, so whatever a subtraction leaves beyond them is noise. */
export function withoutNoise(change: number): number {
  return Math.round(change * 1e12) / 1e12 + 0;
}
