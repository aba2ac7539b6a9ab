import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draftOf } from "../../src/playground/model/draft.js";
import { withWritten } from "../../src/playground/model/edit.js";
import { flagsFor } from "../../src/scenario/cases.js";
import { inputAt } from "../../src/scenario/overrides/paths.js";
import { valueAt } from "../../src/schema/fields.js";
import { scenarioOf } from "../support.js";

/** The scenario's data, once this is typed at the playground's control. */
function typedIn(scenario, path, text) {
  const { game } = scenario;
  return withWritten(draftOf(scenario), { game, path, field: inputAt(game, path)[1] }, text);
}

const SCENES = {
  dnd5e: { attacker: "rogue", target: "guard", rules: ["sneak-attack"] },
  "old-school": { attacker: "thief", target: "ogre", rules: ["backstab"] },
  "dark-eye": { attacker: "master", target: "sentry", rules: ["backstab"] },
  "dark-heresy": { attacker: "acolyte", target: "scum", rules: ["backstab"] },
  runequest: { attacker: "brute", target: "sentry", rules: ["head-blow"] },
};
const scene = (system) => ({ system, ...SCENES[system] });
const inputsOf = (data, settings = {}) => scenarioOf(data, settings).cases[0].subject.inputs;

/** A scene with these values written under its own keys. */
function filed(system, values) {
  const data = scene(system);
  for (const [path, value] of Object.entries(values)) {
    const keys = path.split(".");
    let part = data;
    for (const key of keys.slice(0, -1)) {
      part[key] = typeof part[key] === "string" ? { preset: part[key] } : { ...part[key] };
      part = part[key];
    }
    part[keys.at(-1)] = value;
  }
  return data;
}

const DAMAGE = "attacker.weapon.damage";

