import { bisect, probit } from "simple-statistics";

/** A figure with its 95% interval. All three are equal for an exact one. */
export interface Estimate {
  readonly p: number;
  readonly low: number;
  readonly high: number;
}

export function isSampled({ low, high }: Estimate): boolean {
  return low !== high;
}

const TAIL = 0.025;
const Z_95 = probit(1 - TAIL);
/** Up to this many events, or misses, the normal approximation is not to be trusted. */
const FEW = 100;

/**
 * The 95% interval for `count` events in `trials`: Wilson's, or Clopper and Pearson's exact one where
 * events or misses are few, so that it holds near 0 and 1.
 *
 *     proportion(0, 2_000_000).high // 0.0000018: never seen is not impossible
 */
export function proportion(count: number, trials: number): Estimate {
  const p = count / trials;
  if (count > trials / 2) {
    const misses = proportion(trials - count, trials);
    return { p, low: 1 - misses.high, high: 1 - misses.low };
  }
  if (count <= FEW) {
    const low = count === 0 ? 0 : chanceAtWhich(count - 1, trials, 1 - TAIL);
    return { p, low, high: chanceAtWhich(count, trials, TAIL) };
  }
  const pull = Z_95 ** 2 / trials;
  const reach = Z_95 * Math.sqrt((p * (1 - p) + pull / 4) / trials);
  return { p, low: (p + pull / 2 - reach) / (1 + pull), high: (p + pull / 2 + reach) / (1 + pull) };
}

/** A share of a sample with its interval or, with no `trials`, an exact one. */
export function shareOf(p: number, trials: number | undefined): Estimate {
  return trials ? proportion(Math.round(p * trials), trials) : { p, low: p, high: p };
}

/** What the interval of a mean needs to know of a sample. */
export interface Spread {
  readonly mean: number;
  readonly deviation: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Fewer attempts than this say too little about the values that they missed. */
const FEWEST_FOR_A_MEAN = 30;

/**
 * The 95% interval of a mean: Wilson's method carried over from two values to many, and widened by one
 * attempt's worth. It is the usual ± 1.96 standard errors for a large sample, and leans towards a rare, far value.
 * A sample that is tiny, or all one value, cannot say how far off an unseen value lies, so it sets no bound.
 */
export function intervalOfMean(
  { mean, deviation, lowest, highest }: Spread,
  trials: number,
): Omit<Estimate, "p"> {
  if (trials < FEWEST_FOR_A_MEAN || lowest === highest) return { low: -Infinity, high: Infinity };
  const pull = Z_95 ** 2 / trials;
  // The shift that is 1.96 standard errors of the sample with weight moved to a value this far away.
  const reach = (distance: number): number => {
    const lean = pull * (distance - deviation ** 2 / distance);
    const shift = (lean + Math.sqrt(lean ** 2 + 4 * (1 + pull) * pull * deviation ** 2)) / (2 * (1 + pull));
    return Math.min(distance, shift + (highest - lowest) / trials);
  };
  return { low: mean - reach(mean - lowest), high: mean + reach(highest - mean) };
}

/** The chance of an event at which `count` or fewer are seen with this probability. */
function chanceAtWhich(count: number, trials: number, probability: number): number {
  const atMost = (chance: number): number => {
    let term = Math.exp(trials * Math.log1p(-chance));
    let total = term;
    for (let seen = 1; seen <= count; seen++) {
      term *= ((trials - seen + 1) / seen) * (chance / (1 - chance));
      total += term;
    }
    return total;
  };
  const ceiling = Math.min(1, (2 * count + 10) / trials);
  return bisect((chance: number) => atMost(chance) - probability, 0, ceiling, 100, ceiling * 1e-13);
}
