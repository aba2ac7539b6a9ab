import { expect, test } from "vitest";
import { distanceFromMet, judge, verdictOn } from "../../src/analysis/judge.js";
import { studyOf } from "../support.js";
import { SENTRY, SWEPT_SENTRY } from "./sentry.js";

async function judged(claim, source = SWEPT_SENTRY, settings = {}) {
  const { scenario, results } = await studyOf(
    { ...source, claims: [{ rate: "takedown", ...claim }] },
    settings,
  );
  return judge(scenario.claims[0], scenario, results);
}
const figuresOf = ({ tests }) => tests.map(({ figure }) => figure);
const close = (values) => values.map((value) => (Number.isFinite(value) ? expect.closeTo(value, 9) : value));

test.each([
  [3, 4, "supported"],
  [74, 100, "mixed"],
  [26, 100, "mixed"],
  [1, 4, "contradicted"],
  [0, 0, "untested"],
])("a claim that holds at %i of %i points is %s", (holds, of, verdict) => {
  expect(verdictOn(holds, of)).toBe(verdict);
});

test.each([
  [[0.9, 0.5, 0.5, 0.5], "untested"],
  [[0.9, 0.9, 0.9, 0.5], "supported"],
  [[0.1, 0.1, 0.1, 0.5], "contradicted"],
  [[0.9, 0.9, 0.1, 0.5], "untested"],
])(
  "samples of %j against a bar of a half give the verdict %s, however the close ones fall",
  async (rates, verdict) => {
    const claims = [{ rule: "backstab", rate: "takedown", min: "50%" }];
    const { scenario, results } = await studyOf({ ...SWEPT_SENTRY, claims });
    const sampled = results
      .filter(({ rule }) => rule === "backstab")
      .map((result, place) => {
        const p = rates[place];
        return { ...result, method: "sampled", rates: { takedown: { p, low: p - 0.02, high: p + 0.02 } } };
      });
    expect(judge(scenario.claims[0], scenario, sampled).verdict).toBe(verdict);
  },
);

test("a band includes its ends", async () => {
  const judgement = await judged({ rule: "backstab", min: "25%", max: "75%" });
  expect(figuresOf(judgement)).toEqual(close([0.75, 0.25, 0.125, 0]));
  expect(judgement).toMatchObject({ holds: 2, verdict: "mixed", met: false });
});

test("at keeps only its sweep points, and a goal that holds at all of them is met", async () => {
  const judgement = await judged({ rule: "backstab", at: { "target.lifePoints": [12, 28] }, min: 0.25 });
  expect(judgement).toMatchObject({ holds: 2, met: true });
});

test("versus gives a ratio, and 0 over 0 is not tested", async () => {
  const judgement = await judged({ rule: "official-assassinate", versus: "backstab", min: 2 });
  expect(figuresOf(judgement)).toEqual(close([0.95 / 0.75, (0.95 * 5) / (0.75 * 2), (0.95 * 4) / 0.75]));
  expect(judgement.holds).toBe(2);
});

test("something over 0 is above any bound", async () => {
  const tough = { ...SENTRY, target: { preset: "sentry", lifePoints: 40 } };
  const claim = { rule: "official-assassinate", versus: "backstab" };
  expect((await judged({ ...claim, min: 1000 }, tough)).met).toBe(true);
  expect((await judged({ ...claim, max: 1000 }, tough)).met).toBe(false);
});

test("across is the last value's rate less the first's, once for each point of the other sweeps", async () => {
  const grid = { ...SENTRY, sweep: { "approach.stealthQl": [1, 2, 3], "target.lifePoints": [12, 28] } };
  // At QL 1 the damage is 6 to 16, so three faces kill at 12 life points, and none at 28.
  const judgement = await judged({ rule: "backstab", across: "approach.stealthQl", max: "30%" }, grid);
  expect(figuresOf(judgement)).toEqual(close([0.75 - 0.375, 0.25]));
  expect(judgement.tests.map(({ at, holds }) => [at, holds])).toEqual([
    [{ "target.lifePoints": 12 }, false],
    [{ "target.lifePoints": 28 }, true],
  ]);
});

test("given unnoticed leaves the approach out", async () => {
  const rolled = { ...SENTRY, approach: "roll" };
  expect(
    figuresOf(await judged({ rule: "official-assassinate", given: "unnoticed", min: 0 }, rolled)),
  ).toEqual(close([(0.95 * 5) / 6]));
});

test("a rule that applies nowhere is untested, and as a goal is not met", async () => {
  const judgement = await judged({ rule: "backstab", max: 1 }, SENTRY, { set: ["target.size=large"] });
  expect(judgement).toMatchObject({ verdict: "untested", met: false, tests: [] });
});

// The house backstab may not be used on a large target. The official rule may.
const BY_SIZE = { ...SENTRY, sweep: { "target.size": ["medium", "large"] } };

test("a goal fails where its rule does not apply, unless at leaves that point out", async () => {
  const goal = { rule: "backstab", min: "20%" };
  expect(await judged(goal, BY_SIZE)).toMatchObject({
    met: false,
    holds: 1,
    notApplicable: 1,
    untested: [{ at: { "target.size": "large" }, cause: "not applicable", rule: "backstab" }],
  });
  expect(await judged({ ...goal, at: { "target.size": "medium" } }, BY_SIZE)).toMatchObject({
    met: true,
    notApplicable: 0,
  });
});

test.each([
  ["backstab", "core"],
  ["core", "backstab"],
])("%s versus %s fails as a goal where either does not apply", async (rule, versus) => {
  const judgement = await judged(
    { rule, versus, rate: "wounded", min: 0 },
    { ...BY_SIZE, rules: [rule, versus] },
  );
  expect(judgement).toMatchObject({
    met: false,
    holds: 1,
    notApplicable: 1,
    untested: [{ rule: "backstab" }],
  });
});

test.each([[[0, 6]], [[6, 0]]])(
  "across %j fails as a goal where either end does not apply",
  async (moved) => {
    // Only the official rule needs its target to stand nearly still.
    const grid = { ...SENTRY, sweep: { "target.lifePoints": [12, 28], "target.moved": moved } };
    const goal = { across: "target.moved", max: "100%" };
    expect(await judged({ ...goal, rule: "official-assassinate" }, grid)).toMatchObject({
      met: false,
      notApplicable: 2,
    });
  },
);

test("a goal on the rate once unnoticed fails where no approach succeeds", async () => {
  const hopeless = {
    system: "dnd5e",
    attacker: "rogue",
    target: "guard",
    rules: ["core"],
    sweep: { "attacker.stealthBonus": [5, -5] },
  };
  const judgement = await judged({ rule: "core", given: "unnoticed", min: 0 }, hopeless, {
    set: ["target.passivePerception=20"],
  });
  expect(judgement).toMatchObject({
    met: false,
    holds: 1,
    notApplicable: 0,
    untested: [{ cause: "never unnoticed" }],
  });
});

test("two rates of 0 are counted, but fail no goal", async () => {
  const judgement = await judged({ rule: "official-assassinate", versus: "backstab", min: 1 });
  expect(judgement).toMatchObject({ met: true, untested: [{ cause: "both zero" }] });
});

test("to outlaw a case is further from a goal than to miss it badly", async () => {
  const outlawed = await judged({ rule: "backstab", min: "20%" }, BY_SIZE);
  // At 51 life points it never works.
  const missed = await judged({ rule: "backstab", min: "90%" });
  expect([distanceFromMet(missed), distanceFromMet(outlawed)]).toEqual(close([0.9, 1]));
});
