/** Defaults, filled in. Nothing is changed in place, so the cases of a sweep share what they can. */
import { cached, filterKeys, mapValues } from "../../collections.js";
import { baseOf, type Rule } from "../../scene/rule.js";
import { type Field, type Fields, isValues, type Value, type Values } from "../../schema/fields.js";

const NOTHING: Values = {};
const completed = new WeakMap<Fields, WeakMap<Values, Values>>();

/** Every field in the schema's order, with defaults filled in. One that has none is left out. */
export function withDefaults(fields: Fields, given: Values = NOTHING): Values {
  const known = cached(completed, fields, () => new WeakMap());
  return cached(known, given, () => filledIn(fields, given));
}

/** The same for one who `attempts` a rule, with what is assumed of it. */
export function filledIn(fields: Fields, given: Values = NOTHING, attempts?: Rule): Values {
  // What is written for a rule's own field is not for the game's of the same name.
  const written = filterKeys(given, (key) => !fields[key]?.hidden && !fields[key]?.hides);
  const beside = attempts ? Object.assign(assumedBy(attempts, written), written) : written;
  const values: Record<string, Value> = {};
  for (const key of Object.keys(fields)) {
    const field = fields[key] as Field;
    const value = valueOrDefault(field, givenOrWorkedOut(field, (field.hides ? given : beside)[key], beside));
    if (value !== undefined) values[key] = value;
  }
  return values;
}

function assumedBy({ game, assumes }: Rule, written: Values): Values {
  const { fields } = baseOf(game).fields.attacker;
  const assumed = filterKeys(fields as Fields, (key) => fields[key]?.assumed !== undefined);
  return mapValues(assumed, (field, key) => assumes?.[key] ?? field.assumed?.(written));
}

function givenOrWorkedOut({ workOut }: Field, own: Value, beside: Values): Value {
  if (!isValues(own)) return own ?? workOut?.(beside);
  const workedOut = workOut?.(beside);
  return isValues(workedOut) ? { ...workedOut, ...own } : own;
}

export function valueOrDefault(field: Field, given: Value): Value {
  if (field.kind !== "group") return given ?? field.default;
  if (isValues(given)) return withDefaults(field.fields, given);
  return field.word ?? (field.optional ? undefined : withDefaults(field.fields));
}

/** The presets that a tree was made from, by path. */
export function presetsIn(tree: Values, prefix = ""): Record<string, string> {
  const presets: Record<string, string> = {};
  for (const key of Object.keys(tree)) {
    const branch = tree[key];
    if (!isValues(branch)) continue;
    if (typeof branch.preset === "string") presets[prefix + key] = branch.preset;
    Object.assign(presets, presetsIn(branch, `${prefix}${key}.`));
  }
  return presets;
}
