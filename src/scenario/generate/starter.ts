/** A commented scenario to start from, written from a game's schema. */
import { stringify } from "yaml";
import type { Game, Rule } from "../../scene/rule.js";
import { type Field, type GroupField, isValues, type Value, type Values } from "../../schema/fields.js";
import { allowedIn, exampleOf } from "../../schema/kinds.js";
import { listed } from "../../words.js";
import { presetValues } from "../overrides/presets.js";
import type { RuleCopy } from "./rule-copy.js";

const COMMENT_COLUMN = 32;

export interface Starter {
  /** The file name of the JSON Schema that stands beside it. */
  readonly schemaFile: string;
  /** A rule of the scenario's own, which is listed after the others. */
  readonly copy?: RuleCopy;
  /** A first goal, which should be met as the scenario stands. */
  readonly goal?: { readonly rule: string; readonly min: number; readonly max: number };
}

/** A group's usual preset, spelt out. A game without presets gets some valid values. */
export function usualValues(field: GroupField): Values {
  const preset = field.usualPreset ?? Object.keys(field.presets ?? {})[0];
  return preset === undefined ? (exampleOf(field) as Values) : presetValues(field, preset);
}

/** A starter's text: what each opens with, and then those of its paragraphs that have any lines. */
export function starterOf(title: string, game: Game, schemaFile: string, paragraphs: string[][]): string {
  const opening = [
    `# yaml-language-server: $schema=./${schemaFile}`,
    "# Change a value, save, and run it again. A line that starts with # is not read.",
    "# Where it shows a key and a value, take the # and one space away to use it.",
  ];
  const all = [opening, [`title: ${inOneLine(title)}`, `system: ${inOneLine(game.name)}`], ...paragraphs];
  return all.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

export function starterText(game: Game, rules: readonly Rule[], { schemaFile, copy, goal }: Starter): string {
  const { attacker, target, approach } = game.fields;
  const listedRules = copy
    ? [...rules, { ...copy, summary: "Your copy, which is written out below." }]
    : rules;
  const band = goal && { rule: goal.rule, rate: "takedown", min: `${goal.min}%`, max: `${goal.max}%` };
  const goalHelp = '# What you want of a rule. "sneakbench check" tests it, and "sneakbench tune" seeks it.';
  const fightHelp = "# Play on until one of them is down, and compare that with just attacking.";
  const copyHelp = "# Your own rule. Change any line, and keep each one indented as it is.";
  return starterOf(`My scenario for ${game.title}`, game, schemaFile, [
    characterLines("attacker", attacker),
    characterLines("target", target),
    fieldLines("approach", approach, approach.default ?? exampleOf(approach), ""),
    [
      "# The rules to compare. Each one is set against the first.",
      "rules:",
      ...listedRules.map(({ name, summary }) => commented(`  - ${inOneLine(name)}`, summary)),
    ],
    optionLines(game, rules),
    game.fight?.().turn ? [fightHelp, "# fight: true"] : [],
    sweepLines(target),
    band ? [goalHelp, "goals:", `  - ${inOneLine(band)}`] : [],
    copy ? [copyHelp, "rulebook: |", copy.text.trimEnd().replace(/^(?=.)/gm, "  ")] : [],
  ]);
}

/** The options that most designers change or, where none is marked so, the first few. */
function optionLines(game: Game, rules: readonly Rule[]): string[] {
  const options = rules.flatMap((rule) => Object.entries(rule.options)).filter(([, one]) => !one.forFight);
  const common = options.filter(([, field]) => field.common);
  const shown = new Map(common.length > 0 ? common : options.slice(0, 3));
  const lines = [...shown].flatMap(([key, field]) => fieldLines(key, field, undefined, "  "));
  const help = `# Options, for every rule that has them. "sneakbench list ${game.name}" shows them all.`;
  return lines.length > 0 ? [help, "with:", ...lines] : [];
}

/** A sweep of the target's first number. */
function sweepLines(target: GroupField): string[] {
  for (const [key, field] of Object.entries(target.fields)) {
    const usual = usualValues(target)[key] ?? field.default;
    if (field.kind !== "number" || field.forFight || typeof usual !== "number") continue;
    const range = `${usual}..${Math.min(field.max, usual + 5)}`;
    return ["# Try a range of values at once.", `# sweep: { target.${key}: ${range} }`];
  }
  return [];
}

function characterLines(part: string, group: GroupField): string[] {
  const values = usualValues(group);
  const shown = Object.entries(group.fields).filter(([, { spare }]) => !spare);
  const written = Object.fromEntries(shown.map(([key]) => [key, values[key]]));
  const linesOf = ([key, field]: [string, Field]): string[] => {
    const workedOut = field.workOut?.(values);
    // The starter names no preset and writes no spare field, so it writes out what could not be worked out without them.
    const isLost = !field.assumed && field.workOut?.(written) === undefined;
    const inForce = { ...field, default: workedOut ?? field.default };
    return fieldLines(key, inForce, values[key] ?? (isLost ? workedOut : undefined), "  ");
  };
  const fighting = shown.filter(([, { forFight }]) => forFight).flatMap(linesOf);
  return [
    ...(values.preset ? [`# Or name a preset in place of all this, as in "${part}: ${values.preset}".`] : []),
    `${part}:`,
    ...shown.filter(([, { forFight }]) => !forFight).flatMap(linesOf),
    ...(fighting.length > 0 ? ["  # These are only for the fight.", ...fighting] : []),
  ];
}

/** A field that has a value is live. One at its default is shown as a comment. */
function fieldLines(key: string, field: Field, value: Value, indent: string): string[] {
  const line = (shown: Value, help: string): string[] => {
    const text = Array.isArray(shown) ? shown.join("/") : inOneLine(shown);
    return [commented(`${indent}${value === undefined ? "# " : ""}${key}: ${text}`, help)];
  };
  const example = exampleOf(field);
  if (field.kind === "group" && field.word) return line(field.word, `Or fix it: ${inOneLine(example)}`);
  if (field.kind === "group" && isValues(value)) {
    const others = Object.keys(field.presets ?? {}).filter((name) => name !== value.preset);
    if (value.preset) return line(value.preset, `Or ${listed([...others.slice(0, 5), "your own"], "or")}.`);
    const inner = Object.entries(field.fields).map(([name, own]) =>
      fieldLines(name, own, value[name], `${indent}  `),
    );
    return [`${indent}${key}:`, ...inner.flat()];
  }
  const usual = field.kind === "group" && field.oneForAll ? Object.values(example as Values)[0] : example;
  const addsToKey = field.label.replace(/\W/g, "").toLowerCase() !== key.toLowerCase();
  const label = addsToKey && field.label.replace(/[^.?]$/, "$&.");
  const choices = field.kind === "choice" && `It may be ${allowedIn(field)}.`;
  return line(value ?? usual, [label, choices, field.help].filter(Boolean).join(" "));
}

export function inOneLine(value: unknown): string {
  return stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();
}

export function commented(line: string, comment: string): string {
  return comment ? `${line.padEnd(COMMENT_COLUMN)} # ${comment.replace(/\s+/g, " ")}` : line;
}
