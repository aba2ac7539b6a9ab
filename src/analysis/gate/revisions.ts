/** What differs in the settings of one case since the baseline, and whose doing that is: the user's or a release's. */
import { type Correction, GAME_CORRECTIONS, type GameCorrection } from "../../games/corrections.js";
import { originOf } from "../../scenario/overrides/resolve.js";
import type { Case, Scenario, Shown } from "../../scenario/types.js";
import { pathsOf } from "../../schema/fields.js";
import { type FlatCase, RELEASE, sentryIn } from "./baseline.js";
import { isWritten, precedenceCorrectionAt } from "./precedence-corrections.js";

/** Undefined is "not given". */
export interface Revision {
  readonly path: string;
  readonly from: Shown | undefined;
  readonly to: Shown | undefined;
  /** The user wrote today's value: it is from no preset or default. */
  readonly written: boolean;
  /** With none, it is the user's. */
  readonly correction?: Correction;
}

export function revisionsOf(before: FlatCase, now: FlatCase, scenario: Scenario, one: Case): Revision[] {
  const corrections = correctionsSince(before, now);
  const formerly = Object.assign({}, ...corrections.map((correction) => correction.formerly));
  const old = { ...before, settings: { ...formerly, ...before.settings } };

  return Object.keys({ ...old.settings, ...now.settings }).flatMap((path): Revision[] => {
    const [from, to] = [settingAt(old, path), settingAt(now, path)];
    if (from === to) return [];
    const { sentry, targetPath = path } = sentryIn(path) ?? {};
    const written = isWritten(originOf(scenario, one, targetPath, sentry));
    const revision = { path, from, to, written };
    if (!isOlder(before, RELEASE)) return isNewDefault(revision, scenario, one) ? [] : [revision];

    const ofTheGame = corrections.find(({ made }) => made?.(revision, (other) => settingAt(old, other)));
    if (ofTheGame) return [{ ...revision, correction: ofTheGame }];
    // What a later release fills in is no change of the user's, whichever field it is.
    if (from === undefined && !written) return [];
    const correction = precedenceCorrectionAt(scenario, one, targetPath, sentry);
    return [correction && isOlder(before, correction.release) ? { ...revision, correction } : revision];
  });
}

/** The corrections that stop a rule from applying, even with the settings that it had. */
export function correctionsForbidding(before: FlatCase, now: FlatCase): Correction[] {
  return correctionsSince(before, now).filter(({ forbids }) =>
    [before, now].every(({ at, settings }) => forbids?.({ ...at, ...settings })),
  );
}

function correctionsSince(before: FlatCase, now: FlatCase): GameCorrection[] {
  return GAME_CORRECTIONS.filter(
    ({ system, release }) => system === now.settings.system && isOlder(before, release),
  );
}

function isOlder(one: FlatCase, release: string): boolean {
  // Comparing by locale is slow, and a large grid asks for every case.
  return one.release !== release && one.release.localeCompare(release, "en", { numeric: true }) < 0;
}

/** A sentry has the target's value, unless it has its own. */
function settingAt(one: FlatCase, path: string): Shown | undefined {
  const { sentry, targetPath } = sentryIn(path) ?? {};
  const isThere = sentry !== undefined && sentry < Number(one.settings["camp.sentries"]);
  return one.settings[path] ?? one.at[path] ?? (isThere ? settingAt(one, targetPath as string) : undefined);
}

/** A field or option that a user's own code has gained changes nothing while it stays at its default. */
function isNewDefault({ path, from, to }: Revision, { entries }: Scenario, one: Case): boolean {
  const rule = entries.find(({ name }) => name === one.rule)?.rule;
  if (!rule || from !== undefined || path.startsWith("approach")) return false;
  return to === new Map([...pathsOf(rule.game.fields), ...pathsOf(rule.options, "with.")]).get(path)?.default;
}
