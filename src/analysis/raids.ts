/** What a raid's figures come to: how far the plan gets, and how its wins are won. */

import { groupBy } from "../collections.js";
import type { Subject } from "../scenario/types.js";
import { type Camp, hasCamp, isRaidWithFight, type Roster } from "../scene/camp.js";
import type { Values } from "../schema/fields.js";
import { clearlyDiffer, difference } from "./difference.js";
import { hasFights, type WithFights } from "./fights.js";
import { type Estimate, proportion } from "./interval.js";
import { type Applicable, hasSampledFight, type Result, sampleOf } from "./results.js";

type Setting = { readonly inputs: Values };

/** Of a case's subject, or its result. */
export function isRaid(one: Setting): boolean {
  return hasCamp(one) || isRaidWithFight(one);
}

export function hasSampledRaid(result: Result): boolean {
  return isRaid(result) && hasSampledFight(result);
}

/** Then a quiet plan wins with foes unbeaten, where the open fight has to beat them all. */
export function leavesAnybodyStanding({ inputs }: Setting): boolean {
  const { others = [], plan = [] } = (inputs.camp ?? {}) as Partial<Camp>;
  return others.length > 0 || plan.some(({ past }) => past);
}

/** Whether a setting of the fight can change anything in this case. An aim needs several foes to choose from. */
export function canMatter(path: string, subject: Subject): boolean {
  const { party = [], sentries = [], others = [] } = subject.roster ?? {};
  if (path === "camp.arrive") return Boolean(subject.inputs.fight && others.length > 0);
  if (path === "fight.anyway") return leavesAnybodyStanding(subject);
  if (path === "fight.partyAims") return sentries.length + others.length > 1;
  return path !== "fight.campAims" || party.length > 1;
}

/** Each of some characters by its name. Those of a kind who are all alike are one, by the name of that kind. */
export function unlikeAmong(
  characters: readonly Values[],
  names: readonly string[],
  roster: Roster | undefined,
): [name: string, character: Values][] {
  const named = names.map((name, place): [string, Values] => [name, characters[place] as Values]);
  return [...groupBy(named, ([name]) => roster?.kinds[name] as string)].flatMap(([kind, own]) => {
    const areAlike = new Set(own.map(([, one]) => JSON.stringify(one))).size === 1;
    return areAlike ? [[kind, own[0]?.[1] as Values]] : own;
  });
}

export interface WinSplit {
  readonly withoutAFight: Estimate;
  readonly byFighting: Estimate;
}

/** A share of all raids, as a share of some of them. `trials` is absent where it is exact. */
function shareAmong(share: number, among: number, trials: number | undefined): Estimate {
  if (trials) return proportion(Math.max(0, Math.round(share * trials)), Math.round(among * trials));
  const p = Math.min(1, Math.max(0, Number((share / among).toFixed(10))));
  return { p, low: p, high: p };
}

/** The share of raids that are over before any round. */
function unfought({ fight }: WithFights): number {
  return fight.rounds.distribution.find(([rounds]) => rounds === 0)?.[1] ?? 0;
}

/** Of a rate of wins. Where those with no fight are just the takedowns, the plan's own figure stands for them. */
export function winSplitOf(result: WithFights, wins: Estimate): WinSplit {
  const [share, trials, { rates, alarms }] = [unfought(result), sampleOf(result)?.trials, result];
  const areTakedowns = leavesAnybodyStanding(result) || alarms.calledOut.p + alarms.cameRound.p === 0;
  const [withoutAFight, byFighting] = [share, wins.p - share].map((part) => shareAmong(part, 1, trials)) as [
    Estimate,
    Estimate,
  ];
  if (share === 0 || !areTakedowns) return { withoutAFight, byFighting };
  // The two should add up to the wins, unless a sample has too few of the second kind to take anything from.
  const rest = difference(wins, rates.takedown);
  return {
    withoutAFight: rates.takedown,
    byFighting: result.method === "exact" && rest.low > 0 && byFighting.p > 0 ? rest : byFighting,
  };
}

/** A rate of wins, with its split where some of them leave a foe standing. */
export function withSplit(result: WithFights, wins: Estimate): Estimate & { readonly split?: WinSplit } {
  return leavesAnybodyStanding(result) && unfought(result) > 0
    ? { ...wins, split: winSplitOf(result, wins) }
    : wins;
}

/** Of figures that `figureIn` gave. Nothing, if none of them is split. */
export function splitsIn(wins: readonly (Estimate & { readonly split?: WinSplit })[]): WinSplit[] {
  if (!wins.some(({ split }) => split)) return [];
  return wins.map((one) => one.split ?? { withoutAFight: { p: 0, low: 0, high: 0 }, byFighting: one });
}

/** How often the party wins, of the raids that come to a fight. Nothing, if none does. */
export function fightsWon(result: WithFights): Estimate | undefined {
  const rest = unfought(result);
  return rest < 1
    ? shareAmong(result.fight.rates.won.p - rest, 1 - rest, sampleOf(result)?.trials)
    : undefined;
}

export interface Moment {
  /** The names of those who are attacked in it, or of the one who is passed. */
  readonly sentries: readonly string[];
  readonly isPassed: boolean;
  /** The share of raids that no attempt has given away so far. A sentry who comes round counts only at the end. */
  readonly onCourse: Estimate;
}

/** A plan gets through a moment just if it has taken down every sentry that it has attacked by then. */
export function momentsOf({ inputs, camp, measures, trials }: Applicable): Moment[] {
  const { plan = [] } = (inputs.camp ?? {}) as Partial<Camp>;
  const downs = measures.sentriesDown?.distribution ?? [];
  const moments: Moment[] = [];
  let [attacked, onCourse] = [0, 1];
  for (const [place, { name, alert }] of camp?.sentries.entries() ?? []) {
    const isPassed = plan[place]?.past !== undefined;
    if (!isPassed) attacked++;
    onCourse = isPassed
      ? onCourse - alert.p
      : downs.reduce((sum, [down, share]) => sum + (down >= attacked ? share : 0), 0);
    const earlier = plan[place]?.together ? moments.pop()?.sentries : [];
    moments.push({
      sentries: [...(earlier ?? []), name],
      isPassed,
      onCourse: shareAmong(onCourse, 1, trials),
    });
  }
  return moments;
}

/** A share of all raids for each name, in the scene's order. */
export type Risks = ReadonlyMap<string, Estimate>;

export function alarmsAt({ camp }: Applicable): Risks {
  return new Map(camp?.sentries.map(({ name, alert }) => [name, alert]));
}

export function membersDown(result: Applicable): Risks {
  return new Map(hasFights(result) ? result.fight.party?.map(({ name, down }) => [name, down]) : []);
}

/** The name whose share is above all others, by more than chance could explain. */
export function clearlyHighest(risks: Risks): string | undefined {
  const all = [...risks];
  return all.find(([name, own]) =>
    all.every(([other, risk]) => other === name || (own.p > risk.p + 1e-9 && clearlyDiffer(own, risk))),
  )?.[0];
}
