/** The class tables of the Old-School Essentials SRD. */
import type { Values } from "../../schema/fields.js";
import type { Character } from "./game.js";
import { ATTACKERS } from "./presets.js";

const THAC0 = [19, 17, 14, 12, 10];
const MOST_HIT_DICE = 9;
/** The saves against death go by the same steps as THAC0. That the assassin saves as a thief is our assumption. */
const CLASSES = {
  fighter: { levelsAStep: 3, hitDie: 8, aLaterLevel: 2, saves: [12, 10, 8, 6, 4] },
  cleric: { levelsAStep: 4, hitDie: 6, aLaterLevel: 1, saves: [11, 9, 6, 3] },
  thief: { levelsAStep: 4, hitDie: 4, aLaterLevel: 2, saves: [13, 12, 10, 8] },
  assassin: { levelsAStep: 4, hitDie: 4, aLaterLevel: 2, saves: [13, 12, 10, 8] },
  "magic-user": { levelsAStep: 5, hitDie: 4, aLaterLevel: 1, saves: [13, 11, 8] },
};
const MOVE_SILENTLY = [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99];

/** A table's last row holds for all higher levels. */
const rowOf = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)] as number;

export function isThiefOrAssassin(character: Character): boolean {
  return character.class === "thief" || character.class === "assassin";
}

const stepOf = (character: Character): number =>
  Math.floor((character.level - 1) / CLASSES[character.class].levelsAStep);

export function thac0Of(character: Character): number {
  return character.thac0 ?? rowOf(THAC0, stepOf(character));
}

export function thac0ByLevel(given: Values): number | undefined {
  return given.class && given.level ? thac0Of(given as Character) : undefined;
}

/** A preset with a class has the figures of its level. Anybody else's must be given. */
export function followsItsLevel(given: Values): given is Character {
  return Object.hasOwn(ATTACKERS, String(given.preset)) && Object.hasOwn(CLASSES, String(given.class));
}

export function saveByLevel(given: Values): number | undefined {
  return followsItsLevel(given) ? rowOf(CLASSES[given.class].saves, stepOf(given)) : undefined;
}

/** The mean for its class and level, rounded down. */
export function hitPointsByLevel(given: Values): number | undefined {
  if (!followsItsLevel(given)) return undefined;
  const { hitDie, aLaterLevel } = CLASSES[given.class];
  const dice = Math.min(given.level, MOST_HIT_DICE);
  return Math.floor((dice * (hitDie + 1)) / 2) + (given.level - dice) * aLaterLevel;
}

/** That assassins use the thief's table is our assumption. */
export function moveSilentlyOf(character: Character): number | undefined {
  return (
    character.moveSilently ??
    (isThiefOrAssassin(character) ? rowOf(MOVE_SILENTLY, character.level - 1) : undefined)
  );
}
