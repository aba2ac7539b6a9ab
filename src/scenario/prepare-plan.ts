/** What the party does about each sentry, as moves that can be played. */
import { cached } from "../collections.js";
import type { Dice, Roller } from "../dice/dice.js";
import { Step } from "../dice/step.js";
import { checkRulebooks } from "../language/read.js";
import { matchName } from "../names.js";
import type { Attempt, AttemptRoller } from "../scene/attempt.js";
import { type Camp, hasParty, type PlannedMove, partyIn, sentriesIn } from "../scene/camp.js";
import type { Move } from "../scene/plan.js";
import { baseOf, type Game, type NotApplicable, notApplicable, type Rule } from "../scene/rule.js";
import type { CharacterState } from "../scene/turn.js";
import type { Field, Value, Values } from "../schema/fields.js";
import { allowedIn, tryValue } from "../schema/kinds.js";
import { capitalised, plainName } from "../words.js";
import { withDefaults } from "./overrides/defaults.js";
import type { Subject } from "./types.js";
import { type Watch, watched, watchedOptions } from "./watch.js";

export interface Planning {
  readonly rule: Rule;
  /** Those that sentries have of their own. */
  readonly otherRules: readonly Rule[];
  readonly subject: Subject;
  readonly watch?: Watch;
}

export function prepareAttempt(
  rule: Rule,
  setup: Values,
  options: Values,
  watch?: Watch,
): AttemptRoller | NotApplicable {
  const prepared = rule.prepare(watched(rule.game.fields, setup, watch), watchedOptions(options, watch));
  if (typeof prepared === "function" || typeof prepared?.reason === "string") return prepared;
  throw new Error("its prepare gave neither a function of the dice nor notApplicable(reason)");
}

/** The entry's states, and then those that only a sentry's rule has. */
export function statesOf({ rule, otherRules }: Planning): readonly CharacterState[] {
  if (otherRules.length === 0) return rule.fight.states;
  const all = [rule, ...otherRules].flatMap(({ fight }) => fight.states);
  return all.filter((state, place) => placeAmong(all, state) === place);
}

export function movesOf(planning: Planning, asSeen: (sentry: Values) => Values): Move[] | NotApplicable {
  const { rule: entryRule, otherRules, subject, watch } = planning;
  const { inputs, roster } = subject;
  const camp = inputs.camp as Camp | undefined;
  const [party, sentries, states] = [partyIn(subject), sentriesIn(subject), statesOf(planning)];
  // Like sentries share one attempt.
  const known = new Map<string, AttemptRoller | NotApplicable>();
  const attemptUnder = (rule: Rule, member: number, sentry: number, move: PlannedMove) => {
    const key = `${rule.name} ${member} ${sentries.indexOf(sentries[sentry] as Values)}`;
    const { attacker = party[member], target = sentries[sentry] as Values } = move;
    return cached(known, key, () => {
      const { options, unsuited } = optionsUnder(rule, move, entryRule, subject.options);
      if (unsuited)
        return notApplicable(`For this rule, ${unsuited.path} must be ${allowedIn(unsuited.field)}.`);
      const whose = roster && {
        attacker: roster.presets[roster.party[member] ?? ""],
        target: roster.presets[roster.sentries[sentry] ?? ""],
      };
      const setup = { attacker, target: asSeen(target), approach: inputs.approach };
      return prepareAttempt(rule, setup, options, watch && { ...watch, whose });
    });
  };

  let moment = -1;
  const moves = sentries.map((_, sentry): Move | NotApplicable => {
    const move = camp?.plan?.[sentry] ?? {};
    const name = roster?.sentries[sentry];
    if (!move.together) moment++;
    if (move.past) {
      const slipping = slippingPast(entryRule.game) as Rule;
      const rolls = party.map((_, member) => attemptUnder(slipping, member, sentry, move));
      const reason = rolls.find((roll) => "reason" in roll)?.reason;
      if (reason) return notApplicable(`The party cannot slip past ${name}. ${reason}`);
      const slipsPast = slipOf(rolls as AttemptRoller[], roster?.party ?? [], move.past === "all");
      return { moment, heading: `Slipping past ${name}`, slipsPast };
    }
    const by = move.by === undefined ? 0 : (roster?.party.indexOf(move.by) as number);
    const rule = otherRules.find((other) => other.name === move.rule) ?? entryRule;
    const attempt = attemptUnder(rule, by, sentry, move);
    const who = hasParty(subject) ? `${capitalised(roster?.party[by] ?? "")} against ` : "";
    if (!("reason" in attempt))
      return {
        moment,
        heading: camp && who + name,
        by,
        attempt: withStates(attempt, rule.fight.states, states),
      };
    const remedy = "In camp.sentries, rule can give that sentry another rule.";
    return camp ? notApplicable(`${who || "Against "}${name}: ${attempt.reason} ${remedy}`) : attempt;
  });
  return moves.find((move) => "reason" in move) ?? (moves as Move[]);
}

