/** Short names for swept values that have none, made from what sets each apart from the others. */
import { cached } from "../collections.js";
import type { Game } from "../scene/rule.js";
import { type Field, type GroupField, isValues, pathsOf, type Value, type Values } from "../schema/fields.js";
import { phraseFor, tryValue } from "../schema/kinds.js";
import { presetLabel } from "../schema/preset-names.js";
import { inputFieldsOf } from "./overrides/paths.js";
import { parseTypedValue } from "./text/document.js";
import type { Blueprint, Point, Shown, Sweep } from "./types.js";

/** Traits are added until a label is this long. */
const SHORT = 36;

/** A value's preset, and its other traits in words, by where they stand in it. */
interface Traits {
  readonly preset?: string;
  readonly words: ReadonlyMap<string, string>;
}

/**
 * A label for each of a path's values that is written out, as `{ preset: novice, weapon: club }` is: "novice (club)".
 * No two are alike. Names, numbers and dice need none.
 */
export function labelsAmong(game: Game, path: string, values: readonly Shown[]): Map<Shown, string> {
  const field = pathsOf(inputFieldsOf(game)).findLast(([known]) => `.${path}`.endsWith(`.${known}`))?.[1];
  if (!field || !values.some((value) => isWrittenOut(field, value))) return new Map();
  const all = values.map((value) => traitsOf(field, value));
  const telling = tellingTraits(all);
  const taken = new Set(
    values.filter((value) => !isWrittenOut(field, value)).map((value) => nameOf(field, value)),
  );
  const labels = new Map<Shown, string>();
  for (const [index, value] of values.entries()) {
    if (!isWrittenOut(field, value)) continue;
    const plain = labelOf(all[index] as Traits, telling) || field.label;
    let label = plain;
    for (let number = index + 1; taken.has(label); number++) label = `${plain} #${number}`;
    taken.add(label);
    labels.set(value, label);
  }
  return labels;
}

/** A label depends on all of a sweep's values, and each result asks for one. */
const known = new WeakMap<Sweep, Map<Shown, string>>();

export type Swept = Pick<Blueprint, "game" | "sweeps">;

/** What to call a path's value in a scenario: itself, unless it is written out. */
export function nameOfValue({ game, sweeps }: Swept, path: string, value: Shown): Shown {
  if (!hasBrackets(value)) return value;
  const sweep = sweeps.find((one) => one.path === path);
  const values = (): Shown[] => sweep?.changes.map(({ shown }) => shown) ?? [];
  const labels = sweep && cached(known, sweep, () => labelsAmong(game, path, values()));
  // A baseline may hold a value that is no longer swept.
  return labels?.get(value) ?? labelsAmong(game, path, [...values(), value]).get(value) ?? value;
}

/** The labels of a point's values, where it has any that need one. */
export function labelsAt(scenario: Swept, at: Point): Point | undefined {
  if (!Object.values(at).some(hasBrackets)) return undefined;
  const labels = Object.entries(at)
    .map(([path, value]) => [path, nameOfValue(scenario, path, value)] as const)
    .filter(([path, name]) => name !== at[path]);
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

function hasBrackets(value: Shown): value is string {
  return typeof value === "string" && /^[[{]/.test(value);
}

function isWrittenOut(field: Field, value: Shown): boolean {
  if (!hasBrackets(value)) return false;
  return field.kind === "crowd" || (field.kind === "group" && !Object.hasOwn(field.presets ?? {}, value));
}

function nameOf(field: Field, value: Value): string {
  return field.kind === "group" && field.presets ? presetLabel(field, String(value)) : String(value);
}

function traitsOf(field: Field, shown: Shown): Traits {
  if (!isWrittenOut(field, shown)) return { preset: nameOf(field, shown), words: new Map() };
  const { value, problem } = tryValue(field, parseTypedValue(String(shown)));
  // What a baseline holds may no longer be allowed, and must not be named by a stand-in.
  if (problem) return { words: new Map() };
  if (field.kind !== "crowd") {
    const values = value as Values;
    return {
      preset: values.preset === undefined ? undefined : nameOf(field, values.preset),
      words: new Map(wordsIn(field as GroupField, values)),
    };
  }
  const members = [value].flat().filter(isValues);
  const words = members.flatMap((member, index) =>
    partWords(field.member, member, `${index}`).map(
      ([key, text]): Worded => [key, `no. ${index + 1} ${text}`],
    ),
  );
  return { preset: String(members.length), words: new Map(words) };
}

type Worded = [key: string, words: string];

/** Named parts come first, then the fields that most designers change. */
function wordsIn({ fields }: GroupField, values: Values, prefix = ""): Worded[] {
  const given = Object.entries(fields).filter(([key]) => values[key] !== undefined);
  const rank = ([, field]: [string, Field]): number =>
    field.kind === "group" && field.presets ? 0 : field.common ? 1 : 2;
  return given
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(([key, field]) => valueWords(field, values[key], `${prefix}.${key}`));
}

function valueWords(field: Field, value: Value, key: string): Worded[] {
  if (field.kind === "group" && isValues(value)) return partWords(field, value, key);
  if (field.kind === "crowd" || field.kind === "roster")
    return [[key, `${field.label} ${Array.isArray(value) ? value.length : value}`]];
  return [[key, field.kind === "choice" && field.speaksForItself ? String(value) : phraseFor(field, value)]];
}

/** "club" and "Damage 1d6" for a part that has presets, and "Stealth skill 8" for one that has none. */
function partWords(field: GroupField, values: Values, key: string): Worded[] {
  const inner = wordsIn(field, values, key);
  if (!field.presets) return inner.map(([path, words]) => [path, `${field.label} ${words.toLowerCase()}`]);
  return values.preset === undefined ? inner : [[key, nameOf(field, values.preset)], ...inner];
}

/** The traits in which the values differ, with those that tell the most apart first. */
function tellingTraits(all: readonly Traits[]): string[] {
  const keys = [...new Set(all.flatMap(({ words }) => [...words.keys()]))];
  const kindsBy = (key: string): number => new Set(all.map(({ words }) => words.get(key))).size;
  return keys.filter((key) => all.length === 1 || kindsBy(key) > 1).sort((a, b) => kindsBy(b) - kindsBy(a));
}

/** An ellipsis says that it differs in more than it tells. */
function labelOf({ preset, words }: Traits, telling: readonly string[]): string {
  const parts = telling.flatMap((key) => words.get(key) ?? []);
  const joined = (count: number): string => {
    const said =
      parts.slice(0, count).join(preset === undefined ? " · " : ", ") + (count < parts.length ? "…" : "");
    return preset === undefined || !said ? (preset ?? said) : `${preset} (${said})`;
  };
  return joined(parts.findLastIndex((_, place) => place < 2 || joined(place + 1).length <= SHORT) + 1);
}
