/** One scenario: its controls, and all that follows from them. A panel or a card needs only the editor. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { hasMatchups } from "../../analysis/matchups.js";
import { sceneControls } from "../model/controls.js";
import { refusedIn } from "../model/session.js";
import { isUnfinished } from "../model/writing/writing.js";
import type { Calculator } from "../work/calculator.js";
import { CurveCard } from "./cards/curve-card.js";
import { FightCard } from "./cards/fight-card.js";
import { chartsOf, FigureTable, SmallPrint } from "./cards/figure-details.js";
import { MatchupsCard } from "./cards/matchups-card.js";
import { RollCard } from "./cards/roll-card.js";
import { VerdictsCard } from "./cards/verdicts-card.js";
import { ChartFigure } from "./charts/chart-figure.js";
import { RulesPanel } from "./controls/rules-panel.js";
import { ScenePanel } from "./controls/scene-panel.js";
import { Answered } from "./parts.js";
import { ScoreBar } from "./score-bar.js";
import { Title } from "./title.js";
import type { Editor } from "./use-editor.js";
import { useFigures } from "./use-figures.js";
import { RuleEditor } from "./writing/rule-editor.js";

interface Props {
  readonly editor: Editor;
  readonly calculator: Calculator;
}

export function ScenarioView({ editor, calculator }: Props): ComponentChildren {
  const { scene, state, entered } = editor;
  const controls = useMemo(() => sceneControls(scene), [scene]);
  const panels = useMemo(
    () => (
      <div class="panels">
        <ScenePanel controls={controls} editor={editor} />
        <RulesPanel sceneControls={controls} editor={editor} />
      </div>
    ),
    [scene, entered],
  );
  const { figures, fights } = useFigures(editor, calculator);
  const [outcomes, ...others] = useMemo(() => {
    const { value } = figures;
    return value
      ? chartsOf(value).map((chart) => <ChartFigure key={chart.name} chart={chart} caption={value.caption} />)
      : [];
  }, [figures.value]);
  // A fault is shown once, with the scores.
  const quietly = { ...figures, fault: undefined };

  return (
    <main class={isUnfinished(state) ? "unfinished" : refusedIn(editor).length > 0 ? "waiting" : undefined}>
      {panels}
      <div class="results">
        <Title editor={editor} />
        <ScoreBar editor={editor} figures={figures} fights={fights} />
        {state.writing && (
          <RuleEditor
            key={state.writing.index}
            editor={editor}
            writing={state.writing}
            sceneControls={controls}
            failure={figures.stale ? undefined : figures.failure}
          />
        )}
        <div class="findings">
          {hasMatchups(scene.scenario) && <MatchupsCard editor={editor} calculator={calculator} />}
          {fights && <FightCard fights={fights} />}
          {outcomes && (
            <div class="card">
              <Answered answer={quietly}>
                {(value) => (
                  <>
                    {outcomes}
                    <FigureTable {...value} />
                    <SmallPrint {...value} />
                  </>
                )}
              </Answered>
            </div>
          )}
          <VerdictsCard kind="goals" editor={editor} calculator={calculator} />
          <CurveCard editor={editor} calculator={calculator} sceneControls={controls} />
          <VerdictsCard kind="claims" editor={editor} calculator={calculator} />
          {outcomes && (
            <div class="card">
              <Answered answer={quietly}>{() => others}</Answered>
            </div>
          )}
          <RollCard editor={editor} calculator={calculator} />
        </div>
      </div>
    </main>
  );
}
