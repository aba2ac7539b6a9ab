/** The tables of a scenario's figures, for the terminal and the report alike. Each opens with the claimed figure. */

import { contendersIn } from "../../analysis/fights.js";
import { type FigureName, isOfTheFight, nameOf, TAKEDOWN, WON } from "../../analysis/named-figure.js";
import { alarmsAt, membersDown } from "../../analysis/raids.js";
import { isApplicable, type Result, type Study } from "../../analysis/results.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { filterKeys } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { ALARMS } from "../../scene/attempt.js";
import { hasCamp, hasParty } from "../../scene/camp.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { capitalised, inSentence } from "../../words.js";
import { labelOf, nameWords, pointWords } from "../words/describe.js";
import { amount, rateWithMargin } from "../words/format.js";
import { withUnplayed } from "../words/left-out.js";
import { phrases } from "../words/lists.js";
import { ALARM_WORDS, JUST_ATTACKING, labelled, ruleLabel } from "../words/names.js";
import { type Column, type Table, tableOf } from "./blocks.js";
import {
  byName,
  figuresOf,
  leadIn,
  measureGroups,
  occurs,
  onceUnnoticed,
  type Series,
  seriesOf,
  shareWith,
  withSplits,
} from "./series.js";

/** With more, the first figure would be off a phone's screen, so further swept values become headings. */
const MOST_WORD_COLUMNS = 3;
/** Fewer unfinished fights than this do not show in the other rates. */
const WORTH_A_COLUMN = 0.0005;

/** A takedown, and the two ways to one. */
const SUCCESSES = [TAKEDOWN, nameOf("killed"), nameOf("stunned")];

/** The fight has a table of its own. */
function claimedOfThePlan(scenario: Scenario): FigureName[] {
  const named = figuresNamedIn(scenario).filter((name) => !isOfTheFight(name));
  return named.length > 0 ? named : [TAKEDOWN];
}

function cellOf({ of, show }: Series, result: Result): string {
  if (!result.applicable) return "n/a";
  const figure = of(result);
  return figure ? show(figure) : "";
}

function rowsOf(all: readonly Series[], results: readonly Result[]): string[][] {
  return all.map((series) => [series.label, ...results.map((result) => cellOf(series, result))]);
}

function section(title: string, rows: string[][]): string[][] {
  return rows.length > 0 ? [[title], ...rows] : [];
}

/** One column for each rule, at one point. Give it `labelled` results. Differences are from `first`. */
export function sideBySide(
  scenario: Scenario,
  results: readonly Result[],
  first = results.find(isApplicable),
): Table {
  const applicable = results.filter(isApplicable);
  const across = (all: readonly Series[]): string[][] => rowsOf(all, results);
  const claimed = claimedOfThePlan(scenario).filter(({ mean }) => mean?.of !== "measure");
  const series = (always: readonly FigureName[], others: readonly FigureName[]) =>
    seriesOf(scenario, applicable, always, others);

  // Each outcome has its row, even if it repeats another, so that they add up to all attempts.
  const happening = [nameOf("alert"), ...figuresOf("plan", "share")].filter((name) => series([], [name])[0]);
  const figures = series([...claimed, TAKEDOWN, ...happening], SUCCESSES.map(onceUnnoticed));
  const rates = claimed.filter(({ rate }) => rate);
  const leads = series(rates, SUCCESSES)
    .map((one) => leadIn(one, () => first))
    .filter((one) => occurs(one, applicable));
  const alarms = ALARMS.map(
    (alarm): Series => ({
      label: ALARM_WORDS[alarm],
      of: (result) => result.alarms[alarm],
      show: rateWithMargin,
    }),
  ).filter((one) => occurs(one, applicable.filter(hasCamp)));
  const means = series([], figuresOf("plan", "mean"));
  const damage = across(means.filter(({ label }) => !figures.some((shown) => shown.label === label)));
  const measures = measureGroups(applicable).flatMap((names) => {
    const own = series([], names);
    const share = own[0] ? shareWith(own[0].name, applicable) : [];
    if (share.length === 0) return section("Measured in every attempt", across(own));
    const ofThose = own.map((one) => ({ ...one, label: `Of those: ${inSentence(one.label)}` }));
    return section("Measured in only some attempts", across([...share, ...ofThose]));
  });
  return {
    head: ["", ...results.map(({ rule }) => rule)],
    wordColumns: 1,
    rows: [
      ...across(figures),
      ...section(`Difference from ${first?.rule}, in points`, across(leads)),
      ...section("What raised the alarm first", across(alarms)),
      ...section("Where the alarm goes up", across(byName(applicable, alarmsAt))),
      ...section("Over all attempts", means.length > 0 ? [...damage, ...spreadRows(results)] : []),
      ...measures,
    ],
  };
}

