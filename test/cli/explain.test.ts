import { expect, test } from "vitest";
import { parse } from "yaml";
import { explain } from "../../src/index.js";
import { folderWith, sneakbench } from "../support.js";
import { DAGGER, flat } from "./scenes.js";

const dagger = parse(DAGGER);

test("it tells the given dice in order, and ends with the result", () => {
  const { status, stdout } = sneakbench(
    folderWith({ "a.yaml": DAGGER }),
    "explain",
    "a.yaml",
    "--dice",
    "15 5",
  );
  expect(status).toBe(0);
  expect(flat(stdout)).toMatch(/d20 shows 15 .* d6 shows 5 .* 7 × 4 .* Result: killed, .* 28 damage\. $/);
});

test.each([
  ["15", /Too few dice.*d6.*Weapon damage/],
  ["15 7", /d6 .*Weapon damage.* cannot show 7/],
  ["16 5", /Too many dice.*Attack roll/],
  ["15 five", /"five"/],
])("the dice %j are refused, and the roll is named", async (dice, words) => {
  await expect(explain(dagger, { dice })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(words),
  });
});

test("an outcome is found, however rare, and its dice replay it", async () => {
  // Only a confirmed critical with three sixes deals 18 × 4 × 2: fewer than 1 attempt in 5,000.
  const set = ["with.criticals=true", "attacker.weapon.damage=3d6", "target.lifePoints=144"];
  const { faces } = await explain(dagger, { set, outcome: "killed" });
  expect(faces).toEqual([1, expect.any(Number), 6, 6, 6]);
  expect((await explain(dagger, { set, dice: faces })).result.damage).toBe(144);
});

test("a seed gives the same attempt each time, and others give others", async () => {
  const facesAt = async (seed) => (await explain(dagger, { seed })).faces.join();
  expect(await facesAt(7)).toBe(await facesAt(7));
  expect(new Set(await Promise.all([1, 2, 3, 4, 5].map(facesAt))).size).toBeGreaterThan(2);
});

test("in a sweep it takes the first point, and says so, unless --set chooses", () => {
  const folder = folderWith({ "a.yaml": `${DAGGER}sweep: { target.lifePoints: [30, 20] }` });
  const told = (...more) => flat(sneakbench(folder, "explain", "a.yaml", "--dice", "15 5", ...more).stdout);
  expect(told()).toMatch(/At Life points 30\..*Result: wounded/);
  expect(told("--set", "target.lifePoints=20")).toContain("Result: killed");
});

test.each([
  [dagger, { outcome: "spotted" }, /No attempt .* ends in "spotted"/],
  [dagger, { outcome: "killed", dice: "15 5" }, /one of the two/],
  [dagger, { rule: "backstap" }, /backstab/],
  [dagger, { set: ["target.size=huge"] }, /does not apply/],
  [{ ...dagger, rules: ["backstab", "core"] }, {}, /--rule: backstab or core/],
])("what cannot be told is refused (%#)", async (scenario, settings, words) => {
  await expect(explain(scenario, settings)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(words),
  });
});
