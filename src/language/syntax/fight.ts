/** The declarations of a fight: `state`, `round lasts`, `initiative`, and `turn` with its `requires`. */
import type { CharacterState } from "../../scene/turn.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { readDefault } from "./defaults.js";
import { readValue, templateOf } from "./expressions.js";
import { afterValue, decimalComma, expectEnd, unexpected } from "./hints.js";
import { readBody, refuseLinesUnder, takeKeyword } from "./statements.js";
import type { InitiativeText, Requirement, TurnText } from "./tree.js";
import { checkOwnName, labelFor, NAME } from "./words.js";

export function readState(cursor: Cursor): CharacterState {
  const example = "Write, say: state dazed = 0";
  if (cursor.take(/(attacker|target)\./iy))
    refuse("Everybody has a state, so its name has no dot.", `Write: state ${cursor.rest}`);
  const name = cursor.take(NAME) ?? unexpected(cursor, "a name", example);
  if (!cursor.takeSign("=")) unexpected(cursor, '"=" and a default', example);
  if (cursor.peek(/[-+\d. ]*from\b/iy))
    refuse("A state has no range.", "Take it out, and use min and max where the state is changed.");
  const field = readDefault(cursor, false);
  if (field.kind === "dice")
    refuse("A state holds a number, yes or no, or one of some words, and never dice.", example);
  const resets = cursor.take(/each +(?=(round|turn)\b)/iy) && cursor.takeWord("round", "turn");
  const label = (cursor.takeSign(":") && cursor.takeQuoted()) || labelFor(name);
  if (!cursor.isAtEnd)
    unexpected(cursor, "the end of the line", 'Write, say: state blocked = no each round: "Has blocked"');
  const isWord = field.kind === "choice" && field.choices.some((choice) => typeof choice === "string");
  return {
    name: checkOwnName(name),
    label,
    start: isWord ? field.choices.indexOf(field.default as string) : Number(field.default),
    holds: isWord ? field.choices : field.kind === "flag" ? "flag" : "number",
    ...(resets && { resets: `each ${resets}` as const }),
  };
}

export function readSeconds(cursor: Cursor): number {
  const count = cursor.takeWord("lasts") && cursor.takeNumber();
  const unit = cursor.takeWord("seconds", "second", "minutes", "minute");
  if (!count || !unit) refuse("A round needs its length.", "Write, say: round lasts 5 seconds");
  return unit.startsWith("minute") ? 60 * count : count;
}

export function readInitiative(heading: Cursor): InitiativeText {
  const bySide = heading.take(/by +side\b,?/iy) !== undefined;
  const eachRound = heading.take(/each +round\b/iy) !== undefined;
  if (!heading.takeSign(":"))
    refuse(
      'After "initiative" come "by side" and "each round", if they apply, and then a colon.',
      'Write, say, "initiative: d20", or "initiative by side each round: d6".',
    );
  const cursor = afterColon(heading);
  const values = cursor.list(() => {
    const value = readValue(cursor);
    const [, whole, digits] = cursor.peek(/(?<=\b(\d+) *),(\d+)/y) ?? [];
    return whole && digits ? decimalComma(whole, digits) : value;
  });
  if (cursor.peek(/:/y))
    refuse("Initiative takes no label.", 'Take it out, or give it to a die: d20 as "Speed".');
  expectEnd(cursor);
  return { line: heading.line, bySide, eachRound, values };
}

/** What follows a colon may also stand alone on the line under it. */
function afterColon(heading: Cursor): Cursor {
  const { under } = heading;
  const next = heading.isAtEnd ? under.shift() : undefined;
  refuseLinesUnder([...(next?.under ?? []), ...under]);
  return next ?? heading;
}

export function readTurn(cursor: Cursor): TurnText {
  const passes = cursor.isAtEnd || cursor.peek(/:/y) ? undefined : readValue(cursor);
  if (passes && !cursor.takeWord("times", "time"))
    unexpected(cursor, '"times"', `Write, say: turn ${passes.kind === "name" ? 2 : passes.written} times:`);
  const lines = cursor.under;
  const requirements: Requirement[] = [];
  for (let [first] = lines; first && takeKeyword(first, "requires"); [first] = lines) {
    first.noting(() => requirements.push(readRequirement(first)));
    lines.shift();
  }
  return { line: cursor.line, passes, requirements, body: readBody(cursor, lines) };
}

export function readRequirement(heading: Cursor): Requirement {
  const condition = readValue(heading);
  const cursor = heading.takeSign(":") && afterColon(heading);
  const reason = cursor?.takeQuoted();
  const form = `Write: requires ${condition.written}: "Why it cannot be used otherwise."`;
  if (!cursor || reason === undefined)
    afterValue(cursor ?? heading, "a colon and the reason, in quotes,", form);
  expectEnd(cursor);
  return { line: heading.line, condition, reason: templateOf(reason, cursor) };
}
