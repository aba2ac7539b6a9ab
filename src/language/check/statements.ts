/** Statements → instructions, with every way through them followed. */
import { matchName } from "../../names.js";
import { ACTIONS, endsThePass } from "../../scene/turn.js";
import { capitalised, plainName } from "../../words.js";
import { ENDINGS } from "../operations.js";
import {
  alwaysEnds,
  type Instruction,
  type InstructionShape,
  type KnownSort,
  type Node,
  slotsReadBy,
  UNKNOWN_SORT,
} from "../program.js";
import type { Statement, StatementOf } from "../syntax/tree.js";
import { labelFor, spacedOut } from "../syntax/words.js";
import { type CheckedAction, checkAction, checkChange } from "./actions.js";
import { checkCall, parametersOf } from "./calls.js";
import type { Context, KnownNames } from "./context.js";
import { withDiceNamed } from "./dice-names.js";
import { isRolled } from "./misreadings.js";
import { givenWith, joined, keyOfSort, sortWords } from "./sorts.js";
import { checkCondition, checkNumber, checkValue, operation, UNKNOWN } from "./values.js";
import { refuseInAFight } from "./variables.js";

/** Checks the statements of one attempt, turn or define. Each check gives whether the next line can be reached. */
export class StatementChecker {
  readonly instructions: Instruction[] = [];
  gives: KnownSort | undefined;
  hasWhile = false;
  /** A line could not be read, so it is unknown what it does. */
  isInDoubt = false;
  private loopLine: number | undefined;

  block(statements: readonly Statement[], context: Context): boolean {
    let goesOn = true;
    for (const [place, statement] of statements.entries()) {
      context.rule.countWork();
      const ends = !this.statement(statement, context.at(statement.line));
      const next = statements[place + 1];
      const cause = `This line is never reached: every way ends at line ${statement.line} or before.`;
      if (goesOn && ends && next && !this.isInDoubt)
        context.at(next.line).note(cause, "Take it out, move it up, or put the ending under an if.");
      if (ends) goesOn = false;
    }
    return goesOn;
  }

  private emit<Shape extends InstructionShape>(shape: Shape, { names, line }: Context, value?: Node): Shape {
    const { instructions, loopLine } = this;
    const slots = slotsReadBy(value);
    for (const read of names.variables.values())
      if (slots.has(read.slot)) instructions.push({ kind: "read", read, line, loopLine });
    const instruction = { ...shape, line, value: value && withDiceNamed(value), loopLine };
    instructions.push(instruction);
    return instruction;
  }

  private statement(statement: Statement, context: Context): boolean {
    switch (statement.kind) {
      case "set":
        return this.set(statement.name, checkValue(statement.value, context), context, statement.label);
      case "change":
        return this.act(context, () => checkChange(statement, context));
      case "measure":
        return this.measure(statement, context);
      case "if":
        return this.branches(statement, context);
      case "repeat":
      case "while":
        return this.loop(statement, context);
      case "give":
        return this.give(checkValue(statement.value, context), context);
      case "say":
        return this.say(checkValue(statement.value, context), context);
      case "call":
        return this.call(statement, context);
      case "end":
        return this.end(statement, context);
      case "unread":
        this.isInDoubt = true;
        for (const [word] of statement.text.matchAll(/[\p{L}\p{N}_]+/gu))
          context.names.read.add(plainName(word));
        if (statement.sets) this.set(statement.sets, UNKNOWN, context);
        this.block(statement.body, context);
        return true;
    }
  }

  private set(name: string, value: Node, context: Context, given?: string): true {
    const { names, rule } = context;
    const key = plainName(name);
    const own = names.all.get(key);
    if (!own) {
      const remedy = `Work with a name of your own, as in my${capitalised(name)} = …`;
      context.note(`${name} cannot be changed: it is an option.`, remedy);
      return true;
    }
    rule.noteWordsHeld(value.sort);
    rule.countWork(names.known.size / 50);
    if (isRolled(value, context)) names.rolled.add(own.slot);
    const label = given ?? names.known.get(key)?.label ?? spacedOut(own.name);
    names.known = new Map(names.known).set(key, { sort: value.sort, isSure: true, label });
    this.emit({ kind: "set", slot: own.slot, label }, context, value);
    return true;
  }

  private measure(statement: StatementOf<"set" | "measure">, context: Context): true {
    context.noting(() => refuseInAFight("A measure belongs to an attempt", context));
    const value = checkNumber(statement.value, context);
    const earlier = context.rule.measures.get(plainName(statement.name));
    const name = earlier?.name ?? statement.name;
    const label = statement.label ?? earlier?.label ?? labelFor(name);
    const yesOrNo = value.sort.is === "flag" && (!earlier || earlier.yesOrNo);
    if (name in Object.prototype) context.note(`A measure cannot be called ${name}.`, "Choose another name.");
    context.rule.measures.set(plainName(name), { name, label, ...(yesOrNo && { yesOrNo }) });
    this.emit({ kind: "measure", name, label }, context, value);
    return true;
  }

  private give(value: Node, context: Context): false {
    const remedy =
      context.purpose === "turn"
        ? "To end the pass here, write done()."
        : "End the attempt with killed(damage), wounded(damage) or another ending.";
    if (context.rule.calling.length === 0) context.note("give only leaves a define.", remedy);
    else this.gives = givenWith(this.gives, value.sort, context);
    this.emit({ kind: "give" }, context, value);
    return false;
  }

