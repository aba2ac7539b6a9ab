/** Undo, taking back, refused values, captions and the menu: no work is lost, and nothing is mislabelled. */
import { describe, expect, test } from "vitest";
import { withInputForRule, withoutSweep, withPoint, withTitle } from "../../src/playground/model/actions.js";
import { afterReset, menuOf } from "../../src/playground/model/menu.js";
import { withName, withoutRule, withRule } from "../../src/playground/model/rule-list.js";
import { isRefused, opening, redone, undone } from "../../src/playground/model/session.js";
import { figureOf, isEdited } from "../../src/playground/model/state.js";
import { bundledNames, readBundled } from "../../src/scenario/text/files.js";
import { LAYERED } from "./scenarios.js";
import {
  after,
  bundled,
  controlAt,
  exported,
  figuresOf,
  imported,
  marked,
  moved,
  takingBack,
  titleIn,
  typed,
} from "./sessions.js";

const valueAt = (session, key) => controlAt(session, key).value;
const allowingAny = (session, key) =>
  after(session, (state) => withoutSweep(state, controlAt(session, key).sweep));
const faultsIn = ({ entered }) => (entered?.fault ? [entered.fault] : []);
const switchedTo = (session, other) => opening(session, "It", () => other.state);

describe("undo", () => {
  test("takes a word that was typed, or a slider's run, as one step, and redo brings it again", () => {
    const session = typed(
      moved(bundled("thief-vs-ogre"), "attacker.level", 9),
      "target.hitPoints",
      "1",
      "12",
    );
    expect([
      valueAt(undone(session), "target.hitPoints"),
      valueAt(undone(session), "attacker.level"),
    ]).toEqual(["4d8+1", 9]);
    expect(valueAt(undone(undone(session)), "attacker.level")).toBe(4);
    expect(redone(redone(undone(undone(session)))).state).toBe(session.state);
  });

  test("has nothing to redo after a new edit", () => {
    const session = moved(undone(moved(bundled("thief-vs-ogre"), "attacker.level", 9)), "attacker.level", 5);
    expect(valueAt(redone(session), "attacker.level")).toBe(5);
  });

  test("brings back the edits after a reset, and goes on after another scenario", () => {
    const session = moved(imported(LAYERED), "attacker.attack", 9);
    const reset = after(session, afterReset);
    expect([valueAt(reset, "attacker.attack"), undone(reset).state]).toEqual([15, session.state]);
    const back = switchedTo(switchedTo(session, bundled("rogue-vs-guard")), session);
    expect(valueAt(undone(back), "attacker.attack")).toBe(15);
  });
});

test("the menu keeps newer work when an older state or another of its kind is opened, and each of them once", () => {
  const offered = bundled("thief-vs-ogre");
  const older = moved(offered, "attacker.level", 7);
  const session = [older, offered, older].reduce(switchedTo, moved(older, "attacker.level", 9));
  const items = menuOf(session, [{ slug: "thief", title: "Offered", state: offered.state }]);
  expect(items.map(({ title }) => title)).toEqual([
    expect.stringContaining("level-7"),
    expect.stringContaining("level-9"),
    "Offered",
  ]);
});

describe("a change", () => {
  test("that is moved back leaves the scenario as it opened", () => {
    const first = bundled("far-too-good-kill");
    const up = moved(first, "attacker.stealth.skill", 11);
    expect(marked(up)).toEqual(["attacker.stealth.skill"]);
    expect(moved(up, "attacker.stealth.skill", 10).state.draft).toEqual(first.state.draft);
  });

  test("is still marked where the point has that value anyway", () => {
    const session = after(moved(bundled("far-too-good-kill"), "attacker.stealth.skill", 16), (state) =>
      withPoint(state, "attacker", "master"),
    );
    expect(marked(session)).toEqual(["attacker.stealth.skill"]);
  });

  test("is taken back alone", () => {
    const session = moved(
      moved(moved(bundled("thief-vs-ogre"), "attacker.level", 9), "attacker", "assassin"),
      "target.hitPoints",
      5,
    );
    expect(marked(session)).toEqual(["attacker", "attacker.level", "target.hitPoints"]);
    expect(marked(takingBack(session, "attacker"))).toEqual(["attacker.level", "target.hitPoints"]);
    expect(isEdited(marked(session).reduce(takingBack, session).state)).toBe(false);
  });
});

