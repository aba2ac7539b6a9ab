/** Cases → results, off the page's thread. No case is worked out twice. */
import type { Wanted } from "../../analysis/explain.js";
import { hasSampledFight, type Result, resultsOf, type Simulation } from "../../analysis/results.js";
import { builtInRules, type Catalogue } from "../../games/catalogue.js";
import { keyOf } from "../../scenario/subject.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { isRaidWithFight } from "../../scene/camp.js";
import {
  DEFAULT_PATIENCE,
  DEFAULT_RAID_TRIALS,
  DEFAULT_SEED,
  type Plan,
  type Simulated,
  simulatorOn,
} from "../../simulation/simulator.js";
import type { Task } from "../../simulation/task.js";
import type { Telling } from "./messages.js";
import { openWorkerQueue, type WorkerQueue } from "./worker-queue.js";

interface Settings {
  readonly raidTrials?: number;
  /** It is told before each case. The total grows if the job asks for more. */
  onProgress?(done: number, total: number): void;
}

export interface Calculator {
  /** For the figures that follow a slider. It leaves out any fight. */
  atOnce(scenario: Scenario, signal: AbortSignal): Promise<Result[]>;
  /** For the same cases' fights. A raid's is shown from ever larger samples. */
  fights(scenario: Scenario, signal: AbortSignal, show?: (results: Result[]) => void): Promise<Result[]>;
  /** For all else. It waits for those fights. */
  inBackground(signal: AbortSignal, settings: Settings): Simulation;
  tell(one: Case, wanted: Wanted, signal: AbortSignal): Promise<Telling>;
}

/** A tenth of the command line's sample, since somebody is waiting. */
const PLAN: Plan = { method: "solve", trials: 200_000, seed: DEFAULT_SEED };
/** At worst ±3, ±0.5 and ±0.25 points. The last is the command line's sample. */
const RAID_SAMPLES = [1000, 40_000, DEFAULT_RAID_TRIALS];
/** For each of the many cases of a curve or a weighing. */
export const ROUGH_SAMPLE = 4000;
const MOST_ANSWERS_KEPT = 5000;

/** It has the same figures for the attempt, and is far quicker to solve. */
export function attemptAlone(one: Case): Case {
  const { fight: _, ...inputs } = one.subject.inputs;
  return { ...one, subject: { ...one.subject, inputs } };
}

/** `script` is the source that the workers run. */
export function openCalculator(
  script: string,
  catalogue: Catalogue,
  patience = DEFAULT_PATIENCE,
): Calculator {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const watched = catalogue.some((rule) => !builtInRules.includes(rule) && !rule.text) ? patience : undefined;
  const open = (): WorkerQueue => openWorkerQueue(url, watched);
  // `front` is kept for quick answers. Fights have the other two, and `back` then does all else.
  const [front, slow, back] = [open(), open(), open()];
  let answers = new Map<string, Simulated>();
  let fighting: Promise<unknown> = Promise.resolve();

  // One case at a time, so that a job can be given up between any two. The queues take its tasks in turn.
  const simulationOn = (queues: WorkerQueue[], signal: AbortSignal, settings: Settings = {}): Simulation => {
    const { raidTrials = DEFAULT_RAID_TRIALS, onProgress } = settings;
    const perform = (task: Task) =>
      (queues[(task.chunks?.[0]?.index ?? 0) % queues.length] as WorkerQueue)({ task }, signal);
    const simulateAfresh = simulatorOn({ lanes: queues.length, ruleFiles: [], perform });
    let [done, total] = [0, 0];

    const simulate: Simulation["simulate"] = async (cases, plan, onAnswer) => {
      total += cases.length;
      if (answers.size >= MOST_ANSWERS_KEPT) answers = new Map();
      const known = answers;
      for (const [place, one] of cases.entries()) {
        signal.throwIfAborted();
        onProgress?.(done++, total);
        const key = `${isRaidWithFight(one.subject) && plan.raidTrials} ${keyOf(one.subject)}`;
        if (!known.has(key) && queues[0] === back) await fighting;
        if (!known.has(key)) await simulateAfresh([one], plan, (answer) => known.set(key, answer));
        onAnswer(known.get(key) as Simulated, place);
      }
    };
    return { plan: { ...PLAN, raidTrials }, simulate };
  };

  const sharpening: Calculator["fights"] = async (scenario, signal, show) => {
    let results: Result[] = [];
    for (const raidTrials of RAID_SAMPLES) {
      if (results.length > 0) show?.(results);
      results = await resultsOf(scenario, scenario.cases, simulationOn([slow, back], signal, { raidTrials }));
      if (!results.some((result) => isRaidWithFight(result) && hasSampledFight(result))) break;
    }
    return results;
  };

  return {
    atOnce: (scenario, signal) =>
      resultsOf(scenario, scenario.cases.map(attemptAlone), simulationOn([front], signal)),
    fights(...job) {
      const done = sharpening(...job);
      fighting = done.catch(() => undefined);
      return done;
    },
    inBackground: (signal, settings) => simulationOn([back], signal, settings),
    // A change knows the place in its file, which cannot be sent to a worker.
    tell: (one, wanted, signal) => front({ explain: { ...one, changes: [] }, wanted }, signal),
  };
}
