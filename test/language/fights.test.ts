/** States, initiative and turns, as a designer writes them. */
import { describe, expect, test } from "vitest";
import { auditOf } from "../../src/analysis/audit.js";
import { ruleText } from "../../src/api/rule-text.js";
import { run } from "../../src/index.js";
import { prepare } from "../../src/scenario/prepare.js";
import { FightChain } from "../../src/simulation/fight-chain.js";
import { ruleFile } from "../cli/scenes.js";
import { exactly, folderWith, played, scenarioOf, sneakbench, solved, studyOf } from "../support.js";
import { mistakesIn } from "./text.js";

const indented = (lines) => lines.replace(/^/gm, "  ");

/** The first line of `fight` is line 5. */
const textOf = (fight, attempt = "spotted") =>
  `game g:\n${indented(`field life = 3\nfield speed = 0\nhitPoints life\n${fight}`)}\nrule r for g:\n${indented(attempt)}\n`;

/** The attacker goes first. With no declarations, the turn's first line is line 8. */
const turn = (lines, declarations = "") =>
  `${declarations}\ninitiative: attacker.speed\nturn:\n${indented(lines)}`;

const sceneOf = (rulebook, more = {}) => ({
  system: "g",
  rulebook,
  attacker: { speed: 1 },
  rules: ["r"],
  fight: true,
  ...more,
});

async function figuresOf(scene) {
  const { rates, rounds, hitPointsLost } = (await solved(scene)).fight;
  return [rates.won.p, rounds.mean, hitPointsLost.mean];
}

const near = (figures) => figures.map((figure) => expect.closeTo(figure, 10));
const BLOW = "hurt(target, 1)";
const DAZED = turn(
  `if attacker.dazed > 0:\n  attacker.dazed = attacker.dazed - 1: "Left"\n  wait()\n${BLOW}`,
  "state dazed = 0",
);

