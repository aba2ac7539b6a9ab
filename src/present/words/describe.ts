/** A scenario's paths and sweep points, in the game's own words. */
import { cached } from "../../collections.js";
import type { Swept } from "../../scenario/labels.js";
import type { Point, Scenario, Shown } from "../../scenario/types.js";
import type { Game } from "../../scene/rule.js";
import { type Field, isForFight, type Value } from "../../schema/fields.js";
import { capitalised, inSentence, listed, spaced } from "../../words.js";
import { signed } from "./format.js";
import { unplayedCaveats } from "./left-out.js";
import { atMost, distinct } from "./lists.js";
import { answerWords, choiceLabel, fieldAt, inputsOf, someOf, valueLabel } from "./names.js";

type Conjunction = "and" | "or";

const inputLabels = new WeakMap<Game, ReadonlyMap<string, string>>();

/** "Stealth skill" for `attacker.stealth.skill`. A game alone does not know its rules' options. */
export function labelOf(within: Game | Swept, path: string): string {
  const scenario = "game" in within ? within : { game: within };
  const labels = cached(inputLabels, scenario.game, () => labelsIn(scenario.game));
  const own = labels.get(path) ?? memberLabel(labels, path);
  if (own !== undefined) return own;
  if (path.startsWith("party."))
    return `The party's ${inSentence(labelOf(within, path.replace("party", "attacker")).replace("Attacker's ", ""))}`;
  if (path.startsWith("camp.others.")) return `${otherAt(path)} count`;
  if (!path.startsWith("with.") && !path.startsWith("rules.")) return path;
  const [, ofInput] = [...labels].find(([input]) => path.endsWith(`.${input}`)) ?? [];
  return ofInput ?? fieldAt(scenario, path)?.label ?? path.slice(path.lastIndexOf(".") + 1);
}

/** "Ash's hit points" for `party.Ash.hitPoints`, as a baseline has it. */
function memberLabel(labels: ReadonlyMap<string, string>, path: string): string | undefined {
  const [, list, name, field] = /^(party|camp\.others|camp\.sentries)\.(.+?)\.(\w.*)$/.exec(path) ?? [];
  const side = list === "party" ? "attacker" : "target";
  const label = !labels.has(`${side}.${name}`) && labels.get(`${side}.${field}`);
  const who = list === "camp.sentries" ? `Sentry ${name}` : name;
  return label ? `${who}'s ${inSentence(label.replace(/^(Attacker|Target)'s /, ""))}` : undefined;
}

const otherAt = (path: string): string => capitalised(spaced(path.replace("camp.others.", "")));

/** Where two inputs have one label, each says whose it is. */
function labelsIn(game: Game): Map<string, string> {
  const fields = inputsOf(game);
  const inputs = [...fields].map(([path, { label, kind }]) => {
    const keys = path.split(".");
    const parent = keys.length > 2 && kind !== "group" ? fields.get(keys.slice(0, -1).join(".")) : undefined;
    return { path, side: keys[0] ?? "", label: parent ? `${parent.label} ${label.toLowerCase()}` : label };
  });
  return new Map(
    inputs.map(({ path, side, label }) => {
      // "Life points" are the target's, unless it is said that they are the attacker's.
      const isRival = (other: string): boolean =>
        isForFight(game.fields, path) || !isForFight(game.fields, other);
      const isShared = inputs.some(
        (other) => other.path !== path && other.label === label && isRival(other.path),
      );
      return [path, isShared ? `${capitalised(side)}'s ${label}` : label];
    }),
  );
}

/** A preset's name, and some choices, speak for themselves; a number needs its label. */
function valueWords(scenario: Swept, path: string, values: string, isName: boolean): string {
  const field = fieldAt(scenario, path);
  if (field?.reading) return `“${field.label}” ${values}`;
  if (path.startsWith("camp.others.")) return someOf(otherAt(path), values);
  const speaksForItself =
    isName && (field?.kind === "choice" ? field.speaksForItself : field?.kind === "group" && field.presets);
  return speaksForItself ? values : `${labelOf(scenario, path)} ${values}`;
}

