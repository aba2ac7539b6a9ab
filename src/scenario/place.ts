import type { Problem } from "../faults.js";

export type Trail = readonly (string | number)[];

/** Where a value was written. Readers complain to it and carry on, so that all of a file's errors come at once. */
export class Place {
  constructor(
    readonly problems: Problem[],
    private readonly source: string,
    private readonly lineOf: (trail: Trail) => number | undefined = () => undefined,
    private readonly trail: Trail = [],
  ) {}

  child(key: string | number): Place {
    return new Place(this.problems, this.source, this.lineOf, [...this.trail, key]);
  }

  /** Records a problem. It gives undefined, so that a reader can return its call. */
  complain(cause: string, remedy: string): undefined {
    if (this.problems.length >= MOST_PROBLEMS) return undefined;
    const { source, trail } = this;
    this.problems.push({ source, line: this.lineOf(trail), path: trail.join("."), cause, remedy });
    return undefined;
  }

  get isFull(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }
}

/** More than this is a file of another kind, and nobody would read on. */
const MOST_PROBLEMS = 50;
