/** What a setting that `tune` found does to the cases that no goal looks at. */
import { InputError } from "../faults.js";
import { casesOf } from "../scenario/cases.js";
import { FEWER_CASES, MOST_CASES } from "../scenario/read/sweeps.js";
import type { Case, Change, Point, Scenario } from "../scenario/types.js";
import { grouped } from "../words.js";
import { clearlyDiffer } from "./difference.js";
import { figureIn, TAKEDOWN } from "./named-figure.js";
import { forFigure, trialFor } from "./reach.js";
import { type Result, resultsOf, type Simulation, wasSampled } from "./results.js";
import { byCase, runTrials } from "./trials.js";

/** The case whose takedown rate moves most. */
export interface SideEffect {
  readonly rule: string;
  readonly at: Point;
  readonly from: number;
  /** 0, with a `reason`, where the rule no longer applies. */
  readonly to: number;
  readonly reason?: string;
}

/** Their results are not kept, so there may be more of them than in a run. */
const MOST_WATCHED = 10 * MOST_CASES;

export async function sideEffectsOf<Setting extends { readonly changes: readonly Change[] }>(
  scenario: Scenario,
  settings: readonly Setting[],
  isUncovered: (one: Case) => boolean,
  simulation: Simulation,
): Promise<{ effects: Map<Setting, SideEffect | undefined>; areSampled: boolean }> {
  const cases = scenario.cases.filter(isUncovered).map((one) => forFigure(scenario, one, TAKEDOWN));
  if (cases.length * settings.length > MOST_WATCHED) {
    const cause = `To find the side effects of ${grouped(settings.length)} settings in ${grouped(cases.length)} cases is past the limit of ${grouped(MOST_WATCHED)}.`;
    throw new InputError({ cause, remedy: FEWER_CASES });
  }
  const known = byCase(cases, await resultsOf(scenario, cases, simulation));
  const before = [...known.values()].map((result) => figureIn(result, TAKEDOWN));
  const effectOf = (result: Result, place: number): SideEffect[] => {
    const [from, to] = [before[place], figureIn(result, TAKEDOWN)];
    if (!from || (to && !clearlyDiffer(from, to))) return [];
    const { rule, at } = result;
    return [{ rule, at, from: from.p, to: to?.p ?? 0, ...(!result.applicable && { reason: result.reason }) }];
  };

  const trialOf = (setting: Setting) => ({
    setting,
    ...trialFor(scenario, TAKEDOWN, cases, casesOf(scenario, setting.changes).filter(isUncovered)),
  });
  const effects = new Map<Setting, SideEffect | undefined>();
  let areSampled = [...known.values()].some(wasSampled);
  const tried = cases.length > 0 ? settings : [];
  for await (const [{ setting }, results] of runTrials(scenario, tried, trialOf, { ...simulation, known })) {
    const all = results.flatMap(effectOf).sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
    effects.set(setting, all[0]);
    areSampled ||= results.some(wasSampled);
  }
  return { effects, areSampled };
}
