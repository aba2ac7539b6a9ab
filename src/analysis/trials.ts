/** The one way to try changes: each trial is some changed cases, and gets their results. */
import { sumSimple, weightedMean } from "simple-statistics";
import { groupBy } from "../collections.js";
import type { Histogram } from "../dice/histogram.js";
import { InputError } from "../faults.js";
import type { Case, Criterion, Scenario } from "../scenario/types.js";
import { OPEN_FIGHT } from "../scene/fight-tally.js";
import { RuleFailure } from "../simulation/failure.js";
import type { Simulated } from "../simulation/simulator.js";
import { type Result, resultOf, type Simulation } from "./results.js";
import { sharingFigures } from "./sharing.js";

/** Enough to keep the pool full, and few enough for their results to fit in memory. */
const CASES_AT_ONCE = 100;

export interface Trial {
  readonly cases: readonly Case[];
}

export interface Trying extends Simulation {
  /** Cases that a trial may leave as they are, and that are not solved again. */
  readonly known?: ReadonlyMap<Case, Result>;
  /** A rule may fail on a value that its author never meant it for. That trial's cases then do not apply. */
  readonly mayFail?: boolean;
}

/** Trials are made only as they are needed, and no result is kept. */
export async function* runTrials<Source, T extends Trial>(
  scenario: Scenario,
  sources: readonly Source[],
  trialOf: (source: Source) => T | undefined,
  trying: Trying,
): AsyncGenerator<[trial: T, results: Result[]]> {
  let [batch, size]: [T[], number] = [[], 0];
  for (const [place, source] of sources.entries()) {
    const trial = trialOf(source);
    if (trial) batch.push(trial);
    size += trial?.cases.length ?? 0;
    if (size < CASES_AT_ONCE && place < sources.length - 1) continue;
    yield* await runBatch(scenario, batch, trying);
    [batch, size] = [[], 0];
  }
}

async function runBatch<T extends Trial>(
  scenario: Scenario,
  batch: readonly T[],
  trying: Trying,
): Promise<[T, Result[]][]> {
  const { simulate, plan, known, mayFail } = trying;
  const changed = batch.flatMap(({ cases }) => cases.filter((one) => !known?.has(one)));
  // The cases of one point share most of their steps.
  const inOrder = [...groupBy(changed, ({ at }) => at).values()].flat();
  try {
    const [solved, shared] = [new Map<Case, Result>(), sharingFigures()];
    await simulate(inOrder, plan, (answer, place) => {
      const one = inOrder[place] as Case;
      solved.set(one, shared(resultOf(scenario, one, withMeansOnly(answer))));
    });
    return batch.map((trial) => [
      trial,
      trial.cases.map((one) => (solved.get(one) ?? known?.get(one)) as Result),
    ]);
  } catch (thrown) {
    if (!mayFail || !(thrown instanceof InputError || thrown instanceof RuleFailure)) throw thrown;
    const reason =
      thrown instanceof InputError ? `${thrown.problems[0]?.cause}` : `The rule fails: ${thrown.reason}.`;
    const failed = (one: Case): Result => resultOf(scenario, one, { method: "not applicable", reason });
    if (batch.length === 1) return batch.map((trial) => [trial, trial.cases.map(failed)]);
    const half = Math.ceil(batch.length / 2);
    const first = await runBatch(scenario, batch.slice(0, half), trying);
    return [...first, ...(await runBatch(scenario, batch.slice(half), trying))];
  }
}

/** No trial is asked for more of its damage or its measures than the mean, and the rest is most of a result. */
function withMeansOnly(answer: Simulated): Simulated {
  if (answer.method !== "exact") return answer;
  const { tally } = answer;
  const measures = new Map([...tally.measures].map(([name, histogram]) => [name, asItsMean(histogram)]));
  return { ...answer, tally: { ...tally, damage: asItsMean(tally.damage), measures } };
}

/** No mean can hold `forever`. */
function asItsMean(histogram: Histogram): Histogram {
  if (histogram.has(Number.POSITIVE_INFINITY)) return histogram;
  const weights = [...histogram.values()];
  return new Map([[weightedMean([...histogram.keys()], weights), sumSimple(weights)]]);
}

/** The open fight is played only where one of these is set against it. */
export function forCriteria({ simulate, plan }: Simulation, criteria: readonly Criterion[]): Simulation {
  return {
    simulate,
    plan: { ...plan, withoutOpenFight: criteria.every(({ versus }) => versus !== OPEN_FIGHT) },
  };
}

export function byCase(cases: readonly Case[], results: readonly Result[]): Map<Case, Result> {
  return new Map(cases.map((one, place) => [one, results[place] as Result]));
}
