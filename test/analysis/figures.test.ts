import { expect, test } from "vitest";
import { figuresOf } from "../../src/analysis/figures.js";
import { totalOf } from "../../src/dice/notation/total.js";
import { streamOf } from "../../src/dice/sample/generator.js";
import { Solver } from "../../src/dice/solve/exact.js";
import { attemptOf, endingOf, missed, spotted } from "../../src/scene/attempt.js";
import { sampledPlan } from "../../src/simulation/sample-scene.js";
import { dieByDie } from "../../src/simulation/sampling.js";
import { solvePlan } from "../../src/simulation/solve-plan.js";
import { solved, studyOf } from "../support.js";

const KILLED = endingOf("killed");
const damage = totalOf("1d4", "Damage");

/** Spotted one time in four; then an even chance to miss, or to kill with 1d4. */
function attempt(dice) {
  if (dice.die(4, "Approach") === 1) return spotted;
  if (dice.die(2, "Attack") === 1) return missed;
  const dealt = dice.roll(damage);
  return attemptOf(KILLED, dealt, undefined, { twice: 2 * dealt });
}

function exact(roller, isCamp = false) {
  const solver = new Solver();
  const tally = solvePlan({ plan: roller }, solver);
  return figuresOf(
    { method: "exact", tally, meanDice: solver.meanDice },
    { twice: { label: "Twice" } },
    !isCamp,
  );
}

function sampled(roller, trials, seed = 1) {
  const tally = sampledPlan({ plan: roller })(dieByDie(streamOf(seed, "a case", 0)), trials);
  return figuresOf({ method: "sampled", tally, trials, seed }, {}, true);
}

test("exact figures are those worked out by hand", () => {
  const { rates, givenUnnoticed, damage, measures, diceRolled } = exact(attempt);
  expect(rates.killed).toEqual({ p: 0.375, low: 0.375, high: 0.375 });
  expect([rates.spotted.p, rates.stunned.p, rates.alert.p, rates.takedown.p]).toEqual([
    0.25, 0, 0.625, 0.375,
  ]);
  expect([givenUnnoticed.spotted.p, givenUnnoticed.killed.p]).toEqual([0, 0.5]);
  expect(damage).toMatchObject({ mean: 0.9375, low: 0.9375, high: 0.9375 });
  expect(damage.quantiles).toEqual({ p5: 0, p25: 0, median: 0, p75: 2, p95: 4 });
  expect(damage.distribution).toEqual([[0, 0.625], ...[1, 2, 3, 4].map((value) => [value, 0.09375])]);
  expect(measures.twice).toMatchObject({
    label: "Twice",
    share: 0.375,
    mean: 5,
    quantiles: { p25: 2, median: 4 },
  });
  expect(measures.twice.deviation).toBeCloseTo(Math.sqrt(5), 10);
  expect(diceRolled).toBe(2.125);
});

test("a camp, and a case that is always spotted, have no rates given an unnoticed approach", () => {
  expect(exact(attempt, true)).not.toHaveProperty("givenUnnoticed");
  expect(exact(() => spotted)).not.toHaveProperty("givenUnnoticed");
});

test("an exact rate is 0 or 1 only where nothing else can happen", () => {
  const rarelySpotted = (dice) => {
    for (let die = 0; die < 6; die++) if (dice.die(1000, "Die") > 1) return attemptOf(KILLED, 1);
    return spotted;
  };
  const { rates, givenUnnoticed } = exact(rarelySpotted);
  expect(rates.spotted.p).toBe(1e-18);
  expect(rates.killed.p).toBeLessThan(1);
  expect(givenUnnoticed.killed.p).toBe(1);
});

test("over many seeds, sampled intervals cover the truth about 95% of the time", () => {
  const runs = Array.from({ length: 600 }, (_, seed) => sampled(attempt, 1000, seed));
  for (const [truth, intervalOf] of [
    [0.375, ({ rates }) => rates.takedown],
    [0.5, ({ givenUnnoticed }) => givenUnnoticed.killed],
    [0.9375, ({ damage }) => damage],
    [5, ({ measures }) => measures.twice],
  ]) {
    const covered = runs.map(intervalOf).filter(({ low, high }) => low <= truth && truth <= high).length;
    // 570 are expected, give or take 5.3.
    expect(covered).toBeGreaterThan(552);
    expect(covered).toBeLessThan(590);
  }
});

test("one attempt claims nothing", () => {
  const { rates, damage } = sampled(() => attemptOf(KILLED, 5), 1);
  expect(rates.killed.low).toBeCloseTo(0.025, 10);
  expect(rates.missed.high).toBeCloseTo(0.975, 10);
  expect(damage).toMatchObject({ mean: 5, low: -Infinity, high: Infinity });
});

test("a grid's results share equal figures, and are those of each case by itself", async () => {
  const source = { system: "dark-eye", attacker: "master", target: "sentry", rules: ["backstab"] };
  const sweep = { "target.protection": [0, 3], "target.lifePoints": [20, 30] };
  const { results } = await studyOf({ ...source, sweep });
  expect(results[1].damage).toBe(results[0].damage);
  for (const { at, rates, alarms, givenUnnoticed, damage } of results)
    expect(await solved({ ...source, set: at })).toMatchObject({ rates, alarms, givenUnnoticed, damage });
});
