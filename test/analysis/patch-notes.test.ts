import { expect, test } from "vitest";
import { gate } from "../../src/analysis/gate/gate.js";
import { patchNotesOf } from "../../src/api/check.js";
import { playerNotes } from "../../src/present/pages/player-notes.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { exactly, simulate, today } from "../support.js";

const GUARD = { system: "dnd5e", attacker: "rogue", target: "guard", rules: ["sneak-attack"] };
const sampling = (seed) => ({ simulate, plan: { method: "sample", trials: 2000, raidTrials: 2000, seed } });

/** `changes` are keys of the scenario. With a `seed`, both runs are sampled. */
async function checked(before, changes, { tolerance = 0, seed = 0 } = {}) {
  const [then, now] = seed ? [sampling(seed), sampling(seed + 100)] : [exactly, exactly];
  const stored = (await today(before, {}, then)).baseline;
  const outcome = await gate(stored, await today({ ...before, ...changes }, {}, now), tolerance, now);
  const [notes, players] = [patchNotesOf(outcome), toMarkdown(playerNotes(outcome))];
  return { passed: outcome.passed, ...outcome.files[0], notes, players };
}

test("two changes that cancel out are no blind spots", async () => {
  const before = { ...GUARD, set: { "attacker.stealthBonus": 5, "target.passivePerception": 12 } };
  const set = { "attacker.stealthBonus": 6, "target.passivePerception": 13 };
  const { passed, notes } = await checked(before, { set });
  expect(passed).toBe(true);
  expect(notes).toContain("No figure changed in 1 case.");
  const { blindSpots } = await checked(before, { set: { ...set, "target.attackBonus": 9 } });
  expect(blindSpots.map(({ path }) => path)).toEqual(["target.attackBonus"]);
});

const cord = (line) => `rule cord for dnd5e:\n  tweak grip = 10\n  if ${line}: missed\n  killed(1)\n`;
const CORD = { ...GUARD, rules: ["cord"], rulebook: cord("d20 > grip") };

test("nor is an edit that cancels a tweak", async () => {
  const { notes } = await checked(CORD, { rulebook: cord("d20 + 1 > grip"), with: { grip: 11 } });
  expect(notes).not.toContain("blind spot");
});

test("an edit that moves nothing is not said to work differently", async () => {
  const { players } = await checked(CORD, { rulebook: cord("grip < d20") });
  expect(players).toContain("The text of the cord rule has changed.");
});

test("a sentry's own rule may be what changed", async () => {
  const before = { ...CORD, rules: GUARD.rules, camp: { sentries: ["guard", { rule: "cord" }] } };
  const { notes } = await checked(before, { rulebook: cord("d12 > grip") });
  expect(notes).toContain("own code, or in that of the cord rule.");
});

test("what a tolerance or a sample lets through is not said to stay the same", async () => {
  const tolerated = await checked(GUARD, { set: { "target.armourClass": 17 } }, { tolerance: 0.2 });
  expect(tolerated.notes).toContain("Nothing changed beyond the tolerance in 1 case.");
  expect(tolerated.players).toContain("they stay as they were, to within 20 points.");
  const sampled = await checked(GUARD, {}, { seed: 1 });
  expect(sampled.notes).toContain("Nothing changed in 1 case, as far as the samples can show.");
  const stunned = await checked(GUARD, { with: { knockOut: true } }, { seed: 1 });
  expect(stunned.players).toContain("but not those of a takedown, as far as a sample can show.");
});

test.each([0, 1, 2, 3])("a worse approach moves no rate once unnoticed, with seed %i", async (seed) => {
  const goals = [{ rule: "sneak-attack", rate: "takedown", given: "unnoticed", min: 0.1 }];
  const { goalShifts } = await checked(
    { ...GUARD, goals },
    { set: { "target.passivePerception": 22 } },
    { seed },
  );
  expect(goalShifts.map(({ figure }) => figure.givenUnnoticed)).toEqual([false]);
});

test("a sample does not show players that something is certain", async () => {
  const { players } = await checked(CORD, { with: { grip: 20 } }, { seed: 1 });
  expect(players).toContain("down about 100% of the time");
});

test("a plan, a camp and a fight are told of in words, and once each", async () => {
  const slipping = (past) => ({ ...GUARD, party: ["fighter"], camp: { sentries: [{ past }, "guard"] } });
  const { players } = await checked(slipping("half"), slipping("all"));
  expect(players).toContain("“How many must slip past sentry 1” goes from half to all.");
  const { causes } = await checked(GUARD, { camp: { sentries: 2 } });
  expect(causes.map(({ path }) => path)).toEqual(["camp.sentries"]);
  expect((await checked({ ...GUARD, fight: true }, { fight: false })).players).toContain(
    "An alarm is no longer followed by a fight.",
  );
});

test("a sentry of the same kind as one of the others is no change to them", async () => {
  const camp = (sentry) => ({ ...GUARD, camp: { sentries: [sentry], others: ["ogre"] } });
  const { causes } = await checked(camp("guard"), camp("ogre"));
  expect(causes.map(({ path }) => path)).not.toContain("camp.others");
});

test("another rule under the same name is one change", async () => {
  const named = (rule) => ({ ...CORD, rules: [{ rule, name: "mine" }] });
  const { causes } = await checked(named("sneak-attack"), named("cord"));
  expect(causes.map(({ path }) => path).filter((path) => /^(rule|with)/.test(path))).toEqual(["rule"]);
});

test("an old rate once unnoticed does not pass for the whole rate", async () => {
  const goals = [{ rule: "backstab", rate: "takedown", given: "unnoticed", min: 0.1 }];
  const before = {
    system: "dark-eye",
    attacker: "experienced",
    target: "sentry",
    rules: ["backstab"],
    goals,
  };
  const { players } = await checked(before, { approach: { stealthQl: 3, perceptionQl: 0 } });
  expect(players).toContain("24.2% of the time, up from 11.7%");
});

const ownGame = (life, field = "") => ({
  system: "mine",
  rulebook: `game mine:\n  field life = 4\n${field}  preset thug: life = ${life}\n  preset mate: life = 1\nrule cord for mine:\n  if d6 < target.life: missed\n  killed(1)\n`,
  attacker: "thug",
  target: "thug",
  party: ["mate"],
  camp: { sentries: 1, others: ["mate"] },
});

test("a preset's new value is no change to the rule", async () => {
  const { players } = await checked(ownGame(3), ownGame(5));
  expect(players).toContain("goes from 3 to 5");
  expect(players).not.toContain("works differently");
});

test("a new field at its default is no change to a party or a camp", async () => {
  expect((await checked(ownGame(3), ownGame(3, "  field luck = 1\n"))).causes).toEqual([]);
});
