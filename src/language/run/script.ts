/** Runs a routine that pauses for the scene to answer a read, or to take an action. */
import type { Dice } from "../../dice/dice.js";
import { Step } from "../../dice/step.js";
import { Unique } from "../../dice/unique.js";
import { type Attempt, attemptOf, type Measures } from "../../scene/attempt.js";
import {
  type Action,
  type Pass,
  type Position,
  type Request,
  request,
  type Variable,
} from "../../scene/turn.js";
import type { Value } from "../../schema/fields.js";
import { capitalised } from "../../words.js";
import { MOST_LINES_BETWEEN_ROLLS } from "../limits.js";
import type { Instruction, Read, Routine } from "../program.js";
import type { TextCase } from "./case.js";
import type { Returned, Run } from "./evaluate.js";
import {
  endless,
  isState,
  type Machine,
  machineOf,
  type State,
  type Stop,
  startCountingLines,
} from "./machine.js";
import { NO_DICE } from "./survey.js";

/** A routine that is under way. A call stack has the innermost first. */
export type Frame = readonly [machine: Machine, state: State];
type Stack = readonly [Frame, ...Frame[]];

export function stackAt({ calls }: Position): Stack {
  return calls as Stack;
}

/** As the scene's host, but an attempt's is also told the measures so far. */
export interface ScriptHost {
  read(variable: Request<Variable>, measures: Measures | undefined): number;
  act(action: Request<Action>): boolean;
}

export function scriptOf(routine: Routine, textCase: TextCase): Script {
  return textCase.madeFor(routine, (first) => new Script(machineOf(routine), first));
}

/** The scene holds every variable as a number. */
export function valueFor({ holds }: Read, answer: number): Value {
  return holds === "number" ? answer : holds === "flag" ? answer !== 0 : holds[answer];
}

export function withItsMeasures({ attempt, measures }: Returned): Attempt {
  const ended = attempt as Attempt;
  if (!ended || !measures) return ended;
  const all = ended.measures ? { ...measures, ...ended.measures } : measures;
  return attemptOf(ended.ending, ended.damage, ended.wakesAfter, all);
}

export class Script extends Unique implements Pass {
  constructor(
    private readonly main: Machine,
    private readonly textCase: TextCase,
  ) {
    super();
  }

  /** Gives the attempt, if it ends in one. */
  play(dice: Dice, host: ScriptHost): Attempt | undefined {
    startCountingLines();
    const returned = this.playOut(this.main, this.main.newRun([], dice, this.textCase), host);
    return returned && withItsMeasures(returned);
  }

  start(): Position {
    return this.positionAfter(this.main, [], this.runToARoll([this.main, this.main.startOf([])]));
  }

  resume(position: Position, answer?: number): Position {
    const [frame, ...callers] = stackAt(position);
    return this.positionAfter(frame[0], callers, this.runToARoll(frame, answer));
  }

  roll(dice: Dice, position: Position): Position {
    const [[machine, state], ...callers] = stackAt(position);
    return this.positionAfter(
      machine,
      callers,
      dice.roll(machine.stepFrom(state, this.textCase, (stop) => stop)),
    );
  }

  /** As `roll`, but only as far as the next line that rolls. */
  rollOneLine(dice: Dice, position: Position): Position {
    const stack = stackAt(position);
    const [machine, state] = stack[0];
    const stop = machine.runUntil("between rolls", state[0], machine.runAt(state, dice, this.textCase));
    return this.positionAfter(machine, stack.slice(1), stop);
  }

  /** Gives nothing where the scene has ended the pass. */
  private playOut(machine: Machine, run: Run, host: ScriptHost): Returned | undefined {
    for (let place = 0, pauses = 0; ; pauses++) {
      const returned = machine.runOn(place, run);
      if (returned.resumesAt === undefined) return returned;
      place = returned.resumesAt;
      const paused = machine.routine.instructions[place - 1] as Instruction;
      if (pauses > MOST_LINES_BETWEEN_ROLLS / 10) throw endless(machine.routine, paused);
      if (paused.kind === "read")
        run.slots[paused.read.slot] = valueFor(paused.read, host.read(paused.read.request, run.measures));
      if (paused.kind === "act" && !host.act(withAmount(paused.request, returned.value))) return undefined;
      if (paused.kind !== "enter") continue;
      const inner = this.enter(paused.routine, returned.value as Value[], run, host);
      if (!inner || inner.attempt) return inner;
      run.measures = inner.measures;
    }
  }

  private enter(
    routine: Routine,
    args: readonly Value[],
    { dice, measures }: Run,
    host: ScriptHost,
  ): Returned | undefined {
    const machine = machineOf(routine);
    const body = (own: Dice): Returned | undefined =>
      this.playOut(machine, { ...machine.newRun(args, own, this.textCase), measures }, host);
    return dice.tell && routine.rolls
      ? dice.roll(new Step(body, capitalised(routine.label), false))
      : body(dice);
  }

  /** `answer` is for the read that the frame paused at. */
  private runToARoll([machine, state]: Frame, answer?: number): State | Stop {
    const run = machine.runAt(state, NO_DICE, this.textCase);
    const paused = machine.routine.instructions[state[0] - 1];
    if (answer !== undefined && paused?.kind === "read")
      run.slots[paused.read.slot] = valueFor(paused.read, answer);
    return machine.runUntil("before a roll", state[0], run);
  }

  /** Goes into defines and back out of them, until there is something for the scene or the dice to do. */
  private positionAfter(first: Machine, outer: readonly Frame[], stopped: State | Stop): Position {
    let machine = first;
    let callers = outer;
    for (let stop = stopped, calls = 0; ; calls++) {
      if (isState(stop)) return { next: "roll", calls: [[machine, stop], ...callers] };
      const { state, value, attempt, measures } = stop;
      let frame: Frame;
      if (state) {
        const paused = machine.routine.instructions[state[0] - 1] as Instruction;
        callers = [[machine, state], ...callers];
        if (paused.kind === "read") return { next: "read", request: paused.read.request, calls: callers };
        if (paused.kind === "act")
          return { next: "act", request: withAmount(paused.request, value), calls: callers };
        if (paused.kind !== "enter" || calls > MOST_LINES_BETWEEN_ROLLS / 10)
          throw endless(machine.routine, paused);
        const inner = machineOf(paused.routine);
        frame = [inner, inner.startOf(value as Value[], measures)];
      } else {
        const caller = callers[0];
        if (attempt || !caller) return { next: "end", attempt: withItsMeasures(stop), calls: [] };
        const [place, , ...values] = caller[1];
        frame = [caller[0], [place, measures, ...values]];
        callers = callers.slice(1);
      }
      machine = frame[0];
      stop = this.runToARoll(frame);
    }
  }
}

function withAmount({ kind, who, state }: Request<Action>, amount: Value): Request<Action> {
  return request(kind, who, state, (amount as number | undefined) ?? 0);
}
