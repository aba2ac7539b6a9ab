/** Changes one value of a draft, in the place where it will take effect. */
import { filterKeys } from "../../collections.js";
import { inputFieldsOf, isWithin, namedPath } from "../../scenario/overrides/paths.js";
import type { Game } from "../../scene/rule.js";
import { type Field, type GroupField, isValues } from "../../schema/fields.js";
import { matchKey } from "../../schema/keys.js";
import { unprinted } from "../../schema/kinds.js";
import type { Printed } from "../../schema/printed.js";
import { membersIn, type Side, sideOf, withMemberChanged } from "./cast/members.js";
import { type Draft, type DraftEntry, type Mapping, respelt, withKey } from "./draft.js";
import { chosenApart, hasPresets } from "./shorthand.js";

export interface Address {
  readonly game: Game;
  /** As in `attacker.level` or `with.criticals`. */
  readonly path: string;
  readonly field: Field;
  /** The rule, or the one of the cast, whose own value it is. */
  readonly rule?: string;
  readonly owner?: string;
  /** For a group: the preset that it began as. */
  readonly preset?: string;
  /** A sweep or a setting would win over any value but one in the top-level `set`. */
  readonly isOverruled?: boolean;
}

/** With no value, it takes out what is written. */
export function withWritten(draft: Draft, address: Address, value?: unknown): Draft {
  const { game, path, field, rule, owner, preset, isOverruled } = address;
  if (owner !== undefined) {
    const change = (alone: Draft): Draft => withWritten(alone, { ...address, owner: undefined }, value);
    return withMemberChanged(draft, sideOf(path) as Side, owner, change);
  }
  if (hasPresets(field) && typeof value === "string" && value !== field.word) {
    const plain = value === preset ? withoutChanges(draft, field, address) : draft;
    return withWritten(plain, address, presetChosen(field, value, preset));
  }
  const [key = "", ...inner] = path.split(".");
  if (isOverruled && value !== undefined)
    return { ...draft, set: replaced(draft.set, rule ? namedPath(rule, [key, ...inner]) : path, value) };
  if (rule) return withOwn(draft, rule, path, value);

  // Narrower paths outlast a preset, but would turn a word such as `roll` back into a part.
  const set = hasPresets(field) && value !== undefined ? draft.set : replaced(draft.set, path, undefined);
  return withKey(
    { ...draft, set },
    key,
    changedAt(inputFieldsOf(game)[key] as Field, draft[key], inner, value),
  );
}

/** What a draft writes for an input of the scene, outside its `set` and its `sweep`. */
export function writtenAt(draft: Draft, { game, path, owner }: Address): unknown {
  const [key = "", ...inner] = path.split(".");
  let field = inputFieldsOf(game)[key] as GroupField;
  let written = owner ? membersIn(draft, key as Side).find(({ name }) => name === owner)?.raw : draft[key];
  for (const next of inner)
    [field, written] = [field.fields[next] as GroupField, speltOut(field, written)[next]];
  return written;
}

/** An option or an input for one rule alone. Undefined gives it the scene's again. */
export function withOwn(draft: Draft, name: string, path: string, value?: unknown): Draft {
  const [key = "", ...inner] = path.split(".");
  const changed = (entry: DraftEntry): DraftEntry =>
    key === "with"
      ? { ...entry, with: withKey(entry.with, inner.join("."), value) }
      : { ...entry, set: replaced(entry.set, path, value) };
  const rules = draft.rules.map((entry) => (entry.name === name ? changed(entry) : entry));
  return { ...draft, rules, set: replaced(draft.set, namedPath(name, [key, ...inner]), undefined) };
}

/** Taking a part out takes what is under it too. */
function replaced(byPath: Mapping, path: string, value: unknown): Mapping {
  if (value !== undefined) return { ...byPath, [path]: swapped(byPath[path], value) };
  return filterKeys(byPath, (other) => !isWithin(other, path));
}

/** A value may be a function of the one that is written there. */
function swapped(written: unknown, value: unknown): unknown {
  return typeof value === "function" ? value(written) : value;
}

/**
 * Another preset keeps the changes written beside the old one. The same one, chosen again, drops them, and so does
 * the first one. What is chosen apart, such as a weapon, always stays.
 */
function presetChosen(field: GroupField, name: string, current?: string): (written: unknown) => unknown {
  return (written) => {
    const { preset: _, ...changes } = speltOut(field, written);
    const kept = current === undefined || current === name ? chosenApart(field, changes) : changes;
    return Object.keys(kept).length > 0 ? { preset: name, ...kept } : name;
  };
}

/** Without the narrower paths that change a group's preset, for all rules or for one. */
function withoutChanges(draft: Draft, { fields }: GroupField, { path, rule }: Address): Draft {
  const inner = Object.keys(fields).flatMap((key) => (hasPresets(fields[key]) ? [] : `${path}.${key}`));
  if (rule) return inner.reduce((old, one) => withOwn(old, rule, one), draft);
  return { ...draft, set: inner.reduce((set, one) => replaced(set, one, undefined), draft.set) };
}

function changedAt(field: Field, written: unknown, [key, ...inner]: string[], value: unknown): unknown {
  if (key === undefined || field.kind !== "group") return swapped(written, value);
  const members = speltOut(field, written);
  const member = field.fields[key] as Field;
  const { raw, beside } = inner.length === 0 ? apart(member, value) : { raw: value };
  const given = changedAt(member, members[key], inner, raw);
  const isEmptied = value === undefined && isValues(given) && Object.keys(given).length === 0;
  const next = withKey({ ...members, ...beside }, key, isEmptied ? undefined : given);
  return Object.keys(next).join() === "preset" ? next.preset : next;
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
