import type { Scenario } from "../../scenario/types.js";
import { labelOf } from "./describe.js";
import { fieldAt } from "./names.js";

/** "Precise Strike: a special ability that…", for each swept number that its game has a word of help on. */
export function termWords(scenario: Scenario): string[] {
  return scenario.sweeps.flatMap(({ path }) => {
    const field = fieldAt(scenario, path);
    if (field?.kind !== "number" || !field.help) return [];
    // Any later sentence is about how to write it in a file.
    const [meaning] = field.help.split(/(?<=\.) /);
    return [`${labelOf(scenario, path)}: ${meaning}`];
  });
}
