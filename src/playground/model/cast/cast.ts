/** Naming, adding and deleting characters. None of it changes the values of any other. */
import { filterKeys, mapValues } from "../../../collections.js";
import { InputError } from "../../../faults.js";
import { matchName } from "../../../names.js";
import { casesOf } from "../../../scenario/cases.js";
import { nameOfValue } from "../../../scenario/labels.js";
import { withDefaults } from "../../../scenario/overrides/defaults.js";
import { writtenForm } from "../../../scenario/overrides/layers.js";
import { isWithin } from "../../../scenario/overrides/paths.js";
import { writtenFor } from "../../../scenario/overrides/precedence.js";
import { filledFromPreset } from "../../../scenario/overrides/presets.js";
import type { Entry, Scenario, Sweep } from "../../../scenario/types.js";
import { type GroupField, isValues } from "../../../schema/fields.js";
import { presetNamed } from "../../../schema/preset-names.js";
import { capitalised, plainName, spaced } from "../../../words.js";
import { withPoint } from "../actions.js";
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
import type { Scene, Setup, State } from "../state.js";
import {
  castKeyOf,
  isPlaced,
  memberShown,
  membersIn,
  type Named,
  type Side,
  withMembers,
} from "./members.js";

const groupOf = ({ scenario }: Scene, side: Side): GroupField => scenario.game.fields[side];

/** The one on the sliders, and any that a sweep has in its place, become members with the values that they have. */
export function withCast(state: State, scene: Scene, side: Side): State {
  const sweep = scene.scenario.sweeps.find(({ path }) => path === side);
  const members = membersIn(state.draft, side);
  const isCast = sweep
    ? sweep.changes.every(({ shown }) => members.some(({ name }) => name === shown))
    : isPlaced(state.draft, side) && (memberShown(scene, side) !== undefined || !scene.scenario.inputs[side]);
  if (isCast) return withPoint(state, side, memberShown(scene, side) ?? "");

  // A change may reach others too: a sentry with a preset of its own, or each weapon of a sweep. Then it stays put.
  const before = everyoneIn(scene.scenario);
  for (const changes of ["taken in", "left"] as const) {
    const next = asMembers(state, scene, side, changes);
    const after = new Set(everyoneIn(readDraft(next.draft, scene.catalogue).scenario));
    if (before.every((one) => after.has(one))) return next;
  }
  throw new InputError({
    cause: `Giving this ${side} a name would change some figures, since others share its values.`,
    remedy: `Export the scenario, and write each character under ${castKeyOf(side)}.`,
  });
}

/** All that each case's figures follow from, without the names in its plan. */
function everyoneIn({ cases }: Scenario): string[] {
  return cases.map(({ rule, subject: { inputs } }) =>
    JSON.stringify([rule, inputs], (key, value) => (key === "by" ? undefined : value)),
  );
}

/** `changes` are those beside the side's preset, and those under `set`. */
function asMembers(state: State, scene: Scene, side: Side, changes: "taken in" | "left"): State {
  const { scenario, general, common } = scene;
  const sweeps = general.sweeps.map((one, place) =>
    one.path === side ? (scenario.sweeps[place] as Sweep) : one,
  );
  const old = membersIn(state.draft, side);
  const members = [...old];
  let shown = "";
  for (const one of casesOf({ ...general, sweeps })) {
    const at = one.at[side];
    const preset = at === undefined || at === one.presets[side] ? one.presets[side] : undefined;
    let name = old.find((member) => member.name === preset)?.name;
    if (name === undefined) {
      // A swept preset keeps its name, which goals may speak of.
      const wanted = at === undefined ? titled(preset ?? side) : (preset ?? nameOfValue(scenario, side, at));
      name = freeMemberName(String(wanted), members, scene, side);
      const written = writtenFor(
        { blueprint: general, entry: general.entries[0] as Entry, changes: one.changes },
        side,
      );
      members.push({
        name,
        raw: changes === "left" && preset ? preset : written ? writtenForm(written) : {},
      });
    }
    if (at === common.at[side]) shown = name;
  }
  const goes = (path: string): boolean => (changes === "left" ? path === side : isWithin(path, side));
  const draft = withoutPaths(state.draft, (path, key) => key === "set" && goes(path));
  const chosen = changes === "left" ? withChanges(draft[side], shown) : shown;
  return withRoster({ ...state, draft: { ...draft, [side]: chosen } }, side, members, shown);
}

