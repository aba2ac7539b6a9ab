/** How the attempts of one case end, rule by rule. */
import { sumSimple } from "simple-statistics";
import { type Estimate, shareOf } from "../../analysis/interval.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { isApplicable, type Study } from "../../analysis/results.js";
import { ALARMS, OUTCOMES } from "../../scene/attempt.js";
import { hasCamp } from "../../scene/camp.js";
import { wordsOf } from "../../scene/figures.js";
import { gridRateText, rateWithMargin, withSigns } from "../words/format.js";
import { stunNote } from "../words/method.js";
import { ALARM_WORDS, labelled } from "../words/names.js";
import { ALL_ATTEMPTS, type Content, captioned } from "./caption.js";
import type { Chart } from "./chart.js";
import { colourOf } from "./looks.js";
import { type Bar, bars } from "./marks/bars.js";
import { scaleOf } from "./marks/guides.js";
import { type Part, stacks } from "./marks/stacks.js";
import { cellText } from "./marks/tiles.js";
import { NEUTRAL } from "./theme.js";

/** In the order of the alarms that can end an attempt there. */
const STAGES = ["After the approach", "After the attack", "After the damage", "After any save"];

const nounOf = ({ results }: Study): string => (results.some(hasCamp) ? "raids" : "attempts");

/** A bar's length, and its label. */
export function lengthOf(rate: Estimate | undefined): Pick<Bar, "low" | "high" | "label"> {
  if (!rate) return { low: null, high: null, label: "does not apply" };
  return { low: rate.low, high: rate.high, label: withSigns(rateWithMargin(rate)) };
}

/** A bar whose `low` and `high` differ is of a sample, and shows its interval. */
export function barChart(
  study: Study,
  figure: FigureName,
  rows: readonly Bar[],
  { key, ...content }: Pick<Content, "name" | "title" | "key" | "columns">,
): Chart {
  const isSampled = rows.some(({ low, high }) => low !== high);
  return captioned(study, figure, {
    ...content,
    ...bars(rows, scaleOf(figure, rows)),
    key: [key, isSampled && "± and the pale end of a bar show the 95% interval."],
  });
}

/** `shown` are the results by their labels, and may hold more than the study's own. */
export function outcomesChart(study: Study, shown = labelled(study.scenario, study.results)): Chart {
  const rows = shown.flatMap((result): Part[] => {
    const bar = { panel: "", name: result.rule };
    if (!result.applicable) return [{ ...bar, part: null, share: 0, label: "does not apply", short: "" }];
    return OUTCOMES.map((part) => {
      const rate = result.rates[part];
      return { ...bar, part, share: rate.p, label: gridRateText(rate), short: `${cellText(rate)}%` };
    });
  });
  return captioned(study, ALL_ATTEMPTS, {
    name: "outcomes",
    title: `How the ${nounOf(study)} end`,
    key: stunNote(study.results),
    columns: { name: "Rule", part: "Outcome" },
    ...stacks(rows),
  });
}

export function ratesChart(study: Study, shown = labelled(study.scenario, study.results)): Chart {
  const rows = (["killed", "stunned", "alert"] as const).flatMap((rate) =>
    shown.map((result) => ({
      panel: wordsOf(rate).label,
      name: result.rule,
      colour: colourOf(rate),
      ...lengthOf(result.applicable ? result.rates[rate] : undefined),
    })),
  );
  return barChart(study, ALL_ATTEMPTS, rows, {
    name: "rates",
    title: `How often the ${nounOf(study)} kill, stun and raise the alarm`,
    key: stunNote(study.results),
    columns: { panel: "Ending", name: "Rule" },
  });
}

/** How often all stays quiet, and what raises the alarm first when it does not. */
export function alarmsChart(study: Study): Chart {
  const shown = labelled(study.scenario, study.results).filter(isApplicable);
  const raised = ALARMS.filter((alarm) => shown.some(({ alarms }) => alarms[alarm].p > 0));
  const colour = colourOf("alert");
  const rows = shown.flatMap(({ rule: panel, rates, alarms }) => [
    { panel, name: "No alarm", colour: colourOf("takedown"), ...lengthOf(rates.takedown) },
    ...raised.map((alarm) => ({ panel, name: ALARM_WORDS[alarm], colour, ...lengthOf(alarms[alarm]) })),
  ]);
  return barChart(study, ALL_ATTEMPTS, rows, {
    name: "alarms",
    title: "What raises the alarm first",
    columns: { panel: "Rule", name: "Ending" },
  });
}

/** The share of attempts that is still on course after each stage. */
export function funnelChart(study: Study): Chart {
  const shown = labelled(study.scenario, study.results).filter(isApplicable);
  const rows = shown.flatMap(({ rule: panel, rates, alarms, trials }) => {
    const lostAt = ALARMS.map((alarm) => alarms[alarm].p);
    const stages = STAGES.map((name, stage) => {
      // Both sides are summed, so that none left is exactly 0, and none lost is exactly 1.
      const left = rates.takedown.p + sumSimple(lostAt.slice(stage + 1));
      const p = left / (left + sumSimple(lostAt.slice(0, stage + 1)));
      return { panel, name, colour: NEUTRAL, ...lengthOf(shareOf(p, trials)) };
    });
    return [
      ...stages,
      { panel, name: "A quiet takedown", colour: colourOf("takedown"), ...lengthOf(rates.takedown) },
    ];
  });
  return barChart(study, ALL_ATTEMPTS, rows, {
    name: "funnel",
    title: "How many attempts are still on course, stage by stage",
    columns: { panel: "Rule", name: "Stage" },
  });
}
