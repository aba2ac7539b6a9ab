/** Searches a grid of settings for those that meet a scenario's goals. Every one is tried: rates move in steps, and not always one way. */
import { sumSimple } from "simple-statistics";
import { InputError } from "../faults.js";
import { casesOf } from "../scenario/cases.js";
import { liesUnder } from "../scenario/overrides/paths.js";
import { asOneSet } from "../scenario/overrides/precedence.js";
import { isApplied } from "../scenario/overrides/resolve.js";
import { checkCaseCount, gridOf, pointCount } from "../scenario/read/sweeps.js";
import { nameOf } from "../scenario/subject.js";
import type { Case, Change, Point, Scenario, Shown, Sweep } from "../scenario/types.js";
import { type Field, valueAt } from "../schema/fields.js";
import { withoutNoise } from "./difference.js";
import { concerns, distanceFromMet, type Judgement, judge } from "./judge.js";
import type { Simulation } from "./results.js";
import { type SideEffect, sideEffectsOf } from "./side-effects.js";
import { stepsBetween } from "./things.js";
import { forCriteria, runTrials } from "./trials.js";

export interface Setting {
  readonly at: Point;
  /** What makes the cases that its goals were judged on. */
  readonly changes: readonly Change[];
  /** The part of `at` that differs from today, and by how many steps along the values given. */
  readonly changed: Point;
  readonly steps: number;
  /** Where the paths have prices: what its steps up cost, less what its steps down give back. */
  readonly cost?: number;
  /** All that the scenario's `set` must hold to give these figures. */
  readonly set: Point;
  readonly goals: readonly Judgement[];
  readonly sideEffect?: SideEffect;
}

export interface Tuning {
  readonly scenario: Scenario;
  readonly tried: number;
  /** How many meet every goal. */
  readonly meeting: number;
  /** Those, but for any that only adds changes to another: the cheapest first, then fewest values changed, then fewest steps. */
  readonly settings: readonly Setting[];
  /** Those that miss no goal by more than a sample's margin, and meet some by no more. */
  readonly tooClose: readonly Setting[];
  /** Where there is neither kind, the one that misses by least. */
  readonly nearest?: Setting;
  /** Then a setting may have a side effect that is too small to be shown. */
  readonly hasSampledSideEffects: boolean;
  /** For each goal, whether any setting may meet it, whatever that does to the others. */
  readonly reachable: readonly boolean[];
}

/** A path's values to try, and the price of one step up. */
export interface Varied extends Sweep {
  readonly field: Field;
  readonly price?: number;
}

export async function tuneScenario(
  scenario: Scenario,
  varied: readonly Varied[],
  simulation: Simulation,
): Promise<Tuning> {
  const needed = (one: Case): boolean => scenario.goals.some((goal) => concerns(goal, scenario, one));
  const perSetting = scenario.cases.filter(needed).length;
  checkCaseCount(pointCount(varied) * Math.max(1, perSetting), "settings × goals' points");

  const values = new Map(varied.flatMap((sweep) => valuesOf(scenario, sweep)));
  const trialOf = (changes: readonly Change[]) => ({
    changes,
    cases: casesOf(scenario, changes).filter(needed),
  });
  const all: Setting[] = [];
  const trying = forCriteria(simulation, scenario.goals);
  for await (const [{ changes }, results] of runTrials(scenario, gridOf(varied), trialOf, trying)) {
    const goals = scenario.goals.map((goal) => judge(goal, scenario, results));
    all.push({ ...settingOf(scenario, changes, values), goals });
  }
  const countOf = ({ changed }: Setting): number => Object.keys(changed).length;
  all.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0) || countOf(a) - countOf(b) || a.steps - b.steps);

  const possible = all.filter(({ goals }) => goals.every(({ met }) => met));
  const meeting = possible.filter((setting) => !isUnsure(setting));
  const settings = withoutRepeats(meeting);
  const tooClose = withoutRepeats([...settings, ...possible.filter(isUnsure)]).slice(settings.length);
  const nearest =
    possible.length > 0 ? [] : [all.reduce((best, other) => (miss(other) < miss(best) ? other : best))];

  const shown = [...settings, ...tooClose, ...nearest];
  const { effects, areSampled } = await sideEffectsOf(scenario, shown, (one) => !needed(one), simulation);
  const whole = (one: Setting): Setting => ({ ...one, sideEffect: effects.get(one) });
  return {
    scenario,
    tried: all.length,
    meeting: meeting.length,
    settings: settings.map(whole),
    tooClose: tooClose.map(whole),
    nearest: nearest.map(whole)[0],
    hasSampledSideEffects: areSampled,
    reachable: scenario.goals.map((_, goal) => all.some(({ goals }) => goals[goal]?.met)),
  };
}

