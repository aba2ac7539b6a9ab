/** The playground's main path in Firefox, from file://. Playwright drives only its own build of Firefox. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { firefoxPath, WORK_LIMIT, withoutFirefox } from "../browser.js";
import { folderWith, sneakbench } from "../support.js";

const LINKS = JSON.parse(readFileSync("test/fixtures/release-0.1.0/links.json", "utf8"));

test.skipIf(withoutFirefox)("in Firefox, one can edit, undo, go back, reload and follow a link", async () => {
  const folder = folderWith();
  expect(sneakbench(folder, "play", "thief-vs-ogre").status).toBe(0);
  const exactAt = (level) => {
    const { stdout } = sneakbench(
      folder,
      "run",
      "thief-vs-ogre",
      "--exact",
      "--json",
      "--set",
      `attacker.level=${level}`,
    );
    return JSON.parse(stdout).results.map(({ rates }) => expect.closeTo(100 * rates.takedown.p, 1));
  };
  // A rate that reads "under 0.01%" counts as 0.
  const [atFour, atNine] = [exactAt(4), exactAt(9)];

  const browser = await launch({ browser: "firefox", executablePath: firefoxPath, timeout: 0 });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(WORK_LIMIT);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.setViewport({ width: 1360, height: 900 });
  /** The scores, once the tab's title has these words in it. */
  const scoresUnder = async (words) => {
    const isReady = (title) =>
      document.title.includes(title) && !document.querySelector('.scores [aria-busy="true"]');
    await page.waitForFunction(isReady, {}, words);
    return page.$$eval(".score", (scores) =>
      scores.map(({ textContent }) => Number.parseFloat(textContent) || 0),
    );
  };
  const press = (name) => page.click(`::-p-xpath(//button[.="${name}"])`);

  const url = pathToFileURL(join(folder, "playground.html")).href;
  await page.goto(url);
  expect(await scoresUnder("ogre ·")).toEqual(atFour);
  await page.waitForSelector(".picture svg");

  await page.focus('[data-key="attacker.level"] [type="range"]');
  for (let level = 4; level < 9; level++) await page.keyboard.press("ArrowRight");
  expect(await scoresUnder("level-9")).toEqual(atNine);
  await press("Undo");
  expect(await scoresUnder("ogre ·")).toEqual(atFour);
  await press("Redo");
  await page.reload();
  expect(await scoresUnder("level-9")).toEqual(atNine);

  await page.focus("header select");
  await page.keyboard.press("ArrowUp");
  await page.waitForSelector(".hint");
  expect(await page.title()).toContain("ogre");
  await page.keyboard.press("Enter");
  await scoresUnder("guard");
  await page.evaluate(() => history.back());
  expect(await scoresUnder("level-9")).toEqual(atNine);

  await page.evaluate((hash) => void location.assign(hash), LINKS["old-school.yaml"]);
  expect(await scoresUnder("This scenario")).toHaveLength(2);
  expect([faults, await page.$$(".fault, .notice p")]).toEqual([[], []]);
});
