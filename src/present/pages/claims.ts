/** Questions with their answers, and claims with their verdicts. */
import type { Findings } from "../../analysis/findings.js";
import { rivalOf } from "../../analysis/focus.js";
import { type Judgement, judge } from "../../analysis/judge.js";
import { type ClaimIn, claimsIn, type Question } from "../../analysis/questions.js";
import { isApplicable } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { listed } from "../../words.js";
import { labelOf, nameWords } from "../words/describe.js";
import { findingWords } from "../words/finding.js";
import { proseFigures } from "../words/judged-figures.js";
import { prose } from "../words/lists.js";
import { ruleWords } from "../words/names.js";
import { firmnessWords, whatIfWords } from "../words/readings.js";
import { roughSpan } from "../words/rounding.js";
import {
  answerOf,
  evidenceWords,
  provisoWords,
  rateWords,
  saysWords,
  whereWords,
} from "../words/verdicts.js";
import {
  type Block,
  blocksOf,
  heading,
  type Inline,
  list,
  paragraph,
  type Text,
  table,
  tableOf,
} from "./blocks.js";

/** A verdict never goes without the cases that it leaves out. */
export function verdictText(judgement: Judgement): Inline[] {
  return [{ verdict: judgement.verdict }, provisoWords(judgement)];
}

/** A claim in its own words, with its verdict and its figures. */
export function claimText(judgement: Judgement, scenario: Scenario): Text {
  const says = { strong: saysWords(judgement.criterion, scenario) };
  return [...verdictText(judgement), " ", says, ` ${evidenceWords(judgement, scenario)}`];
}

export function opinionText(says: string): Text {
  return [{ verdict: "untested" }, " ", { strong: says }, " No rate can settle this."];
}

/** Whether each of a question's claims answers a part of it that has a name, so that the whole needs no answer. */
export function isAnsweredInParts({ parts }: Question): boolean {
  return parts.length === 1 || (parts.length > 1 && parts.every(({ claim }) => claim.when !== undefined));
}

/** One for each part, or one for the whole. */
export function answersTo(question: Question): string[] {
  const { parts } = question;
  return isAnsweredInParts(question)
    ? parts.map(({ judgement, claim }) => `${answerOf([judgement], claim.when)}.`)
    : [`${answerOf(parts.map(({ judgement }) => judgement))}.`];
}

/** Past `inFull` parts, a part that has a name gets only its answer and its own figure. */
export function answerBlocks(question: Question, inFull = question.parts.length): Block[] {
  const [answers, isInParts] = [answersTo(question), isAnsweredInParts(question)];
  const items = question.parts.map(({ claim, judgement, findings: { scenario, quoted } }, place): Text => {
    if (!isInParts) return claimText(judgement, scenario);
    const answer = { strong: answers[place] as string };
    if (place >= inFull) return [answer, ` ${findingWords(judgement, scenario)}`];
    // Its figures stand beside those of the rule that its own replaces, or is replaced by.
    const rule = claim.versus === undefined ? rivalOf(quoted, claim.rule) : undefined;
    const rival = rule === undefined ? undefined : judge({ ...claim, rule }, scenario, quoted.results);
    return [answer, ` ${evidenceWords(judgement, scenario, rival)}`];
  });
  return blocksOf(
    !isInParts && paragraph({ strong: prose(answers) }),
    list([...items, ...question.opinions.map(opinionText)], "verdicts"),
  );
}

/** A scenario's claims in full: each with its test, where it holds, and what would turn it. */
export function claimBlocks(findings: Findings): Block[] {
  const { scenario } = findings;
  return blocksOf(
    claimsIn(findings).map((judged) => {
      const { claim, judgement, otherReadings } = judged;
      return [
        heading(3, saysWords(claim, scenario)),
        paragraph(...verdictText(judgement), ` ${evidenceWords(judgement, scenario)}`),
        list([
          ...whereWords(judgement, scenario),
          otherReadings && judgement.tests[0] && firmnessWords(judged),
        ]),
        whatIfBlocks(judged),
      ];
    }),
    scenario.opinions.map(({ says }) => [
      heading(3, says),
      paragraph({ verdict: "untested" }, ` ${diceRolledWords(findings)}`),
    ]),
  );
}

function whatIfBlocks(judged: ClaimIn): Block[] {
  const { claim, whatIfs, findings } = judged;
  if (!claim.whatIf) return [];
  const [scenario, { path }] = [{ ...findings.scenario, sweeps: [claim.whatIf] }, claim.whatIf];
  const label = labelOf(scenario, path);
  const figures = tableOf(
    whatIfs,
    [
      [label, ({ value }) => nameWords(scenario, path, value)],
      ["Verdict", ({ judgement }) => verdictText(judgement)],
    ],
    [
      [`The ${rateWords(claim)}`, ({ judgement }) => ratesCell(judgement)],
      ["Holds in", ({ judgement }) => `${judgement.holds} of ${judgement.tests.length}`],
    ],
  );
  return blocksOf(whatIfWords(judged) || `The same claim, at other values of “${label}”:`, table(figures));
}

function ratesCell(judgement: Judgement): string {
  const { rates, bases } = proseFigures(judgement);
  if (bases === "") return rates;
  return judgement.criterion.versus === undefined ? `${bases} → ${rates}` : `${rates}, against ${bases}`;
}

/** The mean number of dice in one attempt, for each rule that was solved. */
function diceRolledWords({ quoted: { results }, scenario }: Findings): string {
  const each = [...groupBy(results.filter(isApplicable), ({ rule }) => rule)].flatMap(([rule, own]) => {
    const span = roughSpan(own.flatMap(({ diceRolled }) => diceRolled ?? []));
    return span ? `${span} for ${ruleWords(scenario, rule)}` : [];
  });
  return prose(
    "This cannot be simulated.",
    each.length > 0 &&
      `As a rough sign only, the average number of dice in an attempt of this scenario is ${listed(each)}.`,
  );
}
