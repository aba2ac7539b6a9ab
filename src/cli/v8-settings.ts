/** V8's settings hold for the whole process, so the command line changes them and the library never does. */
import { setFlagsFromString } from "node:v8";
import { MANY_CASES } from "../api/session.js";
import type { Progress } from "../simulation/simulator.js";

/** A change makes threads slower to start, which a smaller job would not win back. */
const CASES_WORTH_A_CHANGE = 200;

/** Left alone, a heap may grow to four times what is in use. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=20");
}

/**
 * Node 20 has only its slowest optimiser, which would take a core from the solver for code that soon goes cold.
 * Later ones have a quicker one before it, and lack the second flag.
 */
export function optimiseLess(): void {
  if (process.versions.node.startsWith("20."))
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=250 --interrupt-budget=200000");
}

export function suitV8To({ unit, total }: Progress): void {
  if (unit === "cases" && total > CASES_WORTH_A_CHANGE) optimiseLess();
  if (unit === "cases" && total > MANY_CASES) collectGarbageSooner();
  // Vega runs a great deal of code a few times each. Optimising it costs a third of the work, and saves none.
  if (unit === "charts") setFlagsFromString("--no-opt");
}
