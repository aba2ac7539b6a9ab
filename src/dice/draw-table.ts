import { type Solution, Solver, TooLarge } from "./exact.js";
import type { Step } from "./step.js";

/** A step's results laid along the line from 0 to 1, each as long as its chance. */
export interface DrawTable<T> {
  readonly results: readonly T[];
  /** Where each result's stretch ends. */
  readonly ends: Float64Array;
  /**
   * The line cut into equal cells. A cell inside one stretch holds that result's index, which settles most
   * draws in one look. Any other holds `~index` of the first stretch that it touches.
   */
  readonly cells: Int32Array;
}

export const CELL_BITS = 10;
const CELLS = 1 << CELL_BITS;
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

function layOut<T>({ results, chances }: Solution<T>): DrawTable<T> {
  let reached = 0;
  const ends = Float64Array.from(chances, (chance) => (reached += chance));
  ends[ends.length - 1] = 1;

  const cells = new Int32Array(CELLS);
  let index = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    while ((ends[index] as number) <= cell / CELLS) index++;
    cells[cell] = (ends[index] as number) >= (cell + 1) / CELLS ? index : ~index;
  }
  return { results, ends, cells };
}
