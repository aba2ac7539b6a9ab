/** The solver: it follows every branch of a roller, and adds up the chances of equal results. */
import { type Roller, unrepeatable } from "./dice.js";
import { Replay, TAIL_REACHED } from "./replay.js";
import { type Faces, type Solution, TooLarge, type Walk } from "./solution.js";
import { freeze, keyOf, type Step } from "./step.js";

export { type Solution, TooLarge };

/**
 * Work is counted, not timed, so that the same cases are solved on every machine. One roll replayed is 1.
 * What is kept costs more than its time, so that the budget bounds memory too.
 */
const WORK = { replay: 10, keptRoll: 3, newResult: 200, newStep: 300, budget: 50_000_000 };
const MOST_NESTING = 400;
const MOST_LEFT_OUT = 1e-12;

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
    return this.walkWith(new Replay((part) => this.solve(part)), roller, visit);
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
    const replay = new Replay((part) => this.solve(part));
    const places = new Map<unknown, number>();
    const results: T[] = [];
    const chances: number[] = [];
    const witnesses: Faces[] = [];
    try {
      this.spend(WORK.newStep, replay);
      const walk = this.walkWith(replay, step.body, (result, chance) => {
        const key = typeof result === "number" || typeof result === "boolean" ? result : keyOf(result);
        const place = places.get(key);
        if (place !== undefined) chances[place] = (chances[place] as number) + chance;
        else {
          places.set(key, results.length);
          results.push(freeze(result));
          chances.push(chance);
          witnesses.push(replay.faces());
          this.spend(WORK.newResult + WORK.keptRoll * replay.rolls, replay);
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
