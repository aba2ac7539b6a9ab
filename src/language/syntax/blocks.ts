/** A text → its games, rules, defines and tables. */
import { nearestName } from "../../names.js";
import { quoted } from "../../words.js";
import { type Mistakes, refuse } from "../mistakes.js";
import { Cursor } from "./cursor.js";
import { readContents } from "./declarations.js";
import { readDefine } from "./defines.js";
import { unexpected } from "./hints.js";
import { lastLineOf, linesOf, splitLines } from "./lines.js";
import { setsAName, takeKeyword } from "./statements.js";
import { readTable } from "./tables.js";
import type { Block, Rulebook } from "./tree.js";
import { NAME, TITLE_NAME } from "./words.js";

const HEADINGS = ["rule", "game", "define", "table"] as const;
const HOW_TO_START =
  'A rule starts with a line such as "rule garrotte for GAME:", and its lines are indented under that.';

export function parseRulebook(text: string, firstLine: number, mistakes: Mistakes): Rulebook {
  const written = splitLines(text.replace(/^\ufeff/, ""));
  const book: Rulebook = { file: mistakes.file, games: [], rules: [], helpers: new Map() };
  let [from, strays] = [0, 0];
  for (const line of linesOf(text, firstLine, mistakes)) {
    const to = lastLineOf(line) - firstLine + 1;
    const own = written.slice(from, to).join("\n");
    const lines = own.replace(/^\s*\n/, "");
    from = to;
    const cursor = new Cursor(line, mistakes);
    const word = takeKeyword(cursor, ...HEADINGS);
    strays = word ? 0 : strays + 1;
    cursor.noting(() => {
      if (word === "define") book.helpers.set(readDefine(cursor), lines);
      else if (word === "table") book.helpers.set(readTable(cursor), lines);
      else if (word) book[`${word}s`].push(readBlock(word, cursor, lines));
      else if (strays === 1) refuseStray(cursor);
    });
  }
  return book;
}

function refuseStray(cursor: Cursor): never {
  const nearest = !setsAName(cursor) && nearestName(cursor.peek(NAME)?.[0] ?? "", HEADINGS);
  refuse(`${quoted(cursor.rest)} belongs to no rule.`, nearest ? `Did you mean ${nearest}?` : HOW_TO_START);
}

function readBlock(word: "rule" | "game", cursor: Cursor, text: string): Block {
  const form = headingFor(word, cursor.rest);
  const name = cursor.take(TITLE_NAME) ?? "";
  const game = word === "rule" && cursor.takeWord("for") ? cursor.take(TITLE_NAME) : undefined;
  const isInline = cursor.noting(() => {
    const andGame = word === "rule" ? ', then "for" and its game' : "";
    if (!name || name.length > 200 || (andGame && !game))
      refuse(`This ${word} needs a name with no spaces${andGame}.`, form);
    if (!cursor.takeSign(":")) unexpected(cursor, "a colon", form);
    return !cursor.isAtEnd;
  });
  return readContents({ name, game, line: cursor.line, text }, isInline ? [cursor.over()] : cursor.under);
}

/** As much of the heading as can be made out, in its proper form. */
function headingFor(word: "rule" | "game", typed: string): string {
  const [name, game] = typed
    .replace(/:.*|["“”']/g, "")
    .split(/ for /i)
    .map((part) => part.trim().replace(/ +/g, "-").slice(0, 60));
  return `Write: ${word} ${name || "NAME"}${word === "rule" ? ` for ${game || "GAME"}` : ""}:`;
}
