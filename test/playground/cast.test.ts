import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { withInputForRule, withPoint } from "../../src/playground/model/actions.js";
import { withAdded, withCast, withoutShown, withShownNamed } from "../../src/playground/model/cast/cast.js";
import {
  exampleTable,
  pastedFile,
  problemLines,
  withImportedCast,
} from "../../src/playground/model/cast/import.js";
import { curveAlong } from "../../src/playground/model/curve.js";
import { nextGap, withGapsFilled } from "../../src/playground/model/gaps.js";
import { menuItemsOf } from "../../src/playground/model/menu.js";
import { yamlOf } from "../../src/playground/model/sharing/file.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { eachAgainstEach, sceneOf } from "../../src/playground/model/state.js";
import { bundledNames } from "../../src/scenario/text/files.js";
import { ROGUE, scenarioWith } from "../scenario/cast/with-files.js";
import { scenarioOf } from "../support.js";
import {
  after,
  bundled,
  controlAt,
  exported,
  imported,
  marked,
  moved,
  noteFor,
  takingBack,
  titleIn,
  typed,
} from "./sessions.js";

const NAMES = ["Wolf, grey", "10", "2", "constructor", "[boss]", '"Lefty"', "007", "1.50"];
const TABLE = [
  "name,preset,AC",
  ...NAMES.map((name, index) => `"${name.replaceAll('"', '""')}",guard,${index}`),
].join("\n");
const targetsOf = ({ cases }) =>
  cases.map(({ at, subject }) => [at.target, subject.inputs.target.armourClass]);

test("a cast from a file is whole in the page, in a link and in an export, with no file beside them", () => {
  const { data } = JSON.parse(
    JSON.stringify({ data: scenarioWith(`${ROGUE}targets: m.csv`, { "m.csv": TABLE }).data }),
  );
  const offer = { slug: "fen", file: "fen.yaml", data, flags: [], example: false };
  const [{ state }] = menuItemsOf([offer], builtInRules);
  const linked = stateIn(fragmentOf(state, builtInRules), [], builtInRules);

  for (const one of [
    sceneOf(state, builtInRules).scenario,
    sceneOf(linked, builtInRules).scenario,
    scenarioOf(yamlOf(state, builtInRules)),
  ])
    expect(targetsOf(one)).toEqual(NAMES.map((name, index) => [name, index]));
});

const PARTY = `system: dnd5e
rules: [sneak-attack]
attackers:
  Mira: { preset: rogue, level: 5, weapon: Thorn }
  Tom: { preset: rogue, weapon: Thorn }
weapons: { Thorn: { damage: 1d8+5 } }
targets:
  Imp: { preset: guard, AC: 11, CR: 1/4 }
  Imp boss: { preset: Imp, HP: 30 }
  Watchman: guard
goals: [{ rule: sneak-attack, rate: takedown, at: { target: Imp }, min: 10% }]
`;

const everyone = ({ scene }, side) =>
  Object.fromEntries(scene.scenario.cases.map(({ at, subject }) => [at[side], subject.inputs[side]]));
const showing = (session, side, name) => after(session, (state) => withPoint(state, side, name));
const named = (session, side, name) =>
  after(session, (state, scene) => withShownNamed(state, scene, side, name));
const pasted = (session, text, keepsOthers = true, side = "target") =>
  after(
    session,
    (state, scene) => withImportedCast(state, scene, { side, file: pastedFile(text), keepsOthers }).state,
  );

test("a slider changes the one who is on it and no other, says so, and can be taken back", () => {
  const party = imported(PARTY);
  const edited = typed(moved(party, "attacker.level", 9), "attacker.weapon.damage", "7 (1d6 + 4) slashing");
  expect(everyone(edited, "attacker")).toMatchObject({
    Mira: { level: 9, weapon: { damage: "1d6+4", type: "slashing" } },
    Tom: everyone(party, "attacker").Tom,
  });
  expect(marked(showing(edited, "attacker", "Tom"))).toEqual([]);
  expect(everyone(takingBack(edited, "attacker.level"), "attacker").Mira.level).toBe(5);
});

test("a value that the scenario gives to all says so at its control", () => {
  const session = imported(`${PARTY}set: { target.armourClass: 18 }`);
  expect(noteFor(session, "target.armourClass")).toBe("For every target.");
  expect(noteFor(session, "target.hitPoints")).toBeUndefined();
});