function spreadRows(results: readonly Result[]): string[][] {
  const all = results.map((result) => (result.applicable ? result.damage.quantiles : undefined));
  return [
    ["Median damage", ...all.map((own) => (own ? amount(own.median) : "n/a"))],
    [
      "Damage, 5th to 95th percentile",
      ...all.map((own) => (own ? `${amount(own.p5)} to ${amount(own.p95)}` : "n/a")),
    ],
  ];
}

/** One row for each rule at each sweep point. In brief, it leaves out the ways to fail. */
export function byPoint({ scenario, results }: Study, length: "brief" | "full"): Table {
  const applicable = results.filter(isApplicable);
  const rest = length === "full" ? [...figuresOf("plan", "share"), ...figuresOf("plan", "mean")] : [];
  // An alert is whatever is no takedown.
  const others = [TAKEDOWN, onceUnnoticed(TAKEDOWN), ...SUCCESSES, ...rest].filter(
    ({ rate }) => rate !== "alert",
  );
  const figures = seriesOf(scenario, applicable, claimedOfThePlan(scenario), others);

  const first = scenario.entries[0]?.name ?? "";
  const bases = new Map(applicable.filter(({ rule }) => rule === first).map((base) => [base.at, base]));
  const compared = figures.find(({ name }) => name.rate);
  const columns = figures.flatMap((series) => {
    const lead = {
      ...leadIn(series, ({ at }) => bases.get(at)),
      label: `Lead over ${ruleLabel(scenario, first)}, in points`,
    };
    const hasLead = series === compared && occurs(lead, applicable);
    return [series, ...shareWith(series.name, applicable), ...(hasLead ? [lead] : [])];
  });
  const named = scenario.entries.length > 1 || scenario.sweeps.length === 0;
  return downTheSweep(scenario, named && ["Rule", ({ rule }) => ruleLabel(scenario, rule)], columns, results);
}

/** A row for each open fight, and one for each rule. A party has too many figures for that, unless there is a sweep. */
export function fightTable({ scenario, results }: Study): Table {
  const rows = contendersIn(labelled(scenario, results));
  const openingOf = ({ rule }: Result): string => rule.replace(OPEN_FIGHT, JUST_ATTACKING);
  const isSwept = rows.some(({ at }) => at !== rows[0]?.at);
  const claimed = [...figuresNamedIn(scenario).filter(isOfTheFight), WON];
  const leftOut = phrases(
    !rows.some(({ fight }) => fight.rates.unfinished.p >= WORTH_A_COLUMN) && "unfinished",
    isSwept && rows.some(hasParty) && ["unhurt", "unanswered"],
  );
  const shares = figuresOf("fight", "share").filter(({ rate }) => !leftOut.includes(`${rate}`));
  const figures = seriesOf(scenario, rows, claimed, [...shares, ...figuresOf("fight", "mean")]).flatMap(
    (series) => (series.name.rate === "won" ? withSplits(series, rows) : series),
  );
  if (isSwept || !rows.some(hasParty)) return downTheSweep(scenario, ["Opening", openingOf], figures, rows);
  const members = byName(rows, membersDown);
  return {
    head: ["", ...rows.map(openingOf)],
    wordColumns: 1,
    rows: [...rowsOf(figures, rows), ...section("Who is down at the end", rowsOf(members, rows))],
  };
}

function downTheSweep(
  scenario: Scenario,
  rules: Column<Result> | false,
  series: readonly Series[],
  results: readonly Result[],
): Table {
  const inner = scenario.sweeps.map(({ path }) => path).slice((rules ? 1 : 0) - MOST_WORD_COLUMNS);
  /** What is not played is said where a target's rows begin. */
  const opensTarget = new Set(results.filter(({ at }, place) => results[place - 1]?.at.target !== at.target));
  const swept = inner.map((path): Column<Result> => {
    const nameIn = ({ at }: Result): string => nameWords(scenario, path, at[path] ?? "");
    const isMarked = (result: Result): boolean => path === "target" && opensTarget.has(result);
    return [
      labelOf(scenario, path),
      (one) => withUnplayed(nameIn(one), scenario, isMarked(one) && one.at.target),
    ];
  });
  const figures = series.map((one): Column<Result> => [one.label, (result) => cellOf(one, result)]);
  return tableOf(results, [...swept, rules], figures, ({ at }) => {
    const outer = filterKeys(at, (path) => !inner.includes(path));
    return withUnplayed(capitalised(pointWords(scenario, outer)), scenario, outer.target);
  });
}
