/** What a table has a row or a column for, and which of those tell a reader anything. */
import { difference } from "../../analysis/difference.js";
import { type Estimate, shareOf } from "../../analysis/interval.js";
import {
  distinctFigures,
  type FigureName,
  figureIn,
  isEverForever,
  isSameFigure,
  measureIn,
  nameOf,
} from "../../analysis/named-figure.js";
import { type Risks, splitsIn, type WinSplit } from "../../analysis/raids.js";
import type { Applicable } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { OUTCOMES } from "../../scene/attempt.js";
import { hasParty } from "../../scene/camp.js";
import { type Figure, type FigureKey, figuresWhere, wordsOf } from "../../scene/figures.js";
import { capitalised } from "../../words.js";
import { changeWithMargin, meanWithMargin, rateWithMargin } from "../words/format.js";
import { prose } from "../words/lists.js";
import { hasLoudStuns } from "../words/method.js";

export interface Series {
  readonly label: string;
  of(result: Applicable): Estimate | undefined;
  show(figure: Estimate): string;
}

export interface FigureSeries extends Series {
  readonly name: FigureName;
}

export function figuresOf(part: Figure["of"], kind: Figure["kind"]): FigureName[] {
  return figuresWhere(part, kind).map(({ name }) => nameOf(name));
}

export const onceUnnoticed = (name: FigureName): FigureName => ({ ...name, givenUnnoticed: true });

/** The figures that are `claimed`, whatever they come to; then the `others`, unless they are zero or a repeat. */
export function seriesOf(
  { game }: Scenario,
  results: readonly Applicable[],
  claimed: readonly FigureName[],
  others: readonly FigureName[] = [],
): FigureSeries[] {
  const who = results.some(hasParty) ? "the party" : undefined;
  const all = distinctFigures([...claimed, ...others]).map((name): FigureSeries => {
    const { rate, mean, givenUnnoticed } = name;
    const of = (result: Applicable) => figureIn(result, name);
    if (mean?.of === "measure") return { name, of, ...measureSeries(results, mean.name) };
    const label = prose(
      wordsOf((rate ?? mean?.name) as FigureKey, { who, hitPoints: game.hitPoints?.label }).label,
      givenUnnoticed && "once unnoticed",
      rate === "stunned" && results.some(hasLoudStuns) && "(however briefly)",
    );
    return { name, of, label, show: rate ? rateWithMargin : meanWithMargin };
  });
  const repeats = (one: FigureSeries, earlier: FigureSeries): boolean =>
    canRepeat(one.name, earlier.name) &&
    results.every((result) => [undefined, earlier.of(result)?.p].includes(one.of(result)?.p));
  return all.filter(
    (one, place) =>
      claimed.some((name) => isSameFigure(name, one.name)) ||
      (occurs(one, results) && !all.slice(0, place).some((earlier) => repeats(one, earlier))),
  );
}

export function occurs({ of }: Series, results: readonly Applicable[]): boolean {
  return results.some((result) => of(result)?.p);
}

/** Where one of these parts equals its whole, it is the same event. Other figures are equal only by chance. */
const WHOLE_OF: Partial<Record<FigureKey, FigureKey>> = {
  killed: "takedown",
  stunned: "takedown",
  unhurt: "won",
  unanswered: "won",
  allStanding: "won",
};

function canRepeat({ rate: one }: FigureName, { rate: other }: FigureName): boolean {
  return Boolean(one && other && (one === other || WHOLE_OF[one] === other || WHOLE_OF[other] === one));
}

/** A rate less that of the result that `baseOf` gives. */
export function leadIn(
  { label, of }: Series,
  baseOf: (result: Applicable) => Applicable | undefined,
): Series {
  const lead = (result: Applicable): Estimate | undefined => {
    const base = baseOf(result);
    const [own, other] = [of(result), base && base !== result ? of(base) : undefined];
    return own && other && difference(own, other);
  };
  return { label, of: lead, show: changeWithMargin };
}

function measureSeries(results: readonly Applicable[], name: string): Omit<Series, "of"> {
  const { label = name, yesOrNo } = results.map((result) => measureIn(result, name)).find(Boolean) ?? {};
  const unless = results.some((result) => isEverForever(result, name)) ? " where it is not forever" : "";
  return yesOrNo
    ? { label, show: rateWithMargin }
    : { label: `${label}, on average${unless}`, show: meanWithMargin };
}

/** One for each sentry, or each of a party. None, where there is only one. */
export function byName(results: readonly Applicable[], risksIn: (result: Applicable) => Risks): Series[] {
  const names = new Set(results.flatMap((result) => [...risksIn(result).keys()]));
  return [...(names.size > 1 ? names : [])].map((name) => ({
    label: capitalised(name),
    of: (result) => risksIn(result).get(name),
    show: rateWithMargin,
  }));
}

/** After a rate of wins, the two ways in which they come, where a quiet plan leaves a foe standing. */
export function withSplits(series: Series, results: readonly Applicable[]): Series[] {
  const all = results.flatMap((result) => series.of(result) ?? []);
  const wayOf = (way: keyof WinSplit, words: string): Series => ({
    ...series,
    label: `${series.label} ${words}`,
    of: (result) => splitsIn([series.of(result) as Estimate, ...all])[0]?.[way],
  });
  if (splitsIn(all).length === 0) return [series];
  return [series, wayOf("withoutAFight", "without a fight"), wayOf("byFighting", "by fighting")];
}

/** The measures that any of these results has, each with its label. */
export function measuresIn(results: readonly Applicable[]): [name: string, label: string][] {
  const all = results.flatMap(({ measures }) => Object.entries(measures));
  return [...new Map(all.map(([name, { label }]) => [name, label]))];
}

/** The rules' own measures, in groups that are of the same share of the attempts. */
export function measureGroups(results: readonly Applicable[]): FigureName[][] {
  const groups = groupBy(measuresIn(results), ([name]) =>
    results.map((result) => measureIn(result, name)?.share).join(),
  );
  return [...groups.values()].map((alike) =>
    alike.map(([name, label]) => ({ mean: { name, label, of: "measure" }, givenUnnoticed: false })),
  );
}

/** How many of the attempts a measure is of. Nothing for another figure, or for a measure that all attempts have. */
export function shareWith({ mean }: FigureName, results: readonly Applicable[]): Series[] {
  if (mean?.of !== "measure") return [];
  const of = (result: Applicable): Estimate | undefined => {
    const p = measureIn(result, mean.name)?.share;
    return p === undefined ? p : shareOf(p, result.trials);
  };
  const having = results.filter(of);
  if (having.every((result) => of(result)?.p === 1)) return [];
  const like = OUTCOMES.find((outcome) =>
    having.every((result) => Math.abs(result.rates[outcome].p - (of(result)?.p ?? 0)) < 1e-9),
  );
  return [{ label: `Attempts measured${like ? ` (as many as end ${like})` : ""}`, of, show: rateWithMargin }];
}
