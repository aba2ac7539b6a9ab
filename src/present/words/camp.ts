import type { Case, Scenario } from "../../scenario/types.js";
import { type Camp, hasCamp, hasParty, isRaidWithFight, type Roster } from "../../scene/camp.js";
import { fightOf } from "../../scene/rule.js";
import type { Values } from "../../schema/fields.js";
import { counted, listed } from "../../words.js";
import { distinct, phrases } from "./lists.js";
import { baseRuleWords } from "./names.js";

export const CAMP_FIGURES_NOTE =
  "In a camp, a takedown is a whole plan carried out with no alarm. An outcome is that of the attempt at which the plan ends, and damage is that of all its attempts.";

/** Whose figures they are. */
export function actorWords(cases: readonly Case[]): string {
  return cases.some(({ subject }) => hasParty(subject)) ? "the party" : "the attacker";
}

const some = (shown: string, unit: string): string => `${shown} ${unit}${shown === "1" ? "" : "s"}`;
const aiming = (shown: string): string =>
  shown.replace(/weakest|first/g, (aim) => `the ${aim} foe${aim === "first" ? " listed" : ""}`);

/** The scene's own settings, to follow "with". Each is given its values, as in "1 or 10". */
export const SETTING_WORDS: Readonly<Record<string, (shown: string, actor: string) => string>> = {
  "camp.minutesEach": (shown) => `${some(shown, "minute")} between attacks`,
  "camp.minutesAfter": (shown) => `${some(shown, "minute")} of quiet needed afterwards`,
  "camp.arrive": (shown) => `the others joining after ${some(shown, "round")}`,
  "fight.rounds": (shown) => `at most ${some(shown, "round")} of fighting`,
  "fight.anyway": (shown) =>
    `${{ yes: "an", no: "no" }[shown] ?? "or without an"} attack on whoever a quiet plan leaves standing`,
  "fight.partyAims": (shown, actor) => `${actor} aiming at ${aiming(shown)}`,
  "fight.campAims": (shown) => `the camp aiming at ${aiming(shown)}`,
};

/** What a takedown is, for these results or cases' subjects. */
export function takedownMeanings(all: readonly { readonly inputs: Values }[]): string[] {
  const whoFalls = new Set(all.map((one) => (hasCamp(one) ? "Every sentry who is attacked" : "The target")));
  return [...whoFalls].map((who) => `${who} is dead or out cold, with no alarm.`);
}

/** "the sentries are attacked 1 minute apart, and…". What is swept is left to the scope. */
export function campWords(scenario: Scenario, { subject: { inputs, roster } }: Case): string | undefined {
  const camp = inputs.camp as Camp | undefined;
  if (!camp || !roster) return undefined;
  const isSwept = (key: keyof Camp): boolean =>
    scenario.sweeps.some(({ path }) => path.endsWith("camp") || path.endsWith(`camp.${key}`));
  const minutes = (key: "minutesEach" | "minutesAfter"): string =>
    isSwept(key) ? "a while" : counted(camp[key], "minute");
  const apart = isSwept("minutesEach") ? "one after another" : `${minutes("minutesEach")} apart`;
  const plan =
    camp.plan && !isSwept("sentries")
      ? planWords(scenario, camp, roster, `${minutes("minutesEach")} later`)
      : `the sentries are attacked ${apart}`;
  return `${plan}; the camp must then stay quiet for ${minutes("minutesAfter")}`;
}

/** "Mira attacks the gate while Ash attacks the tower; 1 minute later, the party slips past the dog". */
function planWords({ rules }: Scenario, { plan = [] }: Camp, roster: Roster, later: string): string {
  const moves = plan.map(({ by = roster.party[0], rule, together, past }, place) => {
    const [sentry, own] = [roster.sentries[place], rules.find(({ name }) => name === rule)];
    const move = past
      ? `the party slips past ${sentry}, if ${past === "all" ? "all" : "at least half"} go unnoticed`
      : `${by} attacks ${sentry}${own ? ` with ${baseRuleWords(own)}` : ""}`;
    return place === 0 ? move : together ? ` while ${move}` : `; ${later}, ${move}`;
  });
  return moves.join("");
}

/** What the figures of these cases take for granted, but for the aims, which are part of their scope. */
export function assumptionWords({ game, entries, cases }: Scenario): string[] {
  const subjects = cases.map(({ subject }) => subject);
  const rolls = entries.some(({ rule }) => rule.text?.approach !== "never rolled");
  const rolling = distinct(
    subjects.filter(hasParty).map(({ inputs, roster }) => approachWords(inputs, roster as Roster)),
  );
  // A turn of the designer's own may have spells, or morale.
  const isBundled =
    !("written" in game) && entries.every(({ rule }) => rule.fight.turn === fightOf(game).turn);
  const assumed = phrases(
    rolls &&
      (rolling.length > 1 ? "only those who make an attempt, or slip past, roll to get close" : rolling),
    subjects.some(isRaidWithFight) && [
      isBundled && "weapons only, and no spells",
      "no map, so everybody can reach everybody",
      `nobody ${isBundled ? "flees or " : ""}gets up again`,
    ],
  );
  return assumed.length > 0 ? [`Assumed: ${assumed.join("; ")}.`] : [];
}

function approachWords({ approach, camp }: Values, { party, sentries }: Roster): string {
  if (approach !== "roll") return "";
  const { plan = [{}] } = (camp ?? {}) as Partial<Camp>;
  const acting = distinct(plan.flatMap(({ by = party[0], past }) => (past ? [] : by)));
  const passed = sentries.filter((_, place) => plan[place]?.past);
  const rest = acting.length < party.length ? ", while the rest wait unheard" : "";
  const slipping = passed.length > 0 ? `, and all roll to slip past ${listed(passed)}` : "";
  return `${rest && "only "}${listed(acting)} ${acting.length > 1 ? "roll" : "rolls"} to get close${rest}${slipping}`;
}
