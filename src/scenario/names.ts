import { closest, distance } from "fastest-levenshtein";
import { InputError } from "../faults.js";
import { isValues } from "../rules/fields.js";
import { listed, plainName, quoted } from "../words.js";
import type { Place } from "./place.js";

/** The known name that the user means, however it was spelt. */
export function matchName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  const wanted = plainName(typed);
  return known.find((name) => plainName(name) === wanted);
}

/** The known name that this could be a slip for. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const wanted = plainName(typed).slice(0, 100);
  const nearest = closest(wanted, known.map(plainName));
  if (distance(wanted, nearest) <= Math.max(1, wanted.length / 3)) return matchName(nearest, known);
  return wanted.length < 3 ? undefined : known.find((name) => plainName(name).includes(wanted));
}

/** The remedy for a name that is not known. */
export function suggestName(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  if (nearest) return `Did you mean ${nearest}?`;
  return known.length > 0 ? `Use ${listed(known, "or")}.` : "There are none here: leave it out.";
}

/** A value as a message shows it. */
export function asTyped(raw: unknown): string {
  if (isEmpty(raw)) return "empty";
  if (Array.isArray(raw)) return "a list";
  return isValues(raw) ? "a set of keys" : quoted(String(raw));
}

export function isEmpty(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === "string" && raw.trim() === "");
}

export function readName<Name extends string>(
  raw: unknown,
  known: readonly Name[],
  what: string,
  place: Place,
): Name | undefined {
  if (isEmpty(raw) || typeof raw === "object") {
    return place.complain(`A ${what} is needed here, but it is ${asTyped(raw)}.`, suggestName("", known));
  }
  const typed = String(raw);
  return (
    matchName(typed, known) ??
    place.complain(`There is no ${what} ${quoted(typed)}.`, suggestName(typed, known))
  );
}

/** A value that is yet to be checked, and where it stands. */
export interface Written {
  readonly raw: unknown;
  readonly place: Place;
}

/** A mapping's keys and values, in the order written. Nothing at all counts as an empty mapping. */
export function readPairs({ raw, place }: Written, what: string): [key: string, value: Written][] {
  if (isValues(raw))
    return Object.entries(raw).map(([key, value]) => [key, { raw: value, place: place.child(key) }]);
  if (!isEmpty(raw))
    place.complain(`${what} must be keys with values, not ${asTyped(raw)}.`, "Write each as key: value.");
  return [];
}

/** A mapping's values under their proper keys. `onSlip` hears of a known key that was probably misspelt. */
export function readKeys<Key extends string>(
  written: Written,
  known: readonly Key[],
  what: string,
  onSlip?: (key: string) => void,
): Map<Key, Written> {
  const found = new Map<Key, Written>();
  for (const [typed, value] of readPairs(written, what)) {
    if (value.place.isFull) break;
    const key = matchName(typed, known);
    if (key === undefined) {
      const remedy = /^[^:]+:\S/.test(typed) ? "Put a space after the colon." : suggestName(typed, known);
      value.place.complain(`${what} has no key ${quoted(typed)}.`, remedy);
      const meant = nearestName(typed.replace(/:.*/, ""), known);
      if (meant) onSlip?.(meant);
    } else if (found.has(key))
      value.place.complain(`The key ${key} is there twice, once as ${quoted(typed)}.`, "Keep one.");
    else found.set(key, value);
  }
  return found;
}

/** A list's items. One thing by itself is a list of one. */
export function readItems({ raw, place }: Written): Written[] {
  if (Array.isArray(raw)) return raw.map((item, index) => ({ raw: item, place: place.child(index) }));
  return isEmpty(raw) ? [] : [{ raw, place }];
}

export function readText(written: Written | undefined, what: string): string | undefined {
  if (!written || isEmpty(written.raw)) return undefined;
  if (typeof written.raw !== "object") return String(written.raw).trim();
  return written.place.complain(`${what} must be text, not ${asTyped(written.raw)}.`, "Put it in quotes.");
}

/** The known name that a command's argument means. Any other is bad input. */
export function requireName<Name extends string>(typed: string, known: readonly Name[], what: string): Name {
  const name = matchName(typed, known);
  if (name !== undefined) return name;
  throw new InputError({ cause: `There is no ${what} ${quoted(typed)}.`, remedy: suggestName(typed, known) });
}
