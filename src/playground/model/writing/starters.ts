/** The texts that "New rule", "New game" and "Edit the fight" begin with. Each works as it stands. */
import { isLent } from "../../../language/fights.js";
import { isTextGame } from "../../../language/games.js";
import { fightOf, type Game, type Rule } from "../../../scene/rule.js";
import type { Mapping } from "../draft.js";

/** It reads no field, so that it suits every game and every scenario. */
export function starterRule(name: string, game: Game): string {
  return `rule ${name} for ${game.name}:
  about "One roll decides whether the target goes down."

  # Each tweak is a slider.
  tweak needed = 11 from 1 to 20: "Roll needed"

  # The attempt goes from top to bottom, and stops at its first ending.
  blow = d20
  if blow = 1: spotted
  if blow < needed: missed
  killed(2d6)
`;
}

export const STARTER_GAME: Mapping = {
  title: "My game",
  system: "my-game",
  fight: true,
  rulebook: `game my-game:
  # Each field is a slider: a number from a character's sheet.
  field attacker.stealth = 3 from 0 to 10: "Stealth"
  field target.alertness = 12 from 1 to 30: "Alertness"
  field life = 6 from 1 to 40: "Life"
  hitPoints life

  # After an alarm, each fighter takes this turn, as the attacker, until one side is down.
  initiative: d6
  turn:
    if d20 >= 11: hurt(target, d6)

rule ambush for my-game:
  about "Sneak up, and strike with extra damage."
  tweak bonus = 2 from 0 to 10: "Extra damage"

  # The attempt goes from top to bottom, and stops at its first ending.
  if approach = "roll" and d20 + attacker.stealth < target.alertness: spotted
  damage = d8 + bonus
  if damage >= target.life: killed(damage)
  wounded(damage)
`,
};

/** A tweak or a reading, with its name, and the lines that are indented under it. */
const DECLARATION = /^ {2}(?:tweak|reading) +(\w+).*\n(?: {3}.*\n)*/gm;
const INITIATIVE_OR_TURN = /^ {2}(initiative|turn)\b.*(\n( {3}.*)?$)*/gim;

/** A game's fight, as lines for a rule, but for the options that this has already. */
export function fightLinesOf(game: Game, rule: Rule, indent = "  "): string {
  const heading = "  # The fight. Each fighter takes this turn, as the attacker.";
  const isDeclared = (name: string): boolean =>
    new RegExp(`^\\s+(tweak|reading) +${name}\\b`, "im").test(rule.text?.lines ?? "");
  const lines = fightTextOf(game).replace(DECLARATION, (whole, name) => (isDeclared(name) ? "" : whole));
  return `${heading}\n${lines.trimEnd()}`.replace(/^ {2}/gm, indent);
}

/** A rule sees the states and helpers of a game that is all text, so those need no copy. */
function fightTextOf(game: Game): string {
  const fight = fightOf(game);
  if (isLent(fight)) return fight.text.slice(fight.text.search(/^ /m));
  return isTextGame(game) ? (game.written.block.text.match(INITIATIVE_OR_TURN) ?? []).join("\n") : "";
}
