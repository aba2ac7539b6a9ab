import { expect, test, vi } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { focusOf, focusOn } from "../../src/analysis/focus.js";
import { judge } from "../../src/analysis/judge.js";
import { figuresNamedIn } from "../../src/analysis/trends.js";
import { groupBy } from "../../src/collections.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { withNowLine } from "../../src/playground/view/charts/now-line.js";
import { alarmsChart, funnelChart, outcomesChart, ratesChart } from "../../src/present/charts/attempts.js";
import { readingsChart, tornadoChart } from "../../src/present/charts/changes.js";
import { NARROW, specOf, WIDE } from "../../src/present/charts/chart.js";
import { claimChart } from "../../src/present/charts/claim.js";
import { fightCharts } from "../../src/present/charts/fight.js";
import { damageChart } from "../../src/present/charts/histogram.js";
import { leadChart } from "../../src/present/charts/lead.js";
import { differenceMap, heatMap } from "../../src/present/charts/maps.js";
import { sweepChart } from "../../src/present/charts/sweeps.js";
import { OUTCOME_COLOURS } from "../../src/present/charts/theme.js";
import { toSvg } from "../../src/present/render/svg.js";
import { SENTRY } from "../analysis/sentry.js";
import { exactly, studyOf } from "../support.js";

const TAKEDOWN = { rate: "takedown", givenUnnoticed: false };
const leadOf = (study) => leadChart(study.scenario, focusOf(study))[0];

async function chartsOfSweep(sweep) {
  const study = await studyOf({ ...SENTRY, sweep });
  return Object.keys(sweep).length === 2 ? [heatMap(study, TAKEDOWN)] : [sweepChart(study, TAKEDOWN)];
}

test("the outcomes are stacked in order, and an outcome has one colour in every chart", async () => {
  const study = await studyOf(SENTRY);
  const outcomes = outcomesChart(study);
  expect(outcomes.rows.filter(({ name, share }) => name === "House backstab" && share > 0)).toMatchObject([
    { part: "killed", share: 0.25 },
    { part: "wounded", share: 0.5 },
    { part: "missed", share: 0.25 },
  ]);
  for (const chart of [outcomes, ratesChart(study)])
    expect(await toSvg(specOf(chart))).toContain(`fill="${OUTCOME_COLOURS.killed}"`);
});

test("the chart of alarms says where attempts are lost", async () => {
  const { rows } = alarmsChart(await studyOf({ ...SENTRY, rules: ["backstab"] }));
  expect(rows.map(({ name, label }) => `${name}: ${label}`)).toEqual([
    "No alarm: 25.0%",
    "The attack missed: 25.0%",
    "Too little damage: 50.0%",
  ]);
});

test("a long sweep of names is cut by whole panels", async () => {
  const [{ rows, notes }] = await chartsOfSweep({
    "attacker.weapon": ["dagger", "heavy-dagger", "long-sword", "rapier", "mace"],
    "target.lifePoints": [20, 25, 30],
    "target.protection": "0..2",
    "approach.stealthQl": "1..3",
  });
  // Each panel has 3 × 3 × 3 cases, and 120 lines fit.
  const panels = [...groupBy(rows, ({ panel }) => panel).values()];
  expect(panels.map((own) => new Set(own.map(({ rest }) => rest)).size)).toEqual([27, 27, 27, 27]);
  expect(notes[0]).toContain("Only the first 4 of 5 panels are drawn.");
});

test("the funnel has the attempts that are left after each stage", async () => {
  const { rows } = funnelChart(await studyOf({ ...SENTRY, rules: ["backstab"] }));
  // The approach is fixed, a quarter miss, and half deal too little.
  expect(rows.map(({ label }) => label)).toEqual(["100%", "75.0%", "25.0%", "25.0%", "25.0%"]);
});

test("the map of differences has each other rule less the first, and nothing for a lone rule", async () => {
  const sweep = { "target.lifePoints": "27..29", "target.protection": "0..1" };
  const [{ rows }] = differenceMap(await studyOf({ ...SENTRY, sweep }), TAKEDOWN);
  // The official kill's 79%, less the house backstab's 25%.
  expect(rows.filter(({ long, short }) => long === "28" && short === "0")).toContainEqual(
    expect.objectContaining({ panel: "Official kill", cell: "+54" }),
  );
  expect(rows.map(({ panel }) => panel)).not.toContain("House backstab");
  expect(differenceMap(await studyOf({ ...SENTRY, rules: ["backstab"], sweep }), TAKEDOWN)).toEqual([]);
});

