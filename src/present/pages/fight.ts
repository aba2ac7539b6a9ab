/** The fight's figures, for the terminal and the report alike. */
import { hasFights, whyNoFight } from "../../analysis/fights.js";
import { hasTooManyMatchups } from "../../analysis/matchups.js";
import { isRaid } from "../../analysis/raids.js";
import { forJudging, type Study } from "../../analysis/results.js";
import { outcomeWords } from "../words/answers.js";
import { assumptionWords } from "../words/camp.js";
import { sneakOrFightAnswer, sneakOrFightWords } from "../words/fight.js";
import { prose } from "../words/lists.js";
import { reasonNotes } from "../words/method.js";
import { raidWords } from "../words/raid.js";
import { asides, type Block, blocksOf, list, paragraph, table, titled } from "./blocks.js";
import { fightTable } from "./tables.js";

const KEY =
  "Just attacking is the open fight, with no attempt before it. A win with no fight takes 0 rounds. Unanswered is a win before any foe attacks.";

/** Whether to sneak up or just attack, and the figures that say so. A raid has its figures even with no fight. */
export function sneakOrFightBlocks(study: Study): Block[] {
  const answer = sneakOrFightAnswer(forJudging(study));
  const lead = (words: string): Block =>
    answer ? paragraph({ strong: answer }, ` ${words}`) : paragraph(words);
  if (!study.results.some(isRaid)) return answer ? [lead(prose(sneakOrFightWords(study)))] : [];
  const raids = raidWords(study);
  if (raids.length === 0) return blocksOf(outcomeWords(study));
  const terms = raids.map((raid) => raid.terms);
  return blocksOf(
    raids.map(({ statement, details }, place) => [place === 0 ? lead(statement) : statement, list(details)]),
    asides(prose(terms, assumptionWords(study.scenario))),
  );
}

/** Nothing for a scenario with no fight. A raid's words go before. A table of more than `mostRows` is left out. */
export function fightBlocks(study: Study, level: 2 | 3, mostRows = Number.POSITIVE_INFINITY): Block[] {
  const { scenario, results } = study;
  const isFought = results.some(hasFights);
  const figures = isFought && !hasTooManyMatchups(scenario) && fightTable(study);
  return titled(
    level,
    "The fight",
    !results.some(isRaid) && sneakOrFightBlocks(study),
    figures && figures.rows.length <= mostRows && table(figures),
    asides(isFought && KEY, reasonNotes(scenario, results, "No fight", whyNoFight)),
  );
}
