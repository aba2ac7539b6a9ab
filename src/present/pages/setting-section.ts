/** Who attacks whom in a scenario, and under which rules. */
import type { Scenario } from "../../scenario/types.js";
import type { Rule } from "../../scene/rule.js";
import { grouped } from "../../words.js";
import { distinct } from "../words/lists.js";
import { baseRuleWords, titleOf } from "../words/names.js";
import { settingWords, textAsPlayed } from "../words/rule-settings.js";
import { type StatBlocks, statBlocksOf } from "../words/stat-blocks.js";
import { asides, type Block, code, folded, type Inline, list, table, titled } from "./blocks.js";
import { sceneBlocks, WHO_TITLE } from "./run.js";

/** More go down the side of their table, which is folded. */
const MOST_ACROSS = 6;
const MOST_DOWN = 60;

export function characterBlocks(scenario: Scenario): Block[] {
  return titled(2, WHO_TITLE, sceneBlocks(scenario), statBlocksOf(scenario).map(statBlock));
}

function statBlock({ label, names, stats }: StatBlocks): Block[] {
  if (names.length <= MOST_ACROSS) {
    const head = [label, ...names.map((name) => (name === label ? "" : name))];
    return [table({ head, rows: stats.map((stat) => [stat.label, ...stat.values]), wordColumns: 1 })];
  }
  const rows = names
    .slice(0, MOST_DOWN)
    .map((name, place) => [name, ...stats.map(({ values }) => values[place] ?? "")]);
  return folded(
    `${label}: the ${grouped(names.length)} stat blocks`,
    table({ head: [label, ...stats.map((stat) => stat.label)], rows, wordColumns: 1 }),
    asides(names.length > MOST_DOWN && `These are the first ${MOST_DOWN}.`),
  );
}

/** Each rule in a sentence, or else as its text. `hasText` picks those whose text follows anyway, folded. */
export function ruleBlocks(scenario: Scenario, hasText: (rule: Rule) => boolean): Block[] {
  const rules = distinct(scenario.entries.map(({ rule }) => rule));
  const inWords = rules.filter(({ summary, text }) => summary !== "" || !text);
  const items = inWords.map((rule) => [
    ...ruleText(rule),
    ...settingWords(scenario, rule).map((words) => ` ${words}`),
  ]);
  const texts = rules.map((rule) => {
    // The page gives a rule's caveat once, in its own place.
    const text =
      rule.text && code(textAsPlayed(scenario, rule, rule.text.lines.replace(/^ *caveat ".*\n/gm, "")));
    if (!inWords.includes(rule)) return titled(3, titleOf(rule), text);
    return hasText(rule) && folded(`The text of ${baseRuleWords(rule)}`, text);
  });
  return titled(2, rules.length > 1 ? "The rules" : "The rule", list(items), texts);
}

export function ruleText(rule: Rule): Inline[] {
  const title = `${titleOf(rule)}.`;
  return [{ strong: title }, rule.summary === title ? "" : ` ${rule.summary}`];
}
