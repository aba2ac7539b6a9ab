/** Who can take down whom: a scenario's rates as a grid of attackers by targets, for each rule. */
import { filterKeys } from "../collections.js";
import { highestOf, isPlain, lowestOf, parseDice } from "../dice/notation/notation.js";
import type { Member } from "../scenario/cast/member.js";
import { pointCount } from "../scenario/read/sweeps.js";
import type { Case, Point, Scenario, Sweep } from "../scenario/types.js";
import { hasCamp } from "../scene/camp.js";
import { clearlyDiffer, difference, isBeyondChance } from "./difference.js";
import { type Estimate, isSampled } from "./interval.js";
import { type FigureName, figureIn, TAKEDOWN } from "./named-figure.js";
import { pointKey } from "./points.js";
import type { Result, Study } from "./results.js";

export interface Opponent {
  /** The swept values that are the target's. */
  readonly at: Point;
  /** On average, where they are rolled. Absent where they are not known. */
  readonly hitPoints?: number;
  readonly rating?: Member["rating"];
}

/** One target under one rule. */
export interface Line {
  readonly target: Opponent;
  /** For each attacker. There is none where the rule does not apply, or no attempt counts. */
  readonly rates: readonly (Estimate | undefined)[];
}

export interface Grid {
  readonly rule: string;
  /** For each target. */
  readonly lines: readonly Line[];
}

export interface Matchups {
  readonly figure: FigureName;
  /** All other swept values, such as a weapon or a level, go with the attacker. */
  readonly attackers: readonly Point[];
  readonly targets: readonly Opponent[];
  readonly grids: readonly Grid[];
}

/** Whether it sweeps a cast's own names, or sets attackers against targets. */
export function hasMatchups({ sweeps, cast }: Scenario): boolean {
  const sides = sweeps.filter(
    ({ path, changes }) => ["attacker", "target"].includes(path) && changes.length > 1,
  );
  return sides.length === 2 || sides.some(({ path }) => cast[path] !== undefined);
}

/** Attackers and targets are in the order of their sweeps. */
export function matchupsIn({ scenario, results }: Study, figure: FigureName = TAKEDOWN): Matchups {
  const isTargets = new Map(scenario.sweeps.map((sweep) => [sweep.path, changesTheTarget(sweep)]));
  const sideOf = (at: Point, wanted: boolean): Point =>
    filterKeys(at, (path) => isTargets.get(path) === wanted);
  const ratings = new Map(scenario.cast.target?.map(({ name, rating }) => [name, rating]));

  const attackers = new Map<string, Point>();
  const targets = new Map<string, Opponent>();
  const rates = new Map<string, Estimate | undefined>();
  const keyOf = (...parts: string[]): string => JSON.stringify(parts);
  for (const [place, result] of results.entries()) {
    const [attacker, target] = [sideOf(result.at, false), sideOf(result.at, true)];
    const [attackerKey, targetKey] = [pointKey(attacker), pointKey(target)];
    attackers.set(attackerKey, attacker);
    rates.set(keyOf(result.rule, targetKey, attackerKey), figureIn(result, figure));
    if (targets.has(targetKey)) continue;
    const rating = ratings.get((scenario.cases[place] as Case).presets.target ?? "");
    targets.set(targetKey, { at: target, hitPoints: meanHitPoints(scenario, result), rating });
  }

  const grids = scenario.entries.map(({ name: rule }) => ({
    rule,
    lines: [...targets].map(([targetKey, target]) => ({
      target,
      rates: [...attackers.keys()].map((attackerKey) => rates.get(keyOf(rule, targetKey, attackerKey))),
    })),
  }));
  return { figure, attackers: [...attackers.values()], targets: [...targets.values()], grids };
}

function changesTheTarget({ changes }: Sweep): boolean {
  return ["target", "camp"].includes(changes[0]?.keys[0] ?? "");
}

function meanHitPoints({ game }: Scenario, result: Result): number | undefined {
  const written = !hasCamp(result) ? game.hitPoints?.of(result.inputs as never) : undefined;
  const dice = written === undefined ? undefined : parseDice(written);
  return dice && isPlain(dice) ? Math.max(1, (lowestOf(dice) + highestOf(dice)) / 2) : undefined;
}

/** A grid with more would not be read. */
const MOST_TARGETS = 40;
const MOST_EACH_WAY = 12;

