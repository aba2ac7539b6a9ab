/** Finds the fields that a listed rule reads and the scenario leaves out. */
import { type Field, isValues, type Values } from "../rules/fields.js";
import { listed } from "../words.js";
import { matchName } from "./names.js";
import type { Place } from "./place.js";
import { missingFields } from "./prepare.js";
import { allowedIn } from "./read-value.js";
import type { Blueprint, Case } from "./types.js";
import type { Written } from "./written.js";

/** Preparing a case takes time. A gap in one that is not tried is caught when it is run. */
const CASES_TRIED = 60;

export function checkComplete({ entries }: Blueprint, cases: readonly Case[], root: Written): void {
  const gaps = new Map<string, { field: Field; rules: Set<string> }>();
  const rules = new Map(entries.map(({ name, rule }) => [name, rule]));
  for (const { rule: name, subject } of cases.slice(0, CASES_TRIED)) {
    const rule = rules.get(name);
    for (const [path, field] of rule ? missingFields(rule, subject) : []) {
      gaps.set(path, { field, rules: (gaps.get(path)?.rules ?? new Set<string>()).add(name) });
    }
  }
  for (const [path, { field, rules }] of gaps) {
    const cause = `${path} is left out, but ${listed([...rules])} ${rules.size > 1 ? "need" : "needs"} it.`;
    placeOf(path, root).complain(cause, `Give ${allowedIn(field)}.`);
  }
}

/** The place of as much of a path as the file has. */
function placeOf(path: string, root: Written): Place {
  let { raw, place } = root;
  for (const key of path.split(".")) {
    const typed = isValues(raw) ? matchName(key, Object.keys(raw)) : undefined;
    raw = typed === undefined ? undefined : (raw as Values)[typed];
    place = place.child(typed ?? key);
  }
  return place;
}
