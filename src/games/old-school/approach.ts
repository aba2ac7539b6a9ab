import { defineStep, type Step } from "../../dice/step.js";
import { type NotApplicable, notApplicable } from "../../scene/rule.js";
import { alreadyClose } from "../../scene/shared-fields.js";
import { reading, type ValuesOf } from "../../schema/fields.js";
import { moveSilentlyOf } from "./classes.js";
import type { Setup } from "./game.js";

export const approachOptions = {
  sneak: reading(
    "Which roll gets the attacker close?",
    ["either", "move-silently", "surprise"],
    "Surprise is 2 in 6. An attacker without Move Silently always rolls for surprise.",
    {
      either: "either surprise or Move Silently gets the attacker close",
      "move-silently": "an attacker who has Move Silently must rely on it",
      surprise: "getting close takes surprise and not Move Silently",
    },
  ),
};
export type ApproachOptions = ValuesOf<typeof approachOptions>;

const rolledApproach = defineStep(
  (dice, bySurprise: boolean, moveSilently: number | undefined): boolean => {
    const unnoticed =
      (bySurprise && dice.die(6, "Surprise, on 1 or 2") <= 2) ||
      (moveSilently !== undefined &&
        dice.die(100, `Move Silently, on ${moveSilently} or less`) <= moveSilently);
    dice.tell?.(unnoticed ? "Unnoticed" : "Spotted");
    return unnoticed;
  },
  { label: "Approach" },
);

const openAttack = defineStep((dice): boolean => {
  dice.tell?.("The target is wary: the attack is made in the open, with no approach");
  return true;
});

/** Whether the attacker gets to strike. A wary target is simply attacked, with no approach. */
export function sneakUp({ attacker, target, approach }: Setup, { sneak }: ApproachOptions): Step<boolean> {
  if (target.wary) return openAttack();
  if (approach === "unnoticed") return alreadyClose();
  const moveSilently = sneak === "surprise" ? undefined : moveSilentlyOf(attacker);
  return rolledApproach(sneak !== "move-silently" || moveSilently === undefined, moveSilently);
}

export function whyNoSurprise({ target }: Setup): NotApplicable | undefined {
  return target.wary ? notApplicable("A wary target cannot be caught off guard.") : undefined;
}
