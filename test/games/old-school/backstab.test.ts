import { expect, test } from "vitest";
import { backstab } from "./scenes.js";

const bonuses = { "attacker.weapon.damage": "1d6+1", "attacker.damageBonus": 2 };

test("a backstab is at +4", () => {
  expect(backstab.play("10 3").outcome).toBe("wounded");
  expect(backstab.play("9").outcome).toBe("missed");
});

test("B/X doubles the roll with its bonuses, at any level", () => {
  expect(backstab.play("10 3", { ...bonuses, "attacker.level": 14 }).damage).toBe((3 + 1 + 2) * 2);
});

test.each([
  [4, 2],
  [5, 3],
  [9, 4],
  [16, 5],
  [17, 6],
  [36, 6],
])("OSRIC at level %i multiplies the dice alone, by %i", (level, multiplier) => {
  const changes = { ...bonuses, edition: "osric", "attacker.level": level };
  expect(backstab.play("10 3", changes).damage).toBe(3 * multiplier + 1 + 2);
});

test.each(["bx", "osric"])("in %s a hit deals at least 1, after multiplying", (edition) => {
  expect(backstab.play("10 1", { edition, "attacker.damageBonus": -3 }).damage).toBe(1);
});

test("it needs a thief or an assassin, a melee weapon and a target off its guard", async () => {
  expect(await backstab.whyNot({ "attacker.class": "fighter" })).toMatch(/thieves and assassins/);
  expect(await backstab.whyNot({ "attacker.weapon": "bow" })).toMatch(/melee/);
  expect(await backstab.whyNot({ "target.wary": true })).toMatch(/wary/);
});

test("no kind of body is immune", async () => {
  expect(await backstab.whyNot({ "target.body": "formless" })).toBeUndefined();
});

test("OSRIC allows no large weapon, not even a spear, and B/X does", async () => {
  expect(await backstab.whyNot({ "attacker.weapon": "spear", edition: "osric" })).toMatch(/large weapon/);
  expect(await backstab.whyNot({ "attacker.weapon": "spear" })).toBeUndefined();
});
