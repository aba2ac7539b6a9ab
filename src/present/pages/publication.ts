/** The whole report: a front page or a post, a page for each scenario, and the method. */
import type { Findings } from "../../analysis/findings.js";
import { slugsOf } from "../words/slug.js";
import { aside, type Block } from "./blocks.js";
import { CONTENTS_TITLE, contentsPage } from "./contents-page.js";
import { digestOf } from "./digest.js";
import { FRONT_TITLE, frontPage, topicsOf } from "./front-page.js";
import { backTo, fromFrontPage, OTHER_PAGES, type Section } from "./links.js";
import { METHOD_TITLE, methodBlocks } from "./method-section.js";
import { post } from "./post.js";
import { chartsOf } from "./scenario-charts.js";
import { scenarioPage } from "./scenario-page.js";

/** Drawing is most of a report's work, so one on more scenarios has only the charts that matter. */
const MOST_DRAWN_IN_FULL = 3;

export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Publication {
  readonly front: Page;
  /** The front page with no link to another. For a post, that is the page itself. */
  readonly standalone: readonly Block[];
  /** By the names of their files. */
  readonly pages: ReadonlyMap<string, Page>;
  /** The findings in a few lines, for the terminal. */
  readonly digest: readonly Block[];
}

/** `playgroundLinks` has one link for each of the findings. */
export function publicationOf(
  findings: readonly Findings[],
  playgroundLinks: readonly string[],
  flags: readonly string[],
): Publication {
  const sections = sectionsOf(findings, playgroundLinks, flags);
  const all = sections.map((section) => section.findings);
  const drawn = sections.map((section) => ({ section, charts: chartsOf(section) }));
  const only = drawn.length === 1 ? drawn[0] : undefined;
  const title = only?.section.findings.scenario.title ?? FRONT_TITLE;
  const topics = only ? [] : topicsOf(all);
  const blocks = only ? post(only.section, only.charts) : frontPage(sections, topics, fromFrontPage);

  const back = aside(backTo(only ? "The short version" : title));
  const inner = (title: string, blocks: readonly Block[]): Page => ({ title, blocks: [back, ...blocks] });
  const pages = new Map(
    drawn.map(({ section, charts }) => [
      section.slug,
      inner(section.findings.scenario.title, scenarioPage(section, charts, all.length <= MOST_DRAWN_IN_FULL)),
    ]),
  );
  pages.set(OTHER_PAGES.method, inner(METHOD_TITLE, methodBlocks(all)));
  if (!only) pages.set(OTHER_PAGES.contents, inner(CONTENTS_TITLE, contentsPage(sections)));
  return {
    front: { title, blocks },
    standalone: only ? blocks : frontPage(sections, topics),
    pages,
    digest: digestOf(all, only ? undefined : topics),
  };
}

function sectionsOf(
  all: readonly Findings[],
  playgroundLinks: readonly string[],
  flags: readonly string[],
): Section[] {
  const slugs = slugsOf(
    all.map(({ scenario }) => scenario.file),
    Object.values(OTHER_PAGES),
  );
  const place = ({ findings }: Section): number => findings.scenario.order ?? Number.MAX_SAFE_INTEGER;
  return all
    .map((findings, index) => ({
      findings,
      slug: slugs[index] as string,
      playgroundLink: playgroundLinks[index] as string,
      flags,
    }))
    .sort((a, b) => place(a) - place(b));
}
