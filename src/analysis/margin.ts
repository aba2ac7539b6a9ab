/** The figures that the cross-check and the regression gate compare, and how far chance may move them. */
import { recordOf } from "../collections.js";
import {
  FIGHT_MEANS,
  FIGHT_RATES,
  type FightMean,
  type FightRate,
  isFightMean,
} from "../scene/fight-tally.js";
import { RATES, type Rate } from "../scene/rates.js";
import { fightMeansIn, fightRatesIn } from "./fights.js";
import type { Distribution, FightFigures, Figures } from "./figures.js";

type OfAnAttempt = Rate | "meanDamage";
type OfAFight = `${"fight" | "open"}.${FightRate | FightMean}`;
export type Guarded = OfAnAttempt | OfAFight;
export type GuardedValues = Readonly<Record<OfAnAttempt, number> & Partial<Record<OfAFight, number>>>;

const OF_FIGHTS = ["fight", "open"].flatMap((which) =>
  [...FIGHT_RATES, ...FIGHT_MEANS].map((name) => `${which}.${name}` as OfAFight),
);
const GUARDED: readonly Guarded[] = [...RATES, "meanDamage", ...OF_FIGHTS];

/** The names of the figures that all of these have. */
export function guardedIn(...all: readonly object[]): Guarded[] {
  return GUARDED.filter((name) => all.every((values) => name in values));
}

/** "won" for `open.won`. */
export function bareName(name: Guarded): OfAnAttempt | FightRate | FightMean {
  return name.replace(/^\w+\./, "") as OfAnAttempt;
}

export function isOfAFight(name: Guarded): boolean {
  return bareName(name) !== name;
}

export function isMean(name: Guarded): boolean {
  return name === "meanDamage" || isFightMean(bareName(name));
}

/** How often a whole run of comparisons may fail by chance alone. */
export const FALSE_ALARM_RATE = 1e-4;

/** What it takes to say how far a sample's figures may lie from the truth. */
export interface SampleSize {
  readonly trials: number;
  /** The figures before the fight are exact. */
  readonly onlyFight?: boolean;
  readonly damageDeviation: number;
  readonly highestDamage: number;
  /** The same two for each of a fight's means. */
  readonly spreads?: Readonly<Record<string, Spread>>;
}

type Spread = readonly [deviation: number, highest: number];

function fightsIn({ fight }: Figures): [which: string, figures: FightFigures][] {
  return fight && "open" in fight ? Object.entries({ fight, open: fight.open }) : [];
}

function spreadOf({ deviation, distribution }: Distribution): Spread {
  return [deviation, distribution.at(-1)?.[0] ?? 0];
}

export function guardedValues(figures: Figures): GuardedValues {
  const ofFights = fightsIn(figures).flatMap(([which, fight]) => [
    ...fightRatesIn(fight).map((rate) => [`${which}.${rate}`, fight.rates[rate]?.p]),
    ...fightMeansIn(fight).map((name) => [`${which}.${name}`, fight[name]?.mean]),
  ]);
  return {
    ...recordOf(RATES, (rate) => figures.rates[rate].p),
    meanDamage: figures.damage.mean,
    ...Object.fromEntries(ofFights),
  };
}

export function sampleSizeOf(figures: Figures): SampleSize | undefined {
  const { damage, fight } = figures;
  const trials = figures.trials ?? (fight && "open" in fight ? fight.trials : undefined);
  if (trials === undefined) return undefined;
  const [damageDeviation, highestDamage] = spreadOf(damage);
  const spreads = fightsIn(figures).flatMap(([which, fight]) =>
    fightMeansIn(fight).map((name) => [`${which}.${name}`, spreadOf(fight[name] as Distribution)]),
  );
  return {
    trials,
    ...(figures.trials === undefined && { onlyFight: true }),
    damageDeviation,
    highestDamage,
    ...(spreads.length > 0 && { spreads: Object.fromEntries(spreads) }),
  };
}

export function isSampledIn(sample: SampleSize | undefined, name: Guarded): boolean {
  return sample !== undefined && (!sample.onlyFight || isOfAFight(name));
}

/** The highest value that a mean is taken over. */
export function highestBehind(figures: Figures, name: Guarded): number {
  const sample = sampleSizeOf({ ...figures, trials: 1 }) as SampleSize;
  return spreadIn(sample, name)[1];
}

function spreadIn({ damageDeviation, highestDamage, spreads }: SampleSize, name: Guarded): Spread {
  return spreads?.[name] ?? [damageDeviation, highestDamage];
}

/**
 * How far a sampled figure may be from the truth, by the empirical Bernstein bound (Maurer and Pontil, 2009).
 * It needs no normal approximation, so it holds for rare events. The false-alarm rate is shared out
 * over all the comparisons, after Bonferroni. `knownHighest` is a value that the sample may have missed.
 */
export function chanceMargin(
  name: Guarded,
  value: number,
  sample: SampleSize | undefined,
  comparisons: number,
  knownHighest = 1,
): number {
  if (!sample || !isSampledIn(sample, name)) return 0;
  const logFactor = Math.log((4 * comparisons) / FALSE_ALARM_RATE);
  const [deviation, highest] = spreadIn(sample, name);
  const [variance, range] = isMean(name)
    ? [deviation ** 2, Math.max(1, knownHighest, highest)]
    : [value * (1 - value), 1];
  const freedom = sample.trials - 1;
  if (freedom === 0) return Number.POSITIVE_INFINITY;
  return Math.sqrt((2 * variance * logFactor) / freedom) + (7 * range * logFactor) / (3 * freedom);
}
