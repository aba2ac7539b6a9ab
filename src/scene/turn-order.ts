/** Initiative: the order in which fighters, or sides, take their turns. */
import type { Dice } from "../dice/dice.js";
import { cachedByValue } from "../dice/distinct.js";
import { done, repeatUntil } from "../dice/loop.js";
import { Step } from "../dice/step.js";
import { capitalised } from "../words.js";
import type { Fight, Fighter } from "./fight.js";
import { goesFirst, type Initiative, leadOf } from "./turn.js";

/** Two who rolled initiative in an attempt, and keep those rolls in the fight. */
export interface Rivals {
  readonly first: number;
  readonly second: number;
  /** Only `explain` has them. Otherwise they are drawn anew, among those that give this order. */
  readonly rolls?: readonly [Initiative, Initiative];
}

/** What each fighter's initiative has read, by its number. Most read nothing. */
type Answers = readonly (readonly number[])[];

export interface TurnOrder {
  /** Everybody's number, the first to act first. */
  ofFighters(answers: Answers, rivals: readonly Rivals[]): Step<readonly number[]>;
  /** Above 0 if the side of the first of these two is ahead, and 0 for a tie. */
  ofSides(answers: Answers, one: number, other: number): Step<number>;
  readonly partyFirst: readonly number[];
  readonly campFirst: readonly number[];
}

export function turnOrderOf({ fighters, partySize }: Fight): TurnOrder {
  const ofFighters = cachedByValue(([answers, rivals]: [Answers, readonly Rivals[]]) => {
    const rolls = fighters.map(({ initiative }, number) => initiative(answers[number] ?? []));
    const kept = rivals.map((pair) => keptRollsOf(pair, rolls));
    const order = (dice: Dice): number[] => {
      const initiatives = new Array<Initiative>(rolls.length);
      for (let place = 0; place < rivals.length; place++) {
        const { first, second, rolls: told } = rivals[place] as Rivals;
        [initiatives[first], initiatives[second]] =
          told ?? dice.roll(kept[place] as Step<[Initiative, Initiative]>);
      }
      for (let number = 0; number < rolls.length; number++)
        initiatives[number] ??= rollFor(dice, fighters[number] as Fighter, rolls[number] as Step<Initiative>);
      const sorted = withRivalsInOrder(sortedByLot(dice, initiatives, rivals), rivals);
      dice.tell?.(`The order: ${sorted.map((number) => fighters[number]?.name).join(", then ")}`);
      return sorted;
    };
    // More than two have too many orders for a table.
    return new Step(order, "Initiative", fighters.length === 2);
  });
  const ofSides = cachedByValue(([answers, ...two]: [Answers, number, number]) => {
    const lead = (dice: Dice): number => {
      const [party, camp] = two.map((number) => {
        const fighter = fighters[number] as Fighter;
        return rollFor(dice, fighter, fighter.initiative(answers[number] ?? []));
      }) as [Initiative, Initiative];
      const sign = Math.sign(leadOf(party, camp));
      const first = fighters[two[sign < 0 ? 1 : 0]]?.name ?? "";
      dice.tell?.(
        sign === 0
          ? "A tie: both sides strike at once"
          : `${capitalised(first)}${fighters.length > 2 ? "'s side" : ""} goes first`,
      );
      return sign;
    };
    return new Step(lead, "Initiative", true);
  });
  const usual = ofFighters([[], []]);
  const usualSides: Step<number>[] = [];
  const listed = [...fighters.keys()];
  return {
    partyFirst: listed,
    campFirst: [...listed.slice(partySize), ...listed.slice(0, partySize)],
    ofFighters: (answers, rivals) =>
      answers.length + rivals.length > 0 ? ofFighters([answers, rivals]) : usual,
    ofSides(answers, one, other) {
      if (answers.length > 0) return ofSides([answers, one, other]);
      usualSides[one * fighters.length + other] ??= ofSides([[], one, other]);
      return usualSides[one * fighters.length + other] as Step<number>;
    },
  };
}

function rollFor(dice: Dice, { name }: Fighter, roll: Step<Initiative>): Initiative {
  return dice.roll(dice.tell ? new Step(roll.body, capitalised(name), false) : roll);
}

/** Rejection sampling, which the solver sums as a geometric series. */
function keptRollsOf(
  { first, second }: Rivals,
  rolls: readonly Step<Initiative>[],
): Step<[Initiative, Initiative]> {
  return repeatUntil(0, (dice) => {
    const pair = [first, second].map((number) => dice.roll(rolls[number] as Step<Initiative>)) as [
      Initiative,
      Initiative,
    ];
    return goesFirst(dice, ...pair) ? done(pair) : 0;
  });
}

/** An insertion sort, in which each takes a random place among those that it ties with. */
function sortedByLot(dice: Dice, initiatives: readonly Initiative[], rivals: readonly Rivals[]): number[] {
  const order = new Array<number>(initiatives.length);
  // Those of the sorted, beside their numbers, since most comparisons need nothing else.
  const values = new Array<number>(initiatives.length);
  for (let number = 0; number < initiatives.length; number++) {
    const own = initiatives[number] as Initiative;
    let place = number;
    for (; place > 0 && (values[place - 1] as number) < own.value; place--) {
      values[place] = values[place - 1] as number;
      order[place] = order[place - 1] as number;
    }
    values[place] = own.value;
    let tied = 0;
    for (let other = place - 1; other >= 0 && values[other] === own.value; other--) {
      const lead = leadOf(own, initiatives[order[other] as number] as Initiative);
      if (lead < 0) break;
      if (lead === 0) tied++;
      else order[place--] = order[other] as number;
    }
    const isSettled = tied === 0 || (initiatives.length === 2 && rivals.length > 0);
    const ahead = isSettled
      ? 0
      : dice.die(tied + 1, "A lot for the tie, with 1 for the one listed first") - 1;
    for (const last = place - ahead; place > last; place--) order[place] = order[place - 1] as number;
    order[place] = number;
  }
  return order;
}

/** Rivals who tied have drawn their lot already. */
function withRivalsInOrder(order: number[], rivals: readonly Rivals[]): number[] {
  for (const { first, second } of rivals) {
    const [one, other] = [order.indexOf(first), order.indexOf(second)];
    if (one > other) [order[one], order[other]] = [second, first];
  }
  return order;
}
