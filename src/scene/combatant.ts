/** A fighter in the course of one fight: all that changes about it. */
import type { Dice } from "../dice/dice.js";
import { totalOf } from "../dice/notation/total.js";
import { Step } from "../dice/step.js";
import { capitalised } from "../words.js";
import type { Fight, Fighter } from "./fight.js";
import type { PassTables } from "./pass-tables.js";
import type { Side } from "./sides.js";
import { firstSlotOf, OwnSlot, type SceneState } from "./state.js";
import type { CharacterState, Pass, Request, Variable } from "./turn.js";

export type Playable = Pass | PassTables;

/** The fields that `save` keeps are described in `OwnSlot`. */
export class Combatant {
  left = 0;
  full = 0;
  isDown = false;
  helpless = 0;
  hasActed = false;
  isOwedATurn = false;
  rival = 0;
  private readonly states: Float64Array;
  /** No state has been set since its last turn began. */
  private isReset = false;
  /** It is there and standing. */
  isInReach = true;
  /** Whose turn follows. */
  next: Combatant | undefined = undefined;
  readonly fighter: Fighter;
  private readonly own: number;
  /** The places of the states that go back to their defaults. */
  private readonly eachRound: readonly number[];
  private readonly eachTurn: readonly number[];
  private readonly hitDice: Step<number> | undefined;

  constructor(
    private readonly fight: Fight,
    readonly number: number,
    readonly side: Side,
    readonly foes: Side,
    /** For each pass of its turn, that pass against each of the other side, by that one's number. */
    readonly against: readonly (readonly (Playable | undefined)[])[],
  ) {
    this.fighter = fight.fighters[number] as Fighter;
    this.states = new Float64Array(fight.states.length);
    this.own = firstSlotOf(fight, number);
    const resetting = (when: CharacterState["resets"]): number[] =>
      [...fight.states.keys()].filter((place) => fight.states[place]?.resets === when);
    this.eachRound = resetting("each round");
    this.eachTurn = resetting("each turn");
    const { hitPoints } = this.fighter;
    this.hitDice = typeof hitPoints === "number" ? undefined : totalOf(hitPoints, "Hit dice");
  }

  /** Comes into the fight as the plan has left it. */
  enter(dice: Dice, state: SceneState): void {
    this.load(state);
    if (this.isDown) {
      // Nothing else about it matters now, so the solver's states merge.
      this.left = this.full = this.helpless = 0;
      this.hasActed = false;
      this.states.fill(0);
      return;
    }
    this.full = Math.max(1, this.fullHitPoints(dice));
    this.left = Math.max(1, this.full - this.fighter.lostBefore + this.left);
    dice.tell?.(this.hitPointsWords());
    if (this.helpless > 0)
      dice.tell?.(`${capitalised(this.fighter.name)} is helpless until the end of round ${this.helpless}`);
  }

  load(state: SceneState): void {
    const { own, states } = this;
    this.left = state[own + OwnSlot.left] as number;
    this.full = state[own + OwnSlot.full] as number;
    this.isDown = state[own + OwnSlot.down] === 1;
    this.helpless = (state[own + OwnSlot.helpless] as number) | 0;
    this.hasActed = state[own + OwnSlot.acted] === 1;
    this.isOwedATurn = state[own + OwnSlot.owedATurn] === 1;
    this.rival = (state[own + OwnSlot.rival] as number) | 0;
    this.isReset = false;
    for (let place = 0; place < states.length; place++)
      states[place] = state[own + OwnSlot.states + place] as number;
  }

  save(state: SceneState): void {
    const { own, states } = this;
    state[own + OwnSlot.left] = this.left;
    state[own + OwnSlot.full] = this.full;
    state[own + OwnSlot.down] = Number(this.isDown);
    state[own + OwnSlot.helpless] = this.helpless;
    state[own + OwnSlot.acted] = Number(this.hasActed);
    state[own + OwnSlot.owedATurn] = Number(this.isOwedATurn);
    state[own + OwnSlot.rival] = this.rival;
    for (let place = 0; place < states.length; place++)
      state[own + OwnSlot.states + place] = states[place] as number;
  }

  read({ kind, state }: Request<Variable>): number {
    if (kind === "state") return this.states[state] as number;
    if (kind === "helpless") return this.helpless;
    if (kind === "acted") return this.hasActed ? 1 : 0;
    return kind === "left" ? this.left : this.full;
  }

  set(state: number, value: number): void {
    this.states[state] = value;
    this.isReset = false;
  }

  get hasATurn(): boolean {
    return (this.isInReach || this.isOwedATurn) && this.helpless === 0;
  }

  beginRound(): void {
    this.reset(this.eachRound);
  }

  beginTurn(): void {
    this.hasActed = true;
    if (!this.isReset) this.reset(this.eachTurn);
    this.isReset = true;
  }

  get hitPointsLost(): number {
    return Math.max(0, Math.max(1, this.full - this.fighter.lostBefore) - this.left);
  }

  hitPointsWords(): string {
    const [{ left }, label] = [this, this.fight.hitPointsLabel];
    return `${capitalised(this.fighter.name)} has ${left} ${left === 1 ? label.replace(/points$/, "point") : label} left`;
  }

  private reset(places: readonly number[]): void {
    for (const place of places) this.states[place] = (this.fight.states[place] as CharacterState).start;
  }

  /** An attempt may have rolled them already. */
  private fullHitPoints(dice: Dice): number {
    const { hitDice, fighter } = this;
    if (!hitDice) return fighter.hitPoints as number;
    if (this.full !== 0) return this.full;
    if (!dice.tell) return dice.roll(hitDice);
    return dice.roll(
      new Step(hitDice.body, `${capitalised(fighter.name)}'s ${this.fight.hitPointsLabel}`, false),
    );
  }
}
