/**
 * A duel has few states, so each pass can be drawn from the transitions of its Markov chain, with no fighter's
 * state touched. That is five times as fast as playing it.
 */
import type { Dice } from "../dice/dice.js";
import { addTo, type Histogram } from "../dice/histogram.js";
import { MOST_DRAWS_A_ROLL } from "../dice/sample/draw-table.js";
import { DRAWS, type Draws } from "../dice/sample/draws.js";
import { TooLarge } from "../dice/solve/exact.js";
import type { Fight } from "../scene/fight.js";
import type { Plan } from "../scene/plan.js";
import { bringsAFight, enterAll, winWithNoFight } from "../scene/scene.js";
import { firstState } from "../scene/state.js";
import { emptyTally } from "../scene/tally.js";
import { FightChain } from "./fight-chain.js";
import type { Sampled } from "./sampling.js";
import { sizeOf } from "./solve-fight.js";

/** A larger chain, or one for fewer fights, takes longer to make than it saves. */
const WORTH_A_CHAIN = { size: 5000, states: 40_000, trials: 100_000 };

/** Nothing where a chain is not worth making. With no plan, it is the open fight. */
export function sampledDuel(fight: Fight, plan: Plan | undefined, trials: number): Sampled | undefined {
  if (fight.characters > 2 || sizeOf(fight) > WORTH_A_CHAIN.size || trials < WORTH_A_CHAIN.trials)
    return undefined;
  const chain = new FightChain(fight, WORTH_A_CHAIN.states);
  try {
    chain.solve(plan);
  } catch (thrown) {
    if (thrown instanceof TooLarge) return undefined;
    throw thrown;
  }
  const [first, state] = [firstState(fight), firstState(fight)];
  const opening = (dice: Dice): number => {
    state.set(first);
    while (plan && !plan.isOver(state)) plan.playNext(dice, state);
    if (plan && !bringsAFight(fight, state)) return ~chain.endings.indexOf(winWithNoFight(fight));
    enterAll(dice, chain.fighting, state);
    return chain.targetNow();
  };

  return ({ play, dice }, count) => {
    const openings: Histogram = new Map();
    play(opening, count, (target, times) => addTo(openings, target, times));
    const counts = {
      endings: Array<number>(chain.endings.values.length).fill(0),
      rounds: Array<number>(fight.rounds + 1).fill(0),
    };
    // The order in which they were met may differ between workers.
    for (const [target, times] of [...openings].sort(([one], [other]) => one - other))
      for (let played = 0; played < times; played++) playFrom(target, chain, dice.draws, counts);
    const rounds = new Map([...counts.rounds.entries()].filter(([, times]) => times > 0));
    return { ...emptyTally(), fight: chain.endings.tallyOf(counts.endings.entries(), rounds) };
  };
}

function playFrom(
  opening: number,
  chain: FightChain,
  draws: Draws,
  counts: Record<"endings" | "rounds", number[]>,
): void {
  const mostRounds = counts.rounds.length - 1;
  let [target, rounds] = [opening, 0];
  draws.begin();
  while (target >= 0) {
    if (chain.isBetweenRounds[target] && rounds === mostRounds) target = ~chain.endingAt(target);
    else {
      if (chain.isBetweenRounds[target]) rounds++;
      target = drawTransition(chain, target, draws);
    }
  }
  counts.endings[~target] = (counts.endings[~target] ?? 0) + 1;
  (counts.rounds[rounds] as number)++;
}

/** Inverts the cumulative chances. It draws again for as long as the draws so far leave two transitions possible. */
function drawTransition(chain: FightChain, state: number, draws: Draws): number {
  if ((chain.starts[state] as number) < 0) chain.solveFrom(state);
  const { chances } = chain;
  const last = (chain.ends[state] as number) - 1;
  let way = chain.starts[state] as number;
  let reached = chances[way] as number;
  let point = 0;
  for (let drawn = 1, width = 1 / DRAWS; ; drawn++, width /= DRAWS) {
    point += draws.next() * width;
    while (reached <= point && way < last) reached += chances[++way] as number;
    if (reached >= point + width || way === last || drawn === MOST_DRAWS_A_ROLL)
      return chain.targets[way] as number;
  }
}
