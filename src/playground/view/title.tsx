/** The scenario's title, which can be edited, and what has changed since it was written. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { withTitle } from "../model/actions.js";
import { wordsOf } from "../model/changes.js";
import { TextBox } from "./controls/text-box.js";
import { Button, FaultLine } from "./parts.js";
import type { Editor } from "./use-editor.js";

export function Title({ editor }: { readonly editor: Editor }): ComponentChildren {
  const { scene, changes, caption, entered } = editor;
  const { title, about } = scene.scenario;
  const [isEditing, setEditing] = useState(false);
  useEffect(() => {
    document.title = `${caption} · sneakbench`;
  }, [caption]);
  useLayoutEffect(() => {
    if (isEditing) document.getElementById("title")?.focus();
  }, [isEditing]);

  return (
    <div class="opening">
      <div class="title">
        <h1>{title}</h1>
        {isEditing ? (
          <TextBox
            id="title"
            aria-label="Title"
            editor={editor}
            name="title"
            value={title}
            onType={(text) => (state) => withTitle(state, text)}
            onDone={() => setEditing(false)}
          />
        ) : (
          <Button class="quiet" onClick={() => setEditing(true)}>
            Edit title
          </Button>
        )}
      </div>
      <FaultLine fault={entered.title?.fault} />
      {about && <p class="about">{about}</p>}
      {changes.length > 0 && (
        <p class="changes">
          <b>Changed:</b> {wordsOf(changes)}
        </p>
      )}
    </div>
  );
}
