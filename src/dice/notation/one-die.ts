/** What modifiers do to dice one at a time. A die is finished, rerolls and all, before the next is picked up. */
import { done, repeatUntil } from "../loop.js";
import type { Faces, Solution } from "../solve/solution.js";
import { defineStep, type Step } from "../step.js";
import { type EachDie, type FaceRange, isWithin } from "./term.js";

const plainDie = defineStep((dice, sides: number, label: string): number => dice.die(sides, label));

const rerolledDie = defineStep((dice, sides: number, faces: FaceRange, label: string): number => {
  const face = dice.die(sides, label);
  if (!isWithin(face, faces)) return face;
  dice.tell?.(`The ${face} is rerolled, and the new face stands`);
  return dice.die(sides, label);
});

const raisedDie = defineStep((dice, sides: number, minimum: number, label: string): number => {
  const face = dice.die(sides, label);
  if (face < minimum) dice.tell?.(`The ${face} counts as ${minimum}`);
  return Math.max(face, minimum);
});

const fateDie = defineStep((dice, label: string): number => {
  const face = dice.die(3, label);
  dice.tell?.(`On a Fate die, that is ${["−1", "0", "+1"][face - 1]}`);
  return face - 2;
});

/** One loop for all the dice, so that the solver can leave out totals that need too many explosions between them. */
export const explodingDice = defineStep((dice, count: number, sides: number, label: string): number =>
  dice.roll(
    repeatUntil({ left: count, total: 0 }, (dice, { left, total }) => {
      const face = dice.die(sides, label);
      if (face < sides) return left === 1 ? done(total + face) : { left: left - 1, total: total + face };
      dice.tell?.(`The ${face} explodes: the die is rolled again and added`);
      return { left, total: total + face };
    }),
  ),
);

/** What one die comes to. */
export function oneDie(sides: number, each: EachDie | undefined, label: string): Step<number> {
  if (!each) return plainDie(sides, label);
  if (each.kind === "fate") return fateDie(label);
  if (each.kind === "explode") return explodingDice(1, sides, label);
  return each.kind === "reroll" ? rerolledDie(sides, each, label) : raisedDie(sides, each.face, label);
}

/** A value that a die can come to, with faces that give it. */
export type DieValue = Readonly<{ value: number; chance: number; faces: Faces }>;

/** Of a solved die, from the highest down. */
export function valuesOf({ results, chances, witnesses }: Solution<number>): DieValue[] {
  return results
    .map((value, at) => ({ value, chance: chances[at] as number, faces: witnesses[at] as Faces }))
    .sort((a, b) => b.value - a.value);
}

/** 1 if the die is a success, or else 0. */
export const success = defineStep((dice, die: Step<number>, faces: FaceRange): number => {
  const value = dice.roll(die);
  if (!isWithin(value, faces)) return 0;
  dice.tell?.(`${value} is a success`);
  return 1;
});
