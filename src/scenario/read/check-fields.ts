/** Finds the fields that a listed rule reads, and that the scenario gives no value for, or none that it can take. */
import { cached, groupBy } from "../../collections.js";
import { areEqual } from "../../dice/distinct.js";
import { declaredIn } from "../../language/declared.js";
import { sentriesIn, sentryRulesAmong } from "../../scene/camp.js";
import type { Game } from "../../scene/rule.js";
import {
  type Field,
  fieldAt,
  type GroupField,
  isForFight,
  isValues,
  valueAt,
  withValueAt,
} from "../../schema/fields.js";
import { allowedIn, exampleOf, readValue, suits } from "../../schema/kinds.js";
import { asTyped, placeWithin } from "../../schema/written.js";
import { listed, plainName, quoted } from "../../words.js";
import { headingFor } from "../cast/headings.js";
import type { Cast, Member } from "../cast/member.js";
import { PATH_OF } from "../cast/parts.js";
import { isWithin } from "../overrides/paths.js";
import { presetValues } from "../overrides/presets.js";
import { entryNamed, originOf, placeOfValue, replacerOf } from "../overrides/resolve.js";
import { missingFields, readsOf } from "../prepare.js";
import type { Blueprint, Case, Origin } from "../types.js";

/** Preparing a case takes time. An omission in one that is not tried is caught when it is run. */
const CASES_TRIED = 60;

interface Omission {
  readonly path: string;
  readonly field: Field;
  /** A rule's name, or the fight. */
  readonly neededBy: string;
  /** The character or weapon that it is of, as in `attacker.weapon`, and its path within that. */
  readonly part: string;
  readonly inner: string;
  /** What replaced all of that. */
  readonly replacedBy?: Origin;
  /** The one of the cast who lacks it. */
  readonly member?: Member;
  /** The preset that lacks it, where that is only named, under `party` or among a camp's others. */
  readonly preset?: string;
}

/** All that one character lacks comes in one message, and so does all that a table has no column for. */
export function checkComplete(blueprint: Blueprint, cases: readonly Case[]): void {
  const tried = new Set([...cases.slice(0, CASES_TRIED), ...oneForEachMember(blueprint.cast, cases)]);
  const omissions = [...tried].flatMap((one) => omissionsIn(blueprint, one));
  const atFault = ({ replacedBy, member, inner, preset, path }: Omission): unknown =>
    replacedBy ?? (member?.columns?.has(inner) === false ? member.columns : (member ?? preset ?? path));
  for (const alike of groupBy(omissions, atFault).values()) complainOf(alike, blueprint);
}

/** For each rule, one case with each member that the cases have. */
function oneForEachMember(cast: Cast, cases: readonly Case[]): Case[] {
  return Object.keys(cast).flatMap((path) => {
    const alike = groupBy(cases, ({ rule, presets }) => JSON.stringify([rule, presets[path]]));
    return [...alike.values()].map(([first]) => first as Case);
  });
}

function omissionsIn(blueprint: Blueprint, one: Case): Omission[] {
  const { game, cast, rules } = blueprint;
  const { subject, presets } = one;
  const { inputs, roster } = subject;
  const { rule } = entryNamed(blueprint, one.rule);
  const named = (part: string, name?: string) => cast[part]?.find((member) => member.name === name);

  return missingFields(rule, subject, sentryRulesAmong(rules, subject)).flatMap(([path, field, whose]) => {
    const [side = ""] = path.split(".");
    const isOwn = whose === undefined || whose === presets[side];
    const weapon =
      isOwn && isWithin(path, PATH_OF.weapons) && named(PATH_OF.weapons, presets[PATH_OF.weapons]);
    const name = whose ?? presets[side];
    const member = weapon || (named(side, name) ?? named("attacker", name) ?? named("target", name));
    const part = weapon ? PATH_OF.weapons : side;
    const inner = path.slice(part.length + 1);
    // Its cell is complained of instead.
    if (member?.badCells?.some((cell) => isWithin(inner, cell.path))) return [];

    const isOfTheFight = inputs.fight && (isForFight(game.fields, path) || field.inAnAttempt !== undefined);
    const isASentry = side === "target" && roster?.sentries.some((own) => roster.presets[own] === whose);
    const blame = isOwn ? { replacedBy: replacerOf(blueprint, one, path) } : !isASentry && { preset: whose };
    return { path, field, neededBy: isOfTheFight ? "the fight" : one.rule, part, inner, member, ...blame };
  });
}

