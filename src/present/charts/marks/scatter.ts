import { capitalised } from "../../../words.js";
import { type Row, type View, valuesOf } from "../chart.js";
import { textWidth } from "../text.js";
import { INK, NEUTRAL, PAPER } from "../theme.js";
import {
  along,
  bandOf,
  inPanels,
  isForPhone,
  numberAxis,
  panelWidth,
  SHARES,
  where,
  withOwnAxes,
} from "./guides.js";

/** An axis whose values need not stand in proportion. */
export interface Ticks {
  readonly label: string;
  readonly ticks: readonly number[];
  text(value: number): string;
  place(value: number): number;
}

/** A share, `value`, over `at`, with each panel's `count`. A row that `isHigh` is coloured, and one that `isNamed` has its `name`. */
export function scatter(
  rows: readonly Row[],
  { label, ticks, text, place }: Ticks,
  colour: string,
  width: number,
): View {
  const abreast = !isForPhone(width) && valuesOf(rows, "panel").length > 2 ? 2 : 1;
  const [plot, height] = [panelWidth(width, abreast) - 8, abreast > 1 || isForPhone(width) ? 150 : 200];
  const widest = Math.max(...ticks.map((tick) => textWidth(text(tick), 11))) + 3;
  const shown = ticks.filter((_, index) => index % Math.ceil((ticks.length * widest) / plot) === 0);
  const places = shown.map(place);
  const axis = {
    values: places,
    labelExpr: `tickTexts[indexof([${places}], datum.value)]`,
    labelOverlap: false,
    labelFlush: false,
  };
  const y = along(SHARES, height);
  const encoding = { x: { field: "at", ...numberAxis(ticks.map(place), plot, axis) }, y: y("value") };
  const onTheLeft = `datum.at > ${0.4 * Math.min(...places) + 0.6 * Math.max(...places)}`;
  const name = {
    ...{ type: "text", fontWeight: "bold", limit: plot * 0.42, text: { expr: "datum.name" } },
    align: { expr: `${onTheLeft} ? 'right' : 'left'` },
    dx: { expr: `${onTheLeft} ? -8 : 8` },
  };
  const color = { expr: `datum.isHigh ? '${colour}' : '${NEUTRAL}'` };
  const layer = [
    ...bandOf({ ...SHARES, min: 0.5 }, "y", y).bounds,
    {
      transform: [{ aggregate: [{ op: "count", as: "dots" }], groupby: ["count"] }],
      mark: {
        type: "text",
        align: "right",
        x: "width",
        y: 22,
        fontSize: 13,
        fontWeight: "bold",
        color: colour,
      },
      encoding: { text: { field: "count" } },
    },
    { mark: { type: "circle", size: 34, opacity: 0.6, color }, encoding },
    where("datum.isNamed", { type: "point", size: 60, color: INK, strokeWidth: 1.5, opacity: 1 }, encoding),
    where("datum.isNamed", { ...name, stroke: PAPER, strokeWidth: 3, strokeJoin: "round" }, encoding),
    where("datum.isNamed", name, encoding),
  ];
  const params = { tickTexts: shown.map((tick) => text(tick)), axisTitle: capitalised(label) };
  return withOwnAxes(inPanels(rows, { params, width: plot, height, layer }, plot, abreast));
}
