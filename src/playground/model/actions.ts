/** What a control does to the state. */
import { InputError, unlessRefused } from "../../faults.js";
import { isWithin } from "../../scenario/overrides/paths.js";
import type { Entry, Shown } from "../../scenario/types.js";
import { type GroupField, isValues, type Value, type Values, valueAt } from "../../schema/fields.js";
import { exampleOf } from "../../schema/kinds.js";
import { sideOf } from "./cast/members.js";
import { type Control, caseOf, controlAt, type Swept } from "./controls.js";
import { asWritten, isSame, type Mapping, withKey, withoutPaths } from "./draft.js";
import { withOwn, withWritten, writtenAt } from "./edit.js";
import { readDraft } from "./read-draft.js";
import { textOf, writtenAs } from "./shorthand.js";
import { type Scene, type State, sceneOf } from "./state.js";

/** A slider that is moved back to where it began, or to where the `earlier` scene has it, leaves nothing written. */
export function withValue(
  state: State,
  scene: Scene,
  control: Control,
  value: unknown,
  earlier: Scene,
): State {
  const { key, field, rule } = control;
  if (!rule && field.kind === "group" && !field.presets)
    return isValues(value) ? switchedOn(state, scene, control, value) : switchedOff(state, control, value);
  const written = { ...state, draft: withWritten(state.draft, control, value) };
  if (field.kind === "group" || field.kind === "crowd") return written;

  const hasTheValue = (one?: Scene) => one && controlAt(one, key)?.choice === textOf(value as Value, "");
  if (hasTheValue(scene)) return state;
  if (!hasTheValue(earlier) || controlAt(earlier, key)?.isWritten) return written;
  const unwritten = { ...state, draft: withWritten(state.draft, control) };
  return hasTheValue(unlessRefused(() => sceneOf(unwritten, scene.catalogue))) ? unwritten : written;
}

/** A part such as the camp goes off with its paths under `set` and `sweep`. `word` may stand in its place. */
function switchedOff(state: State, control: Control, word: unknown): State {
  const rest = withoutPaths(state.draft, (path) => isWithin(path, control.key));
  const remembered = { ...state.switchedOff, [control.key]: state.draft };
  return { ...state, draft: withWritten(rest, control, word), switchedOff: remembered };
}

/** It comes on again as it was, or else with these values. */
function switchedOn(state: State, scene: Scene, control: Control, values: Mapping): State {
  const rest = withoutPaths(state.draft, (path) => isWithin(path, control.key));
  const afresh = withWritten(rest, control, values);
  const { [control.key]: last, ...stillOff } = state.switchedOff ?? {};
  if (!last) return { ...state, draft: afresh };

  const { set, sweep } = withoutPaths(last, (path) => !isWithin(path, control.key));
  const own = withWritten(rest, control, writtenAt(last, control));
  const again = { ...own, set: { ...own.set, ...set }, sweep: { ...own.sweep, ...sweep } };
  // It may name somebody who has since been deleted.
  const fits = unlessRefused(() => readDraft(again, scene.catalogue));
  return { ...state, draft: fits ? again : afresh, switchedOff: stillOff };
}

/**
 * The control as it was in the earlier scene, if it has been changed since. A value that has only followed another, as
 * hit points follow a level, is no change. Nor is a tick for a whole part.
 */
export function changedFrom(earlier: Scene, now: Control): Control | undefined {
  const was = controlAt(earlier, now.key);
  if (!was || now.sweep) return undefined;
  if (was.sweep) return was;
  if (was.owner !== now.owner || (was.field.kind === "group" && !was.preset)) return undefined;
  const differs =
    was.choice === now.choice ? now.isWritten && !was.isWritten : now.isWritten || was.isWritten;
  return differs ? was : undefined;
}

export function takenBack(state: State, control: Control, was: Control, earlier: Scene): State {
  const { draft } = state;
  const value = was.isWritten ? (was.preset ?? was.value) : undefined;
  if (!was.sweep) return { ...state, draft: withWritten(draft, control, value) };
  const { path } = was.sweep;
  const sweep = { ...draft.sweep, [path]: earlier.draft.sweep[path] };
  return { ...state, draft: { ...draft, sweep, set: withKey(draft.set, path, undefined) } };
}

/** Something to start a group from, when it is first switched on. */
export function startingValues({ fields }: GroupField): Mapping {
  const needed = Object.entries(fields).filter(([, field]) => field.default === undefined && !field.optional);
  return Object.fromEntries(needed.map(([key, field]) => [key, exampleOf(field)]));
}

/** Gives a rule an input of its own, which starts as all that the rule has there now. */
export function withInputForRule(state: State, scene: Scene, entry: Entry, path: string): State {
  const { subject, presets } = caseOf(scene, entry);
  const { field } = controlAt(scene, path) as Control;
  const written = writtenAs(field, valueAt(subject.inputs, path.split(".")), path, presets);
  let draft = withOwn(state.draft, entry.name, path, written);
  // Written out, a weapon takes the place of values beside it, such as a reach. Those become the rule's own too.
  const [key = ""] = path.split(".");
  const now = caseOf(sceneOf({ ...state, draft }, scene.catalogue), entry).subject.inputs[key];
  for (const [inner, value] of sideOf(path) ? Object.entries(subject.inputs[key] as Values) : [])
    if (!isValues(value) && !isSame(value, valueAt(now, [inner])))
      draft = withOwn(draft, entry.name, `${key}.${inner}`, value);
  return { ...state, draft };
}

export function withPoint(state: State, path: string, shown: Shown): State {
  return { ...state, point: { ...state.point, [path]: shown } };
}

/** Holds a swept path where it stands, so that its control can take any value. */
export function withoutSweep(state: State, { path, at }: Swept): State {
  const { draft } = state;
  const held = [draft.sweep[path]].flat().includes(at) ? at : asWritten(at);
  const sweep = withKey(draft.sweep, path, undefined);
  return { ...state, draft: { ...draft, sweep, set: withKey(draft.set, path, held) } };
}

export function withTitle(state: State, title: string): State {
  if (title.trim() === "") throw new InputError({ cause: "The title is empty.", remedy: "Type one." });
  return { ...state, draft: { ...state.draft, title: title.trim() } };
}
