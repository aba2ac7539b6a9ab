import { expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { isInBand, judge } from "../../src/analysis/judge.js";
import { rivalriesIn } from "../../src/analysis/rivalries.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { chartsIn } from "../../src/present/pages/blocks.js";
import { publicationOf } from "../../src/present/pages/publication.js";
import { runBlocks } from "../../src/present/pages/run.js";
import { runOutputOf } from "../../src/present/render/json.js";
import { toTerminal } from "../../src/present/render/terminal.js";
import { comparisonWords } from "../../src/present/words/answers.js";
import { proseFigures } from "../../src/present/words/judged-figures.js";
import { goalWords } from "../../src/present/words/verdicts.js";
import { SENTRY } from "../analysis/sentry.js";
import { exactly, folderWith, sneakbench, studyOf } from "../support.js";

const EVERY_MONSTER = {
  system: "old-school",
  attacker: "thief",
  rules: ["sneak-attack"],
  sweep: { target: ["orc", "vampire", "black-pudding"] },
};
const WORKS = { rule: "sneak-attack", rate: "takedown", min: "30%" };
const PROVISO = "(the rule does not apply in 2 of 3 cases)";

async function reportOn(source) {
  const findings = await findingsOf([await studyOf(source)], exactly, { catalogue: builtInRules });
  const { front, pages } = publicationOf(findings, [""], []);
  const blocks = [front, ...pages.values()].flatMap((page) => page.blocks);
  return { text: toTerminal(blocks), charts: chartsIn(blocks) };
}

test("every verdict in a report, and the answer to its question, says where the rule does not apply", async () => {
  const claim = { ...WORKS, answers: "On every monster?", whatIf: { "attacker.level": [8, 9] } };
  const { text, charts } = await reportOn({ ...EVERY_MONSTER, claims: [claim] });
  expect(text).toContain(`Only where the rule applies ${PROVISO}.`);
  const verdicts = text.split("\n").filter((line) => line.includes("[Supported]"));
  // The claim's own part, and two rows of its whatIf.
  expect(verdicts).toEqual(Array(3).fill(expect.stringContaining(`[Supported] ${PROVISO}`)));
  expect(text).toContain("It cannot be tested for: vampire or black pudding.");
  expect(charts.find(({ name }) => name.endsWith("sweep-takedown")).notes[0]).toContain(
    "a rule does not apply",
  );
  expect(charts[0].notes[0]).toContain("left out");
});

test("run says it of goals and claims, and its JSON counts those points", async () => {
  const study = await studyOf({ ...EVERY_MONSTER, goals: [WORKS], claims: [WORKS] });
  const text = toTerminal(runBlocks(study));
  expect(text).toContain(`[Supported] ${PROVISO}`);
  expect(text).toContain(`Not met ${PROVISO}`);
  expect(runOutputOf([study]).claims).toMatchObject([{ holds: 1, of: 1, notApplicable: 2 }]);
});

test("a reading that outlaws some cases is named, beside the verdict that it keeps and in the audit", async () => {
  // A die that explodes has no maximum.
  const { text } = await reportOn({
    ...EVERY_MONSTER,
    target: "orc",
    with: { weaponDamage: "rolled" },
    sweep: { "attacker.weapon.damage": ["1d6", "1d6!"] },
    claims: [{ ...WORKS, min: "10%" }],
  });
  const prose = text.replace(/\s+/g, " ");
  expect(prose).toContain(
    "If full weapon damage means the maximum, the claim holds (the rule does not apply in 1 of 2 cases)",
  );
  expect(prose).toContain("means the maximum, the house sneak attack no longer applies in 1 case.");
});

test("tune meets no goal by outlawing its hard case, nor calls that the nearest miss", async () => {
  const scenario = { ...EVERY_MONSTER, sweep: { target: ["orc", "vampire"] }, goals: [WORKS] };
  const folder = folderWith({ "stake.json": JSON.stringify(scenario) });
  const { stdout } = sneakbench(
    folder,
    "tune",
    "stake.json",
    "--vary",
    "attacker.weapon=dagger,stake",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ settings: [], nearest: { at: { "attacker.weapon": "stake" } } });
});

