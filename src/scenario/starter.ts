/** A commented scenario to start from, written from a game's schema. */
import { stringify } from "yaml";
import { type Field, type GroupField, isValues, type Value, type Values } from "../rules/fields.js";
import type { Game, Rule } from "../rules/rule.js";
import { capitalised, listed } from "../words.js";
import { Place } from "./place.js";
import { allowedIn, readValue } from "./read-value.js";
import { standIn } from "./tree.js";

const COMMENT_COLUMN = 32;

export interface Starter {
  /** The file name of the JSON Schema that stands beside it. */
  readonly schemaFile: string;
  /** A first goal, which should be met as the scenario stands. */
  readonly goal?: { readonly rule: string; readonly min: number; readonly max: number };
}

/** A group's usual preset, spelt out. A game without presets gets some valid values. */
export function usualValues(field: GroupField): Values {
  const preset = field.usualPreset ?? Object.keys(field.presets ?? {})[0];
  return (
    preset === undefined ? standIn(field) : readValue(field, { raw: preset, place: new Place([], "") }, "")
  ) as Values;
}

export function starterText(game: Game, rules: readonly Rule[], { schemaFile, goal }: Starter): string {
  const { attacker, target, approach } = game.fields;
  const options = new Map(
    rules.flatMap((rule) => Object.entries(rule.options)).filter(([, field]) => field.common),
  );
  const [swept] = Object.entries(target.fields).flatMap(([key, field]) => {
    const usual = usualValues(target)[key] ?? field.default;
    return field.kind === "number" && typeof usual === "number"
      ? [`target.${key}: ${usual}..${Math.min(field.max, usual + 5)}`]
      : [];
  });
  return [
    `# yaml-language-server: $schema=./${schemaFile}`,
    "# Change a value, save, and run it again. A line that starts with # is not read:",
    "# take the # and one space away to use it.",
    "",
    `title: ${scalar(`My scenario for ${game.title}`)}`,
    `system: ${scalar(game.name)}`,
    "",
    ...personLines("attacker", attacker),
    "",
    ...personLines("target", target),
    "",
    ...fieldLines("approach", approach, approach.default ?? standIn(approach), ""),
    "",
    "# The rules to compare. Each one is set against the first.",
    "rules:",
    ...rules.map(({ name, summary }) => commented(`  - ${scalar(name)}`, summary)),
    "",
    `# Options, for every rule that has them. "sneakbench list ${game.name}" shows them all.`,
    "with:",
    ...[...options].flatMap(([key, field]) => fieldLines(key, field, undefined, "  ")),
    ...(swept ? ["", "# Try a range of values at once.", `# sweep: { ${swept} }`] : []),
    ...(goal
      ? [
          "",
          '# What you want of a rule. "sneakbench check" tests it, and "sneakbench tune" seeks it.',
          "goals:",
          `  - { rule: ${JSON.stringify(goal.rule).replace(/^"([a-z-]+)"$/, "$1")}, rate: takedown, min: ${goal.min}%, max: ${goal.max}% }`,
        ]
      : []),
    "",
  ].join("\n");
}

function personLines(key: string, field: GroupField): string[] {
  const presets = Object.keys(field.presets ?? {});
  const values = usualValues(field);
  return [
    ...(presets.length > 0
      ? [`# Or name a preset in place of all this, as in "${key}: ${values.preset}".`]
      : []),
    `${key}:`,
    ...Object.entries(field.fields).flatMap(([name, member]) => fieldLines(name, member, values[name], "  ")),
  ];
}

/** A field that has a value is live. One at its default is shown as a comment. */
function fieldLines(key: string, field: Field, value: Value, indent: string): string[] {
  if (field.kind === "group" && field.word !== undefined) {
    const example = Object.entries(field.fields).map(
      ([name, member]) => `${name}: ${scalar(member.default ?? standIn(member))}`,
    );
    return [commented(`${indent}${key}: ${field.word}`, `Or fix it: { ${example.join(", ")} }`)];
  }
  if (field.kind === "group" && isValues(value) && typeof value.preset === "string") {
    const others = Object.keys(field.presets ?? {}).filter((name) => name !== value.preset);
    return [
      commented(
        `${indent}${key}: ${scalar(value.preset)}`,
        `Or ${listed([...others.slice(0, 5), "your own"], "or")}.`,
      ),
    ];
  }
  if (field.kind === "group" && isValues(value)) {
    return [
      `${indent}${key}:`,
      ...Object.entries(field.fields).flatMap(([name, member]) =>
        fieldLines(name, member, value[name], `${indent}  `),
      ),
    ];
  }
  const shown =
    value ?? (field.kind === "group" ? standIn(Object.values(field.fields)[0] ?? field) : standIn(field));
  const choices = field.kind === "choice" ? `${capitalised(allowedIn(field))}.` : undefined;
  const label =
    field.label.replace(/\W/g, "").toLowerCase() === key.toLowerCase() ? undefined : `${field.label}.`;
  return [
    commented(
      `${indent}${value === undefined ? "# " : ""}${key}: ${scalar(shown)}`,
      [label, choices, field.help].filter(Boolean).join(" "),
    ),
  ];
}

function scalar(value: Value): string {
  return Array.isArray(value)
    ? value.join("/")
    : stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();
}

function commented(line: string, comment: string): string {
  return comment ? `${line.padEnd(COMMENT_COLUMN)} # ${comment.replace(/\s+/g, " ")}` : line;
}
