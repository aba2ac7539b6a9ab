/** Which sorts of value fit where, and what to say where one does not. */
import { nearestName, someOf } from "../../names.js";
import { aFlag, aNumber, type Sort } from "../../scene/procedure.js";
import { listed, quoted } from "../../words.js";
import { refuse } from "../mistakes.js";
import { areSame } from "../operations.js";
import { type KnownSort, UNKNOWN_SORT } from "../program.js";
import type { Context } from "./context.js";

/** A value's text and its sort. */
type Side = readonly [written: string, sort: KnownSort];

const QUOTE = /^["“'‘„]/;

export const NUMBER = aNumber();
export const FLAG = aFlag();

export function isAmount({ is }: KnownSort): boolean {
  return is === "number" || is === "flag" || is === "unknown";
}

export function wordsOf(sort: Extract<Sort, { is: "words" }>): string {
  return someOf(sort.words.map((word) => (typeof word === "string" ? quoted(word) : word)));
}

/** As in "x is a number". */
export function sortWords(sort: KnownSort): string {
  if (sort.is === "parts") return `several values (${listed(Object.keys(sort.parts))})`;
  return {
    number: "a number",
    flag: "yes or no",
    dice: "dice",
    words: "a word",
    list: "a list",
    rolls: "a list of dice",
    pool: "a pool",
    someone: "a character",
    unknown: "a value",
  }[sort.is];
}

/** The one sort that holds the values of both, if there is one. */
export function joined(one: KnownSort, other: KnownSort): KnownSort | undefined {
  if (one.is === "unknown" || other.is === "unknown") return UNKNOWN_SORT;
  if (isAmount(one) && isAmount(other)) return one.is === other.is ? one : NUMBER;
  if (one.is !== other.is)
    return [one, other].every(({ is }) => is === "dice" || is === "number") ? { is: "dice" } : undefined;
  if (one.is === "words" && other.is === "words") {
    const more = other.words.filter((word) => !one.words.some((known) => areSame(known, word)));
    const wordsFrom = other.wordsFrom === "argument" ? other.wordsFrom : (one.wordsFrom ?? other.wordsFrom);
    if (more.length > 0 || wordsFrom !== one.wordsFrom)
      return { is: "words", words: [...one.words, ...more], wordsFrom };
  }
  if (one.is === "parts" && other.is === "parts") {
    const parts = Object.entries(one.parts).map(([name, sort]) => [
      name,
      other.parts[name] && joined(sort, other.parts[name]),
    ]);
    const fit = parts.length === Object.keys(other.parts).length && parts.every(([, sort]) => sort);
    return fit ? { is: "parts", parts: Object.fromEntries(parts) } : undefined;
  }
  return one.is === "someone" && other.is === "someone" && one.who !== other.who ? undefined : one;
}

/** What a define or a table gives, once this line is counted with those above it. */
export function givenWith(above: KnownSort | undefined, sort: KnownSort, context: Context): KnownSort {
  const both = joined(above ?? sort, sort);
  if (!both && above)
    context.note(
      `This gives ${sortWords(sort)}, but a line above gives ${sortWords(above)}.`,
      "Make them all give the same sort of value.",
    );
  return both ?? UNKNOWN_SORT;
}

export function keyOfSort(sort: KnownSort): string {
  return JSON.stringify(sort, (key, value) =>
    key === "label" && typeof value === "string" ? undefined : value,
  );
}

/** Refuses a value of this sort where `wanted` is needed. */
export function wrongSort(written: string, sort: KnownSort, wanted: "number" | "flag" = "number"): never {
  const own: Partial<Record<KnownSort["is"], string>> = {
    dice: "holds dice",
    rolls: "is a list of dice, one for each attack",
    pool: "is a pool of dice",
    parts: "has several parts",
  };
  const needed = wanted === "number" ? "a number" : "a condition";
  refuse(
    `${written} ${own[sort.is] ?? `is ${sortWords(sort)}`}, where ${needed} is needed.`,
    howToUse(written, sort, wanted),
  );
}

function howToUse(it: string, sort: KnownSort, wanted: "number" | "flag"): string {
  const comparing = `Compare something with it. To allow several, list them all, as in NAME in […, ${it}].`;
  switch (sort.is) {
    case "dice":
      return `Roll them with roll(${it}), or take highest(${it}) or lowest(${it}).`;
    case "list":
      return `Pick an item, such as ${it}[1].`;
    case "rolls":
      return `Roll one of them, as in roll(${it}[1]) for the first, or in a turn roll(${it}[pass]).`;
    case "pool":
      return `Read it with sum(${it}), max(${it}), min(${it}), mostAlike(${it}) or ${it}[2], or count some faces with count(${it} >= FACE).`;
    case "someone":
      return `Put a dot and a field after it, or write left(${it}).`;
    case "parts": {
      const names = Object.keys(sort.parts);
      const likely = names.find((name) => sort.parts[name]?.is === wanted) ?? names[0];
      return `Pick one, such as ${it}.${likely}. It has ${listed(names)}.`;
    }
    case "words":
      if (QUOTE.test(it)) return wanted === "flag" ? comparing : "Write a number with no quotes.";
      return `Compare it with = ${wanted === "number" ? "or look it up in a table" : "or in"}. It can be ${wordsOf(sort)}.`;
    default:
      if (/^[\d.]+$/.test(it)) return comparing;
      if (!/^\(*\d*[dw]\d+(?!\S*cs)/i.test(it)) return `Compare it, as in ${it} > 0.`;
      return `Compare it with the number that it needs, as in ${it} >= NUMBER.`;
  }
}

export function hasNoParts(written: string, sort: KnownSort, part: string): never {
  refuse(`${written} is ${sortWords(sort)}, and has no part ${part}.`, `Write ${written} alone.`);
}

/** Throws unless `taker` has a place for every word that the value can be. */
export function checkWordsFit(taker: Side, written: string, sort: KnownSort): void {
  for (const word of sort.is === "words" ? sort.words : [])
    checkComparable(taker, [JSON.stringify(word), { is: "words", words: [word] }]);
  checkComparable(taker, [written, sort]);
}

/** Throws unless two values could ever be the same. Of the text's own words, that is known only when all lines are checked. */
export function checkComparable(one: Side, other: Side, context?: Context): void {
  if (one[1].is === "unknown" || other[1].is === "unknown") return;
  for (const [written, sort] of [one, other])
    if (sort.is !== "words" && !isAmount(sort)) wrongSort(written, sort);
  // The side that is the least like a single word in quotes is the field, and the other is what it is compared with.
  const wordCount = ([written, sort]: Side): number =>
    sort.is === "words" ? (QUOTE.test(written) ? 0.5 : sort.words.length) : 0;
  const [[name, sort], [written, compared]] = wordCount(other) > wordCount(one) ? [other, one] : [one, other];
  if (sort.is !== "words") return;
  if (compared.is !== "words") {
    if (compared.is === "number" && sort.words.some((word) => typeof word === "number")) return;
    refuse(
      `${name} is a word, and ${written} is ${sortWords(compared)}, so they are never the same.`,
      QUOTE.test(name) ? `Write ${sortWords(compared)}, with no quotes.` : `It can be ${wordsOf(sort)}.`,
    );
  }
  if (compared.words.some((word) => sort.words.some((known) => areSame(known, word)))) return;
  if (sort.wordsFrom === "argument" || compared.wordsFrom === "argument") return;
  const word = String(compared.words[0]);
  const nearest = nearestName(word, sort.words.map(String));
  const cause = `${name} can never be ${written}.`;
  const remedy = nearest ? `Did you mean ${quoted(nearest)}?` : `It can be ${wordsOf(sort)}.`;
  if (!sort.wordsFrom) refuse(cause, remedy);
  if (QUOTE.test(written)) context?.rule.doubtfulWords.push([word, () => context.note(cause, remedy)]);
}
