/** What a game gives its rules' text to call, as a reference list. */
import { isTextGame } from "../../language/games.js";
import type { Procedure, Sort } from "../../scene/procedure.js";
import type { Game } from "../../scene/rule.js";
import { listed } from "../../words.js";
import { type Block, type Inline, list, titled } from "./blocks.js";

export function procedureBlocks(game: Game): Block[] {
  const defines = isTextGame(game) ? game.written.block.helpers : [];
  const items = [
    ...Object.entries(game.procedures ?? {}).map(([name, procedure]) => procedureLine(name, procedure)),
    ...defines.map((one): Inline[] =>
      one.kind === "table"
        ? [{ code: `${one.name}(x)` }, ": A table."]
        : [{ code: `${one.name}(${one.parameters?.join(", ")})` }, one.about ? `: ${one.about}` : ""],
    ),
  ];
  return titled(
    2,
    "Procedures",
    items.length > 0 && "A rule that is written as text may call these.",
    list(items),
  );
}

function procedureLine(name: string, { about, takes = {}, gives, ends, options = {} }: Procedure): Inline[] {
  const sentence = (start: string, parts: readonly Inline[][]): Inline[] =>
    parts.length > 0
      ? [` ${start} `, ...parts.flatMap((part, index) => [index > 0 ? ", " : "", ...part]), "."]
      : [];
  const taken = Object.entries(takes).flatMap(([key, sort]) => partsOf(key, sort, "whole"));
  const read = Object.keys(options).map((key) => [{ code: key }]);
  return [
    { code: `${name}(${Object.keys(takes).join(", ")})` },
    `: ${about}`,
    ...sentence("It takes", taken),
    ...sentence("It gives", gives ? partsOf("", gives) : []),
    ends ? ` It ${ends === "always" ? "ends" : "may end"} the attempt.` : "",
    ...sentence("Options:", read),
  ];
}

/** A value of several parts is listed part by part, as a rule would read them, unless it is passed on whole. */
function partsOf(path: string, sort: Sort, passed?: "whole"): Inline[][] {
  if (sort.is === "parts" && !passed)
    return Object.entries(sort.parts).flatMap(([key, inner]) => partsOf(`${path}.${key}`, inner));
  return [path ? [{ code: path }, ` (${sortWords(sort)})`] : [sortWords(sort)]];
}

function sortWords(sort: Sort): string {
  switch (sort.is) {
    case "words":
      return (
        listed(
          sort.words.map((word) => JSON.stringify(word)),
          "or",
        ) || "any words, in quotes"
      );
    case "list":
      return `a list of ${sort.count} numbers`;
    case "parts":
      return `a value with ${listed(Object.keys(sort.parts).map((key) => `.${key}`))}`;
    default:
      return { number: "a number", flag: "yes or no", dice: "dice", rolls: "a list of dice" }[sort.is];
  }
}
