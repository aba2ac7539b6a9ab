import { InputError, type Problem } from "../faults.js";

export type Trail = readonly (string | number)[];

/** More than this is a file of another kind, and nobody would read on. */
export const MOST_PROBLEMS = 50;

/** Where the keys of a trail lead in a file. A table has columns, and its lines are its rows. */
type Locate = (trail: Trail) => Pick<Problem, "line" | "column">;

/** Where a value was written. Readers complain to it and carry on, so that all of a file's errors come at once. */
export class Place {
  constructor(
    readonly problems: Problem[],
    readonly source: string,
    private readonly locate: Locate = () => ({ line: undefined }),
    private readonly trail: Trail = [],
  ) {}

  child(...keys: Trail): Place {
    return new Place(this.problems, this.source, this.locate, [...this.trail, ...keys]);
  }

  /** The top of a file that is named here. Its problems are listed with this one's. */
  inFile(source: string, locate?: Locate): Place {
    return new Place(this.problems, source, locate);
  }

  /** For reading on by a guess at what was meant. Whatever is then wrong may be the guess's fault. */
  muted(): Place {
    return new Place([], this.source);
  }

  /** Records a problem. It gives undefined, so that a reader can return its call. */
  complain(cause: string, remedy: string, details?: Pick<Problem, "kind" | "rule">): undefined {
    const { source, trail } = this;
    this.add({ source, ...this.locate(trail), path: trail.join("."), cause, remedy, ...details });
  }

  /** Records a problem that says itself where it is. */
  add(problem: Problem): void {
    if (!this.isFull) this.problems.push(problem);
  }

  /** As a message names it: `guard.yaml:5`. */
  get where(): string {
    const { line, column } = this.locate(this.trail);
    return line === undefined ? this.source : `${this.source}${column ? ", row " : ":"}${line}`;
  }

  get isFull(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }
}

/** What `read` gives. If it throws `InputError`, its problems join the file's; those of no file stand at `place`. */
export function complainingAt<T>(place: Place, read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const problem of thrown.problems) {
      if (problem.source === undefined) place.complain(problem.cause, problem.remedy);
      else place.add(problem);
    }
    return undefined;
  }
}
