/** Fights in words. */

import { difference, isBeyondChance } from "../../analysis/difference.js";
import { asOpenFight, hasFights } from "../../analysis/fights.js";
import { isSampled } from "../../analysis/interval.js";
import { type FigureName, nameOf, WON } from "../../analysis/named-figure.js";
import { forJudging, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { listed } from "../../words.js";
import { ruleWords } from "./names.js";
import { casesOutOf } from "./rounding.js";
import { type Part, partOf, say } from "./statement.js";

/** Whether to sneak up or just attack, going by who wins. Nothing, if there is no fight. */
export function sneakOrFightAnswer({ scenario, results }: Study): string | undefined {
  const fights = results.filter(hasFights);
  const leads = fights.map(({ rule, fight }) => ({
    rule,
    ...difference(fight.rates.won, fight.open.rates.won),
  }));
  if (leads.length === 0) return undefined;
  const clear = leads.filter(isBeyondChance);
  const [better, worse] = [clear.filter(({ p }) => p > 0), clear.filter(({ p }) => p < 0)];
  const which =
    leads.length === results.length ? "tried" : `that ${leads.length === 1 ? "has" : "have"} a fight`;
  const where = (some: typeof leads): string => {
    if (results.length === 1) return "";
    if (results.length > scenario.entries.length)
      return ` in ${casesOutOf(some.length, leads.length)} ${which}`;
    const rules = listed(some.map(({ rule }) => ruleWords(scenario, rule)));
    return some.length === results.length ? ", under each rule" : ` under ${rules}`;
  };
  if (leads.every(({ low, high }) => Math.max(-low, high) < 0.01))
    return "Sneaking up or just attacking makes less than a point of difference to who wins.";
  if (clear.length === 0) return "Sneaking up or just attacking makes no clear difference to who wins.";
  const sneak = fights.some(({ rates }) => rates.spotted.p > 0) ? "Sneak up" : "Strike unnoticed, if you can";
  const isUnsure = leads.some((lead) => isSampled(lead) && !isBeyondChance(lead));
  const end = isUnsure ? "; the rest is too close to call." : ".";
  if (worse.length === 0) return `${sneak}: that wins more often than just attacking${where(better)}${end}`;
  if (better.length === 0) return `Just attack: that wins more often than sneaking up${where(worse)}${end}`;
  return `It depends: sneaking up wins more often${where(better)}, and just attacking${where(worse)}${end}`;
}

/** Who wins and what it costs, after each rule and by just attacking. */
export function sneakOrFightWords(study: Study): string[] {
  return [WON, nameOf("hitPointsLost")].flatMap((figure) => againstOpenFight(forJudging(study), figure));
}

/** A statement for each open fight. There are several where rules differ in it, as they do with different weapons. */
function againstOpenFight(study: Study, figure: FigureName): string[] {
  const { scenario, results } = study;
  const opened = results.map((result) => (hasFights(result) ? asOpenFight(result, result.rule) : result));
  const opens = scenario.entries
    .map(({ name }) => partOf({ scenario, results: opened }, name, figure))
    .filter(({ values }) => values.length > 0);
  const groups = groupBy(opens, ({ values, cases }) => JSON.stringify([values, cases.map(({ at }) => at)]));
  return [...groups.values()].map((alike) => {
    const own = alike.map(({ rule }) => partOf(study, rule, figure));
    return say({ scenario, figure, parts: [...own, { ...(alike[0] as Part), rule: OPEN_FIGHT }] });
  });
}
