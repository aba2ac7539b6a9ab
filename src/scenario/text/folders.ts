/** Finds the scenarios in a folder and its subfolders, among casts and other data. */
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError, messageOf, unlessRefused } from "../../faults.js";
import { matchName } from "../../names.js";
import { jsonIn } from "../cast/json-list.js";
import { MOST_CAST_BYTES } from "../cast/sources.js";
import { SCENARIO_KEYS } from "../read/read-scenarios.js";
import { headOf, isFolder, readTextFile } from "./disk.js";
import { MOST_BYTES } from "./document.js";

/** How a baseline and a run's results open. */
const OUR_DATA = /^\W*(kind":\s*"sneakbench baseline"|format":\s*\d+,\s*"results")/;
const DATA_FILE = /(?<!\.schema|\.vl)\.(ya?ml|json)$/i;
const TOP_LEVEL_KEY = /^[^\s#]\P{C}*?(?=:)/gmu;

/** A subfolder may hold data of other kinds, so a file there counts only if it looks like a scenario. */
export function scenariosBelow(folder: string, onNote?: (note: string) => void): string[] {
  return filesBelow(folder).filter((file) => {
    if (OUR_DATA.test(headOf(file) ?? "") || isACast(file)) return false;
    const reason = resolve(dirname(file)) === resolve(folder) ? undefined : whyNoScenario(file);
    if (reason) onNote?.(`${file} is not read as a scenario, as ${reason}.`);
    return !reason;
  });
}

/** It is a table, or names no system and has mostly keys that are not a scenario's. */
export function isACast(file: string): boolean {
  if (!DATA_FILE.test(file)) return /\.[ct]sv$/i.test(file);
  const text = unlessRefused(() => readTextFile(file, file, MOST_CAST_BYTES)) ?? "";
  const keys = Object.keys(jsonIn(text) ?? {}).concat(text.match(TOP_LEVEL_KEY) ?? []);
  const own = keys.filter((key) => matchName(key, SCENARIO_KEYS));
  return 2 * own.length < keys.length && !/\bsystem["']?\s*:/i.test(text);
}

function whyNoScenario(file: string): string | undefined {
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES)
    return "it is past the limit of 1 MB";
  return /\b(system|rules)["']?\s*:/i.test(readTextFile(file, file))
    ? undefined
    : "it names no system and no rules";
}

/** The YAML and JSON files. A folder's own come first, then each subfolder's. */
export function filesBelow(folder: string): string[] {
  const root = realpathSync(folder);
  const visited = new Set([root]);
  const walk = (current: string): string[] => [
    ...filesIn(current),
    ...pathsIn(current).flatMap((path) => {
      if (basename(path) === "node_modules" || !isFolder(path)) return [];
      const real = realpathSync(path);
      const isLink = lstatSync(path).isSymbolicLink();
      // What lies inside is read under its own name, and what lies above would bring this folder again.
      if (visited.has(real) || (isLink && (isInFolder(real, root) || isInFolder(root, real)))) return [];
      visited.add(real);
      return walk(path);
    }),
  ];
  return walk(folder);
}

export function filesIn(folder: string): string[] {
  return pathsIn(folder).filter((path) => DATA_FILE.test(path) && !isFolder(path));
}

export function isInFolder(path: string, folder: string): boolean {
  return path.startsWith(join(folder, sep));
}

/** 2 comes before 10, in every locale. */
function pathsIn(folder: string): string[] {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith("."))
      .sort((a, b) => (padded(a) < padded(b) ? -1 : 1))
      .map((name) => join(folder, name));
  } catch (thrown) {
    const cause = `The folder cannot be read: ${messageOf(thrown)}.`;
    throw new InputError({ source: folder, cause, remedy: "Check its permissions." });
  }
}
