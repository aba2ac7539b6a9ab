/** Fits a scenario to a rule text that has changed, so that no renaming or deleting in the text is a dead end. */
import { InputError, unlessRefused } from "../../../faults.js";
import type { Catalogue } from "../../../games/catalogue.js";
import { presetText } from "../../../present/pages/reference.js";
import type { Game, Rule } from "../../../scene/rule.js";
import { pathsOf } from "../../../schema/fields.js";
import { presetValuesAt } from "../../../schema/span.js";
import { type Control, controlsFor } from "../controls.js";
import { type Draft, isSame, plainEntry } from "../draft.js";
import { withOwn, withWritten } from "../edit.js";
import { readDraft } from "../read-draft.js";
import { withName, withoutRule, withRule } from "../rule-list.js";
import type { Scene, State } from "../state.js";

/** A rule that stands in another's place is that rule, renamed. A new one is ticked, and a deleted one goes. */
export function withRulesReplaced(
  state: State,
  scene: Scene,
  before: readonly Rule[],
  after: readonly Rule[],
): State {
  const namesOnlyIn = (rules: readonly Rule[], others: readonly Rule[]): string[] =>
    rules.map(({ name }) => name).filter((name) => !others.some((other) => other.name === name));
  const [gone, come] = [namesOnlyIn(before, after), namesOnlyIn(after, before)];
  let next = state;
  for (const [index, name] of come.entries()) {
    const old = gone[index];
    next = old ? renamed(next, scene, old, name) : withRule(next, scene, plainEntry(name));
  }
  for (const { rule, name } of state.draft.rules)
    if (gone.slice(come.length).includes(rule)) next = withoutRule(next, scene, name);
  return { ...next, draft: after.reduce((draft, rule) => withNewDefaults(draft, rule, before), next.draft) };
}

function renamed(state: State, scene: Scene, old: string, name: string): State {
  const isListed = state.draft.rules.some((entry) => entry.rule === old && entry.name === old);
  const named = (isListed && unlessRefused(() => withName(state, scene, old, name))) || state;
  const rules = named.draft.rules.map((entry) => (entry.rule === old ? { ...entry, rule: name } : entry));
  return { ...named, draft: { ...named.draft, rules } };
}

/** A number that has just been typed wins over where its slider was left. Variants keep their own. */
function withNewDefaults(draft: Draft, { name, options }: Rule, before: readonly Rule[]): Draft {
  const old = before.find((rule) => rule.name === name)?.options ?? {};
  return Object.keys(options)
    .filter((key) => old[key] && !isSame(old[key].default, options[key]?.default))
    .reduce((next, key) => withOwn(next, name, `with.${key}`), draft);
}

/** So does a field's, or a preset's, for the one on the sliders. */
export function withTypedFields(before: Game, scene: Scene): Draft {
  const old = new Map(pathsOf(before.fields));
  const isTyped = ({ key, field, known }: Control): boolean => {
    const was = [old.get(key)?.default, presetValuesAt(before.fields, key.split("."))];
    return old.has(key) && field.kind !== "group" && !isSame(was, [field.default, known]);
  };
  return controlsFor(scene)
    .filter((control) => control.isWritten && !control.sweep && isTyped(control))
    .reduce((next, control) => withWritten(next, control), scene.draft);
}

/**
 * Takes out the values of options and fields that are gone, or that no longer allow them, and gives each as
 * `key: value`. It throws any other fault.
 */
export function withoutMisfits(draft: Draft, catalogue: Catalogue): { draft: Draft; dropped: string[] } {
  try {
    readDraft(draft, catalogue);
    return { draft, dropped: [] };
  } catch (thrown) {
    const problems = thrown instanceof InputError ? thrown.problems : [];
    const keys = problems.map(({ path = "" }) => keysTo(draft, path) ?? []).find(leadToAValue);
    if (!keys) throw thrown;
    // A copy with no shared parts, so that one value alone goes.
    const fewer = JSON.parse(JSON.stringify(draft));
    const part = keys.slice(0, -1).reduce((outer, one) => outer[one], fewer);
    const key = keys.at(-1) as string;
    const words = `${key}: ${presetText(part[key])}`;
    delete part[key];
    const rest = withoutMisfits(fewer, catalogue);
    return { ...rest, dropped: [words, ...rest.dropped] };
  }
}

/** A whole part, such as the attacker or a rule, is never taken out. */
function leadToAValue(keys: readonly string[]): boolean {
  return keys.length >= (keys[0] === "rules" ? 4 : 2) && !/^\d+$/.test(keys.at(-1) ?? "");
}

/** The keys that a problem's path stands for. A key may hold dots itself, as under `set`. */
function keysTo(data: unknown, path: string): string[] | undefined {
  for (const [key, inner] of typeof data === "object" ? Object.entries(data ?? {}) : []) {
    if (path === key) return [key];
    const rest = path.startsWith(`${key}.`) && keysTo(inner, path.slice(key.length + 1));
    if (rest) return [key, ...rest];
  }
  return undefined;
}
