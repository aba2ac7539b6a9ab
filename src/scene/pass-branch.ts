/** One way in which a pass can go: its actions, and its chance. */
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
  return { list: all, key: all.map((one) => Object.values(one)).join(" ") };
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
  ) {}
}

/** The damage to the target with which a branch ends, unless it heals first. */
export function lastDamageOf({ actions: { list } }: Branch): number {
  const last = list.at(-1);
  const isHurt = last?.kind === "hurt" && last.who === "target";
  return isHurt && list.every(({ kind }) => kind !== "heal") ? last.amount : 0;
}

export const DAMAGE_BITS = 8;
export const DAMAGES = 1 << DAMAGE_BITS;
const MOST_LISTS = 128;

/** Most branches only set states and hurt the target. Each of those fits in 16 bits, so the sampler reads no more. */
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
    const damage = lastDamageOf(branch);
    const sets = branch.actions.list.slice(0, damage > 0 ? -1 : undefined);
    const isPlain =
      branch.position === undefined && !branch.fault && sets.every(({ kind }) => kind === "set");
    const place = isPlain && damage < DAMAGES ? lists.indexOf(sets, lists.values.length < MOST_LISTS) : -1;
    return place < 0 ? -1 : damage + place * DAMAGES;
  });
  return { codes, sets: lists.values };
}

export function changes({ kind, who, state }: Request<Action>, read: Request<Variable>): boolean {
  if (who !== read.who) return false;
  return kind === "set" ? read.kind === "state" && read.state === state : read.kind === "left";
}
