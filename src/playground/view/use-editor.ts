/** Keeps the session, and ties it to the browser: to its address, its storage and its keys for undo. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Catalogue } from "../../games/catalogue.js";
import { captionOf, type Difference } from "../model/changes.js";
import type { MenuItem } from "../model/menu.js";
import {
  type Edit,
  edited,
  opening,
  putBack,
  redone,
  type Session,
  sessionOn,
  settled,
  undone,
} from "../model/session.js";
import { stateIn } from "../model/sharing/link.js";
import { changesSinceTitle, originalScene, type Scene, type State } from "../model/state.js";
import { addAddress, replaceAddress } from "./address.js";
import { savedWork, saveWork } from "./saved-work.js";

/** All that a panel needs: the session, what follows from it, and the ways to change it. */
export interface Editor extends Session {
  /** The scene as it was opened, at the same point of its sweeps. */
  readonly origin: Scene;
  /** What the title does not know of, and the title with that added. */
  readonly changes: readonly Difference[];
  readonly caption: string;
  edit(edit: Edit): void;
  /** For a change of what is shown, which cannot fail. */
  show(part: Partial<Pick<State, "pinned" | "axis" | "rate" | "givenUnnoticed" | "roll">>): void;
  /** Ends the typing or sliding that is under way. */
  settle(): void;
  putBack(key?: string): void;
  undo(): void;
  redo(): void;
  /** `what` names it in the notice, should it be refused. */
  open(what: string, state: () => State): void;
  tell(notice: string | undefined): void;
}

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 350;

export function useEditor(menuItems: readonly MenuItem[], catalogue: Catalogue): Editor {
  const followingLink = (old: Session, fragment: string): Session =>
    opening(old, "The link", () => stateIn(fragment, menuItems, catalogue));

  const [session, setSession] = useState((): Session => {
    const saved = savedWork(menuItems, catalogue);
    if (saved)
      return saved.address === location.hash ? saved.session : followingLink(saved.session, location.hash);
    const first = sessionOn(stateIn("", menuItems, catalogue), catalogue);
    return { ...followingLink(first, location.hash), past: [], left: [] };
  });
  const [first] = useState(session);
  // Two events may come before the next render, and the second must see what the first did.
  const latest = useRef(session);
  const update = (next: (old: Session) => Session): void => {
    latest.current = next(latest.current);
    setSession(latest.current);
  };

  useEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    // Not `location.hash`: the timer below may have written the old state there since the link was followed.
    addEventListener(
      "hashchange",
      ({ newURL }) => update((old) => followingLink(old, new URL(newURL).hash)),
      { signal },
    );
    addEventListener("pagehide", () => saveWork(latest.current, menuItems), { signal });
    addEventListener(
      "keydown",
      (event) => {
        const step = stepAskedBy(event);
        if (!step) return;
        event.preventDefault();
        update(step);
      },
      { signal },
    );
    return () => ending.abort();
  }, []);

  const { state, scene } = session;
  useEffect(() => {
    if (session === first && session.past.length === 0) return;
    const timer = setTimeout(() => replaceAddress(latest.current.state, catalogue), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const changes = useMemo(() => changesSinceTitle(state, catalogue, scene), [scene]);
  return {
    ...session,
    origin: useMemo(() => originalScene(state, catalogue), [state.origin, state.point]),
    changes,
    caption: captionOf(scene.scenario.title, changes),
    edit: (edit) => update((old) => edited(old, edit)),
    show: (part) => update((old) => edited(old, { key: "show", next: (one) => ({ ...one, ...part }) })),
    settle: () => latest.current.gesture && update(settled),
    putBack: (key) => update((old) => putBack(old, key)),
    undo: () => update(undone),
    redo: () => update(redone),
    open: (what, make) =>
      update((old) => {
        const next = opening(old, what, make);
        if (next.state !== old.state) addAddress(old.state, next.state, catalogue);
        return next;
      }),
    tell: (notice) => update((old) => ({ ...old, notice, offered: undefined })),
  };
}

/** A part of the page that has an undo of its own prevents the key's default, and is left to it. */
function stepAskedBy({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  defaultPrevented,
}: KeyboardEvent): typeof undone | undefined {
  if (defaultPrevented || altKey || !(ctrlKey || metaKey)) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? redone : undone;
  return key === "y" && ctrlKey ? redone : undefined;
}
