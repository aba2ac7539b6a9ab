/** A cast's members become presets of a group, in front of those that the game brings. */
import { mapValues } from "../../collections.js";
import type { Fields, GroupField, Presets, Values } from "../../schema/fields.js";
import { readValue } from "../../schema/kinds.js";
import { presetNames } from "../../schema/preset-names.js";
import { plainName, quoted } from "../../words.js";
import { filledFromPreset } from "../overrides/presets.js";
import type { Member } from "./member.js";

/** A member with its preset written out. `base` is the game's preset that it comes from, if any. */
interface SpeltOut {
  readonly values: Values;
  readonly base?: string;
  /** Its own, and those of the members that it starts from. */
  readonly notPlayed?: readonly string[];
}

/** By their names, in their order. */
export type SpeltOutMembers = ReadonlyMap<string, SpeltOut>;

/** `lent` are the members of the other part. They take this one too, unless their name means something here already. */
export function withMembers(group: GroupField, own: SpeltOutMembers, lent?: SpeltOutMembers): GroupField {
  const hidden = new Set([...own.keys()].map(plainName));
  const unhidden = (presets: Presets = {}): Presets =>
    Object.fromEntries(Object.entries(presets).filter(([name]) => !hidden.has(plainName(name))));
  const taken = new Set([...hidden, ...presetNames(group).map(plainName)]);
  const borrowed = [...(lent ?? [])].filter(([name]) => !taken.has(plainName(name)));
  // A user's game may have fields that only one part has.
  const asPreset = ([name, { values }]: [string, SpeltOut]): [string, Values] => {
    const known = Object.entries(values).filter(([key]) => Object.hasOwn(group.fields, key));
    return [name, { ...Object.fromEntries(known), called: name }];
  };
  return {
    ...group,
    fields: workedOutFromBases(group.fields, new Map([...own, ...borrowed])),
    ...(own.size > 0 && {
      presets: { ...Object.fromEntries([...own].map(asPreset)), ...unhidden(group.presets) },
    }),
    borrowedPresets: { ...unhidden(group.borrowedPresets), ...Object.fromEntries(borrowed.map(asPreset)) },
  };
}

/** A member may start from a preset of the game's, even the one that it hides, or from another member. */
export function spellOut(group: GroupField, members: readonly Member[]): SpeltOutMembers {
  const withNames = withMembers(group, new Map(members.map(({ name }) => [name, { values: {} }])));
  const byName = new Map(members.map((member) => [member.name, member]));
  const namesakes = new Map(presetNames(group).map((name) => [plainName(name), name]));
  const done = new Map<string, SpeltOut>();
  const begun = new Set<string>();

  function spelt({ name, raw, place, notPlayed = [] }: Member): SpeltOut {
    begun.add(name);
    const { preset, ...own } = readValue(withNames, { raw, place }, name) as Values;
    if (typeof preset !== "string") return { values: own, notPlayed };
    const base = preset === name ? namesakes.get(plainName(name)) : byName.has(preset) ? undefined : preset;
    if (base !== undefined) return { values: filledFromPreset(group, base, own), base, notPlayed };

    const parent = once(byName.get(preset) as Member);
    if (parent) {
      const presets = { [preset]: parent.values } as Presets;
      const values = filledFromPreset({ ...group, presets }, preset, own);
      return { ...parent, values, notPlayed: [...(parent.notPlayed ?? []), ...notPlayed] };
    }
    place.complain(`The preset of ${quoted(name)} leads back to itself.`, "Start it from another preset.");
    return { values: own };
  }

  function once(member: Member): SpeltOut | undefined {
    if (!begun.has(member.name)) done.set(member.name, spelt(member));
    return done.get(member.name);
  }

  return new Map(members.map((member) => [member.name, once(member) as SpeltOut]));
}

/** A game that works a field out from its preset knows only its own, so it is told the one that a member comes from. */
function workedOutFromBases(fields: Fields, speltOut: SpeltOutMembers): Fields {
  const withBase = (beside: Values): Values => {
    const member = speltOut.get(beside.preset as string);
    return member ? { ...beside, preset: member.base } : beside;
  };
  return mapValues(fields, (field) => {
    const { workOut } = field;
    return workOut ? { ...field, workOut: (beside) => workOut(withBase(beside)) } : field;
  });
}
