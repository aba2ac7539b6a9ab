import { type DiceExpression, parseDice } from "../../dice/notation.js";
import { defineStep, type Step } from "../../dice/step.js";
import { sum } from "../../dice/sum.js";
import { totalOf } from "../../dice/total.js";
import { listed } from "../../words.js";
import type { Setup } from "./game.js";

/** Sets the largest die to its top face. */
function maximiseOne({ terms, flat }: DiceExpression): DiceExpression {
  const largest = terms.filter(({ sign }) => sign > 0).sort((a, b) => b.sides - a.sides)[0];
  const rest = terms.map((term) => (term === largest ? { ...term, count: term.count - 1 } : term));
  return { terms: rest.filter(({ count }) => count > 0), flat: flat + (largest?.sides ?? 0) };
}

const betterOfTwo = defineStep((dice, weapon: Step<number>): number =>
  dice.show(sum("Impale keeps the better roll", Math.max(dice.roll(weapon), dice.roll(weapon)))),
);

const damageRoll = defineStep(
  (dice, _effects: string[], weapon: Step<number>, modifier: Step<number>, armour: number): number =>
    dice.show(
      sum("Damage", dice.roll(weapon))
        .plus(dice.roll(modifier), "damage modifier")
        .minus(armour, "armour")
        .atLeast(0),
    ),
  { label: (effects) => `Damage, with ${listed(effects)}` },
);

/** Damage to the head, with the special effects spent as a player would: two for surprise, three on a critical. */
export function headDamage({ attacker, target }: Setup, critical: boolean): Step<number> {
  const { kind, damage } = attacker.weapon;
  const effects = ["Choose Location"];
  if (kind !== "cutting") effects.push(kind === "impaling" ? "Impale" : "Stun Location");

  let weapon = parseDice(damage);
  const bypasses = critical && target.headArmour > 0;
  if (bypasses) effects.push("Bypass Armour");
  while (critical && effects.length < 3) {
    effects.push("Maximise Damage");
    weapon = maximiseOne(weapon);
  }

  const roll = totalOf(weapon, "Weapon damage");
  const modifier = totalOf(attacker.damageModifier, "Damage modifier");
  return damageRoll(
    effects,
    kind === "impaling" ? betterOfTwo(roll) : roll,
    modifier,
    bypasses ? 0 : target.headArmour,
  );
}
