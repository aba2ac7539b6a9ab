/** A `game` block → a game. */
import type { Notation } from "../dice/notation/notation.js";
import { matchName } from "../names.js";
import type { Game } from "../scene/rule.js";
import { approachField } from "../scene/shared-fields.js";
import { NO_FIGHT_RULES } from "../scene/turn.js";
import { group, pathsOf, type Values, valueAt } from "../schema/fields.js";
import type { FileUnderCheck } from "./check/context.js";
import { withDeclaredFields } from "./check/fields.js";
import { withPresets } from "./check/presets.js";
import { type Scope, scopeOf } from "./check/scope.js";
import { fightRulesOf } from "./fights.js";
import type { Mistakes } from "./mistakes.js";
import type { Block, Helper, Rulebook } from "./syntax/tree.js";
import { labelFor } from "./syntax/words.js";

/** A game that is written as text keeps that, since its rules may come from other files. */
export interface TextGame extends Game {
  /** `called` has the defines and tables that its fight calls. */
  readonly written: Readonly<{ book: Rulebook; block: Block; scope: Scope; called: Set<Helper> }>;
}

export function isTextGame(game: Game): game is TextGame {
  return "written" in game;
}

export function gameOf(block: Block, file: FileUnderCheck): TextGame {
  const { book, mistakes } = file;
  const { name, described, statements, replaces, official, line } = block;
  const [stray] = statements.filter(({ kind }) => kind !== "unread");
  if (stray)
    mistakes.add(
      stray.line,
      "A game holds no lines of an attempt.",
      stray.kind === "set" && matchName(stray.name, ["initiative"])
        ? "For the order of turns, write a colon in place of the =, as in: initiative: d20"
        : `Start a rule for them, with no indenting: rule NAME for ${name}:`,
    );
  if (official || replaces)
    mistakes.add(replaces?.line ?? line, "official and replaces belong to a rule.", "Move that line there.");

  const bare: Game = {
    name,
    title: described.title ?? labelFor(name),
    fields: { attacker: group("Attacker", {}), target: group("Target", {}), approach: approachField },
  };
  const declaring = withPresets(withDeclaredFields(bare, block.fields, mistakes), block.presets, mistakes);
  const game = { ...declaring, hitPoints: declaredHitPoints(block, declaring, mistakes) };
  const [scope, called] = [scopeOf(block, mistakes, file.scope), new Set<Helper>()];
  const fight = fightRulesOf(block, scope, {
    game,
    fight: NO_FIGHT_RULES,
    fields: block.fields,
    file,
    called,
  });
  return { ...game, fight: () => fight, written: { book, block, scope, called } };
}

function declaredHitPoints(block: Block, { fields }: Game, mistakes: Mistakes): Game["hitPoints"] {
  if (!block.hitPoints) return undefined;
  const { path: typed, plus, line } = block.hitPoints;
  const possible = pathsOf(fields.target.fields, "target.").filter(([, field]) =>
    field.kind === "number" ? field.whole : field.kind === "dice",
  );
  const [path, field] = possible.find(([path]) => matchName(path, [typed, `target.${typed}`])) ?? [];
  if (path && field) {
    const of = (setup: object): Notation => {
      const own = valueAt(setup as Values, path.split(".")) as Notation;
      if (plus === 0 || own === undefined) return own;
      return typeof own === "number" ? own + plus : `${own}+${plus}`;
    };
    return { label: `${field.label.toLowerCase()}${plus ? ` + ${plus}` : ""}`, of, plus };
  }
  if (block.fields.some(({ field }) => !field)) return undefined;
  return mistakes.add(
    line,
    "hitPoints names the target's field that damage is measured against.",
    `Declare one that holds a whole number or dice, and write, say: hitPoints ${possible[0]?.[0] ?? "target.life"}`,
  );
}
