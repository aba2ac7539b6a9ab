/**
 * All that changes in a scene, as one row of numbers, which is cheap to copy, hash and compare. The plan is played
 * on it, and a fight is saved in it. The scene's own slots come first, and then each character's: the party's, the
 * sentries' and the others'.
 */
import type { CharacterState } from "./turn.js";

export type SceneState = Float64Array;

export enum PlanSlot {
  nextSentry = 0,
  /** The index of the plan's ending so far. */
  ending = 1,
  takenDown = 2,
  /** The minute at which the first sentry comes round too early. */
  firstWakes = 3,
}

export enum FightSlot {
  round = 4,
  /** Rounds until the others join. */
  arrivesIn = 5,
  /** The number of the one whose turn it is, or −1 between rounds. */
  turn = 6,
  /** How many passes of this turn have begun. */
  pass = 7,
  answered = 8,
  sidesTied = 9,
}

/** From the character's first slot. */
export enum OwnSlot {
  /** Until the fight begins, it is minus the damage that an attempt dealt. */
  left = 0,
  /** 0 until it is rolled. */
  full = 1,
  down = 2,
  /** For how many more rounds. */
  helpless = 3,
  acted = 4,
  /** See `orderSlotAt`. It is −1 for nobody. */
  order = 5,
  /** The sides have tied, and it takes its turn in this round even if it is down. */
  owedATurn = 6,
  /** 1 + the number of the one who rolled initiative against this sentry, and negative if that one lost. */
  rival = 7,
  wakesEarly = 8,
  raisedAlarm = 9,
  states = 10,
}

const FIRST_CHARACTER = 10;

export interface Layout {
  readonly characters: number;
  readonly partySize: number;
  readonly states: readonly CharacterState[];
}

export function firstSlotOf({ states }: Layout, character: number): number {
  return FIRST_CHARACTER + character * (OwnSlot.states + states.length);
}

/** The slot that says who has this place in the order of turns. */
export function orderSlotAt(layout: Layout, place: number): number {
  return firstSlotOf(layout, place) + OwnSlot.order;
}

export function firstState(layout: Layout): SceneState {
  const state = new Float64Array(firstSlotOf(layout, layout.characters));
  state[PlanSlot.firstWakes] = Number.POSITIVE_INFINITY;
  for (let character = 0; character < layout.characters; character++) {
    const starts = layout.states.map(({ start }) => start);
    state.set(starts, firstSlotOf(layout, character) + OwnSlot.states);
  }
  return state;
}
