/** What is true of some cases, read from their inputs: who is in them, and each value that a name would not tell. */

import { type FigureName, isOfTheFight } from "../../analysis/named-figure.js";
import { canMatter } from "../../analysis/raids.js";
import { ruleNamed } from "../../analysis/results.js";
import { cached, groupBy } from "../../collections.js";
import { isSweptFor, originOf } from "../../scenario/overrides/resolve.js";
import type { Case, Scenario, Shown } from "../../scenario/types.js";
import { hasCamp, hasParty } from "../../scene/camp.js";
import {
  type ChoiceField,
  type Field,
  type GroupField,
  isValues,
  type Value,
  valueAt,
} from "../../schema/fields.js";
import { presetOf } from "../../schema/preset-names.js";
import { grouped, inSentence, listed } from "../../words.js";
import { actorWords, SETTING_WORDS } from "./camp.js";
import { areAllTheTarget, campFacts, companionWords } from "./camp-facts.js";
import { labelAfterName, labelOf, nameWords, sweptWords, valuesWords } from "./describe.js";
import { withCommas } from "./format.js";
import { asShown, carriedIn, isWorthSaying, skipsApproach, statsOf, statWords } from "./group-words.js";
import { withUnplayed } from "./left-out.js";
import { distinct } from "./lists.js";
import { fieldAt, presetWords, valueLabel, withArticle } from "./names.js";

/** One thing that is true of some cases, such as "a dagger or a long sword", or "Stealth skill 4 to 16". */
export interface Fact {
  /** The input or the option that it is about. */
  readonly path: string;
  readonly words: string;
  /** It adds to a name, and is not one. */
  readonly isTrait?: boolean;
}

/** More names than this are only counted. */
export const MOST_NAMES = 6;

export const ONCE_UNNOTICED = "once unnoticed";
export const EVERY_APPROACH = "failed approaches included";

function isAmong({ path, words }: Fact, facts: readonly Fact[]): boolean {
  return facts.some((fact) => fact.path === path && fact.words === words);
}

export function sharedBy(all: readonly (readonly Fact[])[]): Fact[] {
  return all[0]?.filter((fact) => all.every((own) => isAmong(fact, own))) ?? [];
}

export function without(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  return facts.filter((fact) => !isAmong(fact, others));
}

/**
 * With no `figure`, nothing is said of an approach that is rolled. The fight's settings are left out for a figure that
 * is not of the fight, and its aims are always named for one that is.
 */
export function factsOf(scenario: Scenario, cases: readonly Case[], figure?: FigureName): Fact[] {
  const { attacker, target } = scenario.game.fields;
  const samples = samplesOf(cases);
  const parts = [["attacker", attacker] as const, ...carriedIn(scenario.game)];
  return [
    ...parts.map(([path, field]) => ({ path, words: namesOf(scenario, cases, path, field) })),
    { path: "party", words: companionWords(scenario, samples) },
    ...campFacts(scenario, samples, namesOf(scenario, cases, "target", target)),
    { path: "approach", words: approachWords(scenario, cases, figure) },
    ...traitsOf(scenario, cases, samples, figure && isOfTheFight(figure)),
  ].filter(({ words }) => words !== "");
}

/** The cases of a grid share most of their inputs, so a few of them have every attacker, target and approach. */
export function samplesOf(cases: readonly Case[]): Case[] {
  const seen = new Set<Value>();
  return cases.filter(({ subject }) => {
    const before = seen.size;
    for (const part of Object.values(subject.inputs)) seen.add(part);
    return seen.size > before;
  });
}

/** The distinct values that these cases have at a path. */
function valuesAt(cases: readonly Case[], path: string): Value[] {
  const keys = path.split(".");
  const values = distinct(cases.map(({ subject }) => valueAt(subject.inputs, keys)));
  const given = values.filter((value) => value !== undefined);
  return [...new Map(given.map((value) => [JSON.stringify(value), value])).values()];
}

