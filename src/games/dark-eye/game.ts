import { partsOf, withLazyFields } from "../../scene/character.js";
import { defineGame } from "../../scene/rule.js";
import { unusedWithoutApproach } from "../../scene/shared-fields.js";
import {
  choice,
  decimal,
  flag,
  group,
  isValues,
  notation,
  numbers,
  optional,
  type Value,
  type ValueOf,
  type Values,
  type ValuesOf,
  whole,
  wordOr,
  workedOut,
} from "../../schema/fields.js";
import { DEALT, damageFromWeapon, weaponFields, weaponFromDamage, withSidearmDrawn } from "../characters.js";
import { ATTACKERS, TARGETS, USUAL_SELF_CONTROL, WEAPONS } from "./presets.js";
import * as printed from "./stat-block.js";
import { damageWithBonus, TECHNIQUES } from "./techniques.js";

const REACHES = ["short", "medium", "long", "overlong"] as const;
type Reach = (typeof REACHES)[number];
export const SIZES = ["tiny", "small", "medium", "large", "huge"] as const;

const ATTRIBUTE = { min: 1, max: 40, score: {} };
const FOR_DAMAGE = { ...ATTRIBUTE, help: "For the damage bonus." };
const REACH = { alsoCalled: ["RE", "RW", "Reichweite"], readPrinted: printed.reach };

const checkFields = {
  attributes: numbers("Attributes", {
    count: 3,
    ...ATTRIBUTE,
    common: true,
    alsoCalled: ["Check", "Probe", "Eigenschaften"],
    readPrinted: printed.attributes,
  }),
  skill: whole("Skill", { min: 0, max: 40, common: true, alsoCalled: ["SR", "FW"] }),
  modifier: whole("Modifier", { min: -40, max: 40, default: 0 }),
};
const stealth = group("Stealth", checkFields, { alsoCalled: ["Verbergen"], readPrinted: printed.check });
export type Check = ValueOf<typeof stealth>;

const weapon = group(
  "Weapon",
  {
    technique: choice("Technique", TECHNIQUES, {
      common: true,
      alsoCalled: ["Combat technique", "Kampftechnik"],
      readPrinted: printed.technique,
    }),
    damage: notation("Damage", {
      ...DEALT,
      help: "Without the damage bonus, if the weapon has a threshold.",
      alsoCalled: ["DP", "TP", "Trefferpunkte"],
    }),
    threshold: optional(
      whole("Damage threshold", {
        ...ATTRIBUTE,
        help: "In melee, each point of Agility or Strength above it adds 1 damage. With none, nothing is added.",
        alsoCalled: ["P+T", "L+S", "Schadensschwelle"],
        readPrinted: printed.threshold,
      }),
    ),
    reach: choice("Reach", REACHES, { ...REACH, default: "short" }),
    stunBonus: whole("Stun bonus", { min: 0, max: 20, default: 0, help: "1 for a club." }),
  },
  {
    carried: true,
    displaces: ["damage", "reach"],
    presets: WEAPONS,
    presetSource: "The data of the Optolith character generator. The fist's threshold is our assumption.",
    alsoCalled: ["Waffe"],
  },
);

/** Its weapon's, and for one who has no weapon the default. */
function reachOfWeapon({ weapon }: Values): Reach | undefined {
  return isValues(weapon) ? ((weapon.reach as Reach | undefined) ?? "short") : undefined;
}

function damageInAFight(one: Values): Value {
  return damageFromWeapon(one) === undefined
    ? undefined
    : damageWithBonus(withSidearmDrawn(one as Character));
}

