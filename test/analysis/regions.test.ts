import fc from "fast-check";
import { expect, test } from "vitest";
import { regionsOf } from "../../src/analysis/regions.js";

const GRID = ["a", "b", "c"].flatMap((x) =>
  [1, 2, 3].flatMap((y) => [true, false].map((z) => ({ x, y, z }))),
);

test("a block of the grid is one region", () => {
  expect(regionsOf(GRID.filter(({ x, y }) => x !== "c" && y > 1))).toEqual([
    { x: ["a", "b"], y: [2, 3], z: [true, false] },
  ]);
});

test("regions cover each given point once, and no other", () => {
  fc.assert(
    fc.property(fc.subarray(GRID), (points) => {
      const regions = regionsOf(points);
      for (const point of GRID) {
        const covering = regions.filter((region) =>
          Object.entries(point).every(([path, value]) => region[path].includes(value)),
        );
        expect(covering).toHaveLength(points.includes(point) ? 1 : 0);
      }
    }),
    { seed: 1 },
  );
});
