/** Writing a rule, on the page's model. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtInRules, gamesIn } from "../../src/games/catalogue.js";
import { nextGap } from "../../src/playground/model/gaps.js";
import { type Session, sessionOn, undone } from "../../src/playground/model/session.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { controlsFrom } from "../../src/playground/model/writing/from-text.js";
import {
  closed,
  editingFight,
  newGame,
  openText,
  rulesIn,
  withImportedRules,
  withLastGoodText,
  withNewRule,
  withoutText,
} from "../../src/playground/model/writing/writing.js";
import { suggestionsFor, wordsFor } from "../../src/playground/view/writing/completions.js";
import { prepare } from "../../src/scenario/prepare.js";
import { starterFor } from "./scenarios.js";
import { after, bundled, controlAt, exported, figuresOf, imported, marked, moved } from "./sessions.js";
import { editing, replacing, writing } from "./texts.js";

const DOZE = `rule doze for dnd5e:
  field target.sleepiness = 2 from 0 to 6
  tweak bonus = 0 from 0 to 5
  if d6 <= target.sleepiness + bonus: killed(1)
  missed
`;
const FILE = `system: dnd5e
rulebook: |
${DOZE.replace(/^(?=.)/gm, "  ")}attacker: rogue
target: { preset: guard, sleepiness: 4 }
approach: unnoticed
rules: [{ rule: doze, with: { bonus: 1 } }, { rule: doze, name: deep, set: { target.sleepiness: 5 } }, core]
goals: [{ rule: doze, rate: takedown, min: 50% }]
`;

/** Each game, with a camp, a fight and a sweep of options among them. */
const SCENARIOS = [
  "robber-camp",
  "called-shots",
  "rogue-fights-guard",
  "thief-vs-ogre",
  "club-or-sword-to-the-head",
  "wild-card-vs-guard",
];

const dozing = () => editing(imported(FILE), "doze");
const entriesIn = ({ state }: Session) => state.draft.rules.map(({ rule, name }) => `${name}: ${rule}`);
const linked = ({ state }: Session) =>
  sessionOn(stateIn(fragmentOf(state, builtInRules), [], builtInRules), builtInRules);

describe("a copy", () => {
  test.each(SCENARIOS)("of each rule in %s has its original's inputs and options", (name) => {
    const first = bundled(name);
    for (const { rule, subject } of first.scene.held.cases) {
      const { state, scene } = editing(first, rule);
      const { inputs, options } = scene.held.cases.at(-1).subject;
      expect([state.writing?.original, inputs, options]).toEqual([
        subject.rule,
        subject.inputs,
        subject.options,
      ]);
    }
  });

  test("is opened again as it is, and a second one gets a name of its own", () => {
    const two = editing(editing(bundled("thief-vs-ogre"), "core"), "core");
    expect(entriesIn(two).slice(-2)).toEqual(["my-core: my-core", "my-core-2: my-core-2"]);
    const again = editing(two, "my-core");
    expect([again.state.draft, again.state.writing]).toEqual([
      two.state.draft,
      { index: 0, original: "core" },
    ]);
  });

  test("that is deleted leaves the scenario as it was", () => {
    const first = bundled("thief-vs-ogre");
    const deleted = after(editing(first, "core"), (state, scene) => withoutText(state, scene));
    expect(deleted.state.draft).toEqual(first.state.draft);
  });

  test("of 20 lines fits in a link of 2,000 characters", () => {
    const { state } = editing(bundled("thief-vs-ogre"), "backstab");
    expect(openText(state).split("\n").length).toBeGreaterThanOrEqual(20);
    expect(fragmentOf(state, builtInRules).length).toBeLessThan(2000);
  });
});

test.each(SCENARIOS)("a new rule works in %s", (name) => {
  expect(after(bundled(name), withNewRule).scene.held.cases.at(-1).rule).toBe("my-rule");
});

test("a tweak and a field become controls at once, and are no change until they are moved", () => {
  const session = replacing(
    editing(bundled("rogue-vs-guard"), "core"),
    /\n/,
    '\n  tweak luck = 2\n  field attacker.grip = 3: "Grip"\n',
  );
  const next = replacing(session, "luck = 2", "luck = 2\n  tweak fate = 1");
  const { scene } = next;
  const controls = controlsFrom(scene, rulesIn(scene, 0));
  expect(controls.map(({ key, value }) => [key, value])).toEqual([
    ["attacker.grip", 3],
    ["rules.my-core.luck", 2],
    ["rules.my-core.fate", 1],
  ]);
  expect(marked(next)).toEqual([]);
});

