/** A block's `state`, `initiative` and `turn` → the rules of a fight. */
import { mapValues } from "../collections.js";
import { matchName } from "../names.js";
import { type Game, hitPointsOf } from "../scene/rule.js";
import type { CharacterState, FightRules, InitiativeRule, TurnRule } from "../scene/turn.js";
import { type Fields, isValues } from "../schema/fields.js";
import { standIn } from "../schema/kinds.js";
import { plainName } from "../words.js";
import { Context, RuleUnderCheck, type Setting } from "./check/context.js";
import { checkInitiative, checkPasses } from "./check/fight.js";
import { checkBody, checkRequirements } from "./check/routines.js";
import { byName, optionsIn, type Scope } from "./check/scope.js";
import { refuse } from "./mistakes.js";
import { passesOf, prepareInitiative, preparePass } from "./run/prepare.js";
import type { Block, InitiativeText, TurnText } from "./syntax/tree.js";

/** The fight of a game that is written as code. */
export interface LentFight extends FightRules {
  readonly text: string;
  /** Its defines and tables, which the game's rules may call. Its options take no name from them. */
  readonly lends: Scope;
}

export function isLent(fight: FightRules): fight is LentFight {
  return "lends" in fight;
}

/** What the block does not declare stays as `inherited.fight` has it. */
export function fightRulesOf(block: Block, scope: Scope, inherited: Setting): FightRules {
  const { game, fight, file } = inherited;
  const states = statesOf(block, inherited);
  const setting = { ...inherited, fight: { ...fight, states } };
  const initiative = block.initiative ? initiativeOf(block.initiative, scope, setting) : fight.initiative;
  const turn = block.turn ? turnOf(block.turn, scope, setting) : fight.turn;
  if (block.turn && file.mistakes.problems.length === 0)
    file.mistakes.on(block.turn.line, () => checkCanFight(game, initiative));
  const secondsARound = block.round?.seconds ?? fight.secondsARound;
  return { secondsARound, states, initiative, turn, options: { ...initiative?.options, ...turn?.options } };
}

function checkCanFight(game: Game, initiative: InitiativeRule | undefined): void {
  const { attacker, target } = game.fields;
  if (!initiative) refuse("A fight needs an order of turns.", 'Add a line such as "initiative: d20".');
  if (!game.hitPoints)
    refuse(
      "A fight needs hit points.",
      'Add two lines to the game, such as "field life = 10" and "hitPoints life".',
    );
  const usual = mapValues(target.fields, standIn);
  for (const [key, value] of Object.entries(usual)) {
    const without = { ...usual, [key]: isValues(value) ? {} : undefined };
    if (attacker.fields[key] || hitPointsOf(game, without)?.full !== undefined) continue;
    refuse(
      `Only the target has the field ${key}, but in a fight everybody can be hurt.`,
      `Give it to everybody: declare it as field ${key} = …, with no "target."`,
    );
  }
}

/** One that the game has already keeps its place, which is how the game's turn knows it. */
function statesOf(block: Block, { game, fight, file: { mistakes } }: Setting): CharacterState[] {
  const states = new Map(fight.states.map((state) => [plainName(state.name), state]));
  const fields = [game.fields.attacker, game.fields.target].flatMap((part) => Object.keys(part.fields));
  for (const [key, { line, ...state }] of byName(block.states, mistakes)) {
    const known = states.get(key);
    if (matchName(state.name, fields))
      mistakes.add(line, `${state.name} is a field already.`, "Give the state another name.");
    else if (known && !block.turn && String(known.holds) !== String(state.holds))
      mistakes.add(line, `The game has a state ${known.name} of another kind.`, "Give yours another name.");
    else states.set(key, state);
  }
  return [...states.values()];
}

function initiativeOf(text: InitiativeText, scope: Scope, setting: Setting): InitiativeRule {
  const checked = new RuleUnderCheck(setting, "initiative");
  const routine = checkInitiative(text.values, new Context(checked, scope, text.line));
  return {
    bySide: text.bySide,
    eachRound: text.eachRound,
    options: optionsReadBy(checked, scope),
    reads: routine.reads.map(({ request }) => request),
    prepare: (setup, options) => prepareInitiative(routine, setup, options),
  };
}

function turnOf({ line, passes, requirements, body }: TurnText, scope: Scope, setting: Setting): TurnRule {
  const checked = new RuleUnderCheck(setting, "turn");
  const count = checkPasses(passes, new Context(checked, scope, line));
  const obstacle = checkRequirements(requirements, new Context(checked, scope, line));
  const pass = checkBody(body, new Context(checked, scope, line), "turn");
  return {
    options: optionsReadBy(checked, scope),
    reads: checked.variables,
    passes: (setup, options) => passesOf(count, setup, options),
    prepare: (setup, options, host) => preparePass({ obstacle, body: pass }, setup, options, host),
  };
}

function optionsReadBy({ inputs, borrowedOptions }: RuleUnderCheck, scope: Scope): Fields {
  const declared = optionsIn(scope).flatMap(({ name, field }) =>
    field && inputs.has(`with.${name}`) ? [[name, field] as const] : [],
  );
  return Object.fromEntries([...borrowedOptions, ...declared]);
}
