/** Rule text as it was written, before any name is looked up. */
import type { Modifiers } from "../../dice/notation/term.js";
import type { CharacterState } from "../../scene/turn.js";
import type { Field } from "../../schema/fields.js";
import type { Mistake } from "../mistakes.js";

export const COMPARISON_SIGNS = ["=", "!=", "<", "<=", ">", ">="] as const;
export type Comparison = (typeof COMPARISON_SIGNS)[number];
export type Operator = Comparison | "+" | "-" | "*" | "/" | "and" | "or";

export type Literal = string | number | boolean;

export type ExpressionShape =
  | { kind: "constant"; value: Literal }
  /** `asDice` is what is wrong with it, if it was meant as dice. */
  | { kind: "name"; name: string; asDice?: Mistake }
  | { kind: "part"; of: Expression; name: string }
  | { kind: "item"; of: Expression; index: Expression }
  /** The count, the sides, and any number after `cs`, `kh` or the like that is worked out. */
  | { kind: "dice"; numbers: Expression[]; modifiers: Modifiers }
  /** A text's items are its words, and each `{…}` between them. */
  | { kind: "pool" | "text"; items: Expression[] }
  | { kind: "parts"; parts: [name: string, value: Expression][] }
  | { kind: "call"; name: string; args: Expression[] }
  | { kind: "not" | "negative"; of: Expression }
  | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
  | { kind: "in"; value: Expression; items: Expression[] }
  | { kind: "choose"; condition: Expression; ifYes: Expression; ifNo: Expression }
  | { kind: "labelled"; of: Expression; label: string };

/** `written` is its text, for messages to quote. */
export type Expression = Readonly<ExpressionShape & { written: string }>;
export type ExpressionOf<Kind> = Expression & { kind: Kind };
export type Call = ExpressionOf<"call">;

export const ENDING_WORDS = ["spotted", "missed", "wounded", "resisted", "killed", "stunned"] as const;
export type EndingWord = (typeof ENDING_WORDS)[number];

export type OnALine<T> = Readonly<T & { line: number }>;

/** It has no condition after `else`, or where that could not be read. */
export type Branch = OnALine<{ condition?: Expression; body: Statement[] }>;

export type StatementShape =
  | { kind: "set" | "measure"; name: string; value: Expression; label?: string }
  /** `owner.name = value`, where the owner is `attacker`, `target` or a define's parameter. */
  | { kind: "change"; owner: string; name: string; value: Expression; label?: string }
  | { kind: "if"; branches: Branch[]; hasElse: boolean }
  | { kind: "repeat" | "while"; value: Expression; label?: string; body: Statement[] }
  | { kind: "give" | "say"; value: Expression }
  | { kind: "call"; call: Call }
  | { kind: "end"; ending: EndingWord; args: Expression[]; loudly?: Expression }
  /** A line that could not be read. It is kept so that it causes no further complaints. */
  | { kind: "unread"; text: string; sets?: string; body: Statement[] };

export type Statement = StatementShape & { readonly line: number };
export type StatementOf<Kind> = Statement & { kind: Kind };

export interface Define {
  readonly kind: "define";
  readonly name: string;
  readonly line: number;
  readonly about?: string;
  /** Absent where they could not be read. */
  readonly parameters?: readonly string[];
  readonly body: readonly Statement[];
}

export type RowKey = Literal | { readonly from: number; readonly to: number };
/** It has no keys after `else`. */
export type Row = OnALine<{ keys?: RowKey[]; value: Expression }>;
export type Table = OnALine<{ kind: "table"; name: string; label?: string; rows: Row[] }>;

export type Helper = Define | Table;

/** An option, or with a path such as `attacker.strength` a field. Its `field` is absent where it could not be read. */
export type Declared = { name: string; readonly line: number; field?: Field };

export type Requirement = OnALine<{ condition: Expression; reason: Expression }>;
export type TurnText = OnALine<{ passes?: Expression; requirements: Requirement[]; body: Statement[] }>;
export type InitiativeText = OnALine<{ bySide: boolean; eachRound: boolean; values: Expression[] }>;
/** Each value is as a scenario would write it. */
export type PresetText = OnALine<{ name: string; values: [path: string, value: string | string[]][] }>;

/** A rule or a game. */
export interface Block {
  readonly name: string;
  readonly line: number;
  /** The game of a rule. */
  readonly game?: string;
  /** Its lines as written, with the comments above them. */
  readonly text: string;
  readonly described: Partial<Record<"title" | "about" | "source" | "checked" | "caveat", string>>;
  readonly options: Declared[];
  readonly fields: Declared[];
  readonly helpers: Helper[];
  readonly requirements: Requirement[];
  readonly statements: Statement[];
  readonly presets: PresetText[];
  readonly states: OnALine<CharacterState>[];
  round?: OnALine<{ seconds: number }>;
  initiative?: InitiativeText;
  turn?: TurnText;
  official?: boolean;
  replaces?: OnALine<{ name: string }>;
  hitPoints?: OnALine<{ path: string; plus: number }>;
}

export interface Rulebook {
  readonly file: string;
  readonly games: Block[];
  readonly rules: Block[];
  /** The defines and tables at the top of the file, each with its lines as written. */
  readonly helpers: Map<Helper, string>;
}
