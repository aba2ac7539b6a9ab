/** A rule's lines, in a case that is ready → its attempt. */
import type { Dice, Roller } from "../../dice/dice.js";
import { cachedByValue } from "../../dice/distinct.js";
import { done, type Loop, LoopStep } from "../../dice/loop.js";
import { Step } from "../../dice/step.js";
import type { Attempt, AttemptRoller, Measures, Traces } from "../../scene/attempt.js";
import { inAnAttempt } from "../../scene/character.js";
import type { Rule } from "../../scene/rule.js";
import {
  type Action,
  type CharacterState,
  goesFirst,
  type Initiative,
  measureFor,
  type Position,
  type Request,
  type Variable,
} from "../../scene/turn.js";
import type { Values } from "../../schema/fields.js";
import { whyTooLarge } from "../explain/too-large.js";
import type { Routine } from "../program.js";
import type { TextCase } from "./case.js";
import { endless, machineOf, startCountingLines } from "./machine.js";
import { type Frame, type Script, type ScriptHost, scriptOf, stackAt, withItsMeasures } from "./script.js";

type Terms = Pick<Rule, "game" | "fight">;
type Contest = Pick<Traces, "wentFirst" | "initiatives">;

/** `explain` has no states to merge, and needs every name for its remarks. */
function rollerOf(step: Step<Attempt>, tell: Roller<Attempt>): AttemptRoller {
  return Object.assign((dice: Dice) => (dice.tell ? tell(dice) : dice.roll(step)), { step });
}

/** One that reads and changes no state. */
export function plainAttempt(routine: Routine, textCase: TextCase): AttemptRoller {
  const machine = machineOf(routine);
  return rollerOf(machine.stepFrom(machine.startOf([]), textCase, withItsMeasures), (dice) => {
    startCountingLines();
    return withItsMeasures(machine.runStraight([], dice, textCase));
  });
}

export function scriptedAttempt(routine: Routine, rule: Terms, textCase: TextCase): AttemptRoller {
  const { states } = rule.fight;
  const script = scriptOf(routine, textCase);
  const contest = asksWhoGoesFirst(routine) ? contestOf(rule, textCase) : undefined;
  const hostOf = (dice: Dice, traces: Traces) => new AttemptHost(dice, traces, states, contest);
  const frameOf = ([position]: Progress) => stackAt(position ?? script.start())[0];
  const loop: Loop<Progress, Attempt> = {
    finite: !routine.hasWhile,
    round(dice, [position, traces]) {
      const host = hostOf(dice, traces);
      const next = advance(dice, script, position ?? script.start(), host);
      return next.next === "end" ? done(leaving(next.attempt, host.traces)) : [next, host.traces];
    },
    endless(last) {
      const [{ routine: inner }, [place]] = frameOf(last);
      return endless(inner, inner.instructions[place]);
    },
    whyTooLarge(all, last) {
      const [machine, state] = frameOf(last);
      const alike = all.map(frameOf).filter(([one]) => one === machine);
      return whyTooLarge(
        machine.routine,
        alike.map(([, one]) => one),
        state,
      );
    },
    sharing: {
      family: `attempt ${machineOf(routine).id}`,
      versionAt([position]) {
        const [machine, state] = onlyFrameOf(position) ?? [];
        return state && machine?.versionAt(state[0], textCase);
      },
      splitAt(dice, [position, traces]) {
        const [machine, state] = onlyFrameOf(position) ?? [];
        const split = state && machine?.splitAt(state, dice, textCase);
        return (
          split && {
            roll: split.roll,
            stateWith: (number) => [{ next: "roll", calls: [[machine, split.stateWith(number)]] }, traces],
          }
        );
      },
    },
  };
  const from = cachedByValue((attacker: readonly number[]): AttemptRoller => {
    const before: Traces = { attacker, target: states.map(() => undefined) };
    const straight = (dice: Dice): Attempt => {
      const host = hostOf(dice, before);
      return leaving(script.play(dice, host), host.traces);
    };
    return rollerOf(new LoopStep(loop, [undefined, before], straight), straight);
  });
  const usual = from(states.map(({ start }) => start));
  return Object.assign((dice: Dice) => usual(dice), { step: usual.step, from });
}

function leaving(attempt: Attempt | undefined, leaves: Traces): Attempt {
  const { ending, damage, wakesAfter, measures } = attempt ?? ({} as Attempt);
  return { ending, damage, wakesAfter, measures, leaves };
}

type Progress = readonly [position: Position | undefined, traces: Traces];

/** Of a position at a roll of the rule's own lines, and not of a define's. */
function onlyFrameOf(position: Position | undefined): Frame | undefined {
  return position?.next === "roll" && stackAt(position).length === 1 ? stackAt(position)[0] : undefined;
}

function advance(dice: Dice, script: Script, position: Position, host: AttemptHost): Position {
  switch (position.next) {
    case "end":
      return position;
    case "roll":
      return script.rollOneLine(dice, position);
    case "read":
      return script.resume(position, host.read(position.request, stackAt(position)[0][1][1]));
    case "act":
      host.act(position.request);
      return script.resume(position);
  }
}

function asksWhoGoesFirst({ instructions }: Routine): boolean {
  return instructions.some((one) =>
    one.kind === "enter"
      ? asksWhoGoesFirst(one.routine)
      : one.kind === "read" && one.read.request.kind === "goesFirst",
  );
}

function contestOf({ game, fight: { initiative } }: Terms, { setup, options }: TextCase): Step<Contest> {
  const [own, foes] = (["attacker", "target"] as const).map((who) => {
    const attacker = inAnAttempt(game.fields[who], setup[who] as Values);
    const roll = initiative?.prepare({ attacker, approach: setup.approach }, options)([]);
    return new Step((dice) => dice.roll(roll as Step<Initiative>), `The ${who}'s initiative`, false);
  }) as [Step<Initiative>, Step<Initiative>];
  const contest = (dice: Dice): Contest => {
    const initiatives = [dice.roll(own), dice.roll(foes)] as const;
    const wentFirst = goesFirst(dice, ...initiatives);
    dice.tell?.(`The ${wentFirst ? "attacker" : "target"} goes first`);
    return dice.tell ? { wentFirst, initiatives } : { wentFirst };
  };
  return new Step(contest, undefined, true);
}

class AttemptHost implements ScriptHost {
  constructor(
    private readonly dice: Dice,
    public traces: Traces,
    private readonly states: readonly CharacterState[],
    private readonly contest: Step<Contest> | undefined,
  ) {}

  read({ kind, who, state }: Request<Variable>, measures: Measures | undefined): number {
    const declared = this.states[state] as CharacterState;
    if (kind === "state") return this.traces[who][state] ?? measureFor(declared, measures) ?? declared.start;
    if (this.traces.wentFirst === undefined)
      this.traces = { ...this.traces, ...this.dice.roll(this.contest as Step<Contest>) };
    return Number(this.traces.wentFirst);
  }

  act({ who, state, amount }: Request<Action>): boolean {
    this.traces = { ...this.traces, [who]: this.traces[who].with(state, amount) };
    return true;
  }
}
