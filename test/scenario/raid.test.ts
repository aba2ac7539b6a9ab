/** Who is there, the plan, and what is said of mistakes in them. The figures are worked out by hand. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { judge } from "../../src/analysis/judge.js";
import { resultsOf, studiesOf } from "../../src/analysis/results.js";
import { thingsIn, valueIn } from "../../src/analysis/things.js";
import { init } from "../../src/index.js";
import { toCsv } from "../../src/present/render/csv.js";
import { withOption } from "../../src/scenario/cases.js";
import { exactly, folderWith, scenarioOf, simulate, sneakbench, solved, today } from "../support.js";

import { errorsIn } from "./reading.js";

const RULEBOOK = `
game coins:
  field luck = 3 from 0 to 6
  field life = 1 from 1 to 50
  hitPoints life
  define sneakUp():
    give unnoticed: approach = "unnoticed" or d6 <= attacker.luck
  initiative: d6
  turn:
    if d6 <= attacker.luck: hurt(target, 1)

rule stab for coins:
  tweak bonus = 0 from 0 to 3
  if d6 > attacker.luck + bonus: missed
  killed(1)

rule choke for coins:
  tweak bonus = 1 from 0 to 3
  requires target.life < 10: "It is too large."
  if d6 > attacker.luck + bonus: missed
  killed(1)

rule poison for coins:
  state doses = 1
  if attacker.doses = 0: missed
  attacker.doses = attacker.doses - 1
  killed(1)

rule lunge for coins:
  state tired = no
  attacker.tired = yes
  killed(1)
`;

const raid = (more = {}) => ({
  system: "coins",
  rulebook: RULEBOOK,
  attackers: { Mira: { luck: 5 }, Ash: { luck: 3 }, Bram: { luck: 2 } },
  targets: { Guard: {}, Ogre: { life: 20 } },
  attacker: "Mira",
  target: "Guard",
  party: ["Ash", "Bram"],
  rules: ["stab"],
  ...more,
});
const subjectOf = (more, settings) => scenarioOf(raid(more), settings).cases[0].subject;
const takedownOf = async (sentries, more) =>
  (await solved(raid({ camp: { sentries }, ...more }))).rates.takedown.p;

describe("who is there", () => {
  test.each([
    [
      ["ash", "BRAM"],
      ["Mira", "Ash", "Bram"],
    ],
    ["Ash, Bram", ["Mira", "Ash", "Bram"]],
    ["all", ["Mira", "Ash", "Bram"]],
    [{ Bram: 2, Ash: 0 }, ["Mira", "Bram 1", "Bram 2"]],
    [
      ["Ash", { Mira: 2 }, "Ash"],
      ["Mira 1", "Ash 1", "Mira 2", "Ash 2"],
    ],
  ])("the party %j is %j", (party, names) => {
    expect(subjectOf({ party }).roster.party).toEqual(names);
  });

  test("each attacker leads in turn, unless every attempt says whose it is", () => {
    const leaders = (sentries) => {
      const { attacker: _, ...leaderless } = raid({ camp: { sentries } });
      return scenarioOf(leaderless).cases.map(({ subject }) => subject.roster.party[0]);
    };
    expect(leaders([{ by: "Bram" }, {}])).toEqual(["Mira", "Ash", "Bram"]);
    expect(leaders([{ by: "Bram" }, { past: "all" }])).toEqual(["Ash"]);
  });

  test("party reaches everybody, attacker wins over it, and target leaves the others alone", () => {
    const camp = { sentries: 1, others: ["Guard"] };
    const { inputs } = subjectOf({ camp }, { set: ["attacker.luck=6", "party.luck=1", "target.life=4"] });
    expect([inputs.attacker, ...inputs.party].map(({ luck }) => luck)).toEqual([6, 1, 1]);
    expect([inputs.camp.sentries[0].life, inputs.camp.others[0].life]).toEqual([4, 1]);
  });

  test("a count of the others can be swept, from none", () => {
    const { cases } = scenarioOf(raid({ camp: { sentries: ["Ogre"], others: ["Guard", "Ogre"] } }), {
      sweep: ["camp.others.guard=0..2"],
    });
    expect(cases.map(({ subject }) => subject.roster.others)).toEqual([
      ["Ogre 2"],
      ["Guard", "Ogre 2"],
      ["Guard 1", "Guard 2", "Ogre 2"],
    ]);
  });
});

describe("the plan", () => {
  test("each attempt is made with the figures of whoever makes it", async () => {
    expect(await takedownOf([{}, { by: "ash" }])).toBeCloseTo((5 / 6) * (3 / 6), 12);
  });

  test("in one moment both attempts are played, so both sentries can raise the alarm", async () => {
    const { camp } = await solved(raid({ camp: { sentries: [{}, { by: "Bram", together: true }] } }));
    expect(camp.sentries.map(({ name, alert }) => [name, alert.p])).toEqual([
      ["Guard 1", expect.closeTo(1 / 6, 11)],
      ["Guard 2", expect.closeTo(4 / 6, 11)],
    ]);
  });

  test("slipping past takes all three, or two of them", async () => {
    const all = (5 * 3 * 2) / 216;
    const justTwo = (1 * 3 * 2 + 5 * 3 * 2 + 5 * 3 * 4) / 216;
    expect(await takedownOf([{ past: "all" }, {}])).toBeCloseTo(all * (5 / 6), 11);
    expect(await takedownOf([{ past: "half" }, {}])).toBeCloseTo((all + justTwo) * (5 / 6), 11);
    expect(await takedownOf([{ past: "all" }, {}], { approach: "unnoticed" })).toBeCloseTo(5 / 6, 11);
  });

  test("a sentry's rule keeps its own default, and takes an option that is given", async () => {
    const sentries = [{ by: "Bram", rule: "Choke" }];
    expect(await takedownOf(sentries)).toBeCloseTo(3 / 6, 11);
    expect(await takedownOf(sentries, { with: { bonus: 0 } })).toBeCloseTo(2 / 6, 11);
  });

  test("an option that a sentry's rule cannot take is refused at its line, and is not tried either", async () => {
    const rulebook = RULEBOOK.replace("bonus = 1 from 0 to 3", "bonus = 1 from 0 to 1");
    const scene = raid({ rulebook, camp: { sentries: [{ by: "Bram", rule: "choke" }] } });
    expect(errorsIn(`${JSON.stringify(scene).slice(0, -1)},\n"with": { "bonus": 3 } }`)).toEqual([
      `test.yaml:2: with.bonus cannot be "3" for choke, the rule against Guard. Give a whole number from 0 to 1, or widen that rule's option.`,
    ]);
    const scenario = scenarioOf(scene);
    const [tried] = await resultsOf(scenario, withOption(scenario.cases, "bonus", 3), exactly);
    expect(tried.reason).toContain("with.bonus must be a whole number from 0 to 1");
  });

  test("a sentry's rule keeps its states from one attempt to the next, apart from the entry's", async () => {
    const more = { rules: ["lunge"] };
    expect(await takedownOf([{}, { rule: "poison" }, { rule: "poison", by: "Ash" }], more)).toBe(1);
    expect(await takedownOf([{ rule: "poison" }, {}, { rule: "poison" }], more)).toBe(0);
  });

  test("a rule that does not suit one sentry names it", async () => {
    const { reason } = await solved(raid({ rules: ["choke"], camp: { sentries: ["Guard", "Ogre"] } }));
    expect(reason).toMatch(/Mira against Ogre: It is too large\..* rule can give/);
  });
});

test.each([
  [{ camp: { sentries: [{ by: "Tom" }] } }, /"Tom" is not in the party, which is Mira, Ash and Bram/],
  [{ camp: { sentries: [{}, { together: true }] } }, /Mira cannot attack Guard 1 and Guard 2 in the same/],
  [{ camp: { sentries: [{ together: true }] } }, /no sentry comes before it/],
  [{ camp: { sentries: [{ past: "all" }, { together: true }] } }, /needs a moment of its own/],
  [{ camp: { sentries: [{ past: "all", by: "Ash" }, {}] } }, /takes no by/],
  [{ camp: { sentries: [{ past: "all" }] } }, /no attempt/],
  [{ camp: { sentries: [{ rule: "chok" }] } }, /no coins rule "chok"\. Did you mean choke/],
  [{ camp: { sentries: 2, others: { Guard: 99 } } }, /101, which is past the limit of 100/],
  [{ camp: { sentries: 2, others: { Guard: 1e9 } } }, /past the limit of 100/],
  [{ party: { Ash: 12 } }, /13, which is past the limit of 12/],
  [{ party: ["Asj"] }, /Did you mean Ash/],
  [{ party: { Ash: { luck: 2 } } }, /its fields under attackers/],
])("%j is refused", (more, message) => {
  expect(errorsIn(raid(more))).toEqual([expect.stringMatching(message)]);
});

test("all who lack a figure are named at once, each at its own line", () => {
  const text = `system: dnd5e
attackers:
  Mira: { preset: rogue }
  Ash: { class: fighter, level: 1, attackBonus: 4, armourClass: 14, initiativeBonus: 0, damage: 1d8 }
  Bram: { class: fighter, level: 1, attackBonus: 4, hitPoints: 12, initiativeBonus: 0, damage: 1d8 }
attacker: Mira
party: all
target: guard
fight: true`;
  expect(errorsIn(text)).toEqual([
    expect.stringMatching(/:4: attacker.hitPoints is left out for Ash/),
    expect.stringMatching(/:5: attacker.armourClass is left out for Bram/),
  ]);
});

test("all that one of the party lacks comes in one message, under its own name", () => {
  const attackers = {
    Orc: "fighter",
    "Orc 2": { class: "fighter", level: 1, attackBonus: 4, damage: "1d8" },
  };
  const scene = { system: "dnd5e", attackers, attacker: "rogue", target: "guard", fight: true };
  expect(errorsIn({ ...scene, party: { Orc: 2, "Orc 2": 2 } })).toEqual([
    expect.stringMatching(/hitPoints.*armourClass are left out for Orc 2, but the fight needs them\. Give /),
  ]);
});

test("a trait that is not played is named for one who only joins the fight", () => {
  const camp = { sentries: 1, others: ["troll"] };
  const scene = { system: "old-school", attacker: "thief", target: "orc", rules: "backstab", camp };
  expect(scenarioOf(scene).unplayed).toEqual([]);
  expect(scenarioOf({ ...scene, fight: true }).unplayed).toMatchObject([{ target: "troll" }]);
});

describe("one of the cast whose name ends in a number", () => {
  const more = {
    targets: { Guard: {}, Orc: {}, "Orc 2": { life: 3 } },
    camp: { sentries: 1, others: { Orc: 2, "Orc 2": 1 } },
    fight: { rounds: 1 },
  };

  test("is weighed as itself", () => {
    const scenario = scenarioOf(raid(more));
    const counts = thingsIn(scenario, scenario.entries[0].name, scenario.cases)
      .filter(({ path }) => path.startsWith("camp.others."))
      .map((thing) => [thing.path, valueIn(scenario.cases[0], thing)]);
    expect(Object.fromEntries(counts)).toEqual({ "camp.others.Orc": 2, "camp.others.Orc 2": 1 });
  });

  test("is itself in the baseline", async () => {
    const plan = { method: "sample", trials: 10, seed: 1 };
    const { baseline } = await today(raid(more), {}, { simulate, plan });
    expect(baseline[0].settings).toMatchObject({
      "camp.others": "Orc × 2, Orc 2",
      "camp.others.Orc.life": 1,
      "camp.others.Orc 2.life": 3,
    });
  });
});

describe("a raid that is sampled", () => {
  const large = (more) =>
    raid({ camp: { sentries: 2, others: { Guard: 3 }, arrive: "1d2" }, fight: true, ...more });

  test("gives the same bytes on any number of workers, and keeps its plan exact", () => {
    const folder = folderWith({ "raid.json": JSON.stringify(large()) });
    const [one, two] = ["1", "2"].map(
      (workers) => sneakbench(folder, "run", "raid.json", "--exact", "--json", "--workers", workers).stdout,
    );
    expect(one).toBe(two);
    expect(JSON.parse(one).results[0]).toMatchObject({
      method: "exact",
      rates: { takedown: { p: expect.closeTo(25 / 36, 11) } },
      fight: { method: "sampled", trials: 160_000 },
    });
  });

  test("has a column for each sentry and each of the party, and says that its fight was sampled", async () => {
    const plan = { method: "solve", trials: 100, seed: 1 };
    const [{ results }] = await studiesOf([scenarioOf(large())], simulate, () => plan);
    const [head, cells] = toCsv(results)
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    const row = Object.fromEntries(head.map((name, place) => [name, cells[place]]));
    expect(row).toMatchObject({ method: "exact", fight_method: "sampled", fight_trials: "100" });
    expect(Number(row["alert_Guard 2"])).toBeCloseTo((5 / 6) * (1 / 6), 11);
    expect(Number(row.fight_down_Bram)).toBe(results[0].fight.party[2].down.p);
  });

  test("passes check with another seed, and fails it when one of the party changes", () => {
    const folder = folderWith({ "raid.json": JSON.stringify(large({ mostTrials: 10_000 })) });
    const check = (...flags) => sneakbench(folder, "check", "raid.json", ...flags);
    check("--update");
    expect(check("--seed", "7").status).toBe(0);
    const file = join(folder, "raid.json");
    writeFileSync(file, readFileSync(file, "utf8").replace('"luck":2', '"luck":6'));
    expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining("party.Bram.luck") });
  });

  test("a goal is too close to call only near the sampled figure", async () => {
    const plan = { method: "solve", trials: 40_000, seed: 1 };
    const [{ results }] = await studiesOf([scenarioOf(large())], simulate, () => plan);
    const won = results[0].fight.rates.won.p;
    const scenario = scenarioOf(
      large({ goals: [-0.03, 0.0001, 0.03].map((more) => ({ rule: "stab", rate: "won", min: won + more })) }),
    );
    expect(scenario.goals.map((goal) => judge(goal, scenario, results))).toMatchObject([
      { met: true, isTooClose: false },
      { met: true, isTooClose: true },
      { met: false, isTooClose: false },
    ]);
  });
});

test.each(["dark-eye", "old-school", "dnd5e", "dark-heresy", "runequest", "savage-worlds"])(
  "init %s --raid writes a raid that runs",
  async (game) => {
    const file = await init(game, { raid: true, out: join(folderWith(), "raid.yaml") });
    const plan = { method: "sample", trials: 50, seed: 1 };
    const [{ results }] = await studiesOf([scenarioOf(readFileSync(file, "utf8"))], simulate, () => plan);
    expect(results[0]).toMatchObject({
      applicable: true,
      roster: { party: ["Mira", "Ash", "Bram"] },
    });
  },
);
