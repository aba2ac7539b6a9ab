/** Which guarded figures differ between two runs of a case. */
import type { Part } from "../../games/corrections.js";
import { chanceMargin, type Guarded, guardedIn, isMean, isSampledIn } from "../margin.js";
import { type FlatCase, type GuardedFigures, isOlder, type Outcome, RELEASE } from "./baseline.js";

export interface MovedFigure {
  readonly figure: Guarded;
  readonly from: number;
  readonly to: number;
  readonly sampled: boolean;
}

export interface Strictness {
  /** As a share: added to a rate's margin, and relative for a mean. */
  readonly tolerance: number;
  /** How many sampled figures the whole run compares. */
  readonly comparisons: number;
}

/** The rounding of a stored figure, relative to its size where that is above 1. */
export const ROUNDING = 1e-9;

export function applies<T extends Outcome>(one: T): one is T & GuardedFigures {
  return !("notApplicable" in one);
}

export function hasAFight(one: Outcome): boolean {
  return "fight.won" in one;
}

/** A fight that was asked for, and that an earlier release could not play, has no old figures to differ from. */
export function comparable<T extends Outcome>(now: T, before: FlatCase): T {
  const wasAsked = "fight.rounds" in before.settings || "fight.rounds" in before.at;
  if (!wasAsked || hasAFight(before) || !isOlder(before, RELEASE)) return now;
  return Object.fromEntries(Object.entries(now).filter(([name]) => !name.includes("."))) as T;
}

/** The part of the scene for each figure that has come, gone or moved at all, whatever the tolerance. */
export function movedParts(before: Outcome, now: Outcome, comparisons = 1): Part[] {
  if (applies(before) !== applies(now)) return ["plan"];
  const parts = movedFigures(before, now, { tolerance: 0, comparisons }).map(({ figure }) =>
    figure.includes(".") ? (figure.split(".")[0] as Part) : "plan",
  );
  return hasAFight(before) === hasAFight(now) ? parts : [...parts, "fight"];
}

export function movedFigures(
  before: Outcome,
  now: Outcome,
  { tolerance, comparisons }: Strictness,
): MovedFigure[] {
  if (!applies(before) || !applies(now)) return [];
  // A baseline from before a figure was guarded has nothing to say of it.
  return guardedIn(before, now).flatMap((figure) => {
    const [from, to] = [before[figure], now[figure]] as [number, number];
    const byChance =
      chanceMargin(figure, from, before.sampled, comparisons) +
      chanceMargin(figure, to, now.sampled, comparisons);
    const allowed = ROUNDING * Math.max(1, from) + tolerance * (isMean(figure) ? from : 1) + byChance;
    const sampled = isSampledIn(before.sampled, figure) || isSampledIn(now.sampled, figure);
    return Math.abs(to - from) > allowed ? [{ figure, from, to, sampled }] : [];
  });
}
