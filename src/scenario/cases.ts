import { cached, groupBy } from "../collections.js";
import { namesRule } from "../scene/camp.js";
import type { Value } from "../schema/fields.js";
import { Place } from "../schema/place.js";
import { inputFieldsOf, namedPath, namesARule } from "./overrides/paths.js";
import type { Decided } from "./overrides/precedence.js";
import { type Resolved, resolveInput, resolveOptions } from "./overrides/resolve.js";
import { withRaid } from "./raid.js";
import { gridOf, pointCount } from "./read/sweeps.js";
import type { Blueprint, Case, Change, Entry, Shown, Sweep } from "./types.js";

/** Each rule at each sweep point. A `trial` counts as one more `--set`: it is how a tweak is tried. */
export function casesOf(blueprint: Blueprint, trial: readonly Change[] = []): Case[] {
  const makers = blueprint.entries.map(caseMakers(blueprint, trial));
  const fixed = blueprint.settings.concat(trial.map(asAFlag));
  return gridOf(blueprint.sweeps).flatMap((point, number) => {
    const at: Record<string, Shown> = {};
    for (const { path, shown } of point) at[path] = shown;
    const changes = point.concat(fixed);
    return makers.map((make) => make(at, number, changes));
  });
}

/** Some of one rule's cases, as `casesOf` would make them with this trial. */
export function withChange(
  blueprint: Blueprint,
  entry: Entry,
  cases: readonly Case[],
  trial: Change,
): Case[] {
  const { sweeps, settings } = blueprint;
  const make = caseMakers(blueprint, [trial])(entry);
  const fixed = settings.concat(asAFlag(trial));
  return cases.map(({ at }) => {
    let number = 0;
    const point = sweeps.map(({ path, changes }) => {
      const place = changes.findIndex(({ shown }) => shown === at[path]);
      number = number * changes.length + place;
      return changes[place] as Change;
    });
    return make(at, number, point.concat(fixed));
  });
}

const asAFlag = (change: Change): Change => ({ ...change, source: "flag" });

/** `number` is the point's place in the grid. */
type CaseMaker = (at: Case["at"], number: number, changes: readonly Change[]) => Case;
type Resolvers = Map<string, Shared<Resolved>>;

/** The parts that no trial has touched. `weigh` makes each case a hundred times, and this saves a quarter of its time. */
const untouched = new WeakMap<Blueprint, Resolvers>();

/** Most cases of a grid differ in one part only, so each distinct part is made once. */
function caseMakers(blueprint: Blueprint, trial: readonly Change[]): (entry: Entry) => CaseMaker {
  const { title, file, mostTrials, game, sweeps, settings, rulebook } = blueprint;
  const scenario = { title, file, mostTrials };
  const named = [...sweeps.flatMap(({ changes }) => changes.slice(0, 1)), ...settings, ...trial].filter(
    namesARule,
  );
  const touched: Resolvers = new Map();
  const known = new Map<string, object>();
  const shared = <T extends object>(value: T): T => cached(known, JSON.stringify(value), () => value) as T;

  return (entry) => {
    const parts = Object.keys(inputFieldsOf(game)).map((key) => {
      const isTouched = trial.some(({ keys }) => keys[0] === key);
      const resolvers = isTouched ? touched : cached(untouched, blueprint, () => new Map());
      const name = hasItsOwn(entry, key, named) ? `${key} ${entry.name}` : key;
      const make = () => sharedUnder([key], sweeps, (decided) => resolveInput(decided, key));
      return { key, resolve: cached(resolvers, name, make) };
    });
    const optionsAt = sharedUnder(["with", "fight"], sweeps, resolveOptions);
    return (at, number, changes) => {
      const decided = { blueprint, entry, changes };
      const values: Record<string, Value> = {};
      const presets: Record<string, string> = {};
      for (const { key, resolve } of parts) {
        const part = resolve(decided, number);
        if (part.value === undefined) continue;
        values[key] = part.value;
        Object.assign(presets, part.presets);
      }
      const { inputs, roster } =
        values.camp || values.party ? withRaid(values, presets, decided) : { inputs: values };
      const hasOwnRule = rulebook?.rules.some((own) => own === entry.rule || namesRule({ inputs }, own.name));
      const subject = {
        system: game.name,
        rule: entry.rule.name,
        inputs,
        ...(roster && { roster: shared(roster) }),
        options: optionsAt(decided, number),
        ...(hasOwnRule && { rulebook: rulebook?.texts }),
      };
      return { scenario, rule: entry.name, at, subject, presets: shared(presets), changes };
    };
  };
}

/** Rules that have no values or defaults of their own under a key get the same there. */
function hasItsOwn({ name, rule, changes }: Entry, key: string, named: readonly Change[]): boolean {
  return (
    rule.game.base !== undefined ||
    (key === "attacker" && rule.assumes !== undefined) ||
    [...changes, ...named].some(({ keys, values }) => keys[0] === key && values.has(name))
  );
}

type Shared<T> = (decided: Decided, point: number) => T;

/** `make`, with one result for all the points of the grid that agree on what is swept under these keys. */
function sharedUnder<T>(keys: string[], sweeps: readonly Sweep[], make: (decided: Decided) => T): Shared<T> {
  // A point's number has a digit for each sweep.
  const digits = sweeps
    .map(({ changes }, place) => ({
      changes,
      base: changes.length,
      unit: pointCount(sweeps.slice(place + 1)),
    }))
    .filter(({ changes: [first] }) => keys.includes(first?.keys[0] ?? ""));
  const made = new Map<number, T>();
  return (decided, point) => {
    const own = digits.reduce((sum, { base, unit }) => sum + (Math.floor(point / unit) % base) * unit, 0);
    return cached(made, own, () => make(decided));
  };
}

/** Gives a rule's cases another value of one option, as `--set rules.NAME.OPTION` would. */
export function withOption(cases: readonly Case[], option: string, value: Shown): Case[] {
  const [keys, rule] = [["with", option], cases[0]?.rule ?? ""];
  const [path, values, place] = [namedPath(rule, keys), new Map([[rule, value]]), new Place([], option)];
  const change: Change = { source: "flag", path, keys, shown: value, values, place };
  const changed = new Map<object, Case["subject"]["options"]>();
  return cases.map(({ subject, ...one }) => {
    const options = cached(changed, subject.options, () => ({ ...subject.options, [option]: value }));
    return { ...one, subject: { ...subject, options }, changes: one.changes.concat(change) };
  });
}

/**
 * The cases that stand for a grid in checks too slow for all of it. Presets and choices decide which fields
 * matter, and numbers hardly ever do: so each such kind gives its first case and its last.
 */
export function typicalOf(cases: readonly Case[]): Case[] {
  const kindOf = ({ rule, changes }: Case): string =>
    changes.reduce((kind, { shown }) => (typeof shown === "number" ? kind : `${kind},${shown}`), rule);
  const kinds = [...groupBy(cases, kindOf).values()];
  return [...new Set([0, -1].flatMap((end) => kinds.map((kind) => kind.at(end) as Case)))];
}

/** The flags that make this one case out of its scenario's file. */
export function flagsFor({ changes }: Case): string[] {
  return changes.flatMap(({ source, path, shown }) =>
    source === "set" ? [] : ["--set", `${path}=${shown}`],
  );
}
