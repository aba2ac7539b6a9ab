/** Tests a goal or a claim against a scenario's results. */

import { groupBy } from "../collections.js";
import type { Criterion, Point, Scenario, Shown } from "../scenario/types.js";
import { OPEN_FIGHT } from "../scene/fight-tally.js";
import { clearlyDiffer, withoutNoise } from "./difference.js";
import { asOpenFight, hasFights, whyNoFight } from "./fights.js";
import type { Estimate } from "./interval.js";
import { figureIn, isEverForever, isOfTheFight } from "./named-figure.js";
import { pointKey, without } from "./points.js";
import { hasSampledFight, type Result, wasSampled } from "./results.js";

export type Verdict = "supported" | "mixed" | "contradicted" | "untested";

/** The criterion at one sweep point. */
export interface Test {
  readonly at: Point;
  /** The rate or the mean; with `versus` the ratio, which may be infinite; with `across` the gain. */
  readonly figure: number;
  readonly rate: Estimate;
  /** The other rule's rate, or the rate at the sweep's first value. */
  readonly base?: Estimate;
  readonly holds: boolean;
  readonly sampled: boolean;
}

/** A sweep point that the criterion covers, but at which there is no figure to test. */
export interface Untested {
  readonly at: Point;
  readonly cause:
    | "not applicable"
    | "no fight"
    | "never unnoticed"
    | "never measured"
    | "forever"
    | "both zero"
    | "too close";
  /** The rule that has no figure: the criterion's own, or the one that it is set against. */
  readonly rule: string;
  /** Why that rule does not apply, or has no fight. */
  readonly reason?: string;
  /** The sampled figure that is too close to the bar to call. */
  readonly tooClose?: Test;
}

export interface Judgement {
  readonly criterion: Criterion;
  readonly tests: readonly Test[];
  readonly untested: readonly Untested[];
  readonly holds: number;
  /** How many of the untested points are so because a rule, or its fight, does not apply. */
  readonly notApplicable: number;
  /** As a claim, however its close calls fall. Never give it without the points that were not tested. */
  readonly verdict: Verdict;
  /** As a goal: it fails nowhere, and no rule lacks its figure. Never say that it is met without `isTooClose`. */
  readonly met: boolean;
  /** It is not shown to fail, but somewhere a sample is too small to show that it holds. */
  readonly isTooClose: boolean;
}

/** A band's ends are included, to within this. */
const SLACK = 1e-9;

export function judge(criterion: Criterion, scenario: Scenario, results: readonly Result[]): Judgement {
  const points = pointsOf(criterion, scenario, results);
  const tests = points.filter((point) => "holds" in point);
  const untested = points.filter((point) => "cause" in point);
  const holds = tests.filter((test) => test.holds).length;
  const closeCalls = untested.filter(({ tooClose }) => tooClose).length;
  const [worst, best] = [holds, holds + closeCalls].map((some) => verdictOn(some, tests.length + closeCalls));
  const isUnsure = closeCalls > 0;
  const met = (holds > 0 || isUnsure) && holds === tests.length && !untested.some(failsAGoal);
  return {
    criterion,
    tests,
    untested,
    holds,
    notApplicable: untested.filter(({ cause }) => cause === "not applicable" || cause === "no fight").length,
    verdict: worst === best ? (worst as Verdict) : "untested",
    met,
    isTooClose: met && isUnsure,
  };
}

/** With the figures that are too close to call among its tests, to be quoted. */
export function withCloseCalls(judgement: Judgement): Judgement {
  const { tests, untested } = judgement;
  return { ...judgement, tests: [...tests, ...untested.flatMap(({ tooClose }) => tooClose ?? [])] };
}

/** Otherwise a goal could be met by outlawing its hardest case. Two rates of 0 break no ratio. */
export function failsAGoal({ cause }: Untested): boolean {
  return cause !== "both zero" && cause !== "too close";
}

/** The band is on the figure itself, and not on a ratio or a gain. */
export function isPlain({ versus, across }: Criterion): boolean {
  return versus === undefined && across === undefined;
}

export function verdictOn(holds: number, of: number): Verdict {
  if (of === 0) return "untested";
  if (4 * holds >= 3 * of) return "supported";
  return 4 * holds <= of ? "contradicted" : "mixed";
}

/** How far a figure lies outside the band; 0 inside it. */
function shortfall({ min, max }: Criterion, figure: number): number {
  if (min !== undefined && figure < min - SLACK) return min - figure;
  return max !== undefined && figure > max + SLACK ? figure - max : 0;
}

export function isInBand(criterion: Criterion, figure: number): boolean {
  return shortfall(criterion, figure) === 0;
}

