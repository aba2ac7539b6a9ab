/** What the page shows under the text that is being written. */
import { declaredIn } from "../../../language/declared.js";
import { isTextGame } from "../../../language/games.js";
import { baseOf, type Rule } from "../../../scene/rule.js";
import { RuleFailure } from "../../../simulation/failure.js";
import { capitalised } from "../../../words.js";
import { lineOf } from "../../fault-words.js";
import { type Control, controlsFor } from "../controls.js";
import type { Scene, TextMistake } from "../state.js";

/** The controls that these rules' text has brought into being. The panels have them too, but maybe out of sight. */
export function controlsFrom(scene: Scene, rules: readonly Rule[], original?: Rule): Control[] {
  const game = baseOf(scene.scenario.game);
  const ownGame = isTextGame(game) && game.written.book.file === rules[0]?.text?.file ? game : undefined;
  const paths = new Set([
    ...rules.flatMap((rule) => declaredIn(rule.game).map(([keys]) => keys.join("."))),
    ...(ownGame?.written.block.fields.flatMap(({ name }) => [name, `attacker.${name}`, `target.${name}`]) ??
      []),
  ]);
  const givers = [original, ...Object.values(game.procedures ?? {})];
  const known = new Set(givers.flatMap((one) => Object.keys(one?.options ?? {})));
  const options = rules.flatMap(({ name }) => {
    const entry = scene.held.entries.find(({ rule }) => rule.name === name);
    return entry ? controlsFor(scene, entry.name) : [];
  });
  const isNew = ({ path }: Control): boolean =>
    path.startsWith("with.") && !known.has(path.replace("with.", ""));
  return [...controlsFor(scene).filter(({ key }) => paths.has(key)), ...options.filter(isNew)];
}

/** A fault that only playing finds, such as an endless loop, if it lies in this one of the scenario's texts. */
export function failureIn(failure: unknown, { scenario }: Scene, index: number): TextMistake[] {
  if (
    !(failure instanceof RuleFailure) ||
    !failure.where?.startsWith(`${scenario.rulebook?.texts[index]?.file}:`)
  )
    return [];
  return [{ line: lineOf(failure), words: capitalised(`${failure.reason}.`) }];
}
