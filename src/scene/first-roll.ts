/**
 * If an attempt rolls its target's hit points, its first such roll is the total that the target has in the fight.
 * Rules roll them in many ways, so the dice are marked, and the attempt's rolls are watched for the mark.
 */
import type { Dice, Roller } from "../dice/dice.js";
import { Done, done, type Loop, LoopStep } from "../dice/loop.js";
import { MARK, MarkedStep } from "../dice/notation/total.js";
import { Step, type StepRoller } from "../dice/step.js";
import { isValues, type Values } from "../schema/fields.js";
import { withLazyFields } from "./character.js";
import { type Game, hitPointsOf, ifGiven } from "./rule.js";

export interface Watched<T> {
  readonly result: T;
  readonly firstRoll: number | undefined;
}

/** The same character, with its hit points marked if they are dice. */
export function withMarkedHitPoints(game: Game, character: Values): Values {
  const full = hitPointsOf(game, character)?.full;
  if (typeof full !== "string") return character;
  const candidates = (values: Values): Values[] =>
    Object.keys(values).flatMap((key) => {
      const value = ifGiven(values, key);
      const marked =
        typeof value === "string" && full.startsWith(value)
          ? [value + MARK]
          : isValues(value)
            ? candidates(value)
            : [];
      return marked.map((inner) => withGiven(values, key, inner));
    });
  return candidates(character).find((one) => hitPointsOf(game, one)?.full !== full) ?? character;
}

function withGiven(values: Values, key: string, value: Values | string): Values {
  return Object.defineProperty(withLazyFields(values, { [key]: () => value }), key, { value });
}

/** The attempt as a step that gives only what `summary` keeps of it, so that a loop's results merge as it ends. Summaries with the same `key` must be the same. */
export function watchedAttempt<T, Summary>(
  attempt: StepRoller<T>,
  summary: (watched: Watched<T>, isTold: boolean) => Summary,
  key: string,
): Step<Summary> {
  const body = (dice: Dice): Summary => summary(watching(dice, attempt), dice.tell !== undefined);
  if (!(attempt.step instanceof LoopStep)) return new Step(body, undefined, false);
  const { loop, start } = attempt.step as LoopStep<unknown, T>;
  const watched = watchedLoop(loop);
  const round = (dice: Dice, before: Watched<unknown>) => {
    const next = watched.round(dice, before);
    return next instanceof Done ? done(summary(next.result, false)) : next;
  };
  const sharing = watched.sharing && { ...watched.sharing, family: `${watched.sharing.family} ${key}` };
  return new LoopStep({ finite: loop.finite, round, sharing }, { result: start, firstRoll: undefined }, body);
}

function watching<T>(dice: Dice, roller: Roller<T>, earlier?: number): Watched<T> {
  if (earlier !== undefined) return { result: roller(dice), firstRoll: earlier };
  let firstRoll: number | undefined;
  const result = roller({
    die: (sides, label) => dice.die(sides, label),
    sum: (name, start) => dice.sum(name, start),
    show: (sum) => dice.show(sum),
    tell: dice.tell,
    roll<Result>(step: Step<Result>): Result {
      if (firstRoll !== undefined || !(step instanceof Step)) return dice.roll(step);
      const rolled = dice.roll(watchedStep(step));
      firstRoll = rolled.firstRoll;
      return rolled.result;
    },
  });
  return { result, firstRoll };
}

const watchedSteps = new WeakMap<Step<unknown>, Step<unknown>>();

function watchedStep<T>(step: Step<T>): Step<Watched<T>> {
  const known = watchedSteps.get(step) ?? newWatchedStep(step);
  watchedSteps.set(step, known);
  return known as Step<Watched<T>>;
}

function newWatchedStep<T>(step: Step<T>): Step<Watched<T>> {
  if (step instanceof MarkedStep) {
    const rollMarked = (dice: Dice): Watched<T> => {
      const firstRoll: number = dice.roll<number>(step);
      return { result: firstRoll as T, firstRoll };
    };
    return new Step(rollMarked, undefined, true);
  }
  const body = (dice: Dice): Watched<T> => watching(dice, step.body);
  if (!(step instanceof LoopStep)) return new Step(body, step.label, step.drawable);
  const { loop, start } = step as LoopStep<unknown, T>;
  return new LoopStep(watchedLoop(loop), { result: start, firstRoll: undefined }, body);
}

function watchedLoop<State, T>(loop: Loop<State, T>): Loop<Watched<State>, Watched<T>> {
  const { finite, sharing } = loop;
  return {
    finite,
    sharing: sharing && {
      family: `${sharing.family} watched`,
      versionAt: ({ result }) => sharing.versionAt(result),
    },
    round(dice, before) {
      const { result, firstRoll } = watching(dice, (own) => loop.round(own, before.result), before.firstRoll);
      return result instanceof Done
        ? done({ result: result.result, firstRoll })
        : { result: result as State, firstRoll };
    },
  };
}