test("a rule of the scenario's own that it does not list is ticked when it is opened", () => {
  const unlisted = imported(FILE.replace(/^rules: .*/ms, "rules: [core]\n"));
  expect(entriesIn(editing(unlisted, "doze"))).toEqual(["core: core", "doze: doze"]);
});

test("a default that is typed wins over where its slider was left", () => {
  expect(controlAt(replacing(dozing(), "bonus = 0", "bonus = 3"), "rules.doze.bonus").value).toBe(3);
  expect(controlAt(replacing(dozing(), "sleepiness = 2", "sleepiness = 1"), "target.sleepiness").value).toBe(
    1,
  );
  expect(controlAt(replacing(dozing(), "0 to 6", "0 to 7"), "target.sleepiness").value).toBe(4);
});

test("a file of rule text opens in a scenario of its game, or as a game of its own", () => {
  const hosts = ["thief-vs-ogre", "rogue-vs-guard"].map((name) => bundled(name).state);
  const opened = (text) => sessionOn(withImportedRules(text, hosts, builtInRules), builtInRules);
  expect(opened(DOZE.replaceAll("\n", "\r\n")).scene.held.cases.at(-1).subject).toMatchObject({
    system: "dnd5e",
    rule: "doze",
  });
  expect(entriesIn(opened(readFileSync("examples/harbour.rules", "utf8")))).toEqual([
    "belaying-pin: belaying-pin",
  ]);
  expect(opened(DOZE.replace("killed", "kiled")).state.writing.mistakes).toMatchObject([{ line: 4 }]);
});

test.each(gamesIn(builtInRules).map(({ name }) => name))(
  "a copy of the fight in %s is a turn of the rule's own",
  (system) => {
    const first = imported(starterFor(system));
    for (const rule of first.scene.scenario.rules.filter(({ fight }) => fight.turn)) {
      const entry = { rule: rule.name, name: rule.name, with: {}, set: {} };
      const { state, scene } = after(first, (old, now) => editingFight(old, now, entry));
      const [copy] = rulesIn(scene, 0);
      expect([state.writing.mistakes, state.draft.fight !== undefined], rule.name).toEqual([undefined, true]);
      expect(copy.fight.turn).not.toBe(rule.fight.turn);
      expect(Object.keys(copy.options).toSorted()).toEqual(Object.keys(rule.options).toSorted());
    }
  },
);

describe("the scenario follows the text", () => {
  test("a renamed rule keeps its values, its variants and its goals", () => {
    const session = replacing(dozing(), "rule doze", "rule nap");
    expect(entriesIn(session)).toEqual(["nap: nap", "deep: nap", "core: core"]);
    expect(controlAt(session, "rules.nap.bonus").value).toBe(1);
    expect(session.scene.scenario.goals.map(({ rule }) => rule)).toEqual(["nap"]);
  });

  test("a second rule is ticked, and a deleted one goes, with its goal set aside", () => {
    const other = "rule shove for dnd5e:\n  missed\n";
    const both = writing(dozing(), DOZE + other);
    expect(entriesIn(both).at(-1)).toBe("shove: shove");
    const one = writing(both, other);
    expect(entriesIn(one)).toEqual(["core: core", "shove: shove"]);
    expect(one.scene.setAside).toHaveLength(1);
  });

  test.each([
    ["a renamed option", /bonus/g, "edge", ["bonus: 1"]],
    ["a renamed field", /sleepiness/g, "weariness", ["sleepiness: 4", "target.sleepiness: 5"]],
    ["a narrower range", "0 to 6", "0 to 4", ["target.sleepiness: 5"]],
  ])("%s loses its value, and that is said", (_, old, typed, dropped) => {
    const { unfinished, dropped: said } = replacing(dozing(), old, typed).state.writing;
    expect([unfinished, said?.toSorted()]).toEqual([undefined, dropped]);
  });

  test("what is deleted and typed again loses nothing", () => {
    const first = dozing();
    expect(writing(first, DOZE.replace(/bonus/g, "bonu"), DOZE).state).toBe(first.state);
  });

  test("a game of one's own can be renamed, but a rule cannot leave the scenario's game", () => {
    const game = replacing(sessionOn(newGame(builtInRules), builtInRules), /my-game/g, "cloaks");
    expect([game.scene.scenario.game.name, figuresOf(linked(game))]).toEqual(["cloaks", figuresOf(game)]);
    expect(replacing(dozing(), "dnd5e", "runequest").state.writing.mistakes).toEqual([
      { line: 1, words: expect.stringContaining('Write "for dnd5e"') },
    ]);
  });

  test("a game that has two texts can be renamed", () => {
    const two = editing(after(sessionOn(newGame(builtInRules), builtInRules), withNewRule), "ambush");
    const { state, scene } = replacing(two, /my-game/g, "cloaks");
    expect([state.writing.mistakes, scene.scenario.game.name, entriesIn({ state })]).toEqual([
      undefined,
      "cloaks",
      entriesIn(two),
    ]);
    expect(exported({ state })).toMatch(
      /^rulebook:\n +- \|\n +game cloaks:\n(.*\n)+ +- \|\n +rule my-rule for cloaks:/m,
    );
  });

  test("a text may read a field that is left out, which is then asked for", () => {
    const bare = imported(
      "system: old-school\nrulebook: |\n  rule nod for old-school:\n    missed\nrules: [nod]\n",
    );
    const waiting = replacing(editing(bare, "nod"), "missed", "killed(attacker.level)");
    expect(nextGap(waiting.scene).paths).toEqual(["attacker.level"]);
    expect(nextGap(moved(waiting, "attacker.level", 3).scene)).toBeUndefined();
  });
});