/** This name in place of the preset that is written, with any changes beside it. */
function withChanges(written: unknown, name: string): unknown {
  const { preset, ...changes } = isValues(written) ? respelt(written, ["preset"]) : ({} as Mapping);
  return preset !== undefined && Object.keys(changes).length > 0 ? { preset: name, ...changes } : name;
}

/** These members, with one of them on the sliders. Outside a raid, each is tried in turn. */
export function withRoster(state: State, side: Side, members: readonly Named[], shown: string): State {
  const draft = withMembers(state.draft, side, members);
  const sweep = { ...draft.sweep, [side]: members.map(({ name }) => name) };
  // Changes beside a preset hold for all who are swept in its place.
  const chosen = withChanges(draft[side], shown);
  const swept = { ...withKey(draft, side, chosen === shown ? undefined : chosen), sweep };
  return withPoint({ ...state, draft: isPlaced(draft, side) ? draft : swept }, side, shown);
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
  const { party, camp, rules, set } = state.draft;
  const raid = isPlaced(state.draft, side) ? withMembers(state.draft, side, []) : { party, camp };
  if (mentions(raid, side, name))
    throw new InputError({ cause: `${name} is in the raid.`, remedy: "Take it out of the raid first." });
  if (mentions({ rules, set }, side, name))
    throw new InputError({
      cause: `${name} is a rule's own ${side}.`,
      remedy: "Give that rule another first.",
    });
  return withRoster(state, side, detachedFrom(state.draft, [name], scene, side, "deleted"), next.name);
}

export function withShownNamed(state: State, scene: Scene, side: Side, typed: string): State {
  const old = memberShown(scene, side) as string;
  const name = typed.trim().replace(/\s+/g, " ");
  const others = membersIn(state.draft, side).filter((one) => one.name !== old);
  // It would take the place of a preset of that name, for all who are made from it.
  const preset = presetNamed(groupOf(scene, side), name);
  const hidden = preset && mentions(withMembers(state.draft, side, []), side, preset) ? [preset] : [];
  checkTypedName(name, matchName(name, [old]) ? [] : [...namesInUse(others, scene, side), ...hidden]);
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

function mentions(data: Mapping, side: Side, name: string): boolean {
  return !isSame(rewritten(data, renaming(side, name, "")), data);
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
export function detachedFrom(
  draft: Draft,
  names: readonly string[],
  scene: Scene,
  side: Side,
  fate: "deleted" | "replaced",
): Named[] {
  // The draft may have members that the scene does not know yet.
  const { game, cast } = readDraft(draft, scene.catalogue).scenario;
  const [group, members] = [game.fields[side], membersIn(draft, side)];
  const changing = new Set(names.map(plainName));
  const goes = (name?: string): boolean => name !== undefined && changing.has(plainName(name));
  /** What the one of this name starts from, passing over those who go. */
  const startBehind = (name: string): string | undefined => {
    const member = members.find((one) => matchName(name, [one.name]));
    const start = member ? startOf(member, scene, side) : name;
    if (start === undefined || !goes(start)) return start;
    if (!matchName(start, [name])) return startBehind(start);
    return fate === "deleted" ? start : undefined;
  };
  const detached = (member: Named): Named => {
    const { name, raw } = member;
    if (!goes(startOf(member, scene, side))) return member;
    const [preset, given] = [startBehind(name), filledFromPreset(group, name)];
    // A game may work a value out from the preset, as it does a class.
    const values = withDefaults(group.fields, { ...given, preset: name });
    const left = withDefaults(group.fields, { ...given, preset });
    const ofPreset = filterKeys(values, (key) => !isSame(values[key], left[key]));
    const { notPlayed = [] } = cast[side]?.find((one) => one.name === name) ?? {};
    const own = withKey(respelt(speltOut(group, raw), ["notPlayed"]), "preset", preset);
    return { name, raw: { ...own, ...given, ...ofPreset, ...(notPlayed.length > 0 && { notPlayed }) } };
  };
  return members.filter(({ name }) => !goes(name)).map(detached);
}

/** A name that some member starts from is in use too: a new member of that name would take the preset's place. */
function namesInUse(members: readonly Named[], scene: Scene, side: Side): string[] {
  return members.flatMap((one) => [one.name, startOf(one, scene, side) ?? []].flat());
}

function freeMemberName(wanted: string, members: readonly Named[], scene: Scene, side: Side): string {
  return freeName(wanted, `${wanted.replace(/ \d+$/, "")} `, namesInUse(members, scene, side));
}

const titled = (name: string): string => (/^[a-z][a-z-]*$/.test(name) ? capitalised(spaced(name)) : name);
