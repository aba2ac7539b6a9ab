import { expect, test } from "vitest";
import { crossCheck } from "../../src/analysis/cross-check.js";
import { explainCase } from "../../src/analysis/explain.js";
import { gate } from "../../src/analysis/gate/gate.js";
import { judge } from "../../src/analysis/judge.js";
import { clearlyHighest } from "../../src/analysis/raids.js";
import { studiesOf } from "../../src/analysis/results.js";
import { weighRules } from "../../src/analysis/weigh.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { raidChart } from "../../src/present/charts/raid.js";
import { sneakOrFightBlocks } from "../../src/present/pages/fight.js";
import { methodBlocks } from "../../src/present/pages/method-section.js";
import { playerNotes } from "../../src/present/pages/player-notes.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { assumptionWords } from "../../src/present/words/camp.js";
import { labelOf } from "../../src/present/words/describe.js";
import { sneakOrFightAnswer } from "../../src/present/words/fight.js";
import { raidWords } from "../../src/present/words/raid.js";
import { sceneWords, statLines } from "../../src/present/words/scene.js";
import { endingWords } from "../../src/present/words/story.js";
import { evidenceWords } from "../../src/present/words/verdicts.js";
import { exactly, scenarioOf, simulate, studyOf, today } from "../support.js";

/** Each attempt kills on 3 faces of 4. */
const RAID = {
  system: "dnd5e",
  rulebook: "rule coin for dnd5e:\n  if d4 = 1: missed\n  killed(1)",
  attackers: { Mira: { preset: "rogue" }, Ash: { preset: "rogue" } },
  targets: { Gate: { preset: "guard" }, Tower: { preset: "guard" }, Tent: { preset: "guard" } },
  attacker: "Mira",
  party: ["Ash"],
  camp: { sentries: ["Gate", { preset: "Tower", by: "Ash", together: true }, "Tent"], others: { ogre: 2 } },
  rules: ["coin"],
};
const ending = (source, wanted) =>
  endingWords(explainCase(scenarioOf(source).cases[0], { seed: 1, ...wanted }, { catalogue: builtInRules }));

test("the chart follows a plan moment by moment, though two alarms may go up in one", async () => {
  const [{ rows }] = raidChart(await studyOf(RAID));
  const quiet = rows.filter(({ part }) => part === "no alarm").map(({ name, share }) => [name, share]);
  expect(quiet).toEqual([
    ["After Gate and Tower", expect.closeTo(9 / 16)],
    ["After Tent", expect.closeTo(27 / 64)],
    ["In the end", expect.closeTo(27 / 64)],
  ]);
});

test("a plan with no fight has its words, and of two equal sentries neither is called the worst", async () => {
  // The tent is reached 9 times in 16, and then fails 1 time in 4.
  expect(raidWords(await studyOf(RAID))).toEqual([
    {
      statement: expect.stringContaining(" quietly 42% of the time, "),
      details: ["The chance of an alarm is 25% at Gate, 25% at Tower and 14% at Tent."],
      terms: "",
    },
  ]);
});

const SAMPLE = { method: "sample", trials: 400, seed: 1 };
const sampled = async (source) => (await studiesOf([scenarioOf(source)], simulate, () => SAMPLE))[0];
const opening = (study) => JSON.stringify(sneakOrFightBlocks(study));

test("several rules share one statement, and its assumptions are said once", async () => {
  const rulebook = `${RAID.rulebook}\nrule sure for dnd5e:\n  killed(1)`;
  const words = opening(await sampled({ ...RAID, rulebook, rules: ["coin", "sure"], fight: true }));
  expect(words).toContain("than just attacking, under each rule.");
  expect(words).toMatch(/quietly \d+% of the time, and the sure rule /);
  for (const once of ["a camp of", "aiming at random", "no spells"])
    expect(words.split(once)).toHaveLength(2);
});

