import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { gate } from "../../src/analysis/gate/gate.js";
import { matchupsIn } from "../../src/analysis/matchups.js";
import { studiesOf, withSolved } from "../../src/analysis/results.js";
import { builtInRules, gamesIn } from "../../src/games/catalogue.js";
import { playerNotes } from "../../src/present/pages/player-notes.js";
import { publicationOf } from "../../src/present/pages/publication.js";
import { runBlocks } from "../../src/present/pages/run.js";
import { byPoint, sideBySide } from "../../src/present/pages/tables.js";
import { toHtml } from "../../src/present/render/html.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { toTerminal } from "../../src/present/render/terminal.js";
import { reachWords } from "../../src/present/words/matchups.js";
import { SENTRY } from "../analysis/sentry.js";
import { launchBrowser, openFile, withoutBrowser } from "../browser.js";
import { exactly, folderWith, scenarioOf, simulate, studyOf, today } from "../support.js";

/** The post, and the scenario's own page. */
async function pagesOf(study) {
  const findings = await findingsOf([study], exactly, { catalogue: builtInRules });
  const { front, pages } = publicationOf(findings, ["playground.html"], []);
  return [front.blocks, [...pages.values()][0].blocks];
}

const printed = (study) => toTerminal(runBlocks(study)).replace(/\s+/g, " ");

