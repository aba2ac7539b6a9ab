/** With `attackers` and no `attacker`, all of them are swept. So too for `targets`. */
import { isValues, type Value, type Values, valueAt } from "../../schema/fields.js";
import type { Keys, Written } from "../../schema/written.js";
import { readChange } from "../overrides/changes.js";
import { findPath, type Path } from "../overrides/paths.js";
import { ownChangeFor } from "../overrides/precedence.js";
import type { Blueprint, Sweep } from "../types.js";
import { PATH_OF } from "./parts.js";

type Scene = Pick<Blueprint, "game" | "cast" | "inputs" | "entries">;

export function castSweeps(keys: Keys, scene: Scene): Sweep[] {
  return (["attackers", "targets"] as const).flatMap((key) => {
    const members = scene.cast[PATH_OF[key]];
    if (!members || isChosen(PATH_OF[key], scene)) return [];
    const path = findPath(PATH_OF[key], scene) as Path;
    const changes = members.map(({ name, place }) => readChange(path, { raw: name, place }, "sweep"));
    return [{ path: path.text, changes, place: (keys.get(key) as Written).place }];
  });
}

/** Who is the attacker if the scenario names none, unless each of `attackers` leads in turn. */
export function leaderOf(inputs: Values, cast: Blueprint["cast"]): string | undefined {
  const isAllSettled = eachSentryHas(inputs, (one) => one.by ?? one.past);
  return isAllSettled || !cast.attacker ? (inputs.party as readonly string[] | undefined)?.[0] : undefined;
}

/** The scenario says who it is: once, or for each rule, or for each sentry. */
function isChosen(path: string, { inputs, entries }: Scene): boolean {
  return (
    inputs[path] !== undefined ||
    entries.every((entry) => ownChangeFor(entry, { keys: [path] })) ||
    (path === "target" && eachSentryHas(inputs, (one) => one.preset))
  );
}

function eachSentryHas(inputs: Values, part: (sentry: Values) => Value): boolean {
  const sentries = valueAt(inputs, ["camp", "sentries"]);
  return Array.isArray(sentries) && sentries.every((one) => isValues(one) && part(one));
}
