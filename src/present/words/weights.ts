/** What drives a figure, in words. */
import type { BetterChoice } from "../../analysis/drivers.js";
import type { Estimate } from "../../analysis/interval.js";
import { betterOf, type FigureName } from "../../analysis/named-figure.js";
import {
  hasSteps,
  isCarried,
  isDie,
  isTweak,
  isWholeSide,
  moved,
  stepOf,
  type Thing,
  valueIn,
} from "../../analysis/things.js";
import {
  bestAndWorst,
  type Choice,
  isTooClose,
  largestMoveOf,
  type WeighedMove,
  type WeighedThing,
  type Weighing,
  weightOf,
} from "../../analysis/weigh.js";
import type { Case, Scenario } from "../../scenario/types.js";
import { type Camp, hasParty } from "../../scene/camp.js";
import type { GroupField, Value } from "../../schema/fields.js";
import { presetLabel } from "../../schema/preset-names.js";
import { capitalised, counted, inSentence, listed } from "../../words.js";
import { labelOf } from "./describe.js";
import { amount, changeWithMargin, signedAmount } from "./format.js";
import { distinct, phrases, prose } from "./lists.js";
import { choiceLabel, presetWords, ruleWords } from "./names.js";
import { amountWords, inPoints, roughAmount, roughPoints } from "./rounding.js";
import { decimalsToTellApart, type Part, say } from "./statement.js";

const MOST = { stats: 3, tweaks: 2, names: 3 };

type Step = Pick<WeighedMove, "move" | "value">;

export function thingLabel(scenario: Scenario, thing: Thing): string {
  return isTweak(thing) ? thing.field.label : labelOf(scenario, thing.path);
}

/** "heavy dagger", "1d6+2" or "14/14/14". */
function valueLabelOf({ field }: Thing, value: Value): string {
  if (field.kind === "group") return presetLabel(field, String(value));
  if (field.kind === "crowd" && Array.isArray(value)) return String(value.length);
  return typeof value === "number" && isDie(field) ? `d${value}` : choiceLabel(value, field);
}

/** The values that these cases have. A part that is written out has no name. */
export function ownLabels(thing: Thing, cases: readonly Case[]): string[] {
  const values = cases.map((one) =>
    thing.field.kind === "group" ? one.presets[thing.path] : valueIn(one, thing),
  );
  return distinct(values.flatMap((value) => (value === undefined ? [] : valueLabelOf(thing, value))));
}

/** The value that a move comes to or, where the cases start from several, "5 more" or "one size down". */
export function moveWords(thing: Thing, { move, value }: Step): string {
  if ("to" in move || value !== undefined) return valueLabelOf(thing, value);
  const count = Math.abs(move.steps);
  if (isDie(thing.field)) return `${counted(count, "size")} ${move.steps > 0 ? "up" : "down"}`;
  return `${amount(count * stepOf(thing.field))} ${move.steps > 0 ? "more" : "less"}`;
}

/** "Stealth skill: 10 → 11", or "Stealth skill: 1 more". */
export function moveLabel(
  { scenario, cases }: Pick<Weighing, "scenario" | "cases">,
  thing: Thing,
  step: Step,
): string {
  const [own, other] = ownLabels(thing, cases);
  const from = own !== undefined && other === undefined && step.value !== undefined ? `${own} → ` : "";
  return `${thingLabel(scenario, thing)}: ${from}${moveWords(thing, step)}`;
}

/** "+3.2": in percentage points, or in a mean's own unit. */
export function changeWords({ mean }: FigureName, change: Estimate): string {
  return mean ? signedAmount(change.p) : changeWithMargin(change);
}

/** The figure with its scope. The sentences of `weightWords` hold within that scope. */
export function weighedWords({ scenario, rule, name, cases, values, figure, reason }: Weighing): string {
  if (!figure) return `There is nothing to weigh for ${ruleWords(scenario, rule)}. ${reason}`;
  const upshot =
    cases.length > 1 ? `${amountWords(name, [figure])} on average over those ${cases.length} cases` : "";
  return say({ scenario, figure: name, parts: [{ rule, cases, values }], upshot });
}