test.each(bundledNames())("naming both sides in %s changes no case", (name) => {
  const first = bundled(name);
  const last = ["attacker", "target"].reduce(
    (session, side) =>
      named(
        after(session, (state, scene) => withCast(state, scene, side)),
        side,
        "Bo",
      ),
    first,
  );
  const subjectsOf = ({ scene }) =>
    [scene.held.cases, scene.scenario.cases].map((cases) =>
      cases
        .map(({ subject }) =>
          JSON.stringify(subject, (key, value) => (["roster", "by"].includes(key) ? undefined : value)),
        )
        .sort(),
    );
  expect(last.scene.common.presets).toMatchObject({ attacker: "Bo", target: "Bo" });
  expect(subjectsOf(last)).toEqual(subjectsOf(first));
});

test("a new name is followed by goals and by those who start from it, and may not be one that is in use", () => {
  const party = imported(PARTY);
  const { Imp, ...others } = everyone(party, "target");
  const renamed = named(party, "target", "Sprite");
  expect(renamed.scene.scenario.goals[0].at).toEqual({ target: ["Sprite"] });
  expect(everyone(renamed, "target")).toEqual({ Sprite: Imp, ...others });
  for (const name of ["watchman", "Guard"])
    expect(named(party, "target", name).entered.fault).toContain("is taken");
});

test("deleting one leaves those who started from it as they were", () => {
  const party = imported(PARTY);
  const { Imp: _, ...others } = everyone(party, "target");
  const fewer = after(party, (state, scene) => withoutShown(state, scene, "target"));
  expect(everyone(fewer, "target")).toEqual(others);
});

test.each([
  ["dark-eye", "attacker", "master", "stealth: { skill: 5 }"],
  ["dark-eye", "attacker", "master", "weapon: { damage: 2d6 }"],
  ["dnd5e", "attacker", "rogue", "level: 11"],
  ["old-school", "attacker", "thief", "level: 9"],
  ["old-school", "target", "ogre", "weapon: dagger"],
])("in %s, a %s who starts from a %s with %s outlasts it unchanged", (system, side, preset, own) => {
  const pair = imported(
    `{ system: ${system}, fight: true, ${side}s: { First: ${preset}, Second: { preset: First, ${own} } } }`,
  );
  const deleted = after(pair, (state, scene) => withoutShown(state, scene, side));
  const replaced = pasted(pair, `name,preset\nFirst,${preset}`, true, side);
  const { Second } = everyone(pair, side);
  expect(everyone(deleted, side)).toEqual({ Second });
  expect(everyone(replaced, side).Second).toEqual(Second);
});

test.each([
  ["attacker: { preset: novice, weapon: club }", "club"],
  ["attacker: { preset: novice, weapon: short-bow }", "short-bow"],
  ["attacker: novice, set: { attacker.weapon: { technique: swords, damage: 1d6+4 } }", undefined],
])("%s keeps its weapon when it is given a name", (written, weapon) => {
  const plain = imported(`{ system: dark-eye, target: sentry, ${written} }`);
  const { common } = after(plain, (state, scene) => withCast(state, scene, "attacker")).scene;
  expect(common.subject.inputs).toEqual(plain.scene.common.subject.inputs);
  expect(common.presets["attacker.weapon"]).toBe(weapon);
});

test.each([
  ["{ preset: sentry, weapon: { technique: swords } }", ""],
  ["{ lifePoints: 20, weapon: { damage: 1d6 } }", ""],
  ["{ preset: sentry, lifePoints: 9 }", "camp: { sentries: [{}, novice], others: [sentry] }"],
])("the target %s keeps its reach and all else when it is given a name. %s", (written, more) => {
  const plain = imported(`system: dark-eye\nfight: true\nattacker: novice\ntarget: ${written}\n${more}`);
  const { common } = after(plain, (state, scene) => withCast(state, scene, "target")).scene;
  expect(common.presets.target).toMatch(/^(Sentry|Target)$/);
  expect(common.subject.inputs).toEqual(plain.scene.common.subject.inputs);
});

test.each(["target", "target.weapon"])("a rule that is given its own %s keeps the target's reach", (path) => {
  const plain = imported(
    "{ system: dark-eye, fight: true, attacker: novice, target: { preset: sentry, weapon: { technique: swords } } }",
  );
  const own = after(plain, (state, scene) => withInputForRule(state, scene, scene.scenario.entries[0], path));
  expect(own.state.draft.rules[0].set[path]).toBeDefined();
  expect(own.scene.scenario.cases[0].subject.inputs).toEqual(plain.scene.scenario.cases[0].subject.inputs);
});

test("nobody may take the name of a preset that is in the raid, or be deleted while a rule has it as its own", () => {
  const raid = imported(`${ROGUE}targets: { Boss: ogre }\ncamp: { sentries: [Boss, bandit] }`);
  expect(named(raid, "target", "Bandit").entered.fault).toContain("Bandit");
  const own =
    imported(`{ system: dnd5e, attacker: rogue, targets: { Guard: { preset: guard, AC: 3 }, Boss: ogre },
    rules: [core, { rule: sneak-attack, set: { target: Guard } }] }`);
  const fewer = after(own, (state, scene) => withoutShown(state, scene, "target"));
  expect(fewer.notice).toContain("Guard is a rule's own target.");
});

