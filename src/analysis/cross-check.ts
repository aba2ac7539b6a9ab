/**
 * Checks the figures that a report gives. The sampler draws its sub-rolls from the solver's tables, so their
 * agreeing is not enough: both are held to attempts that are rolled die by die, and owe the solver nothing.
 */
import { sumSimple } from "simple-statistics";
import { groupBy } from "../collections.js";
import { RunError } from "../faults.js";
import type { Case } from "../scenario/types.js";
import { hasFights } from "./fights.js";
import {
  chanceMargin,
  type Guarded,
  guardedIn,
  guardedValues,
  highestBehind,
  isOfAFight,
  isSampledIn,
  sampleSizeOf,
} from "./margin.js";
import {
  type Applicable,
  type Result,
  resultsOf,
  type Simulation,
  type Study,
  wasSampled,
} from "./results.js";

export interface CrossCheck {
  /** Figures that were compared, all of which agreed. */
  readonly compared: number;
  /** The sampled attempts that were held to the solver's figures. */
  readonly sampledAttempts: number;
  /** The cases, and the attempts in all, that were rolled die by die. */
  readonly rolledCases: number;
  readonly rolledAttempts: number;
}

/** What a scenario's cases share. Every rule is among them, even where that makes more. A fight is slow, and a raid's more so. */
const THOROUGH = { cases: 8, attempts: 40_000, duels: 12_000, raids: 2400, leastEach: 2000 };
const QUICK = { cases: 1, attempts: 12_000, duels: 3000, raids: 800, leastEach: 1000 };

type Pair = readonly [published: Applicable, other: Applicable];

/** A disagreement beyond chance is a failure, and throws. A report's scenarios share the risk of a false alarm. */
export async function crossCheck(
  { scenario, results, solved = results }: Study,
  { simulate, plan }: Simulation,
  { scenarios, hasTime } = { scenarios: 1, hasTime: true },
): Promise<CrossCheck> {
  const size = hasTime ? THOROUGH : QUICK;
  const chosen = placesToRoll(results, size.cases);
  const inAll = results.some(hasFights) ? size.duels : size.attempts;
  const trials = Math.max(size.leastEach, Math.floor(inAll / Math.max(1, chosen.length)));
  const raidTrials = Math.ceil(size.raids / Math.max(2, chosen.length));
  const cases = chosen.map((place) => scenario.cases[place] as Case);
  const dieByDie = await resultsOf(scenario, cases, {
    simulate,
    plan: { ...plan, method: "die by die", trials, raidTrials },
  });
  const rolled = chosen.map((place, index) => [solved[place], dieByDie[index]] as Pair);
  const sampled = solved.flatMap((exact, place) =>
    wasSampled(results[place]) && !wasSampled(exact) ? [[exact, results[place]] as Pair] : [],
  );

  const compared = [...rolled, ...sampled].flatMap(figuresIn).length;
  // Both sides of a pair may be samples.
  const comparisons = 2 * compared * scenarios;
  for (const pair of rolled) checkAgreement(pair, "rolled die by die", comparisons);
  for (const pair of sampled) checkAgreement(pair, "sampled", comparisons);
  const attemptsIn = (pairs: Pair[]): number => sumSimple(pairs.map(([, { trials = 0 }]) => trials));
  return {
    compared,
    sampledAttempts: attemptsIn(sampled),
    rolledCases: rolled.length,
    rolledAttempts: attemptsIn(rolled),
  };
}

/** For each rule, cases that are spread evenly over those where it applies. */
function placesToRoll(results: readonly Result[], inAll: number): number[] {
  const applicable = results.flatMap((result, place) => (result.applicable ? [place] : []));
  const byRule = [...groupBy(applicable, (place) => results[place]?.rule).values()];
  return byRule.flatMap((places) => {
    const length = Math.min(Math.max(1, Math.floor(inAll / byRule.length)), places.length);
    return Array.from(
      { length },
      (_, nth) => places[Math.floor(((nth + 0.5) * places.length) / length)] as number,
    );
  });
}

/** A solved plan may have taken its fight from the very sample that it is held to. */
function figuresIn(pair: Pair): Guarded[] {
  const [one, other] = pair.map((result) => hasFights(result) && result.fight.rates);
  return guardedIn(...pair.map(guardedValues)).filter((name) => one !== other || !isOfAFight(name));
}

function checkAgreement(pair: Pair, how: string, comparisons: number): void {
  const [values, samples] = [pair.map(guardedValues), pair.map(sampleSizeOf)];
  for (const name of figuresIn(pair)) {
    const figures = values.map((one) => one[name]) as [number, number];
    const highest = Math.max(...pair.map((result) => highestBehind(result, name)));
    const margins = figures.map((figure, side) =>
      chanceMargin(name, figure, samples[side], comparisons, highest),
    );
    const isImpossible = figures.some((figure, side) => figure === 0 && !isSampledIn(samples[side], name));
    const [given, found] = figures;
    if (Math.abs(given - found) <= (isImpossible ? 0 : sumSimple(margins))) continue;
    throw new RunError(
      `Two ways to the same figure disagree beyond chance, for ${pair[0].rule} in "${pair[0].scenario}": ${name} is ${given} ${isSampledIn(samples[0], name) ? "sampled" : "solved"}, but ${found} ${how}. No report was written. Check that the rule depends on its dice alone; if it is one of ours, please report this.`,
    );
  }
}
