/** Copies the report's first question, its verdicts and its chart into the README, so that they are never stale. */
import { readFileSync, writeFileSync } from "node:fs";

const [, section = ""] = readFileSync("reports/report.md", "utf8").split(/^## /m);
const [heading = "", answer, ...rest] = section.trim().split("\n\n");
const [, alt, chart] = /^!\[(.*)\]\((.*)\)$/.exec(rest.pop() ?? "") ?? [];
if (!answer || !chart)
  throw new Error("reports/report.md does not open with a question, an answer and a chart.");

const verdict = [
  `## ${heading.replace(/<a .*<\/a>/, "")}`,
  answer,
  `<img src="reports/${chart}" width="560" alt="${alt?.replaceAll('"', "&quot;")}">`,
  ...rest.map((block) => block.replaceAll("](#", "](reports/report.md#")),
];
const readme = readFileSync("README.md", "utf8");
writeFileSync(
  "README.md",
  readme.replace(
    /(?<=<!-- verdict: npm run docs -->\n)[\s\S]*(?=<!-- end of verdict -->)/,
    () => `\n${verdict.join("\n\n")}\n\n`,
  ),
);
