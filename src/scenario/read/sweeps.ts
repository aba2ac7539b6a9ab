/** The values that a path is swept over, and the grid that several sweeps make. */
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { choicesOf, type Field } from "../../schema/fields.js";
import { readAmount } from "../../schema/kinds/number.js";
import { presetNamed } from "../../schema/preset-names.js";
import { splitOutsideBrackets } from "../../schema/printed.js";
import { asTyped, readItems, type Written } from "../../schema/written.js";
import { grouped, quoted } from "../../words.js";
import { readChange } from "../overrides/changes.js";
import type { Path } from "../overrides/paths.js";
import { parseTypedValue } from "../text/document.js";
import type { Change, Shown, Source, Sweep } from "../types.js";
import { parseRange } from "./range.js";

export const MOST_CASES = 100_000;
const PAST_THE_CASE_LIMIT = `past the limit of ${grouped(MOST_CASES)} cases in a run`;
export const FEWER_CASES = "Sweep fewer values, or take bigger steps, as in 0..16:2.";

/** A file's sweeps share this with its `at` and `whatIf`, since a short range can stand for many values. */
const MOST_SWEPT_IN_A_FILE = 2 * MOST_CASES;
/** A file is known by its list of problems. */
const sweptSoFar = new WeakMap<object, number>();

/** `factors` says what makes so many, as in "readings × sweep points". */
export function checkCaseCount(count: number, factors: string): void {
  if (count <= MOST_CASES) return;
  const cause = `${grouped(count)} cases (${factors}) are ${PAST_THE_CASE_LIMIT}.`;
  throw new InputError({ cause, remedy: FEWER_CASES });
}

/** Reads `0..16`, `0..16:2`, `a,b,c`, `all` or a list, whose items may be ranges too. */
export function readSweep(swept: Path, written: Written, source: Source = "sweep"): Sweep | undefined {
  const path = swept.text;
  const { raw, place } = written;
  const items = readItems({ raw: typeof raw === "string" ? splitAround(raw, swept) : raw, place });
  if (items.length === 0) return place.complain(`${path} has no values.`, "Give 0..16, 0..16:2 or a list.");

  const changes = new Map<Shown, Change>();
  for (const item of items) {
    const values = valuesOf(item, swept);
    if (!values) return undefined;
    const problemsBefore = place.problems.length;
    for (const value of values) {
      const change = readChange(swept, { raw: value, place: item.place }, source);
      if (changes.has(change.shown) && place.problems.length === problemsBefore)
        item.place.complain(`${path} has the value ${quoted(String(change.shown))} twice.`, "Keep one.");
      // One bad value is enough to say of a range.
      if (place.problems.length > problemsBefore) break;
      changes.set(change.shown, change);
    }
    if (place.isFull) break;
  }
  return changes.size > 0 ? { path, changes: [...changes.values()], place } : undefined;
}

/** The item itself or, for a range, its numbers. */
function valuesOf({ raw, place }: Written, swept: Path): readonly unknown[] | undefined {
  const { text: path, fields } = swept;
  // "1-4" is no way to spell the name "14".
  if (presetMeant(raw, swept) === raw) return [raw];
  if (typeof raw === "string" && /^0\d\d$/.test(raw))
    return place.complain(`A comma splits a number of ${path} in two.`, "Write 1000, not 1,000.");
  const [field] = [...fields.values()] as [Field];
  const every = field.kind === "group" ? Object.keys(field.presets ?? {}) : choicesOf(field);
  // A preset or a word of that name wins.
  if (typeof raw === "string" && matchName(raw, ["all"]) && !matchName(raw, every.map(String))) {
    const cause = `${path} has no list of values for "all" to take.`;
    return every.length > 0 ? every : place.complain(cause, "Give them, as in 0..16 or a,b,c.");
  }
  const range = parseRange(raw, (text) => readAmount(field, text));
  if (range?.overshoots) {
    const remedy = "Give a smaller step after a colon, as in 0.1..0.9:0.2 or 10%..90%:20%.";
    return place.complain(`The range ${asTyped(raw)} passes its end in one step.`, remedy);
  }
  const cases = (range?.count ?? 1) * fields.size;
  const inAll = (sweptSoFar.get(place.problems) ?? 0) + cases;
  if (cases > MOST_CASES || inAll > MOST_SWEPT_IN_A_FILE)
    return place.complain(`${path} is ${PAST_THE_CASE_LIMIT}.`, FEWER_CASES);
  sweptSoFar.set(place.problems, inAll);
  return range ? Array.from({ length: range.count }, (_, index) => range.at(index)) : [raw];
}

/** A cast's name may look like a range, a list or anything else. */
export function presetMeant(raw: unknown, { fields }: Path): string | undefined {
  const [field] = fields.values();
  return field?.kind === "group" && typeof raw === "string" ? presetNamed(field, raw) : undefined;
}

/** A list, in which a name such as `Werewolf, Wolf Form` stays whole. */
function splitAround(text: string, swept: Path): unknown {
  if (presetMeant(text, swept)) return text;
  const names: string[] = [];
  const pieces = text.split(/(?<=[,;])/);
  const joined = (count: number): string => pieces.slice(0, count).join("").replace(/[,;]$/, "").trim();
  while (pieces.length > 0) {
    const count = [4, 3, 2, 1].find((tried) => presetMeant(joined(tried), swept));
    if (count === undefined && (names.length === 0 || /[[{]/.test(text))) return splitList(text);
    names.push(joined(count ?? 1));
    pieces.splice(0, count ?? 1);
  }
  return names.filter(Boolean);
}

/** `a,b`, `a; b`, `[a, b]` or `{…},{…}`. */
function splitList(text: string): unknown {
  if (!/[[{]/.test(text)) return splitOutsideBrackets(text);
  const items = parseTypedValue(`[${text}]`);
  // `5 [14], 7 [12]` is no YAML.
  if (!Array.isArray(items)) return splitOutsideBrackets(text).map(parseTypedValue);
  return items.length === 1 ? items[0] : items;
}

export function pointCount(sweeps: readonly Sweep[]): number {
  return sweeps.reduce((count, { changes }) => count * changes.length, 1);
}

/** Every way to take one change from each sweep. The last sweep varies fastest. */
export function gridOf(sweeps: readonly Sweep[]): Change[][] {
  return sweeps.reduce<Change[][]>(
    (points, { changes }) => points.flatMap((point) => changes.map((change) => point.concat(change))),
    [[]],
  );
}
