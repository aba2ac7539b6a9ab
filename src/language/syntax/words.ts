import { capitalised, plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import { ENDING_WORDS } from "./tree.js";

/** The words of statements and operators. No other word is kept from users, besides dice. */
export const RESERVED_WORDS = [
  ...["if", "then", "else", "repeat", "times", "while", "give", "measure", "say"],
  ...["and", "or", "not", "in", "yes", "no", "forever", "loudly"],
  ...ENDING_WORDS,
];

export const DECLARATION_WORDS = [
  ...["title", "about", "source", "checked", "caveat", "official", "replaces", "hitPoints"],
  ...["tweak", "reading", "field", "help", "answer", "requires", "define", "table", "preset"],
  ...["state", "round", "initiative", "turn"],
] as const;

export const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;

export const PATH = new RegExp(`${NAME.source}(?:\\.${NAME.source})*`, "uy");

/** Of a rule or a game. */
export const TITLE_NAME = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]*/uy;

/** A text in any kind of quotes. Straight ones are tried first, so that they may hold typographic ones. */
export const QUOTED = /"(?:[^"\\]|\\.)*"|["“”„«»][^"“”«»]*["“”«»]|'[^']*'|[‘’‚][^‘’']*[‘’']/uy;

export function isReserved(name: string): boolean {
  return RESERVED_WORDS.includes(plainName(name));
}

export function isDie(name: string): boolean {
  return /^[dw]\d+$/i.test(name);
}

/** Throws unless a user may call something by this name. */
export function checkOwnName(name: string): string {
  const cannot = "so it cannot be a name.";
  if (isReserved(name))
    refuse(`"${name}" is a word of the language, ${cannot}`, `Choose another, such as ${name}Count.`);
  if (isDie(name)) refuse(`${name} means a die, ${cannot}`, `Choose another, such as roll${name.slice(1)}.`);
  return name;
}

/** `roundsNeeded` and `rounds_needed` are "rounds needed". */
export function spacedOut(name: string): string {
  return name
    .replace(/[_-]+/g, " ")
    .replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})/gu, " ")
    .replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase())
    .trim();
}

/** The label of something that the text gives none. */
export function labelFor(name: string): string {
  return capitalised(spacedOut(name));
}

/** "two-handed swords" and "modifier" are `twoHandedSwordsModifier`. */
export function joinedUp(...words: string[]): string {
  return words
    .join(" ")
    .trim()
    .replace(/[^\p{L}\p{N}]+(.?)/gu, (_, letter: string) => letter.toUpperCase());
}
