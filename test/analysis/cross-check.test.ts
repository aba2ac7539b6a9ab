import { expect, test } from "vitest";
import { crossCheck } from "../../src/analysis/cross-check.js";
import { studiesOf } from "../../src/analysis/results.js";
import { RunError } from "../../src/faults.js";
import { exactly, scenarioOf, simulate } from "../support.js";
import { SENTRY } from "./sentry.js";

const sampled = (source) =>
  studiesOf([scenarioOf(source)], simulate, () => ({ method: "sample", trials: 200_000, seed: 1 }));

test("an honest sample agrees with the solver on seven rates and a mean, for each rule", async () => {
  const [check] = await crossCheck(await sampled(SENTRY), exactly);
  expect(check).toMatchObject({ compared: 16, unchecked: 0 });
  expect(check.largestGap).toBeGreaterThan(0);
});

test.each([
  ["a rate that is one point off", "killed", 0.26],
  ["one sighting of what cannot happen", "stunned", 1 / 200_000],
])("%s is a failure", async (_, rate, p) => {
  const [study] = await sampled(SENTRY);
  const [first, second] = study.results;
  const spoilt = { ...first, rates: { ...first.rates, [rate]: { p, low: 0, high: 1 } } };
  await expect(crossCheck([{ ...study, results: [spoilt, second] }], exactly)).rejects.toThrow(RunError);
});
