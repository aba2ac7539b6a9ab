/** A report's findings in a few lines, for the terminal. */
import type { Findings } from "../../analysis/findings.js";
import { type Part, type Question, questionsIn } from "../../analysis/questions.js";
import { answerOf } from "../words/answers.js";
import { someValuesWords } from "../words/describe.js";
import { doesWords, endsOf, findingWords, valuesAcross, versusWords } from "../words/finding.js";
import { proseFigures } from "../words/judged-figures.js";
import { isAnsweredInParts } from "./answers.js";
import { type Block, list } from "./blocks.js";
import { summaryWords } from "./findings-section.js";
import { caveatsAmong, MOST_TOPICS, topicsOf } from "./front-page.js";

const SHORT_VERBS: Readonly<Record<string, string>> = { takedown: "works", won: "wins" };

/** `topics` are the front page's, where it has been built. */
export function digestOf(all: readonly Findings[], topics = topicsOf(all)): Block[] {
  const questions = questionsIn(all).slice(0, MOST_TOPICS);
  const lines =
    questions.length > 0 ? questions.map(questionWords) : all.slice(0, MOST_TOPICS).map(scenarioWords);
  return list([...lines, ...caveatsAmong(topics)]);
}

/** The first answer has a sentence of evidence. A later one has its figures, if that sentence says what they are. */
function questionWords(question: Question): string {
  const { asks, parts } = question;
  if (!isAnsweredInParts(question)) return `${asks} ${answerOf(parts)}`;
  const first = parts.find(({ judgement }) => judgement.tests.length > 0);
  const answers = parts.map((part) => {
    const answer = answerOf([part], part.claim.when);
    if (!first || part.judgement.tests.length === 0) return answer;
    const evidence = part === first ? evidenceWords(part) : figuresAfter(first, part);
    return evidence ? `${answer.slice(0, -1)}: ${evidence}.` : answer;
  });
  return [asks, ...answers].join(" ");
}

/** "once unnoticed, it works 77–95% of the time". */
function evidenceWords({ claim, judgement, findings: { scenario } }: Part): string {
  const { rates, bases } = proseFigures(judgement);
  const verb = SHORT_VERBS[claim.rate ?? ""];
  const does = (figures: string): string =>
    `${claim.givenUnnoticed ? "once unnoticed, " : ""}it ${verb ? `${verb} ${figures} of the time` : doesWords(claim, scenario, figures)}`;
  if (claim.versus !== undefined)
    return `${does(rates)}, against ${bases} for ${versusWords(claim.versus, scenario)}`;
  if (claim.across === undefined) return does(rates);
  const [from, to] = endsOf(claim, scenario, claim.across);
  if (bases !== rates) return `${does(bases)} with ${from}, and ${rates} with ${to}`;
  const ends = valuesAcross(claim, scenario, claim.across) ?? [];
  return `${does(rates)} with ${someValuesWords(scenario, claim.across, ends, "or")}`;
}

function figuresAfter(first: Part, { claim, judgement, findings: { scenario } }: Part): string {
  const said = first.claim;
  if (claim.rate !== said.rate || claim.mean?.name !== said.mean?.name || claim.across !== said.across)
    return "";
  const { rates, bases } = proseFigures(judgement);
  const counting = claim.givenUnnoticed ? " once unnoticed" : " overall";
  const measure = claim.givenUnnoticed === said.givenUnnoticed ? "" : counting;
  if (claim.across !== undefined) return `from ${bases} to ${rates}${measure}`;
  const isRivalSaid = claim.versus === said.versus && bases === proseFigures(first.judgement).bases;
  if (claim.versus === undefined || isRivalSaid) return rates + measure;
  return `${rates}${measure}, against ${bases} for ${versusWords(claim.versus, scenario)}`;
}

function scenarioWords(findings: Findings): string {
  const { scenario, claims } = findings;
  const [finding = ""] = claims[0] ? [findingWords(claims[0].judgement, scenario)] : summaryWords(findings);
  return `${scenario.title.replace(/[^.?!]$/, "$&.")} ${finding}`;
}
