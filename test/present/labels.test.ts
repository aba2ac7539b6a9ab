import { expect, test } from "vitest";
import { gate } from "../../src/analysis/gate/gate.js";
import { patchNotesOf } from "../../src/api/check.js";
import { heatMap } from "../../src/present/charts/maps.js";
import { runBlocks } from "../../src/present/pages/run.js";
import { toCsv } from "../../src/present/render/csv.js";
import { toTerminal } from "../../src/present/render/terminal.js";
import { nameOfValue } from "../../src/scenario/labels.js";
import { exactly, scenarioOf, studyOf, today } from "../support.js";

const scene = { system: "dark-eye", attacker: "master", target: "sentry", rules: ["backstab"] };

function labelsOf(path, values) {
  const scenario = scenarioOf({ ...scene, sweep: { [path]: values } });
  return scenario.sweeps[0].changes.map(({ shown }) => nameOfValue(scenario, path, shown));
}

const writtenOut = (skill, attack, weapon) => ({
  stealth: { attributes: "14/13/15", skill },
  attack,
  agility: 12,
  strength: 12,
  weapon,
});

test("a preset with changes is called by its name and its changes", () => {
  expect(
    labelsOf("attacker", ["novice", { preset: "novice", weapon: "club" }, { preset: "master", AT: 9 }]),
  ).toEqual(["novice", "novice (club)", "master (Attack 9)"]);
});

test("a value that is written out is called by what sets it apart, and not by what all share", () => {
  expect(labelsOf("attacker", [writtenOut(4, 12, "dagger"), writtenOut(9, 12, "dagger")])).toEqual([
    "Stealth skill 4",
    "Stealth skill 9",
  ]);
});

test("a label says when it leaves a difference out", () => {
  expect(
    labelsOf("attacker", [writtenOut(4, 12, "heavy-dagger"), writtenOut(9, 14, "morning-star")]),
  ).toEqual(["heavy dagger · Attack 12…", "morning star · Attack 14…"]);
});

test("no two labels are alike, even for one value in two spellings", () => {
  const values = ["sentry", { preset: "sentry" }, { preset: "Sentry" }];
  expect(labelsOf("target", values)).toEqual(["sentry", "sentry #2", "sentry #3"]);
});

test("a list of sentries is called by its length and its changes", () => {
  const lists = [
    [{}, { protection: 2 }],
    [{}, "tough-sentry", {}],
  ];
  expect(labelsOf("camp.sentries", lists)).toEqual(["2 (no. 2 Protection 2)", "3 (no. 2 tough sentry)"]);
});

test("a value that a baseline holds, and that is no longer swept, has a label too", () => {
  const scenario = scenarioOf({ ...scene, sweep: { attacker: ["novice", "master"] } });
  expect(nameOfValue(scenario, "attacker", "{preset: novice, weapon: club}")).toBe("novice (club)");
});

test("nothing that people read has the YAML, and `at` still does", async () => {
  const club = { preset: "novice", weapon: "club" };
  const study = await studyOf({
    ...scene,
    sweep: { attacker: [club, "master"], target: [{ preset: "sentry", RS: 2 }, "sentry"] },
    claims: [{ rule: "backstab", rate: "takedown", at: { attacker: [club] }, min: "1%" }],
    goals: [{ rule: "backstab", rate: "takedown", across: "attacker", min: "99%" }],
  });
  const text = toTerminal(runBlocks(study));
  const { rows } = heatMap(study, { rate: "takedown", givenUnnoticed: false });
  for (const read of [text, rows.flatMap(Object.values).join()]) {
    expect(read).toContain("sentry (Protection 2)");
    expect(read).not.toContain("{");
  }
  expect(study.results[1]).toMatchObject({
    at: { attacker: "{preset: novice, weapon: club}", target: "sentry" },
    labels: { attacker: "novice (club)" },
  });
  expect(toCsv(study.results).split("\n")[2]).toMatch(/,novice \(club\),sentry$/);
});

async function notesOn(before, now) {
  const stored = (await today(before)).baseline;
  const outcome = await gate(stored, await today(now), 0, exactly);
  return { stored, notes: patchNotesOf(outcome) };
}

test("patch notes say which of a cast was changed", async () => {
  const cast = (protection) => ({
    ...scene,
    target: undefined,
    targets: { Alrik: "sentry", "Old Tom": { preset: "sentry", protection } },
  });
  const { notes } = await notesOn(JSON.stringify(cast(1)), JSON.stringify(cast(3)));
  expect(notes).toContain("of Old Tom went from 1 to 3");
  expect(notes).not.toContain("Alrik");
});

test("a baseline keys a point by its YAML, as 0.1.0 did, and patch notes use its label", async () => {
  const swept = (protection) => ({
    ...scene,
    target: { preset: "sentry", protection },
    sweep: { attacker: [{ preset: "novice", weapon: "club" }, "master"] },
  });
  const { stored, notes } = await notesOn(swept(0), swept(2));
  expect(JSON.stringify(stored)).toContain('"at":{"attacker":"{preset: novice, weapon: club}"}');
  expect(notes).toMatch(/novice \\?\(club/);
  expect(notes).not.toContain("preset");
});
