import type { Omission } from "../../scene/omission.js";
import { bundledGame, bundledRules } from "../bundled-rules.js";

const notModelled: readonly Omission[] = [
  { what: "Edges, light, cover, and manoeuvres such as a Wild Attack." },
  {
    what: "Bennies, but for two that the attacker may be set to spend on failed Trait rolls.",
    remedy: "That is `bennies`.",
  },
];

export const game = Object.assign(bundledGame("savage-worlds"), { notModelled });
export const rules = bundledRules(game, ["the-drop"]);
