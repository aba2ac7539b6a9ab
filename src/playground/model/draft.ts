/** A scenario as plain data in one spelling, so that it can be changed by path, put in a link and exported. */

import { filterKeys, mapValues } from "../../collections.js";
import { matchName } from "../../names.js";
import type { Cast } from "../../scenario/cast/member.js";
import { asOneSet, shownTogether } from "../../scenario/overrides/precedence.js";
import { SCENARIO_KEYS } from "../../scenario/read/read-scenarios.js";
import { parseTypedValue } from "../../scenario/text/document.js";
import type { Change, Entry, Scenario, Shown, Sweep } from "../../scenario/types.js";
import { isValues } from "../../schema/fields.js";
import { plainName } from "../../words.js";

export type Mapping = Readonly<Record<string, unknown>>;

export interface DraftEntry {
  readonly rule: string;
  readonly name: string;
  readonly with: Mapping;
  readonly set: Mapping;
}

/** Any other key of a scenario passes through as it was written. */
export interface Draft extends Mapping {
  readonly rules: readonly DraftEntry[];
  readonly with: Mapping;
  readonly set: Mapping;
  readonly sweep: Mapping;
  readonly goals: readonly Mapping[];
  readonly claims: readonly Mapping[];
}

export const BLANK: Draft = { rules: [], with: {}, set: {}, sweep: {}, goals: [], claims: [] };

export const plainEntry = (name: string): DraftEntry => ({ rule: name, name, with: {}, set: {} });

/** The data that gives this scenario's cases with no flags: its `--set` and `--sweep` are written in. */
export function draftOf(scenario: Scenario): Draft {
  const { title, game, cast, entries, shared, settings, sweeps } = scenario;
  const written = respelt(scenario.data as Mapping, SCENARIO_KEYS);
  // A `--sweep` has the last word over the file's `set` of its path, which in a file it would not.
  const unswept = settings.filter(({ path }) => !sweeps.some((sweep) => sweep.path === path));
  return {
    ...written,
    title,
    system: game.name,
    rules: entries.map((entry) => entryOf(entry, cast)),
    with: optionsIn(shared),
    set: byPath(unswept, cast),
    sweep: Object.fromEntries(sweeps.map((sweep) => [sweep.path, valuesOf(sweep, scenario)])),
    goals: [written.goals].flat().filter(isValues),
    claims: [written.claims].flat().filter(isValues),
  };
}

/** The same mapping with each key in its proper spelling. */
export function respelt(mapping: Mapping, known: readonly string[]): Mapping {
  return Object.fromEntries(
    Object.entries(mapping).map(([key, value]) => [matchName(key, known) ?? key, value]),
  );
}

/** A key with no value is an error in a scenario, so undefined takes the key out. */
export function withKey<M extends Mapping>(mapping: M, key: string, value: unknown): M {
  const { [key]: _, ...others } = mapping;
  return (value === undefined ? others : { ...mapping, [key]: value }) as M;
}

/**
 * The data with other keys and values, for a renaming. `under` is the key that a value stands at, or that of the
 * part whose preset it is.
 */
export function rewritten<T>(data: T, change: Rewriting, under = ""): T {
  if (Array.isArray(data)) return data.map((item) => rewritten(item, change, under)) as T;
  if (!isValues(data)) return (data === undefined ? data : (change.value(String(data), under) ?? data)) as T;
  const pairs = Object.entries(data).map(([key, inner]) => [
    change.key(key, under) ?? key,
    rewritten(inner, change, plainName(key) === "preset" ? under : key),
  ]);
  return Object.fromEntries(pairs);
}

/** Each gives nothing for what stays as it is. */
export type Rewriting = Record<"key" | "value", (text: string, under: string) => string | undefined>;

/** Without these paths of its `set` and its `sweep`. */
export function withoutPaths(draft: Draft, goes: (path: string, key: "set" | "sweep") => boolean): Draft {
  const rest = (key: "set" | "sweep"): Mapping => filterKeys(draft[key], (path) => !goes(path, key));
  return { ...draft, set: rest("set"), sweep: rest("sweep") };
}

/** Whether two pieces of data say the same, as a file would: in any order of keys, and with 3 the same as "3". */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (isValues(a) && isValues(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  return [a, b].every((one) => one !== undefined && typeof one !== "object") && String(a) === String(b);
}

/** One of the cast may have a name that reads as YAML, such as `[boss]`. */
export function asWritten(shown: Shown, cast: Cast = {}): unknown {
  const value = typeof shown === "string" ? parseTypedValue(shown) : shown;
  const isName =
    value !== shown && Object.values(cast).some((all) => all?.some(({ name }) => name === shown));
  return isName ? shown : value;
}

export const isOption = ({ keys }: Pick<Change, "keys">): boolean => keys[0] === "with";

function entryOf({ name, rule, changes }: Entry, cast: Cast): DraftEntry {
  const inputs = changes.filter((change) => !isOption(change));
  return { rule: rule.name, name, with: optionsIn(changes.filter(isOption)), set: byPath(inputs, cast) };
}

function optionsIn(changes: readonly Change[]): Mapping {
  return Object.fromEntries(changes.map(({ keys, shown }) => [keys.at(-1), asWritten(shown)]));
}

function byPath(changes: readonly Change[], cast: Cast): Mapping {
  return mapValues(asOneSet(changes), (shown) => asWritten(shown, cast));
}

/** A range such as `4..16` where one fits, else a list. */
function valuesOf({ path, changes }: Sweep, { settings, cast }: Scenario): unknown {
  const beneath = settings.filter((setting) => setting.path === path);
  const values = changes.map((change) => shownTogether([...beneath, change]));
  const [first, second] = values as number[];
  const step = Number(second) - Number(first);
  const isRange =
    values.length > 3 &&
    values.every((value, index) => Number.isInteger(value) && value === Number(first) + index * step);
  if (!isRange) return values.map((value) => asWritten(value, cast));
  return `${first}..${values.at(-1)}${Math.abs(step) === 1 ? "" : `:${Math.abs(step)}`}`;
}
