/** An approach that is an opposed test, rolled again while both sides fail. */
import { done, repeatUntil } from "../dice/loop.js";
import { defineStep, type Step } from "../dice/step.js";

export type OpposedResult = "reroll" | "spotted" | "unnoticed";

/** Whether the attacker stays unnoticed. `remark` is told before the first roll. */
export const opposedApproach = defineStep(
  (dice, round: Step<OpposedResult>, remark?: string): boolean => {
    if (remark) dice.tell?.(remark);
    return dice.roll(
      repeatUntil("reroll", (dice) => {
        const result = dice.roll(round);
        dice.tell?.(result === "reroll" ? "Both fail, and roll again" : `The attacker is ${result}`);
        return result === "reroll" ? result : done(result === "unnoticed");
      }),
    );
  },
  { label: "Approach" },
);
