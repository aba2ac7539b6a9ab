/** The ticked rules' charts and tables: those of any fight, and those of the attempt. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isApplicable, type Result } from "../../../analysis/results.js";
import { alarmsChart, outcomesChart, ratesChart } from "../../../present/charts/attempts.js";
import type { Chart } from "../../../present/charts/chart.js";
import { fightCharts } from "../../../present/charts/fight.js";
import { damageChart } from "../../../present/charts/histogram.js";
import { raidChart } from "../../../present/charts/raid.js";
import {
  aside,
  type Block,
  details,
  figure,
  folded,
  inlinesOf,
  paragraph,
  table,
} from "../../../present/pages/blocks.js";
import { fightBlocks, sneakOrFightBlocks } from "../../../present/pages/fight.js";
import { sideBySide } from "../../../present/pages/tables.js";
import { caveatsOf } from "../../../present/words/describe.js";
import { tableNotes } from "../../../present/words/method.js";
import { labelled } from "../../../present/words/names.js";
import { approachNotes, ownDefaultNotes } from "../../../scenario/notes.js";
import { hasCamp } from "../../../scene/camp.js";
import { isSame } from "../../model/draft.js";
import { Answered } from "../answer.js";
import { blocksView } from "../blocks.js";
import { Card } from "../parts.js";
import type { Answers, Figures } from "../use-figures.js";

/** A raid has its words and its chart even with no fight. A fault is shown once, with the scores. */
export function FigureCards({ attempts, fights }: Answers): ComponentChildren {
  const isCamp = attempts.value?.results.some(hasCamp);
  const { value, stale } = fights ?? attempts;
  const ofFight = useMemo(() => (fights || isCamp) && value && blocksView(fightCardBlocks(value)), [value]);
  const ofAttempt = useMemo(
    () => attempts.value?.results.some(isApplicable) && blocksView(attemptBlocks(attempts.value)),
    [attempts.value],
  );
  return (
    <>
      {(ofFight || fights?.stale) && (
        <Card id="fight" title={isCamp ? "How the night goes" : "The fight"}>
          <Answered value={ofFight} stale={stale} />
        </Card>
      )}
      {ofAttempt && (
        <Card id="attempt" title={isCamp ? "The plan" : "The attempt"}>
          <Answered value={ofAttempt} stale={attempts.stale} />
        </Card>
      )}
    </>
  );
}

const FIXED_APPROACH =
  "The approach is fixed here, so these figures leave out the risk of being spotted on the way. To count it, set Approach to “roll”.";

/** The answer comes before the chart, and the rest of its words after it. */
function fightCardBlocks({ scene: { held, common }, results }: Figures): Block[] {
  const study = { scenario: held, results: results.map((one) => ({ ...one, at: results[0]?.at ?? {} })) };
  const charts = [...raidChart(study), ...fightCharts(study)].map(figure);
  const words = sneakOrFightBlocks(study).flatMap(withLeadApart);
  const rest = fightBlocks(study, 3);
  return [
    ...words.slice(0, 1),
    ...(common.subject.inputs.approach === "roll" ? [] : [paragraph(FIXED_APPROACH)]),
    ...charts.slice(0, 1),
    ...words.slice(1),
    ...folded("More about the fight", [...charts.slice(1), ...rest.filter(({ kind }) => kind === "table")]),
    ...rest.filter((block) => block.kind === "paragraph" && block.aside),
  ];
}

/** A paragraph that opens in bold becomes two. */
function withLeadApart(block: Block): Block[] {
  const [lead, ...rest] = block.kind === "paragraph" ? inlinesOf(block.text) : [];
  return typeof lead === "object" && "strong" in lead ? [paragraph(lead), paragraph(...rest)] : [block];
}

const PIN_NOTE = "What is pinned has the settings of that time, and not those above.";

function attemptBlocks({ scene: { scenario, held, common }, results, pinned }: Figures): Block[] {
  const study = { scenario, results };
  const paired = results.flatMap((one) => [...labelled(scenario, [one]), ...pinnedUnlike(one, pinned)]);
  const noted = (chart: Chart): Block =>
    figure(paired.length > results.length ? { ...chart, notes: [PIN_NOTE, ...chart.notes] } : chart);
  const rules = results.map(({ rule }) => rule);
  const notes = [
    ...tableNotes(results),
    ...caveatsOf(held, rules),
    ...approachNotes(held.entries, held.cases),
    ...ownDefaultNotes(held, held.cases, common),
  ];
  return [
    noted(outcomesChart(study, paired)),
    ...(results.some(hasCamp) ? [figure(alarmsChart(study))] : []),
    details("Damage, and each rate", [figure(damageChart(study)), noted(ratesChart(study, paired))]),
    details("Every figure, as a table", [table(sideBySide(scenario, paired))]),
    aside(notes.join(" ")),
  ];
}

/** The same rule's pinned result, if that differs. */
function pinnedUnlike(result: Result, pinned?: Figures): Result[] {
  const essenceOf = (one: Result): unknown => ({ ...one, scenario: undefined, difference: undefined });
  const old = pinned?.results.find((one) => one.rule === result.rule);
  if (!pinned || !old || isSame(essenceOf(old), essenceOf(result))) return [];
  return labelled(pinned.scene.scenario, [old]).map((one) => ({ ...one, rule: `${one.rule}, pinned` }));
}
