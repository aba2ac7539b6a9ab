/** The questions that a report answers, each with the claims that settle it. */
import { groupBy } from "../collections.js";
import { type OtherReading, readingsThatMatter } from "./claims.js";
import { withoutNoise } from "./difference.js";
import type { Findings, JudgedClaim } from "./findings.js";
import type { Judgement, Test } from "./judge.js";
import { pointKey } from "./points.js";

/** One claim's share of an answer. */
export interface Part extends JudgedClaim {
  readonly findings: Findings;
}

export interface Question {
  readonly asks: string;
  readonly parts: readonly Part[];
  /** What is said in answer to it that no rate can settle. */
  readonly opinions: readonly string[];
  /** The scenarios that answer it, in order. */
  readonly sources: readonly Findings[];
}

/** In the order of the scenarios, and of their claims. */
export function questionsIn(all: readonly Findings[]): Question[] {
  const asked = all.flatMap((findings) => [
    ...findings.claims.map((claim) => ({ findings, asks: claim.claim.answers, claim })),
    ...findings.scenario.opinions.map(({ answers, says }) => ({ findings, asks: answers, says })),
  ]);
  return [...groupBy(asked, ({ asks }) => asks)].flatMap(([asks, own]) =>
    asks === undefined
      ? []
      : {
          asks,
          parts: own.flatMap((one) => ("claim" in one ? { ...one.claim, findings: one.findings } : [])),
          opinions: own.flatMap((one) => ("says" in one ? one.says : [])),
          sources: [...new Set(own.map(({ findings }) => findings))],
        },
  );
}

/** Those that another reading overturns come first. */
export function shakiestFirst<Claim extends JudgedClaim>(claims: readonly Claim[]): Claim[] {
  const isShaky = ({ judgement, otherReadings = [] }: Claim): number =>
    Math.min(1, readingsThatMatter(judgement, otherReadings).overturning.length);
  return claims.toSorted((a, b) => isShaky(b) - isShaky(a));
}

/** The reading that moves a claim's figure, or what it is set against, furthest in any one case. Nothing, if none moves it. */
export function mostMoving(
  own: Judgement,
  others: readonly OtherReading[],
): { reading: OtherReading; size: number } | undefined {
  const ours = new Map(own.tests.map((test) => [pointKey(test.at), test]));
  const amountsIn = ({ rate, base, figure }: Test): number[] => [
    rate.p,
    base?.p ?? 0,
    // A gain is in the same unit as those, and a ratio is not.
    own.criterion.versus === undefined ? figure : 0,
  ];
  const moveAt = (test: Test): number => {
    const before = amountsIn(ours.get(pointKey(test.at)) ?? test);
    return Math.max(...amountsIn(test).map((amount, place) => Math.abs(amount - (before[place] as number))));
  };
  const moves = others.map((reading) => ({
    reading,
    size: withoutNoise(reading.judgement.tests.reduce((most, test) => Math.max(most, moveAt(test)), 0)),
  }));
  return moves.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size)[0];
}