/** "a level-4 thief", "a dagger or a club", or "any of 14 weapons". */
function namesOf(scenario: Scenario, cases: readonly Case[], path: string, field: GroupField): string {
  const keyOf = (place: Field["inScene"]): string | undefined =>
    Object.keys(field.fields).find((key) => field.fields[key]?.inScene === place);
  const [nounKey, adjectiveKey] = [keyOf("noun"), keyOf("adjective")];
  const keys = path.split(".");
  const valueIn = ({ subject }: Case, key?: string): Value => key && valueAt(subject.inputs, [...keys, key]);
  const [adjective, ...others] = distinct(cases.map((one) => valueIn(one, adjectiveKey)));

  const nameOf = (one: Case): string => {
    const [preset, swept] = [one.presets[path], one.at[path]];
    if (typeof swept === "string" && swept.startsWith("{") && isSweptFor(scenario, one, path))
      return `“${valueLabel(scenario, path, swept)}”`;
    const given = preset === undefined ? undefined : presetOf(field, preset);
    // A cast's name takes no adjective.
    if (preset !== undefined && given?.called === preset)
      return path === "target" ? withUnplayed(preset, scenario, preset) : preset;
    const called = calledWith(field, preset, nounKey, valueIn(one, nounKey));
    if (adjective === undefined || others.length > 0) return called;
    const label = field.fields[adjectiveKey as string]?.label.toLowerCase();
    return withArticle(`${label}-${adjective} ${called.replace(/^an? /, "")}`);
  };
  const nameless = withArticle(field.label.toLowerCase());
  const kinds = groupBy(
    cases,
    (one) => `${one.rule} ${one.presets[path]} ${one.at[path]} ${valueIn(one, nounKey)}`,
  );
  const all = distinct([...kinds.values()].map(([first]) => nameOf(first as Case)));
  if (field.carried && all.every((name) => name === nameless)) return "";
  const other = all.length > 1 ? `another ${field.label.toLowerCase()}` : nameless;
  const names = [...all.filter((name) => name !== nameless), ...(all.includes(nameless) ? [other] : [])];
  return names.length > MOST_NAMES
    ? `any of ${grouped(names.length)} ${field.label.toLowerCase()}s`
    : valuesWords(names, "or");
}

/** The preset thief, given another class, is no thief. A veteran rogue who is an assassin is a veteran assassin. */
function calledWith(field: GroupField, preset: string | undefined, nounKey = "", noun?: Value): string {
  const { choices = [], nameless } = (field.fields[nounKey] ?? {}) as Partial<ChoiceField>;
  const said = noun === undefined || noun === nameless ? undefined : String(noun);
  const plain = withArticle(said ?? field.label.toLowerCase());
  if (preset === undefined) return plain;
  const [name, own] = [presetWords(field, preset), presetOf(field, preset)?.[nounKey]];
  if (own !== undefined) return own === noun ? name : plain;
  const words = name.split(" ").slice(1);
  const rest = words.filter((word) => !choices.includes(word));
  if (rest.length === words.length && !said) return name;
  return withArticle([...rest, said ?? field.label.toLowerCase()].join(" "));
}

function approachWords(scenario: Scenario, cases: readonly Case[], figure?: FigureName): string {
  const { game } = scenario;
  // A measure counts only the attempts that set it, which those that are spotted may not.
  const givenUnnoticed = figure?.mean?.of === "measure" ? undefined : figure?.givenUnnoticed;
  const field = game.fields.approach;
  const wordsFor = (one: Case): string => {
    const value = one.subject.inputs.approach;
    const own = ruleNamed(scenario, one.rule).text?.approach ?? "followed";
    if (own === "never rolled") return "with no approach rolled";
    if (own === "always rolled" || value === "roll") {
      if (own === "followed" && skipsApproach(game, one)) return "with no approach needed";
      if (givenUnnoticed === undefined || hasCamp(one.subject)) return "";
      return givenUnnoticed ? ONCE_UNNOTICED : EVERY_APPROACH;
    }
    if (field.kind !== "group" || !isValues(value)) return "starting unnoticed";
    const fixed = Object.entries(field.fields).map(
      ([key, { label }]) => `${label} ${valuesWords(valuesAt(cases, `approach.${key}`) as Shown[], "or")}`,
    );
    return `with the approach fixed at ${fixed.join(" against ")}`;
  };
  const kinds = groupBy(
    cases,
    ({ rule, subject }) => `${rule} ${isValues(subject.inputs.approach) || subject.inputs.approach}`,
  );
  const ways = [...kinds.values()].flatMap((alike) => [
    ...groupBy(samplesOf(alike), (one) => skipsApproach(game, one)).values(),
  ]);
  const all = distinct(ways.map(([first]) => wordsFor(first as Case)));
  return listed(all.length > 1 ? all.map((words) => words || "with the approach rolled") : all, "or");
}

