/** What a PATH such as `attacker.stealth.skill`, `with.criticals` or `rules.capped.maxMultiplier` stands for. */
import type { Problem } from "../faults.js";
import { campField } from "../rules/camp.js";
import { type Field, type Fields, isValues, pathsOf, type Value } from "../rules/fields.js";
import type { Game } from "../rules/rule.js";
import { quoted } from "../words.js";
import { matchName, nearestName, suggestName, type Written } from "./names.js";
import { parseNumber } from "./numbers.js";
import { readValue } from "./read-value.js";
import type { Change, Entry, Shown } from "./types.js";

/** The game and the rules that paths are looked up in. */
export interface Scope {
  readonly game: Game;
  readonly entries: readonly Pick<Entry, "name" | "rule">[];
}

export interface Target {
  /** In its proper spelling. */
  readonly path: string;
  readonly keys: readonly string[];
  /** The field for each entry that has it. Two rules may define one option differently. */
  readonly fields: ReadonlyMap<string, Field>;
}

const inputFields = new WeakMap<Game, Fields>();

/** A game's own fields, and the camp that every game has. */
export function inputFieldsOf(game: Game): Fields {
  const fields = inputFields.get(game) ?? { ...game.fields, camp: campField(game.fields.target) };
  inputFields.set(game, fields);
  return fields;
}

export function findTarget(typed: string, scope: Scope): Target | Problem {
  const [head = "", ...rest] = typed.split(".");
  const { game, entries } = scope;
  const miss = (remedy: string): Problem => ({ cause: `The path ${quoted(typed)} matches nothing.`, remedy });
  const optionsOf = (some: Scope["entries"]): string[] => [
    ...new Set(some.flatMap(({ rule }) => Object.keys(rule.options))),
  ];

  const root = matchName(head, ["with", "rules"]);
  if (root) {
    const names = entries.map(({ name }) => name);
    const typedName = rest.slice(0, -1).join(".");
    const name = root === "rules" ? matchName(typedName, names) : undefined;
    if (root === "rules" && name === undefined)
      return miss(`It takes the form rules.NAME.OPTION. ${suggestName(typedName, names)}`);

    const touched = entries.filter((entry) => name === undefined || entry.name === name);
    const typedOption = root === "with" ? rest.join(".") : (rest.at(-1) ?? "");
    const option = matchName(typedOption, optionsOf(touched));
    if (option === undefined) {
      const whose = name === undefined ? "No listed rule has an" : `The rule ${name} has no`;
      return {
        cause: `${whose} option ${quoted(typedOption)}.`,
        remedy: suggestName(typedOption, optionsOf(touched)),
      };
    }
    const fields = new Map<string, Field>();
    for (const entry of touched)
      if (Object.hasOwn(entry.rule.options, option))
        fields.set(entry.name, entry.rule.options[option] as Field);
    return {
      path: name === undefined ? `with.${option}` : `rules.${name}.${option}`,
      keys: ["with", option],
      fields,
    };
  }

  const inputs = new Map(pathsOf(inputFieldsOf(game)));
  const path = matchName(typed, [...inputs.keys()]);
  if (path !== undefined) {
    return {
      path,
      keys: path.split("."),
      fields: new Map(entries.map(({ name }) => [name, inputs.get(path) as Field])),
    };
  }
  const all = [...inputs.keys(), ...optionsOf(entries).map((option) => `with.${option}`)];
  const sameEnd = all.find((known) => matchName(rest.at(-1) ?? head, known.split(".").slice(-1)));
  const nearest = sameEnd ?? nearestName(typed, all);
  return miss(nearest ? `Did you mean ${nearest}?` : `"sneakbench list ${game.name}" shows the paths.`);
}

/** The target of a path that stands in a file; one that matches nothing is complained of. */
export function readTarget(typed: string, { place }: Written, scope: Scope): Target | undefined {
  const found = findTarget(typed, scope);
  return "cause" in found ? place.complain(found.cause, found.remedy) : found;
}

export function readChange({ path, keys, fields }: Target, written: Written): Change {
  const distinct = new Set(fields.values());
  const read = new Map<Field, Value>();
  const values = new Map<string, Value>();
  for (const [name, field] of fields) {
    if (!read.has(field))
      read.set(field, readValue(field, written, distinct.size > 1 ? `${path}, for ${name},` : path));
    values.set(name, read.get(field));
  }
  const [value] = read.values();
  return { path, keys, values, shown: shownAs(value, written.raw), place: written.place };
}

/** Whether setting the one replaces all of the other. */
export function covers(wide: Change, narrow: Change): boolean {
  const above = wide.keys.every((key, index) => key === narrow.keys[index]);
  return above && [...narrow.values.keys()].every((name) => wide.values.has(name));
}

function shownAs(value: Value, raw: unknown): Shown {
  if (typeof value !== "object") return value ?? "";
  if (Array.isArray(value) && value.every((item) => typeof item === "number")) return value.join("/");
  if (typeof raw === "object") return flowText(raw);
  return (isValues(value) && (value.preset as string)) || (parseNumber(raw) ?? String(raw));
}

/** One line of YAML. The depth is bounded, since a bad value may contain itself. */
function flowText(raw: unknown, depth = 0): string {
  if (depth > 5) return "…";
  if (Array.isArray(raw)) return `[${raw.map((item) => flowText(item, depth + 1)).join(", ")}]`;
  if (!isValues(raw)) return String(raw);
  return `{${Object.entries(raw)
    .map(([key, value]) => `${key}: ${flowText(value, depth + 1)}`)
    .join(", ")}}`;
}
