/** Which value wins. The order is decided here alone; `layers.ts` says what one value does to those before it. */
import { groupBy } from "../../collections.js";
import { isValues, type Value, type Values, valueAt } from "../../schema/fields.js";
import type { Blueprint, Change, Entry, Point, Shown, Source } from "../types.js";
import { changesBeside, flowText } from "./changes.js";
import { type Layer, laidAt, laidOver, layerAt, layerOf, writtenForm } from "./layers.js";
import { isWithin, liesUnder, namesARule } from "./paths.js";

/** Of two values for one path, that from the later source wins. A `--sweep` is a flag. */
const SOURCES: readonly Source[] = ["entry", "file", "sweep", "set", "flag"];

/** All that decides a case. */
export interface Decided {
  readonly blueprint: Blueprint;
  readonly entry: Entry;
  /** The point of the sweeps, the top-level `set` and the flags. */
  readonly changes: readonly Change[];
}

/** What is written for one rule under one top-level key, such as `attacker` or `with`. */
export function writtenFor({ blueprint, entry, changes }: Decided, key: string): Layer | undefined {
  const { inputs, shared } = blueprint;
  const here = (some: readonly Change[]): Change[] => {
    const own = some.filter(({ keys, values }) => keys[0] === key && values.has(entry.name));
    // What is pasted beside a value goes first, so that a neighbour's own value wins where the two agree.
    return [...own.flatMap(changesBeside), ...own];
  };
  const given = here(changes);
  const general = given.filter((change) => !namesARule(change));
  // A general value that would otherwise be lost reaches the only rule there is. Narrower ones still win over it.
  const promoted = general.filter((change) => change.values.size === 1 && ownChangeFor(entry, change));
  const isPromoted = ({ keys }: Change): boolean => promoted.some((wide) => liesUnder(keys, wide.keys));

  const weakestFirst = [
    here(shared),
    general.filter((change) => !isPromoted(change)),
    here(entry.changes),
    general.filter(isPromoted),
    given.filter(namesARule),
  ];
  const inOrder = weakestFirst.filter((some) => some.length > 0).flatMap(widestFirst);
  // What is said of the attacker alone wins over what is said of the whole party.
  return inOrder
    .toSorted(([a], [b]) => Number(!a?.isForParty) - Number(!b?.isForParty))
    .reduce<Layer | undefined>(
      (base, alike) => laidAt(base, (alike[0] as Change).keys, together(alike, entry.name), 1),
      inputs[key] === undefined ? undefined : layerOf(inputs[key], { source: "file", keys: [key] }),
    );
}

/** One who is with the attacker: a preset, with what is said of the whole party. */
export function writtenForMember({ blueprint, entry, changes }: Decided, preset: string) {
  const reaching = (some: readonly Change[]): Change[] => some.filter(({ isForParty }) => isForParty);
  const alone = {
    blueprint: { ...blueprint, inputs: { attacker: { preset } } },
    entry: { ...entry, changes: reaching(entry.changes) },
    changes: reaching(changes),
  };
  return writtenFor(alone, "attacker");
}

/** One sentry of a camp: its own preset and changes, over the target. */
export function writtenForSentry(target: Layer | undefined, own: Values): Layer {
  return laidOver(target, layerOf(own, { source: "sentry", keys: ["target"] }, true), 1);
}

/** Those of one path come together. */
function widestFirst(changes: readonly Change[]): Change[][] {
  const paths = [...groupBy(changes, ({ path }) => path).values()];
  return paths.sort(([a], [b]) => (a as Change).keys.length - (b as Change).keys.length);
}

/** Several values for one path, as one. */
function together(alike: readonly Change[], rule: string): Layer {
  return alike
    .toSorted((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source))
    .map((change) => layerOf(change.values.get(rule), change))
    .reduce((base, top) => laidOver(base, top, top.origin.keys?.length ?? 0));
}

/** The one value that does what these, which share a path, do together. */
export function shownTogether(alike: readonly Change[]): Shown {
  const [rule = ""] = alike[0]?.values.keys() ?? [];
  const layer = together(alike, rule);
  const winner = alike.find((change) => change === layer.origin) as Change;
  const [all, alone] = [layer, together([winner], rule)].map((one) => flowText(writtenForm(one)));
  return all === alone ? winner.shown : (all as string);
}

/** A top-level `set` that does what these do. */
export function asOneSet(changes: readonly Change[]): Point {
  const paths = [...groupBy(changes, ({ path }) => path)];
  return Object.fromEntries(paths.map(([path, alike]) => [path, shownTogether(alike)]));
}

/** The entry's own change that decides what a general one would. What its preset only fills in is not its own. */
export function ownChangeFor(entry: Entry, general: Pick<Change, "keys" | "isForParty">): Change | undefined {
  const { keys, isForParty } = general;
  return entry.changes.find((own) => {
    if (Boolean(own.isForParty) !== Boolean(isForParty)) return false;
    const [value] = own.values.values();
    return liesUnder(keys, own.keys) && decides(value, own, keys.slice(own.keys.length));
  });
}

function decides(value: Value, own: Change, keys: readonly string[]): boolean {
  // A word such as `roll` stands for all that could be under it.
  if (!isValues(value)) return true;
  if (valueAt(value, keys) === undefined) return false;
  const { members, preset, isWhole } = layerAt(layerOf(value, own), keys) ?? {};
  return !members || preset !== undefined || isWhole === true;
}

/** Whether a sweep or a setting gives this path, or a part around it, after the file's own keys have. */
export function isSetOrSwept({ sweeps, settings }: Blueprint, path: string): boolean {
  return [...sweeps, ...settings].some((later) => isWithin(path, later.path));
}
