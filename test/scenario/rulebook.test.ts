import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { resultsOf, studiesOf } from "../../src/analysis/results.js";
import { casesOf } from "../../src/scenario/cases.js";
import { scenarioSchemaOf } from "../../src/scenario/generate/json-schema.js";
import { ownDefaultNotes } from "../../src/scenario/notes.js";
import { readScenarios } from "../../src/scenario/read/read-scenarios.js";
import { keyOf, nameOf } from "../../src/scenario/subject.js";
import { readDocuments } from "../../src/scenario/text/files.js";
import { exactly, folderWith, scenarioOf, simulate, solved, studyOf } from "../support.js";

/** It kills when a d20 shows no more than the value. */
const rule = (name, declarations, value) =>
  `rule ${name} for dnd5e:\n${declarations.map((line) => `  ${line}\n`).join("")}  if d20 <= ${value}: killed(1)\n  missed\n`;
const strong = (name, range) => rule(name, [`field attacker.might = ${range}`], "attacker.might");
const scene = (rulebook, more = {}) => ({
  system: "dnd5e",
  attacker: "rogue",
  target: "guard",
  approach: "unnoticed",
  ...(rulebook !== undefined && { rulebook }),
  ...more,
});
const inTwentieths = ({ results }) => results.map(({ rates }) => Math.round(20 * rates.killed.p));
const killsIn = async (...given) => inTwentieths(await studyOf(scene(...given)));

function problemsOf(read) {
  try {
    read();
  } catch ({ problems }) {
    return problems.map(({ source, line, cause }) => `${source}:${line} ${cause}`);
  }
  return [];
}

describe("a scenario's own rules", () => {
  test("two scenarios may each have their own rule of one name", async () => {
    const scenarios = [3, 7].map((value) => scenarioOf(scene(rule("cord", [], value), { rules: "cord" })));
    expect((await studiesOf(scenarios, simulate, () => exactly.plan)).map(inTwentieths)).toEqual([[3], [7]]);
    const [one, other] = scenarios.map(({ cases }) => cases[0].subject);
    expect(keyOf(one)).not.toBe(keyOf(other));
    expect(() => scenarioOf(scene(undefined, { rules: "cord" }))).toThrow(/no dnd5e rule "cord"/);
  });

  test("the cases of a grid share the text, and no random stream hangs on it", () => {
    const { cases } = scenarioOf(
      scene(strong("a", "5"), { rules: ["a", "core"], sweep: { "attacker.might": "1..9" } }),
    );
    const own = cases.filter((one) => one.rule === "a");
    expect(new Set(own.map(({ subject }) => subject.rulebook)).size).toBe(1);
    expect(nameOf(own[0].subject)).not.toContain("d20");
  });

  test("a file beside the scenario is written into its data", async () => {
    const folder = folderWith({
      "in/a.yaml": JSON.stringify(scene(["a.rules", rule("b", [], 9)], { rules: ["a", "b"] })),
      "in/a.rules": `\ufeff${rule("a", [], 4).replaceAll("\n", "\r\n")}`,
    });
    const [{ data }] = readScenarios(readDocuments([join(folder, "in/a.yaml")]));
    expect(inTwentieths(await studyOf(data))).toEqual([4, 9]);
  });

  test("a name that the game has is refused", () => {
    expect(() => scenarioOf(scene(rule("core", [], 1)))).toThrow(/already has a rule called core/);
  });

  test("a game of one's own needs no attacker, target or hit points, and may hide a bundled text", async () => {
    const rulebook =
      "game savage-worlds:\n  field target.luck = 2\nrule the-drop for savage-worlds:\n  if d4 > target.luck: killed(1)\n  missed";
    expect((await solved({ system: "savage-worlds", rulebook })).rates.killed.p).toBe(0.5);
    expect(() => scenarioOf(scene("game dnd5e:\n  title 'Mine'"))).toThrow(/already a game called dnd5e/);
  });

  test("it is said when a rule ignores the approach", () => {
    const notes = (text, approach) => scenarioOf(scene(text, { rules: "a", approach })).notes.join();
    expect(notes(rule("a", [], 1), "roll")).toMatch(/a ignores the approach: the attacker is never spotted/);
    expect(notes(rule("a", [], 1), "unnoticed")).toBe("");
    expect(notes(rule("a", ["if d6 = 1: spotted"], 1), "unnoticed")).toMatch(/can still be spotted/);
    expect(notes(rule("a", ["if not sneakUp().unnoticed: spotted"], 1), "roll")).toBe("");
  });
});

