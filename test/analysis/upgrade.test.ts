/** What release 0.1.0 wrote, in test/fixtures/release-0.1.0. Never rewrite those files: users have their like. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { check, patchNotesOf } from "../../src/index.js";
import { packagePath } from "../../src/package-path.js";
import { stateIn } from "../../src/playground/model/sharing/link.js";
import { sceneOf } from "../../src/playground/model/state.js";
import { folderWith, scenarioOf } from "../support.js";

const FIXTURES = packagePath("test/fixtures/release-0.1.0");

function copyOf(name) {
  const folder = folderWith();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return {
    read: (file) => readFileSync(join(folder, file), "utf8"),
    edit(file, ...replacing) {
      writeFileSync(join(folder, file), this.read(file).replaceAll(...replacing));
    },
    async check(file = "", settings = {}) {
      const outcome = await check(join(folder, file), {
        baseline: join(folder, "baseline.json"),
        workers: 1,
        ...settings,
      });
      const [{ corrections, causes, blindSpots }] = outcome.files;
      return {
        ...outcome,
        notes: patchNotesOf(outcome),
        corrections: corrections.map(({ title, rules }) => `${title}: ${rules}`),
        causes: causes.map(({ path }) => path),
        blindSpots: blindSpots.map(({ path }) => path),
      };
    },
  };
}

describe("where no figure was corrected", () => {
  test("check passes, for every game", async () => {
    const { passed, cases, notes } = await copyOf("unchanged").check();
    expect({ passed, cases }).toEqual({ passed: true, cases: 21 });
    expect(notes).toContain("Nothing changed in 21 cases");
  });

  test("a field that presets gain passes in an old entry, and is a blind spot in a new one", async () => {
    const project = copyOf("unchanged");
    await project.check("", { update: true });
    project.edit("baseline.json", /"attacker.stealth": \d+,/g, "");
    expect(await project.check("runequest.yaml")).toMatchObject({
      passed: false,
      blindSpots: ["attacker.stealth"],
    });
    project.edit("baseline.json", /"release": "[\d.]+",/g, "");
    expect(await project.check("runequest.yaml")).toMatchObject({ passed: true, causes: [] });
  });

  test("a field that the user adds is still a blind spot", async () => {
    expect(await copyOf("unchanged").check("dark-eye.yaml", { set: ["attacker.agility=9"] })).toMatchObject({
      passed: false,
      blindSpots: ["attacker.agility"],
    });
  });

  test("the user's own change is blamed on no correction", async () => {
    const project = copyOf("unchanged");
    project.edit("dark-eye.yaml", "lifePoints: 90", "lifePoints: 90, protection: 2");
    expect(await project.check("dark-eye.yaml")).toMatchObject({
      corrections: [],
      causes: ["target.protection"],
      blindSpots: [],
    });
    project.edit("dnd5e.yaml", "armourClass: 10", "armourClass: 12");
    expect(await project.check("dnd5e.yaml")).toMatchObject({
      corrections: [],
      causes: ["camp.sentries.3.armourClass"],
    });
  });

  test("nor are hit dice that follow the user's new hit points", async () => {
    const project = copyOf("unchanged");
    project.edit("old-school.yaml", "1d8", "6d8");
    expect(await project.check("old-school.yaml")).toMatchObject({
      corrections: [],
      causes: ["target.hitPoints", "target.hitDice"],
      blindSpots: [],
    });
  });

  test("nor is a change of the approach, solved or sampled", async () => {
    const project = copyOf("unchanged");
    project.edit("dark-eye.yaml", "rules:", "approach: { stealthQl: 2 }\nrules:");
    for (const settings of [{}, { trials: 5000 }])
      expect(await project.check("dark-eye.yaml", settings)).toMatchObject({
        passed: false,
        corrections: [],
      });
  });

  test("nor is a change in a rule's code", async () => {
    const project = copyOf("unchanged");
    project.edit("baseline.json", /"meanDamage": ?/g, "$&1");
    expect(await project.check("dark-eye.yaml")).toMatchObject({
      corrections: [],
      notes: expect.stringContaining("own code"),
    });
  });
});

describe("where a figure was corrected", () => {
  test.each([
    ["pain", "Pain IV: backstab"],
    ["damage-bonus", "the damage bonus: core"],
    ["surprise", "assassination needs surprise: assassination"],
    ["hit-dice", "hit dice follow the hit points: assassination"],
    ["large-weapon", "no OSRIC backstab with a large weapon: backstab"],
    ["swept-preset", "what is written is kept: head-blow"],
    ["rules-own-value", "a rule's own values win: helmeted"],
    ["camp", "sentries follow the target: sneak-attack"],
  ])("%s fails, names the correction alone, and passes after an update", async (name, correction) => {
    const [project, file] = [copyOf("corrected"), `${name}.yaml`];
    const outcome = await project.check(file);
    expect(outcome).toMatchObject({ passed: false, corrections: [correction], causes: [] });
    expect(outcome.notes).toContain("Corrected in sneakbench 0.2.0");
    expect(outcome.notes).not.toContain("own code");
    await project.check(file, { update: true });
    expect((await project.check(file)).passed).toBe(true);
  });

  test.each([
    ["pain", "with.painCheck=false"],
    ["surprise", "with.sneak=either"],
    ["hit-dice", "target.hitDice=1"],
  ])("%s gives its old figures with %s", async (name, setting) => {
    expect((await copyOf("corrected").check(`${name}.yaml`, { set: [setting] })).passed).toBe(true);
  });

  test.each([
    [
      "corrected/reliable-talent",
      ["a preset's bonuses follow its level: sneak-attack", "Reliable Talent: sneak-attack"],
      ["attacker.reliableTalent=false", "attacker.stealthBonus=7", "attacker.attackBonus=5"],
    ],
    ["monsters-and-assassins/death-strike", ["Death Strike: assassinate"], ["with.deathStrike=false"]],
    [
      "monsters-and-assassins/vampire",
      ["monsters that only magic or fire can harm: backstab"],
      ["target.harmedBy=anything"],
    ],
  ])("%s names %j, and gives its old figures with %j", async (name, corrections, set) => {
    const [folder, file] = `${name}.yaml`.split("/");
    expect(await copyOf(folder).check(file)).toMatchObject({ passed: false, corrections, causes: [] });
    expect((await copyOf(folder).check(file, { set })).passed).toBe(true);
  });

  test("bonuses that follow the user's new level are no correction", async () => {
    const set = ["attacker.level=13"];
    expect((await copyOf("unchanged").check("dnd5e.yaml", { set })).corrections).not.toContainEqual(
      expect.stringContaining("follow its level"),
    );
  });

  test("the user's change is not blamed for it", async () => {
    expect(await copyOf("corrected").check("pain.yaml", { set: ["with.swordsModifier=0"] })).toMatchObject({
      corrections: ["Pain IV: backstab"],
      blindSpots: ["with.swordsModifier"],
    });
  });

  test("an update of one scenario leaves the others to be told of theirs", async () => {
    const project = copyOf("corrected");
    await project.check("camp.yaml", { update: true });
    expect((await project.check("pain.yaml")).corrections).toEqual(["Pain IV: backstab"]);
  });
});

test.each(Object.entries(JSON.parse(readFileSync(join(FIXTURES, "links.json"), "utf8"))))(
  "a playground link to %s opens whole",
  (file, fragment) => {
    const state = stateIn(fragment, [], builtInRules);
    const { cases, entries } = scenarioOf(readFileSync(join(FIXTURES, "unchanged", file), "utf8"));
    const subjectsOf = (some) => some.map(({ rule, at, subject }) => ({ rule, at, subject }));
    for (const setup of [state, state.pinned])
      expect(subjectsOf(sceneOf(setup, builtInRules).scenario.cases)).toEqual(subjectsOf(cases));
    expect(state).toMatchObject({
      rate: "killed",
      roll: { seed: 7 },
      hidden: entries.slice(1, 2).map(({ name }) => name),
    });
  },
);
