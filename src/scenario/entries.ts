/** A scenario's `rules`, and the `with` and `set` that go with them. */
import { isValues } from "../rules/fields.js";
import type { Game, Rule } from "../rules/rule.js";
import { plainName, quoted } from "../words.js";
import { widestFirst } from "./cases.js";
import { readItems, readKeys, readName, readPairs, readText, type Written } from "./names.js";
import { readChange, readTarget, type Scope, type Target } from "./paths.js";
import type { Change, Entry } from "./types.js";

export function readEntries(written: Written | undefined, game: Game, rules: readonly Rule[]): Entry[] {
  if (!written) return rules.map((rule) => ({ name: rule.name, rule, changes: [] }));
  const { raw, place } = written;
  const items = readItems(
    typeof raw === "string" && raw.includes(",") ? { raw: raw.split(","), place } : written,
  );
  if (items.length === 0)
    place.complain("rules lists no rule.", "Name at least one, or leave the key out to run them all.");

  const entries = new Map<string, Entry>();
  for (const item of items) {
    if (place.isFull) break;
    const entry = readEntry(item, game, rules);
    if (!entry) continue;
    if (entries.has(plainName(entry.name))) {
      const remedy = `Give one a name of its own: { rule: ${entry.rule.name}, name: … }.`;
      item.place.complain(`Two rules go by the name ${quoted(entry.name)}.`, remedy);
    } else entries.set(plainName(entry.name), entry);
  }
  return [...entries.values()];
}

function readEntry(item: Written, game: Game, rules: readonly Rule[]): Entry | undefined {
  const keys = isValues(item.raw)
    ? readKeys(item, ["rule", "name", "with", "set"], "A rule's entry")
    : undefined;
  const { raw, place } = keys ? (keys.get("rule") ?? { raw: undefined, place: item.place }) : item;
  const ruleName = readName(
    raw,
    rules.map(({ name }) => name),
    `${game.name} rule`,
    place,
  );
  const rule = rules.find(({ name }) => name === ruleName);
  if (!rule) return undefined;

  const name = readText(keys?.get("name"), "A rule's name") ?? rule.name;
  const scope = { game, entries: [{ name, rule }] };
  return {
    name,
    rule,
    changes: [...readWith(keys?.get("with"), scope), ...readSet(keys?.get("set"), scope)],
  };
}

/** The paths that are a mapping's keys, each with what was written for it. */
export function readPaths(
  written: Written | undefined,
  what: string,
  scope: Scope,
  prefix = "",
): [Target, Written][] {
  const found = new Map<string, [Target, Written]>();
  for (const [typed, value] of written ? readPairs(written, what) : []) {
    if (value.place.isFull) break;
    const target = readTarget(prefix + typed, value, scope);
    if (target && found.has(target.path))
      value.place.complain(`The key ${target.path} is there twice.`, "Keep one.");
    else if (target) found.set(target.path, [target, value]);
  }
  return [...found.values()];
}

export function readWith(written: Written | undefined, scope: Scope): Change[] {
  return readPaths(written, "with", scope, "with.").map(([target, value]) => readChange(target, value));
}

export function readSet(written: Written | undefined, scope: Scope): Change[] {
  return widestFirst(readPaths(written, "set", scope).map(([target, value]) => readChange(target, value)));
}
