/** Where a table of characters is pasted, or its file is dropped or chosen. What is refused stays, to be mended. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../faults.js";
import { MOST_CAST_BYTES } from "../../../scenario/cast/sources.js";
import type { SideFile } from "../../../scenario/text/side-files.js";
import { counted } from "../../../words.js";
import { exampleTable, pastedFile, problemLines, withImportedCast } from "../../model/cast/import.js";
import type { Side } from "../../model/cast/members.js";
import { decoded } from "../decode.js";
import { Button, TickBox } from "../parts.js";
import type { Editor } from "../use-editor.js";

interface Props {
  readonly side: Side;
  readonly editor: Editor;
  readonly isOpen: boolean;
  onClose(): void;
}

const ENDINGS = [".csv", ".tsv", ".txt", ".yaml", ".yml", ".json"];
/** A box with more text than this is too slow to type in. */
const MOST_TEXT_SHOWN = 200_000;

export function CastDialog({ side, editor, isOpen, onClose }: Props): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [keeps, setKeeps] = useState<boolean>();
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : dialog.current?.close()), [isOpen]);

  const { scene, catalogue } = editor;
  const present = scene.scenario.cast[side]?.length ?? 0;
  const keepsOthers = keeps ?? present > 0;
  const bringIn = (open: () => SideFile): void => {
    try {
      const { state, notice } = withImportedCast(
        editor.state,
        scene,
        { side, file: open(), keepsOthers },
        catalogue,
      );
      const { draft, point } = state;
      editor.edit({ key: `${side}-cast`, next: (latest) => ({ ...latest, draft, point }) });
      editor.tell(notice);
      setText("");
      setProblems([]);
      setKeeps(undefined);
      onClose();
    } catch (thrown) {
      setProblems(problemLines(thrown, scene, side));
    }
  };
  const load = async (file: File | undefined): Promise<void> => {
    const bytes = await file?.slice(0, MOST_CAST_BYTES).arrayBuffer();
    if (!file || !bytes) return;
    bringIn(() => {
      const opened = sideFileOf(file, bytes);
      if (text === "" && opened.text.length <= MOST_TEXT_SHOWN) setText(opened.text);
      return opened;
    });
  };

  const id = `${side}-table`;
  return (
    <dialog
      ref={dialog}
      aria-labelledby={`${id}-title`}
      onClose={onClose}
      // The box has its own undo.
      onKeyDown={(event) => event.stopPropagation()}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer?.files ?? [];
        if (file) event.preventDefault();
        load(file);
      }}
    >
      {isOpen && (
        <>
          <h2 id={`${id}-title`}>Bring in {side}s</h2>
          <label for={id}>
            Copy the cells from your spreadsheet, with their headings, and paste them here. One column must be
            headed Name. Or drop a file here: CSV, TSV or YAML
            {side === "target" && scene.scenario.game.bestiary ? ", or a bestiary in JSON" : ""}.
          </label>
          <textarea
            id={id}
            rows={9}
            wrap="off"
            spellcheck={false}
            placeholder={exampleTable(scene, side)}
            aria-invalid={problems.length > 0}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          {problems.length > 0 && (
            <div class="fault" role="alert">
              <p>Nothing was brought in. Mend this, and try again:</p>
              <ul>
                {problems.map((line) => (
                  <li>{line}</li>
                ))}
              </ul>
            </div>
          )}
          <label class="ticked">
            <TickBox checked={keepsOthers} onTick={setKeeps} />
            Keep the {present > 1 ? `${counted(present, side)} that are` : `${side} that is`} here now
          </label>
          <div class="actions">
            <Button class="main" onClick={() => bringIn(() => pastedFile(text))}>
              Bring them in
            </Button>
            <Button onClick={() => picker.current?.click()}>Choose a file</Button>
            {text === "" && (
              <Button onClick={() => setText(exampleTable(scene, side))}>Start from the example</Button>
            )}
            <Button onClick={onClose}>Close</Button>
            <input
              ref={picker}
              type="file"
              accept={ENDINGS.join()}
              hidden
              onChange={async ({ currentTarget }) => {
                await load(currentTarget.files?.[0]);
                // Or choosing the same file again, once it is mended, would be no change.
                currentTarget.value = "";
              }}
            />
          </div>
        </>
      )}
    </dialog>
  );
}

function sideFileOf({ name, size }: File, bytes: ArrayBuffer): SideFile {
  if (!ENDINGS.some((ending) => name.toLowerCase().endsWith(ending)))
    throw new InputError({
      cause: "This kind of file cannot be read.",
      remedy: "Copy its cells and paste them, or save it as CSV (UTF-8).",
    });
  if (size > MOST_CAST_BYTES)
    throw new InputError({ cause: "The file is past the limit of 10 MB.", remedy: "Split it in two." });
  const text = decoded(bytes);
  return /\.txt$/i.test(name) ? pastedFile(text) : { file: name, text };
}
