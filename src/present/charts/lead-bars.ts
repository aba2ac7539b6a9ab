import { inOrder, labelColumn, type Row, type View } from "./chart.js";
import { BOLD, textWidth } from "./text.js";
import { FAINT, GRID } from "./theme.js";

/** A rule's figure in one panel, from its lowest case to its highest. Both are null where it has none. */
export interface LeadRow extends Row {
  readonly panel: string;
  readonly panelOrder: number;
  readonly rule: string;
  readonly ruleOrder: number;
  readonly colour: string;
  /** Of the swept number that a line runs along. */
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly label: string;
}

export interface LeadScale {
  readonly isRate: boolean;
  /** Where a dashed line stands: the ends of a claim's band. */
  readonly marks: readonly number[];
}

const LABEL_SIZE = 13;
export const PALE = 0.35;
export const OWN_COLOUR = { field: "colour", type: "nominal", scale: null };

/** From 0 to 100% for a rate, and far enough to hold every amount. */
export function domainOf(rows: readonly LeadRow[], { isRate, marks }: LeadScale): [number, number] {
  if (isRate) return [0, 1];
  const all = [0, ...marks, ...rows.flatMap(({ low, high }) => [low ?? 0, high ?? 0])];
  return [Math.min(...all), Math.max(...all) || 1];
}

export function markLayers(
  { marks }: LeadScale,
  along: "x" | "y",
  channel: (field: string) => object,
): object[] {
  return marks.map((mark) => ({
    data: { values: [{ mark }] },
    mark: { type: "rule", color: FAINT, strokeDash: [4, 3], strokeWidth: 1.2 },
    encoding: { [along]: channel("mark") },
  }));
}

/** A bar for each rule, with its name on the left and its figure on the right. */
export function leadBars(rows: readonly LeadRow[], scale: LeadScale, width: number): View {
  const { room, axis, params, lines } = labelColumn(
    rows.map(({ rule }) => rule),
    width,
  );
  const labelRoom = Math.max(...rows.map(({ label }) => BOLD * textWidth(label, LABEL_SIZE))) + 10;
  const plot = Math.floor(width - room - labelRoom);
  const domain = domainOf(rows, scale);
  const ticks = scale.isRate
    ? { format: "%", values: plot < 260 ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1] }
    : { tickCount: plot / 70 };
  const x = (field: string): object => ({
    field,
    type: "quantitative",
    title: null,
    scale: { domain, nice: false },
    axis: { ...ticks, grid: false },
  });
  const y = { ...inOrder("rule"), axis, scale: { paddingInner: 0.22 } };
  return {
    params,
    facet: {
      ...inOrder("panel"),
      header: { labelLimit: plot + labelRoom, labels: rows.some(({ panel }) => panel !== "") },
    },
    columns: 1,
    spacing: 10,
    spec: {
      width: plot,
      height: { step: Math.max(26, 14 * lines + 4) },
      layer: [
        { mark: { type: "bar", color: GRID, opacity: 0.4, x: 0, x2: "width" }, encoding: { y } },
        { mark: { type: "bar", opacity: PALE }, encoding: { y, x: x("high"), color: OWN_COLOUR } },
        { mark: "bar", encoding: { y, x: x("low"), color: OWN_COLOUR } },
        ...markLayers(scale, "x", x),
        {
          mark: { type: "text", align: "left", x: "width", dx: 8, fontSize: LABEL_SIZE, fontWeight: "bold" },
          encoding: { y, text: { field: "label" } },
        },
      ],
    },
  };
}
