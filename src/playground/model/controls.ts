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
  isForFight,
  isSpare,
  isValues,
  pathsOf,
  type Value,
  valueAt,
} from "../../schema/fields.js";
import { presetValuesAt } from "../../schema/span.js";
import { listed } from "../../words.js";
import { isRaid, memberShown, sideOf } from "./cast/members.js";
import { isOption, type Mapping, withKey } from "./draft.js";
import { type Address, writtenAt } from "./edit.js";
import { lackingIn } from "./gaps.js";
import { changesIn, choiceOf, hasPresets } from "./shorthand.js";
import type { Scene } from "./state.js";

export interface Swept {
  readonly path: string;
  readonly values: readonly Shown[];
  readonly at: Shown;
}

export interface Control extends Address {
  /** Its path as `--set` takes it, with the name of any rule that it is for. */
  readonly key: string;
  readonly label: string;
  /** The value, and the same in words. */
  readonly value: Value;
  readonly choice: string;
  /** The scenario gives the value, and not a preset or a default. */
  readonly isWritten: boolean;
  /** For a group with presets: its members that differ from its preset, or all if it has none. */
  readonly changes?: Mapping;
  /** Values that presets give it, for the span of its slider. */
  readonly known: readonly number[];
  /** Where a sweep decides it, the control chooses among the sweep's values. */
  readonly sweep?: Swept;
  /** The rules that it leaves alone, as they have a value of their own. */
  readonly exempt: readonly string[];
  /** Why it has no effect as things stand. */
  readonly idle?: string;
  /** It has no value, and a rule or the fight waits for one. */
  readonly needed?: boolean;
  /** It is the outermost of the inputs that a rule has for itself alone. */
  readonly isOwn?: boolean;
}

const madeFor = new WeakMap<Scene, Control[]>();

/** Those of the scene, and then each ticked rule's options and own inputs. */
export function allControls(scene: Scene): Control[] {
  return cached(madeFor, scene, () => [
    ...inputControls(scene),
    ...scene.held.entries.flatMap((entry) => ruleControls(scene, entry)),
  ]);
}

/** With no rule, those of the scene: the attacker, the target, the approach, the camp and the fight. */
export function controlsFor(scene: Scene, rule?: string): Control[] {
  return allControls(scene).filter((control) => control.rule === rule);
}

export function controlAt(scene: Scene, key: string): Control | undefined {
  return allControls(scene).find((control) => control.key === key);
}

export function isProminent({ field, sweep, idle }: Control): boolean {
  return !idle && (field.common || ["group", "crowd"].includes(field.kind) || sweep !== undefined);
}

/** Where a change at the control goes no further than one might think, or further. */
export function noteAt(
  { scenario }: Scene,
  { path, rule, owner, idle, exempt }: Control,
): string | undefined {
  const side = sideOf(path);
  if (idle) return `No effect, because ${idle}.`;
  if (exempt.length > 0) return `Not for ${listed(exempt)}.`;
  return side && side !== path && !rule && !owner && scenario.cast[side]?.[1]
    ? `For every ${side}.`
    : undefined;
}

function ruleControls(scene: Scene, entry: Entry): Control[] {
  const own = entry.changes.filter((change) => !isOption(change)).map(({ path }) => path);
  const options = optionsInPlay(entry.rule, caseOf(scene, entry).subject);
  const inputs = (own.length > 0 ? inputControls(scene, entry) : []).flatMap((control) => {
    const around = own.filter((path) => isWithin(control.path, path));
    return around.length > 0 ? { ...control, isOwn: around.every((path) => path === control.path) } : [];
  });
  return [...inputs, ...options.map(([name, field]) => controlOf(scene, `with.${name}`, field, entry))];
}

/** A field that the part does not use has a control only where the scenario writes it, or it is asked for. */
function inputControls(scene: Scene, entry?: Entry): Control[] {
  const { inputs } = (entry ? caseOf(scene, entry) : scene.common).subject;
  const fields = inputFieldsOf(scene.held.game);
  const lacking = scene.held.cases.flatMap((one) => lackingIn(one, scene.held).map(({ path }) => path));
  return pathsOf(fields).flatMap(([path, field]) => {
    if (!isValues(valueAt(inputs, path.split(".").slice(0, -1)))) return [];
    const control = controlOf(scene, path, field, entry);
    const isOnlyAHeading = field.kind === "group" && !field.presets && !field.word && !field.optional;
    if (!control.sweep && (isOnlyAHeading || (!entry && isElsewhere(scene, control)))) return [];
    const needed = control.value === undefined && lacking.includes(path);
    const isUnused = isSpare(fields, path) ? !control.isWritten : !inputs.fight && isForFight(fields, path);
    return isUnused && !needed ? [] : { ...control, needed };
  });
}

