/** The figures that a scenario's goals are about, and its takedowns and wins, in its baseline and today. */
import type { Criterion } from "../../scenario/types.js";
import { spotted } from "../../scene/attempt.js";
import { countsTowards, type Rate } from "../../scene/rates.js";
import { chanceMargin, type Guarded, isSampledIn } from "../margin.js";
import {
  distinctFigures,
  type FigureName,
  isOfTheFight,
  isSameFigure,
  TAKEDOWN,
  WON,
} from "../named-figure.js";
import type { Pair } from "./attribution.js";
import type { GuardedFigures } from "./baseline.js";
import type { CaseName } from "./compare.js";
import { applies, ROUNDING } from "./moved-figures.js";

export interface Shift extends CaseName {
  readonly from: number;
  readonly to: number;
  readonly sampled: boolean;
}

export interface FigureShifts {
  readonly figure: FigureName;
  /** Only the cases in which it moved: the largest change first. */
  readonly shifts: readonly Shift[];
}

/** The figure that moved most is first. */
export function goalShiftsOf(
  goals: readonly Criterion[],
  pairs: readonly Pair[],
  comparisons: number,
): FigureShifts[] {
  const all = distinctFigures([...goals, TAKEDOWN, WON]).flatMap(({ rate, mean, givenUnnoticed }) => {
    const figure = { rate, mean, givenUnnoticed };
    const shifts = pairs
      .flatMap((pair) => shiftIn(pair, figure, comparisons) ?? [])
      .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
    return shifts.length > 0 ? { figure, shifts } : [];
  });
  all.sort((a, b) => Math.round((sizeOfShift(b) - sizeOfShift(a)) / ROUNDING / 2));
  // A figure that no goal names is told of only where it moved more than those that one does.
  return all.filter(
    ({ figure }, place) =>
      place === 0 || goals.length === 0 || goals.some((goal) => isSameFigure(goal, figure)),
  );
}

function shiftIn({ before, now, effects }: Pair, figure: FigureName, comparisons: number): Shift | undefined {
  if (effects.length === 0 || !applies(before) || !applies(now)) return undefined;
  const [from, to] = [storedFigure(before, figure), storedFigure(now, figure)];
  if (from === undefined || to === undefined) return undefined;
  // Where nobody is spotted any more, the words leave out "once unnoticed", and the old rate would pass for the whole.
  if (figure.givenUnnoticed && now.spotted === 0 && before.spotted > 0) return undefined;
  const name = guardedName(figure);
  // One figure's real change does not vouch for another's, which may be chance or rounding.
  const marginOf = ({ sampled, spotted }: GuardedFigures, value: number): number => {
    const counted = figure.givenUnnoticed ? 1 - spotted : 1;
    const sample = sampled && { ...sampled, trials: Math.round(counted * sampled.trials) };
    return (10 * ROUNDING) / counted + chanceMargin(name, value, sample, comparisons);
  };
  if (Math.abs(to - from) <= marginOf(before, from) + marginOf(now, to)) return undefined;
  const sampled = [before, now].some((one) => isSampledIn(one.sampled, name));
  return { rule: now.rule, at: now.at, from, to, sampled };
}

/** A figure's largest change, from 0 to 1. That of a mean is taken as a share of its highest value. */
export function sizeOfShift({ figure, shifts }: FigureShifts): number {
  const { from, to } = shifts[0] as Shift;
  const highest = shifts.reduce((most, one) => Math.max(most, Math.abs(one.from), Math.abs(one.to)), 0);
  return Math.abs(to - from) / (figure.mean ? highest : 1);
}

function guardedName(figure: FigureName): Guarded {
  const { rate, mean } = figure;
  return (isOfTheFight(figure) ? `fight.${rate ?? mean?.name}` : (rate ?? "meanDamage")) as Guarded;
}

/** A baseline has no measures, and rates only over all attempts. Those once unnoticed follow from them. */
function storedFigure(one: GuardedFigures, figure: FigureName): number | undefined {
  const { rate, mean, givenUnnoticed } = figure;
  if (mean?.of === "measure") return undefined;
  const overall = one[guardedName(figure)];
  if (overall === undefined || isOfTheFight(figure) || rate === undefined || !givenUnnoticed) return overall;
  // Nearer to 1, the rounding of the stored figures would show in their ratio.
  if (one.spotted > 1 - 1e-5) return undefined;
  const ofTheSpotted = countsTowards(rate as Rate, spotted.ending) ? one.spotted : 0;
  return Math.min(1, Math.max(0, Number(((overall - ofTheSpotted) / (1 - one.spotted)).toFixed(8))));
}
