/** What the figures leave out: a game's omissions, and the traits of some targets. */
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { presetLabel } from "../../schema/preset-names.js";
import { listed } from "../../words.js";
import { atMost } from "./lists.js";

const MOST_TRAITS = 4;
const MOST_TARGETS = 4;

/** "Bat (not played: blindsight)", for a name that stands beside the figures of the preset `target`. */
export function withUnplayed(name: string, { unplayed }: Scenario, target: unknown): string {
  const traits = unplayed.flatMap((one) => (one.target === target ? one.trait : []));
  return traits.length > 0 ? `${name} (not played: ${traits.join("; ")})` : name;
}

/** "Not played, and so left out of the figures: blindsight (Bat)." */
export function unplayedCaveats({ game, unplayed }: Scenario): string[] {
  const traits = [...groupBy(unplayed, ({ trait }) => trait)].map(([trait, own]) => {
    const names = own.map(({ target }) => presetLabel(game.fields.target, target));
    return `${trait} (${listed(atMost(MOST_TARGETS, names))})`;
  });
  return traits.length > 0
    ? [`Not played, and so left out of the figures: ${atMost(MOST_TRAITS, traits).join("; ")}.`]
    : [];
}
