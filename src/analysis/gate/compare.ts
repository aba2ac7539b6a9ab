/** What differs between one scenario's baseline and today. */
import { groupBy } from "../../collections.js";
import type { Point, Scenario, Shown } from "../../scenario/types.js";
import { type Guarded, isMean } from "../margin.js";
import type { Simulation } from "../results.js";
import { movedAny, type Pair } from "./attribution.js";
import { type Baseline, type BaselineCase, type BaselineRule, caseKey, flatCase } from "./baseline.js";
import { type Corrected, correctionsIn, correctionsSince } from "./corrected.js";
import { type FigureShifts, goalShiftsOf } from "./goal-shifts.js";
import {
  applies,
  comparable,
  hasAFight,
  type MovedFigure,
  movedFigures,
  movedParts,
  ROUNDING,
  type Strictness,
} from "./moved-figures.js";
import { partOf, type Revision, revisionsOf } from "./revisions.js";
import { type EditedLine, editsBetween } from "./rule-edits.js";

export interface CaseName {
  readonly rule: string;
  readonly at: Point;
}

/** An input or option that the user changed. Undefined is "not given". */
export interface Cause {
  readonly path: string;
  readonly from: Shown | undefined;
  readonly to: Shown | undefined;
  readonly rules: readonly string[];
  /** The swept attackers or targets that it is about, where it is not about all of them. */
  readonly whose?: { readonly path: string; readonly values: readonly Shown[] };
  /** It moved no figure at all, even within the tolerance. */
  readonly movedNothing: boolean;
}

/** A change to the text of one of the user's rules. */
export interface Edit {
  /** The rule's own name, and the entries that run it. */
  readonly rule: string;
  readonly rules: readonly string[];
  readonly lines: readonly EditedLine[];
  /** None of its figures moved at all. */
  readonly movedNothing: boolean;
}

export interface Effect extends CaseName, MovedFigure {}

/** How one scenario file differs. */
export interface Difference {
  readonly causes: readonly Cause[];
  readonly edits: readonly Edit[];
  readonly corrections: readonly Corrected[];
  /** Rates first, the largest first; then means. */
  readonly effects: readonly Effect[];
  readonly goalShifts: readonly FigureShifts[];
  readonly added: readonly CaseName[];
  readonly gone: readonly CaseName[];
  readonly startedApplying: readonly CaseName[];
  readonly stoppedApplying: readonly (CaseName & { readonly reason: string })[];
  readonly startedFighting: readonly CaseName[];
  readonly stoppedFighting: readonly CaseName[];
}

/** `today` was made from `scenario`. There is none for a file that is gone. */
export async function compare(
  stored: Baseline,
  today: Baseline,
  strictness: Strictness,
  solving: Simulation,
  scenario?: Scenario,
): Promise<Difference> {
  const edits = editsIn(stored, today);
  const unchanged = unchangedIn(stored, today);
  const unmatched = new Map<string, [BaselineRule, BaselineCase]>();
  for (const entry of stored)
    for (const one of entry.cases.filter((old) => !unchanged.has(old)))
      unmatched.set(caseKey({ rule: entry.rule, at: one.at }), [entry, one]);

  const [pairs, added]: [Pair[], CaseName[]] = [[], []];
  for (const [place, one] of scenario?.cases.entries() ?? []) {
    const entry = today[place % today.length] as BaselineRule;
    const current = entry.cases[Math.floor(place / today.length)] as BaselineCase;
    if (unchanged.has(current)) continue;
    const key = caseKey(one);
    const old = unmatched.get(key);
    unmatched.delete(key);
    if (!old) added.push(nameOf(one));
    if (!old || !scenario) continue;
    const before = flatCase(...old);
    const now = comparable(flatCase(entry, current), before);
    const corrections = correctionsSince(before, now, scenario);
    const revisions = revisionsOf(before, now, corrections, scenario, one);
    const moved = movedParts(before, now, strictness.comparisons).length > 0;
    const effects = movedFigures(before, now, strictness);
    const edited = edits.some(({ rules }) => rules.includes(one.rule));
    if (moved || revisions.length > 0)
      pairs.push({ scenario, one, before, now, revisions, moved, effects, edited, corrections });
  }

  const causes = await causesIn(pairs, solving);
  const movedBySettings = causes.flatMap(({ rules, movedNothing }) => (movedNothing ? [] : rules));
  const casesWhere = (holds: (pair: Pair) => boolean) => pairs.filter(holds).map(({ one }) => nameOf(one));
  return {
    causes,
    edits: edits.map((edit) => ({
      ...edit,
      // Where a setting had an effect and no figure moved, the edit may have cancelled it.
      movedNothing: !edit.rules.some(
        (rule) =>
          movedBySettings.includes(rule) || pairs.some(({ one, moved }) => moved && one.rule === rule),
      ),
    })),
    corrections: await correctionsIn(pairs, movedBySettings, strictness.comparisons, solving),
    effects: pairs
      .flatMap(({ one, effects }) => effects.map((moved) => ({ ...nameOf(one), ...moved })))
      .sort(largestFirst),
    goalShifts: goalShiftsOf(scenario?.goals ?? [], pairs, strictness.comparisons),
    added,
    gone: Array.from(unmatched.values(), ([{ rule }, { at }]) => ({ rule, at })),
    startedApplying: casesWhere(({ before, now }) => !applies(before) && applies(now)),
    stoppedApplying: pairs.flatMap(({ before, now }) =>
      applies(before) && "notApplicable" in now ? [{ ...nameOf(now), reason: now.notApplicable }] : [],
    ),
    startedFighting: casesWhere(({ before, now }) => applies(before) && !hasAFight(before) && hasAFight(now)),
    stoppedFighting: casesWhere(({ before, now }) => hasAFight(before) && applies(now) && !hasAFight(now)),
  };
}

