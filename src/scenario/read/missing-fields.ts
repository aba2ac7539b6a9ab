/** Finds the fields that a listed rule reads, and that the scenario leaves out or has a bad cell for. */
import { cached, groupBy } from "../../collections.js";
import { sentryRulesAmong } from "../../scene/camp.js";
import { type Field, type GroupField, isForFight, isValues } from "../../schema/fields.js";
import { allowedIn, exampleOf, readValue } from "../../schema/kinds.js";
import type { Written } from "../../schema/written.js";
import { listed, plainName, quoted } from "../../words.js";
import { fieldAt, headingFor } from "../cast/headings.js";
import type { Cast, Member } from "../cast/member.js";
import { PATH_OF } from "../cast/parts.js";
import { isWithin } from "../overrides/paths.js";
import { entryNamed, originOf, replacerOf } from "../overrides/resolve.js";
import { missingFields, readsOf } from "../prepare.js";
import type { Blueprint, Case, Change } from "../types.js";
import { placeOf } from "./slips.js";

/** Preparing a case takes time. An omission in one that is not tried is caught when it is run. */
const CASES_TRIED = 60;

interface Omission {
  readonly path: string;
  readonly field: Field;
  /** A rule's name, or the fight. */
  readonly neededBy: string;
  /** The change that replaced the part that it belongs to. */
  readonly replacedBy?: Change;
  /** The one of the cast who lacks it. */
  readonly member?: Member & { readonly path: string };
  /** The preset that lacks it, where that is only named, under `party` or among a camp's others. */
  readonly preset?: string;
}

/** All that one character lacks comes in one message, and so does all that a table has no column for. */
export function checkComplete(blueprint: Blueprint, cases: readonly Case[], root: Written): void {
  const tried = new Set([...cases.slice(0, CASES_TRIED), ...oneForEachMember(blueprint.cast, cases)]);
  const omissions = [...tried].flatMap((one) => omissionsIn(blueprint, one));
  const atFault = (one: Omission): unknown =>
    one.replacedBy ??
    (lacksAColumn(one) ? one.member?.columns : (one.member?.place ?? one.preset ?? one.path));
  for (const alike of groupBy(omissions, atFault).values()) complainOf(alike, blueprint, root);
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
  const { rule } = entryNamed(blueprint, one.rule);
  const named = (path: string, name: string | undefined): Omission["member"] => {
    const member = cast[path]?.find((other) => other.name === name);
    return member && { ...member, path };
  };

  return missingFields(rule, subject, sentryRulesAmong(rules, subject)).flatMap(([path, field, whose]) => {
    const part = path.slice(0, path.indexOf("."));
    const isOwn = whose === undefined || whose === presets[part];
    const member = isOwn
      ? [PATH_OF.weapons, part].flatMap((own) => (isWithin(path, own) && named(own, presets[own])) || [])[0]
      : (named("attacker", whose) ?? named("target", whose));
    // Its cell is complained of instead.
    if (member?.badCells?.some((cell) => isWithin(withinMember(path, member), cell.path))) return [];
    const isASentry = subject.roster?.sentries.some((name) => subject.roster?.presets[name] === whose);
    const isTheFights =
      subject.inputs.fight && (isForFight(game.fields, path) || field.inAnAttempt !== undefined);
    return {
      path,
      field,
      neededBy: isTheFights ? "the fight" : one.rule,
      replacedBy: isOwn ? replacerOf(blueprint, one, path) : undefined,
      member,
      preset: isOwn || member || (isASentry && part === "target") ? undefined : whose,
    };
  });
}

/** `armourClass` for `target.armourClass`. */
function withinMember(path: string, member: { readonly path: string }): string {
  return path.split(".").slice(member.path.split(".").length).join(".");
}

function lacksAColumn({ path, member }: Omission): boolean {
  return member?.columns?.has(withinMember(path, member)) === false;
}

