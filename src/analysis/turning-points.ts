/** Along one swept number: where one more step moves a rate most, and where it buys nothing. */

import { median } from "simple-statistics";
import { groupBy } from "../collections.js";
import type { Point } from "../scenario/types.js";
import { clearlyDiffer } from "./difference.js";
import type { Estimate } from "./interval.js";
import type { Rated } from "./named-figure.js";
import { lineKey, pointKey, without } from "./points.js";

export interface Move {
  readonly from: number;
  readonly to: number;
  readonly before: Estimate;
  readonly after: Estimate;
  /** The other sweeps' values. */
  readonly where: Point;
}

export interface Plateau {
  readonly from: number;
  readonly to: number;
  /** The most that the rate varies over it, at any point of the other sweeps. */
  readonly varies: number;
}

export interface TurningPoints {
  /** The steps that move the rate beyond chance. */
  readonly moves: readonly Move[];
  /** The rate changes over the sweep as a whole, even if no one step shows it. */
  readonly drifts: boolean;
  /** For its length. Absent where no step moves the rate beyond chance. */
  readonly largest?: Move;
  /** It stands out from the other steps. */
  readonly isJump: boolean;
  /** Those of all the other sweeps' values or, failing any, those of the largest step's. */
  readonly plateaus: readonly Plateau[];
}

/** Between these, a step is a jump if it is twice the usual one. */
const NEVER_A_JUMP = 0.02;
const ALWAYS_A_JUMP = 0.15;
/** A rate that varies by less than a tenth of a point is as good as flat. */
const NEGLIGIBLE = 0.001;

/** The rate at each value of the number, where the other sweeps' values are fixed. */
type Line = ReadonlyMap<number, Rated>;

export function turningPoints(points: readonly Rated[], path: string): TurningPoints {
  const along = ({ one }: Rated): number => one.at[path] as number;
  const lineOf = (own: readonly Rated[]): Line => new Map(own.map((point) => [along(point), point]));
  const valuesOf = (own: readonly Rated[]): number[] => [...new Set(own.map(along))].sort((a, b) => a - b);
  const byLine = groupBy(points, ({ one }) => lineKey(one.at, path));
  const [values, lines] = [valuesOf(points), [...byLine.values()].map(lineOf)];

  const moves = lines.flatMap((line) =>
    values.slice(1).flatMap((to, index): Move[] => {
      const from = values[index] as number;
      const [before, after] = [line.get(from), line.get(to)];
      return before && after
        ? [{ from, to, before: before.figure, after: after.figure, where: without(before.one.at, path) }]
        : [];
    }),
  );
  // A long step of the sweep would else pass for a jump, so each is scaled to the shortest.
  const shortest = moves.reduce((least, { from, to }) => Math.min(least, to - from), Infinity);
  const size = ({ from, to, before, after }: Move): number =>
    (Math.abs(after.p - before.p) * shortest) / (to - from);
  const real = moves.filter(({ before, after }) => clearlyDiffer(before, after));
  const largest = real.reduce(
    (best, move) => (best && size(best) >= size(move) - 1e-12 ? best : move),
    real[0],
  );
  const isJump =
    largest !== undefined &&
    size(largest) >= Math.min(ALWAYS_A_JUMP, Math.max(NEVER_A_JUMP, 2 * median(moves.map(size))));
  const drifts = [...byLine.values()].some((line) => {
    const rates = line.map(({ figure }) => figure).sort((a, b) => a.p - b.p);
    return clearlyDiffer(rates[0] as Estimate, rates.at(-1) as Estimate);
  });
  const everywhere = plateausOf(values, lines);
  const own = everywhere.length === 0 && largest && byLine.get(pointKey(largest.where));
  const plateaus = own ? plateausOf(valuesOf(own), [lineOf(own)]) : everywhere;
  return { moves: real, largest, isJump, drifts, plateaus };
}

/** In any order, and with any repeats. */
export function areEvenlySpaced(values: readonly number[]): boolean {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  return (
    new Set(sorted.slice(1).map((value, place) => (value - (sorted[place] as number)).toPrecision(6))).size <
    2
  );
}

function plateausOf(values: readonly number[], lines: readonly Line[]): Plateau[] {
  const plateaus: Plateau[] = [];
  for (let start = 0; start < values.length - 1; ) {
    const spans = lines.map((line) => ({ line, low: Infinity, high: -Infinity }));
    let [end, varies] = [start, 0];
    for (let next = start; next < values.length; next++) {
      for (const span of spans) {
        const { low, high } = span.line.get(values[next] as number)?.figure ?? span;
        [span.low, span.high] = [Math.min(span.low, low), Math.max(span.high, high)];
      }
      const widest = spans.reduce((most, { low, high }) => Math.max(most, high - low), 0);
      if (widest >= NEGLIGIBLE) break;
      [end, varies] = [next, widest];
    }
    if (end > start) plateaus.push({ from: values[start] as number, to: values[end] as number, varies });
    start = end + 1;
  }
  return plateaus;
}
