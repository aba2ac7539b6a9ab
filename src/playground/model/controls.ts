/** The form, as data: each field with the value that takes effect, and the way to change that value. */
import { cached } from "../../collections.js";
import { labelOf } from "../../present/words/describe.js";
import { inputFieldsOf, isWithin, namedPath, namesARule } from "../../scenario/overrides/paths.js";
import { isSetOrSwept } from "../../scenario/overrides/precedence.js";
import { isSweptFor, originOf } from "../../scenario/overrides/resolve.js";
import { optionsInPlay } from "../../scenario/subject.js";
import type { Blueprint, Case, Entry, Shown } from "../../scenario/types.js";
import {
  type Field,
  type GroupField,
  isForFight,
  isSpare,
  isValues,
  pathsOf,
  type Value,
  valueAt,
} from "../../schema/fields.js";
import { presetValuesAt } from "../../schema/span.js";
import { listed } from "../../words.js";
import { isRaid, memberShown, membersIn, type Side, sideOf, withMemberChanged } from "./cast/members.js";
import { type Draft, isOption, type Mapping, withKey } from "./draft.js";
import {
  givenAt,
  presetChosen,
  withInput,
  withOption,
  withOwnInput,
  withoutChanges,
  withSetting,
} from "./edit.js";
import { lackingIn } from "./gaps.js";
import { changesIn, choiceOf, chosenApart, hasPresets } from "./shorthand.js";
import type { Scene } from "./state.js";

export interface Swept {
  readonly path: string;
  readonly values: readonly Shown[];
  readonly at: Shown;
}

export interface Control {
  /** Tells it from every other control. For an input of the scene or an option, it is the path. */
  readonly key: string;
  readonly label: string;
  readonly field: Field;
  /** The value, and the same in words. */
  readonly value: Value;
  readonly choice: string;
  /** The scenario gives the value, and not a preset or a default. */
  readonly isWritten: boolean;
  /** The one of the cast whose value it is. */
  readonly owner?: string;
  /** For a group: the preset that it began as, and whether any of its values has left that. */
  readonly preset?: { readonly name: string; readonly changed: boolean };
  /** Values that presets give it, for the span of its slider. */
  readonly known: readonly number[];
  /** Where a sweep decides it, the control chooses among the sweep's values. */
  readonly sweep?: Swept;
  readonly note?: string;
  /** The rules that it leaves alone, as they have a value of their own. */
  readonly exempt?: readonly string[];
  /** It has no effect as things stand. */
  readonly idle?: boolean;
  /** It has no value, and a rule or the fight waits for one. */
  readonly needed?: boolean;
  /** For a group with presets: the members that another preset would undo, if they were not given again. */
  readonly kept?: Mapping;
  /** It is the outermost of the inputs that a rule has for itself alone. */
  readonly isOwn?: boolean;
  /** With no value, it takes out what is written. */
  write(draft: Draft, value?: unknown): Draft;
  /** For an input of the scene: what a draft writes for it, outside its `set` and its `sweep`. */
  writtenIn?(draft: Draft): unknown;
}

type Described = Omit<Control, "write">;

const [ofScene, ofAll] = [new WeakMap<Scene, Control[]>(), new WeakMap<Scene, Control[]>()];

export function allControls(scene: Scene): Control[] {
  const ofRule = (entry: Entry): Control[] => [...optionControls(scene, entry), ...ownControls(scene, entry)];
  return cached(ofAll, scene, () => [...sceneControls(scene), ...scene.held.entries.flatMap(ofRule)]);
}

export function controlAt(scene: Scene, key: string): Control | undefined {
  return allControls(scene).find((control) => control.key === key);
}

export function isProminent({ field, sweep, idle }: Control): boolean {
  return !idle && (field.common || ["group", "crowd"].includes(field.kind) || sweep !== undefined);
}

/** The attacker, the target, the approach, the camp and the fight. */
export function sceneControls(scene: Scene): Control[] {
  return cached(ofScene, scene, () =>
    inputControls(scene, scene.general, scene.common)
      .filter((control) => sweepOf(scene, control.key) || !isElsewhere(scene, control))
      .map((control) => forTheScene(scene, control)),
  );
}

