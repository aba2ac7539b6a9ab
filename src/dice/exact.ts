import { checkSides, type Dice, type Roller, unrepeatable } from "./dice.js";
import { freeze, keyOf, type Step } from "./step.js";
import { MentalSum, type Sum } from "./sum.js";

/** Faces in the order rolled, nested by step. */
export type Faces = number | readonly Faces[];

/** What walking every branch of a roller took, and what it found besides the results. */
export interface Walk {
  /** The chance of the endless loops' tails that were not followed. */
  readonly leftOut: number;
  readonly meanDice: number;
  readonly work: number;
  /** The steps that it rolls, and how deeply they nest. */
  readonly parts: ReadonlySet<Solution<unknown>>;
  readonly height: number;
}

/** Every result of a step, with its chance and one way to roll it. */
export interface Solution<T> extends Walk {
  readonly results: readonly T[];
  readonly chances: readonly number[];
  readonly witnesses: readonly Faces[];
}

/** The solver cannot give an exact answer. The message says why. */
export class TooLarge extends Error {}

/** Work is counted, not timed, so that the same cases are solved on every machine. One roll replayed is 1. */
const WORK = { replay: 10, newResult: 200, budget: 50_000_000 };
const MOST_ROLLS = 10_000;
const MOST_NESTING = 400;
const MOST_LEFT_OUT = 1e-12;
/** A branch that is this long and this unlikely is the tail of a loop. */
const TAIL = { rolls: 16, chance: 1e-15 };
const TAIL_REACHED = new Error("the tail of a loop");

/** One roll in a replay, and which of its branches is being followed. */
interface Fork {
  readonly source: number | Step<unknown>;
  readonly solution: Solution<unknown> | undefined;
  readonly branches: number;
  taken: number;
}

/** Dice that lead a roller down each of its branches in turn, like an odometer. */
class Replay implements Dice {
  readonly trail: Fork[] = [];
  readonly parts = new Set<Solution<unknown>>();
  rolls = 0;
  chance = 1;
  leftOut = 0;
  meanDice = 0;
  height = 0;
  work = 0;

  constructor(private readonly solver: Solver) {}

  die(sides: number): number {
    const { taken } = this.forkAt(sides);
    this.chance /= sides;
    return taken + 1;
  }

  roll<T>(step: Step<T>): T {
    const { solution, taken } = this.forkAt(step);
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

  faces(): Faces[] {
    return this.trail
      .slice(0, this.rolls)
      .map(({ solution, taken }) => solution?.witnesses[taken] ?? taken + 1);
  }

  /** Goes back to the start of the same branch. */
  rewind(): void {
    if (this.rolls < this.trail.length) throw unrepeatable();
    this.rolls = 0;
    this.chance = 1;
  }

  /** Moves to the next branch. False when there is none. */
  advance(): boolean {
    this.rewind();
    for (let last = this.trail.at(-1); last; last = this.trail.at(-1)) {
      if (++last.taken < last.branches) return true;
      this.trail.pop();
    }
    return false;
  }

  private forkAt(source: number | Step<unknown>): Fork {
    const fork = this.trail[this.rolls] ?? this.newFork(source);
    if (fork.source !== source) throw unrepeatable();
    this.rolls++;
    return fork;
  }

  private newFork(source: number | Step<unknown>): Fork {
    if (this.rolls >= TAIL.rolls && this.chance < TAIL.chance) throw TAIL_REACHED;
    if (this.rolls >= MOST_ROLLS) throw new TooLarge("one attempt can go on for too many rolls");

    let solution: Solution<unknown> | undefined;
    if (typeof source === "number") checkSides(source);
    else {
      solution = this.solver.solve(source);
      this.parts.add(solution);
      this.height = Math.max(this.height, solution.height + 1);
      this.leftOut += this.chance * solution.leftOut;
    }
    this.meanDice += this.chance * (solution?.meanDice ?? 1);
    const fork = { source, solution, branches: solution?.results.length ?? (source as number), taken: 0 };
    this.trail.push(fork);
    return fork;
  }
}

/**
 * Solves one case within one budget. A step that another case has solved is charged in full all the same,
 * so that a neighbour never decides whether a case can be solved.
 */
export class Solver {
  private readonly charged = new Set<Solution<unknown>>();
  /** The replays under way, outermost first. They are left in place when a rule throws. */
  private readonly replays: Replay[] = [];

