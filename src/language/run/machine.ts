/**
 * Runs a routine as a loop. Its state is the line that it has reached and the names that are still needed, and a
 * round goes from one line that rolls to the next. So the solver merges equal states after every such line.
 */
import { cached } from "../../collections.js";
import type { Dice } from "../../dice/dice.js";
import { done, type Loop, LoopStep, type SplitRound } from "../../dice/loop.js";
import { effort } from "../../dice/solve/effort.js";
import { Step } from "../../dice/step.js";
import { Unique } from "../../dice/unique.js";
import type { Measures } from "../../scene/attempt.js";
import type { Value } from "../../schema/fields.js";
import { capitalised, grouped } from "../../words.js";
import { whyTooLarge } from "../explain/too-large.js";
import { MOST_LINES_BETWEEN_ROLLS, MOST_ROUNDS } from "../limits.js";
import { type Instruction, isEndingProcedure, type Node, type Routine } from "../program.js";
import type { Part, TextCase } from "./case.js";
import {
  Ending,
  type LineSettings,
  type Returned,
  type Run,
  runWith,
  type Steps,
  stepsFor,
} from "./evaluate.js";
import { liveSlotsOf, successorsOf } from "./liveness.js";
import { needsOf, nodesIn } from "./needs.js";
import { type Performer, performerOf, returning } from "./perform.js";

/** The place of the next instruction, the measures so far, and the value of each live slot. */
export type State = readonly [place: number, measures: Measures | undefined, ...values: Value[]];

/** What a routine comes back with and, where it has only paused, the state to go on from. */
export interface Stop extends Returned {
  readonly state?: State;
}

/** Where a run breaks off, to give the place that it has reached. */
type Breaks = "never" | "between rolls" | "before a roll" | "after one line";

/** An instruction that is ready to run. Every one has the same shape, which keeps running them fast. */
interface Ready {
  readonly instruction: Instruction;
  /** A round that began at another line stops before it. */
  readonly startsRound: boolean;
  readonly rolls: boolean;
  readonly cost: number;
  readonly perform: Performer;
}

const TOO_LONG = "its requires lines take too long to work out. Look for a loop that goes round too often";

const machines = new WeakMap<Routine, Machine>();
let linesSinceARoll = 0;
let effortLimit = Number.POSITIVE_INFINITY;

export function machineOf(routine: Routine): Machine {
  return machines.get(routine) ?? cached(machines, routine, () => new Machine(routine));
}

/** Call this before a run that is no part of another. */
export function startCountingLines(): void {
  linesSinceARoll = 0;
}

/** Every line that the job runs past this much effort fails. */
export function withinEffort<T>(most: number, job: () => T): T {
  effortLimit = effort.spent + most;
  try {
    return job();
  } finally {
    effortLimit = Number.POSITIVE_INFINITY;
  }
}

export function isState(stop: State | Stop): stop is State {
  return Array.isArray(stop);
}

/** One routine, ready to run in any case. Each list has an item for each place. */
export class Machine extends Unique {
  private readonly live: readonly number[][];
  private readonly code: Partial<Record<"plain" | "telling", Ready[]>> = {};
  private readonly versions: Part<object>[] = [];
  /** The steps of its calls, by the state that they start in. */
  private readonly calls: Steps<State, Stop>;

  constructor(readonly routine: Routine) {
    super();
    this.live = liveSlotsOf(routine.instructions);
    this.calls = stepsFor(nodesIn(routine.instructions), (start, textCase) =>
      this.stepFrom(start, textCase, (stop) => stop),
    );
  }

  startOf(args: readonly Value[], measures?: Measures): State {
    const slots: Value[] = [];
    for (const [place, slot] of this.routine.argumentSlots.entries()) slots[slot] = args[place];
    return this.stateAt(0, { measures, slots });
  }

  newRun(args: readonly Value[], dice: Dice, textCase: TextCase): Run {
    return runWith(dice, textCase, this.routine.argumentSlots, args);
  }

