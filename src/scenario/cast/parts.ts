/** The parts of a scene that a cast can name. */
import type { Game } from "../../scene/rule.js";
import type { GroupField } from "../../schema/fields.js";
import type { Layout } from "./headings.js";

export const CAST_KEYS = ["weapons", "attackers", "targets"] as const;
export type CastKey = (typeof CAST_KEYS)[number];

export const PATH_OF = { weapons: "attacker.weapon", attackers: "attacker", targets: "target" } as const;

/** The group whose presets a cast adds to. A game of one's own may have no weapon. */
export function groupFor({ fields }: Game, key: CastKey): GroupField | undefined {
  const field = key === "weapons" ? fields.attacker.fields.weapon : fields[PATH_OF[key]];
  return field?.kind === "group" ? field : undefined;
}

/** What a member may have. Only a target has a rating, and a weapon has no stat block. */
export function layoutFor(game: Game, key: CastKey): Layout {
  const { fields = {} } = groupFor(game, key) ?? {};
  if (key === "weapons" || !game.bestiary) return { fields };
  const rating = key === "targets" ? game.bestiary.rating : undefined;
  const rated = rating && !(rating.key in fields) ? { [rating.key]: rating.field } : {};
  return { fields: { ...fields, ...rated }, bestiary: { ...game.bestiary, rating } };
}
