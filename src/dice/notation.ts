import { InputError } from "../faults.js";
import { grouped, quoted, withPlainDashes } from "../words.js";
import { MOST_SIDES } from "./dice.js";

/** Dice as people write them, such as `1d6+2`, or a plain number. */
export type Notation = string | number;

export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly sign: 1 | -1;
}

export interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
}

const MOST_DICE = 100;
const LARGEST_FLAT = 1_000_000;
const EXAMPLE = "Write a sum of dice and whole numbers, such as 1d6+2.";

/**
 * Reads a sum of dice and whole numbers. All of the text must be understood: `4d6kh3` is never `4d6`.
 *
 *     parseDice("1W6 – 2") // { terms: [{ count: 1, sides: 6, sign: 1 }], flat: -2 }
 */
export function parseDice(notation: Notation): DiceExpression {
  const text = withPlainDashes(String(notation)).replace(/\s+/g, " ").trim();
  const refuse = (cause: string, remedy = EXAMPLE): never => {
    throw new InputError({ cause: `The dice ${quoted(text)} ${cause}.`, remedy });
  };
  if (text === "") refuse("are empty");

  const term = / ?([+-])? ?(?:(\d+)? ?[dw] ?(\d+|%)|(\d+))/iy;
  const terms: DiceTerm[] = [];
  let flat = 0;
  let dice = 0;
  for (let at = 0; at < text.length; at = term.lastIndex) {
    const [, operator, countText = "1", sidesText, whole] = term.exec(text) ?? [];
    if ((sidesText ?? whole) === undefined || (at > 0 && !operator)) {
      refuse(`have a part that was not understood: ${quoted(text.slice(at).trim())}`);
    }
    const sign = operator === "-" ? -1 : 1;
    if (whole !== undefined) {
      flat += sign * Number(whole);
      if (Math.abs(flat) > LARGEST_FLAT)
        refuse(`are past the limit of ${grouped(LARGEST_FLAT)}`, "Use less.");
      continue;
    }
    const count = Number(countText);
    const sides = sidesText === "%" ? 100 : Number(sidesText);
    if (count === 0 || sides === 0) refuse(`have a part that rolls nothing: "${count}d${sides}"`);
    dice += count;
    if (dice > MOST_DICE || sides > MOST_SIDES) {
      refuse(
        `are past the limit of ${MOST_DICE} dice of ${grouped(MOST_SIDES)} sides`,
        "Use fewer or smaller dice.",
      );
    }
    terms.push({ count, sides, sign });
  }
  return { terms, flat };
}

/** The one spelling that we store and show. */
export function formatDice({ terms, flat }: DiceExpression): Notation {
  if (terms.length === 0) return flat;
  const dice = terms.map(({ count, sides, sign }) => `${sign < 0 ? "-" : "+"}${count}d${sides}`).join("");
  return `${dice}${flat > 0 ? "+" : ""}${flat || ""}`.replace(/^\+/, "");
}

export function countDice({ terms }: DiceExpression): number {
  return terms.reduce((total, { count }) => total + count, 0);
}

export function highestOf({ terms, flat }: DiceExpression): number {
  return terms.reduce((total, { count, sides, sign }) => total + count * (sign > 0 ? sides : -1), flat);
}

export function lowestOf({ terms, flat }: DiceExpression): number {
  return terms.reduce((total, { count, sides, sign }) => total + count * (sign > 0 ? 1 : -sides), flat);
}
