/** The whole report: a front page or a post, a page for each scenario, and the method. */
import { type Findings, MOST_IN_FULL } from "../../analysis/findings.js";
import { slugsOf } from "../words/slug.js";
import { aside, type Block } from "./blocks.js";
import { CONTENTS_TITLE, contentsPage } from "./contents-page.js";
import { digestOf, FRONT_TITLE, frontPage, topicsOf } from "./front-page.js";
import { backTo, OTHER_PAGES, type Section } from "./links.js";
import { METHOD_TITLE, methodBlocks } from "./method-section.js";
import { chartsOf } from "./scenario-charts.js";
import { post, scenarioPage } from "./scenario-page.js";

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
  all: readonly Findings[],
  playgroundLinks: readonly string[],
  flags: readonly string[],
): Publication {
  const files = all.map(({ scenario }) => scenario.file);
  const slugs = slugsOf(files, Object.values(OTHER_PAGES));
  // Drawing is much of a report's work, so one on more scenarios has only the charts that matter.
  const isInFull = all.length <= MOST_IN_FULL;
  const place = ({ findings }: Section): number => findings.scenario.order ?? Number.MAX_SAFE_INTEGER;
  const sections = all
    .map((findings, index): Section => {
      const [slug = "", playgroundLink = ""] = [slugs[index], playgroundLinks[index]];
      return { findings, slug, playgroundLink, flags, charts: chartsOf(findings, slug, isInFull) };
    })
    .sort((a, b) => place(a) - place(b));
  const inOrder = sections.map(({ findings }) => findings);
  const topics = topicsOf(inOrder);
  const only = sections.length === 1 && sections[0];
  const front = only
    ? { title: only.findings.scenario.title, blocks: post(only) }
    : { title: FRONT_TITLE, blocks: frontPage(sections, topics, true) };

  const back = aside(backTo(only ? "The short version" : FRONT_TITLE));
  const inner = (title: string, blocks: readonly Block[]): Page => ({ title, blocks: [back, ...blocks] });
  const pages = new Map(
    sections.map((one) => [one.slug, inner(one.findings.scenario.title, scenarioPage(one, isInFull))]),
  );
  pages.set(OTHER_PAGES.method, inner(METHOD_TITLE, methodBlocks(inOrder)));
  if (!only) pages.set(OTHER_PAGES.contents, inner(CONTENTS_TITLE, contentsPage(sections)));
  const standalone = only ? front.blocks : frontPage(sections, topics, false);
  return { front, standalone, pages, digest: digestOf(topics) };
}
