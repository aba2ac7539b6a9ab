import type { Omission } from "../../scene/omission.js";
import { bundledRules } from "../bundled-rules.js";
import { game as core } from "./game.js";
import { procedures } from "./procedures.js";

const notModelled: readonly Omission[] = [
  { what: "What follows the blow, such as bleeding, and special effects other than those that we choose." },
  {
    what: "Luck Points, but for one that the attacker may be set to spend on a miss.",
    remedy: "That is `luckPoint`.",
  },
  {
    what: "First aid. A major wound to the head kills at once, or within a few rounds unless treated; we count both as killed.",
  },
  { what: "Fumbles, which only miss; other hit locations; and ranged attacks." },
];

export const game: typeof core = { ...core, procedures, notModelled };
export const rules = bundledRules(game, ["head-blow"]);

export { weaponDamage, whyNoDamage } from "./damage.js";
export { beats, enduranceOptions, endures, skillTest, sneakUp } from "./skill-test.js";
