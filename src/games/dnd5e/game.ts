import { partsOf, withLazyFields } from "../../scene/character.js";
import { defineGame, ifGiven } from "../../scene/rule.js";
import { approachField, hitPointsField, unusedWithoutApproach } from "../../scene/shared-fields.js";
import {
  attacks,
  choice,
  flag,
  group,
  notation,
  optional,
  type Value,
  type Values,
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
import { assumptionsIn } from "./assumptions.js";
import {
  assumedClass,
  attackBonusByLevel,
  attacksByLevel,
  CLASSES,
  classOfPreset,
  hitPointsByLevel,
  rogueFrom,
  stealthBonusByLevel,
  surgesByLevel,
} from "./levels.js";
import { ATTACKERS, TARGETS, WEAPONS } from "./presets.js";
import { readAttackBonus, readAttacks, readDamage, readSenses } from "./stat-block.js";

const TAKES = ["full", "half", "none", "double", "half-unless-magical", "none-unless-magical"] as const;
export type Takes = (typeof TAKES)[number];

const weapon = group(
  "Weapon",
  {
    damage: notation("Damage", {
      ...DEALT,
      help: "With its modifier, as in 1d4+3.",
      alsoCalled: ["Dmg", "Hit"],
      readPrinted: readDamage,
    }),
    type: choice("Damage type", ["piercing", "slashing", "bludgeoning"], { default: "piercing" }),
    magical: flag("Magical"),
    finesse: flag("Finesse", { default: true }),
    ranged: flag("Ranged"),
  },
  {
    carried: true,
    displaces: "damage",
    presets: WEAPONS,
    presetSource: "Our own illustrations, each with an ability modifier of +3.",
  },
);

const BONUS = { min: -10, max: 40 };
const BY_LEVEL = { ...BONUS, common: true, help: "A preset with a level has that of its level." };

/** A rule's own field may have its name. */
const trait = (label: string, help: string) => flag(label, { hideable: true, help });

const takes = group("Takes", {
  piercing: choice("Piercing damage", TAKES, {
    default: "full",
    help: "half is resistance, none is immunity, and double is vulnerability.",
  }),
  slashing: choice("Slashing damage", TAKES, { default: "full" }),
  bludgeoning: choice("Bludgeoning damage", TAKES, { default: "full" }),
});

const character = {
  class: workedOut(
    choice("Class", CLASSES, {
      hideable: true,
      help: "Left out, one who has a level and makes an attempt is a rogue, or under assassinate an assassin. A target is other.",
      speaksForItself: true,
      inScene: "noun",
      nameless: "other",
      assumed: assumedClass,
    }),
    classOfPreset,
  ),
  level: whole("Level", { ...LEVEL, max: 20 }),
  stealthBonus: workedOut(
    whole("Stealth bonus", { ...BY_LEVEL, alsoCalled: ["Stealth"] }),
    stealthBonusByLevel,
  ),
  attackBonus: workedOut(
    whole("Attack bonus", { ...BY_LEVEL, alsoCalled: ["To hit"], readPrinted: readAttackBonus }),
    attackBonusByLevel,
  ),
  reliableTalent: workedOut(
    flag("Reliable Talent", {
      help: "A Stealth die under 10 counts as 10. A rogue or an assassin has it from level 11.",
    }),
    rogueFrom(11),
  ),
  stealthDisadvantage: trait("Disadvantage on Stealth", "As in chain mail or plate."),
  ...weaponFields(weapon),
  hitPoints: workedOut(hitPointsField, hitPointsByLevel),
  armourClass: whole("Armour class", {
    min: 0,
    max: 50,
    common: true,
    score: {},
    alsoCalled: ["AC", "RK", "Rüstungsklasse"],
  }),
  passivePerception: whole("Passive Perception", {
    min: 0,
    max: 50,
    common: true,
    alsoCalled: ["PP", "Senses", "Passive Wahrnehmung"],
    readPrinted: readSenses,
    score: { ofBonus: (bonus) => 10 + bonus },
  }),
  keenSenses: trait(
    "Keen senses",
    "Advantage on Perception by hearing or sight, which adds 5 to the passive score.",
  ),
  takes,
  constitutionSave: optional(
    whole("Constitution save", {
      ...BONUS,
      help: "Against Death Strike, and for Undead Fortitude.",
      alsoCalled: ["Con save"],
    }),
  ),
  legendaryResistance: trait("Legendary Resistance", "It passes its Constitution saves."),
  undeadFortitude: trait(
    "Undead Fortitude",
    "A Constitution save against 5 + the damage leaves it 1 hit point, unless the hit is a critical.",
  ),
  relentless: whole("Relentless up to", {
    hideable: true,
    min: 0,
    max: 1000,
    default: 0,
    help: "Once, a killing blow of no more than this leaves it 1 hit point.",
  }),
  immuneToUnconscious: trait("Cannot be unconscious", "A blow that would knock it out kills it."),
  initiativeBonus: whole("Initiative bonus", {
    ...BONUS,
    help: "Left out, it is 0 in an attempt.",
    inAnAttempt: 0,
    alsoCalled: ["Initiative", "Init"],
  }),
  attacks: workedOut(
    whole("Attacks a turn", {
      hideable: true,
      min: 1,
      max: 20,
      default: 1,
      help: "With its weapon, where damage is left out. A fighter has 2 from level 5, 3 from 11 and 4 at 20.",
    }),
    attacksByLevel,
  ),
  actionSurges: workedOut(
    whole("Action Surges", {
      hideable: true,
      min: 0,
      max: 2,
      default: 0,
      help: "Each doubles its attacks in one of its first turns. The preset fighter has 1 from level 2, and 2 from 17.",
    }),
    surgesByLevel,
  ),
  uncannyDodge: workedOut(
    trait("Uncanny Dodge", "It halves one hit a round. A rogue or an assassin has it from level 5."),
    rogueFrom(5),
  ),
  packTactics: trait("Pack Tactics", "Advantage while an ally is standing."),
  damage: optional(
    attacks("Damage", {
      help: "With its modifier. One roll for each attack in its turn. Left out, it is the weapon's.",
      readPrinted: readAttacks,
      alsoCalled: ["Dmg", "Hit"],
    }),
  ),
  regenerates: regeneratesField,
};

export type Character = ValuesOf<typeof character>;

const { attacker, target } = partsOf(character, {
  attacker: {
    attempt: [
      "class",
      "level",
      "stealthBonus",
      "attackBonus",
      "initiativeBonus",
      "reliableTalent",
      "stealthDisadvantage",
      "weapon",
    ],
    fight: [
      "hitPoints",
      "armourClass",
      "takes",
      "attacks",
      "actionSurges",
      "damage",
      "uncannyDodge",
      "regenerates",
    ],
    workOut: { weapon: weaponFromDamage },
    presets: ATTACKERS,
    presetSource:
      "Our own illustrations. Their bonuses and hit points follow their level. The rogue has Dexterity +3 and Constitution +1, the veteran +5 and +2, and both Expertise in Stealth. The fighter has Strength +3, Dexterity +1, Constitution +2, chain mail and a shield.",
  },
  target: {
    attempt: [
      "hitPoints",
      "armourClass",
      "passivePerception",
      "keenSenses",
      "initiativeBonus",
      "takes",
      "constitutionSave",
      "legendaryResistance",
      "undeadFortitude",
      "relentless",
      "immuneToUnconscious",
    ],
    fight: ["attackBonus", "damage", "uncannyDodge", "packTactics", "regenerates"],
    workOut: { class: (one) => classOfPreset(one) ?? "other", damage: damageOfAttacks },
    presets: TARGETS,
    presetSource: "The SRD 5.1.",
  },
});

const fields = { attacker, target, approach: approachField };

/** Its weapon's damage, once for each of its attacks. */
function damageOfAttacks(one: Values): Value {
  const [damage, count] = [damageFromWeapon(one), Number(one.attacks ?? attacksByLevel(one))];
  return damage !== undefined && count > 1 ? Array(count).fill(damage) : damage;
}

function overruledAttacks(part: string, { attacks, damage }: Character): Record<string, string> {
  const isOverruled = damage !== undefined && [damage].flat().length !== attacks;
  return isOverruled ? { [`${part}.attacks`]: `${part}.damage is given, with a roll for each attack` } : {};
}

function asFighter(character: Character): Values {
  const one = withSidearmDrawn(character);
  return withLazyFields(one, {
    // One with no weapon deals damage of no type.
    weapon: () =>
      ifGiven(one.weapon, "damage") !== undefined
        ? one.weapon
        : withLazyFields(one.weapon, { type: () => "none", finesse: () => false }),
    damage: () =>
      one.damage === undefined ? Array(one.attacks).fill(one.weapon.damage) : [one.damage].flat(),
  });
}

export const game = defineGame({
  name: "dnd5e",
  title: "D&D 5e, 2014 edition",
  fields,
  hitPoints: { label: "hit points", of: (setup) => setup.target.hitPoints },
  fighter: asFighter,
  switchedOff: (setup) => ({
    ...overruledAttacks("attacker", setup.attacker),
    ...overruledAttacks("target", setup.target),
    ...unusedWithoutApproach(
      setup.approach === "roll",
      "attacker.stealthBonus",
      "attacker.reliableTalent",
      "attacker.stealthDisadvantage",
      "target.passivePerception",
      "target.keenSenses",
    ),
  }),
  assumption: assumptionsIn,
});

export type Setup = ValuesOf<typeof fields>;
