/** A scenario's `goals` and `claims`. */
import { flag, isValues } from "../rules/fields.js";
import { RATES } from "../rules/rates.js";
import { listed } from "../words.js";
import { readPaths } from "./entries.js";
import { asTyped, matchName, readItems, readKeys, readName, readText, type Written } from "./names.js";
import { parsePercentage, parseShare } from "./numbers.js";
import { readTarget, type Scope } from "./paths.js";
import { readValue } from "./read-value.js";
import { readSweep } from "./sweeps.js";
import type { Claim, Criterion, Opinion, Shown, Sweep } from "./types.js";

export interface CriterionScope extends Scope {
  /** The file's sweeps and the command line's, also those that a flag has replaced or dropped. */
  readonly sweeps: readonly Sweep[];
  /** The entries that raid a camp. */
  readonly raiders: ReadonlySet<string>;
}

const GOAL_KEYS = ["says", "rule", "rate", "given", "at", "versus", "across", "min", "max"] as const;
const CLAIM_KEYS = [...GOAL_KEYS, "headline", "whatIf"] as const;
type Keys = ReadonlyMap<string, Written>;

export function readGoals(written: Written | undefined, scope: CriterionScope): Criterion[] {
  const items = written ? readItems(written) : [];
  return items.flatMap((item) => readCriterion(readKeys(item, GOAL_KEYS, "A goal"), item, scope) ?? []);
}

export function readClaims(
  written: Written | undefined,
  scope: CriterionScope,
): { claims: Claim[]; opinions: Opinion[] } {
  const claims: Claim[] = [];
  const opinions: Opinion[] = [];
  for (const item of written ? readItems(written) : []) {
    const isOpinion = isValues(item.raw) && Object.keys(item.raw).some((key) => matchName(key, ["sign"]));
    const keys: Keys = isOpinion
      ? readKeys(item, ["says", "sign", "headline"], "A claim with a sign")
      : readKeys(item, CLAIM_KEYS, "A claim");
    const [marked, sign] = [keys.get("headline"), keys.get("sign")];
    const headline = marked !== undefined && readValue(flag("Headline"), marked, "headline") === true;

    if (sign) {
      readName(sign.raw, ["dice"], "sign", sign.place);
      const says =
        readText(keys.get("says"), "says") ?? item.place.complain("This claim says nothing.", "Add says: …");
      if (says) opinions.push({ says, headline });
    } else {
      const criterion = readCriterion(keys, item, scope);
      if (criterion) claims.push({ ...criterion, headline, whatIf: readWhatIf(keys.get("whatIf"), scope) });
    }
  }
  return { claims, opinions };
}

function readCriterion(keys: Keys, item: Written, scope: CriterionScope): Criterion | undefined {
  if (!isValues(item.raw)) return undefined;
  const names = scope.entries.map(({ name }) => name);
  const named = <Name extends string>(
    key: string,
    known: readonly Name[],
    what: string,
  ): Name | undefined => {
    const { raw, place } = keys.get(key) ?? { raw: undefined, place: item.place };
    return readName(raw, known, what, place);
  };
  const rule = named("rule", names, "listed rule");
  const rate = named("rate", RATES, "rate");
  const versus = keys.has("versus") ? named("versus", names, "listed rule") : undefined;
  const givenUnnoticed = keys.has("given") && named("given", ["unnoticed"], "condition") !== undefined;
  const across = readAcross(keys.get("across"), scope);
  const [min, max] = ["min", "max"].map((key) => readBound(key, keys));

  if (givenUnnoticed && [rule, versus].some((name) => name !== undefined && scope.raiders.has(name))) {
    keys.get("given")?.place.complain("A camp has no rates given an unnoticed approach.", "Leave given out.");
  }
  if (keys.has("versus"))
    keys.get("across")?.place.complain("across cannot go with versus.", "Keep one of the two.");
  if (!keys.has("min") && !keys.has("max"))
    item.place.complain("There is no band to test.", "Add min, max or both, as in min: 20%.");
  if (min !== undefined && max !== undefined && min > max)
    item.place.complain("min is above max.", "Swap them.");

  const [says, at] = [readText(keys.get("says"), "says"), readAt(keys.get("at"), scope)];
  return rule === undefined || rate === undefined
    ? undefined
    : { says, rule, rate, givenUnnoticed, at, versus, across, min, max };
}

function readBound(key: string, keys: Keys): number | undefined {
  const written = keys.get(key);
  if (!written) return undefined;
  const { raw, place } = written;
  const bound = parseShare(raw);
  const cause = `${key} cannot be ${asTyped(raw)}`;
  if (keys.has("versus"))
    return bound !== undefined && bound >= 0
      ? bound
      : place.complain(`${cause}.`, "Give a ratio, such as 2.");
  if (bound !== undefined && bound <= 1 && bound >= (keys.has("across") ? -1 : 0)) return bound;

  const meant =
    bound !== undefined && bound > 1 && bound <= 100 && parsePercentage(raw) === undefined ? bound : 20;
  return place.complain(
    `${cause} for a rate.`,
    `Give a share of at most 100%, as ${meant}% or ${parseShare(`${meant}%`)}.`,
  );
}

/** The values that a path is swept over. A path that is not swept is complained of. */
function sweptValues(path: string, { place }: Written, { sweeps }: CriterionScope): Shown[] | undefined {
  const values = sweeps
    .filter((sweep) => sweep.path === path)
    .flatMap(({ changes }) => changes.map(({ shown }) => shown));
  return values.length > 0
    ? values
    : place.complain(`${path} is not swept.`, `Add it under sweep, with the values to test.`);
}

function readAcross(written: Written | undefined, scope: CriterionScope): string | undefined {
  const target = written && readTarget(readText(written, "across") ?? "", written, scope);
  return target && sweptValues(target.path, written, scope) ? target.path : undefined;
}

function readAt(written: Written | undefined, scope: CriterionScope): Criterion["at"] {
  const at: Record<string, Shown[]> = {};
  for (const [target, value] of readPaths(written, "at", scope)) {
    const problemsBefore = value.place.problems.length;
    const swept = new Set(sweptValues(target.path, value, scope));
    const wanted = readSweep(target, value)?.changes.map(({ shown }) => shown) ?? [];
    const stray = wanted.find((shown) => !swept.has(shown));
    if (stray !== undefined && value.place.problems.length === problemsBefore) {
      const some = listed([...swept].slice(0, 25), "or");
      value.place.complain(
        `The sweep of ${target.path} has no point at ${stray}.`,
        `Add it to the sweep, or use ${some}.`,
      );
    }
    at[target.path] = wanted;
  }
  return at;
}

function readWhatIf(written: Written | undefined, scope: CriterionScope): Sweep | undefined {
  const [first, second] = readPaths(written, "whatIf", scope);
  second?.[1].place.complain("whatIf takes one path.", "Repeat the claim for each other one.");
  return first && readSweep(...first);
}