  runAt(state: State, dice: Dice, textCase: TextCase): Run {
    const run = runWith(dice, textCase, this.live[state[0]] ?? [], state, 2);
    run.measures = state[1];
    return run;
  }

  /** Runs from start to end, with no break between rounds. */
  runStraight(args: readonly Value[], dice: Dice, textCase: TextCase): Returned {
    return this.runOn(0, this.newRun(args, dice, textCase));
  }

  /** Runs to the routine's end, or to its next pause. */
  runOn(place: number, run: Run): Returned {
    return this.runFrom(place, run, "never") as Returned;
  }

  /** The same, but where it breaks off it gives the state. */
  runUntil(breaks: Breaks, place: number, run: Run): State | Stop {
    startCountingLines();
    const stop = this.runFrom(place, run, breaks);
    if (typeof stop === "number") return this.stateAt(stop, run);
    return stop.resumesAt === undefined ? stop : { ...stop, state: this.stateAt(stop.resumesAt, run) };
  }

  /** The step that runs to the end or to the next pause. Transitions are cached by routine, so always give it the same `finish`. */
  stepFrom<Result>(start: State, textCase: TextCase, finish: (stop: Stop) => Result): Step<Result> {
    const { routine } = this;
    const run = (breaks: Breaks, dice: Dice, state: State): State | Stop =>
      this.runUntil(breaks, state[0], this.runAt(state, dice, textCase));
    const loop: Loop<State, Result> = {
      finite: !routine.hasWhile,
      round(dice, state) {
        const stop = run("between rolls", dice, state);
        return isState(stop) ? stop : done(finish(stop));
      },
      endless: ([place]) => endless(routine, routine.instructions[place]),
      whyTooLarge: (states, last) => whyTooLarge(routine, states, last),
      sharing: routine.pauses
        ? undefined
        : {
            family: `routine ${this.id}`,
            versionAt: ([place]) => this.versionAt(place, textCase),
            splitAt: (dice, state) => this.splitAt(state, dice, textCase),
          },
    };
    // The die-by-die check then owes nothing to the names that states keep. A `while` needs the loop's limit on passes.
    const straight = (dice: Dice): Result => finish(run("never", dice, start) as Stop);
    return new LoopStep(loop, start, routine.hasWhile ? undefined : straight);
  }

  /** The cache key of the round from this place: cases that play it alike get the same object. */
  versionAt(place: number, textCase: TextCase): object {
    this.versions[place] ??= { needs: needsOf(nodesIn(this.linesOfRound(place))), make: () => ({}) };
    return textCase.part(this.versions[place]);
  }

  /** For a round whose first line only rolls a number and names it, and which goes on after that. */
  splitAt(state: State, dice: Dice, textCase: TextCase): SplitRound<State> | undefined {
    const [place] = state;
    const [line, next] = this.codeOf(false).slice(place, place + 2);
    if (line?.instruction.kind !== "set" || !onlyRollsANumber(line.instruction.value) || next?.startsRound)
      return undefined;
    const { slot } = line.instruction;
    const run = this.runAt(state, dice, textCase);
    const before = run.slots[slot];
    return {
      roll: () => {
        run.slots[slot] = before;
        this.runFrom(place, run, "after one line");
        return run.slots[slot] as number;
      },
      stateWith: (number) => {
        run.slots[slot] = number;
        return this.stateAt(place + 1, run);
      },
    };
  }

  /** A define that rolls is a step, solved once for its arguments. */
  call(args: readonly Value[], { dice, textCase }: Run): Returned {
    const { rolls, isTable, label } = this.routine;
    if (!rolls) return this.runStraight(args, dice, textCase);
    if (!dice.tell) return dice.roll(textCase.part(this.calls)(this.startOf(args)));
    const heading = isTable ? undefined : capitalised(label);
    return dice.roll(new Step((own) => this.runStraight(args, own, textCase), heading, false));
  }

