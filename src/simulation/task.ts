/** A piece of work for one thread, and how it is done. Failures come back as data, which survives the trip. */
import type { Roller } from "../dice/dice.js";
import { Solver, TooLarge } from "../dice/exact.js";
import { streamOf } from "../dice/generator.js";
import { SampledDice } from "../dice/sampled.js";
import { forgetSteps, stepsKept } from "../dice/step.js";
import { messageOf } from "../faults.js";
import type { Attempt } from "../rules/attempt.js";
import { builtInRules, type Catalogue, ruleNamed } from "../rules/catalogue.js";
import { MissingField, prepare } from "../scenario/prepare.js";
import type { Subject } from "../scenario/types.js";
import { type Solved, sample, solve } from "./methods.js";
import { findFailure } from "./search.js";
import { Tallier, type Tally } from "./tally.js";
import { vet } from "./vet.js";

export interface Chunk {
  readonly seed: number;
  readonly index: number;
  readonly size: number;
}

/** Solve these subjects or, with a chunk, sample them. */
export interface Task {
  readonly subjects: readonly Subject[];
  readonly chunk?: Chunk;
}

export interface Failure {
  readonly kind: "failed";
  readonly message: string;
  /** The file and line in a user's own rules. */
  readonly where?: string;
  /** The dice that bring it about. */
  readonly faces?: readonly number[];
  /** It is the scenario's fault: it leaves this field out. */
  readonly missing?: string;
}

export type Reply =
  | ({ readonly kind: "solved" } & Solved)
  | { readonly kind: "sampled"; readonly tally: Tally }
  | { readonly kind: "not applicable" | "too large"; readonly reason: string }
  | Failure;

/** The rules that a thread knows, and how it keeps watch on those that we did not write. */
export interface Workshop {
  readonly catalogue: Catalogue;
  /** Runs the job, and throws `NeverReturns` if it takes too long. */
  watch?<T>(job: () => T): T;
  /** The place in a user's file that an error came from. */
  locate?(thrown: unknown): string | undefined;
}

export class NeverReturns extends Error {}

const MOST_STEPS_KEPT = 5000;
/** An own rule is sampled in slices, so that a slow one is not taken for a stuck one. */
const WATCHED_SLICE = 25_000;
const VETTING_TRIES = { solved: 20, sampled: 300 };

export function perform({ subjects, chunk }: Task, workshop: Workshop): Reply[] {
  const replies: Reply[] = [];
  for (const subject of subjects) {
    if (stepsKept() > MOST_STEPS_KEPT) forgetSteps();
    const reply = performOne(subject, chunk, workshop);
    replies.push(reply);
    if (reply.kind === "failed") break;
  }
  return replies;
}

function performOne(subject: Subject, chunk: Chunk | undefined, workshop: Workshop): Reply {
  const rule = ruleNamed(workshop.catalogue, subject.system, subject.rule);
  const own = !builtInRules.includes(rule);
  const watch = <T>(job: () => T): T => (own && workshop.watch ? workshop.watch(job) : job());
  let attempt: Roller<Attempt> | undefined;
  try {
    const prepared = prepare(rule, subject);
    if (typeof prepared !== "function") return { kind: "not applicable", reason: prepared.reason };
    attempt = prepared;
    if (own) {
      const twin = prepare(rule, subject) as Roller<Attempt>;
      watch(() => vet(prepared, twin, chunk ? VETTING_TRIES.sampled : VETTING_TRIES.solved));
    }
    if (!chunk) return { kind: "solved", ...watch(() => solve(prepared, new Solver({ twice: own }))) };

    const dice = new SampledDice(streamOf(chunk.seed, JSON.stringify(subject), chunk.index));
    const tallier = new Tallier();
    const slice = own ? WATCHED_SLICE : chunk.size;
    for (let left = chunk.size; left > 0; left -= slice)
      watch(() => sample(prepared, dice, Math.min(left, slice), tallier));
    return { kind: "sampled", tally: tallier.finish() };
  } catch (thrown) {
    if (thrown instanceof TooLarge) return { kind: "too large", reason: thrown.message };
    const failure = failureOf(thrown, workshop);
    if (!attempt || failure.missing || thrown instanceof NeverReturns) return failure;
    try {
      const failing = attempt;
      return { ...failure, faces: watch(() => findFailure(failing)) };
    } catch {
      return failure;
    }
  }
}

export function failureOf(thrown: unknown, { locate }: Workshop): Failure {
  const missing = thrown instanceof MissingField ? thrown.path : undefined;
  return { kind: "failed", message: messageOf(thrown), where: locate?.(thrown), missing };
}
