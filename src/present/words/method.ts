/** How a chart's or a table's figures were got, and what a reader needs beside them. */
import { sumSimple } from "simple-statistics";
import type { CrossCheck } from "../../analysis/cross-check.js";
import type { Findings } from "../../analysis/findings.js";
import { isApplicable, type Result, type Study, sampleOf, wasSampled } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import { pointCount } from "../../scenario/read/sweeps.js";
import type { Scenario } from "../../scenario/types.js";
import { hasCamp } from "../../scene/camp.js";
import { capitalised, counted, grouped, listed } from "../../words.js";
import { CAMP_FIGURES_NOTE } from "./camp.js";
import { pointWords } from "./describe.js";
import { rateWithMargin } from "./format.js";
import { distinct, phrases, prose } from "./lists.js";
import { ruleLabel } from "./names.js";

const MOST_POINTS_NAMED = 3;

const playedNoun = (result: Result): string => (hasCamp(result) ? "raid" : "attempt");

/** "2,000,000 sampled attempts each". Nothing, if all are exact. */
export function samplingWords(results: readonly Result[]): string {
  const sampled = results.filter(sampleOf);
  if (!sampled[0]) return "";
  const each = `${counted(sampleOf(sampled[0])?.trials ?? 0, `sampled ${playedNoun(sampled[0])}`)} each`;
  if (!sampled.some(wasSampled)) return `Exact up to the alarm, and for the fight ${each}`;
  const isMixed = sampled.length < results.filter(isApplicable).length;
  return isMixed ? `Exact, or ${each} where too large to solve` : capitalised(each);
}

/** "n/a, for Official backstab (vampire): …", for each reason. Points go unsaid if they are many, or all there are. */
export function reasonNotes(
  scenario: Scenario,
  results: readonly Result[],
  lead: string,
  reasonFor: (result: Result) => string | undefined,
): string[] {
  return [...groupBy(results.filter(reasonFor), reasonFor)].map(([reason, alike]) => {
    const rules = distinct(alike.map(({ rule }) => ruleLabel(scenario, rule)));
    const points = distinct(alike.map(({ at }) => at));
    const isNamed = points.length <= MOST_POINTS_NAMED && points.length < pointCount(scenario.sweeps);
    const where = isNamed && `(${points.map((at) => pointWords(scenario, at)).join("; ")})`;
    return `${lead}, for ${prose(listed(rules), where)}: ${reason}`;
  });
}

/** Why a rule does not apply, for a note under its table. */
export function notApplicableNotes({ scenario, results }: Study): string[] {
  return reasonNotes(scenario, results, "n/a", (result) => (result.applicable ? undefined : result.reason));
}

/** Whether some of its stuns may be no takedown, since they are too short or the target cries out. */
export function hasLoudStuns(result: Result): boolean {
  if (!result.applicable) return false;
  return result.rates.stunned.p > 0 && result.alarms.cameRound.p + result.alarms.calledOut.p > 0;
}

/** Why a stun rate may stand beside a lower takedown rate. Nothing, where every stun is a takedown. */
export function stunNote(results: readonly Result[]): string | false {
  return (
    results.some(hasLoudStuns) &&
    "“Stunned” counts every stun, however brief. It is a takedown only if it lasts at least a minute, and the target does not cry out."
  );
}

/** What else a reader needs beside a table, such as whether its figures are sampled or exact. */
export function tableNotes(results: readonly Result[]): string[] {
  const applicable = results.filter(isApplicable);
  const sample = applicable.map(sampleOf).find(Boolean);
  return phrases(
    applicable.some(hasCamp) && CAMP_FIGURES_NOTE,
    applicable.some((result) => hasLoudStuns(result) || result.alarms.calledOut.p > 0) &&
      "A takedown needs a target that makes no cry, and is killed or stays out for at least a minute.",
    sample
      ? `${samplingWords(results)}, with seed ${sample.seed}. ± is the 95% interval.`
      : applicable.length > 0 && "Exact: solved from every way that the dice can fall.",
  );
}

/** What the sampler found, where the tables give the solver's figures in its place. */
export function sampleNote({ scenario, results, solved }: Study): string {
  const sampled = results
    .filter((_, place) => solved?.[place] && !sampleOf(solved[place]))
    .filter(wasSampled);
  if (!sampled[0]) return "";
  const rates = sampled.map(
    (one) => `${ruleLabel(scenario, one.rule)} ${rateWithMargin(one.rates.takedown, 2)}`,
  );
  return prose(
    `The sampler also played ${counted(sampled[0].trials ?? 0, playedNoun(sampled[0]))} for each case, with seed ${sampled[0].seed}.`,
    scenario.sweeps.length === 0 && `Its takedown rates, with their 95% intervals: ${rates.join("; ")}.`,
    "--json and --csv give the sample's figures.",
  );
}

/** A page's one line on the cross-check. A report is written only if that passes. */
export function crossCheckWords(all: readonly Findings[]): string {
  const sum = (key: keyof CrossCheck): number => sumSimple(all.map(({ crossCheck }) => crossCheck[key]));
  if (sum("compared") === 0) return "";
  const against = phrases(
    sum("sampledAttempts") > 0 && counted(sum("sampledAttempts"), "sampled attempt"),
    `${counted(sum("rolledAttempts"), "attempt")} rolled die by die in ${counted(sum("rolledCases"), "case")}`,
  );
  return `Checked against ${against.join(", and ")}: all ${grouped(sum("compared"))} figures compared agree, within chance.`;
}
