/** The ways in which a fight can begin: a distribution of states goes through the plan, and then everybody enters. */
import type { Dice } from "../dice/dice.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import type { Fighting } from "../scene/fighting.js";
import type { Plan } from "../scene/plan.js";
import { bringsAFight } from "../scene/scene.js";
import { firstState, PlanSlot } from "../scene/state.js";
import { StateTable } from "./state-table.js";

/** The numbers in all the states that are kept at one time. */
const MOST_NUMBERS = 8_000_000;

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
    if (number * everySlot.length > MOST_NUMBERS) throw new TooLarge("it has too many ways to begin");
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
