/** The state in the part of an address after the #, which a browser sends to no server. */
import { mapValues } from "../../../collections.js";
import { InputError } from "../../../faults.js";
import type { Catalogue } from "../../../games/catalogue.js";
import type { Point } from "../../../scenario/types.js";
import { figureNamed } from "../../../scene/figures.js";
import { isValues, type Value, type Values } from "../../../schema/fields.js";
import { quoted } from "../../../words.js";
import { type Draft, draftOf, type Mapping } from "../draft.js";
import type { MenuItem } from "../menu.js";
import { readDraft } from "../read-draft.js";
import type { State } from "../state.js";
import { withWriting } from "../writing/writing.js";
import { checksumsOf, withSameRules } from "./loaded-rules.js";
import { DAMAGED, packed, unpacked } from "./packing.js";

/** Chat programs cut long links, so a second draft gives only the keys in which it differs. Null takes one out. */
function apartFrom(draft: Draft, other: Draft): Mapping {
  const keys = Object.keys({ ...draft, ...other }).filter(
    (key) => JSON.stringify(draft[key]) !== JSON.stringify(other[key]),
  );
  return Object.fromEntries(keys.map((key) => [key, other[key] ?? null]));
}

/** The reverse of `apartFrom`. A link calls its draft the sheet. */
function laidOver(sheet: Values, apart: Value): Value {
  const all = Object.entries({ ...sheet, ...mappingIn(apart) });
  return apart && Object.fromEntries(all.filter(([, value]) => value !== null));
}

/** Undefined for a state that is too large for a link. */
export function fragmentOf(state: State, catalogue: Catalogue): string | undefined {
  const { draft, origin, pinned, ...view } = state;
  const text = packed({
    sheet: draft,
    ...view,
    opened: apartFrom(draft, origin),
    pinned: pinned && { apart: apartFrom(draft, pinned.draft), point: pinned.point },
    loaded: checksumsOf(state, catalogue),
  });
  return text && `#packed=${text}`;
}

/** What a mail or chat program may take into a link from the sentence around it. */
const PUNCTUATION = /([.,;:!?)\]>"'*]|%3E|%22)+$/i;

/**
 * `#packed=…`; `#state=…`, which 0.1.0 wrote, and which is not compressed; or `#scenario=NAME` as the report
 * writes it. With none of them, the menu's first scenario.
 */
export function stateIn(fragment: string, menuItems: readonly MenuItem[], catalogue: Catalogue): State {
  const parameters = new URLSearchParams(fragment.slice(1).replace(PUNCTUATION, ""));
  const { packed: text, state: plain, scenario: slug } = Object.fromEntries(parameters);
  if (text !== undefined) {
    const given = unpacked(text, { compressed: true }) as Value;
    return withSameRules(() => checked(given, menuItems, catalogue), given, catalogue);
  }
  if (plain !== undefined) return checked(unpacked(plain, { compressed: false }), menuItems, catalogue);
  const found = menuItems.find((one) => slug === undefined || one.slug === slug);
  if (found) return found.state;
  throw new InputError({
    cause: `This page has no scenario ${quoted(slug ?? "")}.`,
    remedy: "Choose one from the menu.",
  });
}

/** Anybody may have written a link, so each part is taken only if it is of its kind. */
function checked(given: unknown, menuItems: readonly MenuItem[], catalogue: Catalogue): State {
  if (!isValues(given) || !isValues(given.sheet)) throw new InputError(DAMAGED);
  const draft = draftIn(given.sheet, catalogue);
  const ofThisGame = (written: Value): Draft | undefined => {
    const other = isValues(written) ? draftIn(written, catalogue) : undefined;
    return other?.system === draft.system ? other : undefined;
  };
  // 0.2.0 wrote each draft whole. 0.1.0 wrote no origin, but the name of the scenario.
  const offered = menuItems.find(({ slug, title }) => slug === given.slug && title === draft.title);
  const origin = laidOver(given.sheet, given.opened) ?? given.origin ?? (offered?.state.draft as Values);
  const pinned = mappingIn(given.pinned);
  const pinnedDraft = ofThisGame(laidOver(given.sheet, pinned.apart) ?? pinned.sheet);
  const { rule, seed, dice } = mappingIn(given.roll);
  const state: State = {
    draft,
    point: mappingIn(given.point) as Point,
    source: textIn(given.source),
    origin: ofThisGame(origin) ?? draft,
    switchedOff: isValues(given.switchedOff)
      ? mapValues(given.switchedOff, (last) => withLists(mappingIn(last)))
      : undefined,
    hidden: [given.hidden].flat().filter((name) => typeof name === "string"),
    pinned: pinnedDraft && { draft: pinnedDraft, point: mappingIn(pinned.point) as Point },
    axis: textIn(given.axis),
    rate: figureNamed(given.rate)?.name ?? "takedown",
    givenUnnoticed: given.givenUnnoticed === true,
    roll: {
      rule: textIn(rule),
      dice: textIn(dice),
      seed: Number.isSafeInteger(seed) ? Math.abs(seed as number) : undefined,
    },
  };
  return withWriting(state, mappingIn(given.writing), catalogue);
}

function draftIn(written: Values, catalogue: Catalogue): Draft {
  const given = withLists(written);
  const { scenario, setAside } = readDraft(given, catalogue);
  const { set, sweep, goals, claims } = given;
  return { ...draftOf(scenario), ...(setAside.length > 0 && { set, sweep, goals, claims }) };
}

/** Enough of a draft for the reader to judge the rest. */
function withLists(written: Values): Draft {
  const { set, sweep, goals, claims } = written;
  const listIn = (items: Value): Values[] => [items].flat().filter(isValues);
  return {
    ...written,
    set: mappingIn(set),
    sweep: mappingIn(sweep),
    goals: listIn(goals),
    claims: listIn(claims),
  } as Mapping as Draft;
}

const textIn = (value: Value): string | undefined => (typeof value === "string" ? value : undefined);
const mappingIn = (value: Value): Values => (isValues(value) ? value : {});
