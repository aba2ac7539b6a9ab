/** Presets fill in what is not written. They are taken from the field, so a scenario's game may have its own. */
import { cached, filterKeys, mapValues } from "../../collections.js";
import type { Field, GroupField, Value, Values } from "../../schema/fields.js";
import { tryValue } from "../../schema/kinds.js";
import { writtenIn } from "../../schema/preset-names.js";
import { type Layer, layerOf } from "./layers.js";

/** `around` is what the preset of a wider part gives this one. */
export function withPresets(field: Field | undefined, layer: Layer, around?: Layer): Layer {
  if (field?.kind === "roster" && layer.members) return { origin: layer.origin, value: withCounts(layer) };
  if (field?.kind !== "group" || !layer.members) return layer;
  const base = layer.preset === undefined ? !layer.isWhole && around : presetLayer(field, layer.preset);
  const given = base ? base.members : undefined;
  const members = mapValues(layer.members, (member, key) =>
    withPresets(field.fields[key], member, given?.[key]),
  );
  const { origin, preset } = layer.preset === undefined && base && base.members ? base : layer;
  const displaced = displacedBy(layer, field);
  const kept = filterKeys(given ?? {}, (key) => !displaced.includes(key));
  return { origin, preset, members: Object.assign(kept, members) };
}

/** A name that is given a count stands where it was first listed, or else last. */
function withCounts({ value = [], members = {} }: Layer): readonly string[] {
  return Object.entries(members).reduce(
    (names, [name, count]) => {
      const place = names.includes(name) ? names.indexOf(name) : names.length;
      return names
        .filter((other) => other !== name)
        .toSpliced(place, 0, ...Array<string>(count.value as number).fill(name));
    },
    value as readonly string[],
  );
}

/**
 * The keys of a preset that give way to the parts written beside it. A part is only adjusted unless it has a preset,
 * or the first of those keys.
 */
function displacedBy({ members = {} }: Layer, { fields }: GroupField): string[] {
  return Object.entries(members).flatMap(([key, part]) => {
    const field = fields[key];
    const displaced = field?.kind === "group" ? [field.displaces ?? []].flat() : [];
    const isAnother = part.preset !== undefined || part.members?.[displaced[0] ?? ""] !== undefined;
    return displaced.filter((one) => isAnother || part.members?.[one]);
  });
}

/** So that the cases of a grid share a preset's layer, and so its values. */
const presetLayers = new WeakMap<GroupField, Map<string, Layer>>();

function presetLayer(field: GroupField, preset: string): Layer {
  const layers = cached(presetLayers, field, () => new Map());
  return cached(layers, preset, () => {
    // Faults in a preset were reported where it was named.
    const { value } = tryValue(field, writtenIn(field, preset));
    return withPresets(field, layerOf(value, { source: "preset" }));
  });
}

const knownValues = new WeakMap<Layer, Values>();

/** Plain values, with each part's `preset` among them. A preset's are shared by all that name it. */
export function valuesIn(layer: Layer): Value {
  const { value, members, preset, origin } = layer;
  if (!members) return value;
  const make = (): Values => Object.assign(mapValues(members, valuesIn), preset && { preset });
  return origin.source === "preset" ? cached(knownValues, layer, make) : make();
}

/** All that a preset gives, under any values of one's `own`, with any preset inside it spelt out too. */
export function filledFromPreset(field: GroupField, preset: string, own: Values = {}): Values {
  const { members = {} } = withPresets(field, layerOf({ ...own, preset }, { source: "preset" }));
  return mapValues(members, valuesIn);
}

export function presetValues(field: GroupField, preset: string): Values {
  return { ...filledFromPreset(field, preset), preset };
}
