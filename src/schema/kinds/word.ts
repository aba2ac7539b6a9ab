/** The kinds that hold one word: yes or no, one of some choices, or a name. */
import { matchName, nearestName, suggestName } from "../../names.js";
import { listed, plainName } from "../../words.js";
import { type ChoiceField, choicesOf, type FlagField, type NameField } from "../fields.js";
import { parseNumber } from "../numbers.js";
import type { Kind } from "./kind.js";

const TRUTH = new Map([
  ...["true", "yes", "on", "y", 1].map((word) => [word, true] as const),
  ...["false", "no", "off", "n", 0].map((word) => [word, false] as const),
]);

export function parseTruth(raw: unknown): boolean | undefined {
  return typeof raw === "object" ? undefined : TRUTH.get(parseNumber(raw) ?? plainName(String(raw)));
}

export const flagKind: Kind<FlagField> = {
  read: (_, { raw, refuse }) => parseTruth(raw) ?? refuse(),
  allowed: () => "true or false",
  allowedInBrief: (field) => choicesOf(field).join(", "),
  example: () => false,
  jsonSchema: () => ({ enum: [true, false, "yes", "no"] }),
  phrase: ({ label }, value) => `${value ? "" : "not "}${label}`,
  valuesAlong: choicesOf,
};

export const choiceKind: Kind<ChoiceField> = {
  read({ choices }, { raw, refuse }) {
    if (typeof raw === "object") return refuse();
    const typed = String(raw);
    const number = parseNumber(typed);
    if (number !== undefined) return choices.find((choice) => parseNumber(choice) === number) ?? refuse();
    const words = choices.filter((choice) => typeof choice === "string");
    // A choice can decide which other fields are needed, so reading goes on with the likeliest.
    return (
      matchName(typed, words) ?? refuse(suggestName(typed, choices.map(String))) ?? nearestName(typed, words)
    );
  },
  allowed: ({ choices }) => listed(choices, "or"),
  allowedInBrief: ({ choices }) => choices.join(", "),
  example: ({ choices }) => choices[0],
  jsonSchema: ({ choices }) => ({ enum: choices }),
  valuesAlong: choicesOf,
};

export const nameKind: Kind<NameField> = {
  read: (_, { raw, refuse }) => (typeof raw === "object" ? refuse() : String(raw).trim()),
  allowed: () => "one name",
  example: () => "",
  jsonSchema: () => ({ type: ["string", "number"] }),
};
