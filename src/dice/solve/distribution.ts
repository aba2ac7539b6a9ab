/** A sparse distribution of numbered states. */
export class Distribution {
  /** In the order in which they were reached. */
  readonly states: number[] = [];
  private readonly chances: number[] = [];

  add(state: number, chance: number): void {
    const { chances } = this;
    while (chances.length <= state) chances.push(0);
    if (chances[state] === 0) this.states.push(state);
    // A transition can be too unlikely for a double to hold, but it is still possible.
    (chances[state] as number) += chance || Number.MIN_VALUE;
  }

  chanceOf(state: number): number {
    return this.chances[state] as number;
  }

  /** Empties it, into another or into nothing. */
  moveTo(other?: Distribution): void {
    for (const state of this.states) {
      other?.add(state, this.chanceOf(state));
      this.chances[state] = 0;
    }
    this.states.length = 0;
  }

  total(): number {
    return this.states.reduce((total, state) => total + this.chanceOf(state), 0);
  }

  likeliest(): number {
    return this.states.reduce((one, other) => (this.chanceOf(other) > this.chanceOf(one) ? other : one));
  }
}
