/** Short names for swept values that have none, made from what sets each apart from the others. */
import { cached } from "../collections.js";
import type { Game } from "../scene/rule.js";
import { type Field, isValues, pathsOf, type Value } from "../schema/fields.js";
import { phraseFor, tryValue } from "../schema/kinds.js";
import { presetLabel } from "../schema/preset-names.js";
import { inputFieldsOf } from "./overrides/paths.js";
import { parseTypedValue } from "./text/document.js";
import type { Blueprint, Point, Shown, Sweep } from "./types.js";

export type Swept = Pick<Blueprint, "game" | "sweeps">;

/** A trait of a value in words, by where it stands in it. Under "" is its name, such as its preset. */
type Trait = [key: string, words: string];

/** Traits are added until a label is this long. */
const SHORT = 36;

/** A label depends on all of a sweep's values, and each result asks for one. */
const known = new WeakMap<Sweep, Map<Shown, string>>();

const hasBrackets = (value: Shown): value is string => typeof value === "string" && /^[[{]/.test(value);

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
  const names = Object.entries(at).map(
    ([path, value]) => [path, nameOfValue(scenario, path, value)] as const,
  );
  const labels = names.filter(([path, name]) => name !== at[path]);
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

/**
 * A label for each of a path's values that is written out, as `{ preset: novice, weapon: club }` is: "novice (club)".
 * No two are alike. Names, numbers and dice need none.
 */
export function labelsAmong(game: Game, path: string, values: readonly Shown[]): Map<Shown, string> {
  const field = pathsOf(inputFieldsOf(game)).findLast(([own]) => `.${path}`.endsWith(`.${own}`))?.[1];
  const labels = new Map<Shown, string>();
  if (field?.kind !== "group" && field?.kind !== "crowd") return labels;
  const isWrittenOut = (value: Shown): boolean =>
    hasBrackets(value) && (field.kind === "crowd" || !Object.hasOwn(field.presets ?? {}, value));
  const all = values.map((shown) => {
    if (!isWrittenOut(shown)) return new Map([["", nameOf(field, shown)]]);
    const { value, problem } = tryValue(field, parseTypedValue(String(shown)));
    // What a baseline holds may no longer be allowed, and must not be named by a stand-in.
    return new Map(problem ? [] : traitsOf(field, value, ""));
  });

  const kindsBy = (key: string): number => new Set(all.map((traits) => traits.get(key))).size;
  const mostTellingFirst = [...new Set(all.flatMap((traits) => [...traits.keys()]))]
    .filter((key) => key !== "" && (all.length === 1 || kindsBy(key) > 1))
    .sort((a, b) => kindsBy(b) - kindsBy(a));
  const taken = new Set(values.flatMap((value) => (isWrittenOut(value) ? [] : nameOf(field, value))));
  for (const [index, value] of values.entries()) {
    if (!isWrittenOut(value)) continue;
    const words = mostTellingFirst.flatMap((key) => all[index]?.get(key) ?? []);
    const plain = labelOf(all[index]?.get(""), words) || field.label;
    let label = plain;
    for (let number = index + 1; taken.has(label); number++) label = `${plain} #${number}`;
    taken.add(label);
    labels.set(value, label);
  }
  return labels;
}

function nameOf(field: Field, value: Value): string {
  return field.kind === "group" && field.presets ? presetLabel(field, String(value)) : String(value);
}

/** Named parts come first, then the fields that most designers change. */
function traitsOf(field: Field, value: Value, key: string): Trait[] {
  if (Array.isArray(value) && (field.kind === "crowd" || field.kind === "roster")) {
    const members = value.flatMap((member, index) =>
      traitsOf(field.member, member, `${key}.${index}`).map(
        ([at, words]): Trait => [at, `no. ${index + 1} ${words}`],
      ),
    );
    return key ? [[key, `${field.label} ${value.length}`]] : [[key, String(value.length)], ...members];
  }
  if (field.kind !== "group" || !isValues(value))
    return [
      [key, field.kind === "choice" && field.speaksForItself ? String(value) : phraseFor(field, value)],
    ];
  const rank = (own: Field): number => (own.kind === "group" && own.presets ? 0 : own.common ? 1 : 2);
  const inner = Object.entries(field.fields)
    .filter(([name]) => value[name] !== undefined)
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .flatMap(([name, own]) => traitsOf(own, value[name], `${key}.${name}`));
  if (value.preset !== undefined) return [[key, nameOf(field, value.preset)], ...inner];
  // "Damage 1d6" for a part that has presets, but "Stealth skill 8" for one that has none.
  return field.presets || !key
    ? inner
    : inner.map(([at, words]) => [at, `${field.label} ${words.toLowerCase()}`]);
}

/** An ellipsis says that it differs in more than it tells. */
function labelOf(name: string | undefined, words: readonly string[]): string {
  const withFirst = (count: number): string => {
    const said = words.slice(0, count).join(name ? ", " : " · ") + (count < words.length ? "…" : "");
    return name && said ? `${name} (${said})` : (name ?? said);
  };
  return withFirst(words.findLastIndex((_, place) => place < 2 || withFirst(place + 1).length <= SHORT) + 1);
}
