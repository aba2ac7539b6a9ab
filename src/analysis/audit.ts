/** Tries each other reading of each rule, to learn which sentence of its text matters most. */

import { groupBy, mapValues, recordOf } from "../collections.js";
import { withOption } from "../scenario/cases.js";
import type { Case, Point, Scenario, Shown } from "../scenario/types.js";
import { AIMS } from "../scene/fight.js";
import { FIGHT_RATES, type FightMean, type FightRate } from "../scene/fight-tally.js";
import { type ByFigure, type FigureKey, figureNamed } from "../scene/figures.js";
import { RATES, type Rate } from "../scene/rates.js";
import type { Rule } from "../scene/rule.js";
import { choicesOf, type Field, reading, type Value, valueAt, withValueAt } from "../schema/fields.js";
import type { OtherReading } from "./claims.js";
import { difference, isBeyondChance, NO_CHANGE } from "./difference.js";
import { fightMeansIn, fightRatesIn, hasFights } from "./fights.js";
import { type Estimate, isSampled } from "./interval.js";
import { judge } from "./judge.js";
import { figureIn, nameOf } from "./named-figure.js";
import { canMatter } from "./raids.js";
import { type Result, resultsOf, type Simulation, sampleOf } from "./results.js";
import { byCase, forCriteria, runTrials } from "./trials.js";

type AuditedRate = Rate | FightRate;
const isTelling = (name: AuditedRate): boolean => !figureNamed(name).isDetail;
const AUDITED = RATES.filter(isTelling);

/** An item of `audit --json`. */
export interface AuditedReading {
  readonly scenario: string;
  readonly rule: string;
  readonly option: string;
  readonly value: Shown;
  /** That reading's rates less the scenario's own, at the sweep point where they differ most. Details are left out. */
  readonly changes: Readonly<
    Record<"killed" | "stunned" | "alert" | "takedown", number> & Partial<Record<AuditedRate, number>>
  >;
  /** The same for the means of the fight, at that point. */
  readonly meanChanges?: ByFigure<FightMean, number>;
  readonly at: Point;
  readonly labels?: Point;
  readonly question: string;
  /** The least and the greatest change of the takedown rate, over all sweep points. */
  readonly takedownRange: readonly [number, number];
  readonly method: "exact" | "sampled";
  /** The sampled figures whose change chance could explain. They rank nothing. */
  readonly tooClose?: readonly (AuditedRate | FightMean)[];
  /** At how many sweep points the rule starts, or stops, applying under it. Those are in none of the changes. */
  readonly startsApplying: number;
  readonly stopsApplying: number;
}

export interface AuditedScenario {
  readonly scenario: Scenario;
  /** The largest change first. */
  readonly readings: readonly AuditedReading[];
}

export interface Audit extends AuditedScenario {
  /** For each claim, its verdict under each other reading of its rules. */
  readonly otherReadings: readonly (readonly OtherReading[])[];
}

/** Whom each side aims at is an assumption of ours, and so is tried like a reading. */
const AIM_READINGS = mapValues({ "fight.partyAims": "the party", "fight.campAims": "the camp" }, (side) =>
  reading(`Whom does ${side} aim at?`, AIMS, undefined, {
    weakest: `${side} aims at the weakest foe`,
    first: `${side} aims at the first foe listed`,
    random: `${side} picks its foes at random`,
  }),
);

export function isAim(option: string): boolean {
  return Object.hasOwn(AIM_READINGS, option);
}

/** A rule's option, or an aim. */
export function readingOf({ options }: Rule, option: string): Field {
  return (isAim(option) ? AIM_READINGS : options)[option] as Field;
}

/** One rule of a scenario under one other reading. */
interface Alternative extends Omit<OtherReading, "judgement"> {
  readonly rule: string;
}

function alternativesIn({ entries, cases }: Scenario): Alternative[] {
  return entries.flatMap(({ name, rule }) =>
    Object.entries({ ...rule.options, ...AIM_READINGS }).flatMap(([option, field]) => {
      const isOther = (value: Shown): boolean =>
        cases.some((one) => one.rule === name && (answerIn(one, option) ?? value) !== value);
      const others = field.reading ? choicesOf(field).filter(isOther) : [];
      return others.map((value) => ({ rule: name, option, value, field }));
    }),
  );
}

/** Nothing for an aim where there is only one foe to aim at. */
function answerIn({ subject }: Case, option: string): Value {
  if (!isAim(option)) return subject.options[option];
  return canMatter(option, subject) ? valueAt(subject.inputs, option.split(".")) : undefined;
}

function casesUnder({ rule, option, value }: Alternative, cases: readonly Case[]): Case[] {
  const own = cases.filter((one) => one.rule === rule);
  if (!isAim(option)) return withOption(own, option, value);
  return own.map(({ subject, ...one }) => {
    const inputs = subject.inputs.fight
      ? withValueAt(subject.inputs, option.split("."), value)
      : subject.inputs;
    return { ...one, subject: { ...subject, inputs } };
  });
}

export function auditSize(scenario: Scenario): number {
  const { cases, entries } = scenario;
  return cases.length + (alternativesIn(scenario).length * cases.length) / entries.length;
}