describe("with 3 hit points each, the wins, rounds and hit points lost", () => {
  test.each([
    ["of a blow a turn", turn(BLOW), "spotted", [1, 3, 2]],
    ["in any letter case", "Initiative: Attacker.SPEED\nTURN: Hurt(Target, 1)", "spotted", [1, 3, 2]],
    ["after a wound", turn(BLOW), "wounded(1)", [1, 2, 1]],
    ["after a wound that would kill", turn(BLOW), "wounded(9)", [1, 1, 0]],
    ["of two passes", `initiative: attacker.speed\nturn (1 + 1) times: ${BLOW}`, "spotted", [1, 2, 2]],
    [
      "where done ends a pass",
      `initiative: attacker.speed\nturn 2 times:\n  if pass = 1: done()\n  ${BLOW}`,
      "spotted",
      [1, 3, 2],
    ],
    [
      "where wait ends a turn",
      `initiative: attacker.speed\nturn 3 times:\n  if pass = 2: wait()\n  ${BLOW}`,
      "spotted",
      [1, 3, 2],
    ],
    [
      "of giving up",
      turn(`if left(attacker) < full(attacker): drop(attacker)\n${BLOW}`),
      "spotted",
      [1, 1, 0],
    ],
    // Each is at 1 after a blow, and back at 3 before the next, until the blow is 3.
    ["of healing, up to the total", turn("heal(attacker, 9)\nhurt(target, round)"), "spotted", [1, 3, 0]],
    ["of hurting oneself", turn("hurt(attacker, 2)"), "spotted", [0, 2, 3]],
    ["of a number that an attempt sets", DAZED, "target.dazed = 1\nwounded(0)", [1, 3, 1]],
    ["of a measure with a state's name", DAZED, "measure Dazed = 1\nwounded(0)", [1, 3, 1]],
    ["of the attacker's own state", DAZED, "attacker.dazed = 1\nwounded(0)", [0, 3, 3]],
    [
      "of a word",
      turn('hurt(target, if attacker.mood = "WILD" then 3 else 1)', 'state mood = "calm" or "wild"'),
      'target.mood = "wild"\nmissed',
      [0, 1, 3],
    ],
    // The mark is gone before the attacker's next turn, but is there in the target's.
    [
      "of a state for each round",
      turn("target.marked = yes\nif attacker.marked: hurt(target, 1)", "state marked = no each round"),
      "spotted",
      [0, 3, 3],
    ],
    [
      "of a state for each turn",
      turn(
        "attacker.open = yes\nif target.open and not attacker.fresh: done()\nattacker.fresh = no\nhurt(target, 1)",
        "state open = no\nstate fresh = yes each turn",
      ),
      "spotted",
      [1, 3, 2],
    ],
    [
      "of defines that are handed a character",
      turn(
        "hit(target)",
        "state cuts = 0\ndefine hit(who):\n  who.cuts = who.cuts + 1\n  bleed(who)\ndefine bleed(whom): hurt(whom, whom.cuts)",
      ),
      "spotted",
      [1, 2, 1],
    ],
    [
      "of a list of dice",
      "field blows = [1, 1d2]\ninitiative: attacker.speed\nturn count(attacker.blows) times: hurt(target, roll(attacker.blows[pass]))",
      "spotted",
      [1 / 2 + 1 / 4, 1 + 1 / 4, 2 / 4 + 3 / 4],
    ],
    ["of six seconds of stun", turn(BLOW), "stunned(0, 0.1)", [1, 3, 1]],
    ["of the same in shorter rounds", turn(BLOW, "round lasts 5 seconds"), "stunned(0, 0.1)", [1, 3, 0]],
    [
      "of a blow at the helpless",
      turn("hurt(target, if helpless(target) then 3 else 0)"),
      "stunned(0, 0.1)",
      [1, 1, 0],
    ],
    [
      "of a blow at one who has not acted",
      turn("hurt(target, if acted(target) then 1 else 2)"),
      "spotted",
      [1, 2, 1],
    ],
    // A tie fells both, and that is lost.
    [
      "of sides that roll each round",
      "initiative by side each round: d6\nturn: hurt(target, 3)",
      "spotted",
      [15 / 36, 1, 3 * (21 / 36)],
    ],
    [
      "of a second value for ties",
      "initiative: d2, attacker.speed\nturn: hurt(target, 3)",
      "spotted",
      [3 / 4, 1, 3 / 4],
    ],
    [
      "of an initiative that reads a state",
      "state slow = 0\ninitiative: attacker.speed - attacker.slow\nturn: hurt(target, 3)",
      "attacker.slow = 2\nmissed",
      [0, 1, 3],
    ],
    // Both are at 1 after a round, and the target has hit last.
    [
      "of one that reads it anew each round",
      "state last = 0\ninitiative each round: attacker.speed + 2 * attacker.last\nturn:\n  attacker.last = 1\n  target.last = 0\n  hurt(target, 2)",
      "spotted",
      [0, 2, 3],
    ],
    // Whoever lost the roll in the attempt loses it in the fight.
    [
      "of the order that goesFirst keeps",
      "initiative: d2 + attacker.speed\nturn: hurt(target, 3)",
      "if goesFirst() and goesFirst(): killed(3)\nmissed",
      [7 / 8, 1 / 8, 3 / 8],
    ],
    ["of a rule's own turn", turn(BLOW), "turn: hurt(target, 2)\nspotted", [1, 2, 2]],
    ["of a rule's own initiative", turn(BLOW), "initiative: 0 - attacker.speed\nspotted", [0, 3, 3]],
  ])("%s", async (_, fight, attempt, figures) => {
    expect(await figuresOf(sceneOf(textOf(fight, attempt)))).toEqual(near(figures));
  });

  test("with Windows line ends, and presets", async () => {
    const text = textOf(turn(BLOW, "Preset Quick: Speed = 2, LIFE = 2\npreset frail:\n  life = 2"));
    const scene = sceneOf(text.replaceAll("\n", "\r\n"), { attacker: "quick", target: "frail" });
    expect(await figuresOf(scene)).toEqual(near([1, 2, 1]));
  });
});

test("the attacker keeps its states from one sentry to the next", async () => {
  const attempt = "attacker.blows = attacker.blows + 1\nkilled(attacker.blows)";
  const scene = sceneOf(textOf("state blows = 0", attempt), { fight: false, camp: { sentries: 3 } });
  expect((await solved(scene)).damage.mean).toBe(1 + 2 + 3);
});

