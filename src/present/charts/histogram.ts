/** The distributions of damage and of a rule's own measures, one panel for each rule. */

import { sumSimple } from "simple-statistics";
import type { Distribution, MeasureFigures } from "../../analysis/figures.js";
import { isEverForever, measureIn } from "../../analysis/named-figure.js";
import { type Applicable, isApplicable, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import { highestOf, lowestOf, parseDice, withoutExplosions } from "../../dice/notation/notation.js";
import { hasCamp } from "../../scene/camp.js";
import type { Game } from "../../scene/rule.js";
import { capitalised } from "../../words.js";
import { amount, percent } from "../words/format.js";
import { labelled } from "../words/names.js";
import { roughRate } from "../words/rounding.js";
import { ALL_ATTEMPTS, captioned } from "./caption.js";
import type { Chart, Row } from "./chart.js";
import { AXIS_ROOM, DASHED, inPanels, numberAxis, where } from "./marks/guides.js";
import { FAINT, INK, NEUTRAL } from "./theme.js";

type Shares = Distribution["distribution"];

/** The damage that fells the target. Where it is rolled, that is anything from `least` to `most`. */
interface Threshold {
  readonly least: number;
  readonly most: number;
  /** Hit dice that explode go past `most`, so their band runs to the edge. */
  readonly isOpen: boolean;
  readonly note: string;
}

interface Panel {
  readonly panel: string;
  readonly shares: Shares;
  readonly threshold?: Threshold;
}

const MOST_BARS = 130;
/** The rarest high values, up to this part of a panel, are gathered in the last bar. */
const TAIL = 0.005;
const NOISE = 1e-6;

const totalOf = (shares: Shares): number => sumSimple(shares.map(([, share]) => share));

export function damageChart(study: Study): Chart {
  const shown = labelled(study.scenario, study.results).filter(isApplicable);
  const panels = shown.map((result) => {
    const shares = result.damage.distribution.filter(([value]) => value > 0);
    const none = totalOf(result.damage.distribution.filter(([value]) => value <= 0));
    const remark =
      shares.length > 0
        ? `${roughRate(none)} deal none`
        : `no damage${result.method === "sampled" ? " seen" : ""}`;
    const panel = none > 0 ? `${result.rule} (${remark})` : result.rule;
    return { panel, shares, threshold: thresholdOf(study.scenario.game, result) };
  });
  const marked = panels.filter(({ threshold }) => threshold).length;
  return captioned(study, ALL_ATTEMPTS, {
    name: "damage",
    title: "How often each rule deals each amount of damage",
    key: [
      marked > 0 && "The mark shows how much damage fells the target.",
      marked < panels.length && "A rule has no mark where damage alone does not decide who falls.",
    ],
    shows: shown.map(({ rule, damage }) => `${rule}: ${amount(damage.mean, 1)} on average`).join("; "),
    ...histograms(panels, "Damage"),
  });
}

/**
 * Damage must reach the target's hit points in some games, and pass them in others. A rule gets the one that its own
 * figures bear out, and nothing if something else decides who falls.
 */
function thresholdOf({ hitPoints }: Game, result: Applicable): Threshold | undefined {
  if (!hitPoints || hasCamp(result)) return undefined;
  const written = hitPoints.of(result.inputs as never);
  const dice = parseDice(written);
  const reaching = (end: number): number =>
    totalOf(result.damage.distribution.filter(([value]) => value >= end));
  const { killed, stunned } = result.rates;
  const [lowest, highest] = [Math.max(1, lowestOf(dice)), highestOf(dice)];
  const beyond = [0, 1].find((more) =>
    [killed.p, killed.p + stunned.p].some(
      (fallen) => reaching(highest + more) <= fallen + NOISE && fallen <= reaching(lowest + more) + NOISE,
    ),
  );
  if (beyond === undefined) return undefined;
  const isOpen = !Number.isFinite(highest);
  const range = lowest === highest ? "" : ` (${lowest} ${isOpen ? "or more" : `to ${highest}`})`;
  return {
    least: lowest + beyond,
    most: (isOpen ? Math.max(lowest, highestOf(withoutExplosions(dice))) : highest) + beyond,
    isOpen,
    note: beyond
      ? `More than ${written}${range} ${hitPoints.label}`
      : `${capitalised(hitPoints.label)}: ${written}${range}`,
  };
}

/** One of the rules' own measures, such as rounds paralysed. Nothing, if it only ever has one value. */
export function measureChart(study: Study, name: string): Chart[] {
  const results = study.results.filter(isApplicable).filter((result) => measureIn(result, name));
  const measured = labelled(study.scenario, results).map((result) => ({
    ...(measureIn(result, name) as MeasureFigures),
    rule: isEverForever(result, name) ? `${result.rule}, unless forever` : result.rule,
  }));
  const [first] = measured;
  if (!first || first.yesOrNo || measured.every(({ distribution }) => distribution.length < 2)) return [];
  const panels = measured.map(({ rule, share, distribution }) => ({
    panel: share < 1 ? `${rule} (counted in ${roughRate(share)} of attempts)` : rule,
    shares: distribution,
  }));
  const chart = captioned({ ...study, results }, ALL_ATTEMPTS, {
    name: `measure-${name}`,
    title: first.label,
    key: "Each bar is a share of the attempts in which it is counted.",
    shows: measured.map(({ rule, mean }) => `${rule}: ${amount(mean, 1)} on average`).join("; "),
    ...histograms(panels, first.label),
  });
  return [chart];
}

function highestCommon(shares: Shares): number {
  let spare = TAIL * totalOf(shares);
  const isPastTheTail = ([, share]: Shares[number]): boolean => {
    spare -= share;
    return spare < 0;
  };
  return shares.findLast(isPastTheTail)?.[0] ?? 0;
}

function histograms(panels: readonly Panel[], quantity: string): Pick<Chart, "rows" | "columns" | "view"> {
  const thresholds = panels.flatMap(({ threshold }) => threshold ?? []);
  const first = Math.floor(Math.min(0, ...panels.map(({ shares }) => shares[0]?.[0] ?? 0)));
  const needed = panels.map(({ shares, threshold }) =>
    Math.max(highestCommon(shares), (threshold?.most ?? 0) + 1),
  );
  const last = Math.ceil(Math.max(...needed));
  const size = Math.max(1, Math.ceil((last - first) / MOST_BARS));
  // A bar starts at the hit points, so that none holds both lethal and lesser damage.
  const anchor = thresholds[0]?.least ?? 0;
  const binOf = (value: number): number =>
    anchor + Math.floor((Math.round(Math.min(value, last + size)) - anchor) / size) * size;
  const highest = Math.max(last, ...panels.map(({ shares }) => shares.at(-1)?.[0] ?? 0));
  const ends = [binOf(first) - 0.5, binOf(highest) + size - 0.5] as const;

  const markOf = ({ note, least, most, isOpen }: Threshold): Row => ({
    note,
    from: least - 0.5,
    to: isOpen ? ends[1] : most + 0.5,
  });
  const rows = panels.flatMap(({ panel, shares, threshold }): Row[] => [
    // This also keeps a panel that has no bars.
    threshold ? { panel, ...markOf(threshold) } : { panel },
    ...[...groupBy(shares, ([value]) => binOf(value))].map(([start, members]) => {
      const [share, lowest, highest] = [totalOf(members), members[0]?.[0], members.at(-1)?.[0]];
      return {
        ...{ panel, share, from: start - 0.5 + 0.08 * size, to: start - 0.5 + 0.92 * size },
        values: lowest === highest ? String(lowest) : `${lowest} to ${highest}`,
        label: percent(Math.min(1, share)),
      };
    }),
  ]);
  const steps = size > 1 ? `, in steps of ${size}` : "";
  const axisTitle = `${quantity}${steps}${highest > last + size ? ` (the last bar is ${binOf(highest)} or more)` : ""}`;
  // The note on hit points needs room above the bars.
  const tallest =
    Math.max(0.001, ...rows.map(({ share }) => Number(share ?? 0))) * (thresholds.length > 0 ? 1.3 : 1.05);

  const view: Chart["view"] = (width) => {
    const plot = width - AXIS_ROOM;
    const x = { field: "from", ...numberAxis(ends, plot, { tickMinStep: 1, format: "d" }) };
    const span = { x, x2: { field: "to" } };
    const y = {
      field: "share",
      type: "quantitative",
      title: null,
      scale: { domain: [0, tallest] },
      axis: { format: ".2~p", tickCount: 2 },
    };
    const side = `datum.from > ${(ends[0] + ends[1]) / 2}`;
    const note = {
      type: "text",
      y: 8,
      align: { expr: `${side} ? 'right' : 'left'` },
      dx: { expr: `${side} ? -5 : 5` },
    };
    const layer = [
      where("datum.note && datum.to > datum.from + 1", { type: "rect", color: FAINT, opacity: 0.13 }, span),
      where("isValid(datum.share)", { type: "rect", color: NEUTRAL }, { ...span, y, y2: { datum: 0 } }),
      where("datum.note && datum.to === datum.from + 1", { ...DASHED, color: INK }, { x }),
      where("datum.note", note, { x, text: { field: "note" } }),
    ];
    return inPanels(rows, { params: { axisTitle }, width: plot, height: 76, layer }, plot);
  };
  return { rows, columns: { panel: "Rule", values: quantity }, view };
}
