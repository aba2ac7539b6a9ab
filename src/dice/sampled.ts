import { checkSides, type Dice, endlessAttempt, MOST_DICE_AN_ATTEMPT, MOST_SIDES } from "./dice.js";
import { cellsOf, drawTableOf } from "./draw-table.js";
import type { Generator } from "./generator.js";
import type { Step } from "./step.js";
import { MentalSum, type Sum } from "./sum.js";

/** A draw is 10 bits: enough for a d1000, or to pick a table's cell. Each number from the generator gives three. */
const DRAW_BITS = 10;
const DRAWS = 1 << DRAW_BITS;
const BUFFER = 3 * 512;

/**
 * Dice that draw from a seeded generator. With `tables` off they run every step's body, die by die.
 * `roll` and `draw` are kept very short: V8 inlines only so much into an attempt, and what they leave over
 * goes to the rule's own arithmetic. Measure before adding to them.
 */
export class SampledDice implements Dice {
  private readonly buffer = new Uint16Array(BUFFER);
  private used = BUFFER;
  private refills = 0;

  constructor(
    private readonly generator: Generator,
    tables = true,
  ) {
    if (!tables) this.roll = (step) => step.body(this);
  }

  /** Call this before each attempt: it is how an endless one is noticed. */
  begin(): void {
    this.refills = 0;
  }

  /** Lemire's method: multiply and shift, and throw back the few draws that would favour a face. */
  die(sides: number): number {
    if ((sides | 0) !== sides || sides < 1 || sides > MOST_SIDES) checkSides(sides);
    let scaled = this.draw() * sides;
    while ((scaled & (DRAWS - 1)) < sides && (scaled & (DRAWS - 1)) < DRAWS % sides) {
      scaled = this.draw() * sides;
    }
    return (scaled >>> DRAW_BITS) + 1;
  }

  roll<T>(step: Step<T>): T {
    const cell = step.cells[this.draw()];
    return typeof cell === "symbol" ? this.settle(step) : (cell as T);
  }

  sum(_name: string, start: number): Sum {
    return new MentalSum(start);
  }

  show(sum: Sum): number {
    return sum.value;
  }

  /** The cell just drawn did not decide: the step has no table, or none yet, or several results share the cell. */
  private settle<T>(step: Step<T>): T {
    const cell = this.buffer[this.used - 1] as number;
    if (step.table === undefined) {
      step.table = drawTableOf(step);
      if (step.table) step.cells = cellsOf(step.table);
      // The same draw again, so that a step uses the same draws whether or not its table was there already.
      this.used--;
      return this.roll(step);
    }
    if (step.table === null) return step.body(this);

    // 50 bits decide in all, so that rare results keep their true chance.
    const { results, ends, firsts } = step.table;
    let within = 0;
    for (let more = 0; more < 4; more++) within = (within + this.draw()) / DRAWS;
    let index = firsts[cell] as number;
    while ((ends[index] as number) <= (cell + within) / DRAWS) index++;
    return results[index] as T;
  }

  private draw(): number {
    return this.buffer[this.used++] ?? this.refill();
  }

  /** Fills the buffer anew, and gives its first draw. */
  private refill(): number {
    if (++this.refills > MOST_DICE_AN_ATTEMPT / BUFFER) throw endlessAttempt();
    const { buffer, generator } = this;
    for (let at = 0; at < BUFFER; at += 3) {
      const word = generator();
      buffer[at] = word & (DRAWS - 1);
      buffer[at + 1] = (word >>> DRAW_BITS) & (DRAWS - 1);
      buffer[at + 2] = (word >>> (2 * DRAW_BITS)) & (DRAWS - 1);
    }
    this.used = 0;
    return this.draw();
  }
}
