/** The presets with their sides changed. What they lack, such as a guard's Stealth, is asked for by name. */
import type { Presets } from "../../schema/fields.js";
import { averageHitPoints, forTheOtherSide, weaponIn } from "../other-side.js";
import { attackBonusByLevel, hitPointsByLevel } from "./levels.js";
import { ATTACKERS, TARGETS, WEAPONS } from "./presets.js";

const SHARED = ["armourClass", "attackBonus", "initiativeBonus"];

/** A spear, a scimitar and a greatclub. */
const THEIR_WEAPONS: Presets = {
  guard: { type: "piercing", finesse: false },
  bandit: { type: "slashing", finesse: true },
  ogre: { type: "bludgeoning", finesse: false },
};

export const ATTACKERS_AS_TARGETS = forTheOtherSide(ATTACKERS, SHARED, (attacker, preset) => ({
  attackBonus: attackBonusByLevel({ ...attacker, preset }),
  hitPoints: hitPointsByLevel({ ...attacker, preset }),
  damage: weaponIn(attacker, WEAPONS).damage,
}));

export const TARGETS_AS_ATTACKERS = forTheOtherSide(TARGETS, SHARED, ({ hitPoints, damage }, name) => ({
  hitPoints: averageHitPoints(hitPoints),
  weapon: { ...THEIR_WEAPONS[name], damage },
}));
