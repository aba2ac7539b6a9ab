/** The mechanics of old-school D&D, as rule text calls them. */
import { flatOf, parseDice, withoutFlat } from "../../dice/notation/notation.js";
import { totalOf } from "../../dice/notation/total.js";
import { wholeNumber } from "../../scene/arguments.js";
import {
  aFlag,
  aNumber,
  fixed,
  type ProcedureCall,
  type Procedures,
  proceduresFor,
} from "../../scene/procedure.js";
import { hitDiceRoll } from "../../scene/shared-fields.js";
import { rolling, rollingAt, sneaking } from "../procedure-calls.js";
import { type ApproachOptions, approachOptions, sneakUp, whyNoSurprise } from "./approach.js";
import { ordinaryDamage, rollingToHit } from "./attack.js";
import { moveSilentlyOf, thac0Of } from "./classes.js";
import type { Setup } from "./game.js";
import { fall, type HarmOptions, harming, harmMeasures, harmOptions, whyNoHarm } from "./harm.js";

const procedure = proceduresFor<Setup>();

const BLOW = { damage: aNumber("Damage"), hitPoints: aNumber("Hit points") };

type Blow = ReturnType<typeof harming>;

/** The rest of a procedure that harms the target. It needs a weapon that can. */
function harmingBy(callWith: (blow: Blow, options: HarmOptions) => ProcedureCall) {
  const prepare = (setup: Setup, { atZero, bleedPerRound, deadAt }: HarmOptions) => {
    const options = { atZero, bleedPerRound, deadAt };
    const harm = harming(setup.target, options);
    const blow: Blow = (dice, damage, full) =>
      harm(dice, wholeNumber(damage, "damage", 0), wholeNumber(full, "hit points", 1));
    return whyNoHarm(setup) ?? callWith(blow, options);
  };
  return { options: harmOptions, measures: harmMeasures, prepare };
}

export const procedures: Procedures = {
  sneakUp: procedure({
    about:
      "Surprise or Move Silently, unless the scenario starts unnoticed. Nobody can sneak up on a wary target: the rule then does not apply.",
    options: approachOptions,
    ...sneaking(
      (setup: Setup, options: ApproachOptions) => whyNoSurprise(setup) ?? sneakUp(setup, options),
      "unnoticed",
    ),
  }),
  moveSilently: procedure({
    about: "The attacker's Move Silently in percent, as given or by level. It is 0 for one who has none.",
    gives: aNumber("Move Silently"),
    rolls: false,
    prepare: ({ attacker }) => fixed(moveSilentlyOf(attacker) ?? 0),
  }),
  thac0: procedure({
    about: "The attacker's THAC0, as given or by class and level.",
    gives: aNumber("THAC0"),
    rolls: false,
    prepare: ({ attacker }) => fixed(thac0Of(attacker)),
  }),
  hits: procedure({
    about:
      "Whether an attack hits, with this bonus on top of the attacker's own and that for range: a d20 against THAC0 less armour class. A 20 always hits, and a 1 never does.",
    takes: { bonus: aNumber("Bonus to hit") },
    gives: aFlag("hits"),
    prepare(setup) {
      const toHit = rollingToHit(setup);
      return rollingAt((bonus) => toHit(wholeNumber(bonus, "a bonus to hit")));
    },
  }),

  canHarm: procedure({
    about: "Whether the attacker's weapon can harm the target at all.",
    gives: aFlag("can harm it"),
    rolls: false,
    prepare: (setup) => fixed(whyNoHarm(setup) === undefined),
  }),
  ordinaryDamage: procedure({
    about:
      "Rolls the damage of an ordinary hit: the weapon's, with the attacker's damage bonus, and at least 1.",
    gives: aNumber("damage"),
    prepare: ({ attacker }) => rolling(ordinaryDamage(attacker)),
  }),
  weaponDice: procedure({
    about: "Rolls the weapon's dice alone: the 1d6 of 1d6+1.",
    gives: aNumber("weapon dice"),
    prepare: ({ attacker }) =>
      rolling(totalOf(withoutFlat(parseDice(attacker.weapon.damage)), "Weapon dice")),
  }),
  weaponModifier: procedure({
    about: "What the weapon adds to its dice: the 1 of 1d6+1.",
    gives: aNumber("the weapon's modifier"),
    rolls: false,
    prepare: ({ attacker }) => fixed(flatOf(parseDice(attacker.weapon.damage))),
  }),

  rollHitPoints: procedure({
    about:
      "Rolls the target's full hit points, which are at least 1. Call it once, and give the result a name.",
    gives: aNumber("hit points"),
    prepare: ({ target }) => rolling(hitDiceRoll(target.hitPoints)),
  }),
  harm: procedure({
    about:
      "Ends the attempt with this damage to a target of these full hit points. Damage that it took earlier counts too. At 0 it is killed, and otherwise wounded.",
    takes: BLOW,
    ends: "always",
    ...harmingBy((blow) => blow),
  }),
  wound: procedure({
    about: "As harm, but the attempt goes on if the target survives.",
    takes: BLOW,
    ends: "sometimes",
    ...harmingBy((blow) => (dice, damage: number, full: number) => {
      const harmed = blow(dice, damage, full);
      return harmed.ending.outcome === "wounded" ? undefined : harmed;
    }),
  }),
  dropToZero: procedure({
    about: "Ends the attempt with the target at 0 hit points, dead or bleeding, after a blow of this damage.",
    takes: { damage: BLOW.damage },
    ends: "always",
    ...harmingBy((_, options) => (dice, damage: number) => {
      dice.tell?.("The target drops to 0 hit points");
      return fall(dice, wholeNumber(damage, "damage", 0), 0, options);
    }),
  }),
  slay: procedure({
    about: "Ends the attempt with the target dead at once: there is no damage, and no bleeding.",
    ends: "always",
    ...harmingBy((_, options) => (dice) => {
      dice.tell?.("The target is slain outright");
      return fall(dice, 0, options.deadAt, options);
    }),
  }),
};
