/** What a sweep shows, in words: where one more point makes the rate jump, and where it buys nothing. */
import { type FigureName, isRate } from "../../analysis/named-figure.js";
import { forJudging, type Study } from "../../analysis/results.js";
import { type Trend, trendsIn } from "../../analysis/trends.js";
import type { Move } from "../../analysis/turning-points.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { counted, listed } from "../../words.js";
import { labelOf, pointWords, signed, valuesWords } from "./describe.js";
import { isSampled } from "./format.js";
import { proseDecimalsFor } from "./judged-figures.js";
import { ruleWords } from "./names.js";
import { roughRates } from "./rounding.js";
import { bandWords, rateWords } from "./verdicts.js";

interface LabelledTrend extends Trend {
  /** The swept number's name. */
  readonly label: string;
  readonly scenario: Scenario;
}

const MOST_PLATEAUS = 4;
const DECIMALS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A sentence or three for each rule that the number moves, and one for all those that it does not. */
export function turningWords(study: Study, name: FigureName): string[] {
  if (!isRate(name)) return [];
  const { scenario } = study;
  const each = trendsIn(forJudging(study), name).map((trend) => {
    const [label, rule] = [labelOf(scenario, trend.path), ruleWords(scenario, trend.rule)];
    if ("keepsItsOwn" in trend)
      return { rule, says: `the sweep changes nothing: it keeps its own ${label}.` };
    const labelled = { ...trend, scenario, label };
    const partly = trend.onlyAt
      ? ` (which has a rate only at ${label} ${valuesWords(trend.onlyAt, "and")})`
      : "";
    const sentences = [moveWords(labelled, name), ...crossingWords(labelled), ...plateauWords(labelled)];
    return { rule: rule + partly, says: sentences.join(" ") };
  });
  return [...groupBy(each, ({ says }) => says)].map(
    ([says, alike]) =>
      `With ${listed(
        alike.map(({ rule }) => rule),
        "or",
      )}, ${says}`,
  );
}

function stepWords(
  { from, to, before, after, where }: Move,
  { label, scenario }: LabelledTrend,
  leastDecimals = 0,
): string {
  const elsewhere = Object.keys(where).length > 0 ? ` (${pointWords(scenario, where)})` : "";
  const [start, end] = DECIMALS.filter((decimals) => decimals >= leastDecimals)
    .map((decimals) => [roughRates([before], decimals), roughRates([after], decimals)])
    .find(([one, other], index, all) => one !== other || index === all.length - 1) as string[];
  return `from ${start} to ${end} as ${label} goes from ${signed(from)} to ${signed(to)}${elsewhere}`;
}

function moveWords(trend: LabelledTrend, name: FigureName): string {
  const { largest, isJump, drifts, points, label } = trend;
  const rate = `the ${rateWords(name)}`;
  if (largest && isJump)
    return `${rate} ${largest.after.p > largest.before.p ? "jumps" : "drops"} ${stepWords(largest, trend)}.`;
  if (largest)
    return `${rate} moves by degrees with ${label}. Its largest clear step is ${stepWords(largest, trend)}.`;
  const rates = roughRates(points.map((point) => point.rate));
  if (drifts)
    return `${rate} changes with ${label} (${rates}), but this sample is too small to show any one step.`;
  const sampled = points.some((point) => isSampled(point.rate));
  return `${label} makes no difference${sampled ? " that this sample can show" : ""} to ${rate} (${rates}).`;
}

function crossingWords(trend: LabelledTrend): string[] {
  if (!trend.crossing) return [];
  const { claim, move, enters } = trend.crossing;
  const step = stepWords(move, trend, proseDecimalsFor(claim, [move.before.p, move.after.p]));
  const turns = `${enters ? "comes to be" : "stops being"} ${bandWords(claim)}`;
  const isSaid = trend.largest !== undefined && stepWords(trend.largest, trend) === step;
  return [isSaid ? `That is where it ${turns}.` : `It ${turns} when it goes ${step}.`];
}

function plateauWords({ largest, plateaus, plateausAt, label, scenario }: LabelledTrend): string[] {
  if (!largest || plateaus.length === 0) return [];
  const longest = plateaus
    .toSorted((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, MOST_PLATEAUS)
    .sort((a, b) => a.from - b.from);
  const stretches = longest.map(({ from, to }) => `from ${signed(from)} to ${signed(to)}`);
  if (plateaus.length > longest.length)
    stretches.push(`over ${counted(plateaus.length - longest.length, "more stretch", "more stretches")}`);
  const gain = plateaus.some(({ varies }) => varies > 1e-12)
    ? "changes it by less than 0.1 points"
    : "buys nothing";
  return [
    `${label} ${gain} ${listed(stretches)}${plateausAt ? ` (${pointWords(scenario, plateausAt)})` : ""}.`,
  ];
}
