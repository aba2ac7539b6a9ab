/** How the figures were made, what they do not show, and where each rule comes from. */
import type { Findings } from "../../analysis/findings.js";
import { FALSE_ALARM_RATE } from "../../analysis/margin.js";
import { isApplicable, sampleOf, wasSampled } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import { baseOf, type Game } from "../../scene/rule.js";
import { pathsOf } from "../../schema/fields.js";
import { counted, grouped, listed } from "../../words.js";
import { prose } from "../words/lists.js";
import { crossCheckWords } from "../words/method.js";
import { titleOf } from "../words/names.js";
import { type Block, list, type Text, titled } from "./blocks.js";

const TERMS: readonly Text[] = [
  [
    { strong: "Takedown" },
    ": the target is killed, or out for a minute or more, and has not called out. Anything else is an ",
    { strong: "alert" },
    ".",
  ],
  [{ strong: "Once unnoticed" }, ": counting only the attempts whose approach succeeded."],
  [
    { strong: "Killed" },
    " includes dying. ",
    { strong: "Stunned" },
    " is alive but out of action, however briefly. ",
    { strong: "Wounded" },
    " is hit and still able to act, even if armour took all the damage.",
  ],
  [{ strong: "Points" }, ": percentage points. From 20% to 30% is 10 points."],
  [
    { strong: "A reading" },
    ": one way to understand a rule whose text allows several. The figures use our default, unless a rule's line says otherwise.",
  ],
];

const LIMITS: readonly Text[] = [
  "A claim is supported (yes) when it holds in three quarters or more of the cases tried, contradicted (no) at one quarter or fewer, and mixed (sometimes) between. Cases that cannot be tested are left out, and counted beside the verdict. That share depends on which cases were tried. It is not a probability, so quote the rates.",
  "The line that a claim must cross is a choice, made in its scenario. Its author may have had another in mind.",
  "Readings are tried one at a time. Two together may move a rate further than either does.",
  "Only the dice are modelled: not a game master's rulings or a player's tricks. A fight has no map and no spells, and where a side has several members, whom they aim at is an assumption.",
];

export const METHOD_TITLE = "Method and limits";

export function methodBlocks(all: readonly Findings[]): Block[] {
  return titled(
    1,
    METHOD_TITLE,
    methodParagraph(all),
    titled(2, "Terms", list(TERMS)),
    titled(2, "Limits", list(LIMITS)),
    titled(2, "Sources, and what is left out", sourceBlocks(all)),
    "The games belong to their publishers, and the house rules to their authors.",
  );
}

function methodParagraph(all: readonly Findings[]): string {
  const results = all.flatMap(({ quoted }) => quoted.results.filter(isApplicable));
  const sampled = results.filter(wasSampled).length;
  const exact = results.filter((result) => !sampleOf(result)).length;
  const inPart = results.length - sampled - exact;
  return prose(
    "Each rule is written once, as a function of its dice.",
    exact > 0 &&
      `The solver followed every way that the dice can fall in ${counted(exact, "case")}, so those figures are exact but for rounding.`,
    inPart > 0 && `${counted(inPart, "case is", "cases are")} exact up to the alarm, with a sampled fight.`,
    sampled > 0 && `${counted(sampled, "case is", "cases are")} sampled.`,
    exact < results.length &&
      "Each sampled rate has a 95% interval, a range made by a method that catches the true rate 19 times in 20.",
    crossCheckWords(all),
    `That check would fail by chance in fewer than 1 report in ${grouped(1 / FALSE_ALARM_RATE)}.`,
  );
}

function sourceBlocks(all: readonly Findings[]): Block[] {
  const rules = new Set(all.flatMap(({ scenario }) => scenario.entries.map(({ rule }) => rule)));
  return [...groupBy(rules, ({ game }) => baseOf(game))].flatMap(([game, own]) => {
    const bySource = groupBy(
      own,
      ({ source, kind }) => `(${kind === "house" ? "house rule" : kind}): ${source.text} ${source.checked}`,
    );
    const sources = [...bySource].map(
      ([words, alike]): Text => [{ strong: listed(alike.map(titleOf)) }, ` ${words}`],
    );
    const presets = pathsOf(game.fields).map(
      ([, field]) =>
        field.kind === "group" && field.presetSource && `${field.label} presets: ${field.presetSource}`,
    );
    return titled(3, game.title, list([...sources, ...presets]), omissionBlocks(game, 4));
  });
}

export function omissionBlocks({ notModelled = [] }: Game, level: 2 | 4): Block[] {
  return titled(level, "Not modelled", list(notModelled.map(({ what }) => what)));
}