const BESTIARY = JSON.stringify(
  ["Bat", "Rat"].map((name) => ({
    name,
    armor_class: 12,
    hit_points: 5,
    dexterity: 15,
    senses: { passive_perception: 11, ...(name === "Bat" && { blindsight: "60 ft." }) },
    actions: [
      { name: "Bite", desc: "Melee Weapon Attack. Hit: 2 (1d4) piercing damage.", attack_bonus: 2 },
      ...(name === "Bat" ? [{ name: "Shriek", dc: { dc_value: 10 } }] : []),
    ],
  })),
);
const traitsIn = ({ unplayed }) => unplayed.map(({ target, trait }) => `${target}: ${trait}`);

test.each([
  ["", ["Bat: blindsight"]],
  ["fight: true", ["Bat: blindsight", "Bat: Shriek in the fight"]],
])(
  "what is not played of a bestiary is still named in the page, a link and an export. %s",
  (more, traits) => {
    const original = scenarioWith(`${ROGUE}targets: m.json\n${more}`, { "m.json": BESTIARY });
    const data = JSON.parse(JSON.stringify(original.data));
    const [{ state }] = menuItemsOf([{ slug: "m", file: "m.yaml", data, flags: [] }], builtInRules);
    const linked = stateIn(fragmentOf(state, builtInRules), [], builtInRules);
    const inPage = [state, linked].map((one) => sceneOf(one, builtInRules).held);
    for (const one of [original, ...inPage, scenarioOf(yamlOf(state, builtInRules))])
      expect(traitsIn(one)).toEqual(traits);
    const onRat = sceneOf(withPoint(state, "target", "Rat"), builtInRules);
    const curve = curveAlong(controlAt({ scene: onRat }, "target"), onRat).scenario;
    expect([onRat.held, eachAgainstEach(onRat), curve].map(traitsIn)).toEqual([[], traits, traits]);
  },
);

test("what is not played stays with one who is named, is copied, or outlasts the one it starts from", () => {
  const troll = imported("{ system: old-school, attacker: thief, target: troll }");
  const two = after(troll, (state, scene) => withAdded(state, scene, "target"));
  expect(traitsIn(two.scene.scenario)).toEqual(
    ["Troll 1", "Troll 2"].map((name) => `${name}: rising again unless burnt`),
  );
  const bats = imported(`${ROGUE}targets: { Bat: { preset: guard, notPlayed: blindsight }, Boss: Bat }`);
  const boss = after(bats, (state, scene) => withoutShown(state, scene, "target"));
  expect(traitsIn(bats.scene.scenario)).toEqual(["Bat: blindsight", "Boss: blindsight"]);
  expect(traitsIn(boss.scene.scenario)).toEqual(["Boss: blindsight"]);
});

test("a copy starts as its original, and then goes its own way", () => {
  const two = after(bundled("thief-vs-ogre"), (state, scene) => withAdded(state, scene, "target"));
  const [ogre, copy] = Object.values(everyone(two, "target"));
  expect(copy).toEqual(ogre);
  const edited = moved(showing(two, "target", "Ogre 1"), "target.armourClass", 0);
  expect(Object.values(everyone(edited, "target"))).toEqual([{ ...ogre, armourClass: 0 }, ogre]);
});

test("a pasted table joins the cast or takes its place, and its values win over the old sliders'", () => {
  const party = imported(PARTY);
  const table = "Name\tAC\tHP\tPassive Perception\r\nimp\t13 (leather)\t7 (2d6)\t9\r\nGuard\t20\t5\t9\r\n";
  const { Imp: _, ...others } = everyone(party, "target");
  const rows = { imp: { armourClass: 13, hitPoints: "2d6" }, Guard: { armourClass: 20 } };
  expect(everyone(pasted(party, table), "target")).toMatchObject({ ...others, ...rows });
  for (const keepsOthers of [true, false])
    expect(
      everyone(
        pasted(moved(bundled("rogue-vs-guard"), "target.armourClass", 2), table, keepsOthers),
        "target",
      ),
    ).toMatchObject(rows);
  expect(Object.keys(everyone(pasted(party, "Rat: { preset: guard }", false), "target"))).toEqual(["Rat"]);
});

