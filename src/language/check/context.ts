/** What a line is checked against, and what is gathered on the way: for its file, its rule and its routine. */
import type { Procedure } from "../../scene/procedure.js";
import type { Game, Measure } from "../../scene/rule.js";
import type { FightRules, Variable } from "../../scene/turn.js";
import type { Field } from "../../schema/fields.js";
import { plainName } from "../../words.js";
import { Mistakes } from "../mistakes.js";
import type { Input, KnownSort, ProcedureUse, Read, Routine } from "../program.js";
import type { Declared, Helper, Rulebook } from "../syntax/tree.js";
import type { Scope } from "./scope.js";

/** Past this, a text is refused: checking defines for every sort of argument, and loops until they settle, can multiply. */
const MOST_WORK = 400_000;

export interface FileUnderCheck {
  readonly book: Rulebook;
  readonly scope: Scope;
  readonly mistakes: Mistakes;
  /** The defines and tables that something has called, and so has checked. */
  readonly called: Set<Helper>;
  work: number;
}

/** What the parts of one block share. */
export interface Setting {
  readonly game: Game;
  readonly fight: FightRules;
  readonly file: FileUnderCheck;
  /** The fields that it and its game declare, with any whose line has a mistake. */
  readonly fields?: readonly Declared[];
  /** The defines and tables that it has called. */
  readonly called?: Set<Helper>;
}

/** All that is gathered while a rule's attempt, turn or initiative is checked. */
export class RuleUnderCheck {
  readonly inputs = new Map<string, Input>();
  readonly procedures = new Map<Procedure, ProcedureUse>();
  /** The options of the game's procedures that the rule has taken on. */
  readonly borrowedOptions = new Map<string, Field>();
  readonly measures = new Map<string, Measure & { readonly name: string }>();
  readonly routines = new Map<Helper, Map<string, Routine>>();
  /** The defines and tables that are being checked, outermost first. */
  readonly calling: Helper[] = [];
  /** Words of the text's own that some name holds. */
  readonly heldWords = new Set<string>();
  /** Those that a name is compared with before it can hold them, each with its complaint. */
  readonly doubtfulWords: [word: string, complain: () => void][] = [];
  /** For each define, the slots of the names that it rolls, or takes the highest or lowest of. */
  readonly slotsOfDice = new Map<Helper, Set<number>>();
  readonly variables = new Set<Variable>();
  canBeSpotted = false;

  /** A define that nothing calls might be meant for "any" purpose. */
  constructor(
    readonly setting: Setting,
    readonly purpose: "attempt" | "turn" | "initiative" | "any",
  ) {}

  noteWordsHeld(sort: KnownSort): void {
    for (const word of sort.is === "words" ? sort.words : []) this.heldWords.add(plainName(String(word)));
  }

  countWork(amount = 1): void {
    this.setting.file.work += amount;
    if (this.setting.file.work > MOST_WORK) throw new RangeError("too much work");
  }
}

/** What is known of names at some line. One `isSure` if it is set on every way there. */
export type KnownNames = ReadonlyMap<string, { sort: KnownSort; isSure: boolean; label: string }>;

/** The names of one attempt, turn or define, by their plain spelling. */
export class OwnNames {
  /** Each that it sets anywhere, or takes as a parameter. */
  readonly all = new Map<string, { name: string; slot: number; line: number }>();
  readonly read = new Set<string>();
  /** The slots of those that some line so far sets to a number that came up. */
  readonly rolled = new Set<number>();
  /** For each call that rolls, as it is written, the first part that was read straight from it. */
  readonly partsOfRolls = new Map<string, { part: string; line: number }>();
  /** The variables of the scene that it reads. Each has a slot, as each loop has two. */
  readonly variables = new Map<string, Read>();
  slots = 0;
  known: KnownNames = new Map();

  add(name: string, line: number): void {
    if (!this.all.has(plainName(name))) this.all.set(plainName(name), { name, slot: this.slots++, line });
  }

  sortOf(name: string): KnownSort | undefined {
    return this.known.get(plainName(name))?.sort;
  }

  get spellings(): string[] {
    return [...this.all.values()].map(({ name }) => name);
  }
}

/** Where an expression stands. */
export class Context {
  readonly game: Game;
  readonly fight: FightRules;
  readonly purpose: RuleUnderCheck["purpose"];
  private readonly mistakes: Mistakes;

  constructor(
    readonly rule: RuleUnderCheck,
    readonly scope: Scope,
    readonly line: number,
    readonly names = new OwnNames(),
  ) {
    this.game = rule.setting.game;
    this.fight = rule.setting.fight;
    this.purpose = rule.purpose;
    this.mistakes = new Mistakes(scope.file, rule.setting.file.mistakes.problems);
  }

  get isInAFight(): boolean {
    return this.purpose === "turn" || this.purpose === "initiative";
  }

  at(line: number, scope = this.scope): Context {
    return new Context(this.rule, scope, line, this.names);
  }

  /** Notes a mistake in this line, whose check then goes on. */
  note(cause: string, remedy: string): undefined {
    this.mistakes.add(this.line, cause, remedy);
  }

  /** What the job gives, or nothing if it finds a mistake. */
  noting<T>(job: () => T): T | undefined {
    return this.mistakes.on(this.line, job);
  }
}
