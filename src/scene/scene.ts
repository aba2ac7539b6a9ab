/** One scene plays everything: a party follows a plan against a camp, and an alarm may bring a fight. */
import type { Dice } from "../dice/dice.js";
import { Step } from "../dice/step.js";
import { capitalised } from "../words.js";
import { type Attempt, type AttemptRoller, attemptOf } from "./attempt.js";
import type { Fight } from "./fight.js";
import type { FightEnd } from "./fight-tally.js";
import { Fighting } from "./fighting.js";
import type { PassDice } from "./pass-tables.js";
import { endingIn, type Plan } from "./plan.js";
import { firstState, OwnSlot, PlanSlot, type SceneState } from "./state.js";

export interface Scene {
  /**
   * The plan with no thought of a fight, which is why a fight never changes its figures. With no camp it is one
   * attempt, and has that attempt's measures.
   */
  readonly plan: Plan | AttemptRoller;
  readonly withFight?: { readonly plan: Plan; readonly fight: Fight };
  /** Why there is no fight, though the scenario asks for one. */
  readonly noFight?: string;
}

/** One fight from start to end, and the rounds that it began. */
export interface Fought extends FightEnd {
  readonly rounds: number;
}

/** A camp's plan as one attempt: it ends as the plan does, with the damage of all. */
export function playPlan(
  dice: Dice,
  plan: Plan,
  state: SceneState,
  onAttempt?: (told: Attempt, sentry: number) => void,
): Attempt {
  let damage = 0;
  while (!plan.isOver(state)) {
    const sentry = state[PlanSlot.nextSentry] as number;
    const aftermath = plan.playNext(dice, state);
    damage += aftermath?.damage ?? 0;
    if (aftermath?.told) onAttempt?.(aftermath.told, sentry);
  }
  return attemptOf(endingIn(state), damage, undefined, { sentriesDown: state[PlanSlot.takenDown] as number });
}

/** Of a state in which the plan is over. */
export function bringsAFight(fight: Fight, state: SceneState): boolean {
  return fight.anyway || endingIn(state).alarm !== undefined;
}

/** With no alarm, the party has got what it came for. */
export function winWithNoFight({ partySize }: Fight): FightEnd {
  return { outcome: "won", hitPointsLost: 0, answered: false, down: Array(partySize).fill(false) };
}

export function enterAll(dice: Dice, fighting: Fighting, state: SceneState): void {
  for (const one of fighting.everybody) one.enter(dice, state);
  fighting.begin(dice);
}

/** Plays the fight from the state that the plan has left, and gives the rounds that it began. */
export function playFight(dice: PassDice, fighting: Fighting, state: SceneState): number {
  enterAll(dice, fighting, state);
  let rounds = 0;
  while (!fighting.isOver && rounds < fighting.fight.rounds) {
    rounds++;
    if (dice.tell) tellRound(dice, fighting, rounds);
    else fighting.playRound(dice);
  }
  return rounds;
}

function tellRound(dice: Dice, fighting: Fighting, round: number): void {
  const tellTurn = (): void => {
    do fighting.playPass(dice);
    while (!fighting.isBetweenTurns);
  };
  under(dice, `Round ${round}`, () => {
    for (fighting.beginRound(dice); !fighting.isBetweenRounds; )
      under(dice, `${capitalised(fighting.acting.fighter.name)}'s turn`, tellTurn);
  });
}

function under<T>(dice: Dice, heading: string, job: () => T): T {
  return dice.roll(new Step(job, heading, false));
}

/** The plan alone, once. */
export function planOnce({ plan }: Scene): AttemptRoller {
  return typeof plan === "function" ? plan : (dice) => playPlan(dice, plan, firstState(plan.setting));
}

/** One scene from start to end. */
export interface Told extends Attempt {
  /** The places of the sentries at which the alarm was raised. */
  readonly alarmsAt?: readonly number[];
  readonly fight?: Fought;
}

function tellPlan(...[dice, plan, state, onAttempt]: Parameters<typeof playPlan>): Told {
  const raid = playPlan(dice, plan, state, onAttempt);
  const sentries = [...plan.setting.moves.keys()];
  return { ...raid, alarmsAt: sentries.filter((place) => state[plan.slotOf(place) + OwnSlot.raisedAlarm]) };
}

/** All of it once, as `explain` tells it. The dice must be those that tell. */
export function sceneOnce(dice: Dice, scene: Scene): Told {
  if (!scene.withFight) {
    const { plan } = scene;
    return typeof plan === "function" ? plan(dice) : tellPlan(dice, plan, firstState(plan.setting));
  }
  const { plan, fight } = scene.withFight;
  const [fighting, state] = [new Fighting(fight), firstState(fight)];
  let only: Attempt | undefined;
  const raid = tellPlan(dice, plan, state, (told, sentry) => {
    if (typeof scene.plan === "function") only = told;
    if (told.leaves?.initiatives)
      fighting.toldInitiatives.set(fight.partySize + sentry, told.leaves.initiatives);
  });
  const isNobodyLeft = fight.fighters
    .slice(fight.partySize)
    .every((_, place) => state[plan.slotOf(place) + OwnSlot.down]);
  if (!bringsAFight(fight, state) || isNobodyLeft)
    return { ...(only ?? raid), fight: { ...winWithNoFight(fight), rounds: 0 } };
  const rounds = under(dice, "The fight", () => playFight(dice, fighting, state));
  return { ...(only ?? raid), fight: { ...fighting.end(), rounds } };
}
