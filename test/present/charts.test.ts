import { expect, test } from "vitest";
import { judge } from "../../src/analysis/judge.js";
import { figuresNamedIn } from "../../src/analysis/trends.js";
import { groupBy } from "../../src/collections.js";
import { NARROW, specOf, subheadingOf, WIDE } from "../../src/present/charts/chart.js";
import { funnelChart } from "../../src/present/charts/funnel.js";
import { damageChart } from "../../src/present/charts/histogram.js";
import { outcomesChart } from "../../src/present/charts/outcomes.js";
import { ratesChart } from "../../src/present/charts/rates.js";
import { claimChart, sweepCharts } from "../../src/present/charts/sweeps.js";
import { RATE_COLOURS } from "../../src/present/charts/theme.js";
import { toSvg, toSvgPair } from "../../src/present/render/svg.js";
import { SENTRY } from "../analysis/sentry.js";
import { studyOf } from "../support.js";

const TAKEDOWN = { rate: "takedown", givenUnnoticed: false };
const chartsOfSweep = async (sweep) => sweepCharts(await studyOf({ ...SENTRY, sweep }), TAKEDOWN);

test("the outcomes are stacked in order, and an outcome has one colour in every chart", async () => {
  const { results } = await studyOf(SENTRY);
  const outcomes = outcomesChart("", results);
  expect(outcomes.rows.filter(({ rule, share }) => rule === "backstab" && share > 0)).toMatchObject([
    { outcome: "killed", start: 0, end: 0.25 },
    { outcome: "wounded", start: 0.25, end: 0.75 },
    { outcome: "missed", start: 0.75, end: 1 },
  ]);
  for (const chart of [outcomes, ratesChart("", results)])
    expect(await toSvg(specOf(chart))).toContain(`fill="${RATE_COLOURS.killed}"`);
});

test("the funnel narrows where attempts are lost", async () => {
  const { results } = await studyOf({ ...SENTRY, rules: ["backstab"] });
  expect(funnelChart("", results).rows.map(({ label }) => label)).toEqual([
    "100%",
    "75.0%",
    "25.0%",
    "25.0%",
    "25.0%",
  ]);
});

test("no bar of damage holds both lethal and lesser damage", async () => {
  const { scenario, results } = await studyOf(SENTRY, {
    set: ["attacker.weapon.damage=1d400", "target.lifePoints=203"],
  });
  const bars = damageChart("", scenario.game, results).rows.filter(({ values }) => values?.includes(" to "));
  expect(bars.length).toBeGreaterThan(50);
  const spans = bars.map(({ values }) => values.split(" to ").map(Number));
  expect(spans.filter(([lowest, highest]) => lowest < 203 && highest >= 203)).toEqual([]);
});

test("one sweep gives curves, two give heat maps and their difference, and more give small multiples", async () => {
  const [life, protection, ql] = [
    { "target.lifePoints": "26..30" },
    { "target.protection": "0..1" },
    { "approach.stealthQl": "2..3" },
  ];
  const [curves] = await chartsOfSweep(life);
  expect(JSON.stringify(specOf(curves))).toContain('"type":"line"');

  const [map, difference] = await chartsOfSweep({ ...life, ...protection });
  const cellOf = (chart, rule) =>
    chart.rows.find((row) => row.rule === rule && row.long === "28" && row.short === "0").cell;
  expect([cellOf(map, "House backstab"), cellOf(map, "Official kill")]).toEqual(["25", "79"]);
  expect(cellOf(difference, "Official kill")).toBe("+54");

  const [multiples] = await chartsOfSweep({ ...life, ...protection, ...ql });
  expect(new Set(multiples.rows.map(({ panel }) => panel)).size).toBe(4);
});

test.each([
  ["a curve", { "target.moved": "2..6" }, "×"],
  ["dots", { "target.size": ["small", "large"] }, "×"],
  ["a heat map", { "target.moved": "2..6", "target.protection": "0..1" }, "n/a"],
])("in %s, a point where a rule does not apply is drawn as such, and not as 0%%", async (_, sweep, mark) => {
  const [chart] = await chartsOfSweep(sweep);
  expect(chart.rows.filter(({ label }) => label === "n/a").map(({ rate }) => rate)).toContain(null);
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
    expect(texts.filter((text) => text === cell).length, cell).toBeGreaterThanOrEqual(rows.length);
});

test("a share too thin for its figure has it under the bar", async () => {
  // The official kill misses on a 20 alone.
  const { results } = await studyOf({ ...SENTRY, rules: ["official-assassinate"] });
  expect(await textsIn(outcomesChart("", results), NARROW)).toContain("5% missed");
});

test("a claim on a mean has a curve, on a scale that holds it", async () => {
  const claims = [{ rule: "backstab", mean: "damage", min: 15 }];
  const study = await studyOf({
    ...SENTRY,
    rules: ["backstab"],
    sweep: { "target.protection": "0..4" },
    claims,
  });
  const { scenario, results } = study;
  const charts = [
    claimChart(study, judge(scenario.claims[0], scenario, results), "claim"),
    ...sweepCharts(study, figuresNamedIn(scenario)[0]),
  ];
  // 0.75 × (5.5 × 4 − protection).
  for (const chart of charts) {
    expect(chart.rows.map(({ label }) => label)).toEqual(["16.5", "15.75", "15", "14.25", "13.5"]);
    expect(await textsIn(chart, NARROW)).toEqual(expect.arrayContaining(["0", "15"]));
  }
  expect(charts[0].rows.map(({ fails }) => fails)).toEqual([false, false, false, true, true]);
});

test("a chart that is given a longer subheading is as if it were drawn with it from the start", async () => {
  const outcomes = outcomesChart("", (await studyOf(SENTRY)).results);
  for (const chart of [outcomes, ...(await chartsOfSweep({ "target.protection": "0..5" }))]) {
    const subtitle = `${chart.subtitle}\n${"A long caveat. ".repeat(20)}`;
    expect(await toSvgPair(specOf(chart), subheadingOf(subtitle))).toEqual([
      await toSvg(specOf(chart)),
      await toSvg(specOf({ ...chart, subtitle })),
    ]);
  }
});
