import type { Dice } from "../../dice/dice.js";
import { defineStep, type Step } from "../../dice/step.js";
import { alreadyClose } from "../../scene/shared-fields.js";
import { reading } from "../../schema/fields.js";
import { opposedApproach } from "../opposed-approach.js";
import type { Setup } from "./game.js";

const LEVELS = ["failure", "success", "critical"] as const;

export interface Test {
  readonly level: (typeof LEVELS)[number];
  /** 0 for a failure, whose roll decides nothing. */
  readonly roll: number;
}

/** How well a roll does against a skill. */
function graded(dice: Dice, roll: number, skill: number): Test {
  const succeeds = roll <= 5 || (roll <= skill && roll < 96);
  const criticalUpTo = Math.ceil(skill / 10);
  const success = roll <= criticalUpTo ? "critical" : "success";
  const level = succeeds ? success : "failure";
  const natural = succeeds !== roll <= skill ? ", as that roll always is" : "";
  dice.tell?.(`${roll} against ${skill}% (critical up to ${criticalUpTo}): a ${level}${natural}`);
  return { level, roll: succeeds ? roll : 0 };
}

export const skillTest = defineStep(
  (dice, name: string, skill: number): Test => graded(dice, dice.die(100, name), skill),
);

/** In an opposed test, what the higher skill has over 100% comes off both. */
function excessOf(one: number, other: number): number {
  return Math.max(0, one - 100, other - 100);
}

const excessRemark = (excess: number): string =>
  `The higher skill is ${excess} over 100%, which comes off both`;

function lowered(skill: number, excess: number): number {
  return Math.max(0, skill - excess);
}

/** The better level of success wins, then the higher roll. The target wins a tie. */
export function beats(attacker: Test, target: Test): boolean {
  const lead = LEVELS.indexOf(attacker.level) - LEVELS.indexOf(target.level);
  return lead === 0 ? attacker.roll > target.roll : lead > 0;
}

const opposedRound = defineStep((dice, stealth: Step<Test>, perception: Step<Test>) => {
  const [attacker, target] = [dice.roll(stealth), dice.roll(perception)];
  if (attacker.level === "failure" && target.level === "failure") return "reroll";
  if (attacker.level === target.level) dice.tell?.("On the same level, the attacker needs the higher roll");
  return beats(attacker, target) ? "unnoticed" : "spotted";
});

export function sneakUp({ attacker, target, approach }: Setup): Step<boolean> {
  if (approach === "unnoticed") return alreadyClose();
  const excess = excessOf(attacker.stealth, target.perception);
  const stealth = skillTest("Stealth", lowered(attacker.stealth, excess));
  const perception = skillTest("Perception", lowered(target.perception, excess));
  const remark = excess > 0 ? excessRemark(excess) : undefined;
  return opposedApproach(opposedRound(stealth, perception), remark);
}

export const enduranceOptions = {
  excessOnEndurance: reading(
    "Does a skill over 100% lower both sides when Endurance opposes the attack roll?",
    [true, false],
    "true: as in any opposed test, so the attack's roll is read again; false: that roll was made unopposed, and both skills stand.",
    {
      true: "a skill over 100% lowers both sides of the Endurance test",
      false: "both skills stand in the Endurance test",
    },
  ),
};

interface Contest {
  /** What the attack was rolled against. */
  readonly skill: number;
  readonly endurance: number;
  readonly excessOnEndurance: boolean;
}

/** Whether the target wins its Endurance roll, opposed by the attack roll already made. */
export const endures = defineStep(
  (dice, _effect: string, { skill, endurance, excessOnEndurance }: Contest, blow: Test): boolean => {
    const excess = excessOnEndurance ? excessOf(skill, endurance) : 0;
    const isReadAgain = excess > 0 && blow.level !== "failure";
    if (isReadAgain) dice.tell?.(`${excessRemark(excess)}: the attack roll is read again`);
    const attack = isReadAgain ? graded(dice, blow.roll, lowered(skill, excess)) : blow;
    const loses = beats(attack, dice.roll(skillTest("Endurance", lowered(endurance, excess))));
    dice.tell?.(
      `Against the attack's ${attack.level} on ${blow.roll}, the target ${loses ? "loses" : "wins"}`,
    );
    return !loses;
  },
  { label: (effect) => `Resisting ${effect}` },
);
