/** Which charts a scenario gets, and which of them matter most. */
import type { Findings } from "../../analysis/findings.js";
import { focusOf } from "../../analysis/focus.js";
import { hasMatchups, hasTooManyMatchups, matchupsIn } from "../../analysis/matchups.js";
import { isSameFigure, TAKEDOWN } from "../../analysis/named-figure.js";
import { isApplicable, type Study } from "../../analysis/results.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { alarmsChart, outcomesChart, ratesChart } from "../charts/attempts.js";
import { readingsChart } from "../charts/changes.js";
import type { Chart } from "../charts/chart.js";
import { fightCharts } from "../charts/fight.js";
import { damageChart, measureChart } from "../charts/histogram.js";
import { leadChart } from "../charts/lead.js";
import { matchupMap, targetDots } from "../charts/matchups.js";
import { raidChart } from "../charts/raid.js";
import { heatMap, sweepChart } from "../charts/sweeps.js";
import { distinct } from "../words/lists.js";
import { slugsOf } from "../words/slug.js";
import type { Section } from "./links.js";
import { closeUps } from "./run.js";
import { measuresIn } from "./series.js";

/** Without `withMore`, there are only those that matter. */
export function chartsOf(findings: Findings, slug: string, withMore: boolean): Section["charts"] {
  const { scenario, quoted } = findings;
  const { length: sweeps } = scenario.sweeps;
  const [fight, raid, close] = [fightCharts(quoted), raidChart(quoted), closeUpCharts(quoted)];
  const swept = sweeps === 2 || (sweeps > 0 && withMore) ? sweepCharts(quoted) : [];
  const readings = readingsChart(findings);
  const cost = fight.slice(1, 2);

  const mainCharts = (): Chart[] => {
    const cast = hasMatchups(scenario) ? castCharts(quoted) : [];
    if (cast.length > 0) return [...cast, ...cost];
    const lead = raid.length > 0 && sweeps === 0 ? [] : leadChart(scenario, focusOf(quoted));
    if (raid.length + cost.length > 0) return [...raid, ...lead, ...cost];
    // Only a heat map, of two sweeps, tells much that the lead chart does not.
    return [...lead, ...(sweeps === 0 ? close.slice(0, 2) : (sweeps === 2 ? swept : readings).slice(0, 1))];
  };
  const main = mainCharts();
  const all = distinct([main, withMore ? [raid, fight, close, swept, readings] : []].flat(2));
  // Two measures may have names that make one slug, as any two in Cyrillic do.
  const slugs = slugsOf(all.map(({ name }) => name));
  const named = all.map((chart, place) => ({ ...chart, name: `${slug}--${slugs[place]}` }));
  return { main: named.slice(0, main.length), more: named.slice(main.length) };
}

function castCharts(study: Study): Chart[] {
  const matchups = matchupsIn(study);
  return hasTooManyMatchups(study.scenario) ? targetDots(study, matchups) : [matchupMap(study, matchups)];
}

function sweepCharts(study: Study): Chart[] {
  const { scenario } = study;
  return figuresNamedIn(scenario).flatMap((name) => {
    if (hasMatchups(scenario) && isSameFigure(name, TAKEDOWN)) return [];
    if (hasTooManyMatchups(scenario)) return targetDots(study, matchupsIn(study, name));
    return scenario.sweeps.length === 2 ? heatMap(study, name) : sweepChart(study, name);
  });
}

function closeUpCharts(whole: Study): Chart[] {
  return closeUps(whole).flatMap(({ results }) => {
    const [study, applicable] = [{ ...whole, results }, results.filter(isApplicable)];
    if (applicable.length === 0) return [];
    const measures = measuresIn(applicable).flatMap(([name]) => measureChart(study, name));
    return [outcomesChart(study), damageChart(study), ratesChart(study), alarmsChart(study), ...measures];
  });
}