test("a turn of the designer's own is not said to lack spells or morale, nor a rule to roll what it does not", () => {
  const rulebook = "rule coin for dnd5e:\n  turn:\n    drop(attacker)\n  killed(1)";
  const assumed = (more) => assumptionWords(scenarioOf({ ...RAID, fight: true, ...more }))[0];
  expect(assumed({})).toMatch(/no spells.*nobody flees/);
  expect(assumed({ rulebook })).not.toMatch(/spells|flees|get close/);
});

test("a raid to which no rule applies opens with the reason", async () => {
  const rulebook = 'rule coin for dnd5e:\n  requires attacker.level > 19: "Too young."\n  killed(1)';
  expect(opening(await studyOf({ ...RAID, rulebook }))).toMatch(/does not apply.*Too young/);
});

test("the scene names sentries who are like the unnamed target, and no setting that cannot matter", () => {
  const scene = (source) => sceneWords(scenarioOf(source))[0];
  const camp = { sentries: ["Robber", "Robber"], others: ["Robber"], arrive: 2 };
  const words = scene({ system: "savage-worlds", targets: { Robber: {} }, camp, rules: ["the-drop"] });
  expect(words).toContain("a camp of 2 sentries (Robbers) and 1 other (Robber).");
  const fight = { anyway: true, partyAims: "first" };
  expect(scene({ ...RAID, camp: { sentries: ["Gate"], arrive: 2 }, fight })).not.toMatch(/join|aim|standing/);
  expect(() => scenarioOf({ ...RAID, camp: { ...RAID.camp, arrive: -1 } })).toThrow("0 rounds or more");
});

