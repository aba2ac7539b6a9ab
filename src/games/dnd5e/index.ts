import type { Omission } from "../../scene/omission.js";
import { bundledRules, withBundledFight } from "../bundled-rules.js";
import { bestiary } from "./bestiary/monsters.js";
import { game as core } from "./game.js";
import { procedures } from "./procedures.js";

const notModelled: readonly Omission[] = [
  {
    what: "A level-20 rogue's Stroke of Luck, and a fighter's Second Wind. The figures are for one who has spent it.",
  },
  {
    what: "Action Surge in an attempt. In a fight, only our ready-made fighter has it unasked.",
    remedy: "Give any other its `actionSurges`.",
  },
  {
    what: "More than one attack in an attempt, and bonus actions in a fight: a second weapon, or hiding again.",
    remedy: "In a fight, list the second weapon under `damage`, as in `[1d6+3, 1d6]`.",
  },
  {
    what: "Feats, fighting styles, other subclasses, Elusive, spells, poison, conditions and death saving throws.",
    remedy: "Put a fighting style into `attackBonus`, `armourClass` or the weapon's damage.",
  },
  {
    what: "Blindsight and tremorsense, and all that a monster does in a fight beside its melee attacks. Those of a bestiary's monster are named beside its figures.",
  },
  {
    what: "Silvered and adamantine weapons.",
    remedy: "Call one `magical` if it gets past the target's resistance.",
  },
];

export const game = withBundledFight({ ...core, procedures, notModelled, bestiary });
export const rules = bundledRules(game, ["core", "sneak-attack", "assassinate"]);

export { approachOptions, sneakUp } from "./approach.js";
export { attackRoll } from "./attack.js";
export { afterResistance, damageOf, shareTaken } from "./damage.js";
export { harming, harmMeasures, harmOptions } from "./harm.js";
