/** Things that are no error, but that a user may not expect: what is not played, has no effect, or is assumed. */
import { groupBy } from "../collections.js";
import { declaredIn } from "../language/declared.js";
import { isTextGame } from "../language/games.js";
import type { Game, RuleTextInfo } from "../scene/rule.js";
import { valueAt } from "../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../schema/kinds/attacks.js";
import { phraseFor } from "../schema/kinds.js";
import { counted, listed, plainName } from "../words.js";
import { fieldAt } from "./cast/headings.js";
import type { Member } from "./cast/member.js";
import { inWords } from "./cast/table-words.js";
import { setupsOf, whyNotApplied, whySwitchedOff } from "./overrides/effects.js";
import { entryNamed, originOf } from "./overrides/resolve.js";
import type { Blueprint, Case, Entry, Unplayed } from "./types.js";

const LONGEST_TRAIT = 200;

export function notesOn(blueprint: Blueprint, cases: readonly Case[], everSwept: Iterable<string>): string[] {
  const assumptions = cases.flatMap(({ subject }) =>
    setupsOf(subject.inputs).flatMap(
      (setup) => blueprint.game.assumption?.(setup as never, subject.options) ?? [],
    ),
  );
  return [
    ...notesOnRows(blueprint, cases),
    ...idleValues(blueprint, cases),
    ...endedSweeps(blueprint, everSwept),
    ...new Set(assumptions),
    ...approachNotes(blueprint.entries, cases),
  ];
}

/** A bestiary has many that a scenario never meets. A camp's others are met only in a fight. */
function targetsMet({ cast }: Blueprint, cases: readonly Case[]) {
  const hasFight = cases.some(({ subject }) => subject.inputs.fight);
  const names = new Set(
    cases.flatMap(({ presets, subject: { roster } }) => {
      const camp = roster ? [...roster.sentries, ...(hasFight ? roster.others : [])] : [];
      return [presets.target, ...camp.map((name) => roster?.presets[name])];
    }),
  );
  const members = [...(cast.attacker ?? []), ...(cast.target ?? [])].filter(({ name }) => names.has(name));
  return { hasFight, names, members };
}

export function unplayedIn(blueprint: Blueprint, cases: readonly Case[]): Unplayed[] {
  const { hasFight, names, members } = targetsMet(blueprint, cases);
  const ofPresets = (blueprint.game.notModelled ?? [])
    .flatMap(({ traits = {} }) => Object.entries(traits))
    .flatMap(([target, trait]) => (names.has(target) ? { target, trait } : []));
  const ofCast = members.flatMap(({ name: target, unread = [], unreadInAFight = [] }) => [
    ...unread.map((line) => ({ target, trait: line.slice(0, LONGEST_TRAIT) })),
    ...(hasFight ? unreadInAFight : []).map((line) => ({
      target,
      trait: `${line.slice(0, LONGEST_TRAIT)} in the fight`,
    })),
  ]);
  return [...ofPresets, ...ofCast];
}

/** A bestiary has too many traits of the fight for a note each, so those are named beside the figures alone. */
function notesOnRows(blueprint: Blueprint, cases: readonly Case[]): string[] {
  const { hasFight, members } = targetsMet(blueprint, cases);
  const rows = members.filter(({ columns }) => columns);
  const isUnarmed = ({ raw }: Member): boolean =>
    hasFight && Object.values(raw as object).includes(UNKNOWN_ATTACKS);
  const namesOf = (some: readonly { name: string }[]): string => inWords(some.map(({ name }) => name));
  return [...groupBy(rows, ({ place }) => place.source)].flatMap(([file, own]) => {
    const lines = own.flatMap(({ name, unread = [] }) => unread.map((line) => ({ name, line })));
    const notes = [...groupBy(lines, ({ line }) => line.slice(0, LONGEST_TRAIT))].map(
      ([line, alike]) =>
        `In ${file}, the figures for ${namesOf(alike)} leave out what is not played: "${line}".`,
    );
    const unarmed = own.filter(isUnarmed);
    const noFight = `In ${file}, there is no fight for ${counted(unarmed.length, "monster")}, whose attacks are not plainly listed: ${namesOf(unarmed)}.`;
    return unarmed.length > 0 ? [...notes, noFight] : notes;
  });
}

/** A `--set` of a swept path is a plain choice of one point, and needs no note. */
function endedSweeps({ sweeps, settings }: Blueprint, everSwept: Iterable<string>): string[] {
  return [...everSwept]
    .filter((swept) => !sweeps.some(({ path }) => path === swept))
    .filter((swept) => settings.findLast(({ path }) => path === swept)?.source === "set")
    .map((swept) => `${swept} is not swept, because set gives it one value.`);
}

/** Nor does a value that a later one of the same path has taken the place of. */
function idleValues(blueprint: Blueprint, cases: readonly Case[]): string[] {
  const { game, shared, sweeps, settings } = blueprint;
  const last = new Map([...shared, ...settings].map((change) => [change.path, change]));
  for (const { path } of sweeps) last.delete(path);
  return [...last.values()].flatMap((change) => {
    const reason = whySwitchedOff(game, change, cases) ?? whyNotApplied(blueprint, change, cases);
    return reason ? [`${change.path} has no effect, because ${reason}.`] : [];
  });
}

/** A rule's text need not follow the scenario's approach. Its figures then mean something else than the others'. */
export function approachNotes(entries: readonly Entry[], cases: readonly Case[]): string[] {
  const noteOn = (kind: RuleTextInfo["approach"], isRolled: boolean, effect: string): string[] => {
    const ignoring = entries.filter(
      ({ name, rule }) =>
        rule.text?.approach === kind &&
        cases.some((one) => one.rule === name && (one.subject.inputs.approach === "roll") === isRolled),
    );
    if (!ignoring[0]) return [];
    const who = `${listed(ignoring.map(({ name }) => name))} ${ignoring.length > 1 ? "ignore" : "ignores"}`;
    return [`${who} the approach: ${effect}. To follow it, ${howToFollow(ignoring[0].rule.game)}.`];
  };
  return [
    ...noteOn("never rolled", true, "the attacker is never spotted"),
    ...noteOn("always rolled", false, "the attacker can still be spotted"),
  ];
}

function howToFollow(game: Game): string {
  const names = isTextGame(game)
    ? game.written.block.helpers.map(({ name }) => name)
    : Object.keys(game.procedures ?? {});
  return names.some((name) => plainName(name) === "sneakup")
    ? 'start with "if not sneakUp().unnoticed: spotted"'
    : 'start with a line such as: if approach = "roll" and d20 < 10: spotted';
}

/** For a form that shows one value of each field: the rules that play with a default of their own instead. */
export function ownDefaultNotes(blueprint: Blueprint, cases: readonly Case[], shown: Case): string[] {
  const declared = blueprint.entries.flatMap(({ rule }) => declaredIn(rule.game));
  const fields = new Map(declared.map(([keys, field]) => [keys.join("."), field]));
  return cases.flatMap((one) =>
    [...fields].flatMap(([path, field]) => {
      const [own, usual] = [one, shown].map(({ subject }) => valueAt(subject.inputs, path.split(".")));
      const hasIt = fieldAt(path, entryNamed(blueprint, one.rule).rule.game.fields) && own !== undefined;
      if (!hasIt || own === usual || originOf(blueprint, one, path).source !== "default") return [];
      return `Until you set it, ${one.rule} uses its own default for the ${path.split(".")[0]}: ${phraseFor(field, own)}.`;
    }),
  );
}
