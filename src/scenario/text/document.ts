/** A scenario file's text as plain data, with the line of every value. */
import { InputError, unlessRefused } from "../../faults.js";
import { type PlainData, plainDataOf } from "./plain-data.js";
import type { OpenSideFile } from "./side-files.js";
import { parseSyntax, SPLIT_IT } from "./syntax.js";

export interface ScenarioDocument extends Partial<PlainData> {
  /** Where it came from, as messages should name it. */
  readonly file: string;
  /** Its absolute path, if it is on disk. */
  readonly path?: string;
  readonly data: unknown;
  /** Opens the files that it names. Without it, it can name none. */
  readonly open?: OpenSideFile;
}

export const MOST_BYTES = 1_000_000;

export function tooLarge(file: string): InputError {
  const cause = "The file is past the limit of 1 MB for a scenario.";
  return new InputError({ source: file, cause, remedy: SPLIT_IT });
}

export function parseScenarioText(text: string, file: string): ScenarioDocument {
  if (text.length > MOST_BYTES) throw tooLarge(file);
  return { file, ...plainDataOf(parseSyntax(text, file), file) };
}

/**
 * A value typed after a flag, such as `club` or `{ technique: impact, damage: 1d6 }`. What is not sound YAML
 * stays text, and gets the message of the field that it was meant for.
 */
export function parseTypedValue(text: string): unknown {
  if (!/^\s*[[{"']/.test(text)) return text.trim();
  const read = unlessRefused(() => parseScenarioText(text, ""));
  return !read || read.losses?.length ? text : read.data;
}
