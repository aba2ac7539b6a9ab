/** Writes files so that nothing is lost: all of them or none, and never over a user's own. */
import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf, RunError } from "../faults.js";
import { isOurs, type OutputFile, signed } from "./own-files.js";

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Checks, before the long work, that a folder is there or can be made, and can be written in. */
export function checkFolder(folder: string): void {
  let nearest = folder;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const remedy = "Choose another place.";
  if (!statSync(nearest).isDirectory())
    throw new InputError({ source: nearest, cause: "This is a file, where a folder is needed.", remedy });
  try {
    accessSync(nearest, constants.W_OK);
    rmSync(mkdtempSync(join(nearest, ".sneakbench-")), { recursive: true });
  } catch (thrown) {
    throw new InputError({
      source: folder,
      cause: `Nothing can be written there: ${causeOf(thrown)}.`,
      remedy,
    });
  }
}

/** Checks that none of these files in a folder is a user's own. */
export function checkReplaceable(folder: string, paths: readonly string[]): void {
  for (const inner of new Set(paths.map(dirname))) checkFolder(join(folder, inner));
  const foreign = paths.map((path) => join(folder, path)).filter((path) => isThere(path) && !isOurs(path));
  const [cause, remedy] = [
    "sneakbench did not write this, and will not write over it.",
    "Move it, or choose another --out.",
  ];
  if (foreign.length > 0) throw new InputError(...foreign.map((source) => ({ source, cause, remedy })));
}

/** Signs and writes the files. Our earlier files in `chartFolder` that are not among them are removed. */
export function publish(folder: string, files: readonly OutputFile[], chartFolder?: string): void {
  checkReplaceable(
    folder,
    files.map(({ path }) => path),
  );
  writeTogether(folder, files.map(signed));
  if (chartFolder === undefined || !existsSync(join(folder, chartFolder))) return;
  const written = new Set(files.map(({ path }) => join(folder, path)));
  for (const name of readdirSync(join(folder, chartFolder))) {
    const path = join(folder, chartFolder, name);
    if (!written.has(path) && isOurs(path)) rmSync(path);
  }
}

/**
 * Writes every file aside first, and only then moves them into place, so a full disk leaves the old ones whole.
 * It is synchronous, so that Ctrl-C cannot come in between.
 */
export function writeTogether(folder: string, files: readonly OutputFile[]): void {
  let staging: string | undefined;
  try {
    for (const inner of new Set(files.map(({ path }) => dirname(path))))
      mkdirSync(join(folder, inner), { recursive: true });
    const aside = mkdtempSync(join(folder, ".sneakbench-"));
    staging = aside;
    for (const [index, { content }] of files.entries()) writeContent(join(aside, String(index)), content);
    for (const [index, { path }] of files.entries())
      renameSync(join(aside, String(index)), join(folder, path));
  } catch (thrown) {
    throw new RunError(`Could not write to ${folder}: ${causeOf(thrown)}. What was there is still whole.`);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}

function writeContent(path: string, content: OutputFile["content"]): void {
  if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(path, content);
  else for (const piece of content) appendFileSync(path, piece);
}

function causeOf(thrown: unknown): string {
  const known: Record<string, string> = {
    ENOSPC: "the disk is full",
    EACCES: "permission is denied",
    EROFS: "it is read-only",
  };
  return known[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
}
