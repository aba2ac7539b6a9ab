/** Follows the raids from the first sentry to their ends, above the ends of just attacking. */
import { hasFights, withOpenFights } from "../../analysis/fights.js";
import type { Estimate } from "../../analysis/interval.js";
import { nameOf, TAKEDOWN } from "../../analysis/named-figure.js";
import { type Moment, momentsOf, winSplitOf } from "../../analysis/raids.js";
import { type Applicable, isApplicable, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import { hasCamp } from "../../scene/camp.js";
import { listed } from "../../words.js";
import { pointWords } from "../words/describe.js";
import { gridRateText } from "../words/format.js";
import { phrases } from "../words/lists.js";
import { regionWords } from "../words/verdicts.js";
import { captioned } from "./caption.js";
import { type Chart, firstOf } from "./chart.js";
import { lookOf } from "./looks.js";
import { type Part, stacks } from "./marks/stacks.js";
import { NO_FIGURE, OUTCOME_COLOURS, SHADES } from "./theme.js";

const COLOURS = {
  "no alarm": SHADES.more[1],
  alarm: SHADES.less[1],
  "won without a fight": SHADES.more[2],
  "won by fighting": OUTCOME_COLOURS.stunned,
  unfinished: NO_FIGURE,
  lost: SHADES.less[2],
};
const MOST = { panels: 6, moments: 8, ends: 6 };

type Shares = Partial<Record<keyof typeof COLOURS, Estimate>>;

/** Nothing for a study with no camp. Points at which a rule's plan goes alike share a panel. */
export function raidChart({ scenario, results }: Study): Chart[] {
  const raids = results.filter(isApplicable).filter(hasCamp);
  if (raids.length === 0) return [];
  const every = withOpenFights(raids).filter(isApplicable);
  const momentsIn = (result: Applicable): Moment[] => (raids.includes(result) ? momentsOf(result) : []);
  const groups = [...groupBy(every, (one) => JSON.stringify([one.rule, momentsIn(one)])).values()];
  const whereOf = ({ at }: Applicable): string => pointWords(scenario, at);
  const all = groups.flatMap((alike) => {
    const [first] = alike as [Applicable];
    const own = every.filter(({ rule }) => rule === first.rule);
    const [some, points] = [alike.map(({ at }) => at), own.map(({ at }) => at)];
    const panel = [
      lookOf(scenario, first.rule).name,
      alike.length < own.length && regionWords(scenario, some, points).join("; "),
    ];
    const ends = alike.slice(0, MOST.ends);
    return ends.map((result) => ({ result, panel: phrases(panel).join(": "), ends }));
  });
  const { rows: drawn, cut } = firstOf(all, "panel", MOST.panels, "panels");

  const rows = drawn.flatMap(({ result, panel, ends }) => {
    const moments = result === ends[0] ? momentsIn(result) : [];
    const step = Math.ceil(moments.length / MOST.moments);
    const stages = moments
      .filter((_, place) => place % step === 0 || place === moments.length - 1)
      .map(({ sentries, isPassed, onCourse }): [string, Shares] => [
        `${isPassed ? "Past" : "After"} ${listed(sentries)}`,
        quietOrNot(onCourse),
      ]);
    const end = phrases("In the end", ends.length > 1 && whereOf(result)).join(": ");
    return [...stages, [end, endsOf(result)] as const].flatMap(([name, shares]) =>
      partsOf(panel, name, shares),
    );
  });
  const study = { scenario, results: drawn.map(({ result }) => result) };
  const colours = Object.entries(COLOURS).filter(([part]) => rows.some((row) => row.part === part));
  const chart = captioned(study, raids.some(hasFights) ? nameOf("lost") : TAKEDOWN, {
    name: "raid",
    title: "How the raids go, from the first sentry to the end",
    key: [
      "Each bar is all of the raids.",
      raids.some(({ alarms }) => alarms.cameRound.p > 0) &&
        "A sentry who is out cold, but comes round too soon, counts only in the end.",
      drawn.some(({ ends }) => ends.length === MOST.ends) && `At most ${MOST.ends} ends are drawn for each.`,
      cut,
    ],
    columns: { panel: "Rule", name: "When", part: "How it stands" },
    ...stacks(rows, Object.fromEntries(colours)),
  });
  return [chart];
}

function quietOrNot(quiet: Estimate): Shares {
  return { "no alarm": quiet, alarm: { p: 1 - quiet.p, low: 1 - quiet.high, high: 1 - quiet.low } };
}

function endsOf(result: Applicable): Shares {
  if (!hasFights(result)) return quietOrNot(result.rates.takedown);
  const { won, unfinished, lost } = result.fight.rates;
  const { withoutAFight, byFighting } = winSplitOf(result, won);
  return { "won without a fight": withoutAFight, "won by fighting": byFighting, unfinished, lost };
}

/** An exact share may stand beside sampled ones, so they are scaled to fill the bar. */
function partsOf(panel: string, name: string, shares: Shares): Part[] {
  const seen = Object.entries(shares).filter(([, { p }]) => p > 0);
  const all = seen.reduce((sum, [, { p }]) => sum + p, 0);
  return seen.map(([part, share]) => {
    const label = gridRateText(share, 0);
    return { panel, name, part, share: share.p / all, label, short: label };
  });
}
