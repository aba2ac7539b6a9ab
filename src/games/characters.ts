/** What the characters of several games have in common: a weapon, a sidearm, and damage that stands in for either. */
import { withLazyFields } from "../scene/character.js";
import { flag, type GroupField, type Holds, isValues, type Value, type Values } from "../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../schema/kinds/attacks.js";

/** The traits of a weapon's damage. */
export const DEALT = { common: true, inScene: "brackets" } as const;
/** The traits of a level. */
export const LEVEL = { min: 1, common: true, inScene: "adjective", alsoCalled: ["Lvl"] } as const;

export const regeneratesField = flag("Regenerates", { help: "No fight is played with one that does." });

type Weapon<T> = GroupField & Holds<T>;

/**
 * The fields `weapon` and `sidearm`. For a character with no weapon, the weapon's yes-or-no fields are no.
 * `usualSidearm` is that of a character who is given none.
 */
export function weaponFields<T>(
  weapon: Weapon<T>,
  usualSidearm?: GroupField["workOut"],
): { weapon: Weapon<T>; sidearm: Weapon<T | undefined> } {
  const flags = Object.entries(weapon.fields).filter(([, { kind }]) => kind === "flag");
  const unarmed = Object.fromEntries(flags.map(([key]) => [key, false]));
  return {
    weapon: { ...weapon, workOut: (given) => (given.weapon === undefined ? unarmed : undefined) },
    sidearm: {
      ...weapon,
      label: "Sidearm",
      help: "A second weapon, which takes the first one's place when the fight begins. Any character may have one.",
      optional: true,
      hideable: true,
      displaces: "damage",
      carried: false,
      alsoCalled: undefined,
      workOut: usualSidearm && ((given) => (given.sidearm === undefined ? usualSidearm(given) : undefined)),
    },
  };
}

/** The character as it enters a fight: its `weapon` is its sidearm, if it has one. */
export function withSidearmDrawn<T extends Values>(character: T): T {
  const { sidearm } = character;
  return isValues(sidearm) ? withLazyFields(character, { weapon: () => sidearm }) : character;
}

/** An attempt is one blow, so a character with several attacks must be given a weapon. */
export function weaponFromDamage({ damage }: Values): Value {
  return damage === undefined || damage === UNKNOWN_ATTACKS || Array.isArray(damage) ? undefined : { damage };
}

export function damageFromWeapon(character: Values): Value {
  const { weapon } = withSidearmDrawn(character);
  return isValues(weapon) ? weapon.damage : undefined;
}
