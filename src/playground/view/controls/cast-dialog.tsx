/** Where a table of characters is pasted, or its file is dropped or chosen. What is refused stays, to be mended. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../faults.js";
import { MOST_CAST_BYTES } from "../../../scenario/cast/sources.js";
import type { SideFile } from "../../../scenario/text/document.js";
import { counted } from "../../../words.js";
import { exampleTable, pastedFile, problemLines, withImportedCast } from "../../model/cast/import.js";
import type { Side } from "../../model/cast/members.js";
import { readDraft } from "../../model/read-draft.js";
import { useEditor } from "../editor.js";
import { FileButton, textIn } from "../files.js";
import { Button, TickBox } from "../parts.js";

interface Props {
  readonly side: Side;
  readonly isOpen: boolean;
  onClose(): void;
}

const ENDINGS = [".csv", ".tsv", ".txt", ".yaml", ".yml", ".json"];
/** A box with more text than this is too slow to type in. */
const MOST_TEXT_SHOWN = 200_000;

export function CastDialog({ side, isOpen, onClose }: Props): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  const editor = useEditor();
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
      // It throws where the rest of the scenario needs one who is replaced.
      readDraft(state.draft, catalogue);
      editor.show(state);
      editor.tell(notice);
      setText("");
      setProblems([]);
      setKeeps(undefined);
      onClose();
    } catch (thrown) {
      setProblems(problemLines(thrown, scene, side));
    }
  };
  const load = async (file: File): Promise<void> => {
    const read = await textIn(file, MOST_CAST_BYTES);
    bringIn(() => {
      if (!ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending)))
        throw new InputError({
          cause: "This kind of file cannot be read.",
          remedy: "Copy its cells and paste them, or save it as CSV (UTF-8).",
        });
      const content = read();
      if (text === "" && content.length <= MOST_TEXT_SHOWN) setText(content);
      return /\.txt$/i.test(file.name) ? pastedFile(content) : { file: file.name, text: content };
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
        if (!file) return;
        event.preventDefault();
        load(file);
      }}
    >
      {isOpen && (
        <>
          <h2 id={`${id}-title`}>Bring in {side}s</h2>
          <label for={id}>
            Copy the cells from your spreadsheet, with their headings, and paste them here. What a row lacks
            is asked for afterwards. Or drop a file here: CSV, TSV or YAML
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
            <FileButton label="Choose a file" endings={ENDINGS} onChoose={load} />
            {text === "" && (
              <Button onClick={() => setText(exampleTable(scene, side))}>Start from the example</Button>
            )}
            <Button onClick={onClose}>Close</Button>
          </div>
        </>
      )}
    </dialog>
  );
}
