import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Chromium on the PATH, or where CHROMIUM says. */
export const chromiumPath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

/** Browser tests are skipped on a machine without Chromium, but never in CI. */
export const withoutBrowser = chromiumPath === undefined && !process.env.CI;

export function launchBrowser() {
  return chromium.launch({ executablePath: chromiumPath });
}

/** Opens a file. `faults` gathers every console error, and every request for anything but the page itself. */
export async function openFile(browser, file, { hash = "", ...contextOptions } = {}) {
  const page = await (await browser.newContext(contextOptions)).newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("request", (request) => {
    if (!request.url().startsWith(url) && !/^(blob|data):/.test(request.url()))
      faults.push(`request: ${request.url()}`);
  });
  page.on("console", (message) => message.type() === "error" && faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
  await page.goto(url + hash);
  return { page, faults };
}