/** "master, dagger, Precise Strike 2". */
export function pointWords(scenario: Swept, at: Point): string {
  const words = Object.entries(at).map(([path, value]) => {
    const field = fieldAt(scenario, path);
    if (field?.reading) return `if ${answerWords(field, value)}`;
    return valueWords(scenario, path, nameWords(scenario, path, value), typeof value === "string");
  });
  return words.join(", ");
}

/** A swept value by itself, as a table's cell or an axis has it: "−2", "Old Tom" or "novice (club)". */
export function nameWords(scenario: Swept, path: string, value: Shown): string {
  return signed(valueLabel(scenario, path, value));
}

/** Some of a sweep's values, by their names. */
export function sweptWords(
  scenario: Swept,
  path: string,
  values: readonly Shown[],
  and: Conjunction,
): string {
  const names = values.map((value) => valueLabel(scenario, path, value));
  return valuesWords(names, and);
}

/** The same, with their label if they need one: "Stealth skill 4 or 16". */
export function someValuesWords(
  scenario: Swept,
  path: string,
  values: readonly Shown[],
  and: Conjunction,
): string {
  return valueWords(scenario, path, sweptWords(scenario, path, values, and), typeof values[0] === "string");
}

/** Nobody reads a bestiary in a sentence. */
const MOST_NAMES = 16;

/** Some values. Numbers are put in order, and only an unbroken run of them becomes "4 to 9". */
export function valuesWords(values: readonly Shown[], conjunction: Conjunction): string {
  if (!values.every((value) => typeof value === "number")) {
    const items = atMost(values.length > MOST_NAMES ? MOST_NAMES / 2 : MOST_NAMES, values.map(String));
    // "Wererat, Human Form" is one name.
    const haveCommas = items.length > 2 && items.some((item) => /, (?![^(]*\))/.test(item));
    return haveCommas
      ? `${items.slice(0, -1).join("; ")}; ${conjunction} ${items.at(-1)}`
      : listed(items, conjunction);
  }
  const sorted = values.toSorted((a, b) => a - b);
  const steps = new Set(
    sorted.slice(1).map((value, index) => Number((value - (sorted[index] as number)).toFixed(9))),
  );
  const span = (run: readonly number[]): string => `${signed(run[0] ?? "")} to ${signed(run.at(-1) ?? "")}`;
  if (sorted.length > 4 && steps.size === 1 && !steps.has(1))
    return `${span(sorted)} in steps of ${[...steps][0]}`;

  const runs: number[][] = [];
  for (const value of sorted) {
    if (runs.at(-1)?.at(-1) === value - 1) runs.at(-1)?.push(value);
    else runs.push([value]);
  }
  return listed(
    runs.flatMap((run) => (run.length > (runs.length > 1 ? 3 : 2) ? span(run) : run.map(signed))),
    conjunction,
  );
}

/** The values that a field has in some cases: "4 to 16", or "yes or no". */
export function settingsWords(field: Field, values: readonly Value[]): string {
  const shown = values
    .filter((value) => value !== undefined)
    .map((value) => (typeof value === "number" ? value : choiceLabel(value, field)));
  return valuesWords(distinct(shown), "or");
}

/** The warnings that must stand wherever these rules are judged. */
export function caveatsOf(scenario: Scenario, names?: readonly (string | undefined)[]): string[] {
  const judged = scenario.entries.filter(({ name }) => names?.includes(name) ?? true);
  return [...distinct(judged.flatMap(({ rule }) => rule.source.caveat ?? [])), ...unplayedCaveats(scenario)];
}

/** After its owner's name, a label need not say whose it is. */
export function labelAfterName(scenario: Scenario, path: string): string {
  return inSentence(labelOf(scenario, path).replace(/^(Attacker|Target)'s /, ""));
}
