/**
 * Dice that keep their faces. Order does not matter, so a pool is solved as a multinomial distribution:
 * 10d10 has 92,378 pools, though ten billion ways to roll.
 */
import type { Dice } from "../dice.js";
import { type Calculation, type Culprit, type Faces, WORK } from "../solve/solution.js";
import { CalculatedStep, keptStep, Step } from "../step.js";
import { type Notation, partsOf } from "./expression.js";
import { parseDice } from "./notation.js";
import { type DieValue, oneDie, valuesOf } from "./one-die.js";
import { checkTerm, type DiceTerm, spellTerm } from "./term.js";

/** Faces, from the highest down. */
export type Pool = readonly number[];

export const MOST_DICE_A_POOL = 1000;

export function sorted(faces: readonly number[]): Pool {
  return faces.toSorted((a, b) => b - a);
}

/** The step that rolls a term with no `kh` or `cs`, and gives its faces. */
export function poolOfTerm(term: DiceTerm, label: string): Step<Pool> {
  checkTerm(term);
  const { each } = term.modifiers;
  const addsDice = each?.kind === "explode" && !each.compounds;
  const written = `${spellTerm(term)}${each?.kind === "explode" && each.compounds ? "!" : ""}`;
  return keptStep(`pool of ${written}\n${label}`, () =>
    addsDice ? withExtraDice(term, label, written) : withoutExtraDice(term, label, written),
  );
}

/** The same for the dice that a field holds. A plain number is a die that shows it. */
export function poolOf(notation: Notation, label: string): Step<Pool> {
  return keptStep(`pool of all ${notation}\n${label}`, () => {
    const { terms, flat } = partsOf(parseDice(notation));
    if (
      (terms.length > 0 && flat !== 0) ||
      terms.some(({ sign, modifiers }) => sign < 0 || modifiers.pooling)
    )
      throw new Error(
        `it made a pool of ${notation}, which is more than dice. Give only dice, such as 2d6+1d8`,
      );
    // A field's dice are stored in one spelling, which has ! for both.
    if (terms.some(({ modifiers }) => modifiers.each?.kind === "explode"))
      throw new Error(
        `it made a pool of a field's ${notation}. Write such dice in the pool itself, with ! or !!`,
      );
    const parts = terms.map((term) => poolOfTerm(term, label));
    const body = (dice: Dice): Pool => sorted(parts.flatMap((part) => dice.roll(part)));
    return new Step(terms.length > 0 ? body : () => [flat], undefined, true);
  });
}

function withoutExtraDice({ count, sides, modifiers }: DiceTerm, label: string, written: string): Step<Pool> {
  const die = oneDie(sides, modifiers.each, label);
  const calculate: Calculation<Pool> = ({ solve, spend }) => {
    const one = solve(die);
    const values = valuesOf(one);
    spend(...costOf(countOfPools(count, values.length), count, written));
    const { results, chances } = poolsOf(count, values);
    const facesOf = new Map(values.map(({ value, faces }) => [value, faces]));
    const witnesses = modifiers.each
      ? results.map((pool) => pool.map((value) => facesOf.get(value) as Faces))
      : results;
    return { results, chances, witnesses, leftOut: count * one.leftOut, meanDice: count * one.meanDice };
  };
  return new CalculatedStep((dice) => sorted(Array.from({ length: count }, () => dice.roll(die))), calculate);
}

/** Each die ends on a lower face, all of them equally likely. The number of top faces is negative binomial. */
function withExtraDice({ count, sides }: DiceTerm, label: string, written: string): Step<Pool> {
  const body = (dice: Dice): Pool => {
    const faces: number[] = [];
    for (let left = count; left > 0; ) {
      faces.push(dice.die(sides, label));
      if (faces.at(-1) === sides) dice.tell?.(`The ${sides} explodes: one more die is rolled`);
      else left--;
    }
    return sorted(faces);
  };
  const calculate: Calculation<Pool> = ({ cutoff, spend }) => {
    const { chances: ofTops, leftOut } = chancesOfTops(count, sides, cutoff);
    spend(...costOf(ofTops.length * countOfPools(count, sides - 1), count + ofTops.length / 2, written));
    const lower = Array.from({ length: sides - 1 }, (_, at) => sides - 1 - at);
    const values = lower.map((value) => ({ value, chance: 1 / (sides - 1), faces: value }));
    const ends = poolsOf(count, values);
    const results = ofTops.flatMap((_, tops) =>
      ends.results.map((pool) => Object.freeze(Array(tops).fill(sides).concat(pool))),
    );
    const chances = ofTops.flatMap((ofThese) => ends.chances.map((chance) => ofThese * chance));
    return { results, chances, witnesses: results, leftOut, meanDice: (count * sides) / (sides - 1) };
  };
  return new CalculatedStep(body, calculate);
}

/** The chances of 0, 1, 2, … top faces, until a geometric series bounds the rest below the cut-off. */
function chancesOfTops(count: number, sides: number, cutoff: number): { chances: number[]; leftOut: number } {
  const chances = [(1 - 1 / sides) ** count];
  for (let tops = 1; ; tops++) {
    const ratio = (count + tops - 1) / (tops * sides);
    const next = (chances.at(-1) as number) * ratio;
    if (ratio < 1 && next / (1 - ratio) < cutoff) return { chances, leftOut: next / (1 - ratio) };
    chances.push(next);
  }
}

/** Multisets of `count` from `values`. */
function countOfPools(count: number, values: number): number {
  let pools = 1;
  for (let dice = 1; dice <= count; dice++) pools *= (values - 1 + dice) / dice;
  return Math.round(pools);
}

/** It is spent in advance, so that a pool that is too large is given up at once. */
function costOf(pools: number, dice: number, written: string): [work: number, Culprit] {
  const words = `The pool [${written}] can fall in too many ways. Dice that are read only once need no pool: use cs, kh or kl`;
  return [pools * (WORK.newResult + WORK.keptRoll * dice), { states: pools, words }];
}

/** Every pool with its chance. Each is built from its highest die down, which meets it just once. */
function poolsOf(count: number, highestFirst: readonly DieValue[]): { results: Pool[]; chances: number[] } {
  const [results, chances, faces] = [[] as Pool[], [] as number[], [] as number[]];
  // `alike` dice show the value at `from` so far.
  const addDie = (from: number, alike: number, chance: number): void => {
    if (faces.length === count) {
      results.push(Object.freeze(faces.slice()));
      chances.push(chance);
      return;
    }
    for (let at = from; at < highestFirst.length; at++) {
      const [next, run] = [highestFirst[at] as DieValue, at === from ? alike + 1 : 1];
      faces.push(next.value);
      addDie(at, run, (chance * next.chance * faces.length) / run);
      faces.pop();
    }
  };
  addDie(0, 0, 1);
  return { results, chances };
}
