/**
 * A rule that was loaded with `--rules` is in the page, and not in its links. So a link holds a checksum of each that it
 * uses, and another page's rule of the same name does not pass for it.
 */
import { ownTextOf } from "../../../analysis/gate/rule-edits.js";
import { InputError, unlessRefused } from "../../../faults.js";
import { builtInRules, type Catalogue, gamesIn } from "../../../games/catalogue.js";
import { meaningOf } from "../../../language/wording.js";
import { baseOf, type Rule } from "../../../scene/rule.js";
import { isValues, type Value, valueAt } from "../../../schema/fields.js";
import { listed } from "../../../words.js";
import type { State } from "../state.js";
import { checksumOf } from "./packing.js";

/** A rule in code, with the source of its file. */
export interface CodeRule extends Rule {
  readonly code: string;
}

/** By the rule's name. A text in the scenario may be for a loaded game, which then counts with all its rules. */
export function checksumsOf({ draft, pinned }: State, catalogue: Catalogue): Record<string, string> {
  const names = [...draft.rules, ...(pinned?.draft.rules ?? [])].map(({ rule }) => rule);
  const isUsed = ({ name, game }: Rule): boolean =>
    names.includes(name) || (draft.rulebook !== undefined && !gamesIn(builtInRules).includes(baseOf(game)));
  const loaded = catalogue.filter((rule) => rule.game.name === draft.system && !builtInRules.includes(rule));
  return Object.fromEntries(loaded.filter(isUsed).map((rule) => [rule.name, checksumOf(sourceOf(rule))]));
}

/** As in a baseline, a text's comments and descriptions do not count. */
function sourceOf(rule: Rule): string {
  return ownTextOf(rule)?.map(meaningOf).join("\n") ?? (rule as CodeRule).code;
}

const ELSEWHERE = "Open it in the page that it came from.";

/** The link's settings would open, but with other rules than it was made with. */
export class OtherRules extends InputError {
  constructor(
    names: readonly string[],
    readonly state: State,
  ) {
    const cause = `It was made with another version of ${listed(names)} than this page has, so its figures may differ here.`;
    super({ cause, remedy: ELSEWHERE });
  }
}

/** The state that `open` gives, if this page's rules have the link's checksums. */
export function withSameRules(open: () => State, link: Value, catalogue: Catalogue): State {
  const given = valueAt(link, ["loaded"]);
  const theirs = isValues(given) ? given : {};
  const ofGame = catalogue.filter(({ game }) => game.name === valueAt(link, ["sheet", "system"]));
  const lacking = Object.keys(theirs).filter((name) => !ofGame.some((rule) => rule.name === name));
  const state = lacking.length > 0 ? unlessRefused(open) : open();
  if (!state) {
    const cause = `It needs ${listed(lacking)}, which this page does not have: a rule from a file of its own does not travel in a link.`;
    throw new InputError({ cause, remedy: ELSEWHERE });
  }
  const ours = checksumsOf(state, catalogue);
  const others = Object.keys({ ...theirs, ...ours }).filter((name) => theirs[name] !== ours[name]);
  if (others.length > 0) throw new OtherRules(others, state);
  return state;
}
