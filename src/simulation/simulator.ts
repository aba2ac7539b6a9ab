/** Cases → tallies: decides which are solved and which sampled, and keeps an executor's lanes full. */
import { InputError } from "../faults.js";
import type { Case } from "../scenario/types.js";
import { isRaidWithFight } from "../scene/camp.js";
import { addTally, type Tally } from "../scene/tally.js";
import { errorFor } from "./failure.js";
import type { Chunk } from "./sampling.js";
import type { Reply, Task } from "./task.js";

export interface Plan {
  /**
   * "solve" samples what is too large to solve. "exact" fails on it, but for a raid's fight, which is seldom small
   * enough. "die by die" uses nothing solved.
   */
  readonly method: "sample" | "solve" | "exact" | "die by die";
  readonly trials: number;
  /** In their place for a raid with a fight, which takes far longer to play. */
  readonly raidTrials?: number;
  /** Nobody asked for these sizes, so a scenario's `mostTrials` lowers them. */
  readonly isUsualSize?: boolean;
  readonly seed: number;
  /** Tallies then have no `openFight`, which takes up to half of a fight's time. */
  readonly withoutOpenFight?: boolean;
}

interface Sample {
  readonly trials: number;
  readonly seed: number;
}

export type Simulated =
  | {
      readonly method: "exact";
      readonly tally: Tally;
      readonly meanDice: number;
      readonly fightSample?: Sample;
    }
  | ({ readonly method: "sampled"; readonly tally: Tally } & Sample)
  | { readonly method: "not applicable"; readonly reason: string };

/** Hands over each answer as soon as it is whole, with its case's place, and keeps none: tallies are large. */
export type Simulator = (
  cases: readonly Case[],
  plan: Plan,
  onAnswer: (answer: Simulated, place: number) => void,
) => Promise<void>;

export interface Progress {
  readonly done: number;
  readonly total: number;
  readonly unit: "cases" | "attempts" | "charts";
}

/** Something that performs tasks: the pool, or the playground's worker. */
export interface Executor {
  /** How many tasks to keep under way. */
  readonly lanes: number;
  /** The user's rule files, for the command that replays a failure. */
  readonly ruleFiles: readonly string[];
  /** `caseCount` is the size of the whole job that the task is part of. */
  perform(task: Task, caseCount: number): Promise<Reply[]>;
}

export const DEFAULT_TRIALS = 2_000_000;
/** Enough for ±0.25 points on any share. */
export const DEFAULT_RAID_TRIALS = 160_000;
export const DEFAULT_SEED = 1;
/** The seconds after which a rule of one's own is taken never to return. */
export const DEFAULT_PATIENCE = 10;
/** Each chunk has its own random stream, so changing this changes every sampled figure. */
const CHUNK_SIZE = { usual: 500_000, ofRaids: 20_000 };
/** A longer run has larger chunks, so that its messages, and their garbage, do not grow with it. */
const MOST_CHUNKS = 200;
/** A task's tallies are held until its last is done, and those that are held long are costly to collect. */
const MOST_CASES_A_TASK = 25;
const MOST_CHUNKS_A_TASK = 4;

/** A task, with the places of its cases in the run. */
interface Job {
  readonly places: readonly number[];
  readonly chunks?: Task["chunks"];
}