test("a fight that is too large to solve names the state that only counts, and no other", () => {
  const counting = turn(
    `attacker.angry = yes\nattacker.tally = attacker.tally + d20\n${BLOW}`,
    "state angry = no\nstate tally = 0",
  );
  const { entries, cases } = scenarioOf(sceneOf(textOf(counting)));
  const { fight } = prepare(entries[0].rule, cases[0].subject).withFight;
  const mostStates = 300;
  expect(() => new FightChain(fight, mostStates).solve(undefined)).toThrow(
    "Besides hit points, there are many values of tally. Cap a state",
  );
});

test("a turn's requires is the reason why there is no fight", async () => {
  const text = textOf(turn(`requires attacker.speed > 0: "Speed {attacker.speed} is too slow."\n${BLOW}`));
  expect((await solved(sceneOf(text))).fight.reason).toBe("Speed 0 is too slow.");
});

test("explain names a state, or gives its line's label", () => {
  const { story } = played(
    sceneOf(textOf(DAZED, "target.dazed = d2\nwounded(2)"), { attacker: { speed: -1 } }),
    [1],
  );
  expect(story).toMatch(/Dazed \(target\).*Left.*The target is down/s);
});

describe("hit dice that an attempt rolls are the target's in the fight", () => {
  const scene = (attempt, hitPoints) =>
    sceneOf(
      textOf(turn(BLOW), attempt).replace("life = 3", "life = 1d2").replace("hitPoints life", hitPoints),
      { attacker: { life: 9, speed: 1 } },
    );

  // Half are killed, and the rest have the higher total, which takes as many rounds.
  test.each([
    ["if roll(target.life) = 1: killed(1)\nmissed", "hitPoints life", 2 / 2],
    ["if roll(target.life) = 1: killed(1)\nmissed", "hitPoints life + 4", 6 / 2],
    [
      "dice = target.life\nfirst = roll(dice)\nif first + 0 * roll(dice) = 1: killed(1)\nmissed",
      "hitPoints life",
      2 / 2,
    ],
    [
      "define total(who): give roll(who.life)\nif total(target) = 1: killed(1)\nmissed",
      "hitPoints life",
      2 / 2,
    ],
    [
      "state x = 0\ntarget.x = roll(target.life)\nif target.x = 1: killed(1)\nmissed",
      "hitPoints life",
      2 / 2,
    ],
    [
      "total = 0\nwhile total = 0: total = roll(target.life)\nif total = 1: killed(1)\nmissed",
      "hitPoints life",
      2 / 2,
    ],
    ["if d2 = 1: killed(1)\nmissed", "hitPoints life", 1.5 / 2],
  ])("%j, with %s", async (attempt, hitPoints, rounds) => {
    expect((await figuresOf(scene(attempt, hitPoints)))[1]).toBeCloseTo(rounds, 10);
  });
});

test.each([
  ["runequest", "field headHitPoints = 4", 4],
  ["savage-worlds", "field toughness = 6", 6 + 4],
])("a rule brings its own fight to %s", async (system, field, hitPoints) => {
  const rulebook = `rule r for ${system}:\n${indented(`${field}\ninitiative: d2\nturn: ${BLOW}\nspotted`)}`;
  const figures = await figuresOf({ system, rulebook, rules: ["r"], fight: true });
  expect(figures).toEqual(near([1 / 2, hitPoints, hitPoints - 1 / 2]));
});

test.each([
  ["dark-eye", "experienced", { preset: "sentry", lifePoints: 12 }],
  ["dnd5e", "rogue", "guard"],
  ["old-school", "fighter", "ogre"],
])("the fight of %s, copied into a rule, gives the same figures", async (system, attacker, target) => {
  const [, lines] = (await ruleText(system)).split(/^game .*\n/m);
  const rulebook = `rule lent for ${system}: wounded(d2)\nrule copied for ${system}:\n${lines}  wounded(d2)`;
  const scene = { system, attacker, target, rulebook, rules: ["lent", "copied"], fight: { rounds: 4 } };
  const [lent, copied] = (await studyOf(scene)).results;
  expect(lent.fight.rates.won.p).toBeGreaterThan(0);
  expect(copied.fight).toEqual(lent.fight);
});

