/** Tests a goal or a claim against a scenario's results. */

import { groupBy } from "../collections.js";
import type { Criterion, Point, Scenario, Shown } from "../scenario/types.js";
import { withoutNoise } from "./difference.js";
import type { Estimate } from "./interval.js";
import { pointKey, without } from "./points.js";
import { type Result, wasSampled } from "./results.js";

export type Verdict = "supported" | "mixed" | "contradicted" | "untested";

/** The criterion at one sweep point. */
export interface Test {
  readonly at: Point;
  /** The rate; with `versus` the ratio, which may be infinite; with `across` the gain. */
  readonly figure: number;
  readonly rate: Estimate;
  /** The other rule's rate, or the rate at the sweep's first value. */
  readonly base?: Estimate;
  readonly holds: boolean;
  readonly sampled: boolean;
}

export interface Judgement {
  readonly criterion: Criterion;
  readonly tests: readonly Test[];
  readonly holds: number;
  readonly verdict: Verdict;
  /** As a goal: it holds at every point, and there is one. */
  readonly met: boolean;
}

/** A band's ends are included, to within this. */
const SLACK = 1e-9;

export function judge(criterion: Criterion, scenario: Scenario, results: readonly Result[]): Judgement {
  const tests = testsOf(criterion, scenario, results);
  const holds = tests.filter((test) => test.holds).length;
  return {
    criterion,
    tests,
    holds,
    verdict: verdictOn(holds, tests.length),
    met: holds > 0 && holds === tests.length,
  };
}

export function verdictOn(holds: number, of: number): Verdict {
  if (of === 0) return "untested";
  if (4 * holds >= 3 * of) return "supported";
  return 4 * holds <= of ? "contradicted" : "mixed";
}

/** How far a figure lies outside the band; 0 inside it. */
export function shortfall({ min, max }: Criterion, figure: number): number {
  if (min !== undefined && figure < min - SLACK) return min - figure;
  return max !== undefined && figure > max + SLACK ? figure - max : 0;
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

export function rateIn(
  result: Result | undefined,
  { rate, givenUnnoticed }: Pick<Criterion, "rate" | "givenUnnoticed">,
): Estimate | undefined {
  if (!result?.applicable) return undefined;
  return givenUnnoticed ? result.givenUnnoticed?.[rate] : result.rates[rate];
}

function testsOf(criterion: Criterion, scenario: Scenario, results: readonly Result[]): Test[] {
  const { rule, versus, across } = criterion;
  const relevant = results.filter((result) => concerns(criterion, scenario, result));
  const pointOf = ({ at }: Result): Point => (across === undefined ? at : without(at, across));

  return [...groupBy(relevant, (result) => pointKey(pointOf(result))).values()].flatMap((group): Test[] => {
    const subject = group.findLast((result) => result.rule === rule);
    const rate = rateIn(subject, criterion);
    if (!subject || !rate) return [];
    const sampled = group.some(wasSampled);
    const test = (figure: number, base?: Estimate): Test[] => [
      { at: pointOf(subject), figure, rate, base, holds: shortfall(criterion, figure) === 0, sampled },
    ];
    if (versus === undefined && across === undefined) return test(rate.p);

    const base = rateIn(
      group.find((result) => result.rule === (versus ?? rule)),
      criterion,
    );
    if (!base) return [];
    if (across !== undefined) return group.length > 1 ? test(withoutNoise(rate.p - base.p), base) : [];
    return rate.p === 0 && base.p === 0 ? [] : test(rate.p / base.p, base);
  });
}