/** The game, the path, the text, its value, and what it gives beside it. */
const READ = [
  ["dnd5e", "target.hitPoints", "59 (7d10 + 21)", "7d10+21"],
  ["dnd5e", "target.hitPoints", "7d10+21 (59)", "7d10+21"],
  ["dnd5e", "target.hitPoints", "Hit Points 7 (3d6 − 3)", "3d6-3"],
  ["dnd5e", "target.hitPoints", "1 (1d4 – 1)", "1d4-1"],
  ["dnd5e", "target.hitPoints", "59\u00a0(7W10\u00a0+\u00a021)", "7d10+21"],
  ["dnd5e", "target.hitPoints", "59 hp", 59],
  ["dnd5e", DAMAGE, "1d6 + 3 piercing", "1d6+3", { type: "piercing" }],
  ["dnd5e", DAMAGE, "Hit: 13 (2d8 + 4) Bludgeoning damage.", "2d8+4", { type: "bludgeoning" }],
  ["dnd5e", DAMAGE, "7 (1W8 + 3) Hiebschaden", "1d8+3", { type: "slashing" }],
  ["dnd5e", DAMAGE, "1 slashing damage", 1, { type: "slashing" }],
  ["dnd5e", DAMAGE, "1d6 + -1", "1d6-1"],
  ["dnd5e", "target.armourClass", "11 (hide armor)", 11],
  ["dnd5e", "target.armourClass", "Armor Class 15 (leather armor, shield)", 15],
  ["dnd5e", "attacker.attackBonus", "+6 to hit", 6],
  ["dnd5e", "attacker.attackBonus", "−1 to hit", -1],
  ["dnd5e", "attacker.stealthBonus", "Stealth +6", 6],
  ["dnd5e", "target.passivePerception", "passive Perception 8", 8],
  ["old-school", "target.armourClass", "5 [14]", 5],
  ["old-school", "target.armourClass", "AC –2 [21]", -2],
  ["old-school", "target.armourClass", "7[12] (leather)", 7],
  ["old-school", "attacker.thac0", "15 [+4]", 15],
  ["old-school", "attacker.thac0", "THAC0 20 [–1]", 20],
  ["old-school", "target.save", "D12", 12],
  ["old-school", "target.save", "SV D12 W13 P14 B15 S16 (1)", 12],
  ["old-school", "target.hitDice", "3+1", 3],
  ["old-school", "target.hitDice", "6+3**", 6],
  ["old-school", "target.hitDice", "3*", 3],
  ["old-school", "target.hitDice", "1-1", 1],
  ["old-school", "target.hitDice", "½", 1],
  ["old-school", "target.hitDice", "1/2", 1],
  ["old-school", "target.hitDice", "6+3* (30hp)", 6, { hitPoints: "6d8+3" }],
  ["old-school", "target.hitDice", "½ (2hp)", 1, { hitPoints: "1d4" }],
  ["old-school", "target.hitDice", "2 (hp 14)", 2, { hitPoints: 14 }],
  ["old-school", DAMAGE, "1d6 blunt", "1d6", { kind: "crushing" }],
  ["old-school", "target.thac0", "15 [+4]", 15],
  ["old-school", "target.damage", "1d3/1d3/1d8", ["1d3", "1d3", "1d8"]],
  ["old-school", "target.damage", "1D4 / 1D4 / 2D8", ["1d4", "1d4", "2d8"]],
  ["old-school", "target.damage", "1 × club (1d10)", "1d10"],
  ["dnd5e", "target.damage", "1d3/1d3/1d8", ["1d3", "1d3", "1d8"]],
  ["dnd5e", "target.damage", "13 (2d8 + 4) bludgeoning damage", "2d8+4"],
  ["dnd5e", "target.damage", "7 (1d6 + 4) piercing / 7 (2d6) fire", ["1d6+4", "2d6"]],
  ["dark-eye", "target.initiative", "INI 12+1W6", 12],
  ["dark-eye", "target.damage", "1W+3 TP", "1d6+3"],
  ["dark-eye", DAMAGE, "1W6+2 TP", "1d6+2"],
  ["dark-eye", DAMAGE, "1W+3", "1d6+3"],
  ["dark-eye", DAMAGE, "TP 2W", "2d6"],
  ["dark-eye", "target.lifePoints", "LeP 31", 31],
  ["dark-eye", "target.protection", "RS/BE 3/1", 3],
  ["dark-eye", "target.protection", "3 (Lederharnisch)", 3],
  ["dark-eye", "attacker.selfControl", "7 (12/13/14)", { skill: 7, attributes: [12, 13, 14], modifier: 0 }],
  ["dark-eye", "target.perception", "7 (12/13/14)", { skill: 7, attributes: [12, 13, 14], modifier: 0 }],
  ["dark-eye", "attacker.stealth.attributes", "MU 14/IN 13/GE 12", [14, 13, 12]],
  ["dark-eye", "attacker.weapon.threshold", "GE/KK 15", 15],
  ["dark-eye", "attacker.weapon.reach", "Mittel", "medium"],
  ["dark-eye", "attacker.weapon.technique", "Hiebwaffen", "impact"],
  ["dark-eye", "attacker.preciseStrike", "II", 2],
  ["dark-heresy", DAMAGE, "1d10+3 R", "1d10+3"],
  ["dark-heresy", DAMAGE, "1d10+3I", "1d10+3"],
  ["dark-heresy", "target.toughness", "45 (8)", 45, { toughnessBonus: 8 }],
  ["dark-heresy", "target.toughness", "(8) 45", 45, { toughnessBonus: 8 }],
  ["dark-heresy", "attacker.strength", "45 (4)", 45],
  ["dark-heresy", "target.armour", "4 (flak)", { head: 4, body: 4, arms: 4, legs: 4 }],
  ["dark-heresy", "target.armour", "Flak jacket (Arms 3, Body 3)", { head: 0, body: 3, arms: 3, legs: 0 }],
  ["runequest", "attacker.combatStyle", "64% (Sword, Shield)", 64],
  ["runequest", "attacker.damageModifier", "+1d2", "1d2"],
  ["runequest", "attacker.damageModifier", "None", 0],
  ["runequest", "target.headHitPoints", "4/6", 6, { headArmour: 4 }],
];

/** Commas and semicolons part a sweep's values, so these go there as a list's items. */
const READ_WITH_COMMAS = [
  ["old-school", "target.damage", "2 × claw (1d3), 1 × bite (1d8)", ["1d3", "1d3", "1d8"]],
  ["dnd5e", "attacker.attackBonus", "Melee Weapon Attack: +6 to hit, reach 5 ft., one target.", 6],
  ["dnd5e", "target.passivePerception", "Senses darkvision 60 ft., passive Perception 8", 8],
  [
    "dark-heresy",
    DAMAGE,
    "1d10+2 R; Pen 2; Balanced, Tearing",
    "1d10+2",
    { penetration: 2, balance: "balanced", tearing: true },
  ],
];

