/** Patch notes for players: what changed in the rules, and what that does at the table. Nothing of files or flags. */

import { caseKey } from "../../analysis/gate/baseline.js";
import type { Cause } from "../../analysis/gate/compare.js";
import type { CheckOutcome, FileCheck } from "../../analysis/gate/gate.js";
import { type FigureShifts, type Shift, sizeOfShift } from "../../analysis/gate/goal-shifts.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { ruleNamed } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Scenario, Shown } from "../../scenario/types.js";
import { hasCamp } from "../../scene/camp.js";
import { capitalised, counted } from "../../words.js";
import { beforeAfterChart } from "../charts/changes.js";
import { actorWords } from "../words/camp.js";
import { caveatsOf, pointWords } from "../words/describe.js";
import { amount, percent } from "../words/format.js";
import { distinct, phrases, prose } from "../words/lists.js";
import { answerWords, choiceLabel, ruleWords } from "../words/names.js";
import { inPoints, roughAmount } from "../words/rounding.js";
import { settingWords } from "../words/rule-settings.js";
import { casesBehind, inScope, scopeOf } from "../words/scope.js";
import { slugsOf } from "../words/slug.js";
import { featWords } from "../words/statement.js";
import { asides, type Block, blocksOf, figure, list, titled } from "./blocks.js";
import { casesWords, caseWords, inputLabel, optionIn, rulesWords, whoseWords } from "./changes.js";

export const NOTES_TITLE = "Patch notes";
const MOST = { figures: 2, cases: 6, changes: 12 };

export function playerNotes(outcome: CheckOutcome): Block[] {
  const sizeOf = ({ goalShifts: [largest] }: FileCheck): number => (largest ? sizeOfShift(largest) : 0);
  const files = outcome.files.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const slugs = slugsOf(files.map(({ file }) => file));
  const noted = files.flatMap((check, index) => {
    const { scenario } = check;
    const changes = scenario ? changeBlocks(check, scenario) : [];
    if (!scenario || changes.length + check.effects.length === 0) return [];
    return {
      scenario,
      blocks: titled(
        2,
        scenario.title,
        changes,
        effectBlocks(check, scenario, `${slugs[index]}`, outcome.tolerance),
      ),
    };
  });
  return titled(
    1,
    NOTES_TITLE,
    noted.length > 0 ? noted.map(({ blocks }) => blocks) : "There is no change to tell of.",
    asides(distinct(noted.flatMap(({ scenario }) => caveatsOf(scenario)))),
  );
}

function changeBlocks(check: FileCheck, scenario: Scenario): Block[] {
  const { causes, edits, corrections, startedApplying, stoppedApplying } = check;
  // A preset or a field is the game's and not the rule's, and its new values are among the causes.
  const ofRules = edits.filter(({ lines }) => lines.some(({ text }) => !/^\s*(preset|field) \w/i.test(text)));
  const rewritten = ofRules.map(({ rules, movedNothing }) => {
    const rule = ruleNamed(scenario, rules[0] as string);
    const lead = movedNothing
      ? `The text of ${rulesWords(rules, scenario)} has changed.`
      : `${capitalised(rulesWords(rules, scenario))} now ${rules.length > 1 ? "work" : "works"} differently.`;
    return prose(lead, rule.summary, settingWords(scenario, rule));
  });
  return list([
    ...rewritten,
    ...causes.slice(0, MOST.changes).map((cause) => causeWords(cause, scenario)),
    causes.length > MOST.changes && `And ${counted(causes.length - MOST.changes, "more change")}.`,
    ...corrections.map(({ title }) => `We corrected how the odds are worked out: ${title}.`),
    startedApplying.length > 0 && `Now allowed: ${casesWords(startedApplying, scenario)}.`,
    ...[...groupBy(stoppedApplying, ({ reason }) => reason)].map(
      ([reason, own]) => `No longer allowed: ${casesWords(own, scenario)}. ${reason}`,
    ),
  ]);
}

