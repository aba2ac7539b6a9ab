import type { Values } from "../../schema/fields.js";
import type { Setup } from "./game.js";
import { ATTACKERS } from "./presets.js";

type Attacker = Setup["attacker"];

const THAC0 = [19, 17, 14, 12, 10];
const LEVELS_A_STEP = { fighter: 3, cleric: 4, thief: 4, assassin: 4, "magic-user": 5 };
const HIT_DIE = { fighter: 8, cleric: 6, thief: 4, assassin: 4, "magic-user": 4 };
const MOST_HIT_DICE = 9;
const HIT_POINTS_A_LATER_LEVEL = { fighter: 2, cleric: 1, thief: 2, assassin: 2, "magic-user": 1 };
const MOVE_SILENTLY = [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99];

/** A table's last row holds for all higher levels. */
const rowOf = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)] as number;

export function isThiefOrAssassin(attacker: Attacker): boolean {
  return attacker.class === "thief" || attacker.class === "assassin";
}

export function thac0Of(attacker: Attacker): number {
  return attacker.thac0 ?? rowOf(THAC0, Math.floor((attacker.level - 1) / LEVELS_A_STEP[attacker.class]));
}

/** A preset has the mean for its class and level, rounded down. Anybody else's must be given. */
export function hitPointsByLevel(attacker: Values): number | undefined {
  if (!ATTACKERS[String(attacker.preset)]) return undefined;
  const { class: characterClass, level } = attacker as Attacker;
  const dice = Math.min(level, MOST_HIT_DICE);
  const rolled = Math.floor((dice * (HIT_DIE[characterClass] + 1)) / 2);
  return rolled + (level - dice) * HIT_POINTS_A_LATER_LEVEL[characterClass];
}

/** That assassins use the thief's table is our assumption. */
export function moveSilentlyOf(attacker: Attacker): number | undefined {
  return (
    attacker.moveSilently ??
    (isThiefOrAssassin(attacker) ? rowOf(MOVE_SILENTLY, attacker.level - 1) : undefined)
  );
}
