/** The input that suits each kind of field, and the one that chooses among a sweep's values. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { nameOfValue } from "../../../scenario/labels.js";
import {
  type CrowdField,
  type Field,
  type GroupField,
  isValues,
  type NumberField,
} from "../../../schema/fields.js";
import { presetLabel } from "../../../schema/preset-names.js";
import { type Span, spanOf } from "../../../schema/span.js";
import { startingValues, withoutSweep, withPoint, withValue } from "../../model/actions.js";
import { choosesAMember } from "../../model/cast/members.js";
import type { Control } from "../../model/controls.js";
import type { Edit } from "../../model/session.js";
import { choiceOf, textOf } from "../../model/shorthand.js";
import { useEditor } from "../editor.js";
import { type Attributes, Offer, TickBox } from "../parts.js";
import { Menu } from "./menu.js";
import { TextBox } from "./text-box.js";

interface Props {
  readonly control: Control;
  readonly attributes: Attributes;
}

function useWriting(control: Control) {
  const { edit, catalogue, earlier } = useEditor();
  const giving =
    (value: unknown): Edit["next"] =>
    (state, scene) =>
      withValue(state, scene, control, value, catalogue, earlier.controls.get(control.key));
  return { giving, put: (value: unknown, gradual = false) => edit(control.key, giving(value), { gradual }) };
}

export function FieldInput(props: Props): ComponentChildren {
  const { control, attributes } = props;
  const { field, value } = control;
  const { put } = useWriting(control);
  switch (field.kind) {
    case "number":
    case "crowd":
      return <Slider {...props} field={field} />;
    case "flag":
      return <TickBox {...attributes} checked={value === true} onTick={(on) => put(on)} />;
    case "choice": {
      const blank = value === undefined || field.optional ? [{ value: "", label: absentWords(field) }] : [];
      const choices = field.choices.map((choice) => ({ value: String(choice) }));
      return (
        <Menu
          {...attributes}
          choices={[...blank, ...choices]}
          value={textOf(value, "")}
          onChoose={(choice) => put(choice || undefined)}
        />
      );
    }
    case "group":
      return <GroupInput {...props} field={field} />;
    default:
      return <ValueBox {...props} />;
  }
}

function ValueBox(props: Props): ComponentChildren {
  const { key, field, value } = props.control;
  const { giving } = useWriting(props.control);
  return (
    <TextBox
      {...props.attributes}
      name={key}
      placeholder={absentWords(field)}
      value={textOf(value, "")}
      onType={(text) => giving(field.optional && text.trim() === "" ? undefined : text)}
    />
  );
}

const absentWords = (field: Field): string => choiceOf(field, undefined);

/** The slider covers the usual values, and the box beside it takes any. */
function Slider({
  field,
  ...props
}: Props & { readonly field: NumberField | CrowdField }): ComponentChildren {
  const { control, attributes } = props;
  const [editor, { put }] = [useEditor(), useWriting(control)];
  const amount = Array.isArray(control.value) ? control.value.length : (control.value as number | undefined);
  // The span stays as it is for a value that the slider gave, or the track would move under the thumb.
  const slid = useRef<{ to: number; span: Span }>(undefined);
  if (slid.current?.to !== amount && !editor.faultAt(control.key)) slid.current = undefined;
  const span = slid.current?.span ?? spanOf(field, control.known, amount);
  const slide = (to: number): void => {
    slid.current = { to, span };
    put(to, true);
  };
  return (
    <>
      <ValueBox
        {...props}
        attributes={{ ...attributes, id: undefined, "aria-label": `${control.label}, typed` }}
      />
      <input
        {...attributes}
        type="range"
        min={span.low}
        max={span.high}
        step={span.step}
        value={amount ?? span.low}
        aria-valuetext={textOf(control.value, absentWords(field))}
        onInput={({ currentTarget }) => slide(Number(currentTarget.value))}
        onPointerDown={editor.settle}
        onBlur={editor.settle}
      />
    </>
  );
}

function GroupInput({ field, ...props }: Props & { readonly field: GroupField }): ComponentChildren {
  const { control, attributes } = props;
  const { value, preset } = control;
  const { presets, word } = field;
  const { put } = useWriting(control);
  if (!presets && word === undefined)
    return (
      <TickBox
        {...attributes}
        checked={isValues(value)}
        onTick={(on) => put(on ? startingValues(field) : undefined)}
      />
    );

  const named = [...(word === undefined ? [] : [word]), ...Object.keys(presets ?? {})];
  const choices = named.map((name) => ({ value: name, label: presetLabel(field, name) }));
  const pure = isValues(value) ? (preset?.changed ? undefined : preset?.name) : (value as string | undefined);
  const other = { value: "", label: `${preset ? "edited " : ""}${choiceOf(field, {}, preset?.name)}` };
  const all = pure === undefined || !presets ? [...choices, other] : choices;
  return (
    <Menu
      {...attributes}
      choices={all}
      value={pure ?? ""}
      onChoose={(name) => put(name || startingValues(field))}
    />
  );
}

export function SweepInput({
  control: { key, label },
  attributes,
  sweep,
}: Props & { readonly sweep: NonNullable<Control["sweep"]> }): ComponentChildren {
  const editor = useEditor();
  const { path, values, at } = sweep;
  const choose = (index: string, gradual = false): void =>
    editor.edit(key, (state) => withPoint(state, path, values[Number(index)] ?? at), { gradual });
  const place = values.indexOf(at);
  const choices = values.map((value, index) => ({
    value: String(index),
    label: textOf(nameOfValue(editor.scene.scenario, path, value)),
  }));
  const isScale = values.length > 2 && values.every((value) => typeof value === "number");
  return (
    <>
      {isScale ? (
        <>
          <span class="amount">{textOf(at)}</span>
          <input
            {...attributes}
            type="range"
            min={0}
            max={values.length - 1}
            value={place}
            aria-valuetext={textOf(at)}
            onInput={({ currentTarget }) => choose(currentTarget.value, true)}
            onPointerDown={editor.settle}
            onBlur={editor.settle}
          />
        </>
      ) : (
        <Menu {...attributes} choices={choices} value={String(place)} onChoose={choose} />
      )}
      {!choosesAMember(key, editor.scene) && (
        <Offer
          action="Allow any"
          of={label}
          onClick={() => editor.edit(key, (state) => withoutSweep(state, sweep))}
        >
          {values.length} values are swept.
        </Offer>
      )}
    </>
  );
}
