/** The named attackers and targets of a draft, as they are written there. */
import { writtenInline } from "../../../scenario/cast/read-cast.js";
import { isValues } from "../../../schema/fields.js";
import { presetLabel } from "../../../schema/preset-names.js";
import { capitalised } from "../../../words.js";
import { BLANK, type Draft, type Mapping, respelt, withKey } from "../draft.js";
import type { Choice } from "../menu.js";
import type { Scene } from "../state.js";

export const SIDES = ["attacker", "target"] as const;
export type Side = (typeof SIDES)[number];

export interface Named {
  readonly name: string;
  readonly raw: unknown;
}

export const castKeyOf = (side: Side) => `${side}s` as const;

export function sideOf(path: string): Side | undefined {
  return SIDES.find((side) => path.split(".")[0] === side);
}

export function membersIn(data: Mapping, side: Side): Named[] {
  return [data[castKeyOf(side)]]
    .flat()
    .filter(isValues)
    .flatMap((some) => Object.entries(some).map(([name, raw]) => ({ name, raw })));
}

export function withMembers(draft: Draft, side: Side, members: readonly Named[]): Draft {
  return withKey(draft, castKeyOf(side), members.length > 0 ? writtenInline(members) : undefined);
}

/** `change` gets a draft that has nothing but that member, as its `attacker` or `target`. */
export function withMemberChanged(draft: Draft, side: Side, name: string, change: (alone: Draft) => Draft) {
  const changed = (raw: unknown): Named => ({ name, raw: change({ ...BLANK, [side]: raw })[side] ?? {} });
  const members = membersIn(draft, side).map((one) => (one.name === name ? changed(one.raw) : one));
  return withMembers(draft, side, members);
}

/** The name of the one on the sliders, if that is one of the cast. */
export function memberShown({ scenario, common }: Scene, side: Side): string | undefined {
  return scenario.cast[side]?.find(({ name }) => name === common.presets[side])?.name;
}

/** A side's cast, and then the game's presets under a heading. */
export function charactersOf({ scenario: { game, cast } }: Scene, side: Side): Choice[] {
  return Object.keys(game.fields[side].presets ?? {}).map((value) =>
    cast[side]?.some(({ name }) => name === value)
      ? { value }
      : { value, label: capitalised(presetLabel(game.fields[side], value)), heading: "Presets" },
  );
}

/** Whether the control at this path is the one that chooses among a side's cast. */
export function choosesAMember(path: string, { scenario }: Scene): boolean {
  return sideOf(path) === path && scenario.cast[path] !== undefined;
}

export function campIn({ camp }: Draft): Mapping {
  return isValues(camp) ? respelt(camp, ["sentries", "others"]) : {};
}

/** It has more than one attacker against so many of its target. */
export function isRaid(draft: Draft): boolean {
  const { sentries, others } = campIn(draft);
  return draft.party !== undefined || others !== undefined || Array.isArray(sentries);
}

/** Whether the side's members have their places in a raid, and are not tried in turn. */
export function isPlaced(draft: Draft, side: Side): boolean {
  return isRaid(draft) && !(side in draft.sweep);
}
