/** Each rule's fight against the open fight: who wins, what it costs, and how long it takes. */
import { sumSimple } from "simple-statistics";
import { hasFights, withOpenFights } from "../../analysis/fights.js";
import type { FightFigures } from "../../analysis/figures.js";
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
import { barsInWords } from "./marks/bars.js";
import { SHARES } from "./marks/guides.js";
import { cellText } from "./marks/tiles.js";
import { mapChart } from "./sweeps.js";

const MOST_PANELS = 6;
/** The rounds run until this share of every kind of fight has stopped, in at most so many steps. */
const [NEARLY_ALL, MOST_STEPS] = [0.9, 7];
const BOTH_COUNT = "Won and lost fights both count.";
const ROUNDS_ACROSS = [{ field: "round", title: "By the end of round" }, { field: "name" }] as const;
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
      key: [KEY, cut, figure.mean && BOTH_COUNT],
      columns: { panel: "Case", name: "Opening" },
    });
  };

  const rounds = roundsToShow(drawn.map(({ result }) => result.fight));
  const looks = drawn.map(({ result: { rule, fight }, panel }) => ({
    fight,
    panel,
    name: lookOf(scenario, rule).name,
  }));
  const rows = looks.flatMap(({ fight, ...look }) =>
    rounds.map((round) => {
      const value = overBy(fight, round);
      // The interval of the wins tells only whether these are from a sample.
      const cell = cellText({ ...fight.rates.won, p: value });
      return { ...look, round: String(round), value, cell, label: `${cell}%` };
    }),
  );
  const medians = looks.map(({ fight, ...look }) => ({
    ...look,
    label: String(fight.rounds.quantiles.median),
  }));
  const content = {
    name: "fight-length",
    title: "How many fights are over, round by round",
    key: [KEY, cut, BOTH_COUNT, "Round 0 is the attempt itself."],
    shows: `The median number of rounds: ${barsInWords(medians)}`,
    columns: { panel: "Case", name: "Opening", round: "Round", label: "Over" },
  };
  return [
    chartOf("fight-won", WON),
    chartOf("fight-cost", nameOf("hitPointsLost")),
    mapChart(study, nameOf("rounds"), rows, () => ROUNDS_ACROSS, content, SHARES),
  ];
}

function roundsToShow(fights: readonly FightFigures[]): number[] {
  const ends = fights.map((fight) => {
    const { distribution } = fight.rounds;
    const [round = 0] =
      distribution.find(([one]) => overBy(fight, one) >= NEARLY_ALL) ?? distribution.at(-1) ?? [];
    return round;
  });
  const last = Math.max(1, ...ends);
  const step = Math.ceil(last / MOST_STEPS);
  return Array.from({ length: Math.ceil(last / step) + 1 }, (_, place) => Math.min(last, place * step));
}

/** The share of fights that are won or lost by the end of a round. */
function overBy({ rounds: { distribution }, rates }: FightFigures, round: number): number {
  const stopped = sumSimple(distribution.map(([one, share]) => (one <= round ? share : 0)));
  // An unfinished fight is counted at the last round that was allowed, but is not over.
  return distribution.some(([one]) => one > round) ? stopped : 1 - rates.unfinished.p;
}
