/** A rule's attempt, its requirements, a turn or a define → a routine. */
import { cached } from "../../collections.js";
import { plainName } from "../../words.js";
import { type Instruction, type KnownSort, type Node, type Routine, UNKNOWN_SORT } from "../program.js";
import type { Block, Define, Helper, Requirement, Statement } from "../syntax/tree.js";
import { spacedOut } from "../syntax/words.js";
import { Context, type RuleUnderCheck } from "./context.js";
import { sceneRemedy } from "./name-hints.js";
import { checkNamesakes } from "./namesakes.js";
import { optionIn, type Scope } from "./scope.js";
import { keyOfSort } from "./sorts.js";
import { StatementChecker } from "./statements.js";
import { checkTable } from "./tables.js";
import { checkCondition, checkValue, negation } from "./values.js";

export function routineOf(
  { scope, names }: Context,
  label: string,
  instructions: readonly Instruction[],
  { parameters = [], ...rest }: Partial<Routine> = {},
): Routine {
  const pauses = instructions.some(({ kind }) => kind === "read" || kind === "act" || kind === "enter");
  const reads = pauses ? [] : [...names.variables.values()];
  return {
    file: scope.file,
    pauses,
    reads,
    argumentSlots: [...parameters.keys(), ...reads.map(({ slot }) => slot)],
    label,
    instructions,
    isTable: false,
    parameters,
    names: names.spellings,
    gives: undefined,
    fallsThrough: false,
    hasWhile: false,
    rolls: instructions.some(({ value }) => (value?.rolls ?? 0) > 0),
    mayEnd: instructions.some(({ kind, value }) => kind === "end" || value?.mayEnd),
    measures: instructions.some(({ kind, value }) => kind === "measure" || (value && setsMeasures(value))),
    ...rest,
  };
}

function setsMeasures(node: Node): boolean {
  return (node.kind === "call" && node.routine.measures) || node.operands.some(setsMeasures);
}

/** Gives a slot to each name that these lines set. */
function addNames(statements: readonly Statement[], context: Context): void {
  for (const one of statements) {
    const name = one.kind === "set" ? one.name : one.kind === "unread" && one.sets;
    if (name && !optionIn(context.scope, name)) context.names.add(name, one.line);
    if (one.kind === "if") for (const { body } of one.branches) addNames(body, context);
    if ("body" in one) addNames(one.body, context);
  }
}

/** Only a define has `parameters`. */
export function checkBody(
  body: readonly Statement[],
  context: Context,
  label: string,
  parameters?: string[],
): Routine {
  const { names, rule, purpose } = context;
  addNames(body, context);
  const checker = new StatementChecker();
  const goesOn = checker.block(body, context);
  for (const [key, { name, line }] of names.all) {
    if (names.read.has(key)) continue;
    const usual = "Use it or take it out, and check its spelling.";
    const remedy =
      purpose === "turn" ? sceneRemedy(name, context) : `${usual} To report it, write measure ${name} = …`;
    context.at(line).note(`${name} is set, but nothing reads it.`, remedy ?? usual);
  }
  // Only once the outermost body is checked is it known which words its names can hold.
  for (const [word, complain] of parameters ? [] : rule.doubtfulWords)
    if (!rule.heldWords.has(plainName(word))) complain();

  const { instructions, gives, hasWhile, isInDoubt } = checker;
  const ways = isInDoubt ? { gives: UNKNOWN_SORT } : { gives, fallsThrough: goesOn };
  const lines = parameters ? withoutOwnReads(instructions) : instructions;
  return routineOf(context, label, lines, { parameters, hasWhile, ...ways });
}

/** A define that changes nothing is handed what it reads. It then never pauses, and so can stand inside a value. */
function withoutOwnReads(instructions: readonly Instruction[]): readonly Instruction[] {
  if (instructions.some(({ kind }) => kind === "act" || kind === "enter")) return instructions;
  return instructions.map((one, at) =>
    one.kind === "read" ? { kind: "jump", to: at + 1, line: one.line } : one,
  );
}

export function checkAttempt(rule: RuleUnderCheck, block: Block, scope: Scope): Routine {
  const last = block.statements.at(-1);
  const context = new Context(rule, scope, last?.line ?? block.line);
  const attempt = checkBody(block.statements, context, block.name);
  checkNamesakes(block, context);
  const orElse =
    last?.kind === "if" ? " If the last condition is all that is left, write else: in its place." : "";
  if (attempt.fallsThrough)
    context.note(
      last ? "The attempt can get past this line with no ending." : "This rule has no lines for its attempt.",
      `Add a last line that says what happens then: missed, wounded(damage), killed(damage) or stunned(damage, minutes).${orElse}`,
    );
  return attempt;
}

/** The routine gives the reason of the first requirement that fails. `scopeOf` is for one that stands in the game. */
export function checkRequirements(
  requirements: readonly Requirement[],
  outer: Context,
  scopeOf?: (one: Requirement) => Scope | undefined,
): Routine {
  const { names, purpose } = outer;
  const instructions = requirements.flatMap((one, place): Instruction[] => {
    const { line, condition } = one;
    const [context, known] = [outer.at(line, scopeOf?.(one)), names.variables.size];
    const [fails, reason] = [negation(checkCondition(condition, context)), checkValue(one.reason, context)];
    const test = `if not (${condition.written}): ${purpose === "turn" ? "done()" : "missed"}`;
    if ([fails, reason].some(({ rolls, mayEnd }) => rolls > 0 || mayEnd))
      context.note(
        "requires rolls no dice: it says when the rule may be used at all.",
        `For a chance to fail, write: ${test}`,
      );
    if (purpose === "attempt" && names.variables.size > known)
      context.note("requires reads only what the scenario gives.", `Test it in the attempt: ${test}`);
    return [
      { kind: "test", value: fails, otherwise: 2 * place + 2, line },
      { kind: "give", value: reason, line },
    ];
  });
  return routineOf(outer, "requires", instructions, { fallsThrough: true });
}

/** A define or a table is checked once for each mix of sorts that it is called with. */
export function checkHelper(rule: RuleUnderCheck, helper: Helper, scope: Scope, sorts: KnownSort[]): Routine {
  const checked = cached(rule.routines, helper, () => new Map());
  rule.setting.called?.add(helper);
  rule.setting.file.called.add(helper);
  return cached(checked, sorts.map(keyOfSort).join(), () => {
    const context = new Context(rule, scope, helper.line);
    rule.calling.push(helper);
    const routine =
      helper.kind === "table" ? checkTable(helper, context, sorts[0]) : checkDefine(helper, context, sorts);
    rule.calling.pop();
    return routine;
  });
}

function checkDefine(
  { name, parameters = [], body, line }: Define,
  context: Context,
  sorts: KnownSort[],
): Routine {
  const { names } = context;
  for (const [place, parameter] of parameters.entries()) {
    const [key, given = UNKNOWN_SORT] = [plainName(parameter), sorts[place]];
    if (names.all.has(key)) context.note(`Two of ${name}'s values have the same name.`, "Rename one.");
    names.add(parameter, line);
    names.read.add(key);
    const sort: KnownSort =
      "wordsFrom" in given && given.wordsFrom ? { ...given, wordsFrom: "argument" } : given;
    names.known = new Map(names.known).set(key, { sort, isSure: true, label: spacedOut(parameter) });
  }
  return checkBody(body, context, spacedOut(name), parameters.map(spacedOut));
}
