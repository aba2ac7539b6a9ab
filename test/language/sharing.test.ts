/** Cases share what they agree on. The reference is always the same text read anew, which has nothing to share. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { narrate } from "../../src/dice/narrate/scripted.js";
import { forgetShared } from "../../src/dice/shared.js";
import { Solver } from "../../src/dice/solve/exact.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { readRulebooks } from "../../src/language/read.js";
import { sharedCall } from "../../src/language/run/shared-calls.js";
import { withDefaults } from "../../src/scenario/overrides/defaults.js";
import { prepare } from "../../src/scenario/prepare.js";
import { readScenarios } from "../../src/scenario/read/read-scenarios.js";
import { bundledNames, readDocuments } from "../../src/scenario/text/files.js";
import { baseOf, ifGiven } from "../../src/scene/rule.js";
import { choicesOf, pathsOf, valueAt } from "../../src/schema/fields.js";
import { randomFaces } from "../../src/simulation/search.js";
import { scenarioOf, studyOf } from "../support.js";
import { anyProgram } from "./any-program.js";
import { attemptOf, chancesOf, ruleOf } from "./text.js";

/** All that the solver says of an attempt, to the last digit, and what it has left of its budget. */
function solutionOf(attempt) {
  const solver = new Solver();
  const ways = [];
  const { meanDice } = solver.walk(attempt, (result, chance) => ways.push([result, chance, solver.faces()]));
  return { ways, meanDice, budget: solver.budget };
}

