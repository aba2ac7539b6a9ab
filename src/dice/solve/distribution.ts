/** A sparse distribution of numbered states. A number may be negative. */
export class Distribution {
  /** In the order in which they were reached. */
  readonly states: number[] = [];
  private readonly chances: number[] = [];

  /** Gives whether the state is new to it. */
  add(state: number, chance: number): boolean {
    const { chances } = this;
    const place = placeOf(state);
    while (chances.length <= place) chances.push(0);
    const isNew = chances[place] === 0;
    if (isNew) this.states.push(state);
    // A transition can be too unlikely for a double to hold, but it is still possible.
    (chances[place] as number) += chance || Number.MIN_VALUE;
    return isNew;
  }

  chanceOf(state: number): number {
    return this.chances[placeOf(state)] as number;
  }

  /** Empties it, into another or into nothing. */
  moveTo(other?: Distribution): void {
    for (const state of this.states) {
      other?.add(state, this.chanceOf(state));
      this.chances[placeOf(state)] = 0;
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

/** Zigzag encoding: 0, −1, 1, −2 become 0, 1, 2, 3. */
function placeOf(state: number): number {
  return (state << 1) ^ (state >> 31);
}
