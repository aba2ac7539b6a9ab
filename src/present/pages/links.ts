/** Where a report's pages are, and the links between them. Each page is written as HTML and as Markdown. */
import type { Findings } from "../../analysis/findings.js";
import type { Chart } from "../charts/chart.js";
import type { Inline } from "./blocks.js";

export const FRONT_PAGE = { html: "index.html", markdown: "report.md" };
export const PAGE_FOLDER = "pages";
/** The pages that are no scenario's. */
export const OTHER_PAGES = { contents: "contents", method: "method" };

/** A scenario in a report. */
export interface Section {
  readonly findings: Findings;
  /** The name of its page, and the start of its charts' names. */
  readonly slug: string;
  /** From the report's folder. */
  readonly playgroundLink: string;
  /** The run's flags that the scenario does not know of itself, such as `--seed`. */
  readonly flags: readonly string[];
  /** The main ones are the two or three that matter, the one that makes the point first. */
  readonly charts: { readonly main: readonly Chart[]; readonly more: readonly Chart[] };
}

const linkFrom =
  (folder: string) =>
  (link: string, page: string, anchor?: string): Inline => {
    const address = (ending: string): string => `${folder}${page}.${ending}${anchor ? `#${anchor}` : ""}`;
    return { link, to: address("html"), inMarkdown: address("md") };
  };

export const fromFrontPage = linkFrom(`${PAGE_FOLDER}/`);
export const fromInnerPage = linkFrom("");

export function backTo(title: string): Inline {
  return { link: `← ${title}`, to: `../${FRONT_PAGE.html}`, inMarkdown: `../${FRONT_PAGE.markdown}` };
}
