/** How far one change of each thing moves a rule's figure. Each bar leads to its control. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isOfTheFight, TAKEDOWN } from "../../../analysis/named-figure.js";
import type { Simulation } from "../../../analysis/results.js";
import { isWholeSide } from "../../../analysis/things.js";
import { largestMoveOf, type Weighing, weighRules, weightOf } from "../../../analysis/weigh.js";
import { weightsChart } from "../../../present/charts/changes.js";
import { figure, folded, list } from "../../../present/pages/blocks.js";
import { changeWords, moveLabel, weighedWords, weightWords } from "../../../present/words/weights.js";
import { keyOf } from "../../../scenario/subject.js";
import { controlsFor } from "../../model/controls.js";
import { ruleChoices } from "../../model/rule-list.js";
import { figureOf, leadOf } from "../../model/state.js";
import { ROUGH_SAMPLE } from "../../work/calculator.js";
import { Worked } from "../answer.js";
import { blocksView } from "../blocks.js";
import { useEditor } from "../editor.js";
import { Menu } from "../form.js";
import { Button, Card, reveal } from "../parts.js";

const MOST_BARS = 8;

export function WeightsCard(): ComponentChildren {
  const { scene, state } = useEditor();
  const { held } = scene;
  const [chosen, choose] = useState(leadOf(held)?.rule);
  // Weighing a fight takes seconds or minutes, so it is asked for anew after each change to the case.
  const [askedFor, ask] = useState<string>();
  const one = held.cases.find(({ rule }) => rule === chosen) ?? held.cases[0];
  if (!one) return undefined;

  const shown = figureOf(state, scene);
  const isHeldBack = isOfTheFight(shown) && askedFor !== keyOf(one.subject);
  const name = isHeldBack ? TAKEDOWN : shown;
  const work = async (simulation: Simulation): Promise<ComponentChildren> => {
    const [weighing] = await weighRules(held, [{ rule: one.rule, figure: name }], simulation);
    return weighing && <Bars weighing={weighing} />;
  };
  return (
    <Card id="weights" title="What matters most?">
      <div class="row">
        <Menu label="For" choices={ruleChoices(scene)} value={one.rule} onChoose={choose} />
        {isHeldBack && <Button onClick={() => ask(keyOf(one.subject))}>Weigh the fight (slow)</Button>}
      </div>
      <Worked inputs={[one, JSON.stringify(name)]} delayMs={450} raidTrials={ROUGH_SAMPLE} work={work} />
    </Card>
  );
}

function Bars({ weighing }: { readonly weighing: Weighing }): ComponentChildren {
  const { scene, state, show } = useEditor();
  const { rule, cases, name } = weighing;
  const things = weighing.things.filter((one) => weightOf(one) > 0 && !isWholeSide(one)).slice(0, MOST_BARS);
  const goToControl = (path: string): void => {
    const controls = [...controlsFor(scene, rule), ...controlsFor(scene)];
    const control = controls.find((one) =>
      [one.path, one.key].includes(path.replace(/^party\./, "attacker.")),
    );
    // In a raid, the bar is about the leader, who may not be the one on the sliders.
    const leader = cases[0]?.presets.attacker;
    if (path.startsWith("attacker.") && control?.owner && leader)
      show({ point: { ...state.point, attacker: leader } });
    reveal(control ? `[data-key="${CSS.escape(control.key)}"] :is(input, select)` : "#raid, #scene");
  };
  const bars = things.map((thing) => {
    const move = largestMoveOf(thing);
    if (!move?.change) return undefined;
    const style = `--share: ${(100 * weightOf(thing)) / Math.max(...things.map(weightOf))}%`;
    return (
      <Button
        class={move.change.p > 0 ? "bar" : "bar down"}
        style={style}
        onClick={() => goToControl(thing.path)}
      >
        {moveLabel(weighing, thing, move)} <b>{changeWords(name, move.change)}</b>
      </Button>
    );
  });
  const unit = name.mean ? "On average" : "In percentage points";
  const words = useMemo(() => weighedWords(weighing), [weighing]);
  const more = useMemo(() => {
    const charts = weightsChart(weighing).map(figure);
    return blocksView(folded("In words, and as a chart to save", list(weightWords(weighing)), charts));
  }, [weighing]);
  return (
    <>
      <p>{words}</p>
      <div>{bars}</div>
      {bars[0] && <p class="aside">{unit}, with all else as it is. Press a bar to go to its control.</p>}
      {more}
    </>
  );
}
