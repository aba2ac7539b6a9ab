/** Which cases a change reaches. The others need not be solved again. */
import { cached } from "../collections.js";
import { setupsOf } from "../scenario/overrides/effects.js";
import { readsOf } from "../scenario/prepare.js";
import { withoutFight } from "../scenario/subject.js";
import type { Case, Scenario, Subject } from "../scenario/types.js";
import { type Camp, sentryRulesAmong } from "../scene/camp.js";
import { isValues, type Value, type Values } from "../schema/fields.js";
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
    const changes = differencesOf(was.subject, now.subject);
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

type Difference = [path: string, wasGiven: boolean];

/** A camp's sentries are compared as targets, one by one. */
function differencesOf(was: Subject, now: Subject): Difference[] {
  const [before, after] = [setupsOf(was.inputs), setupsOf(now.inputs)];
  if (before.length !== after.length) return [["camp.sentries", false]];
  const found: Difference[] = [];
  const compare = (one: Value, other: Value, path: string): void => {
    if (isValues(one) && isValues(other)) {
      for (const key in one) if (one[key] !== other[key]) compare(one[key], other[key], `${path}.${key}`);
      for (const key in other) if (!(key in one)) compare(undefined, other[key], `${path}.${key}`);
    } else if (JSON.stringify(one) !== JSON.stringify(other))
      found.push([path.slice(1), one !== undefined && !isValues(one)]);
  };
  compare(was.options, now.options, ".with");
  for (const [place, setup] of before.entries())
    compare(withSentriesCounted(setup), withSentriesCounted(after[place] as Values), "");
  return found;
}

function withSentriesCounted(setup: Values): Values {
  const camp = setup.camp as Camp | undefined;
  return camp ? { ...setup, camp: { ...camp, sentries: camp.sentries.length } } : setup;
}
