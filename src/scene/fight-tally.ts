/** All that is kept of a case's fights: for each of the fight's rows in the table of figures, its weights. */
import { cached, recordOf } from "../collections.js";
import { addTo, type Histogram } from "../dice/histogram.js";
import { type FigureOf, figureNamed, figuresWhere } from "./figures.js";

/** How one fight ended. Its rounds are counted apart. */
export interface FightEnd {
  readonly outcome: "won" | "lost" | "unfinished";
  /** By the whole party. */
  readonly hitPointsLost: number;
  /** Somebody of the camp has had a turn that counts. */
  readonly answered: boolean;
  /** One for each of the party. */
  readonly down: readonly boolean[];
}

const SHARES = figuresWhere("fight", "share");
const MEANS = figuresWhere("fight", "mean");

export type FightRate = (typeof SHARES)[number]["name"];
export const FIGHT_RATES: readonly FightRate[] = SHARES.map(({ name }) => name);

export type FightMean = (typeof MEANS)[number]["name"];
export const FIGHT_MEANS: readonly FightMean[] = MEANS.map(({ name }) => name);

/** What a goal or a claim calls the fight with no attempt before it. */
export const OPEN_FIGHT = "open fight";

/** Both weights are kept, since a share near 1 would lose the digits of its rest. */
export interface Split {
  yes: number;
  no: number;
}

export interface FightTally extends Readonly<Record<FightMean, Histogram>> {
  /** In the order of `FIGHT_RATES`. */
  readonly shares: Split[];
  /** One for each of the party. */
  readonly down: Split[];
}

export function isFightRate(name: unknown): name is FightRate {
  return FIGHT_RATES.includes(name as FightRate);
}

export function isFightMean(name: unknown): name is FightMean {
  return FIGHT_MEANS.includes(name as FightMean);
}

export function endsAs(rate: FightRate, end: FightEnd): boolean {
  return (figureNamed(rate) as FigureOf<"fight", "share">).read(end);
}

function emptyFightTally(): FightTally {
  return { shares: [], down: [], ...recordOf(FIGHT_MEANS, (): Histogram => new Map()) };
}

function addFightEnd(tally: FightTally, end: FightEnd, weight: number): void {
  let place = 0;
  for (const { read } of SHARES) count(splitAt(tally.shares, place++), read(end), weight);
  place = 0;
  for (const isDown of end.down) count(splitAt(tally.down, place++), isDown, weight);
  for (const { name, read } of MEANS) if (read) addTo(tally[name], read(end), weight);
}

/** Numbers ends in the order met, and equal ones alike, so that the figures are read only once for each. */
export class FightEnds {
  readonly values: FightEnd[] = [];
  /** By all else about an end, as bits, and then by the hit points lost. */
  private readonly numbers = new Map<number, Map<number, number>>();

  indexOf(end: FightEnd): number {
    let bits = (end.outcome === "won" ? 4 : end.outcome === "lost" ? 2 : 0) + (end.answered ? 1 : 0);
    for (const isDown of end.down) bits = 2 * bits + (isDown ? 1 : 0);
    const known = this.numbers.get(bits)?.get(end.hitPointsLost);
    if (known !== undefined) return known;
    cached(this.numbers, bits, () => new Map()).set(end.hitPointsLost, this.values.length);
    return this.values.push(end) - 1;
  }

  /** From the weight of each end, by its number, and that of each count of rounds. */
  tallyOf(weights: Iterable<[end: number, weight: number]>, rounds: Histogram): FightTally {
    const tally = { ...emptyFightTally(), rounds };
    for (const [end, weight] of weights) if (weight) addFightEnd(tally, this.values[end] as FightEnd, weight);
    return tally;
  }
}

function count(split: Split, holds: boolean, weight: number): void {
  if (holds) split.yes += weight;
  else split.no += weight;
}

function splitAt(splits: Split[], place: number): Split {
  splits[place] ??= { yes: 0, no: 0 };
  return splits[place];
}

/** A new tally. Neither of the two is changed, for an open fight's is shared between cases. */
export function sumOfFights(one: FightTally | undefined, other: FightTally): FightTally {
  const total = emptyFightTally();
  for (const tally of one ? [one, other] : [other]) {
    addSplits(total.shares, tally.shares);
    addSplits(total.down, tally.down);
    for (const name of FIGHT_MEANS)
      for (const [value, weight] of tally[name]) addTo(total[name], value, weight);
  }
  return total;
}

function addSplits(totals: Split[], splits: readonly Split[]): void {
  for (const [place, { yes, no }] of splits.entries()) {
    const total = splitAt(totals, place);
    total.yes += yes;
    total.no += no;
  }
}
