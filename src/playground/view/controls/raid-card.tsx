/** The raid's controls: the party, each sentry with its part in the plan, and the sleepers. */
import type { ComponentChildren } from "preact";
import { titleOf } from "../../../present/words/names.js";
import type { Rule } from "../../../scene/rule.js";
import { charactersOf } from "../../model/cast/members.js";
import type { Choice } from "../../model/menu.js";
import { type Raid, raidIn, type Sentry, withJoined, withRaid, withSleepers } from "../../model/raid.js";
import type { Edit } from "../../model/session.js";
import { useEditor } from "../editor.js";
import { Menu, TextBox, TickBox } from "../form.js";
import { Action, Card } from "../parts.js";

const SLIPPING = [
  { value: "all", label: "Nobody: all must slip past", heading: "Leave it standing" },
  { value: "half", label: "Nobody: half must slip past", heading: "Leave it standing" },
];

function changing(part: Partial<Raid>): Edit["next"] {
  return (state, scene) => withRaid(state, scene, part);
}

function labelAmong(characters: readonly Choice[], name: string): string {
  return characters.find(({ value }) => value === name)?.label ?? (name || "The attacker");
}

export function RaidCard(): ComponentChildren {
  const { scene, edit } = useEditor();
  const raid = raidIn(scene);
  const { party, sentries, others } = raid;
  const [attackers, targets] = [charactersOf(scene, "attacker"), charactersOf(scene, "target")];

  const known = new Set([...attackers.flatMap(({ value, heading }) => (heading ? [] : value)), ...party]);
  const ticks = [...known].map((name) => {
    const rest = party.filter((one) => one !== name);
    const count = party.length - rest.length;
    const label = labelAmong(attackers, name) + (count > 1 ? ` × ${count}` : "");
    const tick = (isIn: boolean): void => edit(changing({ party: isIn ? [...party, name] : rest }));
    return <TickBox key={name} label={label} checked={count > 0} onTick={tick} />;
  });
  const sleepers = Object.entries(others).map(([name, count]) => (
    <div key={name} class="row">
      <TextBox
        label={`${labelAmong(targets, name)} ×`}
        name={`sleepers ${name}`}
        value={String(count)}
        onType={(text, state, then) => withSleepers(state, then, name, text)}
      />
      <Action label="Remove" of={name} edit={changing({ others: { ...others, [name]: 0 } })} />
    </div>
  ));
  const added = { ...sentries.at(-1), together: false, past: undefined };
  const foes = Object.values(others).reduce((sum, count) => sum + count, sentries.length);
  return (
    <Card id="raid" title={`The raid: ${party.length} against ${foes}`}>
      <h3>The party</h3>
      <div class="row">
        {ticks}
        <Menu
          label="Add to the party…"
          choices={attackers.map((one) => (one.heading ? one : { ...one, label: `A copy of ${one.value}` }))}
          onChoose={(choice) => edit((state) => withJoined(state, scene, choice, "party"))}
        />
      </div>
      <h3>The sentries, in the order that the party comes to them</h3>
      {sentries.map((_, place) => (
        <SentryRow {...raid} place={place} />
      ))}
      <Action label="Add a sentry" edit={changing({ sentries: [...sentries, added] })} />
      <h3>The sleepers, who join the fight after an alarm</h3>
      {sleepers}
      <Menu
        label="Add sleepers…"
        choices={targets}
        onChoose={(choice) => edit((state) => withJoined(state, scene, choice, "others"))}
      />
      <p class="aside">To rename one or change its figures, choose it under “Attacker” or “Target”.</p>
    </Card>
  );
}

function SentryRow({ party, sentries, place }: Raid & { readonly place: number }): ComponentChildren {
  const { scene, edit } = useEditor();
  const sentry = sentries[place] as Sentry;
  const { preset = "", by = party[0], rule = "", together = false, past } = sentry;
  const put = (part: Sentry): void =>
    edit(changing({ sentries: sentries.with(place, { ...sentry, ...part }) }));

  const [attackers, targets] = [charactersOf(scene, "attacker"), charactersOf(scene, "target")];
  const unlisted = targets.some(({ value }) => value === preset) ? [] : [preset];
  const asTaker = (name: string): Choice => ({ value: `by ${name}`, label: labelAmong(attackers, name) });
  const asChoice = (one: Rule): Choice => ({ value: one.name, label: titleOf(one), heading: "Always" });
  const rules = [{ value: "", label: "The ticked rules" }, ...scene.scenario.rules.map(asChoice)];
  const title = `Sentry ${place + 1}`;
  return (
    <div class="row sentry" role="group" aria-label={title}>
      <Menu
        label={title}
        choices={[...unlisted.map((value) => ({ value, label: value || "The target" })), ...targets]}
        value={preset}
        onChoose={(choice) => edit((state) => withJoined(state, scene, choice, place))}
      />
      <Menu
        label="taken by"
        choices={[...[...new Set(party)].map(asTaker), ...SLIPPING]}
        value={past ?? `by ${by}`}
        onChoose={(one) => put(one.startsWith("by ") ? { by: one.slice(3), past: undefined } : { past: one })}
      />
      {!past && <Menu label="with" choices={rules} value={rule} onChoose={(name) => put({ rule: name })} />}
      {!past && place > 0 && !sentries[place - 1]?.past && (
        <TickBox label={`together with ${place}`} checked={together} onTick={(on) => put({ together: on })} />
      )}
      {sentries[1] && (
        <Action label="Remove" of={title} edit={changing({ sentries: sentries.toSpliced(place, 1) })} />
      )}
    </div>
  );
}
