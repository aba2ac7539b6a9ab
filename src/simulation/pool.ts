import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { messageOf, RunError } from "../faults.js";
import { packagePath } from "../package-path.js";
import { isCode } from "./rule-files.js";
import type { Executor } from "./simulator.js";
import { type LoadedRules, perform, type Reply } from "./task.js";
import type { RuleFileSettings } from "./user-code/load.js";

export interface Pool extends Executor {
  /** Ends its threads, which frees their memory. A later task starts new ones. */
  close(): Promise<void>;
}

/** So few cases are solved here sooner than a worker could start. Sampling always goes to the pool. */
const FEW_CASES = 12;
/** More are solved here too, until they have taken as long as starting workers does, or while the rest would not. */
const WORKERS_START_MS = 150;
const WORKERS_PAY_FROM_MS = 600;
/** To send a case and read its reply costs the two threads about this much, so a quicker one is better solved here. */
const MS_TO_SEND = 0.25;
/** No case needs nearly this much. With a limit, a worker also collects its garbage sooner. One alone can afford more. */
const HEAP_MB = { old: 1024, youngOfALoneWorker: 24, young: 6 };

/** A pool whose threads start when they are first needed. `loaded` is this thread's own. */
export function openPool(workers: number, settings: RuleFileSettings, loaded: LoadedRules): Pool {
  // More threads than cores would only take turns. Piscina starts each when a task is waiting for it.
  const threads = Math.min(workers, availableParallelism());
  const hasCode = settings.ruleFiles.some(isCode);
  let started: Promise<Piscina> | undefined;
  let crash: unknown;
  const pace = new Pace();

  const start = async (): Promise<Piscina> => {
    const { Piscina } = await import("piscina");
    const pool = new Piscina({
      filename: packagePath("dist/simulation/worker.js"),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: Number.POSITIVE_INFINITY,
      workerData: settings,
      resourceLimits: {
        maxOldGenerationSizeMb: HEAP_MB.old,
        maxYoungGenerationSizeMb: threads === 1 ? HEAP_MB.youngOfALoneWorker : HEAP_MB.young,
      },
      // A lone worker is sent every task at once, so that it goes on while this thread is busy. It then replies to
      // them together, which is too late where a user's code may never return.
      concurrentTasksPerWorker: threads === 1 && !hasCode ? Number.MAX_SAFE_INTEGER : 1,
    });
    return pool.on("error", (error) => {
      crash = error;
    });
  };

  return {
    // Some tasks wait behind the running ones, so that no worker idles while its reply is read.
    lanes: Math.max(4, 2 * threads),
    ruleFiles: settings.ruleFiles.map(({ file }) => file),
    async perform(task, caseCount) {
      const replies: Reply[] = [];
      if (!started && !task.chunks && !hasCode) {
        await setImmediate();
        for (const subject of task.subjects) {
          if (started || (caseCount > FEW_CASES && pace.needsWorkers(caseCount))) break;
          replies.push(...pace.timed(() => perform({ ...task, subjects: [subject] }, loaded)));
          if (replies.length === task.subjects.length || replies.at(-1)?.kind === "failed") return replies;
        }
      }
      started ??= start();
      try {
        const rest = { ...task, subjects: task.subjects.slice(replies.length) };
        return [...replies, ...(await (await started).run(rest))];
      } catch (thrown) {
        throw new RunError(`A worker died, so the run was stopped: ${messageOf(crash ?? thrown)}.`);
      }
    },
    async close() {
      const closing = started;
      started = undefined;
      await (await closing)?.destroy();
    },
  };
}

/** How fast this thread solves. Which thread solves a case changes no figure. */
class Pace {
  private solved = 0;
  private spentMs = 0;
  /**
   * A moving average, since the first cases are slow: their code is not yet compiled, nor their steps solved. Its
   * window grows, so that one pause late in a large grid does not start workers that it has no use for.
   */
  private msEach = 0;

  timed<T>(job: () => T): T {
    const start = performance.now();
    const result = job();
    const taken = performance.now() - start;
    this.spentMs += taken;
    this.solved++;
    this.msEach += (taken - this.msEach) / Math.min(this.solved, Math.max(100, this.solved / 2));
    return result;
  }

  needsWorkers(caseCount: number): boolean {
    const left = caseCount - (this.solved % caseCount);
    return this.spentMs > WORKERS_START_MS && left * (this.msEach - MS_TO_SEND) > WORKERS_PAY_FROM_MS;
  }
}
