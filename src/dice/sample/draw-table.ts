/**
 * Draws a step's result from its solved distribution, in place of rolling its dice: inversion sampling, with a guide
 * table. That halves the time of a rule that is run for every attempt, and keeps the trie of the others small.
 */
import { checkSides } from "../dice.js";
import { Solver, TooLarge } from "../solve/exact.js";
import type { Step } from "../step.js";
import { Unique } from "../unique.js";
import { DRAWS, type Draws } from "./draws.js";

export interface DrawTable<T> {
  readonly results: readonly T[];
  /** The cumulative chance, up to and including each result. */
  readonly cumulative: Float64Array;
  /** The guide table: for each draw the index of its result, or `~first` if several results share its cell. */
  readonly cells: Int16Array;
}

/** Up to 50 bits decide, so that rare results keep their true chance. */
export const MOST_DRAWS_A_ROLL = 5;
const MOST_RESULTS = 2 ** 15;
/** Each try is about a tenth of a second. After so many have failed, what is left is rolled die by die. */
export const TABLE_WORK = { budget: 8_000_000, failures: 3 };

/** The index of a result, drawn with its chance. */
export function drawFrom(table: DrawTable<unknown>, draws: Draws): number {
  if (table.results.length === 1) return 0;
  const draw = draws.next();
  const index = table.cells[draw] as number;
  return index >= 0 ? index : drawWithin(table, draw, draws);
}

/** Several results share the cell that was drawn, so further draws narrow it down. */
export function drawWithin({ cumulative, cells }: DrawTable<unknown>, cell: number, draws: Draws): number {
  let [index, width] = [~(cells[cell] as number), 1 / DRAWS];
  let point = cell * width;
  for (let drawn = 1; drawn < MOST_DRAWS_A_ROLL && (cumulative[index] as number) < point + width; drawn++) {
    width /= DRAWS;
    point += draws.next() * width;
    while ((cumulative[index] as number) <= point) index++;
  }
  return index;
}

const dieTables: DrawTable<number>[] = [];

export function tableOfDie(sides: number): DrawTable<number> {
  const known = dieTables[sides];
  if (known) return known;
  checkSides(sides);
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  const table = tableFrom(faces, Array(sides).fill(1 / sides));
  dieTables[sides] = table;
  return table;
}

/**
 * The tables of one case. They are made for the steps that a fixed trial run meets, and then no more, so which
 * steps have one depends on the case alone and never on what a worker ran before.
 */
export class Tables {
  private readonly tables = new Map<Step<unknown>, DrawTable<unknown> | undefined>();
  private solver: Solver | undefined = new Solver(TABLE_WORK);
  private failures = 0;
  private readonly identity = new Unique();

  of<T>(step: Step<T>): DrawTable<T> | undefined {
    if (!step.drawable) return undefined;
    if (step.lastDrawn?.among === this.identity) return step.lastDrawn.table;
    if (this.solver && !this.tables.has(step)) this.tables.set(step, this.make(step, this.solver));
    step.lastDrawn = { among: this.identity, table: this.tables.get(step) as DrawTable<T> | undefined };
    return step.lastDrawn.table;
  }

  get makesMore(): boolean {
    return this.solver !== undefined;
  }

  makeNoMore(): void {
    this.solver = undefined;
  }

  private make<T>(step: Step<T>, solver: Solver): DrawTable<T> | undefined {
    try {
      const { results, chances } = solver.solve(step);
      return results.length < MOST_RESULTS ? tableFrom(results, chances) : undefined;
    } catch (thrown) {
      if (!(thrown instanceof TooLarge)) throw thrown;
      this.solver = ++this.failures < TABLE_WORK.failures ? new Solver(TABLE_WORK) : undefined;
      return undefined;
    }
  }
}

export function tableFrom<T>(results: readonly T[], chances: readonly number[]): DrawTable<T> {
  let reached = 0;
  const cumulative = Float64Array.from(chances, (chance) => (reached += chance));
  cumulative[cumulative.length - 1] = 1;

  const cells = new Int16Array(DRAWS);
  for (let [cell, index] = [0, 0]; cell < DRAWS; cell++) {
    while ((cumulative[index] as number) <= cell / DRAWS) index++;
    cells[cell] = (cumulative[index] as number) >= (cell + 1) / DRAWS ? index : ~index;
  }
  return { results, cumulative, cells };
}
