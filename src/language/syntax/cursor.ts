import { plainName, withPlainDashes } from "../../words.js";
import { MOST_NESTING, MOST_VALUES_A_LINE } from "../limits.js";
import { type Mistakes, refuse } from "../mistakes.js";
import type { Line } from "./lines.js";
import { NAME, QUOTED } from "./words.js";

const SIGN = /==|!=|<=|>=|<>|=>|=<|&&|\|\||\*\*|\/\/|[-+*/]=|:=|\S/y;
const SPELLINGS: Record<string, string> = { "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=" };
const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;

/** A place in one line. Each `take…` moves past what it finds, or gives nothing and stays. Patterns are sticky. */
export class Cursor {
  at = 0;
  readonly line: number;
  /** The line with its typographic signs made plain. Each sign keeps its place. */
  readonly plain: string;
  private depth = 0;
  private values = 0;

  constructor(
    readonly source: Line,
    readonly mistakes: Mistakes,
  ) {
    this.line = source.number;
    this.plain = withPlainDashes(source.text).replace(/[×·]/g, "*").replace(/÷/g, "/").replace(/\s/g, " ");
  }

  /** New cursors, for the lines that are indented under this one. */
  get under(): Cursor[] {
    return this.source.under.map((line) => new Cursor(line, this.mistakes));
  }

  /** A new cursor for a piece of this line, by default the rest of it. */
  over(text = this.source.text.slice(this.at).trim()): Cursor {
    return new Cursor({ ...this.source, text }, this.mistakes);
  }

  /** What the job gives, or nothing if it finds a mistake in this line. */
  noting<T>(job: () => T): T | undefined {
    return this.mistakes.on(this.line, job);
  }

  get rest(): string {
    return this.plain.slice(this.at).trim();
  }

  get before(): string {
    return this.plain.slice(0, this.at).trim();
  }

  get isAtEnd(): boolean {
    return this.skipSpaces() >= this.plain.length;
  }

  skipSpaces(): number {
    while (this.plain[this.at] === " ") this.at++;
    return this.at;
  }

  since(start: number): string {
    return this.source.text.slice(start, this.at).trim();
  }

  peek(pattern: RegExp, at = this.skipSpaces()): RegExpExecArray | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.plain) ?? undefined;
  }

  /** The name that stands here, if this follows it. */
  nameBefore(next: RegExp, pattern = NAME): string | undefined {
    const name = this.peek(pattern)?.[0];
    return name && this.peek(next, this.at + name.length) && name;
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  takeWord<Word extends string>(...words: readonly Word[]): Word | undefined {
    const typed = this.peek(NAME)?.[0] ?? "";
    const key = plainName(typed);
    const word = words.find((one) => one.toLowerCase() === key);
    if (word) this.at += typed.length;
    return word;
  }

  takeSign<Sign extends string>(...signs: readonly Sign[]): Sign | undefined {
    const typed = this.peek(SIGN)?.[0] ?? "";
    const sign = signs.find((one) => one === (SPELLINGS[typed] ?? typed));
    if (sign) this.at += typed.length;
    return sign;
  }

  takeNumber(): number | undefined {
    const digits = this.take(NUMBER);
    if (digits === undefined) return undefined;
    if (Number(digits) > 1e12) refuse(`${digits.slice(0, 20)} is too large a number.`, "Use less.");
    if (/^00|^[1-9]\d{0,2}\.000$/.test(digits))
      refuse("A number has no comma or dot between its thousands.", "Write a thousand as 1000.");
    return Number(digits);
  }

  takeSignedNumber(): number | undefined {
    const sign = this.take(/[-+](?= *\.?\d)/y);
    const number = this.takeNumber();
    return number && sign === "-" ? -number : number;
  }

  takeQuoted(): string | undefined {
    if (!this.peek(/["“”„«»'‘’‚]/y)) return undefined;
    const [{ text }, start] = [this.source, this.at + 1];
    if (this.take(QUOTED)) return text.slice(start, this.at - 1).replace(/\\(["\\])/g, "$1");
    const opening = text.slice(start, start + 29);
    refuse(`The quote before ${opening} is never closed.`, 'End the text with ", on the same line.');
  }

  /** One item or more, with commas between them. */
  list<T>(readItem: () => T): T[] {
    const items = [readItem()];
    while (this.takeSign(",")) items.push(readItem());
    return items;
  }

  /** Runs a job that reads what stands inside brackets. */
  inside<T>(job: () => T): T {
    if (++this.depth > MOST_NESTING)
      refuse(
        `This line is past the limit of ${MOST_NESTING} brackets, one inside another.`,
        "Give a part of it a name on a line of its own.",
      );
    const result = job();
    this.depth--;
    return result;
  }

  countValue(): void {
    if (++this.values > MOST_VALUES_A_LINE)
      refuse(`This line is past the limit of ${MOST_VALUES_A_LINE} values.`, "Split it over several lines.");
  }
}
