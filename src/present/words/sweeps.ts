/** What a sweep shows, in words: where one more point makes the rate jump, and where it buys nothing. */
import { isSampled } from "../../analysis/interval.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import { forJudging, type Study } from "../../analysis/results.js";
import { type Trend, trendsIn } from "../../analysis/trends.js";
import { areEvenlySpaced, type Move } from "../../analysis/turning-points.js";
import { capitalised, counted, listed } from "../../words.js";
import { labelOf } from "./describe.js";
import { signed } from "./format.js";
import { proseDecimalsFor } from "./judged-figures.js";
import { phrases, prose } from "./lists.js";
import { ruleWords } from "./names.js";
import { decimalsToTellApart, partOf, say } from "./statement.js";
import { bandWords } from "./verdicts.js";

const MOST_PLATEAUS = 4;

/** A paragraph for each rule and each swept number. */
export function turningWords(sampled: Study, figure: FigureName): string[] {
  if (!figure.rate) return [];
  const study = forJudging(sampled);
  const { scenario } = study;
  return trendsIn(study, figure).map((trend) => {
    const label = labelOf(scenario, trend.path);
    if ("keepsItsOwn" in trend)
      return `${capitalised(ruleWords(scenario, trend.rule))} keeps its own ${label}, so the sweep changes nothing.`;
    const { largest, crossing, isJump, drifts, points, plateaus } = trend;
    if (!largest) {
      const upshot = drifts
        ? `it changes with ${label}, but this sample is too small to show any one step`
        : `${label} makes no difference${points.some((point) => isSampled(point.figure)) ? " that this sample can show" : ""}`;
      return say({ scenario, figure, parts: [partOf(study, trend.rule, figure)], upshot });
    }
    const kind = isJump ? (largest.after.p > largest.before.p ? "jump" : "drop") : "step";
    const forLength = areEvenlySpaced(points.map(({ one }) => one.at[trend.path] as number))
      ? ""
      : ", point for point";
    const longest = plateaus.toSorted((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST_PLATEAUS);
    const stretches = plateaus
      .filter((one) => longest.includes(one))
      .map(({ from, to }) => `from ${signed(from)} to ${signed(to)}`);
    const more = plateaus.length - stretches.length;
    const some = phrases(stretches, more > 0 && `over ${counted(more, "more stretch", "more stretches")}`);
    const gain = plateaus.some(({ varies }) => varies > 1e-12) ? "next to nothing" : "nothing";
    return prose(
      stepWords(study, figure, trend, largest, `its largest ${kind} with ${label}${forLength}`),
      // They hold at least for the scope of the largest step.
      plateaus.length > 0 && `There, ${label} buys ${gain} ${listed(some)}.`,
      crossing && crossing.move !== largest && stepWords(study, figure, trend, crossing.move),
    );
  });
}

function stepWords(study: Study, figure: FigureName, trend: Trend, move: Move, kind?: string): string {
  const { rule, path } = trend;
  const { from, to, before, after, where } = move;
  const crossing = trend.crossing?.move === move ? trend.crossing : undefined;
  const parts = [from, to].map((value) => {
    const key = pointKey({ ...where, [path]: value });
    return partOf(study, rule, figure, ({ at }) => at[path] === value && pointKey(at) === key);
  });
  const least = crossing ? proseDecimalsFor(crossing.claim, [before.p, after.p]) : 0;
  const decimals = decimalsToTellApart(figure, parts, least);
  const turns =
    crossing && `where it ${crossing.enters ? "comes to be" : "stops being"} ${bandWords(crossing.claim)}`;
  const upshot = `that is ${phrases(kind, turns).join(", and ")}`;
  return say({ scenario: study.scenario, figure, parts, decimals, upshot });
}
