/** Things that are no error, but that a user may not expect: what is not played, has no effect, or is assumed. */
import { groupBy } from "../collections.js";
import { declaredIn } from "../language/declared.js";
import { isTextGame } from "../language/games.js";
import type { Game, RuleTextInfo } from "../scene/rule.js";
import { fieldAt, valueAt } from "../schema/fields.js";
import { UNKNOWN_ATTACKS } from "../schema/kinds/attacks.js";
import { phraseFor } from "../schema/kinds.js";
import { counted, listed, plainName } from "../words.js";
import { IN_THE_FIGHT, type Member } from "./cast/member.js";
import { inWords } from "./cast/table-notes.js";
import { setupsOf, whyNotApplied, whySwitchedOff } from "./overrides/effects.js";
import { entryNamed, originOf } from "./overrides/resolve.js";
import type { Blueprint, Case, Entry, Unplayed } from "./types.js";

export function notesOn(blueprint: Blueprint, cases: readonly Case[], everSwept: Iterable<string>): string[] {
  const assumptionsIn = ({ subject: { inputs, options } }: Case): string[] =>
    setupsOf(inputs).flatMap((setup) => blueprint.game.assumption?.(setup as never, options) ?? []);
  return [
    ...idleValues(blueprint, cases),
    ...endedSweeps(blueprint, everSwept),
    ...new Set(cases.flatMap(assumptionsIn)),
    ...approachNotes(blueprint.entries, cases),
  ];
}

/**
 * The traits that the figures leave out, of the targets that the cases meet, and notes on those that a table gives.
 * A bestiary has too many traits of the fight for a note each, so those are named beside the figures alone.
 */
export function unplayedIn({ game, cast }: Blueprint, cases: readonly Case[]): [Unplayed[], notes: string[]] {
  const hasFight = cases.some(({ subject }) => subject.inputs.fight);
  const met = new Set(
    cases.flatMap(({ presets, subject: { roster } }) => {
      const camp = roster ? [...roster.sentries, ...(hasFight ? roster.others : [])] : [];
      return [presets.target, ...camp.map((name) => roster?.presets[name])];
    }),
  );
  const traitsOf = (members: readonly Member[] = []): Unplayed[] =>
    members.flatMap(({ name, notPlayed = [] }) => notPlayed.map((trait) => ({ target: name, trait })));
  const ofPresets = (game.notModelled ?? []).flatMap(({ traits = {} }) =>
    Object.entries(traits).map(([target, trait]) => ({ target, trait })),
  );
  // A target of the cast hides a preset or an attacker of its name.
  const own = new Set(cast.target?.map(({ name }) => name));
  const others = [...ofPresets, ...traitsOf(cast.attacker)].filter(({ target }) => !own.has(target));
  const isOfAnAttempt = ({ trait }: Unplayed): boolean => !trait.endsWith(IN_THE_FIGHT);
  const unplayed = [...others, ...traitsOf(cast.target)].filter(
    (one) => met.has(one.target) && (hasFight || isOfAnAttempt(one)),
  );
  const rows = [...(cast.attacker ?? []), ...(cast.target ?? [])].filter(
    (one) => one.columns && met.has(one.name),
  );
  const notes: string[] = [];
  for (const [file, inFile] of groupBy(rows, ({ place }) => place.source)) {
    for (const [trait, alike] of groupBy(traitsOf(inFile).filter(isOfAnAttempt), (one) => one.trait)) {
      const names = inWords(alike.map(({ target }) => target));
      notes.push(`In ${file}, the figures for ${names} leave out what is not played: "${trait}".`);
    }
    const unarmed = inFile.flatMap(({ name, raw }) =>
      Object.values(raw ?? {}).includes(UNKNOWN_ATTACKS) ? name : [],
    );
    const who = `${counted(unarmed.length, "monster")}, whose attacks are not plainly listed`;
    if (hasFight && unarmed.length > 0)
      notes.push(`In ${file}, there is no fight for ${who}: ${inWords(unarmed)}.`);
  }
  return [unplayed, notes];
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
      const hasIt = fieldAt(entryNamed(blueprint, one.rule).rule.game.fields, path) && own !== undefined;
      if (!hasIt || own === usual || originOf(blueprint, one, path).source !== "default") return [];
      return `Until you set it, ${one.rule} uses its own default for the ${path.split(".")[0]}: ${phraseFor(field, own)}.`;
    }),
  );
}
