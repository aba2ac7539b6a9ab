/**
 * A pass, solved once for what it reads. The reads lead through a decision diagram to a table of all that the pass can
 * do, so playing it takes a few look-ups and one draw, and runs no text. That makes a fight over ten times as fast.
 *
 * A node of the diagram is a distribution of branches, each finished or waiting for a read. Equal distributions merge:
 * 28 values of a target's hit points lead to 5 nodes, if only its level of pain matters.
 */
import type { Dice } from "../dice/dice.js";
import { Distinct } from "../dice/distinct.js";
import { type DrawTable, drawFrom, TABLE_WORK, tableFrom } from "../dice/sample/draw-table.js";
import type { Draws } from "../dice/sample/draws.js";
import { countAsShared, withUnboundedCaches } from "../dice/shared.js";
import { withoutEffort } from "../dice/solve/effort.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import type { Solution } from "../dice/solve/solution.js";
import { Step } from "../dice/step.js";
import {
  Branch,
  changes,
  DAMAGE_BITS,
  DAMAGES,
  followedBy,
  lastDamageOf,
  mergedBranches,
  NO_ACTIONS,
  type PlainBranches,
  plainAmong,
  type Wound,
} from "./pass-branch.js";
import {
  type Action,
  endsThePass,
  type Host,
  type Pass,
  type Position,
  type Request,
  request,
  type Variable,
} from "./turn.js";

/** Past these, a branch is cut short, and the pass goes on from there with another table. */
const MOST = { actions: 4, moves: 5000, reads: 16 };
/** A branch that comes round a loop with less chance than this is dropped. */
const NEGLIGIBLE = 1e-20;
const MOST_LISTED = 1024;
/** In branches. A table takes about as much memory as this many, and so does a step. */
const SIZE = { ofATable: 30, most: 300_000 };
const MOST_TABLES_A_PASS = 50_000;
const TARGETS_HIT_POINTS = request("left" as const, "target");

class Node {
  /** By the answer. Those that are no small whole number are in the map. */
  readonly children: (Node | undefined)[] = [];
  others: Map<number, Node> | undefined = undefined;
  table: DrawTable<Branch> | undefined = undefined;
  /** The table's cells by their codes in `PlainBranches`, and the lists that those refer to. */
  plain: Int16Array | undefined = undefined;
  sets: PlainBranches["sets"] = [];
  /** For dice that are too many for a table. */
  step: Step<Branch> | undefined = undefined;
  /** The solver's, by the damage that fells the target. */
  solved: Map<number, Step<Branch>> | undefined = undefined;
  readonly mostDamage: number;

  constructor(
    readonly branches: readonly Branch[],
    /** A leaf has none. */
    readonly read: Request<Variable> | undefined,
    readonly depth: number,
  ) {
    this.mostDamage = branches.reduce((most, branch) => Math.max(most, lastDamageOf(branch)), 0);
  }
}

export interface FightHost extends Host {
  /** Ends a plain pass. The damage may be 0. */
  strike(damage: number): void;
  /** Set by a pass that the solver plays, which then has yet to deal one of these. */
  wounds: readonly Wound[] | undefined;
}

/** A sampler's dice have draws, and the solver's have none. */
export type PassDice = Dice & { readonly draws?: Draws };

export class PassTables {
  /** It has had to forget what it knew, because its passes seldom repeat. */
  hasOverflowed = false;
  private size = 0;
  private positions = new Distinct<Position>();
  private rolls: (Solution<number> | null)[] = [];
  private resumptions: Map<number, number>[] = [];
  private nodes = new Map<string, Node>();
  private root: Node | undefined = undefined;
  /** By the position at which a branch was cut short. */
  private rootsAt: Node[] = [];

  /** Reads of the variables in `fixed` need no node. */
  constructor(
    private readonly pass: Pass,
    private readonly fixed: readonly Request<Variable>[],
  ) {}

  play(dice: PassDice, host: FightHost): void {
    const { draws } = dice;
    const leaf = this.leafFrom(this.root ?? this.newRoot(), host);
    const code = draws !== undefined && leaf.plain !== undefined ? (leaf.plain[draws.peek()] as number) : -1;
    if (code < 0) this.playOn(leaf, dice, host);
    else {
      draws?.skip();
      if (code >= DAMAGES) carryOut(leaf.sets[code >> DAMAGE_BITS] as Request<Action>[], host);
      host.strike(code & (DAMAGES - 1));
    }
  }

  private leafFrom(root: Node, host: Host): Node {
    let node = root;
    while (node.read !== undefined) {
      const answer = host.read(node.read);
      const { children } = node;
      const index = answer | 0;
      const isListed = index === answer && index >= 0 && index < children.length;
      node = (isListed ? children[index] : undefined) ?? this.childOf(node, answer);
    }
    return node;
  }

