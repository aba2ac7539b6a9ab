import type { Omission } from "../../scene/omission.js";
import { bundledRules, withBundledFight } from "../bundled-rules.js";
import { approachOptions } from "./approach.js";
import { bestiary } from "./bestiary.js";
import { game as core } from "./game.js";
import { harmOptions } from "./harm.js";
import { procedures } from "./procedures.js";

const notModelled: readonly Omission[] = [
  {
    what: "What makes a target suspicious, or a sniper concealed.",
    remedy: "The scenario says whether the target is `wary`.",
  },
  { what: "Exceptions that a referee may allow, for weapons or for creatures." },
  {
    what: "The loss of a shield or of Dexterity against a blow from behind.",
    remedy: "Where your book has it, give the `armourClass` that the target has without them.",
  },
  { what: "Silver weapons.", remedy: "Call one `magical` if it harms what only silver or magic can." },
  {
    what: "What follows a kill: a troll at 0 hit points must still be burnt, and a vampire flees as mist.",
    traits: { troll: "rising again unless burnt", vampire: "fleeing as mist" },
  },
  { what: "First aid for a bleeding target." },
  {
    what: "Strength, Dexterity and magic, beyond any bonuses that the attacker is given.",
    remedy: "Put them into `attackBonus` and `damageBonus`.",
  },
  {
    what: "In a fight nobody checks morale or casts a spell, and a slow weapon holds back only one who fights alone.",
  },
  {
    what: "Monsters' special attacks, such as a vampire's energy drain.",
    traits: { "black-pudding": "dissolving armour" },
  },
];

export const game = withBundledFight({ ...core, procedures, notModelled, bestiary });
export const rules = bundledRules(game, ["sneak-attack", "backstab", "assassination", "core"]);

/** The options of the steps that every rule of this game shares. */
export const coreOptions = { ...approachOptions, ...harmOptions };

export { sneakUp, whyNoSurprise } from "./approach.js";
export { ordinaryDamage, rollingToHit } from "./attack.js";
export { isThiefOrAssassin, moveSilentlyOf, thac0Of } from "./classes.js";
export { harming, harmMeasures, whyNoHarm } from "./harm.js";
