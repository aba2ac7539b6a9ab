import { mapValues } from "../../collections.js";
import { matchName, someOf } from "../../names.js";
import { listed } from "../../words.js";
import { type Field, type GroupField, isValues, type Value, type Values } from "../fields.js";
import { matchKey } from "../keys.js";
import { presetNamed, presetNames, readPresetName, writtenIn } from "../preset-names.js";
import { agreesWith, contradiction } from "../printed.js";
import { readKeys, type Written } from "../written.js";
import type { JsonSchema, Kind, Members, Reading } from "./kind.js";
import { parseTruth } from "./word.js";

export const groupKind: Kind<GroupField> = {
  read: (field, reading, members) =>
    isValues(reading.raw)
      ? readGroup(field, reading, reading.path, members)
      : readShorthand(field, reading, members),
  allowed({ word, presets, oneForAll, switchable, fields }) {
    const preset = presets && `a preset (${someOf(Object.keys(presets))})`;
    const keys = `values for its keys (${Object.keys(fields).join(", ")})`;
    const forms = [word, switchable && "true, false", preset, oneForAll && "one number", keys];
    return listed(forms.filter(Boolean), "or");
  },
  allowedInBrief: ({ word, presets, oneForAll }) =>
    [word, presets && "a preset", oneForAll && "a number", "or its own keys"].filter(Boolean).join(", "),
  example: ({ fields }, { exampleOf }) => mapValues(fields, exampleOf),
  jsonSchema(field, { jsonSchemaOf }) {
    const { fields, presets, word, switchable, oneForAll } = field;
    // An editor suggests the game's presets, and lets other names pass, since they may be a cast's.
    const preset = presets && { type: ["string", "number"], examples: presetNames(field) };
    const keys = keysSchema({ ...(preset && { preset }), ...mapValues(fields, jsonSchemaOf) });
    const shorthands = [
      word && { const: word },
      switchable && { type: "boolean" },
      oneForAll && { type: "integer" },
    ];
    return { anyOf: [keys, preset, ...shorthands].filter(Boolean) };
  },
  valuesAlong: ({ presets = {} }) => Object.keys(presets),
};

/** The JSON Schema of a mapping that has these keys and no others. */
export function keysSchema(
  properties: Readonly<Record<string, JsonSchema>>,
  description?: string,
): JsonSchema {
  return { type: ["object", "null"], description, properties, additionalProperties: false };
}

const takesPresets = ({ presets, borrowedPresets = {} }: GroupField): boolean =>
  presets !== undefined || Object.keys(borrowedPresets).length > 0;

/** A preset stays a name: it and the defaults are filled in later. */
function readGroup(field: GroupField, written: Written, path: string, members: Members): Values {
  const { fields } = field;
  const known = [...Object.keys(fields), ...(takesPresets(field) ? ["preset"] : [])];
  const given = readKeys(written, known, path, (typed) => matchKey(typed, fields));
  const values: Record<string, Value> = {};
  const read = (key: string, value: Written): void => {
    values[key] = members.readValue(fields[key] as Field, value, `${path}.${key}`);
  };
  const own = Object.keys(fields).flatMap((key) =>
    given.has(key) ? { key, ...(given.get(key) as Written) } : [],
  );
  for (const value of own) read(value.key, value);

  // A pasted value may give its neighbours too, but must not contradict what is written for them.
  for (const { key, raw, place } of own) {
    const said = members.unprinted(fields[key] as Field, raw);
    for (const [other, value] of Object.entries(said.beside ?? {})) {
      if (values[other] === undefined) read(other, { raw: value, place });
      else if (!agreesWith(said, other, values[other]))
        place.complain(...contradiction(`${path}.${key}`, `${path}.${other}`, value, values[other]));
    }
  }
  const preset = given.get("preset");
  if (!preset) return values;
  return { ...(readPreset(field, preset, path, members) ?? (members.exampleOf(field) as Values)), ...values };
}

/** A group given as one word or number. */
function readShorthand(field: GroupField, reading: Reading, members: Members): Value {
  const { raw, place, path, refuse } = reading;
  if (Array.isArray(raw)) return refuse();
  if (field.word !== undefined && matchName(String(raw), [field.word])) return field.word;
  if (/^\s*[[{]/.test(String(raw)) && presetNamed(field, String(raw)) === undefined)
    return refuse("Write its keys as { key: value, key: value }.");
  if (field.switchable) return (parseTruth(raw) ?? refuse()) && {};
  if (takesPresets(field)) return readPreset(field, reading, path, members);
  const [first] = Object.values(field.fields);
  if (!field.oneForAll || !first) return refuse();
  if (members.readOrComplain(first, reading, path) === undefined) return undefined;
  return readGroup(field, { raw: mapValues(field.fields, () => raw), place }, path, members);
}

function readPreset(field: GroupField, written: Written, path: string, members: Members): Values | undefined {
  const preset = readPresetName(field, written, `${field.label.toLowerCase()} preset`);
  if (preset === undefined) return undefined;
  // A preset of a user's own game may be at fault, which is said where it is named.
  readGroup(field, { ...written, raw: writtenIn(field, preset) }, path, members);
  return { preset };
}
