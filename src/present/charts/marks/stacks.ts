import { sumSimple } from "simple-statistics";
import { groupBy } from "../../../collections.js";
import { listed } from "../../../words.js";
import { type Marks, type Row, type View, valuesOf } from "../chart.js";
import { textWidth, wrapText } from "../text.js";
import { FAINT, FONT_SIZE, ON_DARK, ON_LIGHT, OUTCOME_COLOURS, PAPER } from "../theme.js";
import { barsInWords } from "./bars.js";
import { along, inOrder, labelColumn, SHARES, where } from "./guides.js";

/** One outcome's share. A name with no figures has one row, whose `part` is null and whose label says why. */
export interface Part extends Row {
  readonly panel: string;
  readonly name: string;
  readonly part: string | null;
  readonly share: number;
  readonly label: string;
  readonly short: string;
}

type Colours = Readonly<Record<string, string>>;

const BAR = 26;
const LABEL_SIZE = 11;

/** A bar of outcomes for each `name` in each `panel`. A share that is too thin for its figure has it under the bar. */
export function stacks(rows: readonly Part[], colours: Colours = OUTCOME_COLOURS): Marks & { shows: string } {
  const each = barsOf(rows).map((own) => {
    const seen = own.filter(({ share }) => share > 0).map(({ label, part }) => `${label} ${part}`);
    return { ...own[0], label: listed(seen) || own[0].label };
  });
  return { rows, shows: barsInWords(each), view: (width) => viewOf(rows, colours, width) };
}

function barsOf(rows: readonly Part[]): [Part, ...Part[]][] {
  return [...groupBy(rows, ({ panel, name }) => `${panel} ${name}`).values()] as [Part][];
}

function viewOf(rows: readonly Part[], colours: Colours, width: number): View {
  const names = valuesOf(rows, "name");
  const plot = width - labelColumn(names, 0.4 * width).room - 2;
  const fits = ({ share, short }: Part): boolean => share * plot > textWidth(short, LABEL_SIZE) + 4;
  const under = barsOf(rows).flatMap((own) => {
    const thin = own
      .filter((row) => row.share > 0 && !fits(row))
      .map(({ short, part }) => `${short} ${part}`);
    return own.map((_, place) =>
      place === 0 && thin.length > 0 ? wrapText(thin.join(", "), plot, LABEL_SIZE) : [],
    );
  });
  const lift = 6.5 * Math.max(...under.map(({ length }) => length));
  const { room, height, axis, params } = labelColumn(names, 0.4 * width, lift);
  const panels = valuesOf(rows, "panel");
  // Under each of several panels, an axis would only repeat itself.
  const x = (field: string): object => ({
    ...along(SHARES, plot, false)(field),
    ...(panels.length > 1 && { axis: null }),
  });
  const parts = Object.keys(colours);
  const entries = parts.map((part) => textWidth(part, FONT_SIZE) + 32);
  const columns =
    sumSimple(entries) <= width ? parts.length : Math.max(1, Math.floor(width / Math.max(...entries)));
  const color = {
    ...{ field: "part", type: "nominal", title: null },
    scale: { domain: parts, range: Object.values(colours) },
    legend: { columns, symbolType: "square" },
  };
  const ink = { expr: `datum.part === 'killed' ? '${ON_DARK}' : '${ON_LIGHT}'` };
  const text = { type: "text", align: "left", x: 0, dy: -lift };
  const bar = { type: "bar", size: BAR, yOffset: -lift, stroke: PAPER, strokeWidth: 0.5 };
  const view = {
    transform: [
      { stack: "share", groupby: ["name"], sort: [{ field: "order" }], as: ["start", "end"] },
      { calculate: "(datum.start + datum.end) / 2", as: "middle" },
    ],
    width: plot,
    height: { step: Math.max(BAR + 10 + 2 * lift, height) },
    encoding: { y: { ...inOrder("name"), axis: { ...axis, ...(panels.length > 1 && { minExtent: room }) } } },
    layer: [
      where("datum.share > 0", bar, { x: x("start"), x2: { field: "end" }, color }),
      where(
        "fits[datum.order]",
        { type: "text", dy: -lift, color: ink },
        { x: x("middle"), text: { field: "short" } },
      ),
      where("length(under[datum.order])", {
        ...{ ...text, baseline: "top", dy: BAR / 2 + 2 - lift, lineHeight: 13 },
        text: { expr: "under[datum.order]" },
      }),
      where(
        "datum.part === null",
        { ...text, color: FAINT, fontStyle: "italic" },
        { text: { field: "label" } },
      ),
    ],
  };
  const all = { ...params, under, fits: rows.map(fits), panels };
  if (!panels.some(Boolean)) return { params: all, ...view };
  // Not a facet, since each panel has its own names.
  const vconcat = panels.map((_, place) => ({
    ...view,
    title: { text: { expr: `panels[${place}]` }, fontSize: FONT_SIZE, offset: 4, limit: width },
    transform: [{ filter: `datum.panel === panels[${place}]` }, ...view.transform],
  }));
  return { params: all, vconcat, spacing: 12 };
}
