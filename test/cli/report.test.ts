import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { packagePath } from "../../src/package-path.js";
import { publicationOf } from "../../src/present/pages/publication.js";
import { runOutputOf } from "../../src/present/render/json.js";
import { toMarkdown } from "../../src/present/render/markdown.js";
import { SENTRY } from "../analysis/sentry.js";
import { launchBrowser, openFile, withoutBrowser } from "../browser.js";
import { exactly, folderWith, MAIN, sharedFolderWith, sneakbench, studyOf } from "../support.js";

const read = (folder, name) => readFileSync(join(folder, "reports", name), "utf8");

test("making the official rule weak turns the verdict and its sentences", async () => {
  const text = readFileSync(packagePath("scenarios/far-too-good-kill.yaml"), "utf8");
  const opening = async (...set) => {
    const findings = await findingsOf([await studyOf(text, { set })], exactly, { catalogue: builtInRules });
    const { front } = publicationOf(findings, ["playground.html"], []);
    return [runOutputOf(findings).claims[0], toMarkdown(front.blocks).split("What else we tested")[0]];
  };
  // The least roll is 5 for all three weapons, so × 20 always kills. The worst AT is the novice's:
  // 10 + 10, less 4 for Precise Strike II and 1 for the sentry's reach, is 15. At best only a 20 misses.
  const [strong, strongWords] = await opening("with.multiplier=20");
  expect(strong).toMatchObject({ verdict: "supported", holds: 18, of: 18 });
  expect(strongWords).toMatch(
    /\*\*Yes, with a dagger or a long sword, against a frail sentry\.\*\* .* 75–95% of the time/,
  );

  // At × 1, only a doubled 14 reaches 28: at best the master's d6 + 10, on half of the 1 critical in 20.
  const [weak, weakWords] = await opening("with.multiplier=1", "with.painCheck=false");
  expect(weak).toMatchObject({ verdict: "contradicted", holds: 0, of: 18 });
  expect(weakWords).toMatch(
    /\*\*No, with a dagger or a long sword, against a frail sentry\.\*\* .* 0–3% of the time/,
  );
  expect(weakWords).toContain("**Changed for this report:** Multiplier for a short weapon: 1;");
});

test("the report says that it checked its sample, and its command gives the same figures", () => {
  const folder = folderWith({ "my sentry's.json": JSON.stringify(SENTRY) });
  sneakbench(
    folder,
    "report",
    "my sentry's.json",
    "--trials",
    "50k",
    "--seed",
    "7",
    "--set",
    "target.protection=1",
  );
  const markdown = read(folder, "report.md");
  expect(markdown).toContain("all 32 figures compared agree");
  const [, command] = /^sneakbench (run .*)$/m.exec(markdown);
  expect(
    execSync(`"${process.execPath}" "${MAIN}" ${command} --json`, { cwd: folder, encoding: "utf8" }),
  ).toBe(read(folder, "results.json"));
});

test("a scenario in which no rule applies still gets a report, which says why", () => {
  const folder = folderWith({
    "scenarios/a.json": JSON.stringify({ ...SENTRY, target: { preset: "sentry", size: "huge" } }),
  });
  expect(sneakbench(folder, "report").status).toBe(0);
  expect(read(folder, "report.md")).toContain("medium size or smaller");
});

describe("users' text stays text", () => {
  const title = `</script><b>=1+1 "Über" 短剣 \\ $& ](x) | \`a\``;
  const names = ["constructor", "__proto__", "=cmd|x", "a'b\\<i>短剣"];
  const claims = [{ says: "<img src=x> 短剣 *bold*\u001b[31m", rule: names[0], rate: "killed", min: 0.1 }];
  const scenario = { ...SENTRY, title, rules: names.map((name) => ({ rule: "backstab", name })), claims };
  let folder: string;
  let stdout: string;
  beforeAll(() => {
    const swept = { ...scenario, sweep: { "target.lifePoints": "26..29", "target.protection": "0..1" } };
    folder = sharedFolderWith({
      "scenarios/a.json": JSON.stringify(scenario),
      "scenarios/b.json": JSON.stringify(swept),
    });
    const ending = sneakbench(folder, "report", "--exact");
    expect(ending).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^(Note: No font .*\n)?$/),
    });
    stdout = ending.stdout;
    return () => rmSync(folder, { recursive: true });
  });

  test("in Markdown, CSV, JSON and the terminal", () => {
    const prose = ["report.md", "pages/a.md", "pages/b.md", "pages/contents.md"]
      .map((name) => read(folder, name))
      .join("")
      .replace(/^(`{3,})text[\s\S]*?^\1$/gm, "");
    expect(prose).not.toMatch(/<(b|i|img|\/script)\b|(?<!\\)\]\(x\)|(?<!\\)\*bold/);
    expect(read(folder, "results.csv")).toContain(",'=cmd|x,");
    expect(JSON.parse(read(folder, "results.json")).results[0].scenario).toBe(title);
    expect(stdout + sneakbench(folder, "run", "--exact").stdout).not.toContain("\u001b");
  });

  test.skipIf(withoutBrowser)("in the page, and in each SVG", async () => {
    const browser = await launchBrowser();
    const { page, faults } = await openFile(browser, join(folder, "reports", "pages", "a.html"));
    expect(await page.locator("b, i, img, script").count()).toBe(0);
    expect(await page.locator("h1").textContent()).toBe(title);

    const svgs = readdirSync(join(folder, "reports", "charts")).filter((name) => name.endsWith(".svg"));
    const parsed = await page.evaluate(
      (texts) =>
        texts
          .map((text) => new DOMParser().parseFromString(text, "image/svg+xml"))
          .map((svg) => (svg.querySelector("parsererror") ? null : svg.documentElement.textContent)),
      svgs.map((name) => read(folder, join("charts", name))),
    );
    await browser.close();
    // The charts of the claim, of readings and of weights are of the claim's rule alone.
    for (const [index, text] of parsed.entries())
      for (const part of /claim|readings|weights/.test(svgs[index]) ? names.slice(0, 1) : names)
        expect(text.toLowerCase(), svgs[index]).toContain(part);
    expect(parsed[svgs.indexOf("b--claim-1.svg")]).toContain("<img src=x> 短剣 *bold*");
    expect(faults).toEqual([]);
  });
});
