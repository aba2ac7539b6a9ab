/** "What matters most" on a scenario's page: what drives its figure, and the least that would turn each verdict. */
import type { Findings } from "../../analysis/findings.js";
import { isOfTheFight } from "../../analysis/named-figure.js";
import { claimsIn } from "../../analysis/questions.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { weightsChart } from "../charts/changes.js";
import { ruleWords } from "../words/names.js";
import { turnWords } from "../words/readings.js";
import { winnerWords } from "../words/winners.js";
import { aside, asides, type Block, blocksOf, figure, folded, list, titled } from "./blocks.js";
import { commandFor } from "./figures-section.js";
import type { Section } from "./links.js";
import { weightSummary, weightTable } from "./weigh.js";

const WEIGH_NOTE = "This weighs every rule, over all the cases and with any fight:";
const FIGHT_NOTE =
  "For a duel, a report on this scenario alone also finds what would turn each verdict on the fight.";
const SEARCH_NOTE =
  "Each is the smallest change of one thing that our search found, and was judged on all of the claim's cases. The search follows only the most promising changes, so it can miss a smaller one.";

export function mattersBlocks({ findings, slug }: Section, isInFull: boolean): Block[] {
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

export function winnerBlocks({ scenario, quoted }: Findings): Block[] {
  const [first] = figuresNamedIn(scenario);
  return first ? list(winnerWords(quoted, first)) : [];
}
