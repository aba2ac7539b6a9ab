/** What `check` says: cause beside effect, in a designer's words. */

import type { CaseName, Cause, Effect } from "../../analysis/gate/compare.js";
import type { CheckOutcome, FileCheck } from "../../analysis/gate/gate.js";
import { bareName, FALSE_ALARM_RATE, isMean } from "../../analysis/margin.js";
import { pointKey } from "../../analysis/points.js";
import { groupBy } from "../../collections.js";
import type { Scenario, Shown } from "../../scenario/types.js";
import { namesRule } from "../../scene/camp.js";
import { wordsOf } from "../../scene/figures.js";
import { capitalised, counted, grouped } from "../../words.js";
import { amount, decimalsToShow, percent, signed, signedAmount, signedPoints } from "../words/format.js";
import { distinct, prose } from "../words/lists.js";
import { baseRuleWords } from "../words/names.js";
import { goalWords } from "../words/verdicts.js";
import {
  aside,
  asides,
  type Block,
  blocksOf,
  code,
  list,
  paragraph,
  type Text,
  table,
  titled,
} from "./blocks.js";
import { casesWords, caseWords, inputLabel, optionIn, rulesWords, whoseWords } from "./changes.js";

const MOST_EFFECTS = 16;
const MOST_CAUSES = 12;
const MOST_EDITED_LINES = 40;
const EDIT_KEY = "Lines with - are gone, and lines with + are new.";

export function patchNotes(outcome: CheckOutcome): Block[] {
  const { files, sampledCases, updated } = outcome;
  const method =
    sampledCases > 0
      ? `${counted(sampledCases, "case is", "cases are")} sampled. A shift there counts only if it is too large for chance, which fails fewer than 1 run in ${grouped(1 / FALSE_ALARM_RATE)}. Any other figures are exact.`
      : "All figures are exact.";
  // Each is explained once, however many scenarios it reaches.
  const corrected = new Map(
    files.flatMap(({ corrections }) => corrections).map(({ title, says }) => [title, says]),
  );
  const corrections = [...corrected].map(
    ([title, says]): Text => [{ strong: `${capitalised(title)}.` }, ` ${says}`],
  );
  // A goal is in the scenario, so an update never makes it met.
  const unmet = unmetWords(files);
  const receipt = prose(
    `Wrote ${counted(outcome.cases, "case")} to ${updated}.`,
    unmet && `check will still fail, as ${unmet}`,
  );
  return blocksOf(
    files.map(fileNotes),
    titled(2, "What was corrected", list(corrections)),
    updated === undefined ? verdictOn(outcome) : receipt,
    aside(method),
  );
}

function unmetWords(files: readonly FileCheck[]): string | false {
  const { length } = files.flatMap(({ goals }) => goals).filter(({ met }) => !met);
  return length > 0 && `${counted(length, "goal is", "goals are")} not met.`;
}

function verdictOn({ passed, files, cases, sampledCases, tolerance, preview }: CheckOutcome): Block {
  const changed = files.filter((file) => file.changed).length;
  const goals = files.flatMap((file) => file.goals);
  const close = goals.filter(({ isTooClose }) => isTooClose).length;
  const still = prose(
    files.some(({ causes, edits }) => causes.length + edits.length > 0) && tolerance === 0
      ? "No figure changed"
      : "Nothing changed",
    tolerance > 0 && "beyond the tolerance",
    `in ${counted(cases, "case")}${sampledCases > 0 ? ", as far as the samples can show" : ""}.`,
  );
  const meant = files.some(({ corrections }) => corrections.length > 0)
    ? "The baseline is from before the corrections named above. Run this again with --update to accept today's figures."
    : "If the change was meant, run this again with --update to accept it.";
  const words = prose(
    changed > 0 ? `${counted(changed, "scenario")} changed.` : still,
    unmetWords(files) || (goals.length > 0 && close === 0 && "Every goal is met."),
    close > 0 && `${counted(close, "goal is", "goals are")} too close to call, which is no failure.`,
    changed > 0 && (preview ? "This was a preview: to keep it, put the change into the scenario." : meant),
  );
  return paragraph({ strong: passed ? "Passed." : "Failed." }, ` ${words}`);
}

