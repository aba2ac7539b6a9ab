import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readDocuments } from "../../../src/scenario/text/files.js";
import { folderWith, scenarioOf } from "../../support.js";
import { errorsOf, partsOf, ROGUE, scenarioWith } from "./with-files.js";

const WOLVES = "Wolf: { preset: guard, ac: 13, notes: grey, CR: 1/4 }\nWerewolf, Wolf Form: ogre\n";

describe("a cast in files", () => {
  const files = {
    "cast/wolves.YML": WOLVES,
    "rats.json": JSON.stringify([{ name: "Rat", preset: "bandit", hp: 1 }]),
    "bats.tsv": "name\tpreset\nBat\tWolf",
  };
  const text = `${ROGUE}targets: [cast\\wolves.YML, { Imp: guard }, rats.json, bats.tsv]\n`;

  it("is read from the scenario's folder, in the order listed", () => {
    const targets = partsOf(scenarioWith(text, files));
    expect(Object.keys(targets)).toEqual(["Wolf", "Werewolf, Wolf Form", "Imp", "Rat", "Bat"]);
    expect(targets).toMatchObject({ Rat: { hitPoints: 1, armourClass: 12 }, Bat: { armourClass: 13 } });
  });

  it("is written into the scenario's data, which then needs no file", () => {
    const scenario = scenarioWith(text, files);
    const alone = scenarioOf(JSON.stringify(scenario.data));
    expect(partsOf(alone)).toEqual(partsOf(scenario));
    expect(alone.cast.target[0].rating).toEqual({ label: "Challenge rating", value: 0.25 });
    expect(() => scenarioOf(text)).toThrow("cannot be opened from here");
  });

  it("has names with commas, which at and --sweep keep whole", () => {
    const goals =
      'goals: [{ rule: sneak-attack, rate: killed, min: 0, at: { target: "Werewolf, Wolf Form" } }]';
    const scenario = scenarioWith(text + goals, files, { sweep: ["target=Rat,werewolf, wolf form; Wolf"] });
    expect(scenario.goals[0].at).toEqual({ target: ["Werewolf, Wolf Form"] });
    expect(Object.keys(partsOf(scenario))).toEqual(["Rat", "Werewolf, Wolf Form", "Wolf"]);
  });

  it("has errors at its own lines, after the scenario's", () => {
    expect(
      errorsOf(`${ROGUE}targets: m.yaml\norder: x`, { "m.yaml": "A:\n  preset: guard\n  ac: x\nB: orge" }),
    ).toEqual([
      expect.stringMatching(/^scene\.yaml:5: order/),
      expect.stringMatching(/^m\.yaml:3: A\.armourClass cannot be "x"/),
      expect.stringMatching(/^m\.yaml:4: .*Did you mean ogre\?/),
    ]);
  });

  it.each([
    ["wolfs.yaml", "scene.yaml:4: There is no file wolfs.yaml. Did you mean wolves.yaml?"],
    ["wolves.xlsx", "Save the sheet as CSV"],
    ["[]", "targets has no names"],
  ])("is not %s", (name, message) => {
    expect(errorsOf(`${ROGUE}targets: ${name}`, { "wolves.yaml": WOLVES })).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe("a cast's file among the scenarios", () => {
  const files = {
    "scene.yaml": `${ROGUE}targets: [wolves.yaml, cast/more.yaml, m.csv]`,
    "wolves.yaml": WOLVES,
    "cast/more.yaml": "Imp: guard",
    "m.csv": "name,preset\nBat,guard",
    "unused.yaml": "Rat: { hp: 1 }",
    "unused.json": JSON.stringify([{ name: "Rat", desc: "x".repeat(1_100_000) }]),
  };
  const read = (...names) => {
    const [folder, notes] = [folderWith(files), []];
    const documents = readDocuments(
      names.map((name) => join(folder, name)),
      (note) => notes.push(note),
    );
    return [...documents.map(({ file }) => basename(file)), ...notes];
  };

  it("is passed over in a folder, with no note", () => expect(read(".")).toEqual(["scene.yaml"]));

  it("is passed over where a wildcard names it", () =>
    expect(read("m.csv", "scene.yaml", "wolves.yaml")).toEqual(["scene.yaml"]));

  it("may have one who is named like a scenario's key", () => {
    const folder = folderWith({ "a.yaml": ROGUE, "cast.yaml": "Target: guard\nImp: guard\nRat: guard" });
    expect(readDocuments([folder])).toHaveLength(1);
  });

  it("is not a scenario that has lost its system", () => {
    const folder = folderWith({ "a.yaml": "attacker: { level: 1 }\ntarget: { hp: 1 }" });
    expect(readDocuments([folder])).toHaveLength(1);
  });
});

it("a member keeps the hit dice of the preset that it starts from, and not of one that it hides", () => {
  const text =
    "system: old-school\nattacker: thief\nrules: [sneak-attack]\ntargets:\n  Brute: { preset: ogre, hp: 20 }\n  orc: { preset: ogre, hp: 5 }";
  expect(partsOf(scenarioOf(text))).toMatchObject({ Brute: { hitDice: 4 }, orc: { hitDice: 4 } });
});
