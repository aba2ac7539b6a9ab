/** Changes files so that nothing is lost: all of them, or none. */
import {
  closeSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf, RunError } from "../faults.js";
import { listed } from "../words.js";
import type { Content } from "./mark.js";

/** A file's new contents, waiting in the file `staged`. With none, the file is removed. */
export interface FileChange {
  readonly path: string;
  readonly staged?: string;
}

/** Puts contents aside, and gives the file that holds them. */
export interface Staging {
  write(content: Content): string;
  copy(file: string): string;
}

const STAGING = ".sneakbench-";
const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EBUSY: "another program has it open",
  EDQUOT: "the disk is full",
  EFBIG: "a file is larger than the system allows",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "it leads nowhere",
  ENOSPC: "the disk is full",
  ENOTDIR: "there is a file where a folder is needed",
  EPERM: "it is locked, or permission is denied",
  EROFS: "it is read-only",
};

/** Why reading or writing failed, in plain words. */
export function causeOf(thrown: unknown): string {
  return CAUSES[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
}

/** A link that leads nowhere is there too. */
export function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Checks, before the long work, that a folder is there or can be made, and can be written in. */
export function checkFolder(folder: string): void {
  try {
    let nearest = folder;
    while (!isThere(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
    rmdirSync(mkdtempSync(join(nearest, STAGING)));
  } catch (thrown) {
    const cause = `Nothing can be written there: ${causeOf(thrown)}.`;
    throw new InputError({ source: folder, cause, remedy: "Choose another place." });
  }
}

/**
 * Writes every new file aside, and copies every old one, before it moves any into place. So a full disk changes
 * nothing, and a move that fails can be undone. It is synchronous, so that Ctrl-C cannot come in between.
 */
export function changeTogether(folder: string, plan: (staging: Staging) => readonly FileChange[]): void {
  const undoing: FileChange[] = [];
  let [aside, failedAt] = ["", folder];
  try {
    mkdirSync(folder, { recursive: true });
    aside = mkdtempSync(join(folder, STAGING));
    const staging = stagingIn(aside);
    const steps = plan(staging).map((change) => {
      failedAt = join(folder, change.path);
      const undo = { path: change.path, staged: isThere(failedAt) ? staging.copy(failedAt) : undefined };
      return { change, undo };
    });
    for (const { change, undo } of steps) {
      failedAt = join(folder, change.path);
      apply(folder, change);
      undoing.unshift(undo);
    }
  } catch (thrown) {
    const failure = `Could not write to ${failedAt}: ${causeOf(thrown)}.`;
    const stuck = undone(folder, undoing);
    if (stuck.length === 0) throw new RunError(`${failure} What was there is still whole.`);
    aside = "";
    const places = stuck.map(({ path, staged }) => (staged ? `${path} (the old one is ${staged})` : path));
    throw new RunError(
      `${failure} These were changed already, and could not be put back: ${listed(places)}.`,
    );
  } finally {
    if (aside) rmSync(aside, { recursive: true, force: true });
  }
}

function apply(folder: string, { path, staged }: FileChange): void {
  const file = join(folder, path);
  if (staged === undefined) unlinkSync(file);
  else {
    mkdirSync(dirname(file), { recursive: true });
    renameSync(staged, file);
  }
}

/** Gives the steps that are left. It stops at the first that fails, as a later one may remove that file's copy. */
function undone(folder: string, steps: readonly FileChange[]): readonly FileChange[] {
  for (const [index, step] of steps.entries()) {
    try {
      apply(folder, step);
    } catch {
      return steps.slice(index);
    }
  }
  return [];
}

function stagingIn(folder: string): Staging {
  let count = 0;
  const next = (): string => join(folder, String(count++));
  return {
    write(content) {
      const file = next();
      const descriptor = openSync(file, "w");
      try {
        const isWhole = typeof content === "string" || content instanceof Uint8Array;
        for (const piece of isWhole ? [content] : content) writeFileSync(descriptor, piece);
      } finally {
        closeSync(descriptor);
      }
      return file;
    },
    copy(source) {
      const file = next();
      copyFileSync(source, file);
      return file;
    },
  };
}
