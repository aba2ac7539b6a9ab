/** What a goal or a claim found, as a statement: the figures, and no verdict. */

import { clearlyDiffer } from "../../analysis/difference.js";
import { isSampled } from "../../analysis/interval.js";
import { type Judgement, type Test, withCloseCalls } from "../../analysis/judge.js";
import { axesOf, pointKey } from "../../analysis/points.js";
import type { Case, Criterion, Point, Scenario, Shown } from "../../scenario/types.js";
import { OPEN_FIGHT } from "../../scene/fight-tally.js";
import { MOST_NAMES } from "./facts.js";
import { proseFigures } from "./judged-figures.js";
import { ruleWords } from "./names.js";
import { inPoints } from "./rounding.js";
import { narrowingWords } from "./scope.js";
import { type Part, say } from "./statement.js";

/** `rival` is the same test of another rule, to set beside it. */
export function findingWords(
  judged: Judgement,
  scenario: Scenario,
  { rival, premise }: { readonly rival?: Judgement; readonly premise?: string } = {},
): string {
  const judgement = withCloseCalls(judged);
  const { criterion: figure, tests } = judgement;
  if (tests.length === 0)
    return `There is no case in which this can be tested for ${ruleWords(scenario, figure.rule)}.`;
  const rivals = rival?.tests.length ? partsOf(withCloseCalls(rival), scenario) : [];
  const parts = [...partsOf(judgement, scenario), ...rivals.map((part) => ({ ...part, remark: undefined }))];
  return say({ scenario, figure, parts, premise, decimals: proseFigures(judgement).decimals });
}

/** One part for a plain figure, and two for a ratio or a gain. */
export function partsOf(judgement: Judgement, scenario: Scenario): [Part, ...Part[]] {
  const { criterion, tests } = judgement;
  const { rule, versus, across } = criterion;
  const partFor = (name: string, side: "rate" | "base", also: Point = {}): Part => {
    const own = scenario.cases.filter((one) => one.rule === (name === OPEN_FIGHT ? rule : name));
    const byPoint = new Map(own.map((one) => [pointKey(one.at), one]));
    const cases = tests.map(({ at }) => byPoint.get(pointKey({ ...at, ...also })) as Case);
    return { rule: name, cases, values: tests.flatMap((test) => test[side] ?? []) };
  };
  if (versus !== undefined)
    return [partFor(rule, "rate"), { ...partFor(versus, "base"), ratio: ratioWords(judgement) }];
  if (across === undefined) {
    const part = partFor(rule, "rate");
    return [{ ...part, remark: worstWords(judgement, scenario, part.cases) }];
  }
  const [first, last] = valuesAcross(criterion, scenario, across) as [Shown, Shown];
  return [
    partFor(rule, "base", { [across]: first }),
    { ...partFor(rule, "rate", { [across]: last }), remark: gainWords(judgement) },
  ];
}

/** Where a scope only counts its weapons or its targets, the one at the end of the range that misses the bar. */
function worstWords({ criterion, tests }: Judgement, scenario: Scenario, cases: readonly Case[]): string {
  const axes = Object.entries(axesOf(tests.map(({ at }) => at)));
  const [path] = axes.find(([, values]) => values.length > MOST_NAMES && typeof values[0] === "string") ?? [];
  const failing = tests.filter(({ holds }) => !holds).sort((a, b) => a.figure - b.figure);
  if (path === undefined || !failing[0]) return "";
  const isLow = failing[0].figure < (criterion.min ?? Number.NEGATIVE_INFINITY);
  const { at } = failing.at(isLow ? 0 : -1) as Test;
  const worst = cases.filter((one) => one.at[path] === at[path]);
  return `${isLow ? "lowest" : "highest"} ${narrowingWords(scenario, worst, cases)}`;
}

/** The two sides of a gain or a ratio are sampled, and nowhere further apart than chance could put them. */
function mayBeChance({ tests }: Judgement): boolean {
  return tests.every(({ rate, base }) => base && [rate, base].some(isSampled) && !clearlyDiffer(rate, base));
}

/** "a gain of 52 points". */
function gainWords(judgement: Judgement): string {
  if (mayBeChance(judgement)) return "no clear change";
  const { criterion, tests } = judgement;
  const { figures, sizes, rates, bases } = proseFigures(judgement);
  // Each is rounded by itself, so 3% and 44% may be 42 points apart.
  const [to = 0, from = 0, size = 0] = [rates, bases, sizes].map((shown) => Number(shown.replace("%", "")));
  const about = Math.abs(Math.abs(to - from) - size) > 1e-9 ? "about " : "";
  const inUnits = (shown: string): string => about + (criterion.mean ? shown : inPoints(shown));
  const [gains, loses] = [tests.some(({ figure }) => figure > 0), tests.some(({ figure }) => figure < 0)];
  if (gains === loses) return gains ? `a change of ${inUnits(figures)}` : "no change";
  return `a ${gains ? "gain" : "loss"} of ${inUnits(sizes)}`;
}

/** "14 times as often as". Against a figure of 0 there is no ratio. */
function ratioWords(judgement: Judgement): string {
  if (judgement.tests.some(({ figure }) => !Number.isFinite(figure))) return "";
  if (mayBeChance(judgement)) return "not clearly different from";
  const { figures } = proseFigures(judgement);
  const times = figures === "1" ? "about" : figures.endsWith("%") ? figures : `${figures} times`;
  return `${times} as ${judgement.criterion.rate ? "often" : "much"} as`;
}

/** The first and the last of the values that a gain is measured across. None, if it is not swept. */
export function valuesAcross({ at }: Criterion, { sweeps }: Scenario, path: string): Shown[] {
  const swept = sweeps.find((sweep) => sweep.path === path)?.changes.map(({ shown }) => shown) ?? [];
  const values = swept.filter((value) => at[path]?.includes(value) ?? true);
  return [...values.slice(0, 1), ...values.slice(-1)];
}
