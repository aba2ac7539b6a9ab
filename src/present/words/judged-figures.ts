/** Figures that stand beside a verdict. They have enough digits to agree with it: 41.54% is not cut to 41.5%. */
import { extent } from "simple-statistics";
import type { Estimate } from "../../analysis/interval.js";
import { isInBand, isPlain, type Judgement, type Test } from "../../analysis/judge.js";
import type { Criterion } from "../../scenario/types.js";
import { amountWords, roughAmount, roughPoints, roughRate, roughSpan } from "./rounding.js";

const MORE_DECIMALS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Each is a span over the points tested, such as "77–95%", and is empty where there are none. */
export interface ProseFigures {
  /** What the band is on: the rates, the gains in points, or the finite ratios. */
  readonly figures: string;
  readonly rates: string;
  /** The other rule's rates, or those at the sweep's first value. */
  readonly bases: string;
  /** How many more than usual the rates have. */
  readonly decimals: number;
  /** The gains or the losses without their signs. */
  readonly sizes: string;
}

/** How a sentence prints a criterion's figures, with as few digits as agree with the verdict. A ratio under 1 is a share. */
function proseFor(
  criterion: Criterion,
  figures: readonly number[],
  least = 0,
): { more: number; size(figure: number): string; text(figure: number): string } {
  const { mean, versus, across } = criterion;
  const areShares = versus === undefined ? !mean : figures.every((ratio) => ratio < 1);
  const size = (figure: number, more: number): string => {
    if (!areShares) return roughAmount(Math.abs(figure), more);
    return across === undefined ? roughRate(figure, more) : roughPoints(figure, more);
  };
  const text = (figure: number, more: number): string => {
    const sign = figure < 0 ? "−" : across !== undefined && figure > 0 ? "+" : "";
    const bare = size(figure, more);
    // A sign cannot stand before "less than 0.1".
    return sign + (sign && bare.startsWith("less") ? size(figure, 1) : bare);
  };
  const agrees = (figure: number, more: number): boolean =>
    readAs(text(figure, more)).every(
      (read) => isInBand(criterion, areShares ? read / 100 : read) === isInBand(criterion, figure),
    );
  // No number of digits helps a figure that prints as "<0.000001%".
  const helped = figures.filter((figure) => MORE_DECIMALS.some((more) => agrees(figure, more)));
  const more =
    MORE_DECIMALS.slice(least).find((more) => helped.every((figure) => agrees(figure, more))) ?? least;
  return { more, size: (figure) => size(figure, more), text: (figure) => text(figure, more) };
}

export function proseDecimalsFor(criterion: Criterion, figures: readonly number[], least = 0): number {
  return proseFor(criterion, figures, least).more;
}

export function proseFigures({ criterion, tests }: Judgement): ProseFigures {
  const finite = tests.map(({ figure }) => figure).filter(Number.isFinite);
  // Only the ends of a span are printed.
  const { more, size, text } = proseFor(criterion, finite.length > 0 ? extent(finite) : []);
  const [only] = criterion.versus !== undefined && tests.length === 1 ? tests : [];
  const decimals = only ? decimalsToDivide(criterion, only, more) : more;
  const span = (figures: readonly Estimate[]): string => amountWords(criterion, figures, decimals);
  const rates = span(tests.map(({ rate }) => rate));
  return {
    figures: isPlain(criterion) ? rates : roughSpan(finite, text),
    decimals,
    sizes: roughSpan(finite.map(Math.abs), size),
    rates,
    bases: span(tests.flatMap(({ base }) => base ?? [])),
  };
}

/** Readers divide one figure by the other, and "22% against 2%" does not make 14 times. */
function decimalsToDivide(criterion: Criterion, { rate, base, figure }: Test, least: number): number {
  if (!base || figure === 0 || !Number.isFinite(figure)) return least;
  const divides = (decimals: number): boolean => {
    const [own, other] = [rate, base].map((one) =>
      Number(amountWords(criterion, [one], decimals).replace(/[%,]/g, "")),
    );
    return Math.abs(Number(own) / Number(other) / figure - 1) <= 0.03;
  };
  return [least, least + 1, least + 2].find(divides) ?? least;
}

/** The least and the most that a reader may take a figure for. "less than 1%" is anything from just over 0. */
function readAs(text: string): number[] {
  const [sign, size] = [text.startsWith("−") ? -1 : 1, Number(text.replace(/[^\d.]/g, ""))];
  const hair = 1e-5;
  if (text.includes("less")) return [sign * hair, sign * (size - hair)];
  return text.includes("more") ? [size + hair, 100 - hair] : [sign * size];
}
