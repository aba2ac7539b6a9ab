/** The party's plan: it goes from sentry to sentry, until the alarm is raised or all are dealt with. */
import type { Dice, Roller } from "../dice/dice.js";
import { cachedByValue } from "../dice/distinct.js";
import { Step, type StepRoller } from "../dice/step.js";
import {
  type Attempt,
  type AttemptRoller,
  ENDINGS,
  type Ending,
  endingOf,
  isOutCold,
  spotted,
} from "./attempt.js";
import { type Watched, watchedAttempt } from "./first-roll.js";
import { firstSlotOf, type Layout, OwnSlot, PlanSlot, type SceneState } from "./state.js";
import { checkedAttempt } from "./tally.js";
import { measureFor } from "./turn.js";

/** What the party does about one sentry: one of them makes an attempt, or all try to slip past. */
export type Move = {
  /** Moves with the same minute and moment are made at once. */
  readonly moment: number;
  /** Its heading in `explain`. One attempt alone has none. */
  readonly heading: string | undefined;
} & ({ readonly by: number; readonly attempt: AttemptRoller } | { readonly slipsPast: Roller<boolean> });

export interface PlanSetting extends Layout {
  /** One for each sentry. */
  readonly moves: readonly Move[];
  readonly minutesEach: number;
  readonly minutesAfter: number;
  /** Where a fight follows. Without it, what attempts do to the sentries is forgotten. */
  readonly secondsARound?: number;
  /** What a sentry has on top of the hit dice that an attempt rolled. */
  readonly extraHitPoints?: number;
  /** The fight reads how many hit points a fighter has when unhurt. */
  readonly needsFull?: boolean;
}

/** As much of an attempt as the rest of the scene depends on, so that equal ones merge. */
export interface Aftermath {
  readonly ending: Ending;
  readonly damage: number;
  readonly wakesAfter: number;
  readonly attackersStates: readonly number[] | undefined;
  readonly sentrysStates?: readonly number[];
  readonly hitPoints?: number;
  readonly wentFirst?: boolean;
  /** All of it, for `explain`. */
  readonly told?: Attempt;
}

const NEVER = Number.POSITIVE_INFINITY;
const ALREADY = Number.NEGATIVE_INFINITY;

/** Clears the rounding of sums such as 3 × 0.1, since coming round exactly on time is fine. */
const onTheClock = (minute: number): number => Math.round(minute * 1e9) / 1e9;

export function endingIn(state: SceneState): Ending {
  return ENDINGS[state[PlanSlot.ending] as number] as Ending;
}

function aftermathOf(
  { states, secondsARound, extraHitPoints = 0, needsFull }: PlanSetting,
  { result, firstRoll }: Watched<Attempt>,
  isTold: boolean,
): Aftermath {
  const { ending, damage, wakesAfter = NEVER, measures, leaves } = checkedAttempt(result);
  const hasFight = secondsARound !== undefined;
  // Of a sentry who will never stand again, little matters to the fight.
  const mayFight = hasFight && ending.outcome !== "killed";
  const rolled = mayFight && firstRoll !== undefined ? Math.max(1, firstRoll + extraHitPoints) : undefined;
  // Most fights ask only how many hit points are left, and far fewer results then differ.
  const isOnlyLeft = rolled !== undefined && !needsFull && !isTold;
  return {
    ending,
    damage: isOnlyLeft || (hasFight && !mayFight && !isTold) ? 0 : damage,
    wakesAfter: ending.alarm && !mayFight ? NEVER : wakesAfter,
    attackersStates: leaves?.attacker,
    sentrysStates: mayFight
      ? states.map((one, place) => leaves?.target[place] ?? measureFor(one, measures) ?? one.start)
      : undefined,
    hitPoints: isOnlyLeft ? Math.max(1, rolled - damage) : rolled,
    wentFirst: hasFight ? leaves?.wentFirst : undefined,
    told: isTold ? result : undefined,
  };
}

export class Plan {
  private readonly quietUntil: number;
  /** For each sentry, the step that is rolled against it, from the scene's state. */
  private readonly steps: ((state: SceneState) => Step<Aftermath | undefined>)[];

  constructor(readonly setting: PlanSetting) {
    const { moves, minutesAfter } = setting;
    this.quietUntil = onTheClock(this.minuteOf(moves.length - 1) + minutesAfter);
    const known = new Map<AttemptRoller, (states: readonly number[] | undefined) => Step<Aftermath>>();
    this.steps = moves.map((move) => {
      if ("slipsPast" in move) {
        const seen = aftermathOf(setting, { result: spotted, firstRoll: undefined }, false);
        const step = new Step((dice) => (move.slipsPast(dice) ? undefined : seen), undefined, false);
        return () => step;
      }
      const { attempt, by } = move;
      const stepFrom =
        known.get(attempt) ??
        cachedByValue((states) => this.stepOf((states && attempt.from?.(states)) ?? attempt));
      known.set(attempt, stepFrom);
      const [usual, first] = [stepFrom(undefined), firstSlotOf(setting, by) + OwnSlot.states];
      return attempt.from
        ? (state) => stepFrom([...state.subarray(first, first + setting.states.length)])
        : () => usual;
    });
  }

  isOver(state: SceneState): boolean {
    return state[PlanSlot.nextSentry] === this.steps.length;
  }

  /** The first slot of a sentry, counted from 0. */
  slotOf(sentry: number): number {
    return firstSlotOf(this.setting, this.setting.partySize + sentry);
  }