const nameOf = ({ rule, at }: CaseName): CaseName => ({ rule, at });

/** The cases of both that are the same to the letter. Most are, and a large grid has no time to take each apart. */
function unchangedIn(stored: Baseline, today: Baseline): Set<BaselineCase | undefined> {
  const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  const unchanged = new Set<BaselineCase | undefined>();
  for (const { rule, release, settings, cases } of today) {
    const old = stored.find((one) =>
      isSame([one.rule, one.release, one.settings], [rule, release, settings]),
    );
    for (const [place, one] of cases.entries())
      if (isSame(one, old?.cases[place])) unchanged.add(one).add(old?.cases[place]);
  }
  return unchanged;
}

/** A baseline from before texts were kept has nothing to say of them. */
function editsIn(stored: Baseline, today: Baseline): Omit<Edit, "movedNothing">[] {
  const found = today.flatMap(({ rule: entry, text, settings: { rule } }) => {
    const before = stored.find((old) => old.rule === entry && old.settings.rule === rule)?.text;
    const lines = before && text ? editsBetween(before, text) : [];
    return lines.length > 0 ? [{ entry, edit: { rule: String(rule), lines } }] : [];
  });
  return [...groupBy(found, ({ edit }) => JSON.stringify(edit)).values()].map((alike) => ({
    ...(alike[0] as (typeof found)[number]).edit,
    rules: alike.map(({ entry }) => entry),
  }));
}

async function causesIn(pairs: readonly Pair[], solving: Simulation): Promise<Cause[]> {
  const keyOf = ({ path, from, to }: Revision): string => JSON.stringify([path, from, to]);
  const found = pairs.flatMap((pair) =>
    pair.revisions.flatMap((revision) => (revision.correction ? [] : [{ pair, revision }])),
  );
  const causes: Cause[] = [];
  for (const alike of groupBy(found, ({ revision }) => keyOf(revision)).values()) {
    const suspect = alike[0]?.revision as Revision;
    const where = alike.map(({ pair }) => pair);
    const { path, from, to } = suspect;
    const movedNothing = (await movedAny(where, (other) => goesWith(suspect, other), solving)) === false;
    if (movedNothing && suspect.mayBeOurs) continue;
    const rules = [...new Set(where.map(({ one }) => one.rule))];
    causes.push({ path, from, to, rules, ...whoseIn(where, path), movedNothing });
  }
  return causes;
}

function whoseIn(pairs: readonly Pair[], path: string): Pick<Cause, "whose"> {
  const { sweeps } = (pairs[0] as Pair).scenario;
  for (const sweep of sweeps.filter((one) => path.startsWith(`${one.path}.`))) {
    const values = [...new Set(pairs.map(({ one }) => one.at[sweep.path] as Shown))];
    if (values.length < sweep.changes.length) return { whose: { path: sweep.path, values } };
  }
  return {};
}

/** A field that was filled in is no choice of its own: it is judged with all else that changed in its attacker or target. */
function goesWith(suspect: Revision, other: Revision): boolean {
  if (suspect.written || suspect.mayBeOurs || partOf(suspect) === "with") return other.path === suspect.path;
  return !other.correction && partOf(other) === partOf(suspect);
}

/** Of changes that are equal but for rounding, the takedown rate leads: it is the one that designers ask about. */
function largestFirst(a: Effect, b: Effect): number {
  const is = (figure: Guarded): number => Number(a.figure === figure) - Number(b.figure === figure);
  const size = ({ from, to }: Effect): number => Math.abs(to - from);
  const meansLast = Number(isMean(a.figure)) - Number(isMean(b.figure));
  return meansLast || Math.round((size(b) - size(a)) / ROUNDING / 2) || -is("takedown");
}
