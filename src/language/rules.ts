/** A `rule` block → an ordinary rule. */
import { cached } from "../collections.js";
import { matchName } from "../names.js";
import { withoutOwnFields } from "../scene/character.js";
import { defineRule, fightOf, type Game, type Rule, withOptionsOf } from "../scene/rule.js";
import { choicesOf, type Field, type Values } from "../schema/fields.js";
import { plainName } from "../words.js";
import { Context, type FileUnderCheck, RuleUnderCheck } from "./check/context.js";
import { assumptionIn, inKeepingWith, type NamedRule, withDeclaredFields } from "./check/fields.js";
import { checkAttempt, checkHelper, checkRequirements } from "./check/routines.js";
import { optionsIn, type Scope, scopeOf } from "./check/scope.js";
import { declaredIn, unlessSuited } from "./declared.js";
import { fightRulesOf, isLent } from "./fights.js";
import { isTextGame } from "./games.js";
import { areSame } from "./operations.js";
import { type HasOptions, TextCase } from "./run/case.js";
import { prepareAttempt } from "./run/prepare.js";
import type { Block, Declared, Helper } from "./syntax/tree.js";

/** What a rule says of itself. It has its game's source, unless it names its own. */
export function descriptionOf({ name, described, official, replaces }: Block, game?: Block) {
  const { source, checked = "", caveat } = { ...game?.described, ...described };
  return {
    name,
    ...(described.title && { title: described.title }),
    summary: described.about ?? "",
    kind: official ? ("official" as const) : ("house" as const),
    replaces: replaces?.name,
    ...(source && { source: { text: source, checked, ...(caveat && { caveat }) } }),
  };
}

/** `others` are the rules that its game has so far. */
export function ruleOf(
  block: Block,
  baseGame: Game,
  others: readonly NamedRule[],
  file: FileUnderCheck,
): Rule {
  const { mistakes } = file;
  const ofGame = isTextGame(baseGame) ? baseGame.written : undefined;
  const moving = "Move that line into the game, or take it out.";
  if (block.hitPoints) mistakes.add(block.hitPoints.line, "hitPoints belongs to a game.", moving);
  for (const { line } of block.presets) mistakes.add(line, "A preset belongs to a game.", moving);
  const assumed = block.fields.flatMap((one) => assumptionIn(baseGame, one));
  const added = block.fields.filter((one) => assumptionIn(baseGame, one).length === 0);
  const declaring = withDeclaredFields(baseGame, inKeepingWith(others, added, mistakes), mistakes);
  const game = declaring === baseGame ? baseGame : { ...declaring, base: baseGame };
  const gamesFight = fightOf(baseGame);
  const gamesScope = ofGame?.scope ?? (isLent(gamesFight) ? gamesFight.lends : undefined);
  const scope = scopeOf(block, mistakes, outerScopeOf(gamesScope, file.scope));
  const [fields, called] = [[...block.fields, ...(ofGame?.block.fields ?? [])], new Set<Helper>()];
  const inherited = { game, fight: gamesFight, fields, file, called };
  const fight = fightRulesOf(block, scope, inherited);
  const setting = { ...inherited, fight: { ...fight, options: { ...gamesFight.options, ...fight.options } } };

  const checked = new RuleUnderCheck(setting, "attempt");
  const inGame = ofGame?.block.requirements ?? [];
  const program = {
    obstacle: checkRequirements(
      [...inGame, ...block.requirements],
      new Context(checked, scope, block.line),
      (one) => (inGame.includes(one) ? ofGame?.scope : scope),
    ),
    body: checkAttempt(checked, block, scope),
  };
  const helpers = [...file.book.helpers].flatMap(([one, text]) =>
    called.has(one) || ofGame?.called.has(one) ? text : [],
  );
  // A define that is never called may still hold mistakes, but gives the rule no options.
  for (const helper of block.helpers)
    if (!called.has(helper)) checkHelper(new RuleUnderCheck(setting, "any"), helper, scope, []);

  const declared = optionsIn(scope);
  const measures = [...checked.measures.values()].map(({ name, ...measure }) => [name, measure]);
  const rule = defineRule(game, {
    ...descriptionOf(block, ofGame?.block),
    measures: Object.fromEntries(measures),
    prepare(setup: Values, options: Values) {
      const caseOf = () => new TextCase(setup, options, optionsFor, setupForProcedures(game, setup));
      return unlessSuited(ownFields, setup) ?? prepareAttempt(program, { game, fight }, caseOf());
    },
  });
  const ownFields = declaredIn(game);
  const optionsFor = optionsForProcedures(declared, ({ name }) => checked.inputs.has(`with.${name}`));
  const usesApproach =
    [...checked.inputs.keys()].some((path) => path.startsWith("approach")) ||
    [...checked.procedures.keys()].some(({ approaches }) => approaches);
  const borrowed = new Map([
    ...checked.borrowedOptions,
    ...Object.entries((checked.variables.has("goesFirst") && fight.initiative?.options) || {}),
  ]);
  const isForTheFightAlone = ({ name, field }: Declared): boolean =>
    fight.options[name] === field &&
    !checked.inputs.has(`with.${name}`) &&
    !matchName(name, [...borrowed.keys()]);
  const ownGame = file.book.games.filter((one) => one === ofGame?.block).map(({ text }) => text);
  return {
    ...rule,
    ...(assumed.length > 0 && { assumes: Object.fromEntries(assumed) }),
    fight,
    options: withOptionsOf(fight, optionsOf(declared, borrowed, isForTheFightAlone)),
    optionsForFight: (options) =>
      isLent(gamesFight) && !block.turn ? optionsFor(gamesFight, options) : options,
    text: {
      file: file.book.file,
      line: block.line,
      lines: `${[...helpers, ...ownGame, block.text].join("\n\n")}\n`,
      reads: [...checked.inputs.keys()],
      approach: usesApproach ? "followed" : checked.canBeSpotted ? "always rolled" : "never rolled",
    },
  };
}

