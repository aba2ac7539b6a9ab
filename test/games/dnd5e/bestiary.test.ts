import { describe, expect, it } from "vitest";
import { game } from "../../../src/games/dnd5e/index.js";
import { layoutFor } from "../../../src/scenario/cast/parts.js";
import { findMembers } from "../../../src/scenario/cast/sources.js";
import { readValue } from "../../../src/schema/kinds.js";
import { Place } from "../../../src/schema/place.js";
import { errorsOf, partsOf, ROGUE, scenarioWith } from "../../scenario/cast/with-files.js";
import { studyOf } from "../../support.js";

const melee = (name, hit, bonus = 4, target = "one target") => ({
  name,
  attack_bonus: bonus,
  desc: `Melee Weapon Attack: +${bonus} to hit, reach 5 ft., ${target}. Hit: ${hit}`,
});
const part = (action_name, count, type = "melee") => ({ action_name, count, type });
const multiattack = (desc, ...actions) => ({ name: "Multiattack", desc, actions });
const BITE = melee("Bite", "6 (1d8 + 2) piercing damage.");
const CLAW = melee("Claw", "4 (1d4 + 2) slashing damage.");
const SPEAR = melee(
  "Spear",
  "4 (1d6 + 1) piercing damage, or 5 (1d8 + 1) piercing damage if used with two hands.",
);
const STING = melee(
  "Sting",
  "3 (1d6) piercing damage, and the target must save or take 7 (2d6) poison damage.",
);

const FEN_LURKER = {
  name: "Fen Lurker",
  armor_class: [
    { type: "natural", value: 13 },
    { type: "spell", value: 16 },
  ],
  hit_points: 19,
  hit_dice: "3d8",
  hit_points_roll: "3d8+6",
  dexterity: 9,
  constitution: 14,
  senses: { darkvision: "60 ft.", passive_perception: 11 },
  challenge_rating: 0.5,
  actions: [BITE],
};

function read(changes) {
  const text = JSON.stringify([{ ...FEN_LURKER, ...changes }]);
  const [layout, place] = [layoutFor(game, "targets"), new Place([], "")];
  const open = (file) => ({ file, text });
  const { members } = findMembers({ raw: "m.json", place }, { key: "targets", open, ...layout });
  const { notPlayed: _, ...raw } = members[0].raw;
  const values = readValue({ kind: "group", fields: layout.fields }, { ...members[0], raw }, "");
  expect([place.problems, members[0].badCells]).toEqual([[], []]);
  return {
    values: { ...values, damage: values.damage === "unknown" ? "unknown" : [values.damage].flat() },
    unread: members[0].derived.flatMap(({ unread = [] }) => unread),
    unreadInAFight: members[0].derived.flatMap(({ unreadInAFight = [] }) => unreadInAFight),
  };
}

it("a monster has its first armour class, its hit dice, its passive Perception and its attack", () => {
  expect(read({}).values).toEqual({
    challenge: 0.5,
    armourClass: 13,
    hitPoints: "3d8+6",
    passivePerception: 11,
    constitutionSave: 2,
    initiativeBonus: -1,
    attackBonus: 4,
    damage: ["1d8+2"],
  });
});

it("an older list's hit dice get their modifier only where the average bears it out", () => {
  const old = { hit_points_roll: undefined, armor_class: 12 };
  // 3 × 4.5 + 3 × 2 is 19.5.
  expect(read(old).values).toMatchObject({ hitPoints: "3d8+6", armourClass: 12 });
  expect(read({ ...old, hit_points: 40 }).values.hitPoints).toBe(40);
});

it("a listed Constitution save wins over the modifier", () => {
  const proficiencies = [
    { value: 3, proficiency: { name: "Saving Throw: DEX" } },
    { value: 6, proficiency: { name: "Saving Throw: CON" } },
  ];
  expect(read({ proficiencies }).values.constitutionSave).toBe(6);
});

it.each([
  [{ name: "Keen Hearing and Smell" }, { keenSenses: true }],
  [{ name: "Keen Smell" }, {}],
  [{ name: "Undead Fortitude" }, { undeadFortitude: true }],
  [{ name: "Relentless", desc: "A blow of 9 damage or less leaves it 1 hit point." }, { relentless: 9 }],
  [{ name: "Legendary Resistance (3/Day)" }, { legendaryResistance: true }],
  [{ name: "Rudeltaktik", index: "pack-tactics" }, { packTactics: true }],
  [{ name: "Pack Tactics", index: "amphibious" }, {}],
])("the trait %j gives %j", (trait, fields) => {
  const { values, unread } = read({ special_abilities: [trait] });
  expect(values).toEqual({ ...read({}).values, ...fields });
  expect(unread).toEqual([]);
});

