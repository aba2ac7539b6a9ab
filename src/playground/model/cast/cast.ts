/** Naming, adding and deleting characters. None of it changes the values of any other. */
import { mapValues } from "../../../collections.js";
import { InputError } from "../../../faults.js";
import { matchName } from "../../../names.js";
import { casesOf } from "../../../scenario/cases.js";
import { nameOfValue } from "../../../scenario/labels.js";
import { presetsIn, withDefaults } from "../../../scenario/overrides/defaults.js";
import { isWithin } from "../../../scenario/overrides/paths.js";
import { filledFromPreset, presetValues } from "../../../scenario/overrides/presets.js";
import type { Case } from "../../../scenario/types.js";
import { type GroupField, isValues, type Values } from "../../../schema/fields.js";
import { capitalised, plainName, spaced } from "../../../words.js";
import { withPoint } from "../actions.js";
import { isWrittenAt } from "../controls.js";
import {
  type Draft,
  isSame,
  type Mapping,
  type Rewriting,
  respelt,
  rewritten,
  withKey,
  withoutPaths,
} from "../draft.js";
import { speltOut } from "../edit.js";
import { checkTypedName, freeName } from "../naming.js";
import { readDraft } from "../read-draft.js";
import { changesIn, writtenAs } from "../shorthand.js";
import type { Scene, Setup, State } from "../state.js";
import { isPlaced, memberShown, membersIn, type Named, type Side, withMembers } from "./members.js";

const groupOf = ({ scenario }: Scene, side: Side): GroupField => scenario.game.fields[side];

/** The one on the sliders, and any that a sweep has in its place, become members with the values that they have. */
export function withCast(state: State, scene: Scene, side: Side): State {
  const { scenario, general, common } = scene;
  const sweep = scenario.sweeps.find(({ path }) => path === side);
  let members = membersIn(state.draft, side);
  const isCast = sweep
    ? sweep.changes.every(({ shown }) => members.some(({ name }) => name === shown))
    : isPlaced(state.draft, side) && (memberShown(scene, side) !== undefined || !scenario.inputs[side]);
  if (isCast) return withPoint(state, side, memberShown(scene, side) ?? "");

  const sweeps = general.sweeps.map((one) => (one.path === side ? (sweep ?? one) : one));
  let shown = "";
  for (const one of casesOf({ ...general, sweeps })) {
    const [preset, at] = [one.presets[side], one.at[side]];
    const old = members.find(({ name }) => name === preset);
    const wanted = preset ?? (at === undefined ? side : String(nameOfValue(scenario, side, at)));
    // A swept preset keeps its name, which goals may speak of.
    const name =
      old?.name ?? freeMemberName(at === undefined ? titled(wanted) : wanted, members, scene, side);
    const raw = asMember(one, old?.raw ?? preset, scene, side);
    members = old ? members.with(members.indexOf(old), { name, raw }) : [...members, { name, raw }];
    if (at === common.at[side]) shown = name;
  }
  const draft = withoutPaths(state.draft, (path, key) => key === "set" && isWithin(path, side));
  return withRoster({ ...state, draft: { ...draft, [side]: shown } }, side, members, shown);
}

/** A case's attacker or target: what it starts from, with its changes beside that. */
function asMember(one: Case, start: unknown, scene: Scene, side: Side): Mapping {
  const group = groupOf(scene, side);
  const values = (one.subject.inputs[side] ?? {}) as Values;
  const preset = one.presets[side];
  // A weapon that took the place of the preset's would, beside that preset, only adjust it.
  const parts = Object.keys(presetsIn(preset ? presetValues(group, preset) : {}, `${side}.`));
  const keepsPreset = parts.every((path) => path in one.presets);
  const presets = keepsPreset ? one.presets : withKey(one.presets, side, undefined);
  // A bonus that is written stays so, even where this case would work out the same.
  const held = Object.entries(group.fields)
    .filter(
      ([key, { workOut }]) => workOut && key in values && isWrittenAt(scene.general, one, `${side}.${key}`),
    )
    .map(([key, field]) => [key, writtenAs(field, values[key], `${side}.${key}`, presets)]);
  return {
    ...(keepsPreset && speltOut(group, start)),
    ...changesIn(group, values, side, presets),
    ...Object.fromEntries(held),
  };
}

/** These members, with one of them on the sliders. Outside a raid, each is tried in turn. */
export function withRoster(state: State, side: Side, members: readonly Named[], shown: string): State {
  const draft = withMembers(state.draft, side, members);
  const sweep = { ...draft.sweep, [side]: members.map(({ name }) => name) };
  const next = isPlaced(draft, side) ? draft : { ...withKey(draft, side, undefined), sweep };
  return withPoint({ ...state, draft: next }, side, shown);
}

/** One more, who starts as one of the game's presets or, with none, as a copy of the one on the sliders. */
export function withAdded(before: State, scene: Scene, side: Side, preset?: string): State {
  const cast = withCast(before, scene, side);
  const original = membersIn(cast.draft, side).find(({ name }) => name === cast.point[side]);
  const base = preset ?? (original && startOf(original, scene, side));
  const state = base ? withPresetInReach(cast, scene, side, base) : cast;
  const members = membersIn(state.draft, side);
  const name = freeMemberName(titled(preset ?? original?.name ?? side), members, scene, side);
  return withRoster(state, side, [...members, { name, raw: preset ?? original?.raw ?? {} }], name);
}

