/** A loop as a Markov chain: its states, and the transitions from each, solved when the state is first reached. */
import { Distinct } from "../distinct.js";
import { Done, type Loop } from "../loop.js";
import { countAsShared, shared } from "../shared.js";
import type { Step } from "../step.js";
import { Distribution } from "./distribution.js";
import type { Replay } from "./replay.js";
import { Shortcuts } from "./shortcuts.js";
import { type Faces, WORK } from "./solution.js";

/** A case caches no more transitions for other cases than this. For a large loop, that costs more than it saves. */
const MOST_TRANSITIONS_SHARED = 20_000;
/** The memory that each takes, as a share of a step's. */
const SIZE = { ofATransition: 1 / 100, ofAListOfFaces: 1 / 40, ofAState: 1 / 30 };

/** The transitions from one state. A target of 0 or more is a state's index, and `~target` is a result's. */
export interface Row {
  readonly targets: readonly number[];
  readonly chances: readonly number[];
  /** The chance of leading back to the same state. */
  readonly stays: number;
  readonly leftOut: number;
  readonly meanDice: number;
}

/** What a chain needs of the solver. */
export interface Walker {
  readonly replay: Replay;
  readonly cutoff: number;
  /** Follows every branch of one round. */
  walk<T>(roller: (dice: Replay) => T, visit: (result: T, chance: number) => void): void;
  spend(work: number): void;
}

/** A row that other cases may reuse. They are charged for it in full, as they are for a step. */
interface CachedRow {
  readonly row: Row;
  /** For each transition, faces with which the round makes it. */
  readonly witnesses: readonly Faces[];
  readonly steps: readonly Step<unknown>[];
  readonly work: number;
}

/** Numbers the states and results. The loops of one family share it, and each reaches only some of them. */
class StateSpace<State, Result> {
  readonly states = new Distinct<State>();
  readonly results = new Distinct<Result>();
  /** The targets of the row that is being solved. */
  readonly row = new Distribution();
  /** By the state's index, and then by the version of its round. */
  readonly cachedRows: Map<object, CachedRow>[] = [];
  readonly shortcuts = new Shortcuts<State>();

  get size(): number {
    return this.states.values.length + this.results.values.length;
  }
}

const newSpace = <State, Result>(): StateSpace<State, Result> => new StateSpace();

/** The rows of the transition matrix that one case has reached. */
export class Transitions<State, Result> {
  readonly space: StateSpace<State, Result>;
  readonly rows: (Row | undefined)[] = [];
  /** For each state and each result that has been reached, faces that lead to it. */
  readonly facesToState: Faces[] = [];
  readonly facesToResult: Faces[] = [];
  /** The indices of those results, in the order in which they were reached. */
  readonly resultsReached: number[] = [];
  private leftToShare = MOST_TRANSITIONS_SHARED;

  constructor(
    private readonly loop: Loop<State, Result>,
    private readonly walker: Walker,
  ) {
    this.space = loop.sharing ? shared(loop.sharing.family, newSpace<State, Result>) : newSpace();
  }

  stateAt(index: number): State {
    return this.space.states.values[index] as State;
  }

  /** Gives the state's index. */
  addStart(state: State): number {
    const index = this.indexOfState(state);
    this.reachAndPay(index, []);
    return index;
  }

  addRow(index: number): Row {
    const version = this.loop.sharing?.versionAt(this.stateAt(index));
    const known = version && this.space.cachedRows[index]?.get(version);
    const row = known ? this.reuse(known, index) : this.solve(index, version);
    this.rows[index] = row;
    return row;
  }

  /** Leaves this case and its budget just as solving that row would have. */
  private reuse({ row, witnesses, steps, work }: CachedRow, index: number): Row {
    const { replay, spend } = this.walker;
    const before = this.facesToState[index] as Faces;
    replay.restart(before);
    for (const step of steps) replay.include(step);
    let newlyReached = 0;
    for (let at = 0; at < witnesses.length; at++) {
      const target = row.targets[at] as number;
      if (!this.isNew(target)) continue;
      this.reach(target, [before, witnesses[at] as Faces]);
      newlyReached++;
    }
    spend(work + newlyReached * WORK.newResult);
    return row;
  }

  private solve(index: number, version: object | undefined): Row {
    const { replay, spend } = this.walker;
    const steps = version && this.leftToShare > 0 ? new Set<Step<unknown>>() : undefined;
    const witnesses: Faces[] = [];
    let [newlyReached, mostRolls] = [0, 0];
    spend(0);
    const [workBefore, sizeBefore] = [replay.work, this.space.size];
    replay.restart(this.facesToState[index] as Faces, steps);
    const row = this.walkRound(index, (target) => {
      if (steps && this.leftToShare-- > 0) witnesses.push(replay.ownFaces());
      mostRolls = Math.max(mostRolls, replay.rolls);
      if (!this.isNew(target)) return;
      this.reachAndPay(target, replay.faces());
      newlyReached++;
    });
    if (!this.loop.sharing) return row;

    const sizeOfEach = SIZE.ofATransition + (mostRolls > 1 ? SIZE.ofAListOfFaces : 0);
    countAsShared(witnesses.length * sizeOfEach + (this.space.size - sizeBefore) * SIZE.ofAState);
    if (version && steps && witnesses.length === row.targets.length) {
      // Which targets are new differs from case to case, so each case pays for its own.
      const work = replay.work - workBefore - newlyReached * WORK.newResult;
      this.space.cachedRows[index] ??= new Map();
      this.space.cachedRows[index].set(version, { row, witnesses, steps: [...steps], work });
    }
    return row;
  }

  /** Merges the round's branches into transitions. `onNew` is called while the replay is on the first branch of each. */
  private walkRound(index: number, onNew: (target: number) => void): Row {
    const { replay, walk, spend } = this.walker;
    const { row } = this.space;
    let stays = 0;
    row.moveTo();
    walk(this.roundFrom(this.stateAt(index)), (target, chance) => {
      if (target === index) stays += chance;
      if (row.add(target, chance)) onNew(target);
    });
    spend(WORK.newRow + WORK.newTransition * row.states.length);
    const { leftOut, meanDice } = replay;
    const chances = row.states.map((target) => row.chanceOf(target));
    return { targets: row.states.slice(), chances, stays, leftOut, meanDice };
  }

  /** The round, as a roller of targets. */
  private roundFrom(state: State): (dice: Replay) => number {
    const { sharing } = this.loop;
    const split = sharing?.splitAt?.(this.walker.replay, state);
    return sharing && split
      ? this.space.shortcuts.rollerOf(split, sharing.versionAt, (later) => this.targetAfter(later))
      : () => this.targetAfter(state);
  }

  private targetAfter(state: State): number {
    const next = this.loop.round(this.walker.replay, state);
    return next instanceof Done ? ~this.space.results.indexOf(next.result) : this.indexOfState(next);
  }

  private indexOfState(state: State): number {
    if (state === undefined) throw new Error("a round of its repeatUntil gave neither a state nor done(…)");
    return this.space.states.indexOf(state);
  }

  private isNew(target: number): boolean {
    return (target < 0 ? this.facesToResult[~target] : this.facesToState[target]) === undefined;
  }

  private reachAndPay(target: number, faces: Faces): void {
    this.reach(target, faces);
    this.walker.spend(WORK.newResult);
  }

  private reach(target: number, faces: Faces): void {
    if (target >= 0) this.facesToState[target] = faces;
    else {
      this.facesToResult[~target] = faces;
      this.resultsReached.push(~target);
    }
  }
}
