/** The frame of a fight: rounds, turns and passes. What a pass does is the game's. */
import type { Dice } from "../dice/dice.js";
import { totalOf } from "../dice/notation/total.js";
import type { Step } from "../dice/step.js";
import { capitalised } from "../words.js";
import { Combatant, type Playable } from "./combatant.js";
import type { Fight } from "./fight.js";
import type { FightEnd } from "./fight-tally.js";
import { type TablesByPass, tablesFor } from "./fighters-tables.js";
import type { Wound } from "./pass-branch.js";
import type { FightHost, PassDice } from "./pass-tables.js";
import { Side } from "./sides.js";
import { FightSlot, firstState, orderSlotAt, type SceneState } from "./state.js";
import type { Action, Initiative, Request, Variable } from "./turn.js";
import { type Rivals, type TurnOrder, turnOrderOf } from "./turn-order.js";

type Place = Pick<Combatant, "next">;

const NOBODY = -1;
const NONE: never[] = [];
const UNHURT: readonly Wound[] = [{ damage: 0, share: 1 }];

export class Fighting implements FightHost {
  /** For `explain`: the initiatives that an attempt has rolled, by the number of its sentry. */
  readonly toldInitiatives = new Map<number, readonly [Initiative, Initiative]>();
  readonly everybody: Combatant[];
  /** Is told of all that a pass reads or does. */
  onRequest: ((request: Request) => void) | undefined = undefined;
  private readonly party: Side;
  private readonly camp: Side;
  private readonly turnOrder: TurnOrder;
  private readonly arrival: Step<number> | undefined;
  private readonly resetsEachRound: boolean;
  private readonly saved: SceneState;
  private tell: Dice["tell"] = undefined;
  // Where the fight has got to. These are described in `FightSlot`.
  private round = 0;
  private arrivesIn = 0;
  /** Everybody's number, the first to act first. It is empty until initiative is rolled. */
  private order: readonly number[] = NONE;
  /** The start of the line: those who have turns, each linked to the next. */
  private readonly head: Place = { next: undefined };
  isBetweenRounds = true;
  private passesBegun = 0;
  private areSidesTied = false;
  // Of the pass that is being played.
  acting: Combatant;
  private target: Combatant;
  private hasHurtAFoe = false;
  wounds: readonly Wound[] | undefined = undefined;

  /** With `tables`, passes go through those, which are added as needed. Without, their text is run every time. */
  constructor(
    readonly fight: Fight,
    tables?: TablesByPass,
  ) {
    const { fighters, partySize, states, arrive } = fight;
    this.party = new Side(fight.campAims);
    this.camp = new Side(fight.partyAims);
    this.everybody = fighters.map(({ against, passes }, number) => {
      const [side, foes] = number < partySize ? [this.party, this.camp] : [this.camp, this.party];
      return new Combatant(
        fight,
        number,
        side,
        foes,
        tables ? tablesFor(fight, number, tables) : Array.from({ length: passes }, () => against),
      );
    });
    for (const one of this.everybody) one.side.members.push(one);
    this.acting = this.target = this.everybody[0] as Combatant;
    this.turnOrder = turnOrderOf(fight);
    this.arrival = typeof arrive === "number" ? undefined : totalOf(arrive, "Rounds before the others join");
    this.resetsEachRound = states.some(({ resets }) => resets === "each round");
    this.saved = firstState(fight);
  }

  /** Call this once everybody has entered. */
  begin(dice: Dice): void {
    const { arrive, firstOfTheOthers, characters } = this.fight;
    this.arrivesIn = 0;
    if (firstOfTheOthers < characters) {
      this.arrivesIn = Math.max(0, this.arrival ? dice.roll(this.arrival) : (arrive as number));
      dice.tell?.(`The others join in round ${this.arrivesIn + 1}`);
    }
    this.tell = dice.tell;
    this.round = 0;
    this.order = NONE;
    this.isBetweenRounds = true;
    this.party.answers = this.camp.answers = 0;
    this.areSidesTied = false;
    this.recount();
    this.resetForARound();
  }

  /** All that the fight goes on from, in a row that the next call overwrites. */
  save(): SceneState {
    const { saved, everybody, fight } = this;
    saved[FightSlot.round] = this.round;
    saved[FightSlot.arrivesIn] = this.arrivesIn;
    saved[FightSlot.turn] = this.isBetweenRounds ? NOBODY : this.acting.number;
    saved[FightSlot.pass] = this.isBetweenRounds ? 0 : this.passesBegun;
    saved[FightSlot.answered] = Math.sign(this.camp.answers);
    saved[FightSlot.sidesTied] = Number(this.areSidesTied);
    for (const one of everybody) {
      one.save(saved);
      saved[orderSlotAt(fight, one.number)] = NOBODY;
    }
    let place = 0;
    for (const number of this.order) {
      // Without those who will never act again, more states merge.
      const one = everybody[number] as Combatant;
      if (!one.isDown || one.isOwedATurn) saved[orderSlotAt(fight, place++)] = number;
    }
    return saved;
  }

