/** All that is kept of a case's attempts. Sampled weights are whole numbers, so order never changes a sum. */

import { cached } from "../collections.js";
import { addTo, type Histogram } from "../dice/histogram.js";
import { type Attempt, ENDINGS, type Measures } from "./attempt.js";
import { type FightTally, sumOfFights } from "./fight-tally.js";

export interface Tally {
  /** By the index of the ending. */
  readonly endings: number[];
  readonly damage: Histogram;
  readonly measures: Map<string, Histogram>;
  /** In a camp, for each sentry, the weight of the raids in which the alarm was raised at it. */
  alarmsAt?: number[];
  /** The fights after the attempts, and those with no attempt before them; or why there are none. */
  fight?: FightTally;
  openFight?: FightTally;
  noFight?: string;
}

export function emptyTally(): Tally {
  return { endings: Array<number>(ENDINGS.length).fill(0), damage: new Map(), measures: new Map() };
}

export function addAttempt(tally: Tally, attempt: Attempt, weight: number): void {
  const { ending, damage, measures } = checkedAttempt(attempt);
  (tally.endings[ending.index] as number) += weight;
  addTo(tally.damage, damage, weight);
  if (measures !== undefined) addMeasures(tally, measures, weight);
}

export function addMeasures(tally: Tally, measures: Measures, weight: number): void {
  for (const name in measures) {
    const value = measures[name];
    if (value !== undefined) addTo(histogramOf(tally.measures, name), value, weight);
  }
}

/** Throws on what a rule gave, unless it can be counted. */
export function checkedAttempt(attempt: Attempt): Attempt {
  if (attempt?.ending === undefined) {
    throw new Error("an attempt ended without spotted, missed, wounded(…), stunned(…) or killed(…)");
  }
  const { damage, measures } = attempt;
  if (!Number.isFinite(damage) || damage < 0)
    throw new Error(`it dealt ${damage} damage, where 0 or more is needed`);
  for (const name in measures) {
    const value = measures[name];
    if (value !== undefined && !Number.isFinite(value) && value !== Number.POSITIVE_INFINITY) {
      throw new Error(`its measure ${name} was ${value}, where a number is needed`);
    }
  }
  return attempt;
}

/** Adds the second tally into the first. */
export function addTally(total: Tally, tally: Tally): Tally {
  const { endings, damage, measures, alarmsAt, fight, openFight } = tally;
  for (const [index, weight] of endings.entries()) (total.endings[index] as number) += weight;
  addAll(total.damage, damage);
  for (const [name, histogram] of measures) addAll(histogramOf(total.measures, name), histogram);
  if (alarmsAt) total.alarmsAt = alarmsAt.map((weight, sentry) => weight + (total.alarmsAt?.[sentry] ?? 0));
  if (fight) total.fight = sumOfFights(total.fight, fight);
  if (openFight) total.openFight = sumOfFights(total.openFight, openFight);
  return total;
}

function addAll(total: Histogram, histogram: Histogram): void {
  for (const [value, weight] of histogram) addTo(total, value, weight);
}

function histogramOf(measures: Map<string, Histogram>, name: string): Histogram {
  return measures.get(name) ?? cached(measures, name, () => new Map());
}
