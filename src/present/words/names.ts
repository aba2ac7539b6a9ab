/**
 * What readers call things. A code name belongs only in a command to type.
 * A `…Label` stands by itself, in a table or on a chart. `…Words` go inside a sentence.
 */

import { type AuditedReading, readingOf } from "../../analysis/audit.js";
import { type Result, ruleNamed } from "../../analysis/results.js";
import { cached, groupBy } from "../../collections.js";
import { nameOfValue, type Swept } from "../../scenario/labels.js";
import { inputAt, inputFieldsOf } from "../../scenario/overrides/paths.js";
import { isSweptFor } from "../../scenario/overrides/resolve.js";
import { optionsInPlay } from "../../scenario/subject.js";
import type { Blueprint, Case, Entry, Shown } from "../../scenario/types.js";
import type { Alarm } from "../../scene/attempt.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import type { Game, Rule } from "../../scene/rule.js";
import { type Field, type GroupField, pathsOf, type Value } from "../../schema/fields.js";
import { presetLabel, presetOf } from "../../schema/preset-names.js";
import { ARTICLE, capitalised, inSentence, plainName, spaced } from "../../words.js";
import { signed } from "./format.js";

/** All that it takes to name a scenario's rules, options and swept values. */
export type Named = Pick<Blueprint, "game" | "entries" | "sweeps">;

interface Names {
  readonly label: string;
  readonly words: string;
}

/** The label of the open fight. */
export const JUST_ATTACKING = "Just attacking";

export const ALARM_WORDS: Readonly<Record<Alarm, string>> = {
  approach: "Spotted on the approach",
  attack: "The attack missed",
  damage: "Too little damage",
  save: "The target made its save",
  calledOut: "The target called out",
  cameRound: "The target came round",
};

const LONGEST_DIFFERENCE = 40;

/** A rule by itself, as a heading: "The official kill". */
export function titleOf({ title, name }: Rule): string {
  return title ?? capitalised(spaced(name));
}

/** "Official kill". No two of a scenario's are alike. */
export function ruleLabel(scenario: Named, name: string): string {
  return namesOf(scenario, name).label;
}

/** "the official kill". */
export function ruleWords(scenario: Named, name: string): string {
  return namesOf(scenario, name).words;
}

/** "the house backstab", for the rule that a variant runs. */
export function baseRuleWords(rule: Rule): string {
  return ofRule(rule).words;
}

/** The rule that a variant runs, and each option that is neither at its default nor swept. */
export function variantWords(scenario: Blueprint, one: Case): string[] {
  const { rule: name, subject } = one;
  const rule = ruleNamed(scenario, name);
  const isSwept = (option: string): boolean =>
    scenario.sweeps.some(
      ({ path, changes: [change] }) =>
        change?.keys.join(".") === `with.${option}` && isSweptFor(scenario, one, path),
    );
  const tweaks = optionsInPlay(rule, subject)
    .filter(([option, field]) => subject.options[option] !== field.default && !isSwept(option))
    .map(([option, field]) => `${field.reading ? "if " : ""}${optionWords(field, subject.options[option])}`);
  return [...(name === rule.name ? [] : [baseRuleWords(rule)]), ...tweaks];
}

/** Results for a chart or a table that shows each one's `rule` as it is, and looks nothing up by it. */
export function labelled<R extends Result>(scenario: Named, results: readonly R[]): R[] {
  return results.map((result) => ({ ...result, rule: ruleLabel(scenario, result.rule) }));
}

/** For someone at a terminal: "official-assassinate for the official kill", for each label that could not be typed. */
export function namesToType(scenario: Named): string[] {
  return scenario.entries.flatMap(({ name }) => {
    const label = ruleLabel(scenario, name);
    return plainName(label) === plainName(name) ? [] : [`${name} for ${ruleWords(scenario, name)}`];
  });
}

const knownNames = new WeakMap<readonly Entry[], Map<string, Names>>();

function namesOf({ entries }: Named, name: string): Names {
  const all = cached(knownNames, entries, () => namesAmong(entries));
  if (name === OPEN_FIGHT && !all.has(name)) return ofTitle("The open fight");
  return all.get(name) ?? asTyped(name);
}

/** A copy of a rule may have kept its title. Then only the names tell the two apart. */
function namesAmong(entries: readonly Entry[]): Map<string, Names> {
  const alike = groupBy(entries, (entry) => ofEntry(entry).label.toLowerCase());
  return new Map(
    [...alike.values()].flatMap((same) =>
      same.map((entry) => [entry.name, same.length > 1 ? asTyped(entry.name) : ofEntry(entry)] as const),
    ),
  );
}

