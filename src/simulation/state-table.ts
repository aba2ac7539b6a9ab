import type { SceneState } from "../scene/state.js";

const STATES_A_PAGE = 1024;

/**
 * Numbers a scene's states in the order met: a hash table with open addressing. States that agree in `slots` get the
 * same number, which is how they merge.
 */
export class StateTable {
  size = 0;
  private readonly pages: Float64Array[] = [];
  private readonly hashes: number[] = [];
  private buckets = new Int32Array(64).fill(-1);

  constructor(private readonly slots: readonly number[]) {}

  numberOf(state: SceneState): number {
    const { slots, buckets } = this;
    let hash = 0;
    for (let at = 0; at < slots.length; at++)
      hash = (Math.imul(hash, 0x9e3779b1) + (state[slots[at] as number] as number)) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2;
    const mask = buckets.length - 1;
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      const number = buckets[bucket] as number;
      if (number < 0) return this.add(state, hash, bucket);
      if (this.hashes[number] === hash && this.holds(number, state)) return number;
    }
  }

  /** The other slots stay as they are. */
  load(number: number, state: SceneState): void {
    const { slots } = this;
    const page = this.pageOf(number);
    const first = (number % STATES_A_PAGE) * slots.length;
    for (let at = 0; at < slots.length; at++) state[slots[at] as number] = page[first + at] as number;
  }

  /** How many different values a slot has in the states so far. */
  countValues(slot: number): number {
    const [at, values] = [this.slots.indexOf(slot), new Set<number | undefined>()];
    for (let number = 0; at >= 0 && number < this.size; number++)
      values.add(this.pageOf(number)[(number % STATES_A_PAGE) * this.slots.length + at]);
    return values.size;
  }

  private pageOf(number: number): Float64Array {
    return this.pages[Math.floor(number / STATES_A_PAGE)] as Float64Array;
  }

  private holds(number: number, state: SceneState): boolean {
    const { slots } = this;
    const page = this.pageOf(number);
    const first = (number % STATES_A_PAGE) * slots.length;
    for (let at = 0; at < slots.length; at++)
      if (state[slots[at] as number] !== page[first + at]) return false;
    return true;
  }

  private add(state: SceneState, hash: number, bucket: number): number {
    const { slots } = this;
    const number = this.size++;
    if (number % STATES_A_PAGE === 0) this.pages.push(new Float64Array(STATES_A_PAGE * slots.length));
    const page = this.pageOf(number);
    const first = (number % STATES_A_PAGE) * slots.length;
    for (let at = 0; at < slots.length; at++) page[first + at] = state[slots[at] as number] as number;
    this.hashes.push(hash);
    this.buckets[bucket] = number;
    if (2 * this.size > this.buckets.length) this.grow();
    return number;
  }

  private grow(): void {
    const buckets = new Int32Array(4 * this.buckets.length).fill(-1);
    const mask = buckets.length - 1;
    for (const [number, hash] of this.hashes.entries()) {
      let bucket = hash & mask;
      while ((buckets[bucket] as number) >= 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = number;
    }
    this.buckets = buckets;
  }
}
