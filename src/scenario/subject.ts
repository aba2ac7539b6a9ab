/** What a case's plain data stands for. */
import { cached } from "../collections.js";
import { type Catalogue, ruleNamed } from "../games/catalogue.js";
import { withRuleTexts } from "../games/own-rules.js";
import type { Camp } from "../scene/camp.js";
import type { Rule } from "../scene/rule.js";
import type { Field } from "../schema/fields.js";
import { withoutFightOptions } from "./overrides/resolve.js";
import type { Subject } from "./types.js";

type Rulebook = NonNullable<Subject["rulebook"]>;

/** `withRuleTexts` has a cache too, but would go through the whole text again for each case. */
const catalogues = new WeakMap<Rulebook, { readonly from: Catalogue; readonly whole: Catalogue }>();

export function ruleFor(subject: Subject, catalogue: Catalogue, name = subject.rule): Rule {
  const { system, rulebook } = subject;
  if (!rulebook) return ruleNamed(catalogue, system, name);
  const known = catalogues.get(rulebook);
  const whole = known?.from === catalogue ? known.whole : withRuleTexts(catalogue, rulebook).catalogue;
  catalogues.set(rulebook, { from: catalogue, whole });
  return ruleNamed(whole, system, name);
}

/** The rules that sentries have of their own. */
export function otherRulesFor(subject: Subject, catalogue: Catalogue): Rule[] {
  const names = (subject.inputs.camp as Camp | undefined)?.plan?.flatMap(({ rule }) => rule ?? []);
  return [...new Set(names)].map((name) => ruleFor(subject, catalogue, name));
}

/** Tells apart the cases of one scenario, and names a random stream. No comment or file name in a rule's text changes it. */
export function nameOf(subject: Subject): string {
  const roster = subject.roster && { ...subject.roster, kinds: undefined, presets: undefined };
  return JSON.stringify({ ...subject, roster, rulebook: undefined });
}

/** The rule's options that are in play: with no fight, those that only a fight reads are not. */
export function optionsInPlay({ options }: Rule, { inputs }: Subject): [name: string, field: Field][] {
  return Object.entries(options).filter(([, { forFight }]) => !forFight || inputs.fight !== undefined);
}

/** The same case with no fight, whose figures must be the same. */
export function withoutFight(subject: Subject, { options }: Rule): Subject {
  const { fight, ...inputs } = subject.inputs;
  return fight === undefined
    ? subject
    : { ...subject, inputs, options: withoutFightOptions(options, subject.options) };
}

const numbers = new Map<string, number>();
const numbersOfLists = new WeakMap<Rulebook, number>();

/** Tells apart the cases of any scenarios in this thread, without a copy of the rule's text for each. */
export function keyOf(subject: Subject): string {
  const { rulebook } = subject;
  if (!rulebook) return nameOf(subject);
  const number = cached(numbersOfLists, rulebook, () =>
    cached(numbers, JSON.stringify(rulebook), () => numbers.size),
  );
  return `${number} ${nameOf(subject)}`;
}
