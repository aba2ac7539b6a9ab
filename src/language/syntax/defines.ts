/** A `define`, wherever it stands. */
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { readText } from "./expressions.js";
import { unexpected } from "./hints.js";
import { readBody, unreadLine } from "./statements.js";
import type { Define } from "./tree.js";
import { checkOwnName, NAME } from "./words.js";

/** Of a define or a table. */
export function readNameToCall(cursor: Cursor, example: string): string {
  const name = cursor.take(NAME) ?? unexpected(cursor, "a name", `Write, say: ${example}:`);
  if (/^[dw]$/i.test(name)) refuse(`${name}(…) means a die.`, "Choose another name.");
  return checkOwnName(name);
}

export function readDefine(cursor: Cursor): Define {
  const name = readNameToCall(cursor, "define hits(pool)");
  const lines = cursor.under;
  const first = lines[0]?.take(/about +(?=["“'])/iy) ? lines.shift() : undefined;
  const about = first?.noting(() => readText(first, "about"));
  const read = cursor.noting(() => ({
    parameters: readParameters(name, cursor),
    body: readBody(cursor, lines),
  }));
  return {
    kind: "define",
    name,
    line: cursor.line,
    about,
    ...(read ?? { body: [unreadLine(cursor, lines)] }),
  };
}

function readParameters(name: string, cursor: Cursor): string[] {
  const form = `Write: define ${name}(a, b): or, if it takes nothing, define ${name}():`;
  const expected = 'a name or a ")"';
  if (!cursor.takeSign("(")) unexpected(cursor, 'a "("', form);
  if (cursor.takeSign(")")) return [];
  const parameters = cursor.list(() => checkOwnName(cursor.take(NAME) ?? unexpected(cursor, expected, form)));
  return cursor.takeSign(")") ? parameters : unexpected(cursor, expected, form);
}
