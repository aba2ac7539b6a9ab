import { checkSides, type Dice, endlessAttempt, MOST_DICE_AN_ATTEMPT, MOST_SIDES } from "./dice.js";
import { CELL_BITS, type DrawTable, drawTableOf } from "./draw-table.js";
import type { Generator } from "./generator.js";
import type { Step } from "./step.js";
import type { Sum } from "./sum.js";

/** A draw is 16 bits, so each number from the generator serves two rolls. */
const DRAW_BITS = 16;
const DRAWS = 1 << DRAW_BITS;
const BUFFER = 2048;

/** Dice that draw from a seeded generator. With `tables` off they run every step's body, die by die. */
export class SampledDice implements Dice {
  private readonly buffer = new Uint16Array(BUFFER);
  private used = BUFFER;
  private refills = 0;

  constructor(
    private readonly generator: Generator,
    private readonly tables = true,
  ) {}

  /** Call this before each attempt: it is how an endless one is noticed. */
  begin(): void {
    this.refills = 0;
  }

  /** Lemire's method: multiply and shift, and throw back the few draws that would favour a face. */
  die(sides: number): number {
    if ((sides | 0) !== sides || sides < 1 || sides > MOST_SIDES) checkSides(sides);
    let scaled = this.draw() * sides;
    while ((scaled & (DRAWS - 1)) < sides && (scaled & (DRAWS - 1)) < DRAWS % sides)
      scaled = this.draw() * sides;
    return (scaled >>> DRAW_BITS) + 1;
  }

  roll<T>(step: Step<T>): T {
    const { table } = step;
    if (!table || !this.tables) return this.rollWithoutTable(step);
    const draw = this.draw();
    const index = table.cells[draw >>> (DRAW_BITS - CELL_BITS)] as number;
    return table.results[index >= 0 ? index : this.refine(table, draw, ~index)] as T;
  }

  show(sum: Sum): number {
    return sum.value;
  }

  private rollWithoutTable<T>(step: Step<T>): T {
    if (!this.tables || step.table === null) return step.body(this);
    step.table = drawTableOf(step);
    return this.roll(step);
  }

  /** Where a cell holds several results, 48 bits decide, so that rare ones keep their true chance. */
  private refine({ ends }: DrawTable<unknown>, draw: number, first: number): number {
    const point = (draw + (this.draw() + this.draw() / DRAWS) / DRAWS) / DRAWS;
    let index = first;
    while ((ends[index] as number) <= point) index++;
    return index;
  }

  private draw(): number {
    if (this.used === BUFFER) this.refill();
    return this.buffer[this.used++] as number;
  }

  private refill(): void {
    if (++this.refills > MOST_DICE_AN_ATTEMPT / BUFFER) throw endlessAttempt();
    const { buffer, generator } = this;
    for (let at = 0; at < BUFFER; at += 2) {
      const word = generator();
      buffer[at] = word;
      buffer[at + 1] = word >>> DRAW_BITS;
    }
    this.used = 0;
  }
}
