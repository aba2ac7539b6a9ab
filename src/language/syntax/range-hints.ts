/** What to say of a range such as 1-4 or "between 1 and 4", which rule text has only in a table's rows. */
import { withPlainDashes } from "../../words.js";
import { refuse } from "../mistakes.js";

const ENDS_IN_A_RANGE = /(?:^|[\s(])([1-9]\d*)-(\d+)\)*$/;

/** Rulebooks print a range as 1-4, which as a sum is −3. `meant` is the remedy, where it does not stand for dice. */
export function refuseDashedRange(written: string, meant = asDice): void {
  const [, from = 0, to = 0] = ENDS_IN_A_RANGE.exec(withPlainDashes(written))?.map(Number) ?? [];
  if (from < to)
    refuse(
      `${from}-${to} would be ${from} minus ${to}.`,
      `${meant(from, to)} To subtract, write ${from} - ${to}.`,
    );
}

function asDice(from: number, to: number): string {
  const dice = to % from === 0 ? `${from}d${to / from}` : `(d${to - from + 1} + ${from - 1})`;
  return `Write the dice that roll ${from} to ${to}, such as ${dice}.`;
}

export function listing(from: number | string, to: number | string): string {
  const length = Number(to) - Number(from) + 1;
  return [from, to].map(Number).every(Number.isInteger) && length > 1 && length <= 20
    ? `In a list, write each number: ${Array.from({ length }, (_, at) => Number(from) + at).join(", ")}.`
    : "A list holds no range: name the value, and compare that with both ends.";
}

/** What to call a value that is used twice in `line`, and how to name it, if to write it twice might roll twice. */
export function rolledOnce(value: string, line: string): [name: string, naming: string] {
  if (!/\b\d*[dw] ?[\d%]|\ddf|\(/i.test(value)) return [value, ""];
  const again = /^while\b/i.test(line) ? ", and that line again as the last of the loop" : "";
  return ["result", `, after a line result = ${value}${again}`];
}

export function rangeTest(
  value: string,
  [from, to]: readonly (number | string)[],
  isOutside: boolean,
  line: string,
): string {
  const [name, naming] = rolledOnce(value, line);
  const test = isOutside ? `${name} < ${from} or ${name} > ${to}` : `${name} >= ${from} and ${name} <= ${to}`;
  return `For a range, write (${test})${naming}.`;
}