/** The raid has its own card, and may have no target but its sentries. In a duel, nobody chooses a foe. */
function isElsewhere({ draft, general, common }: Scene, { path, field }: Control): boolean {
  if (field.kind === "roster" || (!common.subject.roster && /^fight\.(?!rounds)/.test(path))) return true;
  const isOfNobody = sideOf(path) === "target" && !general.inputs.target && !common.presets.target;
  return isRaid(draft) && (isOfNobody || ["camp", "camp.sentries"].includes(path));
}

function controlOf(scene: Scene, path: string, field: Field, entry?: Entry): Control {
  const { held, general, common, scenario, draft } = scene;
  const { game } = held;
  const [blueprint, one] = entry ? [held, caseOf(scene, entry)] : [general, common];
  const { inputs, options } = one.subject;
  const keys = path.split(".");
  const key = entry ? namedPath(entry.name, keys) : path;
  const value = valueAt({ ...inputs, with: options }, keys);
  const owner = entry ? undefined : ownerAt(scene, path);
  const isOverruled = !owner && [path, key].some((some) => isSetOrSwept(scenario, some));
  const address = { game, path, field, rule: entry?.name, owner, preset: one.presets[path], isOverruled };
  const swept = entry ? [key, path].find((some) => isSweptFor(held, one, some)) : path;
  return {
    ...address,
    key,
    label: isOption({ keys }) ? field.label : labelOf(game, path),
    value,
    choice: choiceOf(field, value, address.preset),
    isWritten: owner ? writtenAt(draft, address) !== undefined : isWrittenAt(blueprint, one, path),
    changes: hasPresets(field) && isValues(value) ? changesIn(field, value, path, one.presets) : undefined,
    known: presetValuesAt(inputFieldsOf(game), keys),
    sweep: swept === undefined ? undefined : sweepOf(scene, swept),
    exempt: entry ? [] : held.entries.filter((some) => hasItsOwn(scene, some, path)).map(({ name }) => name),
    idle: Object.entries(game.switchedOff?.(inputs as never) ?? {}).find(([off]) => isWithin(path, off))?.[1],
  };
}

/** In a raid, a side's first control chooses whose figures the others show, as if its cast were swept. */
function sweepOf({ draft, scenario, common }: Scene, path: string): Swept | undefined {
  const values = scenario.sweeps.find((sweep) => sweep.path === path)?.changes.map(({ shown }) => shown);
  if (values) return { path, values, at: common.at[path] as Shown };
  const names = sideOf(path) === path && isRaid(draft) && scenario.cast[path]?.map(({ name }) => name);
  const at = common.presets[path] ?? `The ${path}`;
  return names ? { path, values: [...new Set([...names, at])], at } : undefined;
}

/** The member whose own value is in force at a path. There is none where the scenario gives one value to all. */
function ownerAt(scene: Scene, path: string): string | undefined {
  const side = sideOf(path);
  if (!side || side === path) return undefined;
  const keys = path.split(".");
  const withoutCamp = { ...scene.general, inputs: withKey(scene.general.inputs, "camp", undefined) };
  const around = keys.slice(1).map((_, depth) => keys.slice(0, depth + 2).join("."));
  const isShared = around.some((one) => isWrittenAt(withoutCamp, scene.common, one));
  return isShared ? undefined : memberShown(scene, side);
}

/** Whether the value that a rule gets at this path was given to it alone. */
function hasItsOwn(scene: Scene, entry: Entry, path: string): boolean {
  const origin = originOf(scene.held, caseOf(scene, entry), path);
  return origin.source === "entry" || namesARule({ path: origin.path ?? "" });
}

export function caseOf({ held }: Scene, { name }: Entry): Case {
  return held.cases.find(({ rule }) => rule === name) as Case;
}

function isWrittenAt(blueprint: Blueprint, one: Case, path: string): boolean {
  return !["default", "preset"].includes(originOf(blueprint, one, path).source);
}
