import { expect, test } from "vitest";
import { scenarioOf } from "../support.js";
import { DARK_EYE, errorsIn } from "./reading.js";

const SWEPT = `${DARK_EYE.replace("[backstab]", "backstab, core")}sweep: { attacker.attack: 10..14, target: [sentry, tough-sentry] }\n`;
const goal = (...lines) =>
  `${SWEPT}goals:\n  - ${["rule: backstab", "rate: takedown", ...lines].join("\n    ")}`;

test.each([
  ["20%", 0.2],
  ["20 %", 0.2],
  ["0.2", 0.2],
  ["0,2", 0.2],
  ["12,5%", 0.125],
  ["0.07%", 0.0007],
  ["100%", 1],
  ["0", 0],
])("min: %s is %d", (typed, min) => {
  expect(scenarioOf(goal(`min: ${typed}`)).goals[0].min).toBe(min);
});

test("every key of a goal is read, however it is spelt", () => {
  const lines = [
    "Says: It pays.",
    "given: Unnoticed",
    "at: { Target: Tough Sentry, attacker.attack: 11..12 }",
  ];
  expect(scenarioOf(goal(...lines, "versus: CORE", "min: 2", "max: 3.5")).goals).toEqual([
    {
      says: "It pays.",
      rule: "backstab",
      rate: "takedown",
      givenUnnoticed: true,
      at: { target: ["tough-sentry"], "attacker.attack": [11, 12] },
      versus: "core",
      min: 2,
      max: 3.5,
    },
  ]);
});

test("a gain across a sweep may be negative", () => {
  expect(scenarioOf(goal("across: Attacker.Attack", "max: −5%")).goals[0]).toMatchObject({
    across: "attacker.attack",
    max: -0.05,
  });
});

test("a goal keeps its points when a flag drops the sweep", () => {
  const scenario = scenarioOf(goal("at: { attacker.attack: 14 }", "min: 1%"), { set: ["attacker.attack=9"] });
  expect(scenario.goals[0].at).toEqual({ "attacker.attack": [14] });
});

test.each([
  [["min: 20"], "as 20% or 0.2"],
  [["min: 120%"], "at most 100%"],
  [["min: -1%"], "for a rate"],
  [["min:"], "min cannot be empty"],
  [[], "There is no band to test"],
  [["min: 30%", "max: 20%"], "min is above max"],
  [["min: -2", "versus: core"], "Give a ratio"],
  [["min: 2", "versus: stun"], 'There is no listed rule "stun"'],
  [["min: 2", "versus: backstab"], "is set against itself"],
  [["min: 2", "versus: core", "across: target"], "across cannot go with versus"],
  [["min: 1%", "across: target.protection"], "target.protection is not swept"],
  [["min: 1%", "at: { target.protection: 1 }"], "target.protection is not swept"],
  [
    ["min: 1%", "at: { attacker.attack: 15 }"],
    "has no point at 15. Add it to the sweep, or use 10, 11, 12, 13 or 14",
  ],
  [["min: 1%", "given: spotted"], "Use unnoticed"],
  [["min: 1%", "answers: Is it?"], 'A goal has no key "answers"'],
])("a goal with %j is refused", (lines, message) => {
  expect(errorsIn(goal(...lines))).toEqual([expect.stringContaining(message)]);
});

test("a camp has no rates given an unnoticed approach", () => {
  expect(errorsIn(goal("min: 1%", "given: unnoticed"), { set: ["camp.sentries=2"] })).toEqual([
    expect.stringContaining(":10: A raid on a camp has no rates given"),
  ]);
});

test("a claim may answer a question, have a whatIf, or have only a sign", () => {
  const { claims, opinions } = scenarioOf(`${SWEPT}claims:
  - { rule: core, rate: killed, max: 5%, answers: Is it weak?, whatIf: { target.protection: 0..2 } }
  - { says: It is complicated., sign: dice }`);
  expect(claims).toMatchObject([
    {
      answers: "Is it weak?",
      whatIf: { path: "target.protection", changes: [{ shown: 0 }, { shown: 1 }, { shown: 2 }] },
    },
  ]);
  expect(opinions).toEqual([{ says: "It is complicated." }]);
});

test.each([
  ["{ sign: dice }", "This claim says nothing"],
  ["{ says: So., sign: dice, min: 1% }", 'A claim with a sign has no key "min"'],
  ["{ rule: core, rate: kills, min: 1% }", "Did you mean killed?"],
  ["{ rule: core, rate: killed, min: 1%, whatIf: { target.moved: 1, target.size: tiny } }", "takes one path"],
  ["It is far too good.", "must be keys with values"],
])("the claim %s is refused", (claim, message) => {
  expect(errorsIn(`${SWEPT}claims: [${claim}]`)).toEqual([expect.stringContaining(message)]);
});

test("a mean that is both a rule's measure and a figure of the attempt or the fight is refused", () => {
  const scene = (name, fight) => ({
    ...{ system: "dnd5e", attacker: "rogue", target: "guard", rules: "mine", fight },
    rulebook: `rule mine for dnd5e:\n  measure ${name} = 7\n  wounded(1)`,
    goals: { rule: "mine", mean: name, min: 7 },
  });
  expect(errorsIn(scene("rounds", true))).toEqual([expect.stringMatching(/or the fight's own figure/)]);
  expect(errorsIn(scene("Damage", false))).toEqual([expect.stringMatching(/or the attempt's own figure/)]);
  expect(scenarioOf(scene("rounds", false)).goals[0].mean.of).toBe("measure");
});
