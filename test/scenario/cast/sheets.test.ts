import { describe, expect, it } from "vitest";
import { scenarioOf } from "../../support.js";
import { errorsOf, partsOf, ROGUE, scenarioWith } from "./with-files.js";

const FIFTH = `${ROGUE}targets: m.csv\n`;
const OLD = "system: old-school\nattacker: thief\nrules: [backstab]\ntargets: m.csv\n";
const DARK_EYE = "system: dark-eye\nattacker: experienced\nrules: [backstab]\ntargets: m.csv\n";
const load = (scene, table) => scenarioWith(scene, { "m.csv": table });
const targets = (scene, table) => partsOf(load(scene, table));
const notes = (scene, table) => load(scene, table).notes.map((note) => note.replace(/^In .*?m\.csv, /, ""));
const errors = (scene, table) => errorsOf(scene, { "m.csv": table });
const long = (row) => Array.from({ length: 50 }, (_, n) => `Imp ${n},${row}`).join("\n");

describe("a sheet as its owner keeps it", () => {
  const sheet = [
    ",Monster,Size,Type,level,Con,Int,Wis,A.C.,HP,Resistances,Con save",
    "1,Plants,,,,,,,,,,",
    '2,Thorn heap,Small,plant,33,12,4,7,10,3d6,"piercing, cold",–',
    "3,Mud imp,Tiny,fiend,2,8,9,14,12,2d4,NA,+3",
    ",Total,,,35,20,13,21,22,,,",
  ].join("\n");

  it("has what its stat block works out", () => {
    const read = targets(FIFTH, sheet);
    expect(Object.keys(read)).toEqual(["Thorn heap", "Mud imp"]);
    // Wisdom 7 is −2 and 14 is +2; Constitution 12 is +1.
    expect(read).toMatchObject({
      "Thorn heap": {
        armourClass: 10,
        passivePerception: 8,
        constitutionSave: 1,
        takes: { piercing: "half" },
      },
      "Mud imp": { passivePerception: 12, constitutionSave: 3, takes: { piercing: "full" } },
    });
    expect([read["Mud imp"].initiativeBonus, read["Mud imp"].level]).toEqual([undefined, undefined]);
  });

  it("has notes on that, and on all that was passed over", () => {
    expect(notes(FIFTH, sheet)).toEqual([
      "these figures were worked out: Passive Perception from Wis, Constitution save from Con and Takes piercing damage from Resistances.",
      "these columns were passed over, so nothing in them counts: column A, Size, Type, level and Int.",
      "these rows are totals or have no figures, and were passed over: row 2 (Plants) and row 5 (Total).",
    ]);
  });

  it("has no weapon's type in an attacker's Type", () => {
    const scene = "system: dnd5e\ntarget: guard\nrules: [sneak-attack]\nattackers: m.csv";
    expect(notes(scene, "Character,preset,Type\nMira,rogue,humanoid")[0]).toMatch(/counts: Type\.$/);
  });

  it("is asked once for all that it has no column for", () => {
    expect(errors(`${FIFTH}fight: true`, "Name,AC,HP\nA,12,7\nB,13,9")).toEqual([
      expect.stringMatching(
        /Add columns headed "Passive Perception", .*"Damage".* set: \{ target\.passivePerception: /,
      ),
    ]);
  });

  it("may not misspell a field that has no column", () => {
    expect(errors(FIFTH, "Name,preset,Armor Clas\nA,guard,12")[0]).toContain("Did you mean Armour class?");
    expect(errors(FIFTH, "Name,preset,Resistences\nA,guard,piercing")[0]).toContain(
      "Did you mean Resistances?",
    );
    expect(errors(FIFTH, "Name,preset,Cha save,Int\nA,guard,2,3")).toEqual([]);
  });
});

describe("in 5e", () => {
  it.each([
    ["Wis,Skills", '12,"Stealth +6, Perception +4"', { passivePerception: 14 }],
    ["Wis,Perception", "12,+5", { passivePerception: 15 }],
    ["Wis,Perception", "12,0", { passivePerception: 11 }],
    ["Wis,Senses", "14 (+2),darkvision 60 ft.", { passivePerception: 12 }],
    ["Wis,Senses", '14,"Passive Perception 16, darkvision 60 ft."', { passivePerception: 16 }],
    ["Wis,Dex", "-1,3", { passivePerception: 9, initiativeBonus: 3 }],
    ["PP,Con,Saving throws", '9,14,"Dex +1, Con +5"', { constitutionSave: 5 }],
    ["PP,Con,Con save", "9,14,0", { constitutionSave: 2 }],
    ["PP,Con,Hit dice", "9,12,2d8", { hitPoints: "2d8+2" }],
    ["PP,Damage,Attacks", "9,1d6,2", { damage: ["1d6", "1d6"] }],
    ["PP,Traits", '9,"Amphibious, Undead Fortitude"', { undeadFortitude: true }],
    [
      "PP,Immunities",
      '9,"Slashing; Charmed, Unconscious"',
      { takes: { slashing: "none" }, immuneToUnconscious: true },
    ],
    [
      "PP,Resistances",
      "9,cold; piercing from nonmagical attacks",
      { takes: { piercing: "half-unless-magical" } },
    ],
    [
      "PP,Resistances",
      "9,non magical piercing (from stoneskin)",
      { takes: { piercing: "half-unless-magical" } },
    ],
    ["PP", '"13,0"', { passivePerception: 13 }],
  ])("%s of %s give %j", (headings, cells, fields) => {
    expect(targets(FIFTH, `Name,AC,HP,${headings}\nA,12,11,${cells}`).A).toMatchObject(fields);
  });

  it.each([
    ["Wis", "2"],
    ["Wis,Perception", "12,11"],
    ["Wis,Skills", "12,Perception"],
  ])("%s of %s leave the passive Perception in doubt", (headings, cells) => {
    expect(errors(FIFTH, `Name,AC,HP,${headings}\nA,12,11,${cells}`)[0]).toContain(
      "no column for target.passivePerception",
    );
  });
});

describe("a cell that cannot be read", () => {
  const sheet = (heading) => `Name,preset,${heading}\nA,guard,varies\nB,guard,`;

  it.each(["CR", "Init", "Con save", "To hit", "Slashing"])(
    "under %s is no error where no rule reads it",
    (heading) => {
      expect(notes(FIFTH, sheet(heading))).toEqual([
        expect.stringMatching(/no rule here needs them: .* of A\.$/),
      ]);
    },
  );

  it.each([
    ["AC", ""],
    ["Piercing", ""],
    ["To hit", "fight: true"],
    ["AC", "target: guard\ncamp: { sentries: [B, A] }"],
    ["To hit", "target: B\nfight: true\ncamp: { sentries: 1, others: [A] }"],
  ])("under %s is one where it is read, whatever the preset has: %s", (heading, more) => {
    expect(errors(FIFTH + more, sheet(heading))).toEqual([
      expect.stringMatching(/^m\.csv, row 2, column C .*"varies"/),
    ]);
  });

  it.each(["target: B", "set: { target.ac: 12 }"])("is not read with %s", (more) => {
    expect(errors(FIFTH + more, sheet("AC"))).toEqual([]);
  });

  it("is read by a rule that would do without it", () => {
    expect(errors(FIFTH.replace("sneak-attack", "assassinate"), sheet("Init"))).toHaveLength(1);
    expect(errors(DARK_EYE, "Name,preset,Self-Control skill\nA,sentry,high")).toHaveLength(1);
    expect(errors(DARK_EYE, "Name,preset,MU,KO\nA,sentry,high,12")[0]).toContain("column C (MU)");
  });

  it("is read where it is for a whole part, and one of that part's fields is read", () => {
    const scene = "system: dnd5e\nrules: [sneak-attack]\nattackers: m.csv\ntarget: guard";
    expect(errors(scene, "Name,preset,Weapon\nA,rogue,spoon")).toEqual([expect.stringContaining('"spoon"')]);
    expect(errors(DARK_EYE, "Name,preset,Perception\nA,sentry,sharp")).toEqual([
      expect.stringContaining('"sharp"'),
    ]);
  });

  it("is read where a figure that is read is worked out from it", () => {
    const scene = "system: dnd5e\nrules: [core]\nattackers: m.csv\ntarget: guard";
    expect(errors(scene, "Name,preset,Level\nA,rogue,fifth")).toEqual([expect.stringContaining('"fifth"')]);
    expect(errors(scene, "Name,preset,Level,Stealth,To hit\nA,fighter,fifth,1,5")).toEqual([]);
  });

  it("is read where its row takes the other part", () => {
    const scene = "system: dnd5e\nrules: [sneak-attack]\nattackers: m.csv\nattacker: B\ntarget: A";
    expect(errors(scene, "Name,preset,AC\nA,guard,varies\nB,rogue,")).toEqual([
      expect.stringContaining('"varies"'),
    ]);
  });

  it("is read by one who starts from its row", () => {
    expect(errors(`${FIFTH}target: C`, `${sheet("AC")}\nC,A,`)).toHaveLength(1);
  });

  it("leaves its row out of a long list, in which a name may come twice", () => {
    const scenario = load(FIFTH, `Name,AC,HP,PP\nGhost,12,0,10\nImp 0,15,7,10\n${long("12,7,10")}`);
    expect(Object.keys(partsOf(scenario)).slice(0, 3)).toEqual(["Imp 0", "Imp 0 (row 4)", "Imp 1"]);
    expect(scenario.notes.join()).toMatch(/Ghost \(row 2: Hit points "0"\).*Imp 0 \(rows 3 and 4\)/);
  });
});

describe("a JSON list", () => {
  const scene = `${ROGUE}targets: m.json`;
  const imp = {
    name: "Imp",
    armor_class: 12,
    hit_points: 13,
    hit_dice: "3d8",
    senses: "passive Perception 11",
  };
  const errorsIn = (data) => errorsOf(scene, { "m.json": JSON.stringify(data) });

  it.each([
    [[imp]],
    [{ count: 1, next: null, results: [{ ...imp, cr: 0.5, challenge_rating: "1/2" }] }],
    [{ 0: imp }],
  ])("is a table: %j", (data) => {
    const scenario = scenarioWith(scene, { "m.json": JSON.stringify(data) });
    expect(partsOf(scenario).Imp).toMatchObject({ armourClass: 12, hitPoints: "3d8", passivePerception: 11 });
    expect(partsOf(scenarioOf(scenario.data))).toEqual(partsOf(scenario));
  });

  it.each([
    [[1, 2]],
    [[{ model: "a", fields: imp }]],
    [{ count: 0, results: [] }],
    [[{ ...imp, hit_points: { mean: 2 } }]],
  ])("of another shape gets one line: %j", (data) =>
    expect(errorsIn(data)).toEqual([expect.stringContaining("not in a shape")]),
  );

  it("has both places of a name that comes twice", () => {
    expect(errorsIn([imp, imp])).toEqual([expect.stringMatching(/row 2.* is also at m\.json, row 1/)]);
  });
});

describe("an old-school row", () => {
  it.each([
    ["HD,Damage", "2,2-8", { damage: "2d4" }],
    ["HD,Damage", "2,1-3/1-3/2-7", { damage: ["1d3", "1d3", "1d6+1"] }],
    ["HD,Damage", "2,1d3/1d3/1", { damage: ["1d3", "1d3", 1] }],
    // Both 3d4 and 1d10+2 run from 3 to 12.
    ["HD,Damage", "2,3-12", { damage: "unknown" }],
    ["HD,Damage", "2,1d6 poison", { damage: "unknown" }],
    ["HD,Attacks,Damage", '2,"2 claws, 1 bite","1d4 claw, 1d6 bite"', { damage: ["1d4", "1d4", "1d6"] }],
    ["HD,Attacks,Damage", '2,"1 bite, 2 claws","1d4 claw, 1d6 bite"', { damage: "unknown" }],
    ["HD,Attacks,Damage", "2,1 bite or 1 breath,1d6", { damage: "unknown" }],
    ["HD,Attacks", "2,2 × claw (1d3)", { damage: ["1d3", "1d3"] }],
    ["HD,THAC0,Attack bonus", "2,18,+1", { thac0: 18, attackBonus: 0 }],
    ["HD", "9 (+8)", { hitDice: 9, hitPoints: "9d8" }],
    ["HD", "1/2 (1d4 hit points)", { hitPoints: "1d4" }],
    ["HD", "1d6 hp", { hitPoints: "1d6" }],
    ["HP", "2-12", { hitPoints: "2d6" }],
  ])("with %s of %s has %j", (headings, cells, fields) => {
    expect(targets(OLD, `Name,AC,${headings}\nA,7,${cells}`).A).toMatchObject(fields);
  });

  it("has 19 less an armour class that can only be ascending", () => {
    expect(targets(OLD, "Name,AC,HD\nA,10,1\nB,13 (11),1\nC,15 (m),1")).toMatchObject({
      A: { armourClass: 9 },
      B: { armourClass: 6, harmedBy: "anything" },
      C: { armourClass: 4, harmedBy: "magic" },
    });
    expect(errors(OLD, "Name,AC,HD\nA,7,1\nB,13,1\nC,15,1")).toHaveLength(2);
  });
});

it("a Dark Eye row has its checks from its attributes, and the better of Parry and Dodge", () => {
  const sheet =
    "Name;MU;KL;IN;KO;LeP;RS/BE;PA;AW;Größe;Sinnesschärfe;Selbstbeherrschung\nWache;14;10;13;12;30,0;3/1 (Lederzeug);6;7;1,80 Schritt;6.0;5 (9/9/9)";
  expect(targets(DARK_EYE, sheet).Wache).toMatchObject({
    lifePoints: 30,
    protection: 3,
    defence: 7,
    perception: { skill: 6, attributes: [10, 13, 13] },
    selfControl: { skill: 5, attributes: [9, 9, 9] },
  });
});
