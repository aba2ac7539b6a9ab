/** Finds and reads the scenarios that a user names. */
import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { InputError, type Problem } from "../../faults.js";
import { matchName, nearestName } from "../../names.js";
import { packagePath } from "../../package-path.js";
import { quoted } from "../../words.js";
import { isFolder, opensIn, readTextFile } from "./disk.js";
import { parseScenarioText, type ScenarioDocument } from "./document.js";
import { filesBelow, filesIn, isACast, isInFolder, scenariosBelow } from "./folders.js";

/** A scenario as the library takes it: a file, a folder, the name of a bundled one, or the data itself. */
export type ScenarioSource = string | object;

export const LOCAL_FOLDER = "scenarios";
export const BUNDLED_FOLDER = packagePath("scenarios");

export function bundledNames(): string[] {
  return [...bundledFiles().keys()];
}

export function readBundled(name: string): string {
  return readTextFile(bundledFiles().get(name) as string, name);
}

function bundledFiles(): Map<string, string> {
  return new Map(filesBelow(BUNDLED_FOLDER).map((path) => [bundledNameOf(path) as string, path]));
}

/** The name of the bundled scenario at this path, if it is one. */
export function bundledNameOf(path: string | undefined): string | undefined {
  if (path === undefined || !isInFolder(path, BUNDLED_FOLDER)) return undefined;
  return relative(BUNDLED_FOLDER, path)
    .replaceAll(sep, "/")
    .replace(/\.\w+$/, "");
}

/** `onNote` hears of each file in a subfolder that is passed over, unless it holds a cast. */
export function readDocuments(
  sources: readonly ScenarioSource[],
  onNote?: (note: string) => void,
): ScenarioDocument[] {
  const problems: Problem[] = [];
  const gathering = <T>(read: () => T[]): T[] => {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      problems.push(...thrown.problems);
      return [];
    }
  };
  // "sneakbench run *.yaml" names the cast too.
  const others = sources.filter((one) => typeof one !== "string" || !existsSync(one) || !isACast(one));
  const seen = new Set<string>();
  const documents = sources.flatMap((source, index): ScenarioDocument[] => {
    if (others.length > 0 && !others.includes(source)) return [];
    if (typeof source !== "string")
      return [{ file: `scenario ${index + 1}`, data: source, open: opensIn(".") }];
    return gathering(() => filesNamedBy(source, onNote))
      .filter(([, path]) => !seen.has(path) && seen.add(path))
      .flatMap(([file, path]) => gathering(() => [documentAt(path, file)]));
  });
  if (problems.length > 0) throw new InputError(...problems);
  return documents;
}

function documentAt(path: string, file: string): ScenarioDocument {
  const open = opensIn(dirname(path), dirname(file));
  return { ...parseScenarioText(readTextFile(path, file), file), path, open };
}

function filesNamedBy(source: string, onNote?: (note: string) => void): [file: string, path: string][] {
  if (existsSync(source) && !isFolder(source)) return [[source, resolve(source)]];
  const files = isFolder(source) ? scenariosBelow(source, onNote) : [];
  if (files.length > 0) return files.map((file) => [file, resolve(file)]);

  const known = bundledFiles();
  const bundled = matchName(source, [...known.keys()]);
  // It goes by its name, so that no output holds a path of the install.
  if (bundled) return [[bundled, known.get(bundled) as string]];
  if (isFolder(source)) {
    const remedy = 'Put .yaml or .json files in it; "sneakbench init" writes one.';
    throw new InputError({ source, cause: "This folder holds no scenario.", remedy });
  }
  const nearby = [dirname(source), LOCAL_FOLDER].filter(isFolder).flatMap(filesIn);
  const nearest = nearestName(source, [...nearby, ...known.keys()]);
  throw new InputError({
    cause: `There is no file, folder or bundled scenario ${quoted(source)}.`,
    remedy: nearest ? `Did you mean ${nearest}?` : '"sneakbench list" shows the bundled ones.',
  });
}
