import { recordOf } from "../../collections.js";
import type { Dice } from "../../dice/dice.js";
import { type Done, done, repeatUntil } from "../../dice/loop.js";
import {
  countDice,
  type DiceExpression,
  flatOf,
  isPlain,
  parseDice,
  sidesOf,
  withoutFlat,
} from "../../dice/notation/notation.js";
import { totalOf } from "../../dice/notation/total.js";
import { defineStep, type Step } from "../../dice/step.js";
import { type Sum, sum } from "../../dice/sum.js";
import { type NotApplicable, notApplicable } from "../../scene/rule.js";
import { type ValuesOf, whole } from "../../schema/fields.js";
import { LOCATIONS, type Location } from "./attack.js";
import type { Setup } from "./game.js";
import { bonusOf, test } from "./test.js";

interface WeaponRoll {
  readonly total: number;
  /** How many of the rolls that make it up kept a 10. */
  readonly tens: number;
}

/** Righteous Fury and Tearing read the faces of plain d10s. */
export function whyNoDamage({ attacker: { weapon, righteousFury } }: Setup): NotApplicable | undefined {
  if (isPlain(parseDice(weapon.damage)) || !(righteousFury || weapon.tearing)) return undefined;
  const mechanic = righteousFury ? "Righteous Fury" : "Tearing";
  return notApplicable(`${mechanic} needs plain dice, and has no meaning for ${weapon.damage}.`);
}

const plainDice = defineStep((dice, count: number, sides: number, tearing: boolean): WeaponRoll => {
  const faces: number[] = [];
  while (faces.length < count + (tearing ? 1 : 0)) faces.push(dice.die(10, "Weapon die"));
  const dropped = tearing ? Math.min(...faces) : 0;
  const rolled = faces.reduce((total, face) => total + face);
  const all = sum(sides === 5 ? "Weapon dice, halved for a d5" : "Weapon dice", rolled);
  const total = all.minus(dropped, "Tearing drops the lowest").dividedBy(10 / sides, "up");
  const needsNoSum = faces.length === 1 && sides === 10;
  return { total: needsNoSum ? total.value : dice.show(total), tens: faces.includes(10) ? 1 : 0 };
});

const modifiedDice = defineStep(
  (dice, roll: Step<number>): WeaponRoll => ({ total: dice.roll(roll), tens: 0 }),
);

function weaponDice(damage: DiceExpression, tearing: boolean): Step<WeaponRoll> {
  return isPlain(damage)
    ? plainDice(countDice(damage), sidesOf(damage) as number, tearing)
    : modifiedDice(totalOf(withoutFlat(damage), "Weapon dice"));
}

const rolledTwice = defineStep((dice, weapon: Step<WeaponRoll>): WeaponRoll => {
  const [first, second] = [dice.roll(weapon), dice.roll(weapon)];
  const both = sum("Rolled twice, as the target is helpless", first.total).plus(second.total, "second roll");
  return { total: dice.show(both), tens: first.tens + second.tens };
});

const furyDice = defineStep((dice): number => dice.roll(repeatUntil<number, number>(0, addFuryDie)));

function addFuryDie(dice: Dice, soFar: number): number | Done<number> {
  const face = dice.die(10, "Righteous Fury");
  return face === 10 ? soFar + face : done(soFar + face);
}

/** `confirm` is the attack test made again, or undefined for an attacker without Righteous Fury. */
const withFury = defineStep(
  (dice, weapon: Step<WeaponRoll>, confirm: Step<boolean> | undefined, fury: Step<number>): number => {
    const { total, tens } = dice.roll(weapon);
    if (confirm && tens > 1) dice.tell?.("Both rolls have a 10: Righteous Fury needs no test");
    const furious = confirm && tens > 0 && (tens > 1 || dice.roll(confirm));
    return furious ? dice.show(sum("All dice", total).plus(dice.roll(fury), "Righteous Fury")) : total;
  },
);

interface Modifiers {
  readonly flat: number;
  readonly strength: number;
  readonly toughness: number;
  /** Undefined where the location has none. */
  readonly armour: Sum | undefined;
}

const damageRoll = defineStep(
  (dice, allDice: Step<number>, { flat, strength, toughness, armour }: Modifiers): number =>
    dice.show(
      sum("Damage", dice.roll(allDice))
        .plus(flat, "the weapon's modifier")
        .plus(strength, "Strength bonus")
        .minus(toughness, "Toughness bonus")
        .minus(armour ? dice.show(armour) : 0, "armour")
        .atLeast(0),
    ),
  { label: "Damage" },
);

/** The damage that the target soaks. */
export function toughnessBonusOf(target: Setup["target"]): number {
  return target.toughnessBonus ?? bonusOf(target.toughness);
}

/** The damage of a hit at each location. `attack` is the target number, which Righteous Fury tests again. */
export function damageAt(setup: Setup, attack: Sum, helpless = false): Record<Location, Step<number>> {
  const { attacker, target } = setup;
  const { weapon } = attacker;
  if (whyNoDamage(setup))
    throw new Error(`it cannot roll ${weapon.damage} for this attacker: ask whyNoDamage first`);
  const damage = parseDice(weapon.damage);
  const once = weaponDice(damage, weapon.tearing);
  const confirm = attacker.righteousFury ? test("A 10: confirming Righteous Fury", attack) : undefined;
  const allDice = withFury(helpless ? rolledTwice(once) : once, confirm, furyDice());
  const bonuses = {
    flat: flatOf(damage),
    strength: bonusOf(attacker.strength),
    toughness: toughnessBonusOf(target),
  };

  const rollAt = (location: Location): Step<number> => {
    const points = target.armour[location];
    const armour = sum("Armour", points)
      .times(weapon.primitive && !target.primitiveArmour ? 2 : 1, "primitive weapon")
      .minus(weapon.penetration, "penetration")
      .atLeast(0);
    return damageRoll(allDice, { ...bonuses, armour: points > 0 ? armour : undefined });
  };
  return recordOf(LOCATIONS, rollAt);
}

export const deathOptions = {
  criticalAllowance: whole("Critical damage that the target survives", {
    min: 0,
    max: 100,
    default: 0,
    help: "0 is the book's Sudden Death rule; 7 comes close to a foe who uses the Critical tables.",
  }),
};

/** The most damage that the target survives. */
export function survivable({ target }: Setup, { criticalAllowance }: ValuesOf<typeof deathOptions>): number {
  return target.wounds + criticalAllowance;
}

export function isFatal(dice: Dice, damage: number, most: number): boolean {
  dice.tell?.(`${damage} damage, where more than ${most} kills: ${damage > most ? "dead" : "alive"}`);
  return damage > most;
}
