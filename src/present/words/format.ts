/** Figures as text. A rate never rounds to 0% or 100% unless it is exactly that. */
import { type Estimate, isSampled } from "../../analysis/interval.js";
import { grouped } from "../../words.js";

/** A number with a true minus sign. Text stays as it is. */
export const signed = (value: unknown): string =>
  typeof value === "number" ? String(value).replace("-", "−") : String(value);

/** `toFixed` would round 51.25 down and 23.75 up, according to the noise in their last bits. */
function halfUp(size: number, decimals: number): string {
  return (Math.round(Number((size * 10 ** decimals).toPrecision(14))) / 10 ** decimals).toFixed(decimals);
}

/** `percent(0.2501)` is "25.0%", `percent(0.0004)` is "under 0.1%", and `percent(0.9996)` is "over 99.9%". */
export function percent(rate: number, decimals = 1): string {
  // A solved 0.1% may come out a hair short.
  const least = 0.999999 * 10 ** -(decimals + 2);
  if (rate === 0 || rate === 1) return plainPercent(rate);
  if (rate < least) return `under ${halfUp(100 * least, decimals)}%`;
  return rate > 1 - least
    ? `over ${halfUp(100 * (1 - least), decimals)}%`
    : `${halfUp(100 * rate, decimals)}%`;
}

/** A bound that a user set, with no digits added: "75%". */
export function plainPercent(share: number): string {
  return `${signed(Number((100 * share).toFixed(8)))}%`;
}

/** The size of a change, in percentage points. */
export function points(change: number, decimals = 1): string {
  const size = 100 * Math.abs(change);
  if (size === 0) return "0";
  return size > 0.999 * 10 ** -decimals
    ? halfUp(size, decimals)
    : `under ${halfUp(10 ** -decimals, decimals)}`;
}

export function signedPoints(change: number, decimals = 1): string {
  const size = points(change, decimals);
  return size.startsWith("under") ? "≈0" : `${change > 0 ? "+" : change < 0 ? "−" : ""}${size}`;
}

/** A mean or another amount, with no needless zeros. One that would round to 0 keeps a digit. */
export function amount(value: number, decimals = 2): string {
  const size = Math.abs(value);
  const rounded = Number(halfUp(size, decimals)) || Number(size.toPrecision(1));
  return size > 0 && size < 1e-6 ? "≈0" : `${value < 0 ? "−" : ""}${rounded}`;
}

/** "3,833 or 4,000". */
export function withCommas(text: string): string {
  return text.replace(/\b\d{4,}\b(?<!\.\d+)/g, (whole) => grouped(Number(whole)));
}

export function signedAmount(change: number, decimals = 2): string {
  return `${change > 0 ? "+" : ""}${amount(change, decimals)}`;
}

/** The longer side of its interval. */
export function marginOf({ p, low, high }: Estimate): number {
  return Math.max(high - p, p - low);
}

/** No more decimals than it takes to show the margin: further digits are chance. `unit` is 100 for a rate. */
export function soundDecimals(figure: Estimate, wanted: number, unit = 100): number {
  return isSampled(figure) ? decimalsToShow(unit * marginOf(figure), 0, wanted) : wanted;
}

function roundedUp(share: number, decimals: number): number {
  return Math.ceil(10 ** (decimals + 2) * share) / 10 ** decimals;
}

/** A rate by itself. A sample cannot show that something is impossible, or certain, so near those it gives its bound. */
export function rateText(rate: Estimate, wanted = 1): string {
  const decimals = soundDecimals(rate, wanted);
  const text = percent(rate.p, decimals);
  if (!isSampled(rate) || (rate.p > 0 && rate.p < 1 && /^\d/.test(text))) return text;
  return rate.p < 0.5
    ? `under ${roundedUp(rate.high, decimals).toFixed(decimals)}%`
    : `over ${(100 - roundedUp(1 - rate.low, decimals)).toFixed(decimals)}%`;
}

/** For a chart, where room is short: "<0.1%" for "under 0.1%". */
export function withSigns(text: string): string {
  return text
    .replace(/(less than|(just )?under) (?=\d)/g, "<")
    .replace(/(more than|(just )?over) (?=\d)/g, ">");
}

export function gridRateText(rate: Estimate, decimals = 1): string {
  return withSigns(rateText(rate, decimals));
}

/** "±0.1": the longer side of the interval, in points, rounded up. */
export function marginText(rate: Estimate, wanted = 1): string {
  const decimals = soundDecimals(rate, wanted);
  return `±${roundedUp(marginOf(rate), decimals).toFixed(decimals)}`;
}

export function rateWithMargin(rate: Estimate, decimals = 1): string {
  const text = rateText(rate, decimals);
  return isSampled(rate) && /^\d/.test(text) ? `${text} ${marginText(rate, decimals)}` : text;
}

/** "3.2", or "3.2 ±0.4" where a sample leaves its last digit in doubt. */
export function meanWithMargin(mean: Estimate): string {
  const [{ p }, margin] = [mean, marginOf(mean)];
  const decimals = Number.isFinite(margin) ? soundDecimals(mean, 1, 1) : 1;
  const text = p === 0 ? "0" : p > 0 && p < 0.1 ? "under 0.1" : halfUp(p, decimals).replace("-", "−");
  return margin >= 0.05 && Number.isFinite(margin) ? `${text} ±${halfUp(margin, decimals)}` : text;
}

export function changeWithMargin(change: Estimate, decimals = 1): string {
  if (!isSampled(change)) return signedPoints(change.p, decimals);
  return `${signedPoints(change.p, soundDecimals(change, decimals))} ${marginText(change, decimals)}`;
}

/** Enough decimals, within these bounds, for a gap of this size to show. */
export function decimalsToShow(gap: number, least: number, most = Number.POSITIVE_INFINITY): number {
  return Math.min(most, Math.max(least, Math.ceil(-Math.log10(Math.abs(gap)))));
}

/** Control characters could steer a terminal or break XML, so they are shown as a mark instead. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}