it("a translated list is read by its indexes", () => {
  const { values } = read({
    proficiencies: [{ value: 6, proficiency: { index: "saving-throw-con", name: "Rettungswurf: KON" } }],
    condition_immunities: [{ index: "unconscious", name: "Bewusstlos" }],
  });
  expect(values).toMatchObject({ constitutionSave: 6, immuneToUnconscious: true });
});

it("what nothing plays is named", () => {
  const monster = read({
    senses: { blindsight: "30 ft.", darkvision: "60 ft.", tremorsense: "60 ft.", passive_perception: 11 },
    reactions: [{ name: "Parry" }],
    actions: [BITE, { name: "Mud Breath", dc: { dc_value: 11 } }],
  });
  expect(monster.unread).toEqual(["blindsight", "tremorsense"]);
  expect(monster.unreadInAFight).toEqual(["Parry", "Mud Breath"]);
});

describe("what a monster takes", () => {
  const NONMAGICAL = "bludgeoning, piercing, and slashing from nonmagical weapons";
  const all = (share) => ({ piercing: share, slashing: share, bludgeoning: share });

  it.each([
    [
      { damage_resistances: ["fire", "piercing"], damage_vulnerabilities: ["bludgeoning"] },
      { piercing: "half", bludgeoning: "double" },
    ],
    [{ damage_resistances: [NONMAGICAL] }, all("half-unless-magical")],
    [{ damage_immunities: [`${NONMAGICAL} that aren't silvered`] }, all("none-unless-magical")],
    [
      { damage_immunities: ["slashing"], damage_resistances: [NONMAGICAL] },
      { ...all("half-unless-magical"), slashing: "none" },
    ],
    [{ damage_resistances: [NONMAGICAL, "Piercing"] }, { ...all("half-unless-magical"), piercing: "half" }],
    [{ damage_immunities: ["poison"] }, undefined],
  ])("is read from %j", (lists, takes) => {
    expect(read(lists).values.takes).toEqual(takes);
    expect(read(lists).unread).toEqual([]);
  });

  it.each([
    [
      { damage_vulnerabilities: ["piercing from silver arrows"] },
      "vulnerability to piercing from silver arrows",
    ],
    [{ damage_resistances: ["all but fire"] }, "resistance to all but fire"],
    [{ damage_immunities: [NONMAGICAL], damage_resistances: ["piercing"] }, "resistance to piercing"],
  ])("is not guessed from %j", (lists, line) => expect(read(lists).unread).toEqual([line]));
});