  load(saved: SceneState): void {
    const { everybody, fight } = this;
    const whole = (slot: number): number => (saved[slot] as number) | 0;
    this.round = whole(FightSlot.round);
    this.arrivesIn = whole(FightSlot.arrivesIn);
    this.isBetweenRounds = whole(FightSlot.turn) === NOBODY;
    this.passesBegun = whole(FightSlot.pass);
    this.camp.answers = whole(FightSlot.answered);
    this.areSidesTied = saved[FightSlot.sidesTied] === 1;
    const order: number[] = [];
    for (const one of everybody) {
      one.load(saved);
      const number = whole(orderSlotAt(fight, one.number));
      if (number !== NOBODY) order.push(number);
    }
    this.order = order;
    this.acting = everybody[whole(FightSlot.turn)] ?? this.acting;
    this.lineUp();
    this.recount();
  }

  get isBetweenTurns(): boolean {
    return this.isBetweenRounds || this.passesBegun === 0;
  }

  get isOver(): boolean {
    return this.isBetweenRounds && this.isASideDown();
  }

  end(): FightEnd {
    const { party, camp } = this;
    const down = new Array<boolean>(party.members.length);
    let hitPointsLost = 0;
    for (const one of party.members) {
      down[one.number] = one.isDown;
      hitPointsLost += one.hitPointsLost;
    }
    const outcome = party.standing === 0 ? "lost" : camp.standing > 0 ? "unfinished" : "won";
    return { outcome, hitPointsLost, answered: camp.answers > 0, down };
  }

  settleOrder(dice: Dice): void {
    if (this.order.length > 0) return;
    this.order = this.rollInitiative(dice);
    this.lineUp();
  }

  beginRound(dice: Dice): void {
    this.round++;
    this.settleOrder(dice);
    if (this.areSidesTied) for (const one of this.camp.inReach) one.isOwedATurn = true;
    this.isBetweenRounds = false;
    this.turnAfter(this.head);
  }

  playRound(dice: PassDice): void {
    this.beginRound(dice);
    while (!this.isBetweenRounds) this.playPass(dice);
  }

  playPass(dice: PassDice): void {
    const { acting } = this;
    const { foes, against } = acting;
    if (this.passesBegun === 0) acting.beginTurn();
    if (against.length > 0 && foes.inReach.length > 0) {
      const byTarget = against[this.passesBegun++] as readonly Playable[];
      const target = foes.aimedAt(dice);
      this.target = target;
      this.hasHurtAFoe = false;
      acting.side.answers++;
      if (this.tell !== undefined) this.tellPass(this.tell);
      (byTarget[target.number] as Playable).play(dice, this);
      if (this.passesBegun < against.length) return;
    }
    this.turnAfter(acting);
  }

  /** After a pass that the solver has played: is in turn in each state that it may have led to. */
  forEachWound(visit: (share: number) => void): void {
    const { target, wounds = UNHURT } = this;
    const { left } = target;
    this.wounds = undefined;
    for (const { damage, share } of wounds) {
      target.left = left - damage;
      visit(share);
    }
  }

  read(variable: Request<Variable>): number {
    const { acting } = this;
    this.onRequest?.(variable);
    switch (variable.kind) {
      case "allies":
        return acting.side.inReach.length - (acting.isInReach ? 1 : 0);
      case "foes":
        return acting.foes.inReach.length;
      case "fallen":
        return acting.side.members.length - acting.side.standing;
      case "round":
        return this.round;
      case "pass":
        return this.passesBegun;
      default:
        return (variable.who === "attacker" ? acting : this.target).read(variable);
    }
  }

  strike(damage: number): void {
    const { target } = this;
    target.left -= damage;
    if (target.left > 0) return;
    target.left = 0;
    this.fell(target);
  }

  act(action: Request<Action>): boolean {
    this.onRequest?.(action);
    const { kind, who, state, amount } = action;
    const one = who === "attacker" ? this.acting : this.target;
    switch (kind) {
      case "set":
        one.set(state, amount);
        return true;
      case "hurt":
        return amount === 0 || (this.hurt(one, amount) && this.tellLeft(one));
      case "heal":
        if (!one.isInReach) return true;
        one.left = Math.min(one.full, one.left + amount);
        one.side.weakest = undefined;
        return this.tellLeft(one);
      case "drop":
        if (one === this.acting) this.giveUp();
        return one.isInReach && this.fell(one);
      default:
        if (kind === "wait") this.giveUp();
        return false;
    }
  }

