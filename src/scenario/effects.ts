/** Checks that need the finished cases: what a rule lacks, and what a change cannot affect. */
import { keyOf } from "../dice/step.js";
import { type Field, isValues, type Values, valueAt } from "../rules/fields.js";
import type { Game } from "../rules/rule.js";
import { listed } from "../words.js";
import { matchName, type Written } from "./names.js";
import { covers } from "./paths.js";
import type { Place } from "./place.js";
import { missingFields } from "./prepare.js";
import { allowedIn } from "./read-value.js";
import type { Blueprint, Case, Change, Sweep } from "./types.js";

/** Enough to meet every rule and preset of most grids. A gap further on is caught when its case is run. */
const CASES_TRIED = 60;

/** Complains of each field that a listed rule reads and the scenario leaves out. */
export function checkComplete({ entries }: Blueprint, cases: readonly Case[], root: Written): void {
  const gaps = new Map<string, { field: Field; rules: Set<string> }>();
  const rules = new Map(entries.map(({ name, rule }) => [name, rule]));
  for (const { rule: name, subject } of cases.slice(0, CASES_TRIED + entries.length)) {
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

/** Why this change can affect none of the cases, if that is so. */
export function whySwitchedOff(
  game: Game,
  { path }: Pick<Change, "path">,
  cases: readonly Case[],
): string | undefined {
  let reason: string | undefined;
  for (const { subject } of cases) {
    const off = Object.entries(game.switchedOff?.(subject.inputs as never) ?? {});
    reason = off.find(([prefix]) => `${path}.`.startsWith(`${prefix}.`))?.[1];
    if (reason === undefined) return undefined;
  }
  return reason;
}

export function checkSweptToSomeEffect(game: Game, sweep: Sweep, cases: readonly Case[]): void {
  const reason = whySwitchedOff(game, sweep, cases);
  if (reason)
    sweep.place.complain(
      `${sweep.path} has no effect here, because ${reason}.`,
      "Switch that back on, or choose another path.",
    );
}

/** Notes on changes that do less, or more, than the user may think. */
export function notesOn(blueprint: Blueprint, cases: readonly Case[]): string[] {
  const { game, inputs, entries, sweeps, settings } = blueprint;
  const idle = settings.flatMap((change) => {
    const reason = whySwitchedOff(game, change, cases);
    return reason ? [`${change.path} has no effect, because ${reason}.`] : [];
  });

  const ownChanges = entries.flatMap(({ changes }) => changes);
  const later = [...sweeps.flatMap(({ changes }) => changes.slice(0, 1)), ...settings];
  const undone = later.flatMap((wide) => {
    const [value] = wide.values.values();
    if (!isValues(value)) return [];
    // A preset inside a preset, such as an attacker's weapon, is easy to replace unawares.
    const inner = Object.keys(value).filter((key) => valueAt(value, [key, "preset"]) !== undefined);
    return inner.flatMap((key) => {
      const path = `${wide.path}.${key}`;
      const before = valueAt(inputs, [...wide.keys, key]);
      const differs = before !== undefined && keyOf(before) !== keyOf(value[key]);
      const ownLost = ownChanges.some((own) => own.path.startsWith(path) && covers(wide, own));
      const setAgain = later.some((other) => other.path === path);
      return (differs || ownLost) && !setAgain
        ? [
            `${wide.path}=${wide.shown} replaces ${path} too, with ${valueAt(value, [key, "preset"])}. To keep another, set ${path} as well.`,
          ]
        : [];
    });
  });
  return [...idle, ...undone];
}
