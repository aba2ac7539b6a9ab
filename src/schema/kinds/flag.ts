import { plainName } from "../../words.js";
import { choicesOf, type FlagField } from "../fields.js";
import { parseNumber } from "../numbers.js";
import type { Kind } from "./kind.js";

const TRUTH = new Map([
  ...["true", "yes", "on", "y", 1].map((word) => [word, true] as const),
  ...["false", "no", "off", "n", 0].map((word) => [word, false] as const),
]);

export const flagKind: Kind<FlagField> = {
  read: (_, { raw, refuse }) =>
    (typeof raw === "object" ? undefined : TRUTH.get(parseNumber(raw) ?? plainName(String(raw)))) ?? refuse(),
  allowed: () => "true or false",
  allowedInBrief: (field) => choicesOf(field).join(", "),
  standIn: () => false,
  jsonSchema: () => ({ enum: [true, false, "yes", "no"] }),
  phrase: ({ label }, value) => `${value ? "" : "not "}${label}`,
  input: () => ({ type: "tick box" }),
  valuesAlong: choicesOf,
};
