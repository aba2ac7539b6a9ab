import { defineStep, type Step } from "../../dice/step.js";
import { type Sum, sum } from "../../dice/sum.js";
import { thac0Of } from "./classes.js";
import type { Setup } from "./game.js";

export const attackRoll = defineStep(
  (dice, toHit: Sum): boolean => {
    const needed = dice.show(toHit);
    const face = dice.die(20, "Attack roll");
    const hits = face === 20 || (face > 1 && face >= needed);
    const natural = hits !== face >= needed ? ", as that face always is" : "";
    dice.tell?.(`${face} against ${needed}: ${hits ? "a hit" : "a miss"}${natural}`);
    return hits;
  },
  { label: "Attack" },
);

const damageOnAHit = defineStep((dice, hits: Step<boolean>, damage: Step<number>): number | undefined =>
  dice.roll(hits) ? dice.roll(damage) : undefined,
);

export function neededRoll(thac0: number, armourClass: number, attackBonus: number): Sum {
  return sum("Roll needed, from THAC0", thac0)
    .minus(armourClass, "armour class")
    .minus(attackBonus, "attack bonus");
}

/** Whether an attack hits, for any bonus of the rule's own. */
export function rollingToHit({ attacker, target }: Setup): (bonus: number, reason?: string) => Step<boolean> {
  const needed = neededRoll(thac0Of(attacker), target.armourClass, attacker.attackBonus);
  return (bonus, reason = "the rule's bonus") => attackRoll(needed.minus(bonus, reason));
}

/** One attack, with the rule's own bonus to hit. It gives the damage, or undefined for a miss. */
export function attackWith(
  setup: Setup,
  damage: Step<number>,
  bonus = 0,
  reason?: string,
): Step<number | undefined> {
  return damageOnAHit(rollingToHit(setup)(bonus, reason), damage);
}
