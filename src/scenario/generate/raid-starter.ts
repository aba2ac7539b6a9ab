/** A party and a camp to start from. */
import type { Game, Rule } from "../../scene/rule.js";
import type { GroupField } from "../../schema/fields.js";
import { commented, inOneLine, starterOf, usualValues } from "./starter.js";

/** Each takes a few seconds to sample, so the others are listed as comments. */
const RULES_RUN = 2;

const CAMP = `camp:
  sentries:                      # In the order in which the party deals with them.
    # - { preset: Robber, past: half } # Slip past this one: half of the party must go unnoticed.
    - Robber
    - { preset: Robber, by: Ash, together: true } # In the same moment as the one before.`;

const FIGHT = `  others: { Robber: 1 }          # They keep no watch.
  arrive: 1d3                    # Rounds before they join a fight.

# Play on after the alarm, and compare that with just attacking.
fight: true`;

export function raidStarterText(game: Game, rules: readonly Rule[], schemaFile: string): string {
  const { attacker, target } = game.fields;
  const sneak = characterFor(attacker);
  const presets = Object.keys(attacker.presets ?? {});
  const strongest = presets.includes("fighter") ? "fighter" : presets.at(-1);
  const coreLast = rules.toSorted((a, b) => Number(a.name === "core") - Number(b.name === "core"));
  const ruleLine = ({ name, summary }: Rule, place: number): string =>
    commented(`  ${place < RULES_RUN ? "" : "# "}- ${inOneLine(name)}`, summary);
  const hasFight = game.fight?.().turn !== undefined;
  const cast = `# Everybody's figures. Beside a preset, write what differs. "sneakbench list ${game.name}" shows the fields.
attackers:
  Mira: ${sneak}
  Ash: ${sneak}
  Bram: ${strongest ? inOneLine({ preset: strongest }) : sneak}
targets:
  Robber: ${characterFor(target)}

attacker: Mira                   # Makes each attempt that names nobody else.
party: [Ash, Bram]               # They wait unheard${hasFight ? ", and join a fight" : ""}.`;
  return starterOf("My raid", game, schemaFile, [
    [cast],
    hasFight ? [CAMP, FIGHT] : [CAMP],
    ["rules:", ...coreLast.map(ruleLine)],
    hasFight ? ["# Try camps of several sizes at once.", "# sweep: { camp.others.Robber: 0..4 }"] : [],
  ]);
}

function characterFor(part: GroupField): string {
  const values = usualValues(part);
  const needed = Object.entries(values).filter(([key]) => !part.fields[key]?.spare);
  return inOneLine(values.preset ? { preset: values.preset } : Object.fromEntries(needed));
}
