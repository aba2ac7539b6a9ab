import { type Attempt, ENDINGS, type Measures } from "../rules/attempt.js";

/** How much weight each value got: attempts when sampled, chance when solved. */
export type Histogram = Map<number, number>;

/** All that is kept of a case's attempts. Sampled weights are whole numbers, so order never changes a sum. */
export interface Tally {
  /** By the index of the ending. */
  readonly endings: number[];
  readonly damage: Histogram;
  readonly measures: Map<string, Histogram>;
}

/** Damage below this is counted in an array, which is faster than a map. */
const USUAL_DAMAGE = 1024;

export class Tallier {
  private readonly endings = new Float64Array(ENDINGS.length);
  private readonly usualDamage = new Float64Array(USUAL_DAMAGE);
  private readonly otherDamage: Histogram = new Map();
  private readonly measures = new Map<string, Histogram>();

  add(attempt: Attempt, weight: number): void {
    if (attempt?.ending === undefined) throw notAnAttempt();
    const { ending, damage, measures } = attempt;
    (this.endings[ending.index] as number) += weight;
    if ((damage & (USUAL_DAMAGE - 1)) === damage) (this.usualDamage[damage] as number) += weight;
    else this.addOtherDamage(damage, weight);
    if (measures !== undefined) this.addMeasures(measures, weight);
  }

  finish(): Tally {
    const damage = new Map(this.otherDamage);
    for (let value = 0; value < USUAL_DAMAGE; value++) {
      const weight = this.usualDamage[value] as number;
      if (weight > 0) damage.set(value, weight);
    }
    return { endings: [...this.endings], damage, measures: this.measures };
  }

  private addOtherDamage(damage: number, weight: number): void {
    if (!Number.isFinite(damage) || damage < 0)
      throw new Error(`it dealt ${damage} damage, where 0 or more is needed`);
    addTo(this.otherDamage, damage, weight);
  }

  private addMeasures(measures: Measures, weight: number): void {
    for (const name in measures) {
      const value = measures[name];
      if (value === undefined) continue;
      if (!Number.isFinite(value))
        throw new Error(`its measure ${name} was ${value}, where a number is needed`);
      addTo(histogramOf(this.measures, name), value, weight);
    }
  }
}

/** Adds the second tally into the first. */
export function addTally(total: Tally, { endings, damage, measures }: Tally): Tally {
  endings.forEach((weight, index) => {
    (total.endings[index] as number) += weight;
  });
  for (const [value, weight] of damage) addTo(total.damage, value, weight);
  for (const [name, histogram] of measures) {
    for (const [value, weight] of histogram) addTo(histogramOf(total.measures, name), value, weight);
  }
  return total;
}

function notAnAttempt(): Error {
  return new Error("an attempt ended without spotted, missed, wounded(…), stunned(…) or killed(…)");
}

function addTo(histogram: Histogram, value: number, weight: number): void {
  histogram.set(value, (histogram.get(value) ?? 0) + weight);
}

function histogramOf(measures: Map<string, Histogram>, name: string): Histogram {
  let histogram = measures.get(name);
  if (!histogram) {
    histogram = new Map();
    measures.set(name, histogram);
  }
  return histogram;
}
