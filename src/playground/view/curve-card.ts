/** A rate along any one field. */
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../../report/charts/chart.js";
import { sweepCharts } from "../../report/charts/sweeps.js";
import { rateWords } from "../../report/verdicts.js";
import { RATES, type Rate } from "../../rules/rates.js";
import { capitalised } from "../../words.js";
import { type Control, optionControls } from "../model/controls.js";
import { canBeAxis, curveAlong, usualAxis } from "../model/curve.js";
import type { Lab } from "../work/lab.js";
import { ChartFigure } from "./chart-figure.js";
import { answered, labelled, menu, tickBox } from "./parts.js";
import { AFTER_THE_FIGURES_MS, useAnswer } from "./use-answer.js";
import type { Editor } from "./use-editor.js";
import { questionOf } from "./use-figures.js";

interface Props {
  readonly editor: Editor;
  readonly lab: Lab;
  readonly sceneControls: readonly Control[];
}

export function CurveCard({ editor: { scene, state, show }, lab, sceneControls }: Props): ComponentChildren {
  const axes = [
    ...sceneControls.map((control) => ({ ...control, heading: "The scene", called: control.label })),
    ...scene.held.entries.flatMap((entry) =>
      optionControls(scene, entry).map((control) => ({
        ...control,
        heading: entry.name,
        called: `${control.label} (${entry.name})`,
      })),
    ),
  ].filter(canBeAxis);
  const axis = axes.find(({ key }) => key === state.axis) ?? usualAxis(axes);
  const curve = useMemo(() => axis && curveAlong(axis, scene), [axis?.key, scene]);
  const canBeUnnoticed = !scene.cases.some(({ subject }) => subject.inputs.camp);
  const focus = { rate: state.rate, givenUnnoticed: state.givenUnnoticed && canBeUnnoticed };

  const answer = useAnswer(
    useMemo(() => questionOf(curve?.cases ?? [], focus), [curve, focus.rate, focus.givenUnnoticed]),
    async (signal): Promise<Chart[]> => {
      if (!curve || curve.cases.length === 0) return [];
      const results = await lab.inBackground(curve, curve.cases, signal);
      const title = `${capitalised(rateWords(focus))}, by ${axis?.called}`;
      return sweepCharts({ scenario: curve, results }, focus).map((chart) => ({
        ...chart,
        name: "curve",
        title,
      }));
    },
    AFTER_THE_FIGURES_MS,
  );

  const rates = RATES.toReversed().map((rate) => ({
    value: rate,
    label: rateWords({ rate, givenUnnoticed: false }),
  }));
  const fields = axes.map(({ key, label, heading }) => ({ value: key, label, heading }));
  return h(
    "section",
    { class: "card", "aria-labelledby": "curve" },
    h("h2", { id: "curve" }, "What if one thing changes?"),
    h(
      "div",
      { class: "actions" },
      labelled(
        "Show the",
        menu({}, rates, focus.rate, (rate) => show({ rate: rate as Rate })),
      ),
      labelled(
        "along",
        menu({}, fields, axis?.key ?? "", (key) => show({ axis: key })),
      ),
      canBeUnnoticed &&
        h(
          "label",
          { class: "ticked" },
          tickBox({}, focus.givenUnnoticed, (givenUnnoticed) => show({ givenUnnoticed })),
          "once unnoticed",
        ),
    ),
    answered(answer, (charts) => charts.map((chart) => h(ChartFigure, { chart }))),
  );
}
