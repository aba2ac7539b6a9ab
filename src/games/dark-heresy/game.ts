import { countDice, type DiceExpression, sidesOf } from "../../dice/notation/notation.js";
import { partsOf } from "../../scene/character.js";
import { defineGame, type SetupOf } from "../../scene/rule.js";
import { approachField, unusedWithoutApproach } from "../../scene/shared-fields.js";
import { choice, flag, group, notation, optional, whole } from "../../schema/fields.js";
import { DEALT, weaponFields, withSidearmDrawn } from "../characters.js";
import { ATTACKERS, TARGETS, WEAPONS } from "./presets.js";
import { readArmour, readArmourPoints, readCharacteristic, readDamage, readToughness } from "./stat-block.js";

const CHARACTERISTIC = {
  min: 1,
  max: 100,
  common: true,
  percent: true,
  score: {},
  readPrinted: readCharacteristic,
};
const ARMOUR_POINTS = { min: 0, max: 100, default: 0, readPrinted: readArmourPoints };
const TRAINING = ["untrained", "trained", 10, 20] as const;
export type Training = (typeof TRAINING)[number];

function weaponDiceNeed(dice: DiceExpression): string | undefined {
  const [count, sides] = [countDice(dice), sidesOf(dice)];
  const fits = (sides === 5 && count === 1) || (sides === 10 && count <= 4);
  return fits ? undefined : "1d5, or 1d10 to 4d10, with any flat modifier";
}

const weapon = group(
  "Weapon",
  {
    damage: notation("Damage", {
      ...DEALT,
      needs: weaponDiceNeed,
      help: "One d5, or up to four d10s. Leave the Strength bonus out, though stat blocks include it: it is added from strength.",
      alsoCalled: ["Dam", "Dmg"],
      readPrinted: readDamage,
    }),
    penetration: whole("Penetration", { ...ARMOUR_POINTS, alsoCalled: ["Pen"] }),
    primitive: flag("Primitive"),
    bladed: flag("Bladed", { default: true }),
    tearing: flag("Tearing"),
    balance: choice("Balance", ["ordinary", "balanced", "unbalanced", "unwieldy"], {
      default: "ordinary",
      forFight: true,
      help: "To parry: +10 if balanced, −10 if unbalanced, and never if unwieldy.",
    }),
  },
  {
    carried: true,
    presets: WEAPONS,
    presetSource: "The core rulebook.",
  },
);

const armour = group(
  "Armour",
  {
    head: whole("Head", ARMOUR_POINTS),
    body: whole("Body", { ...ARMOUR_POINTS, common: true }),
    arms: whole("Arms", ARMOUR_POINTS),
    legs: whole("Legs", ARMOUR_POINTS),
  },
  {
    oneForAll: true,
    help: "One number for all locations, or each by itself. Flak armour is 4.",
    alsoCalled: ["AP", "Armour points"],
    readPrinted: readArmour,
  },
);

const character = {
  weaponSkill: whole("Weapon Skill", { ...CHARACTERISTIC, alsoCalled: ["WS"] }),
  strength: whole("Strength", { ...CHARACTERISTIC, alsoCalled: ["S", "Str"] }),
  agility: whole("Agility", { ...CHARACTERISTIC, alsoCalled: ["Ag", "Agi"] }),
  silentMove: choice("Silent Move", TRAINING, { default: "trained" }),
  aim: choice("Aim", [0, 10, 20], { default: 0 }),
  righteousFury: flag("Righteous Fury", { default: true }),
  fatePoint: flag("Fate Point", { help: "It spends one to reroll the attempt's attack, if that misses." }),
  ...weaponFields(weapon),
  wounds: whole("Wounds", { min: 1, max: 1000, common: true, alsoCalled: ["W", "HP"] }),
  toughness: whole("Toughness", { ...CHARACTERISTIC, alsoCalled: ["T"], readPrinted: readToughness }),
  toughnessBonus: optional(
    whole("Toughness bonus", {
      min: 0,
      max: 100,
      help: "The damage that it soaks: the tens digit of Toughness, unless it is given, as for Unnatural Toughness.",
      alsoCalled: ["TB"],
    }),
  ),
  perception: whole("Perception", { ...CHARACTERISTIC, alsoCalled: ["Per"] }),
  awareness: choice("Awareness", TRAINING, { default: "trained" }),
  dodgeBonus: whole("Dodge bonus", {
    min: -100,
    max: 100,
    default: 0,
    help: "From Dodge or Acrobatics, to slip away from a throat slit.",
  }),
  dodgeTraining: choice("Dodge training", TRAINING, { default: "untrained" }),
  armour,
  primitiveArmour: flag("Primitive armour"),
  situation: choice("Situation", ["unaware", "engaged"], {
    default: "unaware",
    help: "engaged: in melee with someone else.",
  }),
  legsDisabled: whole("Legs already disabled", { min: 0, max: 2, default: 0 }),
};

const { attacker, target } = partsOf(character, {
  attacker: {
    attempt: [
      "weaponSkill",
      "strength",
      "agility",
      "silentMove",
      "aim",
      "righteousFury",
      "fatePoint",
      "weapon",
    ],
    fight: ["sidearm", "wounds", "toughness", "toughnessBonus", "dodgeTraining", "armour", "primitiveArmour"],
    presets: ATTACKERS,
    presetSource: "Our own illustrations. A new character has about 31 in each characteristic.",
  },
  target: {
    attempt: [
      "wounds",
      "toughness",
      "toughnessBonus",
      "agility",
      "perception",
      "awareness",
      "dodgeBonus",
      "armour",
      "primitiveArmour",
      "situation",
      "legsDisabled",
    ],
    fight: ["weaponSkill", "strength", "righteousFury", "weapon", "sidearm", "dodgeTraining"],
    presets: TARGETS,
    presetSource: "The core rulebook's minor foes, without their talents and their guns.",
  },
});

export const game = defineGame({
  name: "dark-heresy",
  title: "Dark Heresy, 1st edition",
  fields: { attacker, target, approach: approachField },
  hitPoints: {
    label: "wounds",
    labelInAFight: "hit points",
    // A fighter falls with none left, and Sudden Death takes more damage than it has wounds.
    of: ({ target }, inAFight) =>
      target.wounds + (inAFight ? Number(inAFight.criticalAllowance ?? 0) + 1 : 0),
  },
  fighter: withSidearmDrawn,
  fightMayLackFigures: true,
  switchedOff: (setup) =>
    unusedWithoutApproach(
      setup.approach === "roll" && setup.target.situation === "unaware",
      "attacker.agility",
      "attacker.silentMove",
      "target.perception",
      "target.awareness",
    ),
});

export type Setup = SetupOf<typeof game>;
