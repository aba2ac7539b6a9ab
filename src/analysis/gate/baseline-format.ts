/** The baseline as a file: JSON with one line of a rule, one setting or one case a line, so that it reads well in a diff. */
import { InputError } from "../../faults.js";
import { OUTCOMES } from "../../scene/attempt.js";
import { isValues, type Values } from "../../schema/fields.js";
import { guardedIn } from "../margin.js";
import { pointKey } from "../points.js";
import type { Baseline } from "./baseline.js";

const KIND = "sneakbench baseline";
const FORMAT = 1;
/** Every release has written these. A figure that is guarded later is missing from older baselines. */
const FIRST_FIGURES = [...OUTCOMES, "alert", "takedown", "meanDamage"];

/** It comes in pieces, so that a large one is never in memory as a whole. */
export function* formatBaseline(baseline: Baseline): Generator<string> {
  const json = JSON.stringify;
  const setting = ([path, value]: [string, unknown]): string => `${json(path)}: ${json(value)}`;
  yield `{ "kind": ${json(KIND)}, "format": ${FORMAT}, "rules": [\n`;
  for (const [index, { file, rule, release, text, settings, cases }] of baseline.entries()) {
    yield `${index === 0 ? "" : ",\n"}  { "file": ${json(file)}, "rule": ${json(rule)},`;
    if (release !== undefined) yield ` "release": ${json(release)},`;
    if (text) yield* linesBetween('"text": [', text, json, "],");
    yield* linesBetween('"settings": {', Object.entries(settings), setting, "},");
    yield* linesBetween('"cases": [', cases, json, "] }");
  }
  yield "\n] }\n";
}

function* linesBetween<T>(
  opening: string,
  items: readonly T[],
  lineOf: (item: T) => string,
  closing: string,
) {
  yield `\n    ${opening}`;
  for (const [place, item] of items.entries()) yield `${place === 0 ? "" : ","}\n      ${lineOf(item)}`;
  yield `\n    ${closing}`;
}

/** Whether a damaged file was a baseline that this release could have written, so that writing over it loses nothing. */
export function wasOurs(text: string): boolean {
  return text.trim() === "" || new RegExp(`"${KIND}",\\s*"format": ?${FORMAT},`).test(text);
}

const REMEDIES = {
  damaged: "Restore it from version control, or delete it and write a new one with --update.",
  // It may be a file of the user's, which we must not advise deleting.
  foreign: "Name another file with --baseline or, if this one is damaged, restore it from version control.",
};

export function parseBaseline(text: string, file: string): Baseline {
  const refusal = (cause: string, remedy: string) => new InputError({ source: file, cause, remedy });
  const damaged = (what: string) => refusal(`The baseline is damaged: ${what}.`, REMEDIES.damaged);
  if (!text.includes(KIND)) throw refusal(`This is not a ${KIND}.`, REMEDIES.foreign);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged(/^<{7}/m.test(text) ? "it has the marks of a merge conflict" : "it is not whole JSON");
  }
  if (!isValues(data) || data.kind !== KIND) throw damaged(`it does not say that it is a ${KIND}`);
  if (typeof data.format === "number" && data.format > FORMAT)
    throw refusal(`The baseline has format ${data.format}, from a newer release.`, "Upgrade sneakbench.");
  if (data.format !== FORMAT || !Array.isArray(data.rules))
    throw damaged("its format or its rules are missing");

  const seen = new Set<string>();
  for (const [index, entry] of (data.rules as unknown[]).entries()) {
    if (!isWholeRule(entry)) throw damaged(`rule number ${index + 1} is not whole`);
    for (const one of entry.cases as unknown[]) {
      if (!isWholeCase(one))
        throw damaged(`a case of ${entry.rule} in ${entry.file} has figures that are missing or impossible`);
      const key = JSON.stringify([entry.file, entry.rule, pointKey(one.at as never)]);
      if (seen.has(key)) throw damaged(`a case of ${entry.rule} in ${entry.file} is there twice`);
      seen.add(key);
    }
  }
  return data.rules as unknown as Baseline;
}

const isFlat = (value: unknown): boolean =>
  isValues(value) && Object.values(value).every((item) => typeof item !== "object");
const isLines = (value: unknown): boolean =>
  Array.isArray(value) && value.every((line) => typeof line === "string");
const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;

function isWholeRule(entry: unknown): entry is Values {
  if (!isValues(entry)) return false;
  return (
    typeof entry.file === "string" &&
    typeof entry.rule === "string" &&
    typeof (entry.release ?? "") === "string" &&
    isLines(entry.text ?? []) &&
    isFlat(entry.settings) &&
    Array.isArray(entry.cases)
  );
}

function isWholeCase(one: unknown): one is Values {
  if (!isValues(one) || !isFlat(one.at) || !isFlat(one.settings ?? {})) return false;
  if ("notApplicable" in one) return typeof one.notApplicable === "string";
  const { sampled } = one;
  const sizeIsWhole =
    sampled === undefined ||
    (isValues(sampled) &&
      isAmount(sampled.damageDeviation) &&
      isAmount(sampled.highestDamage) &&
      Object.values(sampled.spreads ?? {}).every(
        (spread) => Array.isArray(spread) && spread.length === 2 && spread.every(isAmount),
      ) &&
      isAmount(sampled.trials) &&
      sampled.trials >= 1);
  const total = OUTCOMES.reduce((sum, outcome) => sum + Number(one[outcome]), 0);
  const figures = [...FIRST_FIGURES, ...guardedIn(one)];
  return sizeIsWhole && figures.every((name) => isAmount(one[name])) && Math.abs(total - 1) < 1e-6;
}
