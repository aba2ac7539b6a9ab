import { partsOf } from "../../scene/character.js";
import { defineGame, type SetupOf } from "../../scene/rule.js";
import { approachField, unusedWithoutApproach } from "../../scene/shared-fields.js";
import { choice, flag, group, notation, whole } from "../../schema/fields.js";
import { DEALT } from "../characters.js";
import {
  readDamage,
  readDamageModifier,
  readHeadArmour,
  readHeadHitPoints,
  readSkill,
} from "./stat-block.js";

const PERCENTAGE = { min: 1, max: 500, common: true, percent: true, score: {}, readPrinted: readSkill };

const weapon = group(
  "Weapon",
  {
    damage: notation("Damage", { ...DEALT, alsoCalled: ["Dmg"], readPrinted: readDamage }),
    kind: choice("Kind", ["impaling", "bludgeoning", "cutting"], { common: true }),
  },
  {
    carried: true,
    presets: {
      dagger: { damage: "1d4+1", kind: "impaling" },
      "short-sword": { damage: "1d6", kind: "impaling" },
      club: { damage: "1d6", kind: "bludgeoning" },
      mace: { damage: "1d8", kind: "bludgeoning" },
      broadsword: { damage: "1d8", kind: "impaling" },
      "cutting-broadsword": { damage: "1d8", kind: "cutting" },
    },
    presetSource: "Mythras Imperative.",
  },
);

const character = {
  stealth: whole("Stealth", PERCENTAGE),
  combatStyle: whole("Combat Style", PERCENTAGE),
  damageModifier: notation("Damage modifier", {
    default: 0,
    common: true,
    help: "1d2 or 1d4 for the strong.",
    alsoCalled: ["DM", "Damage Mod", "Dmg Mod"],
    readPrinted: readDamageModifier,
  }),
  knockoutBlow: flag("Knockout Blow", {
    help: "A trait of the combat style: Stun Location lasts minutes.",
  }),
  luckPoint: flag("Luck Point", { help: "It spends one to reroll the attack, if that misses." }),
  weapon,
  // A bare AP or HP is not taken: stat blocks use them for Action Points and for other locations too.
  headHitPoints: whole("Head hit points", {
    min: 1,
    max: 1000,
    common: true,
    alsoCalled: ["Head HP"],
    readPrinted: readHeadHitPoints,
  }),
  headArmour: whole("Head armour", {
    min: 0,
    max: 100,
    default: 0,
    common: true,
    alsoCalled: ["Head AP"],
    readPrinted: readHeadArmour,
  }),
  perception: whole("Perception", PERCENTAGE),
  endurance: whole("Endurance", PERCENTAGE),
};

const sentry = { perception: 45, endurance: 45, headHitPoints: 5 };

const { attacker, target } = partsOf(character, {
  attacker: {
    attempt: ["stealth", "combatStyle", "damageModifier", "knockoutBlow", "luckPoint", "weapon"],
    presets: {
      adventurer: { stealth: 60, combatStyle: 70, weapon: "club" },
      brute: { stealth: 45, combatStyle: 70, damageModifier: "1d4", weapon: "mace" },
    },
    presetSource: "Our own illustrations.",
  },
  target: {
    attempt: ["headHitPoints", "headArmour", "perception", "endurance"],
    presets: { sentry, "helmeted-sentry": { ...sentry, headArmour: 4 } },
    presetSource: "Our own illustrations, with the 5 hit points of an ordinary human's head.",
  },
});

export const game = defineGame({
  name: "runequest",
  title: "RuneQuest (Mythras Imperative)",
  fields: { attacker, target, approach: approachField },
  hitPoints: { label: "head hit points", of: (setup) => setup.target.headHitPoints },
  switchedOff: (setup) =>
    unusedWithoutApproach(setup.approach === "roll", "attacker.stealth", "target.perception"),
});

export type Setup = SetupOf<typeof game>;
