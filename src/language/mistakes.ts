import type { Problem } from "../faults.js";

/** One thing wrong in a line. It is thrown to give up on that line alone. */
export class Mistake {
  constructor(
    readonly cause: string,
    readonly remedy: string,
  ) {}
}

export function refuse(cause: string, remedy: string): never {
  throw new Mistake(cause, remedy);
}

/** Where the mistakes of one file are gathered. */
export class Mistakes {
  constructor(
    readonly file: string,
    readonly problems: Problem[],
  ) {}

  add(line: number, cause: string, remedy: string): undefined {
    this.problems.push({ source: this.file, line, cause, remedy });
  }

  /** What the job gives, or nothing if it finds a mistake. */
  on<T>(line: number, job: () => T): T | undefined {
    try {
      return job();
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      return this.add(line, thrown.cause, thrown.remedy);
    }
  }
}
