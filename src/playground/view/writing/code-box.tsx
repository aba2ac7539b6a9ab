/** CodeMirror as a component. */
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextMistake } from "../../model/state.js";
import { reveal } from "../parts.js";
import { completing, type Vocabulary } from "./completions.js";
import { RULE_LANGUAGE } from "./language.js";

/** Keys that come faster than this are read together. A text that is slow to read waits for a longer pause. */
const PAUSE_MS = 40;

function showing(label: string): Extension {
  const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  return [RULE_LANGUAGE, lineNumbers(), EditorView.lineWrapping, attributes];
}

const READ_ONLY = [EditorState.readOnly.of(true), EditorView.editable.of(false)];

export function ReadOnlyCode({ text }: { readonly text: string }): ComponentChildren {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const extensions = [showing("The original's text"), READ_ONLY];
    const shown = new EditorView({ doc: text, extensions, parent: box.current as HTMLElement });
    return () => shown.destroy();
  }, [text]);
  return <div ref={box} />;
}

/** The page has one text open at a time. */
let view: EditorView;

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
  const latest = useRef(props);
  latest.current = props;
  /** The text that the page last had from here, or gave. Any other comes from its undo. */
  const agreed = useRef(text);
  const pause = useRef(PAUSE_MS);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const report = (): void => {
    clearTimeout(timer.current);
    const typed = view.state.doc.toString();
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
    view = made;
    addEventListener("beforeunload", report);
    return () => {
      removeEventListener("beforeunload", report);
      clearTimeout(timer.current);
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    if (text !== agreed.current) view.setState(stateWith(text));
    agreed.current = text;
    const diagnostics = mistakes.flatMap(({ line, words }) =>
      line === undefined ? [] : [{ ...spanOf(line), severity: "error" as const, message: words }],
    );
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [text, JSON.stringify(mistakes)]);

  return <div ref={box} />;
}

export function goToLine(line: number): void {
  view.focus();
  view.dispatch({ selection: { anchor: spanOf(line).to }, scrollIntoView: true });
}

/** The focus goes to the card and not the text, or a phone's keyboard would cover it at once. */
export const revealEditor = (): void => reveal("#writing");

export function revealTurn(): void {
  revealEditor();
  setTimeout(() => {
    const at = view?.state.doc.toString().search(/^ *(# The fight|initiative|turn)\b/im) ?? -1;
    if (at >= 0) view.scrollDOM.scrollTop = view.lineBlockAt(at).top;
  });
}

/** A line without its indenting. */
function spanOf(line: number): { from: number; to: number } {
  const { doc } = view.state;
  const { to, text } = doc.line(Math.min(line, doc.lines));
  return { from: to - text.trimStart().length, to };
}
