/** How a rule and a figure look, the same in every chart. */
import { cached } from "../../collections.js";
import { builtInRules, rulesOf } from "../../games/catalogue.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { type FigureKey, figureNamed } from "../../scene/figures.js";
import { JUST_ATTACKING, type Named, ruleLabel } from "../words/names.js";
import { BASELINE_COLOUR, OUTCOME_COLOURS, RULE_COLOURS, SHADES } from "./theme.js";

const knownPlaces = new WeakMap<Named["entries"], Map<string, number>>();

/** For a rule of the scenario, or for the open fight. */
export function lookOf(scenario: Named, rule: string): { name: string; colour: string } {
  const places = cached(knownPlaces, scenario.entries, () => placesIn(scenario));
  const place = places.get(rule);
  if (place !== undefined)
    return { name: ruleLabel(scenario, rule), colour: RULE_COLOURS[place % RULE_COLOURS.length] as string };
  // One of several open fights names the rules that it goes with.
  const parts = rule.replace(OPEN_FIGHT, JUST_ATTACKING).split(/(, as for |, | and )/);
  const name = parts.map((part) => (places.has(part) ? ruleLabel(scenario, part) : part)).join("");
  return { name, colour: BASELINE_COLOUR };
}

/**
 * Each rule's place among the colours, which does not hang on its place in the scenario. A built-in rule has its place
 * in its game, under whatever name it is first run. Any other gets a colour by a hash of its name, or the next free one.
 */
function placesIn({ game, entries }: Named): Map<string, number> {
  const builtIn = rulesOf(game, builtInRules).map(({ name }) => name);
  const places = new Map<string, number>();
  for (const [place, own] of builtIn.entries()) {
    const entry =
      entries.find(({ name }) => name === own) ??
      entries.find(({ name, rule }) => rule.name === own && !builtIn.includes(name));
    if (entry) places.set(entry.name, place);
  }
  const names = entries.map(({ name }) => name).sort();
  const spare = Math.max(1, RULE_COLOURS.length - builtIn.length);
  for (const name of names.filter((one) => !places.has(one))) {
    const hash = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 65_521, 0);
    const taken = new Set(places.values());
    const first = builtIn.length + (hash % spare);
    const free = RULE_COLOURS.map((_, step) => (first + step) % RULE_COLOURS.length).find(
      (one) => !taken.has(one),
    );
    places.set(name, free ?? places.size);
  }
  return places;
}

/** A rule's own measure is in no table, and is neither good nor bad. */
export function shadesOf(figure?: FigureKey): (typeof SHADES)["more"] {
  return SHADES[figureNamed(figure as unknown)?.better ?? "neither"];
}

export function colourOf(figure: FigureKey): string {
  return (OUTCOME_COLOURS as Partial<Record<FigureKey, string>>)[figure] ?? shadesOf(figure)[2];
}
