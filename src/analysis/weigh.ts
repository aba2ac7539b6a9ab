/** What drives a figure: each thing that a rule or its fight reads is moved by itself, and the cases are solved again. */
import { groupBy } from "../collections.js";
import { isWithin } from "../scenario/overrides/paths.js";
import type { Case, Scenario } from "../scenario/types.js";
import { difference, isBeyondChance, meanEstimate, NO_CHANGE, withoutNoise } from "./difference.js";
import { hasFights, whyNoFight } from "./fights.js";
import { type Estimate, isSampled } from "./interval.js";
import { type FigureName, figureIn, isOfTheFight, TAKEDOWN, WON } from "./named-figure.js";
import { forFigure, hasUnwatchedReads, isRead, trialFor } from "./reach.js";
import { type Result, resultsOf, type Simulation } from "./results.js";
import { type Move, type Moved, moved, movesOf, type Thing, thingsIn } from "./things.js";
import { byCase, forCriteria, runTrials } from "./trials.js";
import { endsOf } from "./winners.js";

export interface WeighedMove {
  readonly move: Move;
  readonly value?: Moved["value"];
  /** The mean over the cases that have a figure after the move. */
  readonly figure?: Estimate;
  /** The mean over the cases that have one both before and after. */
  readonly change?: Estimate;
  /** How many cases have a figure before, and none after. */
  readonly stopsApplying: number;
  /** Why there is no figure, where there is none at all. */
  readonly reason?: string;
}

export interface WeighedThing extends Thing {
  /** As `--set` takes it, to reach this rule. */
  readonly pathToSet: string;
  readonly moves: readonly WeighedMove[];
}

/** One rule's figure, and what moves it. */
export interface Weighing {
  readonly scenario: Scenario;
  readonly rule: string;
  readonly name: FigureName;
  /** The cases that have the figure. With none, there is a `reason`, and nothing is moved. */
  readonly cases: readonly Case[];
  /** The figure in each of them, and its mean. */
  readonly values: readonly Estimate[];
  readonly figure?: Estimate;
  readonly reason?: string;
  /** The largest change first. Those that a sample cannot tell from chance come last, and are not ranked. */
  readonly things: readonly WeighedThing[];
}

export interface WeighingTerms {
  readonly rule: string;
  /** By default takedowns or, with a fight, wins. */
  readonly figure?: FigureName;
  /** Some of the rule's cases, in place of them all. */
  readonly cases?: readonly Case[];
}

export async function weighRules(
  scenario: Scenario,
  asked: readonly WeighingTerms[],
  simulation: Simulation,
): Promise<Weighing[]> {
  const starts = await Promise.all(asked.map((terms) => startOf(scenario, terms, simulation)));
  const known = new Map(starts.flatMap(({ own, results }) => [...byCase(own, results)]));
  const planned = starts.flatMap((start) =>
    start.things.flatMap((thing) => movesOf(thing, start.own).map((move) => ({ start, thing, move }))),
  );
  type Planned = (typeof planned)[number];
  const trialOf = (plan: Planned) => {
    const { start, thing, move } = plan;
    const made = moved(scenario, start.own, thing, move);
    return made && { plan, ...made, ...trialFor(scenario, start.name, start.own, made.cases) };
  };

  // The rules share one fight after one move, and the solver keeps only its last few.
  const inOrder = [
    ...groupBy(planned, ({ thing, move }) => thing.path + JSON.stringify(move)).values(),
  ].flat();
  const tried = new Map<Planned, TriedMove>();
  const trying = { ...forCriteria(simulation, []), known, mayFail: true };
  for await (const [{ plan, path, value, isRead }, results] of runTrials(
    scenario,
    inOrder,
    trialOf,
    trying,
  )) {
    const { start, move } = plan;
    tried.set(plan, { path, isRead, move, value, ...effectOf(start.name, start.results, results) });
  }

  return starts.map(({ weighing, things }) => {
    const weighed = things.flatMap((thing) => {
      const moves = planned.flatMap((plan) => (plan.thing === thing && tried.get(plan)) || []);
      const isListed = moves.some(({ isRead }) => isRead) || weightOf({ moves }) > 0;
      return isListed ? { ...thing, pathToSet: moves.at(-1)?.path as string, moves } : [];
    });
    return { ...weighing, things: weighed.sort((a, b) => weightOf(b) - weightOf(a)) };
  });
}

interface TriedMove extends WeighedMove, Pick<Moved, "path"> {
  readonly isRead: boolean;
}

