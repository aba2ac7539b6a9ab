/** The fields that rules declare in their text: together they make the scenario's game, and each rule keeps its own defaults. */
import { cached, mapValues } from "../../collections.js";
import { declaredIn } from "../../language/declared.js";
import type { Game, Rule } from "../../scene/rule.js";
import type { Field, Fields, GroupField, Presets, Value, Values } from "../../schema/fields.js";
import { isForFight } from "../../schema/fields.js";
import { presetOf } from "../../schema/preset-names.js";
import { plainName } from "../../words.js";
import { isWithin } from "../overrides/paths.js";

/** Whether it declares fields, or reads some that the game's own attempts do not. */
function changesFields({ game, text }: Rule): boolean {
  return game.base !== undefined || (text?.reads ?? []).some((path) => isForFight(game.fields, path));
}

/** The game with every field that these rules add. One that several add takes whatever any of them does. */
export function withFieldsOf(rules: readonly Rule[], game: Game): Game {
  const changing = rules.filter(changesFields);
  if (changing.length === 0) return game;
  const all = changing.reduce<Fields>(
    (known, rule) => joined(known, rule.game.fields, game.fields),
    game.fields,
  );
  const read = changing.flatMap(({ text }) => text?.reads ?? []);
  const fields = { ...all, attacker: inUse("attacker", all, read), target: inUse("target", all, read) };
  return { ...game, base: game, fields: fields as Game["fields"] };
}

/** A part in which forms and descriptions show these paths too. */
function inUse(side: string, fields: Fields, paths: readonly string[]): GroupField {
  const part = fields[side] as GroupField;
  const members = mapValues(part.fields, (field, key) =>
    field.forFight && paths.some((path) => isWithin(path, `${side}.${key}`))
      ? { ...field, forFight: false, spare: false }
      : field,
  );
  return { ...part, fields: members };
}

function joined(known: Fields, more: Fields, ofGame: Fields | undefined): Fields {
  const all = { ...known };
  for (const [key, field] of Object.entries(more)) {
    const [earlier, original] = [known[key], ofGame?.[key]];
    if (field === original) continue;
    if (earlier?.hideable) all[key] = field;
    else if (earlier?.kind === "group" && field.kind === "group")
      all[key] = withMembers(earlier, joined(earlier.fields, field.fields, (original as GroupField)?.fields));
    else all[key] = earlier?.kind === field.kind ? widened(earlier, field) : field;
  }
  return all;
}

/** Where a rule has hidden a key, or given it another kind, what the presets say of it no longer holds. */
function withMembers(group: GroupField, fields: Fields): GroupField {
  const holds = ([key]: [string, Value]): boolean =>
    fields[key]?.kind === group.fields[key]?.kind && fields[key]?.hideable === group.fields[key]?.hideable;
  const kept = (presets: Presets): Presets =>
    mapValues(presets, (preset) => Object.fromEntries(Object.entries(preset).filter(holds)));
  const { presets, borrowedPresets } = group;
  return {
    ...group,
    fields,
    presets: presets && kept(presets),
    borrowedPresets: borrowedPresets && kept(borrowedPresets),
  };
}

function widened(one: Field, other: Field): Field {
  if (one.kind === "number" && other.kind === "number") {
    const [min, max] = [Math.min(one.min, other.min), Math.max(one.max, other.max)];
    return { ...one, min, max, whole: one.whole && other.whole };
  }
  if (one.kind === "choice" && other.kind === "choice") {
    const taken = new Set(one.choices.map(spellingOf));
    return { ...one, choices: [...one.choices, ...other.choices.filter((it) => !taken.has(spellingOf(it)))] };
  }
  return one.kind === "dice" && other.kind === "dice" && one.needs !== other.needs
    ? { ...one, needs: undefined }
    : one;
}

const spellingOf = (choice: string | number): string | number =>
  typeof choice === "string" ? plainName(choice) : choice;

/** Other caches are keyed by a game and its fields, so a rule must always get the same. */
const games = new WeakMap<Game, WeakMap<Game, Game>>();

/** The scenario's game, with this rule's own defaults. */
export function gameUnder(rule: Rule, game: Game): Game {
  if (!game.base) return game;
  const known = cached(games, game, () => new WeakMap());
  return cached(known, rule.game, () => {
    const fields = declaredIn(rule.game).reduce<Fields>((all, [keys, own]) => withDefault(all, keys, own), {
      ...game.fields,
      attacker: withHiddenFields(game.fields.attacker, rule.game.fields.attacker),
      target: withHiddenFields(game.fields.target, rule.game.fields.target),
    });
    return { ...game, fields: fields as Game["fields"] };
  });
}

/** A rule that has a field of the game's keeps it, as its presets give it, where another rule's own hides it. */
function withHiddenFields(part: GroupField, own: GroupField): GroupField {
  const fields = mapValues(part.fields, (field, key) => {
    const original = own.fields[key];
    if (!original?.hideable || field.hideable)
      return field !== original && field.kind === "group" && original?.kind === "group"
        ? withHiddenFields(field, original)
        : field;
    const workOut = (beside: Values): Value =>
      original.workOut?.(beside) ?? presetOf(own, String(beside.preset))?.[key];
    return { ...original, hidden: true, workOut };
  });
  return { ...part, fields };
}

/** A preset still wins over the default, also with what it works out. */
function withDefault(fields: Fields, [key = "", ...rest]: readonly string[], own: Field): Fields {
  const field = fields[key] as Field;
  if (field.kind === "group")
    return { ...fields, [key]: { ...field, fields: withDefault(field.fields, rest, own) } };
  const fromPresetAlone = (beside: Values): Value =>
    field.workOut?.({ ...beside, preset: undefined }) === undefined ? field.workOut?.(beside) : undefined;
  return { ...fields, [key]: { ...field, default: own.default, workOut: field.workOut && fromPresetAlone } };
}
