import { InputError } from "../../faults.js";
import { grouped, quoted, withPlainDashes } from "../../words.js";
import { MOST_SIDES } from "../dice.js";
import { type DiceExpression, expressionOf, type Notation, type SignedTerm } from "./expression.js";
import { LARGEST_NUMBER, readModifiers, sidesFor } from "./modifiers.js";
import { type DiceTerm, keptBy, MOST_DICE } from "./term.js";

export * from "./expression.js";

const EXAMPLE = "Write a sum of dice and whole numbers, such as 1d6+2.";
/** A space means nothing, except between two numbers, or before a word that is no part of dice. */
const IDLE_SPACE = /(?<!\d) (?=\d)|(?<![a-z]) (?=(?:[dw]|df|[kd][hl]|ro|min|cs)(?![a-z]))| (?![a-z\d])/gi;

/**
 * Reads a sum of dice and whole numbers. All of the text must be understood: `1d6x2` is never `1d6`.
 *
 *     parseDice("1W6 – 2").notation === "1d6-2"
 */
export function parseDice(notation: Notation): DiceExpression {
  const typed = withPlainDashes(String(notation)).replace(/\s+/g, " ").trim();
  const text = typed.replace(IDLE_SPACE, "");
  const refuse = (cause: string, remedy = EXAMPLE): never => {
    throw new InputError({ cause: `The dice ${quoted(typed)} ${cause}.`, remedy });
  };
  if (text === "") refuse("are empty");

  const part = /([+-])?(?:(\d+)?[dw](\d+|%|(?<=\dd)f)|(\d+))/iy;
  const terms: SignedTerm[] = [];
  let flat = 0;
  let dice = 0;
  for (let at = 0; at < text.length; at = part.lastIndex) {
    const [, operator = "", countText = "1", sidesText, whole] = part.exec(text) ?? [];
    if ((sidesText ?? whole) === undefined || (at > 0 && !operator)) {
      refuse(`have a part that was not understood: ${quoted(text.slice(at).trim())}`);
    }
    const sign = operator === "-" ? -1 : 1;
    if (whole !== undefined) {
      flat += sign * Number(whole);
      if (Math.abs(flat) > LARGEST_NUMBER)
        refuse(`are past the limit of ${grouped(LARGEST_NUMBER)}`, "Use less.");
      continue;
    }
    const count = Number(countText);
    const sides = sidesFor(sidesText as string);
    if (count === 0 || sides === 0) refuse(`have a part that rolls nothing: "${count}d${sides}"`);
    dice += count;
    if (dice > MOST_DICE || sides > MOST_SIDES) {
      refuse(
        `are past the limit of ${MOST_DICE} dice of ${grouped(MOST_SIDES)} sides`,
        "Use fewer or smaller dice.",
      );
    }
    const { modifiers, end } = readModifiers(text, { start: at + operator.length, at: part.lastIndex });
    const slip = slipIn({ count, sides, modifiers });
    if (slip) refuse(...slip);
    terms.push({ count, sides, modifiers, sign });
    part.lastIndex = end;
  }
  return expressionOf(terms, flat);
}

/** What cannot be meant, where the count and the size are written out. */
function slipIn(term: DiceTerm): [cause: string, remedy: string] | undefined {
  const { count, sides } = term;
  const { each, pooling } = term.modifiers;
  if (each?.kind === "explode" && sides === 1)
    return ["would explode for ever", "Use a die with 2 sides or more."];
  if (each?.kind === "minimum" && each.face > sides) {
    return [`have a minimum that a d${sides} cannot show`, `Give a minimum of ${sides} or less.`];
  }
  if (pooling?.kind === "keep" && pooling.count > count) {
    return ["keep more dice than they roll", "Roll more dice, or keep fewer."];
  }
  return keptBy(term).count === 0 ? ["keep no dice", "Keep at least one."] : undefined;
}
