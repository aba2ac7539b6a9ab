/** The shapes that a written value can have: keys, a list, a text or a name. */

import { matchName, nearestName, suggestName } from "../names.js";
import { quoted } from "../words.js";
import { isValues } from "./fields.js";
import type { Place } from "./place.js";

/** A value that is yet to be checked, and where it stands. */
export interface Written {
  readonly raw: unknown;
  readonly place: Place;
}

export type Keys = ReadonlyMap<string, Written>;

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
export function readKeys(
  written: Written,
  known: readonly string[],
  what: string,
  keyFor = (typed: string) => matchName(typed, known),
): Keys {
  const found = new Map<string, Written>();
  const guessed = new Map<string, Written>();
  for (const [typed, { raw, place }] of readPairs(written, what)) {
    if (place.isFull) break;
    const key = keyFor(typed);
    if (key === undefined) {
      place.complain(`${what} has no key ${quoted(typed)}.`, remedyForKey(typed, known));
      const meant = nearestName(typed.replace(/:.*/, ""), known);
      if (meant) guessed.set(meant, { raw, place: place.muted() });
    } else if (found.has(key)) {
      place.complain(`The key ${key} is there twice, once as ${quoted(typed)}.`, "Keep one.");
    } else found.set(key, { raw, place });
  }
  return new Map([...guessed, ...found]);
}

function remedyForKey(typed: string, known: readonly string[]): string {
  if (/^[^:]+:\S/.test(typed)) return "Put a space after the colon.";
  const [head = "", inner] = typed.split(".", 2);
  const outer = inner && matchName(head, known);
  return outer ? `Write it under ${outer}, or as a whole path under set.` : suggestName(typed, known);
}

/** The value under a key that must be there. If it is not, the mapping is the place to complain. */
export function required(keys: Keys, key: string, mapping: Written): Written {
  return keys.get(key) ?? { raw: undefined, place: mapping.place };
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
