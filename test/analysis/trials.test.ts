import { expect, test } from "vitest";
import { auditOf } from "../../src/analysis/audit.js";
import { judge } from "../../src/analysis/judge.js";
import { weighRules } from "../../src/analysis/weigh.js";
import { weighOutput } from "../../src/present/render/weigh-json.js";
import { exactly, scenarioOf, studyOf } from "../support.js";

test("a claim against the open fight is judged under a reading as a run with that reading is", async () => {
  const source = {
    system: "dnd5e",
    attacker: { preset: "rogue", level: 3, hitPoints: 6 },
    target: { preset: "guard", hitPoints: 9 },
    rules: ["assassinate"],
    fight: true,
    claims: [{ rule: "assassinate", rate: "won", versus: "open fight", min: 1 }],
  };
  const [others] = (await auditOf(scenarioOf(source), exactly)).otherReadings;
  expect(others).not.toEqual([]);
  for (const { option, value, judgement } of others) {
    const { scenario, results } = await studyOf(source, { set: [`with.${option}=${value}`] });
    expect(judgement.tests).toHaveLength(1);
    expect(judgement.tests).toEqual(judge(scenario.claims[0], scenario, results).tests);
  }
});

test("rules that are weighed together get what each gets alone", async () => {
  const scenario = scenarioOf({
    system: "dark-eye",
    attacker: "experienced",
    target: "sentry",
    rules: ["backstab", { rule: "stun", set: { "attacker.weapon": "club" } }],
  });
  const weighed = async (...rules) => {
    const asked = rules.map((rule) => ({ rule }));
    return weighOutput(await weighRules(scenario, asked, exactly)).weights;
  };
  expect(await weighed("backstab", "stun")).toEqual([
    ...(await weighed("backstab")),
    ...(await weighed("stun")),
  ]);
});
