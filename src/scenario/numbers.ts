/** Numbers as people type them. Each function gives undefined for text that it does not wholly understand. */
import { withPlainDashes } from "../words.js";

/** `−2`, `+2`, `0.5` or `0,5`. `1,000` could be one or a thousand, so it is neither. */
export function parseNumber(raw: unknown): number | undefined {
  if (typeof raw === "number") return Number.isFinite(raw) ? raw + 0 : undefined;
  if (typeof raw !== "string") return undefined;
  const text = withPlainDashes(raw.trim()).replace(/^([+-])\s+/, "$1");
  if (!/^[+-]?(\d+([.,]\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(text) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text))
    return undefined;
  return parseNumber(Number(text.replace(",", ".")));
}

/** The number before a percent sign: 12.5 for `12,5 %`. */
export function parsePercentage(raw: unknown): number | undefined {
  return typeof raw === "string" && raw.trim().endsWith("%")
    ? parseNumber(raw.trim().slice(0, -1))
    : undefined;
}

/** `20%` or `0.2`, as 0.2. */
export function parseShare(raw: unknown): number | undefined {
  const percentage = parsePercentage(raw);
  return percentage === undefined ? parseNumber(raw) : withoutNoise(percentage / 100);
}

const SUFFIXES: Readonly<Record<string, number>> = { "": 1, k: 1e3, m: 1e6, b: 1e9, g: 1e9 };

/** A large whole number: `2000000`, `2,000,000`, `2_000_000`, `2.000.000`, `2e6` or `2M`. */
export function parseCount(raw: unknown): number | undefined {
  const text = String(raw).trim();
  // With one dot, `2.000` could be two or two thousand.
  if (/^\d{1,3}\.\d{3}$/.test(text)) return undefined;
  const ungrouped = /^\d{1,3}([,._'\s]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text;
  const suffix = /[kmbg]?$/i.exec(ungrouped)?.[0] ?? "";
  const number = parseNumber(ungrouped.slice(0, ungrouped.length - suffix.length));
  if (number === undefined) return undefined;
  const count = suffix ? withoutNoise(number * (SUFFIXES[suffix.toLowerCase()] as number)) : number;
  return Number.isSafeInteger(count) ? count : undefined;
}

export interface Range {
  readonly count: number;
  at(index: number): number;
}

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?%?`;
const RANGE = new RegExp(String.raw`^(${NUMBER}) ?(?:\.{2,3}|…|-|to) ?(${NUMBER})(?: ?: ?(${NUMBER}))?$`);

/** `0..16`, `0..16:2`, `1-4` or `9..-2`, ends included. It is not spelt out here, as it may be too long. */
export function parseRange(
  raw: unknown,
  read: (text: string) => number | undefined = parseNumber,
): Range | undefined {
  if (typeof raw !== "string" || raw.length > 100) return undefined;
  const [, from = "", to = "", by] = RANGE.exec(withPlainDashes(raw).replace(/\s+/g, " ").trim()) ?? [];
  const [first, last] = [read(from), read(to)];
  const size = Math.abs(read(by ?? (to.endsWith("%") ? "1%" : "1")) ?? 0);
  if (first === undefined || last === undefined || size === 0) return undefined;
  const step = last < first ? -size : size;
  return {
    count: Math.floor(withoutNoise((last - first) / step)) + 1,
    at: (index) => withoutNoise(first + index * step),
  };
}

/** 0.1 + 0.2 is 0.3. */
function withoutNoise(value: number): number {
  return Number(value.toFixed(12)) + 0;
}
