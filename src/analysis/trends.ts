/** How each rule's figure runs along each swept number. */
import { isSweptFor } from "../scenario/overrides/resolve.js";
import type { Claim, Scenario } from "../scenario/types.js";
import { isInBand, isPlain } from "./judge.js";
import {
  distinctFigures,
  type FigureName,
  isOfTheFight,
  isSameFigure,
  type Rated,
  ratedIn,
  TAKEDOWN,
  WON,
} from "./named-figure.js";
import { isNumeric } from "./points.js";
import type { Study } from "./results.js";
import { type Move, type TurningPoints, turningPoints } from "./turning-points.js";

export interface Trend extends TurningPoints {
  readonly rule: string;
  readonly path: string;
  readonly points: readonly Rated[];
  /** The first step that takes the figure into a claim's band, or out of it. */
  readonly crossing?: { readonly claim: Claim; readonly move: Move; readonly enters: boolean };
}

/** A rule whose own value wins over the sweep's, so that its figure says nothing of that number. */
export interface Unswept {
  readonly rule: string;
  readonly path: string;
  readonly keepsItsOwn: true;
}

/** The figures that a scenario's sweep is shown for: those of its claims and goals, or else takedowns and wins. */
export function figuresNamedIn({ claims, goals, cases }: Scenario): FigureName[] {
  const named = distinctFigures([...claims, ...goals]);
  if (named.length > 0) return named;
  return cases.some(({ subject }) => subject.inputs.fight) ? [TAKEDOWN, WON] : [TAKEDOWN];
}

export function trendsIn(study: Study, name: FigureName): (Trend | Unswept)[] {
  const { scenario } = study;
  const numeric = scenario.sweeps
    .filter((sweep) => isNumeric(sweep) && sweep.changes.length > 2)
    .filter(({ path }) => isOfTheFight(name) || !/^(fight|camp\.(others|arrive))\b/.test(path));
  return numeric.flatMap(({ path, changes }) =>
    scenario.entries.flatMap(({ name: rule }): (Trend | Unswept)[] => {
      const points = ratedIn(study, name, (result) => result.rule === rule);
      if (new Set(points.map(({ one }) => one.at[path])).size < 2) return [];
      if (!scenario.cases.some((one) => one.rule === rule && isSweptFor(scenario, one, path)))
        return changes[0]?.values.has(rule) ? [{ rule, path, keepsItsOwn: true }] : [];

      const turning = turningPoints(points, path);
      const claim = scenario.claims.find(
        (one) => one.rule === rule && isSameFigure(one, name) && isPlain(one),
      );
      const crossing = claim && crossingOf(claim, turning.moves);
      return [{ ...turning, rule, path, points, crossing }];
    }),
  );
}

function crossingOf(claim: Claim, moves: readonly Move[]): Trend["crossing"] {
  const move = moves.find(({ before, after }) => isInBand(claim, before.p) !== isInBand(claim, after.p));
  return move && { claim, move, enters: isInBand(claim, move.after.p) };
}
