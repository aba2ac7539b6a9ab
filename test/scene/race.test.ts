/** A duel that is solved as a race must give what the whole chain gives. */
import { expect, test } from "vitest";
import { prepare } from "../../src/scenario/prepare.js";
import { FightChain } from "../../src/simulation/fight-chain.js";
import { Race } from "../../src/simulation/race.js";
import { scenarioOf } from "../support.js";

function withFightOf(source) {
  const { entries, cases } = scenarioOf(source);
  return prepare(entries[0].rule, cases[0].subject).withFight;
}

const meanOf = (histogram) => [...histogram].reduce((sum, [value, chance]) => sum + value * chance, 0);
const figuresOf = ({ shares, rounds, hitPointsLost }) => [
  ...shares.map(({ yes }) => yes),
  ...[rounds, hitPointsLost].map(meanOf),
];

const FOE = { preset: "guard", hitPoints: "3d6+6" };

test.each([
  ["an assassin who has rolled initiative", { rules: ["assassinate"] }],
  ["Uncanny Dodge against two attacks", { set: { "attacker.level": 5, "target.damage": ["1d4", "1d6"] } }],
  ["a hero with hit dice", { set: { "attacker.hitPoints": "2d4+3" } }],
  ["Undead Fortitude", { set: { "target.undeadFortitude": true } }],
  ["Relentless, in a fight that is cut short", { set: { "target.relentless": 7 }, fight: { rounds: 2 } }],
])("%s", (_, more) => {
  const duel = { system: "dnd5e", attacker: "rogue", target: FOE, rules: ["core"], fight: true, ...more };
  const { fight, plan } = withFightOf(duel);
  const race = new Race(fight);
  const closeTo = (tally) => figuresOf(tally).map((figure) => expect.closeTo(figure, 11));
  for (const opening of [plan, undefined])
    expect(figuresOf(race.solve(opening))).toEqual(closeTo(new FightChain(fight).solve(opening)));
});

test.each([
  ["if left(attacker) > 2: hurt(target, d2)", false],
  ["if round > 2 and left(attacker) < 3: done()\n    hurt(target, d2)", false],
  ["if round = 3: heal(attacker, 1)\n    hurt(target, d2)", false],
  ["if round > 1: target.dazed = yes\n    if not attacker.dazed: hurt(target, d2)", false],
  ["if round = 2 and d6 = 1: drop(attacker)\n    hurt(target, d2)", false],
  ["if left(target) = 2 and not target.dazed: target.dazed = yes\n    else: hurt(target, d2)", true],
])("with the turn %j, being a race is %s", (turn, isRace) => {
  const rulebook = `game duel:
  field life = 6
  hitPoints life
  state dazed = no
  initiative: d6
  turn:
    ${turn}
rule jab for duel: wounded(1)`;
  const { fight, plan } = withFightOf({ system: "duel", rulebook, fight: true });
  const solve = () => new Race(fight).solve(plan);
  if (isRace) expect(figuresOf(solve())[0]).toBeCloseTo(figuresOf(new FightChain(fight).solve(plan))[0], 11);
  else expect(solve).toThrow("it is no race");
});
