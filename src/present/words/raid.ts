/** A raid in words: one statement that gives the scope, and short sentences that refer to it. */
import { asOpenFight, hasFights, type WithFights } from "../../analysis/fights.js";
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, figuresIn, nameOf, TAKEDOWN, WON } from "../../analysis/named-figure.js";
import {
  alarmsAt,
  clearlyHighest,
  fightsWon,
  isRaid,
  membersDown,
  type Risks,
} from "../../analysis/raids.js";
import { forJudging, isApplicable, type Result, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { hasParty } from "../../scene/camp.js";
import type { FightSettings } from "../../scene/fight.js";
import { grouped, listed } from "../../words.js";
import { actorWords } from "./camp.js";
import { factsOf } from "./facts.js";
import { distinct, phrases, prose } from "./lists.js";
import { ruleWords } from "./names.js";
import { amountWords, roughRates, sampledWords } from "./rounding.js";
import { differenceWords } from "./scope.js";
import { partOf, say, splitWords } from "./statement.js";

/** More names than this share one range. */
const MOST_NAMED = 4;

export interface RaidWords {
  /** How often each rule gets through quietly. */
  readonly statement: string;
  readonly details: readonly string[];
  /** How the fights were played. Empty where there is nothing to say. */
  readonly terms: string;
}

/** One for the raids that have a fight, and one for those that have none. */
export function raidWords(sampled: Study): RaidWords[] {
  const study = forJudging(sampled);
  const { scenario, results } = study;
  return [...groupBy(results.filter(isApplicable).filter(isRaid), hasFights).values()].map((raids) => {
    const own = new Set<Result>(raids);
    const parts = scenario.entries.map(({ name }) => partOf(study, name, TAKEDOWN, (one) => own.has(one)));
    const cases = parts.flatMap((part) => part.cases);
    const haveFights = raids.every(hasFights);
    return {
      statement: say({ scenario, figure: TAKEDOWN, parts, opensARaid: true }),
      details: phrases(
        haveFights && fightWords(scenario, actorWords(cases), raids),
        riskWords("of an alarm", "at", raids.map(alarmsAt)),
        riskWords("of going down", "for", raids.map(membersDown)),
      ),
      terms: haveFights ? termsWords(scenario, cases, raids) : "",
    };
  });
}

const openFigures = (raids: readonly WithFights[], figure: FigureName): Estimate[] =>
  raids.flatMap((raid) => figureIn(asOpenFight(raid), figure) ?? []);
const afterAlarm = (raids: readonly WithFights[]): Estimate[] =>
  raids.flatMap((raid) => fightsWon(raid) ?? []);

/** Few raids may come to an alarm, so those have a margin of their own. */
function marginWords(rates: readonly Estimate[]): string {
  const words = sampledWords(rates, true);
  return words.includes("±") ? words : "";
}

function fightWords(scenario: Scenario, who: string, raids: readonly WithFights[]): string[] {
  const rules = [...groupBy(raids, ({ rule }) => rule)];
  /** "57% of the time with the stun and 60% with the backstab". */
  const eachRule = (figure: FigureName, unit: string, valuesIn: typeof openFigures = figuresIn): string => {
    const each = rules
      .map(([rule, own]) => ({ rule, values: valuesIn(own, figure) }))
      .filter(({ values }) => values.length > 0)
      .map(({ rule, values }, place) => {
        const [name, split] = [rules.length > 1 && `with ${ruleWords(scenario, rule)}`, splitWords(values)];
        return prose(amountWords(figure, values), place === 0 && unit, name, split && `(${split})`);
      });
    return listed(each);
  };
  const compared = (figure: FigureName, unit: string): string => {
    // Rules that bring their own weapon, or their own turn, differ in the open fight too.
    const open = rules.map(([, own]) => amountWords(figure, openFigures(own, figure)));
    return `${eachRule(figure, unit)}, against ${new Set(open).size > 1 ? listed(open) : open[0]} for just attacking.`;
  };
  const fought = eachRule(WON, "of the time", afterAlarm);
  const isAlways = raids.some(({ inputs }) => (inputs.fight as Partial<FightSettings>).anyway);
  return phrases(
    !isAlways && fought && `After an alarm, ${who} wins ${fought}${marginWords(afterAlarm(raids))}.`,
    `In all, ${who} wins ${compared(WON, "of those raids")}`,
    `On average, a raid costs ${compared(nameOf("hitPointsLost"), scenario.game.hitPoints?.label ?? "hit points")}`,
    raids.every(hasParty) && `On average, it leaves ${compared(nameOf("partyDown"), "of the party down")}`,
  );
}

/** "The fights (sampled, ±3 points) are played with the camp aiming at random." */
function termsWords(scenario: Scenario, cases: readonly Case[], raids: readonly WithFights[]): string {
  const terms = differenceWords(
    scenario.game,
    factsOf(scenario, cases, WON),
    factsOf(scenario, cases, TAKEDOWN),
  );
  const sampled = sampledWords([...figuresIn(raids, WON), ...openFigures(raids, WON)], true);
  if (terms) return `The fights${sampled} are played ${terms}.`;
  return sampled && `The fights' figures are estimates${sampled}.`;
}

/** Each one's chance. One is called the highest only if it clearly is, in every case. Nothing for fewer than two. */
function riskWords(ofWhat: string, at: "at" | "for", all: readonly Risks[]): string {
  const names = distinct(all.flatMap((risks) => [...risks.keys()]));
  if (names.length < 2 || all.some(({ size }) => size < names.length)) return "";

  const chanceOf = (...some: string[]): string =>
    roughRates(all.flatMap((risks) => some.map((name) => risks.get(name) as Estimate)));
  const highest = names.find(
    (top) =>
      all.every((risks) => clearlyHighest(risks) === top) &&
      names.every((name) => name === top || chanceOf(name) !== chanceOf(top)),
  );
  const rest = names.filter((name) => name !== highest);
  const unnumbered = (name: string): string => name.replace(/ \d+$/, "");
  const areAlike = [unnumbered, chanceOf].some((of) => new Set(rest.map((name) => of(name))).size === 1);
  const each =
    rest.length > (areAlike ? 2 : MOST_NAMED)
      ? `${chanceOf(...rest)} ${at} each of the ${highest ? "other " : ""}${grouped(rest.length)}`
      : listed(rest.map((name) => `${chanceOf(name)} ${at} ${name}`));
  return `The chance ${ofWhat} is ${highest ? `highest ${at} ${highest}: ${chanceOf(highest)}, against ` : ""}${each}.`;
}