/** The raid has its own card, and may have no target but its sentries. In a duel, nobody chooses a foe. */
function isElsewhere({ draft, general, common }: Scene, { key, field }: Described): boolean {
  if (field.kind === "roster" || (!common.subject.roster && /^fight\.(?!rounds)/.test(key))) return true;
  const isOfNobody = sideOf(key) === "target" && !general.inputs.target && !common.presets.target;
  return isRaid(draft) && (isOfNobody || ["camp", "camp.sentries"].includes(key));
}

function forTheScene(scene: Scene, control: Described): Control {
  const { game, entries, cast } = scene.held;
  const { key: path, field, note, isWritten } = control;
  const [[part = "", ...inner], side] = [path.split("."), sideOf(path)];
  const owner = side && ownerAt(scene, side, path);
  const put = !owner && isSetOrSwept(scene.held, path) ? withSetting : withInput;
  const write = writing(control, path, undefined, (old, value) => put(old, game, path, value));
  const writtenIn = (draft: Draft): unknown => {
    const member = side && membersIn(draft, side).find(({ name }) => name === owner);
    return givenAt(inputFieldsOf(game)[part], member ? member.raw : draft[part], inner);
  };
  const exempt = entries.filter((entry) => hasItsOwn(scene, entry, path)).map(({ name }) => name);
  const isForAll = side && side !== path && !owner && cast[side]?.[1];
  return {
    ...control,
    owner,
    exempt,
    isWritten: owner ? writtenIn(scene.draft) !== undefined : isWritten,
    sweep: sweepOf(scene, path) ?? (side === path ? castAsSweep(scene, side) : undefined),
    kept: hasPresets(field) ? keptBy(field, path, scene) : undefined,
    note: note ?? (exempt[0] ? `Not for ${listed(exempt)}.` : isForAll ? `For every ${side}.` : undefined),
    write: (draft, value) =>
      owner ? withMemberChanged(draft, side, owner, (alone) => write(alone, value)) : write(draft, value),
    writtenIn,
  };
}

/** In a raid, a side's first control chooses whose figures the others show. */
function castAsSweep({ draft, scenario, common }: Scene, side: Side): Swept | undefined {
  const [names, at] = [scenario.cast[side]?.map(({ name }) => name), common.presets[side] ?? `The ${side}`];
  return names && isRaid(draft) ? { path: side, values: [...new Set([...names, at])], at } : undefined;
}

/** The member whose own value is in force at a path. There is none where the scenario gives one value to all. */
function ownerAt(scene: Scene, side: Side, path: string): string | undefined {
  const withoutCamp = { ...scene.general, inputs: withKey(scene.general.inputs, "camp", undefined) };
  const keys = path.split(".");
  const isShared = keys.some(
    (_, depth) => depth > 0 && isWrittenAt(withoutCamp, scene.common, keys.slice(0, depth + 1).join(".")),
  );
  return isShared || path === side ? undefined : memberShown(scene, side);
}

/** The inputs that a rule has for itself alone. */
export function ownControls(scene: Scene, entry: Entry): Control[] {
  const { name } = entry;
  if (ownPaths(entry).length === 0) return [];
  return inputControls(scene, scene.held, caseOf(scene, entry))
    .filter(({ key }) => ownPaths(entry).some((own) => isWithin(key, own)))
    .map((control) => ({
      ...control,
      key: `${name}: ${control.key}`,
      isOwn: ownPaths(entry).every((own) => own === control.key || !isWithin(control.key, own)),
      write: writing(control, control.key, name, (old, value) =>
        value !== undefined && isOverruled(scene, entry, control.key)
          ? withSetting(old, scene.held.game, namedPath(name, control.key.split(".")), value)
          : withOwnInput(old, name, control.key, value),
      ),
    }));
}

/** Whether the value that a rule gets at this path was given to it alone. */
function hasItsOwn(scene: Scene, entry: Entry, path: string): boolean {
  const origin = originOf(scene.held, caseOf(scene, entry), path);
  return origin.source === "entry" || namesARule({ path: origin.path ?? "" });
}

/** Whether a value in the rule's own `set` would lose, or would leave a general one with no rule to reach. */
function isOverruled({ scenario }: Scene, { name }: Entry, path: string): boolean {
  return [path, namedPath(name, path.split("."))].some((one) => isSetOrSwept(scenario, one));
}

