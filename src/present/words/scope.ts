/**
 * The scope of some figures: the game, who attacks, with what, against whom, and under which condition. It is read
 * from the cases behind the figures, so it names every value that was tried and none that was not.
 */
import type { FigureName } from "../../analysis/named-figure.js";
import { pointKey } from "../../analysis/points.js";
import { groupBy } from "../../collections.js";
import type { Case, Scenario } from "../../scenario/types.js";
import type { Game } from "../../scene/rule.js";
import { capitalised, listed } from "../../words.js";
import { type Fact, factsOf, ONCE_UNNOTICED, without } from "./facts.js";
import { carriedIn } from "./group-words.js";
import { phrases, prose } from "./lists.js";
import { ruleLabel, withArticle } from "./names.js";

/** The facts in the places where a sentence needs them. */
export interface Scope {
  /** "D&D 5e (2014 edition)". */
  readonly game: string;
  /** "a level-4 thief with a short sword". */
  readonly who: string;
  /** "a sentry (28 life points)". */
  readonly whom: string;
  /** "once unnoticed", "with at most 3 rounds of fighting". */
  readonly conditions: readonly string[];
}

const MOST_TRAITS = 6;

/**
 * A caption for some results or cases: "Old-school D&D: a level-4 thief with a short sword against an ogre (4d8+1 hit
 * points), once unnoticed". Leave `figure` out where the figures are not all under one condition.
 */
export function scopeWords(
  scenario: Scenario,
  some: readonly Pick<Case, "rule" | "at">[] = scenario.cases,
  figure?: FigureName,
): string {
  const { game, who, whom, conditions } = scopeOf(scenario, casesBehind(scenario, some), figure);
  return [`${game}: ${who} against ${whom}`, ...conditions].join(", ");
}

/** A result may go by its rule's label. One that goes by no rule, as the open fight does, stands for them all. */
export function casesBehind(scenario: Scenario, some: readonly Pick<Case, "rule" | "at">[]): readonly Case[] {
  const points = new Set(some.map(({ at }) => at));
  const all = groupBy(scenario.cases, ({ at }) => at);
  // Keys are slow to make, and are needed only for points that were made elsewhere, as a baseline's are.
  const keys = new Set([...points].filter((at) => !all.has(at)).map(pointKey));
  const named = new Set(some.map(({ rule }) => rule));
  const rules = scenario.entries
    .map(({ name }) => name)
    .filter((name) => named.has(name) || named.has(ruleLabel(scenario, name)));
  const cases = [...all]
    .flatMap(([at, here]) => (points.has(at) || (keys.size > 0 && keys.has(pointKey(at))) ? here : []))
    .filter(({ rule }) => rules.length === 0 || rules.includes(rule));
  return cases.length > 0 ? cases : scenario.cases;
}

export function scopeOf(scenario: Scenario, cases: readonly Case[], figure?: FigureName): Scope {
  return scopeFrom(scenario.game, factsOf(scenario, cases, figure));
}

export function scopeFrom(game: Game, facts: readonly Fact[]): Scope {
  const { attacker, things, party, target, rest, approach, others } = sorted(game, facts);
  const carried = listed(things.map((thing) => withTraits(thing, thing.noun)));
  const armed = carried && `with ${carried}`;
  // In a list of people, a weapon would pass for one more of them.
  const leader = withTraits({ ...attacker, traits: phrases(attacker.traits, party && armed) }, "an attacker");
  return {
    game: game.title.replace(/, (.*)$/, " ($1)"),
    who: party ? `${leader}${party.includes(" and ") ? "," : " and"} ${party}` : prose(leader, armed),
    whom: phrases(withTraits(target, "a target"), rest).join(target.name?.includes(",") ? ", and " : " and "),
    conditions: phrases(approach, others.length > 0 && `with ${listed(others)}`),
  };
}

/** A clause and then its scope, with no full stop. Nobody is named again whom the clause has named. */
export function inScope({ game, who, whom, conditions }: Scope, clause: string, premise?: string): string {
  const closing = prose(
    !clause.includes(who) && who !== "an attacker" && `for ${who}`,
    !clause.includes(whom) && whom !== "a target" && `against ${whom}`,
    `in ${game}`,
  );
  const once = conditions.find((one) => one === ONCE_UNNOTICED);
  const rest = conditions.filter((one) => one !== once);
  return capitalised(phrases(premise && `if ${premise}`, once, clause, closing, rest).join(", "));
}

/** The facts that set some cases apart from others, to follow their figure: "with a club", "against an ogre". */
export function differenceWords(game: Game, own: readonly Fact[], usual: readonly Fact[]): string {
  const { attacker, things, party, target, rest, approach, others } = sorted(game, without(own, usual));
  const wordsFor = (one: Named): readonly string[] => (one.name ? [withTraits(one, one.name)] : one.traits);
  const traits = groupBy(attacker.name ? [] : attacker.traits, (trait) => trait.startsWith("as "));
  const had = phrases(traits.get(false), things.map(wordsFor), party, others);
  const foes = phrases(wordsFor(target), rest);
  return prose(
    attacker.name && `for ${wordsFor(attacker)}`,
    traits.get(true),
    had.length > 0 && `with ${listed(had)}`,
    foes.length > 0 && `against ${listed(foes)}`,
    approach,
  );
}

/** What sets some cases apart from all: "with a dagger or a mace". */
export function narrowingWords(scenario: Scenario, some: readonly Case[], all: readonly Case[]): string {
  return differenceWords(scenario.game, factsOf(scenario, some), factsOf(scenario, all));
}

interface Named {
  readonly name?: string;
  readonly traits: readonly string[];
}

/** Each trait with the attacker, the thing or the target that has it. */
function sorted(game: Game, facts: readonly Fact[]) {
  const carried = carriedIn(game);
  const owners = [...carried.keys(), "attacker", "target"];
  const traits = groupBy(
    facts.filter(({ isTrait }) => isTrait),
    ({ path }) => owners.find((owner) => path.startsWith(`${owner}.`)),
  );
  const named = (path?: string): Named => ({
    name: facts.find((fact) => fact.path === path && !fact.isTrait)?.words,
    traits: traits.get(path)?.map(({ words }) => words) ?? [],
  });
  return {
    attacker: named("attacker"),
    things: [...carried]
      .map(([path, { label }]) => ({ ...named(path), noun: withArticle(label.toLowerCase()) }))
      .filter(({ name, traits }) => name || traits.length > 0),
    party: named("party").name,
    target: named("target"),
    rest: named("camp.others").name,
    approach: named("approach").name,
    others: named().traits,
  };
}

function withTraits({ name, traits }: Named, fallback: string): string {
  const said = traits.length > MOST_TRAITS ? [...traits.slice(0, MOST_TRAITS - 1), "and more"] : traits;
  // Else they would seem to be those of the last of several names.
  const each = name?.includes(" or ") && (/^(with|as) /.test(said[0] ?? "") ? "each" : "each at");
  return prose(name ?? fallback, said.length > 0 && `(${prose(each, said.join("; "))})`);
}
