/** The browser's address follows the state, so that Back, a bookmark and a copied address all keep it. */
import type { Catalogue } from "../../games/catalogue.js";
import { fragmentOf } from "../model/sharing/link.js";
import type { State } from "../model/state.js";

/** Says whether the address could hold the state. If not, it holds none, and never an older one. */
export function replaceAddress(state: State, catalogue: Catalogue): boolean {
  const fragment = fragmentOf(state, catalogue);
  history.replaceState(null, "", fragment ?? "#");
  return fragment !== undefined;
}

/** Back will lead to the old state. */
export function addAddress(old: State, state: State, catalogue: Catalogue): void {
  replaceAddress(old, catalogue);
  history.pushState(null, "", fragmentOf(state, catalogue) ?? "#");
}
