/** The kinds that say who is there: a crowd of like ones, and a roster of names. */
import { matchName, nearestName } from "../../names.js";
import { quoted } from "../../words.js";
import { type CrowdField, type GroupField, isValues, type RosterField } from "../fields.js";
import { parseNumber } from "../numbers.js";
import { presetNamed, presetNames, readPresetName } from "../preset-names.js";
import { spanOf, valuesIn } from "../span.js";
import { asTyped, isEmpty, readItems, readPairs, type Written } from "../written.js";
import type { Kind, Reading } from "./kind.js";
import { rangeWords, within } from "./number.js";

function whyNotACount(path: string, raw: unknown, count: number | undefined, max: number): string {
  return `${path} ${(count ?? 0) > max ? `is past the limit of ${max}` : `cannot be ${count ?? asTyped(raw)}`}.`;
}

/** As in "4 bandits", "4x bandit", "bandit x4" and "bandits (4)". */
const COUNT = /^\d+\s*[x×]?\s|\s[x×(]\s*\d+\)?$/i;

/** Refuses a name that has a count in it, since the nearest name alone would lose the count. Says whether it did. */
function refusedAsCounted(
  member: GroupField,
  { raw, place }: Written,
  remedy: (name: string, count: string) => string,
): boolean {
  const typed = typeof raw === "string" && presetNamed(member, raw) === undefined ? raw.trim() : "";
  const count = COUNT.exec(typed)?.[0].replace(/\D/g, "");
  if (count === undefined) return false;
  const name = nearestName(typed.replace(COUNT, "").trim(), presetNames(member)) ?? "NAME";
  place.complain(`There is no character ${quoted(typed)}.`, remedy(name, count));
  return true;
}

export const crowdKind: Kind<CrowdField> = {
  read(field, reading, { readValue }) {
    const { raw, place, path } = reading;
    const oneByOne = (name: string, count: string): string =>
      `For ${count} of them, list the name that often, as in [${name}, ${name}].`;
    if (readItems(reading).some((item) => refusedAsCounted(field.member, item, oneByOne))) return undefined;
    const count = Array.isArray(raw) ? raw.length : parseNumber(raw);
    if (within(field, count) === undefined)
      return place.complain(whyNotACount(path, raw, count, field.max), `Give ${crowdKind.allowed(field)}.`);
    if (!Array.isArray(raw)) return count;
    return readItems(reading).map((item) => (isEmpty(item.raw) ? {} : readValue(field.member, item, path)));
  },
  allowed: (field) => `a count from ${rangeWords(field)}, or a list of that many`,
  example: ({ min, max }) => Math.min(max, min + 1),
  jsonSchema: ({ min, max, member }, { jsonSchemaOf }) => ({
    type: ["integer", "array"],
    minimum: min,
    maximum: max,
    items: jsonSchemaOf(member),
    maxItems: max,
  }),
  valuesAlong: (field) => valuesIn(spanOf(field, [field.min])),
};

/** Its value has each name, as often as it is there. */
export const rosterKind: Kind<RosterField> = {
  read(field, reading) {
    const { raw, place, path } = reading;
    const isList = typeof raw === "string" && presetNamed(field.member, raw) === undefined;
    const items = readItems({ raw: isList ? raw.split(/[,;]/) : raw, place });
    const names =
      isList && matchName(raw, ["all"])
        ? wholeCast(field, reading)
        : items.flatMap((item) => namesIn(field, item, path));
    const cause = `${path} has ${names.length}, which is past the limit of ${field.max}.`;
    return names.length <= field.max ? names : place.complain(cause, "List fewer.");
  },
  allowed: () => "a list of names, names with counts such as { NAME: 2 }, or all",
  example: () => [],
  jsonSchema: ({ max }) => ({
    type: ["array", "object", "string"],
    items: { type: ["string", "number", "object"] },
    additionalProperties: { type: "integer", minimum: 0, maximum: max },
  }),
};

function wholeCast({ member: { presets = {} }, cast }: RosterField, { place, path }: Reading): string[] {
  const names = Object.keys(presets).filter((name) => presets[name]?.called === name);
  const cause = `${path}: all stands for everybody under ${cast}, and there is no ${cast}.`;
  if (names.length === 0) place.complain(cause, "List the names.");
  return names;
}

function namesIn({ member, cast, max }: RosterField, item: Written, path: string): string[] {
  if (refusedAsCounted(member, item, (name, count) => `Write { ${name}: ${count} }.`)) return [];
  const counted: [unknown, Written][] = isValues(item.raw)
    ? readPairs(item, path)
    : [[item.raw, { ...item, raw: 1 }]];
  return counted.flatMap(([typed, { raw, place }]) => {
    const count = parseNumber(raw);
    const refuse = (remedy: string) =>
      place.complain(whyNotACount(`${path}.${typed}`, raw, count, max), remedy) ?? [];
    if (count === undefined)
      return refuse(`${path} takes only names and counts. Give a character its fields under ${cast}.`);
    if (within({ min: 0, max }, count) === undefined) return refuse(`Give a count from 0 to ${max}.`);
    const name = readPresetName(member, { raw: typed, place }, "character");
    return name === undefined ? [] : Array(count).fill(name);
  });
}