/** Whether a scenario's matchups need a summary in place of their grids. */
export function hasTooManyMatchups(scenario: Scenario): boolean {
  const targets = pointCount(scenario.sweeps.filter(changesTheTarget));
  const attackers = pointCount(scenario.sweeps) / targets;
  return hasMatchups(scenario) && (targets > MOST_TARGETS || Math.min(attackers, targets) > MOST_EACH_WAY);
}

/** How many targets one attacker takes down how often. The four counts add up to all of them. */
export interface Reach {
  readonly atLeastHalf: number;
  readonly lessOften: number;
  readonly never: number;
  readonly noRate: number;
}

/** A solved half may come out a hair short. */
const ROUNDING = 1e-12;

export function isAtLeastHalf({ p }: Estimate): boolean {
  return p >= 0.5 - ROUNDING;
}

/** `attacker` is a place in `attackers`. */
export function reachOf({ lines }: Grid, attacker: number): Reach {
  const rates = lines.flatMap((line) => line.rates[attacker] ?? []);
  const atLeastHalf = rates.filter(isAtLeastHalf).length;
  const never = rates.filter(({ p }) => p === 0).length;
  return {
    atLeastHalf,
    lessOften: rates.length - atLeastHalf - never,
    never,
    noRate: lines.length - rates.length,
  };
}

/**
 * The target on which the choice of attacker matters most, if it does by a point. `best` and `worst` are places.
 * A sample must set that target apart from all others.
 */
export function widestGap({ lines }: Grid): { line: Line; best: number; worst: number } | undefined {
  const gaps = lines.flatMap((line) => {
    const ranked = line.rates
      .flatMap((rate, place) => (rate ? { place, rate } : []))
      .sort((a, b) => a.rate.p - b.rate.p);
    const [worst, best] = [ranked[0], ranked.at(-1)];
    return best && worst
      ? { line, best: best.place, worst: worst.place, size: difference(best.rate, worst.rate) }
      : [];
  });
  const [widest, ...others] = gaps.sort((a, b) => b.size.p - a.size.p);
  if (!widest || widest.size.low < 0.01 || !isBeyondChance(widest.size)) return undefined;
  const isExact = gaps.every(({ size }) => !isSampled(size));
  return isExact || others.every(({ size }) => clearlyDiffer(size, widest.size)) ? widest : undefined;
}

/** Below this for every attacker, a target is out of reach: to rank such chances would tell nobody anything. */
export const REAL_CHANCE = 0.01;

export interface Extremes {
  readonly easiest: readonly Line[];
  /** Of those within reach. The hardest comes last. */
  readonly hardest: readonly Line[];
  /** The fewest hit points come first. */
  readonly outOfReach: readonly Line[];
}

/** By the mean of the attackers' rates, and then by hit points. A target that has no rate is in none of the lists. */
export function extremesOf({ lines }: Grid, count: number): Extremes {
  const rated = lines
    .map((line) => ({ line, rates: line.rates.flatMap((rate) => rate?.p ?? []) }))
    .filter(({ rates }) => rates.length > 0)
    .map(({ line, rates }) => ({
      line,
      mean: Number((rates.reduce((total, p) => total + p) / rates.length).toPrecision(10)),
      isInReach: rates.some((p) => p >= REAL_CHANCE - ROUNDING),
    }))
    .sort((a, b) => (a.line.target.hitPoints ?? 0) - (b.line.target.hitPoints ?? 0));
  const inReach = rated
    .filter(({ isInReach }) => isInReach)
    .sort((a, b) => b.mean - a.mean)
    .map(({ line }) => line);
  const easiest = inReach.slice(0, Math.min(count, Math.ceil(inReach.length / 2)));
  return {
    easiest,
    hardest: inReach.slice(easiest.length).slice(-count),
    outOfReach: rated.flatMap(({ line, isInReach }) => (isInReach ? [] : [line])),
  };
}

/** The largest target that one attacker takes down at least half the time, by some measure such as hit points. */
export function largestThatFalls(
  { lines }: Grid,
  attacker: number,
  measure: (target: Opponent) => number | undefined,
): Line | undefined {
  const falling = lines.flatMap((line) => {
    const [rate, size] = [line.rates[attacker], measure(line.target)];
    return rate && isAtLeastHalf(rate) && size !== undefined ? [{ line, size, p: rate.p }] : [];
  });
  return falling.sort((a, b) => b.size - a.size || b.p - a.p)[0]?.line;
}