describe("an option that only the fight reads", () => {
  const text = textOf(turn("hurt(target, if hard then 3 else 1)", "reading hard = no or yes"));
  const audited = async (scene) =>
    (await auditOf(scenarioOf(scene), exactly)).readings.map(({ option }) => option);

  test("is audited only with a fight", async () => {
    expect(await audited(sceneOf(text))).toEqual(["hard"]);
    expect(await audited(sceneOf(text, { fight: false }))).toEqual([]);
  });

  test("is the attempt's too where that rolls initiative", async () => {
    const quick = textOf(
      `tweak edge = 1\ninitiative: d2 + edge * attacker.speed\nturn: ${BLOW}`,
      "if goesFirst(): killed(1)\nmissed",
    );
    expect((await solved(sceneOf(quick, { fight: false }))).rates.killed.p).toBeCloseTo(7 / 8, 12);
  });
});

test.each([
  [
    "turn = 1\nstate = 2\nround = 3\nleft = 4\nhurt = 5\ncount = 6\npass = 7\npreset = 8\nwounded(turn + state + round + left + hurt + count + pass + preset)",
    36,
  ],
  [
    "tweak pass = 1\ndefine hurt(x): wounded(x)\ndefine left(x): give x\ndefine count(x): give x\ntable round:\n  else: 4\nhurt(pass + left(2) + count(3) + round(0))",
    10,
  ],
  ["tweak time = 2\ndefine turn(x): wounded(x)\nturn(time)", 2],
  ["field attacker.dazed = 5\nwounded(attacker.dazed)", 5],
])("a rule's own names hide the fight's: %j", async (attempt, damage) => {
  expect((await solved(sceneOf(textOf(DAZED, attempt)))).damage.mean).toBe(damage);
});

test.each([
  ["initiative d6", /^5: After "initiative" come .* a colon\./],
  ["initiative = d6", /^5: .* write a colon in place of the =/],
  ["initiative: d6 * 1,5", /^5: 1,5 could be one number or two. For one, write 1.5/],
  ['initiative: d6: "Speed"', /^5: Initiative takes no label/],
  ["initiative: target.speed", /^5: .* Write attacker.speed/],
  [`turn: ${BLOW}`, /^5: A fight needs an order of turns/],
  [`initiative: d6\neach turn:\n  ${BLOW}`, /^6: .* Write: turn:$/],
  [`initiative: d6\nturn twice:\n  ${BLOW}`, /^6: .* turn 2 times:$/],
  [`initiative: d6\nturn d2 times: ${BLOW}`, /^6: The number of passes rolls no dice/],
  ["state x = 0 each", /^5: .* each round/],
  ["state x = d6", /^5: .* never dice/],
  ["state life = 0", /^5: life is a field already/],
  ["preset a: lif = 9", /^5: .* Did you mean life\?/],
  [turn("wait"), /^8: wait needs its brackets\. In a turn, write wait\(\)/],
  [turn("hurt target 1"), /^8: .* write hurt\(target, damage\)/],
  [turn("hurt(foe, 1)"), /^8: .* Write attacker or target in place of foe/],
  [turn("if target.left > 1: done()"), /^8: .* Write left\(target\)\.$/],
  [turn("if helpless: done()"), /^8: .* helpless\(attacker\) or helpless\(target\)/],
  [turn("target.left = 1"), /^8: .* hurt\(target, damage\)/],
  [turn("target.life = 1"), /^8: .* hurt\(target, damage\)/],
  [turn("killed(1)"), /^8: killed ends an attempt/],
  [turn('requires d2 = 1: "No."'), /^8: .* if not \(d2 = 1\): done\(\)$/],
  [turn("dazed = 1", "state dazed = 0"), /^8: .* attacker.dazed or target.dazed/],
  [turn("dazed = dazed - 1", "state dazed = 0"), /^8: .* attacker.dazed or target.dazed/],
  [turn("target.dazed = 1", "state dazed = no"), /^8: dazed holds yes or no/],
  [turn("target.mood = wild", 'state mood = "calm" or "wild"'), /^8: .* write "wild"/],
  [
    turn("hurt(target, attacker.grip)", "field attacker.grip = 1"),
    /^8: Only the attacker has the field grip/,
  ],
])("the mistake in %j has its line, cause and remedy", (fight, words) => {
  expect(mistakesIn(textOf(fight))).toEqual([expect.stringMatching(words)]);
});