describe.each([...READ, ...READ_WITH_COMMAS])("in %s, %s as %s", (system, path, text, value, beside = {}) => {
  const keys = path.split(".");
  const expected = { ...beside, [keys.at(-1)]: value };
  const partOf = (inputs) => valueAt(inputs, keys.slice(0, -1));

  test("is the same in a file, a flag, a sweep and the playground", () => {
    const swept = scenarioOf({ ...scene(system), sweep: { [path]: [text] } });
    const plain = scenarioOf(scene(system));
    const ways = [
      inputsOf(filed(system, { [path]: text })),
      inputsOf(scene(system), { set: [`${path}=${text}`] }),
      swept.cases[0].subject.inputs,
      inputsOf(scene(system), { set: [flagsFor(swept.cases[0])[1]] }),
      inputsOf(draftOf(swept)),
      inputsOf(typedIn(plain, path, text)),
    ];
    for (const inputs of ways) expect(partOf(inputs)).toMatchObject(expected);
  });
});

test.each(READ)("in %s, --sweep %s takes %s as one value", (system, path, text, value) => {
  const { cases } = scenarioOf(scene(system), { sweep: [`${path}=${text}`] });
  expect(cases.map(({ subject }) => valueAt(subject.inputs, path.split(".")))).toEqual([value]);
});

test("an ascending figure may stand alone in its brackets", () => {
  const text =
    "system: old-school\nrules: [backstab]\nattacker: { preset: thief, thac0: [+4] }\ntarget: { preset: ogre, ac: [12] }";
  expect(inputsOf(text)).toMatchObject({ attacker: { thac0: 15 }, target: { armourClass: 7 } });
});

test("a sweep lists pasted values, and each brings its own type", () => {
  const swept = (system, sweep) =>
    scenarioOf(scene(system), { sweep: [sweep] }).cases.map(({ subject }) => subject.inputs);
  expect(
    swept("old-school", "target.ac=5 [14], [12], 9 [10]").map(({ target }) => target.armourClass),
  ).toEqual([5, 7, 9]);
  expect(
    swept("dnd5e", `${DAMAGE}=1d8 slashing,1d8 bludgeoning`).map(({ attacker }) => attacker.weapon.type),
  ).toEqual(["slashing", "bludgeoning"]);
});

test.each([
  ["dnd5e", DAMAGE, "1d6 plus 2d6 poison"],
  ["dnd5e", DAMAGE, "2d6 or 1d8"],
  ["dnd5e", DAMAGE, "6 (1d6 + 3) piercing damage plus 7 (2d6) poison damage"],
  ["dnd5e", DAMAGE, "1d6 piercing plus 1d6 slashing"],
  ["dnd5e", DAMAGE, "1d6 fire"],
  ["dnd5e", DAMAGE, "1d8 (1d10)"],
  ["dnd5e", DAMAGE, "1d8 (twice)"],
  ["dnd5e", "target.hitPoints", "59 (2d6)"],
  ["dnd5e", "target.hitPoints", "7d10 (59)"],
  ["dnd5e", "target.hitPoints", "59 (7d10 + 21) each"],
  ["dnd5e", "target.hitPoints", "12 (12 + 1)"],
  ["dnd5e", "target.armourClass", "12 (15 with mage armor)"],
  ["dnd5e", "target.armourClass", "12 (plus shield)"],
  ["dnd5e", "target.armourClass", "14 (natural armor), 11 while prone"],
  ["dnd5e", "target.armourClass", "11 hp"],
  ["dnd5e", "attacker.attackBonus", "+2 to hit (+4 to hit with shillelagh)"],
  ["old-school", "target.armourClass", "5 [12]"],
  ["old-school", "target.armourClass", "5 [14] or 7 [12]"],
  ["old-school", "target.armourClass", "2 [17] (9 [10] in human form)"],
  ["old-school", "target.armourClass", "10 (ascending)"],
  ["old-school", "attacker.thac0", "15 [+2]"],
  ["old-school", "target.save", "F4"],
  ["old-school", "target.save", "W11"],
  ["old-school", "target.hitDice", "3 to 7"],
  ["old-school", "target.hitDice", "3-7"],
  ["old-school", "target.hitDice", "3/5/7"],
  ["old-school", DAMAGE, "1d6 or by weapon"],
  ["old-school", DAMAGE, "1d6 + poison"],
  ["old-school", DAMAGE, "1d3/1d3/1d8"],
  ["old-school", "target.damage", "1 × weapon (1d6 or by weapon)"],
  ["old-school", "target.damage", "1 × bite (1d6) or 1 × breath (3d6)"],
  ["old-school", "target.damage", "1 × bite (1d6), or breath (3d6)"],
  ["old-school", "target.damage", "1 × bite (1d6 + poison)"],
  ["dnd5e", "target.damage", "7 (1d6 + 4) piercing damage plus 7 (2d6) fire damage"],
  ["dark-eye", "target.initiative", "12+2W6"],
  ["dark-eye", DAMAGE, "1W6+2 (+Gift)"],
  ["dark-eye", "target.lifePoints", "28/30"],
  ["dark-heresy", DAMAGE, "1d10+3 R; Toxic"],
  ["dark-heresy", DAMAGE, "1d10+3† R"],
  ["dark-heresy", "attacker.strength", "45 (8)"],
  ["dark-heresy", "target.toughness", "45 (x2)"],
  ["dark-heresy", "target.toughness", "45 (Unnatural)"],
  ["dark-heresy", "target.armour", "2 (primitive)"],
  ["dark-heresy", "target.armour", "4 (body)"],
  ["dark-heresy", "target.armour", "Body 3, Body 4"],
  ["runequest", "attacker.stealth", "60% (Hard)"],
])("in %s, %s refuses %s", (system, path, text) => {
  expect(() => scenarioOf(filed(system, { [path]: text }))).toThrow(/cannot be|The dice/);
});

