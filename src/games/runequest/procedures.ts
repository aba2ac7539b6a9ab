/** The game's mechanics, as rule text calls them. */
import { cachedByValue } from "../../dice/distinct.js";
import { MOST_DICE } from "../../dice/notation/term.js";
import { countOf } from "../../language/operations.js";
import { wholeNumber } from "../../scene/arguments.js";
import { aFlag, aNumber, anyWords, proceduresFor, withParts } from "../../scene/procedure.js";
import { rollingFor, sneaking } from "../procedure-calls.js";
import { weaponDamage, whyNoDamage } from "./damage.js";
import type { Setup } from "./game.js";
import { enduranceOptions, endures, skillTest, sneakUp, type Test } from "./skill-test.js";

const procedure = proceduresFor<Setup>();

/** A `Test` as rule text sees it, with the skill that it was rolled against. */
interface TestParts {
  readonly succeeds: boolean;
  readonly critical: boolean;
  readonly roll: number;
  readonly skill: number;
}

const testParts = withParts({ succeeds: aFlag(), critical: aFlag(), roll: aNumber(), skill: aNumber() });

function testOf({ succeeds, critical, roll }: TestParts): Test {
  if (!succeeds) return { level: "failure", roll: 0 };
  return { level: critical ? "critical" : "success", roll: countOf(roll, "as the roll of a d100", 1, 100) };
}

/** A skill that modifiers take below 0% counts as 0%. */
function skillOf(percent: number): number {
  return Math.max(0, wholeNumber(percent, "a skill"));
}

export const procedures = {
  sneakUp: procedure({
    about: "Stealth opposed by Perception, rolled again while both fail.",
    ...sneaking(sneakUp),
  }),

  skillTest: procedure({
    about:
      "A d100 against a skill, which is critical up to a tenth of it. 1 to 5 always succeed, and 96 to 100 always fail. A failure's roll is given as 0. The name is the die's in explain.",
    takes: { name: anyWords(), skill: aNumber() },
    gives: testParts,
    prepare() {
      const stepOf = cachedByValue(([name, skill]: [string, number]) => skillTest(name, skillOf(skill)));
      return (dice, name: string, skill: number): TestParts => {
        const { level, roll } = dice.roll(stepOf([name, skill]));
        return { succeeds: level !== "failure", critical: level === "critical", roll, skill };
      };
    },
  }),

  weaponDamage: procedure({
    about:
      "The weapon's own damage, with so many of its dice maximised, largest first. With Impale, it is the better of two rolls.",
    takes: { maximised: aNumber("dice maximised"), impale: aFlag() },
    gives: aNumber("weapon"),
    prepare: (setup) =>
      whyNoDamage(setup) ??
      rollingFor((maximised: number, impale: boolean) =>
        weaponDamage(setup, countOf(maximised, "maximised dice", 0, MOST_DICE), impale),
      ),
  }),

  headWound: procedure({
    about:
      "How bad this much damage to the head is: serious from its hit points on, and also major from twice as many.",
    takes: { damage: aNumber() },
    gives: withParts({ serious: aFlag("serious wound"), major: aFlag("major wound") }),
    rolls: false,
    prepare({ target: { headHitPoints } }) {
      return (dice, damage: number) => {
        const serious = wholeNumber(damage, "damage", 0) >= headHitPoints;
        const major = damage >= 2 * headHitPoints;
        dice.tell?.(
          `${damage} damage to a head of ${headHitPoints} hit points: a ${major ? "major" : serious ? "serious" : "minor"} wound`,
        );
        return { serious, major };
      };
    },
  }),

  endures: procedure({
    about:
      "Whether the target's Endurance holds against an attack that skillTest has rolled. The better level wins, then the higher roll, then the target. The effect is named in explain.",
    takes: { effect: anyWords(), attack: testParts },
    gives: aFlag(),
    options: enduranceOptions,
    prepare: ({ target: { endurance } }, { excessOnEndurance }) =>
      rollingFor((effect: string, attack: TestParts) =>
        endures(effect, { skill: skillOf(attack.skill), endurance, excessOnEndurance }, testOf(attack)),
      ),
  }),
};
