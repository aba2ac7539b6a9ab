/** Dice of which only the highest or the lowest are added. */
import { listed } from "../../words.js";
import type { Dice } from "../dice.js";
import { CalculatedStep, keptStep, keyOf, type Step } from "../step.js";
import { keptTotals } from "./kept-totals.js";
import type { Kept } from "./term.js";

/** To follow its body, even carrying only the kept dice, would take millions of branches for `5d10!!kh3`. */
export function keptDice(die: Step<number>, rolled: number, kept: Kept): Step<number> {
  const body = (dice: Dice): number => {
    const values = Array.from({ length: rolled }, () => dice.roll(die));
    const best = values.toSorted((a, b) => (kept.end === "highest" ? b - a : a - b)).slice(0, kept.count);
    const total = best.reduce((sum, value) => sum + value, 0);
    dice.tell?.(`Of ${listed(values)}, ${keptWords(best, kept.end, total)}`);
    return total;
  };
  return keptStep(
    `kept ${keyOf([die, rolled, kept])}`,
    () => new CalculatedStep(body, keptTotals(die, rolled, kept)),
  );
}

function keptWords(kept: readonly number[], end: Kept["end"], total: number): string {
  if (kept.length === 0) return "none is kept";
  if (kept.length === 1) return `the ${end} is kept: ${total}`;
  return `the ${kept.length} ${end} are kept: ${kept.join(" + ")} = ${total}`;
}