/**
 * How far a goal is from being met. A miss counts for at most 1, and a ratio's or a mean's is relative to its bound.
 * To lack a figure is worse than any miss, so that outlawing a case never comes out nearest.
 */
export function distanceFromMet({ criterion, tests, untested, met }: Judgement): number {
  if (met) return 0;
  const scale =
    criterion.versus === undefined && !criterion.mean ? 1 : Math.max(1, criterion.min ?? criterion.max ?? 1);
  const worst = tests.reduce((most, { figure }) => Math.max(most, shortfall(criterion, figure) / scale), 0);
  return (tests.length === 0 ? 1 : Math.min(1, worst)) + untested.filter(failsAGoal).length;
}

/** Whether the criterion looks at this case, or at this result. */
export function concerns(
  criterion: Criterion,
  { settings }: Scenario,
  { rule, at }: Pick<Result, "rule" | "at">,
): boolean {
  // `--set` drops a sweep, and its value then stands for the point.
  const valueOn = (path: string): Shown | undefined =>
    at[path] ?? settings.findLast((set) => set.path === path)?.shown;
  const atPoint = Object.entries(criterion.at).every(([path, values]) =>
    values.includes(valueOn(path) as Shown),
  );
  return atPoint && (rule === criterion.rule || rule === criterion.versus);
}

function pointsOf(criterion: Criterion, scenario: Scenario, results: readonly Result[]): (Test | Untested)[] {
  const { rule, versus, across } = criterion;
  const relevant = results.filter((result) => concerns(criterion, scenario, result));
  const pointOf = ({ at }: Result): Point => (across === undefined ? at : without(at, across));

  return [...groupBy(relevant, (result) => pointKey(pointOf(result))).values()].flatMap((group) => {
    const subject = group.findLast((result) => result.rule === rule);
    if (!subject) return [];
    const test = (other?: Result) => testAt(pointOf(subject), criterion, subject, other);
    if (isPlain(criterion)) return test();
    if (versus === OPEN_FIGHT) return test(hasFights(subject) ? asOpenFight(subject) : subject);
    const base = group.find((result) => result.rule === (versus ?? rule));
    // A flag may have left `across` with one value, and so with nothing to gain from.
    return base && base !== subject ? test(base) : [];
  });
}

/** `other` is the rule that it is set against, or the same rule at the sweep's first value. */
function testAt(at: Point, criterion: Criterion, subject: Result, other?: Result): Test | Untested {
  const sides = other ? [subject, other] : [subject];
  const barred = sides.find((side) => !side.applicable);
  if (barred) return { at, cause: "not applicable", rule: barred.rule, reason: barred.reason };

  const { mean } = criterion;
  const endless = mean?.of === "measure" && sides.find((side) => isEverForever(side, mean.name));
  if (endless) return { at, cause: "forever", rule: endless.rule };

  const [rate, base] = sides.map((side) => figureIn(side, criterion));
  if (!rate) return { at, ...whyNoFigure(criterion, subject) };
  if (other && !base) return { at, ...whyNoFigure(criterion, other) };

  let figure = rate.p;
  if (base) figure = criterion.versus === undefined ? withoutNoise(rate.p - base.p) : rate.p / base.p;
  if (Number.isNaN(figure)) return { at, cause: "both zero", rule: subject.rule };
  const sampled = sides.some(isOfTheFight(criterion) ? hasSampledFight : wasSampled);
  const test = { at, figure, rate, base, holds: isInBand(criterion, figure), sampled };
  return sampled && !isClear(criterion, test)
    ? { at, cause: "too close", rule: subject.rule, tooClose: test }
    : test;
}

/** Whether a sampled figure is further from each end of the band than chance could put it. */
function isClear(criterion: Criterion, { rate, base = { p: 0, low: 0, high: 0 } }: Test): boolean {
  const { min, max, versus, mean } = criterion;
  const isOfARate = !mean && isPlain(criterion);
  const isOutOfReach = (end: number): boolean => isOfARate && (end === min ? end <= 0 : end >= 1);
  // One attempt is enough to refute "always" or "never".
  if (isOfARate && ((min === 1 && rate.p < 1) || (max === 0 && rate.p > 0))) return true;
  return [min, max].every((end) => {
    if (end === undefined || isOutOfReach(end)) return true;
    const atTheEnd = (value: number): number => (versus === undefined ? value + end : value * end);
    return clearlyDiffer(rate, { p: atTheEnd(base.p), low: atTheEnd(base.low), high: atTheEnd(base.high) });
  });
}

function whyNoFigure(criterion: Criterion, result: Result): Omit<Untested, "at"> {
  const { rule } = result;
  if (isOfTheFight(criterion)) return { cause: "no fight", rule, reason: whyNoFight(result) };
  return { cause: criterion.mean ? "never measured" : "never unnoticed", rule };
}