function complainOf(omissions: readonly Omission[], { game, root }: Blueprint): void {
  const [{ path, field, part, inner, replacedBy, member, preset }] = omissions as [Omission];
  const lacking = [...new Map(omissions.map((one) => [one.path, one])).values()];
  const isOne = lacking.length === 1;
  const needers = [...new Set(omissions.map(({ neededBy }) => neededBy))];
  const need = `${listed(needers)} ${needers.length > 1 ? "need" : "needs"}`;
  const paths = listed(lacking.map((one) => one.path));
  const who = member || preset ? ` for ${member?.name ?? preset}` : "";
  const cause = `${paths} ${isOne ? "is" : "are"} left out${who}, but ${need} ${isOne ? "it" : "them"}.`;
  const wanted = isOne
    ? allowedIn(field)
    : listed(lacking.map((one) => `${one.path} (${allowedIn(one.field)})`));

  if (replacedBy) {
    const remedy = `Give ${wanted}. To change one field, give its whole path.`;
    replacedBy.place?.complain(`${cause} This replaces all of ${replacedBy.path}.`, remedy);
  } else if (member?.columns?.has(inner) === false) {
    const { fields } = fieldAt(game.fields, part) as GroupField;
    const headings = lacking.map((one) => quoted(headingFor(one.inner, fields)));
    const settings = lacking.map((one) => `${one.path}: ${JSON.stringify(exampleOf(one.field))}`);
    const remedy = `Add ${isOne ? "one" : "columns"} headed ${listed(headings)}, or give every row the same, as in set: { ${settings.join(", ")} }.`;
    root.place
      .inFile(member.place.source)
      .complain(`There is no column for ${paths}, which ${need}.`, remedy);
  } else if (preset && !member) {
    const remedy = `Give it a name of its own under ${part}s, with that preset and ${wanted}.`;
    placeWithin(root, part === "attacker" ? "party" : "camp.others").complain(cause, remedy);
  } else (member ? placeWithin(member, inner) : placeWithin(root, path)).complain(cause, `Give ${wanted}.`);
}

/** A cell that could not be read is an error only where a rule reads its field, or one that is worked out from it. */
export function checkBadCells(blueprint: Blueprint, cases: readonly Case[]): void {
  const { game, cast, rules } = blueprint;
  const known = new Map<Case, (path: string) => boolean>();
  const reads = (one: Case, path: string): boolean => {
    const { subject } = one;
    if (!subject.roster && originOf(blueprint, one, path).place) return false;
    const { rule } = entryNamed(blueprint, one.rule);
    return cached(known, one, () => readsOf(rule, subject, sentryRulesAmong(rules, subject)))(path);
  };

  const cells = Object.values(PATH_OF).flatMap((part) =>
    playedAs(part, cast, cases).flatMap(({ name, badCells = [] }) =>
      badCells.map((cell) => ({ ...cell, name, part })),
    ),
  );
  for (const [path, alike] of groupBy(cells, (cell) => `${cell.part}.${cell.path}`)) {
    const isAssumed = alike.some(({ field }) => field.assumed);
    const paths = [path, ...new Set(alike.flatMap((cell) => workedOutFrom(cell, game)))];
    if (isAssumed || oneForEachMember(cast, cases).some((one) => paths.some((own) => reads(one, own))))
      for (const cell of alike) readValue(cell.field, cell, `${cell.name}.${cell.path}`);
  }
}

/** The paths that would be worked out from what a member's preset has in place of a cell, as a bonus is from a level. */
function workedOutFrom({ name, part, path }: Record<"name" | "part" | "path", string>, game: Game): string[] {
  const group = fieldAt(game.fields, part) as GroupField;
  const values = presetValues(group, name);
  const without = withValueAt(values, path.split("."), undefined);
  const dependsOnIt = ([key, { workOut }]: [string, Field]): boolean =>
    values[key] === undefined && !areEqual(workOut?.(values), workOut?.(without));
  return Object.entries(group.fields)
    .filter(dependsOnIt)
    .map(([key]) => `${part}.${key}`);
}

/** Those of the cast whose cells may reach this part: they take it, or another starts from them. */
function playedAs(part: string, cast: Cast, cases: readonly Case[]): readonly Member[] {
  const { [part]: own = [], attacker = [], target = [] } = cast;
  if (part === PATH_OF.weapons) return own;
  const met = cases.flatMap(({ presets, subject: { roster } }) => {
    const names = part === "attacker" ? roster?.party : roster && [...roster.sentries, ...roster.others];
    return [presets[part], ...(names ?? []).map((name) => roster?.presets[name])];
  });
  const parents = own.map(({ raw }) => (isValues(raw) ? raw.preset : raw));
  const used = new Set([...met, ...parents].map((name) => typeof name === "string" && plainName(name)));
  return [...attacker, ...target].filter(
    ({ name, badCells }) => badCells?.length && used.has(plainName(name)),
  );
}

/** Refuses a value that the scenario's game takes, because some other rule does, but that its own rule does not. */
export function checkSuited(blueprint: Blueprint, cases: readonly Case[]): void {
  for (const { name, rule } of blueprint.entries)
    for (const [[part = "", ...keys], field] of declaredIn(rule.game)) {
      const valuesIn = ({ subject }: Case) =>
        (part === "target" ? sentriesIn(subject) : [subject.inputs[part]]).map((one) => valueAt(one, keys));
      const own = cases.filter((one) => one.rule === name);
      const raw = [...new Set(own.flatMap(valuesIn))].find((value) => !suits(field, value));
      const one = raw !== undefined && own.find((other) => valuesIn(other).includes(raw));
      if (!one) continue;
      const path = [part, ...keys].join(".");
      const remedy = `Give ${allowedIn(field)}, or widen that rule's field.`;
      placeOfValue(blueprint, one, path).complain(`${path} cannot be ${asTyped(raw)} for ${name}.`, remedy);
    }
}
