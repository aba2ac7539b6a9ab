/** What the figures take for granted in a case, as notes for the user. */
import type { Values } from "../../schema/fields.js";
import { rogueFrom } from "./levels.js";

export function assumptionsIn(setup: Values, { deathStrike, surpriseEnds }: Values): string[] {
  const { attacker, target } = setup as Record<"attacker" | "target", Values>;
  const slow = Object.entries({ attacker, target }).filter(([, one]) => one.initiativeBonus === undefined);
  return [
    deathStrike &&
      Number(attacker.level) >= 17 &&
      target.constitutionSave === undefined &&
      "The target saves against Death Strike, and we have assumed a bonus of +0. To use its own, give target.constitutionSave.",
    target.undeadFortitude &&
      target.constitutionSave === undefined &&
      "The target saves for Undead Fortitude, and we have assumed a bonus of +0. To use its own, give target.constitutionSave.",
    surpriseEnds === "turn" &&
      slow.length > 0 &&
      `An assassin must win initiative, and we have assumed a bonus of +0 where none is given. To change that, give ${slow.map(([part]) => `${part}.initiativeBonus`).join(" and ")}.`,
    rogueFrom(20)(attacker) && "At level 20, the figures are for a rogue who has no Stroke of Luck left.",
    attacker.class === "fighter" &&
      "A fighter's attempt is one attack, and the figures are without Second Wind or a Fighting Style. Action Surge counts in a fight, as often as attacker.actionSurges says.",
  ].filter((note) => typeof note === "string");
}
