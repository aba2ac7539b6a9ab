/** Who is in the party and in the camp of some cases. */
import { groupBy } from "../../collections.js";
import { listedSentries } from "../../scenario/overrides/resolve.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { type Camp, hasCamp, type Roster } from "../../scene/camp.js";
import { allPresetsOf, type Values, valueAt } from "../../schema/fields.js";
import { presetLabel } from "../../schema/preset-names.js";
import { ARTICLE, capitalised, counted, listed } from "../../words.js";
import { labelAfterName, valuesWords } from "./describe.js";
import type { Fact } from "./facts.js";
import { statsOf, statWords } from "./group-words.js";
import { distinct } from "./lists.js";
import { baseRuleWords, presetWords, someOf, withArticle } from "./names.js";

/** More kinds than this are only counted. */
const MOST_KINDS = 6;
const MOST_SET_APART = 2;

/** "Ash and Bram". */
export function companionWords(scenario: Scenario, cases: readonly Case[]): string {
  const lists = cases.map(({ subject }) => kindsIn(subject.roster, "party").slice(1));
  const sizes = distinct(lists.map(({ length }) => length));
  const leaders = distinct(cases.flatMap(({ subject }) => kindsIn(subject.roster, "party")[0] ?? []));
  const isLeaders = (kind: string): boolean => leaders.every((one) => calledOf(scenario, one) === kind);
  const kinds = kindsWords(scenario, lists).map((kind) =>
    isLeaders(kind) ? kind.replace(ARTICLE, "another ") : kind,
  );
  const areTheSame = distinct(lists.map(String)).length === 1;
  return areTheSame && kinds.length <= MOST_KINDS
    ? listed(kinds)
    : sizeWords(sizes, "companion", "companions");
}

function sizeWords(sizes: readonly number[], one: string, many: string): string {
  return sizes.length > 1 ? `${valuesWords(sizes, "or")} ${many}` : counted(sizes[0] ?? 0, one, many);
}

/** Whether every sentry is the scenario's target, so that what is true of that is true of them. */
export function areAllTheTarget({ subject: { inputs } }: Case): boolean {
  const target = JSON.stringify(inputs.target);
  return distinct((inputs.camp as Camp | undefined)?.sentries ?? []).every(
    (one) => JSON.stringify(one) === target,
  );
}

/** `names` are those of the targets: all that is said, where there is no camp. */
export function campFacts(scenario: Scenario, cases: readonly Case[], names: string): Fact[] {
  const camps = cases.filter(({ subject }) => hasCamp(subject));
  if (camps.length === 0) return [{ path: "target", words: names }];
  const [sentries, others] = [crowdOf(scenario, camps, "sentries"), crowdOf(scenario, camps, "others")];
  const areAlike = camps.every(areAllTheTarget);
  const isNameless = ["a sentry", withArticle(scenario.game.fields.target.label.toLowerCase())].includes(
    names,
  );
  const isOne = sentries.sizes.every((size) => size === 1);
  const each = areAlike && !isNameless ? `, ${isOne ? "" : "each "}${names}` : "";
  const camp = `a camp of ${sizeWords(sentries.sizes, "sentry", "sentries")}${each}`;
  const rest = `${sizeWords(others.sizes, "other", "others")}${others.who && ` (${others.who})`}`;
  const own = areAlike ? "" : ownFigureWords(scenario, camps);
  const unnamed = areAlike || own ? "" : "with figures of their own";
  const kinds = /^(a )?sentr(y|ies)$/i.test(sentries.who) ? unnamed : sentries.who;
  const plans = distinct(camps.map((one) => ownRuleWords(scenario, one))).filter(Boolean);
  return [
    { path: "target", words: camps.length < cases.length ? `${names} or ${camp}` : camp },
    { path: "target.sentries", words: each ? "" : kinds, isTrait: true },
    { path: "target.own", words: own, isTrait: true },
    { path: "camp.plan", words: listed(plans, "or"), isTrait: true },
    { path: "camp.others", words: others.sizes.some(Boolean) ? rest : "" },
  ];
}

