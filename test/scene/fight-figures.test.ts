import { describe, expect, test } from "vitest";
import { resultsOf } from "../../src/analysis/results.js";
import { streamOf } from "../../src/dice/sample/generator.js";
import { prepare } from "../../src/scenario/prepare.js";
import { forgetOpenFights } from "../../src/simulation/open-fight.js";
import { sampledFight } from "../../src/simulation/sample-scene.js";
import { remembering, withTables } from "../../src/simulation/sampling.js";
import { scenarioOf, simulate, solved, studyOf } from "../support.js";
import { OPEN_WINS, SENTRY, SUDDEN_DEATH } from "./fights.js";

test.each([
  ["novice", 0.11, 0.34],
  ["experienced", 0.32, 0.85],
  ["master", 0.91, 0.99],
])(
  "the %s wins %d of open fights with the sentry, and %d after the official rule",
  async (attacker, open, after) => {
    const { fight } = await solved({ ...SENTRY, attacker, rules: ["official-assassinate"] });
    expect(fight.open.rates.won.p).toBeCloseTo(open, 2);
    expect(fight.rates.won.p).toBeCloseTo(after, 2);
  },
);

describe("a fight that one blow ends", () => {
  test("is won by the attempt half of the time, and is an open fight otherwise", async () => {
    const { fight } = await solved(SUDDEN_DEATH);
    expect(fight.open.rates.won.p).toBeCloseTo(OPEN_WINS, 10);
    expect(fight.rates.won.p).toBeCloseTo(0.5 + OPEN_WINS / 2, 10);
    expect(fight.open.rates.unanswered.p).toBeCloseTo(15 / 36 / 2, 10);
    // Three rounds in four end it, and 9 damage costs only the 5 hit points that there are.
    expect(fight.open.rounds.mean).toBeCloseTo(4 / 3, 10);
    expect(fight.open.hitPointsLost.mean).toBeCloseTo(5 * (1 - OPEN_WINS), 10);
  });

  test("is not over where the rounds run out", async () => {
    const { fight } = await solved({ ...SUDDEN_DEATH, fight: { rounds: 2 } });
    expect(fight.open.rates.unfinished.p).toBe(1 / 16);
  });
});

test("the target's hit points are the same in the attempt and the fight", async () => {
  // 1d2 hit points against blows of 1: a survivor of a hit has 1 left, and one that was missed 1 or 2.
  const attacker = { ...SUDDEN_DEATH.attacker, weapon: { damage: 1 }, hitPoints: 100 };
  const target = { ...SUDDEN_DEATH.target, hitPoints: "1d2" };
  const { fight } = await solved({ ...SUDDEN_DEATH, attacker, target, fight: { rounds: 1 } });
  expect(fight.rates.won.p).toBe(1 / 4 + (1 / 4 + 1 / 4) / 2);
});

test.each([
  { system: "old-school", attacker: "assassin", target: "ogre" },
  { system: "dnd5e", attacker: "rogue", target: "guard" },
])("a fight changes no figure of the attempt in $system", async (scene) => {
  const [alone, fought] = await Promise.all([studyOf(scene), studyOf({ ...scene, fight: true })]);
  for (const [place, { rates, damage, diceRolled }] of alone.results.entries()) {
    const result = fought.results[place];
    expect(result.rates.killed.p).toBeCloseTo(rates.killed.p, 10);
    expect(result.damage.mean).toBeCloseTo(damage.mean, 9);
    expect(result.diceRolled).toBe(diceRolled);
  }
});

test.each(["sample", "die by die"])(
  "fights found by %s agree with arithmetic, remembered or not",
  async (method) => {
    const scenario = scenarioOf({
      ...SUDDEN_DEATH,
      rules: ["core", "sneak-attack"],
      target: { ...SUDDEN_DEATH.target, save: 12 },
    });
    const run = () =>
      resultsOf(scenario, scenario.cases, { simulate, plan: { method, trials: 10_000, seed: 1 } });
    const [core, other] = await run();
    expect(Math.abs(core.fight.rates.won.p - (0.5 + OPEN_WINS / 2))).toBeLessThan(0.015);
    expect(Math.abs(core.fight.open.rates.won.p - OPEN_WINS)).toBeLessThan(0.015);
    expect(other.fight.open).toEqual(core.fight.open);
    forgetOpenFights();
    expect(await run()).toEqual([core, other]);
  },
);

test.each([
  [
    "ranged",
    { system: "old-school", attacker: { class: "fighter", level: 1, weapon: "bow" }, target: "deer" },
  ],
  [
    "The fight needs target.defence",
    {
      ...SENTRY,
      target: { lifePoints: 5, attack: 5, initiative: 5, damage: 1 },
      approach: { stealthQl: 3 },
      rules: ["core"],
      camp: { sentries: 2 },
    },
  ],
  ["No fight is built", { system: "runequest", attacker: "adventurer", target: "sentry" }],
])("an attempt that no fight can follow says %s", async (words, scene) => {
  const result = await solved({ ...scene, fight: true });
  expect(result.fight).toEqual({ reason: expect.stringContaining(words) });
  expect(result.rates.takedown.p).toBeGreaterThan(0);
});

test("a rule in text still sees the hit dice behind the hit points that were rolled for the fight", async () => {
  const rulebook = `rule gauge for old-school:
  if roll(target.hitPoints) == highest(target.hitPoints): killed(1)
  missed`;
  const target = { ...SUDDEN_DEATH.target, hitPoints: "1d4" };
  const { rates, fight } = await solved({ ...SUDDEN_DEATH, target, rulebook, rules: ["gauge"] });
  expect(rates.killed.p).toBe(1 / 4);
  expect(fight.rates.won.p).toBeCloseTo(1 / 4 + (3 / 4) * OPEN_WINS, 10);
});

test.each([3, 100])(
  "remembering where turns led changes no count, in fights of up to %d rounds",
  (rounds) => {
    const { entries, cases } = scenarioOf({
      ...SENTRY,
      attacker: { preset: "novice", lifePoints: 12 },
      rules: ["stun"],
      fight: { rounds },
    });
    const { fight, plan } = prepare(entries[0].rule, cases[0].subject).withFight;
    const play = sampledFight(fight, plan, { trials: rounds === 3 ? 5000 : 1e6 });
    const [plain, remembered] = [withTables, remembering].map((sampling) =>
      play(sampling(play, 5000)(streamOf(1, "a", 0)), 5000),
    );
    expect(remembered.fight).toEqual(plain.fight);
  },
);
