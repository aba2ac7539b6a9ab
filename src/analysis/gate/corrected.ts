/** Which of the corrections since a baseline's release moved its figures. */
import { groupBy } from "../../collections.js";
import { builtInRules } from "../../games/catalogue.js";
import { CORRECTIONS, type Correction } from "../../games/corrections.js";
import type { Scenario } from "../../scenario/types.js";
import { ruleNamed, type Simulation } from "../results.js";
import { EVERY, movedAny, type Pair, solvedWithout } from "./attribution.js";
import { type FlatCase, isOlder } from "./baseline.js";
import { movedParts } from "./moved-figures.js";
import type { Revision } from "./revisions.js";

/** A correction, with the entries whose figures it moved. */
export interface Corrected extends Pick<Correction, "release" | "title" | "says"> {
  /** False where the cases could not be solved with it and without, so that it only may have moved them. */
  readonly certain: boolean;
  readonly rules: readonly string[];
}

/** Those that came after the baseline, and can reach this case. */
export function correctionsSince(before: FlatCase, now: FlatCase, scenario: Scenario): Correction[] {
  const later = CORRECTIONS.filter(({ release }) => isOlder(before, release));
  if (later.length === 0) return [];
  const rule = ruleNamed(scenario, now.rule);
  const isOwn = !builtInRules.includes(rule);
  const values: Record<string, unknown> = { ...now, ...now.at, ...now.settings };
  return later.filter(
    ({ game, rules, where = {}, has = [], anySetting }) =>
      (game === undefined || game === now.settings.system) &&
      (rules === undefined || (rules === "own" ? isOwn : !isOwn && rules.includes(rule.name))) &&
      Object.entries(where).every(([path, value]) => values[path] === value) &&
      has.every((name) => values[name]) &&
      (!anySetting || Object.entries(values).some(([path, value]) => anySetting(path, value))),
  );
}

/** `movedBySettings` are the entries whose figures were moved by settings that no correction accounts for. */
export async function correctionsIn(
  pairs: readonly Pair[],
  movedBySettings: readonly string[],
  comparisons: number,
  solving: Simulation,
): Promise<Corrected[]> {
  const found: { correction: Correction; rule: string; certain: boolean }[] = [];
  const moved = pairs.filter((pair) => pair.moved && pair.corrections.length > 0);
  for (const [rule, own] of groupBy(moved, ({ one }) => one.rule)) {
    for (const correction of CORRECTIONS) {
      const isIts = (revision: Revision): boolean => revision.correction === correction;
      const where = own.filter(({ revisions }) => revisions.some(isIts));
      const did = await movedAny(where, isIts, solving);
      if (did !== false) found.push({ correction, rule, certain: did === true });
    }
    const lookalikes = own
      .flatMap(({ corrections }) => corrections)
      .filter(({ looksLikeAnEdit }) => looksLikeAnEdit && movedBySettings.includes(rule));
    const possible = new Set([...(await possibleIn(own, comparisons, solving)), ...lookalikes]);
    for (const correction of possible) found.push({ correction, rule, certain: false });
  }
  return [...groupBy(found, ({ correction }) => correction)].map(
    ([{ release, title, says, wayBack }, alike]) => ({
      release,
      title,
      says: [says, wayBack].filter(Boolean).join(" "),
      rules: alike.map(({ rule }) => rule),
      certain: alike.every(({ certain }) => certain),
    }),
  );
}

/** The corrections that no setting undoes, where figures still differ with every setting put back. */
async function possibleIn(
  pairs: readonly Pair[],
  comparisons: number,
  solving: Simulation,
): Promise<Correction[]> {
  const hasNoSetting = (one: Correction): boolean => !one.formerly && !one.fills && !one.looksLikeAnEdit;
  const suspected = pairs.filter(({ corrections }) => corrections.some(hasNoSetting));
  const outcomes = await solvedWithout(suspected, EVERY, solving);
  return suspected.flatMap(({ before, now, corrections }, place) => {
    const parts = movedParts(before, outcomes?.[place] ?? now, comparisons);
    return corrections
      .filter(hasNoSetting)
      .filter(({ figures }) => parts.some((part) => figures?.includes(part) ?? true));
  });
}
