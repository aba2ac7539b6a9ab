/** A scenario's own page, and its short version. */
import type { Findings } from "../../analysis/findings.js";
import { hasTooManyMatchups, matchupsIn } from "../../analysis/matchups.js";
import { isOfTheFight } from "../../analysis/named-figure.js";
import { claimsIn } from "../../analysis/questions.js";
import { isRaid } from "../../analysis/raids.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { commandLine } from "../../command-line.js";
import { bundledNameOf } from "../../scenario/text/files.js";
import type { Scenario } from "../../scenario/types.js";
import type { Rule } from "../../scene/rule.js";
import { counted, inSentence } from "../../words.js";
import { weightsChart } from "../charts/changes.js";
import { takedownMeanings } from "../words/camp.js";
import { pointWords } from "../words/describe.js";
import { findingWords } from "../words/finding.js";
import { prose } from "../words/lists.js";
import { crossCheckWords, notApplicableNotes, tableNotes } from "../words/method.js";
import { ruleWords } from "../words/names.js";
import { turnWords } from "../words/readings.js";
import { settingWords } from "../words/rule-settings.js";
import { endingWords, storyText } from "../words/story.js";
import { turningWords } from "../words/sweeps.js";
import { winnerWords } from "../words/winners.js";
import { auditTable, auditWords } from "./audit.js";
import {
  aside,
  asides,
  type Block,
  blocksOf,
  code,
  figure,
  folded,
  heading,
  list,
  paragraph,
  table,
  titled,
  webOnly,
} from "./blocks.js";
import { claimBlocks } from "./claims.js";
import { changeBlocks, findingBlocks, trustBlocks } from "./findings-section.js";
import { fromInnerPage, OTHER_PAGES, type Section } from "./links.js";
import { extremesBlocks, reachTable } from "./matchups.js";
import { METHOD_TITLE, omissionBlocks } from "./method-section.js";
import { closeUpBlocks, withFight } from "./run.js";
import { characterBlocks, ruleBlocks } from "./setting-section.js";
import { byPoint } from "./tables.js";
import { weightSummary, weightTable } from "./weigh.js";

const MOST_ROWS = { web: 600, markdown: 100 };
const WEIGH_NOTE = "This weighs every rule, over all the cases and with any fight:";
const FIGHT_NOTE =
  "For a duel, a report on this scenario alone also finds what would turn each verdict on the fight.";
const SEARCH_NOTE =
  "Each is the smallest change of one thing that our search found, and was judged on all of the claim's cases. The search follows only the most promising changes, so it can miss a smaller one.";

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

function figureBlocks({ quoted }: Findings): Block[] {
  const { length } = quoted.results;
  const everyCase = (): Block[] => {
    const all = length <= MOST_ROWS.web && table(byPoint(quoted, "full"));
    const pointer = aside(`The report's spreadsheet, results.csv, has all ${counted(length, "case")}.`);
    return blocksOf(length > MOST_ROWS.markdown ? [all && webOnly(all), pointer] : all);
  };
  const close = closeUpBlocks(quoted, 3);
  return blocksOf(
    withFight(quoted, 3, close.length > 0 ? close : everyCase(), MOST_ROWS.markdown),
    asides(notApplicableNotes(quoted), tableNotes(quoted.results)),
  );
}

function commandFor(command: string, scenario: Scenario, flags: readonly string[] = []): Block {
  return code(
    commandLine([command, bundledNameOf(scenario.path) ?? scenario.file, ...scenario.flags, ...flags]),
  );
}

function checkingBlocks({ findings, flags }: Section): Block[] {
  return blocksOf("This gives the same figures:", commandFor("run", findings.scenario, flags));
}

/** How far the figures can be trusted. It ends a scenario's page and its post, and is never folded. */
function limitBlocks(findings: Findings): Block[] {
  return blocksOf(omissionBlocks(findings.scenario.game, 2), asides(crossCheckWords([findings])));
}

/** What drives its figure, and the least that would turn each verdict. */
function mattersBlocks({ findings, slug }: Section, isInFull: boolean): Block[] {
  const { scenario, claims, drivers = [] } = findings;
  const turns = list(claimsIn(findings).map(turnWords));
  const weights = drivers.map((weighing, place) => [
    weightSummary(weighing),
    isInFull &&
      place === 0 &&
      weightsChart(weighing).map((chart) => figure({ ...chart, name: `${slug}--weights` })),
    folded(
      `All that moves ${ruleWords(scenario, weighing.rule)}`,
      weightTable(weighing),
      WEIGH_NOTE,
      commandFor("weigh", scenario),
    ),
  ]);
  const drives = blocksOf(winnerBlocks(findings), weights);
  return titled(
    2,
    "What matters most",
    drives,
    asides(drives.length > 0 && !isInFull && claims.some(({ claim }) => isOfTheFight(claim)) && FIGHT_NOTE),
    turns.length > 0 && titled(3, "What would turn each verdict", turns, aside(SEARCH_NOTE)),
  );
}

function winnerBlocks({ scenario, quoted }: Findings): Block[] {
  const [first] = figuresNamedIn(scenario);
  return first ? list(winnerWords(quoted, first)) : [];
}
