/** A scenario file's text as plain data, with the line of every value. */
import { InputError, unlessRefused } from "../../faults.js";
import { type PlainData, plainDataOf } from "./plain-data.js";

/** A file that a scenario names, such as its cast. */
export interface SideFile {
  /** As messages should name it. */
  readonly file: string;
  readonly text: string;
}

/** Opens a file by its path from the scenario's folder. It throws `InputError` where it cannot. */
export type OpenSideFile = (name: string, mostBytes: number) => SideFile;

export interface ScenarioDocument extends Partial<PlainData> {
  /** Where it came from, as messages should name it. */
  readonly file: string;
  /** Its absolute path, if it is on disk. */
  readonly path?: string;
  readonly data: unknown;
  /** Without it, as in the playground, it can name no file. */
  readonly open?: OpenSideFile;
}

export const MOST_BYTES = 1_000_000;
const MOST_TOKENS = 50_000;

export function checkSize(size: number, mostBytes: number, source: string): void {
  const cause = `The file is past the limit of ${mostBytes / 1e6} MB.`;
  if (size > mostBytes) throw new InputError({ source, cause, remedy: "Split it into several files." });
}

export function parseScenarioText(text: string, file: string): ScenarioDocument {
  checkSize(text.length, MOST_BYTES, file);
  return { file, ...plainDataOf(text, file, MOST_TOKENS) };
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
