/** The values that a rule was played with, in its text and in words. */
import type { Case, Scenario } from "../../scenario/types.js";
import type { Rule } from "../../scene/rule.js";
import { type Field, type Value, valueAt } from "../../schema/fields.js";
import { listed } from "../../words.js";
import { settingsWords } from "./describe.js";
import { choiceLabel, fieldAt } from "./names.js";

const DECLARATION = /^ *(tweak|reading|field) +([^\s=]+) *=.*$/gm;

/** A default that is one number, one roll, or yes or no. A list of answers would lose one if it were rewritten. */
const PLAIN_DEFAULT = /^([^=]+= *)(?:(?! or | in |")[^:#])+?(?= +from\b| +first\b| *[:#]| *$)/;

/** The rule's text with the values that the figures use. Where those cannot stand as a default, a comment has them. */
export function textAsPlayed(scenario: Scenario, rule: Rule, text: string): string {
  const cases = casesUnder(scenario, rule);
  return text.replace(DECLARATION, (line, kind: string, name: string) => {
    const field = kind === "field" ? fieldAt(scenario, name) : rule.options[name];
    const values = cases.map(({ subject }) =>
      kind === "field" ? valueAt(subject.inputs, name.split(".")) : subject.options[name],
    );
    const used = usedFor(field, values);
    if (!used) return line;
    const [value, ...others] = new Set(values);
    // Dice that come to a plain number, or a fraction that comes to a whole one, would change the tweak's kind.
    const keepsItsKind =
      field?.kind === "number"
        ? field.whole || !Number.isInteger(value)
        : field?.kind === "flag" || /d/.test(String(value));
    if (kind !== "tweak" || others.length > 0 || !keepsItsKind || !PLAIN_DEFAULT.test(line))
      return `${line}  # These figures use ${used}.`;
    return line.replace(
      PLAIN_DEFAULT,
      (_, start: string) => start + (typeof value === "boolean" ? used : value),
    );
  });
}

/** "It is played with 2 for “Highest multiplier”." Every tweak of a rule that is the scenario's own, and of another, each that is not as it is written. */
export function settingWords(scenario: Scenario, rule: Rule): string[] {
  const cases = casesUnder(scenario, rule);
  const isOwn = scenario.rulebook?.rules.includes(rule) ?? false;
  const said = Object.entries(rule.options).flatMap(([name, field]) => {
    if (field.reading) return [];
    const values = cases.map(({ subject }) => subject.options[name]);
    const isTold = isOwn && !field.forFight && rule.text?.reads.includes(`with.${name}`);
    const used = usedFor(field, values) || (isTold && choiceLabel(field.default, field));
    if (!used) return [];
    return `${used} for “${field.label}”${isOwn ? "" : ` (as written: ${choiceLabel(field.default, field)})`}`;
  });
  return said.length > 0 ? [`It is played with ${listed(said)}.`] : [];
}

function casesUnder({ entries, cases }: Scenario, rule: Rule): Case[] {
  const names = entries.flatMap((entry) => (entry.rule === rule ? entry.name : []));
  return cases.filter((one) => names.includes(one.rule));
}

/** Nothing, where it is always at its default. */
function usedFor(field: Field | undefined, values: readonly Value[]): string {
  const isUsual = (value: Value): boolean => value === undefined || String(value) === String(field?.default);
  return field?.default === undefined || values.every(isUsual) ? "" : settingsWords(field, values);
}
