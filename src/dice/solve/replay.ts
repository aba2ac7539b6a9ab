import { checkSides, type Dice, unrepeatable } from "../dice.js";
import { LoopStep } from "../loop.js";
import type { Step } from "../step.js";
import { MentalSum, type Sum } from "../sum.js";
import { type Faces, type Solution, TooLarge } from "./solution.js";

const MOST_ROLLS = 10_000;
/** A branch of this many rolls, with less chance than the cut-off, is taken for the tail of a loop. */
const TAIL_ROLLS = 16;
export const TAIL_REACHED = new Error("the tail of a loop");

/** One roll in a replay, and which of its branches is being followed. */
interface Fork {
  readonly source: number | Step<unknown>;
  readonly solution: Solution<unknown> | undefined;
  readonly branches: number;
  taken: number;
}

/** Dice for a depth-first search: the roller is run again for each branch, and the last roll advances like an odometer. */
export class Replay implements Dice {
  private readonly path: Fork[] = [];
  /** The faces that led to the state whose round this is. */
  private before: Faces | undefined = undefined;
  /** The steps that this round has rolled, if they are asked for. */
  steps: Set<Step<unknown>> | undefined = undefined;
  readonly parts = new Set<Solution<unknown>>();
  rolls = 0;
  chance = 1;
  leftOut = 0;
  meanDice = 0;
  height = 0;
  work = 0;

  constructor(
    private readonly solver: { readonly cutoff: number; solve(step: Step<unknown>): Solution<unknown> },
  ) {}

  die(sides: number): number {
    const { taken } = this.take(this.path[this.rolls] ?? this.newFork(sides), sides);
    this.chance /= sides;
    return taken + 1;
  }

  roll<T>(step: Step<T>): T {
    const { solution, taken } = this.take(this.path[this.rolls] ?? this.newFork(step), step);
    const { results, chances } = solution as Solution<T>;
    this.chance *= chances[taken] as number;
    return results[taken] as T;
  }

  sum(_name: string, start: number): Sum {
    return new MentalSum(start);
  }

  show(sum: Sum): number {
    return sum.value;
  }

  faces(): Faces {
    return this.before === undefined ? this.ownFaces() : [this.before, this.ownFaces()];
  }

  /** Without those that led to its round. Those of one roll need no list, which saves much of the solver's memory. */
  ownFaces(): Faces {
    return this.rolls === 1 ? facesAt(this.path[0] as Fork) : this.path.slice(0, this.rolls).map(facesAt);
  }

  /** Starts another round of the same loop. */
  restart(before: Faces, steps?: Set<Step<unknown>>): void {
    this.before = before;
    this.steps = steps;
    this.leftOut = 0;
    this.meanDice = 0;
  }

  /** Goes back to the start of the same branch. */
  rewind(): void {
    if (this.rolls < this.path.length) throw unrepeatable();
    this.rolls = 0;
    this.chance = 1;
  }

  /** Moves to the next branch. False when there is none. */
  advance(): boolean {
    this.rewind();
    for (let last = this.path.at(-1); last; last = this.path.at(-1)) {
      if (++last.taken < last.branches) return true;
      this.path.pop();
    }
    return false;
  }

  /** Counts a step as rolled, in a round that is not replayed. */
  include(step: Step<unknown>): void {
    if (!this.parts.has(step.solution as Solution<unknown>)) this.addPart(this.solver.solve(step));
  }

  private addPart(solution: Solution<unknown>): void {
    this.parts.add(solution);
    this.height = Math.max(this.height, solution.height + 1);
  }

  /** Checks that the roller makes the same roll here as on the last run. */
  private take(fork: Fork, source: number | Step<unknown>): Fork {
    // A loop may be written where it is rolled, and is then a new object at each replay.
    if (fork.source !== source && !(source instanceof LoopStep && fork.source instanceof LoopStep)) {
      throw unrepeatable();
    }
    this.rolls++;
    return fork;
  }

  private newFork(source: number | Step<unknown>): Fork {
    if (this.rolls >= TAIL_ROLLS && this.chance < this.solver.cutoff) throw TAIL_REACHED;
    if (this.rolls >= MOST_ROLLS) throw new TooLarge("one attempt can go on for too many rolls");

    let solution: Solution<unknown> | undefined;
    if (typeof source === "number") checkSides(source);
    else {
      solution = this.solver.solve(source);
      this.addPart(solution);
      this.steps?.add(source);
      this.leftOut += this.chance * solution.leftOut;
    }
    this.meanDice += this.chance * (solution?.meanDice ?? 1);
    const fork = { source, solution, branches: solution?.results.length ?? (source as number), taken: 0 };
    this.path.push(fork);
    return fork;
  }
}

function facesAt({ solution, taken }: Fork): Faces {
  return solution?.witnesses[taken] ?? taken + 1;
}
