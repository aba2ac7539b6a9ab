/** What follows the name of a tweak, a reading or a field. Its default shows its kind. */
import { type DiceExpression, highestOf, lowestOf, parseDice } from "../../dice/notation/notation.js";
import { attacks, choice, decimal, type Field, flag, notation, whole } from "../../schema/fields.js";
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Cursor } from "./cursor.js";
import { asMistake, refuseDigitDice } from "./dice.js";
import { unexpected } from "./hints.js";
import { refuseDashedRange } from "./range-hints.js";
import type { Literal } from "./tree.js";

export type Range = Readonly<{ min: number; max: number; hasFraction: boolean }>;

const WIDEST = 1_000_000;
const DICE = /(?:dice +|(?=[-+\d ]*(?:[dw] ?[\d%(]|\ddf)))(.+?)(?= +from\b| +first$|:|$)/iy;
const KINDS = 'Give a number, yes or no, dice such as 1d6, or words such as "none" or "head".';

export function takeLiteral(cursor: Cursor): Literal | undefined {
  const word = cursor.takeWord("yes", "no", "true", "false");
  return word ? word === "yes" || word === "true" : (cursor.takeSignedNumber() ?? cursor.takeQuoted());
}

export function takeRange(cursor: Cursor): Range | undefined {
  const start = cursor.at;
  if (!cursor.takeWord("from")) return undefined;
  const min = cursor.takeSignedNumber();
  const max = cursor.takeWord("to") && cursor.takeSignedNumber();
  if (min === undefined || max === undefined)
    refuse("A range needs two numbers.", "Write, say, from 1 to 10.");
  if (min > max) refuse("This range runs backwards.", `Write from ${max} to ${min}.`);
  return { min, max, hasFraction: cursor.since(start).includes(".") };
}

/** The field, with a label that is still to be given. */
export function readDefault(cursor: Cursor, isReading: boolean): Field {
  const dice = cursor.peek(DICE)?.[1];
  if (dice && (isReading || / or /i.test(dice)))
    refuse(
      "Dice cannot be answers to choose from.",
      'Make them a tweak with one default, such as 1d6. Or use words, such as "light" or "heavy", and a table of their dice.',
    );
  if (dice && cursor.take(DICE)) return diceField(dice, takeRange(cursor));

  const start = cursor.at;
  const first = readAnswer(cursor);
  const answers = cursor.takeWord("in") ? readChoices(cursor, first) : [first];
  while (cursor.takeWord("or")) answers.push(readAnswer(cursor));
  if (cursor.peek(/, *["“']/y)) refuse("A comma does not part the choices.", 'Write "or" between them.');
  if (isReading && answers.length < 2)
    refuse("A reading needs two answers or more.", 'Put "or" between them, or make it a tweak.');
  const distinct = new Set(
    answers.map((answer) => (typeof answer === "string" ? plainName(answer) : answer)),
  );
  if (distinct.size < answers.length) refuse("One of these answers is there twice.", "Take it out.");
  if (answers.some((answer) => (typeof answer === "boolean") !== (typeof first === "boolean")))
    refuse(
      "yes and no cannot be mixed with other answers.",
      'Write them as words, in quotes: "no" or "half" or "full".',
    );

  if (typeof first === "boolean") return flag("", { default: first });
  if (typeof first === "string" || answers.length > 1)
    return choice("", answers as (string | number)[], { default: first });
  return numberField(first, cursor.since(start).includes("."), takeRange(cursor));
}

function readAnswer(cursor: Cursor): Literal {
  const answer = takeLiteral(cursor);
  if (answer !== undefined) return answer;
  const words = cursor.peek(/\p{L}[\p{L}\p{N} ,-]*(?=:|$)/uy)?.[0].trim();
  if (!words) unexpected(cursor, "a default", `${KINDS} A default cannot be worked out.`);
  refuse("A word needs quotes.", `Write "${words.split(/ *, *(?:or +)?| +or +/i).join('" or "')}".`);
}

/** The list in `"medium" in ["small", "medium", "large"]`, which keeps an order that the default does not start. */
function readChoices(cursor: Cursor, usual: Literal): Literal[] {
  const form = 'Write, say: "medium" in ["small", "medium", "large"].';
  if (!cursor.takeSign("[")) unexpected(cursor, 'a "["', form);
  const choices = cursor.list(() => takeLiteral(cursor) ?? unexpected(cursor, "a choice", form));
  if (!cursor.takeSign("]")) unexpected(cursor, 'a comma or a "]"', form);
  if (!choices.includes(usual))
    refuse(`The default, ${usual}, is not in the list.`, "Add it, spelt the same way.");
  return choices;
}

/** A list of dice, such as `[1d6, 1d8]`. */
export function readRolls(cursor: Cursor): Field {
  const list = cursor.take(/\[[^\]]*\]/y) ?? refuse("This list is never closed.", "Write, say: [1d6, 1d8]");
  const rolls = list.slice(1, -1).split(",");
  return { ...attacks(""), default: rolls.map((roll) => diceIn(roll).notation) };
}

export function numberField(value: number, hasFraction: boolean, range: Range | undefined): Field {
  const widest = Math.max(WIDEST, Math.abs(value));
  const { min = -widest, max = widest } = range ?? {};
  if (value < min || value > max)
    refuse(`The default, ${value}, is not from ${min} to ${max}.`, "Change it, or widen the range.");
  return (hasFraction || range?.hasFraction ? decimal : whole)("", { min, max, default: value });
}

function diceIn(written: string): DiceExpression {
  refuseDigitDice(written);
  return asMistake(() => parseDice(written.replace(/(?<=[dw])\((\d+)\)/gi, "$1")));
}

function diceField(written: string, range: Range | undefined): Field {
  const dice = diceIn(written);
  refuseDashedRange(written.trim());
  if (!range) return notation("", { default: dice.notation });
  const { min, max } = range;
  const needs = (given: DiceExpression): string | undefined =>
    lowestOf(given) < min || highestOf(given) > max ? `from ${min} to ${max}` : undefined;
  if (needs(dice))
    refuse(`${written} does not always come to ${needs(dice)}.`, "Change the dice, or widen the range.");
  return notation("", { default: dice.notation, needs });
}