test("on random programs, earlier cases change no chance, no way to roll it, and no budget", () => {
  const inputs = fc.record({ level: fc.integer({ min: 1, max: 2 }), life: fc.integer({ min: 1, max: 2 }) });
  const property = fc.property(
    anyProgram,
    fc.array(inputs, { minLength: 3, maxLength: 4 }),
    ({ body }, cases) => {
      let place = 0;
      const text = body.replace(
        /(?<=[-+*<=(] ?)[12]\b/g,
        (number) => [number, "attacker.level", "target.life"][++place % 3],
      );
      const rule = ruleOf(text);
      for (const { level, life } of cases) {
        const setup = { attacker: { level }, target: { life } };
        expect(solutionOf(attemptOf(rule, setup))).toEqual(solutionOf(attemptOf(ruleOf(text), setup)));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
});

test("a case that is prepared before all is forgotten is still solved rightly after it", () => {
  const rule = ruleOf("a = d(attacker.level)\nif d2 = 1: missed\nkilled(a + target.life)");
  const early = attemptOf(rule, { attacker: { level: 2 } });
  forgetShared();
  chancesOf(attemptOf(rule, { attacker: { level: 4 }, target: { life: 1 } }));
  expect(Object.fromEntries(chancesOf(early))).toEqual({
    "missed 0": 0.5,
    "killed 9": 0.25,
    "killed 10": 0.25,
  });
});

test("where a number leads is shared between dice of any size, but not between foes of other life", () => {
  const rule = ruleOf("a = d(attacker.level)\nif a >= target.life: killed(a)\nmissed");
  const chancesAt = (level, life) =>
    Object.fromEntries(chancesOf(attemptOf(rule, { attacker: { level }, target: { life } })));
  expect(chancesAt(2, 2)).toEqual({ "missed 0": 1 / 2, "killed 2": 1 / 2 });
  expect(chancesAt(4, 2)).toEqual({
    "missed 0": 1 / 4,
    "killed 2": 1 / 4,
    "killed 3": 1 / 4,
    "killed 4": 1 / 4,
  });
  expect(chancesAt(4, 4)).toEqual({ "missed 0": 3 / 4, "killed 4": 1 / 4 });
});

test("a number that is followed by a game's own roll leads to each of that roll's ends, in every case", async () => {
  // Damage is 1 or 2, or else 1 to 4, against 1 hit point. Undead Fortitude needs a d20 of 5 + the damage.
  const { results } = await studyOf({
    system: "dnd5e",
    attacker: "rogue",
    target: { preset: "guard", hitPoints: 1, undeadFortitude: true, constitutionSave: 0 },
    rulebook: "rule stab for dnd5e:\n  damage = d(attacker.level)\n  harm(damage, 1)",
    rules: ["stab"],
    sweep: { "attacker.level": [2, 4] },
  });
  expect(results.map(({ rates }) => rates.killed.p)).toEqual([(5 + 6) / 40, (5 + 6 + 7 + 8) / 80]);
});

const SUBJECTS = [
  ...readScenarios(readDocuments(bundledNames())),
  scenarioOf({ system: "old-school", attacker: "assassin", target: "ogre", rules: ["assassination"] }),
].flatMap(({ cases }) => cases.map(({ subject }) => subject));

const withValue = (tree, [key, ...rest], value) => ({
  ...tree,
  [key]: rest.length > 0 ? withValue(tree[key], rest, value) : value,
});

function otherValues(field, value) {
  if (field.kind === "choice" || field.kind === "flag")
    return choicesOf(field)
      .filter((one) => one !== value)
      .slice(-2);
  if (field.kind === "number")
    return [value === undefined ? field.max : value > field.min ? value - 1 : value + 1];
  if (field.kind === "numbers") return value ? [value.map((one) => one - 1)] : [];
  return field.kind === "dice" ? ["1d4+1"] : [];
}

test.each(builtInRules.map((rule) => [`${rule.game.name}/${rule.name}`, rule]))(
  "%s: a case that differs from the last in any one value is solved as if it were alone",
  (_, rule) => {
    const base = SUBJECTS.find(
      (one) =>
        one.system === rule.game.name &&
        one.rule === rule.name &&
        !one.inputs.camp &&
        !("reason" in prepare(rule, one)),
    );
    const given = { ...base.inputs, fight: undefined, with: base.options };
    const outcome = (under, { with: options, ...inputs }) => {
      const play = prepare(under, { ...base, inputs, options });
      return "reason" in play ? play : solutionOf(play.plan);
    };
    const games = rule.text.lines.includes(`game ${rule.game.name}:`) ? [] : [baseOf(rule.game)];
    const anew = () =>
      readRulebooks([{ file: "a.rules", text: rule.text.lines }], {
        games,
        rules: builtInRules.filter((other) => other !== rule && games.length > 0),
      }).rules[0];

    const usual = JSON.stringify(outcome(rule, given));
    let moved = 0;
    for (const [path, field] of pathsOf({
      ...rule.game.fields,
      with: { kind: "group", fields: rule.options },
    })) {
      const keys = path.split(".");
      if (typeof valueAt(given, keys.slice(0, -1)) !== "object") continue;
      for (const value of otherValues(field, valueAt(given, keys))) {
        const changed = withValue(given, keys, value);
        const shared = JSON.stringify(outcome(rule, changed));
        expect(shared === JSON.stringify(outcome(anew(), changed)), `${path}=${value}`).toBe(true);
        if (shared !== usual) moved++;
      }
    }
    expect(moved).toBeGreaterThan(3);
  },
);

test("a requires line is worked out anew where a procedure that it calls gives something else", async () => {
  const { results } = await studyOf({
    system: "dark-eye",
    attacker: { preset: "experienced", weapon: "dagger" },
    target: "sentry",
    rulebook: 'rule mine for dark-eye:\n  requires preciseStrike() < 4: "Too precise."\n  missed\n',
    rules: ["mine"],
    sweep: { "attacker.preciseStrike": [0, 2, 1] },
  });
  expect(results.map(({ applicable }) => applicable)).toEqual([true, false, true]);
});

test("a procedure is prepared once for the cases that agree on what it looks at, however it looks", () => {
  const looks = {
    value: ({ target }) => target.life,
    "if given": ({ target }) => ifGiven(target, "life"),
    presence: ({ target }) => "life" in target,
    spread: ({ target }) => ({ ...target }).life,
  };
  for (const look of Object.values(looks)) {
    const use = {
      procedure: {
        prepare: (setup) =>
          (
            (seen) => () =>
              seen
          )(look(setup)),
      },
    };
    const callFor = (target, attacker) => sharedCall(use, { setup: { attacker, target }, options: {} });
    for (const target of [{}, { life: 3 }, { life: [3, 4] }, { life: undefined }, { life: 4 }]) {
      expect(callFor(target, { level: 1 })()).toEqual(look({ target }));
      expect(callFor(structuredClone(target), { level: 2 })).toBe(callFor(target, { level: 1 }));
    }
  }
});

const valuesOf = (sort) =>
  ({
    number: () => [1, 30],
    flag: () => [false, true],
    dice: () => ["1d6", 2],
    words: () => (sort.words.length > 0 ? sort.words : ["Any"]),
    parts: () =>
      [0, -1].map((end) =>
        Object.fromEntries(Object.entries(sort.parts).map(([key, part]) => [key, valuesOf(part).at(end)])),
      ),
  })[sort.is]();

test("no game's procedure reads a field too late, on any dice, told or not", () => {
  const ofEachRule = new Map(
    SUBJECTS.filter(({ inputs }) => !inputs.camp).map((one) => [one.system + one.rule, one]),
  );
  let called = 0;
  for (const { system, inputs } of ofEachRule.values()) {
    const { procedures = {} } = builtInRules.find(({ game }) => game.name === system).game;
    for (const procedure of Object.values(procedures)) {
      const call = sharedCall(
        { procedure },
        { setup: inputs, options: withDefaults(procedure.options ?? {}) },
      );
      if (typeof call !== "function") continue;
      for (const nth of [0, 1, 2, -1]) {
        const args = Object.values(procedure.takes ?? {}).map((sort) =>
          valuesOf(sort).at(nth % valuesOf(sort).length),
        );
        const roller = (dice) => call(dice, ...args);
        new Solver().walk(roller, () => called++);
        narrate(roller, randomFaces(1));
      }
    }
  }
  expect(called).toBeGreaterThan(1000);
});

test("a procedure that reads a field too late fails, and gives no other case's value", () => {
  const use = { procedure: { prepare: (setup) => () => setup.target.life } };
  const call = sharedCall(use, { setup: { target: { life: 3 } }, options: {} });
  expect(call).toThrow("when it was called, and not in its prepare");
});
