/** Every scenario of a report, game by game, with every verdict. */
import { groupBy } from "../../collections.js";
import { caveatsOf } from "../words/describe.js";
import { distinct } from "../words/lists.js";
import { answerOf, saysWords } from "../words/verdicts.js";
import { asides, type Block, blocksOf, heading, list, paragraph, type Text } from "./blocks.js";
import { verdictText } from "./claims.js";
import { fromInnerPage, type Section } from "./links.js";

export const CONTENTS_TITLE = "Every scenario and claim";

export function byGame(sections: readonly Section[]): { game: string; anchor: string; own: Section[] }[] {
  const games = [...groupBy(sections, ({ findings }) => findings.scenario.game.title)];
  return games.map(([game, own], place) => ({ game, anchor: `game-${place + 1}`, own }));
}

export function contentsPage(sections: readonly Section[]): Block[] {
  const games = byGame(sections).map(({ game, anchor, own }) => {
    const caveats = own.flatMap(({ findings: { scenario } }) => {
      const judged = scenario.claims.flatMap(({ rule, versus }) => [rule, versus]);
      return caveatsOf(scenario, judged);
    });
    return [heading(2, game, anchor), own.map(scenarioBlocks), asides(distinct(caveats))];
  });
  return blocksOf(heading(1, CONTENTS_TITLE), games);
}

function scenarioBlocks({ findings: { scenario, claims }, slug }: Section): Block[] {
  const verdicts = claims.map(
    ({ claim, judgement }): Text =>
      claim.answers && claim.when
        ? [`${claim.answers} `, { strong: `${answerOf([judgement], claim.when)}.` }]
        : [...verdictText(judgement), ` ${saysWords(claim, scenario)}`],
  );
  const opinions = scenario.opinions.map(({ says }): Text => [{ verdict: "untested" }, ` ${says}`]);
  return [paragraph(fromInnerPage(scenario.title, slug)), ...list([...verdicts, ...opinions], "claims")];
}
