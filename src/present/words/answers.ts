/** A question's answer, and what a scenario finds where it asks none. */
import { type Answer, answerFrom } from "../../analysis/claims.js";
import { hasFights } from "../../analysis/fights.js";
import { rivalOf } from "../../analysis/focus.js";
import { type Judgement, judge } from "../../analysis/judge.js";
import { figureIn, isOfTheFight, TAKEDOWN } from "../../analysis/named-figure.js";
import { axesOf } from "../../analysis/points.js";
import { mostMoving, type Part, shakiestFirst } from "../../analysis/questions.js";
import { regionsOf } from "../../analysis/regions.js";
import { isApplicable, type Study } from "../../analysis/results.js";
import { groupBy } from "../../collections.js";
import type { Point, Scenario, Shown } from "../../scenario/types.js";
import { presetOf } from "../../schema/preset-names.js";
import { capitalised, listed } from "../../words.js";
import { regionWords } from "./describe.js";
import { sneakOrFightWords } from "./fight.js";
import { doesWords } from "./finding.js";
import { proseFigures } from "./judged-figures.js";
import { answerWords, fieldAt, presetWords, ruleWords } from "./names.js";
import { firmWords, readingIn, restsOnWords } from "./readings.js";
import { inPoints, roughAmount, roughPoints, roughRates } from "./rounding.js";
import { saysWords, untestedWords } from "./verdicts.js";

const ANSWER_WORDS: Readonly<Record<Answer, string>> = {
  yes: "Yes",
  "where it applies": "Only where the rule applies",
  "it depends": "It depends",
  "in some cases": "Only sometimes",
  no: "No",
  "cannot say": "The numbers cannot say",
};

/** "Yes, against an ogre." It never goes without the cases that it leaves out. */
export function answerOf(parts: readonly Part[], when?: string): string {
  const judgements = parts.map(({ judgement }) => judgement);
  const untested = untestedWords(...judgements);
  const part = when === undefined ? "" : `, ${when.replace(/\.$/, "")}`;
  return `${ANSWER_WORDS[answerFrom(judgements)]}${part}${untested && ` (${untested})`}.`;
}

/** "The house backstab does so 1–89% of the time." Nothing for a claim that compares two rules itself. */
export function rivalWords({ claim, findings: { quoted } }: Part): string {
  const rule = claim.versus === undefined ? rivalOf(quoted, claim.rule) : undefined;
  if (rule === undefined) return "";
  const judgement = judge({ ...claim, rule }, quoted.scenario, quoted.results);
  if (judgement.tests.length === 0) return "";
  // The claim is not about this rule, so its figures need no digits to agree with a band.
  const { rates, bases } = proseFigures({
    ...judgement,
    criterion: { ...claim, min: undefined, max: undefined },
  });
  const plainly = claim.mean ? `averages ${rates}` : `does so ${rates} of the time`;
  const across = bases === rates ? `stays at ${rates}` : `goes from ${bases} to ${rates}`;
  const partly = judgement.untested.length > 0 ? ", where it can be tested" : "";
  return `${capitalised(ruleWords(quoted.scenario, rule))} ${claim.across === undefined ? plainly : across}${partly}.`;
}

/** Who wins in the end, for claims on the fight that do not say. */
export function winningWords(parts: readonly Part[]): string {
  const part = parts.find(({ claim }) => isOfTheFight(claim));
  if (!part || parts.some(({ claim }) => claim.rate === "won")) return "";
  const { rule, at } = part.claim;
  const { scenario, results } = part.findings.quoted;
  const isCovered = (point: Point): boolean =>
    Object.entries(at).every(([path, values]) => values.includes(point[path] as Shown));
  const fights = results.filter(hasFights).filter((one) => one.rule === rule && isCovered(one.at));
  if (fights.length === 0) return "";
  const after = roughRates(fights.map(({ fight }) => fight.rates.won));
  const openly = roughRates(fights.map(({ fight }) => fight.open.rates.won));
  return `In the end, the attacker wins ${after} of the time after trying ${ruleWords(scenario, rule)}, and ${openly} by just attacking.`;
}

