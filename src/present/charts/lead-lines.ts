import { groupBy } from "../../collections.js";
import { inOrder, isForPhone, type View } from "./chart.js";
import { domainOf, type LeadRow, type LeadScale, markLayers, OWN_COLOUR, PALE } from "./lead-bars.js";
import { textWidth, wrapText } from "./text.js";
import { FONT_SIZE } from "./theme.js";

const LINE_HEIGHT = 14;
const AXIS_ROOM = 44;
const GAP = 14;
const NAME_WIDTH = 100;
const MOST_NAME_LINES = 2;

interface EndLabel {
  readonly panel: string;
  readonly panelOrder: number;
  readonly colour: string;
  /** The figure at the end of the line, then the rule's name. */
  readonly lines: readonly string[];
  /** In pixels from the top of the plot. */
  readonly top: number;
}

/** A line for each rule along a swept number, with its last figure and its name at its end. */
export function leadLines(
  rows: readonly LeadRow[],
  scale: LeadScale,
  axisTitle: string,
  width: number,
): View {
  const panels = [...groupBy(rows, ({ panelOrder }) => panelOrder).values()];
  const across = isForPhone(width) || panels.length > 2 ? 1 : panels.length;
  const nameWidth = across === 1 && !isForPhone(width) ? 2 * NAME_WIDTH : NAME_WIDTH;
  const domain = domainOf(rows, scale);
  const wrapped = (rule: string): string[] => wrapText(rule, nameWidth, FONT_SIZE).slice(0, MOST_NAME_LINES);
  const names = [...new Set(rows.map(({ rule }) => rule))].map(wrapped);
  const height = Math.max(
    panels.length > across ? 140 : 210,
    (names.flat().length + 1.4 * names.length) * LINE_HEIGHT,
  );
  const ends = panels.flatMap((own) => endLabels(own, domain, height, wrapped));
  const room = Math.max(...ends.flatMap(({ lines }) => lines.map((line) => textWidth(line, FONT_SIZE)))) + 24;
  const plot = Math.floor((width - AXIS_ROOM - GAP * (across - 1)) / across - room);

  const values = rows.map(({ value }) => value);
  const x = {
    field: "value",
    type: "quantitative",
    scale: { domain: [Math.min(...values), Math.max(...values)], nice: false, zero: false },
    axis: {
      title: { expr: "axisTitle" },
      grid: false,
      tickCount: plot / 45,
      ...(values.every(Number.isInteger) && { tickMinStep: 1, format: "d" }),
    },
  };
  const y = (field: string): object => ({
    field,
    type: "quantitative",
    title: null,
    scale: { domain, nice: false },
    axis: scale.isRate ? { format: "%", values: [0, 0.25, 0.5, 0.75, 1] } : { tickCount: 4 },
  });
  const ofARule = { x, color: OWN_COLOUR, detail: { field: "ruleOrder" } };
  const invalid = "break-paths-show-domains";
  // Where the labels stand depends on the width, so they join the rows here: a row for each line of text.
  const labels = ends.flatMap(({ panel, panelOrder, colour, lines, top }) =>
    lines.map((text, line) => ({ panel, panelOrder, colour, text, line, top: top + line * LINE_HEIGHT })),
  );
  const ofLines = [{ filter: "isValid(datum.value)" }];
  const beside = { x: "width", y: { expr: "datum.top + 6" } };
  return {
    params: [{ name: "axisTitle", value: axisTitle }],
    data: { values: [...rows, ...labels] },
    facet: { ...inOrder("panel"), header: { labelLimit: plot + room, labels: panels.length > 1 } },
    columns: across,
    spacing: GAP,
    spec: {
      width: plot,
      height,
      layer: [
        {
          transform: ofLines,
          mark: { type: "area", opacity: PALE / 2, invalid },
          encoding: { ...ofARule, y: { ...y("low"), stack: null }, y2: { field: "high" } },
        },
        // Where two ranges overlap, only their edges tell them apart.
        {
          transform: ofLines,
          mark: { type: "line", strokeWidth: 1, invalid },
          encoding: { ...ofARule, y: y("high") },
        },
        ...markLayers(scale, "y", y),
        {
          transform: ofLines,
          mark: { type: "line", strokeWidth: 2.5, invalid },
          encoding: { ...ofARule, y: y("low") },
        },
        {
          transform: [{ filter: "datum.line === 0" }],
          mark: { type: "square", size: 60, opacity: 1, xOffset: 10, ...beside },
          encoding: { color: OWN_COLOUR },
        },
        {
          transform: [{ filter: "isValid(datum.line)" }],
          mark: {
            type: "text",
            align: "left",
            fontSize: FONT_SIZE,
            fontWeight: { expr: "datum.line === 0 ? 'bold' : 'normal'" },
            dx: 18,
            ...beside,
          },
          encoding: { text: { field: "text" } },
        },
      ],
    },
  };
}

/** Each label stands level with the end of its line, unless it must make way for another. */
function endLabels(
  rows: readonly LeadRow[],
  [least, most]: readonly [number, number],
  height: number,
  wrapped: (rule: string) => string[],
): EndLabel[] {
  const wanted = [...groupBy(rows, ({ ruleOrder }) => ruleOrder).values()]
    .map((line): EndLabel => {
      const { panel, panelOrder, colour, rule, label, low } = line.reduce((a, b) =>
        b.value > a.value ? b : a,
      );
      const top = (height * (most - (low ?? least))) / (most - least) - LINE_HEIGHT / 2;
      return { panel, panelOrder, colour, lines: [label, ...wrapped(rule)], top };
    })
    .sort((a, b) => a.top - b.top);
  const sizeOf = ({ lines }: EndLabel): number => (lines.length + 0.4) * LINE_HEIGHT;

  let free = -LINE_HEIGHT;
  let below = wanted.reduce((sum, label) => sum + sizeOf(label), 0);
  return wanted.map((label) => {
    const top = Math.min(Math.max(label.top, free), height + LINE_HEIGHT - below);
    free = top + sizeOf(label);
    below -= sizeOf(label);
    return { ...label, top: Math.round(top) };
  });
}