  private budget: number;
  private readonly twice: boolean;

  /** With `twice`, each branch is played a second time and must give the same: for rules that we did not write. */
  constructor({ budget = WORK.budget, twice = false } = {}) {
    this.budget = budget;
    this.twice = twice;
  }

  /** Runs the roller down every branch, handing each result to `visit` with its chance. */
  walk<T>(roller: Roller<T>, visit: (result: T, chance: number) => void): Walk {
    return this.walkWith(new Replay(this), roller, visit);
  }

  /** The faces of the branch being followed: during `visit`, or after the roller has thrown. */
  faces(): number[] {
    const flat = (faces: Faces): number[] => (typeof faces === "number" ? [faces] : faces.flatMap(flat));
    return flat(this.replays.map((replay) => replay.faces()));
  }

  solve<T>(step: Step<T>): Solution<T> {
    if (this.replays.length + (step.solution?.height ?? 0) > MOST_NESTING) {
      throw new TooLarge("its steps nest too deeply");
    }
    if (step.solution) this.charge(step.solution);
    else {
      step.solution = this.merge(step);
      this.charged.add(step.solution);
    }
    return step.solution;
  }

  private merge<T>(step: Step<T>): Solution<T> {
    if (step.leastWork > this.budget) this.spend(step.leastWork);
    const replay = new Replay(this);
    const places = new Map<unknown, number>();
    const results: T[] = [];
    const chances: number[] = [];
    const witnesses: Faces[] = [];
    try {
      const walk = this.walkWith(replay, step.body, (result, chance) => {
        const key = typeof result === "number" || typeof result === "boolean" ? result : keyOf(result);
        const place = places.get(key);
        if (place !== undefined) chances[place] = (chances[place] as number) + chance;
        else {
          places.set(key, results.length);
          results.push(freeze(result));
          chances.push(chance);
          witnesses.push(replay.faces());
          this.spend(WORK.newResult, replay);
        }
      });
      return { ...walk, results, chances, witnesses };
    } finally {
      step.leastWork = Math.max(step.leastWork, replay.work);
    }
  }

  private walkWith<T>(replay: Replay, roller: Roller<T>, visit: (result: T, chance: number) => void): Walk {
    this.replays.push(replay);
    do {
      try {
        const result = roller(replay);
        if (this.twice) {
          replay.rewind();
          if (keyOf(roller(replay)) !== keyOf(result)) throw unrepeatable();
        }
        visit(result, replay.chance);
      } catch (thrown) {
        if (thrown !== TAIL_REACHED) throw thrown;
        replay.leftOut += replay.chance;
      }
      this.spend(WORK.replay + replay.rolls, replay);
      if (replay.leftOut > MOST_LEFT_OUT) throw new TooLarge("its loops branch too widely to be followed");
    } while (replay.advance());
    this.replays.pop();
    const { leftOut, meanDice, work, parts, height } = replay;
    return { leftOut, meanDice, work, parts, height };
  }

  private charge(solution: Solution<unknown>): void {
    if (this.charged.has(solution)) return;
    this.charged.add(solution);
    this.spend(solution.work);
    for (const part of solution.parts) this.charge(part);
  }

  private spend(work: number, replay?: Replay): void {
    if (replay) replay.work += work;
    this.budget -= work;
    if (this.budget < 0) throw new TooLarge("it has too many ways to roll");
  }
}
