import { expect, test } from "vitest";
import { errorsOf, ROGUE } from "./with-files.js";

test.each([
  ["saved as plain CSV", Buffer.from("Name,AC\nR\xe4uber,12\n", "latin1")],
  ["that is a renamed workbook", "PK\x03\x04\0\0abc"],
])("a sheet %s is told Excel's choice", (_, bytes) => {
  expect(errorsOf(`${ROGUE}targets: m.csv`, { "m.csv": bytes })).toEqual([
    expect.stringContaining('save it as "CSV UTF-8"'),
  ]);
});

test.each([
  ["camp: { sentries: 2, others: 4 bandits }", "Write { bandit: 4 }."],
  ["camp: { sentries: 2, others: [guard, 2x ogres] }", "Write { ogre: 2 }."],
  ["party: 2 fighters", "Write { fighter: 2 }."],
  ["party: [fighter (2)]", "Write { fighter: 2 }."],
  ["camp: { sentries: 4 bandits }", "For 4 of them, list the name that often, as in [bandit, bandit]."],
  ["camp: { sentries: [guard, bandit x2] }", "For 2 of them, list the name that often"],
])("the remedy for %s keeps the count", (line, remedy) => {
  expect(errorsOf(`${ROGUE}target: guard\nfight: true\n${line}`, {})).toEqual([
    expect.stringContaining(remedy),
  ]);
});

test("a name of the cast may start with a number", () => {
  const cast = "targets: { 3 Toes: guard }\nfight: true\ncamp: { sentries: [3 Toes], others: 3 Toes }";
  expect(errorsOf(ROGUE + cast, {})).toEqual([]);
});
