/** The figures that a scenario still lacks. The page takes it as it is, and asks for them. */
import { filterKeys } from "../../collections.js";
import { typicalOf } from "../../scenario/cases.js";
import { entryNamed } from "../../scenario/overrides/resolve.js";
import { missingFields } from "../../scenario/prepare.js";
import type { Blueprint, Case, Point } from "../../scenario/types.js";
import { sideOf } from "./cast/members.js";
import type { Control } from "./controls.js";
import type { Draft } from "./draft.js";
import { withWritten } from "./edit.js";
import type { Scene } from "./state.js";

interface Lack {
  readonly path: string;
  /** The preset that lacks it, in a party or a camp, and its name if it is one of the cast. */
  readonly preset?: string;
  readonly member?: string;
}

/** The paths that this case's rule or fight reads, and that have no value. */
export function lackingIn({ rule, subject, presets }: Case, blueprint: Blueprint): Lack[] {
  return missingFields(entryNamed(blueprint, rule).rule, subject, blueprint.rules).map(([path, , preset]) => {
    const side = sideOf(path) ?? "";
    const member = blueprint.cast[side]?.find(({ name }) => name === (preset ?? presets[side]))?.name;
    return { path, preset, member };
  });
}

export interface Gap {
  /** Puts the one who lacks them on the sliders. */
  readonly at: Point;
  readonly whose?: string;
  readonly paths: readonly string[];
}

/** The next who lacks figures: here, or else at another point of the sweeps. */
export function nextGap({ scenario, held }: Scene): Gap | undefined {
  for (const one of [...held.cases, ...typicalOf(scenario.cases)]) {
    const all = lackingIn(one, scenario);
    const [first] = all;
    if (!first) continue;
    const side = sideOf(first.path);
    const own = all.filter(({ path, preset }) => preset === first.preset && sideOf(path) === side);
    const at = filterKeys(one.at, (swept) => side !== undefined && sideOf(swept) === side);
    if (side && first.member) at[side] = first.member;
    return { at, whose: first.member, paths: [...new Set(own.map(({ path }) => path))] };
  }
  return undefined;
}

/** Gives a control's value to all of the cast who are asked for it. */
export function withGapsFilled({ scenario, draft }: Scene, control: Control): Draft {
  const lacking = typicalOf(scenario.cases).flatMap((one) => lackingIn(one, scenario));
  const names = new Set(lacking.flatMap(({ path, member }) => (path === control.path && member) || []));
  return [...names].reduce((old, owner) => withWritten(old, { ...control, owner }, control.value), draft);
}
