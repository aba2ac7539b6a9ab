/** Naming, adding and deleting characters. None of it changes the values of any other. */

import { InputError } from "../../../faults.js";
import { casesOf } from "../../../scenario/cases.js";
import { nameOfValue } from "../../../scenario/labels.js";
import { presetsIn, withDefaults } from "../../../scenario/overrides/defaults.js";
import { isWithin } from "../../../scenario/overrides/paths.js";
import { presetValues } from "../../../scenario/overrides/presets.js";
import { originOf } from "../../../scenario/overrides/resolve.js";
import type { Case } from "../../../scenario/types.js";
import { type GroupField, isValues, type Values } from "../../../schema/fields.js";
import { presetLabel, presetNamed } from "../../../schema/preset-names.js";
import { capitalised, plainName } from "../../../words.js";
import { withPoint } from "../actions.js";
import { type Draft, type Mapping, withKey } from "../draft.js";
import { speltOut } from "../edit.js";
import { checkTypedName, freeName } from "../naming.js";
import { changesIn } from "../shorthand.js";
import type { Scene, Setup, State } from "../state.js";
import { castKeyOf, memberShown, membersIn, type Named, type Side, withMembers } from "./members.js";

const groupOf = ({ scenario }: Scene, side: Side): GroupField => scenario.game.fields[side];
const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Whether the side is swept, and over none but its cast. */
function isCastSwept({ scenario: { cast, sweeps } }: Scene, side: Side): boolean {
  const names = new Set<unknown>(cast[side]?.map(({ name }) => name));
  return sweeps.some(({ path, changes }) => path === side && changes.every(({ shown }) => names.has(shown)));
}

/** The one on the sliders, and any that a sweep has in its place, become members with the values that they have. */
export function withCast(state: State, scene: Scene, side: Side): State {
  const { scenario, general, common } = scene;
  if (isCastSwept(scene, side)) return withPoint(state, side, common.at[side] as string);
  const sweep = scenario.sweeps.find(({ path }) => path === side);
  const sweeps = general.sweeps.map((one) => (one.path === side ? (sweep ?? one) : one));
  const members = membersIn(state.draft, side);
  const done = new Set<string>();
  let shown = "";
  for (const one of casesOf({ ...general, sweeps })) {
    const { preset, changes } = writtenIn(one, scene, side);
    const old = members.find(({ name }) => name === preset && !done.has(name));
    const at = one.at[side];
    const wanted = preset ?? (at === undefined ? capitalised(side) : String(nameOfValue(scenario, side, at)));
    const name = old?.name ?? freeMemberName(wanted, members);
    if (old)
      members[members.indexOf(old)] = {
        name,
        raw: { ...speltOut(groupOf(scene, side), old.raw), ...changes },
      };
    else if (name === preset) members.push({ name, raw: { preset, ...changes } });
    else members.push({ name, raw: inFull(one.subject.inputs[side] as Values, one.presets, scene, side) });
    done.add(name);
    if (at === common.at[side]) shown = name;
  }
  const others = detachedFrom(members, [...done], scene, side);
  return withRoster(state, side, others, shown, withoutShared(state.draft, side, ["set"]));
}

function writtenIn(one: Case, scene: Scene, side: Side): { preset?: string; changes: Mapping } {
  const [group, values] = [groupOf(scene, side), one.subject.inputs[side] as Values];
  // A bonus that is written stays so, even where this case would work out the same.
  const held = Object.entries(values).filter(
    ([key]) =>
      group.fields[key]?.workOut &&
      !["default", "preset"].includes(originOf(scene.general, one, `${side}.${key}`).source),
  );
  const changes = { ...changesIn(group, values, side, one.presets), ...Object.fromEntries(held) };
  return { preset: one.presets[side], changes };
}

/** Without the values that the scenario gives to all of a side, whatever each has itself. */
export function withoutShared(draft: Draft, side: Side, keys: readonly ("set" | "sweep")[]): Draft {
  const rest = keys.map((key) => [
    key,
    Object.fromEntries(Object.entries(draft[key]).filter(([path]) => !isWithin(path, side))),
  ]);
  return { ...withKey(draft, side, undefined), ...Object.fromEntries(rest) };
}

/** These members, swept in this order, with one of them on the sliders. Those whom a sweep left out stay out. */
export function withRoster(
  state: State,
  side: Side,
  members: readonly Named[],
  shown: string,
  draft = state.draft,
  leftOut: readonly string[] = [],
): State {
  const names = members.map(({ name }) => name).filter((name) => !leftOut.includes(name));
  return {
    ...state,
    draft: { ...withMembers(draft, side, members), sweep: { ...draft.sweep, [side]: names } },
    point: { ...state.point, [side]: shown },
  };
}

export function leftOutOf(draft: Draft, side: Side): string[] {
  const swept = new Set([draft.sweep[side]].flat());
  return membersIn(draft, side).flatMap(({ name }) => (swept.has(name) ? [] : [name]));
}

/** One more, who starts as one of the game's presets or, with none, as a copy of the one on the sliders. */
export function withAdded(before: State, scene: Scene, side: Side, preset?: string): State {
  const state = withCast(before, scene, side);
  const members = membersIn(state.draft, side);
  const { subject, presets } = scene.common;
  const wanted = preset ? capitalised(presetLabel(groupOf(scene, side), preset)) : String(state.point[side]);
  const name = freeMemberName(wanted, members);
  const isHidden = members.some((one) => preset && plainName(one.name) === plainName(preset));
  const raw =
    preset === undefined
      ? inFull(subject.inputs[side] as Values, presets, scene, side)
      : isHidden
        ? presetInFull(preset, scene, side)
        : { preset };
  const all = [...detachedFrom(members, [name], scene, side), { name, raw }];
  return withRoster(state, side, all, name, state.draft, leftOutOf(state.draft, side));
}

