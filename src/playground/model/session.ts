/** The state, with all that it was before. Each function gives the next session, and none changes the old one. */
import { InputError } from "../../faults.js";
import type { Catalogue } from "../../games/catalogue.js";
import { faultWords, withLabels } from "../fault-words.js";
import { isSame } from "./draft.js";
import { OtherRules } from "./sharing/loaded-rules.js";
import { type Scene, type State, sceneOf, titleOf } from "./state.js";

/** One scenario that is open, with its steps to undo and redo. */
export interface Work {
  readonly state: State;
  readonly past: readonly State[];
  readonly future: readonly State[];
}

export interface Session extends Work {
  readonly scene: Scene;
  /** All other work, as it was left, the latest first. */
  readonly left: readonly (Work & { readonly title: string })[];
  /** The latest edit: its control, what was typed there, and what is wrong with it. Any other edit ends it. */
  readonly entered?: { readonly key?: string; readonly text?: string; readonly fault?: string };
  /** Where the typing or sliding that is under way began. */
  readonly start?: Session;
  /** A word on something that belongs to no control, such as a file or a link. */
  readonly notice?: string;
  /** What the notice offers to open: the settings of a link that was made with other rules. */
  readonly offered?: State;
  /** Counts the scenarios opened, so that nothing of one lingers beside the next. */
  readonly opened: number;
}

export interface Edit {
  /** The box or the slider that it is made at. */
  readonly key?: string;
  /** It may throw `InputError`. */
  next(state: State, scene: Scene): State;
  /** It is a keystroke or a slider's step: it takes the place of the one before, and all are undone as one. */
  readonly gradual?: boolean;
  readonly text?: string;
}

const MOST_STEPS = 200;

export function sessionOn(state: State, catalogue: Catalogue): Session {
  return { state, scene: sceneOf(state, catalogue), past: [], future: [], left: [], opened: 0 };
}

/** An edit that the command line would refuse leaves nothing in force. Its fault is shown at its box, or else as a notice. */
export function edited(session: Session, { key, next, gradual, text }: Edit): Session {
  const start = (gradual && session.entered?.key === key && session.start) || putBack(session);
  const outcome = (from: Session, fault?: string): Session => ({
    ...from,
    entered: { key, text, fault },
    start: gradual ? start : undefined,
    notice: text === undefined ? fault : undefined,
    offered: undefined,
  });
  try {
    const state = next(start.state, start.scene);
    return outcome(isSame(state, start.state) ? start : stepTo(start, state));
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return outcome(start, withLabels(faultWords(thrown), start.scene.scenario));
  }
}

export const isRefused = ({ entered }: Session): boolean =>
  entered?.text !== undefined && entered.fault !== undefined;

/** Once the user has left a control, only refused text is still shown as it was typed. */
export function settled(session: Session): Session {
  return isRefused(session) ? { ...session, start: undefined } : putBack(session);
}

/** Shows the value in force again. */
export function putBack(session: Session): Session {
  return { ...session, start: undefined, entered: undefined };
}

export function isSameWork(one: State, other: State): boolean {
  return isSame(one.draft, other.draft) && one.writing?.unfinished === other.writing?.unfinished;
}

/** Whatever is opened takes the place of nothing but the same work. `what` names it, should it be refused. */
export function opening(session: Session, what: string, make: () => State): Session {
  const { state, past, future, scene, opened } = session;
  try {
    const next = sessionOn(make(), scene.catalogue);
    const all = [{ state, past, future, title: titleOf(state, scene) }, ...session.left];
    const same = all.find((one) => isSameWork(one.state, next.state));
    const steps = same && { past: same.past, future: same.future };
    return { ...next, ...steps, left: all.filter((one) => one !== same), opened: opened + 1 };
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    const offered = thrown instanceof OtherRules ? thrown.state : undefined;
    return { ...session, notice: `${what} cannot be opened.\n${faultWords(thrown)}`, offered };
  }
}

/** Refused text is the first thing to go. */
export function undone(session: Session): Session {
  const { state, past, future } = session;
  const before = past.at(-1);
  if (!before || isRefused(session)) return putBack(session);
  return { ...stepTo(putBack(session), before), past: past.slice(0, -1), future: [state, ...future] };
}

export function redone(session: Session): Session {
  const [after, ...future] = session.future;
  return after ? { ...stepTo(putBack(session), after), future } : session;
}

function stepTo(session: Session, state: State): Session {
  const { draft, point, hidden } = session.state;
  const isSameScene = state.draft === draft && state.point === point && state.hidden === hidden;
  const scene = isSameScene ? session.scene : sceneOf(state, session.scene.catalogue);
  return { ...session, state, scene, past: [...session.past, session.state].slice(-MOST_STEPS), future: [] };
}
