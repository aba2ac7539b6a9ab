/** Solves cases after a move, and only those in which the move reaches something that is read. */
import { cached } from "../collections.js";
import { InputError } from "../faults.js";
import { setupsOf } from "../scenario/overrides/effects.js";
import { readsOf } from "../scenario/prepare.js";
import { withoutFight } from "../scenario/subject.js";
import type { Case, Entry, Scenario } from "../scenario/types.js";
import { type Camp, sentryRulesAmong } from "../scene/camp.js";
import type { Rule } from "../scene/rule.js";
import { isValues, type Value } from "../schema/fields.js";
import { RuleFailure } from "../simulation/failure.js";
import { type FigureName, isOfTheFight } from "./named-figure.js";
import { type Result, resultsOf, type Simulation } from "./results.js";

/** Enough to keep the pool full, and few enough for their results to fit in memory. */
const CASES_AT_ONCE = 2000;

const ruleOf = ({ entries }: Scenario, one: Case): Rule =>
  (entries.find(({ name }) => name === one.rule) as Entry).rule;

/** With no fight, where the figure is not of one: a fight takes far longer to solve. */
export function forFigure(scenario: Scenario, one: Case, figure: FigureName): Case {
  if (isOfTheFight(figure) || one.subject.inputs.fight === undefined) return one;
  return { ...one, subject: withoutFight(one.subject, ruleOf(scenario, one)) };
}

/** To find a case's reads is to prepare it, and every move asks for them. */
const knownReads = new WeakMap<Case, (path: string) => boolean>();

export function isRead(scenario: Scenario, one: Case, path: string): boolean {
  const reads = cached(knownReads, one, () =>
    readsOf(ruleOf(scenario, one), one.subject, sentryRulesAmong(scenario.rules, one.subject)),
  );
  return reads(path);
}

/** Whether a move changes a value that the case reads. */
export function reachOf(scenario: Scenario, before: Case, after: Case): "yes" | "may" | "no" {
  const [was, now] = [valuesOf(before), valuesOf(after)];
  if (was.length !== now.length) return "yes";
  const changed = was.flatMap((setup, place) => differences(setup, now[place], ""));
  if (changed.some(([path, wasGiven]) => !wasGiven || isRead(scenario, before, path))) return "yes";
  return changed.length > 0 && hasUnwatchedReads(scenario, before) ? "may" : "no";
}

/** Code may read as it rolls, and slipping past a sentry is no rule's doing. */
export function hasUnwatchedReads(scenario: Scenario, one: Case): boolean {
  const slipsPast = (one.subject.inputs.camp as Camp | undefined)?.plan?.some(({ past }) => past) ?? false;
  return (
    slipsPast ||
    [ruleOf(scenario, one), ...sentryRulesAmong(scenario.rules, one.subject)].some(({ text }) => !text)
  );
}

/** A camp's sentries are compared as targets, one by one. */
function valuesOf({ subject: { inputs, options } }: Case): Value[] {
  const camp = isValues(inputs.camp)
    ? { ...inputs.camp, sentries: (inputs.camp as Camp).sentries.length }
    : undefined;
  return setupsOf(inputs).map((setup) => ({ ...setup, with: options, camp }));
}

/** Nothing can tell whether a value that was left out was looked for. */
function differences(was: Value, now: Value, path: string): [path: string, wasGiven: boolean][] {
  if (was === now) return [];
  if (!isValues(was) || !isValues(now))
    return JSON.stringify(was) === JSON.stringify(now) ? [] : [[path, was !== undefined && !isValues(was)]];
  return Object.keys({ ...was, ...now }).flatMap((key) =>
    differences(was[key], now[key], path ? `${path}.${key}` : key),
  );
}

/** Some cases to solve, and what to do with their results, or with the reason why the rule failed on one. */
export interface Trial {
  readonly cases: readonly Case[];
  done(results: readonly Result[] | { readonly reason: string }): void;
}

/** Trials are taken from the iterable only as they are needed, and no result is kept. */
export async function runTrials(
  scenario: Scenario,
  trials: Iterable<Trial>,
  simulation: Simulation,
): Promise<void> {
  let [batch, size]: [Trial[], number] = [[], 0];
  for (const trial of trials) {
    batch.push(trial);
    size += trial.cases.length;
    if (size < CASES_AT_ONCE) continue;
    await runBatch(scenario, batch, simulation);
    [batch, size] = [[], 0];
  }
  await runBatch(scenario, batch, simulation);
}

/** A rule may fail on a value that its author never meant it for. That is no reason to lose the other trials. */
async function runBatch(scenario: Scenario, batch: readonly Trial[], simulation: Simulation): Promise<void> {
  let results: Result[];
  try {
    results = await resultsOf(
      scenario,
      batch.flatMap(({ cases }) => cases),
      simulation,
    );
  } catch (thrown) {
    if (!(thrown instanceof InputError || thrown instanceof RuleFailure)) throw thrown;
    if (batch.length === 1) return batch[0]?.done({ reason: reasonFor(thrown) });
    const half = Math.ceil(batch.length / 2);
    await runBatch(scenario, batch.slice(0, half), simulation);
    return runBatch(scenario, batch.slice(half), simulation);
  }
  for (const trial of batch) trial.done(results.splice(0, trial.cases.length));
}

function reasonFor(thrown: InputError | RuleFailure): string {
  return thrown instanceof InputError ? `${thrown.problems[0]?.cause}` : `The rule fails: ${thrown.reason}.`;
}
