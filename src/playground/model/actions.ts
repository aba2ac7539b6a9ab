/** What a control does to the state. Whatever it changes is shown there, and can be taken back there. */
import { InputError, unlessRefused } from "../../faults.js";
import type { Catalogue } from "../../games/catalogue.js";
import { inputFieldsOf } from "../../scenario/overrides/paths.js";
import type { Case, Entry, Shown } from "../../scenario/types.js";
import { type Field, type GroupField, isValues, pathsOf, valueAt } from "../../schema/fields.js";
import { exampleOf } from "../../schema/kinds.js";
import type { Control } from "./controls.js";
import { asWritten, BLANK, type Draft, isSame, type Mapping, withKey } from "./draft.js";
import { withOwnInput } from "./edit.js";
import { writtenAs } from "./shorthand.js";
import { originalScene, type Scene, type State, sceneOf } from "./state.js";

/** A value that the control would have without any change of the user's leaves no change behind. */
export function withValue(state: State, control: Control, value: unknown, catalogue: Catalogue): State {
  const { draft, point, hidden, switchedOff } = state;
  const { key, preset, withPartFrom } = control;
  if (withPartFrom && isValues(value)) {
    const remembered = switchedOff[key];
    const next = remembered ? withPartFrom(remembered, draft) : control.write(draft, value);
    return { ...state, draft: next, switchedOff: withKey(switchedOff, key, undefined) };
  }

  const written = control.write(withPartFrom?.(BLANK, draft) ?? draft, value);
  const choiceIn = (one: Draft): string | undefined =>
    control.choiceIn(sceneOf({ draft: one, point }, catalogue, hidden));
  const choice = choiceIn(written);
  const dropsChanges = preset?.changed && value === preset.name;
  const simpler = dropsChanges ? [] : [draft, takenBack(draft, control, originalScene(state, catalogue))];
  const doesTheSame = (one: Draft | undefined): boolean =>
    one !== undefined && isSame(one.sweep, written.sweep) && unlessRefused(() => choiceIn(one)) === choice;
  return {
    ...state,
    draft: simpler.find(doesTheSame) ?? written,
    switchedOff: withPartFrom ? { ...switchedOff, [key]: draft } : switchedOff,
  };
}

/** The draft without what has been changed at this control; undefined if nothing has. */
export function takenBack(draft: Draft, control: Control, origin: Scene): Draft | undefined {
  const restored = draft === origin.draft ? draft : control.restore(origin, draft);
  return isSame(restored, draft) ? undefined : restored;
}

/** Something to start a group from, when it is first switched on. */
export function startingValues({ fields }: GroupField): Mapping {
  const needed = Object.entries(fields).filter(([, field]) => field.default === undefined && !field.optional);
  return Object.fromEntries(needed.map(([key, field]) => [key, exampleOf(field)]));
}

/** Gives a rule an input of its own, which starts as all that the rule has there now. */
export function withInputForRule(state: State, { held, cases }: Scene, { name }: Entry, path: string): State {
  const { subject, presets } = cases.find(({ rule }) => rule === name) as Case;
  const field = new Map(pathsOf(inputFieldsOf(held.game))).get(path) as Field;
  const written = writtenAs(field, valueAt(subject.inputs, path.split(".")), path, presets);
  return { ...state, draft: withOwnInput(state.draft, name, path, written) };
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

/** A title speaks of the scene as it is when the title is written. */
export function withTitle(state: State, title: string): State {
  if (title.trim() === "") throw new InputError({ cause: "The title is empty.", remedy: "Type one." });
  if (title.trim() === state.draft.title) return state;
  const draft = { ...state.draft, title: title.trim() };
  return { ...state, draft, titled: draft };
}