function complainOf(omissions: readonly Omission[], { game }: Blueprint, root: Written): void {
  const [first] = omissions as [Omission];
  const { path, field, replacedBy, member, preset } = first;
  const lacking = [...new Map(omissions.map((one) => [one.path, one.field]))];
  const needers = [...new Set(omissions.map(({ neededBy }) => neededBy))];
  const need = `${listed(needers)} ${needers.length > 1 ? "need" : "needs"}`;
  const paths = listed(lacking.map(([one]) => one));
  const isOne = lacking.length === 1;
  const leftOut = (forWhom = ""): string =>
    `${paths} ${isOne ? "is" : "are"} left out${forWhom}, but ${need} ${isOne ? "it" : "them"}.`;
  const wanted = isOne ? allowedIn(field) : listed(lacking.map(([one, own]) => `${one} (${allowedIn(own)})`));

  if (replacedBy) {
    const remedy = `Give ${wanted}. To change one field, give its whole path.`;
    replacedBy.place.complain(`${leftOut()} This replaces all of ${replacedBy.path}.`, remedy);
  } else if (member && lacksAColumn(first)) {
    const { fields } = fieldAt(member.path, game.fields) as GroupField;
    const headings = lacking.map(([one]) => quoted(headingFor(withinMember(one, member), fields)));
    const settings = lacking.map(([one, own]) => `${one}: ${JSON.stringify(exampleOf(own))}`);
    const remedy = `Add ${isOne ? "one" : "columns"} headed ${listed(headings)}, or give every row the same, as in set: { ${settings.join(", ")} }.`;
    member.place
      .inFile(member.place.source)
      .complain(`There is no column for ${paths}, which ${need}.`, remedy);
  } else if (member) {
    const place = placeOf(withinMember(path, member), member);
    place.complain(leftOut(` for ${member.name}`), `Give ${wanted}.`);
  } else if (preset) {
    const [under, key] = path.startsWith("attacker") ? ["party", "attackers"] : ["camp.others", "targets"];
    const remedy = `Give it a name of its own under ${key}, with that preset and ${wanted}.`;
    placeOf(under, root).complain(leftOut(` for ${preset}`), remedy);
  } else placeOf(path, root).complain(leftOut(), `Give ${wanted}.`);
}

/** A cell that could not be read is an error only where a rule of the scenario reads its field. */
export function checkBadCells(blueprint: Blueprint, cases: readonly Case[]): void {
  const { cast, rules } = blueprint;
  const met = cases.flatMap(({ presets, subject }) =>
    [presets, subject.roster?.presets ?? {}].flatMap(Object.values),
  );
  const cells = Object.entries(cast).flatMap(([part, members = []]) => {
    // One who starts from another has its cells too.
    const parents = members.map(({ raw }) => (isValues(raw) ? raw.preset : raw));
    const used = new Set(
      [...met, ...parents].flatMap((name) => (typeof name === "string" ? plainName(name) : [])),
    );
    return members
      .filter(({ name }) => part === PATH_OF.weapons || used.has(plainName(name)))
      .flatMap(({ name, badCells = [] }) => badCells.map((cell) => ({ ...cell, name, part })));
  });

  const known = new Map<Case, (path: string) => boolean>();
  const reads = (one: Case, path: string): boolean => {
    const { subject } = one;
    if (!subject.roster && "place" in originOf(blueprint, one, path)) return false;
    const { rule } = entryNamed(blueprint, one.rule);
    return cached(known, one, () => readsOf(rule, subject, sentryRulesAmong(rules, subject)))(path);
  };
  for (const [path, alike] of groupBy(cells, (cell) => `${cell.part}.${cell.path}`)) {
    const isAssumed = alike.some(({ field }) => field.assumed);
    if (isAssumed || oneForEachMember(cast, cases).some((one) => reads(one, path)))
      for (const cell of alike) readValue(cell.field, cell, `${cell.name}.${cell.path}`);
  }
}
