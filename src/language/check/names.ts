/** What a name or a path means: a value of the rule's own, an option, or a field. */
import { cached } from "../../collections.js";
import { matchName, suggestName } from "../../names.js";
import { oneOf, type Sort, sortOf } from "../../scene/procedure.js";
import { type Field, fieldAt, isForFight } from "../../schema/fields.js";
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import { type Node, nodeOf } from "../program.js";
import type { Expression, ExpressionOf } from "../syntax/tree.js";
import { spacedOut } from "../syntax/words.js";
import type { Context } from "./context.js";
import { noSuchField, noSuchName, notYetSet } from "./name-hints.js";
import { optionIn, optionsIn } from "./scope.js";
import { constant, UNKNOWN } from "./values.js";
import { stateNamed, stateNode, variableNamed, whoIs } from "./variables.js";

/** What `approach` reads as, in a game where the scenario gives it as numbers. */
export const FIXED_APPROACH = "fixed";
/** A longer label would drown the sum that it stands in. */
const LONGEST_LABEL = 36;

export function readName({ name, asDice }: ExpressionOf<"name">, context: Context): Node {
  const { names, game } = context;
  const key = plainName(name);
  const own = names.all.get(key);
  if (own) {
    names.read.add(key);
    const named = names.known.get(key);
    if (!named?.isSure) notYetSet(name, own.name, named !== undefined, context);
    return nodeOf({ kind: "name", slot: own.slot }, named.sort, [], named.label);
  }
  const found = optionNamed(name, context) ?? variableNamed(name, context);
  if (found) return found;
  if (key === "true" || key === "false") return constant(key === "true");
  if (key !== "approach") noSuchName(name, asDice, context);
  const field = game.fields.approach;
  const sort = "word" in field && field.word ? oneOf([field.word, FIXED_APPROACH]) : sortOf(field);
  return inputNode(["approach"], sort as Sort, "approach", context);
}

function inputNode(keys: readonly string[], sort: Sort, label: string, { rule: { inputs } }: Context): Node {
  const input = cached(inputs, keys.join("."), () => ({ keys, sort, place: inputs.size }));
  return nodeOf({ kind: "input", input }, sort, [], label);
}

function gameOptions({ fight, game }: Context): Map<string, Field> {
  const owners = [fight, ...Object.values(game.procedures ?? {})];
  return new Map(owners.flatMap(({ options = {} }) => Object.entries(options)));
}

export function optionNames(context: Context): string[] {
  return [...optionsIn(context.scope).map(({ name }) => name), ...gameOptions(context).keys()];
}

function optionNamed(name: string, context: Context): Node | undefined {
  const declared = optionIn(context.scope, name);
  const spelt = declared?.name ?? matchName(name, [...gameOptions(context).keys()]);
  if (spelt === undefined) return undefined;
  const field = declared ? declared.field : gameOptions(context).get(spelt);
  const sort = field && sortOf(field);
  if (!field || !sort) return UNKNOWN;
  if (!declared) context.rule.borrowedOptions.set(spelt, field);
  const label = field.reading || field.label.length > LONGEST_LABEL ? spacedOut(spelt) : field.label;
  return inputNode(["with", spelt], sort, label, context);
}

/** The field or option at a path such as `attacker.weapon.damage` or `with.then`. Nothing if it is no such path. */
export function readPath(expression: Expression, context: Context): Node | undefined {
  const typed: string[] = [];
  let root = expression;
  for (; root.kind === "part"; root = root.of) typed.unshift(root.name);
  if (root.kind !== "name") return undefined;
  const start = whoIs(root.name, context) ?? plainName(root.name);
  // A number of one's own that is called target leaves target.life as it is.
  const own = context.names.sortOf(root.name)?.is;
  if (own === "parts" || own === "unknown") return undefined;
  const [first = "", second] = typed;
  if (start === "with" && !second)
    return (
      optionNamed(first, context) ??
      refuse(`There is no option ${first}.`, suggestName(first, optionNames(context)))
    );
  if (start !== "attacker" && start !== "target" && start !== "approach") return undefined;
  const isUnread = context.rule.setting.fields?.some(
    ({ name, field }) => !field && matchName(name, [`${start}.${typed.join(".")}`]),
  );
  if (isUnread) return UNKNOWN;
  const state = start !== "approach" && !second && stateNamed(start, first, context);
  if (state) return stateNode(start, state, context);

  const keys: string[] = [start];
  let field: Field = context.game.fields[start];
  for (const name of typed) {
    const inner = field.kind === "group" ? field.fields : {};
    const key: string =
      matchName(name, Object.keys(inner)) ?? noSuchField(keys.join("."), field, name, context);
    keys.push(key);
    field = inner[key] as Field;
  }
  if (start !== "approach" && context.isInAFight) checkEverybodyHas(keys, context);
  return inputNode(keys, sortOf(field) as Sort, labelOf(keys, context), context);
}

function inTheOtherPart([part, ...keys]: readonly string[]): string {
  return [part === "target" ? "attacker" : "target", ...keys].join(".");
}

/** In a fight each side takes both parts. */
function checkEverybodyHas(keys: readonly string[], context: Context): void {
  const [part, path] = [keys[0], keys.slice(1).join(".")];
  if (context.purpose === "initiative" && part === "target")
    refuse("Initiative is rolled for one character, who has no target.", `Write attacker.${path}.`);
  if (fieldAt(context.game.fields, inTheOtherPart(keys))) return;
  refuse(
    `Only the ${part} has the field ${path}, but in a fight everybody attacks and is attacked.`,
    `Give it to everybody: declare it as field ${path} = …, with no "${part}."`,
  );
}

/** "Strength", or "the target's Strength" where the attacker has one too. */
function labelOf(keys: readonly string[], { game: { fields }, isInAFight }: Context): string {
  const { label } = fieldAt(fields, keys.slice(0, 2).join(".")) as Field;
  const within = keys.length > 2 ? `${label} ${spacedOut(keys.at(-1) ?? "")}` : label;
  const opposite = inTheOtherPart(keys);
  if (!fieldAt(fields, opposite) || isForFight(fields, opposite)) return within;
  if (!isInAFight) return `the ${keys[0]}'s ${within}`;
  // In a fight, "the attacker" is the name of one fighter, whoever acts.
  return keys[0] === "target" ? `the foe's ${within}` : within;
}
