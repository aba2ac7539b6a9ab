/** A case's characters, as fighters under its rule's turn. */
import { cached } from "../collections.js";
import { highestOf, parseDice } from "../dice/notation/notation.js";
import { type Camp, partyIn, sentriesIn } from "../scene/camp.js";
import { withoutOwnFields } from "../scene/character.js";
import type { Fight, Fighter, FightSettings } from "../scene/fight.js";
import { baseOf, hitPointsOf, MissingField, type NotApplicable, notApplicable } from "../scene/rule.js";
import type { FightRules, Host, Pass, Who } from "../scene/turn.js";
import type { Values } from "../schema/fields.js";
import { capitalised, listed } from "../words.js";
import { type Planning, statesOf } from "./prepare-plan.js";
import { isUnknown, type Missing, watched, watchedOptions } from "./watch.js";

/** One who is in the fight. Its part is where the scenario gives its fields. */
interface Member {
  readonly name: string;
  readonly preset?: string;
  readonly part: Who;
  readonly values: Values;
}

export function prepareFight(planning: Planning): Fight | NotApplicable {
  const { rule, subject, watch } = planning;
  const { inputs, roster } = subject;
  const camp = inputs.camp as Camp | undefined;
  const { turn, initiative } = rule.fight;
  if (!turn || !initiative)
    return notApplicable(`No fight is built for ${rule.game.title}. A rule may bring its own turn.`);
  const [party, sentries] = [partyIn(subject), sentriesIn(subject)];
  const names = roster
    ? [...roster.party, ...roster.sentries, ...roster.others]
    : ["the attacker", "the target"];
  const members = [...party, ...sentries, ...(camp?.others ?? [])].map(
    (values, place): Member => ({
      name: names[place] as string,
      preset: roster?.presets[names[place] as string],
      part: place < party.length ? "attacker" : "target",
      values,
    }),
  );
  const unknown = members.find(({ part, values }) =>
    Object.entries(rule.game.fields[part].fields).some(([key, field]) => isUnknown(field, values[key])),
  );
  if (unknown) return notApplicable(`${capitalised(unknown.name)}'s attacks are not known.`);

  // A reason why there is no fight goes before the figures that it would need.
  const missing: Missing[] = [];
  const fighters = fightersOf(members, { ...planning, watch: { ...watch, missing } });
  if ("reason" in fighters) return fighters;
  // A lone attacker's row of sentries is worth having without its fight.
  const isAlone = party.length === 1 && !camp?.plan && !camp?.others;
  if (missing.length > 0 && isAlone && (camp || rule.game.fightMayLackFigures))
    return notApplicable(`The fight needs ${listed([...new Set(missing.map(([path]) => path))])}.`);
  if (missing[0] && !watch) throw new MissingField(missing[0][0]);
  watch?.missing.push(...missing);
  return {
    ...(inputs.fight as Values & FightSettings),
    characters: members.length,
    partySize: party.length,
    states: statesOf(planning),
    fighters,
    firstOfTheOthers: party.length + sentries.length,
    arrive: camp?.arrive ?? 0,
    initiative,
    reads: turn.reads,
    hitPointsLabel: rule.game.hitPoints?.labelInAFight ?? rule.game.hitPoints?.label ?? "hit points",
  };
}

function fightersOf(members: readonly Member[], planning: Planning): Fighter[] | NotApplicable {
  const { rule, subject, watch } = planning;
  const { turn, initiative } = rule.fight as Required<FightRules>;
  const options = watchedOptions(rule.optionsForFight(subject.options), watch);
  const { approach } = subject.inputs;
  // Like members are prepared once.
  const known = new Map<string, { character: Values; passes: Map<object, Pass> }>();
  const kinds = members.map(({ name, ...alike }) => {
    const make = () => ({ character: asFighter(alike, planning), passes: new Map() });
    return { name, part: alike.part, ...cached(known, JSON.stringify(alike), make) };
  });

  const fighters: Fighter[] = [];
  for (const { name, part, character, passes } of kinds) {
    const foes = kinds.filter((other) => other.part !== part).length;
    const against: Pass[] = [];
    for (const [place, foe] of kinds.entries()) {
      if (foe.part === part) continue;
      const setup = { attacker: character, target: foe.character, approach };
      const host = hostAtTheStart(planning, setup, {
        allies: kinds.length - foes - 1,
        foes,
        round: 1,
        pass: 1,
      });
      const pass = passes.get(foe.character) ?? inParts(part, () => turn.prepare(setup, options, host));
      if ("reason" in pass) return pass;
      passes.set(foe.character, pass);
      against[place] = pass;
    }
    const setup = { attacker: character, approach };
    const { full = 1, lost = 0 } = hitPointsOf(rule.game, character, options) ?? {};
    fighters.push({
      name,
      hitPoints: full,
      lostBefore: lost,
      against,
      passes: inParts(part, () => turn.passes(setup, options)),
      initiative: inParts(part, () => initiative.prepare(setup, options)),
    });
  }
  return fighters;
}

function asFighter({ preset, part, values }: Omit<Member, "name">, { rule, watch }: Planning): Values {
  const { game } = rule;
  const { fields } = game.fields[part];
  // Where a field of the rule's own only shares a name with the game's, the game's turn does not see it.
  const isGamesTurn = rule.fight.turn === baseOf(game).fight?.().turn;
  const hidden = Object.entries(baseOf(game).fields[part].fields).filter(
    ([key, field]) => isGamesTurn && (field.spare || field.hideable) && fields[key] !== field,
  );
  const seen = isGamesTurn ? withoutOwnFields(game.fields[part], values) : values;
  const usual = hidden.map(([key, field]) => [key, fields[key]?.hides ? seen[key] : field.default]);
  const own = { ...seen, ...Object.fromEntries(usual) };
  const ownFields = { ...fields, ...Object.fromEntries(hidden) };
  const character = watched(ownFields, own, watch && { ...watch, whose: { [part]: preset } }, `${part}.`);
  return game.fighter?.(character) ?? character;
}

/** In its own turn a sentry is the attacker, but the scenario gives its fields under `target`. */
function inParts<T>(acting: Who, prepare: () => T): T {
  try {
    return prepare();
  } catch (thrown) {
    if (!(thrown instanceof MissingField) || acting === "attacker") throw thrown;
    throw new MissingField(
      thrown.path.replace(/^(attacker|target)/, (who) => (who === "target" ? "attacker" : "target")),
    );
  }
}

/** Answers a turn's `requires` lines: everybody is there, standing and unhurt. */
function hostAtTheStart(
  { rule }: Planning,
  setup: Record<Who, Values>,
  counts: Record<string, number>,
): Host {
  return {
    read({ kind, who, state }) {
      if (kind === "left" || kind === "full")
        return highestOf(parseDice(hitPointsOf(rule.game, setup[who])?.full ?? 1));
      return (kind === "state" ? rule.fight.states[state]?.start : counts[kind]) ?? 0;
    },
    act: () => false,
  };
}
