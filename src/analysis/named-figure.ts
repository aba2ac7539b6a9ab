/** The figure that a goal, a claim or a chart names. This is the one place where it is looked up. */

import { meanOf } from "../scenario/read/figure-name.js";
import type { Case, Criterion, Mean } from "../scenario/types.js";
import { type FightMean, isFightRate } from "../scene/fight-tally.js";
import { type FigureKey, figureNamed } from "../scene/figures.js";
import { hasFights } from "./fights.js";
import { type Distribution, foreverOf, type MeasureFigures } from "./figures.js";
import type { Estimate } from "./interval.js";
import { withSplit } from "./raids.js";
import type { Applicable, Result, Study } from "./results.js";

export type FigureName = Pick<Criterion, "rate" | "mean" | "givenUnnoticed">;

/** A row of the table, over all attempts. */
export function nameOf(name: FigureKey): FigureName {
  const figure = figureNamed(name);
  return figure.kind === "mean"
    ? { mean: meanOf(figure), givenUnnoticed: false }
    : { rate: name as Criterion["rate"], givenUnnoticed: false };
}

export const TAKEDOWN: FigureName = { rate: "takedown", givenUnnoticed: false };
export const WON: FigureName = { rate: "won", givenUnnoticed: false };

/** Nothing where the rule does not apply, or where no attempt counts towards the figure. */
export function figureIn(result: Result, { rate, mean, givenUnnoticed }: FigureName): Estimate | undefined {
  if (!result.applicable) return undefined;
  if (rate === undefined) {
    const figures = mean && distributionIn(result, mean);
    return figures && { p: figures.mean, low: figures.low, high: figures.high };
  }
  if (!isFightRate(rate)) return givenUnnoticed ? result.givenUnnoticed?.[rate] : result.rates[rate];
  if (!hasFights(result)) return undefined;
  const share = result.fight.rates[rate];
  return share && figureNamed(rate).better === "more" ? withSplit(result, share) : share;
}

/** A case with its figure. */
export interface Rated {
  readonly one: Case;
  readonly figure: Estimate;
}

/** The cases that have the figure, or those of them that are `wanted`. */
export function ratedIn(
  { scenario, results }: Study,
  name: FigureName,
  wanted = (_: Result) => true,
): Rated[] {
  return results.flatMap((result, place) => {
    const figure = wanted(result) && figureIn(result, name);
    return figure ? { one: scenario.cases[place] as Case, figure } : [];
  });
}

/** The figure in each result that has it. */
export function figuresIn(results: readonly Result[], name: FigureName): Estimate[] {
  return results.flatMap((result) => figureIn(result, name) ?? []);
}

function distributionIn(result: Applicable, { name, of }: Mean): Distribution | undefined {
  if (of === "fight") return hasFights(result) ? result.fight[name as FightMean] : undefined;
  if (of === "damage") return result.damage;
  return measureIn(result, name);
}

export function measureIn({ measures }: Applicable, name: string): MeasureFigures | undefined {
  return Object.hasOwn(measures, name) ? measures[name] : undefined;
}

/** Whether some attempt measures `forever`, which that measure's own figures leave out. */
export function isEverForever(result: Result, measure: string): boolean {
  return result.applicable && Object.hasOwn(result.measures, foreverOf(measure));
}

export function isOfTheFight({ rate, mean }: FigureName): boolean {
  return isFightRate(rate) || mean?.of === "fight";
}

/** Nothing for a figure that is neither good nor bad, such as the rounds or a rule's own measure. */
export function betterOf({ rate, mean }: FigureName): "more" | "less" | undefined {
  const better = mean?.of === "measure" ? undefined : figureNamed(rate ?? mean?.name)?.better;
  return better === "neither" ? undefined : better;
}

export function isSameFigure(one: FigureName, other: FigureName): boolean {
  return (
    one.rate === other.rate &&
    one.mean?.name === other.mean?.name &&
    one.givenUnnoticed === other.givenUnnoticed
  );
}

/** The first of each figure. */
export function distinctFigures(names: readonly FigureName[]): FigureName[] {
  return names.filter((name, index) => names.findIndex((other) => isSameFigure(name, other)) === index);
}
