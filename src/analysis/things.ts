/** The things of a scenario that can be moved one at a time, and its cases after each move. */
import { groupBy } from "../collections.js";
import { parseDice, plusFlat } from "../dice/notation/notation.js";
import { withChange } from "../scenario/cases.js";
import { readChange } from "../scenario/overrides/changes.js";
import { findPath, inputAt, inputFieldsOf, isWithin } from "../scenario/overrides/paths.js";
import { aimedAtRules } from "../scenario/overrides/tried-values.js";
import type { Case, Change, Entry, Scenario, Shown } from "../scenario/types.js";
import { type Camp, hasParty } from "../scene/camp.js";
import { choicesOf, type Field, type Fields, pathsOf, type Value, valueAt } from "../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../schema/kinds/attacks.js";
import { Place } from "../schema/place.js";
import { ruleNamed } from "./results.js";

export interface Thing {
  /** Among the inputs, or under `with`. */
  readonly path: string;
  readonly field: Field;
}

/** So many steps from each case's own value, or one value for them all. */
export type Move = { readonly steps: number } | { readonly to: Shown };

export interface Moved {
  /** The path that gives the value to these rules, as `--set` takes it. */
  readonly path: string;
  /** What it comes to, unless a sweep gives the cases different values to start from. */
  readonly value?: Shown;
  /** In the order given. A case that is at the end of the range is the very same. */
  readonly cases: readonly Case[];
}

const OTHERS = "camp.others.";
const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** All that has a value in these cases of one rule, and is not swept. Readings and the fight's terms are `audit`'s. */
export function thingsIn(scenario: Scenario, name: string, cases: readonly Case[]): Thing[] {
  const { game, sweeps } = scenario;
  const { attacker, target, approach, camp } = inputFieldsOf(game);
  const others = [...new Set(cases.flatMap(othersIn))].flatMap((other): [string, Field][] => {
    const [keys, field] = inputAt(game, `${OTHERS}${other}`) ?? [];
    return keys && field ? [[keys.join("."), field]] : [];
  });
  const fixed = [
    ...sweeps.flatMap(({ changes: [first] }) => (first?.values.has(name) ? first.keys.join(".") : [])),
    // The plan names the attacker, who leads a party.
    ...(cases.some(({ subject }) => hasParty(subject)) ? ["attacker"] : []),
    ...(others.length > 0 && cases.some(({ subject }) => subject.inputs.fight) ? [] : ["camp.arrive"]),
  ];
  return [
    ...pathsOf({ attacker, target, approach, camp } as Fields),
    ...others,
    ...pathsOf(ruleNamed(scenario, name).options, "with."),
  ]
    .map(([path, field]) => ({ path, field }))
    .filter(({ path, field }) => !field.reading && field.kind !== "roster" && !fixed.includes(path))
    .filter((thing) => cases.some((one) => valueIn(one, thing) !== undefined));
}

/** Those in a camp who keep no watch, by the names of their presets. They count only in a fight. */
function othersIn({ subject: { inputs, roster } }: Case): string[] {
  return inputs.fight && roster ? roster.others.map((name) => roster.presets[name] as string) : [];
}

export function hasSteps({ field }: Thing): boolean {
  return field.kind === "choice" ? isDie(field) : field.kind !== "flag" && field.kind !== "group";
}

export function isTweak({ path }: Thing): boolean {
  return path.startsWith("with.");
}

/** A part that the attacker carries, such as a weapon. */
export function isCarried({ path, field }: Thing): boolean {
  return field.kind === "group" && field.carried === true && path.startsWith("attacker.");
}

/** The attacker or the target as a whole, which is moved by putting somebody else in its place. */
export function isWholeSide({ path, field }: Thing): boolean {
  return field.kind === "group" && !path.includes(".");
}

/** A step down and a step up, or each other value. A word that a sweep gives each case its own of is left alone. */
export function movesOf(thing: Thing, cases: readonly Case[]): Move[] {
  if (hasSteps(thing)) return [{ steps: -1 }, { steps: 1 }];
  const { path, field } = thing;
  const isPart = field.kind === "group";
  const own = new Set(cases.map((one) => (isPart ? one.presets[path] : valueIn(one, thing))));
  if (own.size > 1 && !isPart) return [];
  const values = isPart ? Object.keys(field.presets ?? {}) : choicesOf(field);
  return values.filter((value) => own.size > 1 || !own.has(value)).map((to) => ({ to }));
}

