/** The game's mechanics, as rule text calls them. */
import { cachedByValue } from "../../dice/distinct.js";
import type { Notation } from "../../dice/notation/notation.js";
import { MOST_DICE } from "../../dice/notation/term.js";
import { countOf } from "../../language/operations.js";
import { wholeNumber } from "../../scene/arguments.js";
import { aFlag, aNumber, oneOf, type Procedure, proceduresFor, withParts } from "../../scene/procedure.js";
import { hitDiceRoll } from "../../scene/shared-fields.js";
import { rolling, rollingAt, rollingFor, sneaking } from "../procedure-calls.js";
import { approachOptions, sneakUp } from "./approach.js";
import { attackRoll, ROLLED_WITH, type RolledWith } from "./attack.js";
import { afterResistance, damageFrom, damageOf, shareTaken } from "./damage.js";
import type { Setup } from "./game.js";
import { constitutionSaveOf, harming, harmMeasures, harmOptions } from "./harm.js";

const procedure = proceduresFor<Setup>();

const sneakAttackDice = (d6s: number): Notation => countOf(d6s, "extra d6s", 0, MOST_DICE) && `${d6s}d6`;

function damageProcedure(about: string, doubled: boolean): Procedure {
  return procedure({
    about,
    takes: { d6s: aNumber("Sneak Attack d6s"), critical: aFlag() },
    gives: aNumber("damage"),
    prepare(setup) {
      const damageWith = (critical: boolean) =>
        cachedByValue((d6s: number) => damageOf(setup, sneakAttackDice(d6s), critical, doubled));
      const [ofAHit, ofACritical] = [damageWith(false), damageWith(true)];
      // Making one now reads the fields that all of them need.
      ofAHit(0);
      return (dice, d6s: number, critical: boolean) => dice.roll(critical ? ofACritical(d6s) : ofAHit(d6s));
    },
  });
}

export const procedures = {
  rollHitPoints: procedure({
    about: "The target's hit points: rolled if they are dice, and at least 1.",
    gives: aNumber("hit points"),
    prepare: ({ target }) => rolling(hitDiceRoll(target.hitPoints)),
  }),

  sneakUp: procedure({
    about: "Stealth against passive Perception, with any Reliable Talent, disadvantage and keen senses.",
    options: approachOptions,
    ...sneaking(sneakUp),
  }),

  attack: procedure({
    about:
      "An attack roll against the target's armour class. A natural 1 misses, and a natural 20 is a critical hit.",
    takes: { bonus: aNumber("attack bonus"), rolledWith: oneOf(ROLLED_WITH) },
    gives: withParts({ hits: aFlag(), critical: aFlag("critical hit") }),
    prepare: ({ target: { armourClass } }) =>
      rollingFor((bonus: number, rolledWith: RolledWith) =>
        attackRoll(wholeNumber(bonus, "an attack bonus"), armourClass, rolledWith),
      ),
  }),

  rollDamage: damageProcedure(
    "The weapon's damage and this many d6s of Sneak Attack, after the target's resistance. A critical rolls every die twice, and adds the modifier once.",
    false,
  ),

  doubledDamage: damageProcedure(
    "As rollDamage, but the whole of it is doubled before resistance counts.",
    true,
  ),

  damageWith: procedure({
    about: "As rollDamage, with these dice in place of the weapon's.",
    takes: { dice: { is: "dice" }, d6s: aNumber("Sneak Attack d6s"), critical: aFlag() },
    gives: aNumber("damage"),
    prepare(setup) {
      const share = shareTaken(setup);
      return rollingFor((weapon: Notation, d6s: number, critical: boolean) =>
        damageFrom(weapon, sneakAttackDice(d6s), critical, share),
      );
    },
  }),

  constitutionSave: procedure({
    about:
      "Whether the target passes a Constitution saving throw. Its bonus is +0 unless it is given, and with Legendary Resistance it always passes.",
    takes: { dc: aNumber("DC") },
    gives: aFlag("saved"),
    prepare: ({ target }) => rollingAt(constitutionSaveOf(target)),
  }),

  afterResistance: procedure({
    about:
      "What the target's resistance, immunity or vulnerability to the weapon makes of damage that the rule rolled itself. rollDamage has done this already.",
    takes: { damage: aNumber() },
    gives: aNumber("damage"),
    rolls: false,
    prepare(setup) {
      const share = shareTaken(setup);
      return (dice, damage: number) =>
        dice.show(afterResistance(dice.sum("Damage taken", wholeNumber(damage, "damage", 0)), share));
    },
  }),

  harm: procedure({
    about:
      "Ends the attempt. A target with hit points left is wounded. One with none is killed, or with knockOut is unconscious for 1d4 hours, unless Undead Fortitude or Relentless saves it. With critical left out, the hit was none.",
    takes: { damage: aNumber(), hitPoints: aNumber("hit points"), critical: aFlag() },
    lastIsOptional: true,
    ends: "always",
    options: harmOptions,
    measures: harmMeasures,
    prepare(setup, options) {
      const harm = harming(setup, options);
      return (dice, damage: number, hitPoints: number, critical?: boolean) =>
        harm(dice, wholeNumber(damage, "damage", 0), hitPoints, critical);
    },
  }),
};