/** How many there are in each case, and who: "Guards", or "4 Guards, 2 Brutes". */
function crowdOf(
  scenario: Scenario,
  cases: readonly Case[],
  key: "sentries" | "others",
): { sizes: number[]; who: string } {
  const lists = cases.map(({ subject }) => kindsIn(subject.roster, key));
  const kinds = kindsWords(scenario, lists);
  // A kind whose count is swept has commas of its own: "0, 1 or 3 ogres".
  const separator = kinds.some((kind) => kind.includes(",")) ? "; " : ", ";
  const who =
    kinds.length > 1
      ? kinds.join(separator)
      : (kinds[0]?.replace(/^\d+(?:(?:,| or| to| in steps of) \d+)* (?:× )?/, "") ?? "");
  return { sizes: distinct(lists.map(({ length }) => length)), who: kinds.length > MOST_KINDS ? "" : who };
}

/** "Ogre: hit points 9", for what is written of single sentries, which their names would not tell. */
function ownFigureWords(scenario: Scenario, cases: readonly Case[]): string {
  const stats = [...statsOf(scenario.game)].filter(([path]) => path.startsWith("target."));
  const figuresOf = (own: Values): string[] =>
    stats.flatMap(([path, field]) => {
      const value = valueAt(own, path.split(".").slice(1));
      const label = labelAfterName(scenario, path);
      return value === undefined ? [] : statWords({ ...field, label }, value);
    });
  const camps = groupBy(cases, ({ rule, changes }) =>
    [rule, ...changes.flatMap(({ keys, shown }) => (keys[0] === "camp" ? shown : []))].join(),
  );
  const [first = [], ...others] = [...camps.values()].map(([one]) =>
    (listedSentries(scenario, one as Case) ?? [])
      .map(figuresOf)
      .flatMap((own, place) =>
        own.length > 0 ? `${one?.subject.roster?.sentries[place]}: ${listed(own)}` : [],
      ),
  );
  const areFew = first.length <= MOST_SET_APART && others.every((own) => String(own) === String(first));
  return areFew ? first.join("; ") : "some with figures of their own";
}

/** "Sneak Attack always used on Guard 2": a figure goes by its entry's rule, but a sentry may have another. */
function ownRuleWords({ rules }: Scenario, { subject }: Case): string {
  const moves = ((subject.inputs.camp as Camp).plan ?? []).map(({ rule }, place) => ({ rule, place }));
  const each = rules.flatMap((rule) => {
    const names = moves.flatMap((move) =>
      move.rule === rule.name ? subject.roster?.sentries[move.place] : [],
    );
    return names.length > 0 ? `${baseRuleWords(rule)} always used on ${listed(names)}` : [];
  });
  return listed(each);
}

function kindsIn(roster: Roster | undefined, key: "party" | "sentries" | "others"): string[] {
  return roster?.[key].map((name) => roster.kinds[name] as string) ?? [];
}

/** Each kind in some lists, with how many of it the lists have: "Ash", or "2 or 4 Guards". */
function kindsWords(scenario: Scenario, lists: readonly (readonly string[])[]): string[] {
  const kinds = lists.map((names) => groupBy(names, (kind) => kind));
  return distinct(kinds.flatMap((each) => [...each.keys()])).map((kind) => {
    const counts = valuesWords(distinct(kinds.map((each) => each.get(kind)?.length ?? 0)), "or");
    const called = calledOf(scenario, kind);
    return counts === "1" ? called : someOf(called.replace(ARTICLE, ""), counts);
  });
}

/** "an ogre" for the roster's "Ogre". A member of the cast keeps its name. */
function calledOf({ game: { fields } }: Scenario, kind: string): string {
  const [called = kind] = [fields.attacker, fields.target].flatMap((part) =>
    Object.keys(allPresetsOf(part))
      .filter((preset) => capitalised(presetLabel(part, preset)) === kind)
      .map((preset) => presetWords(part, preset)),
  );
  return called;
}
