/** The figures of the ticked rules, which the scores and several cards share. */
import type { Result } from "../../analysis/results.js";
import type { Scene } from "../model/state.js";
import { type Answer, useAnswer } from "./answer.js";
import { useEditor } from "./editor.js";

/** Results carry the scene that they were worked out for, so that they are never shown under another's words. */
export interface Figures {
  readonly scene: Scene;
  readonly results: readonly Result[];
  readonly pinned?: Figures;
}

export interface Answers {
  readonly attempts: Answer<Figures>;
  /** Absent where the scene has no fight. */
  readonly fights?: Answer<Figures | undefined>;
}

/** The attempt's figures follow a slider at once. Those of a fight come when it has stopped. */
export function useFigures(): Answers {
  const { scene, state, earlier, calculator } = useEditor();
  const pin = state.pinned && earlier;
  const attempts = useAnswer<Figures>({
    inputs: [scene, pin],
    work: async (signal) => ({
      scene,
      results: await calculator.atOnce(scene.held, signal),
      pinned: pin && { scene: pin, results: await calculator.atOnce(pin.held, signal) },
    }),
  });

  const isFought = scene.held.cases.some(({ subject }) => subject.inputs.fight);
  const fights = useAnswer<Figures | undefined>({
    inputs: isFought ? [scene, pin] : [undefined, undefined],
    delayMs: 75,
    async work(signal, show) {
      if (!isFought) return undefined;
      const pinned = pin && { scene: pin, results: await calculator.fights(pin.held, signal) };
      const showRough = (results: Result[]): void => show({ scene, results, pinned });
      return { scene, pinned, results: await calculator.fights(scene.held, signal, showRough) };
    },
  });
  return { attempts, fights: isFought ? fights : undefined };
}
