/** A scenario's own page, and its short version. */
import type { Findings } from "../../analysis/findings.js";
import { hasTooManyMatchups, matchupsIn } from "../../analysis/matchups.js";
import { isRaid } from "../../analysis/raids.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import type { Rule } from "../../scene/rule.js";
import { inSentence } from "../../words.js";
import { takedownMeanings } from "../words/camp.js";
import { pointWords } from "../words/describe.js";
import { findingWords } from "../words/finding.js";
import { prose } from "../words/lists.js";
import { ruleWords } from "../words/names.js";
import { settingWords } from "../words/rule-settings.js";
import { endingWords, storyText } from "../words/story.js";
import { turningWords } from "../words/sweeps.js";
import { auditTable, auditWords } from "./audit.js";
import {
  aside,
  type Block,
  blocksOf,
  code,
  figure,
  folded,
  heading,
  list,
  paragraph,
  table,
  webOnly,
} from "./blocks.js";
import { claimBlocks } from "./claims.js";
import { checkingBlocks, figureBlocks, limitBlocks } from "./figures-section.js";
import { changeBlocks, findingBlocks, trustBlocks } from "./findings-section.js";
import { fromInnerPage, OTHER_PAGES, type Section } from "./links.js";
import { extremesBlocks, reachTable } from "./matchups.js";
import { mattersBlocks, winnerBlocks } from "./matters-section.js";
import { METHOD_TITLE } from "./method-section.js";
import { characterBlocks, ruleBlocks } from "./setting-section.js";

/** A report on one scenario: a short page that links to no other, so that it can be published as it is. */
export function post(section: Section): Block[] {
  const { findings, charts } = section;
  const { scenario, results } = findings;
  const terms = takedownMeanings(results).map((meaning) => `A takedown: ${inSentence(meaning)}`);
  // Readers cannot look up a rule of the designer's own, or one with other numbers.
  const isUnknown = (rule: Rule): boolean =>
    scenario.rulebook?.rules.includes(rule) || settingWords(scenario, rule).length > 0;
  return blocksOf(
    heading(1, scenario.title),
    aside(scenario.game.title),
    scenario.intro,
    scenario.about,
    changeBlocks([findings]),
    // Goals are the designer's own business. Readers get the figures that they are about.
    findingBlocks(findings, findingWords),
    winnerBlocks(findings),
    charts.main.slice(0, 1).map(figure),
    trustBlocks(findings),
    ruleBlocks(scenario, isUnknown),
    characterBlocks(scenario),
    folded("Every figure", figureBlocks(findings), checkingBlocks(section)),
    limitBlocks(findings),
    aside(prose(terms, "Every figure here is computed from the rules' dice, by sneakbench.")),
  );
}

/** The finding, the setting, the charts that matter, and then the rest, folded. */
export function scenarioPage(section: Section, isInFull: boolean): Block[] {
  const { findings, playgroundLink, charts } = section;
  const { scenario, quoted } = findings;
  const bestiary = hasTooManyMatchups(scenario) && matchupsIn(quoted);
  const trends = figuresNamedIn(scenario).flatMap((name) => turningWords(quoted, name));
  return blocksOf(
    heading(1, scenario.title),
    aside(scenario.game.title),
    scenario.about,
    changeBlocks([findings]),
    findingBlocks(findings),
    charts.main.slice(0, 1).map(figure),
    trustBlocks(findings),
    characterBlocks(scenario),
    scenario.notes.map((note) => aside(note)),
    ruleBlocks(scenario, () => true),
    mattersBlocks(section, isInFull),
    heading(2, "A closer look"),
    charts.main.slice(1).map(figure),
    bestiary && [table(reachTable(scenario, bestiary)), extremesBlocks(scenario, bestiary, 3)],
    folded("Each claim, case by case", claimBlocks(findings)),
    folded("Where one more point counts", list(trends)),
    folded("Other readings of the rules", readingBlocks(findings)),
    folded("More charts", charts.more.map(figure)),
    folded("Every figure", figureBlocks(findings)),
    folded(`${quoted.results.some(isRaid) ? "A raid" : "An attempt"}, roll by roll`, storyBlocks(findings)),
    folded("Check it yourself", checkingBlocks(section)),
    !isInFull && aside("A report on this scenario alone draws every chart that it has."),
    limitBlocks(findings),
    paragraph(fromInnerPage(METHOD_TITLE, OTHER_PAGES.method)),
    webOnly(paragraph({ link: "Try it in the playground", to: `../${playgroundLink}` })),
  );
}

function readingBlocks({ scenario, audit }: Findings): Block[] {
  if (!audit?.readings.length) return [];
  const key = "Each change is in percentage points, over all attempts: those that are spotted count too.";
  return blocksOf(prose(auditWords(scenario, audit.readings)), auditTable(scenario, audit.readings, key));
}

function storyBlocks({ scenario, stories }: Findings): Block[] {
  return stories.flatMap((story) => {
    const where = pointWords(scenario, story.case.at);
    return [
      heading(3, `Under ${ruleWords(scenario, story.case.rule)}${where && ` (${where})`}`),
      code(`Dice: ${story.faces.join(" ")}\n\n${storyText(story.lines)}\n\n${endingWords(story)}`),
    ];
  });
}
