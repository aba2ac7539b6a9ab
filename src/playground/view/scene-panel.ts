/** The controls for who attacks whom. */
import { type ComponentChildren, h } from "preact";
import { groupBy } from "../../collections.js";
import type { Control } from "../model/controls.js";
import { ControlRow } from "./control.js";
import { fold } from "./parts.js";
import type { Editor } from "./use-editor.js";

export function scenePanel(controls: readonly Control[], editor: Editor): ComponentChildren {
  const row = (control: Control): ComponentChildren => h(ControlRow, { key: control.key, control, editor });
  const parts = [...groupBy(controls, ({ key }) => key.split(".")[0] ?? "")].map(([part, members]) => {
    const rest = members.filter((control) => !isProminent(control));
    return h(
      "div",
      { key: part, class: "part", role: "group", "aria-label": part },
      members.filter(isProminent).map(row),
      rest.length > 0 && fold(`More about the ${part} (${rest.length})`, rest.map(row)),
    );
  });
  return h(
    "section",
    { class: "panel scene", "aria-labelledby": "scene" },
    h("h2", { id: "scene" }, "The scene"),
    parts,
  );
}

export function isProminent({ field, sweep, idle }: Control): boolean {
  return (
    !idle &&
    (field.common === true || field.kind === "group" || field.kind === "crowd" || sweep !== undefined)
  );
}
