/** A spreadsheet's IF, AND and OR, each with the line that says the same here. */
import { refuse } from "../mistakes.js";
import { ENDING_WORDS } from "./tree.js";
import { QUOTED } from "./words.js";

const PIECE = new RegExp(`${QUOTED.source}|.`, "gu");

/** The values in the bracket that `text` starts with, as they were typed. */
function valuesIn(text: string): string[] {
  const values = [""];
  let depth = 0;
  for (const [piece] of text.slice(1).matchAll(PIECE)) {
    if (piece === "(" || piece === "[") depth++;
    if ((piece === ")" || piece === "]") && --depth < 0) break;
    values.push(...(depth === 0 && /^[,;]$/.test(piece) ? [""] : [`${values.pop()}${piece}`]));
  }
  return values.map((value) => value.trim());
}

/** `bracket` is the rest of the line, from the bracket after IF. */
export function spreadsheetIf(bracket: string, startsTheLine: boolean): never {
  const [condition, ifYes, ifNo] = valuesIn(bracket);
  const acts = startsTheLine || ENDING_WORDS.some((word) => ifYes?.toLowerCase().startsWith(word));
  refuse(
    "IF(…, …, …) is a spreadsheet's way.",
    acts
      ? `Write "if ${condition}: ${ifYes}"${ifNo ? `, and on the next line "else: ${ifNo}"` : ""}.`
      : `In its place write: (if ${condition} then ${ifYes} else ${ifNo ?? 0})`,
  );
}

export function spreadsheetJoin(word: "and" | "or", bracket: string): never {
  const joined = valuesIn(bracket).join(` ${word} `);
  refuse(`${word.toUpperCase()}(…, …) is a spreadsheet's way.`, `In its place write: (${joined})`);
}
