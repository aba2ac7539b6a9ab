/** What a text does to the scene: it changes a state, or in a turn calls `hurt`, `heal`, `drop`, `done` or `wait`. */
import { matchName, nearestName, someOf } from "../../names.js";
import { wholeNumber } from "../../scene/arguments.js";
import {
  type Action,
  type CharacterState,
  OF_A_FIGHTER,
  type Request,
  request,
  type Who,
} from "../../scene/turn.js";
import { capitalised, plainName, quoted } from "../../words.js";
import { refuse } from "../mistakes.js";
import { areSame, cleared } from "../operations.js";
import type { Node } from "../program.js";
import { fixedByTheScenario } from "../syntax/statement-hints.js";
import type { Call, Expression, StatementOf } from "../syntax/tree.js";
import type { Context } from "./context.js";
import { withDiceNamed } from "./dice-names.js";
import { checkWordsFit, NUMBER } from "./sorts.js";
import { checkCondition, checkCount, checkNumber, checkValue, operation } from "./values.js";
import { refuseInAttempt, sortHolding, stateNamed, whoIn, whoIs } from "./variables.js";

/** `label` is what `explain` calls the amount. An action is undefined where it has a mistake that is noted already. */
export type CheckedAction = { request: Request<Action>; label: string; amount?: Node } | undefined;

const IN_A_TURN = { attacker: "its own", target: "the foe's" };
const TAKES = {
  hurt: ["target", "damage"],
  heal: ["attacker", "amount"],
  drop: ["target"],
  done: [],
  wait: [],
};

export function checkAction(call: Call, action: keyof typeof TAKES, context: Context): CheckedAction {
  refuseInAttempt(action, context);
  checkCount(call, TAKES[action], context);
  // Healing stops at the full total.
  if (action === "heal") context.rule.variables.add("full");
  const [first, second] = call.args;
  const label = action === "hurt" ? "damage" : "healing";
  const value = second && withDiceNamed(checkNumber(second, context), label);
  const who = first ? whoIn(call, context) : "attacker";
  const amount = value && amountOf(value, (points: number) => wholeNumber(cleared(points) + 0, label, 0));
  return who && { request: request(action, who), label, amount };
}

export function checkChange(
  { owner, name, value, label }: StatementOf<"change">,
  context: Context,
): CheckedAction {
  const who = whoIs(owner, context);
  const state = who && stateNamed(who, name, context);
  if (!who || !state) {
    checkValue(value, context);
    context.names.read.add(plainName(owner));
    if (context.names.sortOf(owner)?.is === "unknown") return undefined;
    if (!who) refuse(`${owner}.${name} cannot be changed.`, `Give it a name of its own, as in ${name} = …`);
    noSuchState(who, owner, name, context);
  }
  return {
    request: request("set", who, context.fight.states.indexOf(state)),
    label: label ?? `${capitalised(state.label)} (${context.purpose === "turn" ? IN_A_TURN[who] : who})`,
    amount: newValueOf(state, value, context),
  };
}

export function amountOf(value: Node, asNumber: (value: never) => number): Node {
  return operation("amount", asNumber, NUMBER, [value]);
}

function newValueOf({ name, holds }: CharacterState, value: Expression, context: Context): Node {
  if (holds === "flag" && /^\d+$/.test(value.written))
    refuse(`${name} holds yes or no, and not a number.`, "Give it yes, no or a condition.");
  if (holds === "flag") return amountOf(checkCondition(value, context), Number);
  if (holds === "number") return amountOf(checkNumber(value, context), (amount) => cleared(amount) + 0);
  const node = checkValue(value, context);
  checkWordsFit([name, sortHolding(holds)], value.written, node.sort);
  return amountOf(node, (word: string) => {
    const place = holds.findIndex((known) => areSame(known, word));
    if (place >= 0) return place;
    throw new Error(`it set ${name} to ${quoted(String(word))}, where ${someOf(holds)} is needed`);
  });
}

function noSuchState(who: Who, owner: string, name: string, { game, fight, purpose }: Context): never {
  const inATurn = `Take hit points with hurt(${owner}, damage). For anything else that changes, declare a state: state dazed = 0`;
  if (matchName(name, Object.keys(game.fields[who].fields)))
    fixedByTheScenario(`${owner}.${name}`, purpose === "turn" ? inATurn : undefined);
  if (purpose === "turn" && matchName(name, OF_A_FIGHTER))
    refuse(
      `${owner}.${name} cannot be changed: the fight keeps it.`,
      `Change hit points with hurt(${owner}, damage) or heal(${owner}, amount). For anything else, declare a state of another name.`,
    );
  const states = fight.states.map((state) => state.name);
  const nearest = nearestName(name, states);
  const declaring = `Declare it under the first line of the game or the rule, as in: state ${name} = 0`;
  refuse(`There is no state ${name}.`, nearest ? `Did you mean ${owner}.${nearest}?` : declaring);
}
