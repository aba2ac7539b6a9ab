import type { Omission } from "../../scene/omission.js";
import { bundledRules, withBundledFight } from "../bundled-rules.js";
import { game as core } from "./game.js";
import { procedures } from "./procedures.js";

const notModelled: readonly Omission[] = [
  {
    what: "The Critical tables: everybody falls by Sudden Death, the acolytes too.",
    remedy: "`criticalAllowance: 7` comes close to them for everybody, and 7 more `wounds` for one.",
  },
  {
    what: "Talents, and weapon qualities other than Primitive, Tearing and those that bear on a parry.",
    traits: { "bounty-hunter": "Rapid Reaction" },
  },
  {
    what: "Fate Points, but for one that the attacker may be set to spend on a miss.",
    remedy: "That is `fatePoint`.",
  },
  { what: "Guns, and every action in a fight other than aiming and one standard attack." },
  {
    what: "The loss of a blade that is left in: the attacker goes on with another like it.",
    remedy: "To fight with something else, give it a `sidearm`.",
  },
  { what: "Someone else pulling the blade out of the target's back." },
  { what: "The game master's say over whether a throat can be slit: we always allow it." },
];

export const game = withBundledFight({ ...core, procedures, notModelled });
export const rules = bundledRules(game, ["backstab", "throat-slit", "core"]);

export { approachOptions, sneakUp } from "./approach.js";
export { attackNumber, attackTest, locationOf } from "./attack.js";
export { damageAt, deathOptions, isFatal, survivable, toughnessBonusOf, whyNoDamage } from "./damage.js";
export { bonusOf, modified, test } from "./test.js";
