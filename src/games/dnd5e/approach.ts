import { defineStep, type Step } from "../../dice/step.js";
import { sum } from "../../dice/sum.js";
import { alreadyClose } from "../../scene/shared-fields.js";
import { reading, type ValuesOf } from "../../schema/fields.js";
import type { Setup } from "./game.js";

export const approachOptions = {
  ties: reading(
    "Who wins when Stealth equals passive Perception?",
    ["attacker", "target"],
    "Passive Perception is the number that Stealth is rolled against.",
    {
      attacker: "Stealth wins a tie with passive Perception",
      target: "passive Perception wins a tie with Stealth",
    },
  ),
};

type Stealth = Readonly<{ bonus: number; reliableTalent: boolean; disadvantage: boolean }>;

const hide = defineStep(
  (dice, own: Stealth, perception: number, keenSenses: boolean, winsTies: boolean): boolean => {
    const first = dice.die(20, "Stealth check");
    const face = own.disadvantage ? Math.min(first, dice.die(20, "Second die, for disadvantage")) : first;
    const passive = keenSenses
      ? dice.show(sum("Passive Perception", perception).plus(5, "keen senses"))
      : perception;
    const raised = own.reliableTalent ? Math.max(0, 10 - face) : 0;
    const rolled = sum("Stealth", face).plus(raised, "Reliable Talent makes it a 10");
    const stealth = dice.show(rolled.plus(own.bonus, "Stealth bonus"));
    const unnoticed = winsTies ? stealth >= passive : stealth > passive;
    dice.tell?.(`${stealth} against passive Perception ${passive}: ${unnoticed ? "unnoticed" : "spotted"}`);
    return unnoticed;
  },
  { label: "Approach" },
);

/** Stealth against passive Perception. */
export function sneakUp(
  { attacker, target, approach }: Setup,
  { ties }: ValuesOf<typeof approachOptions>,
): Step<boolean> {
  if (approach === "unnoticed") return alreadyClose();
  const { stealthBonus: bonus, reliableTalent, stealthDisadvantage: disadvantage } = attacker;
  const { passivePerception, keenSenses } = target;
  return hide({ bonus, reliableTalent, disadvantage }, passivePerception, keenSenses, ties === "attacker");
}
