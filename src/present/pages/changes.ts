/** What the notes for the designer and those for players both say of a change. */
import type { CaseName, Cause } from "../../analysis/gate/compare.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import type { Field } from "../../schema/fields.js";
import { listed } from "../../words.js";
import { labelOf, pointWords, sweptWords } from "../words/describe.js";
import { ruleLabel, ruleWords } from "../words/names.js";

const MOST_CASES_NAMED = 3;

/** "House backstab (master, dagger)". */
export function caseWords({ rule, at }: CaseName, scenario: Scenario): string {
  const point = pointWords(scenario, at);
  return `${ruleLabel(scenario, rule)}${point && ` (${point})`}`;
}

/** A rule's cases are named one by one, unless there are many. */
export function casesWords(cases: readonly CaseName[], scenario: Scenario): string {
  const each = [...groupBy(cases, ({ rule }) => rule)].flatMap(([rule, own]) =>
    own.length > 1 && cases.length > MOST_CASES_NAMED
      ? `${ruleLabel(scenario, rule)} in ${own.length} cases`
      : own.map((one) => caseWords(one, scenario)),
  );
  return listed(each);
}

export function rulesWords(rules: readonly string[], scenario: Scenario): string {
  return listed(rules.map((rule) => ruleWords(scenario, rule)));
}

/** The option that was changed. There is none where an input was. */
export function optionIn({ path, rules }: Cause, { entries }: Scenario): Field | undefined {
  const { options } = entries.find(({ name }) => name === rules[0])?.rule ?? {};
  return path.startsWith("with.") ? options?.[path.slice("with.".length)] : undefined;
}

const PLAN_LABELS: Readonly<Record<string, string>> = {
  by: "Who attacks sentry #",
  rule: "The rule for sentry #",
  together: "Sentry # is attacked with the one before",
  past: "How many must slip past sentry #",
};

/** The label of the input that was changed, or else its path. */
export function inputLabel({ path }: Cause, { game }: Scenario): string {
  const [, sentry = "", key = ""] = /^camp\.plan\.(\d+)\.(\w+)$/.exec(path) ?? [];
  return PLAN_LABELS[key]?.replace("#", sentry) ?? labelOf(game, path);
}

/** " of Mira and Old Tom", where only some of those who are swept were changed. */
export function whoseWords({ whose }: Cause, scenario: Scenario): string {
  return whose ? ` of ${sweptWords(scenario, whose.path, whose.values, "and")}` : "";
}
