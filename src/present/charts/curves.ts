import { labelOf, pointWords } from "../words/describe.js";
import { type Chart, inOrder, isForPhone, PANEL_GAP, plotWidth } from "./chart.js";
import { bandLayers, pointLayers } from "./marks.js";
import {
  channelOf,
  gapWords,
  only,
  orderOfAppearance,
  rowOf,
  ruleChannels,
  type Series,
  seriesColumns,
} from "./series.js";

export type Drawing = Pick<Chart, "rows" | "columns" | "view"> & { readonly notes: readonly string[] };

const MOST_PANELS = 24;
/** More marks than this along a curve would hide it. */
const MOST_MARKS = 45;

/** A curve for each rule along one swept number, in a panel for each point of the other sweeps. */
export function curves(series: Series, path: string, others: readonly string[]): Drawing {
  const { scenario, results } = series;
  const panelOrder = orderOfAppearance();
  const all = results.map((result) => {
    const panel = pointWords(scenario, only(result.at, others));
    return {
      ...rowOf(series, result),
      value: result.at[path] as number,
      panel,
      panelOrder: panelOrder(panel),
    };
  });
  const rows: Chart["rows"] = all.filter((row) => row.panelOrder < MOST_PANELS);
  const panels = new Set(all.map(({ panel }) => panel)).size;
  const values = [...new Set(all.map(({ value }) => value))].sort((a, b) => a - b);
  const gapped = [...new Set(rows.filter(({ rate }) => rate === null).map(({ ruleOrder }) => ruleOrder))];
  const notes = [
    ...(gapped.length > 0 ? [`× marks where ${gapWords(series)}.`] : []),
    ...(panels > MOST_PANELS ? [`Only the first ${MOST_PANELS} of ${panels} panels are drawn.`] : []),
  ];

  const view: Chart["view"] = (width) => {
    const across = isForPhone(width) ? 1 : Math.min(panels, panels % 3 !== 0 && panels % 2 === 0 ? 2 : 3);
    const plot = plotWidth(width, across);
    const channels = ruleChannels(rows, width);
    const whole = values.every(Number.isInteger);
    const x = {
      field: "value",
      type: "quantitative",
      scale: { domain: [values[0], values.at(-1)], nice: false, zero: false, padding: 8 },
      axis: {
        title: { expr: "axisTitle" },
        grid: false,
        // The marks for "does not apply" stand under the plot, where they cannot be read as a rate.
        offset: gapped.length > 0 ? 8 + 10 * gapped.length : 0,
        tickCount: Math.min(values.length, plot / 40),
        labelSeparation: 6,
        ...(whole && { tickMinStep: 1, format: "d" }),
      },
    };
    const line = { type: "line", strokeWidth: 1.8, invalid: "break-paths-show-domains" };
    const spec = {
      width: plot,
      height: panels === 1 ? 240 : 150,
      layer: [
        ...bandLayers(series, "y"),
        { mark: line, encoding: { x, y: channelOf(series)("rate"), color: channels.color } },
        ...pointLayers(
          series,
          "y",
          { x },
          channels,
          values.length > MOST_MARKS ? 8 : plot / values.length < 18 ? 48 : 70,
        ),
        {
          transform: [{ filter: "!isValid(datum.rate)" }],
          mark: {
            type: "text",
            text: "×",
            fontSize: 13,
            y: "height",
            dy: { expr: `11 + 10 * indexof([${gapped}], datum.ruleOrder)` },
          },
          encoding: { x, color: channels.color },
        },
      ],
    };
    const params = [{ name: "axisTitle", value: labelOf(scenario, path) }];
    if (panels === 1) return { params, ...spec };
    return {
      params,
      facet: { ...inOrder("panel"), header: { labelLimit: plot + PANEL_GAP } },
      columns: across,
      spacing: PANEL_GAP,
      spec,
    };
  };
  return { rows, columns: seriesColumns(series), view, notes };
}
