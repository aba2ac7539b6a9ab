import type { Dice } from "../../dice/dice.js";
import { cachedByValue } from "../../dice/distinct.js";
import { defineStep, type Step } from "../../dice/step.js";
import { sum } from "../../dice/sum.js";
import { wholeNumber } from "../../scene/arguments.js";
import { type Attempt, killed, resisted, stunned, wounded } from "../../scene/attempt.js";
import { flag, type ValuesOf } from "../../schema/fields.js";
import type { Character, Setup } from "./game.js";

export const harmOptions = {
  knockOut: flag("Knock the target out instead of killing it", { common: true, help: "In melee only." }),
};

export const harmMeasures = {
  hoursUnconscious: { label: "Hours unconscious" },
  // It sets the fight's state of the same name.
  relentlessUsed: { label: "Left standing by Relentless", yesOrNo: true },
};

/** Whether a saving throw reaches its DC. No face passes or fails by itself. */
const savingThrow = defineStep(
  (dice, _name: string, bonus: number, dc: number, legendaryResistance: boolean): boolean => {
    const total = dice.show(sum("Save", dice.die(20, "Saving throw")).plus(bonus, "bonus"));
    dice.tell?.(`${total} against DC ${dc}: ${total >= dc ? "passed" : "failed"}`);
    if (total < dc && legendaryResistance) dice.tell?.("Legendary Resistance makes it a pass");
    return total >= dc || legendaryResistance;
  },
  { label: (name) => name },
);

/** Its save against each DC. */
export function constitutionSaveOf(
  one: Character,
  name = "Constitution save",
): (dc: number) => Step<boolean> {
  const { constitutionSave: bonus = 0, legendaryResistance } = one;
  return cachedByValue((dc) => savingThrow(name, bonus, wholeNumber(dc, "a DC"), legendaryResistance));
}

/** Gives what this much damage does to a target with these hit points. */
export function harming({ attacker, target }: Setup, { knockOut }: ValuesOf<typeof harmOptions>) {
  const knocksOut = knockOut && !attacker.weapon.ranged && !target.immuneToUnconscious;
  const fortitude = target.undeadFortitude ? constitutionSaveOf(target, "Undead Fortitude") : undefined;
  const { relentless } = target;
  const unused = relentless > 0 ? { relentlessUsed: 0 } : undefined;
  return (dice: Dice, damage: number, hitPoints: number, critical = false): Attempt => {
    const left = dice.show(dice.sum("Hit points left", hitPoints).minus(damage, "this blow"));
    if (left > 0) return wounded(damage, unused);
    if (fortitude && !critical && dice.roll(fortitude(5 + damage))) {
      dice.tell?.("Undead Fortitude leaves the target 1 hit point");
      return resisted(damage, unused);
    }
    if (relentless > 0 && damage <= relentless) {
      dice.tell?.("Relentless leaves the target 1 hit point");
      return wounded(damage, { relentlessUsed: 1 });
    }
    if (!knocksOut) return killed(damage, unused);
    dice.tell?.("The attacker knocks the target out instead of killing it");
    const hoursUnconscious = dice.die(4, "Hours unconscious");
    return stunned(damage, 60 * hoursUnconscious, { ...unused, hoursUnconscious });
  };
}
