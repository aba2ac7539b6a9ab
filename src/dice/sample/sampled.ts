/** Dice that draw from a seeded generator. */
import { checkSides, type Dice } from "../dice.js";
import type { Step } from "../step.js";
import { MentalSum, type Sum } from "../sum.js";
import { drawFrom, type Tables, tableOfDie } from "./draw-table.js";
import type { Draws } from "./draws.js";

/** These run every step's body, and roll every die. They use nothing of the solver's, so they can check it. */
export class DieByDieDice implements Dice {
  constructor(readonly draws: Draws) {}

  get makesTables(): boolean {
    return false;
  }

  die(sides: number): number {
    checkSides(sides);
    return this.draws.below(sides) + 1;
  }

  roll<T>(step: Step<T>): T {
    return step.body(this);
  }

  sum(_name: string, start: number): Sum {
    return new MentalSum(start);
  }

  show(sum: Sum): number {
    return sum.value;
  }
}

/** These draw a step's result from its table, where it has one. */
export class TableDice extends DieByDieDice {
  constructor(
    draws: Draws,
    private readonly tables: Tables,
  ) {
    super(draws);
  }

  override get makesTables(): boolean {
    return this.tables.makesMore;
  }

  override die(sides: number): number {
    return drawFrom(tableOfDie(sides), this.draws) + 1;
  }

  override roll<T>(step: Step<T>): T {
    const table = this.tables.of(step);
    return table ? (table.results[drawFrom(table, this.draws)] as T) : step.body(this);
  }
}
