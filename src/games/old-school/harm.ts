import type { Dice } from "../../dice/dice.js";
import { type Attempt, killed, wounded } from "../../scene/attempt.js";
import { type NotApplicable, notApplicable } from "../../scene/rule.js";
import { choice, type ValuesOf, whole } from "../../schema/fields.js";
import { counted } from "../../words.js";
import type { Setup } from "./game.js";

export const harmOptions = {
  atZero: choice("At 0 hit points, the target will", ["die", "bleed"], { default: "die" }),
  bleedPerRound: whole("Hit points lost each round while bleeding", { min: 1, max: 20, default: 1 }),
  deadAt: whole("A bleeding target is dead at", { min: -100, max: 0, default: -10 }),
};

export type HarmOptions = ValuesOf<typeof harmOptions>;

export const harmMeasures = { roundsToDeath: { label: "Rounds to death" } };

/** That a stake needs no magic against a vampire is from the house rule. */
export function whyNoHarm({ attacker: { weapon }, target }: Setup): NotApplicable | undefined {
  const stakesAVampire = weapon.kind === "stake" && target.body === "vampire";
  if (target.harmedBy === "anything" || stakesAVampire) return undefined;
  const needed = target.harmedBy === "magic" ? "magical" : "flaming";
  if (weapon[needed]) return undefined;
  return notApplicable(`Only ${target.harmedBy} can harm the target, and the weapon is not ${needed}.`);
}

/** The target is down, with `left` hit points: 0 or fewer. */
export function fall(dice: Dice, damage: number, left: number, options: HarmOptions): Attempt {
  const { atZero, bleedPerRound, deadAt } = options;
  if (atZero === "die") return killed(damage);
  if (left <= deadAt) return killed(damage, { roundsToDeath: 0 });
  dice.tell?.(`The target bleeds ${counted(bleedPerRound, "hit point")} a round, and dies at −${-deadAt}`);
  const toLose = dice.sum("Rounds to death", -deadAt).plus(left, "already below 0");
  return killed(damage, { roundsToDeath: dice.show(toLose.dividedBy(bleedPerRound, "up")) });
}

/** Gives what this much damage does to a target with that full total of hit points. */
export function harming({ damageTaken }: Setup["target"], options: HarmOptions) {
  return (dice: Dice, damage: number, full: number): Attempt => {
    const before = dice.sum("Hit points left", full).minus(damageTaken, "taken earlier").atLeast(1);
    const left = dice.show(before.minus(damage, "this blow"));
    return left > 0 ? wounded(damage) : fall(dice, damage, left, options);
  };
}