const LONGEST_PLACE = 50;

/** Where a claim with a mixed verdict holds, if that takes few words. */
export function holdsForWords({ verdict, tests, untested }: Judgement, scenario: Scenario): string {
  if (verdict !== "mixed") return "";
  const [region, ...more] = regionsOf(tests.filter(({ holds }) => holds).map(({ at }) => at));
  const grid = axesOf([...tests, ...untested].map(({ at }) => at));
  if (!region || more.length > 0) return "";
  const [path = "", ...others] = Object.keys(grid);
  const [field, values = []] = [fieldAt(scenario, path), region[path]];
  const areNames =
    others.length === 0 && field?.kind === "group" && values.every((value) => presetOf(field, String(value)));
  const words = areNames
    ? listed(values.map((value) => presetWords(field, String(value), "the")))
    : regionWords(scenario, region, grid);
  return words.length <= LONGEST_PLACE ? `The bar is met only for ${words}.` : "";
}

/** The one reading that some claims depend on most, and which of them it bears on. */
export function readingWords(parts: readonly Part[]): string {
  if (parts.some(({ otherReadings }) => !otherReadings))
    return "There are too many cases to try other readings of the rules on.";
  const ranked = shakiestFirst(parts);
  const whichOf = ({ claim, findings }: Part): string | undefined =>
    parts.length === 1
      ? undefined
      : (claim.when ?? `for “${saysWords(claim, findings.scenario)}”`).replace(/\.(?=”?$)/, "");
  const sentences = [
    ...ranked.map((part) =>
      restsOnWords(part.judgement, part.otherReadings ?? [], part.findings.scenario, whichOf(part)),
    ),
    ...ranked.map((part) => largestMoveWords(part, whichOf(part))),
  ];
  const hasReadings = parts.some(({ otherReadings }) => otherReadings?.length);
  return (
    sentences.find(Boolean) ?? (hasReadings ? "No other reading of the rules changes these figures." : "")
  );
}

/** For a reading that moves some case, though it leaves the ends of the range as they are printed. */
function largestMoveWords({ claim, judgement, otherReadings = [], findings }: Part, which?: string): string {
  const most = mostMoving(judgement, otherReadings);
  if (!most) return "";
  const size = claim.mean ? roughAmount(most.size) : inPoints(roughPoints(most.size));
  const premise = answerWords(readingIn(findings.scenario, most.reading).field, most.reading.value);
  return firmWords(`${premise}, the figure moves by up to ${size}`, which);
}

/** What each rule achieves: "The house stun takes the sentry down 44% of the time, and the official stun 68%." */
export function outcomeWords(study: Study): string[] {
  const { scenario, results } = study;
  const each = [...groupBy(results, ({ rule }) => rule)].map(([rule, own]) => {
    const rates = own.flatMap((result) => figureIn(result, TAKEDOWN) ?? []);
    const figures = roughRates(rates);
    const partly = own.every(isApplicable) ? "" : " where it applies";
    const feat = doesWords({ rule, ...TAKEDOWN }, scenario, "");
    const reason = own.find((result) => !result.applicable)?.reason;
    return { rule, who: ruleWords(scenario, rule), feat, figures, partly, reason };
  });
  const applying = each.filter(({ figures }) => figures !== "");
  const sentences = [...groupBy(applying, ({ feat }) => feat).values()].map(([first, ...others]) => {
    const { rule, who, figures, partly } = first as (typeof each)[number];
    const rest = others.map((other) => `${other.figures} for ${other.who}${other.partly}`);
    const does = doesWords({ rule, ...TAKEDOWN }, scenario, figures);
    return `${capitalised(who)} ${does}${partly}${rest.length > 0 ? `, against ${listed(rest)}` : ""}.`;
  });
  const barred = each
    .filter(({ figures }) => figures === "")
    .map(({ who, reason }) => `${capitalised(who)} does not apply. ${reason}`);
  return [...sentences, ...barred, ...(results.some(hasFights) ? sneakOrFightWords(study) : [])];
}