/** A rule's tweaks and readings. */
export function optionControls(scene: Scene, entry: Entry): Control[] {
  const { name, rule } = entry;
  const one = caseOf(scene, entry);
  return optionsInPlay(rule, one.subject).map(([option, field]) => {
    const [path, value] = [`rules.${name}.${option}`, one.subject.options[option]];
    const swept = [path, `with.${option}`].find((some) => isSweptFor(scene.held, one, some));
    return {
      key: path,
      label: field.label,
      field,
      value,
      choice: choiceOf(field, value),
      isWritten: isWrittenAt(scene.held, one, `with.${option}`),
      known: [],
      sweep: swept === undefined ? undefined : sweepOf(scene, swept),
      write: (old, given) =>
        isOverruled(scene, entry, `with.${option}`)
          ? withSetting(old, scene.held.game, path, given)
          : withOption(old, name, option, given),
    };
  });
}

export function ownPaths({ changes }: Entry): string[] {
  return changes.filter((change) => !isOption(change)).map(({ path }) => path);
}

export function caseOf({ held }: Scene, { name }: Entry): Case {
  return held.cases.find(({ rule }) => rule === name) as Case;
}

export function isWrittenAt(blueprint: Blueprint, one: Case, path: string): boolean {
  return !["default", "preset"].includes(originOf(blueprint, one, path).source);
}

/** A field that the part does not use has a control only where the scenario writes it, or it is asked for. */
function inputControls(scene: Scene, blueprint: Blueprint, one: Case): Described[] {
  const { inputs } = one.subject;
  const { game, cases } = scene.held;
  const fields = inputFieldsOf(game);
  const switchedOff = Object.entries(game.switchedOff?.(inputs as never) ?? {});
  const lacking = cases.flatMap((some) => lackingIn(some, scene.held).map(([path]) => path));
  return pathsOf(fields).flatMap(([path, field]): Described | [] => {
    const keys = path.split(".");
    const [value, name] = [valueAt(inputs, keys), one.presets[path]];
    const isOnlyAHeading =
      field.kind === "group" && !field.presets && !field.word && !field.optional && !sweepOf(scene, path);
    if (isOnlyAHeading || !isValues(valueAt(inputs, keys.slice(0, -1)))) return [];
    const isWritten = isWrittenAt(blueprint, one, path);
    const needed = value === undefined && lacking.includes(path);
    const isUnused = isSpare(fields, path) ? !isWritten : !inputs.fight && isForFight(fields, path);
    if (isUnused && !needed) return [];

    const [, reason] = switchedOff.find(([off]) => isWithin(path, off)) ?? [];
    return {
      key: path,
      label: labelOf(game, path),
      field,
      value,
      choice: choiceOf(field, value, name),
      isWritten,
      preset: field.kind === "group" && name ? { name, changed: leavesPreset(field, path, one) } : undefined,
      known: presetValuesAt(fields, keys),
      note: reason && `No effect, because ${reason}.`,
      idle: reason !== undefined,
      needed,
    };
  });
}

/** A preset's name is written with what it should keep of the old choice. `rule` is the one whose own it is. */
function writing(
  { field, preset }: Described,
  path: string,
  rule: string | undefined,
  write: Control["write"],
): Control["write"] {
  return (draft, value) => {
    if (!hasPresets(field) || typeof value !== "string" || value === field.word) return write(draft, value);
    const plain = value === preset?.name ? withoutChanges(draft, field, path, rule) : draft;
    return write(plain, presetChosen(field, value, preset?.name));
  };
}

function changesAt(field: GroupField, path: string, { subject, presets }: Case): Mapping {
  const value = valueAt(subject.inputs, path.split("."));
  return isValues(value) ? changesIn(field, value, path, presets) : {};
}

/** A member with presets of its own, such as a weapon, speaks for itself and is not counted. */
function leavesPreset(field: GroupField, path: string, one: Case): boolean {
  return Object.keys(changesAt(field, path, one)).some((key) => !hasPresets(field.fields[key]));
}

/** Changes beside a preset that the scenario names outlast it by themselves. */
function keptBy(field: GroupField, path: string, { general, common }: Scene): Mapping | undefined {
  const changes = changesAt(field, path, common);
  if (common.presets[path] === undefined) return chosenApart(field, changes);
  return originOf(general, common, path).source === "preset" ? changes : undefined;
}

function sweepOf({ scenario, common }: Scene, path: string): Swept | undefined {
  const values = scenario.sweeps.find((sweep) => sweep.path === path)?.changes.map(({ shown }) => shown);
  return values && { path, values, at: common.at[path] as Shown };
}
