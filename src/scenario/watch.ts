/** A field that a scenario leaves out is asked for only when something reads it, so rules get getters in its place. */
import { mapValues } from "../collections.js";
import { givingGetter, MissingField } from "../scene/rule.js";
import { type Field, type Fields, isValues, type Value, type Values } from "../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../schema/kinds/attacks.js";
import { standIn } from "../schema/kinds.js";

/** `whose` is the preset of the one who lacks it, in a party or a camp. */
export type Missing = [path: string, field: Field, whose: string | undefined];

/** Notes what is read. A field that is left out then gets a stand-in, where it would otherwise throw. */
export interface Watch {
  readonly missing: Missing[];
  /** Every path that is looked at, whether it has a value or not. */
  readonly reads?: Set<string>;
  /** The preset in each part. */
  readonly whose?: Readonly<Record<string, string | undefined>>;
}

export function isUnknown(field: Field, value: Value): boolean {
  return field.kind === "attacks" && value === UNKNOWN_ATTACKS;
}

export function watched(fields: Fields, values: Values, watch: Watch | undefined, prefix = ""): Values {
  const result = { ...values };
  for (const [key, field] of Object.entries(fields)) {
    const value = isUnknown(field, values[key]) ? undefined : values[key];
    const isMissing = value === undefined && !field.optional;
    if (field.kind === "group" && isValues(value))
      result[key] = watchedGroup(field.fields, value, watch, `${prefix}${key}.`);
    else if (isMissing || watch?.reads)
      Object.defineProperty(result, key, {
        enumerable: true,
        get: getter(prefix + key, field, value, watch),
      });
  }
  return result;
}

function getter(path: string, field: Field, value: Value, watch: Watch | undefined): () => Value {
  const ifGiven = (): Value => {
    watch?.reads?.add(path);
    return value;
  };
  const get = (): Value => {
    if (ifGiven() !== undefined || field.optional) return value;
    if (!watch) throw new MissingField(path);
    watch.missing.push([path, field, watch.whose?.[path.slice(0, path.indexOf("."))]]);
    return standIn(field);
  };
  return watch?.reads ? givingGetter(ifGiven, get) : get;
}

/** The cases of a grid share most of their groups. So each one's getters are made once. */
const unwatched = new WeakMap<Values, { fields: Fields; prefix: string; result: Values }>();

function watchedGroup(fields: Fields, values: Values, watch: Watch | undefined, prefix: string): Values {
  const known = watch ? undefined : unwatched.get(values);
  if (known?.fields === fields && known.prefix === prefix) return known.result;
  const result = watched(fields, values, watch, prefix);
  if (!watch) unwatched.set(values, { fields, prefix, result });
  return result;
}

const ANY_OPTION: Field = { kind: "name", label: "Option", optional: true };

export function watchedOptions(options: Values, watch: Watch | undefined): Values {
  if (!watch?.reads) return options;
  const fields = mapValues(options, () => ANY_OPTION);
  return watched(fields, options, watch, "with.");
}
