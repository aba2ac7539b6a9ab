/** Names for rules, variants and characters. */
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { quoted } from "../../words.js";

/** `wanted`, or else the first of `${stem}2`, `${stem}3` and so on that is free. */
export function freeName(wanted: string, stem: string, taken: readonly string[]): string {
  let name = wanted;
  for (let count = 2; matchName(name, taken) !== undefined; count++) name = `${stem}${count}`;
  return name;
}

export function checkTypedName(name: string, taken: readonly string[]): void {
  if (name === "") throw new InputError({ cause: "The name is empty.", remedy: "Type one." });
  if (matchName(name, taken))
    throw new InputError({ cause: `The name ${quoted(name)} is taken.`, remedy: "Type another." });
}
