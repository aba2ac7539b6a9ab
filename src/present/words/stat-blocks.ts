/** The attackers, what they carry and the targets of a scenario, each with its figures. */
import { groupBy } from "../../collections.js";
import { isWithin } from "../../scenario/overrides/paths.js";
import type { Case, Scenario, Shown } from "../../scenario/types.js";
import { type Camp, partyIn } from "../../scene/camp.js";
import { type Field, type GroupField, pathsOf, type Value, valueAt } from "../../schema/fields.js";
import { presetLabel } from "../../schema/preset-names.js";
import { capitalised, inSentence } from "../../words.js";
import { nameWords, valuesWords } from "./describe.js";
import { carriedIn, isWorthSaying } from "./group-words.js";
import { choiceLabel } from "./names.js";

export interface StatBlocks {
  /** "Attacker". */
  readonly label: string;
  readonly names: readonly string[];
  /** Each has a value for each name, or an empty text. One that is swept has all its values: "4 to 16". */
  readonly stats: readonly { readonly label: string; readonly values: readonly string[] }[];
}

export function statBlocksOf(scenario: Scenario): StatBlocks[] {
  const { attacker, target } = scenario.game.fields;
  // In a raid, each has what it carries in its own block.
  const isRaid = scenario.cases.some(({ subject }) => subject.roster);
  const carried = [...(isRaid ? [] : carriedIn(scenario.game))].map(([path, field]) =>
    blocksAt(scenario, path, field),
  );
  return [blocksAt(scenario, "attacker", attacker), ...carried, blocksAt(scenario, "target", target)].filter(
    ({ stats }) => stats.length > 0,
  );
}

function blocksAt(scenario: Scenario, path: string, group: GroupField): StatBlocks {
  const { game, cases } = scenario;
  const nameOf = ({ at, presets }: Case): string => {
    const [swept, preset] = [at[path], presets[path]];
    // A rule's own setting wins over the sweep, so the preset that was really used comes first.
    if (swept !== undefined && (preset === undefined || String(swept).startsWith("{")))
      return nameWords(scenario, path, swept);
    if (preset !== undefined) return presetLabel(group, preset);
    const owner = group.carried ? at.attacker : undefined;
    return owner === undefined ? group.label : `${nameWords(scenario, "attacker", owner)}'s`;
  };
  const isRaid = !group.carried && cases.some(({ subject }) => subject.roster);
  const members = [
    ...groupBy(
      isRaid ? cases.flatMap((one) => castOf(one, path)) : cases.map((one) => ({ name: nameOf(one), one })),
      ({ name }) => name,
    ),
  ].map(([name, own]) => [name, own.map(({ one }) => one)] as const);
  const inner = pathsOf(group.fields, `${path}.`);
  const groups = new Map(inner.filter(([, field]) => field.kind === "group"));
  const apart = isRaid || group.carried ? [] : [...carriedIn(game).keys()];

  const stats = inner.flatMap(([key, field]) => {
    if (apart.some((wide) => isWithin(key, wide))) return [];
    if (field.kind === "group") {
      // A target's weapon counts only in a fight, and its figures are among the target's own.
      const nameIn = ({ presets, subject }: Case): string[] =>
        field.carried && !isRaid && subject.inputs.fight && presets[key]
          ? [presetLabel(field, presets[key])]
          : [];
      const values = members.map(([, own]) => valuesWords([...new Set(own.flatMap(nameIn))], "or"));
      return values.some(Boolean) ? { label: field.label, values } : [];
    }
    const keys = key.split(".");
    const valueIn = ({ subject }: Case): Value => valueAt(subject.inputs, keys);
    if (!members.some(([, own]) => own.some((one) => isWorthSaying(game, one, key, field, valueIn(one)))))
      return [];
    const parent = groups.get(keys.slice(0, -1).join("."));
    const label = parent ? `${parent.label} ${inSentence(field.label)}` : field.label;
    return { label, values: members.map(([, own]) => cellOf(field, own.map(valueIn))) };
  });
  return { label: group.label, names: members.map(([name]) => capitalised(name)), stats };
}

/** Each of a side, in a case that has it for its attacker or its target. Those who are alike share a name. */
function castOf(one: Case, side: string): { name: string; one: Case }[] {
  const { subject } = one;
  const { party = [], sentries = [], others = [] } = subject.roster ?? {};
  const camp = (subject.inputs.camp ?? { sentries: [subject.inputs.target] }) as Camp;
  const [names, all] =
    side === "attacker"
      ? [party, partyIn(subject)]
      : [
          [...sentries, ...others],
          [...camp.sentries, ...(camp.others ?? [])],
        ];
  const kinds = groupBy(names.keys(), (place) => subject.roster?.kinds[names[place] as string] as string);
  return [...kinds].flatMap(([kind, places]) => {
    const areAlike = new Set(places.map((place) => JSON.stringify(all[place]))).size === 1;
    return (areAlike ? places.slice(0, 1) : places).map((place) => ({
      name: areAlike ? kind : (names[place] as string),
      one: { ...one, subject: { ...subject, inputs: { ...subject.inputs, [side]: all[place] } } },
    }));
  });
}

function cellOf(field: Field, values: readonly Value[]): string {
  const shown = values.flatMap((value): Shown[] => {
    if (value === undefined) return [];
    if (Array.isArray(value)) return [value.join("/")];
    return [typeof value === "number" ? value : choiceLabel(value, field)];
  });
  return valuesWords([...new Set(shown)], "or");
}
