/** Tells apart settings that changed together, by solving a case again with some of them put back. */
import { InputError, RunError } from "../../faults.js";
import type { Correction } from "../../games/corrections.js";
import type { Case, Scenario, Shown } from "../../scenario/types.js";
import { isValues, type Value, type Values, withValueAt } from "../../schema/fields.js";
import { resultsOf, type Simulation } from "../results.js";
import {
  type FlatCase,
  isOfTheRaid,
  isOlder,
  type Outcome,
  outcomeOf,
  RELEASE,
  sentryIn,
} from "./baseline.js";
import { comparable, type MovedFigure, movedParts } from "./moved-figures.js";
import type { Revision } from "./revisions.js";

/** A case that is both in the baseline and in today's run, and differs in something. */
export interface Pair {
  readonly scenario: Scenario;
  readonly one: Case;
  readonly before: FlatCase;
  readonly now: FlatCase;
  readonly revisions: readonly Revision[];
  /** At all, and then the figures that moved beyond the tolerance. */
  readonly moved: boolean;
  readonly effects: readonly MovedFigure[];
  /** Its rule's text has changed too. */
  readonly edited: boolean;
  /** Those since the baseline's release that can reach it. */
  readonly corrections: readonly Correction[];
}

type Choice = (revision: Revision) => boolean;
export const EVERY: Choice = () => true;

/** These decide which other settings there are, so none of the user's can be put back beside them. */
const STRUCTURE = ["system", "rule", "approach", "camp.sentries"];

/**
 * Whether the suspected revisions moved a figure in any of these cases, with the other revisions or without them.
 * It is undefined where the cases cannot be solved.
 */
export async function movedAny(
  pairs: readonly Pair[],
  isSuspect: Choice,
  solving: Simulation,
): Promise<boolean | undefined> {
  const moved = pairs.filter((pair) => pair.moved);
  const isOnlyChange = ({ revisions, edited, before }: Pair): boolean =>
    !edited && !isOlder(before, RELEASE) && revisions.every(isSuspect);
  if (moved.some((pair) => isOnlyChange(pair) || !undoable(pair).some(isSuspect))) return true;

  // Changes may cancel each other out.
  const mayHaveCancelled = (pair: Pair): boolean =>
    !pair.moved &&
    !("sampled" in pair.now || isOlder(pair.before, RELEASE) || isOnlyChange(pair)) &&
    undoable(pair).some(isSuspect);
  const open = [...moved, ...pairs.filter(mayHaveCancelled)];
  const comparisons: [withSuspects: Choice, without: Choice][] = [
    [() => false, isSuspect],
    [(revision) => !isSuspect(revision), EVERY],
  ];
  // One case is proof enough, so few are tried at first.
  for (let [start, end] = [0, 1]; start < open.length; [start, end] = [end, 4 * end]) {
    for (const undoings of comparisons) {
      const some = open.slice(start, end);
      const [one, other] = await Promise.all(
        undoings.map((isUndone) => solvedWithout(some, isUndone, solving)),
      );
      if (!one || !other) return undefined;
      if (one.some((outcome, place) => movedParts(outcome, other[place] as Outcome).length > 0)) return true;
    }
  }
  return false;
}

/** Today's figures with these revisions put back. Old and new values may not go together, and then there are none. */
export async function solvedWithout(
  pairs: readonly Pair[],
  isUndone: Choice,
  { simulate, plan }: Simulation,
): Promise<Outcome[] | undefined> {
  const open = pairs.filter((pair) => "sampled" in pair.now || undoable(pair).some(isUndone));
  const cases = open.map((pair) => undone(pair, undoable(pair).filter(isUndone)));
  try {
    const results = open[0]
      ? await resultsOf(open[0].scenario, cases, { simulate, plan: { ...plan, method: "exact" } })
      : [];
    const solved = new Map(results.map((result, place) => [open[place], outcomeOf(result)]));
    return pairs.map((pair) => comparable(solved.get(pair) ?? pair.now, pair.before));
  } catch (thrown) {
    if (thrown instanceof InputError || thrown instanceof RunError) return undefined;
    throw thrown;
  }
}

function undoable({ revisions }: Pair): readonly Revision[] {
  const isRebuilt = revisions.some(
    ({ path, from, to }) =>
      STRUCTURE.includes(path) || isOfTheRaid(path) || (path === "fight.rounds" && !(from && to)),
  );
  return isRebuilt ? revisions.filter(({ correction }) => correction) : revisions;
}

function undone({ one, before, now }: Pair, revisions: readonly Revision[]): Case {
  const putBack = (tree: Values, some: readonly Revision[]): Values =>
    some.reduce((soFar, { path, from }) => withValueAt(soFar, path.split("."), valueOfSetting(from)), tree);
  const general = revisions.filter(({ path }) => !sentryIn(path));
  const { with: options, ...inputs } = putBack({ ...one.subject.inputs, with: one.subject.options }, general);

  const subject = { ...one.subject, inputs, options: options as Values };
  if (!isValues(inputs.camp)) return { ...one, subject };

  const sentries = (inputs.camp.sentries as readonly Values[]).map((target, index) => {
    const hasOwn = ({ path }: Revision): boolean =>
      [before, now].some(({ settings }) => path.replace("target", `camp.sentries.${index + 1}`) in settings);
    const own = revisions.flatMap((revision) => {
      const { sentry, targetPath = "" } = sentryIn(revision.path) ?? {};
      return sentry === index ? [{ ...revision, path: targetPath }] : [];
    });
    return putBack({ target }, [...general.filter((revision) => !hasOwn(revision)), ...own]).target;
  });
  return { ...one, subject: { ...subject, inputs: { ...inputs, camp: { ...inputs.camp, sentries } } } };
}

/** A baseline writes a list as `12/12/12` or `1d6/1d10`. */
function valueOfSetting(setting: Shown | undefined): Value {
  if (typeof setting !== "string" || !/^\d[^/]*(\/\d[^/]*)+$/.test(setting)) return setting;
  return setting.split("/").map((item) => (/^\d+$/.test(item) ? Number(item) : item));
}
