/** A claim's verdict, and how firm it is: whether another reading, or another value of one number, turns it. */
import { sumSimple } from "simple-statistics";
import { casesOf } from "../scenario/cases.js";
import type { Case, Change, Claim, Scenario, Shown } from "../scenario/types.js";
import type { Field } from "../schema/fields.js";
import { concerns, type Judgement, judge, type Verdict } from "./judge.js";
import { forJudging, type Simulation, type Study } from "./results.js";
import { runTrials } from "./trials.js";

export interface OtherReading {
  readonly option: string;
  readonly field: Field;
  readonly value: Shown;
  readonly judgement: Judgement;
}

export interface WhatIf {
  readonly value: Shown;
  /** The scenario's cases with that value. */
  readonly cases: readonly Case[];
  readonly judgement: Judgement;
}

/** The readings that change a verdict, and those that keep it but change where the rule applies. */
export function readingsThatMatter(
  { verdict, notApplicable }: Judgement,
  others: readonly OtherReading[],
): Record<"overturning" | "applyingElsewhere", OtherReading[]> {
  return {
    overturning: others.filter(({ judgement }) => judgement.verdict !== verdict),
    applyingElsewhere: others.filter(
      ({ judgement }) => judgement.verdict === verdict && judgement.notApplicable !== notApplicable,
    ),
  };
}

/** The readings, by how far each moves the mean of a claim's figures. */
export function furthestFirst(own: Judgement, others: readonly OtherReading[]): OtherReading[] {
  const moveOf = ({ judgement }: OtherReading): number => Math.abs(meanOf(judgement) - meanOf(own));
  return others.toSorted((a, b) => moveOf(b) - moveOf(a));
}

function meanOf({ tests }: Judgement): number {
  const finite = tests.map(({ figure }) => figure).filter(Number.isFinite);
  return sumSimple(finite) / Math.max(1, finite.length);
}

export type Answer = "yes" | "where it applies" | "it depends" | "in some cases" | "no" | "cannot say";

/** The answer to a question, from the claims that share it. */
export function answerFrom(judgements: readonly Judgement[]): Answer {
  const verdicts = new Set(judgements.map(({ verdict }) => verdict).filter((one) => one !== "untested"));
  if (verdicts.size === 0) return "cannot say";
  if (!verdicts.has("supported")) return verdicts.has("mixed") ? "in some cases" : "no";
  if (verdicts.size > 1) return "it depends";
  return judgements.some(({ notApplicable }) => notApplicable > 0) ? "where it applies" : "yes";
}

export async function whatIfsOf(claim: Claim, scenario: Scenario, simulation: Simulation): Promise<WhatIf[]> {
  const trialOf = (change: Change) => ({
    value: change.shown,
    cases: casesOf(scenario, [change]).filter((one) => concerns(claim, scenario, one)),
  });
  const whatIfs: WhatIf[] = [];
  for await (const [trial, results] of runTrials(scenario, claim.whatIf?.changes ?? [], trialOf, simulation))
    whatIfs.push({ ...trial, judgement: judge(claim, scenario, results) });
  return whatIfs;
}

/** An item of `claims` in `run --json`. */
export interface ClaimSummary {
  readonly scenario: string;
  readonly says: string;
  readonly verdict: Verdict;
  readonly holds: number;
  /** The points that were tested. */
  readonly of: number;
  /** The further points at which its rule, or the one that it is set against, does not apply. */
  readonly notApplicable: number;
}

export function claimSummaries(study: Study, wordsFor: (claim: Claim) => string): ClaimSummary[] {
  const { scenario, results } = forJudging(study);
  const judged = scenario.claims.map((claim) => {
    const { verdict, holds, tests, notApplicable } = judge(claim, scenario, results);
    return { says: claim.says ?? wordsFor(claim), verdict, holds, of: tests.length, notApplicable };
  });
  const untested = { verdict: "untested", holds: 0, of: 0, notApplicable: 0 } as const;
  const opinions = scenario.opinions.map(({ says }) => ({ says, ...untested }));
  return [...judged, ...opinions].map((summary) => ({ scenario: scenario.title, ...summary }));
}
