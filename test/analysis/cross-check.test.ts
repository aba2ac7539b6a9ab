import { expect, onTestFinished, test, vi } from "vitest";
import { crossCheck } from "../../src/analysis/cross-check.js";
import { studiesOf, withSolved } from "../../src/analysis/results.js";
import { Distinct } from "../../src/dice/distinct.js";
import { forgetShared } from "../../src/dice/shared.js";
import { RunError } from "../../src/faults.js";
import { exactly, scenarioOf, simulate } from "../support.js";
import { SENTRY } from "./sentry.js";

const sampled = (source) =>
  studiesOf([scenarioOf(source)], simulate, () => ({ method: "sample", trials: 200_000, seed: 1 }));

test("an honest sample agrees with the solver, and with dice rolled one by one, on seven rates and a mean, for each rule", async () => {
  const check = await crossCheck(await withSolved((await sampled(SENTRY))[0], exactly), exactly);
  expect(check).toMatchObject({ compared: 32, sampledAttempts: 400_000, rolledCases: 2 });
});

test.each([
  ["a rate that is one point off", "killed", 0.26],
  ["one sighting of what cannot happen", "stunned", 1 / 200_000],
])("%s is a failure", async (_, rate, p) => {
  const study = await withSolved((await sampled(SENTRY))[0], exactly);
  const [first, second] = study.results;
  const spoilt = { ...first, rates: { ...first.rates, [rate]: { p, low: 0, high: 1 } } };
  await expect(crossCheck({ ...study, results: [spoilt, second] }, exactly)).rejects.toThrow(RunError);
});

test.each(["sample", "solve"])(
  "a solver that merges unequal results is found out, under the plan to %s",
  async (method) => {
    const { indexOf } = Distinct.prototype;
    // Every number from 4 up is taken for a 4, so a d6 of damage is too low in the solver and in the sampler's tables.
    const broken = vi.spyOn(Distinct.prototype, "indexOf").mockImplementation(function (value) {
      return indexOf.call(this, typeof value === "number" ? Math.min(value, 4) : value);
    });
    forgetShared();
    onTestFinished(() => {
      broken.mockRestore();
      forgetShared();
    });
    const [study] = await studiesOf([scenarioOf(SENTRY)], simulate, () => ({
      method,
      trials: 50_000,
      seed: 1,
    }));
    for (const hasTime of [true, false])
      await expect(crossCheck(study, exactly, { scenarios: 30, hasTime })).rejects.toThrow(
        /disagree beyond chance.*rolled die by die/,
      );
  },
);
