/** What differs in the settings of one case since the baseline, and whose doing that is: the user's or a release's. */
import type { Correction } from "../../games/corrections.js";
import { originOf } from "../../scenario/overrides/resolve.js";
import { gameUnder } from "../../scenario/rulebook/declared-fields.js";
import type { Case, Scenario, Shown } from "../../scenario/types.js";
import { pathsOf } from "../../schema/fields.js";
import { ruleNamed } from "../results.js";
import { type FlatCase, isOfTheRaid, isOlder, RELEASE, sentryIn } from "./baseline.js";

/** Undefined is "not given". */
export interface Revision {
  readonly path: string;
  readonly from: Shown | undefined;
  readonly to: Shown | undefined;
  /** The user wrote today's value: it is from no preset or default. */
  readonly written: boolean;
  /** It was filled in, by a later release than the baseline's. So it counts only if it moves a figure. */
  readonly mayBeOurs?: boolean;
  /** With none, it is the user's. */
  readonly correction?: Correction;
}

export function revisionsOf(
  before: FlatCase,
  now: FlatCase,
  corrections: readonly Correction[],
  scenario: Scenario,
  one: Case,
): Revision[] {
  const formerly = Object.assign({}, ...corrections.map((correction) => correction.formerly));
  const old = { ...before, settings: { ...formerly, ...before.settings } };
  const hasOthers = (path: string): boolean => {
    const list = path.startsWith("party") ? "party" : "camp.others";
    return before.settings[list] !== now.settings[list];
  };
  const revisions = Object.keys({ ...before.settings, ...now.settings }).flatMap((path): Revision[] => {
    const [from, to] = [settingAt(old, path), settingAt(now, path)];
    if (from === to) return [];
    // A fight or a camp that has come or gone is one change too.
    if (/^(fight\.(?!rounds)|camp\.(minutes|arrive))/.test(path) && (from === undefined || to === undefined))
      return [];
    // With another rule come other options.
    const isOfAnotherRule = path.startsWith("with.") && before.settings.rule !== now.settings.rule;
    if (isOfAnotherRule && (from === undefined || to === undefined)) return [];
    // One who has come or gone is one change, and not one for each of its fields.
    const isOfANewcomer =
      /^(party|camp\.others)\./.test(path) && (from === undefined || to === undefined) && hasOthers(path);
    if (isOfTheRaid(path)) return isOfANewcomer ? [] : [{ path, from, to, written: true }];
    const { sentry, targetPath = path } = sentryIn(path) ?? {};
    // In an older baseline, the setting was that of another rule's own field.
    if (isOlder(before, RELEASE) && isHidden(targetPath, scenario, one))
      return formerly[targetPath] === to ? [] : [{ path, from: formerly[targetPath], to, written: false }];
    const { source } = originOf(scenario, one, targetPath, sentry);
    if (source === "default" && followsUnread(targetPath, scenario)) return [];
    return [{ path, from, to, written: source !== "preset" && source !== "default" }];
  });
  if (isOlder(before, RELEASE)) return sinceAnUpgrade(revisions, corrections);
  return revisions.filter((revision) => !isNewDefault(revision, scenario, one));
}

function isHidden(path: string, scenario: Scenario, one: Case): boolean {
  const { fields } = gameUnder(ruleNamed(scenario, one.rule), scenario.game);
  return pathsOf(fields).some(([known, { hidden }]) => hidden && known === path);
}

/** An attacker's save follows its level, but nothing reads it. */
function followsUnread(path: string, { game }: Scenario): boolean {
  const [side = "", key = ""] = path.split(".");
  const field = side === "attacker" || side === "target" ? game.fields[side].fields[key] : undefined;
  return field?.spare === true && field.workOut !== undefined;
}

function sinceAnUpgrade(revisions: readonly Revision[], corrections: readonly Correction[]): Revision[] {
  const marked = revisions.flatMap((revision): Revision[] => {
    if (revision.written) return [revision];
    const path = targetPathOf(revision);
    const correction = corrections.find(({ formerly = {}, fills = [], by, to = /./ }) =>
      path in formerly
        ? formerly[path] === revision.from
        : fills.includes(path) &&
          to.test(String(revision.to)) &&
          (!by || Number(revision.to) - Number(revision.from) === by),
    );
    // A field or an option that a later release has added is no change.
    return correction || revision.from !== undefined ? [{ ...revision, mayBeOurs: true, correction }] : [];
  });
  // Where the user has changed a character, what is worked out from it has changed for that reason.
  const edited = new Set(marked.filter(({ correction }) => !correction).map(partOf));
  return marked.map((revision) =>
    revision.correction?.fills && revision.from !== undefined && edited.has(partOf(revision))
      ? { ...revision, correction: undefined }
      : revision,
  );
}

function targetPathOf({ path }: Revision): string {
  return sentryIn(path)?.targetPath ?? path;
}

/** "attacker", "target" or "with", for example. */
export function partOf(revision: Revision): string | undefined {
  return targetPathOf(revision).split(".")[0];
}

/** A sentry has the target's value, unless it has its own. */
function settingAt(one: FlatCase, path: string): Shown | undefined {
  const { sentry, targetPath } = sentryIn(path) ?? {};
  const isThere = sentry !== undefined && sentry < Number(one.settings["camp.sentries"]);
  return one.settings[path] ?? one.at[path] ?? (isThere ? settingAt(one, targetPath as string) : undefined);
}

/** A field or option that a user's own code has gained changes nothing while it stays at its default. */
function isNewDefault({ path, from, to }: Revision, scenario: Scenario, one: Case): boolean {
  const rule = ruleNamed(scenario, one.rule);
  if (from !== undefined || path.startsWith("approach")) return false;
  const field = path
    .replace(/^party\.[^.]+/, "attacker")
    .replace(/^camp\.(others|sentries)\.[^.]+/, "target");
  return (
    to === new Map([...pathsOf(rule.game.fields), ...pathsOf(rule.options, "with.")]).get(field)?.default
  );
}
