import { InputError, messageOf } from "../faults.js";

/** Each cause with its remedy. The page shows a fault where it was made, so it names no file. */
export function faultWords(thrown: unknown): string {
  if (!(thrown instanceof InputError)) return messageOf(thrown);
  const lines = thrown.problems.map(
    ({ line, cause, remedy }) => `${line ? `Line ${line}: ` : ""}${cause} ${remedy}`,
  );
  return [...new Set(lines)].join("\n");
}
