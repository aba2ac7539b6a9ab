/** The controls for who attacks whom. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isForFight } from "../../../schema/fields.js";
import { capitalised } from "../../../words.js";
import { withLabels } from "../../fault-words.js";
import { isRaid, SIDES, sideOf } from "../../model/cast/members.js";
import { type Control, controlsFor, isProminent } from "../../model/controls.js";
import { asRaid } from "../../model/raid.js";
import { useEditor } from "../editor.js";
import { Action, Card, reveal } from "../parts.js";
import { CastBar } from "./cast-bar.js";
import { controlRows, FoldedControls } from "./control.js";

const partOf = ({ key }: Control): string => key.split(".")[0] ?? "";

export function ScenePanel(): ComponentChildren {
  const { scene } = useEditor();
  const { draft, setAside, scenario } = scene;
  const controls = controlsFor(scene).map(underItsHeading);
  // One that was asked for stays in view once it has its value.
  const asked = useRef(new Set<string>()).current;
  for (const { key, needed } of controls) if (needed) asked.add(key);
  const isOfAFighter = ({ key, field }: Control): boolean =>
    isForFight(scenario.game.fields, key) && field.default === undefined && !field.optional;
  const isShown = (one: Control): boolean => isProminent(one) || asked.has(one.key) || isOfAFighter(one);

  const parts = [...new Set([...SIDES, ...controls.map(partOf)])].map((part) => {
    const side = sideOf(part);
    const head = controls.find(({ key }) => key === part);
    const members = controls.filter((control) => partOf(control) === part && control !== head);
    const rest = members.filter((control) => !isShown(control));
    return (
      <div key={part} class="part" role="group" aria-label={part}>
        {head ? controlRows([head]) : <b>{capitalised(part)}</b>}
        {side && <CastBar side={side} />}
        {controlRows(members.filter(isShown))}
        {rest.length > 0 && <FoldedControls title={`More about the ${part}`} controls={rest} />}
      </div>
    );
  });
  return (
    <Card id="scene" title="The scene">
      {!isRaid(draft) && (
        <Action label="Plan a raid with a party" edit={asRaid} after={() => reveal("#raid")} />
      )}
      {parts}
      {setAside.map(
        (one) => "path" in one && <p class="aside">Set aside: {withLabels(one.cause, scenario)}</p>,
      )}
    </Card>
  );
}

/** Under "Target", the "Target's" that tells a label from the attacker's is not needed. */
function underItsHeading(control: Control): Control {
  const [, rest] = control.label.split(`${capitalised(partOf(control))}'s `);
  return rest ? { ...control, label: capitalised(rest) } : control;
}
