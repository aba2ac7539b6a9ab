import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSettings } from "../../src/api/settings.js";
import { settingsFrom } from "../../src/cli/settings.js";
import { readFaces } from "../../src/scenario/read/flags.js";
import { parseRange } from "../../src/scenario/read/range.js";
import { whole } from "../../src/schema/fields.js";
import { readAmount } from "../../src/schema/kinds/number.js";
import { parseCount } from "../../src/schema/numbers.js";
import { grouped } from "../../src/words.js";
import { folderWith, sneakbench } from "../support.js";
import { refusalOf } from "./reading.js";

test.each(["2000000", "2,000,000", "2_000_000", "2.000.000", "2 000 000", "2e6", "2M", "2 m", "2000k"])(
  "--trials %s is two million",
  (trials) => {
    expect(settingsFrom({ trials }).trials).toBe(2_000_000);
  },
);

test.each([
  ["1.1M", 1_100_000],
  ["2,5k", 2500],
  ["4294967297", 4_294_967_297],
  ["0", 0],
])("the count %s is %d", (typed, count) => {
  expect(parseCount(typed)).toBe(count);
});

test.each(["1.5", "2.000", "0,500", "1.000,000", "2,00", "2MM", "M", "", "0x10", "9007199254740993"])(
  "%j is no count",
  (typed) => {
    expect(parseCount(typed)).toBeUndefined();
  },
);

test("bad counts are refused together, with what is allowed", () => {
  expect(refusalOf(() => checkSettings(settingsFrom({ trials: "1.5", seed: "one" })))).toEqual([
    expect.stringMatching(/--trials cannot be "1.5".* from 1 to 10,000,000,000/),
    expect.stringMatching(/--seed cannot be "one".* from 0 to/),
  ]);
});

test.each(["0", "-5", "10000000001"])("--trials %s ends the command with status 2", (trials) => {
  const { status, stdout, stderr } = sneakbench(folderWith(), "run", "thief-vs-ogre", "--trials", trials);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^--trials .* from 1 to 10,000,000,000.*\n$/);
});

test("a range has the values that counting in tenths gives", () => {
  const tenths = fc.integer({ min: -99_999, max: 99_999 });
  const stepping = fc.property(
    tenths,
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: -20, max: 20 }),
    (first, step, steps) => {
      const range = parseRange(`${first / 10}..${(first + step * steps) / 10}:${step / 10}`);
      expect(range.count).toBe(Math.abs(steps) + 1);
      for (let index = 0; index < range.count; index++)
        expect(range.at(index)).toBe((first + Math.sign(steps) * step * index) / 10);
    },
  );
  fc.assert(stepping, { seed: 1, numRuns: 500 });
});

test("faces are read as they are called out at the table", () => {
  expect(readFaces(" 15, 5;00 07")).toEqual([15, 5, 100, 7]);
  expect(refusalOf(() => readFaces("15 d6"))).toEqual([expect.stringContaining('not a face: "d6"')]);
});

test("commas go between thousands, and never among decimals", () => {
  expect([999, -1000, 1234567, 1234.5678].map(grouped)).toEqual(["999", "-1,000", "1,234,567", "1,234.5678"]);
});

test("in a field, the m of metres or minutes is not a million", () => {
  const range = whole("Range", { min: 0, max: 1e9 });
  const amounts = ["1m", "1 M", "1g", "2k"].map((typed) => readAmount(range, typed));
  expect(amounts).toEqual([undefined, undefined, undefined, 2000]);
});
