/** Each rule's fight against the open fight: who wins, what it costs, and how long it takes. */
import { hasFights, overByRound, roundReaching, withOpenFights } from "../../analysis/fights.js";
import type { Estimate } from "../../analysis/interval.js";
import { figureIn, nameOf, WON } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import type { Study } from "../../analysis/results.js";
import { capitalised } from "../../words.js";
import { pointWords } from "../words/describe.js";
import { meanWithMargin, percent } from "../words/format.js";
import { lengthOf, sharesChart } from "./attempts.js";
import { captioned, figureTitle } from "./caption.js";
import { type Chart, firstOf } from "./chart.js";
import { lookOf } from "./looks.js";
import { bars, barsInWords } from "./marks/bars.js";
import { SHARES, scaleOf } from "./marks/guides.js";
import { LINES_KEY, lines } from "./marks/lines.js";

const MOST_PANELS = 6;
/** The curves run until this share of every kind of fight has stopped. */
const NEARLY_ALL = 0.97;
const COST = nameOf("hitPointsLost");

/** The three charts, or none for a study with no fight. */
export function fightCharts({ scenario, results }: Study): Chart[] {
  const all = withOpenFights(results).filter(hasFights);
  if (all.length === 0) return [];
  const isSwept = new Set(all.map(({ at }) => pointKey(at))).size > 1;
  const every = all.map((result) => {
    const panel = isSwept ? capitalised(pointWords(scenario, result.at)) : "";
    return { result, panel, fight: result.fight, look: { panel, ...lookOf(scenario, result.rule) } };
  });
  const { rows: drawn, cut } = firstOf(every, "panel", MOST_PANELS, "panels");

  const wins = drawn.map(({ look, fight }) => ({ ...look, ...lengthOf(fight.rates.won) }));
  const costs = drawn.map(({ look, result }) => {
    const mean = figureIn(result, COST) as Estimate;
    return { ...look, low: mean.p, high: mean.p, label: meanWithMargin(mean) };
  });
  const lastRound = Math.max(1, ...drawn.map(({ fight }) => roundReaching(fight, NEARLY_ALL)));
  const lengths = drawn.flatMap(({ look, fight }) =>
    overByRound(fight, lastRound).map((p, at) => ({
      ...look,
      at,
      value: p,
      low: p,
      high: p,
      label: percent(p),
    })),
  );
  const medians = drawn.map(({ look, fight }) => ({ ...look, label: String(fight.rounds.quantiles.median) }));

  const study = { scenario, results: drawn.map(({ result }) => result) };
  const key = ["The fight follows each rule's attempt, whether that works or not.", cut];
  const columns = { panel: "Case", name: "Opening" };
  return [
    sharesChart(study, WON, wins, {
      name: "fight-won",
      title: figureTitle(study, WON),
      key,
      columns: { ...columns, label: "How often" },
    }),
    captioned(study, COST, {
      name: "fight-cost",
      title: figureTitle(study, COST),
      key: [key, "Won and lost fights both count."],
      columns: { ...columns, label: "On average" },
      ...bars(costs, scaleOf(COST, costs)),
    }),
    captioned(study, nameOf("rounds"), {
      name: "fight-length",
      title: "How many fights are over, round by round",
      key: [key, "Won and lost fights both count. Round 0 is the attempt itself.", LINES_KEY],
      shows: `The median number of rounds: ${barsInWords(medians)}`,
      columns: { ...columns, at: "Round", label: "Over" },
      ...lines(lengths, SHARES, "Round"),
    }),
  ];
}
