/** From what is written to the values that a rule gets, and back to where each came from. */
import { filterKeys } from "../../collections.js";
import type { Rule } from "../../scene/rule.js";
import { type Fields, type GroupField, isValues, type Value, type Values } from "../../schema/fields.js";
import type { Place } from "../../schema/place.js";
import { placeWithin } from "../../schema/written.js";
import { gameUnder } from "../rulebook/declared-fields.js";
import type { Blueprint, Case, Change, Entry, Origin } from "../types.js";
import { filledIn, presetsIn, valueOrDefault, withDefaults } from "./defaults.js";
import { holdsAnyFrom, type Layer, layerAt, layerOf } from "./layers.js";
import { inputFieldsOf } from "./paths.js";
import { type Decided, writtenFor, writtenForMember, writtenForSentry } from "./precedence.js";
import { valuesIn, withPresets } from "./presets.js";

export interface Resolved {
  /** With presets and defaults filled in. */
  readonly value: Value;
  /** The presets that it was made from, by path. */
  readonly presets: Case["presets"];
}

/** `attempts` is the rule of an attempt that this character makes. */
function resolved({ blueprint, entry }: Decided, key: string, written?: Layer, attempts?: Rule): Resolved {
  const field = inputFieldsOf(gameUnder(entry.rule, blueprint.game))[key] as GroupField;
  const given = written && valuesIn(withPresets(field, written));
  const value =
    attempts || isValues(given)
      ? filledIn(field.fields, given as Values, attempts)
      : valueOrDefault(field, given);
  return { value, presets: presetsIn({ [key]: given }) };
}

/** One top-level key of a case, such as `attacker`. */
export function resolveInput(decided: Decided, key: string): Resolved {
  const attempts = key === "attacker" ? decided.entry.rule : undefined;
  return resolved(decided, key, writtenFor(decided, key), attempts);
}

/** The attacker or, by its preset, one who is with it. */
export function resolveMember(decided: Decided, preset: string | undefined, attempts?: Rule): Values {
  const written = preset === undefined ? writtenFor(decided, "attacker") : writtenForMember(decided, preset);
  return resolved(decided, "attacker", written, attempts).value as Values;
}

/** Each sentry as a whole target. */
export function resolveSentries(decided: Decided, sentries: readonly Values[]): Values[] {
  const target = writtenFor(decided, "target");
  return sentries.map((own) => resolved(decided, "target", writtenForSentry(target, own)).value as Values);
}

/** One of the camp who is no sentry. No path reaches it. */
export function resolveOther(decided: Decided, preset: string): Values {
  return resolved(decided, "target", layerOf({ preset }, { source: "file" })).value as Values;
}

export function resolveOptions(decided: Decided): Values {
  const written = writtenFor(decided, "with");
  const fields = decided.entry.rule.options;
  const options = written && withPresets({ kind: "group", label: "Options", fields }, written);
  const values = withDefaults(fields, options && (valuesIn(options) as Values));
  return resolveInput(decided, "fight").value ? values : withoutFightOptions(fields, values);
}

export function withoutFightOptions<T>(fields: Fields, options: Record<string, T>): Record<string, T> {
  return filterKeys(options, (name) => !fields[name]?.forFight);
}

export function entryNamed({ entries }: Pick<Blueprint, "entries">, name: string): Entry {
  return entries.find((entry) => entry.name === name) as Entry;
}

type Inquiry = Pick<Case, "rule" | "changes">;

/**
 * Where a case's value at a path such as `target.protection` or `with.criticals` came from. For a part, it is
 * where its preset was chosen. In a camp, `sentry` counts from 0.
 */
export function originOf(blueprint: Blueprint, one: Inquiry, path: string, sentry = 0): Origin {
  const [key = "", ...inner] = path.split(".");
  const layers = layersOf(blueprint, one, key);
  const written = layers[sentry] ?? layers[0];
  const layer = written && withPresets(inputFieldsOf(blueprint.game)[key], written);
  // A word such as `roll` stands for all that could be under it.
  const found = layer?.members ? layerAt(layer, inner) : layer;
  return found?.origin ?? { source: "default" };
}

/** Where a case's value at a path was written. */
export function placeOfValue(blueprint: Blueprint, one: Inquiry, path: string): Place {
  return originOf(blueprint, one, path).place ?? placeWithin(blueprint.root, path);
}

/** The change that wrote out, in place of all that was there, the nearest part around this path. */
export function replacerOf(blueprint: Blueprint, one: Inquiry, path: string): Origin | undefined {
  const [key = "", ...inner] = path.split(".");
  const [written] = layersOf(blueprint, one, key);
  const around = inner.map((_, depth) => layerAt(written, inner.slice(0, depth)));
  const { origin } = around.findLast((layer) => layer?.isWhole) ?? {};
  return origin?.place && origin;
}

/** Whether any of a change is left in what the case's rule gets. */
export function isApplied(blueprint: Blueprint, one: Inquiry, change: Change): boolean {
  // The others of a party get it, even where the attacker has its own.
  if (change.isForParty && layersOf(blueprint, one, "party")[0]) return true;
  return layersOf(blueprint, one, change.keys[0] ?? "").some((layer) => holdsAnyFrom(layer, change));
}

/** Whether a case's value of a swept path is one that its rule gets. */
export function isSweptFor(blueprint: Blueprint, one: Inquiry, path: string): boolean {
  const swept = one.changes.find((change) => change.path === path);
  return swept !== undefined && isApplied(blueprint, one, swept);
}

/** One layer, or one for each sentry where a camp lists them. */
function layersOf(blueprint: Blueprint, { rule, changes }: Inquiry, key: string): (Layer | undefined)[] {
  const decided = { blueprint, entry: entryNamed(blueprint, rule), changes };
  const written = writtenFor(decided, key);
  const sentries = key === "target" ? listedSentries(blueprint, { rule, changes }) : undefined;
  return sentries?.map((own) => writtenForSentry(written, own)) ?? [written];
}

/** What is written of each sentry, where a camp lists them. */
export function listedSentries(blueprint: Blueprint, { rule, changes }: Inquiry): Values[] | undefined {
  const camp = writtenFor({ blueprint, entry: entryNamed(blueprint, rule), changes }, "camp");
  const sentries = layerAt(camp, ["sentries"])?.value;
  return Array.isArray(sentries) ? sentries.filter(isValues) : undefined;
}
