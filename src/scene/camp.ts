/** What a scenario says of a party and a camp. */
import {
  choice,
  decimal,
  type Field,
  type Fields,
  flag,
  type GroupField,
  group,
  notation,
  optional,
  type Values,
} from "../schema/fields.js";
import type { Rule } from "./rule.js";

export const MOST_IN_A_PARTY = 12;
export const MOST_IN_A_CAMP = 100;

export interface Camp extends Values {
  /** Each sentry as a whole target, in the order of attack. */
  readonly sentries: readonly Values[];
  /** What the party does about each, where the scenario says more than that the attacker deals with one after another. */
  readonly plan?: readonly PlannedMove[];
  readonly others?: readonly Values[];
  readonly arrive: number | string;
  readonly minutesEach: number;
  readonly minutesAfter: number;
}

export interface PlannedMove extends Values {
  /** As the roster names it. */
  readonly by?: string;
  readonly rule?: string;
  readonly together?: boolean;
  readonly past?: "all" | "half";
  /** Those of the entry's options that the scenario gives. A rule of the move's own keeps its defaults for the rest. */
  readonly takes?: readonly string[];
  /** The two as a rule of the move's own has them, where it may have other defaults than the entry's. */
  readonly attacker?: Values;
  readonly target?: Values;
}

export interface Roster {
  /** Everybody's name, in the scene's order. No two are alike. */
  readonly party: readonly string[];
  readonly sentries: readonly string[];
  readonly others: readonly string[];
  /** By name: what it was before namesakes were numbered. That is "Guard" for "Guard 2", unless it was typed so. */
  readonly kinds: Readonly<Record<string, string>>;
  /** By name: the preset, or the one of the cast, that it is made from. */
  readonly presets: Readonly<Record<string, string | undefined>>;
}

export const PLAN_FIELDS: Fields = {
  by: optional({ kind: "name", label: "By", help: "Who makes the attempt, if not the attacker." }),
  rule: optional({ kind: "name", label: "Rule", help: "The rule for this attempt, under every entry." }),
  together: flag("Together", { help: "In the same moment as the sentry before it." }),
  past: optional(choice("Past", ["all", "half"], { help: "No attempt: this many must slip by unnoticed." })),
};

export function partyField(member: GroupField): Field {
  const help = "Who is with the attacker.";
  return optional({ kind: "roster", label: "Party", help, member, cast: "attackers", max: MOST_IN_A_PARTY });
}

export function campField(target: GroupField): Field {
  const minutes = { min: 0, max: 10_000, default: 1 };
  return optional(
    group("Camp", {
      sentries: {
        kind: "crowd",
        label: "Sentries",
        help: "A count, or a list of changes to the target, one a sentry.",
        // A game's own field of the same name wins.
        member: { ...target, fields: { ...target.fields, ...PLAN_FIELDS, ...target.fields } },
        min: 1,
        max: MOST_IN_A_CAMP,
      },
      minutesEach: decimal("Minutes between attacks", minutes),
      minutesAfter: decimal("Minutes needed afterwards", {
        ...minutes,
        help: "How long it must stay quiet after the last attack.",
      }),
      others: optional({
        kind: "roster",
        label: "Others in the camp",
        help: "They keep no watch, but join a fight.",
        member: target,
        cast: "targets",
        max: MOST_IN_A_CAMP,
      }),
      arrive: notation("Rounds before the others join", { default: 0, forFight: true }),
    }),
  );
}

type Setting = { readonly inputs: Values };

/** Of a case's subject, or its result. */
export function hasCamp({ inputs }: Setting): boolean {
  return inputs.camp !== undefined;
}

/** The attacker is not alone. */
export function hasParty({ inputs }: Setting): boolean {
  return inputs.party !== undefined;
}

/** The attacker, and then those who are with it. */
export function partyIn({ inputs }: Setting): Values[] {
  return [inputs.attacker as Values, ...((inputs.party ?? []) as readonly Values[])];
}

/** With no camp, the target is the only one. */
export function sentriesIn({ inputs }: Setting): readonly Values[] {
  return (inputs.camp as Camp | undefined)?.sentries ?? [inputs.target as Values];
}

/** Those of these rules that a sentry has for its own. */
export function sentryRulesAmong(rules: readonly Rule[], one: Setting): Rule[] {
  return rules.filter(({ name }) => namesRule(one, name));
}

/** Whether a sentry has this rule for its own. */
export function namesRule({ inputs }: Setting, name: string): boolean {
  return (inputs.camp as Camp | undefined)?.plan?.some(({ rule }) => rule === name) ?? false;
}

/** It has a fight that is more than a duel. */
export function isRaidWithFight(one: Setting): boolean {
  return one.inputs.fight !== undefined && (hasCamp(one) || hasParty(one));
}

/** A raid has one measure, in place of its rule's own. */
export const RAID_MEASURES: Rule["measures"] = { sentriesDown: { label: "Sentries taken down" } };
