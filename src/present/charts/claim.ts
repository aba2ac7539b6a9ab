/** The figures behind one claim, with its bar, and a mark on each case that misses it. */
import { withOpenFights } from "../../analysis/fights.js";
import { concerns, isPlain, type Judgement } from "../../analysis/judge.js";
import { hasTooManyMatchups } from "../../analysis/matchups.js";
import { figureIn } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import type { Result, Study } from "../../analysis/results.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { amount, gridRateText } from "../words/format.js";
import { proseDecimalsFor } from "../words/judged-figures.js";
import { countWords, provisoWords, saysWords } from "../words/verdicts.js";
import { captioned } from "./caption.js";
import type { Chart } from "./chart.js";
import { bars } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { LINES_KEY, lines } from "./marks/lines.js";
import { laidOut, MOST_LINES, mapChart, RULES_ACROSS, sweepWords } from "./sweeps.js";

/** Curves along a swept number. With none, one rule has bars, and two have tiles. */
export function claimChart({ scenario, results: all }: Study, judgement: Judgement, name: string): Chart[] {
  const { criterion, tests, verdict } = judgement;
  const { rule, versus, across } = criterion;
  // A bestiary has its dot plots, and a bar for each of its first few targets would mislead.
  if (tests.length === 0 || (hasTooManyMatchups(scenario) && tests.length > MOST_LINES)) return [];
  const own = all.filter((result) => concerns(criterion, scenario, result));
  const study = { scenario, results: versus === OPEN_FIGHT ? withOpenFights(own) : own };

  // A gain is between two cases, so neither misses by itself.
  const missed = new Set(tests.filter(({ holds }) => !holds && !across).map(({ at }) => pointKey(at)));
  const figures = tests.map(({ figure }) => figure);
  const decimals = isPlain(criterion) ? proseDecimalsFor(criterion, figures, 1) : 1;
  const { rows: drawn, cut, gaps, axisTitle } = laidOut(study, criterion, across);
  const rows = drawn.map((row) => {
    const result = study.results[row.place] as Result;
    const found = figureIn(result, criterion);
    if (!found) return row;
    const misses = result.rule === rule && missed.has(pointKey(result.at));
    const figure = criterion.mean ? amount(found.p, decimals + 1) : gridRateText(found, decimals);
    const label = misses && !axisTitle ? `✗ ${figure}` : figure;
    return { ...row, misses, label, cell: label.replace("%", "") };
  });

  const words = { ...sweepWords(study, criterion), name };
  const key = [
    `The claim: “${saysWords(criterion, scenario)}”`,
    `Verdict: ${verdict}${provisoWords(judgement)}.`,
    countWords(judgement, scenario),
    across && "The gain is from the first value to the last.",
    isPlain(criterion) && "The dashed line marks the bar.",
    missed.size > 0 && `${axisTitle ? "A ring" : "✗"} is a case that misses it.`,
    cut,
  ];
  const scale = scaleOf(criterion, rows, isPlain(criterion) ? criterion : {});
  if (axisTitle) {
    const more = [LINES_KEY, gaps];
    return [captioned(study, criterion, { ...words, key: [key, more], ...lines(rows, scale, axisTitle) })];
  }
  if (versus !== undefined) return [mapChart(study, criterion, rows, () => RULES_ACROSS, { ...words, key })];
  const named = rows.map((row) => ({ ...row, name: row.rest || row.name }));
  const pale = rows.some(({ low, high }) => low !== high) && "The pale end of a bar is the 95% interval.";
  return [
    captioned(study, criterion, {
      ...bars(named, scale),
      ...words,
      key: [key, pale],
      columns: { point: "Case" },
    }),
  ];
}
