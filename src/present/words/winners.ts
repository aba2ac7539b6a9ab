/** Where rules change places in a sweep, and what serves each best, in words. */
import { betterOf, type FigureName } from "../../analysis/named-figure.js";
import { forJudging, type Study } from "../../analysis/results.js";
import {
  type Crossing,
  crossingsIn,
  type Ranking,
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
import { decimalsToTellApart, partFrom, say } from "./statement.js";
import { rateWords } from "./verdicts.js";

/** Of each kind of sentence. */
const MOST = 4;
/** Rules that change places more often than this are only said to. */
const MOST_STRETCHES = 4;

export function winnerWords(sampled: Study, figure: FigureName): string[] {
  const study = forJudging(sampled);
  const { scenario } = study;
  return [
    crossingsIn(study, figure).map((crossing) => crossingWords(scenario, figure, crossing)),
    winnersIn(study, figure).map((winners) => leaderWords(scenario, figure, winners)),
    rankingsIn(study, figure).map((ranking) => rankingWords(scenario, figure, ranking)),
  ].flatMap((sentences) => sentences.slice(0, MOST));
}

/** More of some figures, such as the rounds, is neither better nor worse. */
function rankWords(figure: FigureName): Record<"better" | "best" | "worst", string> {
  return betterOf(figure)
    ? { better: "better", best: "best", worst: "worst" }
    : { better: "higher", best: "highest", worst: "lowest" };
}

function rankingWords(scenario: Scenario, figure: FigureName, { rule, best, worst, count }: Ranking): string {
  const [words, mean] = [rankWords(figure), scenario.sweeps.length > 1 ? " on average" : ""];
  const parts = [
    partFrom(rule, best, `its ${words.best}${mean} of ${count}`),
    partFrom(rule, worst, `its ${words.worst}`),
  ];
  return say({ scenario, figure, parts, decimals: decimalsToTellApart(figure, parts) });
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
    return `${ruleWords(scenario, rule)}${place === 0 ? ` is ${rankWords(figure).better}` : ""} ${where}`;
  });
  const upshot =
    clauses.length > MOST_STRETCHES
      ? `${clauses[0]}, and after that each is ahead in places`
      : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
  const parts = sides.map((side) => partFrom(side[0]?.one.rule as string, side));
  return say({ scenario, figure, parts, upshot });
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
  const lead = `the rule with the ${rankWords(figure).best} ${rateWords({ ...figure, givenUnnoticed: false })} depends on “${labelOf(scenario, path)}”`;
  return `${inScope(scope, lead)}: it is ${each.slice(0, -1).join("; ")}; and ${each.at(-1)}.`;
}