function fileNotes(check: FileCheck): Block[] {
  const { file, scenario, changed, causes, edits, effects, gone, goals } = check;
  const unmet = goals.filter(({ met, isTooClose }) => !met || isTooClose);
  if (!changed && causes.length + edits.length + unmet.length === 0) return [];
  if (!scenario)
    return titled(
      2,
      file,
      `Gone: the baseline has ${counted(gone.length, "case")} of it, but it is not among these scenarios.`,
    );
  return titled(
    2,
    `${scenario.title} (${file})`,
    edits.map((edit) => editBlocks(check, edit)),
    list([...causeLines(check, scenario), ...sweepLines(check), ...caseLines(check, scenario)]),
    effectBlocks(effects, scenario),
    list(unmet.map((goal) => goalWords(goal, scenario))),
  );
}

const rulesIn = (cases: readonly CaseName[]): string[] => distinct(cases.map(({ rule }) => rule));

/** Follows a change that moved nothing. A sample cannot show that, but only that nothing moved far. */
function stillWords({ isSampled }: FileCheck, isBlindSpot: boolean): string {
  if (isSampled)
    return " That moved no figure by more than these samples can show. More --trials would show smaller shifts.";
  return isBlindSpot
    ? " That moved no guarded figure. If it should have, the scenarios have a blind spot: add a case in which it matters."
    : " That moved nothing in this scenario.";
}

function editBlocks(check: FileCheck, edit: FileCheck["edits"][number]): Block[] {
  const { rule, lines, movedNothing } = edit;
  const verdict = movedNothing ? stillWords(check, check.untestedEdits.includes(edit)) : "";
  const shown = lines
    .slice(0, MOST_EDITED_LINES)
    .map(({ was, text }) => `${was === "added" ? "+" : "-"} ${text}`);
  return blocksOf(
    paragraph("The text of ", { code: rule }, ` changed. ${EDIT_KEY}${verdict}`),
    code(shown.join("\n")),
    asides(lines.length > shown.length && `And ${counted(lines.length - shown.length, "more line")}.`),
  );
}

function causeLines(check: FileCheck, scenario: Scenario): (Text | false)[] {
  const { causes, edits, corrections, blindSpots, effects } = check;
  const rest = causes.slice(MOST_CAUSES);
  const blind = rest.filter((cause) => blindSpots.includes(cause)).length;
  const explaining = [...causes.filter(({ movedNothing }) => !movedNothing), ...edits, ...corrections];
  const unexplained = rulesIn(effects).filter(
    (rule) => !explaining.some(({ rules }) => rules.includes(rule)),
  );
  // The baseline has no text of a rule that only a sentry has.
  const ofSentries = scenario.rules.filter(({ name }) =>
    scenario.cases.some(({ subject }) => namesRule(subject, name)),
  );
  const orASentrys = ofSentries.map((rule) => `, or in that of ${baseRuleWords(rule)}`).join("");
  return [
    ...causes.slice(0, MOST_CAUSES).map((cause): Text => {
      const verdict = cause.movedNothing ? stillWords(check, blindSpots.includes(cause)) : "";
      return [{ code: cause.path }, causeWords(cause, scenario) + verdict];
    }),
    prose(
      rest.length > 0 && `And ${counted(rest.length, "more change")} of inputs or options.`,
      blind > 0 && `The scenarios have a blind spot: ${blind} of them moved no guarded figure.`,
    ),
    ...corrections.map(({ release, title, rules, certain }): Text => {
      const effect = `${certain ? "changes" : "may change"} the figures of ${rulesWords(rules, scenario)}`;
      return [`Corrected in sneakbench ${release}: `, { strong: title }, `. That ${effect}.`];
    }),
    unexplained.length > 0 &&
      `No input or option explains what moved for ${rulesWords(unexplained, scenario)}, so the change is in the rule's own code${orASentrys}.`,
  ];
}

