/** The whole page: one scenario's controls, and all that follows from them. */
import type { ComponentChildren } from "preact";
import { hasMatchups } from "../../analysis/matchups.js";
import { withTitle } from "../model/actions.js";
import { isRaid } from "../model/cast/members.js";
import { isRefused } from "../model/session.js";
import { isEdited } from "../model/state.js";
import { isUnfinished } from "../model/writing/writing.js";
import { CurveCard } from "./cards/curve-card.js";
import { FigureCards } from "./cards/figure-cards.js";
import { MatchupsCard } from "./cards/matchups-card.js";
import { RollCard } from "./cards/roll-card.js";
import { VerdictsCard } from "./cards/verdicts-card.js";
import { WeightsCard } from "./cards/weights-card.js";
import { RaidCard } from "./controls/raid-card.js";
import { RulesPanel } from "./controls/rules-panel.js";
import { ScenePanel } from "./controls/scene-panel.js";
import { EditorContext, type Page, useEditor, useNewEditor } from "./editor.js";
import { TextBox } from "./form.js";
import { Button, Fold } from "./parts.js";
import { ScoreBar } from "./score-bar.js";
import { TopBar } from "./top-bar.js";
import { useFigures } from "./use-figures.js";
import { RuleEditor } from "./writing/rule-editor.js";

export function App(page: Page): ComponentChildren {
  const editor = useNewEditor(page);
  const { notice, offered, opened, state, open, tell } = editor;
  return (
    <EditorContext.Provider value={editor}>
      <TopBar />
      <div class="notice row" role="status">
        {notice && <p>{notice}</p>}
        {offered && <Button onClick={() => open("The link", () => offered)}>Use this page's rules</Button>}
        {notice && <Button onClick={() => tell(undefined)}>Dismiss</Button>}
      </div>
      <main key={opened} data-unfinished={isUnfinished(state)} data-refused={isRefused(editor)}>
        <div class="panels stack">
          <ScenePanel />
          <RulesPanel />
        </div>
        <Results />
      </main>
    </EditorContext.Provider>
  );
}

function Results(): ComponentChildren {
  const { scene, state, title, report } = useEditor();
  const answers = useFigures();
  return (
    <div class="results stack">
      <div>
        {report && <a href={report}>← Back to the report</a>}
        <h1 class={title === scene.scenario.title ? undefined : "described"}>{title}</h1>
        {!isEdited(state) && <p class="aside">{scene.scenario.about}</p>}
        <Fold title="Edit title">
          <TextBox label="Title" name="title" value={title} onType={(text, old) => withTitle(old, text)} />
        </Fold>
      </div>
      <ScoreBar {...answers} />
      {state.writing && <RuleEditor key={state.writing.index} writing={state.writing} {...answers} />}
      {isRaid(state.draft) && <RaidCard />}
      <div class="findings stack">
        {hasMatchups(scene.scenario) && <MatchupsCard />}
        <FigureCards {...answers} />
        <VerdictsCard kind="goals" />
        <WeightsCard />
        <CurveCard {...answers} />
        <VerdictsCard kind="claims" />
        <RollCard />
      </div>
    </div>
  );
}
