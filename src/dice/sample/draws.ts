import { endlessAttempt, MOST_DICE_AN_ATTEMPT } from "../dice.js";
import type { Generator } from "./generator.js";

/** A draw is 10 bits: enough for a d1000, or to pick a table's cell. Each number from the generator gives three. */
export const DRAW_BITS = 10;
export const DRAWS = 1 << DRAW_BITS;
const BUFFER = 3 * 2048;

/** A generator's numbers, cut into draws. They come in the same order however often the buffer is topped up. */
export class Draws {
  readonly buffer = new Uint16Array(BUFFER);
  used = BUFFER;
  private refills = 0;

  constructor(private readonly generator: Generator) {}

  /** Call this before each attempt: it is how an endless one is noticed. */
  begin(): void {
    this.refills = 0;
  }

  next(): number {
    if (this.used === BUFFER) this.refill();
    return this.buffer[this.used++] as number;
  }

  /** The draw that `next` will give. */
  peek(): number {
    if (this.used === BUFFER) this.refill();
    return this.buffer[this.used] as number;
  }

  /** Uses up the draw that `peek` gave. */
  skip(): void {
    this.used++;
  }

  /** A whole number from 0 to `count` − 1, by Lemire's method: multiply and shift, and reject the few draws that would favour one. */
  below(count: number): number {
    let scaled = this.next() * count;
    while ((scaled & (DRAWS - 1)) < count && (scaled & (DRAWS - 1)) < DRAWS % count)
      scaled = this.next() * count;
    return scaled >>> DRAW_BITS;
  }

  private refill(): void {
    if (++this.refills > MOST_DICE_AN_ATTEMPT / BUFFER) throw endlessAttempt();
    this.topUp();
  }

  /** Moves the unused draws to the front, and fills up behind them. */
  topUp(): void {
    const { buffer, generator } = this;
    const spent = this.used - (this.used % 3);
    buffer.copyWithin(0, spent);
    for (let at = BUFFER - spent; at < BUFFER; at += 3) {
      const word = generator();
      buffer[at] = word & (DRAWS - 1);
      buffer[at + 1] = (word >>> DRAW_BITS) & (DRAWS - 1);
      buffer[at + 2] = (word >>> (2 * DRAW_BITS)) & (DRAWS - 1);
    }
    this.used -= spent;
  }
}
