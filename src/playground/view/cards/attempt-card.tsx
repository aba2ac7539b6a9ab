/** The charts and the table of the attempt. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ownTextOf } from "../../../analysis/gate/rule-edits.js";
import { isApplicable, type Result } from "../../../analysis/results.js";
import { alarmsChart, outcomesChart, ratesChart } from "../../../present/charts/attempts.js";
import type { Chart } from "../../../present/charts/chart.js";
import { damageChart } from "../../../present/charts/histogram.js";
import { aside, type Block, details, figure, table } from "../../../present/pages/blocks.js";
import { sideBySide } from "../../../present/pages/tables.js";
import { caveatsOf } from "../../../present/words/describe.js";
import { tableNotes } from "../../../present/words/method.js";
import { labelled } from "../../../present/words/names.js";
import { approachNotes, ownDefaultNotes } from "../../../scenario/notes.js";
import { hasCamp } from "../../../scene/camp.js";
import type { Scene } from "../../model/state.js";
import { Blocks } from "../blocks.js";
import { Answered } from "../parts.js";
import type { Answer, Figures } from "../use-answer.js";

export function AttemptCard({ figures }: { readonly figures: Answer<Figures> }): ComponentChildren {
  const { value } = figures;
  const blocks = useMemo(
    () => value?.results.some(isApplicable) && <Blocks blocks={blocksOf(value)} />,
    [value],
  );
  // A fault is shown once, with the scores.
  return (
    blocks && (
      <div class="card">
        <Answered answer={figures}>{() => blocks}</Answered>
      </div>
    )
  );
}

function blocksOf(figures: Figures): Block[] {
  const { scene, results } = figures;
  const { scenario, held, common } = scene;
  const [study, paired] = [{ scenario, results }, withPinned(figures)];
  const pinNotes =
    paired.length > results.length
      ? ["What is pinned has the settings of that time, and not those above."]
      : [];
  const noted = (chart: Chart): Chart => ({ ...chart, notes: [...pinNotes, ...chart.notes] });
  const notes = [
    ...tableNotes(results),
    ...caveatsOf(
      scenario,
      results.map(({ rule }) => rule),
    ),
    ...approachNotes(held.entries, held.cases),
    ...ownDefaultNotes(held, held.cases, common),
  ];
  return [
    figure(noted(outcomesChart(study, paired))),
    ...(results.some(hasCamp) ? [figure(alarmsChart(study))] : []),
    details(
      "Damage, and each rate",
      [damageChart(study), noted(ratesChart(study, paired))].map((chart) => figure(chart)),
    ),
    details("Every figure, as a table", [table(sideBySide(scenario, paired))]),
    aside(notes.join(" ")),
  ];
}

/** Each result, followed by its pinned one if that had other inputs, other options or another text. */
function withPinned({ scene, results, pinned }: Figures): Result[] {
  const { scenario } = scene;
  if (!pinned) return labelled(scenario, results);
  // A label tells of the options as they are now, which the pinned result did not have.
  const asWritten = { ...scenario, entries: scenario.entries.map((entry) => ({ ...entry, changes: [] })) };
  return results.flatMap((result) => {
    const old = pinned.results.filter(
      (one) => one.rule === result.rule && settingsOf(one, pinned.scene) !== settingsOf(result, scene),
    );
    return [
      ...labelled(scenario, [result]),
      ...labelled(asWritten, old).map((one) => ({ ...one, rule: `${one.rule}, pinned` })),
    ];
  });
}

function settingsOf({ rule, inputs, options }: Result, { scenario }: Scene): string {
  const entry = scenario.entries.find(({ name }) => name === rule);
  return JSON.stringify([inputs, options, entry && ownTextOf(entry.rule)]);
}
