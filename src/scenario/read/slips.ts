/** Mistakes that show only in a finished case, and where in the file to point them out. */
import { groupBy } from "../../collections.js";
import { declaredIn } from "../../language/declared.js";
import { matchName } from "../../names.js";
import { sentriesIn } from "../../scene/camp.js";
import { isValues, type Values, valueAt } from "../../schema/fields.js";
import { allowedIn, suits } from "../../schema/kinds.js";
import type { Place } from "../../schema/place.js";
import { asTyped, type Written } from "../../schema/written.js";
import { originOf } from "../overrides/resolve.js";
import type { Blueprint, Case, Change } from "../types.js";

/** Refuses a value that the scenario's game takes, because some other rule does, but that its own rule does not. */
export function checkSuited(blueprint: Blueprint, cases: readonly Case[], root: Written): void {
  for (const { name, rule } of blueprint.entries)
    for (const [[part = "", ...keys], field] of declaredIn(rule.game)) {
      const given = cases.flatMap((one) => {
        const characters = part === "target" ? sentriesIn(one.subject) : [one.subject.inputs[part]];
        return one.rule === name
          ? characters.map((character) => ({ one, raw: valueAt(character, keys) }))
          : [];
      });
      const [unsuited] = [...groupBy(given, ({ raw }) => raw)].find(([raw]) => !suits(field, raw))?.[1] ?? [];
      if (!unsuited) continue;
      const path = [part, ...keys].join(".");
      placeOfValue(blueprint, unsuited.one, path, root).complain(
        `${path} cannot be ${asTyped(unsuited.raw)} for ${name}.`,
        `Give ${allowedIn(field)}, or widen that rule's field.`,
      );
    }
}

/** Where a case's value at a path was written. */
export function placeOfValue(blueprint: Blueprint, one: Case, path: string, root: Written): Place {
  const origin = originOf(blueprint, one, path);
  return "place" in origin ? (origin as Change).place : placeOf(path, root);
}

/** The place of as much of a path as is written there. */
export function placeOf(path: string, written: Written): Place {
  let { raw, place } = written;
  for (const key of path.split(".")) {
    const typed = isValues(raw) ? matchName(key, Object.keys(raw)) : undefined;
    raw = typed === undefined ? undefined : (raw as Values)[typed];
    place = place.child(typed ?? key);
  }
  return place;
}
