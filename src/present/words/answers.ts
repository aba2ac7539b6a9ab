/** What a scenario finds where it asks no question: each rule's takedown rate, and which of two rivals does better. */
import { isSampled } from "../../analysis/interval.js";
import { TAKEDOWN } from "../../analysis/named-figure.js";
import type { Study } from "../../analysis/results.js";
import { leadsIn, type Rivalry, takedownsOf } from "../../analysis/rivalries.js";
import { capitalised } from "../../words.js";
import { phrases } from "./lists.js";
import { ruleWords } from "./names.js";
import { casesOutOf, inPoints, roughPoints, roughRates } from "./rounding.js";
import { casesBehind } from "./scope.js";
import { partOf, say } from "./statement.js";

/** Each rule's takedown rate, and why any rule has none. */
export function outcomeWords(study: Study): string[] {
  const { scenario, results } = study;
  const parts = scenario.entries.map(({ name }) => partOf(study, name, TAKEDOWN));
  const barred = parts.flatMap(({ rule, values }) => {
    const result = values.length === 0 && results.find((one) => one.rule === rule);
    return result && !result.applicable
      ? `${capitalised(ruleWords(scenario, rule))} does not apply. ${result.reason}`
      : [];
  });
  return phrases(barred.length < parts.length && say({ scenario, figure: TAKEDOWN, parts }), barred);
}

/** A house rule beside the official one, wherever both apply. */
export function comparisonWords(rivalry: Rivalry): string {
  const { scenario, earlier, later } = rivalry;
  const parts = [earlier, later].map((rival) => ({
    rule: rival.entry.name,
    cases: casesBehind(scenario, rival.results),
    values: takedownsOf(rival),
  }));
  return say({ scenario, figure: TAKEDOWN, parts, upshot: leadWords(rivalry) });
}

/** One pair of unequal figures speaks for itself. */
function leadWords(rivalry: Rivalry): string {
  const { scenario, earlier, later, differences } = rivalry;
  const ahead = leadsIn(rivalry);
  if (ahead.length === 0)
    return `no difference${differences.some(isSampled) ? " that this sample can show" : ""}`;
  const isOne = differences.length === 1;
  if (isOne && roughRates(takedownsOf(earlier)) !== roughRates(takedownsOf(later))) return "";
  const each = ahead.map(({ entry, sizes }) => {
    const [least, most = ""] = [sizes[0], sizes.at(-1)].map((size) => roughPoints(size as number));
    const where = isOne ? "" : ` in ${casesOutOf(sizes.length, differences.length)}`;
    return `${ruleWords(scenario, entry.name)} does better${where}, by ${least === most ? "" : "up to "}${inPoints(most)}`;
  });
  return each.join("; ");
}
