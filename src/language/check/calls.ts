/** Calls: of the file's own defines and tables, which hide the game's procedures, which hide the built-in functions. */
import { cached } from "../../collections.js";
import { matchName, nearestName } from "../../names.js";
import type { Procedure, Sort } from "../../scene/procedure.js";
import { ACTIONS, OF_A_FIGHTER } from "../../scene/turn.js";
import { listed, plainName } from "../../words.js";
import { MOST_NESTING } from "../limits.js";
import { refuse } from "../mistakes.js";
import { type KnownSort, type Node, nodeOf, type Routine, UNKNOWN_SORT } from "../program.js";
import type { Call, Expression, Helper } from "../syntax/tree.js";
import { spacedOut } from "../syntax/words.js";
import { BUILT_IN, type BuiltIn, callBuiltIn } from "./built-ins.js";
import type { Context } from "./context.js";
import { withDiceNamed } from "./dice-names.js";
import { expectUnrolled } from "./misreadings.js";
import { checkHelper } from "./routines.js";
import { helperIn, type Scope, scopesFrom } from "./scope.js";
import { checkWordsFit, FLAG, isAmount, joined, sortWords, wrongSort } from "./sorts.js";
import { checkCondition, checkCount, checkNumber, checkValue, UNKNOWN } from "./values.js";
import { callOfTheScene, refuseInAFight, someoneOrValue, variableNode } from "./variables.js";

type Use = "value" | "statement";

const FROM_ELSEWHERE: readonly (readonly [RegExp, string])[] = [
  [/^sneakup$/, 'A game of your own rolls its own approach. Write: if approach = "roll" and …: spotted'],
  [/^round$/, "Say which way: roundUp(x) or roundDown(x). To the nearest is roundDown(x + 0.5)."],
  [/^(floor|int)$/, "Write roundDown."],
  [/^trunc$/, "Write roundDown, or for a negative number roundUp."],
  [/^ceil(ing)?$/, "Write roundUp."],
  [/^average$/, "Add the values in brackets, and divide by how many there are."],
  [/^mod$/, "Write remainder."],
  [/^rand(om|between)?$/, "All chance comes from dice: write d(HIGHEST), or d100 <= PERCENT."],
  [/^([vx]?lookup|switch|ifs)$/, "Write a table, and look a value up with its name: bonus(level)."],
  [/^countif$/, "To count the dice that show some faces, write count([DICE] >= FACE)."],
];

/** Of the define, table or procedure of this name, if there is one. */
export function parametersOf(
  name: string,
  { game: { procedures = {} }, scope }: Context,
): readonly string[] | undefined {
  const [helper] = helperIn(scope, name) ?? [];
  if (helper) return helper.kind === "table" ? ["value"] : (helper.parameters ?? []);
  const procedure = procedures[matchName(name, Object.keys(procedures)) ?? ""];
  return procedure && Object.keys(procedure.takes ?? {});
}

export function checkCall(call: Call, context: Context, use: Use): Node {
  const found = helperIn(context.scope, call.name);
  if (found) return callHelper(call, ...found, context, use);
  const { procedures = {} } = context.game;
  const name = matchName(call.name, Object.keys(procedures));
  if (name) return callProcedure(call, name, procedures[name] as Procedure, context, use);
  if (matchName(call.name, ACTIONS)) givesNoValue(call);
  const builtIn = matchName(call.name, Object.keys(BUILT_IN) as BuiltIn[]);
  const node =
    builtIn && use === "value" ? callBuiltIn(call, builtIn, context) : callOfTheScene(call, context);
  if (node && use === "value") return node;

  for (const argument of call.args) someoneOrValue(argument, context);
  if (builtIn || node) unused(call);
  refuse(`There is no define, table or function called ${call.name}.`, remedyFor(call.name, context, use));
}

function remedyFor(name: string, { names, scope, game, fight, purpose }: Context, use: Use): string {
  const key = plainName(name);
  names.read.add(key);
  if (names.all.has(key)) return `To multiply, write ${name} * (…).`;
  const known = [
    ...scopesFrom(scope).flatMap(({ helpers }) => [...helpers.values()].map((helper) => helper.name)),
    ...Object.keys(game.procedures ?? {}),
    ...Object.keys(BUILT_IN),
    ...(purpose !== "attempt" ? [...OF_A_FIGHTER, ...ACTIONS] : fight.initiative ? ["goesFirst"] : []),
  ];
  const endings = use === "statement" ? ["killed", "wounded", "stunned", "resisted"] : [];
  const nearest = nearestName(name, [...known, ...endings]);
  const [, habit] = FROM_ELSEWHERE.find(([names]) => names.test(key)) ?? [];
  return habit ?? (nearest ? `Did you mean ${nearest}?` : `There are ${listed(known)}.`);
}

function givesNoValue({ name, written }: Call): never {
  refuse(`${name} gives no value.`, `Put ${written} on a line of its own.`);
}

function unused({ written }: Call, gives?: KnownSort): never {
  const cause = `Nothing is done with what ${written} gives.`;
  const parts = gives?.is === "parts" ? Object.entries(gives.parts) : [];
  const [part, flag] = parts.find(([, { is }]) => is === "flag") ?? ["", gives];
  if (flag?.is !== "flag") refuse(cause, `Give it a name, as in result = ${written}, and use that.`);
  const test = part ? `${written}.${part}` : written;
  if (part === "unnoticed") refuse(cause, `Test it, as in: if not ${test}: spotted`);
  if ((part || flag.label) === "hits") refuse(cause, `Test it, as in: if not ${test}: missed`);
  refuse(
    cause,
    `Test it, with "if ${test}:" and what follows from a yes${flag.label ? ` (${flag.label})` : ""}.`,
  );
}