describe("text that is refused", () => {
  const sentry = bundled("dagger-with-approach");

  test.each([[["2", ""]], [["2", "2,", "2,5"]], [["1", "100", "10000", "1000000"]]])(
    "leaves nothing of %j in force",
    (texts) => {
      const session = typed(sentry, "target.lifePoints", ...texts);
      expect(valueAt(session, "target.lifePoints")).toBe(28);
      expect(session.entered).toEqual({
        key: "target.lifePoints",
        text: texts.at(-1),
        fault: expect.stringMatching(/Life points /),
      });
    },
  );

  test("does not outlive any other edit", () => {
    const session = typed(sentry, "target.lifePoints", "x");
    expect([session, moved(session, "target", "tough-sentry"), undone(session)].map(isRefused)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test("a title comes from the scene once that is edited, unless one has been typed", () => {
  const first = bundled("thief-vs-ogre");
  const thief = moved(first, "attacker.level", 9);
  expect(titleIn(thief)).toMatch(/^Old-school D&D: a level-9 thief .* against an ogre/);
  expect(titleIn(takingBack(thief, "attacker.level"))).toBe(first.scene.scenario.title);
  expect(
    titleIn(
      moved(
        after(thief, (state) => withTitle(state, "Mine")),
        "attacker.level",
        3,
      ),
    ),
  ).toBe("Mine");
  const again = moved(
    imported(exported(moved(imported(exported(thief)), "attacker.level", 2))),
    "attacker.level",
    9,
  );
  expect(exported(again)).toBe(exported(thief));
});

test.each(bundledNames().filter((name) => /^claims:/m.test(readBundled(name))))(
  "%s opens on its first claim's figure, at one of its points",
  (name) => {
    const { state, scene } = bundled(name);
    const [{ rate, mean, givenUnnoticed, at }] = scene.scenario.claims.filter(
      (one) => one.mean?.of !== "measure",
    );
    expect(figureOf(state, scene)).toEqual({ rate, mean, givenUnnoticed });
    for (const [path, values] of Object.entries(at)) expect(values).toContain(state.point[path]);
  },
);

describe("a preset", () => {
  test.each([
    ["a preset", "attacker: experienced"],
    ["an edited one", "attacker: { preset: master, attack: 3 }"],
    ["no preset", "attacker: { attack: 9, stealth: { attributes: 9/9/9, skill: 2 }, weapon: dagger }"],
  ])("in place of %s keeps the chosen weapon", (_, attacker) => {
    const session = moved(
      moved(imported(`system: dark-eye\ntarget: sentry\n${attacker}`), "attacker.weapon", "mace"),
      "attacker",
      "master",
    );
    expect([controlAt(session, "attacker.weapon").preset, valueAt(session, "attacker.attack")]).toEqual([
      "mace",
      18,
    ]);
  });

  test.each([
    "{ preset: tough-sentry, lifePoints: 40 }",
    "{ lifePoints: 9, perception: { attributes: 9/9/9, skill: 2 } }",
  ])("does not replace the target %s when a rule is given its own", (target) => {
    const first = imported(
      `{ system: dark-eye, attacker: novice, target: ${target}, rules: [core, backstab] }`,
    );
    const own = after(first, (state, scene) =>
      withInputForRule(state, scene, scene.held.entries[0], "target"),
    );
    expect(figuresOf(own).scores).toEqual(figuresOf(first).scores);
    expect(valueAt(moved(own, "target.lifePoints", 3), "rules.core.target.lifePoints")).toBe(
      valueAt(first, "target.lifePoints"),
    );
  });
});

describe("no control leads to a dead end:", () => {
  test("what a change leaves no sense in is set aside, until that is taken back", () => {
    const first = bundled("dnd5e-by-level");
    const session = allowingAny(first, "attacker.level");
    expect([faultsIn(session), session.scene.setAside.length > 0]).toEqual([[], true]);
    expect(figuresOf(takingBack(session, "attacker.level"))).toEqual(figuresOf(first));
  });

  test("a sweep and a setting that no rule is left for are set aside, and no figure moves", () => {
    const first = moved(bundled("far-too-good-kill"), "attacker.weapon.damage", "2d6");
    const session = first.scene.held.entries.reduce(
      (old, entry) => after(old, (state, scene) => withInputForRule(state, scene, entry, "attacker.weapon")),
      first,
    );
    expect(session.scene.setAside.map(({ path }) => path)).toEqual([
      "attacker.weapon",
      "attacker.weapon.damage",
    ]);
    const subjectsIn = ({ scene }) => scene.held.cases.map(({ subject }) => subject);
    for (const one of [session, imported(exported(session))])
      expect(subjectsIn(one)).toEqual(subjectsIn(first));
  });

  test("a rule's own value sets aside only the claims that follow that rule across it", () => {
    const { scene } = after(bundled("does-stealth-pay"), (state, one) =>
      withInputForRule(state, one, one.held.entries[3], "attacker.stealth.skill"),
    );
    expect(scene.setAside.map(({ written }) => written.rule)).toEqual(["stun", "stun"]);
  });
});

test("ending a sweep leaves every rule's inputs as they were", () => {
  const swept = after(moved(bundled("far-too-good-kill"), "attacker.attack", 7), (state) =>
    withPoint(state, "attacker", "master"),
  );
  const freed = allowingAny(swept, "attacker");
  expect(freed.scene.held.cases.map(({ subject }) => subject)).toEqual(
    swept.scene.held.cases.map(({ subject }) => subject),
  );
  expect(controlAt(freed, "attacker").sweep).toBeUndefined();
});

describe("a variant", () => {
  const session = moved(
    moved(imported(LAYERED), "rules.capped.positionBonus", 5),
    "rules.stun.positionBonus",
    5,
  );
  const named = (name) => after(session, (state, scene) => withName(state, scene, "capped", name));

  test("starts with its original's inputs and options", () => {
    const { cases } = after(session, (state, scene) => withRule(state, scene, state.draft.rules[2])).scene
      .held;
    expect(cases.map(({ rule }) => rule)).toEqual(["backstab", "capped", "stun", "stun 2"]);
    expect(cases[3].subject).toEqual(cases[2].subject);
  });

  test("keeps its figures and its goals under a new name", () => {
    expect(JSON.stringify(figuresOf(named("v1.2 (mild)")))).toBe(
      JSON.stringify(figuresOf(session)).replaceAll("capped", "v1.2 (mild)"),
    );
  });

  test.each(["Stun", "core", " "])("cannot be called %j", (name) => {
    expect(faultsIn(named(name))).toEqual([expect.stringMatching(/taken|empty/)]);
  });

  test("is deleted with its values, and its goal is set aside", () => {
    const { scene } = after(session, (state, one) => withoutRule(state, one, "capped"));
    expect([scene.held.cases.map(({ rule }) => rule), scene.setAside.map(({ key }) => key)]).toEqual([
      ["backstab", "stun"],
      ["goals"],
    ]);
  });
});