function asTyped(name: string): Names {
  const label = capitalised(name.replace(/(?<=\p{L})-(?=\p{L})/gu, " "));
  return { label, words: `“${label}”` };
}

function ofTitle(title: string): Names {
  const article = ARTICLE.exec(title)?.[0] ?? "";
  const rest = title.slice(article.length);
  return { label: capitalised(rest), words: article.toLowerCase() + rest };
}

function ofRule(rule: Rule): Names {
  const names = ofTitle(titleOf(rule));
  return rule.title === undefined ? { ...names, words: `the ${rule.name} rule` } : names;
}

/** A rule with other options must not pass for the rule as it is written. */
function ofEntry({ name, rule, changes }: Entry): Names {
  if (name !== rule.name) return asTyped(name);
  const tweaks = changes.flatMap(({ keys: [first, option = ""], values }) => {
    const [field, value] = [rule.options[option], values.get(name)];
    return first === "with" && field && value !== field.default ? [optionWords(field, value)] : [];
  });
  const [{ label, words }, all] = [ofRule(rule), tweaks.join(", ")];
  const how = all && ` (${all.length > LONGEST_DIFFERENCE ? "tweaked" : all})`;
  return { label: label + how, words: words + how };
}

/** "an ogre", "the ogre", or a cast's "Old Tom". */
export function presetWords(field: GroupField, name: string, article: "a" | "the" = "a"): string {
  const called = presetOf(field, name)?.called ?? withArticle(spaced(name));
  return article === "the" && called !== name ? called.replace(ARTICLE, "the ") : called;
}

/** "4 Guards". A name whose plural may be irregular stays as it is: "4 × Wolf". */
export function someOf(name: string, count: string): string {
  if (count === "1") return `1 ${name}`;
  const isRegular =
    /^[\p{L} -]+[bcdegklmnprtw]$/u.test(name) && !/ (of|the) |(m[ae]n|fe|folk|dead|[ie]d)$/.test(name);
  return isRegular ? `${count} ${name}s` : `${count} × ${name}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

const inputs = new WeakMap<Game, Map<string, Field>>();

/** Each of a game's inputs, by its path. */
export function inputsOf(game: Game): ReadonlyMap<string, Field> {
  return cached(inputs, game, () => new Map(pathsOf(inputFieldsOf(game))));
}

/** The input or the option that a path leads to, whether or not it starts with a rule's name. */
export function fieldAt(
  { game, entries }: Pick<Named, "game"> & Partial<Named>,
  path: string,
): Field | undefined {
  const fields = inputsOf(game);
  const whole = fields.get(path) ?? inputAt(game, path)?.[1];
  if (whole) return whole;
  const input = [...fields].find(([known]) => path.endsWith(`.${known}`));
  const option = path.slice(path.lastIndexOf(".") + 1);
  const owners = entries?.filter(
    ({ name }) => path === `with.${option}` || path.startsWith(`rules.${name}.`),
  );
  return input?.[1] ?? owners?.find(({ rule }) => Object.hasOwn(rule.options, option))?.rule.options[option];
}

/** A swept value by itself: "heavy dagger", "yes" or "novice (club)". A number stays one. */
export function valueLabel(scenario: Swept, path: string, value: Shown): string | number {
  if (typeof value === "number") return value;
  const name = nameOfValue(scenario, path, value);
  if (name !== value) return String(name);
  const field = fieldAt(scenario, path);
  if (field?.kind === "group" && field.presets) return presetLabel(field, String(value));
  return choiceLabel(value, field);
}

/** An option's value, or a reading's answer, by itself: "leave blade", "no" or "−2". */
export function choiceLabel(value: Value, field?: Field): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join("/");
  const isCode = typeof value === "string" && field?.kind === "choice" && !field.speaksForItself;
  return isCode ? spaced(value) : signed(value);
}

/** The other reading that was audited, to follow "if". */
export function premiseOf(scenario: Named, { rule, option, value }: AuditedReading): string {
  return answerWords(readingOf(ruleNamed(scenario, rule), option), value);
}

/** An option with its value: "highest multiplier 3", "called shot: head", or a reading's answer. */
function optionWords(field: Field, value: Value): string {
  if (field.reading) return answerWords(field, value);
  const isAmount = field.kind === "number" || field.kind === "dice";
  return `${inSentence(field.label)}${isAmount ? "" : ":"} ${choiceLabel(value, field)}`;
}

/** A reading's answer, to follow "if" or "that": "a target at 5 life points collapses". */
export function answerWords(field: Field, value: Value): string {
  const [, meaning] = Object.entries(field.meanings ?? {}).find(([answer]) => answer === String(value)) ?? [];
  return meaning ?? `the answer to “${field.label}” is “${choiceLabel(value, field)}”`;
}
