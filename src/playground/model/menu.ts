/** The scenarios that the page's menus offer. */
import type { Offer } from "../../files/playground-page.js";
import { type Catalogue, gamesIn } from "../../games/catalogue.js";
import { slugOf } from "../../present/words/slug.js";
import { usualValues } from "../../scenario/generate/starter.js";
import type { Game } from "../../scene/rule.js";
import { standIn } from "../../schema/kinds.js";
import { scenarioFrom } from "./read-draft.js";
import { isSameWork, type Session } from "./session.js";
import { type State, startOn, titleOf } from "./state.js";

export interface Choice<T = string> {
  readonly value: T;
  readonly label?: string;
  /** Choices of one heading stand together under it. */
  readonly heading?: string;
}

export interface MenuItem {
  /** Its name in a link, if the page offers it. */
  readonly slug?: string;
  readonly title: string;
  readonly heading?: "Your work" | "Examples";
  readonly state: State;
}

/** Those that were asked for come first; and a plain scenario, being easier to take in, before a sweep. */
export function menuItemsOf(offers: readonly Offer[], catalogue: Catalogue): MenuItem[] {
  const offered = offers.map((offer) => menuItemOf(offer, catalogue));
  const bare = gamesIn(catalogue).filter(
    ({ name }) => !offered.some(({ state }) => state.draft.system === name),
  );
  const isSwept = ({ state }: MenuItem): number => Math.sign(Object.keys(state.point).length);
  const orderOf = ({ state }: MenuItem): number => Number(state.draft.order ?? 0);
  return [...offered, ...bare.map((game) => menuItemOf(starterFor(game), catalogue))].sort(
    (a, b) => Number(!!a.heading) - Number(!!b.heading) || isSwept(a) - isSwept(b) || orderOf(a) - orderOf(b),
  );
}

function menuItemOf({ slug, flags, example, ...document }: Offer, catalogue: Catalogue): MenuItem {
  const after = (flag: string): string[] => flags.filter((_, index) => flags[index - 1] === flag);
  const scenario = scenarioFrom(document, { catalogue, set: after("--set"), sweep: after("--sweep") });
  return { slug, title: scenario.title, heading: example ? "Examples" : undefined, state: startOn(scenario) };
}

/** A game of one's own may come with no scenario. */
function starterFor({ name, title, fields }: Game): Offer {
  const data = {
    title: `A first scenario for ${title}`,
    system: name,
    attacker: usualValues(fields.attacker),
    target: usualValues(fields.target),
    approach: standIn(fields.approach),
  };
  return { slug: `new-${slugOf(name)}`, file: name, data, flags: [], example: true };
}

/** All work that differs from what the page offers, the latest first, and then each offer as it was left. */
export function menuOf({ state, scene, left }: Session, offered: readonly MenuItem[]): MenuItem[] {
  const opened = [{ state, title: titleOf(state, scene) }, ...left];
  const own = opened.filter((one) => !offered.some((item) => isSameWork(one.state, item.state)));
  return [
    ...own.map(({ state, title }, place): MenuItem => {
      const later = own.slice(0, place).filter((one) => one.title === title).length;
      return { state, title: later > 0 ? `(${later + 1}) ${title}` : title, heading: "Your work" };
    }),
    ...offered.map((item) => ({
      ...item,
      state: (opened.find((one) => isSameWork(one.state, item.state)) ?? item).state,
    })),
  ];
}

/** The scenario as it was before any edit. */
export function afterReset({ origin, source, point, rate, givenUnnoticed }: State): State {
  return { draft: origin, origin, source, point, rate, givenUnnoticed, hidden: [], roll: {} };
}