  private playOn(first: Node, dice: PassDice, host: FightHost): void {
    for (let leaf = first, tables = 0; tables < MOST_TABLES_A_PASS; tables++) {
      const branch = this.rolled(dice, leaf, host);
      const goesOn = carryOut(branch.actions.list, host);
      if (branch.wounds) host.wounds = branch.wounds;
      if (goesOn && branch.fault) throw branch.fault;
      if (!goesOn || branch.position === undefined) {
        // The solver needs the same steps at each replay, and has a budget.
        if (this.size > SIZE.most && dice.draws) this.forget();
        return;
      }
      leaf = this.leafFrom(this.rootsAt[branch.position] ?? this.newRootAt(branch.position), host);
    }
    throw new Error("a loop in its turn went on and on without ending");
  }

  private rolled(dice: PassDice, leaf: Node, host: Host): Branch {
    if (leaf.step) return dice.roll(leaf.step);
    if (dice.draws) return leaf.branches[drawFrom(leaf.table ?? this.newTable(leaf), dice.draws)] as Branch;
    const enough = Math.min(Math.ceil(host.read(TARGETS_HIT_POINTS)), leaf.mostDamage + 1);
    return dice.roll(leaf.solved?.get(enough) ?? this.newStep(leaf, enough));
  }

  private newStep(leaf: Node, enough: number): Step<Branch> {
    const branches = mergedBranches(leaf.branches, enough);
    const step = solvedStep(
      branches,
      branches.map(({ chance }) => chance),
    );
    leaf.solved = (leaf.solved ?? new Map()).set(enough, step);
    this.grow(leaf.branches.length / 10);
    return step;
  }

  private newTable(leaf: Node): DrawTable<Branch> {
    const { branches } = leaf;
    leaf.table = tableFrom(
      branches,
      branches.map(({ chance }) => chance),
    );
    const { codes, sets } = plainAmong(branches);
    leaf.sets = sets;
    // One branch takes no draw.
    if (branches.length > 1) leaf.plain = Int16Array.from(leaf.table.cells, (index) => codes[index] ?? -1);
    this.grow(SIZE.ofATable);
    return leaf.table;
  }

  private newRoot(): Node {
    this.root = this.newRootAt(this.growing(() => this.positions.indexOf(this.pass.start())));
    return this.root;
  }

  private newRootAt(place: number): Node {
    this.rootsAt[place] = this.growing(() => this.rootAt(place));
    return this.rootsAt[place];
  }

  private rootAt(place: number): Node {
    const position = this.positionAt(place);
    if (position.next !== "roll" || this.solutionAt(place))
      return this.nodeOf([new Branch(NO_ACTIONS, place, 1)], 0);
    // Dice that are too many for a table are rolled each time.
    const leaf = new Node([], undefined, 0);
    const after: Branch[] = [];
    leaf.step = new Step(
      (dice) => {
        const next = this.positions.indexOf(this.pass.roll(dice, position));
        if (!after[next]) this.grow(1);
        after[next] ??= new Branch(NO_ACTIONS, next, 1);
        return after[next];
      },
      undefined,
      false,
    );
    return leaf;
  }

  private childOf(node: Node, answer: number): Node {
    const known = node.others?.get(answer);
    if (known) return known;
    const child = this.growing(() => this.nodeOf(node.branches, node.depth + 1, node.read, answer));
    if (Number.isInteger(answer) && answer >= 0 && answer < MOST_LISTED) {
      while (node.children.length < answer) node.children.push(undefined);
      node.children[answer] = child;
    } else node.others = (node.others ?? new Map()).set(answer, child);
    this.grow(1);
    return child;
  }

