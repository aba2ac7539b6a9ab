import { describe, expect, test } from "vitest";
import { solved } from "../../support.js";

/** Only a 1 misses, the attacker always goes first, and the target never does any harm. */
const ATTACKER = { attackBonus: 30, initiativeBonus: 40, hitPoints: 10, armourClass: 10 };
const TARGET = { armourClass: 10, attackBonus: 0, initiativeBonus: -10, damage: 0 };
const [HIT, WITH_ADVANTAGE] = [19 / 20, 399 / 400];

async function firstRound(attacker, target, more = {}) {
  const { fight } = await solved({
    system: "dnd5e",
    approach: "unnoticed",
    attacker: { ...ATTACKER, ...attacker },
    target: { ...TARGET, ...target },
    rules: ["core"],
    fight: { rounds: 1 },
    ...more,
  });
  return { won: fight.rates.won.p, open: fight.open.rates.won.p };
}

/** The chance that so many d6s come to this much or more. */
function d6sReach(count, total) {
  if (count === 0) return Number(total <= 0);
  return [1, 2, 3, 4, 5, 6].reduce((chance, face) => chance + d6sReach(count - 1, total - face) / 6, 0);
}

describe("Relentless", () => {
  const boar = { hitPoints: 5, relentless: 7 };

  test("works once, in the attempt and the fight together", async () => {
    const { won, open } = await firstRound({ weapon: { damage: 7 } }, boar);
    expect(won).toBeCloseTo(WITH_ADVANTAGE * HIT, 10);
    expect(open).toBe(0);
  });

  test("works once in a fight", async () => {
    const { open } = await firstRound({ weapon: { damage: 7 }, attacks: 2 }, boar);
    expect(open).toBeCloseTo(HIT * HIT, 10);
  });

  test("is not spent on a blow that the target outlasts anyway", async () => {
    expect((await firstRound({ weapon: { damage: 3 } }, boar)).won).toBe(0);
  });

  test("is no help against more damage", async () => {
    expect((await firstRound({ weapon: { damage: 8 } }, boar)).open).toBeCloseTo(HIT, 10);
  });
});

describe("a helpless target", () => {
  const dazing = { rulebook: "rule daze for dnd5e:\n  stunned(0, 0.1)", rules: ["daze"] };

  test("is attacked with advantage, and every melee hit is a critical", async () => {
    const { won } = await firstRound({ weapon: { damage: "1d6" } }, { hitPoints: 8 }, dazing);
    expect(won).toBeCloseTo(WITH_ADVANTAGE * d6sReach(2, 8), 10);
  });

  test("takes a rogue's Sneak Attack, and cannot dodge", async () => {
    const rogue = { class: "rogue", level: 1, weapon: { damage: "1d6" } };
    const { won } = await firstRound(rogue, { hitPoints: 14, uncannyDodge: true }, dazing);
    expect(won).toBeCloseTo(WITH_ADVANTAGE * d6sReach(4, 14), 10);
  });
});

test("a rogue with two attacks adds Sneak Attack to the first that hits, and to no other", async () => {
  const assassin = { class: "assassin", level: 3, attackBonus: 0, attacks: 2, weapon: { damage: "1d6" } };
  // With advantage, against armour class 11. The weapon's one die and Sneak Attack's two are doubled by a critical.
  const blows = [
    { chance: 0.5 ** 2, times: 0 },
    { chance: 0.95 ** 2 - 0.5 ** 2, times: 1 },
    { chance: 1 - 0.95 ** 2, times: 2 },
  ];
  let wins = 0;
  for (const first of blows) {
    for (const second of blows) {
      const dice = first.times > 0 ? 3 * first.times + second.times : 3 * second.times;
      wins += first.chance * second.chance * d6sReach(dice, 15);
    }
  }
  expect((await firstRound(assassin, { hitPoints: 15, armourClass: 11 })).open).toBeCloseTo(wins, 10);
});

test("Uncanny Dodge halves one hit of two", async () => {
  const open = async (hitPoints) =>
    (await firstRound({ weapon: { damage: 5 }, attacks: 2 }, { hitPoints, uncannyDodge: true })).open;
  expect([await open(2 + 5), await open(8)]).toEqual([expect.closeTo(HIT * HIT, 10), 0]);
});

test("damage with no weapon has no type, so nothing resists it", async () => {
  const takes = { piercing: "none", slashing: "none", bludgeoning: "none" };
  const { fight } = await solved({
    system: "dnd5e",
    approach: "unnoticed",
    attacker: { ...ATTACKER, weapon: { damage: 0 }, takes },
    target: { ...TARGET, hitPoints: 5, attackBonus: 30, damage: 10 },
    rules: ["core"],
    fight: { rounds: 1 },
  });
  expect(fight.open.rates.lost.p).toBeCloseTo(HIT, 10);
});

test("an attacker with no level has no class, and so needs none for a fight", async () => {
  expect((await firstRound({ weapon: { damage: 5 } }, { hitPoints: 5 })).open).toBeCloseTo(HIT, 10);
});

test("the presets give the figures that were worked out apart from this code", async () => {
  const scene = { system: "dnd5e", fight: true };
  const assassin = await solved({ ...scene, attacker: "rogue", target: "guard", rules: ["assassinate"] });
  expect(assassin.rates.takedown.p).toBeCloseTo(0.545, 3);
  expect(assassin.fight.open.rates.won.p).toBeCloseTo(0.937, 3);
  const rogue = await solved({
    ...scene,
    attacker: { preset: "rogue", level: 5 },
    target: "ogre",
    rules: ["sneak-attack"],
  });
  expect(rogue.fight.rates.won.p).toBeCloseTo(0.52, 2);
});

describe("Action Surge", () => {
  /** The chance to land every one of so many blows of 1 damage, in so many rounds. */
  const landsAll = async (attacker, blows, rounds = 1) =>
    (await firstRound({ weapon: { damage: 1 }, ...attacker }, { hitPoints: blows }, { fight: { rounds } }))
      .open;

  test("doubles the attacks of one turn, each with its own damage", async () => {
    const surging = { actionSurges: 1, damage: [1, 10] };
    expect(await landsAll(surging, 22)).toBeCloseTo(HIT ** 4, 10);
    expect(await landsAll(surging, 33, 2)).toBeCloseTo(HIT ** 6, 10);
    expect(await landsAll(surging, 34, 2)).toBe(0);
  });

  test("brings no second Sneak Attack in that turn", async () => {
    const assassin = { class: "assassin", level: 3, actionSurges: 1 };
    // Two blows of 1, and at most 24 from Sneak Attack's two dice on a critical.
    expect(await landsAll(assassin, 26)).toBeGreaterThan(0);
    expect(await landsAll(assassin, 27)).toBe(0);
  });

  test.each([
    [{ preset: "fighter", level: 1 }, 1 + 1 + 1],
    [{ preset: "fighter", level: 5 }, 4 + 2 + 2],
    [{ preset: "fighter", level: 17 }, 6 + 6 + 3],
    [{ class: "fighter", level: 5 }, 2 + 2 + 2],
  ])("%j makes %i attacks in three rounds", async (fighter, blows) => {
    expect(await landsAll(fighter, blows, 3)).toBeCloseTo(HIT ** blows, 10);
  });
});
