import { expect, test } from "vitest";
import { chanceMargin, FALSE_ALARM_RATE } from "../../src/analysis/margin.js";
import { binomial, coverageOf } from "./coverage.js";

const sampleOf = (trials, damageDeviation = 0, highestDamage = 0) => ({
  trials,
  damageDeviation,
  highestDamage,
});

test.each([
  [1, 0.5],
  [20, 0.1],
  [1000, 0.5],
  [2e6, 1e-6],
  [2e6, 0.25],
  [1e10, 1 - 1e-9],
])("chance alone all but never passes the margin, at %d trials of %d", (trials, p) => {
  // Each hit deals 40, so the mean damage is a rate in other units.
  for (const [name, unit] of [
    ["killed", 1],
    ["meanDamage", 40],
  ]) {
    const intervals = binomial(trials, p).map(([count, chance]) => {
      const share = count / trials;
      const margin = chanceMargin(
        name,
        unit * share,
        sampleOf(trials, 40 * Math.sqrt(share * (1 - share)), 40),
        1,
      );
      return [{ low: unit * share - margin, high: unit * share + margin }, chance];
    });
    expect(coverageOf(unit * p, intervals)).toBeGreaterThan(1 - FALSE_ALARM_RATE);
  }
});

test("the margin widens with the comparisons, and still catches a third of a point in two million", () => {
  const [one, many] = [1, 10_000].map((comparisons) =>
    chanceMargin("killed", 0.5, sampleOf(2e6), comparisons),
  );
  expect(many).toBeGreaterThan(one);
  expect(many).toBeLessThan(0.003);
});
