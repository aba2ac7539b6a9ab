/** `--set`, `--sweep` and `--vary`, and what they make of a file's own sweeps and settings. */
import { cached } from "../../collections.js";
import { InputError, type Problem } from "../../faults.js";
import { Place } from "../../schema/place.js";
import type { Keys } from "../../schema/written.js";
import { quoted } from "../../words.js";
import { checkPastedAgree, readChange, readChanges, readPaths } from "../overrides/changes.js";
import { findPath, type Path, type Scope } from "../overrides/paths.js";
import { parseTypedValue } from "../text/document.js";
import type { Change, Scenario, Shown, Sweep } from "../types.js";
import { presetMeant, readSweep } from "./sweeps.js";

/** One use of a flag. In a run of several scenarios, it is enough that its path matches in one. */
export class PathFlag {
  private readonly place: Place;
  private matched = false;
  private miss: Problem | undefined;

  constructor(
    readonly name: "--set" | "--sweep" | "--vary",
    readonly text: string,
    problems: Problem[],
  ) {
    this.place = new Place(problems, `${name} ${text.slice(0, 100)}`);
  }

  asChange(scope: Scope): Change | undefined {
    const path = this.pathIn(scope);
    if (!path) return undefined;
    const raw = presetMeant(this.value, path) ? this.value : parseTypedValue(this.value);
    return readChange(path, { raw, place: this.place }, "flag");
  }

  asSweep(scope: Scope): Sweep | undefined {
    const path = this.pathIn(scope);
    return path && readSweep(path, { raw: this.value, place: this.place }, "flag");
  }

  /** Call this once every scenario has been offered the flag. */
  complainIfUnmatched(): void {
    if (!this.matched && this.miss) this.place.complain(this.miss.cause, this.miss.remedy);
  }

  private get value(): string {
    return this.text.slice(this.text.indexOf("=") + 1);
  }

  private pathIn(scope: Scope): Path | undefined {
    const remedy = `Write it as in ${this.name} PATH=${this.name === "--set" ? "3" : "0..6"}.`;
    const found = this.text.includes("=")
      ? findPath(this.text.slice(0, this.text.indexOf("=")), scope)
      : { cause: "It needs a path, an equals sign and a value.", remedy };
    if (!("cause" in found)) {
      this.matched = true;
      return found;
    }
    // Of several games' answers, one with a suggestion helps most.
    if (!this.miss?.remedy.includes("Did you mean")) this.miss = found;
    return undefined;
  }
}

/** Each swept path's values, also those that a flag has replaced or dropped. Undefined where a sweep is at fault. */
export type SweptOver = ReadonlyMap<string, ReadonlySet<Shown>> | undefined;

/**
 * A path is either swept or set. The sweeps that a cast implies, the file's `sweep`, its `set`, `--sweep` and
 * `--set` decide that in turn.
 */
export function readVariations(
  keys: Keys,
  flags: readonly PathFlag[],
  scope: Scope,
  implied: readonly Sweep[],
): Pick<Scenario, "sweeps" | "settings" | "flags"> & { sweptOver: SweptOver } {
  const problems = keys.get("sweep")?.place.problems ?? [];
  const problemsBefore = problems.length;
  const written = readPaths(keys, "sweep", scope).map(
    ([path, value]) => readSweep(path, value) ?? standInFor(path, value.place.muted()),
  );
  const isSound = problems.length === problemsBefore;
  const settings = readChanges(keys, "set", scope, "set");
  const isOpen = ({ path }: Sweep): boolean =>
    ![...written, ...settings].some((other) => other.path === path);
  const everSwept = [...implied.filter(isOpen), ...written];
  const sweeps = new Map(everSwept.map((sweep) => [sweep.path, sweep]));
  for (const { path } of settings) sweeps.delete(path);

  const used: string[] = [];
  for (const flag of flags) {
    const sweep = flag.name === "--sweep" && flag.asSweep(scope);
    const change = flag.name === "--set" && flag.asChange(scope);
    if (sweep) {
      if (sweeps.get(sweep.path)?.changes[0]?.source === "flag")
        sweep.place.complain(`${sweep.path} is swept twice.`, "Give all of its values in one --sweep.");
      sweeps.set(sweep.path, sweep);
      everSwept.push(sweep);
    } else if (change) {
      sweeps.delete(change.path);
      settings.push(change);
    }
    if (sweep || change) used.push(flag.name, flag.text);
  }
  checkPastedAgree([...[...sweeps.values()].flatMap(({ changes }) => changes), ...settings]);
  const sweptOver = new Map<string, Set<Shown>>();
  for (const { path, shown } of everSwept.flatMap(({ changes }) => changes))
    cached(sweptOver, path, () => new Set<Shown>()).add(shown);
  return { sweeps: [...sweeps.values()], settings, flags: used, sweptOver: isSound ? sweptOver : undefined };
}

/** A sweep with no good value still gives its field, which is therefore not left out. */
function standInFor(path: Path, place: Place): Sweep {
  return { path: path.text, changes: [readChange(path, { raw: undefined, place }, "sweep")], place };
}

/** The faces of dice rolled at the table: `15 5`, or `15, 5`. A d100's `00` is 100. */
export function readFaces(text: string): number[] {
  const words = text.split(/[\s,;/]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray === undefined) return words.map((word) => (word === "00" ? 100 : Number(word)));
  throw new InputError({
    cause: `The dice have a part that is not a face: ${quoted(stray)}.`,
    remedy: 'Give the faces in the order rolled, as in "15 5".',
  });
}
