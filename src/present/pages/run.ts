/** What `run` prints, and the parts of it that a report's page has too. */
import { isAboutTheFight } from "../../analysis/focus.js";
import { judge } from "../../analysis/judge.js";
import { hasMatchups, matchupsIn } from "../../analysis/matchups.js";
import { isRaid } from "../../analysis/raids.js";
import { forJudging, isApplicable, type Result, type Study } from "../../analysis/results.js";
import { rivalriesIn } from "../../analysis/rivalries.js";
import { figuresNamedIn } from "../../analysis/trends.js";
import { groupBy } from "../../collections.js";
import type { Scenario } from "../../scenario/types.js";
import { hasCamp } from "../../scene/camp.js";
import { counted, listed } from "../../words.js";
import { comparisonWords } from "../words/answers.js";
import { caveatsOf, pointWords } from "../words/describe.js";
import { prose } from "../words/lists.js";
import { MATCHUPS_TITLE } from "../words/matchups.js";
import { notApplicableNotes, sampleNote, tableNotes } from "../words/method.js";
import { labelled, namesToType } from "../words/names.js";
import { sceneWords, statLines } from "../words/scene.js";
import { turningWords } from "../words/sweeps.js";
import { goalWords } from "../words/verdicts.js";
import { winnerWords } from "../words/winners.js";
import { asides, type Block, blocksOf, heading, list, table, titled } from "./blocks.js";
import { claimText } from "./claims.js";
import { fightBlocks, sneakOrFightBlocks } from "./fight.js";
import { matchupBlocks } from "./matchups.js";
import { byPoint, sideBySide } from "./tables.js";

/** More columns than this do not fit a terminal or a page. */
const RULES_A_TABLE = 4;
const MOST_CLOSE_UPS = 4;

export const WHO_TITLE = "Who attacks whom";

export function runBlocks(sampled: Study): Block[] {
  const study = forJudging(sampled);
  const { scenario, results } = study;
  const [close, stats, names] = [closeUpBlocks(study, 2), statLines(scenario), namesToType(scenario)];
  // A cast's grid or its summary says it all.
  const isCastAlone = hasMatchups(scenario) && Object.keys(scenario.cast).length > 0;
  const attempt = blocksOf(
    hasMatchups(scenario) && titled(2, MATCHUPS_TITLE, matchupBlocks(scenario, matchupsIn(study))),
    close.length > 0 ? close : !isCastAlone && table(byPoint(study, "brief")),
    list([
      ...rivalriesIn(study).map(comparisonWords),
      ...figuresNamedIn(scenario).flatMap((name) => [
        ...winnerWords(study, name),
        ...turningWords(study, name),
      ]),
    ]),
  );
  const claims = scenario.claims.map((claim) => claimText(judge(claim, scenario, results), scenario));
  const goals = scenario.goals.map((goal) => goalWords(judge(goal, scenario, results), scenario));
  const whatToType = prose(
    names.length > 0 && `In files and commands, type ${listed(names)}.`,
    close.length === 0 &&
      `Add --csv for every figure of all ${counted(results.length, "case")}, to open in a spreadsheet.`,
  );
  return blocksOf(
    heading(1, `${scenario.title} (${scenario.game.title})`),
    results.some(isRaid) && [sneakOrFightBlocks(study), heading(2, WHO_TITLE)],
    sceneBlocks(scenario),
    stats.length > 0 && table({ head: ["", "Stat block"], rows: stats, wordColumns: 2 }),
    withFight(study, 2, attempt),
    titled(2, "Claims", list(claims)),
    titled(2, "Goals", list(goals)),
    asides(
      notApplicableNotes(study),
      prose(tableNotes(results), sampleNote(sampled)),
      caveatsOf(scenario),
      whatToType,
    ),
  );
}

export function sceneBlocks(scenario: Scenario): Block[] {
  const [scene, ...particulars] = sceneWords(scenario);
  return blocksOf(scene, list(particulars));
}

/** The fight comes first where the scenario is about it. */
export function withFight(study: Study, level: 2 | 3, attempt: readonly Block[], mostRows?: number): Block[] {
  const fight = fightBlocks(study, level, mostRows);
  return isAboutTheFight(study)
    ? blocksOf(fight, titled(level, "Before the fight", attempt))
    : [...attempt, ...fight];
}

/** The points that are shown in full: the only one, or a few whose alarms a sweep's table has no room for. */
export function closeUps({ scenario, results }: Study): { where: string; results: readonly Result[] }[] {
  const points = [...groupBy(results, ({ at }) => at)];
  if (points.length > 1 && (!results.some(hasCamp) || hasMatchups(scenario))) return [];
  // Such a sweep as that of the others in a camp leaves the plan as it is.
  const plans = groupBy(points, ([, here]) =>
    JSON.stringify(here.map((one) => one.applicable && [one.rates, one.alarms, one.damage.mean])),
  );
  if (plans.size > MOST_CLOSE_UPS) return [];
  return [...plans.values()].map((alike) => ({
    where:
      plans.size > 1 || points.length === 1 ? alike.map(([at]) => pointWords(scenario, at)).join("; ") : "",
    results: alike[0]?.[1] ?? [],
  }));
}

/** The rules side by side, at each of those points. */
export function closeUpBlocks(study: Study, level: 2 | 3): Block[] {
  return closeUps(study).flatMap(({ where, results }) => {
    const all = labelled(study.scenario, results);
    const size = Math.ceil(all.length / Math.ceil(all.length / RULES_A_TABLE));
    const shares = [...groupBy(all, (result) => Math.floor(all.indexOf(result) / size)).values()];
    const tables = shares.map((some) => table(sideBySide(study.scenario, some, all.find(isApplicable))));
    return blocksOf(where && heading(level, where), tables);
  });
}
