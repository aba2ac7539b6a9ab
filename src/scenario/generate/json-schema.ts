/** The JSON Schema of a game's scenarios. It gives completion in an editor; the reader accepts more spellings. */
import { groupBy, mapValues, recordOf } from "../../collections.js";
import { FIGHT_MEANS, FIGHT_RATES } from "../../scene/fight-tally.js";
import { RATES } from "../../scene/rates.js";
import type { Game, Rule } from "../../scene/rule.js";
import { isValues, pathsOf } from "../../schema/fields.js";
import { keysSchema } from "../../schema/kinds/group.js";
import type { JsonSchema } from "../../schema/kinds/kind.js";
import { jsonSchemaOf } from "../../schema/kinds.js";
import { presetNames } from "../../schema/preset-names.js";
import { CAST_KEYS, type CastKey, groupFor, layoutFor } from "../cast/parts.js";
import { inputFieldsOf } from "../overrides/paths.js";

const anything = (): JsonSchema => ({});
const text = (description: string): JsonSchema => ({ type: ["string", "number"], description });

const CAST_FILE = { type: "string", pattern: "\\.([yY][aA]?[mM][lL]|[jJ][sS][oO][nN]|[cCtT][sS][vV])$" };

function castSchema(game: Game, key: CastKey): JsonSchema {
  const group = groupFor(game, key);
  const preset = { type: ["string", "number"], examples: group ? presetNames(group) : [] };
  const fields = mapValues(layoutFor(game, key).fields, jsonSchemaOf);
  const notPlayed = { type: ["array", "string"], description: "Traits to name beside a target's figures." };
  const member = keysSchema({ preset, ...fields, notPlayed, notes: text("Not read.") });
  const forms = [{ type: "object", additionalProperties: { anyOf: [member, preset] } }, CAST_FILE];
  const description = `Your own ${key}: names with their fields, a file of them, or a list of either.`;
  return { description, anyOf: [...forms, { type: "array", items: { anyOf: forms } }] };
}

export function scenarioSchemaOf(game: Game, rules: readonly Rule[]): JsonSchema {
  const inputs = inputFieldsOf(game);
  const allOptions = rules.flatMap((rule) => Object.entries(rule.options));
  const namesakes = groupBy(allOptions, ([key]) => key);
  const options = mapValues(Object.fromEntries(namesakes), (alike): JsonSchema => {
    const anyOf = [...new Set(alike.map(([, field]) => field))].map(jsonSchemaOf);
    return anyOf.length > 1 ? { anyOf } : (anyOf[0] as JsonSchema);
  });
  const paths = [...pathsOf(inputs), ...pathsOf(Object.fromEntries(allOptions), "with.")].map(
    ([path]) => path,
  );
  const byPath = (description: string): JsonSchema => ({
    ...keysSchema(recordOf(paths, anything), description),
    patternProperties: { "^(rules|party|camp\\.others)\\.": {} },
  });
  const names = { enum: rules.map(({ name }) => name) };
  const entry = keysSchema({
    rule: names,
    name: text("What results call this rule."),
    with: keysSchema(options, "Options, for this rule alone."),
    set: byPath("Values that differ for this rule alone."),
  });
  const goal = {
    says: text("The statement in words."),
    rule: text("The name of a listed rule."),
    rate: { enum: [...RATES, ...FIGHT_RATES] },
    mean: text(`In place of a rate: damage, ${FIGHT_MEANS.join(", ")} or one of the rule's measures.`),
    given: { const: "unnoticed", description: "Count only the attempts whose approach succeeded." },
    at: byPath("Only these sweep points."),
    versus: text("The figure becomes a ratio to this rule's, or to the open fight's."),
    across: text("The figure becomes the gain from this sweep's first value to its last."),
    min: text("The band's lower end: 20%, 0.2, or a ratio."),
    max: text("The band's upper end."),
  };
  const claim = {
    ...goal,
    answers: text("A question to open the report with. This claim being supported says yes to it."),
    when: text('The part of that question which this claim settles, to follow "Yes,": against an ogre.'),
    whatIf: byPath("Judge the claim again at these values of one path."),
    sign: { const: "dice", description: "No verdict: give the dice rolled in an attempt as a rough sign." },
  };
  const castKeys = CAST_KEYS.filter((key) => groupFor(game, key));
  const properties = {
    $schema: { type: "string" },
    title: text("The scenario's title."),
    about: text("A sentence or two for the report."),
    intro: text("What the report's front page opens with: what is compared, and whose words are tested."),
    mostTrials: { type: "integer", description: "Makes its samples smaller than usual. --trials wins." },
    order: { type: "integer", description: "Its place in a report: lower first." },
    system: { const: game.name },
    rulebook: {
      description: "Rules of your own: their text, a .rules file beside this one, or a list of either.",
      anyOf: [{ type: "string" }, { type: "array", items: { type: "string" } }],
    },
    ...recordOf(castKeys, (key) => castSchema(game, key)),
    ...mapValues(inputs, jsonSchemaOf),
    rules: { type: "array", items: { anyOf: [names, entry] } },
    with: keysSchema(options, "Options, for every rule that has them."),
    sweep: byPath("Values to try: 0..16, 0..16:2 or a list. Several make a grid."),
    set: byPath("Values that apply last of all, as --set does."),
    goals: { type: "array", items: keysSchema(goal) },
    claims: { type: "array", items: keysSchema(claim) },
  };
  // A rulebook may add rules, options and fields, so beside one these are only suggested.
  const suggested = (_: string, part: unknown): unknown => {
    if (part === names) return { anyOf: [{ ...names }, { type: "string" }] };
    const isClosed = isValues(part) && part.additionalProperties === false;
    return isClosed ? { ...part, additionalProperties: true } : part;
  };
  // Only a cast adds presets, so without one the suggested names are the only ones.
  const knownPresets = (key: string, part: unknown): unknown =>
    isValues(part) && Array.isArray(part.examples) ? { enum: part.examples } : suggested(key, part);
  const withNoCast = {
    properties: JSON.parse(JSON.stringify(mapValues(inputs, jsonSchemaOf), knownPresets)),
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `A sneakbench scenario for ${game.title}`,
    required: ["system"],
    ...keysSchema(JSON.parse(JSON.stringify(properties, suggested))),
    if: { required: ["rulebook"] },
    else: { properties },
    allOf: [{ if: { anyOf: CAST_KEYS.map((key) => ({ required: [key] })) }, else: withNoCast }],
  };
}
