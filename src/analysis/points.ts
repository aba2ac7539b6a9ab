import type { Point, Shown, Sweep } from "../scenario/types.js";

/** Equal for equal points, whatever the order of their paths. */
export function pointKey(at: Point): string {
  return JSON.stringify(Object.entries(at).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A point with one path taken out. */
export function without(at: Point, path: string): Point {
  const { [path]: _, ...rest } = at;
  return rest;
}

/** Equal for points that differ only along this path. */
export function lineKey(at: Point, path: string): string {
  return pointKey(without(at, path));
}

export function isNumeric({ changes }: Sweep): boolean {
  return changes.every(({ shown }) => typeof shown === "number");
}

/** For each path, the values that these points have, in the order met. */
export function axesOf(points: readonly Point[]): Record<string, Shown[]> {
  const paths = Object.keys(points[0] ?? {});
  return Object.fromEntries(
    paths.map((path) => [path, [...new Set(points.map((point) => point[path] as Shown))]]),
  );
}
