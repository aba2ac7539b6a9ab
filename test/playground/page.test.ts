/** The playground in Chromium, from file://. Its figures are set against those of the command line. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run } from "../../src/index.js";
import { STARTER_GAME } from "../../src/playground/model/writing/starters.js";
import { percent } from "../../src/present/words/format.js";
import { launchBrowser, openFile, violationsOn, WORK_LIMIT, withoutBrowser } from "../browser.js";
import { sneakbench } from "../support.js";
import { LAYERED, OWN_GAME } from "./scenarios.js";

const DAGGER = "dagger-with-approach";
const FILES = { "pocket.ts": OWN_GAME };
const DESKTOP = { width: 1360, height: 900 };
const PHONE = { width: 375, height: 700 };
const folder = mkdtempSync(join(tmpdir(), "sneakbench-"));
let browser: Browser;

/** Writes a playground with these arguments, and gives its path. */
function written(name: string, ...args: string[]): string {
  expect(sneakbench(folder, "play", ...args, "--out", name).status).toBe(0);
  return join(folder, name);
}

async function newTab(file: string, options: Parameters<typeof openFile>[2] = {}) {
  const tab = await openFile(browser, file, { viewport: DESKTOP, ...options });
  await settled(tab.page);
  return tab;
}

/** Opens a page for one test, which fails if the console has an error or a request leaves the page. */
async function opened(file: string, options: Parameters<typeof openFile>[2] = {}): Promise<Page> {
  const { page, faults } = await newTab(file, options);
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** Like `opened`, for a page that is loaded once. Each test finds it back on its first scenario. */
function shared(name: string, ...args: string[]): () => Promise<Page> {
  let tab: Awaited<ReturnType<typeof newTab>> | undefined;
  return async () => {
    if (tab) await follow(tab.page, "");
    tab ??= await newTab(written(name, ...args));
    const { page, faults } = tab;
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    return page;
  };
}

/** Follows a link within the page. The count makes it differ from the address that is already there. */
let linksFollowed = 0;
async function follow(page: Page, parameters: string): Promise<void> {
  await opening(page, () => page.goto(`${page.url().split("#")[0]}#${parameters}&count=${++linksFollowed}`));
}

const daggerPage = shared("dagger.html", DAGGER);
const pocketPage = shared("pocket.html", "--rules", "pocket.ts", "--patience", "5");

/** Waits for the scores, or for all under `part`. */
async function settled(page: Page, part = ".scores"): Promise<void> {
  const isSettled = (part) =>
    document.querySelector(".answer") && !document.querySelector(`${part} [aria-busy="true"]`);
  await page.waitForFunction(isSettled, part, { timeout: WORK_LIMIT });
}

const control = (page: Page, key: string) => page.locator(`[data-key="${key}"]`);
const slide = (page: Page, key: string, value: number) =>
  control(page, key).getByRole("slider").fill(String(value));
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const box = (page: Page, key: string) => control(page, key).getByRole("textbox");

/** Does something that opens another scenario, and waits for that. */
async function opening(page: Page, action: () => Promise<unknown>): Promise<void> {
  const old = await page.$("main");
  await action();
  await page.waitForFunction((main) => !main?.isConnected, old);
  await settled(page);
}

/** Each rule's large figure. */
async function scoresOn(page: Page): Promise<Record<string, string>> {
  await settled(page);
  const pairs = await page
    .locator("[data-rule]")
    .evaluateAll((cards) =>
      cards.map((card) => [card.getAttribute("data-rule"), card.querySelector(".score").textContent]),
    );
  return Object.fromEntries(pairs);
}

/** What `scoresOn` should give for the one point that the `set` leaves. */
async function exactScores(scenario: string, set: string[] = [], rateOf = (result) => result.rates.takedown) {
  const { results } = await run(scenario, { exact: true, set, workers: 1 });
  return Object.fromEntries(
    results.map((result) => [
      result.rule,
      result.applicable ? percent(rateOf(result).p, 2) : "Does not apply",
    ]),
  );
}

const untilScore = (page: Page, rule: string, text: string) =>
  page
    .locator(`main[data-unfinished="false"] [aria-busy="false"] [data-rule="${rule}"] .score`)
    .getByText(text, { exact: true })
    .waitFor();
const choose = (scope, name: string, label: string) =>
  scope.getByRole("combobox", { name }).selectOption({ label });
const code = (page: Page) => page.getByRole("textbox", { name: "The rule's text" });

async function write(page: Page, text: string): Promise<void> {
  await code(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

async function exportedFrom(page: Page): Promise<string> {
  writeFileSync(join(folder, "out.yaml"), await downloaded(page, "Export YAML"));
  return join(folder, "out.yaml");
}

async function downloaded(page: Page, button: string | RegExp): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

async function importText(page: Page, text: string, name = "mine.yaml"): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

afterAll(() => rmSync(folder, { recursive: true }));

describe.skipIf(withoutBrowser)("the playground", () => {
  beforeAll(async () => {
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test("opens another game with the command line's figures, and draws its charts", async () => {
    const page = await daggerPage();
    for (const game of ["dnd5e", "old-school"]) {
      await opening(page, () => page.getByLabel("Game").selectOption(game));
      await page.getByRole("combobox", { name: "Show" }).selectOption("takedown");
      for (const tick of await page.getByLabel("once unnoticed", { exact: true }).all()) await tick.uncheck();
      expect(await scoresOn(page)).toEqual(await exactScores(await page.getByLabel("Scenario").inputValue()));
      await page.locator('[data-chart="outcomes"] svg').waitFor();
      expect(await page.locator(".fault").allTextContents()).toEqual([]);
    }
  });

  test("follows sliders, menus and boxes, and captions its charts from the scene", async () => {
    const page = await daggerPage();
    await control(page, "attacker.stealth.skill").getByRole("slider").press("ArrowRight");
    await slide(page, "rules.backstab.multiplierBase", 3);
    await control(page, "attacker.weapon").getByRole("combobox").selectOption("long-sword");
    await page.getByRole("textbox", { name: "Weapon damage" }).fill("2W6 + 1");
    const set = [
      "attacker.stealth.skill=11",
      "with.multiplierBase=3",
      "attacker.weapon=long-sword",
      "attacker.weapon.damage=2d6+1",
    ];
    expect(await scoresOn(page)).toEqual(await exactScores(DAGGER, set));
    expect(await page.locator("h1").textContent()).toMatch(/^The Dark Eye.*long sword/);
    await page.locator('[data-chart="outcomes"][aria-busy="false"]').waitFor();
    expect(String(await downloaded(page, /attempts end" as SVG/))).toMatch(/^<svg.*long\s+sword/s);
    expect((await downloaded(page, /attempts end" as PNG/)).toString("latin1", 1, 4)).toBe("PNG");
  });

  test("leads from a bar of what matters most to its control, even in a fold", async () => {
    const page = await daggerPage();
    for (const bar of [page.locator(".bar").first(), page.locator(".bar").last()]) {
      const [label] = (await bar.textContent()).split(":");
      await bar.click();
      await page.locator(".control:focus-within", { hasText: label.replace(/^\w+'s /, "") }).waitFor();
    }
  });

  test("restores from its link all that was on show, though a full stop follows it", async () => {
    const page = await daggerPage();
    await press(page, "Pin to compare");
    await press(page, "Roll one");
    // The chart has been given new data time and again, and the link's is drawn afresh.
    for (const value of [9, 16, 10]) {
      await slide(page, "attacker.attack", value);
      await settled(page);
    }
    await press(page, "Copy link");
    const shown = async () => {
      await settled(page, ':is([aria-labelledby="roll"], .card:has([data-chart="outcomes"]))');
      await page.locator('[data-chart="outcomes"] svg').waitFor();
      return page.locator("main").evaluate((main) => ({
        words: [...main.querySelectorAll(".scores, .story")].map(({ textContent }) => textContent),
        values: [...main.querySelectorAll<HTMLInputElement>("input, select")].map(({ value }) => value),
        marks: [...main.querySelectorAll('[data-chart="outcomes"] :is(path, text)')]
          .map((mark) => `${mark.textContent} ${mark.getAttribute("d")}`)
          .sort(),
      }));
    };
    const [before, link] = [await shown(), page.url()];
    await follow(page, "scenario=thief-vs-ogre");
    await opening(page, () => page.goto(`${link}.`));
    expect(await shown()).toEqual(before);
  });

  test("imports a scenario, judges its goals, and exports one that gives the page's figures", async () => {
    const page = await daggerPage();
    await opening(page, () => importText(page, LAYERED));
    await page.getByRole("combobox", { name: "Show" }).selectOption("takedown");
    await slide(page, "attacker.attack", 11);
    await control(page, "attacker.stealth.skill").getByRole("slider").press("End");
    const point = ["attacker.stealth.skill=16", "target.protection=0"];
    expect(await scoresOn(page)).toEqual(await exactScores(await exportedFrom(page), point));
    await settled(page, '[aria-labelledby="goals"]');
    expect(await page.getByRole("region", { name: "Goals" }).locator(".verdict").allTextContents()).toEqual([
      "Met",
      "Not met",
    ]);
  });

  test("opens from the report on the claimed figure, with the report's --set, and has a way back", async () => {
    const claim = "{ rule: backstab, rate: killed, given: unnoticed, min: 10% }";
    const text = `{ system: dark-eye, attacker: novice, target: sentry, rules: [core, backstab], claims: [${claim}] }`;
    writeFileSync(join(folder, "claim.yaml"), text);
    sneakbench(folder, "report", "claim.yaml", "--exact", "--set", "target.lifePoints=9");
    const [hash] = /(?<=playground\.html)#[^"]*/.exec(
      readFileSync(join(folder, "reports/pages/claim.html"), "utf8"),
    );
    const page = await opened(join(folder, "reports/playground.html"), { hash });
    const { backstab } = await exactScores(
      join(folder, "claim.yaml"),
      ["target.lifePoints=9"],
      (one) => one.givenUnnoticed.killed,
    );
    expect(await page.locator(".score").first().textContent()).toBe(backstab);
    expect(await page.getByRole("link", { name: "Back to the report" }).getAttribute("href")).toBe(
      "index.html",
    );
  });

  test("marks refused text and veils the figures, and drops it when another hero is chosen", async () => {
    const page = await daggerPage();
    const opacity = () =>
      page.locator(".scores .shown").evaluate((shown) => Number(getComputedStyle(shown).opacity));
    await box(page, "attacker.attack").fill("2,5");
    expect(await page.getByRole("alert").textContent()).toContain('Attack cannot be "2,5"');
    expect(await opacity()).toBeLessThan(0.5);
    await control(page, "attacker").getByRole("combobox").selectOption("master");
    expect(await scoresOn(page)).toEqual(
      await exactScores(DAGGER, ["attacker=master", "attacker.weapon=heavy-dagger"]),
    );
    expect([await page.getByRole("alert").count(), await box(page, "attacker.attack").inputValue()]).toEqual([
      0,
      "18",
    ]);
  });

  test("loses no edit to a link, Back, Reset or a reload", async () => {
    const page = await daggerPage();
    const level = () => box(page, "attacker.level").inputValue();
    await follow(page, "scenario=thief-vs-ogre");
    await slide(page, "attacker.level", 9);
    await opening(page, () => page.getByLabel("Game").selectOption("dnd5e"));
    await opening(page, () => page.goBack());
    await press(page, "Reset");
    expect(await level()).toBe("4");
    await page.keyboard.press("Control+z");
    expect(await level()).toBe("9");
    await follow(page, "scenario=thief-vs-ogre");
    await slide(page, "attacker.level", 7);
    await page.reload();
    await settled(page);
    expect(await level()).toBe("7");
    const label = await page.getByLabel("Scenario").locator("option", { hasText: "level-9" }).textContent();
    await opening(page, () => choose(page, "Scenario", label));
    expect(await level()).toBe("9");
  });

  test("keeps text from a file as text, and says what is wrong with a bad file", async () => {
    const page = await daggerPage();
    const text = "</script><img src=x onerror=alert(1)> constructor";
    await opening(page, () =>
      importText(
        page,
        `{ title: "${text}", system: dnd5e, attacker: rogue, target: guard, rules: [{ rule: core, name: "${text}" }] }`,
      ),
    );
    expect(Object.keys(await scoresOn(page))).toEqual([text]);
    expect(await page.locator("img, .fault").count()).toBe(0);
    await importText(page, "system: dnd5e\nattacker: rouge\ntarget: guard");
    await page.getByText('Line 2: There is no attacker preset "rouge"').waitFor();
  });

  test("takes a pasted table once it is mended, and asks for what it lacks", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=rogue-vs-guard");
    await press(page, "Paste a table of targets");
    for (const armour of ["high", "12"]) {
      await page
        .getByRole("dialog")
        .getByRole("textbox")
        .fill(`Name\tAC\tHP\n<b>Rat\t10\t3\nKobold\t${armour}\t5\n`);
      await press(page, "Bring them in");
      if (armour === "high")
        expect(await page.getByRole("alert").textContent()).toContain("Row 3, column B (AC)");
    }
    await press(page, "Fill them in");
    await page.locator('[data-key="target.passivePerception"] :focus').fill("11");
    await press(page, "Give it to them");
    expect(await scoresOn(page)).toEqual(await exactScores(await exportedFrom(page), ["target=<b>Rat"]));
    await settled(page, '[aria-labelledby="matchups"]');
    // Two targets under three rules.
    expect(await page.locator(".matchups .answer").getAttribute("data-progress")).toMatch(/ of 6$/);
    expect(await page.locator('[data-chart="who-takes-down-whom"] svg').textContent()).toMatch(
      /<b>Rat or Kobold/,
    );
  });

  test("sets up three against eight, sharpens its fight to the command line's, and tells the night", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=rogue-fights-guard");
    await press(page, "Plan a raid");
    for (const tick of (await page.locator(".rule :checked").elementHandles()).slice(1)) await tick.click();
    await choose(page, "Add to the party", "A copy of Rogue");
    await choose(page, "Add to the party", "Fighter");
    await press(page, "Add a sentry");
    await page.getByLabel("together with 1").check();
    await choose(page, "Add sleepers", "Bandit");
    await page.getByRole("textbox", { name: "Bandit ×" }).fill("6");
    await page.getByRole("heading", { name: "The raid: 3 against 8" }).waitFor();
    const [show, meaning] = [
      page.getByRole("combobox", { name: "Show" }),
      page.getByText(/^Takedown: every/),
    ];
    await show.selectOption("takedown");
    await meaning.waitFor();
    await show.selectOption("won");
    await meaning.waitFor({ state: "detached" });
    for (const label of ["Lost", "Won with nobody down", "the party loses", "the party go down"])
      expect(await show.textContent()).toContain(label);

    const [{ rule, fight, roster }] = (await run(await exportedFrom(page), { exact: true, workers: 1 }))
      .results;
    expect(roster).toMatchObject({
      party: ["Rogue 1", "Rogue 2", "Fighter"],
      sentries: ["Guard 1", "Guard 2"],
    });
    await page
      .locator('.fought[aria-busy="false"]:not([data-rough="true"])')
      .waitFor({ timeout: WORK_LIMIT });
    expect((await scoresOn(page))[rule]).toMatch(new RegExp(`^${percent(fight.rates.won.p)} ±0\\.[123]$`));
    await press(page, "Roll one");
    await page.locator(".story", { hasText: "Rogue 2 against Guard 2" }).waitFor();

    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    onTestFinished(() => page.setViewportSize(DESKTOP));
    expect(
      (await violationsOn(page, [".picture", '[aria-busy="true"]'])).map(({ id, nodes }) => [
        id,
        nodes[0]?.html,
      ]),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  });

  test("leaves most of a phone's screen clear of the scores", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=thief-fights-ogre");
    await press(page, "Pin to compare");
    await slide(page, "attacker.level", 9);
    await page.setViewportSize(PHONE);
    onTestFinished(() => page.setViewportSize(DESKTOP));
    await settled(page);
    expect((await page.locator(".scores").boundingBox()).height).toBeLessThan(PHONE.height / 3);
  });

  test("keeps to the weighing of a fight until its case changes", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=thief-fights-ogre");
    await press(page, "Weigh the fight");
    await page.getByText("Edit title").click();
    await page.getByRole("textbox", { name: "Title" }).fill("Another title");
    await page.getByRole("heading", { name: "Another title" }).waitFor();
    expect(await page.getByRole("button", { name: "Weigh the fight" }).count()).toBe(0);
    await slide(page, "attacker.level", 5);
    await page.getByRole("button", { name: "Weigh the fight" }).waitFor();
  });

  test("opens the fight's text clear of the scores, with the original's figures", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=thief-fights-ogre");
    const [rule] = Object.keys(await scoresOn(page));
    await press(page, `Edit the fight: ${rule}`);
    await page.locator("#writing:focus").waitFor();
    const scores = await scoresOn(page);
    expect(scores[`my-${rule}`]).toBe(scores[rule]);
    const [bar, heading] = await Promise.all(
      [".scores", "#writing"].map((part) => page.locator(part).boundingBox()),
    );
    expect(heading.y).toBeGreaterThanOrEqual(bar.y + bar.height);
    await code(page).getByText("initiative").first().waitFor();
  });

  test("writes a rule with indenting and completion, and says what an export with a mistake runs", async () => {
    const page = await daggerPage();
    await follow(page, "scenario=thief-vs-ogre");
    await opening(page, () => importText(page, "rule mine for old-school:", "mine.rules"));
    await code(page).press("Control+End");
    await page.keyboard.type("\ntweak luck = 1 from 0 to 9\nif d10 <= luck + attacker.lev");
    await page.getByRole("option", { name: /^attacker\.level/, selected: true }).click();
    await page.keyboard.type(":\nkilled(1)\n");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.type("missed");
    // The thief is of level 4.
    await untilScore(page, "mine", "50.00%");
    expect(await violationsOn(page, [".findings"])).toEqual([]);

    await write(page, "rule mine for old-school:\n  killed(attacker.levl)");
    expect(await page.locator(".mistakes .fault").textContent()).toMatch(/^Line 2: .*level/);
    expect(String(await downloaded(page, "Export YAML"))).toMatch(
      /^title: .*with the last rule text that worked/m,
    );
    await page.locator(".notice", { hasText: "the last text that worked" }).waitFor();
    await write(page, "rule mine for old-school:\n  n = 0\n  while n >= 0: n = n + 1\n  killed(1)");
    await page.locator(".mistakes", { hasText: "Line 3: A loop went round" }).waitFor();
  });

  test("starts a new game with a fight and a cast's controls, and takes a field's number from the text", async () => {
    const page = await daggerPage();
    await opening(page, () => press(page, "New game"));
    // 9 or more on a d20, and then 4 or more on a d8: 12/20 × 5/8.
    await untilScore(page, "ambush", "37.50%");
    await page.locator(".fought", { hasText: "Won:" }).waitFor();
    await page.getByRole("button", { name: "Paste a table of targets" }).waitFor();
    await page.locator('.writing [data-key="attacker.stealth"]').getByRole("slider").fill("0");
    await write(page, String(STARTER_GAME.rulebook).replace("stealth = 3", "stealth = 7"));
    // 5 or more on a d20: 16/20 × 5/8.
    await untilScore(page, "ambush", "50.00%");
  });

  test("with a game in code, pins, tells typed dice, samples what is too large, and stops a rule that hangs", async () => {
    const page = await pocketPage();
    await opening(page, () => choose(page, "Game", "Pocket </script> game"));
    await page.getByLabel("type your dice").fill("5");
    await page.getByText("Result: killed").waitFor();
    await press(page, "Pin to compare");
    await slide(page, "rules.stab.needed", 2);
    expect(await scoresOn(page)).toEqual({ stab: "83.33%" });
    expect(await page.locator(".change").textContent()).toBe("+50.00 from 33.33%");
    await press(page, "Take back: Needed");

    await page.getByRole("checkbox", { name: "Dig deep" }).check();
    // 1.96 × √(⅓ × ⅔ ÷ 200,000) is 0.21 points, and margins are rounded up.
    expect(await page.locator(".score small").textContent({ timeout: WORK_LIMIT })).toBe(" ±0.3");
    await page.getByRole("checkbox", { name: "Never return" }).check();
    await page.locator(".scores").getByText("did not return within 5 seconds").waitFor();
    expect(await scoresOn(page)).toEqual({});
    await press(page, "Reset");
    expect(await scoresOn(page)).toEqual({ stab: "33.33%" });
  });
});
