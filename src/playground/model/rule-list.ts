/** Changes to which rules are compared, and to what they are called. */
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { ruleLabel } from "../../present/words/names.js";
import { findPath, namedPath, namesARule } from "../../scenario/overrides/paths.js";
import { type Draft, type DraftEntry, type Rewriting, rewritten, withoutPaths } from "./draft.js";
import type { Choice } from "./menu.js";
import { checkTypedName, freeName } from "./naming.js";
import type { Scene, State } from "./state.js";

export function ruleChoices({ held }: Scene): Choice[] {
  return held.entries.map(({ name }) => ({ value: name, label: ruleLabel(held, name) }));
}

export function withTick(state: State, name: string, ticked: boolean): State {
  const others = state.hidden.filter((hidden) => hidden !== name);
  return { ...state, hidden: ticked ? others : [...others, name] };
}

/** One more entry, under a name that is still free. */
export function withRule(state: State, scene: Scene, entry: DraftEntry, wanted = entry.name): State {
  const { draft } = state;
  const taken = draft.rules.map((one) => one.name);
  const name = freeName(wanted, `${wanted} `, taken);
  // A copy is to give its original's figures, so it gets what `set` and `sweep` give that one here.
  const swept = scene.held.sweeps.map(({ path, changes }) => [path, changes[0]?.shown] as const);
  const set = { ...draft.set };
  for (const [path, value] of [...swept, ...Object.entries(draft.set)]) {
    const copy = pathFor(name, entry.name, path, scene);
    if (copy) set[copy] = value;
  }
  return { ...state, draft: { ...draft, set, rules: [...draft.rules, { ...entry, name }] } };
}

/** Goals and claims that speak of it stay, and are set aside. */
export function withoutRule(state: State, scene: Scene, name: string): State {
  const { draft } = state;
  if (draft.rules.length === 1)
    throw new InputError({ cause: "This is the only rule.", remedy: "Tick another one first." });
  const rules = draft.rules.filter((entry) => entry.name !== name);
  return {
    ...withTick(state, name, true),
    draft: withoutPaths({ ...draft, rules }, (path) => pathFor(name, name, path, scene) !== undefined),
  };
}

/** The new name goes wherever the old one stood: in goals, paths and the pin too. */
export function withName(state: State, scene: Scene, old: string, typed: string): State {
  const name = typed.trim();
  if (name === old) return state;
  const taken = [...state.draft.rules, ...(state.pinned?.draft.rules ?? []), ...scene.scenario.rules]
    .map((one) => one.name)
    .filter((one) => one !== old);
  checkTypedName(name, taken);

  const inName = (one: string): string | undefined => matchName(one, [old]) && name;
  const inPath = (path: string): string | undefined => pathFor(name, old, path, scene);
  const change: Rewriting = {
    key: inPath,
    value(text, under) {
      if (/^(rule|versus|hidden)$/i.test(under)) return inName(text);
      return /^(across|axis)$/i.test(under) ? inPath(text) : undefined;
    },
  };
  const inDraft = (draft: Draft): Draft => {
    const { set, sweep, goals, claims } = draft;
    const rules = draft.rules.map((entry) => ({ ...entry, name: inName(entry.name) ?? entry.name }));
    return { ...draft, ...rewritten({ set, sweep, goals, claims }, change), rules };
  };
  const { draft, pinned, point, hidden, axis, roll } = state;
  return {
    ...state,
    ...rewritten({ point, hidden, axis, roll }, change),
    draft: inDraft(draft),
    pinned: pinned && { draft: inDraft(pinned.draft), point: rewritten(pinned.point, change) },
  };
}

/** A path that names the rule `old`, with `name` in its place. Any other gives nothing. */
function pathFor(name: string, old: string, typed: string, { scenario }: Scene): string | undefined {
  const path = findPath(typed, scenario);
  const namesIt = "keys" in path && namesARule({ path: path.text }) && path.fields.has(old);
  return namesIt ? namedPath(name, path.keys) : undefined;
}
