import { defineStep } from "../../dice/step.js";
import type { Sum } from "../../dice/sum.js";
import type { Setup } from "./game.js";
import { modified } from "./test.js";

export const LOCATIONS = ["head", "arms", "body", "legs"] as const;
export type Location = (typeof LOCATIONS)[number];

/** Where each aim lands. All but `none` and `behind` are called shots. */
const AIMED_AT = {
  none: undefined,
  behind: "body",
  head: "head",
  body: "body",
  back: "body",
  arm: "arms",
  leg: "legs",
} as const;
export type Aim = keyof typeof AIMED_AT;
export const AIMS = Object.keys(AIMED_AT) as Aim[];

export function isCalled(aimAt: Aim): boolean {
  return aimAt !== "none" && aimAt !== "behind";
}

/** The target number of the attack test. */
export function attackNumber({ attacker, target }: Setup, calledShot: boolean, modifier = 0): Sum {
  return modified("Weapon Skill", attacker.weaponSkill, {
    [`${target.situation} target`]: target.situation === "unaware" ? 30 : 10,
    aim: attacker.aim,
    "called shot": calledShot ? -20 : 0,
    "prone target": target.legsDisabled === 2 ? 10 : 0,
    modifier,
  });
}

/** 7 is 70, 30 is 3, and 100 stays 100. */
function digitsReversed(roll: number): number {
  return roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10);
}

/** The attack roll's two digits, reversed, say where it lands. */
export function locationOf(roll: number): Location {
  const reversed = digitsReversed(roll);
  if (reversed <= 10) return "head";
  if (reversed <= 30) return "arms";
  return reversed <= 70 ? "body" : "legs";
}

/** Where the attack lands: where it is aimed, or as the roll says. Undefined is a miss. */
export const attackTest = defineStep(
  (dice, targetNumber: Sum, aimAt: Aim): Location | undefined => {
    const needed = dice.show(targetNumber);
    const roll = dice.die(100, "Attack test");
    const location = roll <= needed ? (AIMED_AT[aimAt] ?? locationOf(roll)) : undefined;
    const where = aimAt === "none" ? `${location} (reversed, the roll is ${digitsReversed(roll)})` : aimAt;
    const hit = aimAt === "behind" ? "a hit from behind" : `a hit to the ${where}`;
    dice.tell?.(`${roll} against ${needed}: ${location ? hit : "a miss"}`);
    return location;
  },
  { label: "Attack" },
);
