/** The cases along one field, with everything else as the controls have it. */
import { baseRuleWords, ruleLabel } from "../../present/words/names.js";
import { casesOf } from "../../scenario/cases.js";
import { readChange } from "../../scenario/overrides/changes.js";
import { findPath, type Path } from "../../scenario/overrides/paths.js";
import { originOf } from "../../scenario/overrides/resolve.js";
import type { Case, Change, Scenario, Shown } from "../../scenario/types.js";
import type { Value } from "../../schema/fields.js";
import { valuesAlong } from "../../schema/kinds.js";
import { Place } from "../../schema/place.js";
import { choosesAMember, isRaid } from "./cast/members.js";
import { allControls, type Control } from "./controls.js";
import type { Mapping } from "./draft.js";
import { choiceOf, chosenApart, hasPresets, textOf } from "./shorthand.js";
import { type Scene, withCases } from "./state.js";

export interface Curve {
  /** As if it had this one sweep. */
  readonly scenario: Scenario;
  /** The point that the scores are for. On an axis of names, its name says so. */
  readonly now: Shown;
}

/** With no more numbers than this, a sweep is drawn as rows of dots. */
const TOO_FEW_FOR_A_LINE = 3;
const MOST_NUMBERS_AS_ROWS = 10;

export interface Axis extends Control {
  readonly heading: string;
  /** Its name in a title. */
  readonly called: string;
}

export function axesOf(scene: Scene): Axis[] {
  const axes = allControls(scene).filter((control) => canBeAxis(control, scene));
  return axes.map((control) => {
    const { label, field, sweep } = control;
    const entry = scene.held.entries.find(({ name }) => name === control.rule);
    if (!entry) return { ...control, heading: "The scene", called: label };
    // A question is quoted, and the rule is named unless the sweep is for all of them.
    const words = field.reading ? `the answer to "${label}"` : label;
    const rule = entry.name === entry.rule.name ? baseRuleWords(entry.rule) : entry.name;
    const called = sweep?.path.startsWith("with.") ? words : `${words} (${rule})`;
    return { ...control, heading: ruleLabel(scene.held, entry.name), called };
  });
}

/** A cast has its own card. In a raid, no path reaches just the one who is on the sliders. */
function canBeAxis(control: Control, scene: Scene): boolean {
  const { key, path, rule, idle, sweep, owner } = control;
  if (rule && !path.startsWith("with.")) return false;
  if (idle || choosesAMember(key, scene) || (isRaid(scene.draft) && owner && !sweep)) return false;
  return sweep !== undefined || valuesOf(control).length > 1;
}

/** The longest sweep; else the first of the numbers that most designers change. */
export function usualAxis(axes: readonly Axis[]): Axis | undefined {
  const length = ({ sweep }: Control): number => sweep?.values.length ?? 0;
  const [longest] = axes.filter(length).sort((a, b) => length(b) - length(a));
  return longest ?? axes.find(({ field }) => field.kind === "number" && field.common) ?? axes[0];
}

/** It has the scores' own cases among its points, whether or not the axis would have come to them. */
export function curveAlong(axis: Control, scene: Scene): Curve {
  const { scenario } = scene;
  const path = axis.sweep?.path ?? axis.key;
  const changes =
    scenario.sweeps.find((one) => axis.sweep && one.path === path)?.changes ?? changesAlong(axis, scene);
  const own = ownValueOf(axis);
  const values = [...new Set([...changes.map(({ shown }) => shown), own])];
  const isLine = values.length > TOO_FEW_FOR_A_LINE && values.every((value) => typeof value === "number");
  const now = isLine ? own : `${textOf(own)} (now)`;

  const cases = (isLine ? values.sort((a, b) => a - b) : values).flatMap((value) => {
    const change = value === own ? undefined : changes.find(({ shown }) => shown === value);
    const at = { [path]: change ? value : now };
    return (change ? casesAt(change, axis, scene) : scene.held.cases).map((one) => ({ ...one, at }));
  });
  const sweeps = [{ path, changes, place: new Place([], path) }];
  return { scenario: withCases({ ...scenario, sweeps }, cases), now };
}

function casesAt(change: Change, { sweep, exempt }: Control, { held }: Scene): Case[] {
  // As its control does, the curve leaves alone a rule that has its own value, even if it is the only rule.
  if (!sweep)
    return casesOf(held, [change]).map((one, index) =>
      exempt.includes(one.rule) ? (held.cases[index] as Case) : one,
    );
  const sweeps = held.sweeps.map((one) => (one.path === sweep.path ? { ...one, changes: [change] } : one));
  return casesOf({ ...held, sweeps });
}

function ownValueOf({ field, value, preset, sweep }: Control): Shown {
  if (sweep) return sweep.at;
  if (preset) return preset;
  if (field.kind === "crowd" && Array.isArray(value)) return value.length;
  return typeof value === "object" || value === undefined ? choiceOf(field, value) : value;
}

function changesAlong(axis: Control, scene: Scene): Change[] {
  const path = findPath(axis.key, scene.scenario) as Path;
  const kept = keptBy(axis, scene);
  // A value that the field refuses, such as dice that can deal no hit points, is left out.
  return valuesOf(axis).flatMap((value) => {
    const place = new Place([], axis.key);
    const raw = kept ? { ...kept, preset: value } : value;
    const change = readChange(path, { raw, place }, "flag");
    if (place.problems.length > 0) return [];
    return [kept ? { ...change, shown: String(value) } : change];
  });
}

/** The members that another preset would undo. Changes beside a preset that the scenario names outlast it. */
function keptBy(
  { path, field, preset, changes = {} }: Control,
  { general, common }: Scene,
): Mapping | undefined {
  if (!hasPresets(field)) return undefined;
  if (preset === undefined) return chosenApart(field, changes);
  return originOf(general, common, path).source === "preset" ? changes : undefined;
}

function valuesOf({ field, value, known }: Control): readonly Value[] {
  const values = valuesAlong(field, value, known);
  // A number that is left out has no place on a line, and so stands in a row beside a few others.
  const stride =
    field.kind === "number" && value === undefined ? Math.ceil(values.length / MOST_NUMBERS_AS_ROWS) : 1;
  return values.filter((_, index) => index % stride === 0);
}