const character = {
  stealth,
  attack: whole("Attack", {
    min: -20,
    max: 50,
    common: true,
    score: {},
    help: "AT or RC with this weapon, with all standing modifiers.",
    alsoCalled: ["AT", "RC", "FK", "Attacke"],
  }),
  agility: optional(whole("Agility", { ...FOR_DAMAGE, alsoCalled: ["AGI", "GE", "Gewandtheit"] })),
  strength: optional(whole("Strength", { ...FOR_DAMAGE, alsoCalled: ["STR", "KK", "Körperkraft"] })),
  preciseStrike: whole("Precise Strike", {
    min: 0,
    max: 3,
    default: 0,
    help: "Each level trades 2 attack for 2 damage, with daggers or fencing weapons.",
    alsoCalled: ["Präziser Stich"],
    readPrinted: printed.level,
  }),
  stunningBlow: flag("Stunning Blow", { alsoCalled: ["Betäubungsschlag"] }),
  ...weaponFields(weapon),
  reach: workedOut(
    choice("Reach", ["none", ...REACHES], {
      default: "none",
      hideable: true,
      help: "Its weapon's, unless it is given. With none, reach helps neither side.",
      ...REACH,
    }),
    reachOfWeapon,
  ),
  lifePoints: whole("Life points", {
    min: 1,
    max: 10_000,
    common: true,
    alsoCalled: ["LP", "LeP", "LE", "HP", "Lebenspunkte", "Lebensenergie"],
  }),
  protection: whole("Protection", {
    min: 0,
    max: 100,
    default: 0,
    common: true,
    help: "Heavy clothing 1, cloth 2, leather 3, chain 4, scale 5, plate 6.",
    alsoCalled: ["PRO", "RS", "PRO/ENC", "RS/BE", "Rüstungsschutz"],
    readPrinted: printed.protection,
  }),
  constitution: whole("Constitution", {
    ...ATTRIBUTE,
    default: 12,
    alsoCalled: ["CON", "KO", "Konstitution"],
  }),
  perception: group("Perception", checkFields, { alsoCalled: ["Sinnesschärfe"], readPrinted: printed.check }),
  selfControl: group("Self-Control", checkFields, {
    help: "Against a stun, and against Pain IV.",
    alsoCalled: ["Selbstbeherrschung"],
    readPrinted: printed.check,
  }),
  size: choice("Size", SIZES, {
    default: "medium",
    alsoCalled: ["Size category", "Größe", "Größenkategorie"],
    readPrinted: printed.size,
  }),
  fatePoints: whole("Fate points", {
    min: 0,
    max: 20,
    default: 0,
    alsoCalled: ["FtP", "SchiP", "Schips", "Schicksalspunkte"],
  }),
  moved: decimal("Yards moved", { min: 0, max: 1000, default: 0 }),
  inCombat: flag("In combat"),
  defence: whole("Defence", {
    min: 0,
    max: 50,
    score: {},
    help: "The better of Parry and Dodge.",
    alsoCalled: ["Defense", "PA", "Parry", "Parade", "Verteidigung"],
  }),
  initiative: whole("Initiative", {
    min: -20,
    max: 50,
    help: "Without its d6.",
    readPrinted: printed.initiative,
    alsoCalled: ["INI"],
  }),
  damage: optional(
    notation("Damage", {
      help: "With any damage bonus. Left out, it is the weapon's.",
      alsoCalled: ["DP", "TP", "Trefferpunkte"],
    }),
  ),
};

export type Character = ValuesOf<typeof character>;

const { attacker, target } = partsOf(character, {
  attacker: {
    attempt: ["stealth", "attack", "agility", "strength", "preciseStrike", "stunningBlow", "weapon"],
    fight: ["lifePoints", "protection", "defence", "initiative", "selfControl", "damage"],
    workOut: { weapon: weaponFromDamage },
    presets: ATTACKERS,
    usualPreset: "experienced",
    presetSource: "Our own illustrations, from a beginner to a master.",
  },
  target: {
    attempt: [
      "lifePoints",
      "protection",
      "constitution",
      "perception",
      "selfControl",
      "size",
      "fatePoints",
      "moved",
      "inCombat",
      "reach",
    ],
    fight: ["attack", "defence", "initiative", "damage"],
    workOut: { damage: damageInAFight },
    presets: TARGETS,
    presetSource:
      "Our own illustrations: no official sentry was found. The 28 life points follow from the house rule's first example; published minor characters have 29 to 37.",
  },
});

const approach = wordOr(
  "roll",
  group(
    "Approach",
    {
      stealthQl: whole("Stealth QL", { min: 0, max: 6, common: true }),
      perceptionQl: whole("Perception QL", { min: 0, max: 6, default: 0, common: true }),
    },
    { help: "Roll Stealth against Perception, or fix their quality levels." },
  ),
);

const fields = { attacker, target, approach };

export const game = defineGame({
  name: "dark-eye",
  title: "The Dark Eye, 5th edition",
  fields,
  hitPoints: { label: "life points", of: (setup) => setup.target.lifePoints },
  fighter(character: Character) {
    const one = withSidearmDrawn(character);
    return withLazyFields(one, {
      damage: () => one.damage ?? damageWithBonus(one),
      reach: () => one.sidearm?.reach ?? one.reach,
    });
  },
  switchedOff: (setup) =>
    unusedWithoutApproach(setup.approach === "roll", "attacker.stealth", "target.perception"),
  assumption(setup, { painCheck }) {
    const { selfControl } = setup.target;
    const isGiven = selfControl.attributes !== undefined && selfControl.skill !== undefined;
    if (isGiven || !(painCheck || "fight" in setup)) return undefined;
    const { attributes, skill } = { ...USUAL_SELF_CONTROL, ...(selfControl as Partial<Check>) };
    return `The target's Self-Control decides whether pain fells it, and we have assumed ${skill} (${attributes.join("/")}). To use its own, give target.selfControl in full.`;
  },
});

export type Setup = ValuesOf<typeof fields>;