/** The things that move the figure most, the best and worst weapon, and what makes no difference. */
export function weightWords(weighing: Weighing): string[] {
  const { scenario, things } = weighing;
  const moving = things.filter((thing) => weightOf(thing) > 0);
  const effects = (lead: string, some: readonly WeighedThing[], most: number): string | false =>
    some.length > 0 && `${lead} ${listed(some.slice(0, most).map((thing) => effectWords(weighing, thing)))}.`;
  const named = (lead: string, some: readonly Thing[]): string | false =>
    some.length > 0 && `${lead}: ${some.map((thing) => thingLabel(scenario, thing)).join("; ")}.`;
  const stats = moving.filter((thing) => !isTweak(thing));
  const rest = stats.filter((thing) => !hasSteps(thing) && !isWholeSide(thing) && !isCarried(thing));
  const still = things.filter((thing) => weightOf(thing) === 0 && !isTooClose(thing) && !isWholeSide(thing));
  const barring = still.filter(({ moves }) => moves.some(({ stopsApplying }) => stopsApplying > 0));
  const idle = still.filter((thing) => !barring.includes(thing));
  return phrases(
    effects("Step for step, these stats count most:", stats.filter(hasSteps), MOST.stats),
    effects("Of the rule's own settings,", moving.filter(isTweak), MOST.tweaks),
    effects("Of the rest,", rest, 1),
    things.filter(isCarried).map((thing) => carriedWords(weighing, thing)),
    named("These are read, but none of the changes tried makes a difference", idle),
    named("These only decide whether there is a figure at all", barring),
    named("These move it too little for this sample to rank them", things.filter(isTooClose)),
    untriedWords(weighing.cases),
  );
}

/** Only the attacker's stats are moved, and those that all sentries share. */
function untriedWords(cases: readonly Case[]): string | false {
  const camps = cases.map(({ subject }) => (subject.inputs.camp ?? {}) as Partial<Camp>);
  const untried = phrases(
    cases.some(({ subject }) => hasParty(subject)) && "the companions' stats",
    camps.some(({ sentries = [] }) => new Set(sentries.map((one) => JSON.stringify(one))).size > 1) &&
      "stats in which the sentries differ",
    camps.some(({ others }) => others) && "the stats of the camp's others",
  );
  return untried.length > 0 && `Not tried: ${untried.join("; ")}.`;
}

/** "“Stealth skill: 10 → 11” adds 3 points". */
function effectWords(weighing: Weighing, thing: WeighedThing): string {
  const move = largestMoveOf(thing) as WeighedMove;
  const { p } = move.change as Estimate;
  return prose(
    `“${moveLabel(weighing, thing, move)}” ${p > 0 ? "adds" : "takes off"}`,
    weighing.name.mean ? roughAmount(Math.abs(p)) : inPoints(roughPoints(p)),
    move.stopsApplying > 0 && "where there is still a figure",
  );
}

/** "a club or a mace", or "any of 5 weapons". */
function choicesWords({ field }: Thing, choices: readonly Choice[]): string {
  if (choices.length > MOST.names) return `any of ${counted(choices.length, inSentence(field.label))}`;
  const names = choices.map(({ preset }) => presetWords(field as GroupField, preset));
  return listed(names, "or");
}

/** Its figures are rates, so it carries its own scope. */
function carriedWords(weighing: Weighing, thing: WeighedThing): string {
  const { scenario, rule, name, cases } = weighing;
  const ends = bestAndWorst(weighing, thing);
  const barred = thing.moves.flatMap(({ value, reason }) =>
    reason === undefined ? [] : presetWords(thing.field as GroupField, String(value)),
  );
  const partFor = (choices: readonly Choice[]): Part => ({
    rule,
    cases: choices.flatMap(({ preset }) => moved(scenario, cases, thing, { to: preset })?.cases ?? []),
    values: choices.map(({ figure }) => figure),
    remark: cases.length > 1 ? "on average" : undefined,
  });
  const parts = ends ? [ends.best, ends.worst].map(partFor) : [];
  const [top, bottom] = betterOf(name) ? ["does best", "worst"] : ["is highest", "lowest"];
  return prose(
    ends && [
      `${capitalised(ruleWords(scenario, rule))} ${top} with ${choicesWords(thing, ends.best)}, and ${bottom} with ${choicesWords(thing, ends.worst)}.`,
      say({ scenario, figure: name, parts, decimals: decimalsToTellApart(name, parts) }),
    ],
    barred.length > 0 && `There is no figure with ${listed(barred, "or")}.`,
  );
}

/** "The house stun does best with a two-handed sword, not a club." Then the figures, with their scope. */
export function betterChoiceWords({ weighing, thing, best }: BetterChoice): string {
  const { scenario, rule, name, cases, values } = weighing;
  const [better, bests] = [choicesWords(thing, best), best.map(({ figure }) => figure)];
  const own = presetWords(thing.field as GroupField, cases[0]?.presets[thing.path] as string);
  const upshot = `with ${better} it is ${amountWords(name, bests)}`;
  const figures = say({ scenario, figure: name, parts: [{ rule, cases, values }], upshot });
  return `${capitalised(ruleWords(scenario, rule))} does best with ${better}, not ${own}. ${figures}`;
}
