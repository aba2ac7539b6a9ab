/** Who attacks whom, in plain words. */
import {
  type Field,
  type Fields,
  type GroupField,
  isValues,
  type Value,
  type Values,
} from "../rules/fields.js";
import type { Game } from "../rules/rule.js";
import type { Case, Scenario } from "../scenario/types.js";
import { capitalised, counted, listed } from "../words.js";
import { labelOf, signed, valuesWords } from "./describe.js";

/** One sentence, then one for each rule that has a scene of its own, then the sweeps. */
export function sceneWords(scenario: Scenario): string[] {
  const { game, cases, entries, sweeps } = scenario;
  const firsts = cases.slice(0, entries.length);
  const swept = sweeps.map(({ path }) => path);
  const sentences = firsts.map((one) => sentenceOn(game, one, swept));
  const [usual = ""] = sentences;

  const special = firsts.flatMap((one, index) => {
    const options = tweaksOf(scenario, one, swept);
    const differences = differencesOf(game, one, firsts[0] as Case, swept);
    const parts = [...options, ...(sentences[index] === usual ? [] : differences)];
    return parts.length > 0 ? [`${one.rule}: ${parts.join("; ")}.`] : [];
  });
  const varied = sweeps.map(({ path, changes }) => {
    const values = changes.map(({ shown }) => shown);
    return `${labelOf(game, path)} ${valuesWords(values, values, "and")}`;
  });
  return [usual, ...special, ...(varied.length > 0 ? [`Varied: ${varied.join("; ")}.`] : [])];
}

function sentenceOn(game: Game, one: Case, swept: readonly string[]): string {
  const { attacker, target, approach, camp } = partsOf(game, one, swept);
  return `${capitalised(attacker)} attacks ${target}. ${capitalised(approach)}.${camp ? ` ${capitalised(camp)}.` : ""}`;
}

function differencesOf(game: Game, one: Case, usual: Case, swept: readonly string[]): string[] {
  const [own, other] = [partsOf(game, one, swept), partsOf(game, usual, swept)];
  const parts = [
    own.person !== other.person && `the attacker is ${own.person}`,
    own.weapon !== other.weapon && `the weapon is ${own.weapon}`,
    own.target !== other.target && `the target is ${own.target}`,
    own.approach !== other.approach && own.approach,
    own.camp !== other.camp && (own.camp || "there is no camp"),
  ];
  return parts.filter((part) => part !== false);
}

function tweaksOf({ entries }: Scenario, { rule, subject }: Case, swept: readonly string[]): string[] {
  const fields = entries.find(({ name }) => name === rule)?.rule.options ?? {};
  const tweaks = Object.entries(subject.options)
    .filter(
      ([option, value]) =>
        value !== fields[option]?.default &&
        !swept.includes(`with.${option}`) &&
        !swept.includes(`rules.${rule}.${option}`),
    )
    .map(([option, value]) => `${option} ${value}`);
  if (tweaks.length === 0) return rule === subject.rule ? [] : [`the rule ${subject.rule}`];
  return [`${rule === subject.rule ? "" : `the rule ${subject.rule} `}with ${listed(tweaks)}`];
}

type Part = "attacker" | "person" | "weapon" | "target" | "approach" | "camp";

function partsOf(
  game: Game,
  { subject: { inputs }, presets }: Case,
  swept: readonly string[],
): Record<Part, string> {
  const off = Object.keys(game.switchedOff?.(inputs as never) ?? {});
  const isHidden = (path: string): boolean =>
    [...swept, ...off].some((hidden) => `${path}.`.startsWith(`${hidden}.`));

  const traits = (fields: Fields, values: Value, prefix: string): string[] =>
    Object.entries(fields).flatMap(([key, field]) => {
      const [path, value] = [`${prefix}.${key}`, isValues(values) ? values[key] : undefined];
      if (value === undefined || isHidden(path) || path === "attacker.weapon") return [];
      if (field.kind === "group") return groupWords(field, value, traits(field.fields, value, path));
      if (value === field.default && (!field.common || !value)) return [];
      if (typeof value === "boolean") return [`${value ? "" : "not "}${field.label}`];
      return [typeof value === "object" ? (value as number[]).join("/") : `${field.label} ${signed(value)}`];
    });

  const noun = (path: string, field: Field | undefined, value: Value): string => {
    if (field?.kind !== "group") return "";
    const label = field.label.toLowerCase();
    if (isHidden(path)) return `each ${label} in turn`;
    const preset = presets[path];
    const name = preset?.replaceAll("-", " ") ?? label;
    const called = field.presets?.[preset ?? ""]?.called ?? `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
    const details = traits(field.fields, value, path);
    return details.length > 0 ? `${called} (${details.join("; ")})` : called;
  };

  const { attacker, target, approach } = game.fields;
  const person = noun("attacker", attacker, inputs.attacker);
  const ownWeapon = swept.includes("attacker") && !swept.includes("attacker.weapon");
  const weaponValue = (inputs.attacker as Values).weapon;
  const weapon = ownWeapon ? "" : noun("attacker.weapon", attacker.fields.weapon, weaponValue);
  const fixed = approach.kind === "group" ? traits(approach.fields, inputs.approach, "approach") : [];
  return {
    person,
    weapon,
    attacker: weapon ? `${person}, with ${weapon},` : person,
    target: noun("target", target, inputs.target),
    approach: swept.includes("approach")
      ? "the approach varies"
      : approachWords(inputs.approach, fixed, off.length > 0),
    camp: isValues(inputs.camp) ? campWords(inputs.camp, swept) : "",
  };
}

function groupWords({ label, fields }: GroupField, value: Value, traits: readonly string[]): string[] {
  const values = isValues(value) ? Object.values(value) : [];
  const uniform =
    values.length > 1 && values.length === Object.keys(fields).length && new Set(values).size === 1;
  if (uniform) return values[0] ? [`${label} ${values[0]}`] : [];
  return traits.length > 0 ? [`${label} ${traits.join(", ").toLowerCase()}`] : [];
}

function approachWords(approach: Value, fixed: readonly string[], notRolled: boolean): string {
  if (isValues(approach))
    return `the approach is not rolled, but fixed${fixed.length > 0 ? ` at ${listed(fixed)}` : ""}`;
  if (approach === "roll") return notRolled ? "no approach is needed" : "the approach is rolled";
  return "the attacker starts unnoticed";
}

function campWords({ sentries, minutesEach, minutesAfter }: Values, swept: readonly string[]): string {
  const isSwept = (key: string): boolean => swept.includes("camp") || swept.includes(`camp.${key}`);
  const minutes = (key: string, value: Value): string =>
    isSwept(key) ? "some minutes" : counted(value as number, "minute");
  const all = sentries as readonly Value[];
  const count = isSwept("sentries") ? "several sentries" : counted(all.length, "sentry", "sentries");
  const unlike = new Set(all.map((sentry) => JSON.stringify(sentry))).size > 1 ? ", not all alike" : "";
  return `the camp has ${count}${unlike}, attacked ${minutes("minutesEach", minutesEach)} apart, and must stay quiet for ${minutes("minutesAfter", minutesAfter)} after the last`;
}
