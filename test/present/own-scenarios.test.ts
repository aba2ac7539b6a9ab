/** Sentences and charts for scenarios unlike the bundled ones. */
import { expect, test } from "vitest";
import { focusOf } from "../../src/analysis/focus.js";
import { judge } from "../../src/analysis/judge.js";
import { TAKEDOWN, WON } from "../../src/analysis/named-figure.js";
import { studiesOf } from "../../src/analysis/results.js";
import { leadChart } from "../../src/present/charts/lead.js";
import { differenceMap } from "../../src/present/charts/maps.js";
import { cellText } from "../../src/present/charts/marks/tiles.js";
import { raidChart } from "../../src/present/charts/raid.js";
import { sweepChart } from "../../src/present/charts/sweeps.js";
import { sneakOrFightAnswer } from "../../src/present/words/fight.js";
import { findingWords } from "../../src/present/words/finding.js";
import { scopeWords } from "../../src/present/words/scope.js";
import { turningWords } from "../../src/present/words/sweeps.js";
import { criterionWords, whereWords } from "../../src/present/words/verdicts.js";
import { scenarioOf, simulate, studyOf } from "../support.js";

const ROGUE = { system: "dnd5e", attacker: "rogue", target: "guard", rules: ["sneak-attack"] };
const THIEF = { system: "old-school", attacker: "thief", target: "orc", rules: ["backstab"] };

function scopeOf(source, figureOf = () => TAKEDOWN) {
  const scenario = scenarioOf(source);
  return scopeWords(scenario, scenario.cases, figureOf(scenario));
}

test("a monster with two attacks must still be approached", () => {
  const scope = scopeOf({ ...ROGUE, target: { preset: "guard", damage: ["1d6", "1d6"] } });
  expect(scope).toMatch(/failed approaches included$/);
});

test("a target that needs no approach is told of, wherever it stands in a cast", () => {
  const targets = { A: { preset: "orc" }, B: { preset: "orc", wary: true }, C: { preset: "orc" } };
  const { target: _, ...rest } = THIEF;
  expect(scopeOf({ ...rest, targets })).toContain("failed approaches included or with no approach needed");
});

test("a class that an attacker has of its own is not called assumed", () => {
  const { attacker: _, ...rest } = ROGUE;
  const [Pip, Bram] = [{ preset: "rogue" }, { preset: "fighter" }];
  expect(scopeOf({ ...rest, attackers: { Pip, Mira: Pip } })).toContain("assumed class rogue");
  expect(scopeOf({ ...rest, attackers: { Pip, Bram } })).toContain("at class rogue or fighter");
});

test("a measure is not said to include the approaches that fail", () => {
  const rulebook = `rule cosh for old-school:
  if not sneakUp().unnoticed: spotted
  measure noise = d4
  missed`;
  const source = { ...THIEF, rulebook, rules: ["cosh"], claims: [{ rule: "cosh", mean: "noise", max: 2 }] };
  expect(scopeOf(source, ({ claims }) => claims[0])).not.toContain("approaches");
});

test("a ratio of 1 is as high", () => {
  const claims = [{ rule: "backstab", rate: "won", versus: "open fight", min: 1 }];
  const scenario = scenarioOf({ ...THIEF, fight: true, claims });
  expect(criterionWords(scenario.claims[0], scenario)).toContain("is at least as high as");
});

test("advice to sneak up says that some cases have no fight", async () => {
  const answerFor = async (target) =>
    sneakOrFightAnswer(await studyOf({ ...THIEF, fight: true, sweep: { target } }));
  expect(await answerFor(["orc", "goblin", "troll"])).toContain("each of the 2 cases that have a fight");
  expect(await answerFor(["orc", "troll"])).toContain("in the one case that has a fight");
});