// The official rule kills on 0.95 × 5/6 = 79.1666…%, and backstab on 25%: 3.1666… times as often.
test.each([
  [{ min: "79.1%", max: "79.17%" }, "Met", "79.17%"],
  [{ min: "79%", max: "79.166%" }, "Not met", "79.2%"],
  [{ min: "79.167%" }, "Not met", "79%"],
  [{ min: "79.1%", max: "79.2%" }, "Met", "79.2%"],
  [{ versus: "backstab", max: 3.168 }, "Met", "3.167 times"],
  [{ versus: "backstab", min: 3.17 }, "Not met", "3.167 times"],
])("the goal %j is %s at %s", async (band, verdict, figure) => {
  const goals = [{ rule: "official-assassinate", rate: "killed", ...band }];
  const { scenario, results } = await studyOf({ ...SENTRY, goals });
  const [said, evidence] = goalWords(judge(scenario.goals[0], scenario, results), scenario).split(
    / The official kill| The goal is/,
  );
  expect(said.startsWith(verdict)).toBe(true);
  expect(evidence).toContain(` ${figure}`);
});

test("a claim's page and its chart have the digits that agree with its bar", async () => {
  const claims = [{ rule: "official-assassinate", rate: "killed", min: "79.17%" }];
  const { text } = await reportOn({ ...SENTRY, claims });
  expect(text.replace(/\s+/g, " ")).toContain(" 79% of the time");
  // 79% would seem to miss this bar.
  const { charts } = await reportOn({ ...SENTRY, claims: [{ ...claims[0], min: "79.1%" }] });
  expect(charts[0].rows.map(({ label }) => label)).toContain("79.2%");
});

test.each([
  [{}, 1, 100],
  [{ across: "x" }, -1, 100],
  [{ versus: "x" }, 250, 1],
])(
  "for %j, a printed figure is on the same side of any nearby bound as the true one",
  (kind, reach, scale) => {
    for (let step = 1; step < 97; step++) {
      const figure = (reach * step) / 97;
      for (const digits of [1, 2, 3, 4, 5, 6, 7]) {
        for (const end of ["min", "max"]) {
          const criterion = { ...kind, [end]: Number(figure.toFixed(digits)) };
          const tests = [{ figure, rate: { p: figure, low: figure, high: figure } }];
          const { figures } = proseFigures({ criterion, tests });
          const read = Number.parseFloat(figures.replace("−", "-")) / (figures.endsWith("%") ? 100 : scale);
          expect(isInBand(criterion, read), figures).toBe(isInBand(criterion, figure));
        }
      }
    }
  },
);

test.each([
  [["backstab", "official-assassinate"], "+"],
  [["official-assassinate", "backstab"], "−"],
])(
  "with the rules %j, the sentence names the better, and the difference is %s in the table",
  async (rules, sign) => {
    const sweep = { "target.lifePoints": [28], "target.constitution": [10, 12] };
    const study = await studyOf({ ...SENTRY, rules, sweep });
    expect(comparisonWords(rivalriesIn(study)[0])).toContain(
      "the official kill does better in each of the 2 cases, by 54 points",
    );
    expect(toTerminal(runBlocks(study))).toContain(` ${sign}54.2`);
  },
);

test("tune gives a goal's figure with the setting that it was found under", () => {
  const goals = [{ rule: "official-assassinate", rate: "killed", max: "70%" }];
  const folder = folderWith({ "a.json": JSON.stringify({ ...SENTRY, goals }) });
  const { stdout } = sneakbench(folder, "tune", "a.json", "--vary", "target.lifePoints=28,31");
  // Four faces reach 31: 0.95 × 4/6.
  expect(stdout.replace(/\s+/g, " ")).toContain("kills a sentry (31 life points) 63% of the time");
});
