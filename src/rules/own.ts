/** Takes in the rules of a user's own file, once it is bundled. The pool and the playground both do this. */
import { unrepeatable } from "../dice/dice.js";
import { InputError } from "../faults.js";
import { plainName } from "../words.js";
import type { Catalogue } from "./catalogue.js";
import { isValues } from "./fields.js";
import * as kit from "./kit.js";
import type { Rule } from "./rule.js";

/** A bundled rule file: a CommonJS module, wrapped in a function. */
export type RuleModule = (module: { exports: object }, require: () => object, math: Math) => void;

/** Chance from anywhere but the dice would be solved wrongly, so a rule file gets a `Math` that refuses it. */
const MATH_WITHOUT_CHANCE: Math = Object.create(Math, {
  random: {
    value: () => {
      throw unrepeatable("Math.random, in place of dice.die");
    },
  },
});

/** Runs the module, and gives the catalogue with every rule that it exports, alone or in a list. */
export function withOwnRules(catalogue: Catalogue, file: string, ruleModule: RuleModule): Catalogue {
  const module = { exports: {} };
  ruleModule(module, () => ({ ...kit }), MATH_WITHOUT_CHANCE);
  const rules = [...new Set(Object.values(module.exports).flat().filter(isRule))];
  if (rules.length === 0) {
    const remedy = "Write: export const myRule = defineRule(game, { name, prepare }).";
    throw new InputError({ source: file, cause: "The file exports no rule.", remedy });
  }
  const known = [...catalogue];
  for (const rule of rules) {
    const fault = faultIn(rule, known);
    if (fault) throw new InputError({ source: file, cause: fault[0], remedy: fault[1] });
    known.push(rule);
  }
  return known;
}

function isRule(exported: unknown): exported is Rule {
  return isValues(exported) && "game" in exported && "measures" in exported;
}

function faultIn(
  { name, game, options, prepare }: Rule,
  known: Catalogue,
): [cause: string, remedy: string] | undefined {
  if (typeof name !== "string" || name === "" || typeof prepare !== "function") {
    return ["A rule has no name, or no prepare function.", "Give it both."];
  }
  const { attacker, target, approach } = game?.fields ?? {};
  if (!game?.name || attacker?.kind !== "group" || target?.kind !== "group" || !approach || !game.hitPoints) {
    const remedy =
      "Pass one such as darkEye.game, or define one with a name, hitPoints, and the fields attacker, target and approach.";
    return [`The rule ${name} has no whole game.`, remedy];
  }
  const sameSystem = known.filter((other) => plainName(other.game.name) === plainName(game.name));
  if (sameSystem.some((other) => other.game !== game)) {
    return [
      `There is already a game named ${game.name}.`,
      "Give yours another name, and keep its rules in one file.",
    ];
  }
  if (sameSystem.some((other) => plainName(other.name) === plainName(name))) {
    return [`${game.name} already has a rule named ${name}.`, "Give yours another name."];
  }
  const [bare] = Object.entries(options).find(([, option]) => option?.default === undefined) ?? [];
  return bare === undefined
    ? undefined
    : [
        `The option ${bare} of ${name} has no default.`,
        'Define it as, say, whole("Label", { min: 0, max: 9, default: 2 }).',
      ];
}
