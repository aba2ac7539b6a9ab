/**
 * The schema of a game's fields and a rule's options. It is plain data, and the one source of the types,
 * the checks, the JSON Schema, `list`, `init`, the reference tables and the playground's form.
 */
import type { DiceExpression, Notation } from "../dice/notation/notation.js";
import type { PrintedReader } from "./printed.js";

/** A value as a scenario holds it once it is checked. */
export type Value = string | number | boolean | undefined | readonly Value[] | Values;
export interface Values {
  readonly [key: string]: Value;
}

interface Traits<T> {
  readonly default?: T;
  /** A sentence more than the label says. */
  readonly help?: string;
  /** What stat blocks call it, such as `AC`. Each may be written in place of its key. */
  readonly alsoCalled?: readonly string[];
  /** Reads the game's own ways to print it, such as `5 [14]`. */
  readonly readPrinted?: PrintedReader;
  /** One of the few that most designers change. Forms and descriptions put these first. */
  readonly common?: boolean;
  /** The game gained it in a later release, so a rule's own field may have its name, and then hides it. */
  readonly hideable?: boolean;
  /** Only a fight needs it, so descriptions and forms leave it out where there is none. */
  readonly forFight?: boolean;
  /**
   * Its place in the sentence that sets a scene. In "a level-4 thief with a sword (1d8)", the level is an adjective,
   * the class is the noun, and the damage is in brackets. Other fields are left to the stat block.
   */
  readonly inScene?: "adjective" | "noun" | "brackets";
  /**
   * Its value, where none is given, for one who makes an attempt. Others are asked for it. It wins over what is worked
   * out, and `Rule.assumes` wins over it.
   */
  readonly assumed?: (beside: Values) => T;
  /** What `goesFirst()` takes it to be where it is left out. A fight still asks for it. */
  readonly inAnAttempt?: T;
}

