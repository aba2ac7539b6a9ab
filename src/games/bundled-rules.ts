import type { TextGame } from "../language/games.js";
import { describeRule, type Known, type Rulebooks, readFight, readRulebooks } from "../language/read.js";
import type { Game, Rule } from "../scene/rule.js";
import type { FightRules } from "../scene/turn.js";
import { ruleText } from "./rule-texts.js";

const FROM_THE_TEXT = [
  "title",
  "replaces",
  "source",
  "options",
  "measures",
  "text",
  "assumes",
  "fight",
  "optionsForFight",
  "prepare",
] as const;

/** A game's rules, each from the file of its name. A text is read when first needed, so that commands start quickly. */
export function bundledRules(game: Game, names: readonly string[]): Rule[] {
  return names.map((name) => {
    const others = names.filter((other) => other !== name).map((other) => ({ name: other, game }));
    const file = `${game.name}/${name}`;
    let rule: Rule | undefined;
    const described = whenNeeded<Rule>(
      { name, game },
      ["summary", "kind"],
      () => rule ?? describeRule(ruleText(file)),
    );
    return whenNeeded<Rule>(described, FROM_THE_TEXT, () => {
      rule = read(file, { games: [game], rules: others }).rules[0] as Rule;
      return rule;
    });
  });
}

/** The game with the fight in the file `fight.rules` of its folder. */
export function withBundledFight<G extends Game>(game: G): G {
  const file = `${game.name}/fight`;
  let fight: FightRules | undefined;
  return {
    ...game,
    fight() {
      fight ??= readFight({ file: `${file}.rules`, text: ruleText(file) }, game);
      return fight;
    },
  };
}

/** A game that is written wholly as text, in the file `game.rules` of its folder. */
export function bundledGame(name: string): Game {
  return whenNeeded<TextGame>(
    { name },
    ["title", "fields", "hitPoints", "fight", "written"],
    () => read(`${name}/game`, { games: [], rules: [] }).games[0] as TextGame,
  );
}

function read(name: string, known: Known): Rulebooks {
  return readRulebooks([{ file: `${name}.rules`, text: ruleText(name) }], known);
}

/** An object that has what is `known` at once, and calls `make` when one of its other keys is first read. */
function whenNeeded<T extends object>(
  known: Partial<T>,
  keys: readonly (keyof T)[],
  make: () => Partial<T>,
): T {
  let made: Partial<T> | undefined;
  const whole = (): Partial<T> => {
    made ??= make();
    return made;
  };
  const properties = keys.map((key) => [key, { enumerable: true, get: () => whole()[key] }]);
  return Object.defineProperties(known, Object.fromEntries(properties)) as T;
}
