/** CodeMirror as a component. */
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextMistake } from "../../model/state.js";
import type { Vocabulary } from "../../model/writing/completions.js";
import { reveal } from "../parts.js";
import { completing, RULE_LANGUAGE } from "./language.js";

/** Keys that come faster than this are read together. A text that is slow to read waits for a longer pause. */
const PAUSE_MS = 40;

function showing(label: string): Extension {
  const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  return [RULE_LANGUAGE, lineNumbers(), EditorView.lineWrapping, attributes];
}

export function ReadOnlyCode({ text }: { readonly text: string }): ComponentChildren {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const extensions = [
      showing("The original's text"),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
    ];
    const view = new EditorView({ doc: text, extensions, parent: box.current as HTMLElement });
    return () => view.destroy();
  }, [text]);
  return <div ref={box} />;
}

interface Props {
  readonly text: string;
  readonly mistakes: readonly TextMistake[];
  readonly vocabulary: Vocabulary;
  onType(text: string): void;
  onLeave(): void;
}

export function CodeBox(props: Props): ComponentChildren {
  const { text, mistakes } = props;
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  /** The text that the page last had from here, or gave. Any other comes from its undo. */
  const agreed = useRef(text);
  const pause = useRef(PAUSE_MS);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const report = (): void => {
    clearTimeout(timer.current);
    const typed = view.current?.state.doc.toString() ?? agreed.current;
    if (typed === agreed.current) return;
    agreed.current = typed;
    const start = performance.now();
    latest.current.onType(typed);
    pause.current = Math.max(PAUSE_MS, 2 * (performance.now() - start));
  };
  const stateWith = (doc: string): EditorState =>
    EditorState.create({
      doc,
      extensions: [
        showing("The rule's text"),
        history(),
        lintGutter(),
        autocompletion({
          override: [completing(() => latest.current.vocabulary)],
          icons: false,
          maxRenderedOptions: 8,
        }),
        keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          clearTimeout(timer.current);
          timer.current = setTimeout(report, pause.current);
        }),
        EditorView.domEventObservers({
          blur() {
            report();
            latest.current.onLeave();
          },
        }),
      ],
    });

  useLayoutEffect(() => {
    const made = new EditorView({ state: stateWith(text), parent: box.current as HTMLElement });
    view.current = made;
    addEventListener("beforeunload", report);
    return () => {
      removeEventListener("beforeunload", report);
      clearTimeout(timer.current);
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const shown = view.current as EditorView;
    if (text !== agreed.current) shown.setState(stateWith(text));
    agreed.current = text;
    const diagnostics = mistakes.flatMap(({ line, words }) =>
      line === undefined ? [] : [{ ...spanOf(shown, line), severity: "error" as const, message: words }],
    );
    shown.dispatch(setDiagnostics(shown.state, diagnostics));
  }, [text, JSON.stringify(mistakes)]);

  return <div ref={box} />;
}

function openView(): EditorView | null {
  const element = document.querySelector<HTMLElement>(".own .cm-editor");
  return element && EditorView.findFromDOM(element);
}

export function goToLine(line: number): void {
  const view = openView();
  view?.focus();
  view?.dispatch({ selection: { anchor: spanOf(view, line).to }, scrollIntoView: true });
}

/** The focus goes to the card and not the text, or a phone's keyboard would cover it at once. */
export const revealEditor = (): void => reveal("#writing");

export function revealTurn(): void {
  revealEditor();
  setTimeout(() => {
    const view = openView();
    const at = view?.state.doc.toString().search(/^ *(# The fight|initiative|turn)\b/im) ?? -1;
    if (view && at >= 0) view.scrollDOM.scrollTop = view.lineBlockAt(at).top;
  });
}

/** A line without its indenting. */
function spanOf({ state: { doc } }: EditorView, line: number): { from: number; to: number } {
  const { to, text } = doc.line(Math.min(line, doc.lines));
  return { from: to - text.trimStart().length, to };
}