function causeWords(cause: Cause, scenario: Scenario): string {
  const { path, from, to, rules } = cause;
  const shown = (value: Shown | undefined): string => (value === undefined ? "not given" : signed(value));
  const label =
    optionIn(cause, scenario)?.label ?? (path.startsWith("with.") ? path : inputLabel(cause, scenario));
  const who = whoseWords(cause, scenario);
  const where = rules.length < scenario.entries.length ? `, for ${rulesWords(rules, scenario)}` : "";
  return `${label !== path ? ` (${label})` : ""}${who} went from ${shown(from)} to ${shown(to)}${where}.`;
}

/** Another sweep makes every case a new one, which would be puzzling without its cause. */
function sweepLines({ added, gone }: FileCheck): Text[] {
  if (!added[0] || !gone[0]) return [];
  const onlyIn = (some: CaseName, other: CaseName, words: string): Text[] =>
    Object.keys(some.at).flatMap((path) => (path in other.at ? [] : [[{ code: path }, words]]));
  return [
    ...onlyIn(added[0], gone[0], " is now swept, so there are no like cases to compare."),
    ...onlyIn(gone[0], added[0], " is no longer swept, so there are no like cases to compare."),
  ];
}

function caseLines(check: FileCheck, scenario: Scenario): (string | false)[] {
  const line = (what: string, cases: readonly CaseName[], why?: string): string | false =>
    cases.length > 0 && prose(`${what}: ${casesWords(cases, scenario)}.`, why);
  const stopped = [...groupBy(check.stoppedApplying, ({ reason }) => reason)];
  return [
    line("New", check.added),
    line("Gone", check.gone),
    line("Now has a fight", check.startedFighting),
    line("No longer has a fight", check.stoppedFighting),
    line("Now applies", check.startedApplying),
    ...stopped.map(([reason, own]) => line("No longer applies", own, reason)),
  ];
}

/** One shift shows in four rates. Where room is short, each case keeps its largest change and its takedown rate. */
function worthARow(effects: readonly Effect[]): readonly Effect[] {
  if (effects.length <= MOST_EFFECTS) return effects;
  return [...groupBy(effects, ({ rule, at }) => rule + pointKey(at)).values()].flatMap((own) =>
    own.filter(({ figure }, index) => index === 0 || figure === "takedown"),
  );
}

function effectBlocks(effects: readonly Effect[], scenario: Scenario): Block[] {
  if (effects.length === 0) return [];
  const worthy = worthARow(effects);
  const rows = worthy
    .slice(0, MOST_EFFECTS)
    .map((one) => [caseWords(one, scenario), figureWords(one), ...changeCells(one)]);
  const rest = worthy.slice(MOST_EFFECTS);
  const cut = prose(
    rows.length < effects.length &&
      `Of ${counted(effects.length, "figure")} that moved, this shows each case's largest change, and its takedown rate.`,
    rest.length > 0 &&
      `It leaves out ${counted(rest.length, "more row")}, of ${rulesWords(rulesIn(rest), scenario)}.`,
  );
  return [
    table({ head: ["Rule", "Figure", "Before", "After", "Change"], rows, wordColumns: 2 }),
    ...asides(cut),
  ];
}

/** "takedown", "fight: won", or "open fight: mean number of rounds (sampled)". */
function figureWords({ figure, sampled }: Effect): string {
  const bare = bareName(figure);
  const { label, noun } = wordsOf(bare === "meanDamage" ? "damage" : bare);
  const part = bare !== figure && (figure.startsWith("open.") ? "open fight:" : "fight:");
  return prose(part, isMean(figure) ? `mean ${noun}` : label.toLowerCase(), sampled && "(sampled)");
}

function changeCells({ figure, from, to, sampled }: Effect): string[] {
  const change = to - from;
  // Enough digits to show that the two differ.
  const decimals = decimalsToShow(1.001 * (isMean(figure) ? change : 100 * change), 1, 8);
  if (isMean(figure)) return [amount(from, decimals), amount(to, decimals), signedAmount(change, decimals)];
  // A sample cannot show that something never happens.
  const show = (rate: number): string =>
    sampled && Number.isInteger(rate) ? `about ${percent(rate, 0)}` : percent(rate, decimals);
  return [show(from), show(to), `${signedPoints(change, decimals)} points`];
}
