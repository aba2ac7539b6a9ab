/** What the cases that one thread plays have in common: steps, and what is made of steps. It is forgotten together. */

const things = new Map<unknown, unknown>();
let growth = 0;

/** The one thing that is kept under this key. */
export function shared<T>(key: unknown, make: () => T): T {
  let thing = things.get(key) as T | undefined;
  if (thing === undefined) {
    thing = make();
    things.set(key, thing);
  }
  return thing;
}

/** Call this when a shared thing grows. A step's size is 1. */
export function countAsShared(size: number): void {
  growth += size;
}

export function sizeOfShared(): number {
  return things.size + growth;
}

/** Keeps memory level over a long run. Call it between cases only: within one, steps must stay shared. */
export function forgetShared(): void {
  things.clear();
  growth = 0;
}