function setupForProcedures({ fields, base }: Game, setup: Values): Values {
  if (!base) return setup;
  const [attacker, target] = (["attacker", "target"] as const).map((who) =>
    withoutOwnFields(fields[who], setup[who] as Values),
  );
  return { ...setup, attacker, target };
}

/** A rule sees its game's names, and then those at the top of its own file. */
function outerScopeOf(game: Scope | undefined, file: Scope): Scope {
  if (!game || game.outer === file) return game ?? file;
  // Its own file's names hide those of a game from elsewhere.
  return { ...file, outer: game };
}

/** The rule's own options, then those that it took on. Where no tweak asks to be shown first, all are. */
function optionsOf(
  declared: readonly Declared[],
  borrowed: ReadonlyMap<string, Field>,
  isForTheFightAlone: (option: Declared) => boolean,
): Record<string, Field> {
  const showsAll = !declared.some(({ field }) => field?.common);
  const own = declared.flatMap((one) => {
    const { name, field } = one;
    if (!field) return [];
    const shown = showsAll && !field.reading ? { common: true, ...field } : field;
    return [[name, isForTheFightAlone(one) ? { ...shown, forFight: true } : shown] as const];
  });
  const names = new Set(declared.map(({ name }) => plainName(name)));
  return Object.fromEntries([...own, ...[...borrowed].filter(([name]) => !names.has(plainName(name)))]);
}

/**
 * A rule's option with the name of a procedure's, or of the fight's, overrides it. But if the rule reads it itself, it
 * only shadows the name, and the procedure keeps its default: a rule's `ties`, on its save, does not settle the game's
 * ties in sneaking up.
 */
function optionsForProcedures(
  declared: readonly Declared[],
  isRead: (option: Declared) => boolean,
): (procedure: HasOptions, options: Values) => Values {
  const own = new Map(declared.map((one) => [plainName(one.name), one]));
  const hiddenIn = new Map<HasOptions, [name: string, field: Field, by: Declared][]>();
  return (procedure, options) => {
    const hidden = cached(hiddenIn, procedure, () =>
      Object.entries(procedure.options ?? {}).flatMap(([name, field]): [string, Field, Declared][] => {
        const by = own.get(plainName(name));
        return by ? [[name, field, by]] : [];
      }),
    );
    if (hidden.length === 0) return options;
    const values = hidden.map(([name, field, by]) => {
      const value = options[by.name];
      const spelt = choicesOf(field).find((one) => areSame(one, value as string));
      return [name, isRead(by) ? field.default : (spelt ?? value)];
    });
    return { ...options, ...Object.fromEntries(values) };
  };
}
