/** The front page of a report on several scenarios: what is compared, the answers, and the way to the rest. */
import { betterChoicesIn } from "../../analysis/drivers.js";
import type { Findings } from "../../analysis/findings.js";
import { focusOf, focusOn } from "../../analysis/focus.js";
import { type ClaimIn, claimsIn, type Question, questionsIn } from "../../analysis/questions.js";
import type { Scenario } from "../../scenario/types.js";
import type { Chart } from "../charts/chart.js";
import { leadChart } from "../charts/lead.js";
import { outcomeWords } from "../words/answers.js";
import { assumptionWords } from "../words/camp.js";
import { caveatsOf, labelOf } from "../words/describe.js";
import { findingWords } from "../words/finding.js";
import { distinct, phrases, prose } from "../words/lists.js";
import { crossCheckWords } from "../words/method.js";
import { fieldAt } from "../words/names.js";
import { readingWords, whatIfWords } from "../words/readings.js";
import { betterChoiceWords } from "../words/weights.js";
import {
  aside,
  asides,
  type Block,
  blocksOf,
  figure,
  heading,
  type Inline,
  list,
  paragraph,
  webOnly,
} from "./blocks.js";
import { answerBlocks, answersTo, claimText, isAnsweredInParts } from "./claims.js";
import { byGame, CONTENTS_TITLE } from "./contents-page.js";
import { changeBlocks, summaryWords } from "./findings-section.js";
import { fromFrontPage, OTHER_PAGES, type Section } from "./links.js";
import { METHOD_TITLE } from "./method-section.js";
import { ruleText } from "./setting-section.js";

export const FRONT_TITLE = "What these sneak attacks really do";
/** The front page is read at one sitting. The rest is a click away. */
const MOST_TOPICS = 5;
const MOST_CLAIMS = 2;

/** One part of the front page: a question or, where none is asked, a scenario. */
interface Topic {
  readonly title: string;
  readonly finding: readonly Block[];
  readonly chart?: Chart;
  /** What the finding rests on. */
  readonly provisos: readonly string[];
  /** The scenarios behind it, each with the rules that it quotes. */
  readonly sources: readonly { readonly findings: Findings; readonly rules: readonly string[] }[];
  /** The finding in a line, for the terminal. */
  readonly inBrief: string;
}

export function topicsOf(all: readonly Findings[]): Topic[] {
  const questions = questionsIn(all).slice(0, MOST_TOPICS);
  const topics = questions.length > 0 ? questions.map(ofQuestion) : all.slice(0, MOST_TOPICS).map(ofScenario);
  return topics.map(({ chart, ...topic }, place) => ({
    ...topic,
    chart: chart && { ...chart, name: anchorAt(place) },
  }));
}

const anchorAt = (place: number): string => `answer-${place + 1}`;

/** A statement is long, so only the first question has more than two. The evidence has the rest. */
function ofQuestion(question: Question, place: number): Topic {
  const parts = question.parts.slice(0, place > 0 && isAnsweredInParts(question) ? MOST_CLAIMS : undefined);
  const quoted = parts.length > 0 ? distinct(parts.map(({ findings }) => findings)) : question.sources;
  const sources = quoted.map((findings) => {
    const claims = parts.filter((part) => part.findings === findings).map(({ claim }) => claim);
    const focus = focusOn(findings.quoted, claims);
    return { findings, focus, rules: distinct(focus.results.map(({ rule }) => rule)) };
  });
  // The house rule that gains most from another weapon than its scenario gives it.
  const [surprise] = place === 0 ? betterChoicesIn(quoted.flatMap(({ drivers = [] }) => drivers)) : [];
  const [answer, ...others] = answersTo(question);
  const evidence = place === 0 && parts[0] && findingWords(parts[0].judgement, parts[0].findings.scenario);
  return {
    title: question.asks,
    finding: answerBlocks({ ...question, parts }, place === 0 ? 2 : 1),
    chart: sources[0] && leadChart(sources[0].findings.scenario, sources[0].focus)[0],
    provisos: phrases(provisosOf(parts), surprise && betterChoiceWords(surprise)),
    sources,
    inBrief: prose(question.asks, answer, evidence, others),
  };
}

