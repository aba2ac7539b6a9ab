import { describe, expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { withPoint } from "../../src/playground/model/actions.js";
import type { Control } from "../../src/playground/model/controls.js";
import { axesOf, curveAlong } from "../../src/playground/model/curve.js";
import { withWritten } from "../../src/playground/model/edit.js";
import type { Session } from "../../src/playground/model/session.js";
import { textOf } from "../../src/playground/model/shorthand.js";
import { sceneOf } from "../../src/playground/model/state.js";
import { readBundled } from "../../src/scenario/text/files.js";
import { choicesOf, type Value, valueAt } from "../../src/schema/fields.js";
import { scenarioOf } from "../support.js";
import { LAYERED, SOURCES } from "./scenarios.js";
import { after, controlAt, controlsOf, essenceOf, exported, imported, moved, noteFor } from "./sessions.js";

/** One of each game, and one with a camp. */
const SOME_SOURCES = SOURCES.filter(([name]) => /layered|robber|acolyte|thief|rogue|to-the-head/.test(name));

/** What each rule gets at a path, read from the exported file as the command line reads it. */
function takingEffect(session: Session, path: string): Record<string, Value> {
  const { cases } = scenarioOf(exported(session));
  const here = cases.filter(({ at }) =>
    Object.entries(at).every(([swept, value]) => session.state.point[swept] === value),
  );
  return Object.fromEntries(
    here.map(({ rule, subject }) => [
      rule,
      valueAt({ ...subject.inputs, with: subject.options }, path.split(".")),
    ]),
  );
}

function anotherValue({ field, value }: Control): Value {
  if (field.kind === "number") return value === field.max ? field.min : field.max;
  if (field.kind === "numbers") return Array(field.count).fill(field.max);
  return field.kind === "dice" ? "2d10+1" : choicesOf(field).find((choice) => choice !== value);
}

describe("a control", () => {
  test.each(SOME_SOURCES)("shows what it was given, for every field of %s", (_, text) => {
    const session = imported(text);
    const free = controlsOf(session.scene).filter(
      (control) => !control.sweep && anotherValue(control) !== undefined,
    );
    expect(free.length).toBeGreaterThan(5);
    for (const control of free.filter(({ key }) => key !== "approach")) {
      const value = anotherValue(control);
      const draft = withWritten(session.state.draft, control, value);
      expect(
        controlAt({ scene: sceneOf({ ...session.state, draft }, builtInRules) }, control.key).choice,
        control.key,
      ).toBe(textOf(value));
    }
  });

  test("shows the value that applies last", () => {
    const session = imported(LAYERED);
    const shown = (key: string): Value => controlAt(session, key).value;
    expect(shown("attacker.attack")).toBe(15);
    expect(shown("target.lifePoints")).toBe(30);
    expect(shown("rules.backstab.criticals")).toBe(false);
    expect(shown("rules.capped.criticals")).toBe(true);
    expect(shown("rules.stun.positionBonus")).toBe(3);
    expect(shown("rules.stun.attacker.weapon.damage")).toBe("1d6+3");
  });

  test.each([
    ["attacker.attack", 9, "attacker.attack", [9, 9, 9]],
    ["target.lifePoints", 21, "target.lifePoints", [21, 21, 21]],
    ["attacker.weapon", "long-sword", "attacker.weapon.damage", ["1d6+4", "1d6+4", "1d6+3"]],
    ["rules.stun.attacker.weapon.damage", "2d6", "attacker.weapon.damage", ["1d6+2", "1d6+2", "2d6"]],
    ["rules.capped.criticals", false, "with.criticals", [false, false, false]],
    ["rules.capped.positionBonus", 0, "with.positionBonus", [3, 0, 3]],
    ["attacker", "novice", "attacker.attack", [15, 15, 15]],
    ["attacker", "novice", "attacker.stealth.attributes", Array(3).fill([12, 12, 12])],
    ["attacker", "novice", "attacker.weapon.damage", ["1d6+2", "1d6+2", "1d6+3"]],
    ["target", "tough-sentry", "target.lifePoints", [30, 30, 30]],
    ["target", "sentry", "target.lifePoints", [28, 28, 28]],
  ])(
    "at %s changes the rules that it should, and no others",
    (key, value, path, [backstab, capped, stun]) => {
      expect(takingEffect(moved(imported(LAYERED), key, value), path)).toEqual({ backstab, capped, stun });
    },
  );

  test("says which rules have a value of their own", () => {
    expect(noteFor(imported(LAYERED), "attacker.weapon")).toBe("Not for stun.");
  });

  test("is not undone by a swept preset", () => {
    const session = moved(imported(readBundled("far-too-good-kill")), "attacker.attack", 7);
    expect(
      takingEffect(
        after(session, (old) => withPoint(old, "attacker", "master")),
        "attacker.attack",
      ).core,
    ).toBe(7);
  });

  test("can switch a camp on and off again", () => {
    const withCamp = moved(imported(readBundled("thief-vs-ogre")), "camp", { sentries: 2 });
    expect(takingEffect(withCamp, "camp.sentries").core).toHaveLength(2);
    expect(controlAt(moved(withCamp, "camp", undefined), "camp").value).toBeUndefined();
  });

  test("keeps the rest of a group that was written as one number", () => {
    const text =
      "{ system: dark-heresy, attacker: acolyte, target: { preset: cult-initiate, armour: 4 }, rules: core }";
    const { core } = takingEffect(moved(imported(text), "target.armour.head", 1), "target.armour");
    expect(core).toEqual({ head: 1, body: 4, arms: 4, legs: 4 });
  });
});

describe("a curve", () => {
  test("has the cases of --sweep", () => {
    const text = readBundled("thief-vs-ogre");
    const session = imported(text);
    const { cases, sweeps } = curveAlong(controlAt(session, "attacker.level"), session.scene).scenario;
    const sweep = [`attacker.level=1..${sweeps[0]?.changes.length}`];
    expect(essenceOf(cases)).toEqual(essenceOf(scenarioOf(text, { sweep }).cases));
  });

  test.each(SOME_SOURCES)("can be drawn along every field of %s", (_, text) => {
    const session = imported(text);
    const scene = session.scene;
    for (const axis of axesOf(scene))
      expect(curveAlong(axis, scene).scenario.sweeps[0]?.changes.length, axis.key).toBeGreaterThan(1);
  });

  test.each([
    ["camp.minutesEach", "0.25", 0.25],
    ["camp.sentries", 3, 3],
    ["target.lifePoints", 777, 777],
    ["attacker.agility", 16, 16],
    ["attacker.stealth.attributes", "9/12/15", "9/12/15 (now)"],
    ["attacker.weapon.damage", "2d6", "2d6 (now)"],
    ["attacker.stunningBlow", true, "yes (now)"],
    ["attacker.weapon", "mace", "mace (now)"],
  ])("along %s marks the scores' own point, %j", (key, value, mark) => {
    const session = moved(imported(readBundled("robber-camp")), key, value);
    const { scenario, now } = curveAlong(controlAt(session, key), session.scene);
    const own = scenario.cases.filter(({ at }) => at[key] === mark);
    expect([now, own.map(({ subject }) => subject)]).toEqual([
      mark,
      session.scene.held.cases.map(({ subject }) => subject),
    ]);
  });

  test.each([
    ["attacker", "master", "{ attack: 9, stealth: { attributes: 9/9/9, skill: 2 }, weapon: mace }"],
    ["attacker.weapon", "club", "{ preset: novice, weapon: { damage: 3d6 } }"],
  ])("along %s has at %s what choosing that gives", (key, name, attacker) => {
    const session = imported(`{ system: dark-eye, target: sentry, rules: core, attacker: ${attacker} }`);
    const { cases } = curveAlong(controlAt(session, key), session.scene).scenario;
    expect(cases.find(({ at }) => at[key] === name).subject).toEqual(
      moved(session, key, name).scene.held.cases[0].subject,
    );
  });
});