  private say(text: Node, context: Context): true {
    const remedy = "Give the value a name first, and put that in the remark.";
    if (text.rolls > 0 || text.mayEnd)
      context.note("A remark rolls no dice, and cannot end the attempt.", remedy);
    this.emit({ kind: "say" }, context, text);
    return true;
  }

  private call({ call }: StatementOf<"call">, context: Context): boolean {
    // A define or a procedure hides an action of its name.
    const action = !parametersOf(call.name, context) && matchName(call.name, ACTIONS);
    if (action) return this.act(context, () => checkAction(call, action, context));
    const node = context.noting(() => checkCall(call, context, "statement")) ?? UNKNOWN;
    this.isInDoubt ||= node === UNKNOWN;
    const pauses = node.kind === "call" && node.routine.pauses;
    this.emit(pauses ? { kind: "enter", routine: node.routine } : { kind: "do" }, context, node);
    return !alwaysEnds(node);
  }

  private act(context: Context, check: () => CheckedAction): boolean {
    const action = context.noting(check);
    this.isInDoubt ||= !action;
    if (action)
      this.emit({ kind: "act", request: action.request, label: action.label }, context, action.amount);
    return !action || !endsThePass(action.request.kind);
  }

  private end({ ending, args, loudly }: StatementOf<"end">, context: Context): false {
    context.noting(() => refuseInAFight(`${ending} ends an attempt`, context));
    const operands = args.map((one, at) =>
      withDiceNamed(checkNumber(one, context), ["damage", "minutes"][at]),
    );
    if (loudly) operands.push(withDiceNamed(checkCondition(loudly, context), "calling out"));
    context.rule.canBeSpotted ||= ending === "spotted";
    this.emit({ kind: "end" }, context, operation("ending", ENDINGS[ending], UNKNOWN_SORT, operands));
    return false;
  }

  private branches({ branches, hasElse }: StatementOf<"if">, context: Context): boolean {
    const { names } = context;
    const before = names.known;
    const ways: KnownNames[] = hasElse ? [] : [before];
    const exits: { to: number }[] = [];
    for (const { line, condition, body } of branches) {
      const own = context.at(line);
      names.known = before;
      const test =
        condition && this.emit({ kind: "test", otherwise: 0 }, own, checkCondition(condition, own));
      if (this.block(body, own)) {
        ways.push(names.known);
        exits.push(this.emit({ kind: "jump", to: 0 }, own));
      }
      if (test) test.otherwise = this.instructions.length;
    }
    for (const exit of exits) exit.to = this.instructions.length;
    names.known = ways.reduce((one, other) => knownOnBoth(one, other, context), ways[0] ?? before);
    return ways.length > 0;
  }

  /** A loop's lines are checked again for as long as a pass changes what sort of value a name holds. */
  private loop(
    { kind, value, label = "pass", body }: StatementOf<"repeat" | "while">,
    context: Context,
  ): true {
    const { names } = context;
    const slot = names.slots;
    if (kind === "repeat") names.slots += 2;
    const count = kind === "repeat" ? checkNumber(value, context) : undefined;
    if (count) this.emit({ kind: "count", slot }, context, withDiceNamed(count, "how many times"));
    this.hasWhile ||= !count;
    const [top, outerLine] = [this.instructions.length, this.loopLine];
    this.loopLine = context.line;
    for (let changed = true; changed; ) {
      const entry = names.known;
      this.instructions.length = top;
      const test = count
        ? this.emit({ kind: "pass", slot, label, otherwise: 0 }, context)
        : this.emit({ kind: "test", otherwise: 0 }, context, checkCondition(value, context));
      const goesOn = this.block(body, context);
      this.emit({ kind: "jump", to: top }, context);
      test.otherwise = this.instructions.length;

      const settled = goesOn ? knownOnBoth(entry, names.known, context) : entry;
      changed = [...entry].some(([key, { sort }]) => {
        const now = settled.get(key)?.sort ?? sort;
        return now !== sort && keyOfSort(now) !== keyOfSort(sort);
      });
      const surelyRuns = count?.kind === "constant" && Number(count.value) >= 1;
      if (changed || !goesOn || !surelyRuns) names.known = settled;
    }
    this.loopLine = outerLine;
    return true;
  }
}

/** What is known where two ways meet. */
function knownOnBoth(one: KnownNames, other: KnownNames, context: Context): KnownNames {
  if (one === other) return one;
  context.rule.countWork((one.size + other.size) / 20);
  const met = new Map([...other, ...one]);
  for (const [key, first] of met) {
    const second = one.has(key) ? other.get(key) : undefined;
    const sort = second ? joined(first.sort, second.sort) : first.sort;
    const isSure = first.isSure && second?.isSure === true;
    const name = context.names.all.get(key)?.name ?? key;
    if (!sort && isSure)
      context.note(
        `After these lines ${name} may be ${sortWords(first.sort)}, or ${sortWords(second.sort)}.`,
        "Use another name for one of them.",
      );
    // A label from one way would be untrue of the other.
    const label = second && first.label !== second.label ? spacedOut(name) : first.label;
    met.set(key, { sort: sort ?? UNKNOWN_SORT, isSure, label });
  }
  return met;
}
