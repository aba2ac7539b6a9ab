/** A scenario's `goals` and `claims`. */
import { matchName, someOf } from "../../names.js";
import { hasCamp } from "../../scene/camp.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { isValues } from "../../schema/fields.js";
import { parsePercentage, parseShare } from "../../schema/numbers.js";
import type { Place } from "../../schema/place.js";
import {
  asTyped,
  type Keys,
  readItems,
  readKeys,
  readName,
  readText,
  type Written,
} from "../../schema/written.js";
import { readPaths } from "../overrides/changes.js";
import { checkAcrossReaches } from "../overrides/effects.js";
import { findPath } from "../overrides/paths.js";
import { placedWhatIf } from "../overrides/tried-values.js";
import type { Claim, Criterion, Grid, Opinion, Shown } from "../types.js";
import { readFigureName } from "./figure-name.js";
import type { SweptOver } from "./flags.js";
import { readSweep } from "./sweeps.js";

type CriterionScope = Grid & { readonly sweptOver?: SweptOver };

const GOAL_KEYS = ["says", "rule", "rate", "mean", "given", "at", "versus", "across", "min", "max"] as const;
const CLAIM_KEYS = [...GOAL_KEYS, "answers", "when", "whatIf"] as const;

export function readGoals(written: Written | undefined, scope: CriterionScope): Criterion[] {
  return readItems(written).flatMap(
    (item) => readCriterion(readKeys(item, GOAL_KEYS, "A goal"), item, scope) ?? [],
  );
}

export function readClaims(written: Written | undefined, scope: CriterionScope) {
  const claims: Claim[] = [];
  const opinions: Opinion[] = [];
  for (const item of readItems(written)) {
    const isOpinion = isValues(item.raw) && Object.keys(item.raw).some((key) => matchName(key, ["sign"]));
    const keys = isOpinion
      ? readKeys(item, ["says", "sign", "answers"], "A claim with a sign")
      : readKeys(item, CLAIM_KEYS, "A claim");
    const [answers, sign] = [readText(keys.get("answers"), "answers"), keys.get("sign")];

    if (sign) {
      readName(sign, ["dice"], "sign");
      const says =
        readText(keys.get("says"), "says") ?? item.place.complain("This claim says nothing.", "Add says: …");
      if (says) opinions.push({ says, answers });
    } else {
      const criterion = readCriterion(keys, item, scope);
      const when = readText(keys.get("when"), "when");
      const [first, second] = readPaths(keys, "whatIf", scope);
      second?.[1].place.complain("whatIf takes one path.", "Repeat the claim for each other one.");
      const tried = first && readSweep(...first);
      const whatIf = criterion && tried && placedWhatIf(tried, criterion, scope);
      if (criterion) claims.push({ ...criterion, answers, when, whatIf });
    }
  }
  return { claims, opinions };
}

function readCriterion(keys: Keys, item: Written, scope: CriterionScope): Criterion | undefined {
  if (!isValues(item.raw)) return undefined;
  const named = <Name extends string>(key: string, known: readonly Name[], what: string) =>
    readName(keys.required(key), known, what);
  const names = scope.entries.map(({ name }) => name);
  const rule = named("rule", names, "listed rule");
  const versus = keys.has("versus") ? named("versus", [...names, OPEN_FIGHT], "listed rule") : undefined;
  const rules = [rule, versus].filter((name) => name !== undefined);
  const figure = readFigureName(keys, item, rules, scope);
  const givenUnnoticed = keys.has("given") && named("given", ["unnoticed"], "condition") !== undefined;
  const across = readAcross(keys.get("across"), scope);

  if (givenUnnoticed && scope.cases.some((one) => rules.includes(one.rule) && hasCamp(one.subject))) {
    const cause = "A raid on a camp has no rates given an unnoticed approach.";
    keys.get("given")?.place.complain(cause, "Leave given out.");
  }
  if (keys.has("versus"))
    keys.get("across")?.place.complain("across cannot go with versus.", "Keep one of the two.");
  if (versus !== undefined && versus === rule)
    keys.get("versus")?.place.complain(`${rule} is set against itself.`, "Name another rule.");

  if (rule && across) checkAcrossReaches(scope, rule, across);

  const [says, at] = [readText(keys.get("says"), "says"), readAt(keys, scope)];
  const band = readBand(keys, item.place);
  return rule && figure ? { says, rule, ...figure, givenUnnoticed, at, versus, across, ...band } : undefined;
}

function readBand(keys: Keys, place: Place): Pick<Criterion, "min" | "max"> {
  const [min, max] = [readBound("min", keys), readBound("max", keys)];
  if (!keys.has("min") && !keys.has("max"))
    place.complain("There is no band to test.", "Add min, max or both, as in min: 20%.");
  if (min !== undefined && max !== undefined && min > max) place.complain("min is above max.", "Swap them.");
  return { min, max };
}

function readBound(key: string, keys: Keys): number | undefined {
  const written = keys.get(key);
  if (!written) return undefined;
  const { raw, place } = written;
  const bound = parseShare(raw);
  const cause = `${key} cannot be ${asTyped(raw)}`;
  const refuse = (kind: string, remedy: string) => place.complain(`${cause} for a ${kind}.`, remedy);
  if (keys.has("versus")) return (bound ?? -1) >= 0 ? bound : refuse("ratio", "Give a ratio, such as 2.");
  if (keys.has("mean")) return bound ?? refuse("mean", "Give a number, such as 4.5.");
  if (bound !== undefined && bound <= 1 && bound >= (keys.has("across") ? -1 : 0)) return bound;
  const meant = bound && bound > 1 && bound <= 100 && parsePercentage(raw) === undefined ? bound : 20;
  return refuse("rate", `Give a share of at most 100%, as ${meant}% or ${parseShare(`${meant}%`)}.`);
}

/** The values that a path is swept over, unless the sweeps are at fault. One that is not swept is complained of. */
function sweptValues(path: string, place: Place, { sweptOver }: CriterionScope) {
  if (!sweptOver) return undefined;
  const remedy = "Add it under sweep, with the values to test.";
  return sweptOver.get(path) ?? place.complain(`${path} is not swept.`, remedy);
}

function readAcross(written: Written | undefined, scope: CriterionScope): string | undefined {
  if (!written) return undefined;
  const { raw, place } = written;
  if (typeof raw !== "string")
    return place.complain(`across cannot be ${asTyped(raw)}.`, "Give a swept path.");
  const path = findPath(raw, scope);
  if ("cause" in path) return place.complain(path.cause, path.remedy);
  sweptValues(path.text, place, scope);
  return path.text;
}

function readAt(keys: Keys, scope: CriterionScope): Criterion["at"] {
  const at: Record<string, Shown[]> = {};
  for (const [path, value] of readPaths(keys, "at", scope)) {
    const swept = sweptValues(path.text, value.place, scope);
    const wanted = readSweep(path, value)?.changes.map(({ shown }) => shown) ?? [];
    const stray = wanted.find((shown) => !swept?.has(shown));
    if (swept && stray !== undefined) {
      const remedy = `Add it to the sweep, or use ${someOf([...swept])}.`;
      value.place.complain(`The sweep of ${path.text} has no point at ${stray}.`, remedy);
    }
    at[path.text] = wanted;
  }
  return at;
}
