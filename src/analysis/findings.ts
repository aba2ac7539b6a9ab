/** Everything that a report says of a scenario, worked out before any of it is put into words. */
import { groupBy } from "../collections.js";
import { MOST_CASES } from "../scenario/read/sweeps.js";
import type { Case, Claim } from "../scenario/types.js";
import { isRaidWithFight } from "../scene/camp.js";
import type { LoadedRules } from "../simulation/task.js";
import { type Audit, auditOf, auditSize } from "./audit.js";
import { type OtherReading, type WhatIf, whatIfsOf } from "./claims.js";
import { type CrossCheck, crossCheck } from "./cross-check.js";
import { driversOf } from "./drivers.js";
import { type Explanation, explainCase } from "./explain.js";
import { hasFights } from "./fights.js";
import { type Judgement, judge } from "./judge.js";
import { hasSampledRaid } from "./raids.js";
import { type Applicable, forJudging, type Simulation, type Study } from "./results.js";
import { type TurnSearch, turnsFor } from "./turns.js";
import type { Weighing } from "./weigh.js";

export interface JudgedClaim {
  readonly claim: Claim;
  readonly judgement: Judgement;
  /** Absent where the scenario is too large to audit, or has a raid whose fight is sampled. */
  readonly otherReadings?: readonly OtherReading[];
  readonly whatIfs: readonly WhatIf[];
  /** The smallest changes found that turn it. Absent where there was no search. */
  readonly search?: TurnSearch;
}

export interface Findings extends Study {
  /** What sentences and their charts quote: the solver's figures, wherever it has them. */
  readonly quoted: Study;
  readonly crossCheck: CrossCheck;
  readonly audit?: Audit;
  readonly claims: readonly JudgedClaim[];
  readonly goals: readonly Judgement[];
  /** What drives its figure, after `withDrivers`. */
  readonly drivers?: readonly Weighing[];
  /** One attempt for each rule that applies. */
  readonly stories: readonly Explanation[];
}

/** An outcome that is rarer than this could take too long to find, and would not be typical. */
const COMMON_ENOUGH = 0.01;

/** A report on more scenarios than this has time for less, and audits only so many fights in each. */
export const MOST_IN_FULL = 3;
const MOST_FIGHTS = 30;

export function findingsOf(
  studies: readonly Study[],
  simulation: Simulation,
  loaded: LoadedRules,
): Promise<Findings[]> {
  const hasTime = studies.length <= MOST_IN_FULL;
  return twoAtATime(studies, async (study) => {
    const quoted = forJudging(study);
    const { scenario, results } = quoted;
    const check = await crossCheck(study, simulation, { scenarios: studies.length, hasTime });
    const mostCases = !hasTime && results.some(hasFights) ? MOST_FIGHTS : MOST_CASES;
    // Each reading of a raid would take a sample of its own, and chance could then overturn a verdict.
    const isAudited = auditSize(scenario) <= mostCases && !results.some(hasSampledRaid);
    const audit = isAudited ? await auditOf(scenario, simulation, results) : undefined;
    const claims = await twoAtATime(scenario.claims, async (claim, place) => ({
      claim,
      judgement: judge(claim, scenario, results),
      otherReadings: audit?.otherReadings[place],
      whatIfs: await whatIfsOf(claim, scenario, simulation),
    }));
    const goals = scenario.goals.map((goal) => judge(goal, scenario, results));
    const stories = storiesOf(study, simulation.plan.seed, loaded);
    return { ...study, quoted, crossCheck: check, audit, claims, goals, stories };
  });
}

/** Adds what drives each scenario's figure, and what would turn each of its claims. */
export function withDrivers(all: readonly Findings[], simulation: Simulation): Promise<Findings[]> {
  const hasTime = all.length <= MOST_IN_FULL;
  return twoAtATime(all, async (findings) => ({
    ...findings,
    drivers: await driversOf(findings.quoted, simulation, hasTime),
    claims: await twoAtATime(findings.claims, async (judged) => ({
      ...judged,
      search: await turnsFor(judged.judgement, findings.quoted, simulation, hasTime),
    })),
  }));
}

/** While this thread makes one job's next cases, the pool works on the other's. */
async function twoAtATime<T, Done>(
  items: readonly T[],
  job: (item: T, place: number) => Promise<Done>,
): Promise<Done[]> {
  const done: Done[] = [];
  // The two share one generator, so a failure in one of them ends it for both.
  const waiting = (function* () {
    yield* items.entries();
  })();
  const lane = async (): Promise<void> => {
    for (const [place, item] of waiting) done[place] = await job(item, place);
  };
  const lanes = [lane(), lane()];
  // The pool is closed after a failure, and a job that went on would start it again.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return done;
}

/** For each rule, an attempt that gets as far as its attempts commonly do. */
function storiesOf({ scenario, results }: Study, seed: number, loaded: LoadedRules): Explanation[] {
  const applicable = results.flatMap((result, place) =>
    result.applicable ? [{ result, one: scenario.cases[place] as Case }] : [],
  );
  return [...groupBy(applicable, ({ one }) => one.rule).values()].map((own) => {
    const { result, one } = own[0] as { result: Applicable; one: Case };
    // A quiet raid would show nothing of its fight.
    const outcome = (
      [...(isRaidWithFight(result) ? ["alert" as const] : []), "takedown", "stunned", "wounded"] as const
    ).find((rate) => result.rates[rate].p >= COMMON_ENOUGH);
    return explainCase(one, { outcome, seed }, loaded);
  });
}
