/** Where rules change places in a sweep, and what serves each best, in words. */
import type { FigureName } from "../../analysis/named-figure.js";
import { forJudging, type Study } from "../../analysis/results.js";
import {
  type Crossing,
  crossingsIn,
  type Rated,
  rankingsIn,
  type Winners,
  winnersIn,
} from "../../analysis/winners.js";
import type { Scenario } from "../../scenario/types.js";
import { labelOf, someValuesWords } from "./describe.js";
import { MOST_NAMES } from "./facts.js";
import { signed } from "./format.js";
import { ruleWords } from "./names.js";
import { inScope, narrowingWords, scopeOf } from "./scope.js";
import { type Part, say } from "./statement.js";
import { rateWords } from "./verdicts.js";

/** Of each kind of sentence. */
const MOST = 4;
/** Rules that change places more often than this are only said to. */
const MOST_STRETCHES = 4;

export function winnerWords(sampled: Study, figure: FigureName): string[] {
  const study = forJudging(sampled);
  const { scenario } = study;
  const mean = scenario.sweeps.length > 1 ? " on average" : "";
  return [
    crossingsIn(study, figure).map((crossing) => crossingWords(scenario, figure, crossing)),
    winnersIn(study, figure).map((winners) => leaderWords(scenario, figure, winners)),
    rankingsIn(study, figure).map(({ best, worst, count }) =>
      say({
        scenario,
        figure,
        parts: [partOf(best, `its best${mean} of ${count}`), partOf(worst, "its worst")],
      }),
    ),
  ].flatMap((sentences) => sentences.slice(0, MOST));
}

function partOf(rated: readonly Rated[], remark?: string): Part {
  const cases = rated.map(({ one }) => one);
  return { rule: cases[0]?.rule as string, cases, values: rated.map(({ value }) => value), remark };
}

/** "…: the house stun is better up to Stealth skill 14, and the house backstab from 16." */
function crossingWords(scenario: Scenario, figure: FigureName, crossing: Crossing): string {
  const { path, sides, values, stretches } = crossing;
  const label = labelOf(scenario, path);
  const clauses = stretches.map(({ rule, values: own }, place) => {
    const [from, to] = [own[0], own.at(-1)] as [number, number];
    const named = place === 0 ? `${label} ` : "";
    const where =
      from === to
        ? `at ${named}${signed(from)}`
        : from === values[0]
          ? `up to ${named}${signed(to)}`
          : `from ${named}${signed(from)}${to === values.at(-1) ? "" : ` to ${signed(to)}`}`;
    const verb = figure.mean?.of === "measure" ? " is higher" : " is better";
    return `${ruleWords(scenario, rule)}${place === 0 ? verb : ""} ${where}`;
  });
  const upshot =
    clauses.length > MOST_STRETCHES
      ? `${clauses[0]}, and after that each is ahead in places`
      : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
  return say({ scenario, figure, parts: sides.map((side) => partOf(side)), upshot });
}

/** "…: it is the official kill with a dagger or a mace; and the house stun with a club." */
function leaderWords(scenario: Scenario, figure: FigureName, { path, valuesByRule }: Winners): string {
  const each = [...valuesByRule].map(([rule, values]) => {
    if (values.length > 2 * MOST_NAMES) return `${ruleWords(scenario, rule)} for ${values.length} of them`;
    const own = scenario.cases.filter((one) => one.rule === rule);
    // A scope only counts more names than this, and here they must be listed.
    const halves = [values.slice(0, MOST_NAMES), values.slice(MOST_NAMES)].filter(({ length }) => length > 0);
    const where = halves.map((some) => {
      const cases = own.filter(({ at }) => some.includes(at[path] as string));
      return narrowingWords(scenario, cases, own) || `for ${someValuesWords(scenario, path, some, "or")}`;
    });
    return `${ruleWords(scenario, rule)} ${where.join(", or ")}`;
  });
  const scope = scopeOf(scenario, scenario.cases, figure);
  const lead = `the rule with the best ${rateWords({ ...figure, givenUnnoticed: false })} depends on “${labelOf(scenario, path)}”`;
  return `${inScope(scope, lead)}: it is ${each.slice(0, -1).join("; ")}; and ${each.at(-1)}.`;
}
