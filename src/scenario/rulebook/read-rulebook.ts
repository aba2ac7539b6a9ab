/** A scenario's `rulebook` → the rules that it may list. */
import type { Catalogue } from "../../games/catalogue.js";
import { withRuleTexts } from "../../games/own-rules.js";
import type { RuleText } from "../../language/read.js";
import { notApplicable } from "../../scene/rule.js";
import { complainingAt } from "../../schema/place.js";
import { asTyped, isEmpty, readItems, type Written } from "../../schema/written.js";
import { MOST_BYTES, type OpenSideFile, type ScenarioDocument } from "../text/document.js";
import type { Rulebook } from "../types.js";

const MOST_TEXTS = 100;
const HOW = 'Give the name of a .rules file, or write "rulebook: |" with the rule indented under it.';

/** `inline` is the key as it would be written with no file beside the scenario. */
export function readRulebook(
  written: Written | undefined,
  known: Catalogue,
  scenario: ScenarioDocument,
  open: OpenSideFile,
): { catalogue: Catalogue; rulebook?: Rulebook; inline?: object } {
  if (!written) return { catalogue: known };
  const { place } = written;
  const items = readItems(written);
  if (items.length === 0) place.complain("rulebook is left empty.", HOW);
  if (items.length > MOST_TEXTS)
    place.complain(`rulebook is past the limit of ${MOST_TEXTS} items.`, "Put several rules in one file.");
  const texts = items.slice(0, MOST_TEXTS).flatMap((item, index) => {
    return textOf(item, items.length > 1 ? `rulebook ${index + 1}` : "rulebook", scenario, open) ?? [];
  });

  const { catalogue, added, problems } = withRuleTexts(known, texts);
  for (const problem of problems) place.add(problem);
  const prepare = () => notApplicable("Its text has mistakes.");
  const usable =
    problems.length === 0
      ? catalogue
      : catalogue.map((rule) => (added.includes(rule) ? { ...rule, prepare } : rule));
  const plain = texts.map(({ text }) => text.replace(/\r\n?/g, "\n"));
  return {
    catalogue: usable,
    rulebook: { texts, rules: usable.slice(usable.length - added.length) },
    inline: { rulebook: plain.length === 1 ? plain[0] : plain },
  };
}

function textOf(
  { raw, place }: Written,
  name: string,
  { file, firstLineOf }: ScenarioDocument,
  open: OpenSideFile,
): RuleText | undefined {
  if (typeof raw !== "string" || isEmpty(raw))
    return place.complain(`${name} cannot be ${asTyped(raw)}.`, HOW);
  const isOneLine = !raw.trim().includes("\n");
  if (isOneLine && /\.rules$/i.test(raw.trim()))
    return complainingAt(place, () => open(raw.trim(), MOST_BYTES));
  if (isOneLine && !raw.includes(": "))
    return place.complain(`${asTyped(raw)} is neither a rule nor a file whose name ends in .rules.`, HOW);
  const firstLine = firstLineOf?.(raw);
  // In JSON the whole text stands on one line of the file, so its own lines are counted.
  return firstLine === undefined ? { file: `${file}'s ${name}`, text: raw } : { file, text: raw, firstLine };
}
