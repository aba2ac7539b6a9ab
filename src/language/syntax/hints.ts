/**
 * What to say where a line cannot be read on: mostly habits from spreadsheets, rulebooks and other languages.
 * People type a remedy as it stands, so it has their own values or a gap to fill, and never a guess that would run.
 */
import { quoted } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { listing, rangeTest, rolledOnce } from "./range-hints.js";
import { isReserved, joinedUp, NAME, RESERVED_WORDS } from "./words.js";

export const ADVANTAGE =
  "For the better of two d20s write 2d20kh1, and for the worse 2d20kl1. As a word, it needs quotes.";
export const COMPARING = "Write >= for that number or more, > for more, <= for that or less, and < for less.";

/** Words and signs that rule text lacks, each with what to do instead. */
const NOT_IN_A_RULE: readonly (readonly [RegExp, string])[] = [
  [/(quietly|silently)\b/iy, "Leave it out: an ending is quiet unless loudly follows it."],
  [/(?<=^say\b.*)&&?/iy, 'Put values inside the text: say "It deals {damage}".'],
  [/&&?/y, "Write and."],
  [/\|\|?/y, "Write or."],
  [/=>/y, "Write >=."],
  [/=</y, "Write <=."],
  [/:=/y, "Write =."],
  [/not *=/iy, "Write !=."],
  [/\^|\*\*/y, "Give the value a name, and multiply that by itself as often as needed."],
  [/\/\//y, "Start a comment with #. To divide and round down, write roundDown(a / b)."],
  [
    /%(?= *[\w(])(?! *(and|or|of|then|else|from|chance)\b)|mod\b/iy,
    "For what is left of A ÷ B, write remainder(A, B).",
  ],
  [/;/y, "Put a comma between values, and each statement on a line of its own."],
  [/\$/y, "Call a value by its name alone."],
  [/(?<=\] *)([kd][hl]|cs)(?=[\d<>=(])/iy, "Read a pool with highest, lowest or count."],
  [/rounded +up/iy, "Put the value inside roundUp(…)."],
  [/rounded +down/iy, "Put the value inside roundDown(…)."],
  [/((with|at) +)?(dis)?advantage\b/iy, ADVANTAGE],
  [/(vs|versus|against|beats?|meets?|exceeds?|reaches|over|under|above|below)\b/iy, COMPARING],
  [/(at +(least|most)|(is +)?(more|less|greater|higher|lower))\b/iy, COMPARING],
  [
    /(?<=^(if|else|while)\b.*)(fails?|failed|succeeds?|passes|misses|hits)\b(?= *(:|$|and\b|or\b|then\b))/iy,
    `Compare a roll with the number that it needs, or test a yes or no by itself. For the opposite, put not before it. ${COMPARING}`,
  ],
  [/(is|equals?)\b/iy, "Compare with =, !=, <, <=, > or >=."],
  [/(plus|minus|divided)\b/iy, "Calculate with +, -, * and /."],
];

const IN_MINUTES = new Map([
  ["second", " / 60"],
  ["hour", " * 60"],
  ["day", " * 1440"],
  ["round", " * SECONDS / 60, with the seconds that a round lasts"],
  ["turn", " * SECONDS / 60, with the seconds that a turn lasts"],
]);

const instead = (found: string, remedy: string): never => refuse(`A rule has no ${quoted(found)}.`, remedy);
const lastName = (before: string): string => /[\p{L}\p{N}_.]+$/u.exec(before)?.[0] ?? "…";

export function bracketed(value: string): string {
  return lastName(value) === value ? value : `(${value})`;
}

/** The whole sum that `before` ends in. */
function lastValue(before: string): string {
  const opener = new RegExp(
    `(?:(?<!cs[<>]?)[<>=≤≥≠]|[,:([]|(?<![\\w.])(?:${RESERVED_WORDS.join("|")}) )$`,
    "i",
  );
  let start = before.length;
  for (let depth = 0; start > 0; start--) {
    if (depth <= 0 && opener.test(before.slice(Math.max(0, start - 12), start))) break;
    depth +=
      Number(")]".includes(before.charAt(start - 1))) - Number("([".includes(before.charAt(start - 1)));
  }
  return before.slice(start).trim();
}

/** Refuses what stands at the cursor, where `expected` should. */
export function unexpected(cursor: Cursor, expected: string, remedy: string): never {
  if (cursor.isAtEnd) refuse(`This line ends where ${expected} should come.`, remedy);
  refuseRange(cursor);
  for (const [pattern, remedy] of NOT_IN_A_RULE) {
    const found = cursor.peek(pattern);
    if (found) instead(found[0], remedy);
  }
  refuseSign(cursor);
  refuseWord(cursor);
  refuse(`${quoted(cursor.rest)} stands where ${expected} should come.`, remedy);
}

function refuseRange({ before, rest }: Cursor): void {
  const [, not, ...ends] =
    /^(?:is +)?(not +)?between +(.+?) +and +(.+?)(?= +(?:and|or|then)\b|:|$)/i.exec(rest) ?? [];
  if (ends.length > 0) instead("between", rangeTest(lastValue(before), ends, Boolean(not), before));

  const [, to] = /^to +([^\s:,\])]+)/i.exec(rest) ?? [];
  const [, start = "", sign = "", from] =
    /^((?:if|else|while)\b.*?) *(!=|<>|==?|[[,]) *([\d.]+)$/i.exec(before) ?? [];
  if (!from || !to) return;
  refuse(
    'Only a table\'s row has a range with "to".',
    /[[,]/.test(sign)
      ? listing(from, to)
      : rangeTest(lastValue(start), [from, to], /[!<]/.test(sign), before),
  );
}

function refuseSign(cursor: Cursor): void {
  const { before, rest } = cursor;
  const name = lastName(before);
  if (cursor.peek(/(?<== *)=[^=<>]/y)) refuse('This line has "=" twice.', "Take one out.");
  if (cursor.peek(/[-+*/]=/y))
    instead(rest.slice(0, 2), `Write ${name} = ${name} ${rest[0]} ${bracketed(rest.slice(2).trim())}.`);
  if (rest[0] === "%") refuse("A rule has no percentages.", percentRemedy(before));
  if (rest[0] === ")") refuse('This line has a ")" with no "(" before it.', "Take it out, or add the other.");
  if (rest[0] === "!")
    refuse(
      'This "!" is not part of any dice.',
      'Write not, or != for "is not". For a die that explodes, write d6! with no space.',
    );

  const [, digits] = /^,(\d+)/.exec(rest) ?? [];
  const either = /^(if|else|while)\b/i.test(before)
    ? ` To allow either, write: NAME in [${name}, ${digits}].`
    : "";
  if (digits && /^\d+$/.test(name))
    refuse(
      `A comma cannot stand in the number ${name},${digits}.`,
      `Write ${name}.${digits} for a fraction, or ${name}${digits} for a whole number.${either}`,
    );

  const [, first] = (/^[<>=]/.test(rest) && /^(.*?) *(?<!cs)[<>=!]+[^<>=]*\b(?:and|or)$/i.exec(before)) || [];
  if (first === undefined) return;
  const [value, naming] = rolledOnce(lastValue(first), before);
  refuse("Each comparison needs both its sides.", `Write ${value} before each of them${naming}.`);
}

function percentRemedy(before: string): string {
  const [value, number] = [lastValue(before), lastName(before)];
  const [, whole, sign] = /^(.+?) *([-+]) *[\d.]+$/.exec(value) ?? [];
  if (/^(tweak|field|reading)\b|d100|d%/i.test(before))
    return "Leave out the %. As a chance, roll it with d100 <= NAME; as a share, use NAME / 100.";
  if (!whole)
    return `For a chance, write d100 <= ${number}. For a share of something, write ${number} / 100.`;
  return `For so much ${sign === "+" ? "more" : "less"}, write ${bracketed(whole)} * (100 ${sign} ${number}) / 100. For a chance, write d100 <= ${value}.`;
}

function refuseWord(cursor: Cursor): void {
  const { before, rest } = cursor;
  const name = lastName(before);
  const followsAValue = before.endsWith(")") || (before.endsWith(name) && !isReserved(name));
  if (followsAValue && /^x(\d|[dw]\d|$)/i.test(cursor.peek(NAME)?.[0] ?? ""))
    refuse('"x" does not multiply.', "Write *.");
  const [, field] = /^(?:['’]s)? *(\p{L}+)/u.exec(rest) ?? [];
  if (field && /^(attacker|target)$/i.test(name) && !isReserved(field))
    refuse("A field follows a dot.", `Write ${name}.${field}.`);
  const [die] = /^[dw](\d+|%)/i.exec(rest) ?? [];
  if (die && /^\d*[dw]\d/i.test(name))
    refuse(`Nothing joins ${die} to the dice before it.`, "To add them, put + between them.");
  if (die) refuse(`The count of ${die} needs brackets.`, `Write (${name})${die}.`);
}

/** Refuses something that follows a whole value with nothing between. */
export function afterValue(cursor: Cursor, expected: string, remedy: string): never {
  const { before, rest } = cursor;
  if (/^\(\s*(dis)?adv/i.test(rest)) instead("(advantage)", ADVANTAGE);
  if (rest[0] === "(") refuse("A bracket does not multiply by itself.", "Put * before it.");
  const [name, next] = [lastName(before), /^[\p{L}\p{N}_.]+/u.exec(rest)?.[0]];
  if (next === undefined || isReserved(next)) unexpected(cursor, expected, remedy);

  const unit = /^(second|min|minute|hour|day|round|turn|point)s?$/.exec(next.toLowerCase())?.[1];
  if (unit && /^[\d.]+$|^\d*[dw]\d+$/i.test(name)) {
    const otherwise = /stunned/i.test(before) ? "" : " For anything else, leave it out.";
    const inMinutes = `A stun is counted in minutes: write ${bracketed(lastValue(before))}${IN_MINUTES.get(unit)}.${otherwise}`;
    refuse(
      `A number has no unit, such as ${quoted(next)}.`,
      IN_MINUTES.has(unit) ? inMinutes : "Leave it out.",
    );
  }
  const couldBeOneName = !/[\d.]/.test(name + next) && before.endsWith(name) && !isReserved(name);
  const first = couldBeOneName ? `A name has no spaces: write ${joinedUp(name, next)}.` : remedy;
  unexpected(cursor, expected, `${first} Between two values, put an operator such as + or *.`);
}

/** Takes a colon or a closing bracket. Where it comes only later, it is not what is missing. */
export function expectSign(cursor: Cursor, sign: ":" | ")" | "]", expected = `a "${sign}"`): void {
  if (cursor.takeSign(sign)) return;
  if (sign === ":")
    afterValue(
      cursor,
      "a colon",
      cursor.rest.includes(":") ? "Join conditions with and or or." : "Add the colon.",
    );
  const count = (one: string): number => cursor.plain.split(one).length;
  const isClosed = count(sign) >= count(sign === ")" ? "(" : "[");
  afterValue(cursor, expected, isClosed ? "Put commas between values." : "Close the bracket.");
}

export function expectEnd(cursor: Cursor): void {
  if (!cursor.isAtEnd) afterValue(cursor, "the end of the line", "Put each statement on a line of its own.");
}

export function decimalComma(whole: string, digits: string): never {
  const remedy = `For one, write ${whole}.${digits}. For two, put a space after the comma.`;
  refuse(`${whole},${digits} could be one number or two.`, remedy);
}
