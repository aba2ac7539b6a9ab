/** What a preset rogue's level gives it, by the class table of the SRD 5.1. Its ability scores stay as they are. */
import type { Values } from "../../schema/fields.js";

interface Modifiers {
  readonly dexterity: number;
  readonly constitution: number;
}

const MODIFIERS: ReadonlyMap<unknown, Modifiers> = new Map([
  ["rogue", { dexterity: 3, constitution: 1 }],
  ["veteran-rogue", { dexterity: 5, constitution: 2 }],
]);

const proficiencyAt = (level: number): number => 1 + Math.ceil(level / 4);

/** An attacker without a preset has no known ability scores, so its figures must be given. */
function byLevel(figure: (level: number, modifiers: Modifiers) => number) {
  return ({ preset, level }: Values): number | undefined => {
    const modifiers = MODIFIERS.get(preset);
    return modifiers && figure(level as number, modifiers);
  };
}

/** Expertise doubles the proficiency bonus. */
export const stealthBonusByLevel = byLevel((level, { dexterity }) => dexterity + 2 * proficiencyAt(level));

export const attackBonusByLevel = byLevel((level, { dexterity }) => dexterity + proficiencyAt(level));

/** 8 at level 1 and 5 at each later one, with the Constitution modifier each time. */
export const hitPointsByLevel = byLevel(
  (level, { constitution }) => 8 + 5 * (level - 1) + constitution * level,
);
