import { describe, expect, test } from "vitest";
import { auditOf } from "../../src/analysis/audit.js";
import { gate } from "../../src/analysis/gate/gate.js";
import { judge } from "../../src/analysis/judge.js";
import { draftOf } from "../../src/playground/model/draft.js";
import { toCsv } from "../../src/present/render/csv.js";
import { statLines } from "../../src/present/words/scene.js";
import { goalWords } from "../../src/present/words/verdicts.js";
import { exactly, played, scenarioOf, studyOf, today } from "../support.js";
import { OPEN_WINS, SENTRY, SUDDEN_DEATH } from "./fights.js";

const inputsOf = (scene, settings = {}) => scenarioOf(scene, settings).cases[0].subject.inputs;

describe("a scenario", () => {
  test("is asked for the fighting fields only if it has a fight", () => {
    const scene = { ...SUDDEN_DEATH, attacker: { class: "fighter", level: 1, weapon: "sword" } };
    expect(() => scenarioOf(scene)).toThrow(/attacker.hitPoints is left out, but the fight needs it/);
    expect(inputsOf(scene, { set: ["fight=no"] }).fight).toBeUndefined();
  });

  test("describes them only then", () => {
    expect(String(statLines(scenarioOf(SENTRY)))).toContain("Initiative 14");
    expect(String(statLines(scenarioOf({ ...SENTRY, fight: false })))).not.toContain("Initiative");
  });

  test("keeps its fight in the playground", () => {
    expect(inputsOf(draftOf(scenarioOf({ ...SENTRY, fight: { rounds: 3 } }))).fight).toMatchObject({
      rounds: 3,
    });
  });

  test.each([["1d3/1d3/1d8"], [["1d3", "d3", "1d8"]]])("reads %j as three attacks", (damage) => {
    const { target } = inputsOf({ ...SUDDEN_DEATH, target: { ...SUDDEN_DEATH.target, damage } });
    expect(target.damage).toEqual(["1d3", "1d3", "1d8"]);
  });

  test.each([["1d6/2"], [[]], ["1d6//1d6"]])("refuses %j as attacks", (damage) => {
    expect(() => scenarioOf({ ...SUDDEN_DEATH, target: { ...SUDDEN_DEATH.target, damage } })).toThrow(
      /target.damage/,
    );
  });
});

describe("a preset that changes sides", () => {
  test("brings its weapon's damage with the bonus, and is asked for the rest by name", () => {
    const scene = { ...SENTRY, target: "master", rules: ["core"] };
    expect(() => scenarioOf(scene)).toThrow(/target.perception.skill is left out/);
    // A dagger's 1d6+1, and Agility 16 against a threshold of 14.
    expect(inputsOf({ ...scene, approach: { stealthQl: 1 } }).target).toMatchObject({
      lifePoints: 35,
      damage: "1d6+3",
    });
  });

  test("keeps its hit dice as an attacker", () => {
    const scene = { system: "old-school", attacker: "ogre", target: "fighter", rules: ["core"], fight: true };
    expect(inputsOf({ ...scene, approach: "unnoticed" })).toMatchObject({
      attacker: { hitPoints: "4d8+1", thac0: 15, weapon: { damage: "1d10" } },
      target: { hitPoints: 18, hitDice: 4, thac0: 17, save: 10, damage: "1d8" },
    });
  });
});

