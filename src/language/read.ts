/** Rule text → ordinary rules. The text is data: it is read into a tree, and no word of it is ever run as code. */
import { InputError, type Problem } from "../faults.js";
import { matchName, suggestName } from "../names.js";
import { baseOf, fightOf, type Game, type Rule } from "../scene/rule.js";
import { NO_FIGHT_RULES } from "../scene/turn.js";
import { MOST_PROBLEMS } from "../schema/place.js";
import { grouped, plainName } from "../words.js";
import { type FileUnderCheck, RuleUnderCheck } from "./check/context.js";
import type { NamedRule } from "./check/fields.js";
import { checkHelper } from "./check/routines.js";
import { scopeOf } from "./check/scope.js";
import { fightRulesOf, type LentFight } from "./fights.js";
import { gameOf, isTextGame } from "./games.js";
import { MOST_BYTES, MOST_FIELDS, MOST_RULES } from "./limits.js";
import { Mistakes } from "./mistakes.js";
import { descriptionOf, ruleOf } from "./rules.js";
import { parseRulebook } from "./syntax/blocks.js";
import type { Block } from "./syntax/tree.js";

export interface RuleText {
  /** As messages name it. */
  readonly file: string;
  readonly text: string;
  /** The number of its first line in that file, where it stands inside a scenario. */
  readonly firstLine?: number;
}

/** What the texts may build on, and whose names they may not take. */
export interface Known {
  readonly games: readonly Game[];
  readonly rules: readonly NamedRule[];
  /** Those of the games whose place a text's own game of that name may take. */
  readonly hideable?: readonly Game[];
}

export interface Rulebooks {
  /** The games that the texts define. */
  readonly games: readonly Game[];
  /** A rule that declares fields has a game of its own: the one that it names, with those fields. */
  readonly rules: readonly Rule[];
  /** The known games that the texts' own have taken the place of. */
  readonly hidden: readonly Game[];
  /** With any of these, no rule may be played. */
  readonly problems: readonly Problem[];
}

/** Throws an `InputError` with every mistake in all of the texts. A rule may use a game from any of them. */
export function readRulebooks(texts: readonly RuleText[], known: Known): Rulebooks {
  const read = checkRulebooks(texts, known);
  if (read.problems.length > 0) throw new InputError(...read.problems);
  return read;
}

/** What a text's first rule says of itself. This is quick, since nothing is checked. */
export function describeRule(text: string): Pick<Rule, "summary" | "kind"> {
  return descriptionOf(parseRulebook(text, 1, new Mistakes("", [])).rules[0] as Block);
}

/** The fight of a game that is written as code. Its text is a `game` block that holds nothing else. */
export function readFight(text: RuleText, game: Game): LentFight {
  const problems: Problem[] = [];
  const file = parsed(text, problems) as FileUnderCheck;
  const block = file.book.games[0] as Block;
  const scope = scopeOf(block, file.mistakes);
  const fight = fightRulesOf(block, scope, { game, fight: NO_FIGHT_RULES, file });
  if (problems.length > 0) throw new InputError(...problems);
  return { ...fight, text: text.text, lends: { ...scope, options: new Map() } };
}

/** As `readRulebooks`, but it gives the mistakes, with as much of the rules as could be read. */
export function checkRulebooks(texts: readonly RuleText[], known: Known): Rulebooks {
  const problems: Problem[] = [];
  const files = texts.flatMap((text) => parsed(text, problems) ?? []);
  const ownGames = files.flatMap(({ book }) => book.games);
  const hidden = ownGames.flatMap(({ name }) => gameNamed(name, known.hideable ?? []) ?? []);
  const games = known.games.filter((game) => !hidden.includes(game));
  const others = known.rules.filter(({ game }) => !hidden.includes(baseOf(game)));
  const rules: Rule[] = [];
  const rulesOf = (name = ""): NamedRule[] =>
    [...others, ...rules].filter(({ game }) => gameNamed(name, [game]));

  forEachFile(files, (file) => {
    for (const block of file.book.games) addGame(block, games, file);
  });
  forEachFile(files, (file) => {
    for (const block of file.book.rules) rules.push(...ruleIn(block, games, rulesOf(block.game), file));
  });
  const namesIn = (game?: string): string[] => rulesOf(game).map(({ name }) => name);
  forEachFile(files, (file) => {
    checkUncalled(file, games, rules, files);
    for (const { replaces, game } of file.book.rules) {
      const names = replaces ? namesIn(game) : [];
      if (!replaces || names.length === 0 || matchName(replaces.name, names)) continue;
      const cause = `${game} has no rule ${replaces.name} to replace.`;
      file.mistakes.add(replaces.line, cause, suggestName(replaces.name, names));
    }
  });
  return {
    hidden,
    problems: inOrder(problems, texts),
    games: games.filter((game) => !known.games.includes(game)),
    rules: rules.map((rule) =>
      rule.replaces ? { ...rule, replaces: matchName(rule.replaces, namesIn(rule.game.name)) } : rule,
    ),
  };
}

