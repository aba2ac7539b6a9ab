/** Which of an attacker's or a target's fields a reader needs to be told of. */

import { isWithin } from "../../scenario/overrides/paths.js";
import type { Case, Shown } from "../../scenario/types.js";
import type { Game } from "../../scene/rule.js";
import { NO_APPROACH } from "../../scene/shared-fields.js";
import {
  type Field,
  type GroupField,
  isForFight,
  isSpare,
  isWithinOptional,
  type Value,
} from "../../schema/fields.js";
import { phraseFor } from "../../schema/kinds.js";
import { valuesWords } from "./describe.js";
import { withCommas } from "./format.js";
import { inputsOf } from "./names.js";

/** The inputs that hold one value each, by path. The approach has words of its own. */
export function statsOf(game: Game): ReadonlyMap<string, Field> {
  const isStat = ([path, { kind }]: [string, Field]): boolean =>
    !["group", "crowd", "roster"].includes(kind) && !isWithin(path, "approach");
  return new Map([...inputsOf(game)].filter(isStat));
}

/** A stat's value, as a sentence has it. A number stays one, so that a run of them can be shortened. */
export function asShown(value: Value): Shown {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join("/");
  return /^-?\d+$/.test(String(value)) || typeof value === "number" ? Number(value) : String(value);
}

/** "protection 2", "Perception attributes 14/14/14" or "keen senses". */
export function statWords(field: Field, value: Value): string {
  const isNumeric = field.kind === "number" || field.kind === "numbers";
  return isNumeric
    ? `${field.label} ${withCommas(valuesWords([asShown(value)], "or"))}`
    : phraseFor(field, value);
}

/** The groups that an attacker carries, such as a weapon, by path. */
export function carriedIn({ fields }: Game): Map<string, GroupField> {
  return new Map(
    Object.entries(fields.attacker.fields).flatMap(([key, field]) =>
      field.kind === "group" && field.carried ? [[`attacker.${key}`, field] as const] : [],
    ),
  );
}

/** A stat is left out if it can have no effect in this case, or if it is a minor one at its default. */
export function isWorthSaying(game: Game, one: Case, path: string, field: Field, value: Value): boolean {
  if (value === undefined || (value === field.default && (!field.common || value === false))) return false;
  if (one.subject.inputs.fight === undefined && isForFight(game.fields, path)) return false;
  const isUnread = isSpare(game.fields, path) && !isWithinOptional(game.fields, path);
  return !isUnread && !switchedOffIn(game, one).some((wide) => isWithin(path, wide));
}

/** The game does not roll the approach here, as against a target who is asleep. Fields are off for other reasons too. */
export function skipsApproach(game: Game, { subject }: Case): boolean {
  return Object.values(game.switchedOff?.(subject.inputs as never) ?? {}).includes(NO_APPROACH);
}

/** The paths that can have no effect in this case. */
function switchedOffIn(game: Game, { subject }: Case): string[] {
  return Object.keys(game.switchedOff?.(subject.inputs as never) ?? {});
}
