/** A tally → the figures that we publish. */

import { sumSimple, weightedMean, weightedQuantile, weightedVariance } from "simple-statistics";
import { recordOf } from "../collections.js";
import type { Histogram } from "../dice/histogram.js";
import { ALARMS, type Alarm, ENDINGS, type Ending } from "../scene/attempt.js";
import type { Roster } from "../scene/camp.js";
import {
  FIGHT_MEANS,
  FIGHT_RATES,
  type FightMean,
  type FightRate,
  type FightTally,
  type Split,
} from "../scene/fight-tally.js";
import { type ByFigure, figureNamed } from "../scene/figures.js";
import { countsTowards, RATES, type Rate } from "../scene/rates.js";
import type { Measure, NotApplicable } from "../scene/rule.js";
import type { Tally } from "../scene/tally.js";
import type { Simulated } from "../simulation/simulator.js";
import { type Estimate, intervalOfMean, proportion } from "./interval.js";

export type Rates = Readonly<Record<Rate, Estimate>>;

export interface Distribution {
  readonly mean: number;
  /** The 95% interval of the mean: infinite, and null in JSON, where the sample sets no bound. */
  readonly low: number;
  readonly high: number;
  readonly deviation: number;
  readonly quantiles: Readonly<Record<"p5" | "p25" | "median" | "p75" | "p95", number>>;
  /** Each value with its share, lowest first. */
  readonly distribution: readonly (readonly [value: number, share: number])[];
}

/** A rule's own measure, over the attempts that have it. `share` is how many do. */
export interface MeasureFigures extends Measure, Distribution {
  readonly share: number;
}

export interface FightFigures extends ByFigure<FightMean, Distribution> {
  readonly rates: ByFigure<FightRate, Estimate>;
  /** With a party of two or more: how often each of them is down at the end. */
  readonly party?: readonly { readonly name: string; readonly down: Estimate }[];
}

/** The fight after an attempt, with the open fight that has none before it. */
export interface Fights extends FightFigures {
  readonly open: FightFigures;
  /** Only where both were sampled after a plan that was solved. */
  readonly method?: "sampled";
  readonly trials?: number;
  readonly seed?: number;
}

export interface Figures {
  readonly applicable: true;
  readonly method: "exact" | "sampled";
  readonly trials?: number;
  readonly seed?: number;
  readonly rates: Rates;
  /** Absent for a camp, and where no approach succeeded. */
  readonly givenUnnoticed?: Rates;
  /** The share of attempts that is lost at each stage. They add up to the alert rate. */
  readonly alarms: Readonly<Record<Alarm, Estimate>>;
  readonly damage: Distribution;
  readonly measures: Readonly<Record<string, MeasureFigures>>;
  /** The mean number of dice in one attempt, where the case was solved. */
  readonly diceRolled?: number;
  /** In a camp: the share of all raids in which the alarm is raised at each sentry. */
  readonly camp?: { readonly sentries: readonly { readonly name: string; readonly alert: Estimate }[] };
  /** Where the scenario asks for a fight. */
  readonly fight?: Fights | NotApplicable;
}

type Tallied = Exclude<Simulated, { method: "not applicable" }>;

/** Whether each ending counts towards each rate, and towards each alarm. */
const COUNTS = {
  ...recordOf(RATES, (rate) => ENDINGS.map((ending) => countsTowards(rate, ending))),
  ...recordOf(ALARMS, (alarm) => ENDINGS.map((ending) => ending.alarm === alarm)),
};

export function figuresOf(
  answer: Tallied,
  measures: Readonly<Record<string, Measure>>,
  hasOneApproach: boolean,
  roster?: Roster,
): Figures {
  const { tally } = answer;
  const sampled = answer.method === "sampled";
  const all = sumSimple(tally.endings);
  const seen = ENDINGS.filter(({ index }) => (tally.endings[index] as number) > 0);
  const unnoticed = seen.filter(({ outcome }) => outcome !== "spotted");
  const sharesOf = <Key extends Rate | Alarm>(keys: readonly Key[], among: readonly Ending[]) =>
    recordOf(keys, (key) => {
      const counts = COUNTS[key];
      const split = { yes: 0, no: 0 };
      for (const { index } of among) {
        if (counts[index]) split.yes += tally.endings[index] as number;
        else split.no += tally.endings[index] as number;
      }
      return estimateOf(split, sampled);
    });
  const sentries = tally.alarmsAt?.map((yes, place) => ({
    name: roster?.sentries[place] ?? "",
    alert: estimateOf({ yes, no: cleared(yes / all) < 1 ? all - yes : 0 }, sampled),
  }));

  return {
    applicable: true,
    method: answer.method,
    ...(sampled && { trials: answer.trials, seed: answer.seed }),
    rates: sharesOf(RATES, seen),
    ...(hasOneApproach && unnoticed.length > 0 && { givenUnnoticed: sharesOf(RATES, unnoticed) }),
    alarms: sharesOf(ALARMS, seen),
    damage: distributionOf(tally.damage, sampled),
    measures: tally.measures.size > 0 ? measuresOf(tally, measures, sampled) : {},
    ...(!sampled && { diceRolled: cleared(answer.meanDice) }),
    ...(sentries && { camp: { sentries } }),
    ...(tally.noFight && { fight: { reason: tally.noFight } }),
    ...(tally.fight && { fight: fightsOf(answer, roster) }),
  };
}

