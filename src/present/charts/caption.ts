/** The words that let a chart travel without its page. */
import { type FigureName, figuresIn, isOfTheFight } from "../../analysis/named-figure.js";
import type { Result } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { hasCamp, hasParty } from "../../scene/camp.js";
import { type FigureKey, figureNamed, wordsOf } from "../../scene/figures.js";
import { capitalised } from "../../words.js";
import { assumptionWords, CAMP_FIGURES_NOTE } from "../words/camp.js";
import { caveatsOf } from "../words/describe.js";
import { factsOf } from "../words/facts.js";
import { amount, marginOf } from "../words/format.js";
import { distinct, phrases, prose, type Some } from "../words/lists.js";
import { samplingWords } from "../words/method.js";
import { ruleWords } from "../words/names.js";
import { inPoints } from "../words/rounding.js";
import { scopeWords } from "../words/scope.js";
import { featWords, splitWords } from "../words/statement.js";
import type { Chart } from "./chart.js";

/** Some of a scenario's cases, or their results. */
export interface Drawn {
  readonly scenario: Scenario;
  readonly results: readonly Pick<Result, "rule" | "at">[];
}

export interface Content extends Omit<Chart, "subtitle" | "notes" | "alt"> {
  /** How to read the marks. */
  readonly key?: Some<string>;
  /** What the marks show, for someone who cannot see them. */
  readonly shows: string;
}

export const ALL_ATTEMPTS = { givenUnnoticed: false };

/**
 * A chart with the scope and the small print of what is drawn. There is no `figure` where the panels differ in it.
 * The last of its columns is the rows' `label`, which needs no heading to be given.
 */
export function captioned(drawn: Drawn, figure: FigureName | undefined, content: Content): Chart {
  const { scenario, results } = drawn;
  const { key, shows, columns, ...chart } = content;
  const hasFigures = results.every((one): one is Result => "applicable" in one);
  const method = hasFigures && `${samplingWords(results) || "The figures are exact"}.`;
  return {
    ...chart,
    columns: { ...columns, label: columns.label ?? (figure?.mean ? "On average" : "How often") },
    subtitle: `${scopeWords(scenario, results, figure)}.`,
    alt: `${chart.title}. ${shows}.`,
    notes: phrases(
      prose(
        key,
        hasFigures && figure && splitNote(scenario, results, figure),
        method,
        hasFigures && figure && !columns.label && marginNote(results, figure),
      ),
      figure === ALL_ATTEMPTS && scenario.cases.some(({ subject }) => hasCamp(subject)) && CAMP_FIGURES_NOTE,
      assumptionWords(scenario),
      caveatsOf(scenario, distinct(results.map(({ rule }) => rule))),
    ),
  };
}

/** For marks that show the figure itself, from a sample so small that the gaps between them may be chance. */
function marginNote(results: readonly Result[], figure: FigureName): string | false {
  const rough = figuresIn(results, figure).filter(
    (one) => marginOf(one) > (figure.mean ? 0.05 * Math.abs(one.p) : 0.01),
  );
  const most = rough.reduce((widest, one) => Math.max(widest, marginOf(one)), 0);
  if (most === 0 || !Number.isFinite(most)) return false;
  const size = figure.mean ? amount(Number(most.toPrecision(2))) : inPoints(String(Math.ceil(100 * most)));
  return `By chance, a ${figure.mean ? "mean" : "rate"} may be off by ${size}.`;
}

/** Where wins that leave a foe standing are drawn beside those of just attacking. */
function splitNote(scenario: Scenario, results: readonly Result[], figure: FigureName): string | false {
  const each = [...groupBy(results, ({ rule }) => rule)].flatMap(([rule, own]) => {
    const split = splitWords(figuresIn(own, figure));
    return split ? `under ${ruleWords(scenario, rule)}, ${split}` : [];
  });
  return each.length > 0 && `A quiet plan wins with foes left standing: ${each.join("; ")}.`;
}

/** Its row in the table of figures. A rule's own measure has none. */
export function figureKeyOf({ rate, mean }: FigureName): FigureKey | undefined {
  return rate ?? (mean?.of === "measure" ? undefined : figureNamed(mean?.name)?.name);
}

/** "How often the official kill takes the sentry down", or "Hit points that the rogue loses, on average". */
export function figureTitle({ scenario, results }: Drawn, figure: FigureName): string {
  const { cases, game } = scenario;
  const facts = factsOf(scenario, cases);
  /** Each side goes by its name, where it is the same in every case. */
  const called = (side: "attacker" | "target"): string => {
    const name = facts.find(({ path }) => path === side)?.words ?? "";
    return / or |^any of |^$/.test(name) ? `the ${side}` : name.replace(/^an? /, "the ");
  };
  const who = cases.some(({ subject }) => hasParty(subject)) ? "the party" : called("attacker");
  const whom = cases.some(({ subject }) => hasCamp(subject)) ? "the camp" : called("target");
  const [first = "", ...others] = distinct(results.map(({ rule }) => rule));
  const rule = others.length === 0 && ruleWords(scenario, first);
  const opening = rule ? `Under ${rule}: ` : "";

  const key = figureKeyOf(figure);
  if (!key) return `${opening}${capitalised(`${figure.mean?.label}`.replace(/^of /, ""))}, on average`;
  if (figure.mean) return opening + wordsOf(key, { who, hitPoints: game.hitPoints?.label }).label;
  const does = featWords(scenario, figure, cases, { who, whom });
  if (isOfTheFight(figure)) return `${opening}How often ${who} ${does}`;
  return `How often ${rule || "each rule"} ${does}${figure.givenUnnoticed ? ", once unnoticed" : ""}`;
}
