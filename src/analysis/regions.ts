import { groupBy } from "../collections.js";
import type { Point, Shown } from "../scenario/types.js";
import { pointKey, without } from "./points.js";

/** A block of a grid: for each path, the values that it spans. */
export type Region = Readonly<Record<string, readonly Shown[]>>;

/** Past this, trying every order of the paths would take too long. */
const MOST_POINTS_SEARCHED = 2000;

/**
 * Covers exactly these points with few blocks, so that they can be said in words. Values of one path that
 * go with the same remaining points share a block.
 *
 *     regionsOf([{ a: 1, b: "x" }, { a: 2, b: "x" }]) // [{ a: [1, 2], b: ["x"] }]
 */
export function regionsOf(points: readonly Point[]): Region[] {
  const [first] = points;
  if (!first) return [];
  const paths = Object.keys(first);
  if (paths.length === 0) return [{}];

  const tried = points.length > MOST_POINTS_SEARCHED || paths.length > 4 ? paths.slice(0, 1) : paths;
  const coverings = tried.map((path) => {
    const slices = [...groupBy(points, (point) => point[path] as Shown)].map(([value, slice]) => ({
      value,
      rest: slice.map((point) => without(point, path)),
    }));
    return [...groupBy(slices, ({ rest }) => rest.map(pointKey).join()).values()].flatMap((alike) =>
      regionsOf(alike[0]?.rest ?? []).map((region) => ({
        [path]: alike.map(({ value }) => value),
        ...region,
      })),
    );
  });
  return coverings.reduce((best, covering) => (covering.length < best.length ? covering : best));
}
