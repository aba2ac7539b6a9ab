/** Checked text and one case → an attempt, a pass or an initiative, as plain functions of the dice. */
import type { Dice } from "../../dice/dice.js";
import { cachedByValue } from "../../dice/distinct.js";
import { Step } from "../../dice/step.js";
import type { AttemptRoller } from "../../scene/attempt.js";
import { type NotApplicable, notApplicable, type Rule } from "../../scene/rule.js";
import type { Host, Initiative, InitiativeRoll, Pass } from "../../scene/turn.js";
import type { Value, Values } from "../../schema/fields.js";
import { MOST_EFFORT_TO_PREPARE } from "../limits.js";
import { NoMeaning } from "../operations.js";
import type { Program, Routine } from "../program.js";
import { plainAttempt, scriptedAttempt } from "./attempt.js";
import { TextCase } from "./case.js";
import { machineOf, startCountingLines, withinEffort } from "./machine.js";
import { scriptOf, valueFor } from "./script.js";
import { NO_DICE, survey } from "./survey.js";

export function prepareAttempt(
  program: Program,
  rule: Pick<Rule, "game" | "fight">,
  textCase: TextCase,
): AttemptRoller | NotApplicable {
  const { body, obstacle } = program;
  return unlessMeaningless(() => {
    const refusal = refusalBy(obstacle, [], textCase);
    if (refusal) return refusal;
    makeReady(body, textCase);
    return body.pauses ? scriptedAttempt(body, rule, textCase) : plainAttempt(body, textCase);
  });
}

export function preparePass(
  { body, obstacle }: Program,
  setup: Values,
  options: Values,
  host: Host,
): Pass | NotApplicable {
  const answers = obstacle.reads.map((read) => valueFor(read, host.read(read.request)));
  return unlessMeaningless(
    () =>
      refusalBy(obstacle, answers, new TextCase(setup, options)) ??
      scriptOf(body, makeReady(body, new TextCase(setup, options))),
  );
}

export function passesOf(count: Routine, setup: Values, options: Values): number {
  return givenBy(count, [], new TextCase(setup, options)) as number;
}

export function prepareInitiative(routine: Routine, setup: Values, options: Values): InitiativeRoll {
  return makeReady(routine, new TextCase(setup, options)).madeFor(
    routine,
    (textCase): InitiativeRoll =>
      cachedByValue((answers) => {
        const args = routine.reads.map((read, place) => valueFor(read, answers[place] as number));
        const machine = machineOf(routine);
        const step = machine.stepFrom(machine.startOf(args), textCase, ({ value }) => value);
        const roll = (dice: Dice): Initiative => {
          const values = dice.tell ? machine.runStraight(args, dice, textCase).value : dice.roll(step);
          const [value = 0, ...tieBreaks] = values as number[];
          return { value, tieBreaks };
        };
        return new Step(roll, undefined, true);
      }),
  );
}

function unlessMeaningless<T>(prepare: () => T): T | NotApplicable {
  try {
    return prepare();
  } catch (thrown) {
    if (thrown instanceof NoMeaning) return notApplicable(thrown.message);
    throw thrown;
  }
}

function givenBy(routine: Routine, args: readonly Value[], textCase: TextCase): Value {
  startCountingLines();
  return withinEffort(MOST_EFFORT_TO_PREPARE, () => machineOf(routine).runStraight(args, NO_DICE, textCase))
    .value;
}

function refusalBy(obstacle: Routine, args: readonly Value[], textCase: TextCase): NotApplicable | undefined {
  const reason = givenBy(obstacle, args, textCase);
  return reason === undefined ? undefined : notApplicable(String(reason));
}

/** Past the limit on effort, the survey stops working values out, and leaves them to be played. */
function makeReady(routine: Routine, textCase: TextCase): TextCase {
  withinEffort(MOST_EFFORT_TO_PREPARE, () => survey(routine, textCase));
  textCase.markReady();
  return textCase;
}