  /** One who is owed its turn may be down already, and then plays on. */
  private hurt(one: Combatant, amount: number): boolean {
    if (one === this.target) this.hasHurtAFoe = true;
    else one.side.weakest = undefined;
    one.left = Math.max(0, one.left - amount);
    return one.left > 0 || !one.isInReach || this.fell(one);
  }

  private giveUp(): void {
    if (!this.hasHurtAFoe) this.acting.side.answers--;
    this.endTurn();
  }

  private fell(one: Combatant): false {
    one.side.lose(one);
    this.tell?.(`${capitalised(one.fighter.name)} is down`);
    const endsTheRound = one.side.standing === 0 && !this.areSidesTied;
    if (endsTheRound) this.acting.next = undefined;
    if (endsTheRound || one === this.acting) this.endTurn();
    return false;
  }

  /** It takes effect when the pass is over. */
  private endTurn(): void {
    this.passesBegun = this.acting.against.length;
  }

  private recount(): void {
    const { characters, firstOfTheOthers } = this.fight;
    this.party.recount(characters);
    this.camp.recount(this.arrivesIn > 0 ? firstOfTheOthers : characters);
  }

  private rollInitiative(dice: Dice): readonly number[] {
    const { party, camp } = this;
    const { reads, bySide, eachRound } = this.fight.initiative;
    const answers = reads.length === 0 ? NONE : this.answersTo(reads);
    const rivals = this.takeRivals();
    if (!bySide) return dice.roll(this.turnOrder.ofFighters(answers, eachRound ? NONE : rivals));
    const firstOf = ({ members }: Side): number => members.find(({ isDown }) => !isDown)?.number ?? 0;
    const lead = dice.roll(this.turnOrder.ofSides(answers, firstOf(party), firstOf(camp)));
    this.areSidesTied = lead === 0;
    return lead < 0 ? this.turnOrder.campFirst : this.turnOrder.partyFirst;
  }

  /** For each fighter, the values that its initiative reads. */
  private answersTo(reads: readonly Request<Variable>[]): number[][] {
    return this.everybody.map((one) => {
      this.acting = one;
      return reads.map((variable) => this.read(variable));
    });
  }

  private takeRivals(): Rivals[] {
    let rivals: Rivals[] = NONE;
    for (const one of this.camp.members) {
      const { rival, number: sentry } = one;
      if (rival === 0) continue;
      one.rival = 0;
      const told = this.toldInitiatives.get(sentry);
      const pair =
        rival > 0
          ? { first: rival - 1, second: sentry, rolls: told }
          : { first: sentry, second: -rival - 1, rolls: told && ([told[1], told[0]] as const) };
      rivals = [...rivals, pair];
    }
    return rivals;
  }

  /** Links everybody to the one who follows in the order. */
  private lineUp(): void {
    const { order, everybody } = this;
    let last = this.head;
    for (let place = 0; place < order.length; place++) {
      const one = everybody[order[place] as number] as Combatant;
      last.next = one;
      last = one;
    }
    last.next = undefined;
  }

  /** Those who have no turn drop out of the line, until it is made anew. */
  private turnAfter(last: Place): void {
    let one = last.next;
    while (one !== undefined && !one.hasATurn) {
      one = one.next;
      last.next = one;
    }
    this.passesBegun = 0;
    if (one === undefined) this.endRound();
    else this.acting = one;
  }

  /** What the next round begins with is set here, so that states between rounds merge. */
  private endRound(): void {
    const { initiative, partySize, firstOfTheOthers } = this.fight;
    this.isBetweenRounds = true;
    if (this.arrivesIn > 0 && --this.arrivesIn === 0) {
      this.recount();
      this.lineUp();
    }
    for (let number = partySize; number < firstOfTheOthers; number++) {
      const sentry = this.everybody[number] as Combatant;
      if (sentry.helpless > 0 && --sentry.helpless === 0) this.lineUp();
    }
    if (this.areSidesTied) for (const one of this.camp.members) one.isOwedATurn = false;
    this.resetForARound();
    if (!initiative.eachRound) return;
    this.order = NONE;
    this.areSidesTied = false;
  }

  private resetForARound(): void {
    if (this.resetsEachRound) for (const one of this.everybody) one.beginRound();
  }

  private isASideDown(): boolean {
    return this.party.standing === 0 || this.camp.standing === 0;
  }

  private tellLeft(one: Combatant): true {
    this.tell?.(one.hitPointsWords());
    return true;
  }

  private tellPass(tell: (remark: string) => void): void {
    const { passes } = this.acting.fighter;
    const count = passes > 1 ? `Attack ${this.passesBegun} of ${passes}` : "";
    const whom = this.everybody.length > 2 ? `against ${this.target.fighter.name}` : "";
    if (count || whom) tell(capitalised([count, whom].filter(Boolean).join(", ")));
  }
}
