/** A scenario's `rules`, each with its own name, `with` and `set`. */

import { matchName, nearestName } from "../../names.js";
import { defineRule, type Game, notApplicable, type Rule } from "../../scene/rule.js";
import { isValues } from "../../schema/fields.js";
import {
  type Keys,
  readItems,
  readKeys,
  readName,
  readText,
  required,
  type Written,
} from "../../schema/written.js";
import { plainName, quoted } from "../../words.js";
import { readSet, readWith } from "../overrides/changes.js";
import { checkPastedAgree } from "../overrides/pasted.js";
import type { Entry } from "../types.js";

const MOST_RULES = 300;
const LONGEST_NAME = 200;

export function readEntries(written: Written | undefined, game: Game, rules: readonly Rule[]): Entry[] {
  const everyRule = rules.map((rule) => ({ name: rule.name, rule, changes: [] }));
  if (!written) return everyRule;
  const { raw, place } = written;
  const items = readItems({ raw: typeof raw === "string" ? raw.match(/[^,]+/g) : raw, place });
  if (items.length === 0)
    place.complain("rules lists no rule.", "Name at least one, or leave the key out to run them all.");
  if (items.length > MOST_RULES)
    place.complain(
      `rules is past the limit of ${MOST_RULES}.`,
      "Sweep an option in place of listing each value.",
    );

  const entries = new Map<string, Entry>();
  for (const item of items.slice(0, MOST_RULES)) {
    if (place.isFull) break;
    const entry = readEntry(item, game, rules);
    const namesake = entries.get(plainName(entry.name));
    if (!namesake) entries.set(plainName(entry.name), entry);
    else if (rules.includes(entry.rule) && rules.includes(namesake.rule)) {
      const remedy = `Give one a name of its own: { rule: ${entry.rule.name}, name: … }.`;
      item.place.complain(`Two rules go by the name ${quoted(entry.name)}.`, remedy);
    }
  }
  return entries.size > 0 ? [...entries.values()] : everyRule;
}

/** The rules whose declared fields a scenario has: those that it lists, then the others of its own and its sentries'. */
export function rulesInUse(keys: Keys, game: Game, rules: readonly Rule[], own: readonly Rule[]): Rule[] {
  const [written, camp] = [keys.get("rules"), keys.get("camp")?.raw];
  const sentries = [valueUnder("sentries", camp)].flat();
  const sentriesRules = sentries.map((sentry) => valueUnder("rule", sentry));
  const isSentrys = ({ name }: Rule): boolean =>
    sentriesRules.some((typed) => typeof typed !== "object" && matchName(String(typed), [name]));
  // The entries are read in earnest once the fields are known.
  const entries = readEntries(written && { ...written, place: written.place.muted() }, game, rules);
  return [
    ...new Set([
      ...entries.map(({ rule }) => rule),
      ...rules.filter((rule) => own.includes(rule) || isSentrys(rule)),
    ]),
  ];
}

function valueUnder(key: string, raw: unknown): unknown {
  return isValues(raw) ? raw[matchName(key, Object.keys(raw)) ?? key] : undefined;
}

function readEntry(item: Written, game: Game, rules: readonly Rule[]): Entry {
  const keys = keysOf(item, rules);
  const rule = readRule(required(keys, "rule", item), game, rules);
  const name = readText(keys.get("name"), "A rule's name") ?? rule.name;
  if (name.length > LONGEST_NAME)
    item.place.complain(`This name is past the limit of ${LONGEST_NAME} characters.`, "Shorten it.");

  const entry = { name: name.slice(0, LONGEST_NAME), rule };
  const scope = { game, entries: [entry] };
  const changes = [
    ...readWith(keys.get("with"), scope, "entry"),
    ...readSet(keys.get("set"), scope, "entry"),
  ];
  checkPastedAgree(changes);
  return { ...entry, changes };
}

function keysOf(item: Written, rules: readonly Rule[]): Keys {
  const { raw, place } = item;
  if (!isValues(raw)) return new Map([["rule", item]]);
  const names = rules.map(({ name }) => name);
  const asKey = matchName(Object.keys(raw)[0] ?? "", names);
  if (asKey === undefined) return readKeys(item, ["rule", "name", "with", "set"], "A rule's entry");
  place.complain(`The rule ${asKey} is written as a key.`, `Write { rule: ${asKey}, with: { … } }.`);
  return new Map([["rule", { raw: asKey, place }]]);
}

/** An unknown rule gets a stand-in with every option, so that its options and goals are not called unknown too. */
function readRule(written: Written, game: Game, rules: readonly Rule[]): Rule {
  const names = rules.map(({ name }) => name);
  const name = readName(written, names, `${game.name} rule`);
  const typed = typeof written.raw === "string" ? written.raw : "";
  return (
    rules.find((rule) => rule.name === name) ??
    defineRule(game, {
      name: nearestName(typed, names) ?? typed.slice(0, LONGEST_NAME),
      options: Object.fromEntries(rules.flatMap(({ options }) => Object.entries(options))),
      prepare: () => notApplicable("There is no such rule."),
    })
  );
}