describe("declared fields", () => {
  const both = [strong("a", "5 from 1 to 20"), strong("b", "8 from 1 to 10").replaceAll("might", "Might")];

  test("each rule has its own default, and a given value serves both", async () => {
    expect(await killsIn(both, { rules: ["a", "b"] })).toEqual([5, 8]);
    expect(await killsIn(both, { rules: ["a", "b"], set: { "attacker.might": 2 } })).toEqual([2, 2]);
  });

  test("a value must suit each rule that gets it", async () => {
    expect(await killsIn(both, { rules: ["b", "a"], set: { "rules.a.attacker.might": 15 } })).toEqual([
      8, 15,
    ]);
    expect(() => scenarioOf(scene(both, { sweep: { "attacker.might": "9..12" } }))).toThrow(
      /attacker.might cannot be "11" for b/,
    );
  });

  test("a value that is only tried, as by tune, leaves out the rule that it does not suit", async () => {
    const scenario = scenarioOf(scene(both, { rules: ["a", "b"] }));
    const tried = scenarioOf(scene(both[0], { rules: "a", set: { "attacker.might": 15 } })).settings[0];
    const cases = casesOf(scenario, [{ ...tried, values: new Map(["a", "b"].map((name) => [name, 15])) }]);
    expect((await resultsOf(scenario, cases, exactly)).map(({ applicable }) => applicable)).toEqual([
      true,
      false,
    ]);
  });

  test("a form is told of a default that it does not show", () => {
    const notesOn = (more) => {
      const scenario = scenarioOf(scene(both, { rules: ["a", "b", "core"], ...more }));
      return ownDefaultNotes(scenario, scenario.cases, scenario.cases[0]);
    };
    expect(notesOn({})).toEqual(["Until you set it, b uses its own default for the attacker: Might 8."]);
    expect(notesOn({ set: { "attacker.might": 2 } })).toEqual([]);
  });

  test("two rules must agree on its kind", () => {
    const flag = rule("b", ["field attacker.might = no"], "attacker.might + 0");
    expect(() => scenarioOf(scene([both[0], flag]))).toThrow(/The rule a adds attacker.might too/);
  });

  test("a default for a field of the game serves that rule alone, where the scenario gives none", async () => {
    const texts = [
      rule("a", ["field target.armourClass = 3"], "target.armourClass"),
      rule("b", [], "target.armourClass"),
    ];
    expect(await killsIn(texts, { rules: "a", target: {} })).toEqual([3]);
    expect(await killsIn(texts, { rules: "a", target: { armourClass: 12 } })).toEqual([12]);
    expect(() => scenarioOf(scene(texts, { rules: ["a", "b"], target: {} }))).toThrow(
      /left out, but b needs it/,
    );
  });

  test("each sentry of a camp has them", () => {
    const texts = [4, 6].map((luck) => rule(`r${luck}`, [`field target.luck = ${luck}`], "target.luck"));
    const { cases } = scenarioOf(
      scene(texts, { rules: ["r4", "r6"], camp: { sentries: [{ luck: 9 }, {}] } }),
    );
    expect(cases.map(({ subject }) => subject.inputs.camp.sentries.map(({ luck }) => luck))).toEqual([
      [9, 4],
      [9, 6],
    ]);
  });
});

describe("mistakes", () => {
  test("those in the text come at their lines of the file, together with the scenario's own", () => {
    const yaml =
      "system: dnd5e\nattacker: rouge\nrulebook: |\n\n  rule a for dnd5e:\n    killed(damge)\ntarget: gaurd\nrules: [a]\n";
    expect(problemsOf(() => scenarioOf(yaml))).toEqual([
      expect.stringMatching(/^test.yaml:2 .*rouge/),
      expect.stringMatching(/^test.yaml:6 .*damge/),
      expect.stringMatching(/^test.yaml:7 .*gaurd/),
    ]);
  });

  test("in JSON, the text's own lines are counted", () => {
    const json = JSON.stringify(scene(rule("a", [], "luck")), null, 1);
    expect(problemsOf(() => scenarioOf(json))).toEqual([expect.stringMatching(/^test.yaml's rulebook:2 /)]);
  });

  test("those in a file beside it name that file", () => {
    const folder = folderWith({
      "a.yaml": JSON.stringify(scene("a.rules")),
      "a.rules": rule("a", [], "luck"),
    });
    const problems = problemsOf(() => readScenarios(readDocuments([join(folder, "a.yaml")])));
    expect(problems).toEqual([expect.stringMatching(/a\.rules:2 /)]);
  });

  test.each([["cord.txt"], [{ rule: "a" }], [""], ["cord.rules"]])("%j is no rulebook", (rulebook) => {
    expect(problemsOf(() => scenarioOf(scene(rulebook)))).toHaveLength(1);
  });
});

test("the JSON Schema refuses unknown names only where there is no rulebook", () => {
  const { game, entries } = scenarioOf(scene(undefined));
  const schema = scenarioSchemaOf(
    game,
    entries.map(({ rule }) => rule),
  );
  expect(schema.if).toEqual({ required: ["rulebook"] });
  expect(JSON.stringify(schema.properties)).not.toContain('"additionalProperties":false');
  expect(schema.properties.rules.items.anyOf[0].anyOf).toContainEqual({ type: "string" });
  expect(schema.else.properties.with.additionalProperties).toBe(false);
  expect(schema.else.properties.rules.items.anyOf[0]).toEqual({ enum: expect.arrayContaining(["core"]) });
});
