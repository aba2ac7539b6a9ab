/** Where a table of characters is pasted, or its file is dropped or chosen. What is refused stays, to be mended. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { MOST_CAST_BYTES } from "../../../scenario/cast/sources.js";
import type { SideFile } from "../../../scenario/text/document.js";
import { exampleTable, pastedFile, problemLines, withImportedCast } from "../../model/cast/import.js";
import type { Side } from "../../model/cast/members.js";
import { useEditor } from "../editor.js";
import { chooseFile, textIn } from "../files.js";
import { TickBox } from "../form.js";
import { Button, Fault } from "../parts.js";

/** A box with more text than this is too slow to type in. */
const MOST_TEXT_SHOWN = 200_000;

export function CastDialog({ side }: { readonly side: Side }): ComponentChildren {
  const { state, scene, show, tell } = useEditor();
  const dialog = useRef<HTMLDialogElement>(null);
  const [form, setForm] = useState<{ text?: string; keeps?: boolean; fault?: string }>({});
  const change = (part: typeof form): void => setForm((old) => ({ ...old, ...part }));
  const { text = "", keeps = scene.scenario.cast[side] !== undefined, fault } = form;
  const example = exampleTable(scene, side);

  const bringIn = (open: () => SideFile): void => {
    try {
      const brought = withImportedCast(state, scene, { side, file: open(), keepsOthers: keeps });
      show(brought.state);
      tell(brought.notice);
      setForm({});
      dialog.current?.close();
    } catch (thrown) {
      change({ fault: ["Nothing was brought in.", ...problemLines(thrown, scene, side)].join("\n") });
    }
  };
  const load = async (file: File): Promise<void> => {
    const read = await textIn(file, MOST_CAST_BYTES);
    bringIn(() => {
      const content = read();
      if (text === "" && content.length <= MOST_TEXT_SHOWN) change({ text: content });
      return /\.txt$/i.test(file.name) ? pastedFile(content) : { file: file.name, text: content };
    });
  };
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    load(file);
  };

  return (
    <>
      <Button aria-label={`Paste a table of ${side}s`} onClick={() => dialog.current?.showModal()}>
        Paste a table
      </Button>
      <dialog
        ref={dialog}
        class="card"
        aria-label={`Bring in ${side}s`}
        // The box has its own undo.
        onKeyDown={(event) => event.stopPropagation()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        <h2>Bring in {side}s</h2>
        <p>
          Copy the cells from your spreadsheet, with their headings, and paste them here. What a row lacks is
          asked for afterwards. Or drop a file here: CSV, TSV, YAML or JSON.
        </p>
        <textarea
          aria-label="The table"
          rows={9}
          wrap="off"
          spellcheck={false}
          placeholder={example}
          value={text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
        <Fault>{fault}</Fault>
        <TickBox
          label="Keep those who are here now"
          checked={keeps}
          onTick={(isTicked) => change({ keeps: isTicked })}
        />
        <div class="row">
          <Button class="main" onClick={() => bringIn(() => pastedFile(text))}>
            Bring them in
          </Button>
          <Button onClick={() => chooseFile(".csv,.tsv,.txt,.yaml,.yml,.json", load)}>Choose a file</Button>
          {text === "" && <Button onClick={() => change({ text: example })}>Start from the example</Button>}
          <Button onClick={() => dialog.current?.close()}>Close</Button>
        </div>
      </dialog>
    </>
  );
}
