/** The baseline on disk, and the names that its scenarios go by. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import type { Baseline } from "../analysis/gate/baseline.js";
import { formatBaseline, parseBaseline, wasOurs } from "../analysis/gate/baseline-format.js";
import { cached } from "../collections.js";
import { InputError } from "../faults.js";
import { piecesOf } from "../scenario/text/disk.js";
import { BUNDLED_FOLDER, bundledNameOf } from "../scenario/text/files.js";
import { isInFolder } from "../scenario/text/folders.js";
import type { Scenario } from "../scenario/types.js";
import { withLock } from "./lock.js";
import { sealOf } from "./mark.js";
import { causeOf, changeTogether } from "./write-files.js";

export const DEFAULT_BASELINE = "reports/baseline.json";

function textOf(file: string): string {
  // Some editors add a byte order mark.
  return reading(file, () => readFileSync(file, "utf8")).replace(/^\uFEFF/, "");
}

function reading(file: string, read: () => string): string {
  try {
    return read();
  } catch (thrown) {
    const cause = `The baseline cannot be read: ${causeOf(thrown)}.`;
    throw new InputError({ source: file, cause, remedy: "Name another file with --baseline." });
  }
}

export function readBaseline(file: string): Baseline {
  if (existsSync(file)) return parseBaseline(textOf(file), file);
  const remedy = "Add --update to write one, or name another with --baseline.";
  throw new InputError({ source: file, cause: "There is no baseline to compare with.", remedy });
}

/**
 * Gives a function that reads what an update starts from. A large file takes much memory to parse, so it is parsed
 * again only if it has changed.
 */
export function readerForUpdate(file: string, replacesAll: boolean): () => Baseline {
  const parsed = new Map<string, Baseline>();
  return () => {
    if (!existsSync(file)) return [];
    const seal = reading(file, () => sealOf(piecesOf(file)));
    return cached(parsed, seal, () => baselineToUpdate(file, replacesAll));
  };
}

/** An update that replaces everything can also mend a damaged baseline. */
function baselineToUpdate(file: string, replacesAll: boolean): Baseline {
  const text = textOf(file);
  try {
    return parseBaseline(text, file);
  } catch (thrown) {
    if (replacesAll && wasOurs(text)) return [];
    throw thrown;
  }
}

/** `updated` is called under the lock. It must read the file then, so that another run's update is not lost. */
export function updateBaseline(file: string, updated: () => Baseline): Promise<void> {
  const target = existsSync(file) ? realpathSync(file) : file;
  return withLock(target, () => {
    const inOrder = updated().toSorted((a, b) => (a.file < b.file ? -1 : a.file > b.file ? 1 : 0));
    changeTogether(dirname(target), (staging) => [
      { path: basename(target), staged: staging.write(formatBaseline(inOrder)) },
    ]);
  });
}

/** A bundled scenario goes by its name; a file by its path from the baseline, so any working folder will do. */
export function nameInBaseline(
  { path, file }: Pick<Scenario, "path" | "file">,
  baselineFile: string,
): string {
  if (path === undefined) return file;
  return bundledNameOf(path) ?? relative(dirname(resolve(baselineFile)), path).replaceAll(sep, "/");
}

/** Whether an entry of this name came from this folder or one below it, even if its file is no longer there. */
export function cameFrom(folder: string, name: string, baselineFile: string): boolean {
  const isFile = /\.(ya?ml|json)$/i.test(name);
  return isInFolder(
    isFile ? resolve(dirname(baselineFile), name) : resolve(BUNDLED_FOLDER, name),
    resolve(folder),
  );
}

/**
 * If the baseline or the scenarios were moved to another folder, an entry follows the one file of its name. Files of
 * one name are told apart by the folders that they are in.
 */
export function followingMoves(baseline: Baseline, names: readonly string[], baselineFile: string): Baseline {
  const known = new Set(baseline.map(({ file }) => file));
  const lost = [...known].filter(
    (file) => !names.includes(file) && !existsSync(resolve(dirname(baselineFile), file)),
  );
  const newNames = names.filter((name) => !known.has(name));
  const moves = new Map(
    lost.flatMap((file) => {
      const moved = closestNamesake(file, newNames);
      return moved !== undefined && closestNamesake(moved, lost) === file ? [[file, moved]] : [];
    }),
  );
  return baseline.map((entry) => ({ ...entry, file: moves.get(entry.file) ?? entry.file }));
}

/** The one path that ends most like this one, if there is just one. */
function closestNamesake(file: string, among: readonly string[]): string | undefined {
  const parts = file.split("/");
  for (const start of parts.keys()) {
    const namesakes = among.filter((other) => `/${other}`.endsWith(`/${parts.slice(start).join("/")}`));
    if (namesakes.length > 0) return namesakes.length === 1 ? namesakes[0] : undefined;
  }
  return undefined;
}
