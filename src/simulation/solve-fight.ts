/** Solves a fight: a distribution of states goes through the plan, into the fight, and on round by round. */
import type { Dice } from "../dice/dice.js";
import { addTo, type Histogram } from "../dice/histogram.js";
import { highestOf, parseDice } from "../dice/notation/notation.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import { WORK } from "../dice/solve/solution.js";
import type { Fight } from "../scene/fight.js";
import { addFightEnd, emptyFightTally, type FightEnd, type FightTally } from "../scene/fight-tally.js";
import type { Fighting } from "../scene/fighting.js";
import type { Plan } from "../scene/plan.js";
import { bringsAFight, winWithNoFight } from "../scene/scene.js";
import { firstState, PlanSlot } from "../scene/state.js";
import { FightChain } from "./fight-chain.js";
import { Front } from "./front.js";
import { keyOfFight } from "./open-fight.js";
import { StateTable } from "./state-table.js";

/** A fight is followed until this much chance is left in it. A state with far less is dropped on the way. */
export const NEGLIGIBLE = { fight: 1e-15, state: 1e-19 };
/** More than a duel is tried only up to so many fighters, and so many ways to share out their hit points. */
const LARGEST_RAID = { fighters: 5, states: 10_000 };
const MOST_OPENINGS = 200_000;

/** Rules differ only in how a fight begins. Keeping its transitions halves the time of each further rule or reading. */
const chains = new Map<string, FightChain>();
const CHAINS_KEPT = { count: 3, states: 20_000 };

/** How many ways there are to share out everybody's hit points. */
export function sizeOf({ fighters }: Fight): number {
  return fighters.reduce((size, { hitPoints }) => size * highestOf(parseDice(hitPoints)), 1);
}

/** With no plan, it is the open fight. */
export function solveFight(fight: Fight, plan?: Plan): FightTally {
  const { length } = fight.fighters;
  if (length > LARGEST_RAID.fighters || (length > 2 && sizeOf(fight) > LARGEST_RAID.states))
    throw new TooLarge("it has too many fighters");
  const key = keyOfFight(fight);
  const known = chains.get(key);
  chains.delete(key);
  const chain = known ?? new FightChain(fight);
  try {
    const tally = followChain(chain, plan);
    if (chains.size >= CHAINS_KEPT.count) chains.delete(chains.keys().next().value as string);
    if (chain.starts.length <= CHAINS_KEPT.states) chains.set(key, chain);
    return tally;
  } catch (thrown) {
    // The states of other cases must not count against this one.
    if (known && thrown instanceof TooLarge) return solveFight(fight, plan);
    throw thrown;
  }
}

export function followChain(chain: FightChain, plan: Plan | undefined): FightTally {
  const { fighting } = chain;
  const { fight } = fighting;
  const [tally, front] = [emptyFightTally(), new Front()];
  // In the order in which this fight reaches them, so that no sum depends on what the chain has met before.
  const endings: Histogram = new Map();
  let ended = 0;
  chain.work = 0;
  const end = (ending: number, chance: number): void => {
    addTo(endings, ending, chance);
    ended += chance;
  };

  const quiet = forEachOpening(fighting, plan, false, (chance) => {
    const target = chain.targetNow();
    if (target < 0) end(~target, chance);
    else front.add(target, chance);
  });
  if (quiet > 0) end(chain.endings.indexOf(winWithNoFight(fight)), quiet);
  if (ended > 0) addTo(tally.rounds, 0, ended);
  for (let round = 1; round <= fight.rounds && front.total() >= NEGLIGIBLE.fight; round++) {
    ended = 0;
    playRound(chain, front, end);
    if (round === fight.rounds)
      for (const state of front.states) end(chain.endingAt(state), front.chanceOf(state));
    if (ended > 0) addTo(tally.rounds, round, ended);
  }
  for (const [ending, chance] of endings)
    addFightEnd(tally, chain.endings.values[ending] as FightEnd, chance);
  return tally;
}

/** The states within a round: those before a pass, and those after it. */
const withinARound = [new Front(), new Front()] as const;

/** Moves the states between two rounds on by one round, but for the fights that end in it. */
export function playRound(
  chain: FightChain,
  front: Front,
  end: (ending: number, chance: number) => void,
): void {
  const { targets, chances, starts, ends, isBetweenRounds } = chain;
  let [now, later] = withinARound;
  now.moveTo();
  later.moveTo();
  for (front.moveTo(now); now.states.length > 0; [now, later] = [later, now]) {
    for (const state of now.states) {
      const chance = now.chanceOf(state);
      if (chance < NEGLIGIBLE.state) continue;
      if ((starts[state] as number) < 0) chain.solveFrom(state);
      const last = ends[state] as number;
      for (let way = starts[state] as number; way < last; way++) {
        const [target, moved] = [targets[way] as number, chance * (chances[way] as number)];
        if (target >= 0) (isBetweenRounds[target] ? front : later).add(target, moved);
        else end(~target, moved);
      }
      chain.work += WORK.move * (last - (starts[state] as number) + 2);
    }
    now.moveTo();
  }
  if (chain.work > WORK.budget) throw new TooLarge("it goes on for too long");
}

/** Visits each way in which the fight can begin, with `fighting` in that state. It gives the chance of no fight. */
export function forEachOpening(
  fighting: Fighting,
  plan: Plan | undefined,
  withInitiative: boolean,
  visit: (chance: number) => void,
): number {
  const { fight } = fighting;
  const state = firstState(fight);
  const solver = new Solver();
  const [everySlot, from] = [[...state.keys()], firstState(fight)];
  let [table, chances] = [new StateTable(everySlot), [1]];
  table.numberOf(from);

  /** Plays one piece from every state. */
  const advance = (piece: (dice: Dice) => unknown, onEach: (chance: number) => void): void => {
    const [before, weights] = [table, chances];
    [table, chances] = [new StateTable(everySlot), []];
    const playPiece = (dice: Dice): void => {
      state.set(from);
      piece(dice);
    };
    for (const [number, weight] of weights.entries()) {
      before.load(number, from);
      solver.walk(playPiece, (_, chance) => onEach(weight * chance));
    }
  };
  const keep = (chance: number): void => {
    const number = table.numberOf(state);
    if (number * everySlot.length > 40 * MOST_OPENINGS) throw new TooLarge("it has too many ways to begin");
    chances[number] = (chances[number] ?? 0) + chance;
  };

  let quiet = 0;
  for (const _ of plan?.setting.moves ?? []) {
    const own = plan as Plan;
    advance(
      (dice) => own.isOver(state) || own.playNext(dice, state),
      (chance) => {
        if (own.isOver(state) && !bringsAFight(fight, state)) quiet += chance;
        else keep(chance);
      },
    );
  }
  for (const one of fighting.everybody) {
    const enter = (dice: Dice): void => {
      state.fill(0, 0, PlanSlot.firstWakes + 1);
      one.enter(dice, state);
      one.save(state);
    };
    advance(enter, keep);
  }
  advance((dice) => {
    for (const one of fighting.everybody) one.load(state);
    fighting.begin(dice);
    if (withInitiative && !fighting.isOver) fighting.settleOrder(dice);
  }, visit);
  return quiet;
}
