/** The part of a field's range that a slider or a curve covers. A field allows far more than anyone plays with. */
import { type CrowdField, type Fields, type NumberField, type NumbersField, valueAt } from "./fields.js";

export interface Span {
  readonly low: number;
  readonly high: number;
  readonly step: number;
}

/** How far a span reaches past the values that are known to be sensible. */
const MARGIN = 10;
const MOST_POINTS = 101;

type Ranged = NumberField | NumbersField | CrowdField;

/** Around the default and the `known` values. The present value widens it only if it lies outside. */
export function spanOf(field: Ranged, known: readonly number[], value?: number): Span {
  const usual = typeof field.default === "number" ? [field.default, ...known] : known;
  const span = around(field, usual);
  const isInside = value === undefined || (usual.length > 0 && span.low <= value && value <= span.high);
  return isInside ? span : around(field, [value, ...usual]);
}

/** From 0 to twice the highest value, or `MARGIN` to either side, within what the field allows. */
function around(field: Ranged, usual: readonly number[]): Span {
  const [lowest, highest] =
    usual.length > 0 ? [Math.min(...usual), Math.max(...usual)] : [field.min, field.max];
  const low = Math.max(field.min, Math.min(0, Math.floor(lowest - MARGIN)));
  const high = Math.min(field.max, Math.ceil(Math.max(2 * highest, highest + MARGIN)));
  const isWhole = field.kind !== "number" || field.whole;
  return { low, high, step: isWhole ? 1 : high - low > 2 ? 0.1 : 0.05 };
}

/** What the presets of every group above a path give it. */
export function presetValuesAt(fields: Fields, [key = "", ...inner]: readonly string[]): number[] {
  const field = fields[key];
  if (field?.kind !== "group") return [];
  const given = Object.values(field.presets ?? {}).flatMap((preset) => [valueAt(preset, inner)].flat());
  return [...given.filter((value) => typeof value === "number"), ...presetValuesAt(field.fields, inner)];
}

/** At most `most` values, evenly spaced, in whole steps. */
export function valuesIn({ low, high, step }: Span, most = MOST_POINTS): number[] {
  const stride = step * Math.max(1, Math.ceil((high - low) / step / (most - 1)));
  const count = Math.floor((high - low) / stride + 1e-9) + 1;
  return Array.from({ length: count }, (_, index) => Number((low + index * stride).toFixed(6)));
}