test("a long step of a sweep is no jump, and its ends are marked", async () => {
  const scene = { system: "dark-eye", attacker: "experienced", target: "sentry", rules: ["stun"] };
  const study = await studyOf({ ...scene, sweep: { "attacker.stealth.skill": [0, 1, 2, 16] } });
  expect(turningWords(study, TAKEDOWN)[0]).toMatch(/its largest step with Stealth skill, point for point/);
  expect(JSON.stringify(sweepChart(study, TAKEDOWN).view(600))).toContain('"size":40');
});

test("curves have no panel without a figure", async () => {
  const sweep = { "attacker.level": "1..5", "attacker.weapon": ["dagger", "longsword"] };
  const { rows, notes } = sweepChart(await studyOf({ ...ROGUE, sweep }), TAKEDOWN);
  expect(new Set(rows.map(({ panel }) => panel))).toEqual(new Set(["Dagger"]));
  expect(notes[0]).toContain("A panel with no figure is left out.");
  expect(notes[0]).not.toContain("×");
});

test.each([1, 2, 3])("a small sample's charts show no difference by chance, with seed %i", async (seed) => {
  const scenario = scenarioOf({
    ...THIEF,
    rules: ["backstab", { rule: "backstab", name: "the same" }],
    party: ["fighter"],
    camp: { sentries: 2, others: { orc: 3 } },
    fight: true,
    claims: [
      { rule: "backstab", rate: "won", versus: "the same", min: 1 },
      { rule: "backstab", rate: "won", across: "attacker.weapon", min: 0 },
    ],
    sweep: { "attacker.level": [3, 4], "attacker.weapon": ["dagger", "sword"] },
  });
  const [study] = await studiesOf([scenario], simulate, () => ({ method: "sampled", trials: 100, seed }));
  expect(differenceMap(study, WON)[0].rows.map(({ cell }) => cell)).toEqual(["?", "?", "?", "?"]);
  const [ratio, gain] = scenario.claims.map((claim) =>
    findingWords(judge(claim, scenario, study.results), scenario),
  );
  expect(ratio).toContain("not clearly different from");
  expect(gain).toContain("no clear change");
  expect(leadChart(scenario, focusOf(study))[0].notes[0]).toMatch(/a rate may be off by \d+ points/);
});

test("a tile claims no more than its sample shows", () => {
  expect(cellText({ p: 0.997, low: 0.975, high: 0.9995 })).toBe("≈100");
  expect(cellText({ p: 0.997, low: 0.996, high: 0.998 })).toBe(">99");
});

test("several leaders of a party are each with their weapon", () => {
  const { attacker, ...rest } = THIEF;
  const attackers = { Ann: { preset: attacker }, Bo: { preset: attacker } };
  const scope = scopeOf({ ...rest, attackers, party: ["fighter"], camp: { sentries: 1 } });
  expect(scope).toContain("Ann or Bo (each with a short sword)");
});

test("a claim holds against a target, and not with one", async () => {
  const sweep = { "attacker.level": [1, 9], target: ["goblin", "ogre"] };
  const claims = [{ rule: "backstab", rate: "takedown", min: 0.5 }];
  const { scenario, results } = await studyOf({ ...THIEF, sweep, claims });
  const [holds] = whereWords(judge(scenario.claims[0], scenario, results), scenario);
  expect(holds).toBe("It holds for: Level 9 against goblin.");
});

test("a raid's panel is named only by what sets it apart", async () => {
  const sweep = { "attacker.weapon": ["dagger", "club", "sword"], "camp.minutesEach": [1, 2] };
  const [{ rows }] = raidChart(await studyOf({ ...THIEF, camp: { sentries: 2 }, sweep }));
  expect([...new Set(rows.map(({ panel }) => panel))]).toEqual([
    "Official backstab: dagger or club",
    "Official backstab: sword",
  ]);
});

test("no map is drawn of differences that are all missing", async () => {
  const sweep = { "attacker.level": [1, 2], target: ["guard", "ogre"] };
  const study = await studyOf({ ...ROGUE, rules: ["sneak-attack", "assassinate"], sweep });
  expect(differenceMap(study, TAKEDOWN)).toEqual([]);
});
