/** Solves a loop as a Markov chain: it moves a distribution of states forward, one pass at a time. */

import type { Loop } from "../loop.js";
import { Distribution } from "./distribution.js";
import { type Faces, type Solution, TooLarge, WORK } from "./solution.js";
import { type Row, Transitions, type Walker } from "./transitions.js";

/** A state is dropped when its chance falls below this share of the solver's cut-off. */
const NEGLIGIBLE_STATE = 1e-4;
/** An open loop is given up after so many passes in a row that each end less than this share of it. */
const IDLE = { passes: 2000, share: 1e-15 };

export class Chain<State, Result> {
  private readonly transitions: Transitions<State, Result>;
  leftOut = 0;
  meanDice = 0;
  /** By the index of the result. */
  private readonly chances: number[] = [];
  private lastState = 0;

  constructor(
    private readonly loop: Loop<State, Result>,
    private readonly walker: Walker,
  ) {
    this.transitions = new Transitions(loop, walker);
  }

  /** Its results, once it has been followed. */
  endings(): Pick<Solution<Result>, "results" | "chances" | "witnesses"> {
    const { resultsReached, space, facesToResult } = this.transitions;
    const endings = { results: [] as Result[], chances: [] as number[], witnesses: [] as Faces[] };
    for (const index of resultsReached) {
      endings.results.push(space.results.values[index] as Result);
      endings.chances.push(this.chances[index] as number);
      endings.witnesses.push(facesToResult[index] as Faces);
    }
    return endings;
  }

  follow(start: State): void {
    let now = new Distribution();
    let next = new Distribution();
    this.lastState = this.transitions.addStart(start);
    now.add(this.lastState, 1);
    let idle = 0;
    while (now.states.length > 0) {
      const ended = this.advance(now, next);
      const emptied = now;
      now = next;
      next = emptied;
      if (this.loop.finite) continue;

      const left = now.total();
      if (left < this.walker.cutoff) {
        this.leftOut += left;
        break;
      }
      idle = ended < left * IDLE.share ? idle + 1 : 0;
      if (idle > IDLE.passes) throw this.stuckAt(now.likeliest());
    }
  }

  /** The same error, with this loop as its culprit unless it has a larger one. */
  blamedFor(error: TooLarge): TooLarge {
    const { loop, transitions } = this;
    if (!loop.whyTooLarge) return error;
    const states = transitions.facesToState.flatMap((_, index) => [transitions.stateAt(index)]);
    if (states.length <= (error.culprit?.states ?? 0)) return error;
    const words = loop.whyTooLarge(states, transitions.stateAt(this.lastState));
    return new TooLarge(error.reason, { states: states.length, words });
  }

  /** Moves all the chance in `now` one pass on, and gives how much of it has ended. */
  private advance(now: Distribution, next: Distribution): number {
    const { transitions, chances: resultChances } = this;
    let ended = 0;
    let moves = 0;
    const negligible = this.walker.cutoff * NEGLIGIBLE_STATE;
    for (const index of now.states) {
      let chance = now.chanceOf(index);
      if (chance < negligible && (!this.loop.finite || this.leftOut > 0)) {
        this.leftOut += chance;
        continue;
      }
      const { targets, chances, stays, leftOut, meanDice } = transitions.rows[index] ?? this.addRow(index);
      // A self-loop is summed at once, as a geometric series.
      if (stays > 0 && targets.length === 1) throw this.stuckAt(index);
      if (stays > 0) chance /= chanceOfLeaving(targets, chances, index) + leftOut;
      this.leftOut += chance * leftOut;
      this.meanDice += chance * meanDice;
      for (let at = 0; at < targets.length; at++) {
        const target = targets[at] as number;
        const moved = chance * (chances[at] as number);
        if (target < 0) {
          (resultChances[~target] as number) += moved;
          ended += moved;
        } else if (target !== index) next.add(target, moved);
      }
      moves += targets.length + 2;
    }
    now.moveTo();
    this.walker.spend(WORK.pass + moves * WORK.move);
    return ended;
  }

  private addRow(index: number): Row {
    this.lastState = index;
    const row = this.transitions.addRow(index);
    while (this.chances.length < this.transitions.space.results.values.length) this.chances.push(0);
    return row;
  }

  /** The solver's faces then lead into that state, so that a caller can play on and see whether it ever ends. */
  private stuckAt(index: number): TooLarge {
    this.walker.replay.restart(this.transitions.facesToState[index] as Faces);
    return new TooLarge("one of its loops goes on for too long");
  }
}

/** Summed, because `1 - stays` would lose the digits of a tiny chance. */
function chanceOfLeaving(targets: readonly number[], chances: readonly number[], index: number): number {
  return chances.reduce((total, chance, at) => (targets[at] === index ? total : total + chance), 0);
}