interface Described extends Traits<Value> {
  readonly label: string;
  /** It may stay undefined, and the rules then work it out or do without. */
  readonly optional?: boolean;
  /** A character has it for the other part's sake. It may be given, but forms and descriptions leave it out. */
  readonly spare?: boolean;
  /**
   * Its value where none is given, from the values beside it and their `preset`. It wins over a default.
   * A group takes from it the members that are left out.
   */
  readonly workOut?: (beside: Values) => Value;
  /** Another rule's own field hides it, so what is written under its name is not for it. */
  readonly hidden?: boolean;
  /** Of a rule's own field: the game's that it hides. */
  readonly hides?: Field;
  /** The rule's text can be understood in several ways, which `audit` tries. */
  readonly reading?: boolean;
  /** What each answer of a reading means, in words that can follow "if". */
  readonly meanings?: Readonly<Record<string, string>>;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface NumberField extends Described, Range {
  readonly kind: "number";
  readonly whole: boolean;
  /** It is a percentage, so `35%` may be written for 35. */
  readonly percent?: boolean;
  /** It is a score, so `+2` is a bonus that was given by mistake. `ofBonus` is the score that such a bonus stands for. */
  readonly score?: { readonly ofBonus?: (bonus: number) => number };
  /** What to do about a number that is out of range, where the game knows the likely slip. */
  readonly remedyFor?: (amount: number) => string | undefined;
}

export interface FlagField extends Described {
  readonly kind: "flag";
}

export interface ChoiceField extends Described {
  readonly kind: "choice";
  readonly choices: readonly (string | number)[];
  /** Its choices need no label before them: a sentence says "thief", not "Class thief". */
  readonly speaksForItself?: boolean;
  /** The choice that is no noun for anybody, such as the class "other". */
  readonly nameless?: string;
}

export interface DiceField extends Described {
  readonly kind: "dice";
  /** Says what is needed instead, if the game cannot use this expression. */
  readonly needs?: (expression: DiceExpression) => string | undefined;
  /** Stat blocks print its average. In a part whose attempt never rolls it, rule text may read it as that number. */
  readonly averaged?: boolean;
}

/** The damage of one attack, or a list with that of each attack in a turn. */
export interface AttacksField extends Described {
  readonly kind: "attacks";
}

/** A fixed count of whole numbers, such as the three attributes of a check. */
export interface NumbersField extends Described, Range {
  readonly kind: "numbers";
  readonly count: number;
}

/** A count of like things, or a list that says how each one differs. */
export interface CrowdField extends Described, Range {
  readonly kind: "crowd";
  readonly member: GroupField;
}

/** Who is there: presets of its member, each as often as it is listed or counted. */
export interface RosterField extends Described, Pick<Range, "max"> {
  readonly kind: "roster";
  readonly member: GroupField;
  /** The key under which a scenario gives names of its own. */
  readonly cast: string;
}

/** The name of something that only the whole scenario knows. */
export interface NameField extends Described {
  readonly kind: "name";
}

/** A group's values as a scenario would write them. `called` is how a sentence names it: "an ogre". */
export type Presets = Readonly<Record<string, Values & { readonly called?: string }>>;

interface GroupTraits extends Pick<Described, "forFight" | "help" | "alsoCalled" | "readPrinted"> {
  /** `true` stands for its defaults, and `false` for none of it. */
  readonly switchable?: boolean;
  /** Those of the other part. They may be named, but no menu offers them. */
  readonly borrowedPresets?: Presets;
  readonly presets?: Presets;
  /** The preset that a new scenario starts from: the first, unless this names another. */
  readonly usualPreset?: string;
  /** Where the presets' figures come from. */
  readonly presetSource?: string;
  /** One value may stand for all of its fields, as in `armour: 4`. */
  readonly oneForAll?: boolean;
  /** A sentence names it beside the attacker who has it: "a thief, with a dagger". */
  readonly carried?: boolean;
  /** Keys that it has, and the group around it too. Written beside a preset, it takes the place of that one's. */
  readonly displaces?: string | readonly string[];
}

export interface GroupField extends Described, GroupTraits {
  readonly kind: "group";
  readonly fields: Fields;
  /** A word that may stand in place of the group, and is its default, as in `approach: roll`. */
  readonly word?: string;
}

export type Field =
  | NumberField
  | FlagField
  | ChoiceField
  | DiceField
  | AttacksField
  | NumbersField
  | CrowdField
  | RosterField
  | NameField
  | GroupField;
export type Fields = Readonly<Record<string, Field>>;

/** Carries the type of a field's value. It exists for the compiler only. */
export interface Holds<T> {
  readonly holds?: () => T;
}
export type ValueOf<F> = F extends Holds<infer T> ? T : never;
export type ValuesOf<F> = { readonly [Key in keyof F]: ValueOf<F[Key]> };

export function whole(
  label: string,
  traits: Range & Traits<number> & Pick<NumberField, "percent" | "score" | "remedyFor">,
): NumberField & Holds<number> {
  return { kind: "number", whole: true, label, ...traits };
}

export function decimal(label: string, traits: Range & Traits<number>): NumberField & Holds<number> {
  return { kind: "number", whole: false, label, ...traits };
}

export function flag(label: string, traits: Traits<boolean> = {}): FlagField & Holds<boolean> {
  return { kind: "flag", label, default: false, ...traits };
}

export function choice<const T extends string | number>(
  label: string,
  choices: readonly T[],
  traits: Traits<NoInfer<T>> & Pick<ChoiceField, "speaksForItself" | "nameless"> = {},
): ChoiceField & Holds<T> {
  return { kind: "choice", label, choices, ...traits };
}

export function notation(
  label: string,
  traits: Traits<Notation> & Pick<DiceField, "needs" | "averaged"> = {},
): DiceField & Holds<Notation> {
  return { kind: "dice", label, ...traits };
}

export function attacks(
  label: string,
  traits: Traits<Notation> = {},
): AttacksField & Holds<Notation | readonly Notation[]> {
  return { kind: "attacks", label, ...traits };
}

export function numbers(
  label: string,
  traits: Range & Traits<number[]> & { readonly count: number },
): NumbersField & Holds<readonly number[]> {
  return { kind: "numbers", label, ...traits };
}

export function group<F extends Fields>(
  label: string,
  fields: F,
  traits: GroupTraits = {},
): GroupField & Holds<ValuesOf<F>> {
  return { kind: "group", label, fields, ...traits };
}

export function wordOr<const Word extends string, T>(
  word: Word,
  field: GroupField & Holds<T>,
): GroupField & Holds<Word | T> {
  return { ...field, word, default: word };
}

export function optional<T>(field: Field & Holds<T>): Field & Holds<T | undefined> {
  return { ...field, optional: true };
}

/** A field that follows from others unless it is given, as hit dice follow from hit points. */
export function workedOut<T extends Value>(
  field: Field & Holds<T>,
  workOut: (beside: Values) => T | undefined,
): Field & Holds<T> {
  return { ...field, workOut };
}

/** An option for a text that can be understood in several ways. The first answer is our default. */
export function reading<const T extends string | number | boolean>(
  question: string,
  answers: readonly [T, T, ...T[]],
  help?: string,
  meanings?: Readonly<Record<`${NoInfer<T>}`, string>>,
): Field & Holds<T> {
  const described = { label: question, default: answers[0], reading: true, help, meanings };
  return typeof answers[0] === "boolean"
    ? { kind: "flag", ...described }
    : { kind: "choice", choices: answers as readonly (string | number)[], ...described };
}

/** Every value of a field that has a fixed set of them, its default first for a flag. */
export function choicesOf(field: Field): readonly (string | number | boolean)[] {
  if (field.kind === "flag") return field.default ? [true, false] : [false, true];
  return field.kind === "choice" ? field.choices : [];
}

/** Every preset that may be named: its own, and then the borrowed ones that those do not hide. */
export function allPresetsOf({ presets, borrowedPresets }: GroupField): Presets {
  return { ...presets, ...borrowedPresets, ...presets };
}

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value that some keys lead to, if there is one. */
export function valueAt(tree: Value, keys: readonly string[]): Value {
  return keys.reduce((branch, key) => (isValues(branch) ? branch[key] : undefined), tree);
}

/** A copy in which these keys lead to this value. */
export function withValueAt(tree: Value, [key = "", ...inner]: readonly string[], value: Value): Values {
  const branch = isValues(tree) ? tree : {};
  return { ...branch, [key]: inner.length > 0 ? withValueAt(branch[key], inner, value) : value };
}

/** The fields on the way to a path, outermost first, as far as there are any. */
function fieldsAlong(fields: Fields, path: string): Field[] {
  const [key = "", ...inner] = path.split(".");
  const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
  if (field?.kind === "group") return [field, ...fieldsAlong(field.fields, inner.join("."))];
  return field ? [field] : [];
}

export function fieldAt(fields: Fields, path: string): Field | undefined {
  return fieldsAlong(fields, path)[path.split(".").length - 1];
}

const hasTrait = (fields: Fields, path: string, trait: "forFight" | "spare" | "optional"): boolean =>
  fieldsAlong(fields, path).some((field) => field[trait]);
export const isForFight = (fields: Fields, path: string): boolean => hasTrait(fields, path, "forFight");
export const isSpare = (fields: Fields, path: string): boolean => hasTrait(fields, path, "spare");
/** A group that is optional, such as a second weapon, is there only because somebody gave it. */
export const isWithinOptional = (fields: Fields, path: string): boolean =>
  hasTrait(fields, path.slice(0, path.lastIndexOf(".")), "optional");

/** Every field and group under these, each with its path, groups before their members. */
export function pathsOf(fields: Fields, prefix = ""): [path: string, field: Field][] {
  return Object.entries(fields).flatMap(([key, field]): [string, Field][] => [
    [prefix + key, field],
    ...(field.kind === "group" ? pathsOf(field.fields, `${prefix}${key}.`) : []),
  ]);
}
