import { describe, expect, test } from "vitest";
import { builtInRules, gamesIn } from "../../src/games/catalogue.js";
import { withPoint, withTitle } from "../../src/playground/model/actions.js";
import { withTick } from "../../src/playground/model/rule-list.js";
import { sessionOn } from "../../src/playground/model/session.js";
import { startOn } from "../../src/playground/model/state.js";
import type { ReadSettings } from "../../src/scenario/read/read-scenarios.js";
import { scenarioOf } from "../support.js";
import { LAYERED, SOURCES, starterFor } from "./scenarios.js";
import { after, bundled, essenceOf, exported, figuresOf, imported, moved } from "./sessions.js";

const start = (text: string, flags: ReadSettings = {}) =>
  sessionOn(startOn(scenarioOf(text, flags)), builtInRules);

describe("an export", () => {
  test.each(SOURCES)("of %s has its cases, goals, claims and words", (_, text) => {
    const [before, after] = [scenarioOf(text), scenarioOf(exported(start(text)))];
    expect(essenceOf(after.cases)).toEqual(essenceOf(before.cases));
    for (const key of ["title", "about", "order", "goals", "opinions"] as const)
      expect(after[key]).toEqual(before[key]);
    const claimsOf = ({ claims }: typeof before) =>
      claims.map(({ whatIf, ...claim }) => ({ ...claim, whatIf: whatIf?.changes.map(({ shown }) => shown) }));
    expect(claimsOf(after)).toEqual(claimsOf(before));
  });

  test("opens again at the point that was on show", () => {
    const choosing = (state) =>
      withPoint(withPoint(state, "attacker", "master"), "attacker.weapon", "heavy-dagger");
    const session = after(bundled("far-too-good-kill"), choosing);
    const again = imported(exported(session));
    expect(figuresOf(again)).toEqual(figuresOf(session));
    expect(exported(again)).toBe(exported(session));
  });

  test("keeps as comments the claims that are set aside", () => {
    const text = exported(moved(bundled("far-too-good-kill"), "camp", { sentries: 2 }));
    expect(scenarioOf(text).claims).toEqual([]);
    expect(text).toMatch(/^# +- says: The official kill is near-automatic/m);
  });

  describe.each([
    ["an offered scenario", start],
    ["an imported file", imported],
  ])("of %s", (_, open) => {
    const session = open(`${LAYERED}intro: |\n  Three rules.\n\n  One sentry.\n`);

    test.each([
      ["a value is changed", (one) => moved(one, "target.lifePoints", 33)],
      ["a rule is left out", (one) => after(one, (state) => withTick(state, "stun", false))],
    ])("has its about and intro as comments once %s", (_, change) => {
      const text = exported(change(session));
      expect(scenarioOf(text)).toMatchObject({ about: undefined, intro: undefined });
      expect(text).toContain("# about: All of them.\n");
      expect(text).toMatch(/^# +One sentry\.$/m);
      expect(exported(imported(text))).toBe(text);
    });

    test("has a claim's own words as comments once a value is changed, and its test still in force", () => {
      const claims = `claims:
  - { Says: The guard falls., answers: Does a guard fall?, when: at night, rule: core, rate: takedown, min: 9% }
  - { says: It is quick., sign: dice }`;
      const guard = open(`system: dnd5e\nattacker: rogue\ntarget: guard\nrules: [core]\n${claims}`);
      const text = exported(moved(guard, "target", "ogre"));
      expect(scenarioOf(text)).toMatchObject({
        claims: [{ says: undefined, answers: undefined, when: undefined, rule: "core", min: 0.09 }],
        opinions: [{ says: "It is quick." }],
      });
      expect(text).toMatch(/^# +answers: Does a guard fall\?$/m);
      expect(exported(imported(text))).toBe(text);
    });

    test("keeps them under a new title", () => {
      const text = exported(after(session, (state) => withTitle(state, "Mine")));
      expect(scenarioOf(text)).toMatchObject({ title: "Mine", about: "All of them." });
    });
  });

  test("of an imported file keeps its spelling and its comments in their places, and its old title", () => {
    const text = exported(moved(imported(LAYERED), "target.lifePoints", 33));
    expect(text).toMatch(/^# A note at the top.\nTitle: .*33 life points/);
    expect(text).toContain("  Life Points: 33 # a veteran\nrules:\n  - backstab\n  # The variant.\n");
    expect(text).toContain("# Its title was: Layers #1");
  });

  test.each(gamesIn(builtInRules).map(({ name }) => name))(
    "of the starter file for %s is that file",
    (game) => {
      const text = starterFor(game);
      expect(exported(imported(text.replaceAll("\n", "\r\n")))).toBe(text);
    },
  );

  test("of a file that cannot be changed in place is written afresh, with its comments at the end", () => {
    const text = "system: dnd5e\nattacker: rogue\ntarget:\n  <<: { preset: guard, hitPoints: 9 } # tough\n";
    const session = moved(imported(text), "target", "guard");
    expect(figuresOf(imported(exported(session)))).toEqual(figuresOf(session));
    expect(exported(session)).toContain("# tough");
  });

  test("keeps a rule that is not ticked where a sweep would otherwise win over the other's own value", () => {
    const rules = "[sneak-attack, { rule: core, set: { attacker.level: 3 } }]";
    const text = `{ system: dnd5e, attacker: rogue, target: guard, rules: ${rules}, sweep: { attacker.level: [3, 9] } }`;
    const { cases } = scenarioOf(
      exported(after(start(text), (state) => withTick(state, "sneak-attack", false))),
    );
    expect(
      cases.filter(({ rule }) => rule === "core").map(({ subject }) => subject.inputs.attacker.level),
    ).toEqual([3, 3]);
  });

  test("leaves out a rule that is not ticked, unless a goal speaks of it", () => {
    const session = after(start(LAYERED), (state) =>
      withTick(withTick(state, "stun", false), "capped", false),
    );
    expect(scenarioOf(exported(session)).entries.map(({ name }) => name)).toEqual(["backstab", "capped"]);
  });

  test.each<ReadSettings>([
    { set: ["attacker=master", "attacker.weapon={ technique: swords, damage: 1d6+4 }"] },
    { set: ["attacker.attack=3", "attacker=novice", "rules.capped.criticals=no", "with.criticals=yes"] },
    { set: ["attacker.stealth.skill=12"], sweep: ["attacker.attack=20..10:2"] },
    { sweep: ["attacker.stealth.skill=14..17", "attacker.weapon=dagger,mace"] },
  ])("has the cases that the flags gave: %j", (flags) => {
    expect(essenceOf(scenarioOf(exported(start(LAYERED, flags))).cases)).toEqual(
      essenceOf(scenarioOf(LAYERED, flags).cases),
    );
  });
});
