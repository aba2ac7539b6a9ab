import { cached } from "../collections.js";
import { ARTICLE, plainName, spaced } from "../words.js";
import { allPresetsOf, type GroupField, type Presets, type Values } from "./fields.js";
import { readName, type Written } from "./written.js";

interface Index {
  readonly presets: Presets;
  readonly byPlainName: ReadonlyMap<string, string>;
}

/** A cast may have thousands of names, and each is looked up. */
const indexes = new WeakMap<GroupField, Index>();

function indexOf(field: GroupField): Index {
  return cached(indexes, field, () => {
    const names = [...Object.keys(field.presets ?? {}), ...Object.keys(field.borrowedPresets ?? {})];
    const byPlainName = new Map(names.reverse().map((name) => [plainName(name), name]));
    return { presets: allPresetsOf(field), byPlainName };
  });
}

/** The preset that a name means, however it is spelt. */
export function presetNamed(field: GroupField, typed: string): string | undefined {
  const { presets, byPlainName } = indexOf(field);
  return Object.hasOwn(presets, typed.trim()) ? typed.trim() : byPlainName.get(plainName(typed));
}

export function presetOf(field: GroupField, name: string): Presets[string] | undefined {
  return indexOf(field).presets[name];
}

export const presetNames = (field: GroupField): string[] => Object.keys(indexOf(field).presets);

export function readPresetName(field: GroupField, written: Written, what: string): string | undefined {
  const preset = typeof written.raw === "string" ? presetNamed(field, written.raw) : undefined;
  return preset ?? readName(written, presetNames(field), what);
}

/** The values that a preset writes, yet to be checked. */
export function writtenIn(field: GroupField, preset: string): Values {
  const { called: _, ...values } = presetOf(field, preset) ?? {};
  return values;
}

/** "heavy dagger". A cast's names stay as they were typed. */
export function presetLabel(field: GroupField, name: string): string {
  const called = presetOf(field, name)?.called;
  if (called === undefined) return spaced(name);
  return called.includes(name) ? name : called.replace(ARTICLE, "");
}