describe("a monster's attacks", () => {
  const options = (...all) => ({ action_options: { from: { options: all } } });

  it.each([
    [
      "in the 2024 wording, with a choice for the last",
      {
        actions: [
          { ...multiattack("It makes three Rend attacks.", part("Rend", 2)), ...options(part("Rend", 1)) },
          {
            name: "Rend",
            attack_bonus: 4,
            desc: "Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage.",
          },
        ],
      },
      ["1d6+2", "1d6+2", "1d6+2"],
    ],
    ["the stronger of two", { actions: [CLAW, BITE] }, ["1d8+2"]],
    [
      "both parts of a hit",
      { actions: [melee("Bite", "1 piercing damage plus 7 (2d6) fire damage.")] },
      ["2d6+1"],
    ],
    [
      "a hit that also trips",
      { actions: [melee("Bite", "5 (2d4) piercing damage. The target is knocked prone.")] },
      ["2d4"],
    ],
    [
      "none that needs a fallen foe",
      { actions: [CLAW, melee("Stomp", "9 (2d8) bludgeoning damage.", 4, "one prone creature")] },
      ["1d4+2"],
    ],
    [
      "one hand, beside a shield",
      { actions: [SPEAR], armor_class: [{ value: 14, armor: [{ name: "Shield" }] }] },
      ["1d6+1"],
    ],
    [
      "a Multiattack",
      {
        actions: [
          multiattack(
            "It roars. It makes three attacks.",
            part("Roar", 1, "ability"),
            part("Bite", 1),
            part("Claw", "2"),
          ),
          BITE,
          CLAW,
        ],
      },
      ["1d8+2", "1d4+2", "1d4+2"],
    ],
    [
      "the melee one of two Multiattacks",
      {
        actions: [
          {
            ...multiattack("It makes two claw attacks, or shoots."),
            ...options(part("Bow", 3, "ranged"), part("Claw", 2)),
          },
          CLAW,
        ],
      },
      ["1d4+2", "1d4+2"],
    ],
  ])("are %s", (_, changes, damage) => expect(read(changes).values.damage).toEqual(damage));

  it.each([
    ["it has none", []],
    [
      "a part of the hit has a condition",
      [melee("Bite", "1 Piercing damage plus 2 (1d4) Fire damage if it had Advantage.")],
    ],
    ["one has poison", [BITE, STING]],
    ["it may use two hands", [SPEAR]],
    [
      "their bonuses differ",
      [
        multiattack("It makes two attacks.", part("Bite", 1), part("Tail", 1)),
        BITE,
        melee("Tail", "1 bludgeoning damage.", 6),
      ],
    ],
    ["their number is rolled", [multiattack("It makes 1d4 attacks.", part("Bite", "1d4")), BITE]],
    [
      "the list and its words disagree",
      [multiattack("It makes two attacks.", part("Bite", 2), part("Claw", 2)), BITE, CLAW],
    ],
  ])("are not taken where %s", (_, actions) => {
    expect(read({ actions })).toMatchObject({ values: { damage: "unknown" } });
  });
});

describe("a bestiary as a cast", () => {
  const SCENE = `${ROGUE}targets: m.json\n`;
  const files = {
    "m.json": JSON.stringify([
      FEN_LURKER,
      { ...FEN_LURKER, name: "Stinger", actions: [STING], damage_resistances: ["blades"] },
      { ...FEN_LURKER, name: "Mist", armor_class: [] },
    ]),
  };
  const notesOf = (text) =>
    scenarioWith(text, files)
      .notes.slice(2)
      .map((note) => note.replace(/^In .*?m\.json, /, ""));

  it("lists what it could not read, of the monsters that are met", () => {
    expect(Object.keys(partsOf(scenarioWith(SCENE, files)))).toEqual(["Fen Lurker", "Stinger"]);
    expect(notesOf(SCENE)).toEqual([
      "these are left out, for a figure that could not be read: Mist (row 3: Armour class not known).",
      'the figures for Stinger leave out what is not played: "resistance to blades".',
    ]);
    expect(notesOf(`${SCENE}target: Fen Lurker\nfight: true`)).toHaveLength(1);
  });

  it("gives a reason in place of the fight of a monster that is left without attacks", async () => {
    expect(notesOf(`${SCENE}fight: true`).at(-1)).toMatch(/no fight for 1 monster, .*: Stinger\.$/);
    const { results } = await studyOf(scenarioWith(`${SCENE}fight: true`, files).data);
    expect(results[0].fight).toHaveProperty("rates.won");
    expect(results[1].fight).toEqual({ reason: "The target's attacks are not known." });
    expect(results[1].rates.killed.p).toBeCloseTo(results[0].rates.killed.p, 12);
  });

  it("and of one that regenerates", async () => {
    const list = JSON.stringify([{ ...FEN_LURKER, special_abilities: [{ name: "Regeneration" }] }]);
    const { results } = await studyOf(scenarioWith(`${SCENE}fight: true`, { "m.json": list }).data);
    expect(results[0].fight.reason).toMatch(/regenerates/);
  });

  it("names an item that is no monster", () => {
    expect(errorsOf(SCENE, { "m.json": JSON.stringify([FEN_LURKER, 7]) })).toEqual([
      expect.stringMatching(/^m\.json: Item 2 is not a monster/),
    ]);
  });
});

it.each([
  ["a shield counts", ["natural", 12], ["armor", 14], 14],
  ["in either order", ["armor", 14], ["natural", 12], 14],
  ["a spell does not", ["spell", 15], ["dex", 12], 12],
  ["nor does a condition", ["natural", 14], ["condition", 17], 14],
])("of two armour classes, %s", (_, one, other, armourClass) => {
  const armor_class = [one, other].map(([type, value]) => ({ type, value }));
  expect(read({ armor_class }).values.armourClass).toBe(armourClass);
});
