/** The input that suits each kind of field, and the one that chooses among a sweep's values. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { nameOfValue } from "../../../scenario/labels.js";
import { type GroupField, isValues } from "../../../schema/fields.js";
import { presetLabel } from "../../../schema/preset-names.js";
import { type Span, spanOf } from "../../../schema/span.js";
import { startingValues, withPoint, withValue } from "../../model/actions.js";
import type { Control, Swept } from "../../model/controls.js";
import { choiceOf, hasPresets, textOf } from "../../model/shorthand.js";
import type { Scene, State } from "../../model/state.js";
import { useEditor } from "../editor.js";
import { Menu, TextBox, TickBox } from "../form.js";

export function FieldInput({ control }: { readonly control: Control }): ComponentChildren {
  const { edit, earlier } = useEditor();
  const { key, label, field, value, known, sweep } = control;
  if (sweep) return <SweepInput control={control} sweep={sweep} />;

  const given = (next: unknown, state: State, scene: Scene): State =>
    withValue(state, scene, control, next, earlier);
  const put = (next: unknown): void => edit((state, scene) => given(next, state, scene));
  const text = textOf(value, "");
  const absent = choiceOf(field, undefined);
  if (field.kind === "group") return groupInput(control, field, put);
  if (field.kind === "flag") return <TickBox label={label} checked={value === true} onTick={put} />;
  if (field.kind === "choice") {
    const blank = value === undefined || field.optional ? [{ value: "", label: absent }] : [];
    const choices = [...blank, ...field.choices.map((choice) => ({ value: String(choice) }))];
    return <Menu label={label} choices={choices} value={text} onChoose={(next) => put(next || undefined)} />;
  }

  const typed = (next: string, state: State, scene: Scene): State =>
    given(field.optional && next.trim() === "" ? undefined : next, state, scene);
  const amount = Array.isArray(value) ? value.length : (value as number | undefined);
  // The slider covers the usual values, and the box takes any.
  return (
    <>
      <TextBox label={label} name={key} placeholder={absent} value={text} onType={typed} />
      {(field.kind === "number" || field.kind === "crowd") && (
        <Slider control={control} span={spanOf(field, known, amount)} at={amount} onSlide={given} />
      )}
    </>
  );
}

function groupInput(control: Control, field: GroupField, put: (value: unknown) => void): ComponentChildren {
  const { label, value, preset, changes = {} } = control;
  const { presets, word } = field;
  // The choice "" stands for values of its own, as against a preset or a word.
  const choose = (name: string | undefined): void => put(name === "" ? startingValues(field) : name);
  if (!presets && word === undefined)
    return <TickBox label={label} checked={isValues(value)} onTick={(on) => choose(on ? "" : undefined)} />;

  const names = [...(word === undefined ? [] : [word]), ...Object.keys(presets ?? {})];
  const named = names.map((name) => ({ value: name, label: presetLabel(field, name) }));
  // A member with presets of its own, such as a weapon, speaks for itself.
  const isEdited = Object.keys(changes).some((key) => !hasPresets(field.fields[key]));
  const pure = isValues(value) ? (isEdited ? undefined : preset) : (value as string | undefined);
  const other = { value: "", label: `${preset ? "edited " : ""}${choiceOf(field, {}, preset)}` };
  const choices = pure === undefined || !presets ? [...named, other] : named;
  return <Menu label={label} choices={choices} value={pure ?? ""} onChoose={choose} />;
}

function SweepInput({ control, sweep }: { control: Control; sweep: Swept }): ComponentChildren {
  const { scene, edit } = useEditor();
  const { path, values, at } = sweep;
  const moved = (place: number, state: State): State => withPoint(state, path, values[place] ?? at);
  const choices = values.map((one, value) => ({
    value,
    label: textOf(nameOfValue(scene.scenario, path, one)),
  }));
  const choose = (place: number): void => edit((state) => moved(place, state));
  const place = values.indexOf(at);
  const span = { low: 0, high: values.length - 1, step: 1 };
  const isScale = values.length > 2 && values.every((value) => typeof value === "number");
  return (
    <>
      <Menu label={control.label} choices={choices} value={place} onChoose={choose} />
      {isScale && <Slider control={control} span={span} at={place} onSlide={moved} />}
    </>
  );
}

interface SliderProps {
  readonly control: Control;
  readonly span: Span;
  readonly at?: number;
  onSlide(to: number, state: State, scene: Scene): State;
}

function Slider({ control, span: usual, at, onSlide }: SliderProps): ComponentChildren {
  const { edit, settle } = useEditor();
  // The span stays as it is for a value that the slider gave, or the track would move under the thumb.
  const slid = useRef<{ to: number; span: Span }>(undefined);
  const span = slid.current && slid.current.to === at && !control.sweep ? slid.current.span : usual;
  const slide = (to: number): void => {
    slid.current = { to, span };
    edit((state, scene) => onSlide(to, state, scene), { key: control.key, gradual: true });
  };
  return (
    <input
      type="range"
      min={span.low}
      max={span.high}
      step={span.step}
      value={at ?? span.low}
      aria-label={control.label}
      aria-valuetext={control.choice}
      onInput={({ currentTarget }) => slide(Number(currentTarget.value))}
      onPointerDown={settle}
      onBlur={settle}
    />
  );
}
