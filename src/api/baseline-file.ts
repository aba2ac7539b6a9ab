/** The baseline on disk, and the names that its scenarios go by. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import type { Baseline } from "../analysis/baseline.js";
import { formatBaseline, parseBaseline, wasOurs } from "../analysis/baseline-format.js";
import { InputError } from "../faults.js";
import { writeTogether } from "../report/write-files.js";
import { bundledNameOf } from "../scenario/files.js";
import type { Scenario } from "../scenario/types.js";

export const DEFAULT_BASELINE = "reports/baseline.json";

function textOf(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  if (!statSync(file).isFile())
    throw new InputError({ source: file, cause: "This is a folder.", remedy: "--baseline takes a file." });
  return new TextDecoder().decode(readFileSync(file));
}

export function readBaseline(file: string): Baseline {
  const text = textOf(file);
  if (text !== undefined) return parseBaseline(text, file);
  const remedy = '"sneakbench check --update" writes one, or --baseline names another.';
  throw new InputError({ source: file, cause: "There is no baseline to compare with.", remedy });
}

/** What an update starts from. One that replaces everything can also mend a damaged baseline. */
export function baselineToUpdate(file: string, replacesAll: boolean): Baseline {
  const text = textOf(file);
  try {
    return text === undefined ? [] : parseBaseline(text, file);
  } catch (thrown) {
    if (replacesAll && wasOurs(text ?? "")) return [];
    throw thrown;
  }
}

export function writeBaseline(file: string, baseline: Baseline): void {
  const inOrder = baseline.toSorted((a, b) => (a.file < b.file ? -1 : a.file > b.file ? 1 : 0));
  writeTogether(dirname(file), [{ path: basename(file), content: formatBaseline(inOrder) }]);
}

/** A bundled scenario goes by its name; a file by its path from the baseline, so any working folder will do. */
export function nameInBaseline({ path, file }: Scenario, baselineFile: string): string {
  return (
    bundledNameOf(path) ??
    (path === undefined ? file : relative(dirname(resolve(baselineFile)), path).replaceAll(sep, "/"))
  );
}

/** If the baseline or the scenarios were moved to another folder, an entry follows the one file of its name. */
export function followingMoves(baseline: Baseline, names: readonly string[], baselineFile: string): Baseline {
  const known = new Set(baseline.map(({ file }) => file));
  const lost = [...known].filter(
    (file) => !names.includes(file) && !existsSync(resolve(dirname(baselineFile), file)),
  );
  const strangers = names.filter((name) => !known.has(name));
  const namesakes = (file: string, among: readonly string[]): string[] =>
    among.filter((other) => basename(other) === basename(file));
  return baseline.map((entry) => {
    const [moved, ...others] =
      lost.includes(entry.file) && namesakes(entry.file, lost).length === 1
        ? namesakes(entry.file, strangers)
        : [];
    return moved !== undefined && others.length === 0 ? { ...entry, file: moved } : entry;
  });
}