test.each([
  // 0.75 × (5.5 × 4 − protection).
  ["a curve", "0..4", {}, ["14.25", "13.5"]],
  ["bars", [0, 2, 3], {}, ["✗ 14.25"]],
  // A rule deals as much as its twin, and not twice as much.
  ["tiles", [0, 2], { versus: "twin", min: 2 }, ["✗ 16.5", "✗ 15"]],
])("a claim's chart, as %s, marks the cases that miss its bar", async (_, values, more, missing) => {
  const study = await studyOf({
    ...SENTRY,
    rules: ["backstab", { rule: "backstab", name: "twin" }],
    sweep: { "target.protection": values },
    claims: [{ says: "It hurts.", rule: "backstab", mean: "damage", min: 15, ...more }],
  });
  const [chart] = claimChart(
    study,
    judge(study.scenario.claims[0], study.scenario, study.results),
    "claim-1",
  );
  expect(chart.rows.filter(({ misses }) => misses).map(({ label }) => label)).toEqual(missing);
  expect((await textsIn(chart, WIDE)).join(" ")).toMatch(
    /The claim: “It hurts.” Verdict: \w+\. The bar is at least/,
  );
});

test("a fight's length starts with the attempt's wins, and does not count an unfinished fight as over", async () => {
  const study = await studyOf({ ...SENTRY, rules: ["backstab"], fight: { rounds: 2 } });
  const { rows } = fightCharts(study).find(({ name }) => name === "fight-length");
  expect(rows.filter(({ round }) => round === "0").map(({ label }) => label)).toEqual(["25%", "0%"]);
  const { won, lost } = study.results[0].fight.rates;
  expect(won.p + lost.p).toBeLessThan(0.9);
  expect(rows.find(({ round }) => round === "2").value).toBeCloseTo(won.p + lost.p, 9);
});

test("no bar of damage holds both lethal and lesser damage", async () => {
  const study = await studyOf(SENTRY, {
    set: ["attacker.weapon.damage=1d400", "target.lifePoints=203"],
  });
  const bars = damageChart(study).rows.filter(({ values }) => values?.includes(" to "));
  expect(bars.length).toBeGreaterThan(50);
  const spans = bars.map(({ values }) => values.split(" to ").map(Number));
  expect(spans.filter(([lowest, highest]) => lowest < 203 && highest >= 203)).toEqual([]);
});

test("one sweep gives curves, two give a heat map, and more give small multiples", async () => {
  const [life, protection, ql] = [
    { "target.lifePoints": "26..30" },
    { "target.protection": "0..1" },
    { "approach.stealthQl": "2..3" },
  ];
  const [curves] = await chartsOfSweep(life);
  expect(JSON.stringify(specOf(curves))).toContain('"type":"line"');

  const [map] = await chartsOfSweep({ ...life, ...protection });
  const cellOf = (chart, rule) =>
    chart.rows.find((row) => row.panel === rule && row.long === "28" && row.short === "0").cell;
  expect([cellOf(map, "House backstab"), cellOf(map, "Official kill")]).toEqual(["25", "79"]);

  const [multiples] = await chartsOfSweep({ ...life, ...protection, ...ql });
  expect(new Set(multiples.rows.map(({ panel }) => panel)).size).toBe(4);
});

test.each([
  ["a curve", { "target.moved": "2..6" }, "×"],
  ["a sweep of names", { "target.size": ["small", "large"] }, "n/a"],
  ["a heat map", { "target.moved": "2..6", "target.protection": "0..1" }, "n/a"],
])("in %s, a point where a rule does not apply is drawn as such, and not as 0%%", async (_, sweep, mark) => {
  const [chart] = await chartsOfSweep(sweep);
  expect(chart.rows.filter(({ label }) => label === "n/a").map(({ value }) => value)).toContain(null);
  for (const width of [WIDE, NARROW]) expect(await toSvg(specOf(chart, width))).toContain(`>${mark}</text>`);
});

const textsIn = async (chart, width) =>
  [...(await toSvg(specOf(chart, width))).matchAll(/>([^<]+)<\/(?:text|tspan)>/g)].map(([, text]) => text);

test("on a phone, every cell of a long heat map keeps its figure", async () => {
  const [map] = await chartsOfSweep({
    "target.lifePoints": "11..30",
    "attacker.weapon": ["dagger", "long-sword"],
  });
  const texts = await textsIn(map, NARROW);
  for (const [cell, rows] of groupBy(map.rows, ({ cell }) => cell))
    expect(texts.filter((text) => text === `${cell}%`).length, cell).toBeGreaterThanOrEqual(rows.length);
});

test("a share too thin for its figure has it under the bar", async () => {
  // The official kill misses on a 20 alone.
  const study = await studyOf({ ...SENTRY, rules: ["official-assassinate"] });
  expect(await textsIn(outcomesChart(study), NARROW)).toContain("5% missed");
});

test("a claim on a mean has a curve, on a scale that holds it", async () => {
  const claims = [{ rule: "backstab", mean: "damage", min: 15 }];
  const study = await studyOf({
    ...SENTRY,
    rules: ["backstab"],
    sweep: { "target.protection": "0..4" },
    claims,
  });
  const chart = sweepChart(study, figuresNamedIn(study.scenario)[0]);
  // 0.75 × (5.5 × 4 − protection).
  expect(chart.rows.map(({ label }) => label)).toEqual(["16.5", "15.75", "15", "14.25", "13.5"]);
  expect(await textsIn(chart, NARROW)).toEqual(expect.arrayContaining(["0", "15"]));
});