  private stateAt(place: number, { measures, slots }: Pick<Run, "measures" | "slots">): State {
    const kept = this.live[place] ?? [];
    // The solver stores every state, and a list that grows keeps room to spare.
    const state = new Array(2 + kept.length) as [number, Measures | undefined, ...Value[]];
    state[0] = place;
    state[1] = measures;
    for (let at = 0; at < kept.length; at++) state[2 + at] = slots[kept[at] as number];
    return state;
  }

  /** The lines that `runFrom` may run from this place, before it breaks off. */
  private linesOfRound(start: number): Instruction[] {
    const code = this.codeOf(false);
    const places = new Set([start]);
    for (const place of places) {
      const line = code[place];
      for (const next of line ? successorsOf(line.instruction, place) : [])
        if (!code[next]?.startsRound) places.add(next);
    }
    return [...places].flatMap((place) => code[place]?.instruction ?? []);
  }

  private runFrom(start: number, run: Run, breaks: Breaks): number | Returned {
    const { routine } = this;
    const code = this.codeOf(run.values !== undefined);
    let place = start;
    let isFirst = true;
    let rounds = 0;
    try {
      for (let next = code[place]; next; next = code[place]) {
        if (next.rolls) {
          if (breaks === "before a roll" || (breaks === "between rolls" && !isFirst && next.startsRound))
            return place;
          linesSinceARoll = 0;
        } else if (++linesSinceARoll > MOST_LINES_BETWEEN_ROLLS) throw endless(routine, next.instruction);
        effort.spent += next.cost;
        if (effort.spent > effortLimit) throw new Error(TOO_LONG);
        const stop = next.perform(run);
        if (typeof stop !== "number" || breaks === "after one line") return stop;
        isFirst = false;
        if (stop <= place && code[stop]?.instruction.kind === "test" && ++rounds > MOST_ROUNDS)
          throw endless(routine, next.instruction);
        place = stop;
      }
      return returning(undefined, undefined, run);
    } catch (thrown) {
      if (thrown instanceof Ending) return returning(undefined, thrown.attempt, run);
      throw thrown instanceof Error ? located(thrown, routine, code[place]?.instruction.line) : thrown;
    }
  }

  private codeOf(tells: boolean): Ready[] {
    const { code, routine } = this;
    if (tells) code.telling ??= readied(routine, true);
    else code.plain ??= readied(routine, false);
    return (tells ? code.telling : code.plain) as Ready[];
  }
}

/** The innermost line that an error passes through is the one that it is put down to. */
function located(error: Error, { file }: Routine, line: number | undefined): Error {
  return "where" in error ? error : Object.assign(error, { where: `${file}:${line}` });
}

export function endless(routine: Routine, instruction: Instruction | undefined): Error {
  const error = new Error(
    `a loop went round ${grouped(MOST_ROUNDS)} times or more without ending. See that its lines change something that its condition depends on`,
  );
  return located(error, routine, instruction?.loopLine ?? instruction?.line);
}

function sizeOf(node: Node | undefined): number {
  return node ? node.operands.reduce((total, operand) => total + sizeOf(operand), 1) : 0;
}

function onlyRollsANumber(node: Node | undefined): boolean {
  const measures = (one: Node): boolean =>
    (one.kind === "call" && one.routine.measures) || one.operands.some(measures);
  return node?.sort.is === "number" && node.rolls > 0 && !node.mayEnd && !measures(node);
}

const call: LineSettings["call"] = (routine, args, run) => machineOf(routine).call(args, run);

function readied(routine: Routine, tells: boolean): Ready[] {
  return routine.instructions.map((instruction, place) => {
    const { kind, value } = instruction;
    const diceLabel =
      ("label" in instruction && instruction.label) || (kind === "give" && routine.label) || "Roll";
    const onlyEnds = value?.rolls === 1 && isEndingProcedure(value);
    const rolls = (value?.rolls ?? 0) > 0;
    return {
      instruction,
      rolls,
      startsRound: rolls && !onlyEnds,
      cost: kind === "say" ? 1 : 3 + 2 * sizeOf(value),
      perform: performerOf(routine, instruction, place + 1, { tells, diceLabel, call }),
    };
  });
}
