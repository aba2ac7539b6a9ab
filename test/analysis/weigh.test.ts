import fc from "fast-check";
import { expect, test } from "vitest";
import { TAKEDOWN } from "../../src/analysis/named-figure.js";
import { moved, movesOf, thingsIn } from "../../src/analysis/things.js";
import { weighRules } from "../../src/analysis/weigh.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { weigh } from "../../src/index.js";
import { weighOutput } from "../../src/present/render/weigh-json.js";
import { weightWords } from "../../src/present/words/weights.js";
import { anyScenario } from "../scene/any-scenario.js";
import { exactly, scenarioOf, simulate, solved } from "../support.js";

const outputOf = (weighing) => weighOutput([weighing]).weights[0];
const weighed = async (source, figure?, simulation = exactly) => {
  const scenario = scenarioOf(source);
  return (await weighRules(scenario, [{ rule: scenario.entries[0].name, figure }], simulation))[0];
};
const movesIn = ({ things }) =>
  Object.fromEntries(
    things.map(({ path, moves }) => [path, moves.map(({ value, step, figure }) => [value ?? step, figure])]),
  );

// It kills on a d20 of at most skill + bonus − cover: 50% as it stands, and 5 points for each step.
const GAME = {
  system: "toy",
  rulebook: `game toy:
  field attacker.skill = 8 from 0 to 20: "Skill"
  field attacker.blade = 6 from 4 to 12: "Blade die"
  field attacker.charm = 3: "Charm"
  field target.cover = 0 from 0 to 5: "Cover"
  field target.awake = no: "Awake"
  field target.life = 1: "Life"
  hitPoints target.life
rule stab for toy:
  tweak bonus = 2: "Bonus"
  reading fair = yes or no: "Is it fair?"
  requires not target.awake: "It is awake."
  if d20 <= attacker.skill + bonus - target.cover: killed(d(attacker.blade))
  missed
`,
  rules: ["stab"],
};

test("on a game of one's own, it moves what the rule reads, and nothing else", async () => {
  const weighing = await weighed(GAME);
  expect(outputOf(weighing).figure).toBe(0.5);
  expect(movesIn(outputOf(weighing))).toEqual({
    "attacker.skill": [
      [7, 0.45],
      [9, 0.55],
    ],
    "target.cover": [[1, 0.45]],
    "with.bonus": [
      [1, 0.45],
      [3, 0.55],
    ],
    "attacker.blade": [
      [4, 0.5],
      [8, 0.5],
    ],
    "target.awake": [[true, undefined]],
  });
  const words = weightWords(weighing).join(" ");
  expect(words).toContain("“Skill: 8 → 9” adds 5 points and “Cover: 0 → 1” takes off 5 points.");
  expect(words).toContain(
    "makes a difference: Blade die. These only decide whether there is a figure at all: Awake.",
  );
});

test("with a sweep, a figure is the mean over its points, and each point takes its own step", async () => {
  const swept = outputOf(
    await weighed({ ...GAME, sweep: { attacker: [{ skill: 2 }, { skill: 18 }], "target.cover": [0] } }),
  );
  // 20% and 100%, which cannot rise.
  expect(swept.figure).toBe(0.6);
  expect(movesIn(swept)["attacker.skill"]).toEqual([
    [-1, 0.55],
    [1, 0.625],
  ]);
  expect(movesIn(swept)).not.toHaveProperty(["target.cover"]);
});

test("a value on which the rule fails gets a reason, and the others keep their figures", async () => {
  const rulebook = GAME.rulebook.replace("killed(d(attacker.blade))", "killed(2 / (bonus - 1))");
  const { moves } = outputOf(await weighed({ ...GAME, rulebook })).things.find(
    ({ path }) => path === "with.bonus",
  );
  expect(moves).toMatchObject([
    { value: 1, reason: expect.stringContaining("fails") },
    { value: 3, figure: 0.55 },
  ]);
});

test("a sample ranks only what is beyond its margin", async () => {
  const sampling = { simulate, plan: { method: "sample", trials: 20_000, seed: 1 } };
  const { things } = outputOf(await weighed(GAME, undefined, sampling));
  expect(
    things
      .slice(0, 3)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(["attacker.skill", "target.cover", "with.bonus"]);
  expect(things.filter(({ tooClose }) => tooClose).map(({ path }) => path)).toEqual(["attacker.blade"]);
});

test("a rule in code is weighed by what it reads", async () => {
  const { weights } = await weigh("examples/cutpurse.yaml", {
    rules: ["examples/cutpurse.ts"],
    workers: 1,
    set: ["approach=unnoticed"],
  });
  const paths = weights[0].things.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["attacker.brawl", "target.grit", "with.perHit"]));
  expect(paths).not.toContain("attacker.prowl");
});

/** Every third move is run by itself. So is one move of each thing that `weigh` left out as unread. */
async function expectAsRun(source, figure, figureOf) {
  const weighing = await weighed(source, figure);
  const { things, figure: own } = outputOf(weighing);
  const { scenario, cases } = weighing;
  const listed = weighing.things.map(({ path }) => path);
  const unread = thingsIn(scenario, scenario.entries[0].name, cases)
    .filter(({ path, field }) => !listed.includes(path) && field.kind !== "group")
    .flatMap((thing) =>
      movesOf(thing, cases)
        .slice(-1)
        .flatMap((move) => moved(scenario, cases, thing, move) ?? []),
    )
    .map(({ path, value }) => ({ path, value, figure: own }));
  const all = things.flatMap(({ path, moves }) => moves.map((move) => ({ path, ...move })));
  for (const { path, value, figure } of [...all.filter((_, place) => place % 3 === 0), ...unread]) {
    const result = await solved(source, { set: [`${path}=${value}`] }).catch(() => ({}));
    expect([path, value, figure]).toEqual([path, value, figureOf(result)]);
  }
  return listed;
}

test.each(builtInRules.map((rule) => [`${rule.game.name}/${rule.name}`, rule]))(
  "under %s, each move's figure is that of a run with that --set",
  async (_, rule) => {
    const sources = fc.sample(anyScenario(rule), { seed: 25, numRuns: 200 });
    // The first in which the rule applies, and its figure can move both ways.
    for (const source of sources) {
      const takedown = (await solved(source).catch(() => undefined))?.rates?.takedown.p;
      if (takedown === undefined || takedown === 0 || takedown === 1) continue;
      expect(await expectAsRun(source, TAKEDOWN, (result) => result.rates?.takedown.p)).not.toEqual([]);
      return;
    }
    expect.unreachable("no scenario has such a figure");
  },
);

test("so is each move's in a fight, and what only the fight reads is moved", async () => {
  const source = {
    system: "dnd5e",
    attacker: { preset: "rogue", level: 1, hitPoints: 4 },
    target: { preset: "guard", hitPoints: 9 },
    rules: ["sneak-attack"],
    fight: true,
  };
  const listed = await expectAsRun(source, undefined, (result) => result.fight?.rates?.won.p);
  expect(listed).toEqual(
    expect.arrayContaining(["attacker.armourClass", "target.attackBonus", "target.damage"]),
  );
});
