/** A case's party and camp: from names and counts to characters, a roster and a plan. */
import { groupBy } from "../collections.js";
import { matchName } from "../names.js";
import { type Camp, PLAN_FIELDS, type PlannedMove, type Roster } from "../scene/camp.js";
import type { GroupField, Values } from "../schema/fields.js";
import { presetLabel } from "../schema/preset-names.js";
import { capitalised } from "../words.js";
import { type Decided, writtenFor } from "./overrides/precedence.js";
import { resolveMember, resolveOther, resolveSentries } from "./overrides/resolve.js";
import type { Blueprint, Case, Subject } from "./types.js";

interface WrittenCamp extends Values {
  readonly sentries?: number | readonly Values[];
  readonly others?: readonly string[];
}

/** `inputs` still has the party and the camp as they are written. */
export function withRaid(
  inputs: Values,
  presets: Case["presets"],
  decided: Decided,
): Pick<Subject, "inputs" | "roster"> {
  const { party: listed = [], camp: written, ...rest } = inputs;
  const camp = written as WrittenCamp | undefined;
  // The attacker's own name under `party` counts once.
  const companions = (listed as string[]).filter(
    (_, place, all) => place !== all.indexOf(presets.attacker ?? ""),
  );
  if (companions.length === 0 && !camp) return { inputs: rest };

  const given = camp?.sentries ?? 1;
  const sentries: readonly Values[] = typeof given === "number" ? Array(given).fill({}) : given;
  const roster = rosterOf(decided.blueprint, camp !== undefined, {
    party: [presets.attacker, ...companions],
    sentries: sentries.map(({ preset }) => (preset ?? presets.target) as string | undefined),
    others: camp?.others ?? [],
  });
  const plan = planOf(sentries, roster, decided);
  const party = partyOf(inputs.attacker as Values, roster, plan, decided);
  return { inputs: { ...rest, ...party, ...(camp && { camp: campOf(camp, rest, plan, decided) }) }, roster };
}

function partyOf(leader: Values, roster: Roster, plan: Camp["plan"], decided: Decided): Values {
  const [attacker, ...party] = roster.party.map((name, place) => {
    if (place === 0 && !plan) return leader;
    const rules = (plan ?? [])
      .filter(({ by }) => by === name)
      .map(({ rule }) => decided.blueprint.rules.find((own) => own.name === rule) ?? decided.entry.rule);
    // Of several rules, one may assume something of whoever attempts it.
    const attempts = rules.find(({ assumes }) => assumes) ?? rules[0];
    return resolveMember(decided, companionNamed(name, roster), attempts);
  });
  return party.length > 0 ? { attacker, party } : { attacker };
}

/** Its preset, unless it is the attacker. */
function companionNamed(name: string, { party, presets }: Roster): string | undefined {
  return name === party[0] ? undefined : presets[name];
}

/** One with no sentries stays as it is, for `checkRaid` to find. */
function campOf(camp: WrittenCamp, { target }: Values, plan: Camp["plan"], decided: Decided): Values {
  const { others = [], ...timing } = camp;
  const { sentries } = camp;
  if (sentries === undefined) return timing;
  const kinds = new Map([...new Set(others)].map((name) => [name, resolveOther(decided, name)]));
  return {
    ...timing,
    // Worked out when asked for: a large grid of large camps would not fit in memory.
    get sentries(): readonly Values[] {
      return typeof sentries === "number" ? Array(sentries).fill(target) : resolveSentries(decided, sentries);
    },
    ...(plan && { plan }),
    ...(others.length > 0 && { others: others.map((name) => kinds.get(name)) }),
  };
}

/** Each is given by its preset, if it has one. Those who would share a name are numbered. */
function rosterOf(
  { game, cast }: Blueprint,
  isCamp: boolean,
  { party, sentries, others }: Record<"party" | "sentries" | "others", readonly (string | undefined)[]>,
): Roster {
  const called = (part: GroupField, preset: string): string =>
    Object.values(cast).some((members) => members?.some(({ name }) => name === preset))
      ? preset
      : capitalised(presetLabel(part, preset));
  const presets = [...party, ...sentries, ...others];
  const plain = presets.map((preset, place) => {
    if (place < party.length) return preset ? called(game.fields.attacker, preset) : "the attacker";
    if (preset) return called(game.fields.target, preset);
    return isCamp ? `Sentry ${place - party.length + 1}` : "the target";
  });
  const kinds = plain.map((name, place) => (presets[place] ? name : name.replace(/ \d+$/, "")));
  const names = numbered(plain);
  return {
    party: names.slice(0, party.length),
    sentries: names.slice(party.length, party.length + sentries.length),
    others: names.slice(party.length + sentries.length),
    kinds: Object.fromEntries(names.map((name, place) => [name, kinds[place] as string])),
    presets: Object.fromEntries(names.map((name, place) => [name, presets[place]])),
  };
}

function numbered(plain: readonly string[]): string[] {
  const names = [...plain];
  for (const [name, places] of groupBy(plain.keys(), (place) => plain[place])) {
    let number = 0;
    for (const place of places.length > 1 ? places : []) {
      do names[place] = `${name} ${++number}`;
      while (plain.includes(names[place]));
    }
  }
  return names;
}

/** A name that is nobody's, or no rule's, stays as it was typed, for `checkRaid` to find. */
function planOf(sentries: readonly Values[], roster: Roster, decided: Decided): PlannedMove[] | undefined {
  const { game, rules } = decided.blueprint;
  const keys = Object.keys(PLAN_FIELDS).filter((key) => !game.fields.target.fields[key]);
  if (!sentries.some((sentry) => keys.some((key) => sentry[key]))) return undefined;

  const takes = Object.keys(writtenFor(decided, "with")?.members ?? {});
  let haveActed: string[] = [];
  return sentries.map((sentry): PlannedMove => {
    const move: PlannedMove = Object.fromEntries(
      keys.filter((key) => sentry[key]).map((key) => [key, sentry[key]]),
    );
    if (!move.together) haveActed = [];
    if (move.past) return { ...move, takes };
    const { by: typed = roster.party[0] as string } = move;
    const meant = roster.party.filter((name) => matchName(typed, [name, roster.presets[name] ?? "attacker"]));
    const by = meant.find((name) => !haveActed.includes(name)) ?? meant[0] ?? typed;
    haveActed.push(by);
    const rule = rules.find(({ name }) => matchName(move.rule ?? "", [name]));
    if (!rule || meant.length === 0) return { ...move, by };

    const own = { ...move, by, rule: rule.name, takes };
    if (!rule.game.base && !decided.entry.rule.game.base) return own;
    const under = { ...decided, entry: { ...decided.entry, rule } };
    const attacker = resolveMember(under, companionNamed(by, roster), rule);
    return { ...own, attacker, target: resolveSentries(under, [sentry])[0] };
  });
}
