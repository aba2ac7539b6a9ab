/** One way in which a pass can go: its actions, and its chance. */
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

/** Nothing, unless all that the branch does is damage to the target, and that fits in a byte. */
export function plainDamageOf(branch: Branch): number | undefined {
  const damage = lastDamageOf(branch);
  const isAll =
    branch.actions.list.length === Math.sign(damage) && branch.position === undefined && !branch.fault;
  return isAll && damage < 128 ? damage : undefined;
}

export function changes({ kind, who, state }: Request<Action>, read: Request<Variable>): boolean {
  if (who !== read.who) return false;
  return kind === "set" ? read.kind === "state" && read.state === state : read.kind === "left";
}
