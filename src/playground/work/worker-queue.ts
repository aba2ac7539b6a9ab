/** One web worker, which takes orders in turn, and is replaced when it is stuck or its work is out of date. */
import { RunError } from "../../faults.js";
import { counted } from "../../words.js";
import { type AnswerTo, type Order, STILL_WORKING } from "./messages.js";

export type WorkerQueue = <O extends Order>(order: O, signal: AbortSignal) => Promise<AnswerTo<O>>;

/** A new worker starts with no solved steps, so work that is out of date gets this long to end by itself. */
const GRACE_MS = 150;

/** With `patience`, a worker that is silent for so many seconds is stopped. */
export function openWorkerQueue(workerUrl: string, patience?: number): WorkerQueue {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const send = (order: Order, signal: AbortSignal): Promise<unknown> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      worker ??= new Worker(workerUrl);
      let timer: ReturnType<typeof setTimeout> | undefined;

      const finish = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", restartTimer);
      };
      const stop = (reason: unknown): void => {
        finish();
        worker?.terminate();
        worker = undefined;
        reject(reason);
      };
      function restartTimer(): void {
        clearTimeout(timer);
        if (signal.aborted) timer = setTimeout(() => stop(signal.reason), GRACE_MS);
        else if (patience !== undefined) timer = setTimeout(() => stop(stuck(patience)), 1000 * patience);
      }

      worker.onerror = (event) => {
        event.preventDefault();
        stop(
          new RunError(`The work was stopped by a fault: ${event.message ?? "the worker did not start"}.`),
        );
      };
      worker.onmessage = ({ data }) => {
        if (data !== STILL_WORKING) {
          finish();
          resolve(data);
        } else if (!signal.aborted) restartTimer();
      };
      signal.addEventListener("abort", restartTimer);
      restartTimer();
      worker.postMessage(order);
    });

  return <O extends Order>(order: O, signal: AbortSignal) => {
    const answer = queue.then(() => send(order, signal));
    queue = answer.catch(() => undefined);
    return answer as Promise<AnswerTo<O>>;
  };
}

function stuck(seconds: number): RunError {
  return new RunError(
    `A rule did not return within ${counted(seconds, "second")}, and was stopped. Look for an endless loop; if it is only slow, write the page again with a higher --patience.`,
  );
}
