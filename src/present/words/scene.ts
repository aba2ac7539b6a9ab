/** Who attacks whom, in plain words. */
import { groupBy } from "../../collections.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { hasParty } from "../../scene/camp.js";
import { capitalised } from "../../words.js";
import { campWords } from "./camp.js";
import { factsOf, samplesOf, sharedBy } from "./facts.js";
import { phrases } from "./lists.js";
import { ruleLabel, ruleWords, variantWords } from "./names.js";
import { differenceWords, scopeFrom } from "./scope.js";
import { statBlocksOf } from "./stat-blocks.js";

const MOST_LINES = 12;

/** What holds under every rule, and then a line for each rule that has options or a scene of its own. */
export function sceneWords(scenario: Scenario): string[] {
  const rules = [...groupBy(scenario.cases, ({ rule }) => rule).values()].map((cases) => {
    const first = cases[0] as Case;
    return { first, facts: factsOf(scenario, cases), camp: campWords(scenario, first) };
  });
  const shared = sharedBy(rules.map(({ facts }) => facts));
  const { who, whom, conditions } = scopeFrom(scenario.game, shared);
  const usualCamp = rules.every(({ camp }) => camp === rules[0]?.camp) && rules[0]?.camp;
  const verb = scenario.cases.some(({ subject }) => hasParty(subject)) ? "attack" : "attacks";
  const sentences = phrases([`${who} ${verb} ${whom}`, ...conditions].join(", "), usualCamp);

  const special = rules.map(({ first, facts, camp }) => {
    const called = ruleWords(scenario, first.rule);
    const own = phrases(
      variantWords(scenario, first).filter((words) => !called.includes(words.replace(/^if /, ""))),
      differenceWords(scenario.game, facts, shared),
      !usualCamp && camp,
    );
    return own.length > 0 && `${ruleLabel(scenario, first.rule)}: ${own.join("; ")}.`;
  });
  return phrases(sentences.map((sentence) => `${capitalised(sentence)}.`).join(" "), special);
}

/** A line each for the attacker, what they carry and the target, with the stats that all of its kind share. In a raid, a line a name. */
export function statLines(scenario: Scenario): [who: string, stats: string][] {
  const isRaid = scenario.cases.some(({ subject }) => subject.roster);
  const blocks = statBlocksOf({ ...scenario, cases: samplesOf(scenario.cases) });
  return blocks.flatMap(({ label, names, stats }) => {
    const isNamed = isRaid && names.length <= MOST_LINES;
    return (isNamed ? names : [label]).flatMap((who, place): [string, string][] => {
      const shared = stats.flatMap(({ label, values }) => {
        const [value, ...others] = isNamed ? [values[place]] : values;
        if (!value || others.some((other) => other !== value) || (isNamed && value === "no")) return [];
        return value === "yes" ? label : `${label} ${value}`;
      });
      return shared.length > 0 ? [[who, shared.join("; ")]] : [];
    });
  });
}
