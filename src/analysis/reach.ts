/** Which cases a change reaches. The others need not be solved again. */
import { cached } from "../collections.js";
import { setupsOf } from "../scenario/overrides/effects.js";
import { readsOf } from "../scenario/prepare.js";
import { withoutFight } from "../scenario/subject.js";
import type { Case, Scenario } from "../scenario/types.js";
import { type Camp, sentryRulesAmong } from "../scene/camp.js";
import { isValues, type Value } from "../schema/fields.js";
import { type FigureName, isOfTheFight } from "./named-figure.js";
import { ruleNamed } from "./results.js";
import type { Trial } from "./trials.js";

/** With no fight, where the figure is not of one: a fight takes far longer to solve. */
export function forFigure(scenario: Scenario, one: Case, figure: FigureName): Case {
  if (isOfTheFight(figure) || one.subject.inputs.fight === undefined) return one;
  return { ...one, subject: withoutFight(one.subject, ruleNamed(scenario, one.rule)) };
}

/** A change's trial for one figure. A case that reads nothing of what was changed stays the very same. */
export function trialFor(
  scenario: Scenario,
  figure: FigureName,
  before: readonly Case[],
  after: readonly Case[],
): Trial & { readonly isRead: boolean } {
  let isAnyRead = false;
  const cases = before.map((was, place) => {
    const now = forFigure(scenario, after[place] as Case, figure);
    const changes = differencesAmong(valuesOf(was), valuesOf(now));
    // Nothing can tell whether a value that was left out was looked for.
    const isReached = changes.some(([path, wasGiven]) => !wasGiven || isRead(scenario, was, path));
    isAnyRead ||= isReached;
    return isReached || (changes.length > 0 && hasUnwatchedReads(scenario, was)) ? now : was;
  });
  return { cases, isRead: isAnyRead };
}

/** To find a case's reads is to prepare it, and every move asks for them. */
const knownReads = new WeakMap<Case, (path: string) => boolean>();

export function isRead(scenario: Scenario, one: Case, path: string): boolean {
  const reads = cached(knownReads, one, () =>
    readsOf(ruleNamed(scenario, one.rule), one.subject, sentryRulesAmong(scenario.rules, one.subject)),
  );
  return reads(path);
}

/** Code may read as it rolls, and slipping past a sentry is no rule's doing. */
export function hasUnwatchedReads(scenario: Scenario, { rule, subject }: Case): boolean {
  const slipsPast = (subject.inputs.camp as Camp | undefined)?.plan?.some(({ past }) => past) ?? false;
  const rules = [ruleNamed(scenario, rule), ...sentryRulesAmong(scenario.rules, subject)];
  return slipsPast || rules.some(({ text }) => !text);
}

/** A camp's sentries are compared as targets, one by one. */
function valuesOf({ subject: { inputs, options } }: Case): Value[] {
  const camp = isValues(inputs.camp)
    ? { ...inputs.camp, sentries: (inputs.camp as Camp).sentries.length }
    : undefined;
  return setupsOf(inputs).map((setup) => ({ ...setup, with: options, camp }));
}

type Difference = [path: string, wasGiven: boolean];

function differencesAmong(was: readonly Value[], now: readonly Value[]): Difference[] {
  if (was.length !== now.length) return [["camp.sentries", false]];
  return was.flatMap((setup, place) => differences(setup, now[place], ""));
}

function differences(was: Value, now: Value, path: string): Difference[] {
  if (was === now) return [];
  if (!isValues(was) || !isValues(now))
    return JSON.stringify(was) === JSON.stringify(now) ? [] : [[path, was !== undefined && !isValues(was)]];
  return Object.keys({ ...was, ...now })
    .filter((key) => was[key] !== now[key])
    .flatMap((key) => differences(was[key], now[key], path ? `${path}.${key}` : key));
}
