/** Where work outlasts the page: the address holds the state, and the tab's storage all that a reload needs. */
import type { Catalogue } from "../../games/catalogue.js";
import type { MenuItem } from "../model/menu.js";
import { opening, type Session, sessionOn, type Work } from "../model/session.js";
import { fragmentOf, stateIn } from "../model/sharing/link.js";

/** Says whether the address could hold the state. If not, it holds none, and never an older one. */
export function writeAddress({ state, scene }: Session, how?: "pushState"): boolean {
  const fragment = fragmentOf(state, scene.catalogue);
  history[how ?? "replaceState"](null, "", fragment ?? "#");
  return fragment !== undefined;
}

interface Saved extends Work, Pick<Session, "left"> {
  readonly address: string;
  readonly edition: string;
}

const KEY = `sneakbench ${location.pathname}`;
/** A browser gives a page a few megabytes, so a large scenario is saved with fewer steps to undo. */
const STEPS_SAVED = [50, 1];

/** A page that is written again may offer other scenarios, which the old work must not hide. */
const editionOf = (menuItems: readonly MenuItem[]): string =>
  JSON.stringify(menuItems.map(({ state }) => state.draft));

export function saveWork({ state, past, future, ...session }: Session, menuItems: readonly MenuItem[]): void {
  if (past.length + future.length + session.left.length === 0) return;
  const left = session.left.map((one) => ({ ...one, past: [], future: [] }));
  const rest = { state, left, address: location.hash, edition: editionOf(menuItems) };
  for (const steps of STEPS_SAVED) {
    const saved: Saved = { ...rest, past: past.slice(-steps), future: future.slice(0, steps) };
    try {
      sessionStorage.setItem(KEY, JSON.stringify(saved));
      return;
    } catch {
      // The storage is full or forbidden. The address still holds the state.
    }
  }
}

/** What the address asks for, with any work from before a reload. */
export function firstSession(menuItems: readonly MenuItem[], catalogue: Catalogue): Session {
  const asked = (old: Session): Session =>
    opening(old, "The link", () => stateIn(location.hash, menuItems, catalogue));
  try {
    const saved: Saved | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    if (saved?.edition === editionOf(menuItems)) {
      const resumed = { ...sessionOn(saved.state, catalogue), ...saved };
      return saved.address === location.hash ? resumed : asked(resumed);
    }
  } catch {
    // The storage is forbidden, or this page cannot open what is in it.
  }
  return { ...asked(sessionOn(stateIn("", menuItems, catalogue), catalogue)), left: [] };
}
