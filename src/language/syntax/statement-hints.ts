/** What to say of a line that is no statement at all. */
import { matchName, nearestName } from "../../names.js";
import { plainName, quoted } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { unexpected } from "./hints.js";
import { ENDING_WORDS } from "./tree.js";
import { DECLARATION_WORDS, isDie, isReserved, joinedUp, NAME, PATH } from "./words.js";

const STATEMENT_WORDS = ["if", "else", "repeat", "while", "give", "measure", "say", ...ENDING_WORDS];
const BEFORE_A_NAME = ["if", "while", "measure", "tweak", "reading"];
const FROM_ELSEWHERE: readonly (readonly [RegExp, string])[] = [
  [/^(elif|elseif)$/, "Write else if."],
  [/^otherwise$/, "Write else:"],
  [/^(end|endif)$/, "Leave it out: a block ends where its indenting does."],
  [/^return$/, "In a define, write give. To end the attempt, write killed(damage) or another ending."],
  [/^for$/, "Write: repeat COUNT times:"],
  [/^(dead|die|dies|kill)$/, "Write killed(damage)."],
  [/^unconscious$/, "Write stunned(damage, minutes)."],
  [/^(let|set|var)$/, "Leave it out: write name = value."],
];
const ACTIONS_AS_WRITTEN = new Map([
  ["done", "In a turn, write done(). An attempt stops at an ending, such as missed."],
  ["wait", "In a turn, write wait()."],
  ["drop", "In a turn, write drop(target), or drop(attacker)."],
  ["hurt", "In a turn, write hurt(target, damage). An attempt ends with wounded(damage)."],
  ["heal", "In a turn, write heal(attacker, amount)."],
]);

const fromElsewhere = (word: string): string | undefined =>
  FROM_ELSEWHERE.find(([words]) => words.test(plainName(word)))?.[1];

/** The name and the value of `damage: 2d6`, `damage == 2d6` or `2d6 = damage`. */
export function settingIn(line: string): [name: string, value: string] | undefined {
  const other = new RegExp(`^(${NAME.source}) *(?::=?|==) *(.+)`, "u").exec(line);
  const backwards = new RegExp(`^([^=]{1,200})= *(${NAME.source})$`, "u").exec(line);
  const [name, value] = other ? [other[1], other[2]] : [backwards?.[2], backwards?.[1]?.trim()];
  if (!name || !value || isReserved(name) || isDie(name) || fromElsewhere(name)) return undefined;
  const isSetting = other || /^(\d|[dw]\d)|[+*/]/i.test(value);
  return isSetting && !/^(if|else|while)\b|:|[-+*/]$/i.test(value) ? [name, value] : undefined;
}

export function fixedByTheScenario(path: string, remedy?: string): never {
  remedy ??= `Work with a name of your own, after a line such as mine = ${path}.`;
  refuse(`${path} cannot be changed: it belongs to the scenario.`, remedy);
}

export function notAStatement(cursor: Cursor): never {
  const { rest } = cursor;
  if (cursor.take(/(?!with\.)\w+\.\w+(?= *[-+*/]=)/iy)) unexpected(cursor, '"="', "");
  const path = cursor.nameBefore(/ *[-+*/]?=/y, PATH) ?? "";
  if (/^(attacker|target|with)\./i.test(path)) fixedByTheScenario(path);
  if (rest[0] === "=")
    refuse("This formula has no name.", `Put one before it: damage = ${rest.slice(1).trim()}`);
  const setting = settingIn(rest);
  if (setting) refuse("A name is set by one = after it.", `Write: ${setting.join(" = ")}`);

  const start = "Start the line with a name and =, with if, or with an ending such as killed(damage).";
  const first = cursor.take(NAME) ?? unexpected(cursor, "a statement", start);
  const key = plainName(first);
  if (key === "rule" || key === "game")
    refuse(`A ${key} cannot stand inside another block.`, "Take away this line's indenting.");
  if (cursor.peek(/[-+*/:]=/y)) unexpected(cursor, '"="', `Write: ${first} = VALUE.`);
  const asWritten = !rest.includes("=") && ACTIONS_AS_WRITTEN.get(key);
  if (asWritten) refuse(`${first} needs its brackets.`, asWritten);
  const habit = /^(each|every) +turn *:/i.test(rest) ? "Write: turn:" : fromElsewhere(first);
  if (habit) refuse(`A line cannot start with "${first}".`, habit);
  if (matchName(first, DECLARATION_WORDS) && !cursor.peek(/=/y))
    refuse(
      `"${first}" cannot stand inside another block.`,
      `Move it up, straight under the rule's first line${key === "requires" ? ", or to the top of the turn" : ""}.`,
    );

  const unknown = `"${first}" is not a word of the language.`;
  const spaced = /^([\p{L}\p{N}_ -]+?) *=(?!=)/u.exec(rest)?.[1];
  if (spaced) {
    const meant = !cursor.peek(/-/y) && nearestName(first, BEFORE_A_NAME);
    if (meant)
      refuse(unknown, `Did you mean ${meant}? If "${spaced}" is one name, write ${joinedUp(spaced)}.`);
    refuse("A name has no spaces or hyphens.", `Write ${joinedUp(spaced)}.`);
  }
  const nearest = !cursor.peek(/=/y) && nearestName(first, [...STATEMENT_WORDS, ...DECLARATION_WORDS]);
  if (nearest) refuse(unknown, `Did you mean ${nearest}?`);
  refuse(
    `${quoted(rest)} is not a statement.`,
    `To name a value, write ${first} = VALUE. An attempt ends with spotted, missed, wounded(damage), killed(damage) or stunned(damage, minutes). A comment starts with #.`,
  );
}