function ofScenario(findings: Findings): Topic {
  const { scenario, quoted } = findings;
  const parts = claimsIn(findings).slice(0, MOST_CLAIMS);
  const verdicts = parts.map(({ judgement }) => claimText(judgement, scenario));
  const first = parts[0] ? findingWords(parts[0].judgement, scenario) : summaryWords(findings)[0];
  return {
    title: scenario.title,
    finding: parts[0] ? list(verdicts, "verdicts") : blocksOf(prose(outcomeWords(quoted))),
    chart: leadChart(scenario, focusOf(quoted))[0],
    provisos: provisosOf(parts),
    sources: [{ findings, rules: scenario.entries.map(({ name }) => name) }],
    inBrief: prose(scenario.title.replace(/[^.?!]$/, "$&."), first),
  };
}

/** A `whatIf` on a rule's option is about another rule than the one in question, and stays on the scenario's page. */
function provisosOf(claims: readonly ClaimIn[]): string[] {
  const ofTheScene = claims.filter(({ claim }) => claim.whatIf?.changes[0]?.keys[0] !== "with");
  return phrases(ofTheScene.map(whatIfWords).find(Boolean), readingWords(claims, true));
}

function caveatsAmong(topics: readonly Topic[]): string[] {
  const sources = topics.flatMap((topic) => topic.sources);
  return distinct(sources.flatMap(({ findings, rules }) => caveatsOf(findings.scenario, rules)));
}

/** A report's findings in a few lines, for the terminal. */
export function digestOf(topics: readonly Topic[]): Block[] {
  return list([...topics.map(({ inBrief }) => inBrief), ...caveatsAmong(topics)]);
}

/** What the game's terms mean, what a raid assumes, and how far the rules' sources can be trusted. */
function smallPrintOf(topic: Topic): string[] {
  const terms = topic.sources.map(({ findings: { scenario } }) => [
    termWords(scenario),
    assumptionWords(scenario),
  ]);
  return distinct(phrases(terms, caveatsAmong([topic])));
}

/** "Precise Strike: a special ability that…", for each swept number that its game has a word of help on. */
function termWords(scenario: Scenario): string[] {
  return scenario.sweeps.flatMap(({ path }) => {
    const { kind, help } = fieldAt(scenario, path) ?? {};
    // Any later sentence is about how to write it in a file.
    return kind === "number" && help ? `${labelOf(scenario, path)}: ${help.split(/(?<=\.) /)[0]}` : [];
  });
}

const inARow = (lead: string, links: readonly Inline[]): Inline[] =>
  links.flatMap((link, place) => [place === 0 ? lead : " · ", link]);

/** A page that is not `linked` can be shared alone. */
export function frontPage(sections: readonly Section[], topics: readonly Topic[], linked: boolean): Block[] {
  const all = sections.map(({ findings }) => findings);
  const games = byGame(sections).map(({ game, anchor }) => fromFrontPage(game, OTHER_PAGES.contents, anchor));
  const smallPrint = topics.map(smallPrintOf);
  const answers = topics.map((topic, place) => {
    const pages = sections
      .filter((section) => topic.sources.some(({ findings }) => findings === section.findings))
      .map(({ findings, slug }) => fromFrontPage(findings.scenario.title, slug));
    const said = smallPrint.slice(0, place).flat();
    return [
      heading(2, topic.title, anchorAt(place)),
      topic.finding,
      topic.chart && figure(topic.chart),
      topic.provisos,
      place === 0 && ruleList(topic),
      asides(smallPrint[place]?.filter((line) => !said.includes(line))),
      linked && aside(...inARow("The evidence: ", pages)),
    ];
  });
  const rest = [
    fromFrontPage(CONTENTS_TITLE, OTHER_PAGES.contents),
    fromFrontPage(METHOD_TITLE, OTHER_PAGES.method),
  ];
  const playground = {
    link: "Try your own numbers in the playground",
    to: sections[0]?.playgroundLink ?? "",
  };
  return blocksOf(
    heading(1, FRONT_TITLE),
    distinct(all.map(({ scenario }) => scenario.intro)),
    "To take a target down is to leave it dead or out cold, with no alarm. “Once unnoticed” counts only the attempts in which the attacker got close.",
    changeBlocks(all),
    linked && paragraph(...inARow("Every page on: ", games)),
    answers,
    heading(2, "The rest of the report"),
    linked
      ? [paragraph(...inARow("", rest)), webOnly(paragraph(playground))]
      : "The whole report has a page for each scenario, and the method.",
    asides(crossCheckWords(all)),
  );
}

/** The rules of a topic's first scenario, unless its introduction has told of them. The others are on their own pages. */
function ruleList({ sources: [first] }: Topic): Block[] {
  if (!first || first.findings.scenario.intro) return [];
  const rules = first.findings.scenario.entries.flatMap(({ name, rule }) =>
    first.rules.includes(name) ? rule : [],
  );
  return list(distinct(rules).map(ruleText));
}
