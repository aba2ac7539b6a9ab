/** How far one change of each thing moves a rule's figure. Each bar leads to its control. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isOfTheFight, TAKEDOWN } from "../../../analysis/named-figure.js";
import { isWholeSide } from "../../../analysis/things.js";
import { largestMoveOf, type Weighing, weighRules, weightOf } from "../../../analysis/weigh.js";
import { weightsChart } from "../../../present/charts/changes.js";
import { figure, folded, list } from "../../../present/pages/blocks.js";
import { ruleLabel } from "../../../present/words/names.js";
import { changeWords, moveLabel, weighedWords, weightWords } from "../../../present/words/weights.js";
import { allControls } from "../../model/controls.js";
import { figureOf, leadOf } from "../../model/state.js";
import { ROUGH_SAMPLE } from "../../work/calculator.js";
import { Blocks } from "../blocks.js";
import { Menu } from "../controls/menu.js";
import { useEditor } from "../editor.js";
import { Answered, Button, Labelled, reveal, Section } from "../parts.js";
import { AT_REST_MS, questionOf, useAnswer } from "../use-answer.js";

const MOST_BARS = 8;

export function WeightsCard(): ComponentChildren {
  const { scene, state, calculator } = useEditor();
  const { held } = scene;
  const [chosen, choose] = useState(leadOf(held)?.rule);
  // Weighing a fight takes seconds or minutes, so it is asked for anew after each change.
  const [askedFor, ask] = useState<string>();
  const { rule = "" } = held.cases.find((one) => one.rule === chosen) ?? held.cases[0] ?? {};
  const [shown, settings] = [figureOf(state, scene), questionOf(held.cases, [scene.draft, rule])];
  const isHeldBack = isOfTheFight(shown) && askedFor !== settings;
  const name = isHeldBack ? TAKEDOWN : shown;
  const answer = useAnswer(
    settings + JSON.stringify(name),
    async (signal) =>
      rule !== "" && (
        <Bars
          weighing={
            (
              await weighRules(held, [{ rule, figure: name }], calculator.inBackground(signal, ROUGH_SAMPLE))
            )[0] as Weighing
          }
        />
      ),
    3 * AT_REST_MS,
  );
  if (rule === "") return undefined;
  const rules = held.cases.map((one) => ({ value: one.rule, label: ruleLabel(held, one.rule) }));
  return (
    <Section id="weights" class="card" title="What matters most?">
      <div class="actions">
        <Labelled title="For">
          <Menu choices={rules} value={rule} onChoose={choose} />
        </Labelled>
        {isHeldBack && <Button onClick={() => ask(settings)}>Weigh the fight (slow)</Button>}
      </div>
      <Answered answer={answer}>{(bars) => bars}</Answered>
    </Section>
  );
}

function Bars({ weighing }: { readonly weighing: Weighing }): ComponentChildren {
  const { scene, state, show } = useEditor();
  const { rule, cases } = weighing;
  const things = weighing.things
    .filter((thing) => weightOf(thing) > 0 && !isWholeSide(thing))
    .slice(0, MOST_BARS);
  const lead = (path: string): void => {
    const keys = [
      path.replace(/^with\./, `rules.${rule}.`),
      `${rule}: ${path}`,
      path.replace(/^party\./, "attacker."),
    ];
    const control = allControls(scene).findLast(({ key }) => keys.includes(key));
    const leader = cases[0]?.presets.attacker;
    if (path.startsWith("attacker.") && control?.owner && leader)
      show({ point: { ...state.point, attacker: leader } });
    reveal(control ? `.panel [data-key="${CSS.escape(control.key)}"] :is(input, select)` : "#raid, #scene");
  };
  const bars = things.map((thing) => {
    const move = largestMoveOf(thing);
    const share = (100 * weightOf(thing)) / Math.max(...things.map(weightOf));
    return (
      move?.change && (
        <Button
          class={move.change.p > 0 ? "bar" : "bar down"}
          style={`--share: ${share}%`}
          onClick={() => lead(thing.path)}
        >
          {moveLabel(weighing, thing, move)} <b>{changeWords(weighing.name, move.change)}</b>
        </Button>
      )
    );
  });
  const more = [...list(weightWords(weighing)), ...weightsChart(weighing).map((chart) => figure(chart))];
  return (
    <>
      <p class="sentence">{weighedWords(weighing)}</p>
      {bars}
      {bars.length > 0 && (
        <p class="remark">
          {weighing.name.mean ? "On average" : "In percentage points"}, with all else as it is. Press a bar to
          go to its control.
        </p>
      )}
      <Blocks blocks={folded("In words, and as a chart to save", more)} />
    </>
  );
}
