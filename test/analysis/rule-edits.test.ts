import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBaseline, parseBaseline } from "../../src/analysis/gate/baseline-format.js";
import { gate } from "../../src/analysis/gate/gate.js";
import { editsBetween } from "../../src/analysis/gate/rule-edits.js";
import { patchNotesOf } from "../../src/api/check.js";
import { workingLinesOf } from "../../src/language/wording.js";
import { exactly, today } from "../support.js";

const GAME =
  "define lucky(): give d6 = 6\ngame mine:\n  field target.life = 4\n  field target.fame = 1\n  define blow(): give d6 + (if lucky() then 1 else 0)\n";
const RULE =
  'rule cord for mine:\n  title "Cord"\n  tweak bonus = 1: "Bonus"\n  damage = blow() + bonus\n  if damage >= target.life: killed(damage)\n  wounded(damage)\n';
const scene = (rule = RULE, game = GAME, more = {}) => ({
  system: "mine",
  approach: "unnoticed",
  rulebook: [game, rule],
  ...more,
});

async function checked(before, now, change = (baseline) => baseline) {
  const stored = parseBaseline(
    [...formatBaseline(change((await today(before)).baseline))].join(""),
    "baseline.json",
  );
  const outcome = await gate(stored, await today(now), 0, exactly);
  return { passed: outcome.passed, ...outcome.files[0], notes: patchNotesOf(outcome) };
}

test("a changed line is the cause of what moved", async () => {
  const { passed, notes } = await checked(scene(), scene(RULE.replace("+ bonus", "+ 2 * bonus")));
  expect(passed).toBe(false);
  expect(notes).toContain("\n-   damage = blow() + bonus\n+   damage = blow() + 2 * bonus\n");
  expect(notes).not.toMatch(/own code|blind spot/);
});

test("so is one in its game's file", async () => {
  const { edits } = await checked(scene(), scene(RULE, GAME.replace("d6 = 6", "d6 > 1")));
  expect(edits[0].lines.map(({ text }) => text)).toEqual([
    "define lucky(): give d6 = 6",
    "define lucky(): give d6 > 1",
  ]);
});

test("comments, layout and descriptions are no change", async () => {
  const relaid =
    '# Mine.\r\nRule cord for mine:\r\n\ttitle "Rope"\r\n\ttweak bonus=1\r\n\r\n\tdamage = blow() +\r\n\t\tbonus # here\r\n\tif Damage>=target.life:\r\n\t\tkilled( damage )\r\n\twounded(damage)';
  expect(await checked(scene(), scene(relaid))).toMatchObject({ passed: true, edits: [] });
});

test("nor is a label or a remark, wherever it stands, though a word that is a value is", () => {
  const differs = (line) => {
    const [before, now] = ["One", "Two"].map((word) => workingLinesOf(line.replace("WORD", word)));
    return editsBetween(before, now).length > 0;
  };
  const labelled = ['x = d6: "WORD"', 'if x = 1: measure y = "a" = z: "WORD"', 'killed(d6 as "WORD" + 1)'];
  const others = ['repeat 2 times as "WORD":', 'table t: "WORD"\n  1: 2', 'if x = 1: say "WORD"'];
  expect([...labelled, ...others].filter(differs)).toEqual([]);
  const values = ['x = "WORD"', '1: "WORD"', 'else: "WORD"', '"a=b": "WORD"', 'table t: 1: "WORD"'];
  const parts = ['give hits: x = 1, where: "WORD"', 'if x = 1: give where: "WORD"', 'x = has("as", "WORD")'];
  expect([...values, ...parts].filter((line) => !differs(line))).toEqual([]);
});

test("a change that no case reaches is a blind spot", async () => {
  const { passed, notes } = await checked(
    scene(),
    scene(RULE.replace("  wounded", "  if target.life > 9: missed\n  wounded")),
  );
  expect(passed).toBe(false);
  expect(notes).toContain("blind spot");
});

test("an input that changed with the text gets no credit for what the text moved", async () => {
  const { causes } = await checked(scene(), scene(RULE.replace(">=", ">"), GAME, { target: { fame: 2 } }));
  expect(causes).toMatchObject([{ path: "target.fame", movedNothing: true }]);
});

test("a baseline with no text passes, and a bundled text is not kept", async () => {
  const withoutText = (baseline) => baseline.map(({ text: _, ...entry }) => entry);
  expect((await checked(scene(), scene(), withoutText)).passed).toBe(true);
  const rulebook = "rule mine for savage-worlds:\n  killed(wildCardRoll(4))";
  const texts = (await today({ system: "savage-worlds", rulebook })).baseline.map(({ text }) => text);
  expect(texts).toEqual([undefined, ["rule mine for savage-worlds: killed(wildCardRoll(4))"]]);
});

test("the edits account for every line that differs, and there are none only for equal texts", () => {
  const text = fc.array(fc.constantFrom("a", "b", "c", "d"));
  fc.assert(
    fc.property(text, text, (before, now) => {
      const lines = (was) => editsBetween(before, now).flatMap((edit) => (edit.was === was ? edit.text : []));
      expect([...before, ...lines("added")].sort()).toEqual([...now, ...lines("removed")].sort());
      expect(editsBetween(before, now).length === 0).toBe(before.join() === now.join());
    }),
    { seed: 1 },
  );
});