/** A member called Guard hides that preset from a new one, and so becomes Guard 1. */
function withPresetInReach(state: State, scene: Scene, side: Side, preset: string): State {
  const members = membersIn(state.draft, side);
  const namesake = members.find(({ name }) => matchName(preset, [name]));
  if (!namesake || !matchName(startOf(namesake, scene, side) ?? preset, [preset])) return state;
  const numbered = freeMemberName(`${titled(namesake.name)} 1`, members, scene, side);
  return renamed(state, side, namesake.name, numbered);
}

/** Deletes the one on the sliders. Goals and claims that speak of it stay, and are set aside. */
export function withoutShown(before: State, scene: Scene, side: Side): State {
  const state = withCast(before, scene, side);
  const name = state.point[side] as string;
  const members = membersIn(state.draft, side);
  const place = members.findIndex((one) => one.name === name);
  const next = members[place + 1] ?? members[place - 1];
  if (!next) throw new InputError({ cause: `This is the only ${side}.`, remedy: "Add another one first." });
  const outside = withMembers(state.draft, side, []);
  const isNamedOutside = !isSame(rewritten(outside, renaming(side, name, "")), outside);
  if (isPlaced(state.draft, side) && isNamedOutside)
    throw new InputError({ cause: `${name} is in the raid.`, remedy: "Take it out of the raid first." });
  return withRoster(state, side, detachedFrom(state.draft, [name], scene, side), next.name);
}

export function withShownNamed(state: State, scene: Scene, side: Side, typed: string): State {
  const old = memberShown(scene, side) as string;
  const name = typed.trim().replace(/\s+/g, " ");
  const others = membersIn(state.draft, side).filter((one) => one.name !== old);
  checkTypedName(name, matchName(name, [old]) ? [] : namesInUse(others, scene, side));
  return renamed(state, side, old, name);
}

/** The new name goes wherever the old one stood: in goals, sweeps, the raid and the pin too. */
function renamed(state: State, side: Side, old: string, name: string): State {
  const change = renaming(side, old, name);
  const inDraft = (draft: Draft): Draft => {
    const members = membersIn(draft, side).map((one) =>
      one.name === old ? { ...one, name } : { ...one, raw: rewritten(one.raw, change, side) },
    );
    return withMembers(rewritten(withMembers(draft, side, []), change), side, members);
  };
  const inSetup = ({ draft, point }: Setup): Setup => ({
    draft: inDraft(draft),
    point: rewritten(point, change),
  });
  const { pinned, switchedOff } = state;
  const isPinned = pinned && membersIn(pinned.draft, side).some((one) => one.name === old);
  return {
    ...state,
    ...inSetup(state),
    pinned: isPinned ? inSetup(pinned) : pinned,
    switchedOff: switchedOff && mapValues(switchedOff, inDraft),
  };
}

/** The keys and paths whose values may be a member's name. */
const NAMED_UNDER = { attacker: /(^|\.)(attacker|party|by)$/i, target: /(^|\.)(target|sentries|others)$/i };

function renaming(side: Side, old: string, name: string): Rewriting {
  const value: Rewriting["value"] = (text, under) =>
    NAMED_UNDER[side].test(under) && matchName(text, [old]) ? name : undefined;
  // A name may also be a key with a count, or the end of the path to one.
  const key: Rewriting["key"] = (text, under) =>
    /(party|others)$/i.test(under)
      ? value(text, under)
      : text.replace(/(?<=\bcamp\.others\.).*/, (counted) => value(counted, "others") ?? counted);
  return { key, value };
}

/** The members who start from this one, and so change with it. */
export function followersOf(name: string, scene: Scene, side: Side): string[] {
  return membersIn(scene.draft, side).flatMap((one) =>
    one.name !== name && matchName(startOf(one, scene, side) ?? "", [name]) ? [one.name] : [],
  );
}

/** The preset or the member that this one starts from. */
function startOf({ raw }: Named, scene: Scene, side: Side): string | undefined {
  const written = isValues(raw) ? respelt(raw, ["preset"]) : speltOut(groupOf(scene, side), raw);
  return written.preset?.toString();
}

/** The members but those of these names. One who starts from such a name gets all its values written in. */
export function detachedFrom(draft: Draft, names: readonly string[], scene: Scene, side: Side): Named[] {
  // The draft may have members that the scene does not know yet.
  const group = readDraft(draft, scene.catalogue).scenario.game.fields[side];
  const changing = new Set(names.map(plainName));
  const detached = ({ name, raw }: Named): Named => {
    const { preset, ...own } = speltOut(group, raw);
    if (preset === undefined || !changing.has(plainName(String(preset)))) return { name, raw };
    const given = filledFromPreset(group, name);
    const values = withDefaults(group.fields, { ...given, preset: name });
    return {
      name,
      raw: { ...own, ...given, ...changesIn(group, values, side, presetsIn(given, `${side}.`)) },
    };
  };
  return membersIn(draft, side)
    .filter(({ name }) => !changing.has(plainName(name)))
    .map(detached);
}

/** A name that some member starts from is in use too: a new member of that name would take the preset's place. */
function namesInUse(members: readonly Named[], scene: Scene, side: Side): string[] {
  return members.flatMap((one) => [one.name, startOf(one, scene, side) ?? []].flat());
}

function freeMemberName(wanted: string, members: readonly Named[], scene: Scene, side: Side): string {
  return freeName(wanted, `${wanted.replace(/ \d+$/, "")} `, namesInUse(members, scene, side));
}

const titled = (name: string): string => (/^[a-z][a-z-]*$/.test(name) ? capitalised(spaced(name)) : name);
