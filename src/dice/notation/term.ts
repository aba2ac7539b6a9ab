/** One term of dice notation, such as `4d6kh3`: what it is, how it is spelt, and what it can come to. */
import { checkSides } from "../dice.js";

/** What happens to each die. */
export type EachDie =
  /** `compounds` is `!!`. It matters only in a pool, where otherwise each extra roll is a die of its own. */
  | { readonly kind: "explode"; readonly compounds?: boolean }
  /** A d3 that counts as −1, 0 or 1. */
  | { readonly kind: "fate" }
  | ({ readonly kind: "reroll" } & FaceRange)
  | { readonly kind: "minimum"; readonly face: number };

/** How the dice become one number, where they are not all added. */
export type Pooling =
  ({ readonly kind: "keep" | "drop" } & Kept) | ({ readonly kind: "successes" } & FaceRange);

export interface Modifiers {
  readonly each?: EachDie;
  readonly pooling?: Pooling;
}

export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly modifiers: Modifiers;
}

export const MOST_DICE = 100;

/** For a term whose numbers were worked out while rolling. */
export function checkTerm({ count, sides, modifiers }: DiceTerm): void {
  if (!Number.isInteger(count) || count < 0 || count > MOST_DICE)
    throw new Error(`it asked for ${count} dice, where a whole number from 0 to ${MOST_DICE} is possible`);
  checkSides(sides);
  if (sides === 1 && modifiers.each?.kind === "explode")
    throw new Error("it asked for a d1!, which would explode for ever");
}

/** The one spelling that we store and show. */
export function spellTerm({ count, sides, modifiers: { each, pooling } }: DiceTerm): string {
  const die = each?.kind === "fate" ? "F" : `${sides}${each ? spellEachDie(each, pooling) : ""}`;
  return `${count}d${die}${pooling ? spellPooling(pooling) : ""}`;
}

function spellEachDie(each: Exclude<EachDie, { kind: "fate" }>, pooling: Pooling | undefined): string {
  if (each.kind === "explode") return pooling ? "!!" : "!";
  if (each.kind === "minimum") return `min${each.face}`;
  return `ro${spellFaces(each).replace(/^=/, "")}`;
}

function spellPooling(pooling: Pooling): string {
  if (pooling.kind === "successes") return `cs${spellFaces(pooling)}`;
  return `${pooling.kind === "keep" ? "k" : "d"}${pooling.end === "highest" ? "h" : "l"}${pooling.count}`;
}

/** A stretch of faces. One that is open at an end has an infinity there. */
export interface FaceRange {
  readonly from: number;
  readonly to: number;
}

function spellFaces({ from, to }: FaceRange): string {
  if (from === to) return `=${from}`;
  return Number.isFinite(from) ? `>=${from}` : `<=${to}`;
}

export function isWithin(face: number, { from, to }: FaceRange): boolean {
  return face >= from && face <= to;
}

export interface Kept {
  readonly end: "highest" | "lowest";
  readonly count: number;
}

/** Which dice a term adds up. To drop the lowest is to keep the highest of the rest. */
export function keptBy({ count, modifiers: { pooling } }: DiceTerm): Kept {
  if (!pooling || pooling.kind === "successes") return { end: "highest", count };
  const named = Math.min(count, pooling.count);
  if (pooling.kind === "keep") return { end: pooling.end, count: named };
  return { end: pooling.end === "highest" ? "lowest" : "highest", count: count - named };
}

/** The lowest and the highest that a term can come to. With exploding dice the highest is `Infinity`. */
export function endsOf(term: DiceTerm): [lowest: number, highest: number] {
  const { count, sides } = term;
  const { each, pooling } = term.modifiers;
  const explodes = each?.kind === "explode";
  const lowest = each?.kind === "fate" ? -1 : each?.kind === "minimum" ? Math.max(1, each.face) : 1;
  const highest = explodes ? Number.POSITIVE_INFINITY : each?.kind === "fate" ? 1 : Math.max(lowest, sides);
  if (pooling?.kind !== "successes") {
    const kept = keptBy(term).count;
    return kept === 0 ? [0, 0] : [kept * lowest, kept * highest];
  }
  const [from, to] = [Math.max(lowest, pooling.from), Math.min(highest, pooling.to)];
  // An exploding die never stops on a multiple of its sides.
  const canSucceed = from < to || (from === to && !(explodes && from % sides === 0));
  const mustSucceed = from === lowest && to === highest;
  return [mustSucceed ? count : 0, canSucceed ? count : 0];
}
