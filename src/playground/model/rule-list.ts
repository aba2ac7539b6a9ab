/** Changes to which rules are compared, and to what they are called. */
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { ruleLabel } from "../../present/words/names.js";
import { findPath, namedPath, namesARule } from "../../scenario/overrides/paths.js";
import { isValues } from "../../schema/fields.js";
import { type Draft, type DraftEntry, type Mapping, respelt, withoutPaths } from "./draft.js";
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
  const swept = scene.held.sweeps.map(({ path, changes }) => [path, changes[0]?.shown]);
  const copied = withPaths({ ...Object.fromEntries(swept), ...draft.set }, (path) => {
    const keys = keysFor(entry.name, path, scene);
    return keys && namedPath(name, keys);
  });
  const set = { ...draft.set, ...copied };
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
    draft: withoutPaths({ ...draft, rules }, (path) => keysFor(name, path, scene) !== undefined),
  };
}

/** The new name goes wherever the old one stood: in goals, paths and the pin too. */
export function withName(state: State, scene: Scene, old: string, typed: string): State {
  const name = typed.trim();
  if (name === old) return state;
  const taken = [...state.draft.rules, ...(state.pinned?.draft.rules ?? []), ...scene.scenario.rules]
    .map((one) => one.name)
    .filter((one) => one !== old);
  checkTypedName(name, matchName(name, taken) !== undefined);

  const inName = <T>(one: T): T | string => (typeof one === "string" && matchName(one, [old]) ? name : one);
  const inPath = (path: string): string => {
    const keys = keysFor(old, path, scene);
    return keys ? namedPath(name, keys) : path;
  };
  const inCriterion = (written: Mapping): Mapping =>
    Object.fromEntries(
      Object.entries(respelt(written, ["rule", "versus", "across"])).map(([key, value]) => {
        if (key === "rule" || key === "versus") return [key, inName(value)];
        if (key === "across") return [key, inPath(String(value))];
        return [key, isValues(value) ? withPaths(value, inPath) : value];
      }),
    );
  const inDraft = (draft: Draft): Draft => ({
    ...draft,
    rules: draft.rules.map((entry) => ({ ...entry, name: inName(entry.name) })),
    set: withPaths(draft.set, inPath),
    sweep: withPaths(draft.sweep, inPath),
    goals: draft.goals.map(inCriterion),
    claims: draft.claims.map(inCriterion),
  });
  const { draft, pinned, point, hidden, axis, roll } = state;
  return {
    ...state,
    draft: inDraft(draft),
    pinned: pinned && { draft: inDraft(pinned.draft), point: withPaths(pinned.point, inPath) },
    point: withPaths(point, inPath),
    hidden: hidden.map(inName),
    axis: axis && inPath(axis),
    roll: { ...roll, rule: inName(roll.rule) },
  };
}

/** Where a path leads, if it names this rule. */
function keysFor(name: string, typed: string, { scenario }: Scene): readonly string[] | undefined {
  const path = findPath(typed, scenario);
  return "keys" in path && namesARule({ path: path.text }) && path.fields.has(name) ? path.keys : undefined;
}

/** The same values under other paths. One that gets no path is left out. */
function withPaths<T>(
  byPath: Readonly<Record<string, T>>,
  pathFor: (path: string) => string | undefined,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(byPath).flatMap(([old, value]) => {
      const path = pathFor(old);
      return path === undefined ? [] : [[path, value]];
    }),
  );
}
