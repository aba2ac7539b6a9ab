/** The figures that a scenario still lacks. The page takes it as it is, and asks for them. */
import { typicalOf } from "../../scenario/cases.js";
import { missingFields } from "../../scenario/prepare.js";
import type { Blueprint, Case, Entry, Point } from "../../scenario/types.js";
import type { Missing } from "../../scenario/watch.js";
import { sideOf } from "./cast/members.js";
import type { Control } from "./controls.js";
import type { Draft } from "./draft.js";
import { withWritten } from "./edit.js";
import type { Scene } from "./state.js";

/** The paths that this case's rule or fight reads, and that have no value. */
export function lackingIn({ rule, subject }: Case, { entries, rules }: Blueprint): Missing[] {
  return missingFields((entries.find(({ name }) => name === rule) as Entry).rule, subject, rules);
}

export interface Gap {
  /** Puts the one who lacks them on the sliders. */
  readonly at: Point;
  readonly whose?: string;
  readonly paths: readonly string[];
}

/** The next who lacks figures: here, or else at another point of the sweeps. */
export function nextGap(scene: Scene): Gap | undefined {
  const { scenario, held } = scene;
  for (const one of [...held.cases, ...typicalOf(scenario.cases)]) {
    const all = lackingIn(one, scenario);
    const [first] = all;
    if (!first) continue;
    const side = sideOf(first[0]) ?? "";
    const paths = all.flatMap(([path, , whose]) =>
      whose === first[2] && sideOf(path) === sideOf(first[0]) ? path : [],
    );
    const whose = memberLacking(one, first, scene);
    const at = Object.entries(one.at).filter(([swept]) => sideOf(swept) === side);
    if (whose) at.push([side, whose]);
    return { at: Object.fromEntries(at), whose, paths: [...new Set(paths)] };
  }
  return undefined;
}

function memberLacking({ presets }: Case, [path, , whose]: Missing, { scenario }: Scene): string | undefined {
  const side = sideOf(path) ?? "";
  return scenario.cast[side]?.find(({ name }) => name === (whose ?? presets[side]))?.name;
}

/** Gives a control's value to all of the cast who are asked for it. */
export function withGapsFilled(scene: Scene, control: Control): Draft {
  const { scenario, draft } = scene;
  const names = typicalOf(scenario.cases).flatMap((one) =>
    lackingIn(one, scenario).flatMap((missing) =>
      missing[0] === control.path ? (memberLacking(one, missing, scene) ?? []) : [],
    ),
  );
  return [...new Set(names)].reduce(
    (old, owner) => withWritten(old, { ...control, owner }, control.value),
    draft,
  );
}
