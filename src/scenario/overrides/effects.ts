/** Values that could do nothing: because a more particular one wins everywhere, or the scenario has switched them off. */
import { partyIn, sentriesIn } from "../../scene/camp.js";
import type { Game } from "../../scene/rule.js";
import type { Values } from "../../schema/fields.js";
import { listed } from "../../words.js";
import type { Blueprint, Case, Change, Entry, Grid, Sweep } from "../types.js";
import { isWithin, keysInPath, namedPath, namesARule } from "./paths.js";
import { ownChangeFor } from "./precedence.js";
import { isApplied, isSweptFor, originOf } from "./resolve.js";

type Cases = readonly Case[];

/** Refuses a general value that is for several rules, where each has its own. Says whether it passed. */
export function checkReachesARule(entries: readonly Entry[], change: Change): boolean {
  const meant = entries.filter(({ name }) => change.values.has(name));
  if (meant.length < 2 || namesARule(change) || !meant.every((entry) => ownChangeFor(entry, change)))
    return true;
  const places = meant.map((entry) => `${entry.name} (${ownChangeFor(entry, change)?.place.where})`);
  change.place.complain(
    `${change.path} reaches no rule, because ${listed(places)} each have their own value.`,
    `Name the rule, as in ${namedPath(meant[0]?.name ?? "", keysInPath(change))}, or take out a rule's own value.`,
    { kind: "reaches no rule" },
  );
  return false;
}

/** Refuses values that would give the same figures every time, since none of them is used. */
export function checkSweptToSomeEffect(blueprint: Blueprint, sweep: Sweep, cases: Cases): void {
  const [first, last] = [sweep.changes[0], sweep.changes.at(-1)] as [Change, Change];
  if (!checkReachesARule(blueprint.entries, first)) return;
  const complain = (reason: string, remedy: string): void =>
    sweep.place.complain(`${sweep.path} has no effect here, because ${reason}.`, remedy);

  const off = whySwitchedOff(blueprint.game, first, cases);
  const beaten = whyNotApplied(blueprint, first, cases) && whyNotApplied(blueprint, last, cases);
  if (off) complain(off, "Switch that back on, or choose another path.");
  else if (beaten) complain(beaten, "Take that out, or choose another path.");
}

/** Refuses to measure what a rule gains across a sweep that does not reach it, which would always be nothing. */
export function checkAcrossReaches(blueprint: Grid, rule: string, across: string): void {
  const sweep = blueprint.sweeps.find(({ path }) => path === across);
  const first = sweep?.changes[0];
  const own = blueprint.cases.filter((one) => one.rule === rule);
  if (!sweep || !first?.values.has(rule) || own.length === 0) return;
  if (own.some((one) => isSweptFor(blueprint, one, sweep.path))) return;
  sweep.place.complain(
    `A goal or claim follows ${rule} across ${sweep.path}, but ${rule} keeps its own value there.`,
    `Take that value out, or sweep ${namedPath(rule, keysInPath(first))} instead.`,
    { kind: "rule not swept", rule },
  );
}

/** Why this change, given last of all, would be in none of the cases, if that is so. */
export function whyNotApplied(blueprint: Blueprint, change: Change, cases: Cases): string | undefined {
  // The top-level `with` is in every case already.
  const added = blueprint.shared.includes(change) ? [] : [change];
  const tried = cases
    .filter(({ rule }) => change.values.has(rule))
    .map(({ rule, changes }) => ({
      rule,
      changes: [...changes.filter(({ path }) => path !== change.path), ...added],
    }));
  const [first] = tried;
  if (!first || tried.some((one) => isApplied(blueprint, one, change))) return undefined;
  const { source, path } = originOf(blueprint, first, change.keys.join("."));
  if (source === "sentry") return "every sentry has its own";
  return source === "entry" || path === undefined ? "every rule has its own" : `${path} wins over it`;
}

/** Why this change can affect none of the cases, if that is so. */
export function whySwitchedOff(game: Game, { keys }: Change, cases: Cases): string | undefined {
  let reason: string | undefined;
  for (const { subject } of cases) {
    for (const setup of setupsOf(subject.inputs)) {
      const off = Object.entries(game.switchedOff?.(setup as never) ?? {});
      reason = off.find(([prefix]) => isWithin(keys.join("."), prefix))?.[1];
      if (reason === undefined) return undefined;
    }
  }
  return reason;
}

/** In a camp, each sentry is the target in turn, and any of the party may be the attacker. */
export function setupsOf(inputs: Values): Values[] {
  if (!inputs.camp && !inputs.party) return [inputs];
  const targets = [...new Set(sentriesIn({ inputs }))];
  return partyIn({ inputs }).flatMap((attacker) =>
    targets.map((target) => ({ ...inputs, attacker, target })),
  );
}
