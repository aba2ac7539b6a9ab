import type { Dice } from "../../dice/dice.js";
import { totalOf } from "../../dice/notation/total.js";
import { defineStep, type Step } from "../../dice/step.js";
import { type Sum, sum } from "../../dice/sum.js";
import { ifGiven } from "../../scene/rule.js";
import { reading, type ValuesOf, whole } from "../../schema/fields.js";
import type { Setup } from "./game.js";
import { damageBonus, isRanged } from "./techniques.js";

type Attacker = Setup["attacker"];

export const attackOptions = {
  criticals: reading(
    "Can a sneak attack be a critical hit?",
    [true, false],
    "A confirmed 1 doubles the damage.",
    { true: "a sneak attack can be a critical hit", false: "a sneak attack is never a critical hit" },
  ),
};

export const positionOptions = {
  positionBonus: whole("AT bonus for Advantageous Position", { min: -20, max: 20, default: 2 }),
};

interface AttackResult {
  readonly hits: boolean;
  /** 2 for a confirmed critical hit, else 1. */
  readonly criticalFactor: number;
}

export interface Blow extends AttackResult {
  /** The damage roll with its flat modifiers, at least 0. */
  readonly roll: number;
}

const ATTACK = { label: "Attack on a Surprised target" };

export const alwaysMissesFrom = ({ weapon }: Attacker): number =>
  ifGiven(weapon, "technique") === "chain" ? 19 : 20;

const WORDS = { "Attack roll": ["a hit", "a miss"], "Defence roll": ["stopped", "not stopped"] };

/** A d20 at or under the value succeeds. So does a 1, and no face from `failsFrom` up. */
function rollUnder(dice: Dice, name: keyof typeof WORDS, value: number, failsFrom: number) {
  const face = dice.die(20, name);
  const succeeds = face === 1 || (face <= value && face < failsFrom);
  const natural = succeeds !== face <= value ? ", as that face always is" : "";
  dice.tell?.(`${face} against ${value}: ${WORDS[name][succeeds ? 0 : 1]}${natural}`);
  return { succeeds, isOne: face === 1, isFumble: face >= failsFrom };
}

/** An attack or a defence in a fight. */
export const combatRoll = defineStep(rollUnder);

function rollToHit(dice: Dice, needed: number, missesFrom: number, criticals: boolean): AttackResult {
  const { isOne, succeeds: hits } = rollUnder(dice, "Attack roll", needed, missesFrom);
  if (!criticals || !isOne) return { hits, criticalFactor: 1 };

  const critical = dice.die(20, "Confirming the critical") <= needed;
  dice.tell?.(`It needs ${needed} or less: ${critical ? "the damage is doubled" : "an ordinary hit"}`);
  return { hits, criticalFactor: critical ? 2 : 1 };
}

export const attackRoll = defineStep(rollToHit, ATTACK);

const strike = defineStep(
  (dice, value: Sum, missesFrom: number, criticals: boolean, damage: Step<number>): Blow => {
    const { hits, criticalFactor } = rollToHit(dice, dice.show(value), missesFrom, criticals);
    return { hits, roll: hits ? dice.roll(damage) : 0, criticalFactor };
  },
  ATTACK,
);

const damageRoll = defineStep((dice, weapon: Step<number>, aboveThreshold: number, added: number): number => {
  const rolled = dice.roll(weapon);
  if (aboveThreshold === 0 && added === 0 && rolled >= 0) return rolled;
  const own = sum("Damage roll", rolled).plus(aboveThreshold, "attribute above the weapon's threshold");
  return dice.show(own.plus(added, "added to the roll").atLeast(0));
});

/** The weapon's damage, with the attacker's damage bonus and any flat bonus that the rule adds to the roll. */
export function weaponDamage(attacker: Attacker, bonus?: Sum): Step<number> {
  const weapon = totalOf(attacker.weapon.damage, "Weapon damage");
  return damageRoll(weapon, damageBonus(attacker), bonus?.value ?? 0);
}

/** One attack that the target cannot defend, and its damage. */
export function surpriseAttack(
  attacker: Attacker,
  value: Sum,
  { criticals }: ValuesOf<typeof attackOptions>,
  damage = weaponDamage(attacker),
): Step<Blow> {
  return strike(value, alwaysMissesFrom(attacker), criticals, damage);
}

/** The attacker's AT or RC before any modifier of the rule's. */
export function attackValue({ attack, weapon }: Attacker): Sum {
  return sum(isRanged(weapon.technique) ? "RC" : "AT", attack);
}

/** What Advantageous Position adds. A ranged attack gets nothing. */
export function position({ weapon }: Attacker, { positionBonus }: ValuesOf<typeof positionOptions>): number {
  return isRanged(weapon.technique) ? 0 : positionBonus;
}

/** AT or RC from Advantageous Position. A rule with a `rangedPosition` reading may grant it to a ranged attack. */
export function inPosition(attacker: Attacker, options: ValuesOf<typeof positionOptions>): Sum {
  const evenAtRange = "rangedPosition" in options && options.rangedPosition;
  const bonus = evenAtRange ? options.positionBonus : position(attacker, options);
  return attackValue(attacker).plus(bonus, "Advantageous Position");
}

/** What Precise Strike takes from AT and adds to damage. It needs a dagger or a fencing weapon. */
export function preciseStrike({ preciseStrike: levels, weapon }: Attacker): number {
  return weapon.technique === "daggers" || weapon.technique === "fencing" ? 2 * levels : 0;
}
