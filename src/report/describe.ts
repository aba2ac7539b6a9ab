/** A scenario's paths and sweep points, in the game's own words. */
import type { Region } from "../analysis/regions.js";
import { type Field, pathsOf } from "../rules/fields.js";
import type { Game } from "../rules/rule.js";
import { inputFieldsOf } from "../scenario/paths.js";
import type { Blueprint, Point, Scenario, Shown } from "../scenario/types.js";
import { capitalised, listed } from "../words.js";

/** "Stealth skill" for `attacker.stealth.skill`. An option goes by the name that one types. */
export function labelOf(game: Game, path: string): string {
  const fields = new Map(pathsOf(inputFieldsOf(game)));
  const bare = (known: string): string => {
    const keys = known.split(".");
    const { label, kind } = fields.get(known) as Field;
    const parent =
      keys.length > 2 && kind !== "group" ? fields.get(keys.slice(0, -1).join("."))?.label : undefined;
    return parent ? `${parent} ${label.toLowerCase()}` : label;
  };
  if (!fields.has(path))
    return path.startsWith("with.") || path.startsWith("rules.")
      ? path.slice(path.lastIndexOf(".") + 1)
      : path;
  const isShared = [...fields.keys()].some((other) => other !== path && bare(other) === bare(path));
  return isShared ? `${capitalised(path.split(".")[0] ?? "")}'s ${bare(path)}` : bare(path);
}

/** A preset's name speaks for itself; a number needs its label. */
export function valueWords(game: Game, path: string, values: string, isName: boolean): string {
  const field = new Map(pathsOf(game.fields)).get(path);
  const speaksForItself =
    isName &&
    (field?.kind === "choice" ? path === "attacker.class" : field?.kind === "group" && field.presets);
  return speaksForItself ? values : `${labelOf(game, path)} ${values}`;
}

/** "master, dagger, Precise Strike 2". */
export function pointWords({ game }: Pick<Blueprint, "game">, at: Point): string {
  const words = Object.entries(at).map(([path, value]) =>
    valueWords(game, path, signed(value), typeof value === "string"),
  );
  return words.join(", ");
}

export const signed = (value: Shown): string =>
  typeof value === "number" ? String(value).replace("-", "−") : String(value);

/** Some of a sweep's values. Three or more neighbouring numbers become "4 to 9". */
export function valuesWords(
  some: readonly Shown[],
  all: readonly Shown[],
  conjunction: "and" | "or",
): string {
  const places = new Map(all.map((value, place) => [value, place]));
  const runs: Shown[][] = [];
  for (const value of some) {
    const last = runs.at(-1)?.at(-1);
    const follows =
      typeof value === "number" &&
      typeof last === "number" &&
      places.get(value) === (places.get(last) ?? -2) + 1;
    if (follows) runs.at(-1)?.push(value);
    else runs.push([value]);
  }
  const words = runs.flatMap((run) =>
    run.length > 2 ? `${signed(run[0] ?? "")} to ${signed(run.at(-1) ?? "")}` : run.map(signed),
  );
  return listed(words, conjunction);
}

/** "long-sword with Precise Strike 0". A path that spans all of `grid` goes unsaid. */
export function regionWords({ game }: Scenario, region: Region, grid: Region): string {
  const parts = Object.entries(grid).flatMap(([path, all]) => {
    const some = region[path] ?? all;
    return some.length === all.length
      ? []
      : [valueWords(game, path, valuesWords(some, all, "or"), typeof some[0] === "string")];
  });
  const [first, ...rest] = parts;
  return rest.length > 0 ? `${first} with ${listed(rest)}` : (first ?? "every point");
}

/** The warnings that must stand wherever these rules are judged. */
export function caveatsOf({ entries }: Scenario, names?: readonly (string | undefined)[]): string[] {
  const judged = entries.filter(({ name }) => names?.includes(name) ?? true);
  return [...new Set(judged.flatMap(({ rule }) => rule.source.caveat ?? []))];
}
