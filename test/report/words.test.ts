import { expect, test } from "vitest";
import { judge } from "../../src/analysis/judge.js";
import { comparisonWords, rivalriesIn } from "../../src/report/comparison.js";
import { sceneWords } from "../../src/report/scene.js";
import { turningWords } from "../../src/report/sweep-words.js";
import { countWords, figuresWords, whereWords } from "../../src/report/verdicts.js";
import { SENTRY, SWEPT_SENTRY } from "../analysis/sentry.js";
import { scenarioOf, studyOf } from "../support.js";

const TAKEDOWN = { rate: "takedown", givenUnnoticed: false };
const comparisonOf = async (source, settings) =>
  comparisonWords(rivalriesIn(await studyOf(source, settings))[0]);

test("the comparison says how much better the official rule does", async () => {
  // 0.95 × 5/6 against 0.75 × 2/6.
  expect(await comparisonOf(SENTRY)).toMatch(/79\.2%.*25\.0%.*54\.2 points better, or 3\.17 times/);
});

test("the comparison turns when the official rule is made weak", async () => {
  // Only the roll of 10 reaches 28: 0.95 ÷ 6.
  expect(await comparisonOf(SENTRY, { set: ["with.multiplier=3"] })).toMatch(
    /15\.8%.*25\.0%.*9\.2 points worse/,
  );
});

test("a house rule is set against the official rule that it replaces, under the same readings", async () => {
  const rules = [
    "core",
    "official-assassinate",
    { rule: "official-assassinate", name: "official 5", with: { downAt: 5 } },
    "backstab",
    { rule: "backstab", name: "house 5", with: { downAt: 5 } },
  ];
  const rivalries = rivalriesIn(await studyOf({ ...SENTRY, rules }));
  expect(rivalries.map(({ house, official }) => [house.name, official.name])).toEqual([
    ["backstab", "official-assassinate"],
    ["house 5", "official 5"],
  ]);
});

test("a sweep's words say where one more point makes the rate drop, and where it buys nothing", async () => {
  const study = await studyOf({ ...SENTRY, rules: ["backstab"], sweep: { "target.lifePoints": "25..32" } });
  const [words] = turningWords(study, TAKEDOWN);
  expect(words).toContain("drops from 25.0% to 12.5% as Life points goes from 28 to 29");
  expect(words).toContain("buys nothing from 25 to 28 and from 29 to 32");
});

test("a claim's words lead with its rates, and say where it holds and where it does not", async () => {
  const { scenario, results } = await studyOf({
    ...SWEPT_SENTRY,
    claims: [{ rule: "backstab", rate: "killed", min: "20%" }],
  });
  const judgement = judge(scenario.claims[0], scenario, results);
  expect(figuresWords(judgement, scenario)).toBe(
    "Over all attempts, backstab kills 0% to 75.0% of the time.",
  );
  expect(countWords(judgement)).toBe("That is at least 20% in 2 of the 4 cases tried.");
  expect(whereWords(judgement, scenario)).toEqual([
    "It holds for: Life points 12 or 28.",
    "It fails for: Life points 32 or 51.",
  ]);
});

test("the scene names who attacks whom, and what one rule does differently", () => {
  const rules = ["backstab", { rule: "stun", set: { "attacker.weapon": "club" } }];
  const [scene, , stun] = sceneWords(scenarioOf({ ...SENTRY, rules }));
  expect(scene).toMatch(
    /^An experienced attacker .*with a heavy dagger .*1d6\+2.* attacks a sentry \(Life points 28/,
  );
  expect(stun).toMatch(/^stun: .*the weapon is a club/);
});

test("the scene names the weapon that swept attackers really carry", () => {
  const swept = { ...SENTRY, sweep: { attacker: ["novice", "master"] } };
  expect(sceneWords(scenarioOf(swept))[0]).toContain("Each attacker in turn, with a dagger");
  expect(sceneWords(scenarioOf(swept, { set: ["attacker.weapon=club"] }))[0]).toContain("with a club");
});

test("a figure that just misses its band is not rounded onto it", async () => {
  const goals = [{ rule: "official-assassinate", rate: "killed", min: "79.2%" }];
  const { scenario, results } = await studyOf({ ...SENTRY, goals });
  // 0.95 × 5/6 is 79.1666…%.
  expect(figuresWords(judge(scenario.goals[0], scenario, results), scenario)).toContain("79.17%");
});
