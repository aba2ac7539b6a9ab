/** The attackers, what they carry and the targets of a scenario, each with its figures. */
import { unlikeAmong } from "../../analysis/raids.js";
import { groupBy } from "../../collections.js";
import { isWithin } from "../../scenario/overrides/paths.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { type Camp, partyIn, sentriesIn } from "../../scene/camp.js";
import { type GroupField, pathsOf, type Value, valueAt } from "../../schema/fields.js";
import { presetLabel } from "../../schema/preset-names.js";
import { capitalised, inSentence } from "../../words.js";
import { nameWords, settingsWords } from "./describe.js";
import { samplesOf } from "./facts.js";
import { carriedIn, isWorthSaying } from "./group-words.js";

export interface StatBlocks {
  /** "Attacker". */
  readonly label: string;
  readonly names: readonly string[];
  /** Each has a value for each name, or an empty text. One that is swept has all its values: "4 to 16". */
  readonly stats: readonly { readonly label: string; readonly values: readonly string[] }[];
}

export function statBlocksOf(scenario: Scenario): StatBlocks[] {
  const { attacker, target } = scenario.game.fields;
  const isRaid = scenario.cases.some(({ subject }) => subject.roster);
  // In a raid, each has what it carries in its own block.
  const carried = isRaid ? [] : [...carriedIn(scenario.game)];
  return [["attacker", attacker] as const, ...carried, ["target", target] as const]
    .map(([path, group]) => blocksAt(scenario, path, group, isRaid))
    .filter(({ stats }) => stats.length > 0);
}

function blocksAt(scenario: Scenario, path: string, group: GroupField, isRaid: boolean): StatBlocks {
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
  const everybody = cases.flatMap((one) => (isRaid ? castOf(one, path) : { name: nameOf(one), one }));
  const byName = groupBy(everybody, ({ name }) => name);
  const members = [...byName.values()].map((own) => samplesOf(own.map(({ one }) => one)));
  const inner = new Map(pathsOf(group.fields, `${path}.`));
  const apart = isRaid || group.carried ? [] : [...carriedIn(game).keys()];

  const stats = [...inner].flatMap(([key, field]) => {
    if (apart.some((wide) => isWithin(key, wide))) return [];
    const keys = key.split(".");
    const valueIn = ({ presets, subject }: Case): Value => {
      if (field.kind !== "group") return valueAt(subject.inputs, keys);
      // A target's weapon counts only in a fight, and its figures are among the target's own.
      const preset = field.carried && !isRaid && subject.inputs.fight ? presets[key] : undefined;
      return preset && presetLabel(field, preset);
    };
    const isSaid = (one: Case) =>
      field.kind === "group" ? valueIn(one) : isWorthSaying(game, one, key, field, valueIn(one));
    if (!members.flat().some(isSaid)) return [];
    const parent = field.kind !== "group" && inner.get(keys.slice(0, -1).join("."));
    const label = parent ? `${parent.label} ${inSentence(field.label)}` : field.label;
    return { label, values: members.map((own) => settingsWords(field, own.map(valueIn))) };
  });
  return { label: group.label, names: [...byName.keys()].map(capitalised), stats };
}

/** Each of a side, in a case that has it for its attacker or its target. Those who are alike share a name. */
function castOf(one: Case, side: string): { name: string; one: Case }[] {
  const { subject } = one;
  const { party = [], sentries = [], others = [] } = subject.roster ?? {};
  const { others: rest = [] } = (subject.inputs.camp ?? {}) as Partial<Camp>;
  const names = side === "attacker" ? party : [...sentries, ...others];
  const all = side === "attacker" ? partyIn(subject) : [...sentriesIn(subject), ...rest];
  return unlikeAmong(all, names, subject.roster).map(([name, character]) => ({
    name,
    one: { ...one, subject: { ...subject, inputs: { ...subject.inputs, [side]: character } } },
  }));
}
