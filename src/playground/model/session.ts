/** The state, with all that it was before. Each function gives the next session, and none changes the old one. */
import { InputError } from "../../faults.js";
import type { Catalogue } from "../../games/catalogue.js";
import { faultWords, withLabels } from "../fault-words.js";
import { isSame, withKey } from "./draft.js";
import { OtherRules } from "./sharing/loaded-rules.js";
import { type Scene, type State, sceneOf } from "./state.js";
import { retried } from "./writing/writing.js";

/** What was last entered at a control, and what is wrong with it. */
export interface Entered {
  /** What was typed, which may not be a value yet. */
  readonly text?: string;
  readonly fault?: string;
}

/** The states that a user can get back to. */
export interface Work {
  readonly state: State;
  readonly past: readonly State[];
  readonly future: readonly State[];
  /** Each scenario that has been open, as it was left. */
  readonly left: readonly State[];
}

export interface Session extends Work {
  readonly catalogue: Catalogue;
  readonly scene: Scene;
  /** By the control's key. Refused text stays until it is mended or put back. */
  readonly entered: Readonly<Record<string, Entered>>;
  /** The typing or sliding that is under way, and the session that it began from. */
  readonly gesture?: { readonly key: string; readonly start: Session };
  /** A word on something that belongs to no control, such as a file or a link. */
  readonly notice?: string;
  /** What the notice offers to open: the settings of a link that was made with other rules. */
  readonly offered?: State;
  /** Counts the scenarios opened, so that nothing of one lingers beside the next. */
  readonly opened: number;
}

export interface Edit {
  /** The control that it is made at. */
  readonly key: string;
  /** It may throw `InputError`. */
  next(state: State, scene: Scene): State;
  /** It is a keystroke or a slider's step: it takes the place of the one before, and all are undone as one. */
  readonly gradual?: boolean;
  readonly text?: string;
}

const MOST_STEPS = 200;

export function sessionOn(state: State, catalogue: Catalogue): Session {
  const scene = sceneOf(state, catalogue, state.hidden);
  return { catalogue, state, scene, past: [], future: [], left: [], entered: {}, opened: 0 };
}

/** An edit that the command line would refuse is marked at its control, and nothing of it stays in force. */
export function edited(session: Session, { key, next, gradual, text }: Edit): Session {
  const start = gradual && session.gesture?.key === key ? session.gesture.start : settled(session);
  const outcome = (from: Session, fault?: string): Session => ({
    ...from,
    entered: { ...settled(session).entered, [key]: { text, fault } },
    gesture: gradual ? { key, start } : undefined,
    notice: undefined,
  });
  try {
    const state = retried(next(start.state, start.scene), start.state, session.catalogue);
    return outcome(isSame(state, start.state) ? start : stepTo(start, state));
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return outcome(start, withLabels(faultWords(thrown), start.scene.scenario));
  }
}

/** Once the user has left a control, only refused text is still shown as it was typed. */
export function settled(session: Session): Session {
  return { ...session, gesture: undefined, entered: Object.fromEntries(refusedIn(session)) };
}

export function refusedIn({ entered }: Pick<Session, "entered">): [key: string, entered: Entered][] {
  return Object.entries(entered).filter(([, { text, fault }]) => text !== undefined && fault !== undefined);
}

/** Shows the value in force again, at one control or at all. */
export function putBack(session: Session, key?: string): Session {
  return {
    ...session,
    gesture: undefined,
    entered: key === undefined ? {} : withKey(session.entered, key, undefined),
  };
}

/** `what` names it in the notice, should it be refused. */
export function opening(session: Session, what: string, make: () => State): Session {
  try {
    const next = stepTo(putBack(session), make());
    return { ...next, notice: undefined, opened: session.opened + 1 };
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
  if (!before || refusedIn(session).length > 0) return putBack(session);
  return { ...showing(putBack(session), before), past: past.slice(0, -1), future: [state, ...future] };
}

export function redone(session: Session): Session {
  const [after, ...future] = session.future;
  return after ? { ...stepTo(putBack(session), after), future } : session;
}

function stepTo(session: Session, state: State): Session {
  return {
    ...showing(session, state),
    past: [...session.past, session.state].slice(-MOST_STEPS),
    future: [],
  };
}

function showing(session: Session, state: State): Session {
  const { state: old, catalogue, left, opened } = session;
  const isSameScene = (["draft", "point", "hidden"] as const).every((part) => state[part] === old[part]);
  const next = {
    ...session,
    state,
    scene: isSameScene ? session.scene : sceneOf(state, catalogue, state.hidden),
  };
  if (state.slug === old.slug) return next;
  return { ...next, left: [old, ...left.filter(({ slug }) => slug !== old.slug)], opened: opened + 1 };
}
