/** The lines of an attempt, a turn or a define. */
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { constantOf, readCondition, readList, readValue, templateOf } from "./expressions.js";
import { afterValue, expectEnd, expectSign, unexpected } from "./hints.js";
import { notAStatement, settingIn } from "./statement-hints.js";
import {
  ENDING_WORDS,
  type EndingWord,
  type Expression,
  type Statement,
  type StatementShape,
} from "./tree.js";
import { checkOwnName, NAME, PATH } from "./words.js";

const EQUALS = / *=(?![=<>])/y;

export function setsAName(cursor: Cursor): string | undefined {
  return cursor.nameBefore(EQUALS);
}

/** A word that starts a line. In `title = 3` it is only a name. */
export function takeKeyword<Word extends string>(cursor: Cursor, ...words: Word[]): Word | undefined {
  return setsAName(cursor) ? undefined : cursor.takeWord(...words);
}

function readStatements(lines: readonly Cursor[]): Statement[] {
  const statements: Statement[] = [];
  for (const cursor of lines) addStatement(statements, cursor);
  return statements;
}

/** The statements that follow a colon: one on the same line, or the `lines` under it. */
export function readBody(cursor: Cursor, lines = cursor.under): Statement[] {
  const heading = cursor.since(0);
  if (cursor.takeWord("then"))
    refuse(
      '"then" is only for choosing a value.',
      `After a condition, write a colon in its place: ${heading}: ${cursor.rest.replace(/^: */, "")}`.trim(),
    );
  if (/^define\b/i.test(heading) && cursor.peek(/=/y))
    afterValue(cursor, "a colon", `Write: ${heading}: give ${cursor.rest.slice(1).trim()}`);
  expectSign(cursor, ":");
  if (!cursor.isAtEnd) return cursor.inside(() => readStatements([cursor]));
  if (cursor.source.under.length > 0) return readStatements(lines);
  refuse("Nothing belongs to this line.", "Indent the lines that belong to it further than this one.");
}

/** Reads the rest of a line, and adds it to the statements before it. An `else` joins their last `if`. */
export function addStatement(statements: Statement[], cursor: Cursor): void {
  const { line, rest } = cursor;
  const [sets, first = ""] = [setsAName(cursor), cursor.peek(NAME)?.[0]];
  const last = statements.at(-1);
  const wasRead = cursor.noting(() => {
    if (takeKeyword(cursor, "else")) addElse(last, cursor);
    else statements.push({ ...readStatement(cursor), line });
    return true;
  });
  if (wasRead) return;

  // A name that it was meant to set counts as set, so that the lines that read it are no further mistakes.
  const body = [unreadLine(cursor, cursor.under, sets ?? settingIn(rest)?.[0])];
  if (/^if$/i.test(first) && !sets)
    statements.push({ kind: "if", line, branches: [{ line, body }], hasElse: false });
  else if (/^(el|otherwise)/i.test(first) && last?.kind === "if") last.branches.push({ line, body });
  else statements.push(...body);
}

export function unreadLine({ line, source }: Cursor, under: readonly Cursor[], sets?: string): Statement {
  return { kind: "unread", line, text: source.text, sets, body: readStatements(under) };
}

function addElse(last: Statement | undefined, cursor: Cursor): void {
  if (last?.kind !== "if" || last.hasElse)
    refuse(
      'This "else" belongs to no "if".',
      'Put it straight after the lines of its "if", indented as far as that.',
    );
  const condition = cursor.takeWord("if") && readValue(cursor);
  const { rest } = cursor;
  if (!condition && rest && rest[0] !== ":")
    unexpected(cursor, "a colon", `Write: ${rest.includes(":") ? "else if" : "else:"} ${rest}`);
  last.branches.push({ line: cursor.line, condition, body: readBody(cursor) });
  last.hasElse = !condition;
}

function readStatement(cursor: Cursor): StatementShape {
  const kind = takeKeyword(cursor, "if", "while", "repeat");
  if (kind) {
    const value = readValue(cursor);
    if (kind === "if")
      return {
        kind,
        branches: [{ line: cursor.line, condition: value, body: readBody(cursor) }],
        hasElse: false,
      };
    if (kind === "repeat" && !cursor.takeWord("times", "time"))
      unexpected(cursor, '"times"', `Write: repeat ${value.written} times:`);
    const label = kind === "repeat" ? cursor.takeWord("as") && cursor.takeQuoted() : undefined;
    return { kind, value, label, body: readBody(cursor) };
  }
  const statement = readSimpleStatement(cursor);
  if (cursor.peek(/else\b/iy))
    refuse('This "else" is on the line of its "if".', "Start a new line with else:");
  if (cursor.peek(/if\b/iy))
    refuse("The condition must come first.", `Write: ${cursor.rest}: ${cursor.since(0)}`);
  expectEnd(cursor);
  refuseLinesUnder(cursor.under);
  return statement;
}

