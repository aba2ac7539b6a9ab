/** Options and fields of a rule's own whose names mean something else already, and so would go astray. */
import { matchName } from "../../names.js";
import { baseOf } from "../../scene/rule.js";
import { choicesOf, type Field } from "../../schema/fields.js";
import { matchKey } from "../../schema/keys.js";
import { allowedIn, suits } from "../../schema/kinds.js";
import { plainName } from "../../words.js";
import { refuse } from "../mistakes.js";
import type { Block, Declared } from "../syntax/tree.js";
import { isDie } from "../syntax/words.js";
import type { Context } from "./context.js";
import { optionIn } from "./scope.js";

/** Call this once the rule's lines are checked, when it is known which options they read. */
export function checkNamesakes({ fields }: Block, context: Context): void {
  for (const option of context.scope.options.values())
    context.at(option.line).noting(() => checkOption(option, context));
  for (const { name, line } of fields) {
    const [first = "", ...keys] = name.split(".");
    const side = plainName(first) as "attacker" | "target";
    context.at(line).noting(() => checkField(baseOf(context.game).fields[side], keys, side));
  }
}

/** A new field `AC` would take what a scenario writes as `AC` away from the armour class, under every rule. */
function checkField(parent: Field | undefined, [typed, ...rest]: readonly string[], path: string): void {
  if (parent?.kind !== "group" || typed === undefined) return;
  const key = matchKey(typed, parent.fields);
  if (key === undefined || parent.fields[key]?.spare || parent.fields[key]?.hideable) return;
  const known = `${path}.${key}`;
  if (plainName(key) !== plainName(typed))
    refuse(
      `In a scenario, ${path}.${typed} already means ${known}.`,
      `Write ${known}, or choose another name.`,
    );
  checkField(parent.fields[key], rest, known);
}

function checkOption({ name, field }: Declared, { rule: { inputs, borrowedOptions }, scope }: Context): void {
  const isRead = inputs.has(`with.${name}`);
  if (isDie(name) && !isRead)
    refuse(`${name} means a die.`, `Choose another name, or read it as with.${name}.`);
  const ofTextGame = optionIn(scope.outer, name);
  if (ofTextGame && ofTextGame.name !== name)
    refuse(`The game spells this option ${ofTextGame.name}.`, "Spell it so, or choose another name.");

  // One that the rule does not read is there to give a procedure another default.
  const ofAProcedure = borrowedOptions.get(matchName(name, [...borrowedOptions.keys()]) ?? "");
  const ofGame = ofTextGame?.field ?? (isRead ? undefined : ofAProcedure);
  if (!field || !ofGame) return;
  if (field.kind === ofGame.kind && [field.default, ...choicesOf(field)].every((one) => suits(ofGame, one)))
    return;
  refuse(
    `The game has the option ${name} already, and it holds ${ofGame.kind === "dice" ? "dice, such as 1d6 or dice 3" : allowedIn(ofGame)}.`,
    "Give it such a default, or choose another name.",
  );
}
