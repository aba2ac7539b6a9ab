/** Each house rule set against an official one, by their takedown rates. */
import { groupBy } from "../collections.js";
import type { Entry, Scenario } from "../scenario/types.js";
import { difference, isBeyondChance } from "./difference.js";
import type { Estimate } from "./interval.js";
import { type Applicable, forJudging, isApplicable, type Study } from "./results.js";

export interface Rival {
  readonly entry: Entry;
  /** At each point where both rules apply. */
  readonly results: readonly Applicable[];
}

export interface Rivalry {
  readonly scenario: Scenario;
  /** The one that the scenario lists first. Differences are taken from it, as in the tables and the charts. */
  readonly earlier: Rival;
  readonly later: Rival;
  /** The later rule's takedown rate less the earlier's. */
  readonly differences: readonly Estimate[];
}

type Pair = readonly [house: Rival, official: Rival];

/** Each house rule with the official one that it replaces or, failing that, another that applies. */
export function rivalriesIn(study: Study): Rivalry[] {
  const { scenario, results } = forJudging(study);
  const { entries } = scenario;
  const byPoint = [...groupBy(results.filter(isApplicable), ({ at }) => at).values()];
  const rival = (entry: Entry, other: Entry): Rival => ({
    entry,
    results: byPoint
      .filter((here) => here.some(({ rule }) => rule === other.name))
      .flatMap((here) => here.filter(({ rule }) => rule === entry.name)),
  });
  const ofKind = (kind: Entry["rule"]["kind"]): Entry[] => entries.filter(({ rule }) => rule.kind === kind);

  return ofKind("house").flatMap((house) => {
    const [closest] = ofKind("official")
      .map((official): Pair => [rival(house, official), rival(official, house)])
      .filter(([own]) => own.results.length > 0)
      .sort((a, b) => likeness(b) - likeness(a));
    if (!closest) return [];
    const inOrder = closest.toSorted((a, b) => entries.indexOf(a.entry) - entries.indexOf(b.entry));
    const [earlier, later] = inOrder as [Rival, Rival];
    const bases = takedownsOf(earlier);
    const differences = takedownsOf(later).map((rate, place) => difference(rate, bases[place] as Estimate));
    return { scenario, earlier, later, differences };
  });
}

/** Being the rule that is replaced counts most, then having the same scene, then the same readings. */
function likeness([house, official]: Pair): number {
  const [own, other] = [house.results[0], official.results[0]] as [Applicable, Applicable];
  const isReplaced = official.entry.rule.name === house.entry.rule.replaces;
  const sameScene = JSON.stringify(own.inputs) === JSON.stringify(other.inputs);
  const sameReadings = Object.entries(own.options).every(
    ([key, value]) => (other.options[key] ?? value) === value,
  );
  return (isReplaced ? 4 : 0) + (sameScene ? 2 : 0) + (sameReadings ? 1 : 0);
}

export function takedownsOf({ results }: Rival): Estimate[] {
  return results.map(({ rates }) => rates.takedown);
}

/** Each rule that is clearly ahead somewhere, by how much at each such point, smallest first. The oftener ahead comes first. */
export function leadsIn({ earlier, later, differences }: Rivalry): { entry: Entry; sizes: number[] }[] {
  const clear = differences.filter(isBeyondChance);
  const leads = [
    { entry: earlier.entry, sizes: clear.flatMap(({ p }) => (p < 0 ? -p : [])) },
    { entry: later.entry, sizes: clear.flatMap(({ p }) => (p > 0 ? p : [])) },
  ];
  for (const { sizes } of leads) sizes.sort((a, b) => a - b);
  return leads.filter(({ sizes }) => sizes.length > 0).sort((a, b) => b.sizes.length - a.sizes.length);
}
