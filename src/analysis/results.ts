/** Runs cases, and puts their figures in the form of `run --json`. */
import { groupBy, recordOf } from "../collections.js";
import { labelsAt } from "../scenario/labels.js";
import type { Blueprint, Case, Entry, Point, Scenario } from "../scenario/types.js";
import { hasCamp, RAID_MEASURES, type Roster } from "../scene/camp.js";
import { RATES } from "../scene/rates.js";
import type { Rule } from "../scene/rule.js";
import type { Values } from "../schema/fields.js";
import type { Plan, Simulated, Simulator } from "../simulation/simulator.js";
import { difference } from "./difference.js";
import { type Fights, type Figures, figuresOf, type Rates } from "./figures.js";
import { sharingFigures } from "./sharing.js";

interface Identity {
  readonly scenario: string;
  /** The entry's name. */
  readonly rule: string;
  readonly at: Point;
  /** A short name for each value in `at` that is written out. */
  readonly labels?: Point;
}

interface Provenance {
  readonly system: string;
  /** The rule that the entry runs, whatever its name. */
  readonly basedOn: string;
  readonly inputs: Values;
  readonly options: Values;
  /** With a party or a camp: everybody's name, in the order of `inputs`. */
  readonly roster?: Roster;
}

export interface Applicable extends Identity, Figures, Provenance {
  /** Its rates less those of the first rule that applies at this point. */
  readonly difference?: { readonly from: string; readonly rates: Rates };
}

export interface Inapplicable extends Identity, Provenance {
  readonly applicable: false;
  readonly reason: string;
}

export type Result = Applicable | Inapplicable;

/** A scenario with its results, which are in the order of its cases. */
export interface Study {
  readonly scenario: Scenario;
  readonly results: readonly Result[];
  /** The same cases solved, where they were sampled: a verdict or a sentence must not hang on a seed. */
  readonly solved?: readonly Result[];
}

/** The study that its goals and claims are judged on, and that sentences quote. */
export function forJudging({ scenario, results, solved = results }: Study): Study {
  return { scenario, results: solved };
}

/** Adds the exact results of a sampled study. A case that is too large to solve keeps its sample. */
export async function withSolved(study: Study, { simulate, plan }: Simulation): Promise<Study> {
  const { scenario, results } = study;
  if (!results.some(wasSampled)) return study;
  const tried = await resultsOf(scenario, scenario.cases, {
    simulate,
    plan: { ...plan, trials: 1, raidTrials: 1 },
  });
  if (!tried.some((result) => result.applicable && !wasSampled(result))) return study;
  const solved = tried.map((result, place) => withSampleOf(results[place] as Result, result));
  return { ...study, solved };
}

/** What was solved, with the real sample in place of whatever was too large. */
function withSampleOf(sampled: Result, solved: Result): Result {
  if (wasSampled(solved)) return sampled;
  if (!solved.applicable || !hasSampledFight(solved) || !sampled.applicable) return solved;
  const { trials, seed, fight } = sampled;
  return { ...solved, fight: { method: "sampled", trials, seed, ...(fight as Fights) } };
}

/** A simulator, and the plan to run it on. */
export interface Simulation {
  readonly simulate: Simulator;
  readonly plan: Plan;
}

export async function resultsOf(
  blueprint: Blueprint,
  cases: readonly Case[],
  { simulate, plan }: Simulation,
): Promise<Result[]> {
  const results = new Array<Result>(cases.length);
  await simulate(cases, plan, (answer, place) => {
    results[place] = resultOf(blueprint, cases[place] as Case, answer);
  });
  return results;
}

/** Runs scenarios as one job, so that the pool stays full, and gives what `keep` makes of each one's results. */
export async function runTogether<T>(
  scenarios: readonly Scenario[],
  { simulate, plan }: Simulation,
  keep: (result: Result, scenario: Scenario) => T,
): Promise<Map<Scenario, T[]>> {
  const cases = scenarios.flatMap((scenario) => scenario.cases);
  const owners = scenarios.flatMap((scenario) => scenario.cases.map(() => scenario));
  const kept = new Array<T>(cases.length);
  await simulate(cases, plan, (answer, place) => {
    const scenario = owners[place] as Scenario;
    kept[place] = keep(resultOf(scenario, cases[place] as Case, answer), scenario);
  });
  return new Map(scenarios.map((scenario) => [scenario, kept.splice(0, scenario.cases.length)]));
}

export async function studiesOf(
  scenarios: readonly Scenario[],
  simulate: Simulator,
  planFor: (scenario: Scenario) => Plan,
): Promise<Study[]> {
  let all = new Map<Scenario, Result[]>();
  for (const [plan, alike] of groupBy(scenarios, planFor))
    all = new Map([...all, ...(await runTogether(alike, { simulate, plan }, sharingFigures()))]);
  for (const results of all.values()) addDifferences(results);
  return scenarios.map((scenario) => ({ scenario, results: all.get(scenario) as Result[] }));
}

/** The results of one point are next to each other. */
function addDifferences(results: readonly Result[]): void {
  let first: Applicable | undefined;
  for (const result of results.filter(isApplicable)) {
    if (result.at !== first?.at) first = result;
    const { rule: from, rates: base } = first;
    if (result === first) continue;
    const rates = recordOf(RATES, (rate) => difference(result.rates[rate], base[rate]));
    Object.assign(result, { difference: { from, rates } });
  }
}

export function resultOf(
  blueprint: Blueprint,
  { scenario, rule, at, subject }: Case,
  answer: Simulated,
): Result {
  const { system, inputs, options, roster } = subject;
  const measures = hasCamp(subject) ? RAID_MEASURES : ruleNamed(blueprint, rule).measures;
  const labels = labelsAt(blueprint, at);
  return {
    scenario: scenario.title,
    rule,
    at,
    ...(labels && { labels }),
    ...(answer.method === "not applicable"
      ? { applicable: false, reason: answer.reason }
      : figuresOf(answer, measures, !hasCamp(subject), roster)),
    system,
    basedOn: subject.rule,
    inputs,
    options,
    ...(roster && { roster }),
  };
}

/** The rule that the entry of this name runs. */
export function ruleNamed({ entries }: Pick<Blueprint, "entries">, entry: string): Rule {
  return (entries.find(({ name }) => name === entry) as Entry).rule;
}

export function isApplicable(result: Result): result is Applicable {
  return result.applicable;
}

export function wasSampled(
  result: Result | undefined,
): result is Applicable & { readonly method: "sampled" } {
  return result?.applicable === true && result.method === "sampled";
}

/** The sample behind all of a result or, where its plan was solved, behind its fight alone. */
export function sampleOf(result: Result | undefined): Pick<Figures, "trials" | "seed"> | undefined {
  if (wasSampled(result)) return result;
  const fight = result?.applicable ? result.fight : undefined;
  return fight && "method" in fight && fight.method ? fight : undefined;
}

export function hasSampledFight(result: Result | undefined): boolean {
  return result?.applicable === true && "rates" in (result.fight ?? {}) && sampleOf(result) !== undefined;
}
