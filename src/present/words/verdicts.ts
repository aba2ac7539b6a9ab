/** Goals, claims and questions in words. Every figure and verdict in them is computed. */
import { type Answer, answerFrom } from "../../analysis/claims.js";
import { failsAGoal, type Judgement, type Untested, withCloseCalls } from "../../analysis/judge.js";
import type { FigureName } from "../../analysis/named-figure.js";
import { axesOf } from "../../analysis/points.js";
import { regionsOf } from "../../analysis/regions.js";
import { groupBy } from "../../collections.js";
import type { Criterion, Point, Scenario } from "../../scenario/types.js";
import { wordsOf } from "../../scene/figures.js";
import { counted, grouped, listed } from "../../words.js";
import { labelOf, nameWords, pointWords, someValuesWords } from "./describe.js";
import { findingWords, partsOf, valuesAcross } from "./finding.js";
import { plainPercent, signed } from "./format.js";
import { atMost, distinct, phrases, prose } from "./lists.js";
import { ruleWords } from "./names.js";
import { casesOutOf, inPoints } from "./rounding.js";
import { narrowingWords } from "./scope.js";

const MOST_REGIONS = 8;
const LONGEST_PLACE = 100;
/** Before "as often". */
const TIMES: Readonly<Record<number, string>> = { 0.5: "half", 1: "", 2: "twice" };

const ANSWER_WORDS: Readonly<Record<Answer, string>> = {
  yes: "Yes",
  "where it applies": "Only where the rule applies",
  "it depends": "It depends",
  "in some cases": "Only sometimes",
  no: "No",
  "cannot say": "The numbers cannot say",
};

const CAUSE_WORDS: Readonly<Record<Untested["cause"], (rules: string) => string>> = {
  "not applicable": (rules) => `${rules} does not apply`,
  "never unnoticed": (rules) => `no approach succeeds for ${rules}`,
  "no fight": (rules) => `no fight follows ${rules}`,
  "never measured": (rules) => `no attempt under ${rules} has that measure`,
  forever: (rules) => `the measure can be forever, and so has no mean, under ${rules}`,
  "both zero": () => "both rates are 0",
  "too close": () => "the sample is too close to the bar to call",
};

/** "takedown rate once unnoticed". */
export function rateWords({ rate, mean, givenUnnoticed }: FigureName): string {
  return rate ? prose(wordsOf(rate).noun, givenUnnoticed && "once unnoticed") : `mean ${mean?.label}`;
}

/** "at least 75%", "at least twice", or "at most 5 points". */
export function bandWords({ min, max, mean, versus, across }: Criterion): string {
  const bound = (value: number): string => {
    if (versus !== undefined) return value < 1 ? plainPercent(value) : `${value} times`;
    if (mean) return signed(value);
    return across === undefined ? plainPercent(value) : inPoints(plainPercent(value).replace("%", ""));
  };
  if (min !== undefined && max !== undefined) return `between ${bound(min)} and ${bound(max)}`;
  const end = (min ?? max) as number;
  return prose(
    min === undefined ? "at most" : "at least",
    (versus === undefined ? undefined : TIMES[end]) ?? bound(end),
  );
}

/** What a criterion asks of its figure: "at least 75%", "at least twice as often" or "a gain of at most 5 points". */
function barWords(criterion: Criterion): string {
  const { versus, across, mean } = criterion;
  return prose(across && "a gain of", bandWords(criterion), versus && `as ${mean ? "much" : "often"}`);
}

/** A claim's own words as a sentence, or else ours. */
export function saysWords(criterion: Criterion, scenario: Scenario): string {
  return criterion.says?.replace(/[\p{L}\p{N}%]$/u, "$&.") ?? criterionWords(criterion, scenario);
}

/** What is tested, as a sentence. JSON gives a `nameOf` that keeps the rules' names. */
export function criterionWords(
  criterion: Criterion,
  scenario: Scenario,
  nameOf = (rule: string): string => ruleWords(scenario, rule),
): string {
  const { rule, versus, across, at } = criterion;
  const subject = `The ${rateWords(criterion)} ${criterion.mean ? "under" : "of"} ${nameOf(rule)}`;
  const band = bandWords(criterion);
  const limits = Object.entries(at)
    .filter(([path]) => path !== across)
    .map(([path, values]) => someValuesWords(scenario, path, values, "and"));
  const where = limits.length > 0 ? `, for ${limits.join("; ")}` : "";
  if (versus !== undefined) return `${subject} is ${band} as high as that of ${nameOf(versus)}${where}.`;
  if (across === undefined) return `${subject} is ${band}${where}.`;
  const label = labelOf(scenario, across);
  const ends = valuesAcross(criterion, scenario, across).map((value) => nameWords(scenario, across, value));
  return `${subject} gains ${band} ${ends.length > 0 ? `from ${label} ${ends.join(" to ")}` : `across ${label}`}${where}.`;
}

/** "Yes, against an ogre". It never goes without the cases that it leaves out. */
export function answerOf(judgements: readonly Judgement[], when?: string): string {
  const part = when === undefined ? "" : `, ${when.replace(/\.$/, "")}`;
  return ANSWER_WORDS[answerFrom(judgements)] + part + provisoWords(...judgements);
}

/** What must follow a verdict wherever it is given: " (the rule does not apply in 2 of 3 cases)". */
export function provisoWords(...judgements: readonly Judgement[]): string {
  const untested = judgements.flatMap(({ criterion, untested }) =>
    untested.map(({ cause, rule }) => ({ cause, which: rule === criterion.rule ? "the rule" : "its rival" })),
  );
  const cases = judgements.reduce((count, { tests }) => count + tests.length, untested.length);
  const each = [...groupBy(untested, ({ cause }) => cause)].map(([cause, alike]) => {
    const rules = distinct(alike.map(({ which }) => which));
    const where = cases > 1 && `in ${grouped(alike.length)} of ${counted(cases, "case")}`;
    return prose(CAUSE_WORDS[cause](listed(rules.sort().reverse(), "or")), where);
  });
  return each.length > 0 ? ` (${each.join("; ")})` : "";
}

