import { type Marks, type Row, type View, valuesOf } from "../chart.js";
import { BOLD, textWidth } from "../text.js";
import { GRID, INK } from "../theme.js";
import {
  along,
  bandOf,
  inOrder,
  inPanels,
  isForPhone,
  labelColumn,
  OWN_COLOUR,
  type Scale,
} from "./guides.js";

/** A figure that lies between `low` and `high`: a range over some cases, or an interval. Null where there is none. */
export interface Bar extends Row {
  readonly panel: string;
  readonly name: string;
  readonly colour: string;
  readonly low: number | null;
  readonly high: number | null;
  readonly label: string;
}

export const PALE = 0.35;

/** Bars from 0, each with its name on the left and its figure on the right. From `low` to `high` a bar is pale. */
export function bars(rows: readonly Bar[], scale: Scale): Marks & { readonly shows: string } {
  return { rows, shows: barsInWords(rows), view: (width) => viewOf(rows, scale, width) };
}

export function barsInWords(rows: readonly Pick<Bar, "panel" | "name" | "label">[]): string {
  return rows.map(({ panel, name, label }) => `${panel && `${panel}, `}${name}: ${label}`).join("; ");
}

function viewOf(rows: readonly Bar[], scale: Scale, width: number): View {
  const { room, height, axis, params } = labelColumn(valuesOf(rows, "name"), 0.42 * width);
  const fontSize = isForPhone(width) ? 11 : 13;
  const labelRoom = Math.max(...rows.map(({ label }) => BOLD * textWidth(label, fontSize))) + 10;
  const plot = Math.floor(width - room - labelRoom);
  const x = along(scale, plot / 1.8, false);
  const y = { ...inOrder("name"), axis, scale: { paddingInner: 0.22 } };
  const between = (from: string, to: string, opacity: number): object => ({
    transform: [
      { filter: "isValid(datum.low)" },
      { calculate: from, as: "from" },
      { calculate: to, as: "to" },
    ],
    mark: { type: "bar", opacity },
    encoding: { y, x: x("from"), x2: { field: "to" }, color: OWN_COLOUR },
  });
  const zero = {
    data: { values: [{ zero: 0 }] },
    mark: { type: "rule", color: INK },
    encoding: { x: x("zero") },
  };
  const layer = [
    { mark: { type: "bar", color: GRID, opacity: 0.4, x: 0, x2: "width" }, encoding: { y } },
    between("datum.low", "datum.high", PALE),
    between("0", "clamp(0, datum.low, datum.high)", 1),
    ...(scale.kind === "change" ? [zero] : []),
    ...bandOf(scale, "x", x).bounds,
    {
      mark: { type: "text", align: "left", x: "width", dx: 8, fontSize, fontWeight: "bold" },
      encoding: { y, text: { field: "label" } },
    },
  ];
  const step = Math.max(24, height);
  return inPanels(rows, { params, width: plot, height: { step }, layer }, plot + labelRoom);
}
