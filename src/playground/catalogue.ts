import { builtInRules, type Catalogue } from "../games/catalogue.js";
import { withRuleFiles } from "../games/own-rules.js";
import type { RuleText } from "../rulebook/read.js";
import { type RuleModule, withOwnRules } from "../simulation/user-code/exported-rules.js";
import type { CodeRule } from "./model/sharing/loaded-rules.js";

/** The files that were loaded with `--rules`. The page defines them ahead of its bundle. */
declare const OWN_RULES: readonly (readonly [file: string, ruleModule: RuleModule])[];
declare const OWN_TEXTS: readonly RuleText[];

export function pageCatalogue(): Catalogue {
  const withCode = OWN_RULES.reduce((known, [file, ruleModule]) => {
    const added = withOwnRules(known, file, ruleModule).slice(known.length);
    return [...known, ...added.map((rule): CodeRule => ({ ...rule, code: String(ruleModule) }))];
  }, builtInRules);
  return withRuleFiles(withCode, OWN_TEXTS);
}
