/** The chart that a page leads with. It makes one point, and has its labels on its marks, so it needs no legend. */

import type { Focus } from "../../analysis/focus.js";
import { isPlain } from "../../analysis/judge.js";
import { type FigureName, figureIn, figuresIn, isSameFigure } from "../../analysis/named-figure.js";
import { isNumeric } from "../../analysis/points.js";
import type { Result } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Scenario, Sweep } from "../../scenario/types.js";
import { capitalised, listed } from "../../words.js";
import { labelOf, pointWords } from "../words/describe.js";
import { EVERY_APPROACH, ONCE_UNNOTICED } from "../words/facts.js";
import { withSigns } from "../words/format.js";
import { proseDecimalsFor } from "../words/judged-figures.js";
import { phrases } from "../words/lists.js";
import { amountWords } from "../words/rounding.js";
import { bandWords } from "../words/verdicts.js";
import { captioned, figureTitle } from "./caption.js";
import type { Chart } from "./chart.js";
import { lookOf } from "./looks.js";
import { bars } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { type Dot, LINES_KEY, lines } from "./marks/lines.js";

const MOST_PANELS = { bars: 6, lines: 3 };
/** Fewer values of a number are easier to read as bars. */
const LEAST_FOR_A_LINE = 5;
const MOST_RULES_AS_LINES = 5;

/** How the sweeps are shown. What is neither along the axis nor in panels becomes a range. */
interface Layout {
  readonly along?: Sweep;
  readonly panels?: Sweep;
  readonly ranged: readonly Sweep[];
}

/** Nothing where no rule has the figure. */
export function leadChart(scenario: Scenario, focus: Focus): Chart[] {
  const { figures, criterion, results } = focus;
  const [figure, twin] = figures;
  const layout = layoutOf(scenario, focus);
  const rows = rowsOf(scenario, focus, layout);
  if (rows.every(({ low }) => low === null)) return [];

  const isBanded = criterion && isPlain(criterion) && !twin && Object.keys(criterion.at).length === 0;
  const scale = scaleOf(figure, rows, isBanded ? criterion : {});
  const axisTitle = layout.along && labelOf(scenario, layout.along.path);
  const ranged = listed(layout.ranged.map(({ path }) => labelOf(scenario, path)));
  const key = [
    rows.some(({ low, high }) => low !== high) && `The pale part is the range, depending on ${ranged}.`,
    axisTitle && [
      LINES_KEY,
      rows.some(({ value }) => value === null) && "× marks where a rule has no figure.",
    ],
    isBanded && `The dashed line is the bar to clear: ${bandWords(criterion)}.`,
    (!axisTitle || ranged !== "") &&
      results.some((result) => !figureIn(result, figure)) &&
      "Cases in which a rule has no figure are left out.",
  ];
  const spans = [...groupBy(results, ({ rule }) => rule)].map(
    ([rule, own]) => `${lookOf(scenario, rule).name}: ${spanOf(own, figure, focus)}`,
  );
  const chart = captioned({ scenario, results }, twin ? undefined : figure, {
    name: "lead",
    title: figureTitle({ scenario, results }, twin ? { ...figure, givenUnnoticed: false } : figure),
    key,
    ...(axisTitle ? lines(rows, scale, axisTitle) : bars(rows, scale)),
    shows: `${spans.join("; ")}${twin ? `, ${conditionOf(figure)}` : ""}`,
    columns: {
      ...(rows.some(({ panel }) => panel) && { panel: "Case" }),
      ...(axisTitle && { at: axisTitle }),
      name: "Rule",
    },
  });
  return [chart];
}

const conditionOf = ({ givenUnnoticed }: FigureName): string =>
  givenUnnoticed ? ONCE_UNNOTICED : EVERY_APPROACH;

function layoutOf({ sweeps }: Scenario, { figures, criterion, results }: Focus): Layout {
  const varied = sweeps.filter(({ changes }) => changes.length > 1);
  const fewRules = new Set(results.map(({ rule }) => rule)).size <= MOST_RULES_AS_LINES;
  const numeric = varied
    .filter(({ changes }) => fewRules && changes.length >= LEAST_FOR_A_LINE)
    .filter(isNumeric)
    .sort((a, b) => b.changes.length - a.changes.length);
  const along = numeric.find(({ path }) => path === criterion?.across) ?? numeric[0];
  const most = MOST_PANELS[along ? "lines" : "bars"] / figures.length;
  const panels = varied.find((sweep) => sweep !== along && sweep.changes.length <= most);
  return { along, panels, ranged: varied.filter((sweep) => sweep !== along && sweep !== panels) };
}

function rowsOf(scenario: Scenario, focus: Focus, { along, panels }: Layout): Dot[] {
  const { figures, results } = focus;
  const placeOf = ({ rule, at }: Result): string =>
    JSON.stringify([rule, along && at[along.path], panels && at[panels.path]]);
  return figures.flatMap((figure) =>
    [...groupBy(results, placeOf).values()].map((alike): Dot => {
      const { rule, at } = alike[0] as Result;
      const point = panels && pointWords(scenario, { [panels.path]: at[panels.path] ?? "" });
      const found = alike.flatMap((result) => figureIn(result, figure)?.p ?? []).sort((a, b) => a - b);
      const [low = null, high = null] = [found[0], found.at(-1)];
      return {
        ...lookOf(scenario, rule),
        panel: capitalised(phrases(point, figures.length > 1 && conditionOf(figure)).join(", ")),
        at: along ? (at[along.path] as number) : 0,
        value: low,
        low,
        high,
        label: spanOf(alike, figure, focus),
      };
    }),
  );
}

/** Of one rule's results. A figure that rounding would carry across its claim's bar gets more digits. */
function spanOf(results: readonly Result[], figure: FigureName, { criterion }: Focus): string {
  const found = figuresIn(results, figure);
  const isJudged =
    criterion && criterion.rule === results[0]?.rule && isPlain(criterion) && isSameFigure(criterion, figure);
  const figures = found.map(({ p }) => p);
  const decimals = isJudged ? proseDecimalsFor(criterion, figures) : 0;
  return withSigns(amountWords(figure, found, decimals)) || "does not apply";
}
