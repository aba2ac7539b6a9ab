/** What one scenario found, as its page and its post both open. */
import type { Findings } from "../../analysis/findings.js";
import { isAboutTheFight } from "../../analysis/focus.js";
import { hasMatchups, matchupsIn } from "../../analysis/matchups.js";
import { claimsIn, questionsIn } from "../../analysis/questions.js";
import { isRaid } from "../../analysis/raids.js";
import { listed } from "../../words.js";
import { outcomeWords } from "../words/answers.js";
import { caveatsOf, labelOf, nameWords } from "../words/describe.js";
import { distinct, phrases } from "../words/lists.js";
import { reachWords } from "../words/matchups.js";
import { stunNote } from "../words/method.js";
import { notAuditedWords, readingWords } from "../words/readings.js";
import { goalWords } from "../words/verdicts.js";
import { auditWords } from "./audit.js";
import { asides, type Block, blocksOf, heading, list, paragraph } from "./blocks.js";
import { answerBlocks, claimText, opinionText } from "./claims.js";
import { sneakOrFightBlocks } from "./fight.js";

/** A claim that answers a question stands under it, with the answer in place of a verdict. */
export function findingBlocks(findings: Findings, wordGoal = goalWords): Block[] {
  const { scenario, quoted, claims, goals } = findings;
  const verdicts = [
    ...claims.filter(({ claim }) => !claim.answers).map(({ judgement }) => claimText(judgement, scenario)),
    ...scenario.opinions.filter(({ answers }) => !answers).map(({ says }) => opinionText(says)),
  ];
  const questions = questionsIn([findings]);
  const fight = sneakOrFightBlocks(quoted);
  const isARaid = quoted.results.some(isRaid);
  // A raid's figures are many, and so follow any answer to a question.
  const isOnTheFight = isARaid ? questions.length === 0 : isAboutTheFight(quoted);
  return blocksOf(
    isOnTheFight && fight,
    claims.length === 0 && (!isARaid || hasMatchups(scenario)) && list(summaryWords(findings), "verdicts"),
    questions.map((question) => [
      question.asks !== scenario.title && heading(2, question.asks),
      answerBlocks(question),
    ]),
    questions.length > 0 && verdicts.length > 0 && heading(2, "What else we tested"),
    list(verdicts, "verdicts"),
    list(goals.map((goal) => wordGoal(goal, scenario))),
    !isOnTheFight && fight,
    asides(stunNote(quoted.results)),
  );
}

/** What a scenario finds where it makes no claim. */
export function summaryWords({ scenario, quoted }: Findings): string[] {
  const matchups = hasMatchups(scenario) && matchupsIn(quoted);
  return matchups && matchups.targets.length > 1
    ? matchups.grids.map((grid) => reachWords(scenario, matchups, grid))
    : outcomeWords(quoted);
}

/** The reading that matters most, and how far the rules' sources can be trusted. */
export function trustBlocks(findings: Findings): Block[] {
  const { scenario, claims, audit } = findings;
  return blocksOf(
    audit ? readingWords(claimsIn(findings)) : notAuditedWords(findings),
    claims.length === 0 && audit?.readings[0] && auditWords(scenario, audit.readings)[0],
    asides(caveatsOf(scenario)),
  );
}

/** What the command line changed, so that nobody takes these figures for those of the scenario as it is written. */
export function changeBlocks(all: readonly Findings[]): Block[] {
  const changes = all.flatMap(({ scenario }) => {
    const set = scenario.settings
      .filter(({ source }) => source === "flag")
      .map(({ path, shown }) => `${labelOf(scenario, path)}: ${nameWords(scenario, path, shown)}`);
    const swept = scenario.sweeps
      .filter(({ path }) => scenario.flags.some((flag) => flag.startsWith(`${path}=`)))
      .map(({ path }) => labelOf(scenario, path));
    return phrases(set, swept.length > 0 && `the values tried for ${listed(swept)}`);
  });
  if (changes.length === 0) return [];
  return [paragraph({ strong: "Changed for this report:" }, ` ${distinct(changes).join("; ")}.`)];
}
