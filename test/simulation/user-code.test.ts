/** Ordinary slips in a rule written as code. Each gives the right figure, or an error that names the slip. */
import { describe, expect, test } from "vitest";
import { ENDINGS } from "../../src/scene/attempt.js";
import { perform } from "../../src/simulation/task.js";
import { readingOnlyDeclared } from "../../src/simulation/user-code/declared.js";
import * as kit from "../../src/simulation/user-code/kit.js";
import { scenarioOf } from "../support.js";

const { defineStep, done, killed, missed, repeatUntil, sum, totalOf, wounded } = kit;
const { subject } = scenarioOf({ system: "dnd5e", attacker: "rogue", target: "guard", rules: ["core"] })
  .cases[0];

function replyTo(prepare, chunk) {
  const rule = readingOnlyDeclared(kit.defineRule(kit.dnd5e.game, { name: "mine", prepare }));
  return perform(
    { subjects: [{ ...subject, rule: "mine", options: {} }], chunks: chunk && [chunk] },
    { catalogue: [rule] },
  )[0];
}

const killRateOf = ({ tally }) =>
  ENDINGS.reduce((total, { outcome, index }) => total + (outcome === "killed" ? tally.endings[index] : 0), 0);

const SLIPS = {
  "a step that reads an outer variable": [
    /reads a variable from outside/,
    () => {
      let penalty = 0;
      const hit = defineStep((dice) => dice.die(20, "Hit") - penalty >= 11);
      return (dice) => {
        for (penalty = 0; penalty <= 5; penalty += 5) if (dice.roll(hit())) return killed(1);
        return missed;
      };
    },
  ],
  "a step that reads one only once in 10,000 attempts": [
    /reads a variable from outside/,
    () => {
      let bonus = 0;
      const hit = defineStep((dice) => dice.die(20, "Hit") + bonus >= 11);
      return (dice) => {
        bonus = dice.die(100, "Luck") === 100 && dice.die(100, "More luck") === 100 ? 5 : 0;
        return dice.roll(hit()) ? killed(1) : missed;
      };
    },
  ],
  "a step that sets an outer variable": [
    /sets a variable outside/,
    () => {
      let face = 0;
      const hit = defineStep((dice) => {
        face = dice.die(20, "Hit");
        return face >= 11;
      });
      return (dice) => (dice.roll(hit()) ? killed(face === 20 ? 2 : 1) : missed);
    },
  ],
  "a loop that counts in an outer variable": [
    /sets a variable outside/,
    () => (dice) => {
      let tries = 0;
      dice.roll(repeatUntil(0, (own) => (++tries && own.die(6, "Try") >= 4 ? done(0) : 0)));
      return wounded(tries);
    },
  ],
  "a step that is never rolled": [
    /uses a step as a number/,
    () => () => (totalOf("2d6", "Damage") >= 7 ? killed(1) : missed),
  ],
  "a step's definition in a comparison": [
    /uses a step as a number/,
    () => {
      const hit = defineStep((dice) => dice.die(20, "Hit"));
      return () => (hit >= 7 ? killed(1) : missed);
    },
  ],
  "a sum in a comparison": [
    /uses a sum as a number/,
    () => () => (sum("Damage", 9) >= 7 ? killed(1) : missed),
  ],
  "a sum as damage": [/uses a sum as a number/, () => (dice) => killed(dice.sum("Damage", 9))],
  "a result with parts in a comparison": [
    /whole result as a number.*face, hits/,
    () => {
      const attack = defineStep((dice) => ({ face: dice.die(20, "Hit"), hits: true }))();
      return (dice) => (dice.roll(attack) >= 11 ? killed(1) : missed);
    },
  ],
  "a step defined in the attempt": [
    /defines a step inside an attempt/,
    () => (dice) => (dice.roll(defineStep((own) => own.die(20, "Hit") >= 16)()) ? killed(1) : missed),
  ],
};

describe.each([
  ["solved", undefined],
  ["sampled", { seed: 1, index: 0, size: 100, trials: 100 }],
])("when %s", (_, chunk) => {
  test.each(Object.entries(SLIPS))("%s is named", (_, [words, prepare]) => {
    expect(replyTo(prepare, chunk)).toMatchObject({ kind: "failed", message: expect.stringMatching(words) });
  });
});

test("two tries, the second at −5 by way of an argument, kill 1 − 0.5 × 0.75 of the time", () => {
  const hit = defineStep((dice, penalty) => dice.die(20, "Hit") - penalty >= 11);
  const reply = replyTo(() => (dice) => (dice.roll(hit(0)) || dice.roll(hit(5)) ? killed(1) : missed));
  expect(killRateOf(reply)).toBeCloseTo(0.625, 12);
});

test("a plain while loop that cannot be followed names repeatUntil, which solves it", () => {
  const ending = (face) => (face === 6 ? killed(face) : wounded(face));
  const plain = replyTo(() => (dice) => {
    let face = dice.die(6, "Damage");
    while (face <= 2) face = dice.die(6, "Damage");
    return ending(face);
  });
  expect(plain).toMatchObject({ kind: "too large", reason: expect.stringContaining("repeatUntil") });

  const round = (dice, face) => (face > 2 ? done(face) : dice.die(6, "Damage"));
  expect(killRateOf(replyTo(() => (dice) => ending(dice.roll(repeatUntil(0, round)))))).toBeCloseTo(0.25, 12);
});
