import { join } from "node:path";
import { findingsOf, MOST_IN_FULL, withDrivers } from "../analysis/findings.js";
import { chartFiles } from "../files/chart-files.js";
import { playgroundOf } from "../files/playground-page.js";
import { checkPublishable, type Destination, publish } from "../files/publish.js";
import { chartsIn } from "../present/pages/blocks.js";
import { FRONT_PAGE, PAGE_FOLDER } from "../present/pages/links.js";
import { publicationOf } from "../present/pages/publication.js";
import { csvPieces } from "../present/render/csv.js";
import { drawAll } from "../present/render/draw.js";
import { toHtml } from "../present/render/html.js";
import { jsonLines, type RunOutput, runOutputOf } from "../present/render/json.js";
import { toMarkdown } from "../present/render/markdown.js";
import { toTerminal } from "../present/render/terminal.js";
import { orByDefault, type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

export interface ReportSettings extends Settings {
  /** The folder to write to: `reports` by default. */
  readonly out?: string;
  /** Leave the links to other pages out of `report.md`, so that it can be shared alone. */
  readonly standalone?: boolean;
}

export interface WrittenReport {
  /** The path of `index.html`. */
  readonly page: string;
  /** For one scenario, whose `index.html` is a short post: the path of the page that has all the rest. */
  readonly fullPage?: string;
  /** The answers that it opens with, as plain text. */
  readonly opening: string;
  readonly output: RunOutput;
}

const FILES = {
  page: FRONT_PAGE.html,
  markdown: FRONT_PAGE.markdown,
  json: "results.json",
  csv: "results.csv",
  playground: "playground.html",
};
const CHART_FOLDER = "charts";

/** Writes the report's pages, its charts, its data and the playground. */
export async function report(sources: Sources = [], settings: ReportSettings = {}): Promise<WrittenReport> {
  const { out = "reports", onNote } = settings;
  const destination: Destination = {
    folder: out,
    writer: "report",
    subfolders: [CHART_FOLDER, PAGE_FOLDER],
    onNote,
  };
  // The pool is closed before the drawing starts, so that the two never hold memory together.
  const { findings, playground } = await withSession(
    orByDefault(sources, "bundled"),
    settings,
    async (session) => {
      checkPublishable(destination, Object.values(FILES));
      return {
        findings: await withDrivers(
          await findingsOf(await session.study(), session.judging, session.loaded),
          session.judging,
        ),
        playground: playgroundOf(session.scenarios, session.ruleFiles, {
          patience: settings.patience,
          report: FRONT_PAGE.html,
        }),
      };
    },
    // Many scenarios make many small jobs, which keep this thread busy. One more worker would only add its memory.
    (scenarios) => Number(scenarios.length > MOST_IN_FULL && settings.trials === undefined),
  );
  const links = playground.fragments.map((fragment) => FILES.playground + fragment);
  const { front, standalone, pages, digest } = publicationOf(findings, links, flagsOf(settings));
  const charts = [front, ...pages.values()].flatMap(({ blocks }) => chartsIn(blocks));
  const gallery = await drawAll(charts, settings);
  const isPost = findings.length === 1;
  const output = runOutputOf(findings);

  const files = [
    {
      path: FILES.page,
      content: toHtml(front.title, front.blocks, gallery, isPost ? undefined : CHART_FOLDER),
    },
    {
      path: FILES.markdown,
      content: toMarkdown(settings.standalone ? standalone : front.blocks, CHART_FOLDER),
    },
    ...[...pages].flatMap(([name, { title, blocks }]) => [
      { path: `${PAGE_FOLDER}/${name}.html`, content: toHtml(title, blocks, gallery, `../${CHART_FOLDER}`) },
      { path: `${PAGE_FOLDER}/${name}.md`, content: toMarkdown(blocks, `../${CHART_FOLDER}`) },
    ]),
    { path: FILES.json, content: jsonLines(output) },
    { path: FILES.csv, content: csvPieces(output.results) },
    { path: FILES.playground, content: playground.html },
    ...chartFiles(gallery, CHART_FOLDER),
  ];
  publish(destination, files);
  const fullPage = isPost ? join(out, PAGE_FOLDER, `${[...pages.keys()][0]}.html`) : undefined;
  return { page: join(out, FILES.page), fullPage, opening: toTerminal(digest), output };
}

/** The flags that decide the figures, for the command that reproduces them. */
function flagsOf({ trials, exact, seed, rules = [] }: Settings): string[] {
  return [
    ...(trials === undefined ? [] : ["--trials", String(trials)]),
    ...(exact ? ["--exact"] : []),
    ...(seed === undefined ? [] : ["--seed", String(seed)]),
    ...rules.flatMap((file) => ["--rules", file]),
  ];
}
