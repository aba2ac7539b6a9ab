import { grouped } from "../words.js";
import { parseTypedValue } from "./document.js";
import { readItems, type Written } from "./names.js";
import { parseRange } from "./numbers.js";
import { readChange, type Target } from "./paths.js";
import { readAmount } from "./read-value.js";
import type { Change, Sweep } from "./types.js";

export const MOST_CASES = 100_000;
export const PAST_THE_CASE_LIMIT = `past the limit of ${grouped(MOST_CASES)} cases in a run`;
export const FEWER_CASES = "Sweep fewer values, or take bigger steps, as in 0..16:2.";

/** Reads `0..16`, `0..16:2`, `a,b,c` or a list, whose items may be ranges too. */
export function readSweep(target: Target, written: Written): Sweep | undefined {
  const { path, fields } = target;
  const { raw, place } = written;
  const [field] = fields.values();
  const inline = typeof raw === "string" && /^\s*[[{]|[,;]/.test(raw);
  const items = readItems(inline ? { raw: splitList(raw), place } : written);
  if (!field || items.length === 0)
    return place.complain(`${path} has no values.`, "Give 0..16, 0..16:2 or a list.");

  const problemsBefore = place.problems.length;
  const changes = new Map<unknown, Change>();
  for (const item of items) {
    if (/^0\d\d$/.test(String(item.raw))) {
      return item.place.complain(`A comma splits a number of ${path} in two.`, "Write 1000, not 1,000.");
    }
    const range = parseRange(item.raw, (text) => readAmount(field, text));
    if (changes.size + (range?.count ?? 1) > MOST_CASES)
      return place.complain(`${path} is ${PAST_THE_CASE_LIMIT}.`, FEWER_CASES);

    const problemsSoFar = place.problems.length;
    // One bad value is enough to say of a range.
    for (let index = 0; index < (range?.count ?? 1) && place.problems.length === problemsSoFar; index++) {
      const change = readChange(target, range ? { raw: range.at(index), place: item.place } : item);
      if (changes.has(change.shown) && place.problems.length === problemsBefore) {
        item.place.complain(`${path} has the value ${change.shown} twice.`, "Keep one.");
      }
      changes.set(change.shown, change);
    }
  }
  return { path, changes: [...changes.values()], place };
}

function splitList(text: string): unknown {
  if (!/[[{]/.test(text)) return text.split(/[,;]/).map((item) => item.trim());
  return parseTypedValue(/^\s*\[.*\]\s*$/s.test(text) ? text : `[${text}]`);
}

export function pointCount(sweeps: readonly Sweep[]): number {
  return sweeps.reduce((count, { changes }) => count * changes.length, 1);
}

/** Every way to take one change from each sweep. The last sweep varies fastest. */
export function gridOf(sweeps: readonly Sweep[]): Change[][] {
  return sweeps.reduce<Change[][]>(
    (points, { changes }) => points.flatMap((point) => changes.map((change) => [...point, change])),
    [[]],
  );
}
