/** The card in which a rule's text is written. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../../words.js";
import type { Writing } from "../../model/state.js";
import { controlsFrom, failureIn } from "../../model/writing/from-text.js";
import {
  closed,
  openText,
  rulesIn,
  withLastGoodText,
  withoutText,
  withText,
} from "../../model/writing/writing.js";
import { controlRows } from "../controls/control.js";
import { useEditor } from "../editor.js";
import { Action, Button, Card } from "../parts.js";
import type { Answers } from "../use-figures.js";
import { CodeBox, goToLine } from "./code-box.js";
import { sidePane } from "./side-pane.js";

export function RuleEditor({ writing, attempts, fights }: Answers & { writing: Writing }): ComponentChildren {
  const { state, scene, edit, settle } = useEditor();
  const { index, unfinished, dropped } = writing;
  const { game } = scene.scenario;
  const rules = rulesIn(scene, index);
  const names = rules.map(({ name }) => name);
  const original = scene.scenario.rules.find(({ name }) => name === writing.original);
  const thrown = [attempts, fights].find((one) => one?.thrown && !one.stale)?.thrown;
  const mistakes = writing.mistakes ?? failureIn(thrown, scene, index);
  const type = (text: string): void =>
    edit((old, then) => withText(old, then, text, state), { key: "rule text", gradual: true });

  return (
    <Card id="writing" title={`The text of ${listed(names.slice(0, 3)) || "the game"}`}>
      <div class="row">
        <p class="aside">
          {original && `A copy of ${original.name}, which stays as it is. `}
          The figures follow your typing.{" "}
          <span class="roomy">Tab indents; Escape and then Tab moves on.</span>
        </p>
        {scene.draft.rules.some(({ rule }) => !names.includes(rule)) && (
          <Action label="Delete this text" edit={withoutText} />
        )}
        <Action label="Close" edit={closed} />
      </div>
      <div class="panes">
        <div class="own stack">
          <CodeBox
            text={openText(state) ?? ""}
            mistakes={mistakes}
            vocabulary={{ game, rules }}
            onType={type}
            onLeave={settle}
          />
          <div class="mistakes" role="status">
            {mistakes.map(({ line, words }) => (
              <p class="fault">
                {line && <Button onClick={() => goToLine(line)}>Line {line}:</Button>} {words}
              </p>
            ))}
            {dropped && <p>The text has no place for these now, so they are taken out: {listed(dropped)}.</p>}
          </div>
          {unfinished !== undefined && (
            <Action label="Go back to the last text that worked" edit={withLastGoodText} />
          )}
          <div class="made">{controlRows(controlsFrom(scene, rules, original))}</div>
        </div>
        <div>{useMemo(() => sidePane(game, original), [game, original])}</div>
      </div>
    </Card>
  );
}
