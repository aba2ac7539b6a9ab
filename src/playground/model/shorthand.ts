/** From the values that a rule gets back to a short way of writing them. */

import { filterKeys } from "../../collections.js";
import { presetsIn, valueOrDefault, withDefaults } from "../../scenario/overrides/defaults.js";
import { presetValues } from "../../scenario/overrides/presets.js";
import type { Case } from "../../scenario/types.js";
import {
  type Field,
  type GroupField,
  isValues,
  type Value,
  type Values,
  valueAt,
} from "../../schema/fields.js";
import { presetLabel } from "../../schema/preset-names.js";
import { isSame, type Mapping } from "./draft.js";

type Presets = Case["presets"];

/** A group is its preset with the changes beside it or, with no preset, all its members. */
export function writtenAs(field: Field, value: Value, path: string, presets: Presets): unknown {
  if (field.kind !== "group" || !isValues(value)) return value;
  const preset = presets[path];
  const changes = changesIn(field, value, path, presets);
  if (preset === undefined) return changes;
  return Object.keys(changes).length > 0 ? { preset, ...changes } : preset;
}

/** The members that differ from the group's preset, or all that have a value if it has none. */
export function changesIn(field: GroupField, value: Values, path: string, presets: Presets): Mapping {
  const preset = presets[path];
  const given = preset === undefined ? undefined : presetValues(field, preset);
  const pure = given ? withDefaults(field.fields, given) : {};
  const purePresets = presetsIn(given ?? {}, `${path}.`);
  const changed = Object.entries(field.fields).filter(([key, member]) => {
    const inner = `${path}.${key}`;
    // Written out, what is assumed would hold under every rule.
    if (member.assumed && given?.[key] === undefined && value[key] === member.assumed(value)) return false;
    // Hit points that have followed a changed level are no change of their own, and must go on following it.
    const unchanged =
      given?.[key] === undefined && (given || member.spare || member.workOut)
        ? valueOrDefault(member, member.workOut?.({ ...value, preset }))
        : valueAt(pure, [key]);
    return !isSame(value[key], unchanged) || presets[inner] !== purePresets[inner];
  });
  return Object.fromEntries(
    changed
      .filter(([key]) => value[key] !== undefined)
      .map(([key, member]) => [key, writtenAs(member, value[key], `${path}.${key}`, presets)]),
  );
}

/** Of these members, those that are chosen apart from their group, as a weapon is from its attacker. */
export function chosenApart({ fields }: GroupField, members: Mapping): Mapping {
  return filterKeys(members, (key) => hasPresets(fields[key]));
}

export function hasPresets(
  field: Field | undefined,
): field is GroupField & Required<Pick<GroupField, "presets">> {
  return field?.kind === "group" && field.presets !== undefined;
}

/** A value as a box shows it. A list of like things, such as sentries, goes by its count. */
export function textOf(value: Value, absent = "none"): string {
  if (Array.isArray(value)) return value.some(isValues) ? String(value.length) : value.join("/");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? absent);
}

/** A value as its control names it. A group goes by its preset, its word, or whether it is there. */
export function choiceOf(field: Field, value: Value, preset?: string): string {
  if (field.kind !== "group") return textOf(value, field.optional ? "auto" : "none");
  if (!isValues(value)) return textOf(value, "off");
  if (field.presets) return preset === undefined ? "your own" : presetLabel(field, preset);
  return field.word === undefined ? "on" : "fixed";
}
