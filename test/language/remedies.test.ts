/** A remedy is taken from its message, and typed in place of the slip. The rule must then have the chances that were meant. */
import { expect, test } from "vitest";
import { errorsIn } from "../scenario/reading.js";
import { scenarioOf } from "../support.js";
import { attemptOf, chancesOf, mistakesIn, ruleOf, textOf } from "./text.js";

const lines = (body) => body.replaceAll("|", "\n");
const meanOf = (body) =>
  [...chancesOf(attemptOf(ruleOf(body)), ({ damage, wakesAfter = 0 }) => damage + wakesAfter)].reduce(
    (mean, [amount, chance]) => mean + amount * chance,
    0,
  );

const IF = "if @: killed(1)|missed";

// The rule with @ for the slip, the slip, where its remedy is in the message, and the mean damage that was meant.
test.each([
  [IF, "10 < d20 < 15", /Write (.*?), after/, 4 / 20],
  ["x = d6|if not @: killed(1)|missed", "1 < x < 4", /Write (.*)\.$/, 4 / 6],
  [IF, "d20 + 3 between 5 and 10", /write (.*?), after/, 6 / 20],
  [IF, "d6 is not between 2 and 3", /write (.*?), after/, 4 / 6],
  [IF, "d6 != 1-4", /write (.*?), after/, 2 / 6],
  [IF, "d6 + 1 = 2 to 4", /write (.*?), after/, 3 / 6],
  ["if d6 not in [@, 6]: killed(1)|missed", "1-3", /number: (.*?)\./, 2 / 6],
  [IF, "d6 = 3 or 4 or 6", /Write (.*)\.$/, 3 / 6],
  [IF, "6 in [2d6]", /write (.*?)\. For/, 11 / 36],
  ["if d6 @: killed(1)|missed", "= 5+", /write (.*?),/, 2 / 6],
  ["if d6 / 2 @: killed(1)|missed", "= 2.5+", /write (.*?),/, 2 / 6],
  ["table t:|  @: 1|  else: 0|killed(t(d6))", "> 4.5", /write (.*)\.$/, 2 / 6],
  ["table t:|  @: 1|  else: 0|killed(t(d6))", "< 2.5", /write (.*)\.$/, 2 / 6],
  ["table t:|  @: 1|  else: 0|killed(t(d6 / 2))", "0.5-1.5", /Write (.*)\.$/, 3 / 6],
  ["x = 9|@|killed(x)", "x -= 1 + 2", /Write (.*)\.$/, 6],
  ["killed(@)", "1-8", /such as (.*?)\./, 4.5],
  ["killed(2 * @)", "2-7", /such as (.*?)\./, 9],
  ["killed(@)", "10 + 50%", /write (.*?)\. For/, 15],
  ["killed(@)", "d66", /write (.*?) once/, 38.5],
  ["killed(roundDown(2 * @))", "2,5", /write (.*?)\. For/, 5],
  ["killed(@)", "6d6cs>=4+1", /Write (.*?) to change/, 2],
  ["killed(@)", "d6x10", /Write (.*?) to multiply/, 35],
  ["killed(@)", "highest(2d4)", /die, write (.*)\.$/, 50 / 16],
  ["killed(2 * @)", "SUM(1, 2)", /write (.*)\.$/, 6],
  ["stunned(0, @)", "1 + d4 hours", /write (.*)\.$/, 210],
  ["stunned(0, @)", "30 seconds", /write (.*)\.$/, 0.5],
  ["@", "stunned(5)", /no damage (.*)\.$/, 5],
  ["@|killed(1)", 'requires d6 > 2: "No."', /write: (.*)$/, 4 / 6],
  ["table t:|  @: 1|  else: 0|killed(t(d6))", "< 3", /write (.*)\.$/, 2 / 6],
  ["killed(@)", "guard.life", /mean (.*)\?/, 8],
])("%s with %s", (frame, slip, where, meant) => {
  const [message, ...others] = mistakesIn(textOf(lines(frame.replace("@", slip))));
  expect(others).toEqual([]);
  const naming = /after a line (.*?)\.( |$)/.exec(message)?.[1] ?? "";
  expect(meanOf(`${naming}\n${lines(frame.replace("@", where.exec(message)[1]))}`)).toBeCloseTo(meant, 12);
});

const inDnd = (body) => ({
  ...{ system: "dnd5e", attacker: "rogue", target: "guard", rules: "mine" },
  rulebook: `rule mine for dnd5e:\n${lines(body).replace(/^/gm, "  ")}\n  missed`,
});

test.each([
  ["if d20 + constitutionSave >= 12: spotted", /For the field, write .*target\.constitutionSave/],
  ["if d20 + guard.constitutionSave >= 12: spotted", /Did you mean .*target\.constitutionSave\?/],
  ["if d20 + 1 + constitutionSave(12) >= 12: spotted", /yes or no .* added to dice/],
  ["save = constitutionSave(12)|if save >= 12: spotted", /save is the yes or no .* compared with 12/],
  ['if attack(3, "advantage").hits >= target.armourClass: spotted', /compared with target\.armourClass/],
  ["constitutionSave(12)", /"if constitutionSave\(12\):" and what follows from a yes \(saved\)/],
  ['if approach >= "roll": spotted', /in \[…\]\. It can be "roll"/],
  ["if d20 vs 12: spotted", /no "vs"\. Write >=/],
  ["if d20 beats 12: spotted", /no "beats"\. Write >=/],
  ["if constitutionSave(12) fails: spotted", /put not before it/],
  ["if d20 with advantage >= 12: spotted", /2d20kh1/],
  ["if d20 = 15 or more: spotted", /Write >= for that number or more/],
  ["if d20 somehow: spotted", /^(?!.*Add the colon)/],
  ["if d20 > 10 and < 15: spotted", /after a line result = d20/],
  ["while 1 < d6 < 4: spotted", /that line again as the last of the loop/],
  ["if d6 = 1: stunned(d6 * 1,5)", /write 1\.5/],
  ["if d20 = 1 or = 20: spotted", /after a line result = d20/],
  ["if d20 + 2: spotted", /d20 \+ 2 >= NUMBER/],
  ["if d6 in [1.5 to 4]: spotted", /compare that with both ends/],
  ["if d6 % 2 = 0: spotted", /remainder/],
  ["level = level + 1|if level > 3: spotted", /level = attacker\.level/],
])("%s", (body, words) => {
  expect(errorsIn(inDnd(body))).toContainEqual(expect.stringMatching(words));
});

test.each([
  "if constitutionSave(12) = 1: spotted",
  "if d20 + (if constitutionSave(12) then 1 else 0) > 9: spotted",
  "if constitutionSave(12) + constitutionSave(12) = 2: spotted",
  "if (1 + constitutionSave(12))d6 + (attacker.level > 2) > 5: spotted",
])("%s is clear", (body) => expect(scenarioOf(inDnd(body)).cases).toHaveLength(1));
