import type { Presets, Values } from "../../schema/fields.js";

export const WEAPONS: Presets = {
  fist: { technique: "brawling", damage: "1d6", threshold: 14 },
  dagger: { technique: "daggers", damage: "1d6+1", threshold: 14 },
  "heavy-dagger": { technique: "daggers", damage: "1d6+2", threshold: 14 },
  rapier: { technique: "fencing", damage: "1d6+3", threshold: 15, reach: "medium" },
  "long-sword": { technique: "swords", damage: "1d6+4", threshold: 15, reach: "medium" },
  club: { technique: "impact", damage: "1d6+3", threshold: 14, reach: "medium", stunBonus: 1 },
  cudgel: { technique: "impact", damage: "1d6+2", threshold: 14, reach: "medium", stunBonus: 1 },
  mace: { technique: "impact", damage: "1d6+4", threshold: 14, reach: "medium" },
  "morning-star": { technique: "chain", damage: "1d6+5", threshold: 14, reach: "medium" },
  "mage-staff": {
    called: "a long mage's staff",
    technique: "polearms",
    damage: "1d6+2",
    threshold: 16,
    reach: "long",
  },
  "two-handed-sword": {
    called: "a two-handed sword",
    technique: "two-handed-swords",
    damage: "2d6+4",
    threshold: 14,
    reach: "medium",
  },
  "short-bow": { technique: "bows", damage: "1d6+4" },
  "light-crossbow": { technique: "crossbows", damage: "1d6+6" },
  "throwing-dagger": { technique: "thrown", damage: "1d6+1" },
};

const check = (each: number, skill: number): Values => ({ attributes: [each, each, each], skill });

export const ATTACKERS: Presets = {
  novice: {
    stealth: check(12, 4),
    attack: 10,
    agility: 12,
    strength: 12,
    weapon: "dagger",
    lifePoints: 29,
    defence: 6,
    initiative: 12,
    selfControl: check(12, 4),
  },
  experienced: {
    called: "an experienced attacker",
    stealth: check(14, 10),
    attack: 13,
    agility: 14,
    strength: 14,
    weapon: "dagger",
    lifePoints: 31,
    defence: 7,
    initiative: 14,
    selfControl: check(14, 6),
  },
  master: {
    stealth: check(16, 16),
    attack: 18,
    agility: 16,
    strength: 16,
    weapon: "dagger",
    lifePoints: 35,
    defence: 10,
    initiative: 16,
    selfControl: check(16, 10),
  },
};

/** The sentry's. Against Pain IV it also serves a target that is given none. */
export const USUAL_SELF_CONTROL = { attributes: [12, 12, 12], skill: 5 };

const sentry = {
  lifePoints: 28,
  perception: check(12, 5),
  selfControl: USUAL_SELF_CONTROL,
  attack: 12,
  defence: 6,
  initiative: 12,
  damage: "1d6+4",
  reach: "medium",
};

export const TARGETS: Presets = {
  sentry,
  "tough-sentry": { ...sentry, lifePoints: 32, protection: 3, attack: 13, defence: 7 },
};
