import {
  type DiceExpression,
  flatOf,
  type Notation,
  parseDice,
  withDiceTwice,
  withoutFlat,
} from "../../dice/notation/notation.js";
import { totalOf } from "../../dice/notation/total.js";
import { defineStep, type Step } from "../../dice/step.js";
import { type Sum, sum } from "../../dice/sum.js";
import type { Setup, Takes } from "./game.js";

export type Share = Exclude<Takes, `${string}-unless-magical`>;

/** How much of this weapon's damage the target takes. Sneak Attack's dice are of the weapon's type. */
export function shareTaken({ attacker: { weapon }, target }: Setup): Share {
  const takes = weapon.type in target.takes ? target.takes[weapon.type] : "full";
  if (takes === "half-unless-magical") return weapon.magical ? "full" : "half";
  if (takes === "none-unless-magical") return weapon.magical ? "full" : "none";
  return takes;
}

/** A blow's whole damage, after resistance, immunity or vulnerability. */
export function afterResistance(damage: Sum, share: Share): Sum {
  if (share === "half") return damage.minus(Math.ceil(damage.value / 2), "resistance halves it");
  if (share === "none") return damage.times(0, "immunity");
  return share === "double" ? damage.times(2, "vulnerability") : damage;
}

const damageRoll = defineStep(
  (dice, weapon: Step<number>, extra: Step<number>, flat: number, factor: number, share: Share): number => {
    const rolled = sum("Damage", dice.roll(weapon)).plus(dice.roll(extra), "Sneak Attack");
    return dice.show(
      afterResistance(rolled.plus(flat, "modifier").atLeast(0).times(factor, "doubled"), share),
    );
  },
);

/** The damage of a hit. A critical rolls every die twice, and adds the modifier once. Resistance counts last. */
export function damageOf(setup: Setup, sneakAttack: Notation, critical: boolean, doubled = false) {
  return damageFrom(setup.attacker.weapon.damage, sneakAttack, critical, shareTaken(setup), doubled);
}

export function damageFrom(own: Notation, extra: Notation, critical: boolean, share: Share, doubled = false) {
  const rolled = (dice: DiceExpression, label: string): Step<number> =>
    critical ? totalOf(withDiceTwice(dice), `${label} of a critical`) : totalOf(dice, label);
  const weapon = rolled(withoutFlat(parseDice(own)), "Weapon dice");
  const sneakAttack = rolled(parseDice(extra), "Sneak Attack dice");
  return damageRoll(weapon, sneakAttack, flatOf(parseDice(own)), doubled ? 2 : 1, share);
}
