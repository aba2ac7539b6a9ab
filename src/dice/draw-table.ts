import { type Solution, Solver, TooLarge } from "./exact.js";
import { CELLS, type Cell, type Step, UNSETTLED } from "./step.js";

/** A step's results laid along the line from 0 to 1, each as long as its chance. */
export interface DrawTable<T> {
  readonly results: readonly T[];
  /** Where each result's stretch ends. */
  readonly ends: Float64Array;
  /** The line is cut into equal cells. For each, this is the first stretch that it touches. */
  readonly firsts: Int32Array;
}

/** About a tenth of a second. A step that needs more is rolled die by die. */
const TABLE_BUDGET = 2_500_000;

/** The table for a step, or null. That depends on the step alone, never on what was run before. */
export function drawTableOf<T>(step: Step<T>): DrawTable<T> | null {
  if (!step.drawable) return null;
  try {
    return layOut(new Solver({ budget: TABLE_BUDGET }).solve(step));
  } catch (thrown) {
    if (thrown instanceof TooLarge) return null;
    throw thrown;
  }
}

/** For each cell, its result if it lies inside one stretch. That settles most draws in one look. */
export function cellsOf<T>({ results, ends, firsts }: DrawTable<T>): Cell<T>[] {
  // Starting from a symbol gives every table the same kind of array, which keeps drawing from it fast.
  const cells: Cell<T>[] = [UNSETTLED];
  for (const [cell, first] of firsts.entries()) {
    cells[cell] = (ends[first] as number) >= (cell + 1) / CELLS ? (results[first] as T) : UNSETTLED;
  }
  return cells;
}

function layOut<T>({ results, chances }: Solution<T>): DrawTable<T> {
  let reached = 0;
  const ends = Float64Array.from(chances, (chance) => (reached += chance));
  ends[ends.length - 1] = 1;

  let index = 0;
  const firsts = Int32Array.from({ length: CELLS }, (_, cell) => {
    while ((ends[index] as number) <= cell / CELLS) index++;
    return index;
  });
  return { results, ends, firsts };
}
