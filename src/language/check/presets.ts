/** The presets that a game's text declares, put among its fields. */
import { matchName, suggestName } from "../../names.js";
import type { Game } from "../../scene/rule.js";
import { type Field, type GroupField, pathsOf, type Values, withValueAt } from "../../schema/fields.js";
import { tryValue } from "../../schema/kinds.js";
import { type Mistakes, refuse } from "../mistakes.js";
import type { PresetText } from "../syntax/tree.js";
import { byName } from "./scope.js";

/** Any preset takes either part, with those of its fields that the part has. */
export function withPresets(game: Game, declared: readonly PresetText[], mistakes: Mistakes): Game {
  if (declared.length === 0) return game;
  const presets = [...byName(declared, mistakes).values()];
  const { attacker, target, approach } = game.fields;
  const known = [...new Set([...fieldsOf(attacker).keys(), ...fieldsOf(target).keys()])];
  for (const { line, values } of presets) {
    const paths = values.map(([typed]) => matchName(typed, known));
    for (const [place, [typed]] of values.entries()) {
      if (!paths[place]) mistakes.add(line, `There is no field ${typed}.`, suggestName(typed, known));
      else if (paths.indexOf(paths[place]) < place)
        mistakes.add(line, `${typed} is there twice.`, "Take one out.");
    }
  }
  const withOwn = (part: GroupField, usual: number): GroupField => {
    const entries = presets.map((one) => [one.name, mistakes.on(one.line, () => valuesOf(one, part)) ?? {}]);
    return { ...part, presets: Object.fromEntries(entries), usualPreset: presets.at(usual)?.name };
  };
  return { ...game, fields: { attacker: withOwn(attacker, 0), target: withOwn(target, -1), approach } };
}

function fieldsOf(part: GroupField): Map<string, Field> {
  return new Map(pathsOf(part.fields).filter(([, { kind }]) => kind !== "group"));
}

function valuesOf({ values }: PresetText, part: GroupField): Values {
  const fields = fieldsOf(part);
  return values.reduce<Values>((preset, [typed, raw]) => {
    const path = matchName(typed, [...fields.keys()]);
    if (!path) return preset;
    const { value, problem } = tryValue(fields.get(path) as Field, raw, path);
    return problem ? refuse(problem.cause, problem.remedy) : withValueAt(preset, path.split("."), value);
  }, {});
}
