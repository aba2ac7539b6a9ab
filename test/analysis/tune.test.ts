import { expect, test } from "vitest";
import { tune } from "../../src/index.js";
import { tuningBlocks } from "../../src/present/pages/tune.js";
import { toTerminal } from "../../src/present/render/terminal.js";

// It kills on a d20 of at most skill + 2 × agility + level × perLevel: 30% at level 1, and 70% at level 9.
const TOY = {
  system: "toy",
  rulebook: `game toy:
  field attacker.skill = 3 from 0 to 20: "Skill"
  field attacker.agility = 1 from 0 to 9: "Agility"
  field attacker.level = 1: "Level"
  field target.life = 1: "Life"
  hitPoints target.life
rule stab for toy:
  tweak perLevel = 1: "Bonus a level"
  if d20 <= attacker.skill + 2 * attacker.agility + attacker.level * perLevel: killed(1)
  missed
`,
  rules: ["stab"],
};
const aimingAt = (band) => ({ ...TOY, goals: [{ rule: "stab", rate: "takedown", ...band }] });
const vary = ["attacker.skill=3..5", "attacker.agility=1..2"];
const valuesOf = (settings) => settings.map(({ at }) => Object.values(at));

test("a setting that only adds changes to another is not listed", async () => {
  // Skill 5 with Agility 2 adds to either. Skill 4 with Agility 2 adds to the first.
  const { settings, meeting } = await tune(aimingAt({ min: "40%" }), { vary });
  expect([meeting, valuesOf(settings)]).toEqual([
    4,
    [
      [3, 2],
      [5, 1],
    ],
  ]);
});

test("prices put the cheapest first, and a step down gives its price back", async () => {
  const cost = ["attacker.skill=2", "attacker.agility=15"];
  const { settings } = await tune(aimingAt({ min: "40%" }), {
    vary: ["attacker.skill=3..7", "attacker.agility=0..2"],
    cost,
  });
  expect(settings.slice(0, 2).map(({ at, cost }) => [...Object.values(at), cost])).toEqual([
    [7, 0, 4 * 2 - 15],
    [5, 1, 2 * 2],
  ]);
});

test.each([
  [["attacker.skill=2"], "no price for attacker.agility"],
  [["attacker.skill=2", "attacker.agility=dear"], "not a number"],
  [["attacker.skill=2", "attacker.agility=1", "attacker.level=1"], "is not varied"],
])("the prices %j are refused", async (cost, words) => {
  await expect(tune(aimingAt({ min: "40%" }), { vary, cost })).rejects.toThrow(words);
});

test("a setting says what it does to the cases that no goal covers", async () => {
  const scenario = {
    ...aimingAt({ at: { "attacker.level": 1 }, max: "25%" }),
    sweep: { "attacker.level": [1, 4, 9] },
  };
  const tuning = await tune(scenario, { vary: ["with.perLevel=0..1"] });
  expect(tuning.settings[0].sideEffect).toEqual({
    rule: "stab",
    at: { "attacker.level": 9 },
    from: 0.7,
    to: 0.25,
  });
  expect(toTerminal(tuningBlocks(tuning)).replace(/\s+/g, " ")).toContain(
    "stab rule (Level 9) goes from 70.0% to 25.0%.",
  );
});

test("a sampled setting that lies on a bound is too close to call, and no miss", async () => {
  const { settings, tooClose, nearest } = await tune(aimingAt({ min: "35%" }), {
    vary: [vary[0]],
    trials: 20_000,
    workers: 1,
  });
  expect([valuesOf(settings), valuesOf(tooClose), nearest]).toEqual([[[5]], [[4]], undefined]);
});

test("one case that is too close to call keeps a setting from meeting its goal", async () => {
  // Skill 4 gives exactly 35% at level 1, and 75% at level 9.
  const scenario = { ...aimingAt({ min: "35%" }), sweep: { "attacker.level": [1, 9] } };
  const tuning = await tune(scenario, { vary: [vary[0]], trials: 20_000, workers: 1 });
  expect([valuesOf(tuning.settings), valuesOf(tuning.tooClose)]).toEqual([[[5]], [[4]]]);
  expect(toTerminal(tuningBlocks(tuning))).toMatch(/Too close to call[\s\S]* 3[45]\.\d–7[45]\.\d%/);
});

test("a setting that is too close to call hides none that adds to it", async () => {
  // Today's 30% lies on the bound, and so does Skill 1 with Agility 2.
  const settings = { vary: ["attacker.skill=1,3", "attacker.agility=1..2"], trials: 300, workers: 1 };
  const { tooClose } = await tune(aimingAt({ min: "32%" }), settings);
  expect(valuesOf(tooClose)).toEqual(
    expect.arrayContaining([
      [3, 1],
      [1, 2],
    ]),
  );
});

test("a side effect that a sample cannot show is not 0", async () => {
  const scenario = {
    ...aimingAt({ min: "10%", at: { "attacker.level": 1 } }),
    sweep: { "attacker.level": [1, 9] },
  };
  const tuning = await tune(scenario, { vary: ["attacker.skill=4,5,6,12"], trials: 500, workers: 1 });
  const text = toTerminal(tuningBlocks(tuning));
  expect(text).toMatch(/^1 +4 .* unclear$/m);
  expect(text).toMatch(/^4 +12 .* \+\d+\.\d$/m);
});

test.each([
  [{ min: "100%" }, 16],
  [{ rate: "missed", max: "0%" }, 16],
])("a few sampled attempts refute %o", async (band, skill) => {
  const { tooClose, nearest } = await tune(aimingAt(band), {
    vary: [`attacker.skill=${skill}`],
    trials: 100,
    workers: 1,
  });
  expect([tooClose, nearest.at]).toEqual([[], { "attacker.skill": skill }]);
});

test.each([
  ["camp.sentries=1,4", { camp: { sentries: 4 } }, -3],
  ["party.skill=3,9", { party: ["mate"], attackers: { lead: {}, mate: {} }, attacker: "lead" }, 6],
])("a step of %s is 1, however far apart the values are", async (varied, more, cost) => {
  const scenario = { ...aimingAt({ min: cost < 0 ? "20%" : "50%" }), ...more };
  const { settings } = await tune(scenario, { vary: [varied], cost: [varied.replace(/=.*/, "=1")] });
  expect(settings.map((setting) => setting.cost)).toEqual([cost]);
});

test("a value that differs from case to case has no one price", async () => {
  const scenario = { ...aimingAt({ min: "40%" }), attackers: { poor: { skill: 1 }, good: { skill: 9 } } };
  await expect(tune(scenario, { vary: [vary[0]], cost: ["attacker.skill=2"] })).rejects.toThrow(
    "several values today",
  );
});

test("today's number need not be among those that are priced", async () => {
  const { settings } = await tune(aimingAt({ min: "40%" }), {
    vary: ["attacker.skill=6"],
    cost: ["attacker.skill=2"],
  });
  expect(settings[0].cost).toBe(6);
});
