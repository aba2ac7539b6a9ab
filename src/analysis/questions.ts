import { readingsThatMatter } from "./claims.js";
import type { Findings, JudgedClaim } from "./findings.js";

/** A claim, with the scenario that it is judged in. */
export interface ClaimIn extends JudgedClaim {
  readonly findings: Findings;
}

export function claimsIn(findings: Findings): ClaimIn[] {
  return findings.claims.map((claim) => ({ ...claim, findings }));
}

export interface Question {
  readonly asks: string;
  readonly parts: readonly ClaimIn[];
  /** What is said in answer to it that no rate can settle. */
  readonly opinions: readonly string[];
  /** The scenarios that answer it, in order. */
  readonly sources: readonly Findings[];
}

/** In the order of the scenarios, and of their claims. */
export function questionsIn(all: readonly Findings[]): Question[] {
  const askedIn = ({ scenario }: Findings): string[] =>
    [...scenario.claims, ...scenario.opinions].flatMap(({ answers }) => answers ?? []);
  const opinions = all.flatMap(({ scenario }) => scenario.opinions);
  return [...new Set(all.flatMap(askedIn))].map((asks) => ({
    asks,
    parts: all.flatMap(claimsIn).filter(({ claim }) => claim.answers === asks),
    opinions: opinions.flatMap(({ answers, says }) => (answers === asks ? says : [])),
    sources: all.filter((findings) => askedIn(findings).includes(asks)),
  }));
}

/** Those that another reading overturns come first. */
export function shakiestFirst<Claim extends JudgedClaim>(claims: readonly Claim[]): Claim[] {
  const isShaky = ({ judgement, otherReadings = [] }: Claim): number =>
    Math.min(1, readingsThatMatter(judgement, otherReadings).overturning.length);
  return claims.toSorted((a, b) => isShaky(b) - isShaky(a));
}