function parsed({ file, text, firstLine = 1 }: RuleText, problems: Problem[]): FileUnderCheck | undefined {
  const mistakes = new Mistakes(file, problems);
  const pastLimit = (line: number, limit: string, remedy = "Split it into several files."): undefined =>
    mistakes.add(line, `This rule text is past the limit of ${limit}.`, remedy);
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES)
    return pastLimit(firstLine, `${grouped(MOST_BYTES / 1000)} kB`);
  if (text.includes("\0"))
    return mistakes.add(firstLine, "This is not plain text: it may be saved as UTF-16.", "Save it as UTF-8.");
  const before = problems.length;
  const book = parseRulebook(text, firstLine, mistakes);
  const blocks = [...book.games, ...book.rules];
  const [extraBlock, extraField] = [blocks[MOST_RULES], blocks.flatMap(({ fields }) => fields)[MOST_FIELDS]];
  if (extraBlock) return pastLimit(extraBlock.line, `${MOST_RULES} rules and games`);
  if (extraField)
    return pastLimit(extraField.line, `${MOST_FIELDS} fields`, "Declare only those that its rules read.");
  const starting = 'Start one with a line such as "rule garrotte for GAME:".';
  if (blocks.length === 0 && problems.length === before)
    mistakes.add(firstLine, "This text holds no rule.", starting);
  const scope = scopeOf({ helpers: [...book.helpers.keys()], options: [] }, mistakes);
  return { book, mistakes, scope, work: 0, called: new Set() };
}

/** The job stops at a `RangeError`: too much work, or too deep a stack. */
function forEachFile(files: readonly FileUnderCheck[], job: (file: FileUnderCheck) => void): void {
  for (const file of files) {
    try {
      job(file);
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
      const remedy = "Use fewer loops inside loops, or split it into several files.";
      file.mistakes.add(file.book.rules[0]?.line ?? 1, "This text is too intricate to check.", remedy);
    }
  }
}

function gameNamed(name: string, games: readonly Game[]): Game | undefined {
  return games.find((game) => plainName(game.name) === plainName(name));
}

function addGame(block: Block, games: Game[], file: FileUnderCheck): void {
  const game = gameOf(block, file);
  const remedy = "Give yours another name. To add a rule to that game, the rule alone is enough.";
  if (!gameNamed(block.name, games)) games.push(game);
  else file.mistakes.add(block.line, `There is already a game called ${block.name}.`, remedy);
}

/** None where its game is unknown. */
function ruleIn(block: Block, games: readonly Game[], others: NamedRule[], file: FileUnderCheck): Rule[] {
  const { name, line, game: typed } = block;
  if (typed === undefined) return [];
  const game = gameNamed(typed, games);
  if (!game) {
    const names = games.map((one) => one.name);
    const remedy = `${suggestName(typed, names)} A game of your own starts with: game ${typed}:`;
    return file.mistakes.add(line, `There is no game ${typed}.`, remedy) ?? [];
  }
  const renaming = `Give yours another name, such as my-${name}.`;
  if (others.some((other) => matchName(name, [other.name])))
    file.mistakes.add(line, `${game.name} already has a rule called ${name}.`, renaming);
  return [ruleOf(block, game, others, file)];
}

/** The defines and tables of a file or a game that no rule calls. They are checked all the same. */
function checkUncalled(file: FileUnderCheck, games: Game[], rules: Rule[], all: FileUnderCheck[]): void {
  if (file.mistakes.problems.length > 0) return;
  const ownGames = games.filter(isTextGame).filter(({ written }) => file.book.games.includes(written.block));
  const ofGames = ownGames.map((game) => ({ game, fight: fightOf(game), scope: game.written.scope }));
  const someOwner = rules.find(({ text }) => text?.file === file.book.file) ?? ofGames[0];
  for (const { game, fight, scope } of someOwner ? [{ ...someOwner, scope: file.scope }, ...ofGames] : []) {
    for (const helper of scope.helpers.values()) {
      if (all.some(({ called }) => called.has(helper))) continue;
      checkHelper(new RuleUnderCheck({ game, fight, file }, "any"), helper, scope, []);
    }
  }
}

/** Each once, by file and line, and no more than can be read. */
function inOrder(problems: readonly Problem[], texts: readonly RuleText[]): Problem[] {
  const fileOf = ({ source }: Problem): number => texts.findIndex(({ file }) => file === source);
  const sorted = [...new Map(problems.map((one) => [JSON.stringify(one), one])).values()].sort(
    (a, b) => fileOf(a) - fileOf(b) || (a.line ?? 0) - (b.line ?? 0),
  );
  if (sorted.length <= MOST_PROBLEMS) return sorted;
  const more = {
    source: sorted[MOST_PROBLEMS]?.source,
    cause: `There are ${grouped(sorted.length - MOST_PROBLEMS)} more mistakes.`,
    remedy: "Mend these first.",
  };
  return [...sorted.slice(0, MOST_PROBLEMS), more];
}
