/** Planning a raid, on the page's model. */
import { expect, test } from "vitest";
import { withPoint } from "../../src/playground/model/actions.js";
import { withoutShown, withShownNamed } from "../../src/playground/model/cast/cast.js";
import { nextGap } from "../../src/playground/model/gaps.js";
import { asRaid, raidIn, withJoined, withRaid, withSleepers } from "../../src/playground/model/raid.js";
import { after, bundled, controlAt, exported, figuresOf, imported, moved } from "./sessions.js";

const RAID = `system: dnd5e
attackers: { Mira: { preset: rogue, level: 5 }, Ash: rogue, Bram: rogue }
targets: { Watch: guard, Brute: ogre }
attacker: Mira
party: [Ash]
rules: [sneak-attack]
camp:
  sentries: [Watch, { preset: Watch, by: Ash, together: true }]
  others: { Watch: 4, Brute: 2 }
fight: true
`;
const subjectIn = ({ scene }) => scene.held.cases[0].subject;
const changed = (session, part) => after(session, (state, scene) => withRaid(state, scene, part));
const showing = (session, side, name) => after(session, (state) => withPoint(state, side, name));
const joined = (session, choice, place) =>
  after(session, (state, scene) => withJoined(state, scene, choice, place));

test.each(["rogue-vs-guard", "far-too-good-kill", "robber-camp"])(
  "a raid in %s starts with those on the sliders",
  (name) => {
    const first = bundled(name);
    const raid = after(first, asRaid);
    const { attacker, target, camp = { sentries: [target] } } = subjectIn(first).inputs;
    expect(subjectIn(raid).inputs).toMatchObject({ attacker, camp: { sentries: camp.sentries } });
    expect(figuresOf(imported(exported(raid)))).toEqual(figuresOf(raid));
  },
);

test("each who joins the party has figures of its own", () => {
  const join = (session) => joined(session, "Mira", "party");
  const { roster, inputs } = subjectIn(moved(join(join(imported(RAID))), "attacker.level", 9));
  expect(roster.party).toEqual(["Mira", "Ash", "Mira 2", "Mira 3"]);
  expect([inputs.attacker, ...inputs.party.slice(1)].map(({ level }) => level)).toEqual([5, 5, 9]);
});

test("choosing somebody for the sliders changes no figure, and they then change that one alone", () => {
  const first = imported(RAID);
  const brute = showing(showing(first, "attacker", "Bram"), "target", "Brute");
  expect(figuresOf(brute)).toEqual(figuresOf(first));
  const { sentries, others } = subjectIn(moved(brute, "target.armourClass", 3)).inputs.camp;
  const usual = controlAt(first, "target.armourClass").value;
  expect([...sentries, ...others].map(({ armourClass }) => armourClass)).toEqual([
    ...Array(6).fill(usual),
    3,
    3,
  ]);
});

test("the plan follows the party: nobody acts who has left, or twice in a moment", () => {
  const first = imported(RAID);
  const planWith = (party) => subjectIn(changed(first, { party })).inputs.camp.plan;
  expect(planWith(["Mira", "Bram"])).toMatchObject([{ by: "Mira" }, { by: "Bram", together: true }]);
  expect(planWith(["Ash", "Bram"])).toMatchObject([{ by: "Ash" }, { by: "Bram", together: true }]);
  expect(planWith(["Ash"])).toBeUndefined();
  expect(changed(first, { party: [] }).entered.fault).toContain("needs somebody");
});

test("a new name goes into the party, the plan and the sleepers, and one who is in them is not deleted", () => {
  const renamed = (session, side, old, name) =>
    after(showing(session, side, old), (state, scene) => withShownNamed(state, scene, side, name));
  const session = renamed(renamed(imported(RAID), "attacker", "Ash", "Rowan"), "target", "Watch", "Picket");
  expect(raidIn(session.scene)).toEqual({
    party: ["Mira", "Rowan"],
    sentries: [{ preset: "Picket" }, { preset: "Picket", by: "Rowan", together: true }],
    others: { Picket: 4, Brute: 2 },
  });
  expect(after(session, (state, scene) => withoutShown(state, scene, "target")).entered.fault).toContain(
    "is in the raid",
  );
});

test("sleepers are added, counted and removed, and what is no count is refused", () => {
  const first = imported(RAID);
  const typing = (text) => after(first, (state, scene) => withSleepers(state, scene, "Brute", text));
  const sessions = [joined(first, "Brute", "others"), typing("7"), changed(first, { others: { Brute: 0 } })];
  expect(sessions.map(({ scene }) => raidIn(scene).others)).toEqual([
    { Watch: 4, Brute: 3 },
    { Watch: 4, Brute: 7 },
    {},
  ]);
  for (const text of ["0", "many", ""]) expect(typing(text).entered.fault).toContain("The count");
});

test("a sleeper who lacks a figure is asked for it", () => {
  const { scene } = imported(
    RAID.replace("Brute: ogre", "Brute: { AC: 11, HP: 59, initiativeBonus: 0, damage: 2d8 }"),
  );
  expect(nextGap(scene)).toEqual({ at: { target: "Brute" }, whose: "Brute", paths: ["target.attackBonus"] });
});
