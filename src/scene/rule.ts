import type { Roller } from "../dice/dice.js";
import type { Notation } from "../dice/notation/notation.js";
import type { Field, Fields, GroupField, Values, ValuesOf } from "../schema/fields.js";
import { plainName } from "../words.js";
import type { Attempt, AttemptRoller } from "./attempt.js";
import type { Bestiary } from "./bestiary.js";
import type { Omission } from "./omission.js";
import type { Procedures } from "./procedure.js";
import { type FightRules, NO_FIGHT_RULES } from "./turn.js";

/** What a scenario says about the scene. Every game has these three. */
export type GameFields = {
  readonly attacker: GroupField;
  readonly target: GroupField;
  readonly approach: Field;
};

export interface Game<F extends GameFields = GameFields> {
  /** As in `system: dark-eye`. */
  readonly name: string;
  readonly title: string;
  readonly fields: F;
  /** The game as it is without the fields that rule text has added to it. */
  readonly base?: Game;
  /** What damage is measured against. `hitPointsOf` asks it of a character in either part. */
  readonly hitPoints?: {
    /** The game's word for it. */
    readonly label: string;
    /** What `explain` calls a fighter's, where they are more than that. */
    readonly labelInAFight?: string;
    /** How many the target has when unhurt. For a fighter, it is also given the fight's options. */
    of(setup: ValuesOf<F>, inAFight?: Values): Notation;
    /** How many of those come on top of the character's own field. */
    readonly plus?: number;
    /** How many of those a character has lost before the scene. */
    lost?(character: Values): number;
  };
  /** A character as it enters a fight, with what it leaves out worked out. A field is still asked for only when read. */
  fighter?(character: Values): Values;
  /** Its states, its initiative and its turn. They are read when first needed. */
  fight?(): FightRules;
  /** A figure that only the fight lacks is a reason for no fight, and no error: stored scenarios may predate it. */
  readonly fightMayLackFigures?: boolean;
  /** Its mechanics, as rule text calls them. */
  readonly procedures?: Procedures;
  /** How it reads compiled lists of monsters, as a cast's targets. */
  readonly bestiary?: Bestiary;
  readonly notModelled?: readonly Omission[];
  /** The paths that can have no effect in this setup, each with the reason. */
  switchedOff?(setup: ValuesOf<F>): Readonly<Record<string, string>>;
  /** What its mechanics assume in place of a field that this setup leaves out, as sentences for the user. */
  assumption?(setup: ValuesOf<F>, options: Values): string | readonly string[] | undefined;
}

export function baseOf(game: Game): Game {
  return game.base ?? game;
}

export function fightOf(game: Game): FightRules {
  return game.fight?.() ?? NO_FIGHT_RULES;
}

/** A character's hit points when unhurt, and how many it has lost before the scene. */
export function hitPointsOf(
  { hitPoints }: Game,
  character: Values,
  inAFight?: Values,
): { full: Notation; lost: number } | undefined {
  return (
    hitPoints && {
      full: hitPoints.of({ target: character } as never, inAFight),
      lost: hitPoints.lost?.(character) ?? 0,
    }
  );
}

export type SetupOf<G> = G extends Game<infer F> ? ValuesOf<F> : never;

/** A rule may not be used in this scenario. That is never a rate of 0%. */
export interface NotApplicable {
  readonly reason: string;
}

export interface Source {
  /** Where the rule is written. */
  readonly text: string;
  /** How far we checked it there. */
  readonly checked: string;
  /** A warning that must stand wherever the rule is judged. */
  readonly caveat?: string;
}

/** One of a rule's own figures. */
export interface Measure {
  readonly label: string;
  /** It is 1 or 0, and is shown as a share. */
  readonly yesOrNo?: boolean;
}

