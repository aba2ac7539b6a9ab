import { expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { gate } from "../../src/analysis/gate/gate.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { chartsIn, paragraph } from "../../src/present/pages/blocks.js";
import { playerNotes } from "../../src/present/pages/player-notes.js";
import { publicationOf } from "../../src/present/pages/publication.js";
import { toHtml } from "../../src/present/render/html.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { roughRate } from "../../src/present/words/rounding.js";
import { statLines } from "../../src/present/words/scene.js";
import { statBlocksOf } from "../../src/present/words/stat-blocks.js";
import { SENTRY } from "../analysis/sentry.js";
import { exactly, studyOf, today } from "../support.js";

async function published(...sources) {
  const studies = await Promise.all(sources.map((source) => studyOf(source)));
  const findings = await findingsOf(studies, exactly, { catalogue: builtInRules });
  return publicationOf(
    findings,
    sources.map(() => "playground.html"),
    [],
  );
}

const linksIn = (blocks) => toMarkdown(blocks).match(/(?<=\]\()(?!charts\/|#)[^)]+/g) ?? [];

test("one scenario makes a post with one chart, which links to no other page", async () => {
  const { front, pages } = await published(SENTRY);
  expect(chartsIn(front.blocks)).toHaveLength(1);
  expect(linksIn(front.blocks)).toEqual([]);
  expect(linksIn([...pages.values()][0].blocks)).toContain("../report.md");
});

test("the front page answers at most five questions, part by part, and can stand alone", async () => {
  // The official rule kills on 0.95 × 5/6 = 79%.
  const claim = { rule: "official-assassinate", rate: "killed" };
  const claims = [
    { ...claim, min: "75%", answers: "Deadly?", when: "by a low bar" },
    { ...claim, min: "90%", answers: "Deadly?", when: "by a high one" },
    ...[2, 3, 4, 5, 6].map((number) => ({ ...claim, min: "10%", answers: `Question ${number}?` })),
  ];
  const { front, standalone } = await published({ ...SENTRY, intro: "Two rules.", claims }, SENTRY);
  const text = toMarkdown(front.blocks);
  expect(text).toMatch(
    /Two rules\.[\s\S]*\*\*Yes, by a low bar\.\*\* .* 79% .*\n.*\*\*No, by a high one\.\*\*/,
  );
  expect(text).not.toContain("Question 6?");
  expect(chartsIn(front.blocks)).toHaveLength(5);
  expect(linksIn(front.blocks)).toContain("pages/contents.md");
  expect(linksIn(standalone)).toEqual([]);
});

test("stat blocks have a column for each swept character, and every value of a swept number", async () => {
  const sweep = { target: ["sentry", "tough-sentry"], "target.protection": "0..3" };
  const { scenario } = await studyOf({ ...SENTRY, target: "sentry", sweep });
  const { names, stats } = statBlocksOf(scenario).at(-1);
  expect(names).toHaveLength(2);
  expect(stats).toContainEqual({ label: "Protection", values: ["0 to 3", "0 to 3"] });
  expect(stats.find(({ label }) => label === "Life points").values[0]).toBe("28");
});

test("notes for players draw the goal's own figure, and name no file or flag", async () => {
  const goals = [{ rule: "backstab", rate: "killed", given: "unnoticed", min: "10%" }];
  const scenario = { ...SENTRY, approach: "roll", attacker: { preset: "master", weapon: "dagger" }, goals };
  const versions = [scenario, { ...scenario, with: { multiplierBase: 3 } }];
  const [before, now] = await Promise.all(versions.map((source) => today(source)));
  const outcome = await gate(before.baseline, now, 0, exactly);
  const notes = playerNotes({ ...outcome, preview: true });

  const chart = chartsIn(notes).find(({ title }) => /kills/.test(title));
  const solved = (await Promise.all(versions.map((source) => studyOf(source)))).map(
    ({ results }) => results.find(({ rule }) => rule === "backstab").givenUnnoticed.killed.p,
  );
  expect(chart.rows.map(({ low }) => low)).toEqual(solved.map((rate) => expect.closeTo(rate, 7)));
  const prose = toMarkdown(notes).replace(/\]\(.*\)/g, "");
  expect(prose).toContain("“Multiplier before QL” goes from 1 to 3.");
  expect(prose).not.toMatch(/yaml|json|--|baseline|preview|multiplierBase/);
});

test("an answer on the fight says who wins, beside the open fight", async () => {
  const claims = [{ rule: "backstab", rate: "unanswered", min: "10%", answers: "Quick?" }];
  const source = { ...SENTRY, rules: ["backstab"], fight: { rounds: 1 }, claims };
  const [{ front }, { results }] = await Promise.all([published(source), studyOf(source)]);
  const [after, openly] = [results[0].fight, results[0].fight.open].map(({ rates }) =>
    roughRate(rates.won.p),
  );
  expect(after).not.toBe(openly);
  expect(toMarkdown(front.blocks)).toContain(
    `wins the fight with a sentry (28 life points) ${after} of the time, and just attacking ${openly},`,
  );
});

async function digestFor(claims) {
  const asked = claims.map((claim) => ({ rule: "official-assassinate", answers: "Deadly?", ...claim }));
  return (await published({ ...SENTRY, claims: asked })).digest[0].items[0];
}

test("the terminal's digest gives each answer, and the figures of the first", async () => {
  // The official rule kills on 0.95 × 5/6 = 79%, and the house rule on 25%.
  expect(
    await digestFor([
      { rate: "killed", min: "10%", when: "by one bar" },
      { rate: "killed", min: "90%", when: "by another" },
      { rate: "missed", max: "10%", when: "going by misses" },
      { rate: "killed", versus: "backstab", min: 2, when: "beside ours" },
    ]),
  ).toMatch(
    /^Deadly\? Yes, by one bar\. The .* 79% of the time, .*\. No, by another\. Yes, going by misses\. Yes, beside ours\.$/,
  );
});

test("the front page says once what a swept number of the game's is", async () => {
  const source = { ...SENTRY, sweep: { "attacker.preciseStrike": [0, 1] } };
  const { front } = await published(source, source);
  expect(toMarkdown(front.blocks).match(/^> Precise Strike: .*level/gm)).toHaveLength(1);
});

test("stat blocks leave out what can have no effect, in the report as in the terminal", async () => {
  const saysStealth = async (approach) => {
    const { scenario } = await studyOf({ ...SENTRY, attacker: "master", approach });
    return [statBlocksOf(scenario), statLines(scenario)].map((stats) =>
      /Stealth/.test(JSON.stringify(stats)),
    );
  };
  expect(await saysStealth("roll")).toEqual([true, true]);
  expect(await saysStealth({ stealthQl: 3 })).toEqual([false, false]);
});

test("each chart has a file of its own, whatever the alphabet of a rule's measures", async () => {
  const rulebook =
    "rule mine for dark-eye:\n  measure урон = roll(1d6)\n  measure шум = roll(1d8)\n  missed\n";
  const { pages } = await published({ ...SENTRY, with: {}, rulebook, rules: ["mine"] });
  const names = chartsIn([...pages.values()][0].blocks).map(({ name }) => name);
  expect(new Set(names.filter((name) => name.includes("measure"))).size).toBe(2);
});

test("a web page never breaks a range of figures at its dash", () => {
  expect(toHtml("", [paragraph("It works 0.5–79% of the time.")], new Map())).toContain(
    'It works <span class="range">0.5–79</span>% of the time.',
  );
});
