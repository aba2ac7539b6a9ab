/** The build's second half, after `tsc`: the bundles, the small font, and the licence of each package in them. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Marked } from "marked";
import subsetFont from "subset-font";
import { groupBy } from "../dist/collections.js";
import { SMALL_FONT, SMALL_FONT_LETTERS, WHOLE_FONT } from "../dist/present/render/png.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LICENCES = "dist/bundles/licences.txt";
const NODE_LICENCES = "dist/bundles/node-licences.txt";
const NOTICE = `// The licences of other people's code in this file are in ${NODE_LICENCES}.`;

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
};

/** A browser reads no files, so there `rule-texts.ts` holds the texts themselves. */
const withRuleTexts = {
  name: "rule texts",
  setup(bundler) {
    bundler.onLoad({ filter: /rule-texts\.ts$/ }, () => {
      const folder = join(ROOT, "src/games");
      const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rules"));
      const texts = files
        .sort()
        .map((file) => [file.replaceAll("\\", "/"), readFileSync(join(folder, file), "utf8")]);
      return {
        contents: `const texts = new Map(${JSON.stringify(texts)}); export const ruleText = (name) => texts.get(name + ".rules");`,
      };
    });
  },
};

/** Vega comes with maps, trees, word clouds and more. A chart that asked for one would fail, and not be drawn wrong. */
const withoutUnusedCharts = {
  name: "unused charts",
  setup(bundler) {
    const filter = /^vega-(geo|force|hierarchy|label|regression|voronoi|wordcloud|crossfilter)$/;
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "unused" }));
    bundler.onLoad({ filter, namespace: "unused" }, () => ({ contents: "export {};" }));
  },
};

/** Packages that are slow to load, and that most commands never call, each with the name of a bundle of its own. */
const ON_DEMAND = {
  "@stdlib/random-base-mt19937": "twister",
  papaparse: "papaparse",
  "string-width": "string-width",
};

/** In their place stands a default export that loads the package when it is first used. */
const loadedOnDemand = {
  name: "on demand",
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(ON_DEMAND).join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "on-demand" }));
    bundler.onLoad({ filter, namespace: "on-demand" }, ({ path }) => ({
      resolveDir: ROOT,
      contents: `
        import { packagePath } from "./src/package-path.ts";
        let loaded;
        const load = () => (loaded ??= require(packagePath("dist/bundles/${ON_DEMAND[path]}.cjs")));
        export default new Proxy(() => {}, {
          get: (_, key) => load()[key],
          apply: (_, __, args) => load().default(...args),
        });`,
    }));
  },
};

/** The manual's reference for rule text, as HTML for the editor. No other page is beside it there, so links are words. */
function languageReference() {
  const manual = readFileSync(join(ROOT, "docs/rules.md"), "utf8");
  const section = manual.split(/^## /m).find((one) => /^Reference\s*\n/.test(one));
  if (!section) throw new Error('docs/rules.md has no section "Reference", which the playground shows.');
  const renderer = {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  };
  return new Marked({ renderer }).parse(section.slice("Reference".length));
}

const FOR_NODE = {
  ...COMMON,
  platform: "node",
  format: "esm",
  // These load files of their own at run time. Vega asks for `canvas`, and does without it.
  external: ["esbuild", "piscina", "@resvg/resvg-js", "canvas"],
  plugins: [withoutUnusedCharts, loadedOnDemand],
  banner: {
    js: [
      NOTICE,
      // Packages written as CommonJS call `require`, which a module lacks.
      'import { createRequire as requireFrom } from "node:module";',
      "const require = requireFrom(import.meta.url);",
    ].join("\n"),
  },
};

// Only their bundles are ever run.
for (const folder of ["dist/cli", "dist/playground"])
  rmSync(join(ROOT, folder), { recursive: true, force: true });

const [playground, ...forNode] = await Promise.all([
  build({
    ...COMMON,
    entryPoints: [
      { in: "src/playground/start.ts", out: "page" },
      { in: "src/playground/style/page.css", out: "page" },
    ],
    outdir: "dist/bundles",
    minify: true,
    define: { LANGUAGE_REFERENCE: JSON.stringify(languageReference()) },
    plugins: [withRuleTexts, withoutUnusedCharts],
    // So the build fails if anything that the playground imports needs one of Node's modules.
    platform: "browser",
    target: "es2022",
  }),
  // Loading hundreds of small files takes longer than most commands' work, and each thread would do it again.
  build({
    ...FOR_NODE,
    entryPoints: ["src/cli/main.ts", "src/simulation/worker.ts", "src/present/render/draw-worker.ts"],
    outbase: "src",
    // A command then loads only the code that it uses.
    splitting: true,
    chunkNames: "bundles/[name]-[hash]",
    outdir: "dist",
  }),
  build({
    ...COMMON,
    entryPoints: Object.entries(ON_DEMAND).map(([name, out]) => ({ in: name, out })),
    platform: "node",
    banner: { js: NOTICE },
    outdir: "dist/bundles",
    outExtension: { ".js": ".cjs" },
  }),
  // The library stays as `tsc` wrote it, but for the generator, whose package is some 300 files.
  build({
    ...FOR_NODE,
    entryPoints: ["src/dice/sample/generator.ts"],
    outfile: "dist/dice/sample/generator.js",
  }),
]);

for (const [place, file] of WHOLE_FONT.entries()) {
  const options = { targetFormat: "sfnt", noHinting: true };
  writeFileSync(SMALL_FONT[place], await subsetFont(readFileSync(file), SMALL_FONT_LETTERS, options));
}

writeFileSync(join(ROOT, LICENCES), licencesOf(inputsOf(playground)));
writeFileSync(
  join(ROOT, NODE_LICENCES),
  licencesOf([...forNode.flatMap(inputsOf), "node_modules/dejavu-fonts-ttf"]),
);

function inputsOf({ metafile }) {
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

function licencesOf(files) {
  const folders = new Set(files.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? "."));
  const packages = [...folders].sort().map((folder) => licenceIn(join(ROOT, folder)));
  return [...groupBy(packages, ({ text }) => text)]
    .map(([text, alike]) => `${alike.map(({ name }) => name).join(", ")}\n\n${text}`)
    .join(`\n\n${"-".repeat(60)}\n\n`);
}

function licenceIn(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  return { name, text: texts.join("\n\n") || `Licence: ${license}` };
}
