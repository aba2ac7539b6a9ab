/** The Dark Eye's mechanics, as rule text calls them. */
import { cachedByValue } from "../../dice/distinct.js";
import { addsEveryDie, countDice, parseDice } from "../../dice/notation/notation.js";
import { wholeNumber } from "../../scene/arguments.js";
import { wounded } from "../../scene/attempt.js";
import { aFlag, aNumber, fixed, type Procedures, proceduresFor, withParts } from "../../scene/procedure.js";
import { ifGiven, notApplicable } from "../../scene/rule.js";
import { rolling, rollingAt } from "../procedure-calls.js";
import { approachOptions, sneakUp } from "./approach.js";
import {
  alwaysMissesFrom,
  attackOptions,
  attackRoll,
  combatRoll,
  position,
  positionOptions,
  preciseStrike,
  weaponDamage,
} from "./attack.js";
import { skillCheck } from "./check.js";
import type { Setup } from "./game.js";
import { harming, harmOptions, wounding } from "./harm.js";
import {
  enduringPain,
  painLevel,
  painOptions,
  selfControlCheck,
  selfControlOrUsual,
  WORST_PAIN,
} from "./pain.js";
import { damageBonus, isRanged } from "./techniques.js";

const procedure = proceduresFor<Setup>();

const SNEAK = withParts({
  unnoticed: aFlag("unnoticed"),
  ql: aNumber("Stealth QL"),
  margin: aNumber("QL won by"),
});
const ATTACK_VALUE = { value: aNumber("Attack value") };

const TOTAL = { total: aNumber("Damage") };
const DAMAGE = { damage: aNumber("Damage") };

const ROLL = withParts({ succeeds: aFlag(), isOne: aFlag("a 1"), isFumble: aFlag("a fumble") });

