/** Plays a scene many times, and counts how it ends. */
import { addTo, type Histogram } from "../dice/histogram.js";
import type { Fight } from "../scene/fight.js";
import { FightEnds } from "../scene/fight-tally.js";
import type { TablesByPass } from "../scene/fighters-tables.js";
import { Fighting } from "../scene/fighting.js";
import type { Plan } from "../scene/plan.js";
import { bringsAFight, playFight, playPlan, type Scene, winWithNoFight } from "../scene/scene.js";
import { firstState, OwnSlot } from "../scene/state.js";
import { addAttempt, emptyTally } from "../scene/tally.js";
import { sharedTables } from "./fight-chain.js";
import { sampledDuel } from "./sample-duel.js";
import { type Chunk, type Sampled, trialDice } from "./sampling.js";

export function sampledPlan({ plan }: Scene): Sampled {
  return ({ play, repeat, planDice }, count) => {
    const tally = emptyTally();
    if (typeof plan === "function") {
      play(plan, count, (result, times) => addAttempt(tally, result, times));
      return tally;
    }
    const [first, state] = [firstState(plan.setting), firstState(plan.setting)];
    const flags = plan.setting.moves.map((_, sentry) => plan.slotOf(sentry) + OwnSlot.raisedAlarm);
    const alarmsAt = flags.map(() => 0);
    repeat(count, () => {
      state.set(first);
      addAttempt(tally, playPlan(planDice, plan, state), 1);
      for (let sentry = 0; sentry < flags.length; sentry++)
        (alarmsAt[sentry] as number) += state[flags[sentry] as number] as number;
    });
    return { ...tally, alarmsAt };
  };
}

/** With no plan, it is the open fight. */
export function sampledFight(
  fight: Fight,
  plan: Plan | undefined,
  { dieByDie, trials }: Pick<Chunk, "dieByDie" | "trials">,
): Sampled {
  const duel = !dieByDie && sampledDuel(fight, plan, trials);
  if (duel) return duel;
  // What other cases have put in the shared tables must not decide how this one is played.
  const fighting =
    (!dieByDie && (withPassTables(fight, sharedTables) ?? withPassTables(fight, new WeakMap()))) ||
    new Fighting(fight);
  const [first, state, quiet] = [firstState(fight), firstState(fight), winWithNoFight(fight)];
  return ({ repeat, dice, planDice }, count) => {
    const ends = new FightEnds();
    const [counts, rounds]: [number[], Histogram] = [[], new Map()];
    repeat(count, () => {
      if (plan) state.set(first);
      while (plan && !plan.isOver(state)) plan.playNext(planDice, state);
      const isQuiet = plan !== undefined && !bringsAFight(fight, state);
      addTo(rounds, isQuiet ? 0 : playFight(dice, fighting, state), 1);
      const end = ends.indexOf(isQuiet ? quiet : fighting.end());
      counts[end] = (counts[end] ?? 0) + 1;
    });
    return { ...emptyTally(), fight: ends.tallyOf(counts.entries(), rounds) };
  };
}

/** A trial run stops after so many fights, or so many rounds. */
const TRIAL_RUN = { fights: 1000, rounds: 10_000 };

/** Nothing if a trial run shows that its passes seldom repeat, so that tables would only cost time. */
function withPassTables(fight: Fight, tables: TablesByPass): Fighting | undefined {
  const passes = [...new Set(fight.fighters.flatMap(({ against }) => against))];
  const [fighting, first, dice] = [new Fighting(fight, tables), firstState(fight), trialDice()];
  for (let fights = 0, rounds = 0; fights < TRIAL_RUN.fights && rounds < TRIAL_RUN.rounds; fights++) {
    dice.draws.begin();
    rounds += playFight(dice, fighting, first);
    if (
      passes.some((pass) => pass && [...(tables.get(pass)?.values() ?? [])].some((one) => one.hasOverflowed))
    )
      return undefined;
  }
  return fighting;
}
