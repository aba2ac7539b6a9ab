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
  type Written,
  writtenUnder,
} from "../../schema/written.js";
import { plainName, quoted } from "../../words.js";
import { checkPastedAgree, readChanges } from "../overrides/changes.js";
import type { Entry } from "../types.js";

const MOST_RULES = 300;
const LONGEST_NAME = 200;

/** An entry whose `with` and `set` are yet to be read: their paths depend on the fields that all the rules declare. */
interface Listed extends Pick<Entry, "name" | "rule"> {
  readonly keys?: Keys;
}

export function readListed(written: Written | undefined, game: Game, rules: readonly Rule[]): Listed[] {
  const everyRule = rules.map((rule) => ({ name: rule.name, rule }));
  if (!written) return everyRule;
  const { raw, place } = written;
  const items = readItems({ raw: typeof raw === "string" ? raw.match(/[^,]+/g) : raw, place });
  if (items.length === 0)
    place.complain("rules lists no rule.", "Name at least one, or leave the key out to run them all.");
  if (items.length > MOST_RULES)
    place.complain(`rules is past the limit of ${MOST_RULES}.`, "Sweep an option instead.");

  const listed = new Map<string, Listed>();
  for (const item of items.slice(0, MOST_RULES)) {
    if (place.isFull) break;
    const keys = keysOf(item, rules);
    const rule = readRule(keys.required("rule"), game, rules);
    const name = readText(keys.get("name"), "A rule's name") ?? rule.name;
    if (name.length > LONGEST_NAME)
      item.place.complain(`This name is past the limit of ${LONGEST_NAME} characters.`, "Shorten it.");
    const namesake = listed.get(plainName(name));
    if (!namesake) listed.set(plainName(name), { name: name.slice(0, LONGEST_NAME), rule, keys });
    else if (rules.includes(rule) && rules.includes(namesake.rule)) {
      const remedy = `Give one a name of its own: { rule: ${rule.name}, name: … }.`;
      item.place.complain(`Two rules go by the name ${quoted(name)}.`, remedy);
    }
  }
  return listed.size > 0 ? [...listed.values()] : everyRule;
}

export function readEntry({ name, rule, keys }: Listed, game: Game): Entry {
  const scope = { game, entries: [{ name, rule }] };
  const changes = (["with", "set"] as const).flatMap((key) =>
    keys ? readChanges(keys, key, scope, "entry") : [],
  );
  checkPastedAgree(changes);
  return { name, rule, changes };
}

/** Whether a sentry has this rule for its own, in a scenario whose camp is yet to be read. */
export function isOfASentry({ name }: Rule, keys: Keys): boolean {
  const sentries = readItems(writtenUnder(keys.required("camp"), "sentries"));
  const typed = sentries.map((sentry) => writtenUnder(sentry, "rule").raw);
  return typed.some((one) => typeof one === "string" && matchName(one, [name]));
}

/** A rule's name alone is short for `{ rule: NAME }`. */
function keysOf({ raw, place }: Written, rules: readonly Rule[]): Keys {
  const asKey = isValues(raw) && rules.find(({ name }) => matchName(Object.keys(raw)[0] ?? "", [name]))?.name;
  if (asKey)
    place.complain(`The rule ${asKey} is written as a key.`, `Write { rule: ${asKey}, with: { … } }.`);
  const entry = isValues(raw) && !asKey ? raw : { rule: asKey || raw };
  return readKeys({ raw: entry, place }, ["rule", "name", "with", "set"], "A rule's entry");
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
