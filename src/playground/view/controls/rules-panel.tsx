/** The rules to compare: the scenario's, and the others that it could list, each with a box to tick. */
import type { ComponentChildren } from "preact";
import { baseRuleWords, titleOf } from "../../../present/words/names.js";
import type { Entry } from "../../../scenario/types.js";
import type { Rule } from "../../../scene/rule.js";
import { isValues } from "../../../schema/fields.js";
import { withInputForRule } from "../../model/actions.js";
import { controlsFor, isProminent } from "../../model/controls.js";
import { plainEntry } from "../../model/draft.js";
import { withName, withoutRule, withRule, withTick } from "../../model/rule-list.js";
import { hasPresets } from "../../model/shorthand.js";
import type { Scene, State } from "../../model/state.js";
import { editingFight, editingRule, newGame, withNewRule } from "../../model/writing/writing.js";
import { useEditor } from "../editor.js";
import { Menu, TextBox, TickBox } from "../form.js";
import { Action, Button, Card, RuleDot } from "../parts.js";
import { revealEditor, revealTurn } from "../writing/code-box.js";
import { controlRows, FoldedControls } from "./control.js";

export function RulesPanel(): ComponentChildren {
  const { scene, catalogue, open } = useEditor();
  const { entries, rules } = scene.scenario;
  const listedFirst = new Map([...entries.map(({ rule }) => rule), ...rules].map((one) => [one.name, one]));
  // A variant stands under its rule. Its place there is its key, so it keeps the focus when it is ticked or named.
  const parts = [...listedFirst.values()].flatMap((rule) => {
    const own = entries.filter((entry) => entry.rule.name === rule.name);
    return (own.length > 0 ? own : [undefined]).map((entry, place) => (
      <RulePart key={`${rule.name} ${place}`} rule={rule} entry={entry} />
    ));
  });
  const startGame = (): void => {
    open("The game", () => newGame(catalogue));
    revealEditor();
  };
  return (
    <Card id="rules" title="The rules to compare">
      <div class="row">
        <Action label="New rule" edit={withNewRule} after={revealEditor} />
        <Button onClick={startGame}>New game</Button>
      </div>
      {parts}
    </Card>
  );
}

/** A rule that the scenario does not list has no entry. */
function RulePart({ rule, entry }: { readonly rule: Rule; readonly entry?: Entry }): ComponentChildren {
  const { scene, edit } = useEditor();
  const { name } = entry ?? rule;
  const place = entry ? scene.scenario.entries.indexOf(entry) : -1;
  const written = scene.draft.rules[place] ?? plainEntry(name);
  const isTicked = entry !== undefined && scene.held.entries.includes(entry);
  const isVariant = name !== rule.name;
  const title = isVariant ? name : titleOf(rule);

  const add = (state: State): State => withRule(state, scene, written);
  const tick = (isOn: boolean): void => edit(entry ? (state) => withTick(state, name, isOn) : add);
  const editRule = (state: State): State => editingRule(state, scene, written);
  const editFight = (state: State): State => editingFight(state, scene, written);
  // Each keystroke renames it as it was before the typing, so it is found by its place.
  const rename = (text: string, state: State, then: Scene): State =>
    withName(state, then, state.draft.rules[place]?.name ?? name, text);
  return (
    <div class="part" role="group" aria-label={title}>
      <div class="rule row">
        <TickBox label={title} checked={isTicked} onTick={tick} />
        {isTicked && <RuleDot scenario={scene.scenario} name={name} />}
        <span class="aside">{rule.kind}</span>
      </div>
      <p class="aside">{isVariant ? `A variant of ${baseRuleWords(rule)}.` : rule.summary}</p>
      <p class="aside">
        {rule.text && <Action label="Edit this rule" of={name} edit={editRule} after={revealEditor} />}
        {rule.text && rule.fight.turn && (
          <Action label="Edit the fight" of={name} edit={editFight} after={revealTurn} />
        )}
        {(isTicked || isVariant) && <Action label="Make a variant" of={name} edit={add} />}
        {isVariant && <Action label="Delete" of={name} edit={(state) => withoutRule(state, scene, name)} />}
      </p>
      {isTicked && isVariant && <TextBox label="Name" name={`rule ${place}`} value={name} onType={rename} />}
      {isTicked && <RuleSettings entry={entry} />}
    </div>
  );
}

/** A rule's tweaks, its readings and any inputs of its own, such as a club where the others have a dagger. */
function RuleSettings({ entry }: { readonly entry: Entry }): ComponentChildren {
  const { scene, edit } = useEditor();
  const controls = controlsFor(scene, entry.name);
  const shown = controls.filter((one) => one.isOwn ?? isProminent(one));
  const rest = controls.filter((one) => !shown.includes(one));
  const inUse = rest.filter(
    ({ isOwn, field, value }) => isOwn === undefined && value !== field.default,
  ).length;
  const free = controlsFor(scene).filter(
    ({ path, field, value }) =>
      value !== undefined &&
      (hasPresets(field) || ![value].flat().some(isValues)) &&
      !controls.some((own) => own.path === path),
  );
  return (
    <>
      {controlRows(shown)}
      <FoldedControls
        title={`More tweaks and readings${inUse > 0 ? `, ${inUse} in use` : ""}`}
        controls={rest}
      >
        <Menu
          label="Give it its own…"
          choices={free.map(({ key, label }) => ({ value: key, label }))}
          onChoose={(path) => edit((state) => withInputForRule(state, scene, entry, path))}
        />
      </FoldedControls>
    </>
  );
}
