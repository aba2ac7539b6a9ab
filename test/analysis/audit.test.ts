import { expect, test } from "vitest";
import { auditOf, isAim, sizeOf } from "../../src/analysis/audit.js";
import { whatIfsOf } from "../../src/analysis/claims.js";
import { auditBlocks, auditWords } from "../../src/present/pages/audit.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { exactly, scenarioOf, simulate } from "../support.js";
import { SENTRY, SWEPT_SENTRY } from "./sentry.js";

test("each other reading is tried, tweaks are not, and the largest change comes first", async () => {
  const { readings } = await auditOf(scenarioOf({ ...SENTRY, rules: ["backstab"] }), exactly);
  expect(readings.map(({ option }) => option).sort()).toEqual([
    "checkCriticals",
    "criticals",
    "downAt",
    "painCheck",
    "preciseDamage",
    "quality",
    "rangedPosition",
  ]);
  // At downAt 5, the face that deals 24 fells the sentry too: 0.75 ÷ 6.
  expect(readings[0]).toMatchObject({
    option: "downAt",
    value: 5,
    changes: { killed: 0, stunned: 0.125, alert: -0.125, takedown: 0.125 },
  });
  expect(readings[1]).toMatchObject({ option: "painCheck", value: true });
  // A confirmed critical (1/20 × 15/20) makes 16, 20 and 24 lethal.
  expect(readings[2]).toMatchObject({ option: "criticals", value: true, changes: { killed: 0.01875 } });
});

test("over a sweep, a reading is shown where it matters most", async () => {
  const { readings } = await auditOf(
    scenarioOf({ ...SWEPT_SENTRY, rules: ["official-assassinate"] }),
    exactly,
  );
  const downAt = readings.find(({ option }) => option === "downAt");
  // One more face fells the sentry at 28, 32 and 51 life points, and none is left to at 12.
  expect(downAt.takedownRange).toEqual([0, expect.closeTo(0.95 / 6, 9)]);
  expect(downAt.at["target.lifePoints"]).not.toBe(12);
});

test("a reading that overturns a verdict is found", async () => {
  const scenario = scenarioOf({ ...SENTRY, claims: [{ rule: "backstab", rate: "takedown", min: "30%" }] });
  const [others] = (await auditOf(scenario, exactly)).otherReadings;
  expect(
    others.filter(({ judgement }) => judgement.verdict === "supported").map(({ option }) => option),
  ).toEqual(["painCheck", "downAt"]);
});

test("whatIf judges a claim again at each value", async () => {
  const claim = {
    rule: "official-assassinate",
    rate: "takedown",
    min: "75%",
    whatIf: { "with.multiplier": "3..6" },
  };
  const scenario = scenarioOf({ ...SENTRY, claims: [claim] });
  // Of the rolls 5 to 10, those that reach 28 are 1, 4, 5 and 6; 75% takes five.
  const whatIfs = await whatIfsOf(scenario.claims[0], scenario, exactly);
  expect(whatIfs.map(({ judgement }) => judgement.verdict)).toEqual([
    "contradicted",
    "contradicted",
    "supported",
    "supported",
  ]);
});

test("a reading that is swept can still overturn a claim about one of its values", async () => {
  const claim = { rule: "backstab", rate: "takedown", at: { "with.downAt": 0 }, min: "30%" };
  const scenario = scenarioOf({ ...SENTRY, sweep: { "with.downAt": [0, 5] }, claims: [claim] });
  const [others] = (await auditOf(scenario, exactly)).otherReadings;
  expect(others.filter(({ judgement }) => judgement.verdict === "supported")).toMatchObject([
    { option: "painCheck", value: true },
    { option: "downAt", value: 5 },
  ]);
});

