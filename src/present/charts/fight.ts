/** Each rule's fight against the open fight: who wins, what it costs, and how long it takes. */

import {
  type Contender,
  contendersIn,
  hasFights,
  overByRound,
  roundReaching,
} from "../../analysis/fights.js";
import type { Study } from "../../analysis/results.js";
import { capitalised } from "../../words.js";
import { pointWords } from "../words/describe.js";
import { hitPointsWord } from "../words/fight.js";
import { amount, percent, rateText } from "../words/format.js";
import { methodWords } from "../words/method.js";
import { labelled, ruleLabel } from "../words/names.js";
import { type Bar, barsView } from "./bars.js";
import {
  type Chart,
  inOrder,
  isForPhone,
  legendColumns,
  PANEL_GAP,
  plotWidth,
  rateChannel,
} from "./chart.js";
import { barsInWords } from "./rates.js";
import { orderOfAppearance } from "./series.js";
import { OPEN_FIGHT_COLOUR, OPEN_FIGHT_SHAPE, RULE_COLOURS, RULE_SHAPES } from "./theme.js";

const MOST_PANELS = 6;
/** The curves run until this share of every kind of fight has stopped. */
const NEARLY_ALL = 0.97;

interface Drawn extends Contender {
  readonly panel: string;
  readonly panelOrder: number;
  readonly order: number;
  readonly colour: string;
  readonly shape: string;
}

/** The three charts, or none for a study with no fight. */
export function fightCharts({ scenario, results }: Study): Chart[] {
  const panelOrder = orderOfAppearance();
  const all = contendersIn(labelled(scenario, results.filter(hasFights))).map((contender, order): Drawn => {
    const entry = scenario.entries.findIndex(({ name }) => ruleLabel(scenario, name) === contender.name);
    const panel = pointWords(scenario, contender.at);
    const colour = contender.isOpen
      ? OPEN_FIGHT_COLOUR
      : (RULE_COLOURS[entry % RULE_COLOURS.length] as string);
    const shape = contender.isOpen ? OPEN_FIGHT_SHAPE : (RULE_SHAPES[entry % RULE_SHAPES.length] as string);
    return {
      ...contender,
      name: capitalised(contender.name),
      panel,
      panelOrder: panelOrder(panel),
      order,
      colour,
      shape,
    };
  });
  const drawn = all.filter((one) => one.panelOrder < MOST_PANELS);
  if (drawn.length === 0) return [];

  const panels = new Set(all.map(({ panel }) => panel)).size;
  const cut = panels > MOST_PANELS ? ` Only the first ${MOST_PANELS} of ${panels} panels are drawn.` : "";
  const source = `The open fight, in grey, is just attacking.${cut}\n${scenario.title} · ${methodWords(results)}`;
  return [
    winsChart(drawn, source),
    costChart(drawn, source, hitPointsWord(scenario.game)),
    lengthChart(drawn, source),
  ];
}

function barOf({ panel, panelOrder, name, order, colour }: Drawn, value: number, label: string): Bar {
  return {
    panel,
    panelOrder,
    bar: name,
    barOrder: order,
    colour,
    rate: value,
    low: value,
    high: value,
    label,
  };
}

function winsChart(drawn: readonly Drawn[], source: string): Chart {
  const rows = drawn.map((one): Bar => {
    const { won } = one.fight.rates;
    return { ...barOf(one, won.p, rateText(won)), low: won.low, high: won.high };
  });
  return {
    name: "fight-won",
    title: "How often the attacker wins the fight",
    subtitle: `After each rule's attempt, whether it works or not. ${source}`,
    alt: `Bars of the chance to win. ${barsInWords(rows)}`,
    rows,
    columns: { panel: "Case", bar: "Opening", label: "Won" },
    view: (width) => barsView(rows, width),
  };
}

function costChart(drawn: readonly Drawn[], source: string, hitPoints: string): Chart {
  const rows = drawn.map((one) =>
    barOf(one, one.fight.hitPointsLost.mean, amount(one.fight.hitPointsLost.mean, 1)),
  );
  const most = Math.max(1, ...rows.map(({ high }) => high));
  return {
    name: "fight-cost",
    title: `${capitalised(hitPoints)} that the attacker loses`,
    subtitle: `On average, over wins and losses. ${source}`,
    alt: `Bars of the mean ${hitPoints} lost. ${barsInWords(rows)}`,
    rows,
    columns: { panel: "Case", bar: "Opening", label: `${capitalised(hitPoints)} lost` },
    view: (width) => barsView(rows, width, most),
  };
}

function lengthChart(drawn: readonly Drawn[], source: string): Chart {
  const lastRound = Math.max(1, ...drawn.map(({ fight }) => roundReaching(fight, NEARLY_ALL)));
  const rows = drawn.flatMap(({ fight, name, panel, panelOrder, order }) =>
    overByRound(fight, lastRound).map((share, round) => ({
      ...{ panel, panelOrder, opening: name, openingOrder: order },
      ...{ round, share, label: percent(share) },
    })),
  );
  const looks = [...new Map(drawn.toReversed().map((one) => [one.name, one])).values()].sort(
    (a, b) => a.order - b.order,
  );
  const panels = new Set(drawn.map(({ panel }) => panel)).size;

  const view: Chart["view"] = (width) => {
    const across = isForPhone(width) ? 1 : Math.min(panels, panels === 4 ? 2 : 3);
    const plot = plotWidth(width, across);
    const legend = {
      columns: legendColumns(
        looks.map(({ name }) => name),
        width,
      ),
      symbolOpacity: 1,
      symbolSize: 90,
    };
    const by = (look: "colour" | "shape"): object => ({
      ...inOrder("opening"),
      scale: { range: looks.map((one) => one[look]) },
      legend,
    });
    const x = {
      field: "round",
      type: "quantitative",
      scale: { domain: [0, lastRound], nice: false, padding: 8 },
      axis: {
        title: "Round",
        grid: false,
        tickMinStep: 1,
        labelSeparation: 6,
        format: "d",
        tickCount: Math.min(lastRound, plot / 40),
      },
    };
    const markEvery = Math.ceil((20 * lastRound) / plot);
    const spec = {
      width: plot,
      height: panels === 1 ? 240 : 170,
      encoding: { x, y: rateChannel("share"), color: by("colour") },
      layer: [
        { mark: { type: "line", strokeWidth: 1.8 } },
        {
          transform: [{ filter: `datum.round % ${markEvery} === 0` }],
          mark: { type: "point", filled: true, opacity: 1, size: 45 },
          encoding: { shape: by("shape") },
        },
      ],
    };
    const facet = { ...inOrder("panel"), header: { labelLimit: plot + PANEL_GAP } };
    return panels === 1 ? spec : { facet, columns: across, spacing: PANEL_GAP, spec };
  };
  const halves = drawn.map(
    ({ panel, name, fight }) =>
      `${[panel, name].filter(Boolean).join(", ")}: ${fight.rounds.quantiles.median}`,
  );
  return {
    name: "fight-length",
    title: "The share of fights that are over, round by round",
    subtitle: `Won or lost. Round 0 is the attempt itself. ${source}`,
    alt: `Curves of the fights that are over by each round. The median number of rounds is, for ${halves.join("; ")}.`,
    rows,
    columns: { panel: "Case", opening: "Opening", round: "Round", label: "Over" },
    view,
  };
}