function causeWords(cause: Cause, scenario: Scenario): string {
  const { path, from, to, rules } = cause;
  const option = optionIn(cause, scenario);
  const where =
    option || rules.length < scenario.entries.length ? `For ${rulesWords(rules, scenario)}, ` : "";
  if (option?.reading && to !== undefined)
    return capitalised(`${where}from now on, ${answerWords(option, to)}.`);
  if (path === "fight.rounds" && !(from && to))
    return capitalised(`${where}an alarm is ${to ? "now" : "no longer"} followed by a fight.`);
  const shown = (value: Shown | undefined): string =>
    value === undefined ? "none" : choiceLabel(value, option);
  return `${where}“${option?.label ?? inputLabel(cause, scenario)}”${whoseWords(cause, scenario)} goes from ${shown(from)} to ${shown(to)}.`;
}

function effectBlocks(
  { goalShifts, effects, isSampled }: FileCheck,
  scenario: Scenario,
  slug: string,
  tolerance: number,
): Block[] {
  const isFought = scenario.cases.some(({ subject }) => subject.inputs.fight);
  const unmoved = phrases(
    effects.length > 0
      ? `That changes some of the odds, but not those of a takedown${isFought ? " or of winning the fight that follows" : ""}`
      : "Where the odds can be compared, they stay as they were",
    tolerance > 0 && `to within ${inPoints(amount(100 * tolerance, 8))}`,
    isSampled && "as far as a sample can show",
  );
  const moved = goalShifts
    .slice(0, MOST.figures)
    .map((one, index) =>
      shiftBlocks(one, scenario, `${slug}--before-and-after${index > 0 ? `-${index + 1}` : ""}`),
    );
  return blocksOf(moved.length > 0 ? moved : `${unmoved.join(", ")}.`);
}

/** The largest shift in a sentence, and the first few as a chart. */
function shiftBlocks({ figure: name, shifts }: FigureShifts, scenario: Scenario, file: string): Block[] {
  const [first] = shifts as [Shift];
  const [from, to] = labelsOf(first, name);
  const behind = casesBehind(scenario, [first]);
  const whom = behind.some(({ subject }) => hasCamp(subject)) ? "the camp" : "the target";
  const clause = prose(
    `${ruleWords(scenario, first.rule)} now ${featWords(scenario, name, behind, { who: actorWords(behind), whom }, to)},`,
    `${first.to > first.from ? "up" : "down"} from ${from}`,
    first.sampled && "(sampled)",
  );
  const places = new Map(scenario.cases.map((one, place) => [caseKey(one), place]));
  const placeOf = (shift: Shift): number => places.get(caseKey(shift)) ?? 0;
  const shown = shifts.slice(0, MOST.cases).sort((a, b) => placeOf(a) - placeOf(b));
  const isOneRule = scenario.sweeps.length > 0 && shown.every(({ rule }) => rule === first.rule);
  const cases = shown.map((shift) => ({
    panel: isOneRule ? capitalised(pointWords(scenario, shift.at)) : caseWords(shift, scenario),
    figures: [shift.from, shift.to],
    labels: labelsOf(shift, name),
  }));
  const cut =
    shifts.length > cases.length && `${cases.length} of the ${shifts.length} cases that moved are drawn.`;
  const chart = beforeAfterChart({ scenario, results: shown }, name, cases, { name: file, cut });
  return blocksOf(`${inScope(scopeOf(scenario, behind, name), clause)}.`, figure(chart));
}

/** With as few digits as show that the two differ. */
function labelsOf({ from, to, sampled }: Shift, { mean }: FigureName): [string, string] {
  // A sample cannot show that something never happens.
  const showRate = (rate: number, more: number): string =>
    prose(sampled && Number.isInteger(rate) && "about", percent(rate, (sampled ? 0 : 1) + more));
  const show = mean ? roughAmount : showRate;
  const digits = [0, 1, 2, 3, 4].find((more) => show(from, more) !== show(to, more)) ?? 5;
  return [show(from, digits), show(to, digits)];
}