test("a sampled run's tables give the solver's figures, and the sample is a line of the check", async () => {
  const plan = { method: "sample", trials: 300, seed: 1 };
  const study = await withSolved((await studiesOf([scenarioOf(SENTRY)], simulate, () => plan))[0], exactly);
  // The house rule kills on 15/20 × 2/6, and the official one on 0.95 × 5/6.
  expect(printed(study)).toMatch(/Killed 25\.0% 79\.2% .* played 300 attempts .* ±\d/);
  for (const page of (await pagesOf(study)).map((blocks) => toMarkdown(blocks))) {
    expect(page).toContain("| Killed | 25.0% | 79.2% |");
    expect(page).not.toContain("±");
    expect(page).toContain("Checked against 600 sampled attempts");
    expect(page).toMatch(/## Not modelled\n\n- A botch /);
  }
});

test("every game says what it leaves out", () => {
  for (const game of gamesIn(builtInRules)) expect(game.notModelled.length, game.name).toBeGreaterThan(0);
});

test("a sweep's table opens with the claimed figure, and has no column of zeros and no repeat of the takedown", async () => {
  const shapes = fc.record({
    rate: fc.constantFrom("takedown", "killed", "missed", "alert"),
    unnoticed: fc.boolean(),
    approach: fc.constantFrom("roll", "unnoticed"),
    rules: fc.shuffledSubarray(["core", "backstab", "sneak-attack"], { minLength: 1 }),
  });
  const holds = async ({ rate, unnoticed, approach, rules }) => {
    const claims = [{ rule: rules[0], rate, min: "50%", ...(unnoticed && { given: "unnoticed" }) }];
    const sweep = { "attacker.level": [4, 9], "target.ac": [2, 9], target: ["orc", "ogre"] };
    const study = await studyOf({ system: "old-school", attacker: "thief", approach, rules, sweep, claims });
    const { head, rows, wordColumns } = byPoint(study, "full");
    const cells = rows.filter((row) => row.length > 1);
    const columns = head.map((_, place) => cells.map((row) => row[place])).slice(wordColumns);
    expect(wordColumns).toBeLessThanOrEqual(3);
    for (const [place, result] of study.results.entries()) {
      const { p } = (unnoticed ? result.givenUnnoticed : result.rates)[rate];
      expect(Math.abs(Number(columns[0][place].replace(/[^\d.]/g, "")) - 100 * p)).toBeLessThan(0.1001);
    }
    expect(columns.slice(1).filter((column) => column.every((cell) => /^(0%?)?$/.test(cell)))).toEqual([]);
    expect(new Set(columns.map(String)).size).toBe(columns.length);
  };
  await fc.assert(fc.asyncProperty(shapes, holds), { seed: 1, numRuns: 15 });
});

test("a measure says how many attempts it is of, and a short stun is told from a takedown", async () => {
  const rulebook = `rule mine for dark-eye:
  face = roll(1d4)
  if face > 1: missed
  measure cried = roll(1d2) = 1: "Cried out"
  stunned(0, 0.5)
`;
  const study = await studyOf({ ...SENTRY, with: {}, rulebook, rules: ["mine"] });
  expect(sideBySide(study.scenario, study.results).rows).toEqual([
    ["Takedown", "0%"],
    ["Alert", "100%"],
    ["Stunned (however briefly)", "25.0%"],
    ["Missed", "75.0%"],
    ["Measured in only some attempts"],
    ["Attempts measured (as many as end stunned)", "25.0%"],
    ["Of those: cried out", "50.0%"],
  ]);
  expect(printed(study)).toContain("stays out for at least a minute");
});

test("a trait that is not played is named beside its target's figure, and only where that target is met", async () => {
  const scene = { system: "old-school", attacker: "thief", rules: ["core"] };
  const study = await studyOf({ ...scene, sweep: { target: ["orc", "troll"] } });
  const texts = [printed(study), ...(await pagesOf(study)).map((blocks) => toMarkdown(blocks))];
  for (const text of texts) {
    expect(text).toMatch(/troll \(not played: rising again unless burnt\)[ |]+(under )?\d/);
    expect(text).toContain("left out of the figures: rising again unless burnt (troll).");
  }
  expect(printed(await studyOf({ ...scene, target: "orc" }))).not.toMatch(/not played/i);
});

test("a printed rule says which values its figures use", async () => {
  const rulebook = `rule mine for dark-eye:
  about "It kills whatever is small enough."
  tweak hpCap = 200: "Cap"
  tweak bonus = 1: "Bonus"
  if target.lifePoints <= hpCap: killed(bonus)
  missed
`;
  const [post] = await pagesOf(await studyOf({ ...SENTRY, with: { hpCap: 20 }, rulebook, rules: ["mine"] }));
  expect(toMarkdown(post)).toContain('hpCap = 20: "Cap"\n  tweak bonus = 1: "Bonus"\n');
  expect(toMarkdown(post)).toContain("small enough. It is played with 20 for “Cap” and 1 for “Bonus”.");
});

test("a cast's summary does not rank attackers who tie on its count", async () => {
  // Against armour class 9 they hit on 10, 6 and 2; against 0, on 19, 15 and 11. Any hit kills.
  const thief = (thac0) => ({ preset: "thief", thac0, weapon: { damage: 8 } });
  const foe = (ac) => ({ preset: "ogre", ac, hp: 1 });
  const study = await studyOf({
    ...{ system: "old-school", approach: "unnoticed", rules: ["core"] },
    attackers: { Ann: thief(19), Bo: thief(15), Cy: thief(25) },
    targets: { Rat: foe(9), Knight: foe(0) },
  });
  const matchups = matchupsIn(study);
  // Cy hits the rat on 16, and the knight never.
  expect(reachWords(study.scenario, matchups, matchups.grids[0])).toMatch(
    /Ann and Bo each take down 1 of the 2 targets at least half the time; Cy manages none\. .* against Rat: 75% for Bo, and 25% for Cy\.$/,
  );
});

test.each([
  ["another case", { rate: "takedown", at: { attacker: "novice" }, max: "20%" }],
  ["another figure", { rate: "stunned", max: "20%" }],
])("notes for players lead with the largest change, though the goal is about %s", async (_, goal) => {
  const scene = {
    ...{ system: "dark-eye", target: "sentry", rules: ["backstab"] },
    sweep: { attacker: ["novice", "master"] },
    goals: [{ rule: "backstab", ...goal }],
  };
  const [before, now] = await Promise.all([today(scene), today({ ...scene, with: { maxMultiplier: 2 } })]);
  const outcome = await gate(before.baseline, now, 0, exactly);
  const [lead] = toMarkdown(playerNotes({ ...outcome, preview: true })).match(/^.* now .*$/m);
  expect(lead).toMatch(/ 3\.1% of the time, down from 79\.6%, for a master .*Dark Eye/);
});

describe.skipIf(withoutBrowser)("in Chromium, on a phone", () => {
  test("each paragraph pastes as it reads, and the claimed figure is in view", async () => {
    const claim = { rule: "official-assassinate", rate: "killed", given: "unnoticed", min: "75%" };
    const study = await studyOf({
      ...{ system: "dark-eye", target: "sentry", rules: ["backstab", "official-assassinate"] },
      sweep: {
        attacker: ["experienced", "master"],
        "attacker.weapon": ["heavy-dagger"],
        "attacker.preciseStrike": [0, 2],
      },
      claims: [
        { ...claim, answers: "Deadly?", when: "for a master" },
        { ...claim, says: "It is deadly." },
      ],
    });
    const html = toHtml("Post", (await pagesOf(study))[0], new Map());
    const folder = folderWith({
      "post.html": html
        .replaceAll("<details>", "<details open>")
        .replace("</main>", "<textarea></textarea></main>"),
    });
    const browser = await launchBrowser();
    try {
      const { page } = await openFile(browser, join(folder, "post.html"), {
        viewport: { width: 375, height: 700 },
      });
      const passages = await page.locator("main > p, main > ul > li").all();
      expect(await page.locator(".verdicts strong").count()).toBeGreaterThan(1);
      for (const passage of passages) {
        await passage.selectText();
        await page.keyboard.press("ControlOrMeta+C");
        await page.fill("textarea", "");
        await page.press("textarea", "ControlOrMeta+V");
        expect(await page.inputValue("textarea")).toBe(await passage.textContent());
        await page.locator("textarea").blur();
      }
      const { x, width } = await page
        .locator("main > details th.n", { hasText: "Killed once unnoticed" })
        .boundingBox();
      expect(x + width).toBeLessThanOrEqual(375 - 16);
    } finally {
      await browser.close();
    }
  });
});
