/** Paths with their values, as they stand under `with`, `set`, `sweep` and `at`. */
import { cached, groupBy } from "../../collections.js";
import { type Field, isValues, type Value } from "../../schema/fields.js";
import { readValue, unprinted } from "../../schema/kinds.js";
import { parseNumber } from "../../schema/numbers.js";
import { agreesWith, contradiction } from "../../schema/printed.js";
import { type Keys, readMapping, type Written } from "../../schema/written.js";
import type { Change, Shown, Source } from "../types.js";
import { findPath, type Path, type Scope } from "./paths.js";

export function readChanges(keys: Keys, key: "with" | "set", scope: Scope, source: Source): Change[] {
  return readPaths(keys, key, scope).map((pair) => readChange(...pair, source));
}

/** The paths that are the keys of `with`, `set` and the like, each with its value. */
export function readPaths(keys: Keys, what: string, scope: Scope): [Path, Written][] {
  const mapping = readMapping(keys.required(what), what, (typed) => {
    const path = findPath(what === "with" ? `with.${typed}` : typed, scope);
    return "keys" in path ? path.text : path;
  });
  return [...mapping].map(([text, value]) => [findPath(text, scope) as Path, value]);
}

export function readChange(found: Path, written: Written, source: Source): Change {
  const { text: path, keys, isForParty, fields } = found;
  const { raw, place } = written;
  const [field, other] = new Set(fields.values());
  const read = new Map<Field, Value>();
  const values = new Map<string, Value>();
  for (const [name, own] of fields) {
    const value = cached(read, own, () => readValue(own, written, other ? `${path}, for ${name},` : path));
    values.set(name, value);
  }
  const onlySwitchesOn = field?.kind === "group" && field.switchable && !isValues(raw);
  const printed = field && unprinted(field, raw);
  const pasted = Object.keys(printed?.beside ?? {}).length > 0 ? printed : undefined;
  // The whole of a pasted text is shown, since the value alone would not replay it.
  const shown = pasted ? String(raw).trim() : shownAs([...read.values()][0], raw);
  return { source, path, keys, isForParty, values, shown, place, onlySwitchesOn, pasted };
}

function shownAs(value: Value, raw: unknown): Shown {
  if (typeof value !== "object") return value ?? "";
  if (Array.isArray(value) && value.every((item) => typeof item === "number")) return value.join("/");
  if (typeof raw === "object") return flowText(raw);
  return (isValues(value) && (value.preset as string)) || (parseNumber(raw) ?? String(raw));
}

/** One line of YAML. The depth is bounded, since a bad value may contain itself. */
export function flowText(raw: unknown, depth = 0): string {
  if (depth > 5) return "…";
  if (Array.isArray(raw)) return `[${raw.map((item) => flowText(item, depth + 1)).join(", ")}]`;
  if (!isValues(raw)) return /[,:#[\]{}]/.test(String(raw)) ? JSON.stringify(raw) : String(raw);
  const pairs = Object.entries(raw).map(([key, value]) => `${key}: ${flowText(value, depth + 1)}`);
  return `{${pairs.join(", ")}}`;
}

/** What a pasted value says of its neighbours, as changes of their own. */
export function changesBeside(change: Change): Change[] {
  return Object.entries(change.pasted?.beside ?? {}).map(([key, value]) => ({
    ...change,
    path: change.path.replace(/[^.]*$/, key),
    keys: change.keys.with(-1, key),
    shown: value as Shown,
    values: new Map([...change.values.keys()].map((rule) => [rule, value])),
  }));
}

/** Refuses a pasted value where another of these says otherwise. Only a flag may overrule the file's `set`. */
export function checkPastedAgree(changes: readonly Change[]): void {
  const byPath = groupBy(changes, ({ path }) => path);
  for (const change of changes)
    for (const { path, keys, shown, source, pasted } of changesBeside(change)) {
      const rival = byPath
        .get(path)
        ?.filter((other) => [other.source, source].sort().join() !== "flag,set")
        .find((other) => pasted && !agreesWith(pasted, keys.at(-1) as string, other.shown));
      if (rival) change.place.complain(...contradiction(change.path, path, shown, rival.shown));
    }
}
