/** Puts the playground's bundles, the scenarios and the user's rule files into one page that needs no network. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { packagePath } from "../package-path.js";
import { escapeHtml } from "../present/render/escape-html.js";
import { PAGE_STYLE } from "../present/render/page-style.js";
import { slugsOf } from "../present/words/slug.js";
import { bundledNameOf, bundledNames, readDocuments } from "../scenario/text/files.js";
import type { Scenario } from "../scenario/types.js";
import { isCode, isText, type RuleFile } from "../simulation/rule-files.js";

/** A scenario that the page offers. */
export interface Offer {
  /** Its name in a link. */
  readonly slug: string;
  readonly file: string;
  readonly data: unknown;
  /** The `--set` and `--sweep` arguments that apply to it. */
  readonly flags: readonly string[];
  /** It was not asked for, but comes along as an example. */
  readonly example: boolean;
}

/** What the page finds in its `#contents` element. */
export interface Contents {
  readonly offers: readonly Offer[];
  /** The seconds after which a rule of one's own is taken never to return. */
  readonly patience?: number;
  /** The address of the report that the page is part of. */
  readonly report?: string;
}

export interface Playground {
  readonly html: string;
  /** For each scenario, the end of the address that opens it. */
  readonly fragments: readonly string[];
}

export function playgroundOf(
  scenarios: readonly Scenario[],
  ruleFiles: readonly RuleFile[],
  settings: Omit<Contents, "offers">,
): Playground {
  const offers = offersOf(scenarios);
  const modules = ruleFiles
    .filter(isCode)
    .map(({ file, code }) => `[${JSON.stringify(basename(file))}, ${code}]`);
  const texts = ruleFiles.filter(isText).map(({ file, text }) => ({ file: basename(file), text }));
  const ownRules = `var OWN_RULES = [${modules.join(",\n")}], OWN_TEXTS = ${JSON.stringify(texts)};\n`;
  const contents: Contents = { offers, ...settings };
  const script = (ownRules + built("page.js")).replace(/<(?=\/script|!--)/gi, "\\x3c");
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];

  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>sneakbench playground</title>
<style>@layer report {${PAGE_STYLE}}\n${built("page.css")}</style>
</head>
<body>
<div id="playground"><noscript>The playground works its figures out in your browser, and needs JavaScript.</noscript></div>
<footer><details><summary>Made with sneakbench. The licences of the code in this page</summary><pre>${escapeHtml(built("licences.txt"))}</pre></details></footer>
<script type="application/json" id="contents">${JSON.stringify(contents).replaceAll("<", "\\u003c")}</script>
<script id="code">${script}</script>
</body>
</html>
`;
  return { html, fragments: offers.slice(0, scenarios.length).map(({ slug }) => `#scenario=${slug}`) };
}

/** These scenarios, and then the bundled ones that are not among them. */
function offersOf(scenarios: readonly Scenario[]): Offer[] {
  const named = new Set(scenarios.map(({ path }) => bundledNameOf(path)));
  const examples = readDocuments(bundledNames().filter((name) => !named.has(name)));
  const all = [
    // The page may be passed on, so it holds no folder's name.
    ...scenarios.map(({ file, data, flags }) => ({ file: basename(file), data, flags, example: false })),
    ...examples.map(({ file, data }) => ({ file, data, flags: [], example: true })),
  ];
  const slugs = slugsOf(all.map(({ file }) => file));
  return all.map((offer, index) => ({ ...offer, slug: slugs[index] as string }));
}

function built(name: string): string {
  return readFileSync(packagePath(`dist/bundles/${name}`), "utf8");
}