  /** Makes the next move, and gives what came of it. Nothing comes of slipping past unseen. */
  playNext(dice: Dice, state: SceneState): Aftermath | undefined {
    const sentry = (state[PlanSlot.nextSentry] as number)++;
    const { moment, heading } = this.setting.moves[sentry] as Move;
    const step = this.steps[sentry]?.(state) as Step<Aftermath | undefined>;
    const aftermath = dice.roll(
      dice.tell && heading
        ? new Step(step.body, `${heading}, at minute ${this.minuteOf(sentry)}`, false)
        : step,
    );
    if (aftermath) this.record(heading ? dice.tell : undefined, state, sentry, aftermath);
    if (this.setting.moves[sentry + 1]?.moment !== moment)
      this.endMoment(heading ? dice.tell : undefined, state);
    return aftermath;
  }

  private minuteOf(sentry: number): number {
    return onTheClock((this.setting.moves[sentry] as Move).moment * this.setting.minutesEach);
  }

  private stepOf(attempt: StepRoller<Attempt>): Step<Aftermath> {
    const summary = (watched: Watched<Attempt>, isTold: boolean): Aftermath =>
      aftermathOf(this.setting, watched, isTold);
    const { states, secondsARound, extraHitPoints, needsFull } = this.setting;
    if (secondsARound)
      return watchedAttempt(attempt, summary, JSON.stringify([states, extraHitPoints, needsFull]));
    const play = (dice: Dice): Aftermath =>
      summary({ result: attempt(dice), firstRoll: undefined }, dice.tell !== undefined);
    return new Step(play, undefined, false);
  }

  private record(tell: Dice["tell"], state: SceneState, sentry: number, aftermath: Aftermath): void {
    const { ending, wakesAfter, attackersStates } = aftermath;
    const [move, own] = [this.setting.moves[sentry] as Move, this.slotOf(sentry)];
    // The alarm is put down to whatever came first.
    const hasWoken = ending.alarm && state[PlanSlot.firstWakes] === ALREADY;
    if (!endingIn(state).alarm)
      state[PlanSlot.ending] = (hasWoken ? endingOf(ending.outcome, "cameRound") : ending).index;
    if (ending.alarm) {
      tell?.(`No quiet takedown (${ending.outcome}): the alarm is raised`);
      state[own + OwnSlot.raisedAlarm] = 1;
    } else {
      const wakes = onTheClock(this.minuteOf(sentry) + wakesAfter);
      tell?.(`The sentry is ${ending.outcome}${wakes === NEVER ? "" : `, until minute ${wakes}`}`);
      (state[PlanSlot.takenDown] as number)++;
      if (wakes < this.quietUntil) {
        state[own + OwnSlot.wakesEarly] = 1;
        state[PlanSlot.firstWakes] = Math.min(state[PlanSlot.firstWakes] as number, wakes);
      }
    }
    if (!("by" in move)) return;
    if (attackersStates) state.set(attackersStates, firstSlotOf(this.setting, move.by) + OwnSlot.states);
    if (this.setting.secondsARound) this.recordWounds(state, own, move.by, aftermath);
  }

  private recordWounds(state: SceneState, own: number, by: number, aftermath: Aftermath): void {
    const { ending, damage, wakesAfter, sentrysStates, hitPoints = 0, wentFirst } = aftermath;
    const isStunned = ending.outcome === "stunned";
    const isDown = ending.outcome === "killed" || (isStunned && isOutCold(wakesAfter));
    state[own + OwnSlot.down] = Number(isDown);
    if (wentFirst !== undefined) state[own + OwnSlot.rival] = wentFirst ? by + 1 : -by - 1;
    if (isDown && !state[own + OwnSlot.wakesEarly]) return;
    state[own + OwnSlot.left] = 0 - damage;
    state[own + OwnSlot.full] = hitPoints;
    state[own + OwnSlot.acted] = Number(ending.outcome !== "spotted");
    if (sentrysStates) state.set(sentrysStates, own + OwnSlot.states);
    if (isStunned && !isDown)
      state[own + OwnSlot.helpless] = Math.ceil(
        onTheClock((60 * wakesAfter) / (this.setting.secondsARound as number)),
      );
  }

  private endMoment(tell: Dice["tell"], state: SceneState): void {
    const next = state[PlanSlot.nextSentry] as number;
    const sentries = this.steps.length;
    if (endingIn(state).alarm) {
      state[PlanSlot.nextSentry] = sentries;
      return;
    }
    const { moves } = this.setting;
    for (let sentry = next - 1; sentry >= 0 && moves[sentry]?.moment === moves[next - 1]?.moment; sentry--)
      state[this.slotOf(sentry) + OwnSlot.rival] = 0;
    const firstWakes = state[PlanSlot.firstWakes] as number;
    if (firstWakes !== ALREADY && firstWakes < (next < sentries ? this.minuteOf(next) : this.quietUntil)) {
      tell?.(`A sentry comes round at minute ${firstWakes}; quiet was needed until ${this.quietUntil}`);
      state[PlanSlot.firstWakes] = ALREADY;
    }
    if (next < sentries) return;
    if (firstWakes === NEVER) {
      tell?.(`Quiet was needed until minute ${this.quietUntil}, and it held`);
      return;
    }
    state[PlanSlot.ending] = endingOf(endingIn(state).outcome, "cameRound").index;
    for (let sentry = 0; sentry < sentries; sentry++) {
      const own = this.slotOf(sentry);
      if (!state[own + OwnSlot.wakesEarly]) continue;
      state[own + OwnSlot.raisedAlarm] = 1;
      state[own + OwnSlot.down] = 0;
    }
  }
}