function callHelper(call: Call, helper: Helper, scope: Scope, context: Context, use: Use): Node {
  const { rule } = context;
  const parameters = helper.kind === "table" ? ["value"] : helper.parameters;
  if (parameters) checkCount(call, parameters, context);
  const args = call.args.map((argument) => someoneOrValue(argument, context));
  if (!parameters) return UNKNOWN;
  refuseDeepCall(helper, rule.calling);
  const sorts = args.map(({ sort }) => sort);
  const [key = UNKNOWN_SORT] = sorts;
  if (helper.kind === "table" && key.is !== "words" && !isAmount(key))
    wrongSort(call.args[0]?.written ?? "", key);

  const routine = checkHelper(rule, helper, scope, sorts);
  for (const [slot, { written }] of call.args.entries())
    if (rule.slotsOfDice.get(helper)?.has(slot))
      expectUnrolled(args[slot] as Node, written, helper.name, context);
  const { gives, mayEnd, measures, pauses } = routine;
  if (use === "value") expectAValue(call, helper, routine);
  else if (gives && gives.is !== "unknown" && !mayEnd && !measures && !pauses) unused(call, gives);

  // One that always ends never comes back with a value, and yes or no fits both a sum and a condition.
  const sort = gives ?? (use === "value" ? FLAG : UNKNOWN_SORT);
  // To a rule, a game's define that rolls is one of its procedures.
  const isProcedure = routine.rolls && scope !== context.scope && !rule.setting.file.book.helpers.has(helper);
  const labels = helper.kind === "table" ? [routine.label] : routine.parameters;
  const operands = [
    ...args.map((one, place) => withDiceNamed(one, labels[place])),
    ...routine.reads.map((read) => variableNode(read, context)),
  ];
  return nodeOf(
    { kind: "call", routine },
    isProcedure ? givenBy(helper.name, sort) : sort,
    operands,
    routine.label,
  );
}

function refuseDeepCall(helper: Helper, calling: readonly Helper[]): void {
  const between = listed(calling.slice(calling.indexOf(helper) + 1).map(({ name }) => name));
  if (calling.includes(helper))
    refuse(
      `${helper.name} calls itself${between && `, by way of ${between}`}.`,
      "To do something again, use repeat or while.",
    );
  if (calling.length >= MOST_NESTING)
    refuse(
      `This call is past the limit of ${MOST_NESTING} defines, each calling the next.`,
      "Join some of them.",
    );
}

function expectAValue(
  { written }: Call,
  { name, line }: Helper,
  { pauses, fallsThrough, gives }: Routine,
): void {
  if (pauses)
    refuse(
      `${name} changes a state or acts on a fighter, so it cannot stand inside a value.`,
      `Put ${written} on a line of its own.`,
    );
  const cause = gives ? `${name} does not give a value on every way through it.` : `${name} gives no value.`;
  if (fallsThrough) refuse(cause, `Add a last line to it, such as give 0. It starts on line ${line}.`);
}

function givenBy(name: string, sort: KnownSort): KnownSort {
  return sort.is === "flag" || sort.is === "parts" ? { ...sort, givenBy: name } : sort;
}

function callProcedure(call: Call, name: string, procedure: Procedure, context: Context, use: Use): Node {
  const { takes = {}, options = {}, measures = {}, gives, ends } = procedure;
  const { rule } = context;
  if (ends) refuseInAFight(`${name} ends an attempt`, context);
  for (const [name, field] of Object.entries(options)) rule.borrowedOptions.set(name, field);
  for (const [name, measure] of Object.entries(measures))
    rule.measures.set(plainName(name), { name, ...measure });
  const used = cached(rule.procedures, procedure, () => ({ procedure, place: rule.procedures.size }));

  const parameters = Object.entries(takes);
  if (!procedure.lastIsOptional || call.args.length !== parameters.length - 1)
    checkCount(call, Object.keys(takes), context);
  const args = call.args.map((argument, place) => {
    const [parameter, sort] = parameters[place] as [string, Sort];
    const node = checkArgument(argument, `${name}'s ${parameter}`, sort, context);
    return withDiceNamed(node, sort.label ?? spacedOut(parameter));
  });
  if (use === "statement" && gives && !ends) unused(call, gives);
  if (use === "value" && !gives) givesNoValue(call);
  const sort = givenBy(name, gives ?? UNKNOWN_SORT);
  return nodeOf({ kind: "procedure", use: used }, sort, args, gives?.label ?? spacedOut(name));
}

/** A procedure gets its arguments as its own code spells them. */
function checkArgument(argument: Expression, what: string, wanted: Sort, context: Context): Node {
  if (wanted.is === "flag") return checkCondition(argument, context);
  if (wanted.is === "number") return checkNumber(argument, context);
  const [node, { written }] = [checkValue(argument, context), argument];
  if (wanted.is === "words" && wanted.words.length > 0) checkWordsFit([what, wanted], written, node.sort);
  else if (!joined(wanted, node.sort))
    refuse(`${written} is ${sortWords(node.sort)}, but ${what} is ${sortWords(wanted)}.`, "Give it that.");
  return node;
}
