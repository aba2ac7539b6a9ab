/**
 * A statement is a figure with the cases behind it. Every sentence that gives a rate or a mean is worded here, and
 * carries its own scope, so that it stays true when it is pasted alone.
 */
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, isOfTheFight, type Rated, ratedIn } from "../../analysis/named-figure.js";
import { axesOf } from "../../analysis/points.js";
import { splitsIn } from "../../analysis/raids.js";
import { type Result, ruleNamed, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { hasCamp } from "../../scene/camp.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { type FigureKey, figureNamed, wordsOf } from "../../scene/figures.js";
import { counted, grouped, listed } from "../../words.js";
import { actorWords } from "./camp.js";
import { factsOf, sharedBy } from "./facts.js";
import { prose } from "./lists.js";
import { baseRuleWords, ruleWords, variantWords } from "./names.js";
import { amountWords, roughRates, sampledWords } from "./rounding.js";
import { differenceWords, inScope, type Scope, scopeFrom } from "./scope.js";

const DECIMALS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Some cases of one rule, with the figure in each. */
export interface Part {
  /** An entry's name, or `OPEN_FIGHT`. */
  readonly rule: string;
  readonly cases: readonly Case[];
  readonly values: readonly Estimate[];
  /** How the part before stands to this one: "14 times as often as". */
  readonly ratio?: string;
  /** Follows the figure, in brackets. */
  readonly remark?: string;
}

export interface Statement {
  readonly scenario: Scenario;
  readonly figure: FigureName;
  readonly parts: readonly Part[];
  /** More than usual, where a figure would else seem to be on the wrong side of a bar. */
  readonly decimals?: number;
  /** A reading of the rules that is not the scenario's: "a target in agony can still shout". */
  readonly premise?: string;
  /** What follows from the figures, after a colon. */
  readonly upshot?: string;
  /** Further sentences rely on its scope, which must then name everybody. */
  readonly opensARaid?: boolean;
}

/** The cases of a rule that have the figure, or those of them that are `wanted`. */
export function partOf(study: Study, rule: string, figure: FigureName, wanted = (_: Result) => true): Part {
  return partFrom(
    rule,
    ratedIn(study, figure, (result) => result.rule === rule && wanted(result)),
  );
}

export function partFrom(rule: string, rated: readonly Rated[], remark?: string): Part {
  return { rule, cases: rated.map(({ one }) => one), values: rated.map(({ figure }) => figure), remark };
}

/**
 * What is true of every part frames the sentence, and what sets a part apart follows its figure:
 * "Once unnoticed, the house stun takes a sentry down 44% of the time with a club, and the house backstab 25% with a
 * dagger, for a master in The Dark Eye."
 */
export function say(statement: Statement): string {
  const { scenario, figure, decimals, premise, upshot } = statement;
  const parts = statement.parts.filter(({ values }) => values.length > 0);
  const facts = parts.map(({ cases }) => factsOf(scenario, cases, figure));
  const shared = sharedBy(facts);
  // A camp's others keep no watch, so no figure from before the fight depends on them.
  const needsOthers = statement.opensARaid || isOfTheFight(figure);
  const said = shared.filter(({ path }) => needsOthers || path !== "camp.others");
  const scope = scopeFrom(scenario.game, said);
  const cases = parts.flatMap((part) => part.cases);

  const clauseOf = (part: Part, place: number): string => {
    const amount = amountWords(figure, part.values, decimals);
    const name = part.rule !== parts[place - 1]?.rule && nameOf(scenario, part);
    const split = parts.some(({ rule }) => rule === OPEN_FIGHT) ? splitWords(part.values) : "";
    const head = part.ratio
      ? [part.ratio, name, `(${amount}${split && `: ${split}`})`]
      : [
          name,
          place === 0 ? featWords(scenario, figure, cases, scope, amount) : amount,
          split && `(${split})`,
        ];
    const own = differenceWords(scenario.game, facts[place] ?? [], shared);
    return prose(head, own, coverageWords(part), part.remark && `(${part.remark})`);
  };
  const byRule = [...groupBy(parts, ({ rule }) => rule).values()];
  const body = byRule.map((own, place) => {
    const and = place > 0 && place === byRule.length - 1 && !own[0]?.ratio && "and";
    return prose(and, listed(own.map((part) => clauseOf(part, parts.indexOf(part)))));
  });
  const values = parts.flatMap((part) => part.values);
  const clause = (body.join(", ") + sampledWords(values, !figure.mean)).replace(") (sampled", "; sampled");
  return `${inScope(scope, clause, premise)}${upshot ? `: ${upshot}` : ""}.`;
}

/** The fewest decimals at which two parts that are set against each other do not read alike. */
export function decimalsToTellApart(
  figure: FigureName,
  parts: readonly Part[],
  least = 0,
): number | undefined {
  const readAlike = (decimals: number): boolean =>
    new Set(parts.map(({ values }) => amountWords(figure, values, decimals))).size < parts.length;
  return DECIMALS.slice(least).find((decimals) => !readAlike(decimals));
}

/** "takes an ogre down 34% of the time". A raid's outcomes are those of its last attempt. */
export function featWords(
  { game }: Scenario,
  { rate, mean }: FigureName,
  cases: readonly Case[],
  { who, whom }: Pick<Scope, "who" | "whom">,
  amount = "",
): string {
  const isCamp = cases.every(({ subject }) => hasCamp(subject));
  const often = amount && ` ${amount} of the time`;
  if (mean?.of === "measure")
    return `averages ${amount} ${mean.label.replace(/^of/, "for")}${isCamp ? "" : " where that is measured"}`;
  if (isCamp && rate === "takedown") return `gets ${who} through ${whom} quietly${often}`;
  if (isCamp && rate === "won") return amount ? `wins${often}` : `wins against ${whom}`;
  const key = (rate ?? mean?.name) as FigureKey;
  const target = isCamp && figureNamed(key).of === "plan" ? "the last sentry that is attacked" : whom;
  const words = wordsOf(key, { who: actorWords(cases), target, hitPoints: game.hitPoints?.label }).does(
    amount,
  );
  if (key === "damage") return `${words} for each ${isCamp ? "raid" : "attempt"}, hit or miss`;
  if (key !== "stunned") return words;
  return words.replace(/ out\b(?!.* out\b)/, ` out, however briefly${amount && ","}`);
}

/** "32% without a fight and 41% by fighting", for wins of which some leave a foe standing. Else nothing. */
export function splitWords(wins: readonly Estimate[]): string {
  const splits = splitsIn(wins);
  const [quiet, fought] = (["withoutAFight", "byFighting"] as const).map((way) =>
    roughRates(splits.map((split) => split[way])),
  );
  return splits.length > 0 ? `${quiet} without a fight and ${fought} by fighting` : "";
}

/** A rule with other options must not pass for the rule as it is written. */
function nameOf(scenario: Scenario, { rule, cases }: Part): string {
  if (rule === OPEN_FIGHT) return "just attacking";
  const more = variantWords(scenario, cases[0] as Case);
  const called = ruleWords(scenario, rule);
  // A rule's own name has its entry's options in brackets, and `more` has those too.
  const bare = called.startsWith("“") ? called : baseRuleWords(ruleNamed(scenario, rule));
  return prose(bare, more.length > 0 && `(${more.join("; ")})`);
}

/** The scope names each value by itself, and so would seem to take in combinations that have no figure. */
function coverageWords({ cases }: Part): string | false {
  const all = Object.values(axesOf(cases.map(({ at }) => at))).reduce(
    (count, { length }) => count * length,
    1,
  );
  return (
    cases.length < all && `in the ${grouped(cases.length)} of ${counted(all, "case")} that have a figure`
  );
}