function measuresOf(
  tally: Tally,
  declared: Readonly<Record<string, Measure>>,
  sampled: boolean,
): Figures["measures"] {
  const all = sumSimple(tally.endings);
  // In the rule's own order, and never in the order that the workers met them.
  const names = new Set([...Object.keys(declared), ...[...tally.measures.keys()].sort()]);
  const figures: Record<string, MeasureFigures> = {};
  const add = (name: string, measure: Measure, histogram: Histogram): void => {
    const share = cleared(sumSimple([...histogram.values()]) / all);
    if (histogram.size > 0) figures[name] = { ...measure, share, ...distributionOf(histogram, sampled) };
  };
  for (const name of names) {
    const measure = { label: name, ...declared[name] };
    const histogram = new Map(tally.measures.get(name));
    const forever = histogram.get(Number.POSITIVE_INFINITY);
    histogram.delete(Number.POSITIVE_INFINITY);
    add(name, measure, histogram);
    if (forever === undefined) continue;
    const isForever: Histogram = new Map([[1, forever]]);
    if (histogram.size > 0) isForever.set(0, sumSimple([...histogram.values()]));
    add(foreverOf(name), { label: `${measure.label} (share that is forever)`, yesOrNo: true }, isForever);
  }
  return figures;
}

/** No mean can hold `forever`, so a measure that comes to it gets a second one, which says how often. */
export const foreverOf = (name: string): string => `${name}.forever`;

/** It has no `open` where the plan left that out. */
function fightsOf(answer: Tallied, roster: Roster | undefined): Fights {
  const sample = answer.method === "exact" && answer.fightSample;
  const sampled = answer.method === "sampled" || Boolean(sample);
  const [own, open] = [answer.tally.fight, answer.tally.openFight].map(
    (tally) => tally && fightFiguresOf(tally, sampled, roster),
  );
  return { ...(sample && { method: "sampled", ...sample }), ...own, open } as Fights;
}

function fightFiguresOf(tally: FightTally, sampled: boolean, roster: Roster | undefined): FightFigures {
  const party = tally.down.map((split, place) => ({
    name: roster?.party[place] ?? "",
    down: estimateOf(split, sampled),
  }));
  const isGiven = (name: FightRate | FightMean): boolean => party.length > 1 || !figureNamed(name).needsParty;
  const splitOf = (rate: FightRate) => tally.shares[FIGHT_RATES.indexOf(rate)] as Split;
  return {
    rates: recordOf(FIGHT_RATES.filter(isGiven), (rate) => estimateOf(splitOf(rate), sampled)),
    ...recordOf(FIGHT_MEANS.filter(isGiven), (mean) => distributionOf(tally[mean], sampled)),
    ...(party.length > 1 && { party }),
  };
}

/** Those that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Twelve significant digits: what is beyond them is the rounding of many small sums. */
function cleared(value: number): number {
  if (Number.isInteger(value)) return value;
  // Going by way of text is right for any size, but is the slowest part of a large grid.
  const scale = POWERS_OF_TEN[11 - Math.floor(Math.log10(Math.abs(value)))];
  return scale ? Math.round(value * scale) / scale : Number(value.toPrecision(12));
}

const NEARLY_CERTAIN = 0.999999999999;

/** An exact share is 1 only where nothing else can happen. */
function estimateOf({ yes, no }: Split, sampled: boolean): Estimate {
  if (sampled) return proportion(yes, yes + no);
  const p = no === 0 ? 1 : Math.min(NEARLY_CERTAIN, cleared(yes / (yes + no)));
  return { p, low: p, high: p };
}

function distributionOf(histogram: Histogram, sampled: boolean): Distribution {
  const values = [...histogram.keys()].sort((a, b) => a - b);
  const weights = values.map((value) => histogram.get(value) as number);
  const total = sumSimple(weights);
  const mean = weightedMean(values, weights);
  const deviation = values.length > 1 ? Math.sqrt(weightedVariance(values, weights)) : 0;
  const spread = { mean, deviation, lowest: values[0] as number, highest: values.at(-1) as number };
  const { low, high } = sampled ? intervalOfMean(spread, total) : { low: mean, high: mean };
  // Just under each level, so that rounding cannot push a quantile that lies exactly on it to the next value.
  const levels = [0.05, 0.25, 0.5, 0.75, 0.95].map((level) => level - 1e-12);
  const [p5 = 0, p25 = 0, median = 0, p75 = 0, p95 = 0] = weightedQuantile(values, weights, levels);
  return {
    mean: cleared(mean),
    low: cleared(low),
    high: cleared(high),
    deviation: cleared(deviation),
    quantiles: { p5, p25, median, p75, p95 },
    distribution: values.map((value, index) => [value, cleared((weights[index] as number) / total)]),
  };
}
