import { expect, test } from "vitest";
import { judge } from "../../src/analysis/judge.js";
import { nameOf, TAKEDOWN } from "../../src/analysis/named-figure.js";
import { turnsFor } from "../../src/analysis/turns.js";
import { winnerWords } from "../../src/present/words/winners.js";
import { exactly, scenarioOf, studyOf } from "../support.js";

// On a d20, `steep` kills at skill + the tool's edge − 2 × cover or less, and `flat` at 10 or less.
const TOY = {
  system: "toy",
  rulebook: `game toy:
  field attacker.skill = 8 from 0 to 20: "Skill"
  field attacker.tool = "stick" or "knife" or "axe": "Tool"
  field target.cover = 0 from 0 to 5: "Cover"
  field target.life = 1: "Life"
  hitPoints target.life
rule steep for toy:
  edge = if attacker.tool = "axe" then 6 else if attacker.tool = "knife" then 1 else 0
  if d20 <= attacker.skill + edge - 2 * target.cover: killed(1)
  missed
rule flat for toy:
  if d20 <= 10: killed(1)
  missed
`,
  rules: ["steep", "flat"],
};
const wordsFor = async (sweep) => winnerWords(await studyOf({ ...TOY, sweep }), TAKEDOWN).join(" ");

test("a sweep names where two rules cross, and a tie is nobody's", async () => {
  expect(await wordsFor({ "attacker.skill": "4..16:2" })).toMatch(
    /: the flat rule is better up to Skill 8, and the steep rule from 12\.$/,
  );
  expect(await wordsFor({ "attacker.skill": "4..10" })).toBe("");
});

test("a best and a worst that would round alike get a decimal", async () => {
  const rulebook = TOY.rulebook.replace("d20 <= attacker.skill + edge", "d1000 <= 398 + edge");
  const study = await studyOf({ ...TOY, rulebook, sweep: { "attacker.tool": "all" } });
  expect(winnerWords(study, TAKEDOWN).join(" ")).toMatch(/40\.4% of the time with [^%]*axe .* 39\.8% with/);
});

test("a sweep of all a word's values names the winner at each, and a rule's best and worst", async () => {
  const words = await wordsFor({ "attacker.tool": "all" });
  expect(words).toMatch(/it is the flat rule with [^;]*knife[^;]*; and the steep rule with [^.]*axe\./);
  expect(words).toMatch(
    /70% of the time with [^%]*axe \(its best of 3\) and 40% with [^%]*stick \(its worst\)/,
  );
});

test("all takes a part's presets, and is refused for a number", () => {
  const scene = { system: "dark-eye", attacker: "novice", target: "sentry", rules: ["core"] };
  const { cases } = scenarioOf(scene, { sweep: ["attacker=All"] });
  expect(cases.map(({ at }) => at.attacker)).toEqual(["novice", "experienced", "master"]);
  expect(() => scenarioOf(scene, { sweep: ["attacker.attack=all"] })).toThrow("has no list of values");
});

test.each([
  // 40% is under 48%. Two more skill reach it, and less cover there cannot be.
  [{ min: "48%" }, {}, ["attacker.skill", 10, "supported"]],
  // Under 32% takes one cover, or two skill.
  [{ min: "32%" }, {}, ["target.cover", 1, "contradicted"]],
  // 40%, 45% and 70% all meet 28%. One cover leaves them there, and two bring two of them to 25% or less.
  [{ min: "28%" }, { "attacker.tool": "all" }, ["target.cover", 2, "mixed"]],
])("the smallest change that turns %j is found", async (band, sweep, expected) => {
  const study = await studyOf({ ...TOY, sweep, claims: [{ rule: "steep", rate: "takedown", ...band }] });
  const { scenario, results } = study;
  const { turns } = await turnsFor(judge(scenario.claims[0], scenario, results), study, exactly);
  expect(turns.map(({ thing, value, judgement }) => [thing.path, value, judgement.verdict])).toEqual([
    expected,
  ]);
});

test("more of a figure that is neither good nor bad is called higher, and never better", async () => {
  const rulebook = TOY.rulebook
    .replace("  if d20 <= attacker", '  measure noise = attacker.skill + edge: "Noise"\n$&')
    .replace("  if d20 <= 10", '  measure noise = 10: "Noise"\n$&');
  const study = await studyOf({ ...TOY, rulebook, sweep: { "attacker.tool": "all" } });
  const noise = { mean: { name: "noise", label: "Noise", of: "measure" }, givenUnnoticed: false };
  const words = winnerWords(study, noise).join(" ");
  expect(words).toMatch(
    /The rule with the highest mean.* 14 .*axe \(its highest of 3\) and 8 .*\(its lowest\)/,
  );
  expect(words).not.toMatch(/best|worst|better/);

  const duel = { system: "dnd5e", attacker: "rogue", target: "guard", rules: ["sneak-attack"], fight: true };
  const fights = await studyOf({ ...duel, sweep: { "attacker.weapon": ["dagger", "shortsword", "rapier"] } });
  expect(winnerWords(fights, nameOf("rounds")).join(" ")).toMatch(/dagger \(its highest of 3\)/);
});