/**
 * A move's own rule takes those of the entry's options that it has, and that the scenario gives or a command has
 * changed. `unsuited` is one whose value it cannot take.
 */
export function optionsUnder(
  own: Rule,
  { takes = [] }: PlannedMove,
  entryRule: Rule,
  options: Values,
): { options: Values; unsuited?: { path: string; field: Field; value: Value } } {
  if (own === entryRule) return { options };
  const taken: Record<string, Value> = {};
  for (const [name, value] of Object.entries(options)) {
    const key = matchName(name, Object.keys(own.options));
    const field = key && own.options[key];
    if (!field || field.forFight || (!takes.includes(name) && value === entryRule.options[name]?.default))
      continue;
    const read = tryValue(field, value);
    if (read.problem) return { options, unsuited: { path: `with.${name}`, field, value } };
    taken[key] = read.value;
  }
  return { options: withDefaults(own.options, taken) };
}

/** So that its text is checked once for a game, and not for each case. */
const slippingRules = new WeakMap<Game, Rule | undefined>();

/** A rule that only rolls the game's `sneakUp()`, if it has one. A game may have it give parts, or yes or no, or end the attempt. */
export function slippingPast(game: Game): Rule | undefined {
  const base = baseOf(game);
  return cached(slippingRules, base, () => {
    const ruleWith = (line: string): readonly Rule[] => {
      const text = `rule past for ${base.name}:\n  ${line}\n  missed`;
      const { rules, problems } = checkRulebooks([{ file: "past", text }], { games: [base], rules: [] });
      return problems.length === 0 ? rules : [];
    };
    const lines = ["if not sneakUp().unnoticed: spotted", "if not sneakUp(): spotted", "sneakUp()"];
    return lines.flatMap(ruleWith)[0];
  });
}

function slipOf(
  rolls: readonly AttemptRoller[],
  names: readonly string[],
  needsAll: boolean,
): Roller<boolean> {
  const steps = rolls.map((roll, member) => {
    const heading = `${capitalised(names[member] ?? "")} sneaks`;
    return new Step((dice) => roll(dice).ending.outcome !== "spotted", heading, true);
  });
  return (dice) => {
    const unnoticed = steps.filter((step) => dice.roll(step)).length;
    dice.tell?.(
      `${unnoticed} of ${steps.length} unnoticed, and ${needsAll ? "all" : "at least half"} must be`,
    );
    return unnoticed >= steps.length / (needsAll ? 1 : 2);
  };
}

function placeAmong(states: readonly CharacterState[], { name }: CharacterState): number {
  return states.findIndex((other) => plainName(other.name) === plainName(name));
}

/** A rule knows its states by their places among its own, which may not be the scene's. */
function withStates(
  attempt: AttemptRoller,
  own: readonly CharacterState[],
  all: readonly CharacterState[],
): AttemptRoller {
  const places = own.map((state) => placeAmong(all, state));
  if (!attempt.from || places.every((place, index) => place === index)) return attempt;
  const from = (before: readonly number[]): Roller<Attempt> => {
    const roll = attempt.from?.(places.map((place) => before[place] as number)) ?? attempt;
    return (dice: Dice) => {
      const { leaves, ...result } = roll(dice);
      const attacker = before.map((value, place) => leaves?.attacker[places.indexOf(place)] ?? value);
      const target = all.map((_, place) => leaves?.target[places.indexOf(place)]);
      return { ...result, leaves: { ...leaves, attacker, target } };
    };
  };
  return Object.assign(from(all.map(({ start }) => start)), { from });
}
