/** What a control does to the state. */
import { InputError, unlessRefused } from "../../faults.js";
import type { Catalogue } from "../../games/catalogue.js";
import { inputFieldsOf, isWithin } from "../../scenario/overrides/paths.js";
import type { Entry, Shown } from "../../scenario/types.js";
import { type Field, type GroupField, isValues, pathsOf, type Value, valueAt } from "../../schema/fields.js";
import { exampleOf } from "../../schema/kinds.js";
import { allControls, type Control, caseOf } from "./controls.js";
import { asWritten, type Draft, type Mapping, withKey, withoutPaths } from "./draft.js";
import { withOwnInput } from "./edit.js";
import { readDraft } from "./read-draft.js";
import { textOf, writtenAs } from "./shorthand.js";
import { type Scene, type State, sceneOf } from "./state.js";

/** A slider that is moved back to where it began, or to what it `was` before any change, leaves nothing written. */
export function withValue(
  state: State,
  scene: Scene,
  control: Control,
  value: unknown,
  catalogue: Catalogue,
  was?: Control,
): State {
  if (control.writtenIn && control.field.kind === "group" && !control.field.presets)
    return switched(state, control, value, catalogue);
  const isAt = (one?: Scene): boolean =>
    !["group", "crowd"].includes(control.field.kind) &&
    one !== undefined &&
    allControls(one).some(({ key, choice }) => key === control.key && choice === textOf(value as Value, ""));
  if (isAt(scene)) return state;
  if (was && !was.isWritten && textOf(value as Value) === was.choice) {
    const unwritten = { ...state, draft: control.write(state.draft, undefined) };
    if (isAt(unlessRefused(() => sceneOf(unwritten, catalogue)))) return unwritten;
  }
  return { ...state, draft: control.write(state.draft, value) };
}

/** A part such as the camp goes off with its paths under `set` and `sweep`, and comes on again as it was. */
function switched(
  state: State,
  { key, write, writtenIn }: Control,
  value: unknown,
  catalogue: Catalogue,
): State {
  const { draft, switchedOff = {} } = state;
  const plain = write(
    withoutPaths(draft, (path) => isWithin(path, key)),
    value,
  );
  const last = switchedOff[key];
  if (!isValues(value)) return { ...state, draft: plain, switchedOff: { ...switchedOff, [key]: draft } };
  if (!last) return { ...state, draft: plain };

  const { set, sweep } = withoutPaths(last, (path) => !isWithin(path, key));
  const own = write(draft, writtenIn?.(last));
  const again = { ...own, set: { ...own.set, ...set }, sweep: { ...own.sweep, ...sweep } };
  // It may name somebody who has since been deleted.
  const fits = unlessRefused(() => readDraft(again, catalogue));
  return { ...state, draft: fits ? again : plain, switchedOff: withKey(switchedOff, key, undefined) };
}

/** A value that has only followed another, as hit points follow a level, is no change. Nor is a tick for a whole part. */
export function differsFrom(was: Control, now: Control): boolean {
  if (was.sweep) return !now.sweep;
  if (was.owner !== now.owner || now.sweep || (was.field.kind === "group" && !was.preset)) return false;
  return was.choice === now.choice ? now.isWritten && !was.isWritten : now.isWritten || was.isWritten;
}

/** The draft with what the control had in the `earlier` one. */
export function takenBack(draft: Draft, control: Control, was: Control, earlier: Draft): Draft {
  if (!was.sweep) return control.write(draft, was.isWritten ? (was.preset?.name ?? was.value) : undefined);
  const { path } = was.sweep;
  return {
    ...draft,
    set: withKey(draft.set, path, undefined),
    sweep: { ...draft.sweep, [path]: earlier.sweep[path] },
  };
}

/** Something to start a group from, when it is first switched on. */
export function startingValues({ fields }: GroupField): Mapping {
  const needed = Object.entries(fields).filter(([, field]) => field.default === undefined && !field.optional);
  return Object.fromEntries(needed.map(([key, field]) => [key, exampleOf(field)]));
}

/** Gives a rule an input of its own, which starts as all that the rule has there now. */
export function withInputForRule(state: State, scene: Scene, entry: Entry, path: string): State {
  const { subject, presets } = caseOf(scene, entry);
  const field = new Map(pathsOf(inputFieldsOf(scene.held.game))).get(path) as Field;
  const written = writtenAs(field, valueAt(subject.inputs, path.split(".")), path, presets);
  return { ...state, draft: withOwnInput(state.draft, entry.name, path, written) };
}

export function withPoint(state: State, path: string, shown: Shown): State {
  return { ...state, point: { ...state.point, [path]: shown } };
}

/** Holds a swept path where it stands, so that its control can take any value. */
export function withoutSweep(state: State, { path, at }: NonNullable<Control["sweep"]>): State {
  const { draft } = state;
  const held = [draft.sweep[path]].flat().includes(at) ? at : asWritten(at);
  const [sweep, set] = [withKey(draft.sweep, path, undefined), withKey(draft.set, path, held)];
  return { ...state, draft: { ...draft, sweep, set } };
}

export function withTitle(state: State, title: string): State {
  if (title.trim() === "") throw new InputError({ cause: "The title is empty.", remedy: "Type one." });
  return { ...state, draft: { ...state.draft, title: title.trim() } };
}