/** A goal's or a claim's figures, and in how many cases they meet its bar. */
export function evidenceWords(judgement: Judgement, scenario: Scenario, rival?: Judgement): string {
  return prose(findingWords(judgement, scenario, { rival }), countWords(judgement, scenario));
}

/** "The bar is at least 75%, and the official kill meets it in 14 of the 18 cases tried." */
export function countWords(judgement: Judgement, scenario: Scenario): string {
  const { criterion, tests, untested, holds } = judgement;
  const figures = withCloseCalls(judgement).tests.length;
  if (figures === 0) return "";
  const bar = `The bar is ${barWords(criterion)}`;
  if (figures === 1 || tests.length === 0) return `${bar}.`;
  const cases = `${casesOutOf(holds, tests.length)} ${untested.length > 0 ? "that can be tested" : "tried"}`;
  const always = holds < tests.length ? alwaysWords(judgement, scenario) : "";
  return `${bar}, and ${ruleWords(scenario, criterion.rule)} meets it in ${cases}${always}.`;
}

/** The values of one sweep at which every case holds, for the sweep where those take in most cases. */
function alwaysWords(judgement: Judgement, scenario: Scenario): string {
  const { tests, holds } = judgement;
  const [{ cases }] = partsOf(judgement, scenario);
  const [best] = Object.keys(tests[0]?.at ?? {})
    .map((path) => {
      const failing = new Set(tests.filter((test) => !test.holds).map(({ at }) => at[path]));
      return cases.filter(({ at }) => !failing.has(at[path]));
    })
    .sort((a, b) => b.length - a.length);
  const words = best?.length ? narrowingWords(scenario, best, cases) : "";
  if (words === "" || words.length > LONGEST_PLACE || words.includes("any of")) return "";
  return best?.length === holds ? `: only ${words}` : `, and always ${words}`;
}

/** Some points in few blocks, such as "long sword with Precise Strike 0". A path that spans `all` goes unsaid. */
export function regionWords(scenario: Scenario, points: readonly Point[], all: readonly Point[]): string[] {
  const grid = Object.entries(axesOf(all));
  return regionsOf(points).map((region) => {
    const [first, ...rest] = grid.flatMap(([path, values]) => {
      const some = region[path] ?? values;
      return some.length === values.length
        ? []
        : { path, words: someValuesWords(scenario, path, some, "or") };
    });
    const others = rest.filter(({ path }) => path !== "target").map(({ words }) => words);
    const target = rest.find(({ path }) => path === "target");
    return prose(
      first?.words,
      others.length > 0 && `with ${listed(others)}`,
      target && `against ${target.words}`,
    );
  });
}

/** Where it holds, where it fails and where it is not tested. Nothing, if it is the same everywhere. */
export function whereWords({ tests, untested }: Judgement, scenario: Scenario): string[] {
  const all = [...tests, ...untested].map(({ at }) => at);
  const sentence = (verb: string, points: readonly { readonly at: Point }[] = []): string | false => {
    const regions = regionWords(
      scenario,
      points.map(({ at }) => at),
      all,
    );
    return regions.length > 0 && `It ${verb} for: ${atMost(MOST_REGIONS, regions).join("; ")}.`;
  };
  const sides = groupBy(tests, ({ holds }) => holds);
  const sentences = phrases(
    sentence("holds", sides.get(true)),
    sentence("fails", sides.get(false)),
    sentence("cannot be tested", untested),
  );
  return sentences.length > 1 ? sentences : [];
}

/** A goal, whether it is met, and what decides that. */
export function goalWords(judgement: Judgement, scenario: Scenario): string {
  const { criterion, tests, untested, met, isTooClose } = judgement;
  const failing = tests.filter(({ holds }) => !holds);
  const cases = tests.length + untested.length;
  const hasFigures = withCloseCalls(judgement).tests.length > 0;
  const verdict = isTooClose ? "Too close to call" : met ? "Met" : "Not met";
  const first =
    failing[0] && failing.length < cases ? `, first at ${pointWords(scenario, failing[0].at)}` : "";
  const { says } = criterion;
  return prose(
    `${verdict}${isTooClose && cases === 1 ? "" : provisoWords(judgement)}:`,
    says ? `“${says}” (${barWords(criterion)}).` : !hasFigures && criterionWords(criterion, scenario),
    (hasFigures || cases === 0) && findingWords(judgement, scenario),
    // The finding names the rule and the figure, so a goal with no words of its own needs only its bar.
    !says && hasFigures && `The goal is ${barWords(criterion)}.`,
    failing[0] && cases > 1 && `It fails in ${casesOutOf(failing.length, cases)}${first}.`,
    noFigureWords(untested.find(failsAGoal), scenario),
    isTooClose && "More --trials may settle it.",
  );
}

/** Why a goal fails at a point that has no figure. */
function noFigureWords(point: Untested | undefined, scenario: Scenario): string {
  if (!point) return "";
  const { at, cause, rule, reason } = point;
  const where = pointWords(scenario, at);
  return prose(
    `A goal fails where ${CAUSE_WORDS[cause](ruleWords(scenario, rule))}${where && `, as for ${where}`}${reason ? `: ${reason}` : "."}`,
    scenario.sweeps.length > 0 && `To leave a case out, list the others under the goal's "at".`,
  );
}