test("a whatIf that would undo the file's sweep is refused, and gives way to a --sweep", () => {
  const claims = [
    { rule: "backstab", rate: "takedown", min: "30%", whatIf: { "target.lifePoints": [20, 30] } },
  ];
  expect(() => scenarioOf({ ...SWEPT_SENTRY, claims })).toThrow(
    "whatIf would undo the sweep of target.lifePoints",
  );
  expect(
    scenarioOf({ ...SENTRY, claims }, { sweep: ["target.lifePoints=1..3"] }).claims[0].whatIf,
  ).toBeUndefined();
});

test("an aim is tried where there is more than one foe to aim at, and a sample's noise ranks nothing", async () => {
  const raid = { system: "dnd5e", attacker: "rogue", target: "guard", rules: ["core"], fight: true };
  const sampling = { ...exactly, plan: { method: "sample", trials: 300, seed: 1 } };
  const aimsIn = async (more) =>
    (await auditOf(scenarioOf({ ...raid, ...more }), sampling)).readings.filter(({ option }) =>
      isAim(option),
    );
  expect(await aimsIn({})).toEqual([]);
  const aims = await aimsIn({ camp: { sentries: 2 } });
  expect(aims.map(({ option, value }) => `${option}=${value}`)).toEqual([
    "fight.partyAims=first",
    "fight.partyAims=random",
  ]);
  expect(aims.map(sizeOf)).toEqual([0, 0]);
});

test("a reading that moves only the damage is not said to make no difference", async () => {
  const rulebook = `rule own for dnd5e:
  reading sure = no or yes: "Is it sure?"
  reading deep = no or yes: "Is it deep?"
  if not sure and d4 = 1: missed
  killed(if deep then 9 else 1)`;
  const scenario = scenarioOf({
    system: "dnd5e",
    attacker: "rogue",
    target: "guard",
    rulebook,
    rules: ["own"],
  });
  const { readings } = await auditOf(scenario, exactly);
  expect(auditWords(scenario, readings).at(-1)).toBe(
    "These do not move the takedown, kill, stun or alert rate: “Is it deep?”",
  );
});

const RAID = {
  system: "dnd5e",
  attacker: { preset: "rogue", level: 5 },
  party: { fighter: 2 },
  target: "guard",
  rules: ["sneak-attack"],
  camp: { sentries: 2, others: { bandit: 4, ogre: 1 } },
  fight: true,
};
const sampling = (raidTrials) => ({
  simulate,
  plan: { method: "solve", trials: raidTrials, raidTrials, seed: 1 },
});

test("an aim is shown by the rate that it moves, and with nothing that chance could explain", async () => {
  const audit = await auditOf(scenarioOf(RAID), sampling(2000));
  const readings = audit.readings.filter(({ option }) => option === "fight.campAims");
  const text = toMarkdown(auditBlocks([{ ...audit, readings }]));
  expect(text).toMatch(/By this sample, the point to settle first .* falls by \d+ points \(sampled\)/);
  expect(text).not.toContain("the camp aiming at random");
  expect(text).toMatch(/Won with nobody down \| Hit points lost[\s\S]* −\d+\.\d \| unclear \|/);
});

test("a point with one foe does not show that an aim is idle at another", async () => {
  const scenario = scenarioOf({
    ...RAID,
    party: [],
    camp: { sentries: 1 },
    sweep: { "camp.others.ogre": [0, 4] },
  });
  const { readings } = await auditOf(scenario, sampling(100));
  expect(readings.filter(({ option }) => isAim(option)).map(({ tooClose }) => tooClose)).toEqual(
    Array(2).fill(expect.arrayContaining(["won"])),
  );
});

test.each(["with.downAt", "rules.backstab.downAt"])(
  "a sweep of %s does not contradict the premise",
  async (path) => {
    const scenario = scenarioOf({ ...SENTRY, rules: ["backstab"], sweep: { [path]: [0, 5] } });
    const readings = (await auditOf(scenario, exactly)).readings.filter(({ option }) => option === "downAt");
    expect(auditWords(scenario, readings)[0]).not.toContain("answered");
  },
);
