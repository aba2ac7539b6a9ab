type Operation = "" | "+" | "−" | "×" | "÷" | "at least" | "at most";

/**
 * Arithmetic that remembers its terms, so that `explain` prints the very steps that gave the number.
 *
 *     sum("AT", 13).plus(2, "Advantageous Position").value === 15
 *
 * Operations apply from left to right, as on a pocket calculator.
 */
export class Sum {
  constructor(
    readonly value: number,
    readonly operation: Operation,
    readonly operand: number,
    /** Why this term is here. For the first term, the name of the whole sum. */
    readonly reason: string,
    readonly before: Sum | undefined,
  ) {}

  plus(amount: number, reason: string): Sum {
    return new Sum(this.value + amount, "+", amount, reason, this);
  }

  minus(amount: number, reason: string): Sum {
    return new Sum(this.value - amount, "−", amount, reason, this);
  }

  times(factor: number, reason: string): Sum {
    return new Sum(this.value * factor, "×", factor, reason, this);
  }

  dividedBy(divisor: number, rounding: "up" | "down"): Sum {
    return rounding === "up"
      ? new Sum(Math.ceil(this.value / divisor), "÷", divisor, "rounded up", this)
      : new Sum(Math.floor(this.value / divisor), "÷", divisor, "rounded down", this);
  }

  atLeast(floor: number): Sum {
    return new Sum(Math.max(floor, this.value), "at least", floor, "", this);
  }

  atMost(ceiling: number): Sum {
    return new Sum(Math.min(ceiling, this.value), "at most", ceiling, "", this);
  }
}

export function sum(name: string, start: number): Sum {
  return new Sum(start, "", start, name, undefined);
}
