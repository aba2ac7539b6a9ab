/** The page's tick box, text box and menu, each with its label. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { groupBy } from "../../collections.js";
import type { Shown } from "../../scenario/types.js";
import type { Choice } from "../model/menu.js";
import { putBack } from "../model/session.js";
import type { Scene, State } from "../model/state.js";
import { useEditor } from "./editor.js";
import { Fault } from "./parts.js";

interface TickBoxProps {
  readonly label: string;
  readonly checked: boolean;
  onTick(checked: boolean): void;
}

export function TickBox({ label, checked, onTick }: TickBoxProps): ComponentChildren {
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={() => onTick(!checked)} />
      <span>{label}</span>
    </label>
  );
}

interface TextBoxProps {
  readonly label: string;
  /** The key of its edits. */
  readonly name: string;
  readonly value: string;
  readonly placeholder?: string;
  onType(text: string, state: State, scene: Scene): State;
}

/** The figures follow the typing. Refused text stays, and is marked, until Escape or any other edit. */
export function TextBox({ label, name, value, placeholder, onType }: TextBoxProps): ComponentChildren {
  const { entered, edit, settle, update } = useEditor();
  const typed = entered?.key === name && entered.text !== undefined ? entered : undefined;
  const type = (text: string): void =>
    edit((state, scene) => onType(text, state, scene), { key: name, text, gradual: true });
  return (
    <>
      <label>
        <span>{label}</span>
        <input
          type="text"
          name={name}
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          aria-invalid={typed?.fault !== undefined}
          value={typed?.text ?? value}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={settle}
          onKeyDown={({ key }) => (key === "Enter" ? settle() : key === "Escape" && update(putBack))}
        />
      </label>
      <Fault>{typed?.fault}</Fault>
    </>
  );
}

interface MenuProps<T> {
  readonly label: string;
  readonly choices: readonly Choice<T>[];
  /** With none, it is a menu of things to do, and shows its label in place of a choice. */
  readonly value?: T;
  onChoose(value: NoInfer<T>): void;
}

/** Keys step through a closed menu without choosing. Enter chooses, as does leaving it, and Escape goes back. */
export function Menu<T extends Shown>({ label, choices, value, onChoose }: MenuProps<T>): ComponentChildren {
  const [reached, setReached] = useState<string>();
  // A browser reports each step as a change, while it handles the key.
  const isStepping = useRef(false);

  const choose = (text: string | undefined): void => {
    setReached(undefined);
    const choice = choices.find((one) => String(one.value) === text);
    if (choice && choice.value !== value) onChoose(choice.value);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") choose(undefined);
    else if (event.key === "Enter" && reached !== undefined) {
      event.preventDefault();
      choose(reached);
    } else if (event.key !== "Enter" && event.key !== "Tab") {
      isStepping.current = true;
      setTimeout(() => {
        isStepping.current = false;
      });
    }
  };

  const groups = [...groupBy(choices, ({ heading }) => heading)].map(([heading, some]) => {
    const options = some.map((one) => <option value={String(one.value)}>{one.label ?? one.value}</option>);
    return heading ? <optgroup label={heading}>{options}</optgroup> : options;
  });
  return (
    <label>
      {value !== undefined && <span>{label}</span>}
      <select
        aria-label={label}
        value={reached ?? String(value ?? "")}
        onKeyDown={onKey}
        onKeyPress={onKey}
        onBlur={() => choose(reached)}
        onChange={({ currentTarget }) => (isStepping.current ? setReached : choose)(currentTarget.value)}
      >
        {value === undefined && <option value="">{label}</option>}
        {groups}
      </select>
      {reached !== undefined && (
        <output class="hint">Press Enter to choose it, or Escape to leave it.</output>
      )}
    </label>
  );
}
