/** A scenario's `attackers`, `targets` and `weapons` → its game, with each of their names as a preset. */
import { matchName } from "../../names.js";
import type { Bestiary } from "../../scene/bestiary.js";
import type { Game } from "../../scene/rule.js";
import { type Fields, type GroupField, isValues } from "../../schema/fields.js";
import { matchKey } from "../../schema/keys.js";
import { readValue } from "../../schema/kinds.js";
import { isEmpty, type Keys, readItems, readText, type Written, writtenUnder } from "../../schema/written.js";
import { quoted } from "../../words.js";
import type { OpenSideFile } from "../text/document.js";
import { isComment } from "./headings.js";
import type { Cast, Found, Member } from "./member.js";
import { type CastKey, groupFor, layoutFor, PATH_OF } from "./parts.js";
import { type SpeltOutMembers, spellOut, withMembers } from "./presets.js";
import { findMembers } from "./sources.js";

interface ReadCast {
  readonly game: Game;
  readonly cast: Cast;
  /** Each of the keys as it would be written with no file beside the scenario. */
  readonly inline: Readonly<Record<string, unknown>>;
  readonly notes: readonly string[];
}

const LONGEST_NAME = 200;

/** Undefined where a file cannot be read: every use of its names would then be an error too. */
export function readCast(keys: Keys, plain: Game, open: OpenSideFile): ReadCast | undefined {
  const cast: Record<string, Member[]> = {};
  const inline: Record<string, unknown> = {};
  const notes: string[] = [];
  const readPart = (key: CastKey, game: Game): SpeltOutMembers | undefined => {
    if (!keys.has(key)) return new Map();
    const found = findNamed(keys.required(key), key, game, open);
    if (!found) return undefined;
    const [group, { bestiary }] = [groupFor(game, key) as GroupField, layoutFor(game, key)];
    const members = found.members.map((member) => withoutExtras(member, group.fields, bestiary?.rating));
    const speltOut = spellOut(group, members);
    cast[PATH_OF[key]] = members.map((member) => {
      const { base = "", notPlayed = [] } = speltOut.get(member.name) ?? {};
      const ofBase = (game.notModelled ?? []).flatMap(({ traits }) => traits?.[base] ?? []);
      return { ...member, notPlayed: [...new Set([...ofBase, ...notPlayed])] };
    });
    inline[key] = writtenInline(found.members);
    notes.push(...found.notes);
    return speltOut;
  };

  const weapons = readPart("weapons", plain);
  const armed = weapons?.size ? withWeapons(plain, weapons) : plain;
  const [attackers, targets] = [readPart("attackers", armed), readPart("targets", armed)];
  if (!weapons || !attackers || !targets) return undefined;
  if (attackers.size + targets.size === 0) return { game: armed, cast, inline, notes };
  // Each may take the other's part.
  const attacker = withMembers(armed.fields.attacker, attackers, targets);
  const target = withMembers(armed.fields.target, targets, attackers);
  return { game: { ...armed, fields: { ...armed.fields, attacker, target } }, cast, inline, notes };
}

/** Both parts may carry them. */
function withWeapons(game: Game, weapons: SpeltOutMembers): Game {
  const { presets } = withMembers(groupFor(game, "weapons") as GroupField, weapons);
  const armed = (part: GroupField): GroupField => {
    const { weapon } = part.fields;
    return weapon?.kind === "group"
      ? { ...part, fields: { ...part.fields, weapon: { ...weapon, presets } } }
      : part;
  };
  const { attacker, target } = game.fields;
  return { ...game, fields: { ...game.fields, attacker: armed(attacker), target: armed(target) } };
}

/** At least one, and each with a name of its own. */
function findNamed(written: Written, key: CastKey, game: Game, open: OpenSideFile): Found | undefined {
  const { place } = written;
  if (!groupFor(game, key))
    return place.complain(`An attacker in ${game.name} has no weapon.`, `Leave ${key} out.`);
  const problemsBefore = place.problems.length;
  const found = findMembers(written, { key, open, ...layoutFor(game, key) });
  const named = new Map<string, Member>();
  for (const member of found?.members ?? []) {
    const { name, place } = member;
    const namesake = named.get(name.toLowerCase());
    if (name === "") place.complain("This one has no name.", "Give it one.");
    else if (name.length > LONGEST_NAME)
      place.complain(`This name is past the limit of ${LONGEST_NAME} characters.`, "Shorten it.");
    else if (!namesake) named.set(name.toLowerCase(), member);
    else place.complain(`The name ${quoted(name)} is also at ${namesake.place.where}.`, "Rename one.");
  }
  if (found && named.size > 0) return { ...found, members: [...named.values()] };
  if (place.problems.length > problemsBefore) return undefined;
  return place.complain(`${key} has no names.`, "Give at least one with its fields, or leave the key out.");
}

/** Beside its fields a member may have notes, a rating, and traits that are not played. No rule reads them. */
function withoutExtras(member: Member, fields: Fields, rating?: Bestiary["rating"]): Member {
  const { name, raw } = member;
  if (!isValues(raw)) return member;
  const others = Object.keys(raw).filter((key) => !Object.hasOwn(fields, key) && !matchKey(key, fields));
  const rated = rating && others.find((key) => matchKey(key, { [rating.key]: rating.field }));
  const traits = matchName("notPlayed", others);
  const listed = traits && !isEmpty(raw[traits]) ? readItems(writtenUnder(member, traits)) : [];
  const notPlayed = listed.flatMap((item) => readText(item, `${name}.notPlayed`) ?? []);
  const extras = others.filter((key) => key === rated || key === traits || isComment(key));
  const own = Object.entries(raw).filter(([key]) => !extras.includes(key));
  const plain = { ...member, notPlayed, raw: Object.fromEntries(own) };
  if (!rated || isEmpty(raw[rated])) return plain;
  const value = readValue(rating.field, writtenUnder(member, rated), `${name}.${rating.key}`);
  return { ...plain, rating: { label: rating.field.label, value: value as number } };
}

/** One mapping or, where that would put names such as "2" first, a list. */
export function writtenInline(members: readonly Pick<Member, "name" | "raw">[]): unknown {
  const pairs = members.map(({ name, raw }) => [name, raw] as const);
  const mapping = Object.fromEntries(pairs);
  const keepsOrder = Object.keys(mapping).every((name, index) => name === pairs[index]?.[0]);
  return keepsOrder ? mapping : pairs.map((pair) => Object.fromEntries([pair]));
}
