import { defineStep } from "../../dice/step.js";
import { sum } from "../../dice/sum.js";

/** Whether a saving throw reaches its DC. No face passes or fails by itself. */
export const savingThrow = defineStep(
  (dice, _name: string, bonus: number, dc: number): boolean => {
    const total = dice.show(sum("Save", dice.die(20, "Saving throw")).plus(bonus, "bonus"));
    dice.tell?.(`${total} against DC ${dc}: ${total >= dc ? "passed" : "failed"}`);
    return total >= dc;
  },
  { label: (name) => name },
);
