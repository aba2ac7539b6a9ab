import { expect, test } from "vitest";
import { choice, decimal, flag, group, notation, numbers, whole } from "../../src/schema/fields.js";
import { exampleOf, phraseFor, readValue, standIn, valuesAlong } from "../../src/schema/kinds.js";
import { Place } from "../../src/schema/place.js";

const level = whole("Level", { min: -5, max: 30 });
const armour = group("Armour", { head: level, body: level });
const FIELDS = [
  level,
  decimal("Share", { min: 0, max: 1 }),
  flag("Bladed"),
  choice("Aim", ["none", 10]),
  notation("Damage"),
  numbers("Attributes", { min: 1, max: 20, count: 3 }),
  { kind: "crowd", label: "Sentries", min: 1, max: 9, member: armour },
  armour,
];

test.each(FIELDS)("$label reads back every value that it offers", (field) => {
  const example = exampleOf(field);
  for (const value of [standIn(field), example, ...valuesAlong(field, example, [])]) {
    const place = new Place([], "test");
    expect(readValue(field, { raw: value, place }, "path")).toEqual(value);
    expect(place.problems).toEqual([]);
  }
});

test.each(FIELDS)("$label refuses a word that it does not know, once and with a remedy", (field) => {
  const place = new Place([], "test");
  readValue(field, { raw: "banana", place }, "path");
  expect(place.problems).toMatchObject([
    { cause: expect.stringContaining("banana"), remedy: expect.stringMatching(/\w/) },
  ]);
});

test("a value is put as a stat block would put it", () => {
  expect(phraseFor(level, -2)).toBe("Level −2");
  expect(phraseFor(flag("Bladed"), false)).toBe("not Bladed");
  expect(phraseFor(notation("Damage"), "1d6-1")).toBe("Damage 1d6-1");
});

test("a flag takes 1 and 0, and no other number", () => {
  const read = (raw) => {
    const place = new Place([], "test");
    const value = readValue(flag("Bladed"), { raw, place }, "path");
    return place.problems.length === 0 ? value : "refused";
  };
  expect(["1", 0, "-1", "2"].map(read)).toEqual([true, false, "refused", "refused"]);
});
