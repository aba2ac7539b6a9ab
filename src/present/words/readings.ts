/** What a verdict rests on: the way that a rule's text is read, and the values that its `whatIf` tries. */
import { furthestFirst, readingsThatMatter, type WhatIf } from "../../analysis/claims.js";
import { isPlain, type Judgement } from "../../analysis/judge.js";
import type { ClaimIn } from "../../analysis/questions.js";
import { hasSampledRaid } from "../../analysis/raids.js";
import type { Study } from "../../analysis/results.js";
import { isTweak } from "../../analysis/things.js";
import { groupBy } from "../../collections.js";
import { listed } from "../../words.js";
import { labelOf } from "./describe.js";
import { findingWords, partsOf } from "./finding.js";
import { signed } from "./format.js";
import { proseFigures } from "./judged-figures.js";
import { answerWords } from "./names.js";
import { type Part, say } from "./statement.js";
import { answerOf, provisoWords, saysWords } from "./verdicts.js";
import { moveLabel } from "./weights.js";

const CLAIM_THEN: Readonly<Record<Judgement["verdict"], string>> = {
  supported: "the claim holds",
  mixed: "the claim holds only in some cases",
  contradicted: "the claim fails",
  untested: "the claim cannot be tested",
};

const thenWords = (judgement: Judgement): string => CLAIM_THEN[judgement.verdict] + provisoWords(judgement);

/** A page may have several, so a sentence says which one it is about. */
function verdictName({ claim, judgement, findings }: ClaimIn): string {
  return claim.answers
    ? `The answer “${answerOf([judgement], claim.when)}”`
    : `The verdict on “${saysWords(claim, findings.scenario).replace(/\.$/, "")}”`;
}

/** Why a report has not tried other readings. */
export function notAuditedWords({ results }: Study): string {
  return results.some(hasSampledRaid)
    ? "Other aims, and other readings of the rules, are not tried here, and may change these figures a great deal. The audit command tries them."
    : "Other readings of the rules are not tried here, as that would take too long. The audit command tries them.";
}

/** The first of these claims that another reading overturns, by the reading that moves it most. `inBrief` gives no figures. */
export function readingWords(claims: readonly ClaimIn[], inBrief = false): string {
  for (const one of claims) {
    const { judgement, otherReadings = [], findings } = one;
    const [most] = furthestFirst(judgement, readingsThatMatter(judgement, otherReadings).overturning);
    if (!most) continue;
    const lead = `${verdictName(one)} rests on how the rules are read`;
    const [premise, then] = [answerWords(most.field, most.value), thenWords(most.judgement)];
    if (inBrief || most.judgement.tests.length === 0) return `${lead}: if ${premise}, ${then}.`;
    return `${lead}. ${findingWords(most.judgement, findings.scenario, { premise })} Then ${then}.`;
  }
  const wereTried = claims.some(({ otherReadings }) => otherReadings?.length);
  return wereTried && !inBrief ? "No other reading of the rules changes a verdict here." : "";
}

/** Each reading that overturns a verdict, or changes where the rule applies. */
export function firmnessWords({ judgement: own, otherReadings = [] }: ClaimIn): string {
  if (otherReadings.length === 0) return "The rule has no other reading to try.";
  const { overturning, applyingElsewhere } = readingsThatMatter(own, otherReadings);
  const each = [...overturning, ...applyingElsewhere].map(
    ({ field, value, judgement }) => `If ${answerWords(field, value)}, ${thenWords(judgement)}.`,
  );
  const lead =
    overturning.length > 0
      ? "Another reading overturns this verdict."
      : `No one reading overturns this verdict (${otherReadings.length} tried).`;
  return [lead, ...each].join(" ");
}

/** The smallest changes that were found to turn the verdict. Nothing, where none was searched for. */
export function turnWords(judged: ClaimIn): string {
  const { search, findings } = judged;
  if (!search) return "";
  if (search.turns.length === 0)
    return `${verdictName(judged)} stands under every change that we tried, of up to ${search.mostSteps} steps.`;
  const each = search.turns.toReversed().map(({ thing, cases, judgement, ...step }) => {
    const { criterion, holds, tests } = judgement;
    const figure = isPlain(criterion) ? `, at ${proseFigures(judgement).figures}` : "";
    const count = tests.length > 1 ? `: ${holds} of ${tests.length} meet the bar` : figure;
    const whose = isTweak(thing) ? "the rule's own " : "";
    return `with ${whose}“${moveLabel({ scenario: findings.scenario, cases }, thing, step)}” (${thenWords(judgement)}${count})`;
  });
  return `${verdictName(judged)} turns ${each.join(", or ")}.`;
}

/** The claim's figure over each stretch of its `whatIf` that has one verdict. Nothing, unless the verdict turns. */
export function whatIfWords(judged: ClaimIn): string {
  const { claim, whatIfs, findings } = judged;
  const tested = whatIfs.filter(({ judgement }) => judgement.tests.length > 0);
  const stretches = [...groupBy(tested, ({ judgement }) => judgement.verdict)];
  if (!claim.whatIf || stretches.length < 2) return "";
  const { path } = claim.whatIf;
  const turns = tested.slice(1).flatMap(({ value, judgement }, place) => {
    const before = tested[place] as WhatIf;
    return before.judgement.verdict === judgement.verdict
      ? []
      : `from ${signed(before.value)} to ${signed(value)}`;
  });
  const label = labelOf(findings.scenario, path);
  const where =
    typeof tested[0]?.value === "number" ? `as “${label}” goes ${listed(turns)}` : `on “${label}”`;
  const lead = `${verdictName(judged)} turns ${where}.`;
  if (!isPlain(claim)) return lead;
  const parts = stretches.map(([verdict, alike]): Part => {
    const own = alike.map(({ value, cases, judgement }) => {
      const [part] = partsOf(judgement, { ...findings.scenario, cases });
      return { ...part, cases: part.cases.map((one) => ({ ...one, at: { ...one.at, [path]: value } })) };
    });
    const [cases, values] = [own.flatMap((part) => part.cases), own.flatMap((part) => part.values)];
    return { rule: claim.rule, cases, values, remark: CLAIM_THEN[verdict] };
  });
  const scenario = { ...findings.scenario, sweeps: [...findings.scenario.sweeps, claim.whatIf] };
  const decimals = Math.max(...tested.map(({ judgement }) => proseFigures(judgement).decimals));
  return `${lead} ${say({ scenario, figure: claim, parts, decimals })}`;
}
