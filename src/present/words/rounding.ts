/** Figures for a sentence, rounded to what a reader can use. Tables have more digits: see `format.ts`. */

import { type Estimate, isSampled } from "../../analysis/interval.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { counted, grouped } from "../../words.js";
import { amount, marginOf, percent, points, rateText, soundDecimals, withCommas } from "./format.js";

/** "77%", "less than 1%" or "more than 99%". Only what is impossible is 0%, and only what is certain is 100%. */
export function roughRate(rate: number, decimals = 0): string {
  if (decimals > 0 || rate === 0 || rate === 1) return percent(rate, decimals);
  if (rate < 0.01) return "less than 1%";
  return rate > 0.99 ? "more than 99%" : percent(rate, 0);
}

/** "77–95%", or "0.4–95%". A sample cannot show that something is impossible, or certain. */
export function roughRates(rates: readonly Estimate[], decimals = 0): string {
  const show = (rate: Estimate): string =>
    isSampled(rate)
      ? rateText(rate, decimals).replace("under", "less than").replace("over", "more than")
      : roughRate(rate.p, decimals);
  const sorted = rates.toSorted((a, b) => a.p - b.p);
  const [low, high] = [sorted[0], sorted.at(-1)];
  if (!low || !high) return "";
  const [lowest, highest] = [show(low), show(high)];
  const isSharp = (rate: Estimate): boolean => 2 * marginOf(rate) < Math.min(rate.p, 1 - rate.p);
  return joinEnds(
    lowest === "less than 1%" && !highest.startsWith("less") && isSharp(low) ? nearEnd(low.p) : lowest,
    highest === "more than 99%" && !lowest.startsWith("more") && isSharp(high) ? nearEnd(high.p) : highest,
  );
}

/** "0.7–19". */
function roughMeans(means: readonly Estimate[], decimals = 0): string {
  const sound = (mean: Estimate): number =>
    isSampled(mean) && mean.p >= 1 && Number.isFinite(marginOf(mean))
      ? Number(mean.p.toFixed(soundDecimals(mean, (mean.p < 10 ? 1 : 0) + decimals, 1)))
      : mean.p;
  const span = roughSpan(means.map(sound), (value) => roughAmount(value, decimals));
  // "less than 0.1 to 2.7" would be hard to read.
  return span.replace("less than 0.1 to", "almost 0 to");
}

/** "77–95%", or for a mean "0.7–19". */
export function amountWords({ mean }: FigureName, values: readonly Estimate[], decimals = 0): string {
  return (mean ? roughMeans : roughRates)(values, decimals);
}

/** What follows figures of which any is sampled: " (sampled)", with the margin of any rate that is a point or more. */
export function sampledWords(figures: readonly Estimate[], areRates: boolean): string {
  if (!figures.some(isSampled)) return "";
  const most = figures.reduce((widest, figure) => Math.max(widest, 100 * marginOf(figure)), 0);
  return areRates && most >= 1 ? ` (sampled, ±${inPoints(String(Math.ceil(most)))})` : " (sampled)";
}

/** A rate within a point of 0% or 100%, as the end of a span: "less than 1% to 79%" would be hard to read. */
function nearEnd(rate: number): string {
  const isLow = rate < 0.5;
  const gap = Number((100 * (isLow ? rate : 1 - rate)).toPrecision(1));
  if (gap < 0.01) return isLow ? "almost 0%" : "almost 100%";
  if (gap >= 1) return isLow ? "just under 1%" : "just over 99%";
  return `${amount(isLow ? gap : 100 - gap)}%`;
}

/** "0.4", "2.6" or "31". */
export function roughAmount(value: number, moreDecimals = 0): string {
  const size = Math.abs(value);
  if (moreDecimals === 0 && size > 0 && size < 0.1) return value > 0 ? "less than 0.1" : "just under 0";
  return withCommas(amount(value, (size < 10 ? 1 : 0) + moreDecimals));
}

/** The size of a change in a rate, in points: "12", "0.4" or "less than 0.1". */
export function roughPoints(change: number, moreDecimals = 0): string {
  const size = 100 * Math.abs(change);
  return moreDecimals > 0 ? points(change, moreDecimals) : size < 1 ? roughAmount(size) : amount(size, 0);
}

/** From the least to the greatest: "2.6–31". */
export function roughSpan(values: readonly number[], show: (value: number) => string = roughAmount): string {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length > 0 ? joinEnds(show(sorted[0] as number), show(sorted.at(-1) as number)) : "";
}

/** "3 points", "1 point" or "less than 0.1 points". */
export function inPoints(size: string): string {
  return `${size} ${size === "1" ? "point" : "points"}`;
}

/** "3 of the 18 cases", or "each" or "none" of them. */
export function casesOutOf(some: number, all: number): string {
  if (some === 1 && all === 1) return "the one case";
  const share = some === 0 ? "none" : some === all ? "each" : grouped(some);
  return `${share} of the ${counted(all, "case")}`;
}

function joinEnds(lowest: string, highest: string): string {
  if (lowest === highest) return lowest;
  const areBare = /^\d/.test(lowest) && /^\d/.test(highest);
  return areBare ? `${lowest.replace(/%$/, "")}–${highest}` : `${lowest} to ${highest}`;
}
