/** Reads files: a scenario and those that it names as text, and any other in pieces. */
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { InputError, messageOf } from "../../faults.js";
import { nearestName } from "../../names.js";
import { checkSize, MOST_BYTES, type OpenSideFile } from "./document.js";

const UTF_8 = new TextDecoder("utf-8", { fatal: true });
const PIECE_BYTES = 1 << 16;
export const HEAD_BYTES = 4096;

/** `file` is its name in messages. */
export function readTextFile(path: string, file: string, mostBytes = MOST_BYTES): string {
  if (existsSync(path)) checkSize(statSync(path).size, mostBytes, file);
  try {
    return UTF_8.decode(readFileSync(path));
  } catch (thrown) {
    throw new InputError({
      source: file,
      cause: `The file cannot be read: ${messageOf(thrown)}.`,
      remedy:
        'Check that it opens, and that it is saved as UTF-8, not as UTF-16 or ANSI. In Excel, save it as "CSV UTF-8".',
    });
  }
}

/** A file's bytes as characters, a piece at a time: results may not fit in one string. */
export function* piecesOf(file: string): Generator<string> {
  const [descriptor, buffer] = [openSync(file, "r"), Buffer.allocUnsafe(PIECE_BYTES)];
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      yield buffer.toString("latin1", 0, size);
  } finally {
    closeSync(descriptor);
  }
}

/** The start of a file, which tells whether we wrote it. One that cannot be read has none. */
export function headOf(file: string): string | undefined {
  try {
    const [first = ""] = piecesOf(file);
    return first.slice(0, HEAD_BYTES);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** `shownAs` is the folder as messages name it. */
export function opensIn(folder: string, shownAs = folder): OpenSideFile {
  return (typed, mostBytes) => {
    // A scenario that was written on Windows opens anywhere.
    const name = typed.replaceAll("\\", "/");
    const [path, file] = [resolve(folder, name), isAbsolute(name) ? name : join(shownAs, name)];
    if (existsSync(path) && statSync(path).isFile())
      return { file, text: readTextFile(path, file, mostBytes) };
    const nearest = nearestName(basename(path), isFolder(dirname(path)) ? readdirSync(dirname(path)) : []);
    const remedy = nearest ? `Did you mean ${nearest}?` : "Give its path from the scenario's folder.";
    throw new InputError({ cause: `There is no file ${file}.`, remedy });
  };
}