test("a fight in which only the target has hit points is refused", () => {
  expect(mistakesIn(textOf(turn(BLOW)).replace("field life", "field target.life"))).toEqual([
    expect.stringMatching(/^7: Only the target has the field life.* field life = /),
  ]);
});

test.each([
  [turn("hurt(target, d4 - 2)"), /:8: .* -1 as damage/],
  [turn("while left(target) > 0: heal(target, 1)"), /:8: .* without ending/],
  [turn("while d2 < 3: hurt(target, 0)"), /:8: .* without ending/],
  [`initiative: d6\nturn 1.5 times: ${BLOW}`, /:6: .* 1.5 passes/],
])("the turn %j fails with its line", async (fight, words) => {
  const scene = sceneOf(textOf(fight));
  await expect(run(scene, { trials: 100, workers: 1 })).rejects.toThrow(words);
});

describe("a fight changes no figure of the attempt", () => {
  test("where that reads its target's hit dice in odd ways", async () => {
    const rulebook = `rule named for dnd5e:
  hp = target.hitPoints
  if d20 + 10 >= highest(hp): killed(1)
  missed
rule twice for dnd5e:
  if rollHitPoints() > rollHitPoints(): killed(0)
  missed`;
    const scene = {
      system: "dnd5e",
      attacker: "rogue",
      target: "guard",
      rulebook,
      rules: ["named", "twice"],
      fight: true,
    };
    // 2d8+2 is at most 18. Two such rolls are equal in 2 × (1² + … + 7²) + 8² = 344 of 4,096 ways.
    const takedowns = (await studyOf(scene)).results.map(({ rates }) => rates.takedown.p);
    expect(takedowns).toEqual(near([13 / 20, (1 - 344 / 4096) / 2]));
  });
});

test("hit dice that a rule in code rolls are the target's in the fight", () => {
  const attempt =
    'return dice.roll(totalOf(setup.target.hitPoints, "Hit points")) === 1 ? killed(1) : missed;';
  const folder = folderWith({
    "mine.js": ruleFile(attempt, { before: 'import { totalOf } from "sneakbench";' }),
    "a.yaml": `system: dnd5e
attacker: { preset: rogue, damage: 1, attackBonus: 30, armourClass: 10, hitPoints: 9 }
target: { preset: guard, hitPoints: 1d2 }
rules: [mine]
fight: { rounds: 1 }`,
  });
  const { stdout } = sneakbench(folder, "run", "a.yaml", "--rules", "mine.js", "--exact", "--json");
  // Whoever survives has 2 hit points, and one blow of 1 cannot fell it.
  expect(JSON.parse(stdout).results[0].fight.rates.won.p).toBeCloseTo(1 / 2, 12);
});

test("a rule reaches the game's fight only through its states", async () => {
  const rulebook = `rule small for dark-eye:
  measure stupor = 4
  wounded(0)
rule capital for dark-eye:
  measure Stupor = 4
  wounded(0)
rule private for dark-eye:
  tweak criticals = no
  if criticals: wounded(1)
  wounded(0)
rule blink for dark-eye: stunned(0, 0.1)`;
  const rules = ["small", "capital", "private", "blink"];
  const scene = {
    system: "dark-eye",
    attacker: "experienced",
    target: "sentry",
    rulebook,
    rules,
    with: { botches: false, freeBlows: false },
  };
  const fights = (await studyOf({ ...scene, fight: { rounds: 3 } })).results.map(({ fight }) => fight);
  expect(fights[1]).toEqual(fights[0]);
  expect(fights[0].hitPointsLost.mean).toBeLessThan(fights[2].hitPointsLost.mean);
  for (const { open } of fights) expect(open).toEqual(fights[0].open);

  // Six seconds fill one round of five, and begin a second.
  const lostIn = async (rounds) =>
    (await solved({ ...scene, rules: ["blink"], with: { botches: false }, fight: { rounds } })).fight
      .hitPointsLost.mean;
  expect(await lostIn(2)).toBe(0);
  expect(await lostIn(3)).toBeGreaterThan(0);
});
