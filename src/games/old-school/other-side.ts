/** The presets with their sides changed. What they lack, such as an ogre's class, is asked for by name. */
import { averageHitPoints, forTheOtherSide, weaponIn } from "../other-side.js";
import { hitPointsByLevel, thac0Of } from "./classes.js";
import type { Setup } from "./game.js";
import { ATTACKERS, TARGETS, WEAPONS } from "./presets.js";

/** From the class tables of the Old-School Essentials SRD. That the assassin saves as a thief is our assumption. */
const SAVES: Readonly<Record<string, number>> = {
  thief: 13,
  assassin: 13,
  fighter: 10,
  cleric: 11,
  "magic-user": 13,
  hunter: 12,
};

export const ATTACKERS_AS_TARGETS = forTheOtherSide(ATTACKERS, ["armourClass"], (attacker, name) => ({
  hitPoints: hitPointsByLevel({ ...attacker, preset: name }),
  save: SAVES[name],
  hitDice: attacker.level,
  thac0: thac0Of(attacker as Setup["attacker"]),
  damage: weaponIn(attacker, WEAPONS).damage,
}));

/** An attacker strikes once a turn, so a monster with several attacks must be given one weapon. */
export const TARGETS_AS_ATTACKERS = forTheOtherSide(
  TARGETS,
  ["armourClass", "thac0"],
  ({ hitPoints, damage }) => ({
    hitPoints: averageHitPoints(hitPoints),
    weapon: Array.isArray(damage) ? undefined : { damage },
  }),
);
