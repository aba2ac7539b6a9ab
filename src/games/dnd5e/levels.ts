/** What a class and a level give, by the class tables of the SRD 5.1. A preset's ability scores stay as they are. */
import type { Values } from "../../schema/fields.js";

export const CLASSES = ["rogue", "assassin", "fighter", "other"] as const;
type Class = (typeof CLASSES)[number];

interface Build {
  readonly class: Class;
  readonly hitDie: number;
  /** The modifier of the ability that it attacks with. */
  readonly attack: number;
  readonly dexterity: number;
  readonly constitution: number;
}

const BUILDS: ReadonlyMap<unknown, Build> = new Map([
  ["rogue", { class: "rogue", hitDie: 8, attack: 3, dexterity: 3, constitution: 1 }],
  ["veteran-rogue", { class: "rogue", hitDie: 8, attack: 5, dexterity: 5, constitution: 2 }],
  ["fighter", { class: "fighter", hitDie: 10, attack: 3, dexterity: 1, constitution: 2 }],
]);

const proficiencyAt = (level: number): number => 1 + Math.ceil(level / 4);

/** A character without a preset has no known ability scores, so its figures must be given. */
function byLevel(figure: (level: number, build: Build) => number) {
  return ({ preset, level }: Values): number | undefined => {
    const build = BUILDS.get(preset);
    return build && figure(level as number, build);
  };
}

/** A rogue's Expertise doubles the proficiency bonus. The fighter is not proficient. */
export const stealthBonusByLevel = byLevel(
  (level, build) => build.dexterity + (build.class === "rogue" ? 2 * proficiencyAt(level) : 0),
);

export const attackBonusByLevel = byLevel((level, { attack }) => attack + proficiencyAt(level));

/** The whole hit die at level 1 and its mean, rounded up, at each later one, with the Constitution modifier each time. */
export const hitPointsByLevel = byLevel(
  (level, { hitDie, constitution }) => hitDie + (hitDie / 2 + 1) * (level - 1) + constitution * level,
);

export const classOfPreset = ({ preset }: Values): Class | undefined => BUILDS.get(preset)?.class;

/** Of one who makes an attempt. A monster has no level, and so no class. */
export const assumedClass = ({ level }: Values): Class => (level === undefined ? "other" : "rogue");

/** Whether it has what a rogue gains at this level. */
export function rogueFrom(level: number) {
  return (one: Values): boolean =>
    Number(one.level) >= level && ["rogue", "assassin"].includes(String(one.class ?? classOfPreset(one)));
}

export function attacksByLevel(one: Values): number {
  return one.class === "fighter" ? 1 + [5, 11, 20].filter((from) => Number(one.level) >= from).length : 1;
}

/** Of the preset, who is rested. */
export function surgesByLevel(one: Values): number {
  const isFighter = one.class === "fighter" && classOfPreset(one) === "fighter";
  return isFighter ? [2, 17].filter((from) => Number(one.level) >= from).length : 0;
}