/** Deletes the one on the sliders. Goals and claims that speak of it stay, and are set aside. */
export function withoutShown(before: State, scene: Scene, side: Side): State {
  const state = withCast(before, scene, side);
  const name = state.point[side] as string;
  const swept = [state.draft.sweep[side]].flat() as string[];
  const next = swept[swept.indexOf(name) + 1] ?? swept.at(-2);
  if (next === undefined)
    throw new InputError({ cause: `This is the only ${side}.`, remedy: "Add another one first." });
  const rest = membersIn(state.draft, side).filter((one) => one.name !== name);
  const apart = detachedFrom(rest, [name], scene, side);
  return withRoster(state, side, apart, next, state.draft, leftOutOf(state.draft, side));
}

/** Renames the member on the sliders, wherever its name stands: in goals, sweeps and the pin too. */
export function withShownNamed(state: State, scene: Scene, side: Side, typed: string): State {
  const [old, name] = [memberShown(scene, side) as string, typed.trim().replace(/\s+/g, " ")];
  if (name === old) return state;
  const isTakenIn = (draft: Draft): boolean =>
    membersIn(draft, side).some((one) => one.name !== old && isSameName(one.name, name));
  checkTypedName(name, isTakenIn(state.draft));

  const group = groupOf(scene, side);
  const inName = (value: unknown): unknown =>
    typeof value !== "object" && presetNamed(group, String(value)) === old ? name : value;
  const inData = (value: unknown, isOfTheSide: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => inData(item, isOfTheSide));
    if (!isValues(value)) return isOfTheSide ? inName(value) : value;
    const holdsAName = (key: string): boolean =>
      isOfTheSide ? plainName(key) === "preset" : NAMED_UNDER[side].test(key);
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, inData(inner, holdsAName(key))]),
    );
  };
  const inSetup = <One extends Setup>(setup: One): One => {
    const members = membersIn(setup.draft, side);
    if (isTakenIn(setup.draft) || !members.some((one) => one.name === old)) return setup;
    const hiding = plainName(name) === plainName(old) ? [] : [name];
    const renamed = detachedFrom(members, hiding, scene, side, old).map((one) =>
      one.name === old ? { name, raw: one.raw } : { ...one, raw: inData(one.raw, true) },
    );
    const rest = inData(withKey(setup.draft, castKeyOf(side), undefined), false) as Draft;
    return { ...setup, draft: withMembers(rest, side, renamed), point: inData(setup.point, false) };
  };
  const inDraft = (draft: Draft): Draft => inSetup({ draft, point: {} }).draft;
  const { origin, titled, pinned, switchedOff } = state;
  return {
    ...inSetup(state),
    origin: inDraft(origin),
    titled: titled && inDraft(titled),
    pinned: pinned && inSetup(pinned),
    switchedOff: Object.fromEntries(
      Object.entries(switchedOff).map(([path, draft]) => [path, inDraft(draft)]),
    ),
  };
}

/** The keys and paths whose values may be a member's name. */
const NAMED_UNDER = { attacker: /(^|\.)attacker$/i, target: /(^|\.)(target|sentries)$/i };

/** The members who start from this one, and so change with it. */
export function followersOf(name: string, scene: Scene, side: Side): string[] {
  const group = groupOf(scene, side);
  return membersIn(scene.draft, side).flatMap((one) =>
    one.name !== name && presetNamed(group, startOf(one, group) ?? "") === name ? [one.name] : [],
  );
}

/** The preset or the member that this one starts from. */
function startOf({ raw }: Named, group: GroupField): string | undefined {
  return speltOut(group, raw).preset?.toString();
}

/** Those who start from one of these names, which are about to mean something else, are written out in full. */
export function detachedFrom(
  members: readonly Named[],
  names: readonly string[],
  scene: Scene,
  side: Side,
  except?: string,
): Named[] {
  const group = groupOf(scene, side);
  const changing = new Set(names.map(plainName));
  const known = new Set(scene.scenario.cast[side]?.map(({ name }) => name));
  return members.map((member) => {
    const { name, raw } = member;
    const base = startOf(member, group);
    if (base === undefined || name === except || names.includes(name) || !changing.has(plainName(base)))
      return member;
    const { preset: _, ...own } = speltOut(group, raw);
    const isRead = known.has(name);
    const extras = Object.entries(own).filter(([key]) => !isRead || !Object.hasOwn(group.fields, key));
    return {
      name,
      raw: { ...presetInFull(isRead ? name : base, scene, side), ...Object.fromEntries(extras) },
    };
  });
}

function presetInFull(preset: string, scene: Scene, side: Side): Mapping {
  const group = groupOf(scene, side);
  const given = presetValues(group, preset);
  return inFull(withDefaults(group.fields, given), presetsIn(given, `${side}.`), scene, side);
}

/** Every value, and no preset but those of its parts, such as its weapon. */
function inFull(values: Values, presets: Case["presets"], scene: Scene, side: Side): Mapping {
  return changesIn(groupOf(scene, side), values, side, withKey(presets, side, undefined));
}

function freeMemberName(wanted: string, members: readonly Named[]): string {
  return freeName(wanted, `${wanted.replace(/ \d+$/, "")} `, members);
}
