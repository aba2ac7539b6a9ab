/** Under the choice of an attacker or a target: its name, and the ways to have more of them or fewer. */
import type { ComponentChildren } from "preact";
import { listed } from "../../../words.js";
import { followersOf, withAdded, withCast, withoutShown, withShownNamed } from "../../model/cast/cast.js";
import { charactersOf, memberShown, type Side } from "../../model/cast/members.js";
import type { Scene, State } from "../../model/state.js";
import { useEditor } from "../editor.js";
import { Menu, TextBox } from "../form.js";
import { Action, reveal } from "../parts.js";
import { CastDialog } from "./cast-dialog.js";

/** No preset has this name. */
const COPY = " ";

export function CastBar({ side }: { readonly side: Side }): ComponentChildren {
  const { scene, edit } = useEditor();
  const name = memberShown(scene, side);
  const followers = name ? followersOf(name, scene, side) : [];
  const presets = charactersOf(scene, side).filter(({ heading }) => heading);
  const copy = { value: COPY, label: `A copy of ${name ?? `this ${side}`}` };

  const askName = (): void => reveal(`[name="${side}-name"]`);
  const add = (choice: string): void => {
    edit((state) => withAdded(state, scene, side, choice === COPY ? undefined : choice));
    askName();
  };
  const rename = (text: string, state: State, then: Scene): State => withShownNamed(state, then, side, text);
  return (
    <div class="cast control">
      {name && <TextBox label="Name" name={`${side}-name`} value={name} onType={rename} />}
      <div class="row">
        {!name && (
          <Action label="Name it" of={side} edit={(state) => withCast(state, scene, side)} after={askName} />
        )}
        <Menu label="Add…" choices={[copy, ...presets]} onChoose={add} />
        <CastDialog side={side} />
        {name && scene.scenario.cast[side]?.[1] && (
          <Action label="Delete" of={name} edit={(state) => withoutShown(state, scene, side)} />
        )}
      </div>
      {followers[0] && <p class="aside">Changes also go to those who start from it: {listed(followers)}.</p>}
    </div>
  );
}
