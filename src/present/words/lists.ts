/** Lists of sentences or blocks, of which some are there only at times. */
import { grouped } from "../../words.js";

/** One item, none, or a list of such. So a condition needs no more than `isSampled && "It is sampled."`. */
export type Some<T> = T | false | undefined | "" | readonly Some<T>[];

export function allOf<T>(items: readonly Some<T>[]): T[] {
  return (items as unknown[]).flat(Number.POSITIVE_INFINITY).filter(Boolean) as T[];
}

export const phrases = (...items: Some<string>[]): string[] => allOf<string>(items);

/** Those that there are, with spaces between them. */
export const prose = (...items: Some<string>[]): string => phrases(items).join(" ");

export const distinct = <T>(values: Iterable<T>): T[] => [...new Set(values)];

/** The first few, and then "12 more". */
export function atMost(most: number, items: readonly string[]): readonly string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
}
