/** One way in which a pass can go: its actions, and its chance. */
import { groupBy } from "../collections.js";
import { Distinct } from "../dice/distinct.js";
import type { Action, Request, Variable } from "./turn.js";

/** What a branch has done so far. Equal lists have the same key. */
export interface Actions {
  readonly list: readonly Request<Action>[];
  readonly key: string;
}

export const NO_ACTIONS: Actions = { list: [], key: "" };

/** Two hurts in a row to one fighter are one, which leaves far fewer branches. */
export function followedBy({ list }: Actions, action: Request<Action>): Actions {
  const last = list.at(-1);
  const all =
    action.kind === "hurt" && last?.kind === "hurt" && last.who === action.who
      ? list.with(-1, { ...last, amount: last.amount + action.amount })
      : [...list, action];
  return {
    list: all,
    key: all.reduce((key, { kind, who, state, amount }) => `${key} ${kind} ${who} ${state} ${amount}`, ""),
  };
}

/** Damage that leaves the target standing, with its share of a branch's chance. */
export interface Wound {
  readonly damage: number;
  readonly share: number;
}

export class Branch {
  constructor(
    readonly actions: Actions,
    /** Where it has got to, by its number. Absent once the pass is over. */
    readonly position: number | undefined,
    readonly chance: number,
    readonly isWaiting = false,
    /** What the text threw after these actions. */
    readonly fault: unknown = undefined,
    /** Where it stands for several: the wounds of which one follows its actions. */
    readonly wounds: readonly Wound[] | undefined = undefined,
  ) {}
}

/** The damage to the target with which a branch ends. */
export function lastDamageOf({ actions: { list } }: Branch): number {
  const last = list.at(-1);
  return last?.kind === "hurt" && last.who === "target" ? last.amount : 0;
}

/** Of a plain branch: one that only sets states, and may then hurt the target. */
function setsOf(branch: Branch): Actions["list"] | undefined {
  const sets = branch.actions.list.slice(0, lastDamageOf(branch) > 0 ? -1 : undefined);
  const isWhole = branch.position === undefined && !branch.fault;
  return isWhole && sets.every(({ kind }) => kind === "set") ? sets : undefined;
}

/**
 * For the solver, which replays a pass for each branch. Of plain ones with the same sets, all that fell the target
 * become one, and so do all that do not.
 */
export function mergedBranches(branches: readonly Branch[], damageThatFells: number): Branch[] {
  const fells = (branch: Branch): boolean => lastDamageOf(branch) >= damageThatFells;
  const keyOf = (branch: Branch): unknown =>
    setsOf(branch) ? JSON.stringify([fells(branch), setsOf(branch)]) : branch;
  return [...groupBy(branches, keyOf).values()].map((alike) => {
    const first = alike[0] as Branch;
    if (alike.length === 1) return first;
    const total = alike.reduce((sum, { chance }) => sum + chance, 0);
    if (fells(first)) return new Branch(first.actions, undefined, total);
    const wounds = alike.map(
      (branch): Wound => ({ damage: lastDamageOf(branch), share: branch.chance / total }),
    );
    return new Branch({ list: setsOf(first) ?? [], key: "" }, undefined, total, false, undefined, wounds);
  });
}

export const DAMAGE_BITS = 8;
export const DAMAGES = 1 << DAMAGE_BITS;
const MOST_LISTS = 128;

/** Most branches are plain. Each of those fits in 16 bits, so the sampler reads no more. */
export interface PlainBranches {
  /** For each branch, its damage, and in the bits above that the place of its list of sets; or −1. */
  readonly codes: readonly number[];
  /** The first is empty. */
  readonly sets: readonly Actions["list"][];
}

export function plainAmong(branches: readonly Branch[]): PlainBranches {
  const lists = new Distinct<Actions["list"]>();
  lists.indexOf([]);
  const codes = branches.map((branch) => {
    const [sets, damage] = [setsOf(branch), lastDamageOf(branch)];
    const place = sets && damage < DAMAGES ? lists.indexOf(sets, lists.values.length < MOST_LISTS) : -1;
    return place < 0 ? -1 : damage + place * DAMAGES;
  });
  return { codes, sets: lists.values };
}

export function changes({ kind, who, state }: Request<Action>, read: Request<Variable>): boolean {
  if (who !== read.who) return false;
  return kind === "set" ? read.kind === "state" && read.state === state : read.kind === "left";
}
