import { expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { judge } from "../../src/analysis/judge.js";
import { studiesOf, withSolved } from "../../src/analysis/results.js";
import { rivalriesIn } from "../../src/analysis/rivalries.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { comparisonWords } from "../../src/present/words/comparison.js";
import { valuesWords } from "../../src/present/words/describe.js";
import { findingWords } from "../../src/present/words/finding.js";
import { restsOnWords } from "../../src/present/words/readings.js";
import { sceneWords, statLines } from "../../src/present/words/scene.js";
import { turningWords } from "../../src/present/words/sweeps.js";
import { countWords, whereWords } from "../../src/present/words/verdicts.js";
import { SENTRY, SWEPT_SENTRY } from "../analysis/sentry.js";
import { exactly, scenarioOf, simulate, studyOf } from "../support.js";

const TAKEDOWN = { rate: "takedown", givenUnnoticed: false };
const comparisonOf = async (source, settings) =>
  comparisonWords(rivalriesIn(await studyOf(source, settings))[0]);

test("the comparison says how much better the official rule does", async () => {
  // 0.95 × 5/6 against 0.75 × 2/6.
  expect(await comparisonOf(SENTRY)).toBe(
    "The house backstab takes the sentry down 25% of the time, and the official kill 79%.",
  );
});

test("the comparison turns when the official rule is made weak", async () => {
  // Only the roll of 10 reaches 28: 0.95 ÷ 6.
  expect(await comparisonOf(SENTRY, { set: ["with.multiplier=3"] })).toMatch(
    /backstab .* 25% .* official kill 16%/,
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
  expect(rivalries.map(({ earlier, later }) => [later.entry.name, earlier.entry.name])).toEqual([
    ["backstab", "official-assassinate"],
    ["house 5", "official 5"],
  ]);
});

test("a sweep's words say where one more point makes the rate drop, and where it buys nothing", async () => {
  const study = await studyOf({ ...SENTRY, rules: ["backstab"], sweep: { "target.lifePoints": "25..32" } });
  const [words] = turningWords(study, TAKEDOWN);
  expect(words).toContain("drops from 25% to 13% as Life points goes from 28 to 29");
  expect(words).toContain("buys nothing from 25 to 28 and from 29 to 32");
});

test("a claim's words lead with its rates, and say where it holds and where it does not", async () => {
  const { scenario, results } = await studyOf({
    ...SWEPT_SENTRY,
    claims: [{ rule: "backstab", rate: "killed", min: "20%" }],
  });
  const judgement = judge(scenario.claims[0], scenario, results);
  expect(findingWords(judgement, scenario)).toBe(
    "The house backstab kills the sentry 0–75% of the time, depending on the target's Life points.",
  );
  expect(countWords(judgement)).toBe("That is at least 20% in 2 of the 4 cases tried.");
  expect(whereWords(judgement, scenario)).toEqual([
    "It holds for: Life points 12 or 28.",
    "It fails for: Life points 32 or 51.",
  ]);
});

test("the scene names who attacks whom, and what one rule does differently", () => {
  const rules = ["backstab", { rule: "stun", set: { "attacker.weapon": "club" } }];
  const scenario = scenarioOf({ ...SENTRY, rules });
  const [scene, , stun] = sceneWords(scenario);
  expect(scene).toMatch(/^An experienced attacker with a heavy dagger \(1d6\+2\) attacks a sentry\./);
  expect(statLines(scenario)).toContainEqual(["Target", expect.stringContaining("Life points 28")]);
  expect(stun).toMatch(/^House stun: .*the weapon is a club \(1d6\+3/);
});

test.each([
  ["thief", "A level-4 thief with a short sword (1d6)"],
  [{ preset: "thief", class: "fighter", level: 8 }, "A level-8 fighter with a short sword (1d6)"],
  [{ preset: "hunter", weapon: { damage: "2d4" } }, "A level-2 hunter with a "],
  [
    { class: "assassin", level: 1, weapon: "two-handed-sword" },
    "A level-1 assassin with a two-handed sword (1d10)",
  ],
])("the attacker %j is introduced as the game's fields say", (attacker, words) => {
  expect(sceneWords(scenarioOf({ system: "old-school", attacker, target: "ogre" }))[0]).toContain(words);
});

test("the scene names the weapon that swept attackers really carry", () => {
  const swept = { ...SENTRY, sweep: { attacker: ["novice", "master"] } };
  expect(sceneWords(scenarioOf(swept))[0]).toContain("Each attacker in turn, with a heavy dagger");
  expect(sceneWords(scenarioOf(swept, { set: ["attacker.weapon=club"] }))[0]).toContain("with a club");
});

test("a figure that just misses its band is not rounded onto it", async () => {
  const goals = [{ rule: "official-assassinate", rate: "killed", min: "79.2%" }];
  const { scenario, results } = await studyOf({ ...SENTRY, goals });
  // 0.95 × 5/6 is 79.1666…%.
  expect(findingWords(judge(scenario.goals[0], scenario, results), scenario)).toContain(" 79% ");
  const narrow = await studyOf({ ...SENTRY, goals: [{ ...goals[0], min: "79.1%" }] });
  expect(findingWords(judge(narrow.scenario.goals[0], scenario, results), scenario)).toContain(" 79.2% ");
});

test.each([
  [[1, 5, 15], "1, 5 and 15"],
  [[30, 20, 21, 22, 23], "20 to 23 and 30"],
  [[5, 6, 7, 9], "5, 6, 7 and 9"],
  [[0, 2, 4, 6, 8], "0 to 8 in steps of 2"],
  [["club", "axe"], "club and axe"],
])("the values %j are said as %s, which takes in none that was not tried", (values, words) => {
  expect(valuesWords(values, "and")).toBe(words);
});

test("a sweep's words name the step at which a claim stops holding", async () => {
  const claims = [{ rule: "official-assassinate", rate: "takedown", min: "75%" }];
  const study = await studyOf({
    ...SENTRY,
    rules: ["official-assassinate"],
    sweep: { "target.lifePoints": "24..36" },
    claims,
  });
  // Five faces reach 30, and four reach 31.
  expect(turningWords(study, TAKEDOWN)[0]).toContain(
    "from 79% to 63% as Life points goes from 30 to 31. That is where it stops being at least 75%",
  );
});

test("a small sample neither invents a step nor denies a slope", async () => {
  const wordsOn = async (sweep, seed) => {
    const scenario = scenarioOf({ ...SENTRY, approach: "roll", rules: ["official-assassinate"], sweep });
    const [study] = await studiesOf([scenario], simulate, () => ({ method: "sample", trials: 300, seed }));
    return turningWords(study, TAKEDOWN)[0];
  };
  for (const seed of [1, 2, 3]) {
    expect(await wordsOn({ "target.constitution": "1..30" }, seed)).toMatch(
      /no difference that this sample can show[^.]*\(\d+–\d+%\)\.$/,
    );
    expect(await wordsOn({ "attacker.stealth.skill": "0..20" }, seed)).not.toMatch(
      /no difference|buys nothing|less than 0\.1/,
    );
  }
});

test("a claim on part of a sweep says which part, and a comparison says where both rules apply", async () => {
  const claims = [{ rule: "backstab", rate: "killed", at: { "target.lifePoints": 12 }, min: 0.5 }];
  const { scenario, results } = await studyOf({ ...SWEPT_SENTRY, claims });
  expect(findingWords(judge(scenario.claims[0], scenario, results), scenario)).toContain(
    "kills the sentry 75% of the time, for Life points 12.",
  );
  expect(await comparisonOf(SENTRY, { sweep: ["target.moved=3..6"] })).toMatch(
    /^Both rules apply in 2 of 4 cases/,
  );
});

test("the scene gives a camp's real sentries, and what is set over a swept preset", () => {
  const camp = { sentries: [{ lifePoints: 40 }, { protection: 4 }] };
  expect(sceneWords(scenarioOf({ ...SENTRY, camp }))[0]).toMatch(
    /sentry 1 \(Life points 40.*sentry 2 \(Life points 28; Protection 4/,
  );
  const swept = scenarioOf(
    { ...SENTRY, sweep: { attacker: ["novice", "master"] } },
    { set: ["attacker.attack=2"] },
  );
  expect(statLines(swept)[0]).toEqual(["Attacker", "Attack 2"]);
});

test("whoever attacks is said only where no attacker turns the verdict", async () => {
  const findingAt = async (min) => {
    const claims = [{ rule: "backstab", rate: "killed", min }];
    const { scenario, results } = await studyOf({
      ...SENTRY,
      sweep: { attacker: ["experienced", "novice"] },
      claims,
    });
    return findingWords(judge(scenario.claims[0], scenario, results), scenario);
  };
  // The experienced attacker kills 25% of the time, and the novice less often.
  expect(await findingAt("90%")).toMatch(/25% of the time, whoever attacks\.$/);
  expect(await findingAt("25%")).toMatch(/25% of the time, depending on the attacker\.$/);
});

test("a sampled run's sentence quotes the solver, whatever the seed", async () => {
  const scenario = scenarioOf(SENTRY);
  for (const seed of [1, 2]) {
    const [study] = await studiesOf([scenario], simulate, () => ({ method: "sample", trials: 20, seed }));
    const [rivalry] = rivalriesIn(await withSolved(study, exactly));
    expect(comparisonWords(rivalry)).toContain("25% of the time, and the official kill 79%.");
  }
});

test("a reading that overturns a verdict is given with both its answers", async () => {
  const claims = [{ rule: "backstab", rate: "takedown", max: "30%" }];
  const study = await studyOf({ ...SENTRY, claims });
  const [
    {
      claims: [{ judgement, otherReadings }],
    },
  ] = await findingsOf([study], exactly, { catalogue: builtInRules });
  // A roll of 4 then fells the sentry too: 0.75 × 3/6.
  expect(restsOnWords(judgement, otherReadings, study.scenario)).toContain(
    "that a target with life points left may stay on its feet. If a target always collapses at 5 life points, 25% becomes 38%, and the claim fails.",
  );
});

const sentenceOn = (criterion, rate, base) => {
  const scenario = scenarioOf({
    ...SENTRY,
    fight: true,
    claims: [{ rule: "backstab", versus: "open fight", ...criterion }],
  });
  const exact = (p) => ({ p, low: p, high: p });
  const tests = [{ at: {}, rate: exact(rate), base: exact(base), figure: rate / base }];
  return findingWords({ criterion: scenario.claims[0], tests, untested: [] }, scenario);
};

test("two rates have the digits that it takes to get their ratio by dividing", () => {
  expect(sentenceOn({ rate: "won", min: 2 }, 0.22, 0.016)).toMatch(/22\.0% .* 1\.6% .*: 14 times as often/);
  expect(sentenceOn({ rate: "won", min: 2 }, 0.601, 0.2)).toMatch(/60% .* 20% .*: 3 times as often/);
});

test("a lower cost is given as a saving, on its own side of the bar", () => {
  const cost = { mean: "hitPointsLost", max: 0.5 };
  expect(sentenceOn(cost, 5, 20)).toBe(
    "The house backstab costs the attacker 5 life points on average, against 20 for just attacking: 75% less.",
  );
  expect(sentenceOn(cost, 10.04, 20)).toContain(": 49.8% less.");
});