test.each([
  "thief-vs-ogre",
  "rogue-vs-guard",
  "dagger-with-approach",
  "wild-card-vs-guard",
  "called-shots",
  "runequest-by-weapon",
])("the example table in %s gives those who are on the sliders", (name) => {
  const session = bundled(name);
  const { common, scenario } = session.scene;
  const used = (side) =>
    Object.entries(common.subject.inputs[side]).filter(
      ([key]) => !scenario.game.fields[side].fields[key].spare,
    );
  for (const side of ["attacker", "target"])
    expect(pasted(session, exampleTable(session.scene, side), false, side).scene.common).toMatchObject({
      presets: { [side]: `My ${side}` },
      subject: { inputs: { ...common.subject.inputs, [side]: Object.fromEntries(used(side)) } },
    });
});

test("the note on an import names a few of a trait's monsters, and assumes nothing that the scene gives", () => {
  const { state, scene } = imported(
    "{ system: dnd5e, attacker: { preset: rogue, initiative: 3 }, target: guard }",
  );
  const rows = Array.from({ length: 80 }, (_, index) => `Bat ${index},12,1,11,0,blindsight 60 ft.,tiny`);
  const file = pastedFile(["Name,AC,HP,Passive Perception,Initiative,Senses,Size", ...rows].join("\n"));
  const { notice } = withImportedCast(state, scene, { side: "target", file, keepsOthers: false });
  expect(notice.split("\n")).toEqual([
    "80 targets came in.",
    "In the table.tsv, these columns were passed over, so nothing in them counts: Size.",
    'The figures for Bat 0, Bat 1, Bat 2, Bat 3 and 76 more leave out what is not played: "blindsight".',
  ]);
});

test("a table's errors come together, by row and column", () => {
  const { state, scene } = imported(PARTY);
  const file = pastedFile("Name\tpreset\tAC\nRat\tguard\thigh\n\nBat\tgaurd\t12");
  const lines = () => {
    try {
      return withImportedCast(state, scene, { side: "target", file, keepsOthers: true });
    } catch (thrown) {
      return problemLines(thrown, scene, "target");
    }
  };
  expect(lines()).toEqual([
    expect.stringMatching(/^Row 2, column C \(AC\): Rat's Armour class cannot be "high"/),
    expect.stringMatching(/^Row 4, column B \(preset\): .*guard/),
  ]);
});

test.each(["rogue-fights-guard", "thief-vs-ogre"])(
  "a copy of the attacker in %s follows its level as the original does",
  (name) => {
    const first = bundled(name);
    const two = after(first, (state, scene) => withAdded(state, scene, "attacker"));
    const [original, copy] = Object.values(everyone(moved(two, "attacker.level", 11), "attacker"));
    expect(original).toEqual(first.scene.common.subject.inputs.attacker);
    expect(copy).toEqual(moved(first, "attacker.level", 11).scene.common.subject.inputs.attacker);
  },
);

test.each([true, false])(
  "pasted monsters keep their own figures under the scenario's sweeps (others kept: %s)",
  (keeps) => {
    const swept = imported(
      "{ system: dnd5e, attacker: rogue, target: guard, rules: [core], sweep: { target.armourClass: 10..20, attacker.level: 1..3 } }",
    );
    const { scene } = pasted(swept, "Name,AC,HP\nRat,10,1\nBat,12,1\nCat,13,2", keeps);
    expect(targetsOf(eachAgainstEach(scene)).slice(keeps ? 1 : 0)).toEqual([
      ["Rat", 10],
      ["Bat", 12],
      ["Cat", 13],
    ]);
  },
);

test("a table of names, AC and HP is taken, and what it lacks is asked for, of one or of all", () => {
  const session = pasted(bundled("rogue-vs-guard"), "Name,AC,HP\nRat,10,1\nBat,12,1\nCat,13,2", false);
  const key = "target.passivePerception";
  expect(nextGap(session.scene)).toMatchObject({ whose: "Rat", paths: [key] });
  const one = typed(session, key, "11");
  expect(nextGap(one.scene).at).toEqual({ target: "Bat" });
  const all = after(one, (state, scene) => ({ ...state, draft: withGapsFilled(scene, controlAt(one, key)) }));
  expect(
    scenarioOf(exported(all)).cases.every(({ subject }) => subject.inputs.target.passivePerception === 11),
  ).toBe(true);
  expect(titleIn(all)).toMatch(/Rat, Bat or Cat/);
});

test("naming an attacker leaves what follows its level following, and what is written held", () => {
  const session = imported(
    "system: dnd5e\nattacker: { preset: rogue, attackBonus: 5 }\ntarget: guard\nrules: [core]\nsweep: { attacker.level: [1, 17] }",
  );
  const { scenario } = after(session, (state, scene) => withCast(state, scene, "attacker")).scene;
  expect(scenario.cases.map(({ subject }) => subject.inputs.attacker)).toMatchObject([
    { attackBonus: 5, stealthBonus: 7, hitPoints: 9 },
    { attackBonus: 5, stealthBonus: 15, hitPoints: 105 },
  ]);
});
