/** One attempt, roll by roll, on random dice or on those rolled at the table. */
import type { ComponentChildren } from "preact";
import { readFaces } from "../../../scenario/read/flags.js";
import { DEFAULT_SEED } from "../../../simulation/simulator.js";
import { ruleChoices } from "../../model/rule-list.js";
import type { State } from "../../model/state.js";
import type { Telling } from "../../work/messages.js";
import { Answered, useAnswer } from "../answer.js";
import { useEditor } from "../editor.js";
import { Menu, TextBox } from "../form.js";
import { Button, Card, Fault } from "../parts.js";

export function RollCard(): ComponentChildren {
  const { scene, state, calculator, show } = useEditor();
  const { roll } = state;
  const { seed, dice = "" } = roll;
  const one = scene.held.cases.find(({ rule }) => rule === roll.rule) ?? scene.held.cases[0];
  const story = useAnswer({
    inputs: [one, roll],
    async work(signal) {
      const faces = dice.trim() === "" ? undefined : readFaces(dice);
      if (!one || (!faces && seed === undefined)) return undefined;
      return <Story {...(await calculator.tell(one, { faces, seed: seed ?? DEFAULT_SEED }, signal))} />;
    },
  });
  if (!one) return undefined;

  const choose = (rule: string): void => show({ roll: { ...roll, rule } });
  const typed = (text: string, old: State): State => ({ ...old, roll: { rule: roll.rule, dice: text } });
  const rollOne = (): void => show({ roll: { rule: roll.rule, seed: Math.floor(Math.random() * 2 ** 32) } });
  return (
    <Card id="roll" title={`One ${one.subject.roster ? "night" : "attempt"}, roll by roll`}>
      <div class="row">
        <Menu label="Under" choices={ruleChoices(scene)} value={one.rule} onChoose={choose} />
        <Button class="main" onClick={rollOne}>
          Roll one
        </Button>
        <TextBox label="or type your dice" name="dice" placeholder="15 5" value={dice} onType={typed} />
      </div>
      <div aria-live="polite">
        <Answered {...story} />
      </div>
    </Card>
  );
}

function Story({ lines, faces, ending, fault }: Telling): ComponentChildren {
  return (
    <>
      {faces && <p class="aside">Dice: {faces.join(" ") || "none"}</p>}
      <ol class="story">
        {lines.map(({ depth, kind, text }) => (
          <li class={`told-${kind}`} style={`margin-left: ${depth}rem`}>
            {text}
          </li>
        ))}
      </ol>
      {ending && <p class="ending">{ending}</p>}
      <Fault>{fault}</Fault>
    </>
  );
}
