/** What the regression gate remembers of a run. */

import { groupBy, mapValues } from "../../collections.js";
import type { Case, Point, Scenario, Shown } from "../../scenario/types.js";
import type { Camp } from "../../scene/camp.js";
import { isValues, type Value, type Values } from "../../schema/fields.js";
import { type GuardedValues, guardedValues, type SampleSize, sampleSizeOf } from "../margin.js";
import { pointKey } from "../points.js";
import { unlikeAmong } from "../raids.js";
import type { Result } from "../results.js";
import { ownTextOf } from "./rule-edits.js";

/**
 * Each entry says which release wrote it, so that a later one can tell its own additions and corrections from the
 * user's changes. Raise it in each release that has either.
 */
export const RELEASE = "0.3.0";

/** Inputs and options by path, such as `target.lifePoints` and `with.criticals`. */
export type Settings = Readonly<Record<string, Shown>>;

export type GuardedFigures = GuardedValues & { readonly sampled?: SampleSize };
export type Outcome = GuardedFigures | { readonly notApplicable: string };

export type BaselineCase = {
  readonly at: Point;
  /** What differs from point to point, beyond `at` itself. */
  readonly settings?: Settings;
} & Outcome;

export interface BaselineRule {
  readonly file: string;
  readonly rule: string;
  /** 0.1.0 wrote none. */
  readonly release?: string;
  /** The working lines of a rule that the user wrote as text. */
  readonly text?: readonly string[];
  /** What all of its cases have in common. */
  readonly settings: Settings;
  readonly cases: readonly BaselineCase[];
}

/** A case is known by its file, its rule's name and its sweep point. */
export type Baseline = readonly BaselineRule[];

/** A case with all that its entry says of it. */
export type FlatCase = BaselineCase & Required<Pick<BaselineRule, "rule" | "release" | "settings">>;

export function caseKey({ rule, at }: Pick<FlatCase, "rule" | "at">): string {
  return JSON.stringify(rule) + pointKey(at);
}

export function flatCase({ rule, release = "0.1.0", settings }: BaselineRule, one: BaselineCase): FlatCase {
  return { ...one, rule, release, settings: one.settings ? { ...settings, ...one.settings } : settings };
}

export function isOlder({ release }: FlatCase, than: string): boolean {
  return release !== RELEASE && release.localeCompare(than, "en", { numeric: true }) < 0;
}

/** For a path such as `camp.sentries.2.size`: the sentry, counted from 0, and the same field of the target. */
export function sentryIn(path: string): { sentry: number; targetPath: string } | undefined {
  const [, number, field] = /^camp\.sentries\.(\d+)\.(.+)/.exec(path) ?? [];
  return field === undefined ? undefined : { sentry: Number(number) - 1, targetPath: `target.${field}` };
}

/** Whether it is who is with the attacker or among the camp's others, or one of their fields, or the plan. */
export function isOfTheRaid(path: string): boolean {
  return /^(party|camp\.others|camp\.plan)(\.|$)/.test(path);
}

/** `guarded` are the figures of the scenario's cases, in their order. */
export function baselineOf(file: string, scenario: Scenario, guarded: readonly BaselineCase[]): Baseline {
  return scenario.entries.map(({ name, rule }) => {
    const isOwn = (_: unknown, place: number): boolean => scenario.cases[place]?.rule === name;
    const own = scenario.cases.filter(isOwn);
    const common = commonSettingsOf(own);
    const cases = guarded.filter(isOwn).map((one, place) => {
      const all = [...settingsOf(own[place] as Case)];
      const rest = all.filter(([path, value]) => !common.has(path) && one.at[path] !== value);
      return rest.length > 0 ? { ...one, settings: Object.fromEntries(rest) } : one;
    });
    const text = ownTextOf(rule);
    return {
      file,
      rule: name,
      release: RELEASE,
      ...(text && { text }),
      settings: Object.fromEntries(common),
      cases,
    };
  });
}

export function outcomeOf(result: Result): Outcome {
  if (!result.applicable) return { notApplicable: result.reason };
  const [values, sampled] = [guardedValues(result), sampleSizeOf(result)];
  // Ten digits read well in a diff, and leave out the last bits, which may differ between machines.
  const rounded = mapValues(values, (value) => Number(value.toPrecision(10))) as GuardedValues;
  return sampled ? { ...rounded, sampled } : rounded;
}

/** It looks at one case's settings at a time: those of a large grid would not fit in memory together. */
function commonSettingsOf(cases: readonly Case[]): Map<string, Shown> {
  const common = settingsOf(cases[0] as Case);
  for (const one of cases) {
    const own = settingsOf(one);
    for (const [path, value] of common) if (own.get(path) !== value) common.delete(path);
  }
  return common;
}

function settingsOf({ subject: { system, rule, inputs, options, roster } }: Case): Map<string, Shown> {
  const { camp, party, ...setup } = inputs;
  const settings = flattened({ system, rule, ...setup, with: options });
  const addCharacters = (path: string, characters: Value, names: readonly string[] = []): void => {
    if (!Array.isArray(characters)) return;
    const kinds = [...groupBy(names, (name) => roster?.kinds[name])];
    settings.set(
      path,
      kinds.map(([kind, alike]) => (alike.length > 1 ? `${kind} × ${alike.length}` : kind)).join(", "),
    );
    for (const [name, one] of unlikeAmong(characters, names, roster))
      flattened(one, `${path}.${name}.`, settings);
  };
  addCharacters("party", party, roster?.party.slice(1));
  if (!isValues(camp)) return settings;

  const { others, plan = [], ...timing } = camp as Camp;
  addCharacters("camp.others", others, roster?.others);
  for (const [index, { by, rule, together, past }] of plan.entries())
    flattened({ by, rule, together, past }, `camp.plan.${index + 1}.`, settings);
  const sentries = camp.sentries as readonly Values[];
  flattened({ ...timing, sentries: sentries.length }, "camp.", settings);
  // Of each sentry, only what sets it apart from the target.
  for (const [index, sentry] of sentries.entries()) {
    for (const [path, value] of flattened(sentry))
      if (settings.get(`target.${path}`) !== value) settings.set(`camp.sentries.${index + 1}.${path}`, value);
  }
  return settings;
}

function flattened(values: Values, prefix = "", into = new Map<string, Shown>()): Map<string, Shown> {
  for (const key of Object.keys(values)) {
    const value = values[key];
    if (isValues(value)) flattened(value, `${prefix}${key}.`, into);
    else if (value !== undefined) into.set(prefix + key, typeof value === "object" ? value.join("/") : value);
  }
  return into;
}
