import type { Outcome } from "../../scene/attempt.js";
import type { Figure } from "../../scene/figures.js";

/** One colour for each outcome, everywhere. They are from Okabe and Ito's colour-blind-safe set, and grey. */
export const OUTCOME_COLOURS: Readonly<Record<Outcome, string>> = {
  killed: "#0072b2",
  stunned: "#56b4e9",
  wounded: "#e69f00",
  missed: "#f0e442",
  spotted: "#b4b9c0",
};

/** Any other figure is shaded by whether more of it is better. The third shade is its colour. */
export const SHADES: Readonly<Record<Figure["better"], readonly [string, string, string, string]>> = {
  more: ["#f1f6f3", "#8fd3bb", "#009e73", "#00543d"],
  less: ["#faf4ef", "#f2b98a", "#d55e00", "#7a3300"],
  neither: ["#f4f5f7", "#bcc4d3", "#7d8aa5", "#39445c"],
};
/** From a loss to a gain. None is dark. */
export const CHANGE_SHADES = ["#9970ab", "#f7f7f5", "#bf812d"];
export const NO_FIGURE = "#c9ccd1";

/** Rules have colours of their own, most from Paul Tol's muted set. Each mark is named too. */
export const RULE_COLOURS = [
  ...["#44aa99", "#999933", "#882255", "#5b4fb0", "#cc6677"],
  ...["#c2701c", "#2f7fc1", "#117733", "#aa4499", "#d9b430"],
];
/** What the rules are measured against, such as just attacking. */
export const BASELINE_COLOUR = "#9aa1ab";

/** A page in dark mode swaps each of these for its second value. Other colours stay. */
export const DARK_MODE = {
  ink: ["#1f2430", "#e8eaee"],
  faint: ["#5a6270", "#aab1bd"],
  grid: ["#e2e5ea", "#383d47"],
  paper: ["#fffffe", "#1b1e24"],
  band: ["#eaf3ee", "#24352f"],
  wine: ["#882255", "#ee8fbd"],
  indigo: ["#5b4fb0", "#a79df0"],
} as const;

export const INK = DARK_MODE.ink[0];
export const FAINT = DARK_MODE.faint[0];
export const GRID = DARK_MODE.grid[0];
export const PAPER = DARK_MODE.paper[0];
export const BAND = DARK_MODE.band[0];
/** For amounts that are no outcome, such as damage. */
export const NEUTRAL = SHADES.neither[2];
/** Text on a coloured mark, which is the same in dark mode. */
export const ON_LIGHT = "#111111";
export const ON_DARK = "#ffffff";

export const FONT_SIZE = 12;

export const SMALL_PRINT = {
  orient: "bottom",
  color: FAINT,
  fontSize: 11,
  fontWeight: "normal",
  lineHeight: 14,
};

export const CONFIG = {
  font: "DejaVu Sans Condensed, Helvetica, Arial, sans-serif",
  background: PAPER,
  // The page describes each chart as a whole, and Vega would paste field values into expressions for this.
  aria: false,
  view: { stroke: null },
  title: {
    anchor: "start",
    frame: "bounds",
    color: INK,
    fontSize: 15,
    lineHeight: 19,
    subtitleColor: INK,
    subtitleFontSize: FONT_SIZE,
    subtitleLineHeight: 15,
    subtitlePadding: 5,
    offset: 12,
  },
  axis: {
    labelColor: INK,
    labelFontSize: FONT_SIZE,
    titleColor: FAINT,
    titleFontSize: FONT_SIZE,
    titleFontWeight: "normal",
    gridColor: GRID,
    domainColor: GRID,
    tickColor: GRID,
  },
  axisQuantitative: { labelColor: FAINT, labelFontSize: 11 },
  legend: {
    orient: "top",
    labelColor: INK,
    labelFontSize: FONT_SIZE,
    labelLimit: 300,
    columnPadding: 12,
    offset: 10,
    layout: { top: { anchor: "start", frame: "bounds" } },
  },
  header: {
    labelColor: INK,
    labelFontSize: FONT_SIZE,
    labelFontWeight: "bold",
    labelAnchor: "start",
    labelOrient: "top",
    labelPadding: 4,
  },
  text: { color: INK, fontSize: 11 },
} as const;
