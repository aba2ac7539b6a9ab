/** Small pieces that the whole page uses. */
import type { ComponentChildren, ComponentProps } from "preact";
import { lookOf } from "../../present/charts/looks.js";
import type { Blueprint } from "../../scenario/types.js";
import type { Edit } from "../model/session.js";
import { useEditor } from "./editor.js";

export function Button(props: ComponentProps<"button">): ComponentChildren {
  return <button type="button" {...props} />;
}

interface ActionProps {
  readonly label: string;
  /** What it acts on, to tell it from others of its kind for a screen reader. */
  readonly of?: string;
  readonly edit: Edit["next"];
  after?(): void;
}

/** A button that makes an edit. In small print it looks like a link. */
export function Action({ label, of, edit, after }: ActionProps): ComponentChildren {
  const editor = useEditor();
  const act = (): void => {
    editor.edit(edit);
    after?.();
  };
  return (
    <Button aria-label={of && `${label}: ${of}`} onClick={act}>
      {label}
    </Button>
  );
}

interface Titled {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Fold({ title, children }: Titled): ComponentChildren {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** A part of the page that a screen reader finds by its heading. */
export function Card({ id, title, children }: Titled & { readonly id: string }): ComponentChildren {
  return (
    <section class={`card ${id}`} aria-labelledby={id}>
      <h2 id={id} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

export function Fault({ children }: { readonly children?: ComponentChildren }): ComponentChildren {
  if (!children) return undefined;
  return (
    <p class="fault" role="alert">
      {children}
    </p>
  );
}

/** The colour that a rule has in the curve. It is a picture, so that it follows the charts into dark mode. */
export function RuleDot({ scenario, name }: { scenario: Blueprint; name: string }): ComponentChildren {
  return (
    <svg width={10} height={10} aria-hidden="true">
      <circle cx={5} cy={5} r={5} fill={lookOf(scenario, name).colour} />
    </svg>
  );
}

/** Once it is drawn, an element is unfolded, gets the focus, and is brought clear of the scores. */
export function reveal(selector: string): void {
  setTimeout(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (!element) return;
    element.closest("details")?.setAttribute("open", "");
    const scores = document.querySelector<HTMLElement>(".scores")?.offsetHeight ?? 0;
    document.documentElement.style.scrollPaddingTop = `${scores + 24}px`;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: element.matches("h2") ? "start" : "nearest" });
    if (element instanceof HTMLInputElement) element.select();
  });
}
