/** Keeps the session, and ties it to the browser: to its address, its storage and its keys for undo. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Catalogue } from "../../games/catalogue.js";
import type { MenuItem } from "../model/menu.js";
import { type Edit, edited, opening, redone, type Session, settled, undone } from "../model/session.js";
import { stateIn } from "../model/sharing/link.js";
import { type Scene, type State, sceneOf, titleOf } from "../model/state.js";
import type { Calculator } from "../work/calculator.js";
import { firstSession, saveWork, writeAddress } from "./storage.js";

export interface Page {
  readonly catalogue: Catalogue;
  readonly menuItems: readonly MenuItem[];
  readonly calculator: Calculator;
  /** The report that the page is part of. */
  readonly report?: string;
}

/** All that a part of the page needs: the session, what follows from it, and the ways to change it. */
export interface Editor extends Session, Page {
  readonly title: string;
  /** The scene that is pinned or, with none, as it was opened. */
  readonly earlier: Scene;
  update(next: (old: Session) => Session): void;
  edit(next: Edit["next"], how?: Omit<Edit, "next">): void;
  show(part: Partial<State>): void;
  /** Ends the typing or sliding that is under way. */
  settle(): void;
  /** `what` names it in the notice, should it be refused. */
  open(what: string, state: () => State): void;
  tell(notice: string | undefined): void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);
export const useEditor = (): Editor => useContext(EditorContext) as Editor;

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 350;

export function useNewEditor(page: Page): Editor {
  const { menuItems, catalogue } = page;
  const [session, setSession] = useState(() => firstSession(menuItems, catalogue));
  const [first] = useState(session);
  // Two events may come before the next render, and the second must see what the first did.
  const latest = useRef(session);
  const update: Editor["update"] = (next) => {
    latest.current = next(latest.current);
    setSession(latest.current);
  };

  useEffect(() => {
    // Not `location.hash`: the timer below may have written the old state there since the link was followed.
    addEventListener("hashchange", ({ newURL }) =>
      update((old) => opening(old, "The link", () => stateIn(new URL(newURL).hash, menuItems, catalogue))),
    );
    addEventListener("pagehide", () => saveWork(latest.current, menuItems));
    addEventListener("keydown", (event) => undoByKey(event, update));
  }, []);

  const { state, scene } = session;
  useEffect(() => {
    if (session === first && session.past.length === 0) return;
    const timer = setTimeout(() => writeAddress(latest.current), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const title = useMemo(() => titleOf(state, scene), [scene, state.origin]);
  useEffect(() => {
    document.title = `${title} · sneakbench`;
  }, [title]);

  const { hidden } = state;
  const { draft = state.origin, point = state.point } = state.pinned ?? {};
  const edit: Editor["edit"] = (next, how) => update((old) => edited(old, { next, ...how }));
  return {
    ...page,
    ...session,
    title,
    earlier: useMemo(() => sceneOf({ draft, point, hidden }, catalogue), [draft, point, hidden]),
    update,
    edit,
    show: (part) => edit((old) => ({ ...old, ...part })),
    settle: () => latest.current.start && update(settled),
    open(what, make) {
      const old = latest.current;
      update(() => opening(old, what, make));
      if (latest.current.opened === old.opened) return;
      // Back will lead to the old state.
      writeAddress(old);
      writeAddress(latest.current, "pushState");
    },
    tell: (notice) => update((old) => ({ ...old, notice, offered: undefined })),
  };
}

/** A part of the page that has an undo of its own prevents the key's default, and is left to it. */
function undoByKey(event: KeyboardEvent, update: Editor["update"]): void {
  const isZ = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey);
  const isY = event.key === "y" && event.ctrlKey;
  if (event.defaultPrevented || event.altKey || !(isZ || isY)) return;
  event.preventDefault();
  update(isY || event.shiftKey ? redone : undone);
}
