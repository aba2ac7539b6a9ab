/** How a verdict depends on the way that a rule's text is read. */
import { furthestFirst, type OtherReading, readingsThatMatter } from "../../analysis/claims.js";
import type { Judgement } from "../../analysis/judge.js";
import type { Scenario } from "../../scenario/types.js";
import type { Field } from "../../schema/fields.js";
import { counted } from "../../words.js";
import { changeWords, ratioWords } from "./finding.js";
import { proseFigures } from "./judged-figures.js";
import { answerWords, optionOf } from "./names.js";

/**
 * "This rests on one reading: that … If …, 77–95% becomes 65–95%." It names the reading that overturns the verdict or,
 * if none does, the one that moves the figures most. It is empty where no reading moves them as they are printed.
 * `which` names the claim, where it is the shakiest of several.
 */
export function restsOnWords(
  own: Judgement,
  others: readonly OtherReading[],
  scenario: Scenario,
  which?: string,
): string {
  const { overturning } = readingsThatMatter(own, others);
  const moving = others.filter(({ judgement }) => figureWords(judgement) !== figureWords(own));
  const [most] = furthestFirst(own, overturning.length > 0 ? overturning : moving);
  if (!most) return "";
  const { field, ours } = readingIn(scenario, most);
  const [ourFigure, theirs] = [figureWords(own), figureWords(most.judgement)];
  const change = ourFigure === theirs ? `the figure is still ${theirs}` : `${ourFigure} becomes ${theirs}`;
  const otherwise = `${answerWords(field, most.value)}, ${change}`;
  if (overturning.length === 0) return firmWords(otherwise, which);
  const readings = new Set(overturning.map(({ option }) => option)).size;
  const lead = readings > 1 ? `${counted(readings, "reading")}, most of all` : "one reading:";
  const premise = ours === undefined ? `“${field.label}”` : `that ${ours}.`;
  const verdict = VERDICT_THEN[most.judgement.verdict];
  return which === undefined
    ? `This rests on ${lead} ${premise} If ${otherwise}, and ${verdict}.`
    : `Part of this rests on ${lead} ${premise} If ${otherwise} (${which}), and ${verdict}.`;
}

/** For verdicts that no reading overturns, with the most that one does. */
export function firmWords(otherwise: string, which?: string): string {
  return which === undefined
    ? `No other reading of the rules changes the verdict. If ${otherwise}.`
    : `No other reading of the rules changes these verdicts. If ${otherwise} (${which}).`;
}

const VERDICT_THEN: Readonly<Record<Judgement["verdict"], string>> = {
  supported: "the claim holds",
  mixed: "the claim holds only in some cases",
  contradicted: "the claim fails",
  untested: "the claim cannot be tested",
};

/** The reading, and our own answer to it where the scenario has just one. */
export function readingIn(
  scenario: Scenario,
  { option, judgement }: OtherReading,
): { field: Field; ours?: string } {
  const { rule, versus } = judgement.criterion;
  const own = scenario.cases.filter(
    (one) => (one.rule === rule || one.rule === versus) && option in one.subject.options,
  );
  const field = optionOf(scenario, own[0]?.rule ?? rule, option);
  const answers = [...new Set(own.map(({ subject }) => subject.options[option]))];
  return { field, ours: answers.length === 1 ? answerWords(field, answers[0]) : undefined };
}

/** The figure that the band is on, with its unit. */
function figureWords(judgement: Judgement): string {
  const { versus, across } = judgement.criterion;
  const { figures } = proseFigures(judgement);
  if (figures === "") return "no figure";
  if (versus !== undefined) return `“${ratioWords(judgement)}”`;
  return across === undefined ? figures : changeWords(judgement);
}
