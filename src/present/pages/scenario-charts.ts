/** Which charts a scenario gets, and which of them matter most. */
import type { Findings } from "../../analysis/findings.js";
import { focusOf } from "../../analysis/focus.js";
import { hasMatchups, hasTooManyMatchups, matchupsIn } from "../../analysis/matchups.js";
import { figuresIn, isSameFigure, TAKEDOWN } from "../../analysis/named-figure.js";
import { isApplicable, type Study } from "../../analysis/results.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { hasCamp } from "../../scene/camp.js";
import { alarmsChart, funnelChart, outcomesChart, ratesChart } from "../charts/attempts.js";
import { readingsChart } from "../charts/changes.js";
import type { Chart } from "../charts/chart.js";
import { claimChart } from "../charts/claim.js";
import { fightCharts } from "../charts/fight.js";
import { damageChart, measureChart } from "../charts/histogram.js";
import { leadChart } from "../charts/lead.js";
import { differenceMap, heatMap } from "../charts/maps.js";
import { matchupMap, targetDots } from "../charts/matchups.js";
import { raidChart } from "../charts/raid.js";
import { sweepChart } from "../charts/sweeps.js";
import { slugsOf } from "../words/slug.js";
import type { Section } from "./links.js";
import { closeUps } from "./run.js";
import { measuresIn } from "./series.js";

/** Without `withMore`, there are only those that matter. */
export function chartsOf(findings: Findings, slug: string, withMore: boolean): Section["charts"] {
  const { scenario, quoted } = findings;
  const { length: sweeps } = scenario.sweeps;
  const [fight, raid] = [fightCharts(quoted), raidChart(quoted)];

  const mainCharts = (): Chart[] => {
    const [cast, cost] = [hasMatchups(scenario) ? castCharts(quoted) : [], fight.slice(1, 2)];
    if (cast.length > 0) return [...cast, ...cost];
    const lead = raid.length > 0 && sweeps === 0 ? [] : leadChart(scenario, focusOf(quoted));
    if (raid.length + cost.length > 0) return [...raid, ...lead, ...cost];
    if (sweeps === 0) return [...lead, ...closeUpCharts(quoted).slice(0, 2)];
    // Only a heat map, of two sweeps, tells much that the lead chart does not.
    return [...lead, ...(sweeps === 2 ? sweepCharts(quoted) : readingsChart(findings)).slice(0, 1)];
  };
  const main = mainCharts();
  const rest = withMore
    ? [
        raid,
        fight,
        closeUpCharts(quoted),
        sweepCharts(quoted),
        claimCharts(findings),
        readingsChart(findings),
      ].flat()
    : [];
  const all = [
    ...main,
    ...rest.filter((chart) => !main.some(({ name, alt }) => name === chart.name && alt === chart.alt)),
  ];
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
  if (scenario.sweeps.length === 0) return [];
  return figuresNamedIn(scenario).flatMap((name) => {
    if (figuresIn(study.results, name).length === 0) return [];
    if (hasMatchups(scenario) && isSameFigure(name, TAKEDOWN)) return [];
    if (hasTooManyMatchups(scenario)) return targetDots(study, matchupsIn(study, name));
    if (scenario.sweeps.length !== 2) return sweepChart(study, name);
    return [heatMap(study, name), ...differenceMap(study, name)];
  });
}

function claimCharts({ scenario, quoted, claims }: Findings): Chart[] {
  if (scenario.sweeps.length === 0) return [];
  return claims.flatMap(({ judgement }, index) => claimChart(quoted, judgement, `claim-${index + 1}`));
}

function closeUpCharts(whole: Study): Chart[] {
  return closeUps(whole).flatMap(({ results }, index, { length }) => {
    const [study, applicable] = [{ ...whole, results }, results.filter(isApplicable)];
    if (applicable.length === 0) return [];
    const measures = measuresIn(applicable).flatMap(([name]) => measureChart(study, name));
    const losses = applicable.some(hasCamp) ? alarmsChart(study) : funnelChart(study);
    const charts = [outcomesChart(study), damageChart(study), ratesChart(study), losses, ...measures];
    return charts.map((chart) => (length > 1 ? { ...chart, name: `${chart.name}-${index + 1}` } : chart));
  });
}
