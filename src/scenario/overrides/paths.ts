/** What a PATH such as `attacker.stealth.skill`, `with.criticals` or `rules.capped.maxMultiplier` stands for. */
import { cached } from "../../collections.js";
import { matchName, nearestName, suggestName } from "../../names.js";
import { campField, MOST_IN_A_CAMP, partyField } from "../../scene/camp.js";
import { fightField } from "../../scene/fight.js";
import type { Game } from "../../scene/rule.js";
import { type Field, type Fields, fieldAt, isSpare, pathsOf, whole } from "../../schema/fields.js";
import { matchPath } from "../../schema/keys.js";
import { presetLabel, presetNamed, presetNames } from "../../schema/preset-names.js";
import type { Miss } from "../../schema/written.js";
import { plainName, quoted } from "../../words.js";
import type { Change, Entry } from "../types.js";

/** The game and the rules that paths are looked up in. */
export interface Scope {
  readonly game: Game;
  readonly entries: readonly Pick<Entry, "name" | "rule">[];
}

export interface Path {
  /** In its proper spelling. */
  readonly text: string;
  readonly keys: readonly string[];
  readonly isForParty?: boolean;
  /** The field for each entry that has it. Two rules may define one option differently. */
  readonly fields: ReadonlyMap<string, Field>;
}

/** Other caches are keyed by these fields, so a game must always give the same. */
const inputFields = new WeakMap<Game, Fields>();

/** A game's own fields, and the party, the camp and the fight that any scenario may ask for. */
export function inputFieldsOf(game: Game): Fields {
  return cached(inputFields, game, () => ({
    ...game.fields,
    party: partyField(game.fields.attacker),
    camp: campField(game.fields.target),
    fight: fightField,
  }));
}

export function findPath(typed: string, scope: Scope): Path | Miss {
  const [head = "", ...rest] = typed.split(".");
  const root = matchName(head, ["with", "rules"]);
  if (root === undefined) return findInput(typed, scope);
  if (root === "with") return findOption("with", rest.join("."), scope.entries);

  // A rule's name may have dots of its own, so each dot is tried as its end.
  const names = scope.entries.map(({ name }) => name);
  for (let end = rest.length - 1; end > 0; end--) {
    const name = matchName(rest.slice(0, end).join("."), names);
    if (name !== undefined) return findForRule(name, rest.slice(end).join("."), scope);
  }
  const remedy = `It takes the form rules.NAME.OPTION. ${suggestName(rest.slice(0, -1).join("."), names)}`;
  return miss(typed, remedy);
}

/** One rule's option or, as in `rules.stun.attacker.weapon`, its input. */
function findForRule(name: string, typed: string, { game, entries }: Scope): Path | Miss {
  const named = entries.filter((entry) => entry.name === name);
  const option = findOption(`rules.${name}`, typed, named);
  const [head = ""] = typed.split(".");
  if ("keys" in option || matchName(head, Object.keys(inputFieldsOf(game))) === undefined) return option;
  const input = findInput(typed, { game, entries: named });
  return "keys" in input ? { ...input, text: `rules.${name}.${input.text}` } : { ...input, meant: undefined };
}

/** The path that gives one rule a value at these keys. */
export function namedPath(rule: string, keys: readonly string[]): string {
  return ["rules", rule, ...(keys[0] === "with" ? keys.slice(1) : keys)].join(".");
}

/** A change's keys as its path has them. */
export function keysInPath({ keys, isForParty }: Pick<Change, "keys" | "isForParty">): readonly string[] {
  return isForParty ? keys.with(0, "party") : keys;
}

export function namesARule({ path }: Pick<Change, "path">): boolean {
  return path.startsWith("rules.");
}

/** The field that a path to an input leads to, with its keys as the path has them. */
export function inputAt(game: Game, typed: string): [keys: string[], field: Field] | undefined {
  const fields = inputFieldsOf(game);
  const [head = "", second = "", ...rest] = typed.split(".");
  const name =
    matchPath(`${head}.${second}`, fields)?.join(".") === "camp.others" &&
    presetNamed(game.fields.target, rest.join("."));
  if (name) {
    const label = `Others in the camp: ${presetLabel(game.fields.target, name)}`;
    return [["camp", "others", name], whole(label, { min: 0, max: MOST_IN_A_CAMP })];
  }
  const reached = second ? { ...fields, party: game.fields.attacker } : fields;
  const keys = matchPath(typed, reached);
  const field = keys && fieldAt(reached, keys.join("."));
  return keys && field && [keys, field];
}

function findInput(typed: string, { game, entries }: Scope): Path | Miss {
  const [keys, field] = inputAt(game, typed) ?? [];
  if (keys && field) {
    const isForParty = keys[0] === "party" && keys.length > 1;
    const fields = new Map(entries.map(({ name }) => [name, field]));
    return { text: keys.join("."), keys: isForParty ? keys.with(0, "attacker") : keys, isForParty, fields };
  }
  const [, other] = /^camp\.others\.(.+)/i.exec(typed) ?? [];
  if (other) return miss(typed, suggestName(other, presetNames(game.fields.target)));
  const paths = pathsOf(inputFieldsOf(game)).map(([path]) => path);
  const used = paths
    .filter((one) => !isSpare(game.fields, one))
    .map((one) => (/^party\./i.test(typed) ? one.replace(/^attacker\./, "party.") : one));
  const all = [...used, ...optionsOf(entries).map((option) => `with.${option}`)];
  const meant = likeliestPath(typed, all);
  const remedy = meant ? `Did you mean ${meant}?` : `"sneakbench list ${game.name}" shows the paths.`;
  return { ...miss(typed, remedy), meant };
}

/** A path may be misspelt, or have its last key right and lack some before it. */
function likeliestPath(typed: string, paths: readonly string[]): string | undefined {
  const lastKey = (path: string): string => plainName(path.slice(path.lastIndexOf(".") + 1));
  const wanted = lastKey(typed);
  const sameEnd = paths.filter((path) => lastKey(path) === wanted);
  return nearestName(typed, sameEnd) ?? sameEnd[0] ?? nearestName(typed, paths);
}

function findOption(prefix: string, typed: string, entries: Scope["entries"]): Path | Miss {
  const options = optionsOf(entries);
  const option = matchName(typed, options);
  if (option === undefined) {
    const whose = entries.length === 1 ? `The rule ${entries[0]?.name} has no` : "No listed rule has an";
    const nearest = nearestName(typed, options);
    const meant = nearest && `${prefix}.${nearest}`;
    return { cause: `${whose} option ${quoted(typed)}.`, remedy: suggestName(typed, options), meant };
  }
  const having = entries.filter(({ rule }) => Object.hasOwn(rule.options, option));
  const fields = new Map(having.map(({ name, rule }) => [name, rule.options[option] as Field]));
  return { text: `${prefix}.${option}`, keys: ["with", option], fields };
}

function optionsOf(entries: Scope["entries"]): string[] {
  const rules = new Set(entries.map(({ rule }) => rule));
  return [...new Set([...rules].flatMap(({ options }) => Object.keys(options)))];
}

function miss(typed: string, remedy: string): Miss {
  return { cause: `The path ${quoted(typed)} matches nothing.`, remedy };
}

/** Whether the first keys lead to where the second do, or further. */
export function liesUnder(keys: readonly string[], wider: readonly string[]): boolean {
  return wider.every((key, index) => key === keys[index]);
}

/** Whether `path` is `wider`, or lies under it. */
export function isWithin(path: string, wider: string): boolean {
  return `${path}.`.startsWith(`${wider}.`);
}