export const procedures: Procedures = {
  sneakUp: procedure({
    about:
      "Stealth against Perception, rolled or as the scenario fixes it. The attacker needs the higher QL; one who is spotted has a QL and a margin of 0.",
    gives: SNEAK,
    approaches: true,
    options: approachOptions,
    prepare: (setup, options) => rolling(sneakUp(setup, options)),
  }),
  selfControl: procedure({
    about:
      "The target's Self-Control check, with its attributes lowered by the penalty. It gives the QL, or 0 for a failure.",
    takes: { penalty: aNumber("Penalty to Self-Control") },
    gives: aNumber("Self-Control QL"),
    prepare({ target }) {
      const { attributes, skill, modifier } = target.selfControl;
      const checkWith = cachedByValue((penalty: number) =>
        selfControlCheck({ attributes, skill, modifier }, wholeNumber(penalty, "a penalty")),
      );
      return (dice, penalty: number) => dice.roll(checkWith(penalty)).ql;
    },
  }),
  check: procedure({
    about:
      "Any other skill check: 3d20 against three attributes, where a critical is only a success. It gives the QL, or 0 for a failure.",
    takes: {
      skill: aNumber("Skill"),
      first: aNumber("First attribute"),
      second: aNumber("Second attribute"),
      third: aNumber("Third attribute"),
    },
    gives: aNumber("QL"),
    prepare() {
      const checkOf = cachedByValue(([rating = 0, ...given]: number[]) => {
        const attributes = given.map((attribute) => wholeNumber(attribute, "an attribute"));
        const skill = wholeNumber(rating, "a skill", 0);
        return skillCheck("Skill", { attributes, skill, modifier: 0 }, "plain");
      });
      return (dice, ...numbers: number[]) => dice.roll(checkOf(numbers)).ql;
    },
  }),

  attack: procedure({
    about:
      "An attack on a target that cannot defend: a d20 at or under this AT or RC. The critical factor is 2 after a confirmed 1, and otherwise 1.",
    takes: ATTACK_VALUE,
    gives: withParts({ hits: aFlag("hits"), criticalFactor: aNumber("critical hit") }),
    options: attackOptions,
    prepare({ attacker }, { criticals }) {
      const missesFrom = alwaysMissesFrom(attacker);
      return rollingAt((value) => attackRoll(wholeNumber(value, "an attack value"), missesFrom, criticals));
    },
  }),
  hits: procedure({
    about: "Whether such an attack hits, for a blow that deals no damage and so cannot be a critical hit.",
    takes: ATTACK_VALUE,
    gives: aFlag("hits"),
    prepare({ attacker }) {
      const missesFrom = alwaysMissesFrom(attacker);
      const toHit = cachedByValue((value: number) => attackRoll(value, missesFrom, false));
      return (dice, value: number) => dice.roll(toHit(wholeNumber(value, "an attack value"))).hits;
    },
  }),
  position: procedure({
    about: "What Advantageous Position adds to AT. A ranged attack gets nothing.",
    gives: aNumber("Advantageous Position"),
    rolls: false,
    options: positionOptions,
    prepare: ({ attacker }, options) => fixed(position(attacker, options)),
  }),
  preciseStrike: procedure({
    about:
      "What Precise Strike takes from AT and adds to damage: 2 a level, with a dagger or a fencing weapon.",
    gives: aNumber("Precise Strike"),
    rolls: false,
    prepare: ({ attacker }) => fixed(preciseStrike(attacker)),
  }),

  weaponDamage: procedure({
    about: "Rolls the weapon's damage, and adds the attribute bonus. It is at least 0.",
    gives: aNumber("weapon damage"),
    prepare: ({ attacker }) => rolling(weaponDamage(attacker)),
  }),
  attributeBonus: procedure({
    about: "The damage bonus: 1 for each point of Agility or Strength above a melee weapon's threshold.",
    gives: aNumber("attribute above the weapon's threshold"),
    rolls: false,
    prepare: ({ attacker }) => fixed(damageBonus(attacker)),
  }),
  damageDice: procedure({
    about: "How many dice the weapon's damage has: 2 for 2d6+4.",
    gives: aNumber("damage dice"),
    rolls: false,
    prepare({ attacker }) {
      const damage = parseDice(attacker.weapon.damage);
      if (addsEveryDie(damage)) return fixed(countDice(damage));
      return notApplicable(
        `The rule counts each extra damage die, which has no meaning for kept or counted dice such as ${damage.notation}.`,
      );
    },
  }),
  isRanged: procedure({
    about: "Whether the weapon is shot or thrown.",
    gives: aFlag("ranged"),
    rolls: false,
    prepare: ({ attacker }) => fixed(isRanged(ifGiven(attacker.weapon, "technique"))),
  }),

  harm: procedure({
    about:
      "Ends the attempt with a blow of this total. Protection comes off, and the rest kills the target, fells it with pain, or only wounds it.",
    takes: TOTAL,
    ends: "always",
    options: harmOptions,
    prepare({ target }, options) {
      const harm = harming(target, options);
      return (dice, total: number) => harm(dice, wholeNumber(total, "damage"));
    },
  }),
  wound: procedure({
    about:
      "The first half of harm, for a rule with more to do to a survivor. It ends the attempt if the target dies or collapses, and otherwise gives the damage after protection.",
    takes: TOTAL,
    gives: aNumber("damage"),
    ends: "sometimes",
    options: { downAt: harmOptions.downAt },
    prepare({ target }, options) {
      const wound = wounding(target, options);
      return (dice, total: number) => {
        const harmed = wound(dice, wholeNumber(total, "damage"));
        return harmed.ending.outcome === "wounded" ? harmed.damage : harmed;
      };
    },
  }),
  endurePain: procedure({
    about:
      "The second half of harm, after the rule's own dice. At Pain IV the target checks Self-Control, and a failure ends the attempt: it is out for good. It gives yes if the target passed that check, and no if it needed none.",
    takes: DAMAGE,
    gives: aFlag("bore the pain"),
    ends: "sometimes",
    options: painOptions,
    prepare({ target }, options) {
      const endure = enduringPain(target, options);
      return (dice, damage: number) => {
        const after = endure(dice, wounded(wholeNumber(damage, "damage", 0)));
        return after.ending.outcome === "wounded" ? after.ending.alarm === "save" : after;
      };
    },
  }),
  painLevel: procedure({
    about:
      "The target's level of Pain after this damage: 1 for each whole quarter of its life points, up to 3, and 1 more with 5 or fewer left.",
    takes: DAMAGE,
    gives: aNumber("Pain"),
    rolls: false,
    prepare:
      ({ target: { lifePoints } }) =>
      (_, damage: number) =>
        painLevel(lifePoints, wholeNumber(damage, "damage", 0)),
  }),

  attackRoll: procedure({
    about:
      "A d20 at or under this attack value. A 1 always succeeds. A 20, or a 19 with a chain weapon, is a fumble, and never does.",
    takes: { value: aNumber("Attack") },
    gives: ROLL,
    prepare({ attacker }) {
      const failsFrom = alwaysMissesFrom(attacker);
      return rollingAt((value) => combatRoll("Attack roll", value, failsFrom));
    },
  }),
  defenceRoll: procedure({
    about: "A d20 at or under this defence. A 1 always succeeds. A 20 is a fumble, and never does.",
    takes: { value: aNumber("Defence") },
    gives: ROLL,
    prepare: () => rollingAt((value) => combatRoll("Defence roll", value, 20)),
  }),
  painAt: procedure({
    about: "The level of Pain of one who has so many life points left, of so many.",
    takes: { left: aNumber("Life points left"), full: aNumber("Life points") },
    gives: aNumber("Pain"),
    rolls: false,
    prepare: () => (_, left: number, full: number) => painLevel(full, full - left),
  }),
  bearsThePain: procedure({
    about: "Whether the attacker passes Self-Control at −4, as it must in each of its turns at Pain IV.",
    gives: aFlag("bears the pain"),
    prepare({ attacker }) {
      const check = selfControlCheck(selfControlOrUsual(attacker), WORST_PAIN);
      return (dice) => {
        dice.tell?.("At Pain IV it needs Self-Control, with a penalty of 4");
        const bears = dice.roll(check).ql > 0;
        dice.tell?.(bears ? "It bears the pain" : "The pain puts it out of the fight");
        return bears;
      };
    },
  }),
};
