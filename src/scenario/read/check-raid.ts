/** Mistakes in who is there, and in the plan. */
import { suggestName } from "../../names.js";
import { type Camp, MOST_IN_A_CAMP, MOST_IN_A_PARTY, type Roster } from "../../scene/camp.js";
import { allowedIn } from "../../schema/kinds.js";
import { asTyped } from "../../schema/written.js";
import { capitalised, listed, quoted } from "../../words.js";
import { entryNamed, placeOfValue } from "../overrides/resolve.js";
import { optionsUnder, slippingPast } from "../prepare-plan.js";
import type { Blueprint, Case } from "../types.js";

type Complain = (path: string, cause: string, remedy: string, ...keys: (string | number)[]) => void;

/** Says whether the cases can be played. */
export function checkRaid(blueprint: Blueprint, cases: readonly Case[]): boolean {
  // One sweep of a count would otherwise be told at each of its points.
  const told = new Set<string>();
  for (const one of cases) {
    const { roster, inputs } = one.subject;
    if (!roster) continue;
    const complain: Complain = (path, cause, remedy, ...keys) => {
      const kind = `${path} ${keys} ${remedy}`;
      if (told.has(kind)) return;
      told.add(kind);
      const place = placeOfValue(blueprint, one, path);
      place.child(...keys).complain(cause, remedy);
    };
    const camp = inputs.camp as Camp | undefined;
    checkNumbers(camp, roster, complain);
    for (const place of camp?.plan?.keys() ?? []) checkMove(blueprint, one, place, complain);
  }
  return told.size === 0;
}

function checkNumbers(camp: Camp | undefined, { party, sentries, others }: Roster, complain: Complain): void {
  if (camp && !("sentries" in camp))
    complain("camp", "The camp has no sentries.", "Give camp.sentries: a count, or a list.");
  if (Number(camp?.arrive) < 0) {
    const cause = "The others cannot join before the fight begins.";
    complain("camp.arrive", cause, "Give 0 rounds or more, or dice such as 1d4.");
  }
  if (party.length > MOST_IN_A_PARTY) {
    const cause = `With the attacker, the party has ${party.length}, which is past the limit of ${MOST_IN_A_PARTY}.`;
    complain("party", cause, "List fewer.");
  }
  if (sentries.length + others.length > MOST_IN_A_CAMP) {
    const cause = `With its sentries, the camp has ${sentries.length + others.length}, which is past the limit of ${MOST_IN_A_CAMP}.`;
    complain("camp.others", cause, "Give smaller counts.");
  }
  if (camp?.plan?.every(({ past }) => past)) {
    const cause = "The party slips past every sentry, so there is no attempt for a rule to decide.";
    complain("camp.sentries", cause, "Take past out for one of them, or add a sentry.");
  }
}

function checkMove(blueprint: Blueprint, one: Case, place: number, complain: Complain): void {
  const { game, rules } = blueprint;
  const { inputs, options, roster } = one.subject;
  const { party, sentries } = roster as Roster;
  const { plan = [] } = inputs.camp as Camp;
  const move = plan[place] ?? {};
  const { by = "", rule, together, past } = move;
  const sentry = sentries[place];
  const first = plan.findLastIndex((other, at) => at <= place && !other.together);
  const earlier = plan.findIndex((other, at) => at >= first && other.by === by);
  const own = rules.find(({ name }) => name === rule);
  const refuse = (key: string, cause: string, remedy: string) =>
    complain("camp.sentries", cause, remedy, place, key);

  if (together && first < 0) {
    const cause = `${sentry} has together, but no sentry comes before it.`;
    refuse("together", cause, "Put together on the second of the two.");
  } else if (together && (past || plan[place - 1]?.past)) {
    const cause = `Slipping past ${sentries[past ? place : place - 1]} needs a moment of its own.`;
    refuse("together", cause, "Take together out.");
  } else if (past && (by || rule)) {
    const key = by ? "by" : "rule";
    const cause = `The whole party slips past ${sentry}, with no attempt, so it takes no ${key}.`;
    refuse(key, cause, `Take out ${key}, or past.`);
  } else if (past && !slippingPast(game)) {
    const cause = `${game.title} has no sneakUp() to roll for slipping past.`;
    refuse("past", cause, 'Add "define sneakUp():" to the game, with "give unnoticed: …".');
  } else if (rule && !own) {
    const names = rules.map(({ name }) => name);
    refuse("rule", `There is no ${game.name} rule ${quoted(rule)}.`, suggestName(rule, names));
  } else if (!past && !party.includes(by)) {
    const cause = `${quoted(by)} is not in the party, which is ${listed(party)}.`;
    refuse("by", cause, "Name one of them, or add the name under party.");
  } else if (!past && earlier !== place) {
    const cause = `${capitalised(by)} cannot attack ${sentries[earlier]} and ${sentry} in the same moment.`;
    refuse("together", cause, "Give one of them to another of the party with by, or take together out.");
  }

  const unsuited = own && optionsUnder(own, move, entryNamed(blueprint, one.rule).rule, options).unsuited;
  if (unsuited) {
    const cause = `${unsuited.path} cannot be ${asTyped(unsuited.value)} for ${rule}, the rule against ${sentry}.`;
    complain(unsuited.path, cause, `Give ${allowedIn(unsuited.field)}, or widen that rule's option.`);
  }
}
