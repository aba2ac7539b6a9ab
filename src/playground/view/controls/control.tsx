/** One control, with its remarks and what has been changed at it. */
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { changedFrom, takenBack, withoutSweep } from "../../model/actions.js";
import { choosesAMember } from "../../model/cast/members.js";
import { type Control, noteAt } from "../../model/controls.js";
import { withWritten } from "../../model/edit.js";
import { withGapsFilled } from "../../model/gaps.js";
import type { Edit } from "../../model/session.js";
import { useEditor } from "../editor.js";
import { Action, Fold, reveal } from "../parts.js";
import { FieldInput } from "./inputs.js";

export function controlRows(controls: readonly Control[]): ComponentChildren {
  return controls.map((control) => <ControlRow key={control.key} control={control} />);
}

interface FoldProps {
  readonly title: string;
  readonly controls: readonly Control[];
  readonly children?: ComponentChildren;
}

/** Its title counts the changes in it, so that none is out of sight. */
export function FoldedControls({ title, controls, children }: FoldProps): ComponentChildren {
  const { earlier } = useEditor();
  const { length } = controls.filter((control) => changedFrom(earlier, control));
  return (
    <Fold title={length > 0 ? `${title} (${length} changed)` : title}>
      {controlRows(controls)}
      {children}
    </Fold>
  );
}

function ControlRow({ control }: { readonly control: Control }): ComponentChildren {
  const { scene, state, earlier } = useEditor();
  const id = useId();
  const { key, label, field, sweep, needed, owner } = control;
  // The button is about to go, and would take the focus with it.
  const refocus = (): void => reveal(`[aria-describedby="${id}"] :is(input, select)`);
  const offer = (remark: string, action: string, edit: Edit["next"]): ComponentChildren => (
    <p class="aside">
      {remark} <Action label={action} of={label} edit={edit} after={refocus} />
    </p>
  );

  const was = changedFrom(earlier, control);
  const since = was?.choice === control.choice ? "Held at" : state.pinned ? "Pinned at" : "Was";
  // What one member was asked for, the rest of a pasted table may lack too.
  const asked = useRef<string>(undefined);
  if (needed) asked.current = owner;
  const filled = owner && owner === asked.current && !needed ? withGapsFilled(scene, control) : scene.draft;
  const givenUp: Edit["next"] = (old) => ({ ...old, draft: withWritten(old.draft, control) });

  const looks = ["control", field.kind, field.reading && "reading", was && "changed", needed && "needed"];
  return (
    <div class={looks.filter(Boolean).join(" ")} role="group" aria-describedby={id} data-key={key}>
      <FieldInput control={control} />
      {sweep &&
        !choosesAMember(key, scene) &&
        offer(`${sweep.values.length} values are swept.`, "Allow any", (old) => withoutSweep(old, sweep))}
      {was && offer(`${since} ${was.choice}.`, "Take back", (old) => takenBack(old, control, was, earlier))}
      {filled !== scene.draft &&
        offer("Others lack this too.", "Give it to them", (old) => ({ ...old, draft: filled }))}
      {control.isOwn && offer("For this rule alone.", "Use the scene's", givenUp)}
      <p class="aside" id={id}>
        {[needed && "This is needed.", noteAt(scene, control), field.help].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
