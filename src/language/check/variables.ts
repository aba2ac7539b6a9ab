/** What a text reads of the scene: states, `left(target)`, `round`, `goesFirst()` and the like. */
import { cached } from "../../collections.js";
import { matchName } from "../../names.js";
import { oneOf } from "../../scene/procedure.js";
import { type CharacterState, OF_A_FIGHTER, OF_THE_FIGHT, request, type Who } from "../../scene/turn.js";
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import { type KnownSort, type Node, nodeOf, type Read } from "../program.js";
import type { Call, Expression } from "../syntax/tree.js";
import type { Context } from "./context.js";
import { optionIn } from "./scope.js";
import { FLAG, NUMBER } from "./sorts.js";
import { checkCount, checkValue, UNKNOWN } from "./values.js";

const FIGHTER_LABELS = {
  left: "hit points left",
  full: "full hit points",
  helpless: "helpless",
  acted: "has acted",
};

export function sortHolding(holds: CharacterState["holds"]): KnownSort {
  return holds === "number" ? NUMBER : holds === "flag" ? FLAG : oneOf(holds);
}

/** A variable has a slot like any name, which is filled before each line that reads it. */
export function variableNode({ request, holds }: Omit<Read, "slot">, context: Context, label?: string): Node {
  const { names, rule, purpose } = context;
  if (purpose === "initiative" && request.who === "target")
    refuse("Initiative is rolled for one character, who has no target.", "Write attacker for it.");
  const { slot } = cached(names.variables, JSON.stringify(request), () => ({
    request,
    holds,
    slot: names.slots++,
  }));
  rule.variables.add(request.kind);
  return nodeOf({ kind: "name", slot }, sortHolding(holds), [], label);
}

/** `attacker`, `target`, or a parameter that was given one of them. */
export function whoIs(name: string, { names }: Context): Who | undefined {
  const sort = names.sortOf(name);
  return sort?.is === "someone" ? sort.who : matchName(name, ["attacker", "target"]);
}

/** An argument of a define, which may be a whole character. */
export function someoneOrValue(argument: Expression, context: Context): Node {
  const key = argument.kind === "name" ? plainName(argument.name) : "";
  const who = !context.names.all.has(key) && !optionIn(context.scope, key) && whoIs(key, context);
  return who
    ? nodeOf({ kind: "constant", value: who }, { is: "someone", who })
    : checkValue(argument, context);
}

/** The character that a call names first. Nothing where that has a mistake already. */
export function whoIn({ name, args }: Call, context: Context): Who | undefined {
  const first = args[0] as Expression;
  const key = first.kind === "name" ? plainName(first.name) : "";
  const who = whoIs(key, context);
  if (who || (context.names.all.has(key) && checkValue(first, context).sort.is === "unknown")) return who;
  refuse(`${name} needs to know whom it is about.`, `Write attacker or target in place of ${first.written}.`);
}

/** A field of the same name hides a state. */
export function stateNamed(who: Who, name: string, { game, fight }: Context): CharacterState | undefined {
  const state = fight.states.find((one) => matchName(name, [one.name]));
  return state && !matchName(name, Object.keys(game.fields[who].fields)) ? state : undefined;
}

export function stateNode(who: Who, state: CharacterState, context: Context): Node {
  const asked = request("state" as const, who, context.fight.states.indexOf(state));
  return variableNode({ request: asked, holds: state.holds }, context, state.label);
}

/** `round`, `pass` and the like, which an attempt does not have. */
export function variableNamed(name: string, context: Context): Node | undefined {
  const variable = context.purpose === "attempt" ? undefined : matchName(name, OF_THE_FIGHT);
  return variable && variableNode({ request: request(variable), holds: "number" }, context, variable);
}

/** `left(target)` and the like, or `goesFirst()`. */
export function callOfTheScene(call: Call, context: Context): Node | undefined {
  const variable = matchName(call.name, [...OF_A_FIGHTER, "goesFirst"]);
  if (variable === "goesFirst") return goesFirst(call, context);
  if (!variable) return undefined;
  refuseInAttempt(variable, context);
  checkCount(call, ["target"], context);
  const who = whoIn(call, context);
  const holds = variable === "left" || variable === "full" ? "number" : "flag";
  return who
    ? variableNode({ request: request(variable, who), holds }, context, FIGHTER_LABELS[variable])
    : UNKNOWN;
}

function goesFirst(call: Call, context: Context): Node {
  const { initiative } = context.fight;
  checkCount(call, [], context);
  if (context.isInAFight) refuse("goesFirst() is for an attempt.", "In a turn, write: not acted(target)");
  if (context.purpose === "attempt" && (!initiative || initiative.reads.length > 0))
    refuse(
      `goesFirst() rolls initiative, and ${initiative ? "this one reads what only a fight knows" : "this game has none"}.`,
      'Give the rule one that reads only fields, with a line such as "initiative: d20".',
    );
  return variableNode({ request: request("goesFirst"), holds: "flag" }, context, "goes first");
}

export function refuseInAttempt(name: string, { purpose }: Context): void {
  if (purpose !== "attempt") return;
  refuse(
    `${name}(…) belongs in a fight's turn, and this line is part of the attempt.`,
    'An attempt deals its damage as it ends, as in wounded(damage). If the line is meant for the fight, move it under "turn:".',
  );
}

/** `what` starts the sentence, as in "killed ends an attempt". */
export function refuseInAFight(what: string, { isInAFight }: Context): void {
  if (!isInAFight) return;
  refuse(
    `${what}, and this line is part of the fight.`,
    "In a turn, deal damage with hurt(target, damage), fell someone with drop(target), and stop with done().",
  );
}
