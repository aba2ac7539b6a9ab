/** The scores' figure along any one field, with a mark where that field stands now. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { hasFights, withOpenFights } from "../../../analysis/fights.js";
import { type FigureName, isOfTheFight, TAKEDOWN, WON } from "../../../analysis/named-figure.js";
import { resultsOf, type Simulation } from "../../../analysis/results.js";
import { figureTitle } from "../../../present/charts/caption.js";
import { sweepChart } from "../../../present/charts/sweeps.js";
import { listed } from "../../../words.js";
import { type Axis, axesOf, curveAlong, usualAxis } from "../../model/curve.js";
import { figureOf } from "../../model/state.js";
import { attemptAlone, ROUGH_SAMPLE } from "../../work/calculator.js";
import { Worked } from "../answer.js";
import { ChartFigure } from "../charts/chart-figure.js";
import { withNowLine } from "../charts/now-line.js";
import { useEditor } from "../editor.js";
import { Menu } from "../form.js";
import { Card } from "../parts.js";
import type { Answers } from "../use-figures.js";

export function CurveCard({ fights }: Answers): ComponentChildren {
  const { scene, state, show } = useEditor();
  const axes = useMemo(() => axesOf(scene), [scene]);
  const axis = axes.find(({ key }) => key === state.axis) ?? usualAxis(axes);
  if (!axis || scene.held.cases.length === 0) return undefined;
  const figure = figureOf(state, scene);
  const choices = axes.map((one) => ({ ...one, value: one.key }));
  return (
    <Card id="curve" title="What if one thing changes?">
      <Menu label="Along" choices={choices} value={axis.key} onChoose={(key) => show({ axis: key })} />
      <Curve axis={axis} figure={isOfTheFight(figure) ? TAKEDOWN : figure} />
      {fights?.value?.results.some(hasFights) && (
        <Curve axis={axis} figure={isOfTheFight(figure) ? figure : WON} />
      )}
    </Card>
  );
}

function Curve({ axis, figure }: { readonly axis: Axis; readonly figure: FigureName }): ComponentChildren {
  const { scene } = useEditor();
  const isFought = isOfTheFight(figure);
  const work = async (simulation: Simulation): Promise<ComponentChildren> => {
    const { scenario, now } = curveAlong(axis, scene);
    const cases = isFought ? scenario.cases : scenario.cases.map(attemptAlone);
    const solved = await resultsOf(scenario, cases, simulation);
    const study = { scenario, results: isFought ? withOpenFights(solved) : solved };
    const chart = sweepChart(study, figure);
    const title = `${figureTitle(study, figure)}, by ${axis.called}`;
    const exempt = axis.exempt[0] ? [`These values are not for ${listed(axis.exempt)}.`] : [];
    const own = { name: isFought ? "fight-curve" : "curve", title, notes: [...exempt, ...chart.notes] };
    return <ChartFigure chart={withNowLine({ ...chart, ...own }, now)} />;
  };
  const inputs = [axis, JSON.stringify(figure)];
  return <Worked inputs={inputs} delayMs={isFought ? 300 : 150} raidTrials={ROUGH_SAMPLE} work={work} />;
}
