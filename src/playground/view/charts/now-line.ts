import type { Chart } from "../../../present/charts/chart.js";
import { DASHED } from "../../../present/charts/marks/guides.js";
import { FAINT } from "../../../present/charts/theme.js";
import type { Value } from "../../../schema/fields.js";

/** A curve, with a dashed line where its field stands now. A chart over names has "(now)" beside one instead. */
export function withNowLine(chart: Chart, now: Value): Chart {
  const places = chart.rows.map(({ at }) => Number(at));
  if (typeof now !== "number" || !(Math.min(...places) <= now && now <= Math.max(...places))) return chart;

  const once = { data: { values: [{}] }, encoding: { x: { datum: { expr: "now" }, type: "quantitative" } } };
  const line = { ...once, mark: DASHED };
  const word = { ...once, mark: { type: "text", y: 9, dx: 4, align: "left", text: "now", color: FAINT } };
  return {
    ...chart,
    view(width) {
      const { params, layer, ...rest } = chart.view(width);
      return {
        ...rest,
        params: { ...params, now },
        layer: [line, word, ...(layer as object[])],
      };
    },
  };
}