export function simulatorOn(
  executor: Executor,
  onProgress?: (progress: Progress) => void,
  onNote?: (note: string) => void,
): Simulator {
  const noted = new Set<string>();
  return async (cases, plan, onAnswer) => {
    const { method, seed, withoutOpenFight } = plan;
    const answered = cases.map(() => false);
    const underWay = new Map<number, { tally: Tally; attempts: number }>();

    /** The plans that were solved, and wait for their fights to be sampled. */
    const solvedPlans = new Map<number, Extract<Simulated, { method: "exact" }>>();

    const answer = (place: number, whole: Simulated): void => {
      if (!answered[place]) onAnswer(whole, place);
      answered[place] = true;
    };

    const addChunk = (place: number, tally: Tally, size: number): void => {
      const earlier = underWay.get(place);
      const sum = {
        tally: earlier ? addTally(earlier.tally, tally) : tally,
        attempts: (earlier?.attempts ?? 0) + size,
      };
      underWay.set(place, sum);
      const trials = trialsFor(cases[place] as Case, plan);
      if (sum.attempts < trials) return;
      const [solved, { fight, openFight }] = [solvedPlans.get(place), sum.tally];
      underWay.delete(place);
      solvedPlans.delete(place);
      answer(
        place,
        solved
          ? { ...solved, tally: { ...solved.tally, fight, openFight }, fightSample: { trials, seed } }
          : { method: "sampled", tally: sum.tally, trials, seed },
      );
    };

    const record = (place: number, reply: Reply, attempts: number): void => {
      const one = cases[place] as Case;
      if (reply.kind === "failed") throw errorFor(reply, one, executor.ruleFiles);
      const largeDuel = reply.kind === "solved" && !isRaidWithFight(one.subject) && reply.largeFight;
      const tooLarge = reply.kind === "too large" ? reply.reason : largeDuel;
      if (tooLarge && method === "exact") throw unsolvable(one, tooLarge);
      if (tooLarge) {
        const note = `${one.scenario.file}: ${one.rule} is sampled where it cannot be solved exactly: ${tooLarge}.`;
        if (!noted.has(note)) onNote?.(note);
        noted.add(note);
      }
      if (reply.kind === "not applicable") answer(place, { method: reply.kind, reason: reply.reason });
      if (reply.kind === "solved") {
        const solved = { method: "exact", tally: reply.tally, meanDice: reply.meanDice } as const;
        if (reply.largeFight) solvedPlans.set(place, solved);
        else answer(place, solved);
      }
      if (reply.kind === "sampled") addChunk(place, reply.tally, attempts);
    };

    const work = async (jobs: Generator<Job>, total: number, unit: Progress["unit"]): Promise<void> => {
      let done = 0;
      // The lanes share one generator, so a failure in one of them ends it for all.
      const lane = async (): Promise<void> => {
        for (const { places, chunks } of jobs) {
          const attempts = chunks?.reduce((sum, { size }) => sum + size, 0);
          const open = places.filter((place) => !answered[place]);
          const subjects = open.map((place) => (cases[place] as Case).subject);
          const replies =
            open.length > 0
              ? await executor.perform({ subjects, chunks, withoutOpenFight }, cases.length)
              : [];
          for (const [index, reply] of replies.entries()) record(open[index] as number, reply, attempts ?? 0);
          done += attempts ?? places.length;
          onProgress?.({ done, total, unit });
        }
      };
      await Promise.all(Array.from({ length: executor.lanes }, lane));
    };

    if (method === "solve" || method === "exact")
      await work(batches(cases.length, executor.lanes), cases.length, "cases");
    const unsolved = [...answered.keys()].filter((place) => !answered[place]);
    const total = unsolved.reduce((sum, place) => sum + trialsFor(cases[place] as Case, plan), 0);
    // A thread makes its tables anew for each case, so with cases enough for all, a case's chunks go together.
    const together = unsolved.length >= 2 * executor.lanes ? MOST_CHUNKS_A_TASK : 1;
    const jobs = function* (): Generator<Job> {
      for (const place of unsolved) {
        const all = chunksOf(cases[place] as Case, plan, solvedPlans.has(place));
        for (let first = 0; first < all.length; first += together)
          yield { places: [place], chunks: all.slice(first, first + together) };
      }
    };
    await work(jobs(), total, "attempts");
  };
}

/** Neighbours go together, because they share most of their steps. */
function* batches(count: number, lanes: number): Generator<Job> {
  const size = Math.min(MOST_CASES_A_TASK, Math.ceil(count / (2 * lanes)));
  for (let first = 0; first < count; first += size) {
    yield { places: Array.from({ length: Math.min(size, count - first) }, (_, offset) => first + offset) };
  }
}

function trialsFor({ subject, scenario }: Case, { trials, raidTrials = trials, isUsualSize }: Plan): number {
  const size = isRaidWithFight(subject) ? raidTrials : trials;
  return isUsualSize ? Math.min(size, scenario.mostTrials ?? size) : size;
}

function chunksOf(one: Case, plan: Plan, onlyFight: boolean): Chunk[] {
  const trials = trialsFor(one, plan);
  const least = isRaidWithFight(one.subject) ? CHUNK_SIZE.ofRaids : CHUNK_SIZE.usual;
  const most = Math.max(least, Math.ceil(trials / MOST_CHUNKS));
  const common = { seed: plan.seed, dieByDie: plan.method === "die by die", trials, onlyFight };
  return Array.from({ length: Math.ceil(trials / most) }, (_, index) => ({
    ...common,
    index,
    size: Math.min(most, trials - index * most),
  }));
}

function unsolvable({ scenario, rule }: Case, reason: string): InputError {
  const cause = `The rule ${rule} cannot be solved exactly here: ${reason}.`;
  return new InputError({ source: scenario.file, cause, remedy: "Leave out --exact to sample it." });
}
