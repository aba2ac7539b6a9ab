/** Changes one value of a draft. */

import { inputFieldsOf, isWithin, namedPath, namesARule } from "../../scenario/overrides/paths.js";
import type { Game } from "../../scene/rule.js";
import { type Field, type GroupField, isValues, pathsOf } from "../../schema/fields.js";
import { matchKey } from "../../schema/keys.js";
import { unprinted } from "../../schema/kinds.js";
import type { Printed } from "../../schema/printed.js";
import { type Draft, type DraftEntry, type Mapping, respelt, withKey } from "./draft.js";
import { chosenApart, hasPresets } from "./shorthand.js";

/** An input in the file's own keys, such as `attacker`. Undefined leaves it out. */
export function withInput(draft: Draft, game: Game, path: string, value: unknown): Draft {
  const [key = "", ...inner] = path.split(".");
  const written = writtenAt(inputFieldsOf(game)[key] as Field, draft[key], inner, value);
  const field = new Map(pathsOf(inputFieldsOf(game))).get(path);
  // Narrower paths outlast a preset, but would turn a word such as `roll` back into a part.
  const isPreset = hasPresets(field) && value !== undefined;
  const set = isPreset ? draft.set : replaced(draft.set, path, undefined);
  return withKey({ ...draft, set }, key, written) as Draft;
}

/** A value in the top-level `set`. Undefined leaves it out, there and in the file's own keys. */
export function withSetting(draft: Draft, game: Game, path: string, value: unknown): Draft {
  if (value === undefined && !namesARule({ path })) return withInput(draft, game, path, value);
  return { ...draft, set: replaced(draft.set, path, value) };
}

/** An input for one rule alone. Undefined gives it the scene's again. */
export function withOwnInput(draft: Draft, name: string, path: string, value: unknown): Draft {
  const set = replaced(draft.set, namedPath(name, path.split(".")), undefined);
  return withEntry({ ...draft, set }, name, (entry) => ({ ...entry, set: replaced(entry.set, path, value) }));
}

export function withOption(draft: Draft, name: string, option: string, value: unknown): Draft {
  const set = withKey(draft.set, namedPath(name, ["with", option]), undefined);
  return withEntry({ ...draft, set }, name, (entry) => ({
    ...entry,
    with: withKey(entry.with, option, value),
  }));
}

export function withEntry(draft: Draft, name: string, change: (entry: DraftEntry) => DraftEntry): Draft {
  return { ...draft, rules: draft.rules.map((entry) => (entry.name === name ? change(entry) : entry)) };
}

/** Taking a part out takes what is under it too. */
function replaced(byPath: Mapping, path: string, value: unknown): Mapping {
  if (value !== undefined) return { ...byPath, [path]: swapped(byPath[path], value) };
  return Object.fromEntries(Object.entries(byPath).filter(([other]) => !isWithin(other, path)));
}

/** A value may be a function of the one that is written there. */
function swapped(written: unknown, value: unknown): unknown {
  return typeof value === "function" ? value(written) : value;
}

/**
 * Another preset keeps the changes written beside the old one. The same one, chosen again, drops them, and so does
 * the first one. What is chosen apart, such as a weapon, always stays.
 */
export function presetChosen(
  field: GroupField,
  name: string,
  current?: string,
): (written: unknown) => unknown {
  return (written) => {
    const { preset: _, ...changes } = speltOut(field, written);
    const kept = current === undefined || current === name ? chosenApart(field, changes) : changes;
    return Object.keys(kept).length > 0 ? { preset: name, ...kept } : name;
  };
}

/** Without the narrower paths that change a group's preset, for all rules or for one. */
export function withoutChanges(draft: Draft, { fields }: GroupField, path: string, name?: string): Draft {
  const inner = Object.keys(fields)
    .filter((key) => !hasPresets(fields[key]))
    .map((key) => `${path}.${key}`);
  if (name !== undefined) return inner.reduce((old, one) => withOwnInput(old, name, one, undefined), draft);
  return { ...draft, set: inner.reduce((set, one) => replaced(set, one, undefined), draft.set) };
}

function writtenAt(
  field: Field,
  written: unknown,
  [key, ...inner]: readonly string[],
  value: unknown,
): unknown {
  if (key === undefined || field.kind !== "group") return swapped(written, value);
  const members = speltOut(field, written);
  const member = field.fields[key] as Field;
  const { raw, beside } = inner.length === 0 ? apart(member, value) : { raw: value };
  const given = writtenAt(member, members[key], inner, raw);
  const isEmptied = value === undefined && isValues(given) && Object.keys(given).length === 0;
  const next = withKey({ ...members, ...beside }, key, isEmptied ? undefined : given);
  return Object.keys(next).join() === "preset" ? next.preset : next;
}

/** What is written for a group at these keys. */
export function givenAt(
  field: Field | undefined,
  written: unknown,
  [key, ...inner]: readonly string[],
): unknown {
  if (key === undefined || field?.kind !== "group") return written;
  return givenAt(field.fields[key], speltOut(field, written)[key], inner);
}

/** A pasted `1d8 slashing` is kept as two values, so that either control can then change its own. */
function apart(field: Field | undefined, raw: unknown): Printed {
  const printed = field && unprinted(field, raw);
  return printed?.beside ? printed : { raw };
}

/** A group as keys and values, also where it was written as a preset's name or as one number for all. */
export function speltOut(field: GroupField, pasted: unknown): Mapping {
  const { fields, presets, oneForAll, word } = field;
  const written = unprinted(field, pasted).raw;
  if (isValues(written)) {
    const members = Object.entries(respelt(written, ["preset"])).map(([typed, value]) => {
      const key = matchKey(typed, fields) ?? typed;
      return { key, ...apart(fields[key], value) };
    });
    return Object.fromEntries([
      ...members.flatMap(({ beside = {} }) => Object.entries(beside)),
      ...members.map(({ key, raw }) => [key, raw]),
    ]);
  }
  if (written === undefined || written === word || (field.switchable && !presets)) return {};
  return oneForAll && !presets
    ? Object.fromEntries(Object.keys(fields).map((key) => [key, written]))
    : { preset: written };
}