test("a claim that is too close to call still gives its figure and its bar", async () => {
  const claims = [{ says: "It works", rule: "coin", rate: "takedown", min: 27 / 64 }];
  const { scenario, results } = await sampled({ ...RAID, claims });
  const judgement = judge(scenario.claims[0], scenario, results);
  expect(judgement.isTooClose).toBe(true);
  expect(evidenceWords(judgement, scenario)).toMatch(/quietly [\d.]+% of the time \(sampled.* The bar is /);
});

test("a claim on a raid names its timing and its aims, which can halve a win rate", async () => {
  const claims = [{ rule: "coin", rate: "won", min: 0.01 }];
  const camp = { ...RAID.camp, arrive: 2 };
  const wordsWith = async (sweep) => {
    const { scenario, results } = await sampled({ ...RAID, camp, fight: true, claims, sweep });
    return evidenceWords(judge(scenario.claims[0], scenario, results), scenario);
  };
  expect(await wordsWith({})).toMatch(
    /for Mira .*and Ash against a camp of 3 sentries.* and 2 others \(ogres\) in D&D 5e .*joining after 2 rounds.* aiming at random\. /,
  );
  expect(await wordsWith({ "camp.arrive": [1, 3], "fight.partyAims": ["first", "weakest"] })).toMatch(
    /the others joining after 1 or 3 rounds, the party aiming at the first foe listed or the weakest foe/,
  );
});

test("weigh steps from the value that the sentries share, and not from the target's", async () => {
  const rulebook = "rule coin for dnd5e:\n  if d20 < target.armourClass: missed\n  killed(1)";
  const movesOf = async (sentries) => {
    const scenario = scenarioOf({ ...RAID, rulebook, target: "guard", camp: { sentries } });
    const [{ things }] = await weighRules(scenario, [{ rule: "coin" }], exactly);
    const { moves } = things.find(({ path }) => path === "target.armourClass") ?? {};
    return moves?.map(({ value, figure }) => [value, figure.p]);
  };
  // An ogre has armour class 11, and a guard 16.
  expect(await movesOf(["ogre"])).toEqual([
    [10, expect.closeTo(11 / 20)],
    [12, expect.closeTo(9 / 20)],
  ]);
  expect(await movesOf(["ogre", "guard"])).toBeUndefined();
});

test("notes for players leave out a sampled figure that moved only by chance", async () => {
  const studyWith = async (ogre, seed) => {
    const source = { ...RAID, camp: { ...RAID.camp, others: { ogre } }, fight: true };
    return today(source, {}, { simulate, plan: { ...SAMPLE, trials: 1000, seed } });
  };
  const stored = (await studyWith(0, 1)).baseline;
  const outcome = await gate(stored, await studyWith(6, 2), 0, { simulate, plan: SAMPLE });
  const notes = toMarkdown(playerNotes(outcome));
  expect(notes).toMatch(/now wins \d+% of the time, down from over 99% \(sampled\)/);
  expect(notes).not.toContain("quietly");
});

test("a target's stat block names its weapon", () => {
  const target = { preset: "guard", weapon: "longsword" };
  const scenario = scenarioOf({
    system: "dnd5e",
    attacker: "rogue",
    target,
    rules: ["sneak-attack"],
    fight: true,
  });
  expect(statLines(scenario).at(-1)).toEqual(["Target", expect.stringContaining("Weapon longsword")]);
});

test("a change to the whole party is not put down to its leader alone", () => {
  const [scene] = sceneWords(scenarioOf({ ...RAID, set: { "party.level": 7 } }));
  expect(scene).toContain("with the party's level 7");
});

test("a companion's stat has a label", () => {
  const paths = ["party.Ash.hitPoints", "party.weapon.damage", "camp.others.Ogre.armourClass"];
  expect(paths.map((path) => labelOf(scenarioOf(RAID), path))).toEqual([
    "Ash's hit points",
    "The party's weapon damage",
    "Ogre's armour class",
  ]);
});

test("a share is the highest only by about five standard errors", () => {
  const about = (p) => ({ p, low: p - 0.01, high: p + 0.01 });
  const highestOf = (mira, ash) =>
    clearlyHighest(new Map(Object.entries({ Mira: about(mira), Ash: about(ash) })));
  // The standard error of their difference is √2 × 0.01 / 1.96 = 0.0072.
  expect([highestOf(0.5, 0.53), highestOf(0.5, 0.54)]).toEqual([undefined, "Ash"]);
});

test("sneaking up is called better only by about five standard errors", async () => {
  const study = await sampled({ ...RAID, fight: true });
  const won = (p) => ({ rates: { won: { p, low: p - 0.01, high: p + 0.01 } } });
  const answerTo = (...wins) =>
    sneakOrFightAnswer({
      ...study,
      results: wins.map((p) => ({ ...study.results[0], fight: { ...won(p), open: won(0.5) } })),
    });
  expect(answerTo(0.53)).toContain("no clear difference");
  expect(answerTo(0.47)).toContain("no clear difference");
  expect(answerTo(0.54)).toMatch(/wins more often than just attacking\.$/);
  expect(answerTo(0.54, 0.53)).toContain("in 1 of the 2 cases tried; the rest is too close to call.");
});

test("wins after a rare alarm have their own margin", async () => {
  // About 20 raids of 400 come to an alarm, which no rate can be known from to within 10 points.
  const rulebook = "rule coin for dnd5e:\n  if d20 = 1: missed\n  killed(1)";
  const camp = { sentries: ["Gate"], others: { ogre: 1 } };
  const [{ details }] = raidWords(await sampled({ ...RAID, rulebook, camp, fight: true }));
  expect(details[0]).toMatch(/^After an alarm, .* \(sampled, ±[1-4]\d points\)\.$/);
});

test("a sentence names a check's attributes, and a companion who is of the attacker's kind", async () => {
  const [{ statement }] = raidWords(
    await studyOf({
      system: "dark-eye",
      attacker: "novice",
      party: { novice: 2 },
      target: { preset: "sentry", perception: { attributes: [14, 14, 14] } },
      camp: { sentries: 2 },
      rules: ["backstab"],
    }),
  );
  expect(statement).toMatch(/a novice .* and another novice .*perception attributes 14\/14\/14/);
});

test.each([
  [["Gate", { preset: "ogre", hitPoints: 9 }], "2 sentries (Gate, an ogre; Ogre: hit points 9)"],
  [[{ preset: "Gate", takes: { piercing: "half" } }], "(Gate; Gate: takes piercing damage half)"],
  [Array(4).fill({ preset: "ogre", hitPoints: 9 }), "4 sentries (ogres; some with figures of their own)"],
])("a sentence names what is written of a single sentry: %j", async (sentries, words) => {
  expect(raidWords(await studyOf({ ...RAID, camp: { sentries } }))[0].statement).toContain(words);
});

test("a story ends with the names of those who raised the alarm, and of those who are down", () => {
  expect(ending(RAID, { faces: [1, 1] })).toContain(
    "the alarm went up at Gate (the attack missed) and Tower,",
  );
  expect(ending(RAID, { faces: [2, 2, 2] })).toContain("Mira and Ash got through quietly");
  expect(ending({ ...RAID, fight: true }, { outcome: "lost" })).toMatch(
    /Fight: lost .* Mira and Ash are down\.$/,
  );
});

test("the cross-check allows for the margin of a fight that is sampled after a solved plan, and for no more", async () => {
  const plan = { method: "solve", trials: 300, seed: 1 };
  const [study] = await studiesOf([scenarioOf({ ...RAID, fight: true })], simulate, () => plan);
  const [result] = study.results;
  expect([result.method, result.fight.method]).toEqual(["exact", "sampled"]);
  expect(await crossCheck(study, { simulate, plan })).toMatchObject({ rolledCases: 1 });

  const rates = { ...result.fight.rates, won: { p: 1, low: 1, high: 1 } };
  const wrong = { ...study, results: [{ ...result, fight: { ...result.fight, rates } }] };
  await expect(crossCheck(wrong, { simulate, plan })).rejects.toThrow("fight.won is 1 sampled");
});

test("mostTrials lowers the usual size of a sample, but not one that is asked for", async () => {
  const scenario = scenarioOf({ ...RAID, mostTrials: 1000 });
  const trialsWith = async (isUsualSize) =>
    (
      await studiesOf([scenario], simulate, () => ({ method: "sample", trials: 1200, seed: 1, isUsualSize }))
    )[0].results[0].trials;
  expect([await trialsWith(true), await trialsWith(false)]).toEqual([1000, 1200]);
});

test("a fight that is sampled after a solved plan is called neither exact nor certain", async () => {
  const plan = { method: "solve", trials: 300, seed: 1 };
  const party = { Ash: 6 };
  const source = {
    ...RAID,
    party,
    camp: { sentries: ["Gate", "Tower"], others: { bandit: 3 } },
    fight: true,
  };
  const [study] = await studiesOf([scenarioOf(source)], simulate, () => plan);
  const [{ method, fight }] = study.results;
  expect([method, fight.method, fight.open.rates.won.p]).toEqual(["exact", "sampled", 1]);

  // No loss in 300 fights leaves room for 1.2% of them: 1 − 0.025^(1/300).
  const [{ rows }] = raidChart(study);
  expect(rows.filter(({ panel }) => panel === "Just attacking").map(({ label }) => label)).toEqual([">98%"]);
  const page = toMarkdown(methodBlocks([{ ...study, quoted: study, crossCheck: { compared: 0 } }]));
  expect(page).toContain("1 case is exact up to the alarm, with a sampled fight.");
  expect(page).not.toContain("followed every way");
});

test("a claim on the plan leaves out the camp's others, since its figure is the same with any number", async () => {
  const claims = [{ rule: "coin", rate: "takedown", min: 0.4 }];
  const { scenario, results } = await studyOf({ ...RAID, claims, sweep: { "camp.others.ogre": [1, 5] } });
  for (const { rates } of results) expect(rates.takedown.p).toBeCloseTo(27 / 64);
  expect(evidenceWords(judge(scenario.claims[0], scenario, results), scenario)).toContain(
    "through a camp of 3 sentries (Gate, Tower, Tent) quietly 42% of the time",
  );
  // The sentences on the fight rely on the raid's opening for their scope.
  expect(opening(await sampled({ ...RAID, fight: true }))).toContain("and 2 others (ogres) quietly");
});

test("a kind whose count is swept is set apart from the next", () => {
  const camp = { ...RAID.camp, others: { bandit: 4, ogre: 1 } };
  const [scene] = sceneWords(scenarioOf({ ...RAID, camp, sweep: { "camp.others.ogre": [0, 1, 3] } }));
  expect(scene).toContain("(4 bandits; 0, 1 or 3 ogres)");
});
