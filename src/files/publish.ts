/** Writes a command's files into a folder: never over a user's own, and never over an edit to one of ours. */
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../faults.js";
import { CSV_OPENING } from "../present/render/csv.js";
import { headOf, piecesOf } from "../scenario/text/disk.js";
import { marked, markIn, type OutputFile, sealOf, takesMark, type Writer } from "./mark.js";
import { changeTogether, checkFolder, type FileChange, isThere } from "./write-files.js";

export interface Destination {
  readonly folder: string;
  readonly writer: Writer;
  /** The writer's earlier files anywhere in these are removed, if it does not write them again. */
  readonly subfolders?: readonly string[];
  /** Hears of each file that is kept under another name. */
  readonly onNote?: (note: string) => void;
}

/** Whose a file is. An untouched one is as this command left it, and the rest of ours are kept under another name. */
type Ownership = "absent" | "untouched" | "foreign" | keyof typeof WHY_KEPT;

const WHY_KEPT = {
  edited: "was changed after sneakbench wrote it",
  "another's": "was written by another sneakbench command",
  unsealed: "may hold changes of yours",
};

/** Lists the seals of a folder's files, for those that take no mark or have lost it. */
const SEAL_LIST = ".written-by-sneakbench";

/** How the data opens that `run` prints, which a user may have saved beside a report. It has no seal. */
const OPENINGS = new Map([
  ["results.csv", CSV_OPENING],
  ["results.json", '{ "format": 1,\n  "results": ['],
]);

/** Checks, before the long work, all that can be known of a later `publish` of these paths. */
export function checkPublishable(destination: Destination, paths: readonly string[]): void {
  const { folder, subfolders = [] } = destination;
  for (const inner of new Set([...paths.map(dirname), ...subfolders])) checkFolder(join(folder, inner));
  const ownershipOf = ownershipsIn(destination);
  const problems = paths
    .filter((path) => ownershipOf(path) === "foreign")
    .map((path) => ({
      source: join(folder, path),
      cause: "sneakbench did not write this, and will not write over it.",
      remedy: "Move it, or choose another --out.",
    }));
  if (problems.length > 0) throw new InputError(...problems);
}

export function publish(destination: Destination, files: readonly OutputFile[]): void {
  const { folder, writer, subfolders = [], onNote } = destination;
  const paths = files.map(({ path }) => path);
  checkPublishable(destination, paths);
  const ownershipOf = ownershipsIn(destination);
  const stale = subfolders
    .flatMap((subfolder) => filesUnder(folder, subfolder))
    .filter((path) => !paths.includes(path) && ["untouched", "edited"].includes(ownershipOf(path)));

  const notes: string[] = [];
  changeTogether(folder, (staging): FileChange[] => {
    const written = files.map((file) => ({ path: file.path, staged: staging.write(marked(file, writer)) }));
    const seals = new Map(written.map(({ path, staged }) => [path, sealOf(piecesOf(staged))]));
    const sealList = [...seals].map(([path, seal]) => `${seal} ${path}\n`);
    const copies = [...paths, ...stale].flatMap((path) => {
      const [file, ownership] = [join(folder, path), ownershipOf(path)];
      if (ownership === "absent" || ownership === "untouched" || sealOf(piecesOf(file)) === seals.get(path))
        return [];
      const keptAs = freeNameBeside(folder, path);
      const why = WHY_KEPT[ownership === "foreign" ? "unsealed" : ownership];
      notes.push(`${file} ${why}, so it is kept as ${join(folder, keptAs)}.`);
      return { path: keptAs, staged: staging.copy(file) };
    });
    return [
      ...copies,
      ...stale.map((path) => ({ path })),
      ...written,
      ...(files.every(takesMark) ? [] : [{ path: SEAL_LIST, staged: staging.write(sealList) }]),
    ];
  });
  for (const note of notes) onNote?.(note);
}

function ownershipsIn({ folder, writer }: Destination): (path: string) => Ownership {
  const list = join(folder, SEAL_LIST);
  const lines = existsSync(list) ? readFileSync(list, "utf8").matchAll(/^(\w+) (.+)$/gm) : [];
  const seals = new Map([...lines].map(([, seal, path]) => [path, seal]));
  return (path) => {
    const file = join(folder, path);
    if (!isThere(file)) return "absent";
    const head = lstatSync(file).isFile() ? headOf(file) : undefined;
    if (head === undefined) return "foreign";

    const mark = markIn(head, path);
    if (mark && mark.writer !== writer) return "another's";
    const seal = mark ? mark.seal : seals.get(path);
    if (seal !== undefined) return sealOf(piecesOf(file)) === seal ? "untouched" : "edited";
    const opening = OPENINGS.get(path);
    const text = new TextDecoder().decode(Buffer.from(head, "latin1")).replaceAll("\r", "");
    return opening && text.startsWith(opening) ? "unsealed" : "foreign";
  };
}

/** Links are not followed. */
function filesUnder(folder: string, inner: string): string[] {
  if (!existsSync(join(folder, inner))) return [];
  return readdirSync(join(folder, inner), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(folder, `${inner}/${entry.name}`) : `${inner}/${entry.name}`,
  );
}

function freeNameBeside(folder: string, path: string): string {
  for (let count = 1; ; count++) {
    const name = path.replace(/(\.vl|\.schema)?(\.\w+)?$/, `.${count === 1 ? "kept" : `kept-${count}`}$&`);
    if (!isThere(join(folder, name))) return name;
  }
}