export function refuseLinesUnder([first]: readonly Cursor[]): void {
  if (!first) return;
  refuse(
    `Line ${first.line} is indented under this one, which does not end in a colon.`,
    "Line the two up, or move what follows this line's colon to a line of its own.",
  );
}

function readSimpleStatement(cursor: Cursor): StatementShape {
  if (setsAName(cursor)) return readSetting("set", cursor);
  const [owner = "", name, deeper] = cursor.nameBefore(EQUALS, PATH)?.split(".") ?? [];
  if (name && !deeper && plainName(owner) !== "with" && cursor.take(/[^=]+=/y))
    return { kind: "change", owner, name, value: readValue(cursor), label: readLabel(cursor) };

  const kind = cursor.takeWord("measure", "give", "say", ...ENDING_WORDS);
  if (kind === "measure") return readSetting(kind, cursor);
  if (kind === "give")
    return { kind, value: cursor.nameBefore(/ *:/y) ? readParts(cursor) : readValue(cursor) };
  if (kind === "say") {
    const text =
      cursor.takeQuoted() ?? unexpected(cursor, "a text", 'Put it in quotes: say "The blow deals {damage}".');
    return { kind, value: templateOf(text, cursor) };
  }
  if (kind) return readEnding(kind, cursor);

  const call = cursor.nameBefore(/ *\(/y) ? readValue(cursor) : notAStatement(cursor);
  if (call.kind === "call") return { kind: "call", call };
  const { written } = call;
  refuse(
    `Nothing is done with ${written}.`,
    `Give it a name, as in result = ${written}, or test it with if.`,
  );
}

function readSetting(kind: "set" | "measure", cursor: Cursor): StatementShape {
  const name =
    setsAName(cursor) ?? refuse("A measure needs a name and a value.", "Write: measure NAME = VALUE.");
  checkOwnName(name);
  cursor.take(/[^=]+=/y);
  const value = readValue(cursor);
  const first = value.kind === "binary" && value.operator === "and" ? value.left : undefined;
  if (first?.kind === "constant" && typeof first.value === "number")
    refuse('"and" joins conditions, not statements.', "Put each statement on a line of its own.");
  return { kind, name, value, label: readLabel(cursor) };
}

function readLabel(cursor: Cursor): string | undefined {
  const remedy = 'Take the colon out. To test a value, start the line with "if".';
  return cursor.takeSign(":") && (cursor.takeQuoted() ?? unexpected(cursor, "a label in quotes", remedy));
}

/** `give hits: face > 5, damage: d6` gives several values. */
function readParts(cursor: Cursor): Expression {
  const written = cursor.rest;
  const parts = cursor.list((): [string, Expression] => {
    const name =
      cursor.nameBefore(/ *:/y) ??
      unexpected(cursor, "a name and a colon", "Write: give hits: yes, damage: d6.");
    cursor.take(/[^:]+:/y);
    return [name, readValue(cursor)];
  });
  return { kind: "parts", parts, written };
}

function readEnding(ending: EndingWord, cursor: Cursor): StatementShape {
  const args = cursor.takeSign("(") ? readList(cursor, ")") : [];
  if (ending === "spotted" || ending === "missed") {
    if (args.length > 0) refuse(`${ending} deals no damage.`, `Write ${ending} alone.`);
    if (cursor.takeWord("loudly")) refuse(`${ending} raises the alarm anyway.`, "Leave out loudly.");
    return { kind: "end", ending, args };
  }
  if (args.length === 0 && !cursor.isAtEnd && !cursor.peek(/(loudly|if|else)\b|[:=.]/iy))
    refuse(`${ending} needs brackets round its damage.`, `Write ${ending}(${cursor.rest}).`);
  if (ending === "stunned" && args.length !== 2)
    refuse(
      "stunned needs the damage dealt and the minutes that it lasts.",
      `Write stunned(damage, minutes), or with no damage stunned(0, ${args[0]?.written ?? "MINUTES"}).`,
    );
  if (ending !== "stunned" && args.length !== 1)
    refuse(`${ending} needs the damage dealt.`, `Write ${ending}(damage), or with no damage ${ending}(0).`);
  const loudly =
    cursor.takeWord("loudly") && (cursor.takeWord("if") ? readCondition(cursor) : constantOf(true));
  return { kind: "end", ending, args, loudly };
}