/** A weighing before any move, with the cases to move and their results. */
async function startOf(scenario: Scenario, terms: WeighingTerms, simulation: Simulation) {
  const { rule, cases: given = scenario.cases.filter((one) => one.rule === rule) } = terms;
  const asked = given.map((one) => forFigure(scenario, one, terms.figure ?? WON));
  const results = await resultsOf(scenario, asked, simulation);
  const name = terms.figure ?? (results.some(hasFights) ? WON : TAKEDOWN);
  const values = results.map((result) => figureIn(result, name));
  const figure = meanOf(values);

  const own = given.map((one) => forFigure(scenario, one, name));
  const all = figure ? thingsIn(scenario, rule, own) : [];
  // A part has many presets, which are not worth making where nothing of it is read.
  const isPartRead = ({ path }: Thing, one: Case): boolean =>
    hasUnwatchedReads(scenario, one) ||
    all.some(
      (inner) => inner.path !== path && isWithin(inner.path, path) && isRead(scenario, one, inner.path),
    );
  const things = all.filter(
    (thing) => thing.field.kind !== "group" || own.some((one) => isPartRead(thing, one)),
  );
  const weighing = {
    scenario,
    rule,
    name,
    cases: given.filter((_, place) => values[place]),
    values: values.filter((value) => value !== undefined),
    figure,
    reason: figure ? undefined : whyNoFigure(results[0], name),
  };
  return { weighing, name, things, own, results };
}

function effectOf(
  name: FigureName,
  before: readonly Result[],
  after: readonly Result[],
): Omit<WeighedMove, "move"> {
  const pairs = after.map((result, place) => ({
    was: figureIn(before[place] as Result, name),
    now: figureIn(result, name),
    // A case that was not solved again has no change, however wide its sample's margin is.
    isSame: result === before[place],
  }));
  const figure = meanOf(pairs.map(({ now }) => now));
  return {
    figure,
    change: meanOf(
      pairs.map(({ was, now, isSame }) => was && now && (isSame ? NO_CHANGE : difference(now, was))),
    ),
    stopsApplying: pairs.filter(({ was, now }) => was && !now).length,
    reason: figure
      ? undefined
      : whyNoFigure(
          after.find((result) => !before.includes(result)),
          name,
        ),
  };
}

function meanOf(all: readonly (Estimate | undefined)[]): Estimate | undefined {
  const some = all.filter((one) => one !== undefined);
  if (some.length < 2) return some[0];
  const { p, low, high } = meanEstimate(some);
  return { p: withoutNoise(p), low: withoutNoise(low), high: withoutNoise(high) };
}

function whyNoFigure(result: Result | undefined, name: FigureName): string {
  if (result && !result.applicable) return result.reason;
  if (isOfTheFight(name)) return (result && whyNoFight(result)) ?? "No fight follows.";
  return name.mean ? "No attempt has that measure." : "No approach succeeds.";
}

/** The size of a move's change, or 0 where chance could explain it. */
function sizeOfMove({ change }: WeighedMove): number {
  return change && isBeyondChance(change) ? Math.abs(change.p) : 0;
}

export function weightOf({ moves }: Pick<WeighedThing, "moves">): number {
  return moves.reduce((most, move) => Math.max(most, sizeOfMove(move)), 0);
}

/** The moves of a thing that lower the figure most and raise it most, where any does so beyond chance. */
export function extremesOf({ moves }: WeighedThing): Partial<Record<"lowest" | "highest", WeighedMove>> {
  const real = moves.filter((move) => sizeOfMove(move) > 0).sort((a, b) => sizeOfMove(b) - sizeOfMove(a));
  const rises = ({ change }: WeighedMove): boolean => (change as Estimate).p > 0;
  return { lowest: real.find((move) => !rises(move)), highest: real.find(rises) };
}

/** Its largest move. Of two that are equal, the one that raises the figure. */
export function largestMoveOf(thing: WeighedThing): WeighedMove | undefined {
  const { lowest, highest } = extremesOf(thing);
  return lowest && (!highest || sizeOfMove(lowest) > sizeOfMove(highest)) ? lowest : highest;
}

/** It was sampled, and no move of it is beyond the margin. */
export function isTooClose(thing: WeighedThing): boolean {
  return weightOf(thing) === 0 && thing.moves.some(({ change }) => change && isSampled(change));
}

/** One preset of something that the attacker carries, such as a weapon. */
export interface Choice {
  readonly preset: string;
  readonly figure: Estimate;
}

/** The presets of a carried part at each end, with any that tie or are too close to call. The part's own is among them. */
export function bestAndWorst(
  { cases, figure, name }: Weighing,
  { path, moves }: WeighedThing,
): Record<"best" | "worst", Choice[]> | undefined {
  const [own, ...others] = new Set(cases.map(({ presets }) => presets[path]));
  const choices = [
    ...(own !== undefined && others.length === 0 ? [{ preset: own, figure: figure as Estimate }] : []),
    ...moves.flatMap(({ value, figure, stopsApplying }) =>
      figure && stopsApplying === 0 ? { preset: String(value), figure } : [],
    ),
  ];
  return endsOf(choices, name);
}