export interface RuleDefinition<F extends GameFields, Options extends Fields> {
  readonly name: string;
  /** What readers call it. */
  readonly title?: string;
  /** One sentence on what it does. */
  readonly summary?: string;
  /** A house rule unless it says otherwise. */
  readonly kind?: "house" | "official";
  /** The official rule that reports set this one against. */
  readonly replaces?: string;
  readonly source?: Source;
  /** Readings and tweaks. Each needs a default. */
  readonly options?: Options;
  readonly measures?: Readonly<Record<string, Measure>>;
  /** Works out once what does not change, and gives the attempt as a function of the dice. */
  prepare(setup: ValuesOf<F>, options: ValuesOf<Options>): Roller<Attempt> | NotApplicable;
}

/** Of a rule that is written as text. */
export interface RuleTextInfo {
  readonly file: string;
  readonly line: number;
  /** Its lines as written, after those of the defines, tables and game in its file that it uses. */
  readonly lines: string;
  /** The paths that its attempt names, such as `target.level`. */
  readonly reads: readonly string[];
  /** Whether it follows the scenario's `approach`, or has an approach of its own whatever that says, or none. */
  readonly approach: "followed" | "always rolled" | "never rolled";
}

export interface Rule
  extends Required<Omit<RuleDefinition<GameFields, Fields>, "title" | "replaces" | "prepare">> {
  readonly game: Game;
  readonly title?: string;
  readonly replaces?: string;
  readonly text?: RuleTextInfo;
  /** Its own values for the attacker's fields that are `assumed`. */
  readonly assumes?: Values;
  /** The game's, but for what the rule brings of its own. Its options are among the rule's, marked `forFight`. */
  readonly fight: FightRules;
  /** The options as that fight should see them, where some of the rule's own only share a name with its. */
  readonly optionsForFight: (options: Values) => Values;
  prepare(setup: object, options: object): AttemptRoller | NotApplicable;
}

export type TextRule = Rule & { readonly text: RuleTextInfo };

export function defineGame<F extends GameFields>(game: Game<F>): Game<F> {
  return game;
}

export function defineRule<F extends GameFields, Options extends Fields = Record<never, Field>>(
  game: Game<F>,
  definition: RuleDefinition<F, Options>,
): Rule {
  const unstated = { text: "A rule of one's own.", checked: "Not checked against any source." };
  const own: Fields = definition.options ?? {};
  const fight = fightOf(game as Game);
  // An option that is the game's, even with another default, still has the game's label.
  const namesakes = Object.entries(fight.options).filter(
    ([name, { label }]) => own[name] && own[name].label !== label,
  );
  return {
    summary: "",
    kind: "house",
    source: unstated,
    measures: {},
    ...definition,
    game,
    fight,
    options: withOptionsOf(fight, own),
    optionsForFight: (options) => ({
      ...options,
      ...Object.fromEntries(namesakes.map(([name, field]) => [name, field.default])),
    }),
  };
}

export function withOptionsOf(fight: FightRules, own: Fields): Fields {
  const taken = new Set(Object.keys(own).map(plainName));
  const more = Object.entries(fight.options).filter(([name]) => !taken.has(plainName(name)));
  return { ...own, ...Object.fromEntries(more.map(([name, field]) => [name, { ...field, forFight: true }])) };
}

/** A rule has read a field that the scenario left out. */
export class MissingField extends Error {
  constructor(readonly path: string) {
    super(`it needs ${path}, which the scenario does not give`);
  }
}

/** A field's value, or undefined if the scenario leaves it out. Simply reading it would ask the user for it. */
export function ifGiven<T extends object, Key extends keyof T>(values: T, key: Key): T[Key] | undefined {
  const { value, get } = Object.getOwnPropertyDescriptor(values, key) ?? {};
  return get ? givenBehind.get(get)?.() : value;
}

const givenBehind = new WeakMap<() => unknown, () => never>();

/** `get`, marked so that `ifGiven` calls `given` in its place. */
export function givingGetter<T>(given: () => T, get: () => T): () => T {
  givenBehind.set(get, given as () => never);
  return get;
}

export function notApplicable(reason: string): NotApplicable {
  return { reason };
}
