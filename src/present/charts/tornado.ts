import type { AuditedReading } from "../../analysis/audit.js";
import type { Scenario } from "../../scenario/types.js";
import { signedPoints, spanText } from "../words/format.js";
import { answerWords, optionOf, ruleLabel } from "../words/names.js";
import { type Chart, inOrder, isForPhone, labelColumn, signedLabel } from "./chart.js";
import { textWidth } from "./text.js";
import { INK, RATE_COLOURS } from "./theme.js";

const MOST_BARS = 12;
/** A bar for less than a tenth of a point could not be seen. */
const SMALLEST = 0.001;

const changeText = (change: number): string =>
  change !== 0 && Math.abs(change) < SMALLEST ? "≈0" : signedPoints(change);
const reachOf = ({ takedownRange: [least, most] }: AuditedReading): number => Math.max(-least, most);

/** How far each other reading moves the takedown rate, largest first. Nothing, if none moves it. */
export function tornadoChart(scenario: Scenario, readings: readonly AuditedReading[]): Chart[] {
  const moving = readings
    .filter((reading) => reachOf(reading) >= SMALLEST)
    .sort((a, b) => reachOf(b) - reachOf(a));
  const [largest] = moving;
  if (!largest) return [];
  const rows = moving
    .slice(0, MOST_BARS)
    .map(({ rule, option, value, takedownRange: [least, most] }, readingOrder) => ({
      reading: `${ruleLabel(scenario, rule)}, if ${answerWords(optionOf(scenario, rule, option), value)}`,
      readingOrder,
      from: 100 * Math.min(0, least),
      to: 100 * Math.max(0, most),
      label: spanText([least, most], changeText),
    }));
  const swept = Object.keys(largest.at).length > 0 ? ", over all the cases" : "";
  const cut = moving.length > MOST_BARS ? ` The ${MOST_BARS} largest of ${moving.length} are drawn.` : "";
  const method = readings.every((reading) => reading.method === "exact") ? "exact" : "partly sampled";

  const view: Chart["view"] = (width) => {
    const { room, axis, params, lines } = labelColumn(
      rows.map(({ reading }) => reading),
      width,
      0.5,
    );
    // On a phone, a span stands on two lines.
    const texts = rows.map(({ label }) => (isForPhone(width) ? label.split(/ (?=to)/) : [label]));
    const plot = width - room - Math.max(...texts.flat().map((text) => textWidth(text, 11))) - 12;
    const x = {
      type: "quantitative",
      title: null,
      scale: { zero: true },
      axis: { labelExpr: signedLabel(1), tickCount: plot / 60 },
    };
    const own = "texts[datum.readingOrder]";
    const y = { ...inOrder("reading"), axis, scale: { paddingInner: 0 } };
    return {
      params: [...params, { name: "texts", value: texts }],
      width: plot,
      height: { step: Math.max(30, 13 * lines + 8) },
      layer: [
        {
          mark: { type: "bar", size: 18, color: RATE_COLOURS.takedown },
          encoding: { y, x: { ...x, field: "from" }, x2: { field: "to" } },
        },
        {
          data: { values: [{ zero: 0 }] },
          mark: { type: "rule", color: INK },
          encoding: { x: { ...x, field: "zero" } },
        },
        {
          mark: {
            type: "text",
            align: "left",
            x: "width",
            dx: 10,
            lineHeight: 12,
            text: { expr: own },
            dy: { expr: `-6 * (length(${own}) - 1)` },
          },
          encoding: { y },
        },
      ],
    };
  };
  return [
    {
      name: "readings",
      title: "How far another reading moves the takedown rate",
      subtitle: `In percentage points${swept}.${cut}\n${scenario.title} · ${method}`,
      alt: `A tornado chart of other readings, in points. ${rows.map(({ reading, label }) => `${reading}, ${label}`).join("; ")}.`,
      rows,
      columns: { reading: "Other reading", label: "Change, in points" },
      view,
    },
  ];
}
