/** A raid in words: one statement that gives the scope, and short sentences that refer to it. */
import { asOpenFight, hasFights, type WithFights } from "../../analysis/fights.js";
import type { Estimate } from "../../analysis/interval.js";
import { type FigureName, figureIn, nameOf, TAKEDOWN, WON } from "../../analysis/named-figure.js";
import {
  alarmsAt,
  clearlyHighest,
  fightsWon,
  isRaid,
  membersDown,
  type Risks,
} from "../../analysis/raids.js";
import { forJudging, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { hasParty } from "../../scene/camp.js";
import type { FightSettings } from "../../scene/fight.js";
import { grouped, listed } from "../../words.js";
import { actorWords } from "./camp.js";
import { factsOf, isAmong } from "./facts.js";
import { ruleWords } from "./names.js";
import { roughRates, sampledWords } from "./rounding.js";
import { differenceWords } from "./scope.js";
import { amountWords, say, splitWords } from "./statement.js";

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
export function raidWords(study: Study): RaidWords[] {
  const { scenario, results } = forJudging(study);
  const raids = results.flatMap((result, place) =>
    result.applicable && isRaid(result) ? { result, one: scenario.cases[place] as Case } : [],
  );
  return [...groupBy(raids, ({ result }) => hasFights(result)).values()].map((alike) => {
    const [own, cases] = [alike.map(({ result }) => result), alike.map(({ one }) => one)];
    const parts = [...groupBy(alike, ({ one }) => one.rule)].map(([rule, some]) => ({
      rule,
      cases: some.map(({ one }) => one),
      values: some.map(({ result }) => result.rates.takedown),
    }));
    const haveFights = own.every(hasFights);
    return {
      statement: say({ scenario, figure: TAKEDOWN, parts }),
      details: [
        ...(haveFights ? fightWords(scenario, actorWords(cases), own) : []),
        ...riskWords("of an alarm", "at", own.map(alarmsAt)),
        ...riskWords("of going down", "for", own.map(membersDown)),
      ],
      terms: haveFights ? termsWords(scenario, cases, own) : "",
    };
  });
}

function valuesIn(raids: readonly WithFights[], figure: FigureName): Estimate[] {
  return raids.flatMap((result) => figureIn(result, figure) ?? []);
}

function fightWords(scenario: Scenario, who: string, raids: readonly WithFights[]): string[] {
  const hasRivals = raids.some(({ rule }) => rule !== raids[0]?.rule);
  /** "57% of the time with the stun and 60% with the backstab". */
  const eachRule = (some: typeof raids, unit: string, show: (own: WithFights[]) => string[]): string => {
    const each = [...groupBy(some, ({ rule }) => rule)].map(([rule, own]) => [
      ruleWords(scenario, rule),
      ...show(own),
    ]);
    const isOne = new Set(each.map(([, ...shown]) => String(shown))).size === 1;
    const areAlike = isOne && some.length === raids.length;
    return listed(
      (areAlike ? each.slice(0, 1) : each).map(([rule, amount, remark], place) => {
        const name = hasRivals && `with ${areAlike ? "each rule" : rule}`;
        return [amount, place === 0 && unit, name, remark && `(${remark})`].filter(Boolean).join(" ");
      }),
    );
  };
  const compared = (figure: FigureName, unit: string): string => {
    const own = eachRule(raids, unit, (some) => {
      const values = valuesIn(some, figure);
      return [amountWords(figure, values), splitWords(values)];
    });
    // Rules that bring their own weapon, or their own turn, differ in the open fight too.
    const open = [...groupBy(raids, ({ rule }) => rule).values()].map((some) =>
      amountWords(
        figure,
        valuesIn(
          some.map((result) => asOpenFight(result)),
          figure,
        ),
      ),
    );
    return `${own}, against ${new Set(open).size > 1 ? listed(open) : open[0]} for just attacking.`;
  };
  const fought = eachRule(raids.filter(fightsWon), "of the time", (some) => [
    roughRates(some.flatMap((result) => fightsWon(result) ?? [])),
  ]);
  const isAlways = raids.some(({ inputs }) => (inputs.fight as Partial<FightSettings>).anyway);
  const unit = scenario.game.hitPoints?.label ?? "hit points";
  return [
    !isAlways && fought && `After an alarm, ${who} wins ${fought}.`,
    `In all, ${who} wins ${compared(WON, "of those raids")}`,
    `On average, a raid costs ${compared(nameOf("hitPointsLost"), unit)}`,
    raids.every(hasParty) && `On average, it leaves ${compared(nameOf("partyDown"), "of the party down")}`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** "The fights (sampled, ±3 points) are played with the camp aiming at random." */
function termsWords(scenario: Scenario, cases: readonly Case[], raids: readonly WithFights[]): string {
  const said = factsOf(scenario, cases, false, false);
  const terms = differenceWords(
    scenario.game,
    factsOf(scenario, cases, false, true).filter((fact) => !isAmong(fact, said)),
  );
  const rates = [
    ...valuesIn([...raids, ...raids.map((result) => asOpenFight(result))], WON),
    ...raids.flatMap((result) => fightsWon(result) ?? []),
  ];
  const sampled = sampledWords(rates, true);
  if (terms) return `The fights${sampled} are played ${terms}.`;
  return sampled && `The fights' figures are estimates${sampled}.`;
}

/** Each one's chance. One is called the highest only if it clearly is, in every case. Nothing for fewer than two. */
function riskWords(ofWhat: string, at: "at" | "for", all: readonly Risks[]): string[] {
  const names = [...(all[0]?.keys() ?? [])];
  const areTheSame = all.every(
    (risks) => risks.size === names.length && names.every((name) => risks.has(name)),
  );
  if (names.length < 2 || !areTheSame) return [];

  const chanceOf = (...some: string[]): string =>
    roughRates(all.flatMap((risks) => some.map((name) => risks.get(name) as Estimate)));
  const [first, ...others] = all.map(clearlyHighest);
  const showsIt = (top: string): boolean =>
    names.every((name) => name === top || chanceOf(name) !== chanceOf(top));
  const highest = first && others.every((name) => name === first) && showsIt(first) ? first : undefined;
  const rest = names.filter((name) => name !== highest);
  const unnumbered = (name: string): string => name.replace(/ \d+$/, "");
  const areAlike = [unnumbered, chanceOf].some((of) => new Set(rest.map((name) => of(name))).size === 1);
  const each =
    rest.length > (areAlike ? 2 : MOST_NAMED)
      ? [`${chanceOf(...rest)} ${at} each of the ${highest ? "other " : ""}${grouped(rest.length)}`]
      : rest.map((name) => `${chanceOf(name)} ${at} ${name}`);
  const lead = highest ? `highest ${at} ${highest}: ${chanceOf(highest)}, against ` : "";
  return [`The chance ${ofWhat} is ${lead}${listed(each)}.`];
}