describe("text with mistakes", () => {
  const BROKEN = `${DOZE.replace("killed", "kiled")}#| a comment\n\n`;

  test("is marked at its line, and leaves the last text that worked in force", () => {
    const good = DOZE.replace("d6", "d8");
    const { state } = writing(dozing(), good, BROKEN);
    expect(state.writing.mistakes).toContainEqual({ line: 4, words: expect.stringContaining("killed") });
    expect([state.draft.rulebook, openText(withLastGoodText(state))]).toEqual([good, good]);
  });

  test.each([BROKEN, "", "\n"])("outlasts undo, a link and an export: %j", (text) => {
    const session = writing(dozing(), text);
    const twice = imported(exported(imported(exported(session))));
    for (const { state } of [undone(after(session, withLastGoodText)), linked(session), twice])
      expect(state.writing).toEqual(session.state.writing);
    expect(exported(twice).match(/with the last rule text that worked/g)).toHaveLength(1);
    expect(exported(writing(twice, DOZE.replace("d6", "d8")))).not.toMatch(/#\||that worked/);
  });

  test("cannot be closed, or left for another rule", () => {
    const session = writing(dozing(), BROKEN);
    for (const next of [after(session, closed), editing(session, "core")])
      expect([next.state, next.entered.fault]).toEqual([session.state, expect.stringContaining("mistakes")]);
  });
});

test("preparing a case stops after some thousands of lines", () => {
  const slow = "  define slow():\n    n = 0\n    repeat 10000 times: n = n + 1\n    give n\n";
  const preparing = (line: string) => () => {
    const {
      held: { entries, cases },
    } = writing(dozing(), `${DOZE.replace("  missed", line)}${slow}`).scene;
    return prepare(entries[0].rule, cases[0].subject);
  };
  expect(preparing('  requires slow() > 0: "No."\n  missed')).toThrow("take too long");
  expect(preparing("  wounded(slow())")).not.toThrow();
});

test.each([
  ["fields", (count) => `  field target.f${count} = 1`],
  ["rules and games", (count) => `rule r${count} for dnd5e: missed`],
])("a text with too many %s to check quickly is refused", (what, line) => {
  const { state } = writing(
    dozing(),
    DOZE + Array.from({ length: 2000 }, (_, count) => line(count)).join("\n"),
  );
  expect(state.writing.mistakes).toEqual([
    { line: 305, words: expect.stringContaining(`limit of 300 ${what}`) },
  ]);
});

test("completion offers fields, options, procedures, defines, names and words, also in text with mistakes", () => {
  const { scene } = editing(bundled("dagger-with-approach"), "backstab");
  const vocabulary = { game: scene.scenario.game, rules: rulesIn(scene, 0) };
  const text = "rule x for\n  tweak luck = \n  define twice(a):\n  blow = attack(";
  expect(suggestionsFor(text, vocabulary).map(({ label }) => label)).toEqual(
    expect.arrayContaining([
      "target.lifePoints",
      "maxMultiplier",
      "luck",
      "sneakUp",
      "twice",
      "blow.hits",
      "roundUp",
      "killed",
    ]),
  );
  expect(wordsFor("quality", vocabulary)).toEqual(["margin", "own"]);
});
