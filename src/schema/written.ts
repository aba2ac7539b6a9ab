/** The shapes that a written value can have: keys, a list, a text or a name. */
import type { Problem } from "../faults.js";
import { matchName, nearestName, suggestName } from "../names.js";
import { quoted } from "../words.js";
import { isValues, type Values } from "./fields.js";
import type { Place } from "./place.js";

/** A value that is yet to be checked, and where it stands. */
export interface Written {
  readonly raw: unknown;
  readonly place: Place;
}

export interface Keys extends ReadonlyMap<string, Written> {
  /** The value under a key that must be there. If it is not, the mapping is the place to complain. */
  required(key: string): Written;
}

/** What is said of a key that matches nothing, and the one that was probably meant. */
export interface Miss extends Problem {
  readonly meant?: string;
}

export function isEmpty(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === "string" && raw.trim() === "");
}

/** A value as a message shows it. */
export function asTyped(raw: unknown): string {
  if (isEmpty(raw)) return "empty";
  if (Array.isArray(raw)) return "a list";
  return isValues(raw) ? "a set of keys" : quoted(String(raw));
}

/** A mapping's keys and values, in the order written. Nothing at all counts as an empty mapping. */
export function readPairs({ raw, place }: Written, what: string): [key: string, value: Written][] {
  if (isValues(raw))
    return Object.entries(raw).map(([key, value]) => [key, { raw: value, place: place.child(key) }]);
  if (!isEmpty(raw))
    place.complain(`${what} must be keys with values, not ${asTyped(raw)}.`, "Write each as key: value.");
  return [];
}

/** A mapping's values under their proper keys. A misspelt key gets one complaint, and none for being left out. */
export function readMapping(written: Written, what: string, keyFor: (typed: string) => string | Miss): Keys {
  const found = new Map<string, Written>();
  const guessed = new Map<string, Written>();
  for (const [typed, { raw, place }] of readPairs(written, what)) {
    if (place.isFull) break;
    const key = keyFor(typed);
    if (typeof key !== "string") {
      place.complain(key.cause, key.remedy);
      if (key.meant) guessed.set(key.meant, { raw, place: place.muted() });
    } else if (found.has(key)) {
      place.complain(`The key ${key} is there twice, once as ${quoted(typed)}.`, "Keep one.");
    } else found.set(key, { raw, place });
  }
  const keys = new Map([...guessed, ...found]);
  return Object.assign(keys, { required: (key: string) => keys.get(key) ?? { ...written, raw: undefined } });
}

/** `alias` gives the key that goes by another name too. */
export function readKeys(written: Written, known: readonly string[], what: string, alias?: Alias): Keys {
  const miss = (typed: string): Miss => ({
    cause: `${what} has no key ${quoted(typed)}.`,
    remedy: remedyForKey(typed, known),
    meant: nearestName(typed.replace(/:.*/, ""), known),
  });
  return readMapping(written, what, (typed) => matchName(typed, known) ?? alias?.(typed) ?? miss(typed));
}

type Alias = (typed: string) => string | undefined;

function remedyForKey(typed: string, known: readonly string[]): string {
  if (/^[^:]+:\S/.test(typed)) return "Put a space after the colon.";
  const [head = "", inner] = typed.split(".", 2);
  const outer = inner && matchName(head, known);
  return outer ? `Write it under ${outer}, or as a whole path under set.` : suggestName(typed, known);
}

/** What is written under a key, however that is spelt. */
export function writtenUnder({ raw, place }: Written, key: string): Written {
  const typed = isValues(raw) ? matchName(key, Object.keys(raw)) : undefined;
  return { raw: typed && (raw as Values)[typed], place: place.child(typed ?? key) };
}

/** The place of as much of a path as is written there. */
export function placeWithin(written: Written, path: string): Place {
  return path.split(".").reduce(writtenUnder, written).place;
}

/** A list's items. One thing by itself is a list of one. */
export function readItems(written: Written | undefined): Written[] {
  if (!written || isEmpty(written.raw)) return [];
  const { raw, place } = written;
  return Array.isArray(raw)
    ? raw.map((item, index) => ({ raw: item, place: place.child(index) }))
    : [written];
}

export function readText(written: Written | undefined, what: string): string | undefined {
  if (!written || isEmpty(written.raw)) return undefined;
  if (typeof written.raw !== "object") return String(written.raw).trim();
  return written.place.complain(`${what} must be text, not ${asTyped(written.raw)}.`, "Put it in quotes.");
}

export function readName<Name extends string>(
  { raw, place }: Written,
  known: readonly Name[],
  what: string,
): Name | undefined {
  if (isEmpty(raw) || typeof raw === "object") {
    const cause = raw === undefined ? `No ${what} is given.` : `The ${what} cannot be ${asTyped(raw)}.`;
    return place.complain(cause, suggestName("", known));
  }
  const typed = String(raw);
  return (
    matchName(typed, known) ??
    place.complain(`There is no ${what} ${quoted(typed)}.`, suggestName(typed, known))
  );
}
