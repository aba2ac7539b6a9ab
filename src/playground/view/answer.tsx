/** Figures come later than the settings that they are for. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Simulation } from "../../analysis/results.js";
import { grouped } from "../../words.js";
import { faultWords } from "../fault-words.js";
import { useEditor } from "./editor.js";
import { Fault } from "./parts.js";

export interface Answer<T> {
  readonly value?: T;
  readonly thrown?: unknown;
  /** It answers an earlier question, and must not be shown as if it were the answer to this one. */
  readonly stale: boolean;
  /** A sharper value is on its way. */
  readonly isRough?: boolean;
}

interface Job<T> {
  /** All that the answer depends on. */
  readonly inputs: unknown[];
  /** Longer work waits so long, until a slider has come to rest. */
  readonly delayMs?: number;
  work(signal: AbortSignal, show: (rough: T) => void): Promise<T>;
}

/** Does the work whenever an input changes, and gives up that which was under way. */
export function useAnswer<T>({ inputs, delayMs, work }: Job<T>): Answer<T> {
  const control = useMemo(() => new AbortController(), inputs);
  const [last, setLast] = useState<Partial<Answer<T>> & { control: AbortController }>();

  useLayoutEffect(() => {
    const answer = (outcome: Partial<Answer<T>>): void => {
      if (!control.signal.aborted) setLast({ control, ...outcome });
    };
    const start = (): unknown =>
      work(control.signal, (value) => answer({ value, isRough: true })).then(
        (value) => answer({ value }),
        (thrown) => answer({ thrown }),
      );
    const timer = delayMs ? setTimeout(start, delayMs) : undefined;
    if (!delayMs) start();
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [control]);

  return { ...last, stale: last?.control !== control };
}

/** Shows an answer, and veils it while it is not the answer to what the controls say. */
export function Answered(answer: Answer<ComponentChildren> & { progress?: string }): ComponentChildren {
  const { value, thrown, stale, progress } = answer;
  return (
    <div class="answer" aria-busy={stale} data-progress={progress}>
      <div class="shown">{thrown ? <Fault>{faultWords(thrown)}</Fault> : value}</div>
    </div>
  );
}

const FEW_CASES = 3;

interface WorkedProps extends Omit<Job<unknown>, "work"> {
  readonly raidTrials?: number;
  work(simulation: Simulation): Promise<ComponentChildren>;
}

/** Work on many cases, which is done in the background, and says how far it has got. */
export function Worked({ inputs, delayMs = 150, raidTrials, work }: WorkedProps): ComponentChildren {
  const { calculator } = useEditor();
  const [progress, setProgress] = useState<string>();
  const onProgress = (done: number, total: number): void =>
    setProgress(total > FEW_CASES ? ` ${grouped(done)} of ${grouped(total)}` : undefined);
  const answer = useAnswer({
    inputs,
    delayMs,
    work: (signal) => work(calculator.inBackground(signal, { raidTrials, onProgress })),
  });
  return <Answered {...answer} progress={progress} />;
}
