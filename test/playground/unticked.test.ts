/** A part that is unticked keeps its values, in the page and in links. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { startingValues } from "../../src/playground/model/actions.js";
import { sessionOn } from "../../src/playground/model/session.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { controlAt, figuresOf, imported, moved } from "./sessions.js";

/** From the page of 0.2.0, after a click on the tick of a scenario that had the values below. */
const LINKS = JSON.parse(readFileSync("test/fixtures/release-0.2.0/unticked-links.json", "utf8"));

const opened = (fragment) => sessionOn(stateIn(fragment, [], builtInRules), builtInRules);
const ticked = (session, key) => moved(session, key, startingValues(controlAt(session, key).field));
const partsIn = ({ scene }, key) => scene.scenario.cases.map(({ subject }) => subject.inputs[key]);

test.each([
  ["camp", [2, 5].map((minutesEach) => ({ sentries: [{}, {}, {}], minutesEach, minutesAfter: 7 }))],
  ["fight", [{ rounds: 12 }]],
])("a link of 0.2.0 with the %s unticked has its values when that is ticked again", (key, parts) => {
  const session = opened(LINKS[key]);
  expect(partsIn(session, key)).toEqual([undefined]);
  expect(partsIn(ticked(session, key), key)).toMatchObject(parts);
});

test.each([
  [
    "camp",
    undefined,
    "camp: { sentries: 3 }\nset: { camp.minutesAfter: 7 }\nsweep: { camp.minutesEach: [2, 5] }",
  ],
  ["fight", undefined, "set: { fight.rounds: 12 }"],
  ["approach", "roll", "approach: { stealthQl: 4, perceptionQl: 1 }"],
])("the %s comes back as it was, after other edits and through a link", (key, off, lines) => {
  const first = imported(`system: dark-eye\nattacker: novice\ntarget: sentry\nrules: [backstab]\n${lines}`);
  const edited = (session) => moved(session, "attacker.attack", 17);
  const without = edited(moved(first, key, off));
  expect(partsIn(without, key)).toEqual([off]);
  for (const session of [without, opened(fragmentOf(without.state, builtInRules))])
    expect(figuresOf(ticked(session, key))).toEqual(figuresOf(edited(first)));
});
