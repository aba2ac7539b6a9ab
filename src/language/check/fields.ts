/** The fields that a text declares, put among its game's. */
import { matchName } from "../../names.js";
import { sortOf } from "../../scene/procedure.js";
import type { Game, Rule } from "../../scene/rule.js";
import { choicesOf, type Field, type GroupField, group, pathsOf, type Value } from "../../schema/fields.js";
import { suits } from "../../schema/kinds.js";
import { plainName } from "../../words.js";
import { type Mistakes, refuse } from "../mistakes.js";
import { areSame } from "../operations.js";
import type { Declared } from "../syntax/tree.js";
import { labelFor } from "../syntax/words.js";
import { byName } from "./scope.js";
import { sortWords } from "./sorts.js";

export type NamedRule = Pick<Rule, "name" | "game">;

/** The game with these fields added. One that it has already keeps its place, and takes the new default. */
export function withDeclaredFields(game: Game, declared: readonly Declared[], mistakes: Mistakes): Game {
  let { fields } = game;
  const readable = declared.filter(({ field }) => field);
  for (const { name, line, field } of byName(readable, mistakes).values()) {
    const [first = "", ...keys] = name.split(".");
    const side = plainName(first) as "attacker" | "target";
    const changed = field && mistakes.on(line, () => withField(fields[side], keys, field, side));
    if (changed) fields = { ...fields, [side]: changed };
  }
  return fields === game.fields ? game : { ...game, fields };
}

/** A line such as `field attacker.class = "assassin"` adds no field, if the game assumes that one and has that word. */
export function assumptionIn({ fields }: Game, { name, field }: Declared): [key: string, word: Value][] {
  if (field?.kind !== "choice" || field.choices.length > 1) return [];
  return Object.entries(fields.attacker.fields).flatMap(([key, known]): [string, Value][] => {
    const word = known.assumed && matchName(name, [`attacker.${key}`]) && fitted(field, known);
    return word ? [[key, word]] : [];
  });
}

/** Rules that add the same field share it in a scenario, so they must spell it alike, and agree on its kind. */
export function inKeepingWith(
  others: readonly NamedRule[],
  declared: Declared[],
  mistakes: Mistakes,
): Declared[] {
  if (declared.length === 0) return [];
  const added = new Map<string, { path: string; field: Field; by: string }>();
  for (const { name, game } of others) {
    if (!game.base) continue;
    const ofGame = new Map(pathsOf(game.base.fields));
    for (const [path, field] of pathsOf(game.fields))
      if (!ofGame.has(path)) added.set(plainName(path), { path, field, by: name });
  }
  return declared.map((one) => {
    const keys = one.name.split(".");
    const spelt = keys.map((key, index) => {
      const known = added.get(plainName(keys.slice(0, index + 1).join(".")));
      const kind = index < keys.length - 1 ? "group" : one.field?.kind;
      if (known && kind && known.field.kind !== kind)
        mistakes.add(
          one.line,
          `The rule ${known.by} adds ${known.path} too, and there it holds ${whatItHolds(known.field)}.`,
          "Give both the same kind of default, or choose another name.",
        );
      return known?.path.split(".").at(-1) ?? key;
    });
    return { ...one, name: spelt.join(".") };
  });
}

function withField(
  parent: GroupField,
  keys: string[],
  field: Field,
  at: string,
  inSpare = false,
): GroupField {
  const [typed = "", ...rest] = keys;
  const key = matchName(typed, Object.keys(parent.fields)) ?? typed;
  const path = `${at}.${key}`;
  // A scenario could not give it: its key would mean something else there.
  if (key in Object.prototype || ["preset", "called"].includes(plainName(key)))
    refuse(`A field cannot be called ${key}.`, "Choose another name.");
  const ofGame = parent.fields[key];
  const isSpare = inSpare || ofGame?.spare === true || ofGame?.hideable === true;
  // No attempt reads such a field in this part, so its name is free for a field of the rule's own.
  const isUnread = isSpare || (ofGame?.kind === "attacks" && ["dice", "number"].includes(field.kind));
  const isFree = isUnread && (rest.length === 0 || ofGame?.kind !== "group");
  const known = isFree ? undefined : ofGame;
  const placed = (inner: Field): GroupField => ({ ...parent, fields: { ...parent.fields, [key]: inner } });
  if (rest.length > 0) {
    if (known && known.kind !== "group")
      refuse(`${path} is one value, and has no parts.`, "Choose another name.");
    return placed(withField(known ?? group(labelFor(key), {}), rest, field, path, isSpare));
  }
  if (!known) return placed({ ...field, ...(ofGame?.hideable && { hides: ofGame }) });
  const value = fitted(field, known);
  if (value !== undefined) return placed({ ...known, default: value });
  const cause = `The game has ${path} already, and it holds ${whatItHolds(known)}.`;
  refuse(cause, "Give it such a default, or choose another name.");
}

function whatItHolds(field: Field): string {
  const [sort, choices] = [sortOf(field), choicesOf(field)];
  if (choices.length > 0) return `one of ${choices.join(", ")}`;
  if (field.kind === "number")
    return `a ${field.whole ? "whole " : ""}number from ${field.min} to ${field.max}`;
  return sort ? sortWords(sort) : "a count";
}

/** One field's default as another would hold it, if it can. */
function fitted({ default: value, kind }: Field, known: Field): Field["default"] {
  const isPlain = typeof value === "string" || typeof value === "number";
  if (known.kind === "choice") return known.choices.find((one) => isPlain && areSame(one, value));
  if (known.kind === "dice") return kind === "dice" || Number.isInteger(value) ? value : undefined;
  if (known.kind === "number") return typeof value === "number" && suits(known, value) ? value : undefined;
  return known.kind === kind || (known.kind === "attacks" && kind === "dice") ? value : undefined;
}
