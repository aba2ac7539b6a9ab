/** Solves a fight: as a race if it is one, and otherwise as one Markov chain. */
import { highestOf, parseDice } from "../dice/notation/notation.js";
import { TooLarge } from "../dice/solve/exact.js";
import type { Fight } from "../scene/fight.js";
import type { FightTally } from "../scene/fight-tally.js";
import type { Plan } from "../scene/plan.js";
import { FightChain } from "./fight-chain.js";
import { keyOfFight } from "./open-fight.js";
import { mayBeARace, Race } from "./race.js";

/** More than a duel is tried only up to so many fighters, and so many ways to share out their hit points. */
const LARGEST_RAID = { fighters: 5, states: 10_000 };

/** Rules differ only in how a fight begins. Keeping its transitions halves the time of each further rule or reading. */
const kept = new Map<string, Race | FightChain>();
const MOST_KEPT = { count: 3, states: 20_000 };

/** How many ways there are to share out everybody's hit points. */
export function sizeOf({ fighters }: Fight): number {
  return fighters.reduce((size, { hitPoints }) => size * highestOf(parseDice(hitPoints)), 1);
}

/** With no plan, it is the open fight. */
export function solveFight(fight: Fight, plan?: Plan): FightTally {
  const { length } = fight.fighters;
  if (length > LARGEST_RAID.fighters || (length > 2 && sizeOf(fight) > LARGEST_RAID.states))
    throw new TooLarge("it has too many fighters");
  try {
    if (mayBeARace(fight)) return solveAs(Race, fight, plan);
  } catch {
    // It is no race. If the fault is the turn's own, it is met again when the fight is played whole.
  }
  return solveAs(FightChain, fight, plan);
}

function solveAs(Method: typeof Race | typeof FightChain, fight: Fight, plan: Plan | undefined): FightTally {
  const key = `${Method === Race} ${keyOfFight(fight)}`;
  const known = kept.get(key);
  kept.delete(key);
  const solver = known ?? new Method(fight);
  try {
    const tally = solver.solve(plan);
    if (kept.size >= MOST_KEPT.count) kept.delete(kept.keys().next().value as string);
    if (solver.size <= MOST_KEPT.states) kept.set(key, solver);
    return tally;
  } catch (thrown) {
    // What other cases have met must not count against this one.
    if (known) return solveAs(Method, fight, plan);
    throw thrown;
  }
}