/** One of the values to try, beside today's. */
interface Tried {
  /** As it was typed. */
  readonly path: string;
  /** Along the values given. 0 is no change at all. */
  readonly steps: number;
  readonly cost?: number;
}

function settingOf(
  scenario: Scenario,
  changes: readonly Change[],
  values: ReadonlyMap<Change, Tried>,
): Omit<Setting, "goals"> {
  const tried = changes.map((change) => values.get(change) as Tried);
  const asTyped = (some: readonly Change[]): Point =>
    Object.fromEntries(some.map((change) => [values.get(change)?.path, change.shown]));
  const changed = changes.filter((change) => values.get(change)?.steps !== 0);
  // A value that stays as it is must still be said, where another change could move it.
  const said = changes.filter((change) => changed.some((other) => overlap(change, other)));
  return {
    at: asTyped(changes),
    changes,
    changed: asTyped(changed),
    set: asOneSet([...scenario.settings, ...said]),
    steps: sumSimple(tried.map(({ steps }) => steps)),
    ...(tried[0]?.cost !== undefined && { cost: withoutNoise(sumSimple(tried.map(({ cost = 0 }) => cost))) }),
  };
}

function overlap(one: Change, other: Change): boolean {
  return liesUnder(one.keys, other.keys) || liesUnder(other.keys, one.keys);
}

function valuesOf(scenario: Scenario, { path, changes, field, price }: Varied): [Change, Tried][] {
  const [first] = changes as [Change];
  const today = scenario.cases.map(({ subject }) => nameOf(subject));
  const isToday = (cases: readonly Case[]): boolean =>
    cases.every(({ subject }, index) => nameOf(subject) === today[index]);
  const home = changes.findIndex((change) => isToday(casesOf(scenario, [change])));
  const reached = casesOf(scenario, [first]).findIndex((one) =>
    isApplied(scenario, one, one.changes.at(-1) as Change),
  );
  const { inputs, options } = scenario.cases[reached]?.subject ?? {};
  const number = changes[home]?.shown ?? valueAt({ ...inputs, with: options }, first.keys);
  const restated = { ...first, values: new Map([...first.values.keys()].map((entry) => [entry, number])) };
  if (price && typeof number === "number" && !isToday(casesOf(scenario, [restated])))
    throw new InputError({
      cause: `The steps of ${path} cannot be priced, because it has several values today.`,
      remedy: `Give it one with --set ${path}=${number}, or price it at 0.`,
    });

  const stepsTo = ({ shown }: Change, index: number): [along: number, up: number | undefined] => {
    if (index === home) return [0, 0];
    if (typeof shown !== "number" || typeof number !== "number")
      return home < 0 ? [1, undefined] : [Math.abs(index - home), index - home];
    const isBetween = (other: Change): boolean =>
      ((other.shown as number) - number) * (shown - (other.shown as number)) > 0;
    return [1 + changes.filter(isBetween).length, stepsBetween(field, number, shown)];
  };
  return changes.map((change, index) => {
    const [steps, up] = stepsTo(change, index);
    if (price === undefined) return [change, { path, steps }];
    if (up !== undefined) return [change, { path, steps, cost: price * up }];
    throw new InputError({
      cause: `The steps of ${path} cannot be priced, because its values do not include today's.`,
      remedy: "List today's value among them, from the cheapest to the dearest.",
    });
  });
}

function isUnsure({ goals }: Setting): boolean {
  return goals.some(({ isTooClose }) => isTooClose);
}

/** One that adds changes to an earlier one has nothing to offer, unless that one may yet miss a goal. */
function withoutRepeats(settings: readonly Setting[]): Setting[] {
  const kept = new Set<string>();
  return settings.filter((setting) => {
    const parts: [string, Shown][][] = [[]];
    for (const change of Object.entries(setting.changed))
      parts.push(...parts.map((part) => [...part, change]));
    const keys = parts.map((part) => JSON.stringify(part));
    if (keys.some((key) => kept.has(key))) return false;
    if (!isUnsure(setting)) kept.add(keys.at(-1) as string);
    return true;
  });
}

/** How far a setting is from its goals, in all. */
function miss({ goals }: Setting): number {
  return goals.reduce((total, goal) => total + distanceFromMet(goal), 0);
}