  /** Plays on each of these branches, until it ends or needs a read other than the one that is answered. */
  private nodeOf(from: readonly Branch[], depth: number, read?: Request<Variable>, answer = 0): Node {
    const merged = new Map<string, Branch>();
    const settle = (
      { actions, chance, fault }: Branch,
      position: number | undefined,
      isWaiting: boolean,
    ): void => {
      const key = `${position} ${isWaiting} ${fault} ${actions.key}`;
      merged.set(
        key,
        new Branch(actions, position, chance + (merged.get(key)?.chance ?? 0), isWaiting, fault),
      );
    };
    const pending = [...from];
    const lastQueued = new Map<string, number>();
    // Equal branches merge in the queue, so a loop whose rounds may do nothing is summed, and does not fan out.
    const enqueue = (branch: Branch, moves: number): void => {
      const { actions, position, chance } = branch;
      const key = position === undefined ? undefined : position + actions.key;
      const at = key === undefined ? undefined : lastQueued.get(key);
      if (at !== undefined && at > moves)
        pending[at] = new Branch(actions, position, chance + (pending[at] as Branch).chance);
      else if (key === undefined) pending.push(branch);
      else if (at === undefined || chance >= NEGLIGIBLE) lastQueued.set(key, pending.push(branch) - 1);
    };
    for (let moves = 0; moves < pending.length; moves++) {
      const branch = pending[moves] as Branch;
      const { actions, position: place, isWaiting } = branch;
      const position = place === undefined ? undefined : this.positionAt(place);
      const wasCut = depth > 0 && moves < from.length && !isWaiting;
      const fixed =
        position?.next === "read" ? this.fixed.find((one) => isSame(position.request, one)) : undefined;
      if (!position || position.next === "end") settle(branch, undefined, false);
      else if (wasCut || moves > MOST.moves + from.length || actions.list.length >= MOST.actions)
        settle(branch, place, false);
      else if (position.next === "read" && actions.list.some((action) => changes(action, position.request)))
        settle(branch, place, false);
      else if (position.next === "read" && !fixed && !isSame(position.request, read))
        settle(branch, place, depth < MOST.reads);
      else {
        const next = this.afterOneMove(branch, fixed?.amount ?? answer);
        if (next) for (const one of next) enqueue(one, moves);
        else settle(branch, place, false);
      }
    }
    const key = `${depth} ${[...merged].map(([name, { chance }]) => `${name} ${chance}`).join()}`;
    const known = this.nodes.get(key);
    if (known) return known;
    const branches = [...merged.values()];
    const waiting = branches.find(({ isWaiting }) => isWaiting)?.position;
    const node = new Node(
      branches,
      waiting === undefined
        ? undefined
        : (this.positionAt(waiting) as { request: Request<Variable> }).request,
      depth,
    );
    this.nodes.set(key, node);
    this.grow(branches.length);
    return node;
  }

  /** Nothing for a roll that is too large to solve. */
  private afterOneMove(
    { actions, position: place = 0, chance }: Branch,
    answer: number,
  ): Branch[] | undefined {
    const position = this.positionAt(place);
    const action = position.next === "act" ? position.request : undefined;
    const isIdle = !action || action.kind === "done" || (action.kind === "hurt" && action.amount === 0);
    const all = isIdle ? actions : followedBy(actions, action);
    if (action && endsThePass(action.kind)) return [new Branch(all, undefined, chance)];
    try {
      if (position.next !== "roll")
        return [new Branch(all, this.resumed(place, action ? 0 : answer), chance)];
      const solution = this.solutionAt(place);
      return solution?.results.map(
        (next, way) => new Branch(all, next, chance * (solution.chances[way] as number)),
      );
    } catch (thrown) {
      // A hurt may end the pass, so a fault after one counts only when it is really reached.
      if (all.list.length === 0) throw thrown;
      return [new Branch(all, undefined, chance, false, thrown)];
    }
  }

  private resumed(place: number, answer: number): number {
    const known = this.resumptions[place] ?? new Map<number, number>();
    this.resumptions[place] = known;
    if (!known.has(answer))
      known.set(answer, this.positions.indexOf(this.pass.resume(this.positionAt(place), answer)));
    return known.get(answer) as number;
  }

  /** Each roll has a budget of its own, so whether it is solved depends on nothing else. */
  private solutionAt(place: number): Solution<number> | null {
    if (this.rolls[place] !== undefined) return this.rolls[place];
    const roll = (dice: Dice): number => this.positions.indexOf(this.pass.roll(dice, this.positionAt(place)));
    try {
      const solution = new Solver(TABLE_WORK).solve(new Step(roll, undefined, false));
      this.rolls[place] =
        solution.results.length > MOST.moves ? null : { ...solution, parts: new Set(), witnesses: [] };
    } catch (thrown) {
      if (!(thrown instanceof TooLarge)) throw thrown;
      this.rolls[place] = null;
    }
    this.grow(SIZE.ofATable);
    return this.rolls[place];
  }

  private positionAt(place: number): Position {
    return this.positions.values[place] as Position;
  }

  private growing<T>(job: () => T): T {
    return withUnboundedCaches(() => withoutEffort(job));
  }

  private grow(size: number): void {
    this.size += size;
    countAsShared(size / SIZE.ofATable);
  }

  private forget(): void {
    this.hasOverflowed = true;
    this.size = 0;
    this.positions = new Distinct();
    this.rolls = [];
    this.resumptions = [];
    this.nodes = new Map();
    this.root = undefined;
    this.rootsAt = [];
  }
}

/** Gives whether the pass goes on. */
function carryOut(actions: readonly Request<Action>[], host: Host): boolean {
  for (let at = 0; at < actions.length; at++) if (!host.act(actions[at] as Request<Action>)) return false;
  return true;
}

function isSame(one: Request, other: Request | undefined): boolean {
  return one.kind === other?.kind && one.who === other.who && one.state === other.state;
}

/** The solver takes its branches as they are, and never runs its body. */
function solvedStep<T>(results: readonly T[], chances: readonly number[]): Step<T> {
  const step = new Step(() => results[0] as T, undefined, false);
  step.solution = {
    results,
    chances,
    witnesses: [],
    leftOut: 0,
    meanDice: 0,
    work: 0,
    parts: new Set(),
    height: 0,
  };
  return step;
}
