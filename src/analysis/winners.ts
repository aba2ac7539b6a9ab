/** Which rule is ahead where in a sweep, and which of a sweep's named values serves a rule best. */
import { groupBy } from "../collections.js";
import { isSweptFor } from "../scenario/overrides/resolve.js";
import type { Shown } from "../scenario/types.js";
import { clearlyDiffer, meanEstimate } from "./difference.js";
import type { Estimate } from "./interval.js";
import { betterOf, type FigureName, type Rated, ratedIn } from "./named-figure.js";
import { isNumeric, lineKey } from "./points.js";
import type { Study } from "./results.js";

/** Neighbouring values of a swept number at which one rule is ahead. */
export interface Stretch {
  readonly rule: string;
  readonly values: readonly number[];
}

/** Two rules that change places along a swept number. */
export interface Crossing {
  readonly path: string;
  /** Each rule's cases, at the points where both have a figure. */
  readonly sides: readonly (readonly Rated[])[];
  /** All the values at which they are compared, lowest first. */
  readonly values: readonly number[];
  readonly stretches: readonly Stretch[];
}

/** A lead of less than this is no lead: a tenth of a point of a rate. */
const NEGLIGIBLE = 0.001;

/** The best first or, where none is better, the highest. */
function inOrder<T extends { readonly figure: Estimate }>(all: readonly T[], name: FigureName): T[] {
  return all.toSorted((a, b) => (betterOf(name) === "less" ? -1 : 1) * (b.figure.p - a.figure.p));
}

/** The one that is clearly ahead of all the others, if there is one, and any other. */
function leaderOf(rivals: readonly Rated[], name: FigureName): string | undefined {
  const [first, second] = inOrder(rivals, name);
  if (!first || !second) return undefined;
  const isClear =
    Math.abs(first.figure.p - second.figure.p) >= NEGLIGIBLE && clearlyDiffer(first.figure, second.figure);
  return isClear ? first.one.rule : undefined;
}

/** With further sweeps, a crossing is of all their points if those agree, and else of the first that has one. */
export function crossingsIn(study: Study, name: FigureName): Crossing[] {
  const { sweeps, entries } = study.scenario;
  const byRule = groupBy(ratedIn(study, name), ({ one }) => one.rule);
  const pairs = entries.flatMap((one, place) =>
    entries.slice(place + 1).map((other) => [one.name, other.name]),
  );
  return sweeps.filter(isNumeric).flatMap(({ path }) =>
    pairs.flatMap((pair) => {
      const both = pair.flatMap((rule) => byRule.get(rule) ?? []);
      const points = [...groupBy(both, ({ one }) => one.at).values()].filter(({ length }) => length === 2);
      const lines = [...groupBy(points, ([first]) => lineKey((first as Rated).one.at, path)).values()];
      const along = lines.map((line) => crossingAlong(line, path, name));
      const first = along.find(({ stretches }) => new Set(stretches.map(({ rule }) => rule)).size > 1);
      if (!first) return [];
      const shapeOf = ({ values, stretches }: Crossing): string => JSON.stringify([values, stretches]);
      const doAllAgree = along.every((other) => shapeOf(other) === shapeOf(first));
      // Among many lines, one of two points will often cross by a hair.
      if (!doAllAgree && first.values.length < 3) return [];
      return doAllAgree
        ? { ...first, sides: [0, 1].map((side) => points.map((point) => point[side] as Rated)) }
        : first;
    }),
  );
}

function crossingAlong(line: readonly Rated[][], path: string, name: FigureName): Crossing {
  const placeOf = ([first]: readonly Rated[]): number => first?.one.at[path] as number;
  const points = line.toSorted((a, b) => placeOf(a) - placeOf(b));
  const runs: { rule: string | undefined; values: number[] }[] = [];
  for (const point of points) {
    const rule = leaderOf(point, name);
    if (runs.length === 0 || runs.at(-1)?.rule !== rule) runs.push({ rule, values: [] });
    runs.at(-1)?.values.push(placeOf(point));
  }
  return {
    path,
    sides: [0, 1].map((side) => points.map((point) => point[side] as Rated)),
    values: points.map(placeOf),
    stretches: runs.filter((run): run is typeof run & Stretch => run.rule !== undefined),
  };
}

/** The values of a sweep of names at which each rule is ahead of all others that apply, at every point. */
export interface Winners {
  readonly path: string;
  readonly valuesByRule: ReadonlyMap<string, readonly Shown[]>;
}

/** Only those sweeps in which the winner changes. */
export function winnersIn(study: Study, name: FigureName): Winners[] {
  const points = [...groupBy(ratedIn(study, name), ({ one }) => one.at)];
  return study.scenario.sweeps.flatMap((sweep) => {
    if (isNumeric(sweep)) return [];
    const won = [...groupBy(points, ([at]) => at[sweep.path] as Shown)].flatMap(([value, own]) => {
      const [rule, ...others] = new Set(own.map(([, rivals]) => leaderOf(rivals, name)));
      return rule !== undefined && others.length === 0 ? { rule, value } : [];
    });
    const byRule = [...groupBy(won, ({ rule }) => rule)];
    const valuesByRule = new Map(byRule.map(([rule, own]) => [rule, own.map(({ value }) => value)]));
    return byRule.length > 1 ? { path: sweep.path, valuesByRule } : [];
  });
}

/** The ends of a sweep of names for one rule, by the mean over any other sweeps. Each has all that tie. */
export interface Ranking extends Readonly<Record<"best" | "worst", readonly Rated[]>> {
  readonly rule: string;
  readonly path: string;
  /** How many of the values are ranked. One that lacks a figure at some point is not. */
  readonly count: number;
}

/** Sweeps of a whole side are left to the grid of who takes down whom, and two values need no ranking. */
export function rankingsIn(study: Study, name: FigureName): Ranking[] {
  const { scenario } = study;
  const byRule = [...groupBy(ratedIn(study, name), ({ one }) => one.rule)];
  const named = scenario.sweeps.filter((sweep) => !isNumeric(sweep) && sweep.path.includes("."));
  return named.flatMap(({ path }) =>
    byRule.flatMap(([rule, own]) => {
      const values = [...groupBy(own, ({ one }) => one.at[path]).values()];
      const points = new Set(own.map(({ one }) => lineKey(one.at, path))).size;
      const ranked = values
        .filter(({ length }) => length === points)
        .map((cases) => ({ cases, figure: meanEstimate(cases.map(({ figure }) => figure)) }));
      const ends =
        ranked.length > 2 && isSweptFor(scenario, (own[0] as Rated).one, path) && endsOf(ranked, name);
      if (!ends) return [];
      const casesOf = (end: typeof ranked): Rated[] => end.flatMap(({ cases }) => cases);
      return { rule, path, count: ranked.length, best: casesOf(ends.best), worst: casesOf(ends.worst) };
    }),
  );
}

/** The best and the worst, each with any that tie with it or are too close to call. Nothing, if all are. */
export function endsOf<T extends { readonly figure: Estimate }>(
  all: readonly T[],
  name: FigureName,
): Record<"best" | "worst", T[]> | undefined {
  const sorted = inOrder(all, name);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last || !clearlyDiffer(first.figure, last.figure)) return undefined;
  const levelWith = (end: T): T[] => all.filter(({ figure }) => !clearlyDiffer(figure, end.figure));
  return { best: levelWith(first), worst: levelWith(last) };
}
