import { expect, test } from "vitest";
import { figuresOf } from "../../src/analysis/figures.js";
import { guardedValues } from "../../src/analysis/margin.js";
import { figureIn, nameOf } from "../../src/analysis/named-figure.js";
import { toCsv } from "../../src/present/render/csv.js";
import { killed, missed } from "../../src/scene/attempt.js";
import { FightEnds } from "../../src/scene/fight-tally.js";
import { FIGURES, wordsOf } from "../../src/scene/figures.js";
import { addAttempt, addTally, emptyTally } from "../../src/scene/tally.js";
import { scenarioOf } from "../support.js";

/** Ten raids on two sentries. Four are quiet, and the alarm is raised at the first in 5, and at the second in 2. */
function tenRaids(members) {
  const [tally, ends] = [emptyTally(), new FightEnds()];
  addAttempt(tally, killed(3), 4);
  addAttempt(tally, missed, 6);
  const weights = [
    ["won", [false, false], 4],
    ["won", [true, false], 3],
    ["unfinished", [false, false], 1],
    ["lost", [true, true], 2],
  ].map(([outcome, down, weight]) => [
    ends.indexOf({ outcome, hitPointsLost: 1, answered: true, down: down.slice(0, members) }),
    weight,
  ]);
  const fight = ends.tallyOf(weights, new Map([[2, 10]]));
  return { ...tally, alarmsAt: [5, 2], fight, openFight: fight };
}

function resultOf(tally, method = "exact") {
  const figures = figuresOf({ method, tally, meanDice: 0, trials: 20, seed: 1 }, {}, false);
  return { scenario: "Raid", rule: "knife", at: {}, ...figures };
}

test.each(["exact", "sampled"])("a party has its own figures, summed over chunks (%s)", (method) => {
  const result = resultOf(addTally(addTally(emptyTally(), tenRaids(2)), tenRaids(2)), method);
  const partyDown = (3 * 1 + 2 * 2) / 10;
  expect(result.camp.sentries).toMatchObject([{ alert: { p: 0.5 } }, { alert: { p: 0.2 } }]);
  for (const fight of [result.fight, result.fight.open])
    expect(fight).toMatchObject({
      rates: { won: { p: 0.7 }, allStanding: { p: 0.4 } },
      partyDown: { mean: partyDown },
      party: [{ down: { p: 0.5 } }, { down: { p: 0.2 } }],
    });
  expect(figureIn(result, nameOf("partyDown")).p).toBe(partyDown);
  expect(guardedValues(result)).toMatchObject({ "fight.allStanding": 0.4, "open.partyDown": partyDown });

  const [head, row] = toCsv([result]).split("\n");
  const cell = (name) => row.split(",")[head.split(",").indexOf(name)];
  expect([cell("fight_allStanding"), cell("open_fight_partyDown_mean")]).toEqual(["0.4", "0.7"]);
});

test("one who fights alone has none of them", () => {
  const result = resultOf(tenRaids(1));
  for (const text of [JSON.stringify(result), toCsv([result]), JSON.stringify(guardedValues(result))])
    expect(text).not.toMatch(/allStanding|party/);
});

test.each(["rate: allStanding", "mean: partyDown"])("a goal with %s needs a party", (figure) => {
  const text = `{ system: dnd5e, attacker: rogue, target: guard, fight: true,
    goals: [{ rule: sneak-attack, ${figure}, max: 1 }] }`;
  expect(() => scenarioOf(text)).toThrow("is a figure of a party");
});

test("a figure's words take the scene's terms, and leave no gap unfilled", () => {
  expect(wordsOf("hitPointsLost", { who: "the rogue" }).label).toBe(
    "Hit points that the rogue loses, on average",
  );
  expect(wordsOf("takedown", { target: "the ogre" }).does("34%")).toBe("takes the ogre down 34% of the time");
  expect(wordsOf("unanswered").does()).toBe("wins before the target can strike");
  for (const { name } of FIGURES) {
    const { label, noun, does } = wordsOf(name);
    expect([label, noun, does(), does("1")].join()).not.toMatch(/[{}]|undefined/);
  }
});
