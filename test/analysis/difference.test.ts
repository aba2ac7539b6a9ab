import { expect, test } from "vitest";
import { difference } from "../../src/analysis/difference.js";
import { proportion } from "../../src/analysis/interval.js";
import { binomial, coverageOf } from "./coverage.js";

function coverage(trials, p, base) {
  const estimates = (chance) =>
    binomial(trials, chance).map(([count, odds]) => [proportion(count, trials), odds]);
  const others = estimates(base);
  const intervals = estimates(p).flatMap(([one, a]) =>
    others.map(([other, b]) => [difference(one, other), a * b]),
  );
  return coverageOf(p - base, intervals);
}

test.each([
  [1000, 0.5, 0.3],
  [1000, 0.8, 0.8],
  [2e6, 1e-4, 2e-4],
  [1e10, 2e-8, 1 - 3e-8],
])("the interval covers about 19 times in 20 at %d trials of %d and %d", (trials, p, base) => {
  const covered = coverage(trials, p, base);
  expect(covered).toBeGreaterThan(0.94);
  expect(covered).toBeLessThan(0.96);
});

test.each([
  [1, 0.5, 0.1],
  [10, 0.9, 0.05],
  [2e6, 1e-7, 2e-6],
  [1e10, 3e-10, 2e-11],
])("and at least that often with few events, at %d trials of %d and %d", (trials, p, base) => {
  expect(coverage(trials, p, base)).toBeGreaterThanOrEqual(0.95);
});

test("exact rates have an exact difference, without noise or a negative zero", () => {
  const exact = (p) => ({ p, low: p, high: p });
  expect(difference(exact(0.3), exact(0.1))).toEqual(exact(0.2));
  expect(difference(exact(0.3), exact(0.1 + 0.2))).toEqual(exact(0));
});