/** What the names leave unsaid: the target's hit points, what is swept, and what is written over a preset. */
function traitsOf(
  scenario: Scenario,
  cases: readonly Case[],
  samples: readonly Case[],
  ofTheFight?: boolean,
): Fact[] {
  const { game, sweeps, settings, cast } = scenario;
  const firsts = [...groupBy(cases, ({ rule }) => rule).values()].map((own) => own[0] as Case);
  const swept = new Map(
    sweeps.map(({ path, changes: [first] }) => [
      first && !first.isForParty ? first.keys.join(".") : path,
      path,
    ]),
  );
  const fields = statsOf(game);
  const unit = game.hitPoints?.label ?? "";
  // "28 life points", but not "6 toughness".
  const isCounted = (path: string): boolean =>
    /[^s]s$/.test(unit) && fields.get(path)?.label.toLowerCase() === unit;

  /** For each rule and attacker, whether a choice that rules assume was left to them. */
  const assumedIn = (path: string, { kind, assumed }: Field): boolean[] =>
    kind === "choice" && assumed && path.startsWith("attacker.")
      ? [...groupBy(cases, ({ rule, presets }) => `${rule} ${presets.attacker}`).values()].map(
          ([one]) => originOf(scenario, one as Case, path).source === "default",
        )
      : [];
  const isSaid = (path: string): boolean => {
    const isTheTargets = isCounted(path) && path.startsWith("target.") && samples.every(areAllTheTarget);
    if (swept.has(path) || (isTheTargets && valuesAt(samples, path).length === 1)) return true;
    const isWritten = firsts.some((one) => writtenOverIn(scenario, one).has(path));
    if (!/^(fight\.|camp\.arrive)/.test(path)) return isWritten;
    const isNeeded = isWritten ? ofTheFight !== false : ofTheFight === true && path.endsWith("Aims");
    return isNeeded && cases.some(({ subject }) => canMatter(path, subject));
  };
  const inputWords = (path: string, field: Field): string => {
    const assumed = assumedIn(path, field);
    if (!isSaid(path) && !assumed.includes(true)) return "";
    const values = valuesAt(samples, path);
    const [side, isOne] = [path.split(".")[0] as keyof typeof cast, values.length === 1];
    const isPlaced = field.inScene === "noun" || (field.inScene === "adjective" && isOne);
    // A cast's name tells neither its class nor its level, nor what was assumed of it.
    const isInName = isPlaced && !cast[side]?.some(({ name }) => name === cases[0]?.presets[side]);
    if (values.length === 0 || isInName) return "";
    const shown = withCommas(valuesWords(values.map(asShown), "or"));
    if (field.kind === "choice" && assumed.includes(true) && !assumed.includes(false))
      return isOne && values[0] === field.nameless ? "" : `assumed ${field.label.toLowerCase()} ${shown}`;
    if (isCounted(path)) return `${shown} ${shown === "1" ? unit.slice(0, -1) : unit}`;
    if (Object.hasOwn(SETTING_WORDS, path)) return SETTING_WORDS[path]?.(shown, actorWords(samples)) ?? "";
    const label = labelAfterName(scenario, path);
    return isOne ? statWords({ ...field, label }, values[0]) : `${label} ${shown}`;
  };
  /** For a rule's option, or a whole group that has no name. */
  const sweepWords = (input: string, path: string): string => {
    const isNamed =
      /^(attacker|target|party|approach(\..*)?|camp\.(sentries|others(\..*)?))$/.test(input) ||
      carriedIn(game).has(input);
    if (isNamed || fields.has(input) || !firsts.some((one) => isSweptFor(scenario, one, path))) return "";
    const values = sweptWords(scenario, path, distinct(cases.map(({ at }) => at[path] as Shown)), "or");
    const label = labelOf(scenario, path);
    return fieldAt(scenario, path)?.reading
      ? `“${label}” answered ${values}`
      : `${inSentence(label)} ${values}`;
  };
  const trait = (path: string, words: string): Fact => ({ path, words, isTrait: true });
  return [
    ...[...fields].map(([path, field]) => trait(path, inputWords(path, field))),
    ...[...swept].map(([path, written]) => trait(path, sweepWords(path, written))),
    // The companions' names do not tell of a change to them all.
    ...settings
      .filter(({ isForParty }) => isForParty && samples.some(({ subject }) => hasParty(subject)))
      .map(({ path, shown }) =>
        trait(path, `${inSentence(labelOf(scenario, path))} ${nameWords(scenario, path, shown)}`),
      ),
  ]
    .filter(({ words }) => words !== "")
    .sort((a, b) => Number(isCounted(b.path)) - Number(isCounted(a.path)));
}

/** Tracing each value to its origin would else take a third of the time of a report's words. */
const writtenOver = new WeakMap<Case, Set<string>>();

function writtenOverIn(scenario: Scenario, one: Case): Set<string> {
  return cached(writtenOver, one, () => {
    const stats = [...statsOf(scenario.game)];
    return new Set(stats.flatMap(([path, field]) => (isWrittenOver(scenario, one, path, field) ? path : [])));
  });
}

/** Whether the scenario gives a value that the preset's name would not lead a reader to expect. */
function isWrittenOver(scenario: Scenario, one: Case, path: string, field: Field): boolean {
  const { source, path: given = path } = originOf(scenario, one, path);
  if (source === "preset" || source === "default") return false;
  if (source === "sweep" && given !== path) return false;
  const keys = path.split(".");
  const value = valueAt(one.subject.inputs, keys);
  const owner = Object.keys(one.presets)
    .filter((wide) => path.startsWith(`${wide}.`))
    .sort((a, b) => b.length - a.length)[0];
  if (owner === undefined) return isWorthSaying(scenario.game, one, path, field, value);
  const preset = presetOf(fieldAt(scenario, owner) as GroupField, one.presets[owner] as string);
  const usual = valueAt(preset, keys.slice(owner.split(".").length)) ?? field.default;
  return String(value) !== String(usual);
}
