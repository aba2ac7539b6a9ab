import {
  countDice,
  type DiceExpression,
  highestOf,
  isPlain,
  lowestOf,
  parseDice,
  plusFlat,
} from "../../dice/notation/notation.js";
import { unlessRefused } from "../../faults.js";
import type { DiceField, Value } from "../fields.js";
import { parseNumber } from "../numbers.js";
import { complainingAt } from "../place.js";
import type { Printed, Refusal } from "../printed.js";
import type { Kind, Reading } from "./kind.js";

/** A curve tries the dice with these added. */
const SHIFTS = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6];

export const diceKind: Kind<DiceField> = {
  read: readDice,
  readPrinted: readPrintedDice,
  allowed: () => "a number, or dice such as 1d6+2",
  allowedInBrief: () => "dice or a number",
  example: () => "1d10",
  jsonSchema: () => ({ type: ["string", "integer"] }),
  valuesAlong: (_, value) => diceNear(value),
};

export function diceNear(dice: Value): Value[] {
  return dice === undefined ? [] : SHIFTS.map((shift) => plusFlat(parseDice(dice as string), shift).notation);
}

function readDice({ needs }: DiceField, { raw, place, refuse }: Reading): Value {
  if (typeof raw === "object") return refuse();
  return complainingAt(place, () => {
    // A spreadsheet writes 8 as 8.0 or 8,0, and 1059 as 1,059.
    const text = String(raw).replace(/^(\d+)[.,]00?$|^([1-9]\d?),(\d{3})$/, "$1$2$3");
    const dice = parseDice(text);
    // As a sum, "2-12" would be −10; old rulebooks mean a range by it.
    if (countDice(dice) === 0 && parseNumber(text) === undefined)
      return refuse("Give one number, or dice such as 2d6.");
    const need = needs?.(dice);
    return need ? refuse(`Give ${need}.`) : dice.notation;
  });
}

/** `59 (7d10 + 21)` or `7d10+21 (59)`, `1d6 + -1`, and the German `1W+3`, whose die is a d6. */
function readPrintedDice(printed: string): Printed | Refusal | undefined {
  const text = printed.replace(/\+ ?-/g, "-").replace(/(?<!\p{L})w(?! ?[\d%]|\p{L})/giu, "d6");
  const averageFirst = /^(?<average>\d+) ?\((?<dice>[^()]+)\)$/.exec(text);
  const averageLast = /^(?<dice>[^()]+)\( ?(?<average>\d+(?:[.,]5)?) ?\)$/.exec(text);
  const { average, dice = "" } = (averageFirst ?? averageLast)?.groups ?? {};
  const parsed = average === undefined ? undefined : diceIn(dice);
  if (!parsed) return text === printed || !diceIn(text) ? undefined : { raw: text };
  if (isAverageOf(parsed, parseNumber(average) as number)) return { raw: dice };
  return { remedy: `${average} is not the average of ${parsed.notation}: give the number or the dice.` };
}

/** Books round an average either way, and print at least 1. */
export function isAverageOf(dice: DiceExpression, printed: number): boolean {
  const average = (lowestOf(dice) + highestOf(dice)) / 2;
  return isPlain(dice) && (Math.abs(printed - average) < 1 || (printed === 1 && average < 1));
}

/** The dice, if the text is nothing else. */
export function diceIn(text: string): DiceExpression | undefined {
  return unlessRefused(() => parseDice(text));
}
