/**
 * The smallest change of one thing that turns a claim's verdict. To try every step of every thing on every case would
 * take minutes. So this is a beam search on the one case that decides the verdict, and what it finds there is then
 * judged on them all: a turn is always real, but a smaller one may be missed.
 */

import type { Case, Claim, Shown } from "../scenario/types.js";
import { isSampled } from "./interval.js";
import { concerns, type Judgement, judge, type Test, verdictOn } from "./judge.js";
import { isOfTheFight } from "./named-figure.js";
import { forFigure, trialFor } from "./reach.js";
import type { Simulation, Study } from "./results.js";
import { hasSteps, isCarried, isTweak, type Move, moved, movesOf, type Thing, thingsIn } from "./things.js";
import { byCase, forCriteria, runTrials } from "./trials.js";

interface Candidate {
  readonly thing: Thing;
  readonly move: Move;
}

export interface Turn extends Candidate {
  readonly value?: Shown;
  /** The claim's cases before the move. */
  readonly cases: readonly Case[];
  readonly judgement: Judgement;
}

export interface TurnSearch {
  /** A stat's turn, after a tweak's if that takes no more steps. Failing both, that of a word or a weapon. */
  readonly turns: readonly Turn[];
  readonly mostSteps: number;
}

/** `width` is how many moves are followed past their first step. */
const THOROUGH = { mostSteps: 10, width: 24 };
const QUICK = { mostSteps: 5, width: 4 };
/** At each step, so many of the moves that turn the deciding case are judged on them all. */
const MOST_JUDGED = 2;

const isExact = ({ tests }: Judgement): boolean => tests.every(({ rate }) => !isSampled(rate));

/** There is no search where the figures are sampled, nor without time on a fight. */
export async function turnsFor(
  judgement: Judgement,
  { scenario, results }: Study,
  simulation: Simulation,
  hasTime = true,
): Promise<TurnSearch | undefined> {
  const { criterion: claim, tests, verdict } = judgement;
  if (tests.length === 0 || !isExact(judgement) || (isOfTheFight(claim) && !hasTime)) return undefined;
  const { mostSteps, width } = hasTime && !isOfTheFight(claim) ? THOROUGH : QUICK;
  const all = scenario.cases
    .filter((one) => concerns(claim, scenario, one))
    .map((one) => forFigure(scenario, one, claim));
  const known = byCase(
    all,
    results.filter((result) => concerns(claim, scenario, result)),
  );
  const deciding = decidingTest(judgement);

  /** The claim on these cases after each move, but for a move that reaches nothing that the deciding ones read. */
  async function tryOn(cases: readonly Case[], candidates: readonly Candidate[]): Promise<Turn[]> {
    const trialOf = ({ thing, move }: Candidate) => {
      const made = moved(scenario, cases, thing, move);
      const after =
        cases === all
          ? made?.cases.map((one) => forFigure(scenario, one, claim))
          : made && trialFor(scenario, claim, cases, made.cases).cases;
      return after?.some((one) => !known.has(one))
        ? { thing, move, value: made?.value, cases: after }
        : undefined;
    };
    const tried: Turn[] = [];
    const trying = { ...forCriteria(simulation, [claim]), known, mayFail: true };
    for await (const [trial, after] of runTrials(scenario, candidates, trialOf, trying))
      tried.push({ ...trial, cases, judgement: judge(claim, scenario, after) });
    return tried.filter((one) => one.judgement.tests.length > 0 && isExact(one.judgement));
  }

  /** How far the deciding test is past the bar: below 0 while it falls short. */
  const excessOf = (one: Turn): number =>
    (crosses(one) ? 1 : -1) * distanceToBar(claim, one.judgement.tests[0] as Test);
  const crosses = (one: Turn): boolean => one.judgement.tests[0]?.holds !== deciding.holds;

  /** The moves that do not take the deciding test away from the bar, the furthest towards it first. */
  async function leadsAmong(candidates: readonly Candidate[]): Promise<Turn[]> {
    return (await tryOn(casesBehind(deciding, claim, all), candidates))
      .filter((lead) => excessOf(lead) >= -distanceToBar(claim, deciding))
      .sort((a, b) => excessOf(b) - excessOf(a));
  }

  /** With as few of its steps as still turn the verdict. To outlaw some cases is not to turn it on them. */
  async function turnBy(candidate: Candidate): Promise<Turn | undefined> {
    const [turn] = await tryOn(all, [candidate]);
    if (!turn || turn.judgement.verdict === verdict || turn.judgement.tests.length < tests.length)
      return undefined;
    const mayBeSmaller = "steps" in turn.move && Math.abs(turn.move.steps) > 1 && tests.length > 1;
    return (mayBeSmaller && (await turnBy(further(turn, -1)))) || turn;
  }

  async function firstTurn(leads: readonly Turn[]): Promise<Turn | undefined> {
    for (const lead of leads.filter(crosses).slice(0, MOST_JUDGED)) {
      const turn = await turnBy(lead);
      if (turn) return turn;
    }
    return undefined;
  }

  const own = all.filter(({ rule }) => rule === claim.rule);
  const things = thingsIn(scenario, claim.rule, own);
  const movesAmong = (some: readonly Thing[]): Candidate[] =>
    some.flatMap((thing) => movesOf(thing, own).map((move) => ({ thing, move })));
  let candidates = movesAmong(things.filter(hasSteps));
  let tweak: Turn | undefined;
  for (let steps = 1; steps <= mostSteps; steps++) {
    const leads = await leadsAmong(candidates);
    const stats = leads.filter(({ thing }) => !isTweak(thing));
    tweak ??= await firstTurn(leads.filter(({ thing }) => isTweak(thing)));
    const stat = await firstTurn(stats);
    if (stat) return { turns: tweak ? [tweak, stat] : [stat], mostSteps };
    candidates = (tweak ? stats : leads).slice(0, width).map((lead) => further(lead, 1));
  }
  const words = things.filter(
    (thing) => isCarried(thing) || (!hasSteps(thing) && thing.field.kind !== "group"),
  );
  const turn = tweak ?? (await firstTurn(await leadsAmong(movesAmong(words))));
  return { turns: turn ? [turn] : [], mostSteps };
}

/** If the tests nearest to the bar crossed it one by one, the one that would turn the verdict first. */
function decidingTest({ criterion, tests, holds, verdict }: Judgement): Test {
  const nearest = tests.toSorted((a, b) => distanceToBar(criterion, a) - distanceToBar(criterion, b));
  let [lost, gained] = [0, 0];
  return nearest.find(
    (test) => verdictOn(test.holds ? holds - ++lost : holds + ++gained, tests.length) !== verdict,
  ) as Test;
}

/** A gain is from the first value of its sweep to the last. */
function casesBehind(test: Test, { across }: Claim, cases: readonly Case[]): Case[] {
  const here = cases.filter(({ at }) => Object.keys(test.at).every((path) => at[path] === test.at[path]));
  return across === undefined ? here : [here[0] as Case, here.at(-1) as Case];
}

/** A ratio to a rate of 0 is infinite, which could not be sorted. */
function distanceToBar({ min, max }: Claim, { figure }: Test): number {
  const distances = [min, max].flatMap((bound) => (bound === undefined ? [] : Math.abs(figure - bound)));
  return Math.min(Number.MAX_SAFE_INTEGER, ...distances);
}

function further({ thing, move }: Candidate, by: number): Candidate {
  return { thing, move: "steps" in move ? { steps: move.steps + by * Math.sign(move.steps) } : move };
}
