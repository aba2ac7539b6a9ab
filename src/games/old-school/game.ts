import { partsOf, withLazyFields } from "../../scene/character.js";
import { defineGame } from "../../scene/rule.js";
import { approachField, hitPointsField, unusedWithoutApproach } from "../../scene/shared-fields.js";
import {
  attacks,
  choice,
  flag,
  group,
  notation,
  optional,
  type ValuesOf,
  whole,
  workedOut,
} from "../../schema/fields.js";
import {
  DEALT,
  damageFromWeapon,
  LEVEL,
  regeneratesField,
  weaponFields,
  weaponFromDamage,
  withSidearmDrawn,
} from "../characters.js";
import { hitPointsByLevel, saveByLevel, thac0ByLevel, thac0Of } from "./classes.js";
import { ATTACKERS, TARGETS, usualSidearm, WEAPONS } from "./presets.js";
import {
  armourClassField,
  hitDiceField,
  readAttacks,
  readBracketed,
  readDamage,
  readSave,
} from "./stat-block.js";

const weapon = group(
  "Weapon",
  {
    damage: notation("Damage", { ...DEALT, alsoCalled: ["Dmg", "Dam"], readPrinted: readDamage }),
    size: choice("Size", ["small", "medium", "large"], { default: "medium" }),
    kind: choice("Kind", ["piercing", "slashing", "crushing", "stake"], { default: "piercing" }),
    ranged: flag("Ranged"),
    thrusting: flag("Thrusting", { help: "A large weapon that stabs, such as a spear." }),
    magical: flag("Magical"),
    flaming: flag("Flaming"),
    slow: flag("Slow", {
      forFight: true,
      hideable: true,
      help: "One who fights alone with it strikes last.",
    }),
  },
  {
    carried: true,
    displaces: "damage",
    presets: WEAPONS,
    presetSource:
      "Our figures for B/X: check them against your book. Sizes, kinds and the stake are our own choices.",
  },
);

const character = {
  class: choice("Class", ["fighter", "cleric", "magic-user", "thief", "assassin"], {
    common: true,
    inScene: "noun",
    speaksForItself: true,
  }),
  level: whole("Level", { ...LEVEL, max: 36 }),
  attackBonus: whole("Attack bonus", {
    min: -30,
    max: 30,
    default: 0,
    help: "Strength or Dexterity, and magic.",
  }),
  damageBonus: whole("Damage bonus", { min: -30, max: 100, default: 0 }),
  thac0: optional(
    whole("THAC0", {
      min: -20,
      max: 30,
      help: "By class and level, unless it is given.",
      readPrinted: readBracketed,
      score: { ofBonus: (bonus) => 19 - bonus },
    }),
  ),
  moveSilently: optional(
    whole("Move Silently", {
      percent: true,
      score: {},
      min: 0,
      max: 100,
      help: "In percent. By level for thieves and assassins.",
      alsoCalled: ["MS"],
    }),
  ),
  range: choice("Range", ["short", "medium", "long"], {
    default: "short",
    help: "A ranged attempt is at +1 at short range, and −1 at long.",
  }),
  ...weaponFields(weapon, usualSidearm),
  hitPoints: workedOut(hitPointsField, hitPointsByLevel),
  armourClass: armourClassField,
  save: workedOut(
    whole("Save against death", {
      min: 1,
      max: 30,
      common: true,
      alsoCalled: ["SV", "ST", "Saves", "Saving throws", "Death", "D"],
      readPrinted: readSave,
      score: {},
    }),
    saveByLevel,
  ),
  damageTaken: whole("Damage already taken", { min: 0, max: 10_000, default: 0 }),
  hitDice: hitDiceField,
  body: choice("Body", ["living", "corpse", "vampire", "undead", "formless"], {
    default: "living",
    help: "corpse: a skeleton or zombie; undead: any other but a vampire.",
  }),
  harmedBy: choice("Harmed by", ["anything", "magic", "fire"], {
    default: "anything",
    help: "magic needs a magical weapon, and fire a flaming one. A stake always harms a vampire.",
  }),
  wary: flag("Wary"),
  damage: optional(
    attacks("Damage", {
      help: "One roll for each attack in its turn. Left out, it is the weapon's.",
      readPrinted: readAttacks,
      alsoCalled: ["Dmg", "Dam"],
    }),
  ),
  slow: flag("Slow", { hideable: true, help: "It always loses initiative, as a zombie does." }),
  regenerates: regeneratesField,
};

export type Character = ValuesOf<typeof character>;

const { attacker, target } = partsOf(character, {
  attacker: {
    attempt: ["class", "level", "attackBonus", "damageBonus", "thac0", "moveSilently", "range", "weapon"],
    fight: ["hitPoints", "armourClass", "damageTaken", "harmedBy", "damage", "regenerates"],
    workOut: { weapon: weaponFromDamage },
    presets: ATTACKERS,
    presetSource:
      "Our own illustrations, with the mean hit points of their class and level, its save and its usual armour.",
  },
  target: {
    attempt: ["hitPoints", "armourClass", "save", "damageTaken", "hitDice", "body", "harmedBy", "wary"],
    fight: ["thac0", "damage", "attackBonus", "damageBonus", "slow", "regenerates"],
    workOut: { thac0: thac0ByLevel, damage: damageFromWeapon },
    presets: TARGETS,
    usualPreset: "ogre",
    presetSource:
      "Our figures for the monsters of B/X: check them against your book. THAC0 and damage are from the Old-School Essentials SRD, where the deer is a small herd animal.",
  },
});

const fields = { attacker, target, approach: approachField };

export const game = defineGame({
  name: "old-school",
  title: "Old-school D&D",
  fields,
  hitPoints: {
    label: "hit points",
    of: (setup) => setup.target.hitPoints,
    lost: (one: Character) => one.damageTaken,
  },
  fighter(character: Character) {
    const one = withSidearmDrawn(character);
    return withLazyFields(one, {
      thac0: () => thac0Of(one),
      // A fight has no map, and so no modifier for range.
      range: () => "medium",
      damage: () => [one.damage ?? one.weapon.damage].flat(),
    });
  },
  switchedOff: (setup) =>
    unusedWithoutApproach(setup.approach === "roll" && !setup.target.wary, "attacker.moveSilently"),
});

export type Setup = ValuesOf<typeof fields>;
