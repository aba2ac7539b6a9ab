import type { Omission } from "../../scene/omission.js";
import { bundledRules, withBundledFight } from "../bundled-rules.js";
import { approachOptions } from "./approach.js";
import { attackOptions, positionOptions } from "./attack.js";
import { bestiary } from "./bestiary.js";
import { game as core } from "./game.js";
import { harmOptions } from "./harm.js";
import { procedures } from "./procedures.js";

const notModelled: readonly Omission[] = [
  { what: "A botch in the attempt itself, which is only a miss." },
  {
    what: "Pain I to III during the attempt, unless a reading lets it lower the check to stay conscious.",
    remedy: "That reading is `painLowersCheck`.",
  },
  { what: "The effects of Stupor on the check against Pain IV." },
  {
    what: "Modifiers for the target's size, for light and for encumbrance. Shots are at medium range.",
    remedy: "Put any that apply into `attack` and `defence`.",
  },
  { what: "Which application of Perception is used.", remedy: "Put any difference into its `modifier`." },
  {
    what: "In a fight nobody spends a fate point or uses a manoeuvre, and any blow can be parried.",
    remedy: "Against one that cannot, give Dodge as the `defence`.",
  },
];

export const game = withBundledFight({ ...core, procedures, notModelled, bestiary });
export const rules = bundledRules(game, [
  "backstab",
  "stun",
  "official-assassinate",
  "official-stun",
  "core",
]);

/** The options of the steps that every surprise attack shares. */
export const coreOptions = { ...positionOptions, ...approachOptions, ...attackOptions, ...harmOptions };

export { sneakUp } from "./approach.js";
export { attackValue, inPosition, preciseStrike, surpriseAttack, weaponDamage } from "./attack.js";
export { skillCheck } from "./check.js";
export { harming, wounding } from "./harm.js";
export { limitOptions, whyNoSneakAttack } from "./limits.js";
export { enduringPain, painLevel, selfControlCheck } from "./pain.js";
export { damageBonus } from "./techniques.js";
