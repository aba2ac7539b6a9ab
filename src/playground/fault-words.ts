import { InputError, messageOf, type Problem } from "../faults.js";
import { labelOf } from "../present/words/describe.js";
import { findPath, type Scope } from "../scenario/overrides/paths.js";
import { RuleFailure } from "../simulation/failure.js";

/** The file that a draft is read as. */
export const UNNAMED = "This scenario";

/** Each cause with its remedy. The page shows a fault where it was made, so it names no file. */
export function faultWords(thrown: unknown): string {
  if (thrown instanceof RuleFailure) return failureWords(thrown);
  if (!(thrown instanceof InputError)) return messageOf(thrown);
  return [...new Set(thrown.problems.map(problemWords))].join("\n");
}

/** In a table, it starts with its row and column as the spreadsheet has them. */
export function problemWords({ line, column, cause, remedy }: Problem): string {
  const where = column ? `Row ${line}, column ${column}: ` : `Line ${line}: `;
  return `${line ? where : ""}${cause} ${remedy}`;
}

/** Its own message names the scenario's file and a command to replay it, and the page has neither. */
function failureWords(failure: RuleFailure): string {
  const { rule, reason, where } = failure;
  if (where?.startsWith(UNNAMED))
    return `The rule ${rule} failed at line ${lineOf(failure)} of its text: ${reason}.`;
  return `${where ? `${where}: ` : ""}The rule ${rule} failed: ${reason}.`;
}

export const lineOf = ({ where }: RuleFailure): number => Number(where?.split(":").at(-1));

/** The page's controls have labels, so their messages name no paths. What the user typed, in quotes, stays. */
export function withLabels(message: string, scope: Scope): string {
  const labelFor = (typed: string): string | undefined => {
    const path = findPath(typed, scope);
    if (!("keys" in path) || path.text !== typed) return undefined;
    const [field] = path.fields.values();
    return path.keys[0] === "with" ? field?.label : labelOf(scope.game, path.keys.join("."));
  };
  const names = scope.entries.map(({ name }) => name.replace(/[^\w\s]/g, "\\$&"));
  const paths = new RegExp(
    `"[^"]*"|\\brules\\.(?:${names.join("|")})(?:\\.\\w+)+|\\w+(?:\\.\\w+)+|^\\w+`,
    "gm",
  );
  return message.replaceAll(` (${UNNAMED})`, "").replace(paths, (found) => labelFor(found) ?? found);
}
