/** What any field does, by asking its kind. A new kind is a type in `fields.ts`, a `Kind` in `kinds/` and a line here. */
import type { Problem } from "../faults.js";
import type { Field, Value } from "./fields.js";
import { attacksKind } from "./kinds/attacks.js";
import { diceKind } from "./kinds/dice.js";
import { groupKind } from "./kinds/group.js";
import type { JsonSchema, Kind, Members } from "./kinds/kind.js";
import { numberKind, numbersKind } from "./kinds/number.js";
import { crowdKind, rosterKind } from "./kinds/people.js";
import { choiceKind, flagKind, nameKind } from "./kinds/word.js";
import { Place } from "./place.js";
import { type Printed, pastedText, type Refusal, withoutOwnNames } from "./printed.js";
import { asTyped, isEmpty, type Written } from "./written.js";

const KINDS: { readonly [F in Field as F["kind"]]: Kind<F> } = {
  number: numberKind,
  flag: flagKind,
  choice: choiceKind,
  dice: diceKind,
  attacks: attacksKind,
  numbers: numbersKind,
  crowd: crowdKind,
  roster: rosterKind,
  name: nameKind,
  group: groupKind,
};

const kindOf = (field: Field): Kind<Field> => KINDS[field.kind];
const members: Members = { readValue, readOrComplain, unprinted, exampleOf, jsonSchemaOf };

/** The checked value. A bad one is complained of, and a stand-in takes its place so that reading can go on. */
export function readValue(field: Field, written: Written, path: string): Value {
  return readOrComplain(field, written, path) ?? standIn(field);
}

/** Reads a value that stands in no file, and so gives its first problem back. */
export function tryValue(field: Field, raw: unknown, path = ""): { value: Value; problem?: Problem } {
  const place = new Place([], "");
  return { value: readValue(field, { raw, place }, path), problem: place.problems[0] };
}

export function suits(field: Field, raw: unknown): boolean {
  return tryValue(field, raw).problem === undefined;
}

function readOrComplain(field: Field, { raw, place }: Written, path: string): Value {
  if (isEmpty(raw)) return place.complain(`${path} is left empty.`, `Give ${allowedIn(field)}.`);
  const refuse = (remedy = `Give ${allowedIn(field)}.`): undefined =>
    place.complain(`${path} cannot be ${asTyped(raw)}.`, remedy);
  const printed = asPrinted(field, raw);
  if ("remedy" in printed) return refuse(printed.remedy);
  return kindOf(field).read(field, { raw: printed.raw, place, path, refuse }, members);
}

/** A value that may be pasted from a stat block, as a scenario would write it. The game's forms come first. */
function asPrinted(field: Field, raw: unknown): Printed | Refusal {
  const pasted = pastedText(raw);
  if (pasted === undefined) return { raw };
  const { readPrinted } = kindOf(field);
  const text = readPrinted ? withoutOwnNames(field, pasted) : pasted;
  const own = field.readPrinted?.(text) ?? { raw: text === pasted ? raw : text };
  if ("remedy" in own || typeof own.raw !== "string") return own;
  return { ...own, ...readPrinted?.(pastedText(own.raw) ?? "") };
}

/** The same, for one who does not complain: what is refused stays as it was typed. */
export function unprinted(field: Field, raw: unknown): Printed {
  const printed = asPrinted(field, raw);
  return "remedy" in printed ? { raw } : printed;
}

/** What a field takes, to end a sentence that starts "Give". */
export function allowedIn(field: Field): string {
  return kindOf(field).allowed(field);
}

/** The same, for a table's cell. */
export function allowedInBrief(field: Field): string {
  return kindOf(field).allowedInBrief?.(field) ?? allowedIn(field);
}

/** Some valid value for a field, to carry on with after an error. No figure is ever made from it. */
export function standIn(field: Field): Value {
  return field.default ?? exampleOf(field);
}

/** A field's default or, where it has none, a value that might be met in play. A group is always spelt out. */
export function exampleOf(field: Field): Value {
  const usual = field.kind === "group" ? undefined : field.default;
  return usual ?? kindOf(field).example(field, members);
}

export function jsonSchemaOf(field: Field): JsonSchema {
  return {
    description: [field.label, field.help].filter(Boolean).join(": "),
    default: field.default,
    ...kindOf(field).jsonSchema(field, members),
  };
}

/** A value as a stat block gives it: "Armour class −2", "not Bladed" or "12/13/14". */
export function phraseFor(field: Field, value: Value): string {
  const shown = typeof value === "number" ? String(value).replace("-", "−") : value;
  return kindOf(field).phrase?.(field, value) ?? `${field.label} ${shown}`;
}

/** Values to draw a curve along, as a scenario would write them. `known` are numbers known to be sensible. */
export function valuesAlong(field: Field, value: Value, known: readonly number[]): readonly Value[] {
  return kindOf(field).valuesAlong?.(field, value, known) ?? [];
}
