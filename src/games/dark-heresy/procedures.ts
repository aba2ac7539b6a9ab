/** The game's mechanics, as rule text calls them. */
import { cachedByValue } from "../../dice/distinct.js";
import { sum } from "../../dice/sum.js";
import { wholeNumber } from "../../scene/arguments.js";
import {
  aFlag,
  aNumber,
  anyWords,
  fixed,
  oneOf,
  type Procedure,
  proceduresFor,
  withParts,
} from "../../scene/procedure.js";
import { rollingFor, sneaking } from "../procedure-calls.js";
import { approachOptions, sneakUp } from "./approach.js";
import { AIMS, type Aim, attackNumber, attackTest, isCalled, LOCATIONS, type Location } from "./attack.js";
import { damageAt, deathOptions, isFatal, survivable, toughnessBonusOf, whyNoDamage } from "./damage.js";
import type { Setup } from "./game.js";
import { modified, skillNumber, test } from "./test.js";

const procedure = proceduresFor<Setup>();

/** A miss lands nowhere. */
const location = oneOf([...LOCATIONS, "nowhere"], "location");
const targetNumber = aNumber("target number");

function damageProcedure(about: string, label: string, helpless: boolean): Procedure {
  return procedure({
    about,
    takes: { location, targetNumber },
    gives: aNumber(label),
    prepare(setup) {
      const rollsFor = cachedByValue((needed: number) =>
        damageAt(setup, sum("The attack's target number", wholeNumber(needed, "a target number")), helpless),
      );
      const obstacle = whyNoDamage(setup);
      if (obstacle) return obstacle;
      // Making one now reads the fields that all of them need.
      rollsFor(0);
      return (dice, at: Location | "nowhere", needed: number) =>
        at === "nowhere" ? 0 : dice.roll(rollsFor(needed)[at]);
    },
  });
}

export const procedures = {
  sneakUp: procedure({
    about: "Silent Move against Awareness. A target in melee with someone else needs no approach.",
    options: approachOptions,
    ...sneaking(sneakUp),
  }),

  test: procedure({
    about:
      "Whether a d100 comes up at or under a characteristic and its modifier, which counts for ±60 at most. The purpose is its heading in explain.",
    takes: { purpose: anyWords(), characteristic: aNumber(), modifier: aNumber() },
    gives: aFlag("test passed"),
    prepare: () =>
      rollingFor((purpose: string, characteristic: number, modifier: number) => {
        const [own, added] = [
          wholeNumber(characteristic, "a characteristic"),
          wholeNumber(modifier, "a modifier"),
        ];
        return test(purpose, modified("Target number", own, { modifier: added }));
      }),
  }),

  attack: procedure({
    about:
      'A Weapon Skill test, with the bonuses for aiming and for an unaware, engaged or prone target, and a modifier of the rule\'s own. With "none" the roll says where it lands; with "behind" it lands on the body; any other aim is a called shot, at −20.',
    takes: { aimAt: oneOf(AIMS), modifier: aNumber() },
    gives: withParts({ hits: aFlag(), location, targetNumber }),
    prepare(setup) {
      const attackOf = cachedByValue(([aimAt, modifier]: [Aim, number]) => {
        const needed = attackNumber(setup, isCalled(aimAt), wholeNumber(modifier, "a modifier"));
        return { step: attackTest(needed, aimAt), needed: needed.value };
      });
      // Making one now reads the fields that all of them need.
      attackOf(["none", 0]);
      const { fatePoint } = setup.attacker;
      return (dice, ...args: [Aim, number]) => {
        const { step, needed } = attackOf(args);
        let at = dice.roll(step);
        if (at === undefined && fatePoint) {
          dice.tell?.("A Fate Point buys a second try");
          at = dice.roll(step);
        }
        return { hits: at !== undefined, location: at ?? "nowhere", targetNumber: needed };
      };
    },
  }),

  strike: procedure({
    about:
      "A Weapon Skill test at this target number, with nothing added, as in a fight. The roll says where it lands.",
    takes: { targetNumber },
    gives: withParts({ hits: aFlag(), location }),
    // A turn that strikes takes this on, since everybody's hit points follow from it.
    options: deathOptions,
    prepare() {
      const testAt = cachedByValue((needed: number) =>
        attackTest(sum("Target number", wholeNumber(needed, "a target number")), "none"),
      );
      return (dice, needed: number) => {
        const at = dice.roll(testAt(needed));
        return { hits: at !== undefined, location: at ?? "nowhere" };
      };
    },
  }),

  parryNumber: procedure({
    about:
      "What the target needs to parry: its Weapon Skill, its weapon's balance and this modifier. With an unwieldy weapon, 0.",
    takes: { modifier: aNumber() },
    gives: aNumber("Parry"),
    rolls: false,
    prepare({ target: { weaponSkill, weapon } }) {
      if (weapon.balance === "unwieldy") return fixed(0);
      const balance = { ordinary: 0, balanced: 10, unbalanced: -10 }[weapon.balance];
      return (_, modifier: number) => modified("Parry", weaponSkill, { balance, modifier }).value;
    },
  }),

  dodgeNumber: procedure({
    about: "What the target needs to dodge: its Agility, by its dodgeTraining, and this modifier.",
    takes: { modifier: aNumber() },
    gives: aNumber("Dodge"),
    rolls: false,
    prepare({ target }) {
      const skill = skillNumber("Dodge", target.agility, target.dodgeTraining).value;
      return (_, modifier: number) => modified("Dodge", skill, { modifier }).value;
    },
  }),

  rollDamage: damageProcedure(
    "The weapon's damage, with Tearing and the Strength bonus, less the Toughness bonus and the armour at that location. Righteous Fury is confirmed at the attack's target number.",
    "damage",
    false,
  ),

  helplessDamage: damageProcedure(
    "As rollDamage, on a helpless target: the weapon's dice are rolled twice and added, and a 10 in both rolls is Righteous Fury with no test.",
    "this blow",
    true,
  ),

  toughnessBonus: procedure({
    about:
      "The damage that the target soaks: its toughnessBonus if that is given, or else the tens digit of its Toughness.",
    gives: aNumber("Toughness bonus"),
    rolls: false,
    prepare: ({ target }) => fixed(toughnessBonusOf(target)),
  }),

  isFatal: procedure({
    about:
      "Whether this much damage in all kills the target: it is more than its wounds and criticalAllowance.",
    takes: { damage: aNumber() },
    gives: aFlag("fatal"),
    rolls: false,
    options: deathOptions,
    prepare(setup, options) {
      const most = survivable(setup, options);
      return (dice, damage: number) => isFatal(dice, wholeNumber(damage, "damage", 0), most);
    },
  }),
};
