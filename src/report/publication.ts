/** The whole report: the verdicts, the contents, the evidence, and the method. */
import type { Findings } from "../analysis/findings.js";
import { aside, type Block, figure, heading, list, paragraph, type Text } from "./blocks.js";
import { type ClaimEntry, claimEntries } from "./claims-section.js";
import { comparisonWords, rivalriesIn } from "./comparison.js";
import { contrastWords } from "./contrasts.js";
import { caveatsOf } from "./describe.js";
import { methodBlocks } from "./method-section.js";
import { type Section, sectionBlocks } from "./scenario-section.js";
import { slugsOf } from "./slug.js";

const ANCHORS = { verdicts: "verdicts", contents: "contents", claims: "claims", method: "method" };
/** Where no claim is marked as a headline, this many open the report. */
const MOST_UNMARKED = 6;

export interface Publication {
  readonly title: string;
  readonly blocks: readonly Block[];
  /** The verdicts that it opens with. */
  readonly opening: readonly Block[];
}

/** `playgroundLinks` has one link for each of the findings. */
export function publicationOf(
  all: readonly Findings[],
  playgroundLinks: readonly string[],
  flags: readonly string[],
): Publication {
  const slugs = slugsOf(
    all.map(({ scenario }) => scenario.file),
    Object.values(ANCHORS),
  );
  const place = ({ findings }: Section): number => findings.scenario.order ?? Number.MAX_SAFE_INTEGER;
  const sections = all
    .map((findings, index): Section => {
      const slug = slugs[index] as string;
      return {
        findings,
        slug,
        claims: claimEntries(findings, slug),
        playgroundLink: playgroundLinks[index] as string,
        flags,
      };
    })
    .sort((a, b) => place(a) - place(b));
  const claims = sections.flatMap((section) => section.claims);
  const title =
    all.length === 1 ? `${all[0]?.scenario.title}: a balance report` : "What these sneak attacks really do";
  const changes = [...new Set(all.flatMap(({ scenario }) => scenario.flags))].filter(
    (word) => !word.startsWith("--"),
  );

  const contents = [
    ...(claims.length > 0 ? [{ link: "Every claim", to: `#${ANCHORS.claims}` }] : []),
    ...sections.map(({ findings, slug }) => ({ link: findings.scenario.title, to: `#${slug}` })),
    { link: "Method and limits", to: `#${ANCHORS.method}` },
  ];
  const everyClaim = [
    ...list(
      claims.map(({ line }) => line),
      "claims",
    ),
    ...caveatBlocks(claims),
  ];
  const opening = claims.length > 0 ? verdictBlocks(sections) : summaryBlocks(sections);
  return {
    title,
    opening,
    blocks: [
      heading(1, title),
      aside(
        "A takedown leaves the target dead, or out for a minute or more, with no alarm. Every figure and verdict here is computed by sneakbench.",
      ),
      ...(changes.length > 0
        ? [paragraph({ strong: "Changed for this report:" }, ` ${changes.join("; ")}.`)]
        : []),
      ...opening,
      heading(2, "Contents", ANCHORS.contents),
      ...list(
        contents.map((link) => [link]),
        "contents",
      ),
      ...(claims.length > 0 ? [heading(2, "Every claim", ANCHORS.claims), ...everyClaim] : []),
      ...sections.flatMap(sectionBlocks),
      ...methodBlocks(
        sections.map(({ findings }) => findings),
        ANCHORS.method,
      ),
    ],
  };
}

function verdictBlocks(sections: readonly Section[]): Block[] {
  const claims = sections.flatMap((section) => section.claims);
  const marked = claims.filter(({ headline }) => headline);
  const leading = marked.length > 0 ? marked : claims.slice(0, MOST_UNMARKED);
  const contrasts = sections
    .filter((section) => section.claims.some((claim) => leading.includes(claim)))
    .flatMap(({ findings }) => contrastWords(findings));
  const chart = leading.find((claim) => claim.chart)?.chart;
  return [
    heading(2, "The verdicts", ANCHORS.verdicts),
    ...list(
      leading.map(({ summary }) => summary),
      "verdicts",
    ),
    ...list(contrasts),
    ...caveatBlocks(leading),
    ...(chart ? [figure(chart)] : []),
  ];
}

function caveatBlocks(claims: readonly ClaimEntry[]): Block[] {
  return [...new Set(claims.flatMap(({ caveats }) => caveats))].map((caveat) => aside(caveat));
}

/** With no claims to judge, the report opens with how the rules compare. */
function summaryBlocks(sections: readonly Section[]): Block[] {
  const comparisons = sections.flatMap(({ findings, slug }) =>
    rivalriesIn(findings)
      .slice(0, 1)
      .map(
        (rivalry): Text => [
          { link: findings.scenario.title, to: `#${slug}` },
          ` ${comparisonWords(rivalry)}`,
        ],
      ),
  );
  if (comparisons.length === 0) return [];
  const caveats = new Set(sections.flatMap(({ findings }) => caveatsOf(findings.scenario)));
  return [
    heading(2, "In short", ANCHORS.verdicts),
    ...list(comparisons, "verdicts"),
    ...[...caveats].map((caveat) => aside(caveat)),
  ];
}
