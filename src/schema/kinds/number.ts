/** The kinds that hold one number, or a fixed count of them. */
import { grouped } from "../../words.js";
import type { Field, NumberField, NumbersField, Range } from "../fields.js";
import { parseCount, parseNumber, parsePercentage, parseShare } from "../numbers.js";
import { numberWithRemark } from "../printed.js";
import { spanOf, valuesIn } from "../span.js";
import type { Kind } from "./kind.js";

/** The value, if it lies in the range. It must be whole unless the range says otherwise. */
export function within(
  { min, max, whole = true }: Range & { whole?: boolean },
  value = Number.NaN,
): number | undefined {
  return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
}

export const rangeWords = ({ min, max }: Range): string => `${grouped(min)} to ${grouped(max)}`;

/** The middle of the range, but at most 10: most ranges reach far higher than play does. */
const likelyIn = ({ min, max }: Range): number => Math.max(min, Math.min(10, Math.round((min + max) / 2)));

/** A share may be written as `50%`, and a percentile skill as `35%`. A bonus of `50%` is not 50. */
export function readAmount(field: Field, raw: unknown): number | undefined {
  if (field.kind !== "number") return parseNumber(raw);
  if (field.max === 1) return parseShare(raw);
  const text = typeof raw === "string" ? raw.trim() : "";
  // `1m` is a metre or a minute, and `1g` a gold piece: only a count of attempts runs into millions.
  if (/^[^1-9]*[1-9].*[mbg]$/i.test(text)) return undefined;
  // A spreadsheet may write 13 as `13,0` or `13,00`.
  const parse = field.whole && !/^[^,]*,00?$/.test(text) ? parseCount : parseNumber;
  return (field.percent ? parsePercentage(raw) : undefined) ?? parse(raw);
}

export const numberKind: Kind<NumberField> = {
  read(field, { raw, refuse }) {
    const { score, min, remedyFor } = field;
    const amount = readAmount(field, raw);
    if (amount === undefined) return refuse();
    const isBonus =
      score && (String(raw).trim().startsWith("+") || (amount < 0 && min >= 0 && score.ofBonus));
    if (!isBonus) return within(field, amount) ?? refuse(remedyFor?.(amount));
    const meant = within(field, score.ofBonus?.(amount));
    const remedy =
      meant === undefined
        ? `Give the score, from ${rangeWords(field)}, with no sign.`
        : `Did you mean ${meant}?`;
    return refuse(`That looks like a bonus, and this is a score. ${remedy}`);
  },
  readPrinted: numberWithRemark,
  allowed: (field) => `a ${field.whole ? "whole " : ""}number from ${rangeWords(field)}`,
  allowedInBrief: rangeWords,
  example: likelyIn,
  jsonSchema: ({ whole, min, max }) => ({
    type: whole ? "integer" : ["number", "string"],
    minimum: min,
    maximum: max,
  }),
  valuesAlong: (field, value, known) => valuesIn(spanOf(field, known, value as number | undefined)),
};

/** Each point of a curve changes all the numbers, so it has fewer. */
const MOST_POINTS = 25;

const allAt = ({ count }: NumbersField, value: number): number[] => Array(count).fill(value);

export const numbersKind: Kind<NumbersField> = {
  read(field, { raw, refuse }) {
    const items: unknown = typeof raw === "string" ? raw.trim().split(/[\s/,;]+/) : raw;
    if (!Array.isArray(items) || items.length !== field.count) return refuse();
    const values = items.map((item) => within(field, parseNumber(item)));
    return values.includes(undefined) ? refuse() : values;
  },
  readPrinted: (text) => (/^\(.*\)$/.test(text) ? { raw: text.slice(1, -1) } : undefined),
  allowed(field) {
    const example = allAt(field, Math.min(field.max, Math.max(field.min, 12)));
    return `${field.count} whole numbers from ${rangeWords(field)}, as in ${example.join("/")}`;
  },
  allowedInBrief: (field) => `${field.count} of ${rangeWords(field)}`,
  example: (field) => allAt(field, likelyIn(field)),
  jsonSchema: ({ min, max, count }) => ({
    type: ["array", "string"],
    items: { type: "integer", minimum: min, maximum: max },
    minItems: count,
    maxItems: count,
  }),
  phrase: (_, value) => (value as number[]).join("/"),
  valuesAlong: (field, _, known) =>
    valuesIn(spanOf(field, known), MOST_POINTS).map((each) => allAt(field, each)),
};
