import { useLayoutEffect, useState } from "preact/hooks";
import { RuleFailure } from "../../simulation/failure.js";
import { faultWords } from "../fault-words.js";

export interface Answer<T> {
  readonly value?: T;
  readonly fault?: string;
  /** What is behind the fault, if a rule failed as it was played. */
  readonly failure?: RuleFailure;
  /** It answers an earlier question, and must not be shown as if it were the answer to this one. */
  readonly stale: boolean;
}

/** Longer work waits until a slider has come to rest. */
export const AFTER_THE_FIGURES_MS = 150;

/** Runs the job whenever the question changes, after a delay if one is given, and gives up the one before. */
export function useAnswer<T>(
  question: string,
  job: (signal: AbortSignal) => Promise<T>,
  delayMs = 0,
): Answer<T> {
  const [last, setLast] = useState<Omit<Answer<T>, "stale"> & { question: string }>();

  useLayoutEffect(() => {
    const control = new AbortController();
    const start = async (): Promise<void> => {
      const outcome = await job(control.signal).then(
        (value) => ({ value }),
        (thrown) => ({
          fault: faultWords(thrown),
          failure: thrown instanceof RuleFailure ? thrown : undefined,
        }),
      );
      if (!control.signal.aborted) setLast({ question, ...outcome });
    };
    const timer = delayMs > 0 ? setTimeout(start, delayMs) : void start();
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [question]);

  const { question: answered, ...outcome } = last ?? {};
  return { ...outcome, stale: answered !== question };
}
