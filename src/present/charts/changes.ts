/** How far a figure moves: with one change of a stat, under another reading, or from one version of a rule to the next. */
import { extent } from "simple-statistics";
import { mostMovedBy } from "../../analysis/audit.js";
import type { Findings, JudgedClaim } from "../../analysis/findings.js";
import { concerns, type Test } from "../../analysis/judge.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import { shakiestFirst } from "../../analysis/questions.js";
import type { Study } from "../../analysis/results.js";
import { isWholeSide } from "../../analysis/things.js";
import { extremesOf, largestMoveOf, type Weighing } from "../../analysis/weigh.js";
import { labelOf, pointWords } from "../words/describe.js";
import { signedAmount } from "../words/format.js";
import { phrases, type Some } from "../words/lists.js";
import { answerWords, premiseOf } from "../words/names.js";
import { roughSpan } from "../words/rounding.js";
import { moveLabel } from "../words/weights.js";
import { captioned, type Drawn, figureKeyOf, figureTitle } from "./caption.js";
import type { Chart } from "./chart.js";
import { lookOf, shadesOf } from "./looks.js";
import { bars } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { BASELINE_COLOUR } from "./theme.js";

const MOST_BARS = 12;
/** A bar for less than a tenth of a point could not be seen. */
const SMALLEST = 0.1;
const READINGS = { name: "readings", asks: "what another reading changes" };

/** Something that moves a figure, with the change that it makes in each case. */
interface Cause {
  readonly name: string;
  readonly changes: readonly number[];
}

const changeText = (change: number): string =>
  change !== 0 && Math.abs(change) < SMALLEST ? "≈0" : signedAmount(change, 1);

/** What moves a figure of these results, largest first. Nothing, if nothing moves it. `asks` ends the title. */
export function tornadoChart(
  study: Drawn,
  figure: FigureName,
  causes: readonly Cause[],
  { name, asks, key }: { name: string; asks: string; key?: Some<string> },
): Chart[] {
  const colour = shadesOf(figureKeyOf(figure))[2];
  const reachOf = ({ low, high }: { low: number; high: number }): number => Math.max(-low, high);
  const moving = causes
    .filter(({ changes }) => changes.length > 0)
    .map(({ name, changes }) => {
      const [low, high] = extent(changes.map((change) => (figure.mean ? change : 100 * change)));
      return { panel: "", name, colour, low, high, label: roughSpan([low, high], changeText) };
    })
    .filter((bar) => reachOf(bar) >= SMALLEST)
    .sort((a, b) => reachOf(b) - reachOf(a));
  const rows = moving.slice(0, MOST_BARS);
  if (rows.length === 0) return [];
  const chart = captioned(study, figure, {
    name,
    title: `${figureTitle(study, figure)}: ${asks}`,
    key: [
      !figure.mean && "Each change is in percentage points.",
      key,
      rows.some(({ low, high }) => low !== high) && "The pale part is the range over the cases.",
      moving.length > rows.length && `The ${rows.length} largest of ${moving.length} are drawn.`,
    ],
    columns: { name: "If", label: figure.mean ? "Change" : "Change, in points" },
    ...bars(rows, scaleOf("change", rows)),
  });
  return [chart];
}

/** Each thing's largest move, and both ends for a weapon. Another attacker or target altogether would dwarf the rest. */
export function weightsChart(weighing: Weighing): Chart[] {
  const { scenario, name, cases, things } = weighing;
  const causes = things
    .filter((thing) => !isWholeSide(thing))
    .flatMap((thing) =>
      (thing.field.kind === "group" ? Object.values(extremesOf(thing)) : [largestMoveOf(thing)]).flatMap(
        (move) => (move?.change ? { name: moveLabel(weighing, thing, move), changes: [move.change.p] } : []),
      ),
    );
  const key = cases.length > 1 && `Each is the mean over ${cases.length} cases.`;
  const words = { name: "weights", asks: "what one change does", key };
  return tornadoChart({ scenario, results: cases }, name, causes, words);
}

/** Of the figure that the page's sentence on readings is about: a claim's, or else the rate that moves most. */
export function readingsChart({ scenario, quoted, claims, audit }: Findings): Chart[] {
  for (const claim of shakiestFirst(claims)) {
    const charts = ofClaim(quoted, claim);
    if (charts.length > 0) return charts;
  }
  if (claims.length > 0 || !audit?.readings[0]) return [];
  const rate = mostMovedBy(audit.readings[0]);
  const causes = audit.readings
    .filter(({ tooClose }) => !tooClose?.includes(rate))
    .map((reading) => {
      const { rule, at, changes, method } = reading;
      const where = phrases(pointWords(scenario, at), method === "sampled" && method).join(", ");
      const name = `${lookOf(scenario, rule).name}, if ${premiseOf(scenario, reading)}${where && ` (${where})`}`;
      return { name, changes: [changes[rate] ?? 0] };
    });
  return tornadoChart(quoted, { rate, givenUnnoticed: false }, causes, READINGS);
}

/** A claim on a ratio has bars for both of its rules, and one on a gain has bars for that gain. */
function ofClaim(
  { scenario, results }: Study,
  { claim, judgement, otherReadings = [] }: JudgedClaim,
): Chart[] {
  const { rule, versus, across } = claim;
  const sides: [whose: string, of: (test: Test) => number][] =
    versus === undefined
      ? [["If", ({ figure }) => figure]]
      : [
          [`${lookOf(scenario, rule).name}, if`, ({ rate }) => rate.p],
          [`${lookOf(scenario, versus).name}, if`, ({ base }) => base?.p ?? 0],
        ];
  const own = new Map(judgement.tests.map((test) => [pointKey(test.at), test]));
  const causes = otherReadings.flatMap(({ field, value, judgement: { tests } }) =>
    sides.map(([whose, of]) => ({
      name: `${whose} ${answerWords(field, value)}${tests.some(({ sampled }) => sampled) ? " (sampled)" : ""}`,
      changes: tests.flatMap((test) => {
        const before = own.get(pointKey(test.at));
        return before ? of(test) - of(before) : [];
      }),
    })),
  );
  const tested = results.filter((result) => concerns(claim, scenario, result));
  const ofGain = across ? ` in the gain from the first ${labelOf(scenario, across)} to the last` : "";
  return tornadoChart({ scenario, results: tested }, claim, causes, {
    ...READINGS,
    asks: READINGS.asks + ofGain,
  });
}

/** Each case has its figure before and after a change, and a label for each. */
export function beforeAfterChart(
  study: Drawn,
  figure: FigureName,
  cases: readonly { panel: string; figures: readonly number[]; labels: readonly string[] }[],
  { name, cut }: { name: string; cut: Some<string> },
): Chart {
  const looks = [
    { name: "Before", colour: BASELINE_COLOUR },
    { name: "Now", colour: shadesOf(figureKeyOf(figure))[2] },
  ];
  const rows = cases.flatMap(({ panel, figures, labels }) =>
    looks.map((look, at) => ({
      panel,
      ...look,
      low: figures[at] ?? 0,
      high: figures[at] ?? 0,
      label: labels[at] ?? "",
    })),
  );
  return captioned(study, figure, {
    name,
    title: `${figureTitle(study, figure)}: before and now`,
    key: ["The characters are described as they are now.", cut],
    columns: { panel: "Case", name: "When" },
    ...bars(rows, scaleOf(figure, rows)),
  });
}
