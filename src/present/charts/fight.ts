/** Each rule's fight against the open fight: who wins, what it costs, and how long it takes. */
import { hasFights, withOpenFights } from "../../analysis/fights.js";
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, nameOf, WON } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import type { Study } from "../../analysis/results.js";
import { capitalised } from "../../words.js";
import { pointWords } from "../words/describe.js";
import { meanWithMargin } from "../words/format.js";
import { barChart, lengthOf } from "./attempts.js";
import { figureTitle } from "./caption.js";
import { type Chart, firstOf } from "./chart.js";
import { lookOf } from "./looks.js";

const MOST_PANELS = 6;
const KEY = "The fight follows each rule's attempt, whether that works or not.";

/** The three charts, or none for a study with no fight. */
export function fightCharts({ scenario, results }: Study): Chart[] {
  const all = withOpenFights(results).filter(hasFights);
  if (all.length === 0) return [];
  const isSwept = new Set(all.map(({ at }) => pointKey(at))).size > 1;
  const every = all.map((result) => ({
    result,
    panel: isSwept ? capitalised(pointWords(scenario, result.at)) : "",
  }));
  const { rows: drawn, cut } = firstOf(every, "panel", MOST_PANELS, "panels");
  const study = { scenario, results: drawn.map(({ result }) => result) };

  const chartOf = (name: string, figure: FigureName): Chart => {
    const rows = drawn.map(({ result, panel }) => {
      const found = figureIn(result, figure) as Estimate;
      const length = figure.mean
        ? { low: found.p, high: found.p, label: meanWithMargin(found) }
        : lengthOf(found);
      return { panel, ...lookOf(scenario, result.rule), ...length };
    });
    return barChart(study, figure, rows, {
      name,
      title: figureTitle(study, figure),
      key: [KEY, cut, figure.mean && "Won and lost fights both count."],
      columns: { panel: "Case", name: "Opening", label: figure.mean ? "On average" : "How often" },
    });
  };
  return [
    chartOf("fight-won", WON),
    chartOf("fight-cost", nameOf("hitPointsLost")),
    chartOf("fight-length", nameOf("rounds")),
  ];
}
