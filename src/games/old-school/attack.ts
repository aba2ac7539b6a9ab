import { totalOf } from "../../dice/notation/total.js";
import { defineStep, type Step } from "../../dice/step.js";
import { type Sum, sum } from "../../dice/sum.js";
import { thac0Of } from "./classes.js";
import type { Setup } from "./game.js";

const attackRoll = defineStep(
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

const RANGE_MODIFIER = { short: 1, long: -1 };

/** Whether an attack hits, for any bonus of the rule's own. */
export function rollingToHit({ attacker, target }: Setup): (bonus: number) => Step<boolean> {
  const inMelee = sum("Roll needed, from THAC0", thac0Of(attacker))
    .minus(target.armourClass, "armour class")
    .minus(attacker.attackBonus, "attack bonus");
  const range = attacker.weapon.ranged ? attacker.range : "medium";
  const needed = range === "medium" ? inMelee : inMelee.minus(RANGE_MODIFIER[range], `${range} range`);
  return (bonus) => attackRoll(needed.minus(bonus, "the rule's bonus"));
}

const hitDamage = defineStep((dice, weapon: Step<number>, bonus: number): number =>
  dice.show(sum("Damage", dice.roll(weapon)).plus(bonus, "damage bonus").atLeast(1)),
);

/** The damage of an ordinary hit. */
export function ordinaryDamage({ weapon, damageBonus }: Setup["attacker"]): Step<number> {
  return hitDamage(totalOf(weapon.damage, "Weapon damage"), damageBonus);
}
