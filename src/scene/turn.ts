/** What the scene needs of a game in order to play a fight, and what a turn may ask of the scene. */
import type { Dice } from "../dice/dice.js";
import type { Step } from "../dice/step.js";
import type { Unique } from "../dice/unique.js";
import type { Fields, Values } from "../schema/fields.js";
import { plainName } from "../words.js";
import type { Attempt, Measures } from "./attempt.js";
import type { NotApplicable } from "./rule.js";

/** Whoever acts, and whoever is acted on. */
export type Who = "attacker" | "target";

/** Something of each character's that changes. The scene holds it as a number: 1 for yes, and for a word its place. */
export interface CharacterState {
  readonly name: string;
  readonly label: string;
  readonly start: number;
  readonly holds: "number" | "flag" | readonly (string | number)[];
  readonly resets?: "each round" | "each turn";
}

export const OF_A_FIGHTER = ["left", "full", "helpless", "acted"] as const;
export const OF_THE_FIGHT = ["round", "pass", "allies", "foes", "fallen"] as const;
export type Variable = (typeof OF_A_FIGHTER)[number] | (typeof OF_THE_FIGHT)[number] | "state" | "goesFirst";

export const ACTIONS = ["hurt", "heal", "drop", "done", "wait"] as const;
export type Action = (typeof ACTIONS)[number] | "set";

export function endsThePass(action: Action): boolean {
  return action === "drop" || action === "done" || action === "wait";
}

/** To read a variable, or to take an action. All have one shape, which keeps a fight fast. */
export interface Request<Kind = Variable | Action> {
  readonly kind: Kind;
  readonly who: Who;
  /** The place of a state among the rule's. */
  readonly state: number;
  /** The hit points, or the state's new value. */
  readonly amount: number;
}

export function request<Kind>(kind: Kind, who: Who = "attacker", state = 0, amount = 0): Request<Kind> {
  // `who` may have been cut from a rule's text, and such a string is slow to compare.
  return { kind, who: who === "target" ? "target" : "attacker", state, amount };
}

/** Answers a turn's requests. */
export interface Host {
  read(variable: Request<Variable>): number;
  /** Gives whether the pass goes on. */
  act(action: Request<Action>): boolean;
}

/** How far a pass has come, as plain data. Equal positions go on alike, whatever led to them. */
export type Position = { readonly calls: unknown } & (
  | { readonly next: "read"; readonly request: Request<Variable> }
  | { readonly next: "act"; readonly request: Request<Action> }
  | { readonly next: "roll" }
  | { readonly next: "end"; readonly attempt: Attempt | undefined }
);

/** One pass by one fighter against another. Fighters who agree on all that it reads share it. */
export interface Pass extends Unique {
  /** Plays it from start to end. */
  play(dice: Dice, host: Host): void;
  /** The same a piece at a time, so that what follows each position can be cached. */
  start(): Position;
  /** After an action, or after a read that gave this answer. */
  resume(position: Position, answer?: number): Position;
  roll(dice: Dice, position: Position): Position;
}

export interface TurnRule {
  readonly options: Fields;
  /** The variables that it may read. States that differ only in others are merged. */
  readonly reads: ReadonlySet<Variable>;
  /** How many passes the attacker's turn has. */
  passes(setup: Values, options: Values): number;
  /** `host` answers its `requires` lines. */
  prepare(setup: Values, options: Values, host: Host): Pass | NotApplicable;
}

/** The highest goes first. */
export interface Initiative {
  readonly value: number;
  readonly tieBreaks: readonly number[];
}

/** One character's roll, from the answers to what it reads. Those who agree on its fields share it. */
export type InitiativeRoll = (answers: readonly number[]) => Step<Initiative>;

export interface InitiativeRule {
  readonly options: Fields;
  readonly bySide: boolean;
  readonly eachRound: boolean;
  readonly reads: readonly Request<Variable>[];
  prepare(setup: Values, options: Values): InitiativeRoll;
}

export interface FightRules {
  readonly secondsARound: number;
  readonly states: readonly CharacterState[];
  readonly initiative?: InitiativeRule;
  readonly turn?: TurnRule;
  /** Those that the two read. */
  readonly options: Fields;
}

export const NO_FIGHT_RULES: FightRules = { secondsARound: 6, states: [], options: {} };

/** Whether the first of two goes first. A tie goes by lot. */
export function goesFirst(dice: Dice, one: Initiative, other: Initiative): boolean {
  const lead = leadOf(one, other);
  return lead === 0 ? dice.die(2, "A coin for the tie, with 1 for the attacker") === 1 : lead > 0;
}

/** A rule's measure with the name of a state sets the target's too. */
export function measureFor(
  { name, holds }: CharacterState,
  measures: Measures | undefined,
): number | undefined {
  for (const key in measures) {
    const value = typeof holds === "string" && plainName(key) === plainName(name) ? measures[key] : undefined;
    if (value !== undefined) return holds === "flag" ? Number(value !== 0) : value;
  }
  return undefined;
}

/** Above 0 if the first is ahead, and 0 for a tie. */
export function leadOf(one: Initiative, other: Initiative): number {
  if (one.value !== other.value) return one.value - other.value;
  for (let place = 0; place < one.tieBreaks.length; place++) {
    const lead = (one.tieBreaks[place] as number) - (other.tieBreaks[place] as number);
    if (lead) return lead;
  }
  return 0;
}
