/** All that is kept of a case's fights: for each of the fight's rows in the table of figures, its weights. */
import { recordOf } from "../collections.js";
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

export function emptyFightTally(): FightTally {
  return { shares: [], down: [], ...recordOf(FIGHT_MEANS, (): Histogram => new Map()) };
}

/** The caller adds the rounds, to `tally.rounds`. */
export function addFightEnd(tally: FightTally, end: FightEnd, weight: number): void {
  let place = 0;
  for (const { read } of SHARES) count(splitAt(tally.shares, place++), read(end), weight);
  place = 0;
  for (const isDown of end.down) count(splitAt(tally.down, place++), isDown, weight);
  for (const { name, read } of MEANS) if (read) addTo(tally[name], read(end), weight);
}

/** Counts sampled ends, so that the figures are read only once for all that are equal. */
export class EndCounter {
  /** By all else about an end, as bits: one such end, and the hit points lost in them all. */
  private readonly groups = new Map<number, { readonly end: FightEnd; readonly losses: Histogram }>();

  add(end: FightEnd): void {
    let bits = (end.outcome === "won" ? 4 : end.outcome === "lost" ? 2 : 0) + (end.answered ? 1 : 0);
    for (const isDown of end.down) bits = 2 * bits + (isDown ? 1 : 0);
    const group = this.groups.get(bits);
    if (group) addTo(group.losses, end.hitPointsLost, 1);
    else this.groups.set(bits, { end, losses: new Map([[end.hitPointsLost, 1]]) });
  }

  addTo(tally: FightTally): void {
    for (const { end, losses } of this.groups.values())
      for (const [hitPointsLost, times] of losses) addFightEnd(tally, { ...end, hitPointsLost }, times);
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
