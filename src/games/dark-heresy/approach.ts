import type { Dice } from "../../dice/dice.js";
import { defineStep, type Step } from "../../dice/step.js";
import type { Sum } from "../../dice/sum.js";
import { alreadyClose } from "../../scene/shared-fields.js";
import { reading, type ValuesOf } from "../../schema/fields.js";
import { counted } from "../../words.js";
import { type OpposedResult, opposedApproach } from "../opposed-approach.js";
import type { Setup, Training } from "./game.js";
import { bonusOf, skillNumber } from "./test.js";

export const approachOptions = {
  bothFail: reading(
    "What if Silent Move and Awareness both fail?",
    ["reroll", "spotted", "unnoticed"],
    "With reroll, both roll again until one succeeds.",
    {
      reroll: "an approach is rolled again when both sides fail",
      spotted: "the attacker is spotted when both sides fail",
      unnoticed: "the attacker stays unnoticed when both sides fail",
    },
  ),
};

interface Skill {
  readonly name: string;
  readonly targetNumber: Sum;
  readonly bonus: number;
}

function skillOf(name: string, characteristic: number, training: Training): Skill {
  return { name, targetNumber: skillNumber(name, characteristic, training), bonus: bonusOf(characteristic) };
}

/** A success has 0 or more degrees. */
function rollSkill(dice: Dice, { name, targetNumber }: Skill): { roll: number; degrees: number } {
  const needed = dice.show(targetNumber);
  const roll = dice.die(100, name);
  const degrees = Math.floor((needed - roll) / 10);
  dice.tell?.(
    `${roll} against ${needed}: ${degrees < 0 ? "failed" : `passed by ${counted(degrees, "degree")}`}`,
  );
  return { roll, degrees };
}

const opposedRound = defineStep(
  (dice, silentMove: Skill, awareness: Skill, bothFail: OpposedResult): OpposedResult => {
    const attacker = rollSkill(dice, silentMove);
    const target = rollSkill(dice, awareness);
    if (attacker.degrees < 0 && target.degrees < 0) return bothFail;
    if (attacker.degrees === target.degrees) {
      dice.tell?.(
        `A tie goes to the higher bonus (${silentMove.bonus} to ${awareness.bonus}), then to the lower roll, then to the target`,
      );
    }
    const lead =
      attacker.degrees - target.degrees || silentMove.bonus - awareness.bonus || target.roll - attacker.roll;
    return lead > 0 ? "unnoticed" : "spotted";
  },
);

const distracted = defineStep((dice): boolean => {
  dice.tell?.("The target is in melee with someone else: no approach is rolled");
  return true;
});

/** Silent Move against Awareness. An engaged target needs no approach. */
export function sneakUp(
  { attacker, target, approach }: Setup,
  { bothFail }: ValuesOf<typeof approachOptions>,
): Step<boolean> {
  if (target.situation === "engaged") return distracted();
  if (approach === "unnoticed") return alreadyClose();
  const silentMove = skillOf("Silent Move", attacker.agility, attacker.silentMove);
  const awareness = skillOf("Awareness", target.perception, target.awareness);
  return opposedApproach(opposedRound(silentMove, awareness, bothFail));
}
