/** The regression gate's verdict on a whole run: every scenario against the baseline, and against its goals. */
import type { Scenario } from "../../scenario/types.js";
import { concerns, type Judgement, judge } from "../judge.js";
import { guardedIn } from "../margin.js";
import { runTogether, type Simulation } from "../results.js";
import { type Baseline, type BaselineCase, baselineOf, outcomeOf } from "./baseline.js";
import { type Cause, compare, type Difference, type Edit } from "./compare.js";

/** One scenario file against the baseline. There is no scenario for a file that is gone. */
export interface FileCheck extends Difference {
  readonly file: string;
  readonly scenario?: Scenario;
  /** The causes that moved nothing, here or in any other scenario of the run. */
  readonly blindSpots: readonly Cause[];
  /** Likewise the changes to a rule's text. */
  readonly untestedEdits: readonly Edit[];
  /** It differs in a way that fails the check. */
  readonly changed: boolean;
  /** Some of its figures are from samples. */
  readonly isSampled: boolean;
  readonly goals: readonly Judgement[];
}

export interface CheckOutcome {
  /** Nothing changed, and every goal is met. */
  readonly passed: boolean;
  readonly files: readonly FileCheck[];
  readonly cases: number;
  readonly sampledCases: number;
  /** As a share. */
  readonly tolerance: number;
  /** It was run with `--set` or `--sweep`. */
  readonly preview?: boolean;
  /** The baseline that was written, after an update. */
  readonly updated?: string;
}

/** All that the gate needs of today's run. The scenarios go by their names in the baseline. */
export interface Today {
  readonly baseline: Baseline;
  readonly scenarios: ReadonlyMap<string, Scenario>;
  readonly goals: ReadonlyMap<Scenario, readonly Judgement[]>;
}

/** A result is large, so it is kept only where a goal looks at it. */
export async function todayOf(scenarios: Today["scenarios"], simulation: Simulation): Promise<Today> {
  const kept = await runTogether([...scenarios.values()], simulation, (result, scenario) => ({
    guarded: { at: result.at, ...outcomeOf(result) },
    result: scenario.goals.some((goal) => concerns(goal, scenario, result)) ? result : undefined,
  }));
  const goals = [...kept].map(([scenario, own]) => {
    const results = own.flatMap(({ result }) => result ?? []);
    return [scenario, scenario.goals.map((goal) => judge(goal, scenario, results))] as const;
  });
  const baseline = [...scenarios].flatMap(([name, scenario]) =>
    baselineOf(name, scenario, kept.get(scenario)?.map(({ guarded }) => guarded) ?? []),
  );
  return { baseline, scenarios, goals: new Map(goals) };
}

/** `tolerance` is a share: 0.005 for half a percentage point. */
export async function gate(
  stored: Baseline,
  today: Today,
  tolerance: number,
  solving: Simulation,
): Promise<CheckOutcome> {
  const sampled = [stored, today.baseline].map(sampledCasesIn);
  const strictness = { tolerance, comparisons: sampled.flat().flatMap((one) => guardedIn(one)).length };
  const compared: Omit<FileCheck, "blindSpots" | "untestedEdits" | "changed">[] = [];
  for (const name of new Set([...today.scenarios.keys(), ...stored.map(({ file }) => file)])) {
    const scenario = today.scenarios.get(name);
    const own = (baseline: Baseline): Baseline => baseline.filter(({ file }) => file === name);
    compared.push({
      ...(await compare(own(stored), own(today.baseline), strictness, solving, scenario)),
      file: scenario?.file ?? name,
      scenario,
      isSampled: sampledCasesIn(own([...stored, ...today.baseline])).length > 0,
      goals: (scenario && today.goals.get(scenario)) ?? [],
    });
  }

  const keyOf = (change: Cause | Edit, scenario?: Scenario): string =>
    JSON.stringify(
      "path" in change ? [scenario?.game.name, change.path, change.to] : [change.rule, change.lines],
    );
  const noticed = new Set(
    compared.flatMap(({ causes, edits, scenario }) =>
      [...causes, ...edits].flatMap((change) => (change.movedNothing ? [] : keyOf(change, scenario))),
    ),
  );
  const files = compared.map((file): FileCheck => {
    const isUnnoticed = (change: Cause | Edit): boolean => !noticed.has(keyOf(change, file.scenario));
    const whole = {
      ...file,
      blindSpots: file.causes.filter(isUnnoticed),
      untestedEdits: file.edits.filter(isUnnoticed),
    };
    return { ...whole, changed: FAILING.some((finding) => whole[finding].length > 0) };
  });
  return {
    passed: files.every(({ changed, goals }) => !changed && goals.every(({ met }) => met)),
    files,
    cases: today.baseline.reduce((count, { cases }) => count + cases.length, 0),
    sampledCases: Math.max(...sampled.map(({ length }) => length)),
    tolerance,
  };
}

const FAILING = [
  "blindSpots",
  "untestedEdits",
  "effects",
  "added",
  "gone",
  "startedApplying",
  "stoppedApplying",
  "startedFighting",
  "stoppedFighting",
] as const;

function sampledCasesIn(baseline: Baseline): BaselineCase[] {
  return baseline.flatMap(({ cases }) => cases.filter((one) => "sampled" in one));
}