export function valueIn(one: Case, { path }: Thing): Value {
  if (path.startsWith(OTHERS))
    return othersIn(one).filter((name) => name === path.slice(OTHERS.length)).length;
  const { sentries } = (one.subject.inputs.camp ?? {}) as Partial<Camp>;
  // A change to the target sets all sentries alike, and so is a step only from a value that they share.
  if (sentries && path.startsWith("target.")) {
    const values = sentries.map((sentry) => valueAt(sentry, path.split(".").slice(1)));
    return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
  }
  const keys = path.split(".");
  return keys[0] === "with" ? valueAt(one.subject.options, keys.slice(1)) : valueAt(one.subject.inputs, keys);
}

/** The cases as `--set` would make them. Nothing, where the move is out of range for them all. */
export function moved(
  scenario: Scenario,
  cases: readonly Case[],
  thing: Thing,
  move: Move,
): Moved | undefined {
  const rawFor = (one: Case): Value => ("to" in move ? move.to : stepped(one, thing, move.steps));
  const after = new Map<Case, Case>();
  const changes: Change[] = [];
  for (const alike of groupBy(cases, (one) => `${one.rule} ${rawFor(one)}`).values()) {
    const raw = rawFor(alike[0] as Case);
    const entry = scenario.entries.find(({ name }) => name === alike[0]?.rule) as Entry;
    const change = raw !== undefined && changeFor(scenario, entry, thing.path, raw);
    if (!change) continue;
    changes.push(change);
    for (const [place, one] of withChange(scenario, entry, alike, change).entries())
      after.set(alike[place] as Case, one);
  }
  const [first] = changes;
  const isOneValue =
    cases.every((one) => after.has(one) || valueIn(one, thing) === undefined) &&
    changes.every(({ shown }) => shown === first?.shown);
  return (
    first && {
      path: first.path,
      value: isOneValue ? first.shown : undefined,
      cases: cases.map((one) => after.get(one) ?? one),
    }
  );
}

function stepped(one: Case, thing: Thing, steps: number): Value {
  const { field } = thing;
  const value = valueIn(one, thing);
  if (value === undefined || value === UNKNOWN_ATTACKS) return undefined;
  const plus = (dice: Value): Value => plusFlat(parseDice(dice as string), steps).notation;
  switch (field.kind) {
    case "choice":
    case "number": {
      const sizes = sizesOf(field);
      if (sizes.includes(value as number)) return sizes[sizes.indexOf(value as number) + steps];
      return Number(((value as number) + steps * stepOf(field)).toFixed(9));
    }
    case "numbers":
      return (value as number[]).map((each) => each + steps);
    case "crowd": {
      // A count would take the place of a list of sentries who differ.
      const members = value as Value[];
      return members.every((member) => member === one.subject.inputs.target)
        ? members.length + steps
        : undefined;
    }
    default:
      return Array.isArray(value) ? value.map(plus) : plus(value);
  }
}

/** A number that is called a die holds its sides. So does a choice among the sizes of dice. */
export function isDie(field: Field): boolean {
  if (field.kind === "number") return /\b(die|sides)\b/i.test(field.label);
  return (
    field.kind === "choice" &&
    field.choices.length > 2 &&
    field.choices.every((one) => DIE_SIZES.includes(one as number)) &&
    field.choices.some((one) => Number(one) >= 8)
  );
}

function sizesOf(field: Field): number[] {
  return isDie(field)
    ? DIE_SIZES.filter((size) => field.kind !== "choice" || field.choices.includes(size))
    : [];
}

/** Below 0, for steps down. */
export function stepsBetween(field: Field, from: number, to: number): number {
  const [start = -1, end = -1] = [from, to].map((size) => sizesOf(field).indexOf(size));
  return start >= 0 && end >= 0 ? end - start : (to - from) / stepOf(field);
}

/** 1, or five points of a percentage or a share. */
export function stepOf(field: Field): number {
  if (field.kind !== "number") return 1;
  return field.percent ? 5 : !field.whole && field.max <= 1 ? 0.05 : 1;
}

/** Nothing, for a value that the field refuses. */
function changeFor(scenario: Scenario, entry: Entry, typed: string, raw: Value): Change | undefined {
  const path = findPath(typed, scenario);
  if (!("keys" in path) || !path.fields.has(entry.name)) return undefined;
  const place = new Place([], typed);
  const change = readChange(path, { raw, place }, "flag");
  if (place.problems.length === 0)
    return aimedAtRules(scenario, { path: typed, changes: [change], place }, [entry]).changes[0];
  // Another rule's option of that name may take less.
  return isWithin(typed, "with") && path.fields.size > 1
    ? changeFor(scenario, entry, `rules.${entry.name}${typed.slice("with".length)}`, raw)
    : undefined;
}