test.each([
  // A Wound takes Toughness 6, and a raise of 4.
  [{ system: "savage-worlds", target: { toughness: 6 }, with: { aftermath: false } }, 10],
  // Critical Damage begins past the last of 10 Wounds.
  [{ system: "dark-heresy", attacker: "acolyte", target: "cult-initiate", rules: ["core"] }, 11],
  [
    {
      system: "dnd5e",
      attacker: "rogue",
      target: { preset: "guard", hitPoints: 11 },
      rules: ["sneak-attack"],
    },
    11,
  ],
  // It kills outright, whatever the damage.
  [
    { system: "dark-heresy", attacker: "acolyte", target: "cult-initiate", rules: ["throat-slit"] },
    undefined,
  ],
])("the line on the damage chart of %j is where the target falls: %s", async (scenario, threshold) => {
  const line = damageChart(await studyOf(scenario)).rows.find(({ note }) => note);
  expect(line && line.from + 0.5).toBe(threshold);
});

test("every chart names the game, who and whom, has the caveat, and draws with no warning", async () => {
  const warn = vi.spyOn(console, "warn");
  const sweep = { "target.protection": "0..4" };
  const [one, swept] = [await studyOf({ ...SENTRY, fight: true }), await studyOf({ ...SENTRY, sweep })];
  const charts = [
    ...[leadOf(one), outcomesChart(one), damageChart(one), ...fightCharts(one)],
    ...[leadOf(swept), sweepChart(swept, TAKEDOWN)],
  ];
  for (const chart of charts) {
    const words = (await textsIn(chart, WIDE)).join(" ");
    expect(words).toMatch(/The Dark Eye.*: an? .*dagger.* against a .*28 life points/);
    expect(words).toContain("only at second hand");
  }
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test("a rule keeps its colour whatever stands beside it, and no two rules share one", async () => {
  const own = ["a", "b", "c", "d", "e"].map((name) => ({ rule: "backstab", name }));
  const coloursOf = async (rules) =>
    Object.fromEntries(
      leadOf(await studyOf({ ...SENTRY, rules })).rows.map(({ name, colour }) => [name, colour]),
    );
  const all = await coloursOf(["backstab", "core", "official-assassinate", ...own]);
  expect(new Set(Object.values(all)).size).toBe(8);
  expect(all).toMatchObject(await coloursOf([own[2], "official-assassinate", "backstab"]));
});

test("a chart of the fight has just attacking, even where that never succeeds", async () => {
  const claims = [{ rule: "backstab", rate: "unanswered", min: "75%" }];
  const study = await studyOf({ ...SENTRY, fight: true, claims });
  const [{ rows }] = leadChart(study.scenario, focusOn(study, study.scenario.claims));
  expect(rows.at(-1)).toMatchObject({ name: "Just attacking", high: 0 });
});

test("the chart of readings is of the claim's own rule, figure and condition", async () => {
  const claims = [{ rule: "official-assassinate", rate: "takedown", given: "unnoticed", min: "75%" }];
  const source = { ...SENTRY, approach: "roll", claims };
  const [study, other] = [await studyOf(source), await studyOf(source, { set: ["with.painCheck=true"] })];
  const [findings] = await findingsOf([study], exactly, { catalogue: builtInRules });
  const [{ title, rows }] = readingsChart(findings);
  expect(title).toContain("the official kill takes the sentry down, once unnoticed");
  const [before, after] = [study, other].map(({ results }) => results[1].givenUnnoticed.takedown.p);
  expect(rows.map(({ high }) => high)).toContainEqual(expect.closeTo(100 * (after - before), 6));
});

test("the playground's line for now stands at its value", async () => {
  const [curve] = await chartsOfSweep({ "target.protection": "0..4" });
  const placeOf = async (now) =>
    Number(/translate\(([\d.]+),[^>]*>now</.exec(await toSvg(specOf(withNowLine(curve, now))))[1]);
  const [first, second, last] = [await placeOf(0), await placeOf(1), await placeOf(4)];
  expect(last - first).toBeGreaterThan(WIDE / 2);
  expect(second - first).toBeCloseTo((last - first) / 4);
  const [tiles] = await chartsOfSweep({ "target.protection": "0..1" });
  expect(withNowLine(tiles, 0)).toBe(tiles);
});

test("a tornado has the largest change first, in points, and leaves out what cannot be seen", async () => {
  const causes = [
    { name: "small", changes: [0.02] },
    { name: "unseen", changes: [0.0001] },
    { name: "large", changes: [0.01, -0.14] },
  ];
  const [{ rows }] = tornadoChart(await studyOf(SENTRY), TAKEDOWN, causes, {
    name: "a",
    asks: "what changes it",
  });
  expect(rows.map(({ name, label }) => `${name} ${label}`)).toEqual(["large −14 to +1", "small +2"]);
});
