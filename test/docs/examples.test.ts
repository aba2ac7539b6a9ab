import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.js";
import { folderWith, MAIN, sneakbench } from "../support.js";

const textOf = (page) => readFileSync(packagePath(page), "utf8");

test.each(["README.md", "docs/commands.md", "docs/method.md", "docs/playground.md"])(
  "the commands in %s run",
  (page) => {
    const commands = [...textOf(page).matchAll(/^(?:npx )?sneakbench ((?:run|explain|audit|play)\b.*)$/gm)];
    expect(commands).not.toHaveLength(0);
    for (const [, command] of commands) {
      const { status, stderr } = spawnSync(`"${process.execPath}" "${MAIN}" ${command}`, {
        cwd: folderWith(),
        shell: true,
        encoding: "utf8",
      });
      expect({ command, status, stderr }).toEqual({ command, status: 0, stderr: "" });
    }
  },
);

test("the figure that the page on method works by hand is ours", () => {
  const { results } = JSON.parse(
    sneakbench(folderWith(), "run", "ql3-dagger-vs-sentry", "--exact", "--json").stdout,
  );
  expect(results[0].rates.killed.p).toBeCloseTo((15 / 20) * (2 / 6) + (1 / 20) * (15 / 20) * (3 / 6), 12);
  expect(textOf("docs/method.md")).toContain(`${100 * results[0].rates.killed.p}%`);
});

test("every link between the docs leads to a file", () => {
  const docs = readdirSync(packagePath("docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  const links = ["README.md", "CONTRIBUTING.md", ...docs.map((name) => join("docs", name))].flatMap((page) =>
    [...textOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !existsSync(packagePath(link)))).toEqual([]);
});