/** `solved` are the scenario's own results, where those are at hand. */
export async function auditOf(
  scenario: Scenario,
  simulation: Simulation,
  solved?: readonly Result[],
): Promise<Audit> {
  const own = solved ?? (await resultsOf(scenario, scenario.cases, simulation));
  const alternatives = alternativesIn(scenario);
  const readings = new Map<Alternative, AuditedReading | undefined>();
  const otherReadings = scenario.claims.map((): OtherReading[] => []);

  // A reading that several rules have is made in them all at once, as a claim may set one against another.
  const shared = [...groupBy(alternatives, ({ option, value }) => `${option}=${value}`).values()];
  const trialOf = (alike: Alternative[]) => {
    const changed = new Map(alike.map((one) => [one.rule, casesUnder(one, scenario.cases).values()]));
    return { alike, cases: scenario.cases.map((one) => changed.get(one.rule)?.next().value ?? one) };
  };
  const trying = { ...forCriteria(simulation, scenario.claims), known: byCase(scenario.cases, own) };
  for await (const [{ alike }, results] of runTrials(scenario, shared, trialOf, trying)) {
    for (const alternative of alike) readings.set(alternative, auditedReading(alternative, own, results));
    for (const [place, claim] of scenario.claims.entries()) {
      const relevant = alike.find(({ rule }) => rule === claim.rule || rule === claim.versus);
      if (relevant && !claim.across?.endsWith(`.${relevant.option}`))
        otherReadings[place]?.push({ ...relevant, judgement: judge(claim, scenario, results) });
    }
  }
  const inOrder = largestFirst(alternatives.flatMap((alternative) => readings.get(alternative) ?? []));
  return { scenario, readings: inOrder, otherReadings };
}

/** Nothing for a rule that applies nowhere under either reading. */
function auditedReading(
  { rule, option, value, field }: Alternative,
  own: readonly Result[],
  others: readonly Result[],
): AuditedReading | undefined {
  const pairs = own.flatMap((base, place) =>
    base.rule === rule ? { base, other: others[place] as Result } : [],
  );
  const turned = pairs.filter(({ base, other }) => base.applicable !== other.applicable);
  const points = pairs.flatMap(({ base, other }) =>
    base.applicable && other.applicable ? changesBetween(base, other, isAim(option)) : [],
  );
  // A point at which nothing moves must not stand for one at which something may.
  points.sort((a, b) => Number(b.tooClose.length > 0) - Number(a.tooClose.length > 0));
  const largest = largestFirst(points)[0] ?? (turned[0] && changesBetween(turned[0].base, turned[0].other));
  if (!largest) return undefined;

  const takedowns = points.map(({ changes }) => changes.takedown).sort((a, b) => a - b);
  const { base, changes, meanChanges, tooClose } = largest;
  return {
    scenario: base.scenario,
    rule,
    option,
    value,
    changes,
    ...(meanChanges && { meanChanges }),
    at: base.at,
    ...(base.labels && { labels: base.labels }),
    question: field.label,
    takedownRange: [takedowns[0] ?? 0, takedowns.at(-1) ?? 0],
    method: pairs.some(({ base, other }) => sampleOf(base) || sampleOf(other)) ? "sampled" : "exact",
    ...(tooClose.length > 0 && { tooClose }),
    startsApplying: turned.filter(({ other }) => other.applicable).length,
    stopsApplying: turned.filter(({ base }) => base.applicable).length,
  };
}

/** They are all 0 unless both apply. */
function changesBetween(base: Result, other: Result, isOfTheFightAlone = false) {
  const changeIn = (name: FigureKey): Estimate => {
    const [was, now] = [figureIn(base, nameOf(name)), figureIn(other, nameOf(name))];
    return was && now ? difference(now, was) : NO_CHANGE;
  };
  const fights = hasFights(base) && hasFights(other) ? [base.fight, other.fight] : undefined;
  const ofTheFight = fights ? fightRatesIn(...fights).filter(isTelling) : [];
  const rates = [...AUDITED, ...ofTheFight];
  const means = fights ? fightMeansIn(...fights) : [];
  const isUnsure = (change: Estimate): boolean => isSampled(change) && !isBeyondChance(change);
  return {
    base,
    changes: recordOf(rates, (rate) => changeIn(rate).p),
    meanChanges: fights && recordOf(means, (mean) => changeIn(mean).p),
    tooClose: [...(isOfTheFightAlone ? ofTheFight : rates), ...means].filter((name) =>
      isUnsure(changeIn(name)),
    ),
  };
}

type Sized = Pick<AuditedReading, "changes" | "tooClose">;

/** Its largest change that is beyond chance. */
export function sizeOf({ changes, tooClose = [] }: Sized): number {
  const real = Object.entries(changes).filter(([rate]) => !tooClose.includes(rate as AuditedRate));
  return Math.max(0, ...real.map(([, change]) => Math.abs(change)));
}

export function largestFirst<T extends Sized>(readings: readonly T[]): T[] {
  return readings.toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

/** The rate that a reading moves most. Of equal changes, the takedown's is named first and the alert's last. */
export function mostMovedBy(reading: AuditedReading): AuditedRate {
  const isLargest = (rate: AuditedRate): boolean =>
    Math.abs(reading.changes[rate] ?? Number.NaN) === sizeOf(reading) && !reading.tooClose?.includes(rate);
  return (["takedown", "killed", "stunned", ...FIGHT_RATES] as const).find(isLargest) ?? "alert";
}

export function changesWhereItApplies({ startsApplying, stopsApplying }: AuditedReading): boolean {
  return startsApplying + stopsApplying > 0;
}

/** The options of which no other reading changes any of the audited rates. */
export function idleOptionsAmong(readings: readonly AuditedReading[]): string[] {
  const isIdle = (one: AuditedReading): boolean =>
    sizeOf(one) === 0 && !one.tooClose && !changesWhereItApplies(one);
  return [...groupBy(readings, ({ option }) => option)].flatMap(([option, own]) =>
    own.every(isIdle) ? option : [],
  );
}
