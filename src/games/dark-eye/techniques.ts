/** The combat techniques, and the damage bonus that follows from each. */
import { type Notation, parseDice, plusFlat } from "../../dice/notation/notation.js";
import type { Character } from "./game.js";

/** The house rule allows no sneak attack with these. */
export const CLUMSY = ["lances", "shields", "whips", "slings", "blowguns"] as const;

export const TECHNIQUES = [
  ...["brawling", "daggers", "fencing", "swords", "bows", "impact", "crossbows", "thrown"],
  ...["chain", "polearms", "two-handed-impact", "two-handed-swords", ...CLUMSY],
] as const;
export type Technique = (typeof TECHNIQUES)[number];

export function isRanged(technique: Technique | undefined): boolean {
  return ["bows", "crossbows", "thrown", "slings", "blowguns"].includes(technique ?? "");
}

/** The attribute that a melee technique draws on. One that is left out counts for nothing. */
function primaryAttribute({ weapon, agility = 0, strength = 0 }: Character): number {
  if (["daggers", "fencing", "whips"].includes(weapon.technique)) return agility;
  if (["brawling", "swords", "polearms"].includes(weapon.technique)) return Math.max(agility, strength);
  return strength;
}

/** A point of damage for each point by which the primary attribute is above a melee weapon's threshold. */
export function damageBonus(character: Character): number {
  const { weapon } = character;
  if (weapon.threshold === undefined || isRanged(weapon.technique)) return 0;
  return Math.max(0, primaryAttribute(character) - weapon.threshold);
}

export function damageWithBonus(character: Character): Notation {
  return plusFlat(parseDice(character.weapon.damage), damageBonus(character)).notation;
}