describe("a goal", () => {
  async function judged(goal, scene = SUDDEN_DEATH) {
    const { scenario, results } = await studyOf({ ...scene, goals: [{ rule: "core", ...goal }] });
    const judgement = judge(scenario.goals[0], scenario, results);
    return { ...judgement, words: goalWords(judgement, scenario) };
  }

  test("may set a fight's rate against the open fight", async () => {
    const { tests, words } = await judged({ rate: "won", versus: "Open Fight", min: 1.5 });
    expect(tests[0].figure).toBeCloseTo((0.5 + OPEN_WINS / 2) / OPEN_WINS, 10);
    expect(words).toMatch(/^Met: .* 74% of the time, 1\.6 times as often as just attacking \(47%\)/);
  });

  test.each([
    ["damage", 2.5],
    ["rounds", 2 / 3],
    ["hitPointsLost", 2.5 * (1 - OPEN_WINS)],
  ])("may be on the mean of %s, in plain numbers", async (mean, value) => {
    const { tests, met, words } = await judged({ mean, min: 3 });
    expect(tests[0].figure).toBeCloseTo(value, 10);
    expect(met).toBe(false);
    expect(words).not.toContain("%");
  });

  test("fails where no fight can be had", async () => {
    const attacker = { ...SUDDEN_DEATH.attacker, weapon: "bow" };
    const { met, notApplicable, words } = await judged(
      { rate: "lost", max: "100%" },
      { ...SUDDEN_DEATH, attacker },
    );
    expect([met, notApplicable]).toEqual([false, 1]);
    expect(words).toContain("ranged");
  });

  test.each([
    [{ rate: "won" }, false, "Add fight: true"],
    [{ rate: "killed", versus: "open fight" }, true, "An open fight has no attempt"],
    [{ rate: "won", given: "unnoticed" }, true, "given cannot go with it"],
    [{ rate: "won", mean: "rounds" }, true, "mean cannot go with rate"],
    [{ mean: "damge" }, true, "damage"],
  ])("is refused as %j", (goal, fight, words) => {
    expect(() => scenarioOf({ ...SUDDEN_DEATH, fight, goals: [{ rule: "core", min: 1, ...goal }] })).toThrow(
      words,
    );
  });
});

describe("check", () => {
  async function checked(set) {
    const [before, now] = [await today(SUDDEN_DEATH), await today(SUDDEN_DEATH, { set })];
    return gate(before.baseline, now, 0, exactly);
  }

  test("passes where nothing moved", async () => {
    expect((await checked([])).passed).toBe(true);
  });

  test("sees a change that only the fight feels", async () => {
    const { passed, files } = await checked(["attacker.armourClass=2"]);
    const moved = files[0].effects.map(({ figure }) => figure);
    expect([passed, files[0].blindSpots]).toEqual([false, []]);
    expect(moved).toEqual(expect.arrayContaining(["fight.won", "open.rounds"]));
    expect(moved).not.toContain("killed");
  });

  test("fails where the fight is gone", async () => {
    expect((await checked(["fight=false"])).files[0]).toMatchObject({
      changed: true,
      blindSpots: [],
      stoppedFighting: [{ rule: "core" }],
    });
  });
});

test("audit sees a reading move the fight", async () => {
  const scene = {
    ...SENTRY,
    target: { preset: "sentry", lifePoints: 8 },
    rules: ["core"],
    fight: { rounds: 2 },
  };
  const { readings } = await auditOf(scenarioOf(scene), exactly);
  const { changes, meanChanges } = readings.find(({ option }) => option === "criticals");
  expect(changes.won).toBeLessThan(0);
  expect(meanChanges.rounds).toBeGreaterThan(0);
});

test("the CSV has the fight's columns", async () => {
  const [head, row] = toCsv((await studyOf(SUDDEN_DEATH)).results)
    .split("\n")
    .map((line) => line.split(","));
  expect(Number(row[head.indexOf("open_fight_won")])).toBeCloseTo(OPEN_WINS, 10);
});

describe("explain", () => {
  test("tells a fight round by round, from the table's dice", () => {
    // A miss; a round of two misses; and a tie, in which the attacker misses and the target's 11 hits.
    const { story } = played(SUDDEN_DEATH, [10, ...[6, 1, 2, 3], ...[4, 4, 2, 11]]);
    expect(story).toMatch(/Round 1.*attacker goes first.*Round 2.*A tie.*The attacker is down$/s);
  });

  test("names the die that is needed next", () => {
    expect(() => played(SUDDEN_DEATH, [10, 6, 1])).toThrow(
      /d20 is still needed for "The fight › Round 1 › The attacker's turn/,
    );
  });
});
