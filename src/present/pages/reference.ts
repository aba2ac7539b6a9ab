/** Games, rules and presets as reference tables, for `list` and the report. They come from the schema alone. */
import { groupBy } from "../../collections.js";
import type { Game, Rule } from "../../scene/rule.js";
import {
  type Field,
  type GroupField,
  isForFight,
  isSpare,
  isValues,
  pathsOf,
  type Value,
} from "../../schema/fields.js";
import { allowedInBrief } from "../../schema/kinds.js";
import { titleOf } from "../words/names.js";
import {
  type Block,
  blocksOf,
  type Inline,
  list,
  paragraph,
  type Text,
  table,
  tableOf,
  titled,
} from "./blocks.js";
import { procedureBlocks } from "./procedures.js";

/** A field or an option. `rules` are those that have the option, where there are several to tell apart. */
interface Entry {
  readonly key: string;
  readonly field: Field;
  readonly forFight?: boolean;
  readonly rules?: string;
}

function meaningOf({ label, help, alsoCalled }: Field): string {
  const name = alsoCalled ? `${label} (also ${alsoCalled.join(", ")})` : label;
  return help ? `${name}${/[.?]$/.test(name) ? "" : "."} ${help}` : name;
}

function entryTable(title: string, entries: readonly Entry[]): Block {
  const columns = tableOf(entries, [
    [title, ({ key }) => [{ code: key }]],
    entries[0]?.rules && ["Rules", ({ rules = "" }) => rules],
    ["Values", ({ field }) => allowedInBrief(field)],
    [
      "Default",
      ({ field }) => (field.workOut ? "worked out" : String(field.default ?? (field.optional ? "none" : ""))),
    ],
    ["Meaning", ({ field, forFight }) => (forFight ? "For the fight: " : "") + meaningOf(field)],
  ]);
  return table(columns);
}

export function fieldBlocks({ fields }: Game): Block[] {
  const entries = pathsOf(fields)
    .filter(([path, field]) =>
      field.kind === "group" && field.optional
        ? path.startsWith("attacker.")
        : !isSpare(fields, path) && (field.kind !== "group" || field.word || field.oneForAll),
    )
    .map(([key, field]) => ({ key, field, forFight: isForFight(fields, key) }));
  return blocksOf(
    entryTable("Path", entries),
    pathsOf(fields).some(([, { spare }]) => spare) &&
      "The attacker and the target may each have any of the other's fields and presets too.",
  );
}

/** The readings, then the tweaks. An option that several rules share is listed once. */
function optionBlocks(rules: readonly Rule[]): Block[] {
  const uses = rules.flatMap(({ name, options }) =>
    Object.entries(options).map(([key, field]) => ({ name, key, field })),
  );
  const groups = groupBy(uses, ({ key, field }) => `${key} ${allowedInBrief(field)} ${field.default}`);
  const entries = [...groups.values()].map((alike): Entry => {
    const users = alike.length === rules.length ? "all" : alike.map(({ name }) => name).join(", ");
    const forFight = alike.every(({ field }) => field.forFight);
    return { ...(alike[0] as Entry), forFight, rules: rules.length > 1 ? users : undefined };
  });
  const kinds = groupBy(entries, ({ field }): string => (field.reading ? "Readings" : "Tweaks"));
  return ["Readings", "Tweaks"].flatMap((kind) => {
    const own = kinds.get(kind);
    return titled(2, kind, own && entryTable("Option", own));
  });
}

function measureBlocks(rules: readonly Rule[]): Block[] {
  const measures = new Map(rules.flatMap((rule) => Object.entries(rule.measures)));
  const items = [...measures].map(([name, { label }]): Text => [{ code: name }, `: ${label}`]);
  return titled(2, "Measures", list(items));
}

export function presetGroupsOf(game: Game): [path: string, field: GroupField][] {
  return pathsOf(game.fields).filter(
    (pair): pair is [string, GroupField] =>
      pair[1].kind === "group" && pair[1].presets !== undefined && !pair[1].spare,
  );
}

export function presetText(value: Value): string {
  if (!isValues(value)) return Array.isArray(value) ? value.join("/") : String(value);
  const pairs = Object.entries(value).filter(([key]) => key !== "called");
  return `{ ${pairs.map(([key, inner]) => `${key}: ${presetText(inner)}`).join(", ")} }`;
}

function presetBlocks(game: Game): Block[] {
  const alike = [...groupBy(presetGroupsOf(game), ([, { presets }]) => JSON.stringify(presets)).values()];
  const each = alike.map((groups) => {
    const { presets = {}, presetSource = "" } = groups[0]?.[1] ?? {};
    const paths = groups.flatMap(([code], place) => [place === 0 ? "For " : " and ", { code }]);
    const items = Object.entries(presets).map(([code, values]) => [
      { code },
      `: ${presetText(values).slice(2, -2)}`,
    ]);
    return [paragraph(...paths, `. ${presetSource}`), list(items)];
  });
  return titled(2, "Presets", each);
}

function ruleLine({ name, kind, summary, source }: Rule): Inline[] {
  return [
    { code: name },
    ` (${kind === "house" ? "house rule" : kind}). ${summary} Source: ${source.text} ${source.checked}`,
  ];
}

export function gameBlocks(game: Game, rules: readonly Rule[]): Block[] {
  return titled(
    1,
    `${game.title} (system: ${game.name})`,
    list(rules.map(ruleLine)),
    titled(2, "Fields", fieldBlocks(game)),
    optionBlocks(rules),
    measureBlocks(rules),
    procedureBlocks(game),
    presetBlocks(game),
  );
}

export function ruleBlocks(rule: Rule): Block[] {
  const title = `${titleOf(rule)} (system: ${rule.game.name})`;
  return titled(1, title, paragraph(...ruleLine(rule)), optionBlocks([rule]), measureBlocks([rule]));
}