test("Dark Heresy damage that is marked as including the Strength bonus says to take it off", () => {
  expect(() => scenarioOf(filed("dark-heresy", { [DAMAGE]: "1d5+3† R; Primitive" }))).toThrow(
    /Strength bonus/,
  );
});

describe("a pasted value beside one that is written out", () => {
  const TYPE = "attacker.weapon.type";
  const pasted = { [DAMAGE]: "1d8 slashing" };

  test("must not contradict it", () => {
    const both = { ...pasted, [TYPE]: "piercing" };
    const contradiction = /says that attacker.weapon.type is slashing, but that is given as piercing/;
    expect(() => scenarioOf(filed("dnd5e", both))).toThrow(contradiction);
    expect(() => scenarioOf({ ...scene("dnd5e"), set: both })).toThrow(contradiction);
    expect(() => scenarioOf({ ...scene("dnd5e"), rules: [{ rule: "sneak-attack", set: both }] })).toThrow(
      contradiction,
    );
    expect(() =>
      scenarioOf(scene("dnd5e"), { sweep: [`${DAMAGE}=1d6,1d8 slashing`], set: [`${TYPE}=piercing`] }),
    ).toThrow(contradiction);
    expect(() => scenarioOf(filed("dark-heresy", { "target.T": "45 (8)", "target.TB": 4 }))).toThrow(
      /is 8, but/,
    );
    expect(() => scenarioOf(filed("old-school", { "target.HD": "2 (9hp)", "target.hp": 30 }))).toThrow(
      /is 2d8, but/,
    );
  });

  test("may agree with it", () => {
    expect(inputsOf(filed("dnd5e", { ...pasted, [TYPE]: "Slashing" })).attacker.weapon.type).toBe("slashing");
    expect(inputsOf(filed("old-school", { "target.HD": "2 (9hp)", "target.hp": 9 })).target.hitPoints).toBe(
      9,
    );
  });

  test("gives way to a flag, and overrules the file when it is the flag", () => {
    const typeOf = (values, set) => inputsOf(filed("dnd5e", values), { set }).attacker.weapon.type;
    expect(typeOf(pasted, [`${TYPE}=bludgeoning`])).toBe("bludgeoning");
    expect(typeOf({ [TYPE]: "bludgeoning" }, [`${DAMAGE}=1d8 slashing`])).toBe("slashing");
  });

  test("is parted in the playground, so that each control works", () => {
    const scenario = scenarioOf(filed("dnd5e", pasted));
    const edited = (path, value) => inputsOf(typedIn(scenario, path, value)).attacker.weapon;
    expect(edited(TYPE, "piercing")).toMatchObject({ damage: "1d8", type: "piercing" });
    expect(edited(DAMAGE, "2d6")).toMatchObject({ damage: "2d6", type: "slashing" });
  });
});

test("hit points take the average that their dice give, and no other number", () => {
  const part = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(part(30), fc.constantFrom(4, 6, 8, 10, 12, 20), part(200), (count, sides, flat) => {
      const average = Math.floor((count * (sides + 1)) / 2) + flat;
      const read = (number) =>
        inputsOf(filed("dnd5e", { "target.hp": `${number} (${count}d${sides} + ${flat})` }));
      expect(read(average).target.hitPoints).toBe(`${count}d${sides}+${flat}`);
      expect(() => read(average + 2)).toThrow(/not the average/);
    }),
    { seed: 1, numRuns: 30 },
  );
});
