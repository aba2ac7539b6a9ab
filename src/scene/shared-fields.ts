/** Fields that several games have in common. */
import { highestOf, type Notation } from "../dice/notation/notation.js";
import { totalOf } from "../dice/notation/total.js";
import { defineStep, type Step } from "../dice/step.js";
import { sum } from "../dice/sum.js";
import { choice, notation } from "../schema/fields.js";

export const approachField = choice("Approach", ["roll", "unnoticed"], {
  default: "roll",
  common: true,
  help: "Roll to get close, or start from an attacker who already has.",
});

export const NO_APPROACH = "the approach is not rolled";

/** For a game's `switchedOff`: the fields that only a rolled approach uses. */
export function unusedWithoutApproach(rolled: boolean, ...paths: string[]): Record<string, string> {
  return Object.fromEntries(rolled ? [] : paths.map((path) => [path, NO_APPROACH]));
}

export const hitPointsField = notation("Hit points", {
  common: true,
  help: "A number, or dice that are rolled anew each time.",
  averaged: true,
  needs: (dice) => (highestOf(dice) < 1 ? "at least 1" : undefined),
  alsoCalled: ["HP", "TP", "Trefferpunkte"],
});

/** A target's hit points, from the step that rolls them. */
export const hitPointsFrom = defineStep((dice, roll: Step<number>): number =>
  dice.show(sum("The target's hit points", dice.roll(roll)).atLeast(1)),
);

/** The same, from hit points as a stat block writes them. */
export function hitDiceRoll(written: Notation): Step<number> {
  return hitPointsFrom(totalOf(written, "Hit dice"));
}

/** An approach that the scenario has settled. */
export const alreadyClose = defineStep((dice): boolean => {
  dice.tell?.("The attacker is in position: no approach is rolled");
  return true;
});
