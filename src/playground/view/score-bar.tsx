/** What stays in view as the page scrolls: the scores, with undo, redo and the pin. Under it, what they are of. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isOfTheFight } from "../../analysis/named-figure.js";
import { figureKeyOf, figureTitle } from "../../present/charts/caption.js";
import { actorWords, takedownMeanings } from "../../present/words/camp.js";
import { labelOf } from "../../present/words/describe.js";
import { scopeWords } from "../../present/words/scope.js";
import { FIGURES, type FigureKey, wordsOf } from "../../scene/figures.js";
import { RATES } from "../../scene/rates.js";
import { listed } from "../../words.js";
import { nextGap } from "../model/gaps.js";
import { isRefused, redone, undone } from "../model/session.js";
import { figureOf } from "../model/state.js";
import { Answered, useAnswer } from "./answer.js";
import { useEditor } from "./editor.js";
import { Menu, TickBox } from "./form.js";
import { Action, Button, reveal } from "./parts.js";
import { Scores } from "./scores.js";
import type { Answers } from "./use-figures.js";

export function ScoreBar({ attempts, fights }: Answers): ComponentChildren {
  const editor = useEditor();
  const { scene, state, earlier, past, future, title, update, show } = editor;
  const { draft, point, pinned } = state;
  const { scenario, held } = scene;
  const figure = figureOf(state, scene);
  const question = useMemo(
    () => (held.cases[0] ? figureTitle({ scenario: held, results: held.cases }, figure) : "The scores"),
    [scene, state.rate, state.givenUnnoticed],
  );
  const scope = useMemo(() => scopeWords(scenario, held.cases), [scene]);
  const takedown = takedownMeanings(held.cases.map(({ subject }) => subject)).join(" ");

  const chosen = figureKeyOf(figure) as FigureKey;
  const { party, camp } = scene.common.subject.inputs;
  const ofFight = FIGURES.flatMap(({ name, of, isDetail, needsParty }) =>
    fights && of === "fight" && !isDetail && (party || !needsParty) ? name : [],
  );
  const keys = new Set([...RATES.toReversed(), "damage" as const, ...ofFight, chosen]);
  const terms = { who: actorWords(held.cases), hitPoints: scenario.game.hitPoints?.label };
  const choices = [...keys].map((value) => ({ value, label: wordsOf(value, terms).label }));
  const scores = attempts.value && <Scores figures={attempts.value} fights={fights} figure={figure} />;
  return (
    <>
      <section class="scores" aria-labelledby="scores">
        <div class="row">
          <h2 id="scores">{question}</h2>
          <Button aria-disabled={past.length === 0 && !isRefused(editor)} onClick={() => update(undone)}>
            Undo
          </Button>
          <Button aria-disabled={future.length === 0} onClick={() => update(redone)}>
            Redo
          </Button>
          <Button class="main" onClick={() => show({ pinned: pinned ? undefined : { draft, point } })}>
            {pinned ? "Unpin" : ["Pin", <span class="roomy"> to compare</span>]}
          </Button>
        </div>
        <Answered {...attempts} value={scores} />
        {isRefused(editor) && <p class="fault">Mend the marked value, or press Undo.</p>}
        <Gaps />
      </section>
      <div class="row aside">
        <Menu label="Show" choices={choices} value={chosen} onChoose={(rate) => show({ rate })} />
        {figure.rate && !isOfTheFight(figure) && !camp && (
          <TickBox
            label="once unnoticed"
            checked={figure.givenUnnoticed}
            onTick={(givenUnnoticed) => show({ givenUnnoticed })}
          />
        )}
        {takedown && chosen === "takedown" && <p>Takedown: {takedown.toLowerCase()}</p>}
        {scope !== title && <b>{scope}.</b>}
        {pinned && (
          <p>Pinned: {scopeWords(earlier.scenario, earlier.held.cases)}. Controls that differ are marked.</p>
        )}
      </div>
    </>
  );
}

/** Says which figures are lacking, and leads to their controls. */
function Gaps(): ComponentChildren {
  const { scene } = useEditor();
  // Searching a large cast is too slow to follow a slider.
  const { value: gap } = useAnswer({ inputs: [scene], delayMs: 150, work: async () => nextGap(scene) });
  if (!gap) return undefined;
  const { whose, paths, at } = gap;
  const labels = paths.map((path) => labelOf(scene.scenario.game, path).replace(whose ? /^\w+'s / : "", ""));
  return (
    <p class="needed" role="status">
      More figures are needed{whose && ` for ${whose}`}: {listed(labels)}.{" "}
      <Action
        label="Fill them in"
        edit={(state) => ({ ...state, point: { ...state.point, ...at } })}
        after={() => reveal(".needed :is(input, select)")}
      />
    </p>
  );
}
